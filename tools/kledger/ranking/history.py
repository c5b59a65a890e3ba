"""Who held first place in a comparison, replayed from when runs were observed and withdrawn."""

from bisect import bisect_left, bisect_right, insort
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby, pairwise
from operator import attrgetter

from kledger.grouping import grouped
from kledger.ranking.comparisons import OLDER_RELEASE, ONCE_RANKED, STILL_VALID, Comparison, Entry
from kledger.ranking.notices import Notices
from kledger.ranking.releases import release_of

LATEST_CHANGES = 100
_Event = tuple[datetime, bool, Entry]
"""When, whether the run is withdrawn or observed, and the run."""


@dataclass(frozen=True)
class Reign:
    since: datetime
    leaders: list[Entry]
    """Empty when every run had been withdrawn."""
    cause: str
    """`run` or `retraction`."""
    is_contested: bool


def changes_of(history: list[Reign]) -> list[Reign]:
    """Those in which a leader was displaced. A slower rival, or one that only ties, is no news."""

    def is_displaced(entry: Entry, now: Reign) -> bool:
        kernel, leaders = entry.implementation, [one.implementation for one in now.leaders]
        if OLDER_RELEASE in entry.reasons:  # Its project still leads if its next release does.
            return all(one.project_name != kernel.project_name for one in leaders)
        return kernel not in leaders

    return [
        now
        for was, now in pairwise(history)
        if now.leaders and (not was.leaders or any(is_displaced(one, now) for one in was.leaders))
    ]


def first_place_history(comparison: Comparison, notices: Notices) -> list[Reign]:
    """Oldest first, with today's evidence levels. A run that could never be ranked never led."""
    return list(_reigns(comparison, notices, lambda event: event[0]))


def daily_history(comparison: Comparison, notices: Notices) -> list[Reign]:
    """The latest, as each day ended: runs of one benchmark arrive seconds apart, in any order."""
    days = _reigns(comparison, notices, lambda event: event[0].astimezone(UTC).date())
    return list(deque(days, maxlen=LATEST_CHANGES + 1))


def _events(comparison: Comparison, notices: Notices) -> list[_Event]:
    events: list[_Event] = []
    replaced_at = _replacements(comparison)
    for entry in comparison.entries:
        if ONCE_RANKED.issuperset(entry.reasons):
            events.append((entry.observed_at, False, entry))
            retractions = notices.retractions_of(entry.run.digest)
            if end := retractions[0].issued_at if retractions else replaced_at.get(entry):
                events.append((max(end, entry.observed_at), True, entry))
    return sorted(events, key=lambda event: event[:2])


def _replacements(comparison: Comparison) -> dict[Entry, datetime]:
    """For each older release, when a newer one was first timed."""
    ends: dict[Entry, datetime] = {}
    if older := set(comparison.older_releases):
        valid = (e for e in comparison.entries if STILL_VALID.issuperset(e.reasons))
        for runs in grouped(valid, lambda entry: entry.implementation.project_name).values():
            releases = grouped(runs, lambda entry: release_of(entry.implementation))
            newer_since = datetime.max.replace(tzinfo=UTC)
            for release in sorted(releases, reverse=True):
                ends |= dict.fromkeys(older.intersection(releases[release]), newer_since)
                newer_since = min(newer_since, *(entry.observed_at for entry in releases[release]))
    return ends


class _Table:
    """The ranked runs at one moment, with the first rank that `assign_ranks` would give."""

    def __init__(self) -> None:
        self._runs: dict[str, list[Entry]] = defaultdict(list)
        self.ranked: list[Entry] = []

    @property
    def leading(self) -> int:
        limit = self.ranked[0].tie_limit if self.ranked else 0
        return bisect_right(self.ranked, limit, key=attrgetter("score"))

    def leads(self, kernel: str) -> bool:
        return any(entry.score <= self.ranked[0].tie_limit for entry in self._runs[kernel][:1])

    def apply(self, entry: Entry, is_withdrawal: bool) -> None:
        runs = self._runs[entry.implementation.digest]
        stood = runs[:1]
        if is_withdrawal:
            runs.remove(entry)
        else:
            insort(runs, entry, key=attrgetter("precedence"))
        if stood != runs[:1]:
            for old in stood:
                del self.ranked[bisect_left(self.ranked, old.order, key=attrgetter("order"))]
            for new in runs[:1]:
                insort(self.ranked, new, key=attrgetter("order"))


def _reigns(
    comparison: Comparison, notices: Notices, period: Callable[[_Event], object]
) -> Iterator[Reign]:
    table, had_a_rival = _Table(), False
    for _, group in groupby(_events(comparison, notices), key=period):
        events = list(group)
        kernels = {entry.implementation.digest for _, _, entry in events}
        held, count = set(filter(table.leads, kernels)), table.leading
        for _, is_withdrawal, entry in events:
            table.apply(entry, is_withdrawal)
        holds, is_contested = set(filter(table.leads, kernels)), len(table.ranked) > 1
        # An only result becomes a first place with its first rival. Losing that rival is no news.
        if (holds, table.leading) != (held, count) or (is_contested and not had_a_rival):
            moved = [e for e in events if (k := e[2].implementation.digest) in holds or k in held]
            moment, is_withdrawal, last = (moved or events)[-1]
            cause = "retraction" if is_withdrawal and OLDER_RELEASE not in last.reasons else "run"
            yield Reign(moment, table.ranked[: table.leading], cause, is_contested)
            had_a_rival = is_contested
