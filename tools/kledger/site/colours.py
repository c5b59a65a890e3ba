"""A project has one colour on every chart, and its further kernels have dashes."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.project_wins import side_of
from kledger.ranking.scoreboards import Contender

_COLOURS, _DASHES = 9, 4  # As in the style sheet.


class Colours:
    def __init__(self, comparisons: Iterable[Comparison]) -> None:
        """There may be more projects than colours, so those that never meet share one."""
        runs: Counter[Contender] = Counter()
        rivals: dict[Contender, set[Contender]] = defaultdict(set)
        for comparison in comparisons:
            sides = [side_of(entry) for entry in comparison.ranked]
            runs.update(sides)
            for side in sides[:_COLOURS]:
                rivals[side].update(sides[:_COLOURS])
        self._numbers: dict[Contender, int] = {}
        uses: Counter[int] = Counter()
        for side in sorted(runs, key=lambda side: (not side[0], -runs[side], side)):
            taken = {self._numbers.get(rival) for rival in rivals[side]}
            number = min((n in taken, uses[n], n) for n in range(1, _COLOURS + 1))[2]
            self._numbers[side] = number
            uses[number] += 1

    def styles(self, lines: Iterable[Entry]) -> list[str]:
        """The CSS classes of a chart's lines, given a run of each."""
        styles: list[str] = []
        drawn: Counter[int] = Counter()
        for number in (self._numbers.get(side_of(entry), 1) for entry in lines):
            dash = drawn[number] % _DASHES
            styles.append(f"s{number} d{dash}" if dash else f"s{number}")
            drawn[number] += 1
        return styles
