"""Runs the probes, a few side by side, and tries again what chance may have failed."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from kledger import timing
from kledger.evaluation.evaluate import Request, evaluate
from kledger.evaluation.problems import Problem
from kledger.evaluation.qualification.expectations import Judgement, did_not_run
from kledger.evaluation.qualification.outcome import ProbeResults
from kledger.evaluation.qualification.probes import PROBES, PRODUCT, Probe
from kledger.records.canonical import content_digest, json_digest
from kledger.records.signatures import ProbeResult
from kledger.timing.calibration import forget_failures
from kledger.timing.harness import Harness
from kledger.timing.job import Kernel, Limits, Settings, Timer, WorkloadSpec
from kledger.timing.results import KernelResult, Machine, Measurement, Status

TRIES = 3
_LAST_RETRY_SECONDS = 240  # so that even a noisy machine has its answer in about five minutes
_LIMITS = Limits(step_seconds=60)
_ROUND_SECONDS = 0.1
_MOST_SIDE_BY_SIDE = 8
_LONGEST_DETAIL = 600
_CANNOT_RUN = re.compile("^probe cannot run: (.*)$", re.MULTILINE)


def harness_digest() -> str:
    """Of the code that times kernels, and of the probes."""
    files = {
        path.relative_to(folder.parent).as_posix(): content_digest(path.read_bytes())
        for folder in (Path(timing.__file__).parent, Path(__file__).parent)
        for path in folder.rglob("*.py")
    }
    return json_digest(files)


def qualify(
    harness: Harness,
    device: str = "auto",
    sandbox: bool = False,
    report: Callable[[str], None] = lambda stage: None,
    timer: Timer = "auto",
) -> ProbeResults:
    """A LedgerError means that nothing could be tried: there is no such device, or no sandbox."""
    started = time.monotonic()
    settings = Settings(device, limits=_LIMITS, sandbox=sandbox, timer=timer)
    forget_failures()
    report("loading torch")
    machine = harness.machine(settings)
    found = {
        probe: ProbeResult(probe.group, probe.name, "not_applicable", why)
        for probe in PROBES
        if (why := probe.obstacle(machine))
    }
    waiting = [probe for probe in PROBES if probe not in found]
    for tries in range(1, TRIES + 1):
        again = []
        for alike in _by_case(waiting):
            if tries > 1 and time.monotonic() - started > _LAST_RETRY_SECONDS:
                break
            report(f"{len(found)} of {len(PROBES)} probes done")
            for measured in evaluate(
                harness, _request(list(alike.values()), settings, machine, tries)
            ):
                for result in measured.results:
                    probe = alike[result.implementation.name]
                    found[probe], may_be_chance = _judged(probe, measured, result, tries)
                    again += [probe] if may_be_chance else []
        waiting = again
    return ProbeResults(
        harness_digest(),
        machine,
        sandbox,
        datetime.now(UTC).replace(microsecond=0),
        round(time.monotonic() - started, 1),
        tuple(found[probe] for probe in PROBES),
    )


def _by_case(probes: Sequence[Probe]) -> Iterator[dict[str, Probe]]:
    """File by file, since the harness keeps a sandbox only from one measurement to the next."""
    cases = dict.fromkeys(probe.case for probe in probes)
    for case in sorted(cases, key=lambda one: one.file != PRODUCT.file):
        yield {probe.name: probe for probe in probes if probe.case is case}


def _request(batch: Sequence[Probe], settings: Settings, machine: Machine, tries: int) -> Request:
    """Each try takes more rounds than the last."""
    case = batch[0].case
    if not case.is_precise:
        settings = replace(settings, rounds=2, round_seconds=_ROUND_SECONDS, budget_seconds=0)
    settings = replace(settings, rounds=settings.rounds * tries)
    kernels = [Kernel(probe.name, case.path, probe.symbol) for probe in batch]
    problem = Problem(case.path, WorkloadSpec(case.axes[machine.device]))
    return Request(problem, kernels, settings, _MOST_SIDE_BY_SIDE, retries=False)


def _judged(
    probe: Probe, found: Measurement, result: KernelResult, tries: int
) -> tuple[ProbeResult, bool]:
    """Also whether it failed in a way that chance may explain."""
    if excused := _CANNOT_RUN.search(result.log):
        return ProbeResult(probe.group, probe.name, "not_applicable", excused[1]), False
    if found.conditions.other_tenants:
        said = Judgement("another process was using the GPU", "Stop it, and try again.")
    elif found.baseline.status is not Status.passed:
        said = replace(did_not_run(found.baseline), may_be_chance=False)
    else:
        said = probe.expect(found, result)
    detail = " ".join(said.detail.split())[:_LONGEST_DETAIL]
    held = ProbeResult(probe.group, probe.name, "held", detail, tries)
    if not said.advice:
        return held, False
    return replace(held, outcome="failed", advice=said.advice), said.may_be_chance
