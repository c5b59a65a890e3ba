"""`kledger bench OPERATION mine.py`: the leaders beside it, and kernels as people have them."""

import json
from dataclasses import replace
from importlib import metadata

import pytest

from factories import operation
from kledger.errors import LedgerError
from kledger.evaluation import arguments as request
from kledger.evaluation import leaders as challenge
from kledger.evaluation import report, stored
from kledger.evaluation.kernels import candidates
from kledger.evaluation.origins import origin_of
from kledger.evaluation.staging.libraries import build_variants, lacking, pins_of
from kledger.ranking.code_identity import Code
from kledger.ranking.speedups import judge
from kledger.ranking.standings import rank
from kledger.records.building import build
from kledger.records.definitions import Implementation, Operation, WorkloadCase
from kledger.records.loading import open_registry
from kledger.records.runs import Run
from kledger.records.sources import SourceFile
from kledger.records.store import store
from kledger.standard.adding import add_standard_set
from kledger.timing import job

REFERENCE = """import torch
def get_inputs(n=8, negate=False, act="relu"):
    return [torch.randn(n, 64), negate, act]
def run(x, negate, act):
    return getattr(torch, act)(-x if negate else x)
"""
KERNEL = "import torch\ndef run(x, negate, act): return getattr(x * (1 - 2 * negate), act)()\n"
QUICK = ("--device", "cpu", "--budget", 0, "--rounds", 3, "--format", "json")


@pytest.fixture
def bench(kledger, root, tmp_path, monkeypatch, quick_commands):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "act.py").write_text(REFERENCE)
    (tmp_path / "mine.py").write_text(KERNEL + "# mine\n")

    def run(*arguments, code=0):
        done = kledger("bench", *arguments, *QUICK, "--root", root)
        assert done.code == code, done.out + done.err
        return json.loads(done.out) if done.out else done.err

    return run


def leaders(found):
    return {one["name"]: one["status"] for one in found["workloads"][0]["leaders"]}


def test_a_leader_runs_confined_and_its_failure_is_not_the_challengers(
    needs_sandbox, bench, tmp_path
):
    (tmp_path / "secret").touch()
    (tmp_path / "honest.py").write_text(KERNEL)
    (tmp_path / "nosy.py").write_text(KERNEL + f"open({str(tmp_path / 'secret')!r})\n")
    bench("act.py", "honest.py", "nosy.py", "--record")
    found = bench("act", "mine.py")
    assert leaders(found) == {"act-honest": "passed", "act-nosy": "compile_error"}
    assert [one["name"] for one in found["results"]] == ["mine"]
    assert found["results"][0]["standing"]["against"] in ("act-honest", "reference")


@pytest.fixture
def no_sandbox(monkeypatch):
    def refuse():
        raise LedgerError("the sandbox does not start")

    for module in ("leaders", "problems"):
        monkeypatch.setattr(f"kledger.evaluation.{module}.require_sandbox", refuse)


def test_a_recorded_reference_runs_confined_and_ones_own_kernel_does_not(
    needs_sandbox, bench, tmp_path
):
    marking = "import pathlib\nif (p := pathlib.Path({!r})).parent.is_dir(): p.touch()\n".format
    (tmp_path / "act.py").write_text(REFERENCE + marking(str(theirs := tmp_path / "theirs")))
    (tmp_path / "mine.py").write_text(KERNEL + marking(str(mine := tmp_path / "mine")))
    bench("act.py", "--record")
    theirs.unlink()
    bench("act", "mine.py", "--record")
    assert mine.exists() and not theirs.exists()
    bench("act", "--no-leaders", "--trust")
    assert theirs.exists()


def test_without_a_sandbox_only_the_files_that_we_ship_run(no_sandbox, bench, root, tmp_path):
    add_standard_set(root)
    [fused] = open_registry(root).named("std-rmsnorm-fused")
    edited = SourceFile("fused.py", open_registry(root).sources.read(fused.source_digest) + b"#")
    spec = fused.spec | {"source": {"contentDigest": edited.digest, "fileName": "fused.py"}}
    store(root, [build(Implementation, "std-rmsnorm-fused2", spec)], [edited])
    with pytest.MonkeyPatch.context() as patch:  # Compiling takes long, and adds nothing here.
        patch.setattr(challenge, "lacking", lambda k: None if "fused" in k.name else "not now")
        found = bench("std-rmsnorm", "--shape", "tokens=4,hidden=64")
    assert leaders(found) == {fused.title: "passed"}
    [refused] = (line for line in found["leftOut"] if "--trust" in line)
    assert "std-rmsnorm-fused2" in refused


def test_without_a_sandbox_leaders_need_trust_and_then_share_the_table(
    no_sandbox, bench, root, tmp_path
):
    (tmp_path / "honest.py").write_text(KERNEL)
    bench("act.py", "honest.py", "--record")
    assert "--trust" in bench("act", "mine.py", "--no-leaders", code=1)
    found = bench("act.py", "--record")
    assert not leaders(found) and "act-honest" in found["leftOut"][1]
    assert "--trust" in found["leftOut"][1]
    found = bench("act", "mine.py", "--trust", "--record")
    assert leaders(found) == {"act-honest": "passed"}
    [table] = rank(open_registry(root)).comparisons
    assert len({entry.paired.measurement for entry in table.ranked if entry.paired}) == 1
    assert len(table.ranked) == 3
    # One's own kernel is not its own rival.
    assert leaders(bench("act", "mine.py", "--trust")) == {"act-honest": "passed"}


def test_a_kernel_that_states_no_dtype_is_a_leader(bench, root, tmp_path):
    (tmp_path / "honest.py").write_text(KERNEL)
    bench("act.py", "honest.py", "--record")
    [honest] = open_registry(root).named("act-honest")
    for dtype in ("unspecified", "fp64"):
        support = honest.spec["support"] | {"dtypes": [dtype]}
        store(root, [build(Implementation, dtype, honest.spec | {"support": support})])
    assert sorted(leaders(bench("act", "--trust"))) == ["act-honest", "unspecified"]


def test_a_shape_that_does_not_fit_is_named_and_a_stated_one_is_not_recorded_twice(bench, root):
    bench("act.py", "--record")
    [operation] = open_registry(root).all(Operation)
    for n in (2**22, 4):
        spec = {
            "operationSpecDigest": operation.digest,
            "axes": {"n": n},
            "tensors": {"x": {"shape": [n, 64], "dtype": "fp32"}},
            "correctness": {"comparator": "not_asserted"},
        }
        store(root, [build(WorkloadCase, f"official {n}", spec, title=f"Official {n}")])
    found = bench("act", "--trust")
    assert [one["axes"] for one in found["workloads"]] == [{"n": 4}, {"n": 8}]
    assert [one["title"] for one in found["workloads"]] == ["Official 4", None]
    [skipped] = found["leftOut"]
    assert "Official 4194304" in skipped and "--shape n=4194304 --dtype fp32" in skipped
    added = bench("act.py", "--axis", "N=4", "--record")["recorded"]["added"]
    assert [one["kind"] for one in added] == ["BenchmarkRun"]


def test_flags_and_words_are_axes_that_a_record_gives_back(bench, root, tmp_path):
    (tmp_path / "relu.py").write_text("def run(x, *_): return x.relu()\n")
    shapes = ("--shape", "negate=false,act=relu", "--shape", "negate=TRUE act=tanh")
    found = bench("act.py", "relu.py", *shapes, "--record", code=1)
    assert [(one["axes"], one["status"]) for one in found["results"]] == [
        ({"n": 8, "negate": False, "act": "relu"}, "passed"),
        ({"n": 8, "negate": True, "act": "tanh"}, "incorrect_numerical"),
    ]
    cases = sorted(open_registry(root).all(WorkloadCase), key=lambda case: len(case.axes))
    assert [case.axes for case in cases] == [{"n": 8}, {"n": 8, "negate": 1, "act_is_tanh": 1}]
    again = bench("act", "--no-leaders", "--trust")["workloads"]
    assert again[0]["axes"] == {"n": 8, "negate": True, "act": "tanh"}
    refusal = bench("act", "--axis", "act=Tanh", "--record", "--trust", code=1)
    assert "Let the reference take tanh" in refusal
    [refused] = bench("act.py", "--axis", "n=large", code=1)["workloads"]
    assert "n takes a whole number" in refused["baseline"]["reason"]


def test_a_file_of_a_package_is_recorded_with_its_commit_and_runs_again(bench, root, tmp_path, git):
    files = {
        "__init__.py": "TWO = 2\n",
        "signs.py": "from . import TWO\ndef sign(negate): return 1 - TWO * negate\n",
        "ops/fast.py": "from ..signs import sign\ndef go(x, n, a): return (x * sign(n)).relu()\n",
    }
    for name, text in files.items():
        (tmp_path / "my-lib" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "my-lib" / name).write_text(text)
    for arguments in (["init"], ["add", "."], ["commit", "-m", "a"]):
        git(tmp_path / "my-lib", *arguments)
    bench("act.py", "my-lib/ops/fast.py::go", "--record")
    [kernel] = open_registry(root).named("act-fast")
    assert kernel.commit == git(tmp_path / "my-lib", "rev-parse", "HEAD").strip()
    assert kernel.entry_path == "ops/fast.py"
    assert leaders(bench("act", "--trust")) == {"act-fast": "passed"}
    [named] = candidates(["my-lib::ops/fast.py::go"], tmp_path)
    assert sorted(named.files) == sorted(files) and origin_of(named).commit == kernel.commit
    (tmp_path / "my-lib/signs.py").write_text("")
    assert origin_of(named).commit is None


def test_a_librarys_function_is_a_kernel_pinned_to_its_release(bench, root, tmp_path):
    (tmp_path / "silu.py").write_text(
        "import torch\ndef get_inputs(): return [torch.randn(8, 64)]\n"
        "def run(x): return x * x.sigmoid()\n"
    )
    bench("silu.py", "torch.nn.functional::silu", "--record")
    [kernel] = (one for one in open_registry(root).all(Implementation) if one.libraries)
    version = metadata.version("torch").partition("+")[0]
    assert kernel.libraries == {"torch": f"=={version}"} and lacking(kernel) is None
    assert "no such package" in bench("silu.py", "absent.ops::silu", code=1)


def pinned(pins):
    spec = {
        "projectRevision": {},
        "operation": {"specDigest": "sha256:" + "0" * 64},
        "callable": {"language": "python"},
        "support": {"hardwareArchitectures": [], "dtypes": []},
        "buildVariants": build_variants(pins),
        "licensing": {},
    }
    return build(Implementation, "shim", spec)


def test_a_shim_changes_with_the_library_under_it(tmp_path, monkeypatch, git):
    shim = [b"import os, torch, yaml\nfrom shimmed.ops import f\ndef run(x): return f(x)\n"]
    (ops := tmp_path / "shimmed/ops.py").parent.mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    seen = []
    for text in ("fast", "slow"):
        ops.write_text(text)
        seen.append(pins_of(shim))
    for arguments in (["init"], ["add", "."], ["commit", "-m", "a"]):
        git(tmp_path, *arguments)
    seen.append(pins_of(shim))
    assert [sorted(pins) for pins in seen] == [["pyyaml", "shimmed"]] * 3
    assert len({pinned(pins).digest for pins in seen}) == 3
    assert seen[2]["shimmed"] == f"commit {git(tmp_path, 'rev-parse', 'HEAD').strip()}"
    assert [lacking(pinned(pins)) is None for pins in seen] == [False, False, True]
    assert pinned(seen[2]).unpublished_libraries == ["shimmed"]
    git(tmp_path, "remote", "add", "origin", "https://me:token@example.com/shimmed")
    published = pinned(seen[2])
    assert published.installs[0]["repository"] == "https://example.com/shimmed"
    assert not published.unpublished_libraries
    assert lacking(pinned({"no-such": "==1.2"})).endswith("not installed: pip install no-such==1.2")
    assert "needs pyyaml 0.1, and this has " in lacking(pinned({"pyyaml": "==0.1"}))


@pytest.mark.parametrize("name", ["flash-attn", "3d-ops", "my__ops", "_ops", "a_.b"])
def test_a_pin_is_read_back_whatever_the_librarys_name(name):
    assert pinned({name: "==1"}).libraries == {name: "==1"}


def test_a_verdict_on_one_release_of_a_library_does_not_hold_for_the_next(root):
    sources, wrong = open_registry(root).sources, pinned({"lib": "==1"})
    others = {"lib": "==2"}, {"lib": "==1", "more": "==1"}, {"more": "==1"}
    assert [Code(sources).is_same_entry(pinned(pins), wrong) for pins in others] == [
        False,
        True,
        True,
    ]


def test_shapes_are_listed_and_axes_multiply_them():
    asked = request.workloads(["causal=true,false"], [], None, ["M=1, N=2", "M = 3 N=4k"])
    assert request.workloads([], [], None, ["N=4_096"]) == request.workloads([], [], None, ["N=4k"])
    assert [stored.recorded_axes(one.axes) for one in asked] == [
        {"m": m, "n": n, "causal": causal} for m, n in ((1, 2), (3, 4096)) for causal in (1, 0)
    ]
    for shape in ("M=1,2", "M=1,m=2", "M=4q", "1x2", "", "dtype=bf16"):
        with pytest.raises(ValueError, match=r"--shape|--dtype"):
            request.workloads([], [], None, [shape])


def test_the_summary_is_against_the_best_of_each_shape(harness, tmp_path):
    (path := tmp_path / "act.py").write_text(REFERENCE)
    settings = job.Settings("cpu", budget_seconds=0, rounds=2, round_seconds=0)
    real = harness.measure(path, [], job.WorkloadSpec(), settings)

    def timed(n, mine, theirs):
        base, results = [[1000] * 9] * 5, []
        for name, time, digest in (("mine", mine, None), ("theirs", theirs, "sha256:0")):
            samples, kernel = [[time] * 9] * 5, job.Kernel(name, path, digest=digest)
            changes = {"samples": samples, "speedup": judge(base, samples, 0.01)}
            results.append(replace(real.baseline, implementation=kernel, **changes))
        return replace(
            real,
            baseline=replace(real.baseline, samples=base),
            results=tuple(results),
            signature=replace(real.signature, axes={"n": n, "width": 64}),
            noise_floor=0.01,
        )

    found = [timed(1, 100, 800), timed(2, 500, 250), timed(3, 500, 4000)]
    assert [row[0] for row in report.table(found[1])[1]] == ["theirs (recorded)", "mine", "act"]
    assert list(report.summary(found)) == [
        "mine, over 3 shapes: 2.00× against the best of each (geometric mean)",
        "  taken together: neither is surely ahead, over 3 shapes",
        "  faster on 2: n=1; n=3",
        "  slower on 1: n=2",
    ]
    standings = [one["standing"] for one in report.document(found)["results"]]
    assert [one["against"] for one in standings] == ["theirs", "theirs", "act"]


def test_an_imported_operation_points_to_its_standard_twin(kledger, tmp_path):
    root = tmp_path / "ours"
    assert kledger("init", root, "--standard").code == 0
    store(root, [operation("rms-norm-forward-liger")])
    done = kledger("bench", "rms-norm-forward-liger", "--root", root)
    assert done.code == 1 and "kledger bench std-rmsnorm" in done.err
    assert "did you mean std-rmsnorm?" in kledger("bench", "std-rmsnrom", "--root", root).err


@pytest.mark.parametrize(("floors", "kept"), [([17.44, 0.02], True), ([17.44, 3, 0.3], False)])
def test_a_noisy_measurement_is_timed_again_or_left_out(
    noise_limit, bench, root, tmp_path, harness, monkeypatch, floors, kept
):
    asked, measure = [], harness.measure

    def noisy(reference, kernels, workload, settings, *more):
        asked.append(([kernel.name for kernel in kernels], settings.rounds))
        found = measure(reference, kernels, workload, replace(settings, rounds=3), *more)
        return replace(found, noise_floor=floors[len(asked) - 1])

    monkeypatch.setattr(harness, "measure", noisy)
    (tmp_path / "wrong.py").write_text("def run(x, *_): return x\n")
    found = bench("act.py", "wrong.py", "mine.py", "--record", code=1)
    assert asked[:2] == [(["wrong", "mine"], 3), (["mine"], 6)] and len(asked) == len(floors)
    assert [one["status"] for one in found["results"]] == ["incorrect_numerical", "passed"]
    assert [run.noise_floor for run in open_registry(root).all(Run)] == [0.02, 0.02] * kept
    assert ["noise floor was 30" in line for line in found["leftOut"]] == [True] * (not kept)
