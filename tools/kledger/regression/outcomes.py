"""`bench --against`: whether kernels are still right, and no slower than at an earlier commit."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from kledger.ranking.speedups import SlowCalls, judge
from kledger.regression.shared_files import SharedFile
from kledger.timing.job import WorkloadSpec
from kledger.timing.results import Cause, KernelResult, Measurement, Status, Stop

DEFAULT_BUDGET_SECONDS = 600  # Only a kernel that is near its threshold takes so long.


class Outcome(StrEnum):
    """The worst first."""

    failed = "failed"
    gone = "gone"
    slower = "slower"
    inconclusive = "inconclusive"
    new = "new"
    faster = "faster"
    ok = "ok"


@dataclass(frozen=True)
class RegressionCase:
    """One kernel, and the shapes on which it must not get slower."""

    reference: str
    kernel: str
    workloads: Sequence[WorkloadSpec]
    threshold: float  # as a share: 0.05 is 5%
    base: Path = Path()  # where its two paths start
    place: str = ""  # the file and line that list it, for messages
    listed_in: Path | None = None
    fails_inconclusive: bool = True
    had_list: bool = False  # the old revision has the list too, so a kernel that goes is noticed
    root: Path | None = None  # of the registry, where `reference` names an operation
    trusted: bool = False
    build: str | None = None  # the command that builds the library in place
    old_reference: Path | None = None  # where it is the old revision that asks for this trial

    @property
    def folder(self) -> Path:
        """One in the repository to compare: that of its list, or else its own."""
        path = self.base / self.kernel.partition("::")[0]
        if self.place or not path.exists():
            return self.base
        return path if path.is_dir() else path.parent


@dataclass(frozen=True)
class Change:
    """The new time over the old, less 1."""

    value: float
    interval: tuple[float, float]  # 99%, between processes
    slow_calls: SlowCalls = SlowCalls.left_out

    @classmethod
    def between(cls, new: KernelResult, old: KernelResult | None = None) -> "Change | None":
        if not (old and old.samples and new.samples):
            return None
        ratio = judge(new.samples, old.samples, 0)
        return cls(
            ratio.value - 1, (ratio.interval[0] - 1, ratio.interval[1] - 1), ratio.slow_calls
        )

    def outcome(self, threshold: float) -> Outcome:
        low, high = self.interval
        if low > threshold:
            return Outcome.slower
        if high > threshold:
            return Outcome.inconclusive
        return Outcome.faster if high < -threshold else Outcome.ok


@dataclass(frozen=True)
class RevisionResult:
    """One kernel's two revisions on one workload."""

    case: RegressionCase
    measurement: Measurement
    reference_changed: bool = False
    compiled_sources_changed: bool = False
    shared: tuple[SharedFile, ...] = ()
    changed_helpers: tuple[str, ...] = ()  # files that the reference reads
    is_unchanged: bool = False  # the two revisions read the same files, byte for byte
    former_names: tuple[str, ...] = ()  # under which the old revision may have a new kernel
    fails_only_old_check: bool = False  # it passes today's reference, and not the old one
    is_last_before_interrupt: bool = False

    @property
    def new(self) -> KernelResult:
        return self.measurement.results[0]

    @property
    def old(self) -> KernelResult | None:
        """None if the commit lacks the file, or its file lacks the function."""
        olds = self.measurement.results[1:]
        return next((old for old in olds if old.cause is not Cause.missing_symbol), None)

    @property
    def change(self) -> Change | None:
        return Change.between(self.new, self.old)

    @property
    def outcome(self) -> Outcome:
        if self.new.status is not Status.passed:
            if self.case.old_reference and self.new.cause is Cause.missing_symbol:
                return Outcome.gone
            return Outcome.inconclusive if self.fails_only_old_check else Outcome.failed
        if self.old is None:
            return Outcome.inconclusive if self.former_names else Outcome.new
        if self.measurement.stop is Stop.empty or (self.is_unchanged and self.change):
            return Outcome.ok
        found = self.change.outcome(self.case.threshold) if self.change else None
        if found is Outcome.slower or (found and not self.shared):
            return found
        return Outcome.inconclusive

    @property
    def passes(self) -> bool:
        if self.outcome is Outcome.inconclusive:
            return not self.case.fails_inconclusive
        return self.outcome not in (Outcome.failed, Outcome.gone, Outcome.slower)


def passes(trials: Sequence[RevisionResult]) -> bool:
    return all(trial.passes and not trial.is_last_before_interrupt for trial in trials)


def exit_code(trials: Sequence[RevisionResult]) -> int:
    """3 where nothing was shown to be wrong or slower. 2 is taken, for wrong usage."""
    failing = {trial.outcome for trial in trials if not trial.passes}
    return 0 if not failing else 3 if failing == {Outcome.inconclusive} else 1
