"""The command behind `make test-gpu`: with no GPU, and on the simulated one."""

import importlib.util
import os
import re
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest
from simulating import simulating

from kledger.evaluation.qualification import probes, running
from kledger.timing import rounds

SCRIPT = Path(__file__).parents[2] / "benchmarks/gpu_report.py"


@pytest.fixture
def script():
    spec = importlib.util.spec_from_file_location("gpu_report", SCRIPT)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def test_with_no_gpu_it_fails_and_writes_no_report(tmp_path):
    variables = os.environ | {"CUDA_VISIBLE_DEVICES": ""}
    ran = subprocess.run(
        [sys.executable, SCRIPT], cwd=tmp_path, env=variables, capture_output=True, text=True
    )
    assert ran.returncode == 1 and "finds no GPU" in ran.stderr
    assert not list(tmp_path.iterdir())


def test_on_the_simulated_gpu_every_probe_applies_and_all_holds(script, monkeypatch, tmp_path):
    monkeypatch.setitem(probes.PRODUCT.axes["cuda"], "n", 64)
    monkeypatch.setitem(probes._LARGE.axes["cuda"], "images", 3)
    monkeypatch.setattr(running, "_ROUND_SECONDS", 0)
    monkeypatch.setattr(running, "_LIMITS", replace(running._LIMITS, step_seconds=600))
    monkeypatch.setattr(rounds.Rounds, "_sample", lambda self: [self._keep_turns() for _ in "123"])
    script.BESIDE_DO_BENCH = {name: (*k[:2], 64) for name, k in script.BESIDE_DO_BENCH.items()}
    script.SOFTMAX_ROWS, script.SOFTMAX_COLUMNS, script.SECONDS_FOR_A_SAMPLE = 64, 1024, 600
    script.tests = lambda deadline: ()
    with simulating(tmp_path) as harness:
        passed = script.write_report(harness, tmp_path / "report.md")
    report = (tmp_path / "report.md").read_text()
    assert passed, report
    assert set(re.findall(r"not_applicable \| (.*) \|", report)) == {"it concerns only a CPU"}
    assert report.count("| held |") > len(probes.PROBES)
    assert "a sample, where" in report


@pytest.mark.parametrize(
    "body, outcomes",
    [
        ("pass", ["held", "held"]),
        ("assert False", ["failed", "failed"]),
        ("pytest.skip('no nvcc')", ["not_applicable", "failed"]),
    ],
)
def test_tests_count_only_if_they_ran(script, tmp_path, body, outcomes):
    (tmp_path / "test_it.py").write_text(f"import pytest\ndef test_it(): {body}\n")
    script.PROJECT, script.TESTS = tmp_path, ()
    assert [row.outcome for row in script.tests(time.monotonic() + 600)] == outcomes


def test_tests_that_outlast_the_limit_fail(script, tmp_path):
    (tmp_path / "test_it.py").write_text("import time\ndef test_it(): time.sleep(60)\n")
    script.PROJECT, script.TESTS = tmp_path, ()
    first = next(script.tests(time.monotonic() + 0.5))
    assert (first.name, first.outcome) == ("the time limit", "failed")
