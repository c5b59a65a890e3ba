"""Who held first place in a comparison, replayed from when runs were observed and withdrawn."""

from bisect import bisect_left, insort
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby, pairwise
from operator import attrgetter

from kledger.ranking.comparisons import ONCE_RANKED, Comparison, Entry
from kledger.ranking.notices import Notices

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
    """Those with a sole leader, or with a leader displaced. A tie that only grows is left out."""

    def kernels(reign: Reign) -> set[str]:
        return {entry.implementation.digest for entry in reign.leaders}

    return [
        now
        for was, now in pairwise(history)
        if len(now.leaders) == 1 or (now.leaders and not kernels(was) <= kernels(now))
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
    for entry in comparison.entries:
        if ONCE_RANKED.issuperset(entry.reasons):
            events.append((entry.observed_at, False, entry))
            for retraction in notices.retractions_of(entry.run.digest)[:1]:
                events.append((max(retraction.issued_at, entry.observed_at), True, entry))
    return sorted(events, key=lambda event: event[:2])


class _Table:
    """The ranked runs at one moment. It keeps the first rank of `assign_ranks` up to date."""

    def __init__(self) -> None:
        self._runs: dict[str, list[Entry]] = defaultdict(list)
        self.ranked: list[Entry] = []
        self.leading, self._tie_limit = 0, 0.0

    def leads(self, kernel: str) -> bool:
        return any(entry.score <= self._tie_limit for entry in self._runs[kernel][:1])

    def apply(self, entry: Entry, is_withdrawal: bool) -> None:
        runs = self._runs[entry.implementation.digest]
        stood = runs[:1]
        if is_withdrawal:
            runs.remove(entry)
        else:
            insort(runs, entry, key=attrgetter("precedence"))
        if stood != runs[:1]:
            for old in stood:
                self._remove(old)
            for new in runs[:1]:
                self._insert(new)

    def _remove(self, entry: Entry) -> None:
        at = bisect_left(self.ranked, entry.order, key=attrgetter("order"))
        del self.ranked[at]
        if at < self.leading:
            self.leading, self._tie_limit = 0, 0.0
            self._extend()

    def _insert(self, entry: Entry) -> None:
        at = bisect_left(self.ranked, entry.order, key=attrgetter("order"))
        self.ranked.insert(at, entry)
        if at == 0 and self.leading and entry.tie_limit < self.ranked[1].score:
            self.leading, self._tie_limit = 0, 0.0
        elif at < self.leading:
            self.leading, self._tie_limit = self.leading + 1, max(self._tie_limit, entry.tie_limit)
        self._extend()

    def _extend(self) -> None:
        while self.leading < len(self.ranked):
            entry = self.ranked[self.leading]
            if self.leading and entry.score > self._tie_limit:
                break
            self.leading, self._tie_limit = self.leading + 1, max(self._tie_limit, entry.tie_limit)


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
            moment, is_withdrawal, _ = (moved or events)[-1]
            cause = "retraction" if is_withdrawal else "run"
            yield Reign(moment, table.ranked[: table.leading], cause, is_contested)
            had_a_rival = is_contested
