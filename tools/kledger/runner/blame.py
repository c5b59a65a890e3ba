"""Records a kernel as wrong only if the failure is its own fault.

A failed verification removes every unsigned run of the kernel from the ranks. So a failure that the
machine or our own rules may have caused is retried, or recorded as `incomplete_evidence`.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from kledger.evaluation.evaluate import Request, evaluate
from kledger.evaluation.problems import Problem
from kledger.evaluation.staging.stage import Stage
from kledger.records.definitions import (
    AS_WRITTEN,
    COMPILED,
    EAGER,
    FULL_CHECK,
    WIDE_TRUTH,
    Implementation,
)
from kledger.runner.history import History
from kledger.timing.harness import Harness
from kledger.timing.job import Settings, Tolerance
from kledger.timing.results import Cause, KernelResult, Measurement, Status

_MAY_BE_PRECISION = (Status.incorrect_numerical, Status.policy_violation)
_MAY_BE_THE_CALL = (Status.incorrect_shape, Status.incorrect_dtype)
_MAY_BE_A_VARIABLE = (
    *_MAY_BE_THE_CALL,
    Status.incorrect_numerical,
    Status.compile_error,
    Status.runtime_error,
)
_KNOWN_INTERFACES = (None, AS_WRITTEN, EAGER, COMPILED)
COMMON_TOLERANCE = Tolerance(0.01, 0.01)  # the default of FlashInfer-Bench and of SOL-ExecBench
_MAX_TOGETHER = 6  # kernels; so that little is lost if the job is killed


class GpuBusy(Exception):
    """Someone else used the GPU, so the times say nothing about the kernels."""


class WorkloadJob:
    """One workload's kernels, at exactly the shapes and dtypes that its record states."""

    def __init__(
        self,
        stage: Stage,
        harness: Harness,
        settings: Settings,
        scratch: Path,
        report: Callable[[str], None] = lambda stage: None,
    ) -> None:
        self.stage, self.settings, self.problem = stage, settings, Problem.of(stage, scratch)
        self._harness, self._scratch, self._report = harness, scratch, report

    def measure(
        self, kernels: Sequence[Implementation], settings: Settings
    ) -> Iterator[Measurement]:
        staged = [self.stage.write_kernel(kernel, self._scratch) for kernel in kernels]
        return self._run(Request(self.problem, staged, settings, _MAX_TOGETHER, until_quiet=True))

    def passes_by_other_rules(self, kernel: Implementation) -> bool:
        """With the tolerance that was not used, TF32, and outputs that start as zeros."""
        staged = self.stage.write_kernel(kernel, self._scratch, True)
        workload = self.problem.workload
        workload = replace(workload, tolerance=None if workload.tolerance else COMMON_TOLERANCE)
        settings = replace(self.settings, precision="tf32", check_only=True)
        [found] = self._run(Request(replace(self.problem, workload=workload), [staged], settings))
        return found.results[0].status is Status.passed

    def _run(self, request: Request) -> Iterator[Measurement]:
        for found in evaluate(self._harness, request, self._report):
            if found.conditions.other_tenants:
                raise GpuBusy("another process was using the GPU")
            yield found


def judge(
    job: WorkloadJob, kernels: Sequence[Implementation], history: History
) -> Iterator[tuple[Implementation, Measurement, KernelResult]]:
    """Each kernel's result. Those that need no retry come first."""
    baseline = next(filter(job.stage.is_baseline, kernels), None)
    others = {kernel.digest: kernel for kernel in kernels if kernel is not baseline}
    settings = replace(job.settings, always_time_baseline=baseline is not None)
    for first in job.measure(list(others.values()), settings):
        if baseline and not (first.results and first.baseline.cause is Cause.memory):
            yield baseline, first, first.baseline
            baseline = None
        for result in sorted(first.results, key=lambda one: one.status is not Status.passed):
            kernel = others[result.implementation.digest or ""]
            strict = history.states_strict((job.stage.workload, kernel))
            found = _with_tf32(job, kernel, first, result, strict) or first
            result = result if found is first else found.results[0]
            why = _why_not_its_fault(job, kernel, result, strict)
            if result.status in _MAY_BE_A_VARIABLE and history.needs_variables(
                (job.stage.workload, kernel)
            ):
                why = "it was recorded with environment variables, which a runner does not set"
            if why:
                reason = f"{result.reason} ({result.status}, not held against it: {why})"
                result = replace(result, status=Status.incomplete_evidence, reason=reason)
            yield kernel, found, result
    if baseline:  # it may fit with no kernel beside it
        [alone] = job.measure([], settings)
        yield baseline, alone, alone.baseline


def _with_tf32(
    job: WorkloadJob,
    kernel: Implementation,
    first: Measurement,
    result: KernelResult,
    states_strict: bool,
) -> Measurement | None:
    """Retry with TF32 allowed, unless an unsigned run states that the kernel is strict float32."""
    if result.cause is Cause.fixed_tolerance or result.status not in _MAY_BE_PRECISION:
        return None
    if states_strict or job.settings.precision != "strict":
        return None
    if not (first.signature and any(slot.dtype == "float32" for slot in first.signature.outputs)):
        return None
    [again] = job.measure([kernel], replace(job.settings, precision="tf32"))
    return None if again.results[0].status is result.status else again


def _why_not_its_fault(
    job: WorkloadJob, kernel: Implementation, result: KernelResult, states_strict: bool
) -> str | None:
    stage = job.stage
    if result.status is Status.incorrect_numerical:
        return _why_values_may_be_right(job, kernel, result, states_strict)
    foreign_rules = stage.draws_from_record or stage.operation.mutation != "none"
    if result.status is Status.policy_violation and foreign_rules and not states_strict:
        return "the operation's own rules may allow this"
    called_as_meant = stage.draws_from_record or kernel.interface in _KNOWN_INTERFACES
    if result.status in _MAY_BE_THE_CALL and not called_as_meant:
        return f"the harness may not call the interface {kernel.interface} as it is meant"
    return None


def _why_values_may_be_right(
    job: WorkloadJob, kernel: Implementation, result: KernelResult, states_strict: bool
) -> str | None:
    stage, rules = job.stage, job.stage.workload.at("correctness")
    if stage.is_reference(kernel):
        return "it is the reference itself, so the difference comes from this machine's PyTorch"
    if "ignore" in (rules.get("nanPolicy"), rules.get("infinityPolicy")):
        return "the workload ignores NaN or infinity, and the harness does not"
    if result.cause is Cause.fixed_tolerance:
        return "it is within rounding of the exact answer"
    is_stated = job.problem.workload.has_fixed_tolerance or stage.workload.comparator in (
        FULL_CHECK,
        WIDE_TRUTH,
    )
    our_choice = stage.draws_from_record or not is_stated
    if our_choice and not states_strict and job.passes_by_other_rules(kernel):
        return "the runner chose the inputs or the tolerance, and by others' rules it passes"
    return None
