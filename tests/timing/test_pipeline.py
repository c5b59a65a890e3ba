"""What every caller of the pipeline gets: checks first, groups, kept results, and Python's API."""

import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import msgspec
import pytest

import kledger as api
from kledger.evaluation.evaluate import Request, evaluate
from kledger.evaluation.problems import Problem
from kledger.evaluation.result import log_excerpt
from kledger.records.definitions import Environment
from kledger.records.loading import open_registry
from kledger.records.runs import Run
from kledger.timing import job
from kledger.timing.results import Cause, Status

REFERENCE = """import torch
def get_inputs(n=8): return [torch.randn(n, 16)]
def run(x): return x * 2
"""
RIGHT, WRONG = "def run(x): return x + x\n", "def run(x): return x\n"
QUICK = ("--device", "cpu", "--budget", 0, "--rounds", 3, "--format", "json")
BRIEF = job.Settings("cpu", budget_seconds=0, rounds=2, round_seconds=0, limits=job.Limits(600))


@pytest.fixture
def folder(tmp_path, monkeypatch, quick_commands):
    monkeypatch.chdir(tmp_path)
    for name, text in {"reference": REFERENCE, "right": RIGHT, "wrong": WRONG}.items():
        (tmp_path / f"{name}.py").write_text(text)
    return tmp_path


@pytest.fixture(scope="module")
def evaluator():
    with api.Evaluator("cpu", quick=True, timeout=600, trust=True) as held:
        yield held


@pytest.mark.parametrize("source", ["def run(x:", WRONG])
def test_nothing_is_timed_for_a_kernel_that_fails(folder, kledger, source):
    (folder / "mine.py").write_text(source)
    done = kledger("bench", "reference.py", "mine.py", *QUICK)
    [workload] = json.loads(done.out)["workloads"]
    assert (done.code, workload["stopped"], workload["baseline"]["samples"]) == (1, "failed", 0)
    assert "nothing was timed" in kledger("bench", "reference.py", "mine.py", *QUICK[:2]).out


def test_kernels_that_do_not_fit_together_are_timed_apart(folder, harness, monkeypatch):
    measure, sizes = harness.measure, []

    def crowded(reference, kernels, *rest):
        sizes.append(len(kernels))
        found = measure(reference, kernels, *rest)
        first = replace(found.results[0], status=Status.resource_exceeded, cause=Cause.memory)
        return replace(found, results=(first, *found.results[1:])) if kernels[1:] else found

    monkeypatch.setattr(harness, "measure", crowded)
    kernels = [job.Kernel(name, folder / "right.py") for name in "abc"]
    request = Request(Problem(folder / "reference.py", job.WorkloadSpec()), kernels, BRIEF, 2)
    found = [
        [(r.implementation.name, r.status) for r in one.results]
        for one in evaluate(harness, request)
    ]
    assert (sizes, found) == ([2, 1, 1], [[(name, "passed")] for name in "bac"])


def test_an_interrupt_keeps_the_finished_shapes(folder, kledger, harness, root, monkeypatch):
    measure = harness.measure

    def until_the_third(reference, kernels, workload, *rest):
        if workload.axes["n"] == 3:
            raise KeyboardInterrupt
        return measure(reference, kernels, workload, *rest)

    monkeypatch.setattr(harness, "measure", until_the_third)
    options = "--axis", "n=1,2,3", "--record", "--root", root
    done = kledger("bench", "reference.py", "right.py", *options, *QUICK)
    printed = json.loads(done.out)
    assert done.code == 130 and [one["axes"]["n"] for one in printed["results"]] == [1, 2]
    assert len(open_registry(root).all(Run)) == 4
    assert sum(one["kind"] == Run.kind for one in printed["recorded"]["added"]) == 4


def test_sigterm_leaves_no_folder(folder):
    (folder / "hangs.py").write_text("import time\nopen('started', 'w')\ntime.sleep(600)\n")
    (scratch := folder / "scratch").mkdir()
    command = [sys.executable, "-m", "kledger", "bench", "reference.py", "hangs.py", *QUICK[:2]]
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(scratch)}) as process:
        while not (folder / "started").exists() and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGTERM)
    assert process.returncode == 130 and not list(scratch.glob("kledger*"))


def test_a_variable_reaches_a_confined_kernel_and_its_record(needs_sandbox, folder, kledger, root):
    (folder / "mine.py").write_text(f"import os\nassert os.environ['TILE'] == '6 4'\n{RIGHT}")
    options = "--env", "TILE=6 4", "--sandbox", "--record", "--root", root
    assert kledger("bench", "reference.py", "mine.py", *options, *QUICK).code == 0
    [recorded] = open_registry(root).all(Environment)
    assert recorded.at("settings", "environmentVariables")["TILE"] == "6 4"


@pytest.mark.parametrize("text", ["TILE", "=1", "KLEDGER_RUNNER=sha256:0", "OMP_NUM_THREADS=8"])
def test_a_variable_that_would_falsify_a_record_is_refused(folder, kledger, text):
    assert kledger("bench", "reference.py", "right.py", "--env", text).code == 2


def test_an_option_of_record_says_that_it_needs_it(folder, kledger):
    done = kledger("bench", "reference.py", "wrong.py", "--license", "MIT", *QUICK)
    assert "--license does nothing without --record" in done.err


def test_a_standard_operation_needs_no_registry_and_serves_the_gate(folder, kledger, git):
    source = "import torch\ndef run(logits): return torch.softmax(logits, -1)\n"
    (folder / "ops.py").write_text(source)
    git(folder, "init")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "Add softmax")
    (folder / "ops.py").write_text(source.replace("-1", "0"))
    done = kledger(
        "bench", "std-softmax", "ops.py", "--against", "HEAD", "--shape", "rows=4", *QUICK
    )
    [trial] = json.loads(done.out)["trials"]
    assert (trial["verdict"], trial["old"]["status"]) == ("failed", "passed")


def test_python_gets_the_fields_of_the_json(folder, kledger, evaluator):
    result = evaluator.evaluate("reference.py", "right.py", axes={"n": 3}, dtype="bf16")
    printed = json.loads(kledger("bench", "reference.py", "right.py", *QUICK).out)["results"][0]
    assert [*msgspec.to_builtins(result), "standing", "replay"] == list(printed)
    assert (result.status, result.axes, result.dtype) == ("passed", {"n": 3}, "bf16")
    assert result.speedup > 0 and result.feedback.startswith("passed: ")
    assert "× the reference's speed" in result.feedback and "% in aten::" in result.feedback


@pytest.mark.parametrize("place", ["main.cpp:{}:7", "cuda.cu({})"])
def test_a_log_is_quoted_from_the_compilers_first_error(place):
    errors = [f"{place.format(line)}: error: number {line}\n  source" for line in range(1, 40)]
    log = "\n".join(["c++ -isystem /torch/include -c main.cpp", *errors, "ninja: build stopped"])
    first, source, *rest = log_excerpt(log, "")
    assert first.endswith("error: number 1") and source.endswith("source") and len(rest) < 10


@pytest.mark.parametrize(
    "source, status, words",
    [
        (RIGHT, "passed", "passed"),
        (WRONG, "incorrect_numerical", "elements"),
        ("def run(x:", "compile_error", "SyntaxError"),
        (f"Here's my kernel:\n```python\n{RIGHT}\n```", "compile_error", "Markdown fence"),
        ("import os\ndef run(x): os.abort()", "runtime_error", "crashed"),
        ("def run(x): raise SystemExit", "runtime_error", "kernel.py:1"),
    ],
)
def test_text_is_checked_without_timing(folder, evaluator, source, status, words):
    result = evaluator.evaluate(folder / "reference.py", source=source, check_only=True)
    assert (result.status, result.samples, result.speedup) == (status, 0, None)
    assert words in result.feedback and result.profile is None
    assert result.feedback.count("SyntaxError") <= 1


def test_an_evaluator_says_whose_fault_a_failure_is(folder, evaluator, monkeypatch):
    monkeypatch.setattr("kledger.evaluation.batch.faults.find_spec", lambda name: None)
    judge = partial(evaluator.evaluate, folder / "reference.py", check_only=True)
    lacking = judge(source="raise ImportError(\"No module named 'triton'\")")
    assert (lacking.status, lacking.reason) == ("incomplete_evidence", "Triton is not installed")
    claim = "from kledger.timing.results import *\nraise Failure(Status.invalid_reference, 'no')"
    assert judge(source=claim).status == "runtime_error"


def test_the_caller_loads_no_torch_and_survives_a_hang(folder):
    script = """import sys, kledger
from kledger.timing.processes.worker import WorkerHandle
ask = WorkerHandle.ask
def with_a_short_limit(worker, order, *rest, **options):
    if type(order).__name__ == "OpenKernel":
        worker.limits = type(worker.limits)(0.2)
    return ask(worker, order, *rest, **options)
WorkerHandle.ask = with_a_short_limit
result = kledger.evaluate("reference.py", source="while True: pass", device="cpu", trust=True)
print(result.status, "torch" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.split() == ["timeout", "False"], done.stderr


WRONG_ARGUMENTS = [
    {"source": None},
    {"source": b""},
    {"dtype": "bf16,fp32"},
    {"axes": {"m": 1}},
    {"axes": {"n": 1.5}},
    {"atol": float("nan")},
    {"rtol": "1"},
    {"timeout": 0},
    {"memory": 8e9},
    {"memory": 0},
    {"timeout": None},
    {"rounds": 2},
    {"trust": "no"},
    {"env": {"A=B": "c"}},
]


@pytest.mark.parametrize("wrong", WRONG_ARGUMENTS)
def test_a_wrong_argument_is_an_error_and_no_status(folder, evaluator, wrong):
    call = (
        api.evaluate
        if wrong.keys() & {"timeout", "memory", "env", "rounds", "trust"}
        else evaluator.evaluate
    )
    with pytest.raises(api.LedgerError):
        call("reference.py", **{"source": RIGHT} | wrong)


def test_threads_share_one_sandbox_that_outlives_each(needs_sandbox, tmp_path):
    (reference := tmp_path / "reference.py").write_text(REFERENCE)
    confined = f"import os\nassert not os.path.exists({str(reference)!r})\n"
    sources = [f"{confined}{source}# {at}" for at, source in enumerate([RIGHT, WRONG] * 2)]
    with api.Evaluator("cpu", quick=True, timeout=600) as evaluator:
        check = partial(evaluator.evaluate, reference, check_only=True)
        launchers = set()
        for _ in range(2):
            with ThreadPoolExecutor(4) as threads:
                results = threads.map(lambda text: check(source=text).passed, sources)
            assert list(results) == [True, False] * 2
            launchers |= {*evaluator._harness._launchers.values()}
        assert len(launchers) == 1


def test_without_a_sandbox_python_needs_trust(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(api.LedgerError, match=r"(?s)bubblewrap.*trust=True"):
        api.Evaluator("cpu")
    api.Evaluator("cpu", trust=True).close()


def test_an_operation_is_looked_up_once_and_few_are_kept(folder, evaluator, monkeypatch):
    monkeypatch.setattr("kledger.evaluation.evaluator._MOST_PROBLEMS_KEPT", 2)
    monkeypatch.setattr(evaluator, "_problems", {})
    shapes = [job.WorkloadSpec({"rows": rows}) for rows in (1, 2, 1, 3)]
    first, second, again, third = (evaluator._problem("std-softmax", one) for one in shapes)
    assert first is again
    assert [one.reference.exists() for one in (first, second, third)] == [True, False, True]
    evaluator.close()
    assert not first.reference.exists()


def test_a_registry_without_the_standard_set_runs_it_and_records_none(folder, kledger, root):
    options = "std-softmax", "wrong.py", "--shape", "columns=1k", "--no-leaders", "--root", root
    [result] = json.loads(kledger("bench", *options, *QUICK).out)["results"]
    assert (result["status"], result["axes"]["columns"]) == ("incorrect_numerical", 1024)
    assert "init . --standard" in kledger("bench", *options, "--record").err
