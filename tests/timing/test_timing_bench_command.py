"""`kledger bench` as a user runs it."""

import json
import re

import pytest

from kledger.evaluation import stored
from kledger.evaluation.recording import run_records
from kledger.ranking.standings import rank
from kledger.records.definitions import Environment, Implementation, Operation, WorkloadCase
from kledger.records.loading import open_registry
from kledger.records.runs import Run
from kledger.records.store import store
from kledger.timing import job

REFERENCE = '''"""Scaled rows.

Each row times a weight.
"""
import torch
def get_inputs(N=8, width=16, dtype=torch.float32):
    return [torch.randn(N, width, dtype=dtype), torch.randn(width, 3, dtype=dtype), 2.0]
def run(x, weight, factor):
    return (x @ weight * factor).repeat(2, 1)
'''
GOOD = "import torch\ndef run(x, w, factor):\n    return torch.cat([factor * x @ w] * 2)\n"
QUICK = ("--device", "cpu", "--budget", 0, "--rounds", 3)


@pytest.fixture(autouse=True)
def _files_and_a_shared_harness(tmp_path, monkeypatch, quick_commands):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scaled.py").write_text(REFERENCE)
    (tmp_path / "good.py").write_text(GOOD)
    (tmp_path / "wrong.py").write_text(GOOD.replace("factor *", "3 *"))


def test_every_candidate_gets_a_result_and_a_failure_exits_1(kledger):
    done = kledger("bench", "scaled.py", "wrong.py", "good.py", *QUICK, "--format", "json")
    wrong, good = json.loads(done.out)["results"]
    assert done.code == 1
    promised = ("name", "status", "medianNs", "speedup", "verdict")
    assert [wrong[key] for key in promised] == ["wrong", "incorrect_numerical", None, None, None]
    assert (good["name"], good["status"], good["processes"]) == ("good", "passed", 3)
    assert good["intervalNs"][0] <= good["medianNs"] <= good["intervalNs"][1]
    assert good["speedup"] > 0 and good["verdict"] in ("faster", "slower", "tie", "inconclusive")


def test_the_table_says_what_is_wrong_and_keeps_a_kernels_text_off_the_terminal(kledger, tmp_path):
    (tmp_path / "loud.py").write_text("def run(*_):\n    raise ValueError('\\x1b[2Jboom')\n")
    saved_on_windows = b"\xef\xbb\xbf" + GOOD.replace("\n", "\r\n").encode()
    (tmp_path / "good.py").write_bytes(saved_on_windows)
    done = kledger("bench", "scaled.py", "good.py", "wrong.py", "loud.py", *QUICK)
    assert done.out.startswith("N=8 width=16 · fp32 · ")
    assert sorted(re.split(r"  +", line.strip())[:2] for line in done.out.splitlines()[2:4]) == [
        ["good (PyTorch only)", "passed"],
        ["scaled", "passed"],
    ]
    assert re.search(r"wrong: output: .*48 of 48 elements \(100%\) are wrong", done.out)
    assert "loud: loud.py:2: ValueError: \\x1b[2Jboom" in done.out
    assert "\x1b" not in done.out and "Noise floor" in done.out


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["absent.py"], 1, "absent.py: no such file"),
        (["scaled.py", "absent.py"], 1, "absent.py: no such file"),
        (["scaled.py", "."], 1, "kernel.py: no such file"),
        (["scaled"], 1, "scaled is not a file, and there is no registry/"),
        (["scaled.py", "--record"], 1, "no registry/"),
        (["scaled.py", "--axis", "M=4"], 1, "no axis M; its axes are N and width"),
        (["scaled.py", "--device", "cuda:999"], 1, "cannot use the device cuda:999"),
        (["scaled.py", "--axis", "N"], 2, "N=1024,4096"),
        (["scaled.py", "--axis", "N=1,024"], 2, "a whole number"),
        (["scaled.py", "--dtype", "fp17"], 2, "fp17"),
        (["scaled.py", "--device", "tpu"], 2, "tpu"),
        (["scaled.py", "--budget", "nan"], 2, "--budget"),
        (["scaled.py", *(f"--axis={name}=1,2,3,4" for name in "abcdefghijklmnop")], 2, "1,000"),
    ],
)
def test_a_wrong_request_says_why(kledger, arguments, code, words):
    done = kledger("bench", *arguments)
    assert done.code == code and words in done.err


def test_record_writes_a_whole_submission_and_the_next_one_joins_its_tables(
    kledger, root, tmp_path
):
    options = (*QUICK, "--record", "--root", root)
    shapes = ("--axis", "n=4", "--dtype", "FP32,bf16")
    done = kledger("bench", "scaled.py", "good.py", "wrong.py", *shapes, *options, "--project", "P")
    assert done.code == 1 and "Left out 2 results" in done.err
    registry = open_registry(root)
    (operation,) = registry.all(Operation)
    assert (operation.name, operation.title) == ("scaled", "Scaled rows")
    assert [one.shape for one in operation.inputs] == [("n", "width"), ("width", 3)]
    assert operation.outputs[0].shape == ("output_dim0", 3)
    assert {one.name: one.interface for one in registry.all(Implementation)} == {
        "scaled-eager": "torch_eager",
        "scaled-good": "python_callable",
    }
    assert {stored.workload_of(case).dtype for case in registry.all(WorkloadCase)} == {
        "float32",
        "bfloat16",
    }
    assert "CPU" in registry.all(Environment)[0].product

    (tree := tmp_path / "split").mkdir()
    (tree / "kernel.py").write_text("from parts import run as forward\n")
    (tree / "parts.py").write_text(GOOD)
    done = kledger("bench", "scaled", "split::forward", *options, "--format=json", "--no-leaders")
    assert done.code == 0, done.out
    added = json.loads(done.out)["recorded"]["added"]
    assert sorted(one["kind"] for one in added) == ["BenchmarkRun"] * 4 + ["ImplementationRevision"]
    registry = open_registry(root)
    (split,) = registry.named("scaled-split")
    assert sorted(registry.sources.files_of(split)) == ["kernel.py", "parts.py"]
    comparisons = list(rank(registry).comparisons)
    assert [len(comparison.ranked) for comparison in comparisons] == [3, 3]
    for comparison in comparisons:
        assert {str(entry.evidence) for entry in comparison.ranked} == {"reproducible"}
        assert comparison.baseline.implementation.name == "scaled-eager"


def test_an_operation_has_one_digest_whichever_workload_is_recorded_first(kledger, tmp_path):
    found = []
    for at, shape in enumerate([("--axis", "N=16", "--dtype", "fp16"), ("--axis", "width=3")]):
        (tmp_path / str(at) / "registry").mkdir(parents=True)
        assert kledger("bench", "scaled.py", *shape, *QUICK, "--record", "--root", at).code == 0
        found.append(open_registry(tmp_path / str(at)).all(Operation)[0].digest)
    assert found[0] == found[1]


def test_a_file_is_recorded_alone_and_a_failure_can_become_a_run(kledger, root, tmp_path, harness):
    (tmp_path / "borrows.py").write_text("from good import run\n")
    done = kledger("bench", "scaled.py", "borrows.py", *QUICK, "--record", "--root", root)
    assert done.code == 1 and "give its folder" in done.err

    registry = open_registry(root)
    (case,), (kernel,) = registry.all(WorkloadCase), registry.all(Implementation)
    candidates = [job.Kernel(name, tmp_path / f"{name}.py") for name in ("wrong", "borrows")]
    settings = job.Settings("cpu", budget_seconds=0, rounds=2)
    found = harness.measure(tmp_path / "scaled.py", candidates, stored.workload_of(case), settings)
    assert stored.describes(case, found.signature)
    assert found.results[1].status == "passed"
    bundle = run_records(found, found.results[0], kernel.digest, case.digest, {"SITE": "lab"})
    store(root, bundle.records, bundle.files)
    registry = open_registry(root)
    run = registry.get(bundle.records[-1].digest, Run)
    assert (run.status, run.primary) == ("incorrect_numerical", None)
    assert b"elements (100%) are wrong" in registry.sources.read(run.log.digest)
    environment = registry.get(run.environment_digest, Environment)
    assert environment.at("settings", "environmentVariables", "SITE") == "lab"


def test_a_copy_of_the_problems_model_is_no_answer_unless_it_is_named(kledger, tmp_path):
    problem = REFERENCE.replace("def run(x,", "class Model(torch.nn.Module):\n  def forward(_, x,")
    (tmp_path / "problem.py").write_text(problem)
    (tmp_path / "copy.py").write_text(problem)
    (tmp_path / "other.py").write_text(problem + "class ModelOptimized(Model): forward = None\n")
    kernels = "copy.py", "other.py", "other.py::Model"
    done = kledger("bench", "problem.py", *kernels, *QUICK, "--format", "json")
    *unnamed, named = json.loads(done.out)["results"]
    assert (done.code, named["status"]) == (1, "passed")
    assert all(one["status"] == "compile_error" and "::Model" in one["reason"] for one in unnamed)


PACKAGE = {
    ".gitignore": "credentials.json\nlogs/\nvendor/\n",
    "pkg/__init__.py": "",
    "pkg/kernel.py": "from . import parts\ndef run(x, *more):\n"
    "    if len(x) > 8:\n        from . import large\n    return parts.run(x, *more)\n",
    "pkg/parts.py": GOOD + "open(__file__.replace('parts.py', 'tile.json')).close()\n",
    "pkg/large.py": "# for large shapes\n",
    "pkg/tile.json": "64",
    "pkg/model.py": "import yaml  # unrelated\n",
    "pkg/credentials.json": "SECRET",
    "pkg/logs/a.txt": "SECRET",
    "pkg/vendor/a.py": "SECRET",
    "pkg/inner/.gitignore": "key\n",
    "pkg/inner/key": "SECRET",
    "outside.txt": "SECRET",
}
LOADED = ["__init__.py", "kernel.py", "large.py", "parts.py", "tile.json"]


@pytest.fixture
def project(tmp_path):
    for name, text in PACKAGE.items():
        (path := tmp_path / "project" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    for name, target in {"a": "credentials.json", "b": "../outside.txt", "c": "logs"}.items():
        (tmp_path / "project/pkg" / name).symlink_to(tmp_path / "project/pkg" / target)
    return tmp_path / "project"


@pytest.mark.parametrize("how", ["file", "file in the sandbox", "folder"])
def test_record_publishes_what_it_lists_and_nothing_ignored(
    kledger, root, project, git, how, request
):
    for folder in ("", "pkg/vendor", "pkg/inner"):
        git(project / folder, "init")
    confined = ["--sandbox"] * ("sandbox" in how)
    if confined:
        request.getfixturevalue("needs_sandbox")
    given = "project/pkg" if how == "folder" else "project/pkg/kernel.py"
    options = "--axis", "N=8,16", "--record", "--root", root, *confined
    done = kledger("bench", "scaled.py", given, *QUICK, *options)
    assert done.code == 0, done.out + done.err
    expected = sorted(LOADED + ["model.py"] * (how == "folder"))
    registry = open_registry(root)
    [kernel] = (one for one in registry.all(Implementation) if one.tree_digest)
    assert sorted(registry.sources.files_of(kernel)) == expected
    assert bool(kernel.libraries) == (how == "folder")
    listed = done.out.partition("for good:\n")[2].split()
    assert listed == ["scaled.py", *(f"project/pkg/{name}" for name in expected)]
    assert not any(b"SECRET" in path.read_bytes() for path in root.rglob("*") if path.is_file())


@pytest.mark.parametrize("repository", ["a clone", "an archive", "a broken clone"])
def test_record_refuses_a_kernel_or_reference_that_git_ignores(
    kledger, root, project, git, repository
):
    if repository == "a clone":
        git(project, "init")
    elif repository == "a broken clone":
        (project / ".git").write_text("gitdir: /nowhere")
    for files in (
        "scaled.py project/pkg/vendor/a.py",
        "scaled.py project/pkg/vendor",
        "project/pkg/a",
    ):
        done = kledger("bench", *files.split(), *QUICK, "--record", "--root", root)
        assert done.code == 1 and "is ignored by git" in done.err
    assert not any((root / "registry").iterdir())
