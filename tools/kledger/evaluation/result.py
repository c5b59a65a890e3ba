"""One kernel's result on one workload, as the JSON of bench and of the gate and Python give it."""

from typing import Self

import msgspec

from kledger.formatting import one_line
from kledger.hardware.dtypes import canonical_dtype
from kledger.records.samples import summarise
from kledger.timing.results import KernelResult, Measurement, SpeedVerdict, Status

_LOG_LINES, _LONGEST_LINE = 12, 500
_WITH_A_LOG = (Status.compile_error, Status.runtime_error, Status.invalid_reference)


class Result(msgspec.Struct, frozen=True, kw_only=True, rename="camel"):
    """Times are None unless the kernel passed and was timed."""

    name: str
    axes: dict[str, int | bool | str]
    dtype: str | None
    status: Status
    median_ns: float | None
    interval_ns: list[float] | None
    speedup: float | None
    speedup_interval: list[float] | None
    verdict: SpeedVerdict | None
    samples: int
    processes: int
    compiled: bool
    max_absolute_error: float | None
    reason: str | None
    notes: list[str]
    log: str | None

    @classmethod
    def of(cls, result: KernelResult, measurement: Measurement) -> Self:
        latency, speedup = summarise(result.samples) if result.samples else {}, result.speedup
        return cls(
            name=result.implementation.name,
            axes=dict(measurement.axes),
            dtype=dtype_of(measurement),
            status=result.status,
            median_ns=latency.get("median"),
            interval_ns=latency.get("confidence95"),
            speedup=speedup.value if speedup else None,
            speedup_interval=list(speedup.interval) if speedup else None,
            verdict=speedup.verdict if speedup else None,
            samples=sum(map(len, result.samples)),
            processes=len(result.samples),
            compiled=result.compiled,
            max_absolute_error=result.accuracy.absolute_error if result.accuracy else None,
            reason=result.reason or None,
            notes=list(result.notes),
            log=result.log or None,
        )

    @property
    def passed(self) -> bool:
        return self.status is Status.passed

    @property
    def feedback(self) -> str:
        """What its author, or the model that wrote it, needs to know."""
        if not self.passed:
            return "\n".join(
                [
                    f"{self.status}: {one_line(self.reason or '')}",
                    *end_of_log(self.status, self.log),
                ]
            )
        timed = (
            f": {self.speedup:.3g}× the reference's speed, {self.verdict}" if self.speedup else ""
        )
        return "\n".join([f"passed{timed}", *self.notes])


def dtype_of(measurement: Measurement) -> str | None:
    name = measurement.signature.dtype if measurement.signature else measurement.workload.dtype
    return name and canonical_dtype(name)


def end_of_log(status: Status, log: str | None) -> list[str]:
    lines = (log or "").splitlines()[-_LOG_LINES:] if status in _WITH_A_LOG else []
    return [f"    | {one_line(line[:_LONGEST_LINE])}" for line in lines]
