"""Which project wins. A project's kernels count together, and a win over itself is no win."""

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
    wins: int = 0
    level: int = 0
    """Where no rival is surely ahead, and it does not beat them all."""

    @property
    def others(self) -> int:
        """Behind, or too noisy to place."""
        return len(self.met) - self.wins - self.level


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
        sides = set(map(side_of, entries))
        if len(sides) < 2:
            continue
        best = entries[0]
        own = side_of(best)
        pairs = [pair(best, entry) for entry in entries if side_of(entry) != own]
        level = {side_of(p.behind) for p in pairs if not (p.winner or p.too_noisy_run)}
        for side in sides:
            tally = tallies.setdefault(side, ProjectWins(side))
            tally.met.append(comparison)
            tally.wins += side == own and all(p.winner for p in pairs)
            tally.level += bool(level) if side == own else side in level
    return sorted(tallies.values(), key=lambda t: (-t.wins, -t.level, -len(t.met), t.side))
