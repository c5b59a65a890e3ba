"""A kernel's revisions over time: one chart for each table that holds several of them."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from heapq import nlargest
from typing import NamedTuple

from kledger.formatting import plural, quantity
from kledger.present.compare import compare_as
from kledger.present.wording import revision_name
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.pairs import pair
from kledger.ranking.revisions import Revert, Revisions
from kledger.ranking.standings import Standings
from kledger.records.definitions import Implementation
from kledger.site.charts import BOTTOM, LEFT, RIGHT, TOP

MOST_CHARTS = 4
MOST_REVISIONS = 24
_MOST_LABELS = 4
_INSET = 34  # Leaves room for half of a label at either end.


class Point(NamedTuple):
    x: float
    y: float
    entry: Entry
    name: str
    day: date
    words: str


@dataclass(frozen=True)
class RevisionChart:
    comparison: Comparison
    points: list[Point]
    labelled: list[Point]
    y_ticks: list[tuple[float, str]]
    previous: Entry | None
    own: Entry
    revert: Revert | None

    @property
    def sentence(self) -> str | None:
        """It names the two as the axis does."""
        if not self.previous:
            return None
        verdict = compare_as(self.own, self.previous, lambda e: revision_name(e.implementation))
        return verdict.sentence


@dataclass(frozen=True)
class RevisionSection:
    sentence: str
    charts: list[RevisionChart]
    tables_left_out: int


class _Place(NamedTuple):
    history: list[Entry]
    at: int
    previous: Entry | None

    @property
    def own(self) -> Entry:
        return self.history[self.at]

    @property
    def outcome(self) -> str | None:
        if self.previous is None:
            return None
        winner = pair(self.previous, self.own).winner
        return "better" if winner is self.own else "worse" if winner else "level"

    @property
    def interest(self) -> tuple[bool, float, int]:
        lead = pair(self.previous, self.own).lead if self.previous else 1
        return self.outcome == "worse", lead, len(self.history)


class RevisionCharts:
    def __init__(self, standings: Standings) -> None:
        self._revisions = Revisions(standings)
        self._places: dict[Implementation, list[_Place]] = defaultdict(list)
        for comparison in standings.comparisons:
            for history in self._revisions.histories(comparison):
                previous = {new: old for old, new in self._revisions.steps(history)}
                for at, entry in enumerate(history):
                    place = _Place(history, at, previous.get(entry))
                    self._places[entry.implementation].append(place)

    def __contains__(self, kernel: object) -> bool:
        return kernel in self._places

    def of(self, kernel: Implementation) -> RevisionSection | None:
        if not (places := self._places.get(kernel)):
            return None
        shown = nlargest(MOST_CHARTS, places, key=lambda place: place.interest)
        charts = [self._chart(place) for place in shown]
        return RevisionSection(_sentence(places), charts, len(places) - len(shown))

    def _chart(self, place: _Place) -> RevisionChart:
        start = max(0, min(place.at - MOST_REVISIONS // 2, len(place.history) - MOST_REVISIONS))
        entries = place.history[start : start + MOST_REVISIONS]
        days = [self._revisions.first_timed[entry.implementation].date() for entry in entries]
        back = self._revisions.revert(place.history) if entries[-1] is place.history[-1] else None
        if back:
            entries.append(back.entry)
            days.append(max(run.observed_at for run in back.runs).date())
        # A paired run's own time holds the machine's drift; its score does not.
        values = [entry.ranked_value for entry in entries]
        unit = place.own.comparison.unit
        marks = _round_marks(max(values))

        def y(value: float) -> float:
            return round(BOTTOM - (BOTTOM - TOP) * min(1, value / marks[-1]), 1)

        step = (RIGHT - LEFT - 2 * _INSET) / (len(entries) - 1)
        points = [
            Point(
                round(LEFT + _INSET + number * step, 1),
                y(value),
                entry,
                revision_name(entry.implementation),
                day,
                quantity(value, unit),
            )
            for number, (entry, value, day) in enumerate(zip(entries, values, days, strict=True))
        ]
        labelled = points[:: -((len(points) - 1) // _MOST_LABELS + 1)]
        ticks = [(y(mark), quantity(mark, unit) if mark else "0") for mark in marks]
        comparison = place.own.comparison
        return RevisionChart(comparison, points, labelled, ticks, place.previous, place.own, back)


def _round_marks(highest: float) -> list[float]:
    """From zero, so that a change looks as large as it is."""
    highest = min(max(highest, 1e-300), 1e300)
    decade = 10.0 ** math.floor(math.log10(highest / 5))
    step = next(n * decade for n in (1, 2, 5, 10, 20) if 5 * n * decade >= highest)
    return [number * step for number in range(math.ceil(highest / step) + 1)]


def _sentence(places: list[_Place]) -> str:
    counts = Counter(place.outcome for place in places)
    parts = [
        f"{outcome} in {plural(counts[outcome], 'comparison')}"
        for outcome in ("worse", "better", "level")
        if counts[outcome]
    ]
    if not parts:
        return "No revision is known to be older than this one."
    return f"Against its previous revision, it is {'; '.join(parts)}."
