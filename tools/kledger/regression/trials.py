"""Times each listed kernel beside its old revision, and finds what the two have read."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from kledger.errors import LedgerError
from kledger.evaluation.evaluate import Request, evaluate
from kledger.evaluation.problems import Problem, Problems
from kledger.evaluation.staging.hosts import Host
from kledger.progress import progress
from kledger.ranking.speedups import SlowCalls
from kledger.regression.outcomes import Change, Outcome, RegressionCase, RevisionResult
from kledger.regression.revisions import OldCommit, RevisionPair
from kledger.regression.shared_files import SharedFile, files_in_journal
from kledger.timing.harness import Harness
from kledger.timing.job import Settings
from kledger.timing.reference_process import UnknownAxis
from kledger.timing.results import KernelResult, Status
from kledger.timing.worker.journal import read_journal

_ROUNDS_FOR_A_STALL = 30  # A slow call that has not recurred by then was noise.


def run_trials(
    cases: Sequence[RegressionCase],
    commit: OldCommit,
    harness: Harness,
    settings: Settings,
    tell: Callable[[str], None] = lambda line: None,
) -> Iterator[RevisionResult]:
    """Every file is looked for before anything is timed.

    What only the old revision asks for is reported where it fails.
    """
    pairs = [(one, commit.as_built(pair)) for one in cases if (pair := _pair(one, commit))]
    host = Host.of(harness.machine(settings))
    plan = [
        (one, pair, problem)
        for one, pair in pairs
        for problem in _problems(one, commit, host, tell)
    ]
    given = {commit.in_working_tree(pair.new.path) for _, pair in pairs}
    given |= {(one.base / one.reference).resolve() for one in cases}
    given |= {one.listed_in.resolve() for one in cases if one.listed_in}
    for number, (one, pair, problem) in enumerate(plan, 1):
        with progress(label := f"Workload {number} of {len(plan)}") as advance:
            runner = _TrialRunner(
                pair,
                commit,
                harness,
                settings,
                given,
                lambda stage: advance(0, f"{label}: {stage}"),
            )
            trial = (runner.with_old_check if one.old_reference else runner.with_new_check)(
                one, problem
            )
        if trial:
            yield trial


def _problems(
    case: RegressionCase, commit: OldCommit, host: Host, tell: Callable[[str], None]
) -> list[Problem]:
    """Empty where the old revision's list names a reference that cannot be used."""
    path = case.old_reference or case.base / case.reference
    name = path.name if case.old_reference else case.reference
    is_operation = not (path.is_file() or name.endswith(".py") or "/" in name)
    try:
        found = Problems(
            name if is_operation else str(path), case.root, commit.scratch, case.trusted
        )
        problems = found.select(case.workloads, host, tell)
    except LedgerError as fault:
        if case.old_reference:
            return []
        raise LedgerError(f"{case.place}{fault}") from None
    return [replace(one, reference=commit.new_place(one.reference.resolve())) for one in problems]


@dataclass(frozen=True)
class _TrialRunner:
    pair: RevisionPair
    commit: OldCommit
    harness: Harness
    settings: Settings
    given: Set[Path]  # files that are known to be no build's source
    report: Callable[[str], None]

    def with_new_check(self, case: RegressionCase, problem: Problem) -> RevisionResult:
        """A changed reference could ask for less, so the old one is then run too."""
        try:
            trial = self._run(case, problem)
        except LedgerError as fault:
            raise LedgerError(f"{case.place}{fault}") from None
        is_clear = trial.outcome in (Outcome.ok, Outcome.faster) and not trial.is_unchanged
        if is_clear and (trial.reference_changed or trial.changed_helpers):
            old = self.commit.old_place(case.base / case.reference)
            before = replace(case, old_reference=old), replace(problem, reference=old.resolve())
            if old.is_file() and (failing := self.with_old_check(*before)):
                return replace(failing, fails_only_old_check=True)
        return trial

    def with_old_check(self, case: RegressionCase, problem: Problem) -> RevisionResult | None:
        """The failing result. None if it passes, or if the old kernel fails this check too."""
        if not self.pair.old:
            return None
        try:
            trial = self._run(case, problem)
        except UnknownAxis:
            return None
        is_fair = trial.old and trial.old.status is Status.passed
        return trial if is_fair and trial.outcome not in (Outcome.ok, Outcome.faster) else None

    def _run(self, case: RegressionCase, problem: Problem) -> RevisionResult:
        pair, commit, reference = self.pair, self.commit, problem.reference
        commit.journal.write_bytes(b"")
        kernels = [pair.new, pair.old] if pair.old else [pair.new]
        request = Request(
            problem, kernels, self.settings, is_enough=partial(self._is_decided, case)
        )
        [found] = evaluate(self.harness, request, self.report)
        read = files_in_journal(commit.journal)
        helpers = (
            commit.name_of(f) for f in read[reference] - {reference} if commit.has_changed(f)
        )
        return RevisionResult(
            case,
            found,
            commit.has_changed(reference),
            bool(commit.changed_sources) and not commit.is_built,
            self._shared(read),
            tuple(sorted(filter(None, helpers))),
            self._is_unchanged(case, Change.between(*found.results)),
            () if case.had_list else commit.removed_names,
        )

    def _shared(self, read: Mapping[Path, set[Path]]) -> tuple[SharedFile, ...]:
        if not self.pair.old:
            return ()
        commit, new, old = self.commit, read[self.pair.new.path], read[self.pair.old.path]
        modules = {
            commit.in_working_tree(f) for some in read.values() for f in some if f.suffix == ".py"
        }
        built_here = set(map(commit.name_of, new))
        unread = [name for name in commit.changed_sources if name not in built_here]
        found = {*commit.shared_files.among(old, self.given | modules)}
        return tuple(
            sorted(found.union(commit.shared_files.binaries_from_elsewhere(old & new, unread)))
        )

    def _is_unchanged(self, case: RegressionCase, change: Change | None) -> bool:
        """Only what Python opens is seen, and a compiler or C code may have read a change."""
        pair, commit = self.pair, self.commit
        if not (pair.old and change) or commit.changed_sources or commit.is_built_differently:
            return False
        data = set(commit.changed_data) - {case.listed_in and commit.name_of(case.listed_in)}
        if data and change.value > case.threshold:
            return False
        tried = read_journal(commit.journal)
        paths = {pair.new.path, pair.old.path, *tried[pair.new.path], *tried[pair.old.path]}
        return commit.are_unchanged(paths) and not self._shared(files_in_journal(commit.journal))

    def _is_decided(self, case: RegressionCase, results: Sequence[KernelResult]) -> bool:
        if (change := Change.between(*results)) is None or self._is_unchanged(case, change):
            return True
        if change.slow_calls is SlowCalls.rare and len(results[0].samples) < _ROUNDS_FOR_A_STALL:
            return False
        return change.outcome(case.threshold) is not Outcome.inconclusive


def _pair(case: RegressionCase, commit: OldCommit) -> RevisionPair | None:
    """None for a kernel that the old revision lists, and that neither has."""
    try:
        return commit.pair(case.kernel, case.base)
    except LedgerError as fault:
        if not case.old_reference:
            raise LedgerError(f"{case.place}{fault}") from None
    with suppress(LedgerError):
        return commit.pair_of_removed(case.kernel, case.base)
    return None
