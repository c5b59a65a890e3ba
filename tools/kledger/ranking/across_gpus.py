"""One source's workloads on several GPUs. These ratios describe hardware, and rank nobody."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, geometric_mean
from typing import NamedTuple

from kledger.grouping import grouped
from kledger.hardware.devices import is_gpu
from kledger.ranking.comparisons import Comparison
from kledger.ranking.size_ranges import SizeRange, fewest_sizes, is_sure_lead, size_ranges
from kledger.ranking.standings import Standings
from kledger.records.definitions import Protocol, WorkloadCase

HOST_NOISE = 0.10
"""The most by which aiconfigurator's hosts differ steadily, on one GPU and one cuBLAS call."""


class Column(NamedTuple):
    device: str
    protocol: Protocol


class Ratio(NamedTuple):
    speedup: float
    is_sure: bool


_Row = dict[Column, Comparison]


@dataclass(frozen=True)
class GpuTable:
    rows: list[_Row]
    """One for each workload."""

    @cached_property
    def columns(self) -> list[Column]:
        """The reference, which is a GPU of middling speed with most rows; then the fastest."""
        gaps: dict[Column, list[float]] = {}
        for row in self.rows:
            mean = fmean(math.log(table.best.own_score) for table in row.values())
            for column, table in row.items():
                gaps.setdefault(column, []).append(math.log(table.best.own_score) - mean)
        ordered = sorted(gaps, key=lambda c: (fmean(gaps[c]), c.device, c.protocol.digest))
        most = max(map(len, gaps.values()))
        full = [column for column in ordered if len(gaps[column]) >= 0.9 * most]
        return sorted(ordered, key=lambda column: column != full[len(full) // 2])

    @property
    def tables(self) -> list[Comparison]:
        return [table for row in self.rows for table in row.values()]

    @cached_property
    def has_ratios(self) -> bool:
        """Times that were taken by different methods have none."""
        return len({column.protocol for column in self.columns}) == 1

    @property
    def noise_floors(self) -> list[float]:
        return sorted({floor for table in self.tables if (floor := table.best.run.noise_floor)})

    def ratio(self, row: _Row, column: Column) -> Ratio | None:
        reference = self.columns[0]
        if not self.has_ratios or column == reference or not {column, reference} <= row.keys():
            return None
        ours, theirs = row[column].best, row[reference].best
        speedup = theirs.own_score / ours.own_score
        is_noisy = ours.is_too_noisy or theirs.is_too_noisy
        is_apart = max(speedup, 1 / speedup) > 1 + self._noise(row, column)
        return Ratio(speedup, is_apart and not is_noisy)

    def _noise(self, row: _Row, column: Column) -> float:
        runs = (row[one].best.run for one in (column, self.columns[0]))
        return max(HOST_NOISE, *(run.noise_floor or 0 for run in runs))

    def means(self) -> Iterator[tuple[SizeRange, dict[Column, Ratio]]]:
        """Over each range of sizes, for the GPUs that ran at most of them."""
        firsts = (next(iter(row.values())) for row in self.rows)
        shapes = [
            c.operation.axis_values(c.workload.axes) if isinstance(c.workload, WorkloadCase) else {}
            for c in firsts
        ]
        for sizes in size_ranges(shapes):
            rows = [self.rows[at] for at in sizes.positions]
            means = {column: mean for column in self.columns if (mean := self._mean(rows, column))}
            if means:
                yield sizes, means

    def _mean(self, rows: list[_Row], column: Column) -> Ratio | None:
        found = [(row, ratio) for row in rows if (ratio := self.ratio(row, column))]
        if len(found) < fewest_sizes(len(rows)):
            return None
        mean = geometric_mean([ratio.speedup for _, ratio in found])
        leads = [ratio.speedup if mean > 1 else 1 / ratio.speedup for _, ratio in found]
        wins = (r.is_sure and lead > 1 for (_, r), lead in zip(found, leads, strict=True))
        is_sure = is_sure_lead(leads, [self._noise(row, column) for row, _ in found], wins)
        return Ratio(mean, is_sure and max(mean, 1 / mean) > 1 + HOST_NOISE)


def gpu_tables(comparisons: Iterable[Comparison], standings: Standings) -> list[GpuTable]:
    """For one operation: a table for each method that GPUs share, then one for the others."""

    def rows_of(tables: Iterable[Comparison]) -> list[_Row]:
        """Of several hosts with one GPU, that whose best run has precedence. Never the fastest."""
        return [
            {
                Column(standings.device(table.environment), table.protocol): table
                for table in sorted(alike, key=lambda c: c.best.precedence, reverse=True)
            }
            for alike in grouped(tables, lambda table: table.workload).values()
        ]

    def on_several(tables: list[Comparison]) -> list[Comparison]:
        timed = {(table.workload, standings.device(table.environment)) for table in tables}
        gpus = Counter(workload for workload, _ in timed)
        return [table for table in tables if gpus[table.workload] > 1]

    speeds = [c for c in comparisons if c.ranked and c.direction.is_speed and is_gpu(c.environment)]
    speeds.sort(key=lambda c: (c.workload.description or "", sorted(c.workload.axes.items())))
    found: list[GpuTable] = []
    for tables in grouped(speeds, lambda c: (c.source, c.backing, c.metric)).values():
        tables = on_several(tables)
        shared = [on_several(some) for some in grouped(tables, lambda c: c.protocol).values()]
        placed = {table for some in shared for table in some}
        others = [table for table in tables if table not in placed]
        found += [GpuTable(rows_of(some)) for some in (*shared, others) if some]

    def merit(table: GpuTable) -> tuple[int, ...]:
        runs = sum(len(comparison.ranked) for comparison in table.tables)
        return table.tables[0].backing, table.has_ratios and len(table.columns) > 1, runs

    return sorted(found, key=merit, reverse=True)
