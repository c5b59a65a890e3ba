"""Who is ahead over a range of sizes. `rank`, `search` and the pages all take it from here."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, geometric_mean

from kledger.grouping import grouped
from kledger.hardware.dtypes import dtypes_of
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.pairs import pair
from kledger.ranking.releases import newest_of, older_releases
from kledger.ranking.size_ranges import SizeRange, fewest_sizes, is_sure_lead, size_ranges
from kledger.records.definitions import Implementation, WorkloadCase

_MOST_FRONT_RUNNERS = 12  # Only these are set against all the others, or time grows as a square.

_Runs = dict[Comparison, Entry]


@dataclass(frozen=True)
class Lead:
    ahead: Implementation
    behind: Implementation
    speedup: float
    """The geometric mean."""
    sizes: int
    """At which both are ranked."""


@dataclass(frozen=True, eq=False)
class RangeVerdict:
    sizes: SizeRange
    comparisons: list[Comparison]
    """Those of its tables that have rivals."""
    kernels: list[Implementation]
    """Those that ran at most of its sizes, the best on average first."""
    all_leads: list[Lead]
    wins: Counter[Implementation]
    """At how many sizes each beats all its rivals."""
    outdated: frozenset[Implementation]
    """The operation has a newer release of their project, though not in these tables."""

    @cached_property
    def leads(self) -> list[Lead]:
        """Those of the kernels that nobody surely leads."""
        beaten = {lead.behind for lead in self.all_leads}
        return [lead for lead in self.all_leads if lead.ahead not in beaten]

    @property
    def level(self) -> list[Implementation]:
        """Those that are neither surely ahead of another nor behind one."""
        placed = {kernel for lead in self.all_leads for kernel in (lead.ahead, lead.behind)}
        return [kernel for kernel in self.kernels if kernel not in placed]

    @property
    def ahead(self) -> list[Implementation]:
        return list(dict.fromkeys(lead.ahead for lead in self.leads))

    @property
    def behind(self) -> list[Implementation]:
        beaten = {lead.behind for lead in self.leads}
        return [kernel for kernel in self.kernels if kernel in beaten]


def range_verdicts(comparisons: Iterable[Comparison]) -> Iterator[list[RangeVerdict]]:
    """For each set of tables that differ only in size, its ranges from small to large.

    `comparisons` must hold all of an operation's tables or none, so that no query moves a range.
    """
    cases = (c for c in comparisons if c.ranked and isinstance(c.workload, WorkloadCase))
    for operation, own in grouped(cases, lambda c: c.operation).items():
        older = older_releases(entry for table in own for entry in table.ranked)
        outdated = frozenset(entry.implementation for entry in older)
        for tables in grouped(own, _all_but_size).values():
            if sum(table.is_contested for table in tables) > 1:
                ranges = size_ranges([operation.axis_values(c.workload.axes) for c in tables])
                found = (_verdict(r, [tables[at] for at in r.positions], outdated) for r in ranges)
                if verdicts := [verdict for verdict in found if verdict]:
                    yield verdicts


def _all_but_size(c: Comparison) -> tuple[object, ...]:
    dtypes = tuple(dtypes_of(c.operation, c.workload))
    return c.protocol, c.environment, c.metric, c.source, c.backing, dtypes


def _verdict(
    sizes: SizeRange, tables: list[Comparison], outdated: frozenset[Implementation]
) -> RangeVerdict | None:
    entries = [entry for table in tables for entry in table.ranked]
    # An older release is still ranked at a size that the newest has not run.
    older = set(older_releases(entries)) if tables[0].source else set()
    newest = newest_of([entry for entry in entries if entry not in older])
    rivals = {c: some for c, some in grouped(newest, lambda e: e.comparison).items() if some[1:]}
    if len(rivals) < 2:
        return None
    runs: dict[Implementation, _Runs] = defaultdict(dict)
    for table, some in rivals.items():
        for entry in some:
            runs[entry.implementation][table] = entry

    def mean_gap(kernel: Implementation) -> tuple[float, str]:
        gaps = (math.log(entry.score / rivals[c][0].score) for c, entry in runs[kernel].items())
        return fmean(gaps), kernel.digest

    fewest = fewest_sizes(len(rivals))
    kernels = sorted((kernel for kernel in runs if len(runs[kernel]) >= fewest), key=mean_gap)
    front = kernels[:_MOST_FRONT_RUNNERS]
    leads = [lead for a in front for b in kernels if (lead := _lead(runs[a], runs[b], fewest))]
    wins = Counter(
        best.implementation
        for best, *others in rivals.values()
        if all(pair(best, other).winner for other in others)
    )
    return RangeVerdict(sizes, list(rivals), kernels, leads, wins, outdated)


def _lead(own: _Runs, other: _Runs, fewest: int) -> Lead | None:
    both = [(entry, other[table]) for table, entry in own.items() if table in other]
    if own is other or len(both) < fewest:
        return None
    speedups = [theirs.score / ours.score for ours, theirs in both]
    # As in one table, the floor is that of the one ahead: nobody escapes by stating a wide one.
    floors = [ours.run.noise_floor or 0 for ours, _ in both]
    if is_sure_lead(speedups, floors, (pair(a, b).winner is a for a, b in both)):
        ahead, behind = (entry.implementation for entry in both[0])
        return Lead(ahead, behind, geometric_mean(speedups), len(both))
    return None
