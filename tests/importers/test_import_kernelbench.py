import json
import os

import pytest
from importer_samples import (
    PROBLEM,
    PROBLEM_PATH,
    WRONG_VALUES,
    places,
    snapshot,
    standings_of,
    trials,
    with_value,
    write,
)

from kledger.errors import LedgerError
from kledger.hardware.dtypes import canonical_dtype
from kledger.importers.kernelbench.baselines import read_baselines
from kledger.importers.kernelbench.evaluations import RunOptions, read_evaluations
from kledger.importers.kernelbench.scripts import baseline_precision
from kledger.ranking.boards import all_boards
from kledger.records.boards import Submission
from kledger.records.canonical import content_digest
from kledger.records.definitions import Environment, Operation, Protocol, WorkloadCase
from kledger.records.findings import InvalidRecords
from kledger.records.loading import open_registry
from kledger.records.outcomes import read_code
from kledger.records.runs import Run

EAGER = "results/timing/first/baseline_time_torch.json"
COMPILED = "results/timing/first/baseline_time_torch_compile_inductor_default.json"
SECOND = "results/timing/second/baseline_time_torch.json"
README = "Made with PyTorch `2.5.0+cu124` and CUDA `12.4`. We warm up 3 times."


def timing(entry):
    return {"level1": {"19_ReLU.py": entry}}


@pytest.fixture
def commit(git, tmp_path, monkeypatch):
    folder = tmp_path / "kb"
    folder.mkdir()
    git(folder, "init")

    def run(day, files):
        monkeypatch.setenv("GIT_COMMITTER_DATE", f"2025-07-{day:02}T12:00:00+02:00")
        git(write(folder, files), "add", *files)
        git(folder, "commit", "-m", "change")
        return git(folder, "rev-parse", "HEAD")

    return run


@pytest.fixture
def checkout(commit, tmp_path):
    about = {"results/timing/README.md": README, "requirements.txt": "torch==2.5.0\n"}
    commit(1, {PROBLEM_PATH: PROBLEM, **about})
    commit(2, {EAGER: timing(trials()), COMPILED: timing(trials(1.01))})
    return tmp_path / "kb"


def of_kind(batch, kind):
    return [record for record in batch.records.values() if isinstance(record, kind)]


def test_timings_become_ranked_runs_with_credit(kledger, checkout, root):
    assert kledger("import", "kernelbench", checkout, "--root", root).code == 0
    (comparison,) = standings_of(root).comparisons
    compiled, eager = comparison.ranked
    assert comparison.baseline is eager
    assert compiled.implementation.interface == "torch_compile_inductor"
    assert (eager.value, eager.interval) == (2_000_000, (1_980_400, 2_019_600))
    assert compiled.interval == (1_000_000, 1_029_600), "held above the minimum"
    assert eager.run.spec["observedAt"] == "2025-07-02T10:00:00Z"
    assert (eager.run.labels["license"], eager.run.source_metrics["std_ms"]) == ("MIT", 0.1)
    assert comparison.workload.axes == {"batch_size": 16, "dim": 128}
    assert comparison.operation.family == "activation"
    assert comparison.operation.reference.digest == content_digest(PROBLEM.encode())


def test_a_later_checkout_changes_nothing(kledger, checkout, commit, root):
    kledger("import", "kernelbench", checkout, "--root", root)
    before = snapshot(root)
    commit(9, {PROBLEM_PATH: PROBLEM.replace("16", "32"), "results/timing/README.md": "New."})
    assert "Added 0 records" in kledger("import", "kernelbench", checkout, "--root", root).out
    assert snapshot(root) == before


def test_the_same_bytes_are_one_operation_even_after_a_revert(git, checkout, commit):
    commit(3, {PROBLEM_PATH: "# broken"})
    commit(4, {PROBLEM_PATH: PROBLEM, SECOND: timing(trials())})
    batch = read_baselines(checkout)
    (operation,) = of_kind(batch, Operation)
    assert git(checkout, "rev-list", "--max-parents=0", "HEAD") in operation.reference.uri
    assert len({run.protocol_digest for run in of_kind(batch, Run)}) == 2, "hosts never meet"


def test_a_problem_rewritten_between_timings_is_two_operations(checkout, commit):
    commit(3, {PROBLEM_PATH: PROBLEM.replace("16", "32"), SECOND: timing(trials())})
    batch = read_baselines(checkout)
    assert {case.axes["batch_size"] for case in of_kind(batch, WorkloadCase)} == {16, 32}
    assert len({operation.title for operation in of_kind(batch, Operation)}) == 2


def test_a_stale_readme_gives_no_versions(checkout, commit):
    commit(3, {"requirements.txt": "torch==2.9.*\n", SECOND: timing(trials())})
    environments = of_kind(read_baselines(checkout), Environment)
    assert [one.at("software", "cudaToolkit") for one in environments] == ["12.4", None]


def dtypes_by_host(batch):
    return {
        run.external_id.split("/")[0]: batch.records[run.workload_digest].tensors[0].dtype
        for run in of_kind(batch, Run)
    }


def test_timings_have_the_precision_of_the_script_that_made_them(checkout, commit):
    local = 'record_baseline_times(file_name=name(host),\n  precision="bf16")'
    files = {
        "scripts/generate_baseline_time.py": local,
        "scripts/generate_baseline_time_modal.py": 'self.precision = "fp16"',
        "results/timing/L4_Modal/baseline_time_torch.json": timing(trials()),
    }
    commit(3, files | {SECOND: timing(trials())})
    expected = {"first": "fp32", "second": "bf16", "L4_Modal": "fp16"}
    assert dtypes_by_host(read_baselines(checkout)) == expected


@pytest.mark.parametrize(
    ("script", "precision"),
    [
        ('def record_baseline_times(precision: str="fp32"): measure(precision="bf16")', None),
        ('# record_baseline_times(precision="bf16")', None),
        ("record_baseline_times(precision = 'fp16')", "fp16"),
        (
            'record_baseline_times(precision="fp16"); record_baseline_times(precision="bf16")',
            "unspecified",
        ),
    ],
)
def test_only_the_calls_that_write_timings_state_a_precision(script, precision):
    assert baseline_precision(script) == precision


def test_the_protocol_says_whether_its_timer_flushed_l2(checkout, commit):
    timer = "def time_execution_with_cuda_event(f):\n    {}\ndef other():\n    clear_l2_cache()\n"
    commit(3, {"src/eval.py": timer.format("f()"), SECOND: timing(trials())})
    third = {SECOND.replace("second", "third"): timing(trials())}
    commit(4, {"src/kernelbench/timing.py": timer.format("clear_l2_cache(); f()"), **third})
    unknown, warm, cold = (one.description for one in of_kind(read_baselines(checkout), Protocol))
    assert (unknown, "does not flush" in warm, "flushes the L2" in cold) == ("", True, True)


def test_null_failed_and_unknown_entries_are_counted(checkout, commit):
    entries = {
        "19_ReLU.py": None,
        "2_a.py": {"error": "x"},
        "3_b.py": trials(-1),
        "4_c.py": trials(),
    }
    commit(3, {SECOND: {"level1": entries}, "results/timing/old/other.json": {}})
    batch = read_baselines(checkout)
    assert sorted(batch.left_out.values()) == [1, 1, 2]
    assert "old/other.json" in batch.notes[0]
    assert len(of_kind(batch, Run)) == 2


def test_a_wrong_type_gives_file_line_and_cause(kledger, checkout, commit, root):
    commit(3, {SECOND: timing(trials(std="low"))})
    outcome = kledger("import", "kernelbench", checkout, "--root", root)
    assert f'{SECOND}:5: level1.19_ReLU.py.std is "low"; it must be a number' in outcome.err
    assert (outcome.code, snapshot(root)) == (1, {})


def test_checkouts_that_cannot_date_timings_get_a_message(kledger, git, checkout, root, tmp_path):
    git(tmp_path, "clone", "--depth", "1", checkout.as_uri(), "shallow")
    write(tmp_path / "archive", {PROBLEM_PATH: PROBLEM})
    write(checkout, {EAGER: timing(trials(1.5))})
    for name, cause in {
        "shallow": "--unshallow",
        "archive": "no git history",
        "kb": "not committed",
        "ledger": "not a KernelBench checkout",
        "absent": "No such file",
    }.items():
        outcome = kledger("import", "kernelbench", tmp_path / name, "--root", root)
        assert (outcome.code, cause in outcome.err) == (1, True), outcome.err


def test_the_committed_records_agree_with_the_published_data(shared_data, shipped):
    source = shared_data / "kernelbench"
    problems = json.loads((source / "problems.json").read_text())
    timings = {f"{f.parent.name}/{f.name}": json.loads(f.read_text()) for f in source.glob("*/*")}
    registry, rewritten, seen = shipped.registry, set(), set()
    for run in registry.all(Run):
        file, _, name = (run.external_id or "").partition("#")
        if file in timings:
            seen.add(run.external_id)
            level, problem = name.split("/")
            assert run.latency["mean"] == round(timings[file][level][problem]["mean"] * 1e6)
            case = registry.get(run.workload_digest, WorkloadCase)
            reference = registry.get(case.operation_digest, Operation).reference
            inputs = [one for one in problems[name]["inputs"] if "shape" in one]
            assert [list(tensor.shape) for tensor in case.tensors] == [i["shape"] for i in inputs]
            if reference.digest.endswith(problems[name]["sha256"]):
                dtypes = [canonical_dtype(one["dtype"]) for one in inputs]
                assert [tensor.dtype for tensor in case.tensors] == dtypes
            else:
                rewritten.add(name.partition("_")[0])
    assert (len(seen), rewritten) == (1000, {"level1/12", "level1/92", "level1/97"})


def sample(index=0, compiled=True, correct=True, stats=None, **metadata):
    outcome = {"compiled": compiled, "correctness": correct, "metadata": metadata}
    return {"sample_id": index, **outcome, "runtime": -1.0, "runtime_stats": stats or {}}


def evaluation(folder, results, samples=1):
    kernels = {f"level_1_problem_19_sample_{n}_kernel.py": f"# {n}\n" for n in range(samples)}
    return write(folder, {"eval_results.json": results, **kernels})


def read_evaluation(results, options):
    return read_evaluations([results], options)


def entrants(root):
    boards = all_boards(standings_of(root)).values()
    return [entry for some in boards for board in some for entry in board.entries]


def test_an_evaluation_run_is_one_submission_with_its_kernels_and_failures(kledger, checkout, root):
    samples = [
        ("passed", sample(0, stats=trials(), excessive_speedup=True)),
        ("compile_error", sample(1, False, False, compilation_error="no nvcc")),
        ("timeout", sample(2, False, False, error="Evaluation timed out")),
        ("runtime_error", sample(3, False, False, gpu_error="AcceleratorError")),
        ("incorrect_shape", sample(4, True, False, correctness_issue="Output shape mismatch")),
        ("incorrect_numerical", sample(5, True, False, correctness_issue="Output mismatch")),
        ("passed", sample(6)),
        ("compile_error", sample(7, False, False)),  # it has no file
    ]
    results = {"19": [*(one for _, one in samples), sample(8)], "77": [sample()]}
    folder = evaluation(checkout / "runs" / "my_model", results, 7)
    outcome = kledger("import", "kernelbench", folder, "--date", "2025-08-01", "--root", root)
    assert outcome.out.count("Left out 1 row") == 2 and "--baseline" in outcome.out
    [entry], registry = entrants(root), open_registry(root)
    found = entry.attempt.outcomes
    assert [one.status for one in found] == [status for status, _ in samples]
    assert ("warned" in found[0].reason, found[1].reason) == (True, "no nvcc")
    assert read_code(entry.attempt.submission, registry.sources)[found[0].source] == b"# 0\n"
    assert (entry.title, entry.scores.pass_at_k[1].value) == ("my_model", 0.25)
    assert (len(registry), entry.board.is_timed) == (4, False)


def test_one_entrant_on_two_levels_with_its_hosts_baseline(kledger, checkout, commit, root):
    files = {f"KernelBench/level2/{n}_Fused.py": f"# {n}" for n in (1, 2, 3, 4)}
    baseline = timing(trials()) | {"level2": {f"{n}_Fused.py": trials() for n in (1, 2, 3, 4)}}
    commit(3, files | {EAGER: baseline})
    commit(4, {"KernelBench/level2/3_Fused.py": "# rewritten since it was timed"})
    first = evaluation(checkout / "runs/one", {"19": sample(stats=trials(1.0))})
    write(first, {"generation_config.yaml": "model_name: m\ntemperature: 0.5\nruns_dir: /home"})
    results = {str(n): sample(stats=trials(ms)) for n, ms in ((1, 1.99), (2, 1.0), (3, 1.0))}
    kernels = {f"level_2_problem_{n}_sample_0_kernel.py": "" for n in results}
    second = write(checkout / "runs/two", {"eval_results.json": results, **kernels})
    options = "--entrant", "Model 1", "--setting", "Turns=3", "--root", root, "--baseline"
    done = kledger("import", "kernelbench", first, second, *options, checkout / EAGER)
    assert done.code == 0 and "no time for this version of level2/3" in done.out
    one, two = entrants(root)
    assert (one.title, two.title, two.attempt.settings) == ("Model 1", "Model 1", {"turns": "3"})
    assert one.attempt.settings == {"turns": "3", "temperature": "0.5"}
    assert one.scores.geometric_mean.value == pytest.approx(2)
    assert (two.board.left_out, two.missing) == (["level2/3"], ["level2/4"])
    assert (two.scores.fast_p[1].value, two.scores.surely_faster.value) == (2 / 3, 1 / 3)
    other = write(root.parent, {"other.json": timing(trials(hardware="NVIDIA L4"))}) / "other.json"
    assert "own host" in kledger("import", "kernelbench", first, *options, other).err


def test_a_baseline_of_other_code_or_precision_is_refused(kledger, checkout, root):
    folder = evaluation(checkout / "runs/r", {"19": sample(stats=trials())})

    def imported(baseline, *options):
        options += "--baseline", checkout / baseline, "--root", root, "--dry-run"
        return kledger("import", "kernelbench", folder, *options)

    assert "torch.compile's times" in imported(COMPILED).err
    assert "timed in fp32" in imported(EAGER, "--precision", "fp16").err
    script = 'record_baseline_times(precision="bf16")'
    write(checkout, {SECOND: timing(trials()), "scripts/generate_baseline_time.py": script})
    assert "timed in bf16" in imported(SECOND).err
    assert imported(SECOND, "--precision", "bf16").code == imported(EAGER).code == 0


@pytest.mark.parametrize(
    ("log", "reason"),
    [
        (
            f"Error building: nvcc {'-O3 ' * 99}\n/scratch/al/k.cu(3): error: no x\n1 error",
            "…/k.cu(3): error: no x",
        ),
        ("cc -I/home/al/env/include in '/home/al'", "cc -I…/include in '~'"),
        ("wrong (0 / 5) in a/b/c, x[0]/n/2", "wrong (0 / 5) in a/b/c, x[0]/n/2"),
    ],
)
def test_a_reason_has_the_error_and_none_of_the_users_folders(checkout, log, reason):
    failed = sample(0, False, False, compilation_error=log, hardware="H100")
    folder = evaluation(checkout / "runs/r", {"19": failed})
    batch = read_evaluation(folder / "eval_results.json", RunOptions())
    assert json.loads(batch.files[0].content)["reason"] == reason


def test_only_a_run_folders_own_files_are_published(kledger, checkout, root):
    folder = evaluation(checkout / "runs" / "r", {"19": sample(stats=trials())})
    kernel = folder / "level_1_problem_19_sample_0_kernel.py"
    write(checkout, {".gitignore": "*_kernel.py\n"})
    assert "ignored by git" in kledger("import", "kernelbench", folder, "--root", root).err
    write(checkout, {".gitignore": "runs/*\n"})
    assert kledger("import", "kernelbench", folder, "--root", root, "--dry-run").code == 0
    kernel.unlink()
    kernel.symlink_to(checkout / "requirements.txt")
    assert "no kernel of a run" in kledger("import", "kernelbench", folder, "--root", root).err
    kernel.unlink()
    kernel.symlink_to(write(checkout / "runs", {"first/19.py": "# 0\n"}) / "first/19.py")
    assert kledger("import", "kernelbench", folder, "--root", root, "--dry-run").code == 0
    assert snapshot(root) == {}


@pytest.mark.parametrize(
    ("config", "given", "dtype"),
    [
        ("level: 1\nprecision: bf16\nsubset: !!python/tuple\n- null\n", None, "bf16"),
        ('\ufeffprecision: "FP16"  # for TileLang\r\n', None, "fp16"),
        ("precision: bf16\n", "fp32", "fp32"),
        ("level: 1\n", None, "fp32"),
    ],
)
def test_a_run_has_the_precision_of_its_config_unless_told(checkout, config, given, dtype):
    folder = evaluation(checkout / "runs" / "r", {"19": sample(stats=trials())})
    (folder / "generation_config.yaml").write_bytes(config.encode())
    batch = read_evaluation(folder / "eval_results.json", RunOptions(precision=given))
    assert [one.dtype or "fp32" for one in of_kind(batch, Submission)] == [dtype]


def test_an_unknown_precision_is_refused_at_its_line(kledger, checkout, root):
    folder = evaluation(checkout / "runs" / "r", {"19": sample(stats=trials())})
    write(folder, {"generation_config.yaml": "level: 1\nprecision: fp7\n"})
    outcome = kledger("import", "kernelbench", folder, "--root", root)
    assert (outcome.code, snapshot(root)) == (1, {})
    assert "generation_config.yaml:2: precision is" in outcome.err


def test_an_older_run_outside_the_checkout(kledger, checkout, root, tmp_path):
    results = evaluation(tmp_path / "run", {"19": sample(stats=trials())}) / "eval_results.json"
    os.utime(results, (1754006400, 1754006400))
    assert "--checkout" in kledger("import", "kernelbench", results, "--root", root).err
    options = "--checkout", checkout, "--precision", "bf16", "--root", root
    assert "--date 2025-08-01T00:00:00Z" in kledger("import", "kernelbench", results, *options).out
    assert [entry.board.dtype for entry in entrants(root)] == ["bf16"]


def test_no_value_in_the_results_ends_in_a_traceback(checkout, monkeypatch):
    from kledger import git

    # The checkout does not change, so git is asked each question once.
    answers, ask = {}, git.run

    def remembered(*question, **stdin):
        key = (*question, *stdin.values())
        return answers[key] if key in answers else answers.setdefault(key, ask(*question, **stdin))

    monkeypatch.setattr(git, "run", remembered)
    sound, refused = {"19": [sample(stats=trials(), hardware="H100")]}, 0
    for path in places(sound):
        for value in WRONG_VALUES:
            folder = evaluation(checkout / "runs" / "r", with_value(sound, path, value))
            try:
                findings = read_evaluation(folder / "eval_results.json", RunOptions()).findings
            except InvalidRecords as refusal:
                findings = refusal.findings
            except LedgerError as refusal:
                assert "eval_results.json: " in str(refusal)
                findings = []
            assert all(found.path.endswith("eval_results.json") for found in findings)
            refused += bool(findings)
    assert refused > 80
