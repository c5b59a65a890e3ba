"""Noticing that a file's kernels for one operation are not ranked against each other."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from kledger.formatting import listing, plural
from kledger.importers.batch import Place
from kledger.importers.results import Result
from kledger.records.findings import quoted

_CONDITIONS = "gpu", "dtype", "family", "torch_version", "cuda_version", "driver_version"


class _Entry(NamedTuple):
    place: Place
    result: Result
    kernel: str
    table: Hashable


def parted_rivals(entries: Iterable[tuple[Place, Result, str, Hashable]]) -> Iterator[str]:
    """At most one warning. Each entry has its kernel's title, and the table that it is in."""
    operations = defaultdict(list)
    for entry in map(_Entry._make, entries):
        operations[entry.result.operation.casefold()].append(entry)
    parted = [found for rows in operations.values() if (found := _parted(rows))]
    for apart, others, where in parted[:1]:
        nearest = min(others, key=lambda row: len(_differences(row.result, apart.result)))
        more = f" (and so in {plural(len(parted) - 1, 'more operation')})" * (len(parted) > 1)
        yield (
            f"Warning: {quoted(nearest.kernel)} and {quoted(apart.kernel)} share no table{where}, "
            f"so they are not compared{more}. "
            f"Lines {nearest.place()[1]} and {apart.place()[1]} differ in "
            f"{listing(_differences(nearest.result, apart.result) or ['their unit'])}. If that is "
            "no part of the problem, leave it out; in a table, give --column NAME=ignore."
        )


def _parted(rows: list[_Entry]) -> tuple[_Entry, list[_Entry], str] | None:
    """A row, those of the rivals that it does not meet, and words for where that is."""
    tables, kernels = defaultdict(set), defaultdict(set)
    for row in rows:
        tables[row.kernel].add(row.table)
        kernels[row.table].add(row.kernel)
    # Alone in one table and missing from another, as when a count of errors is read as an axis.
    lone = [r for r in rows if len(kernels[r.table]) == 1 and len(tables[r.kernel]) < len(kernels)]
    met, pending = {rows[0].kernel}, [rows[0].kernel]
    while pending:
        for table in tables[pending.pop()]:
            new = kernels.pop(table, set()) - met
            met |= new
            pending += new
    for apart in (row for row in rows if row.kernel not in met):
        return apart, [row for row in rows if row.kernel in met], ""
    for apart in lone:
        return apart, [r for r in rows if r.table not in tables[apart.kernel]], " in some cases"
    return None


def _differences(first: Result, second: Result) -> list[str]:
    def conditions(result: Result) -> dict[str, object]:
        harness = result.harness
        method = {"harness": harness.name, "timer": harness.timer, "statistic": harness.statistic}
        return (
            dict(result.settings) | {name: getattr(result, name) for name in _CONDITIONS} | method
        )

    ours, theirs = conditions(first), conditions(second)
    return [name for name in ours | theirs if ours.get(name) != theirs.get(name)]
