"""Calls a kernel wrong only where that is its own fault.

A wrong verdict costs every unsigned run of the kernel its rank. So a failure that the machine or
our own rules may have caused is tried again, or is recorded as `incomplete_evidence`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kledger.records.definitions import AS_WRITTEN, COMPILED, EAGER, Implementation
from kledger.runner.history import History
from kledger.runner.trials import Trial
from kledger.timing.results import Cause, KernelResult, Measurement, Status

_MAY_BE_PRECISION = (Status.incorrect_numerical, Status.policy_violation)
_MAY_BE_THE_CALL = (Status.incorrect_shape, Status.incorrect_dtype)
_KNOWN_INTERFACES = (None, AS_WRITTEN, EAGER, COMPILED)


def judge(
    trial: Trial, kernels: Sequence[Implementation], history: History
) -> Iterator[tuple[Implementation, Measurement, KernelResult]]:
    """Time `kernels` side by side. Those that need no second look come first."""
    baseline = next(filter(trial.stage.is_baseline, kernels), None)
    others = [kernel for kernel in kernels if kernel != baseline]
    first = trial.measure(others)
    if baseline:
        yield baseline, first, first.baseline
    results = zip(others, first.results, strict=True)
    for kernel, result in sorted(results, key=lambda one: one[1].status is not Status.passed):
        strict = history.claims_strict((trial.stage.workload, kernel))
        found = _second_look(trial, kernel, first, result, strict) or first
        result = result if found is first else found.results[0]
        if excuse := _excuse(trial, kernel, result, strict):
            reason = f"{result.reason} ({result.status}, not held against it: {excuse})"
            result = replace(result, status=Status.incomplete_evidence, reason=reason)
        yield kernel, found, result


def _second_look(
    trial: Trial,
    kernel: Implementation,
    first: Measurement,
    result: KernelResult,
    claims_strict: bool,
) -> Measurement | None:
    """A measurement of the kernel alone, where that should stand in place of the first."""
    status = result.status
    if result.cause is Cause.fixed_tolerance:
        return None
    # A busy machine can fool the audit of the clock, and a neighbour can take the memory.
    crowded_out = status is Status.resource_exceeded and len(first.results) > 1
    if crowded_out or status is Status.suspected_reward_hack:
        return trial.measure([kernel])
    # Strict float32 is our rule. It binds only a kernel that someone claims keeps to it.
    if status not in _MAY_BE_PRECISION or claims_strict or trial.settings.precision != "strict":
        return None
    if not (first.signature and any(slot.dtype == "float32" for slot in first.signature.outputs)):
        return None
    again = trial.measure([kernel], "tf32")
    return None if again.results[0].status is status else again


def _excuse(
    trial: Trial, kernel: Implementation, result: KernelResult, claims_strict: bool
) -> str | None:
    stage = trial.stage
    if result.status is Status.incorrect_numerical:
        return _excuse_for_values(trial, kernel, result, claims_strict)
    foreign_rules = stage.draws_from_record or stage.operation.mutation != "none"
    if result.status is Status.policy_violation and foreign_rules and not claims_strict:
        return "the operation's own rules may allow this"
    called_as_meant = stage.draws_from_record or kernel.interface in _KNOWN_INTERFACES
    if result.status in _MAY_BE_THE_CALL and not called_as_meant:
        return f"the harness may not call the interface {kernel.interface} as it is meant"
    return None


def _excuse_for_values(
    trial: Trial, kernel: Implementation, result: KernelResult, claims_strict: bool
) -> str | None:
    stage, rules = trial.stage, trial.stage.workload.at("correctness")
    if stage.is_reference(kernel):
        return "it is the reference itself, so the difference comes from this machine's PyTorch"
    if "ignore" in (rules.get("nanPolicy"), rules.get("infinityPolicy")):
        return "the workload ignores NaN or infinity, and the harness does not"
    if result.cause is Cause.fixed_tolerance:
        return "it is within rounding of the exact answer"
    our_choice = stage.draws_from_record or not trial.states_policy
    if our_choice and not claims_strict and trial.passes_by_other_rules(kernel):
        return "the runner chose the inputs or the tolerance, and by others' rules it passes"
    return None
