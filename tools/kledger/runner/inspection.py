"""Whether this machine is fit to be a runner."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from kledger.errors import LedgerError
from kledger.evaluation.evaluate import Request, evaluate
from kledger.evaluation.problems import Problem
from kledger.evaluation.qualification.outcome import ProbeResults
from kledger.evaluation.qualification.probes import PRODUCT
from kledger.evaluation.qualification.running import qualify
from kledger.formatting import listing, percent, plural, size
from kledger.ranking.evidence import TOLERANCE
from kledger.runner.qualified import QualificationCache
from kledger.timing.calibration import forget_failures
from kledger.timing.harness import Harness
from kledger.timing.job import Settings, WorkloadSpec
from kledger.timing.processes.sandbox import require_sandbox
from kledger.timing.results import PLAIN_TIMER, Machine, Measurement, Status

_QUIET_NOISE_FLOOR = 0.02


@dataclass(frozen=True)
class HostCheck:
    name: str
    outcome: Literal["ok", "warning", "failed"]
    detail: str


@dataclass(frozen=True)
class Inspection:
    checks: list[HostCheck]
    probes: ProbeResults | None = None
    """None after a failed check, which would leave them meaningless."""

    @property
    def passed(self) -> bool:
        return self.probes is not None and self.probes.passed


def inspect_host(
    harness: Harness, settings: Settings, report: Callable[[str], None] = lambda stage: None
) -> Inspection:
    """Run the checks and probes. A pass is cached on the host, and a failure clears the cache."""
    settings, checks, name = replace(settings, sandbox=True), list[HostCheck](), "sandbox"
    try:
        require_sandbox()
        checks.append(HostCheck(name, "ok", "bubblewrap confines the workers"))
        report(name := "device")
        forget_failures()
        machine = harness.machine(settings)
        checks.append(device_check(machine, settings.device))
        if checks[-1].outcome == "failed":
            return Inspection(checks)
        cache = QualificationCache(machine, settings.device)
        cache.forget()
        report(name := "noise")
        checks += condition_checks(_against_itself(harness, settings, machine))
        if any(check.outcome == "failed" for check in checks):
            return Inspection(checks)
        name = "probes"
        found = qualify(harness, settings.device, True, report)
    except LedgerError as error:
        return Inspection([*checks, HostCheck(name, "failed", " ".join(str(error).split()))])
    if found.passed:
        cache.remember(found)
    return Inspection(checks, found)


def _against_itself(harness: Harness, settings: Settings, machine: Machine) -> Measurement:
    problem = Problem(PRODUCT.path, WorkloadSpec(PRODUCT.axes[machine.device]))
    return next(evaluate(harness, Request(problem, [], settings)))


def device_check(machine: Machine, asked: str) -> HostCheck:
    memory = f", {size(machine.memory_bytes)}" if machine.memory_bytes else ""
    detail = f"{machine.product} ({machine.architecture}{memory}), PyTorch {machine.torch}"
    if machine.device == "cpu" and asked != "cpu":
        advice = "install its driver and a build of PyTorch for it, or pass --device cpu"
        return HostCheck("device", "failed", f"no GPU is seen, only {detail}; {advice}")
    if machine.timer == PLAIN_TIMER:
        why = "A runner signs only with a timer that passes every cheat probe."
        return HostCheck("device", "failed", f"{detail}. {machine.caveat} {why}")
    return HostCheck("device", "ok", detail)


def condition_checks(found: Measurement) -> Iterator[HostCheck]:
    seen, floor = found.conditions, found.noise_floor
    if found.machine.device == "cuda":
        if seen.other_tenants:
            others = plural(seen.other_tenants, "other process", "other processes")
            detail = f"the GPU has {others}; nothing is timed beside any"
            yield HostCheck("tenants", "failed", detail)
        elif seen.tenants_unknown:
            detail = "the driver does not tell, so others would go unseen"
            yield HostCheck("tenants", "warning", detail)
        else:
            yield HostCheck("tenants", "ok", "no other process is on the GPU")
        if seen.throttling:
            yield HostCheck("clocks", "warning", f"the GPU is slowed by {listing(seen.throttling)}")
    if found.baseline.status is not Status.passed or floor is None:
        yield HostCheck("noise", "failed", f"a matrix product did not run: {found.baseline.reason}")
        return
    detail = f"a matrix product timed against itself has a noise floor of {percent(floor)}"
    if floor <= _QUIET_NOISE_FLOOR:
        yield HostCheck("noise", "ok", detail)
    else:
        # Above the tolerance, the runner could not even reproduce its own times.
        outcome: Literal["warning", "failed"] = "failed" if floor > TOLERANCE else "warning"
        yield HostCheck("noise", outcome, f"{detail}; stop other work, and lock the clocks")
