import subprocess
import sys
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from runner_lab import HONEST, Lab, commit, document, pretend_to_time, protocol_of

from factories import implementation, retraction
from kledger.evaluation.staging.checkouts import SourceFinder
from kledger.evaluation.staging.hosts import Host
from kledger.evaluation.staging.stage import Stage
from kledger.records.canonical import content_digest
from kledger.records.loading import open_registry
from kledger.records.parsers.durations import instant
from kledger.records.runs import Run
from kledger.records.sources import Sources
from kledger.records.store import store
from kledger.runner.plan import Assignment, Plan, Task

CASE = "scale-8x64-fp32"
SINCE_LAST = ("--base", "HEAD~1")


def contested():
    lab = Lab()
    for kernel, ns in ((lab.eager, 900), (lab.kernel("slow"), 500), (lab.kernel("fast"), 200)):
        lab.run(kernel, ns)
    return lab


def test_a_new_workload_retimes_its_implementations_and_nothing_else(site):
    lab, other = contested(), Lab("other")
    other.kernel("unrelated")
    site.merge(lab, other)
    case = lab.case(16).name
    site.merge(lab)
    planned, left_out = site.plan(*SINCE_LAST)
    assert planned == {(case, name): "new workload" for name in ("scale-eager", "slow", "fast")}
    assert left_out == {}


def test_a_new_kernel_is_timed_on_every_workload_beside_baseline_and_leader(site):
    lab = contested()
    second = lab.case(16).name
    site.merge(lab)
    lab.kernel("mine")
    site.merge(lab)
    assert site.plan(*SINCE_LAST)[0] == {
        (CASE, "scale-eager"): "baseline",
        (CASE, "fast"): "leader",
        (CASE, "slow"): "leader",
        (CASE, "mine"): "new kernel",
        (second, "scale-eager"): "baseline",
        (second, "mine"): "new kernel",
    }


def test_a_claim_to_the_lead_meets_the_kernel_that_it_displaces(site):
    lab = contested()
    lab.case(16)
    site.merge(lab)
    lab.run(lab.kernel("slow"), 1, day=2)
    site.merge(lab)
    assert site.plan(*SINCE_LAST)[0] == {
        (CASE, "scale-eager"): "baseline",
        (CASE, "fast"): "leader",
        (CASE, "slow"): "new run",
    }


def test_source_that_arrives_late_is_a_change(site):
    lab = Lab()
    lab.kernel("late", keep_source=False)
    site.merge(lab)
    lab.kernel("late")
    site.merge(lab)
    assert site.plan(*SINCE_LAST)[0][CASE, "late"] == "new source"


def test_metadata_moves_and_what_main_added_are_no_change(site, git):
    lab = contested()
    start = site.merge(lab)
    lab.case(16)
    site.merge(lab)
    git(site.root, "checkout", "-qb", "topic", start)
    [path] = site.root.rglob("workloads/*.yaml")
    path.with_name(f"moved-{path.name}").write_text(
        path.read_text().replace("metadata:", "metadata:\n  title: Retitled")
    )
    path.unlink()
    site.commit()
    assert site.plan("--base", "main") == ({}, {})


def test_the_runners_own_commit_plans_nothing_and_answers_the_change(site):
    before = site.commit()
    site.merge(contested())
    assert site.plan("--base", "0" * 40)[0] == site.plan("--base", before)[0] != {}
    site.pretend_and_sign("--base", before)
    assert site.plan(*SINCE_LAST) == site.plan("--base", before) == site.plan("--stale") == ({}, {})
    site("runner", "new", "second", "--operator", "Second operator")
    assert len(site.plan("--base", before, "--runner", "second")[0]) == 3


@pytest.mark.parametrize(
    ("attempts", "again"),
    [
        ([("passed", 10)], False),
        ([("passed", 100)], True),
        ([("timeout", 10)], False),
        ([("timeout", 100)], True),
        ([("timeout", 200), ("timeout", 100)], False),
        ([("passed", 200), ("compile_error", 100)], True),
        ([("incorrect_numerical", 500)], False),
    ],
)
def test_what_is_stale(site, attempts, again):
    site.merge(Lab())
    for status, days_ago in attempts:
        site.pretend_and_sign("--all", status=status, days_ago=days_ago)
    assert site.plan("--stale")[0] == ({(CASE, "scale-eager"): "stale"} if again else {})
    assert len(site.plan("--all")[0]) == 1


def test_a_first_crash_is_tried_again_at_once_and_a_second_is_not(site):
    site.merge(Lab())
    site.pretend_and_sign("--all", status="runtime_error", days_ago=1)
    assert site.plan("--stale")[0] == {(CASE, "scale-eager"): "crashed once"}
    site.pretend_and_sign("--all", status="runtime_error")
    assert site.plan("--stale")[0] == {}


def test_a_retracted_verdict_is_tried_again(site):
    site.merge(Lab())
    site.pretend_and_sign("--all", status="incorrect_numerical")
    store(site.root, map(retraction, open_registry(site.root).all(Run)))
    assert site.plan("--stale")[0] == {(CASE, "scale-eager"): "never timed"}


def test_a_schedule_has_a_cap_and_ends_with_no_repeats(site):
    lab = Lab()
    kernel = lab.kernel("mine")
    cases = [lab.case(rows) for rows in range(9, 38)]
    lab.run(kernel, 100, case=cases[20], observedAt=instant())
    site.merge(lab)
    planned, left_out = site.plan("--stale")
    assert (len(planned), set(left_out.values())) == (50, {"over the cap of 50 runs"})
    assert {case for case, _ in site.plan("--stale", "--cap", 2)[0]} == {cases[20].name}
    site.pretend_and_sign("--stale")
    assert site.plan("--stale")[0].keys() == left_out.keys()
    site.pretend_and_sign("--stale")
    assert site.plan("--stale") == ({}, {})


def test_what_the_runner_cannot_time_does_not_take_up_the_cap(site):
    lab = Lab()
    site.merge(lab)
    site.pretend_and_sign("--all")
    lab.kernel("ampere-only", support={"hardwareArchitectures": ["sm_80"], "dtypes": []})
    site.merge(lab)
    planned, left_out = site.plan("--stale")
    assert planned == {}
    assert left_out == {(CASE, "ampere-only"): "another architecture: it is for sm_80, not sm_90"}


def test_what_cannot_run_is_listed_with_the_reason(site):
    lab = Lab()
    huge = lab.case(2**20, 2**14).name
    lab.kernel("closed", keep_source=False)
    lab.kernel("hopper", support={"hardwareArchitectures": ["hopper"], "dtypes": []})
    lab.kernel("blackwell", support={"hardwareArchitectures": ["sm_100"], "dtypes": []})
    lab.kernel("half", support={"hardwareArchitectures": [], "dtypes": ["float16"]})
    cuda = lab.kernel("cuda")
    lab.add(implementation(lab.operation, "raw", source=cuda.spec["source"] | {"fileName": "k.cu"}))
    site.merge(lab, Lab("lost", "# elsewhere", keep_source=False), Lab("prose", "not ( Python"))
    planned, left_out = site.plan("--all", "--gpu", "H100 PCIe")
    assert planned.keys() == {(CASE, name) for name in ("scale-eager", "hopper", "cuda")}
    for pair, words in {
        (CASE, "closed"): "no source: the kernel",
        (CASE, "blackwell"): "another architecture",
        (CASE, "half"): "another dtype",
        (CASE, "raw"): "the harness calls Python",
        (huge, "hopper"): "too large",
        ("lost-8x64-fp32", "lost-eager"): "no source: the reference",
        ("prose-8x64-fp32", "prose-eager"): "the reference is not Python",
    }.items():
        assert left_out[pair].startswith(words)
    assert (
        f"Not timed, {left_out[CASE, 'closed']}: closed on"
        in site("retime", "--all", "--dry-run").out
    )


@pytest.mark.parametrize(
    "inputs, outputs, places", [(0, 0, 21), (1.5, 1.5, 2), (9, 0, 1), (0, 6, 0), (6, 6, 0)]
)
def test_what_fits_a_card_of_24_gib(inputs, outputs, places):
    lab, host = Lab(), Host("sm_89", True, 24 * 2**30)
    stage = Stage(lab.operation, lab.workload, SourceFinder(Sources(unfiled=lab.files)))
    stage.tensor_bytes = inputs * 2**30, outputs * 2**30
    fits = host.obstacle(stage, lab.kernel("mine")) is None
    assert fits * host.side_by_side(stage) == places


@pytest.mark.parametrize("language", ["python", "triton", "cute_dsl"])
def test_a_cpu_takes_no_kernel_in_a_gpus_language(language):
    lab = Lab()
    kernel = lab.kernel("mine", callable={"language": language})
    stage = Stage(lab.operation, lab.workload, SourceFinder(Sources(unfiled=lab.files)))
    assert Host("hopper", True, None).obstacle(stage, kernel) is None
    assert (Host("x86_64", False, None).obstacle(stage, kernel) is None) == (language == "python")


def test_source_is_found_in_a_checkout_and_its_history_by_digest(site, git, tmp_path):
    lab, clone = Lab(keep_source=False), tmp_path / "upstream"
    for name in ("moved", "rewritten", "edited"):
        lab.kernel(name, keep_source=False)
    site.merge(lab)
    (clone / "level1").mkdir(parents=True)
    git(clone, "init", "-q")
    (clone / "level1/rewritten.py").write_text(f"# rewritten\n{HONEST}")
    commit(git, clone)
    (clone / "level1/rewritten.py").write_text("something else")
    commit(git, clone)
    (clone / "scale.py").write_bytes(lab.reference.content)
    (clone / "level1/any name.py").write_text(f"# moved\n{HONEST}")
    (clone / "edited.py").write_text(f"# edited\n{HONEST} ")
    planned, left_out = site.plan("--all", "--checkout", clone)
    assert {name for _, name in planned} == {"scale-eager", "moved", "rewritten"}
    assert list(left_out) == [(CASE, "edited")]


def test_a_claim_that_allows_tf32_is_retimed_likewise(site):
    lab = Lab()
    lab.run(lab.kernel("exact"), 500)
    lab.run(lab.kernel("loose"), 100, protocolDigest=lab.add(protocol_of("cold_tf32")).digest)
    site.merge(lab)
    tasks = document(site("retime", "--all", "--dry-run", "--format", "json"))["tasks"]
    assert {t["precision"]: {k["implementation"] for k in t["kernels"]} for t in tasks} == {
        "strict": {lab.eager.digest, lab.kernel("exact").digest},
        "tf32": {lab.eager.digest, lab.kernel("loose").digest},
    }


@given(st.lists(st.binary(), unique=True), st.integers(1, 12))
def test_shards_cover_a_plan_once_and_keep_a_workload_together(seeds, count):
    kernels = (Assignment("a", ""), Assignment("b", ""))
    tasks = [Task(content_digest(s), p, kernels) for s in seeds for p in ("strict", "tf32")]
    plan = Plan(None, datetime.now(UTC), tuple(tasks))
    shards = [plan.shard(int(name.split("/")[0]), count) for name in plan.shards(count)]
    assert sorted(slot for shard in shards for slot in shard.slots()) == sorted(plan.slots())
    assert sum(len({task.workload for task in shard.tasks}) for shard in shards) == len(seeds)
    assert all(shard.tasks for shard in shards)


def test_shards_signed_on_branches_of_their_own_merge_with_no_conflict(site, git, tmp_path):
    lab = contested()
    for rows in range(9, 20):
        lab.case(rows)
    start = site.merge(lab)
    planned = []
    for number in (1, 2, 3):
        git(site.root, "checkout", "-qb", f"shard{number}", start)
        planned += site.plan("--all", "--shard", f"{number}/3")[0]
        site("retime", "--all", "--save-plan", site.plan_file)
        out = tmp_path / f"results{number}"
        pretend_to_time(site.root, site.plan_file, out, shard=(number, 3))
        assert site("sign", out, "--plan", site.plan_file).code == 0
        site.commit()
    assert sorted(planned) == sorted(site.plan("--all")[0])
    for number in (1, 2):
        git(site.root, "merge", "--no-edit", f"shard{number}")
    assert len(open_registry(site.root).all(Run)) == 3 + 12 * 3


def test_planning_and_signing_load_no_part_of_the_timing_extra(site):
    site.merge(contested())
    site.pretend("--all")
    program = (
        "import sys\n"
        "sys.modules.update(dict.fromkeys(['torch', 'numpy', 'scipy', 'psutil', 'pynvml']))\n"
        "from kledger.cli.main import main\n"
        "main()"
    )
    for words, arguments in {
        "Planned 3 runs": ["retime", "--all", "--dry-run"],
        "claimed 200 ns": ["runner", "report", site.results, "--plan", site.plan_file],
        "3 Verification": ["sign", site.results, "--plan", site.plan_file],
    }.items():
        command = [sys.executable, "-c", program, *arguments]
        done = subprocess.run(command, cwd=site.root, capture_output=True, text=True)
        assert words in done.stdout, done.stderr


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        ([], 2, "say what to time"),
        (["--all", "--shard", "0/2"], 2, "I from 1 to N"),
        (["--all", "--shard", "3/2"], 2, "I from 1 to N"),
        (["--all", "--budget", "nan"], 2, "--budget"),
        (["--all", "--device", "tpu"], 2, "cpu, cuda"),
        (["--all", "--plan", "plan.json"], 2, "--plan alone"),
        (["--base", "nowhere"], 1, "nowhere"),
        (["nothing"], 1, '"nothing"'),
        (["--all", "--runner", "nobody"], 1, '"nobody"'),
        (["--all", "--checkout", "absent"], 1, "no such folder"),
    ],
)
def test_a_wrong_request_is_explained(site, arguments, code, words):
    outcome = site("retime", *arguments, "--dry-run")
    assert (outcome.code, words in outcome.err) == (code, True), outcome.err
