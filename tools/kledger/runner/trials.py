"""Times one workload's kernels at exactly the shapes and dtypes that its record states."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from kledger.evaluation import stored
from kledger.evaluation.noise import measure_until_quiet
from kledger.evaluation.staging.inputs import disagreement
from kledger.evaluation.staging.stage import Stage
from kledger.records.definitions import WIDE_TRUTH, Implementation
from kledger.timing import job
from kledger.timing.harness import Harness
from kledger.timing.reference_process import UnknownAxis
from kledger.timing.results import Cause, KernelResult, Measurement, Status, Stop

# The default of FlashInfer-Bench and of SOL-ExecBench.
_CUSTOMARY = job.Tolerance(0.01, 0.01)


class Disturbed(Exception):
    """Someone else used the GPU, so the times say nothing about the kernels."""


class TooLarge(Exception):
    """The reference ran out of memory, which says nothing about the kernels either."""


class Trial:
    def __init__(
        self,
        stage: Stage,
        harness: Harness,
        settings: job.Settings,
        scratch: Path,
        report: Callable[[str], None] = lambda stage: None,
    ) -> None:
        self.stage, self.settings = stage, settings
        self._harness, self._scratch, self._report = harness, scratch, report
        self._reference = stage.write_reference(scratch)
        dtypes = (tensor.torch_dtype or "" for tensor in stage.inputs)
        dtype = next((name for name in dtypes if "float" in name), None)
        self._workload = replace(stored.workload_of(stage.workload), dtype=dtype)
        if stage.draws_from_record:
            self._workload = replace(self._workload, axes={}, dtype=None)

    @property
    def states_policy(self) -> bool:
        """Whether the record says how to check, so that the harness's rule is not our choice."""
        return self._workload.has_fixed_tolerance or self.stage.workload.comparator == WIDE_TRUTH

    def measure(
        self, kernels: Sequence[Implementation], precision: job.Precision | None = None
    ) -> Measurement:
        staged = [self.stage.write_kernel(kernel, self._scratch) for kernel in kernels]
        settings = replace(self.settings, precision=precision or self.settings.precision)
        measure = partial(self._measure, tolerance=self._workload.tolerance)
        return measure_until_quiet(measure, staged, settings)

    def passes_by_other_rules(self, kernel: Implementation) -> bool:
        """With the tolerance that was not used, TF32, and outputs that start as zeros."""
        staged = self.stage.write_kernel(kernel, self._scratch, zeroed=True)
        settings = replace(self.settings, precision="tf32", budget_seconds=0)
        found = self._measure([staged], settings, None if self._workload.tolerance else _CUSTOMARY)
        return found.results[0].status is Status.passed

    def _measure(
        self,
        staged: Sequence[job.Kernel],
        settings: job.Settings,
        tolerance: job.Tolerance | None,
    ) -> Measurement:
        workload = replace(self._workload, tolerance=tolerance)
        try:
            found = self._harness.measure(self._reference, staged, workload, settings, self._report)
        except UnknownAxis as unknown:
            # Records name axes that a file need not: derived ones, or a tensor's dimensions.
            # That is safe only where the tensors themselves can be held to the record.
            axes = {name: n for name, n in workload.axes.items() if name != unknown.axis}
            if axes == workload.axes or not all(one.has_shape for one in self.stage.inputs):
                why = f"its reference has no axis {unknown.axis}, and no shape is stated instead"
                return self._refused(staged, settings, why)
            self._workload = replace(self._workload, axes=axes)
            return self._measure(staged, settings, tolerance)
        if found.conditions.other_tenants:
            raise Disturbed("another process was using the GPU")
        if found.baseline.cause is Cause.memory:
            raise TooLarge("too large: the reference ran out of memory")
        if found.signature and (differs := disagreement(self.stage.inputs, found.signature)):
            return self._refused(staged, settings, differs)
        return found

    def _refused(
        self, staged: Sequence[job.Kernel], settings: job.Settings, why: str
    ) -> Measurement:
        """It is recorded, with no time, so that it is not planned again and again."""
        baseline, *results = (
            KernelResult(one, Status.invalid_reference, f"not runnable: {why}")
            for one in (job.Kernel("reference", self._reference), *staged)
        )
        machine, now = self._harness.machine(settings), datetime.now(UTC).replace(microsecond=0)
        return Measurement(
            self._workload, settings, machine, now, baseline, tuple(results), Stop.failed
        )
