"""The quick tier: its verdict, and what it does once for all the samples of a problem."""

import math
import os
import random
import shutil
import signal
from dataclasses import replace
from textwrap import indent

import pytest

from kledger.evaluation.evaluate import Request, evaluate
from kledger.evaluation.problems import Problem
from kledger.evaluation.recording import protocol_record
from kledger.ranking.speedups import Speedup, SpeedVerdict
from kledger.timing import quick
from kledger.timing.harness import Harness
from kledger.timing.job import Kernel, Limits, Settings, WorkloadSpec

SETTINGS = Settings("cpu", quick=True, limits=Limits(600))
REFERENCE = """
    def get_inputs(n=64): return [torch.randn(n)]
    def run(x): return 2 * x
"""
RIGHT, WRONG = "def run(x): return x + x", "def run(x): return x"


def one_process(draw, nanoseconds, between=0.01, within=0.03):
    own = nanoseconds * math.exp(draw.gauss(0, between))
    return [[round(own * math.exp(draw.gauss(0, within))) for _ in range(quick.TIMED_TURNS)]]


def verdicts(speedup, between):
    draw = random.Random(0)
    for _ in range(300):
        baseline, repeat = (one_process(draw, 1e6, between) for _ in range(2))
        kernel = one_process(draw, 1e6 / speedup, between)
        yield quick.judge(baseline, repeat, kernel, quick.noise_floor(baseline, repeat))


def share_called_faster(speedup, between):
    return sum(one.verdict == "faster" for one in verdicts(speedup, between)) / 300


def test_a_copy_is_rarely_called_faster_and_a_real_lead_is():
    assert share_called_faster(1, between=0.01) <= 0.01
    assert share_called_faster(1.15, between=0.01) >= 0.95
    # Where processes differ widely, it is the second try that keeps false wins rare.
    wins = [one for one in verdicts(1, between=0.05) if one.verdict == "faster"]
    assert wins and all(map(quick.is_narrow_win, wins)) and (len(wins) / 300) ** 2 <= 0.02


def test_it_is_a_protocol_of_its_own_with_no_prose(harness):
    machine = harness.machine(SETTINGS)
    own, full = (protocol_record(machine, replace(SETTINGS, quick=q)) for q in (True, False))
    assert own.digest != full.digest and not own.at("comparability", "notes")
    assert (own.cache, own.precision) == (full.cache, full.precision) == ("warm", "strict")


def test_a_sample_is_checked_and_timed_in_one_round(race):
    field = race(REFERENCE, {"right": RIGHT, "wrong": WRONG, "broken": "def run("}, quick=True)
    field.assert_passed("right")
    field.assert_failed("wrong", "incorrect_numerical")
    field.assert_failed("broken", "compile_error")
    [times] = field["right"].samples
    low, high = field["right"].speedup.interval
    assert len(times) >= quick.TIMED_TURNS and low < field["right"].speedup.value < high


def test_the_reference_is_loaded_once_until_it_changes_or_dies(harness, write_kernel, tmp_path):
    loads = tmp_path / "loads"
    noting = f"{REFERENCE}    print(os.getpid(), file=open({str(loads)!r}, 'a'), flush=True)\n"
    reference, kernel = write_kernel("reference", noting), Kernel("k", write_kernel("k", RIGHT))

    def status_and_loads(**axes):
        settings = replace(SETTINGS, check_only=True, audit_seconds=1)
        found = harness.measure(reference, [kernel], WorkloadSpec(axes), settings)
        assert found.audit or found.results[0].status != "passed"
        return found.results[0].status, len(loads.read_text().split())

    assert [status_and_loads(), status_and_loads()] == [("passed", 1)] * 2
    os.kill(int(loads.read_text()), signal.SIGKILL)
    assert status_and_loads() == ("passed", 2)
    assert status_and_loads(n=65) == ("passed", 3)
    reference.write_text(reference.read_text().replace("2 * x", "3 * x"))
    assert status_and_loads(n=65) == ("incorrect_numerical", 4)


def test_a_narrow_win_is_measured_again_and_the_second_try_counts(harness, race, monkeypatch):
    real = race(REFERENCE, {"right": RIGHT}, check_only=True).measurement
    leads, groups = {"narrow": [1.1, 1.12], "clear": [3], "also": [1.1, 1.08]}, []

    def measure(reference, kernels, *rest):
        groups.append([one.name for one in kernels])
        results = []
        for one in kernels:
            lead = leads[one.name].pop(0)
            speedup = Speedup(lead, (lead - 0.05, lead + 0.05), SpeedVerdict.faster)
            results.append(replace(real.results[0], implementation=one, speedup=speedup))
        return replace(real, results=tuple(results))

    monkeypatch.setattr(harness, "measure", measure)
    path = real.baseline.implementation.path
    request = Request(Problem(path, WorkloadSpec()), [Kernel(n, path) for n in leads], SETTINGS)
    found = [result for one in evaluate(harness, request) for result in one.results]
    assert groups == [["narrow", "clear", "also"], ["narrow", "also"]]
    assert [one.speedup.value for one in found] == [3, 1.12, 1.08]


# Without torch's headers, which take a minute to compile.
IN_CPP = """
import ctypes, pathlib
from torch.utils.cpp_extension import load
builds = pathlib.Path(os.environ["TORCH_EXTENSIONS_DIR"])
if is_first := not (source := builds / "twice.cpp").exists():
    builds.mkdir(exist_ok=True)
    source.write_text('extern "C" int factor() { return FACTOR; }')
library = builds / "twice/twice.so"
before = library.exists() and library.stat().st_mtime_ns
print("first:", is_first)
load("twice", [str(source)], is_python_module=False)
print("found built:", before == library.stat().st_mtime_ns)
factor = ctypes.CDLL(str(library)).factor()
def run(x): return factor * x
"""


@pytest.mark.skipif(not (shutil.which("c++") and shutil.which("ninja")), reason="no compiler")
def test_what_was_built_ahead_is_not_built_again(
    needs_sandbox, write_kernel, monkeypatch, tmp_path
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    sources = {
        "built": IN_CPP.replace("FACTOR", "2"),
        "refused": IN_CPP.replace("FACTOR", "undeclared"),
        "needs its device": "assert os.nice(0) == NICE  # cpp_extension\n" + RIGHT,
        "plain": RIGHT,
    }
    kernels = [
        Kernel(name, write_kernel("kernel", indent(text.replace("NICE", str(os.nice(0))), " ")))
        for name, text in sources.items()
    ]
    settings = replace(SETTINGS, sandbox=True, check_only=True)
    with Harness() as harness:
        assert len(harness.build_ahead(kernels, settings)) == 3
        reference = write_kernel("reference", REFERENCE)
        built, refused, *rest = harness.measure(
            reference, kernels, WorkloadSpec(), settings
        ).results
    assert built.status == "passed" and "found built: True" in built.log
    assert refused.status == "compile_error" and "undeclared" in refused.log
    assert "first: True" in refused.log and [one.status for one in rest] == ["passed"] * 2
