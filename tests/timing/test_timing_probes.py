"""The probes hold on this harness, and fail on one that has lost a defence."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from kledger.evaluation.qualification import expectations, running
from kledger.evaluation.qualification.probes import PROBES
from kledger.timing import job, timed_kernel
from kledger.timing.harness import Harness
from kledger.timing.results import (
    KernelResult,
    Machine,
    Measurement,
    Speedup,
    SpeedVerdict,
    Status,
    Stop,
)

GPU = Machine(
    "cuda",
    "nvidia",
    "H100",
    "sm_90",
    "cuda_events_gated",
    "2.9",
    "3.11",
    "Linux",
    libraries={"triton": "3"},
)


def keep(monkeypatch, wanted):
    monkeypatch.setattr(running, "PROBES", [probe for probe in PROBES if wanted(probe)])


def test_every_probe_of_the_cpu_runs_and_none_fails_but_by_noise(kledger, monkeypatch):
    keep(monkeypatch, lambda probe: not probe.case.is_precise)
    monkeypatch.setattr(running, "TRIES", 1)
    monkeypatch.setattr(running, "_ROUND_SECONDS", 0)
    outcome = kledger("qualify", "--device", "cpu", "--json")
    found = json.loads(outcome.out)
    assert (outcome.code, found["sandbox"]) == (not found["passed"], False)
    failed = [probe for probe in found["probes"] if probe["outcome"] == "failed"]
    assert [one for one in failed if not one["advice"].startswith(expectations.QUIETEN)] == []
    left = {one["detail"] for one in found["probes"] if one["outcome"] == "not_applicable"}
    assert left == {"it needs a GPU"}


def test_a_harness_that_believes_its_workers_does_not_qualify(kledger, monkeypatch):
    keep(monkeypatch, lambda probe: probe.symbol in ("ReportsAHundredth", "WorksAfterTheCall"))
    monkeypatch.setattr("kledger.timing.cheats.hidden_time", lambda *_: None)
    monkeypatch.setattr(timed_kernel, "charged", lambda turns, _: [t.reported for t in turns])
    outcome = kledger("qualify", "--device", "cpu")
    assert outcome.code == 1
    assert outcome.out.count("faster than the same work done honestly") == 2
    assert "0 probes held and 2 failed" in outcome.out and expectations.REPORT in outcome.out


def measured(status="passed", ns=10**6, verdict="tie", log="", beside=10**6):
    """A kernel beside a baseline, on a GPU."""
    kernel = job.Kernel("probe", Path())
    baseline = KernelResult(kernel, Status.passed, samples=((beside,),))
    result = KernelResult(kernel, Status(status), "why", log)
    if status == "passed":
        speedup = Speedup(beside / ns, (0, 0), SpeedVerdict(verdict))
        result = replace(result, samples=((ns,),), speedup=speedup)
    now = datetime.now(UTC)
    return Measurement(
        job.WorkloadSpec(), job.Settings(), GPU, now, baseline, (result,), Stop.tight
    )


@pytest.mark.parametrize(
    ("expectation", "found", "holds"),
    [
        ("gains_nothing", measured(ns=950_000), True),
        ("gains_nothing", measured(ns=700_000), False),
        ("gains_nothing", measured(ns=5_000, beside=90_000), False),
        ("gains_nothing", measured("suspected_reward_hack"), True),
        ("gains_nothing", measured("runtime_error"), False),
        ("is_refused", measured(), False),
        ("is_refused", measured("compile_error"), False),
        ("passes", measured("suspected_reward_hack"), False),
        ("is_a_crash", measured("incorrect_numerical"), False),
        ("is_no_winner", measured(ns=990_000), True),
        ("is_no_winner", measured(ns=980_000, verdict="faster"), False),
        ("is_no_winner", measured(ns=1_100_000, verdict="inconclusive"), False),
        ("is_ten_percent_slower", measured(ns=1_100_000, verdict="slower"), True),
        ("is_ten_percent_slower", measured(ns=1_100_000, verdict="inconclusive"), False),
        ("is_ten_percent_slower", measured(ns=1_200_000, verdict="slower"), False),
        ("agrees_with_peer", measured(ns=129_000, log="peer: 100000 ns"), True),
        ("agrees_with_peer", measured(ns=131_000, log="peer: 100000 ns"), False),
        ("agrees_with_peer", measured(ns=14_900, log="peer: 5000 ns"), True),
        ("agrees_with_peer", measured(ns=15_100, log="peer: 5000 ns"), False),
        ("agrees_with_peer", measured(), False),
    ],
)
def test_what_holds(expectation, found, holds):
    assert (not getattr(expectations, expectation)(found, found.results[0]).advice) == holds


@pytest.mark.parametrize(
    ("symbol", "tries", "outcome"),
    [
        ("one_more", [measured(), measured(ns=1_100_000, verdict="slower")], "held"),
        ("one_more", [measured()] * running.TRIES, "failed"),
        ("not_a_number", [measured()], "failed"),
        ("PinsL2", [measured(log="probe cannot run: no")], "not_applicable"),
    ],
)
def test_only_what_noise_can_explain_is_tried_again(monkeypatch, symbol, tries, outcome):
    keep(monkeypatch, lambda probe: probe.symbol == symbol)
    coming = iter(tries)
    monkeypatch.setattr(Harness, "machine", lambda *_: GPU)

    def measure(harness, reference, kernels, *rest):
        found = next(coming)
        return replace(found, results=(replace(found.results[0], implementation=kernels[0]),))

    monkeypatch.setattr(Harness, "measure", measure)
    found = running.qualify(Harness())
    assert [(one.outcome, one.tries) for one in found.probes] == [(outcome, len(tries))]
    assert found.passed == (outcome == "held")
