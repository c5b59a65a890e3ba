"""Noticing that a file's kernels for one operation are not ranked against each other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kledger.formatting import listing, plural
from kledger.grouping import connected, grouped
from kledger.importers.batch import Place
from kledger.importers.results import ImportedResult
from kledger.records.definitions import Implementation
from kledger.records.findings import quoted
from kledger.records.record import Record

_CONDITIONS = "gpu", "dtype", "family", "torch_version", "cuda_version", "driver_version"


class PendingRun(NamedTuple):
    place: Place
    result: ImportedResult
    kernel: Implementation
    table: tuple[Record, Record, Record]
    """Its workload, protocol and environment."""
    title: str


def unmatched_rivals(runs: Iterable[PendingRun]) -> Iterator[str]:
    """At most one warning."""
    operations = grouped(runs, lambda run: run.result.operation.casefold())
    unmatched = [found for rows in operations.values() if (found := _first_unmatched(rows))]
    for apart, others, where in unmatched[:1]:
        nearest = min(others, key=lambda row: len(_differences(row.result, apart.result)))
        more = f" (and so in {plural(len(unmatched) - 1, 'more operation')})" * (len(unmatched) > 1)
        names = listing(quoted(run.kernel.title) for run in (nearest, apart))
        yield (
            f"Warning: {names} share no table{where}, so they are not compared{more}. "
            f"Lines {nearest.place()[1]} and {apart.place()[1]} differ in "
            f"{listing(_differences(nearest.result, apart.result) or ['their unit'])}. If that is "
            "no part of the problem, leave it out; in a table, give --column NAME=ignore."
        )


def _first_unmatched(rows: list[PendingRun]) -> tuple[PendingRun, list[PendingRun], str] | None:
    """A row, those of the rivals that it does not meet, and words for where that is."""
    groups = connected(rows, lambda row: (row.kernel.title, row.table))
    if groups[1:]:
        return groups[1][0], groups[0], ""
    tables, kernels = defaultdict(set), defaultdict(set)
    for row in rows:
        tables[row.kernel.title].add(row.table)
        kernels[row.table].add(row.kernel.title)
    # Alone in one table and missing from another, as when a count of errors is read as an axis.
    for row in rows:
        if len(kernels[row.table]) == 1 and len(own := tables[row.kernel.title]) < len(kernels):
            return row, [other for other in rows if other.table not in own], " in some cases"
    return None


def _differences(first: ImportedResult, second: ImportedResult) -> list[str]:
    def conditions(result: ImportedResult) -> dict[str, object]:
        harness = result.harness
        method = {"harness": harness.name, "timer": harness.timer, "statistic": harness.statistic}
        return (
            dict(result.settings) | {name: getattr(result, name) for name in _CONDITIONS} | method
        )

    ours, theirs = conditions(first), conditions(second)
    return [name for name in ours | theirs if ours.get(name) != theirs.get(name)]
