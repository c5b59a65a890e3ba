"""Comparisons of one operation that differ in a single axis, and where the lead changes hands."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby, pairwise

from kledger.formatting import plural
from kledger.hardware.dtypes import dtypes_of
from kledger.ranking.comparisons import Comparison

_MOST_STRETCHES = 5


@dataclass(frozen=True)
class Sweep:
    axis: str
    fixed: dict[str, int]
    points: list[tuple[int, Comparison]]
    """By size."""
    gaps: list[int]
    """The sizes that were timed, and at which no run is ranked."""

    @property
    def has_rivals(self) -> bool:
        return any(comparison.is_contested for _, comparison in self.points)

    @property
    def stretches(self) -> list[tuple[int, int, tuple[str, ...]]]:
        """(from, to, leaders) for each range of sizes that all have a rival and these leaders."""
        sizes = [(size, _leaders(c)) for size, c in self.points] + [(n, ()) for n in self.gaps]
        groups = [list(group) for _, group in groupby(sorted(sizes), key=lambda point: point[1])]
        return [(group[0][0], group[-1][0], group[0][1]) for group in groups if group[0][1]]

    @property
    def handovers(self) -> list[tuple[int, int]]:
        """The sizes on either side of each change of leaders, other than within a tie."""
        return [
            (low, high)
            for (_, low, was), (high, _, now) in pairwise(self.stretches)
            if was != now and (1 in (len(was), len(now)) or set(was).isdisjoint(now))
        ]

    @property
    def sentence(self) -> str:
        """Where one kernel wins. Ties say little size by size, and are left to the ranges."""
        won = [(low, high, names[0]) for low, high, names in self.stretches if not names[1:]]
        if len(won) > _MOST_STRETCHES:
            if changes := len(self.handovers):
                return f"First place changes {plural(changes, 'time')} as {self.axis} grows."
            return f"{won[0][2]} leads at each size that has a rival."
        parts = []
        for low, high, name in won:
            where = f"at {self.axis}={low}" if low == high else f"from {self.axis}={low} to {high}"
            parts.append(f"{name} leads {where}")
        return "; ".join(parts) + "." * bool(parts)


def _leaders(comparison: Comparison) -> tuple[str, ...]:
    leaders = [comparison.winner] if comparison.winner else comparison.level
    return tuple(sorted(entry.implementation.title for entry in leaders))


def sweeps(comparisons: Iterable[Comparison]) -> list[Sweep]:
    """Longest first. A sweep whose points all lie on longer ones is left out."""
    groups: dict[tuple[object, ...], list[tuple[int, Comparison]]] = defaultdict(list)
    gaps: dict[tuple[object, ...], list[int]] = defaultdict(list)
    for c in comparisons:
        axes = c.workload.axes
        dtypes = tuple(dtypes_of(c.operation, c.workload))
        setting = c.protocol, c.environment, c.metric, dtypes, tuple(c.workload.scalars)
        for axis, size in axes.items():
            if size > 0:
                others = frozenset(item for item in axes.items() if item[0] != axis)
                if c.ranked:
                    groups[axis, others, setting].append((size, c))
                else:
                    gaps[axis, others, setting].append(size)
    found, drawn = [], set[Comparison]()
    for key, points in sorted(groups.items(), key=lambda group: -len(group[1])):
        members = {comparison for _, comparison in points}
        if 1 < len(points) == len({size for size, _ in points}) and not members <= drawn:
            drawn |= members
            axis = str(key[0])
            fixed = {
                name: size for name, size in points[0][1].workload.axes.items() if name != axis
            }
            found.append(Sweep(axis, fixed, sorted(points, key=lambda point: point[0]), gaps[key]))
    return found
