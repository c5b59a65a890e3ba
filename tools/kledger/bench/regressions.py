"""`bench --against`: whether kernels are still right, and no slower than at an earlier commit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path

from kledger.bench.revision_pairs import OldCommit, RevisionPair
from kledger.bench.shared_files import SharedFile, take_journal
from kledger.errors import LedgerError
from kledger.progress import progress
from kledger.ranking.speedups import SlowCalls, judge
from kledger.timing.harness import Harness
from kledger.timing.job import Settings, Workload
from kledger.timing.results import Cause, Measurement, Result, Status

DEFAULT_BUDGET_SECONDS = 600  # Only a kernel that is near its threshold takes so long.


class Outcome(StrEnum):
    """The worst first."""

    failed = "failed"
    slower = "slower"
    inconclusive = "inconclusive"
    new = "new"
    faster = "faster"
    ok = "ok"


@dataclass(frozen=True)
class Watched:
    """One kernel, and the shapes on which it must not get slower."""

    reference: str
    kernel: str
    workloads: Sequence[Workload]
    threshold: float  # as a share: 0.05 is 5%
    base: Path = Path()  # where its two paths start
    place: str = ""  # the file and line that list it, for messages
    listed_in: Path | None = None
    fails_inconclusive: bool = True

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
    def between(cls, new: Result, old: Result | None = None) -> "Change | None":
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
class Trial:
    """One kernel's two revisions on one workload."""

    watched: Watched
    measurement: Measurement
    reference_changed: bool = False
    compiled_sources_changed: bool = False
    shared: tuple[SharedFile, ...] = ()
    changed_helpers: tuple[str, ...] = ()  # files that the reference reads

    @property
    def new(self) -> Result:
        return self.measurement.results[0]

    @property
    def old(self) -> Result | None:
        """None if the commit lacks the file, or its file lacks the function."""
        olds = self.measurement.results[1:]
        return next((old for old in olds if old.cause is not Cause.missing_symbol), None)

    @property
    def change(self) -> Change | None:
        return Change.between(self.new, self.old)

    @property
    def outcome(self) -> Outcome:
        if self.new.status is not Status.passed:
            return Outcome.failed
        if self.old is None:
            return Outcome.new
        found = self.change.outcome(self.watched.threshold) if self.change else None
        if found is Outcome.slower or (found and not self.shared):
            return found
        return Outcome.inconclusive

    @property
    def passes(self) -> bool:
        if self.outcome is Outcome.inconclusive:
            return not self.watched.fails_inconclusive
        return self.outcome not in (Outcome.failed, Outcome.slower)


def passes(trials: Sequence[Trial]) -> bool:
    return all(trial.passes for trial in trials)


def exit_code(trials: Sequence[Trial]) -> int:
    """3 where nothing was shown to be wrong or slower. 2 is taken, for wrong usage."""
    failing = {trial.outcome for trial in trials if not trial.passes}
    return 0 if not failing else 3 if failing == {Outcome.inconclusive} else 1


def run_trials(
    watched: Sequence[Watched], commit: OldCommit, harness: Harness, settings: Settings
) -> Iterator[Trial]:
    """Every file is looked for before anything is timed."""
    pairs = [_pair(one, commit) for one in watched]
    plan = [(one, p, w) for one, p in zip(watched, pairs, strict=True) for w in one.workloads]
    given = {pair.new.path for pair in pairs} | {(w.base / w.reference).resolve() for w in watched}
    given |= {one.listed_in.resolve() for one in watched if one.listed_in}
    for number, (one, pair, workload) in enumerate(plan, 1):
        reference = (one.base / one.reference).resolve()
        with progress(label := f"Workload {number} of {len(plan)}") as advance:
            try:
                found = harness.measure(
                    reference,
                    [pair.new, pair.old] if pair.old else [pair.new],
                    workload,
                    settings,
                    lambda stage: advance(0, f"{label}: {stage}"),
                    partial(_is_decided, one.threshold),
                )
            except LedgerError as fault:
                raise LedgerError(f"{one.place}{fault}") from None
        read = take_journal(commit.journal)
        modules = {
            commit.as_of_today(f) for some in read.values() for f in some if f.suffix == ".py"
        }
        shared = commit.shared_files.among(read[pair.old.path], given | modules) if pair.old else ()
        helpers = (
            commit.name_of(f) for f in read[reference] - {reference} if commit.has_changed(f)
        )
        changed = commit.has_changed(reference), commit.compiled_sources_changed
        yield Trial(
            one, found, *changed, tuple(sorted(shared)), tuple(sorted(filter(None, helpers)))
        )


def _pair(watched: Watched, commit: OldCommit) -> RevisionPair:
    try:
        if not (reference := watched.base / watched.reference).is_file():
            raise LedgerError(f"{reference}: no such file")
        return commit.pair(watched.kernel, watched.base)
    except LedgerError as fault:
        raise LedgerError(f"{watched.place}{fault}") from None


def _is_decided(threshold: float, results: Sequence[Result]) -> bool:
    if (change := Change.between(*results)) is None:
        return True
    is_open = change.outcome(threshold) is Outcome.inconclusive
    return not (is_open or change.slow_calls is SlowCalls.rare)
