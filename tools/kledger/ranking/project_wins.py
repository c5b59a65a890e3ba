"""Which project wins. A project's kernels count together, and a win over itself is no win."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from kledger.hardware.devices import is_gpu
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.pairs import pair
from kledger.ranking.releases import newest_of
from kledger.ranking.scoreboards import Contender, contender_of


@dataclass
class ProjectWins:
    side: Contender
    """A project's name, or else the title of a kernel that has no project."""
    met: list[Comparison] = field(default_factory=list)
    """The tables in which it has a rival from outside."""
    won: list[Comparison] = field(default_factory=list)
    lost: list[Entry] = field(default_factory=list)
    """Its best run in each table where it is behind, or too noisy to place."""

    @property
    def wins(self) -> int:
        return len(self.won)

    @property
    def level(self) -> int:
        """Where no rival is surely ahead, and it does not beat them all."""
        return len(self.met) - len(self.won) - len(self.lost)


class Absences:
    """Who is missing from a table, though its source has timed them at that operation."""

    def __init__(self, comparisons: Iterable[Comparison]) -> None:
        self._timed: dict[object, set[Contender]] = defaultdict(set)
        for comparison in comparisons:
            self._timed[_contest(comparison)] |= _projects_in(comparison)

    def counts(self, tables: Iterable[Comparison]) -> list[tuple[Contender, int]]:
        """From how many of the tables each project is absent, the most first."""
        found = Counter(s for c in tables for s in self._timed[_contest(c)] - _projects_in(c))
        return sorted(found.items(), key=lambda item: (-item[1], item[0]))

    def from_all(self, tables: Sequence[Comparison]) -> list[Contender]:
        return [side for side, count in self.counts(tables) if count == len(tables)]


def _contest(comparison: Comparison) -> tuple[object, ...]:
    is_speed = comparison.direction.is_speed
    return comparison.operation, comparison.source, comparison.backing, is_speed


def _projects_in(comparison: Comparison) -> set[Contender]:
    return {side for side in map(side_of, comparison.ranked) if side[0]}


def side_of(entry: Entry) -> Contender:
    project, title = contender_of(entry)
    return project, "" if project else title


def best_backed(comparisons: Sequence[Comparison]) -> set[Comparison]:
    """The tables that summaries count, since anyone can make others and win them.

    A registry with no better backed GPU table counts its submitters' own.
    """
    contests = [c for c in comparisons if c.is_contested and c.direction.is_speed]
    gpus = set(filter(is_gpu, {comparison.environment for comparison in contests}))
    needed = max((c.backing for c in contests if c.environment in gpus), default=0)
    return {comparison for comparison in comparisons if comparison.backing >= needed}


def project_wins(comparisons: Iterable[Comparison]) -> list[ProjectWins]:
    """Most wins first."""
    tallies: dict[Contender, ProjectWins] = {}
    for comparison in comparisons:
        entries = newest_of(comparison.ranked)
        sides = {side_of(entry): entry for entry in reversed(entries)}
        if len(sides) < 2:
            continue
        best = entries[0]
        own = side_of(best)
        pairs = [pair(best, entry) for entry in entries if side_of(entry) != own]
        level = {side_of(p.behind) for p in pairs if not (p.winner or p.too_noisy_run)}
        for side, entry in sides.items():
            tally = tallies.setdefault(side, ProjectWins(side))
            tally.met.append(comparison)
            if side == own and all(p.winner for p in pairs):
                tally.won.append(comparison)
            elif not (level if side == own else side in level):
                tally.lost.append(entry)
    return sorted(tallies.values(), key=lambda t: (-t.wins, -t.level, -len(t.met), t.side))
