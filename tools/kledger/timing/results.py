"""What the harness found."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from msgspec import Struct

from kledger.ranking.speedups import Speedup as Speedup
from kledger.ranking.speedups import SpeedVerdict as SpeedVerdict
from kledger.records.hardware import Hardware
from kledger.records.status import Status as Status
from kledger.roofline.formulas import Cost
from kledger.timing.job import Kernel, Settings, WorkloadSpec
from kledger.timing.signature import Signature

CPU_TIMER, GATED_TIMER, PLAIN_TIMER = "cpu_monotonic_clock", "cuda_events_gated", "torch_events"
# An error with a line of source, from gcc or nvcc. A full disk or a killed compiler gives none.
COMPILERS_ERROR = re.compile(r"(:\d+:\d+|\(\d+\)): error")


class Cause(StrEnum):
    """The cause of a failure, for the cases where we have advice."""

    memory = "memory"
    tf32 = "tf32"
    missing_module = "missing_module"
    missing_symbol = "missing_symbol"
    slow_build = "slow_build"
    out_of_bounds = "out_of_bounds"
    fixed_tolerance = "fixed_tolerance"  # the output is within rounding of the truth


class Failure(Exception):
    """Removes one kernel from a measurement. The others continue."""

    def __init__(self, status: Status, reason: str, cause: Cause | None = None) -> None:
        super().__init__(reason)
        self.status, self.reason, self.cause = status, reason, cause


@dataclass(frozen=True)
class Accuracy:
    """The worst errors over all calls, stress draws excluded."""

    absolute_error: float = 0.0
    relative_error: float = 0.0  # of |expected| + the output's scale
    matched_ratio: float = 1.0

    def worst(self, other: "Accuracy") -> "Accuracy":
        return Accuracy(
            max(self.absolute_error, other.absolute_error),
            max(self.relative_error, other.relative_error),
            min(self.matched_ratio, other.matched_ratio),
        )


@dataclass(frozen=True)
class Launch:
    """A GPU kernel or, on a CPU, an operator."""

    name: str
    calls: int
    ns: int


class Profile(Struct, frozen=True, rename="camel"):
    """Of one untimed call."""

    launches: tuple[Launch, ...]  # the longest first
    peak_bytes: int  # beyond what was held before the call


@dataclass(frozen=True)
class CallId:
    """The seeds from which `kledger replay` draws one call's weights and inputs again."""

    weights: int
    draw: int  # a seed, or the number of a stress draw
    is_stress: bool = False

    def __str__(self) -> str:
        return f"{self.weights:x}-{'s' * self.is_stress}{self.draw:x}"

    @classmethod
    def parse(cls, text: str) -> "CallId":
        if not (
            found := re.fullmatch("([0-9a-f]{1,8})-(s?)([0-9a-f]{1,15})", text.strip().lower())
        ):
            raise ValueError(f"{text!r} is not a call as bench prints it, such as 9f3a01bc-s7")
        return cls(int(found[1], 16), int(found[3], 16), bool(found[2]))


@dataclass(frozen=True)
class KernelResult:
    """One implementation on one workload. It has samples if it passed and was timed."""

    implementation: Kernel
    status: Status
    reason: str = ""
    log: str = ""
    symbol: str | None = None  # what was called, once the file has loaded
    samples: tuple[tuple[int, ...], ...] = ()  # nanoseconds in the order taken, by process
    accuracy: Accuracy | None = None
    speedup: Speedup | None = None  # none for the baseline
    compiled: bool = False  # code from torch.compile was seen to run, in every process
    notes: tuple[str, ...] = ()
    cause: Cause | None = None
    own_code: bool | None = None  # it did work outside PyTorch's operators; None if not seen
    kernelbench_passes: bool | None = None  # by its tolerance, on the plain draws of the check
    failed_call: CallId | None = None
    profile: Profile | None = None


@dataclass(frozen=True)
class Audit:
    """The result of leaving out each step of the reference in turn."""

    steps: int
    unseen: tuple[str, ...]  # the check passes on every draw without these
    undecided: tuple[str, ...]  # the check passed without these until time ran out


@dataclass(frozen=True)
class Machine:
    """Where and how the kernels ran. Nothing here changes from one measurement to the next."""

    device: str  # cpu or cuda
    vendor: str
    product: str
    architecture: str
    timer: str
    torch: str
    python: str
    operating_system: str
    memory_bytes: int | None = None
    cuda: str | None = None  # the toolkit's version
    libraries: Mapping[str, str] = field(default_factory=dict)
    driver: str | None = None
    power_limit_watts: float | None = None
    persistence_mode: bool | None = None
    ecc: bool | None = None
    caveat: str | None = None  # why the device or the timer is not the expected one

    @property
    def is_gated(self) -> bool:
        return self.timer == GATED_TIMER


@dataclass(frozen=True)
class Calibration:
    """Measurements of a device, from which the gated timer takes its margins."""

    queue_depth: int  # launches that are sure to fit behind a closed gate
    jitter_ns: int  # the spread of idle windows


@dataclass(frozen=True)
class Conditions:
    """The GPU's state, as read from the driver after each sample."""

    lowest_clock_mhz: int | None = None
    highest_clock_mhz: int | None = None
    throttling: tuple[str, ...] = ()
    other_tenants: int = 0
    tenants_unknown: bool = False  # the driver does not list processes


class Stop(StrEnum):
    tight = "tight"  # every speed-up's interval was tight
    budget = "budget"
    checked = "checked"  # no timing was asked for
    empty = "empty"  # the shape has no elements, so it was only checked
    failed = "failed"  # nothing was left to time


@dataclass(frozen=True)
class Measurement:
    """The reference and its candidates on one workload.

    Where the reference itself fails, every candidate is `invalid_reference`. So is the baseline,
    unless it ran out of time or memory: then the workload is too large for this machine.
    """

    workload: WorkloadSpec
    settings: Settings
    machine: Machine
    observed_at: datetime
    baseline: KernelResult
    results: tuple[KernelResult, ...]  # in the order asked for
    stop: Stop
    signature: Signature | None = None  # none where the reference did not run at all
    noise_floor: float | None = None  # as a share: 0.02 is 2%
    conditions: Conditions = Conditions()
    seconds: float = 0.0
    audit: Audit | None = None
    notes: tuple[str, ...] = ()  # weaknesses of the workload's check
    cost: Cost | None = None  # where the records know the work, and the device's peaks
    hardware: Hardware | None = None

    @property
    def axes(self) -> Mapping[str, int | bool | str]:
        """Every size, and the flags and words that were given."""
        if not self.signature:
            return self.workload.axes
        asked = {name: one for name, one in self.workload.axes.items() if type(one) is not int}
        return {**self.signature.axes, **asked, **self.signature.choices}
