"""Times each watched kernel beside its old revision, and finds what the two have read."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from kledger.errors import LedgerError
from kledger.progress import progress
from kledger.ranking.speedups import SlowCalls
from kledger.regression.outcomes import Change, Outcome, RegressionCase, RevisionResult
from kledger.regression.revisions import OldCommit, RevisionPair
from kledger.regression.shared_files import SharedFile, files_in_journal
from kledger.timing.harness import Harness
from kledger.timing.job import Settings, WorkloadSpec
from kledger.timing.reference_process import UnknownAxis
from kledger.timing.results import KernelResult, Status
from kledger.timing.worker.journal import read_journal

_ROUNDS_FOR_A_STALL = 30  # If it has not come again by then, it was the machine's.


def run_trials(
    watched: Sequence[RegressionCase], commit: OldCommit, harness: Harness, settings: Settings
) -> Iterator[RevisionResult]:
    """Every file is looked for before anything is timed.

    What only the old revision asks for is reported where it fails.
    """
    pairs = [(one, pair) for one in watched if (pair := _pair(one, commit))]
    plan = [(one, pair, workload) for one, pair in pairs for workload in one.workloads]
    given = {pair.new.path for _, pair in pairs}
    given |= {(one.base / one.reference).resolve() for one in watched}
    given |= {one.listed_in.resolve() for one in watched if one.listed_in}
    for number, (one, pair, workload) in enumerate(plan, 1):
        with progress(label := f"Workload {number} of {len(plan)}") as advance:
            runner = _TrialRunner(
                pair,
                workload,
                commit,
                harness,
                settings,
                given,
                lambda stage: advance(0, f"{label}: {stage}"),
            )
            trial = runner.as_it_was(one) if one.old_reference else runner.as_it_is(one)
        if trial:
            yield trial


@dataclass(frozen=True)
class _TrialRunner:
    pair: RevisionPair
    workload: WorkloadSpec
    commit: OldCommit
    harness: Harness
    settings: Settings
    given: Set[Path]  # files that are known to be no build's source
    report: Callable[[str], None]

    def as_it_is(self, watched: RegressionCase) -> RevisionResult:
        """A changed reference could ask for less, so the old one has its say too."""
        reference = watched.base / watched.reference
        try:
            trial = self._run(watched, reference.resolve())
        except LedgerError as fault:
            raise LedgerError(f"{watched.place}{fault}") from None
        is_clear = trial.outcome in (Outcome.ok, Outcome.faster) and not trial.is_unchanged
        if is_clear and (trial.reference_changed or trial.changed_helpers):
            before = replace(watched, old_reference=self.commit.old_place(reference))
            if failing := self.as_it_was(before):
                return replace(failing, fails_only_as_it_was=True)
        return trial

    def as_it_was(self, watched: RegressionCase) -> RevisionResult | None:
        """None if it passes, or if the old kernel does not either, and so sets no standard."""
        assert watched.old_reference
        if not (self.pair.old and watched.old_reference.is_file()):
            return None
        try:
            trial = self._run(watched, watched.old_reference.resolve())
        except UnknownAxis:
            return None
        is_fair = trial.old and trial.old.status is Status.passed
        return trial if is_fair and trial.outcome not in (Outcome.ok, Outcome.faster) else None

    def _run(self, watched: RegressionCase, reference: Path) -> RevisionResult:
        pair, commit = self.pair, self.commit
        commit.journal.write_bytes(b"")
        found = self.harness.measure(
            reference,
            [pair.new, pair.old] if pair.old else [pair.new],
            self.workload,
            self.settings,
            self.report,
            partial(self._is_decided, watched),
        )
        read = files_in_journal(commit.journal)
        helpers = (
            commit.name_of(f) for f in read[reference] - {reference} if commit.has_changed(f)
        )
        return RevisionResult(
            watched,
            found,
            commit.has_changed(reference),
            bool(commit.changed_sources),
            self._shared(read),
            tuple(sorted(filter(None, helpers))),
            self._is_unchanged(watched, Change.between(*found.results)),
            () if watched.had_list else commit.removed_names,
        )

    def _shared(self, read: Mapping[Path, set[Path]]) -> tuple[SharedFile, ...]:
        if not self.pair.old:
            return ()
        commit, new, old = self.commit, read[self.pair.new.path], read[self.pair.old.path]
        modules = {
            commit.as_of_today(f) for some in read.values() for f in some if f.suffix == ".py"
        }
        built_here = set(map(commit.name_of, new))
        unread = [name for name in commit.changed_sources if name not in built_here]
        found = {*commit.shared_files.among(old, self.given | modules)}
        return tuple(
            sorted(found.union(commit.shared_files.binaries_from_elsewhere(old & new, unread)))
        )

    def _is_unchanged(self, watched: RegressionCase, change: Change | None) -> bool:
        """Only what Python opens is seen, and a compiler or C code may have read a change."""
        pair, commit = self.pair, self.commit
        if not (pair.old and change) or commit.changed_sources:
            return False
        data = set(commit.changed_data) - {watched.listed_in and commit.name_of(watched.listed_in)}
        if data and change.value > watched.threshold:
            return False
        tried = read_journal(commit.journal)
        paths = {pair.new.path, pair.old.path, *tried[pair.new.path], *tried[pair.old.path]}
        return commit.are_as_they_were(paths) and not self._shared(files_in_journal(commit.journal))

    def _is_decided(self, watched: RegressionCase, results: Sequence[KernelResult]) -> bool:
        if (change := Change.between(*results)) is None or self._is_unchanged(watched, change):
            return True
        if change.slow_calls is SlowCalls.rare and len(results[0].samples) < _ROUNDS_FOR_A_STALL:
            return False
        return change.outcome(watched.threshold) is not Outcome.inconclusive


def _pair(watched: RegressionCase, commit: OldCommit) -> RevisionPair | None:
    """None for a kernel that the old revision lists, and that neither has."""
    try:
        if not (watched.old_reference or (watched.base / watched.reference).is_file()):
            raise LedgerError(f"{watched.base / watched.reference}: no such file")
        return commit.pair(watched.kernel, watched.base)
    except LedgerError as fault:
        if not watched.old_reference:
            raise LedgerError(f"{watched.place}{fault}") from None
    with suppress(LedgerError):
        return commit.pair_with_nothing(watched.kernel, watched.base)
    return None
