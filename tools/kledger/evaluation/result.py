"""One kernel's result on one workload, as the JSON of bench and of the gate and Python give it."""

import re
from dataclasses import asdict
from typing import Self

import msgspec

from kledger.evaluation.profile_report import in_a_sentence
from kledger.evaluation.throughput import Throughput
from kledger.formatting import duration, one_line, ratio
from kledger.hardware.dtypes import canonical_dtype
from kledger.records.samples import summarise
from kledger.timing.results import (
    COMPILERS_ERROR,
    KernelResult,
    Measurement,
    Profile,
    SpeedVerdict,
    Status,
)

_LOG_LINES, _COMPILERS_LINES, _LONGEST_LINE = 12, 6, 500
# In what Python prints after a crash, and in what ninja and the profiler print.
_NOT_THE_KERNELS = re.compile(
    r'$|Extension modules: |  File "(<frozen |.*/kledger/timing/|.*/torch/nn/modules/module.py)'
    r"|ninja: build stopped|USDT:"
)
ONLY_PYTORCH = "it ran only PyTorch's operators, and no code of its own"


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
    own_code: bool | None = None
    kernelbench_passes: bool | None = None
    teraflops: float | None = None
    gigabytes_per_second: float | None = None
    share_of_peak: float | None = None
    profile: Profile | None = None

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
            own_code=result.own_code,
            kernelbench_passes=result.kernelbench_passes,
            profile=result.profile,
            **asdict(Throughput.of(latency.get("median"), measurement)),
        )

    @property
    def passed(self) -> bool:
        return self.status is Status.passed

    @property
    def feedback(self) -> str:
        """What its author, or the model that wrote it, needs to know."""
        if not self.passed:
            reason = self.reason or ""
            return "\n".join([f"{self.status}: {one_line(reason)}", *log_excerpt(self.log, reason)])
        outcome = "passed"
        if self.speedup and self.median_ns:
            speed = f"{ratio(self.speedup)} the reference's speed"
            outcome += f": {duration(self.median_ns)}, {speed}, {self.verdict}"
        lines = [outcome, *[ONLY_PYTORCH] * (self.own_code is False), *self.notes]
        return "\n".join([*lines, in_a_sentence(self.profile)] if self.profile else lines)


def dtype_of(measurement: Measurement) -> str | None:
    name = measurement.signature.dtype if measurement.signature else measurement.workload.dtype
    return name and canonical_dtype(name)


def log_excerpt(log: str | None, reason: str) -> list[str]:
    """From a compiler's first error, since the rest follow from it. Or else the end."""
    lines = [line for line in (log or "").splitlines() if not _NOT_THE_KERNELS.match(line)]
    if errors := [at for at, line in enumerate(lines) if COMPILERS_ERROR.search(line)]:
        lines = lines[errors[0] :][:_COMPILERS_LINES]
    elif lines and reason.endswith(lines[-1]):
        lines.pop()
    lines = lines[-_LOG_LINES:]
    return [f"    | {one_line(line[:_LONGEST_LINE])}" for line in lines]
