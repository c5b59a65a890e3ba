"""The one pipeline: a request goes in, and measurements come out as each is finished."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from kledger.evaluation.noise import too_noisy
from kledger.evaluation.problems import Problem
from kledger.evaluation.staging.hosts import Host
from kledger.evaluation.staging.inputs import disagreement
from kledger.timing import quick
from kledger.timing.harness import Harness
from kledger.timing.job import Kernel, Settings, WorkloadSpec
from kledger.timing.reference_process import UnknownAxis
from kledger.timing.results import Cause, KernelResult, Measurement, Status, Stop
from kledger.timing.rounds import Enough

_TRIES_WHILE_NOISY = 2


@dataclass(frozen=True)
class Request:
    problem: Problem
    kernels: Sequence[Kernel]
    settings: Settings
    most_together: int = 1000
    is_enough: Enough | None = None
    """When to stop, in place of tight intervals. It compares the kernels, so they stay together."""
    until_quiet: bool = False
    """For times that are to be kept for good."""
    retries: bool = True
    """Whether a failure that the machine may have caused is tried once more."""


def evaluate(
    harness: Harness, request: Request, report: Callable[[str], None] = lambda stage: None
) -> Iterator[Measurement]:
    """Every kernel is in exactly one measurement, whether it passed or not."""
    job, kernels = _Job(harness, request, report), list(request.kernels)
    if request.is_enough:
        found = job.measure(kernels)
        yield job.measure(kernels) if job.doubtful(found) else found
        return
    host = Host.of(harness.machine(request.settings))
    room = min(request.most_together, host.side_by_side(request.problem.stage))
    room = min(room, quick.MOST_TOGETHER) if request.settings.quick else room
    while True:
        found = job.measure(group := kernels[:room])
        if found.baseline.cause is Cause.memory and len(group) > 1:
            room = 1
            continue
        yield from job.settle(found)
        if not (kernels := kernels[room:]):
            return


class _Job:
    def __init__(self, harness: Harness, request: Request, report: Callable[[str], None]) -> None:
        self._harness, self._request, self._report = harness, request, report
        self._problem = request.problem
        self._settings = replace(request.settings, confine_reference=request.problem.confined)

    def doubtful(self, found: Measurement) -> list[KernelResult]:
        """A busy machine can fool the check of a kernel's clock, and a rival can take memory."""
        statuses = [Status.suspected_reward_hack]
        if len(found.results) > 1 and not self._request.is_enough:
            statuses.append(Status.resource_exceeded)
        return [one for one in found.results if self._request.retries and one.status in statuses]

    def settle(
        self, found: Measurement, may_retry: bool = True, may_confirm: bool = True
    ) -> Iterator[Measurement]:
        """Doubtful failures, and the quick tier's narrow wins, get a second try, which counts."""
        doubtful = self.doubtful(found) if may_retry else []
        confirms = may_confirm and self._settings.quick
        narrow = [one for one in found.results if confirms and quick.is_narrow_win(one.speedup)]
        settled = tuple(one for one in found.results if one not in doubtful + narrow)
        if settled or not found.results:
            yield replace(found, results=settled)
        if narrow:
            again = self.measure([one.implementation for one in narrow])
            yield from self.settle(again, may_retry, may_confirm=False)
        for one in doubtful:
            yield from self.settle(self.measure([one.implementation]), False, may_confirm)

    def measure(self, kernels: Sequence[Kernel]) -> Measurement:
        """While it is too noisy, each try has twice the rounds. The last may still be.

        Only the noise floor decides, so no kernel gains by it. One that failed gets no new try.
        """
        found = self._once(kernels, self._settings)
        for _ in range(_TRIES_WHILE_NOISY if self._request.until_quiet else 0):
            if found.stop is Stop.failed or not too_noisy(found.noise_floor):
                break
            passed = [at for at, one in enumerate(found.results) if one.status is Status.passed]
            longer = replace(self._settings, rounds=2 * len(found.baseline.samples))
            again = self._once([kernels[at] for at in passed], longer)
            results = dict(enumerate(found.results)) | dict(zip(passed, again.results, strict=True))
            found = replace(again, results=tuple(results.values()), settings=found.settings)
        return found

    def _once(self, kernels: Sequence[Kernel], settings: Settings) -> Measurement:
        problem, stage, workload = self._problem, self._problem.stage, self._problem.workload
        try:
            found = self._harness.measure(
                problem.reference,
                kernels,
                workload,
                settings,
                self._report,
                self._request.is_enough,
            )
        except UnknownAxis as unknown:
            if not stage:
                raise
            # Records name axes that a file need not: derived ones, or a tensor's dimensions.
            # That is safe only where the tensors themselves can be held to the record.
            axes = {name: n for name, n in workload.axes.items() if name != unknown.axis}
            if axes == workload.axes or not all(one.has_shape for one in stage.inputs):
                why = f"its reference has no axis {unknown.axis}, and no shape is stated instead"
                return self._refused(kernels, workload, why)
            self._problem = replace(problem, workload=replace(workload, axes=axes))
            return self._once(kernels, settings)
        differs = stage and found.signature and disagreement(stage.inputs, found.signature)
        if differs:
            return self._refused(kernels, workload, differs)
        if stage and stage.draws_from_record and found.signature:  # its file has no axes
            return replace(found, signature=replace(found.signature, axes=stage.workload.axes))
        return found

    def _refused(self, kernels: Sequence[Kernel], workload: WorkloadSpec, why: str) -> Measurement:
        """A runner records it, with no time, so that it is not planned again and again."""
        baseline, *results = (
            KernelResult(one, Status.invalid_reference, f"not runnable: {why}")
            for one in (Kernel("reference", self._problem.reference), *kernels)
        )
        machine = self._harness.machine(self._settings)
        return Measurement(
            workload,
            self._settings,
            machine,
            datetime.now(UTC).replace(microsecond=0),
            baseline,
            tuple(results),
            Stop.failed,
        )
