import json
import os
import re
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path
from shutil import which

import psutil
import pytest

from kledger.errors import LedgerError

PROBLEM = """import torch
class Model(torch.nn.Module):
    def forward(self, x): return x * 2
N = 4096
def get_inputs(): return [torch.randn(N)]
def get_init_inputs(): return []
"""


def kernel(expression, before=""):
    head = f"import os, time, torch\n{before}\nclass ModelNew(torch.nn.Module):\n"
    return f"{head}    def forward(self, x): return {expression}\n"


@pytest.fixture
def run_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (level := tmp_path / "KernelBench/level1").mkdir(parents=True)
    (run := tmp_path / "run").mkdir()

    def write(problems):
        for number, texts in enumerate(problems, 1):
            (level / f"{number}_Double.py").write_text(PROBLEM)
            for at, text in enumerate(texts):
                (run / f"level_1_problem_{number}_sample_{at}_kernel.py").write_text(text)
        return ["evaluate", str(run), "--problems", str(tmp_path), "--device", "cpu"]

    return write


def lines_in(tmp_path):
    path = tmp_path / "run/kledger_results.jsonl"
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_a_run_is_scored_in_the_sandbox(kledger, run_folder, tmp_path, needs_sandbox):
    blind = f"assert not os.path.exists({str(tmp_path / 'run')!r})"
    alone = "assert os.listdir(os.path.dirname(__file__)) == ['kernel.py']"
    first = [kernel("x + x", f"{blind}\n{alone}"), kernel("x"), "def (", kernel("os.abort()")]
    first.append(kernel("x * 2.0001"))
    command = [*run_folder([first, []]), "--cap", "64", "--eval-mode"]
    done = kledger(*command, "--format", "json")
    assert done.code == 0, done.err
    found = json.loads(done.out)
    right, *wrong = found["results"]
    assert (right["problem"], right["sample"], right["status"]) == ("level1/1", 0, "passed")
    assert right["axes"] == {"N": 64, "eval_mode": True} and not any(
        one["speedup"] for one in wrong
    )
    scores = found["scores"]
    assert (scores["problems"], scores["samples"], scores["fastP"]["0"]) == (2, 5, 0.5)
    assert scores["passAtK"] == pytest.approx({str(k): k / 10 for k in range(1, 6)})
    assert (right["ownCode"], scores["ownCode"]) == (False, 0)
    assert found["kernelbenchWouldPass"] == [{"problem": "level1/1", "sample": 4}]
    assert scores["geometricMean"] == pytest.approx(right["speedup"])
    again = kledger(*command)
    assert "5 samples judged before" in again.err and len(lines_in(tmp_path)) == 5
    for words in (
        "5 samples on 2 problems, judged on",
        "KernelBench level 1, with sizes capped at 64",
        "another problem set",
        "1  compile error: SyntaxError",
        "2  incorrect numerical",
        "would have passed 1 sample that we fail: level1/1 sample 4",
        "1  runtime error: Aborted",
        "with no sample: level1/2",
    ):
        assert words in again.out


def test_a_run_goes_on_after_kill_9_and_leaves_no_process(kledger, run_folder, tmp_path):
    mark = tmp_path / "hanging"
    hang = f"if not os.path.exists('{mark}'): os.mkdir('{mark}'); time.sleep(600)"
    command = [*run_folder([[kernel("x + x")], [kernel("x + x", hang)]]), "--trust", "--check-only"]
    (scratch := tmp_path / "tmp").mkdir()
    first = psutil.Popen(
        [sys.executable, "-m", "kledger", *command], env=os.environ | {"TMPDIR": str(scratch)}
    )
    while not (mark.exists() and lines_in(tmp_path)):
        assert first.poll() is None
        time.sleep(0.05)
    children = first.children(recursive=True)
    first.kill()
    first.wait()
    deadline = time.monotonic() + 300
    while any(map(is_running, children)):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert not list(scratch.glob("kledger-*"))
    done = kledger(*command)
    assert done.code == 0 and re.search("pass@1 +100.0%", done.out) and "fast_1" not in done.out
    assert [line["problem"] for line in lines_in(tmp_path)] == ["level1/1", "level1/2"]


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_no_sample_runs_unconfined_without_trust(kledger, run_folder, tmp_path, monkeypatch):
    def absent():
        raise LedgerError("the sandbox needs bwrap")

    command = run_folder([[kernel("x + x")]])
    monkeypatch.setattr("kledger.timing.processes.sandbox.require_sandbox", absent)
    done = kledger(*command)
    assert done.code == 1 and "needs bwrap" in done.err and "--trust" in done.err
    monkeypatch.setattr("kledger.timing.processes.sandbox._SYSTEM", [str(tmp_path)])
    assert "which samples can read" in kledger(*command).err
    assert lines_in(tmp_path) == []


@pytest.mark.parametrize(
    "wrong", ["--cap 100", "--cap 8", "--shard 0/2", "--dtype x", "--ray auto --device cuda:1"]
)
def test_wrong_usage(kledger, run_folder, wrong):
    assert kledger(*run_folder([["x"]]), *wrong.split()).code == 2


def test_a_ray_node_that_stops_midway_loses_and_repeats_no_sample(run_folder, tmp_path):
    # Ray looks for a cloud's metadata service, so it gets a network with only loopback.
    offline = ["bwrap", "--unshare-net", "--unshare-pid", "--die-with-parent"]
    offline += ["--dev-bind", "/", "/", "--proc", "/proc", "--tmpfs", "/dev/shm"]
    if not find_spec("ray") or not which("bwrap") or subprocess.run([*offline, "true"]).returncode:
        pytest.skip("Ray is absent, or no network namespace can be made")
    # The second node finishes one problem and hangs in its next. The first waits for that.
    marks = tmp_path / "marks"
    marks.mkdir()
    meet = (
        "if os.environ['NODE'] == 'second':\n"
        "    open('{marks}/second-{problem}', 'w')\n"
        "    if len(os.listdir('{marks}')) > 1: time.sleep(600)\n"
        "while os.environ['NODE'] == 'first' and len(os.listdir('{marks}')) < 2: time.sleep(0.05)"
    )
    problems = [
        [kernel(answer, meet.format(marks=marks, problem=at)) for answer in ("x + x", "x")]
        for at in range(4)
    ]
    script = Path(__file__).with_name("two_ray_nodes.py")
    command = [*run_folder(problems), "--trust", "--check-only", "--format", "json"]
    done = subprocess.run(
        [*offline, sys.executable, script, marks, *command],
        env=os.environ | {"RAY_TMPDIR": "/dev/shm", "RAY_USAGE_STATS_ENABLED": "0"},
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert done.returncode == 0, done.stderr
    assert "The others take over" in done.stderr and len(os.listdir(marks)) == 2
    assert json.loads(done.stdout)["scores"]["samples"] == 8
    assert sorted((one["problem"], one["sample"], one["status"]) for one in lines_in(tmp_path)) == [
        (f"level1/{problem}", *sample)
        for problem in range(1, 5)
        for sample in enumerate(["passed", "incorrect_numerical"])
    ]
