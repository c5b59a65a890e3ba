"""Why a kernel is due to be timed on a workload. Each trigger gives pairs, most urgent first."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from kledger import git
from kledger.formatting import short
from kledger.records.boards import SpotCheck, Submission
from kledger.records.canonical import content_digest
from kledger.records.definitions import Environment, Implementation, Operation, Workload
from kledger.records.kinds import KINDS
from kledger.records.listing import REGISTRY, digest_in_name
from kledger.records.record import Record
from kledger.records.runs import Run
from kledger.runner.history import History, Pair

Due = dict[Pair, str]
_TIMEABLE = (Run, Implementation, Workload, Operation, Submission)
_RECENT = timedelta(days=7)


def changed(history: History, base: str) -> Due:
    """Pairs affected by records that are new since the merge base with `base`."""
    registry, known = history.registry, _digests_at(history, base)

    def is_new(digest: str) -> bool:
        return short(digest) not in known

    due: Due = {}
    for pair, reported in history.reported.items():
        if any(is_new(run.digest) and run.passed for run in reported):
            due[pair] = "new run"
    for record in (r for kind in (Implementation, Workload, Operation) for r in registry.all(kind)):
        pins = registry.sources.pinned_by(record)
        if is_new(record.digest):
            why = "new kernel" if isinstance(record, Implementation) else "new workload"
        elif any(is_new(pin) and pin in registry.sources for pin in pins):
            why = "new source"
        else:
            continue
        for pair in history.pairs_of(record):
            due.setdefault(pair, why)
    # A runner's own runs trigger nothing, and a new one marks its pair as done.
    return {
        pair: why
        for pair, why in due.items()
        if not any(is_new(run.digest) for run in history.attempts.get(pair, ()))
    }


def _digests_at(history: History, base: str) -> set[str | None]:
    """Read from file names, so that moving a record or editing its metadata is no change."""
    root = history.registry.root
    if set(base) == {"0"}:  # what GitHub gives as the commit before a branch's first push
        return set()
    commit = git.merge_base(root, base)
    paths = git.text(root, "ls-tree", "-r", "-z", "--name-only", commit, "--", REGISTRY)
    return set(map(digest_in_name, paths.split("\0")))


def stale(history: History, now: datetime, age: timedelta) -> Due:
    """Pairs that the runner has never timed, or not within `age`."""

    def urgency(pair: Pair) -> tuple[bool, str]:
        # Recent unsigned runs that the job for their push missed come first. The rest are shuffled
        # daily, so that pairs which a host cannot run do not fill the cap for ever.
        is_recent = any(now - run.observed_at < _RECENT for run in history.reported.get(pair, ()))
        missed = is_recent and pair not in history.attempts
        return not missed, content_digest(f"{now.date()} {pair[0].digest}".encode())

    reasons = {pair: _why_again(history, pair, now - age) for pair in everything(history)}
    return {pair: why for pair in sorted(reasons, key=urgency) if (why := reasons[pair])}


def _why_again(history: History, pair: Pair, fresh_since: datetime) -> str | None:
    """A wrong kernel is not retried. Any other failure is retried once: a crash without waiting."""
    if not (attempts := history.attempts.get(pair)):
        return "never timed"
    last, signed_runs = attempts[0], history.standings.signed_runs
    if signed_runs.is_qualified_crash(last) and signed_runs.crashes(last) == 1:
        return "crashed once"
    failed_twice = [not run.passed for run in attempts[:2]] == [True, True]
    given_up = failed_twice or last.status.is_wrong_or_cheating
    return "stale" if last.observed_at < fresh_since and not given_up else None


def everything(history: History) -> Due:
    workloads = history.registry.all(Workload)
    return {pair: "asked for" for workload in workloads for pair in history.pairs_of(workload)}


def resolved(history: History, references: Iterable[str]) -> list[Record]:
    kinds = [kind for kind, record_type in KINDS.items() if issubclass(record_type, _TIMEABLE)]
    return [history.registry.resolve(reference, kinds) for reference in references]


def named(history: History, records: Iterable[Record]) -> Due:
    return {pair: "asked for" for record in records for pair in history.pairs_of(record)}


def submissions(history: History) -> list[Submission]:
    """Those that stand."""
    retracted = history.standings.notices.retractions_of
    return [one for one in history.registry.all(Submission) if not retracted(one.digest)]


def unchecked_submissions(history: History, base: str | None = None) -> list[Submission]:
    """Those that this runner has not checked. With `base`, only those that are new since."""
    registry, runner = history.registry, history.runner
    checked = {
        check.submission_digest
        for check in registry.all(SpotCheck)
        if not history.standings.notices.retractions_of(check.digest)
        and (signer := registry.get(check.environment_digest, Environment).runner_fingerprint)
        and (runner is None or signer == runner.fingerprint)
    }
    waiting = [one for one in submissions(history) if one.digest not in checked]
    known = _digests_at(history, base) if base and waiting else ()
    return [one for one in waiting if one.short not in known]
