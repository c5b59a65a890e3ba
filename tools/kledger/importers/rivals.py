"""Noticing that a file's kernels for one operation are never ranked against each other."""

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
    parted = [(rows, met) for rows in operations.values() if (met := _met_if_not_all(rows))]
    for rows, met in parted[:1]:
        apart = next(row for row in rows if row.kernel not in met)
        others = (row for row in rows if row.kernel in met)
        nearest = min(others, key=lambda row: len(_differences(row.result, apart.result)))
        more = f" (and so in {plural(len(parted) - 1, 'more operation')})" * (len(parted) > 1)
        yield (
            f"Warning: {quoted(nearest.kernel)} and {quoted(apart.kernel)} share no table, so they "
            f"are not compared{more}. Lines {nearest.place()[1]} and {apart.place()[1]} differ in "
            f"{listing(_differences(nearest.result, apart.result) or ['their unit'])}. If that is "
            "no part of the problem, leave it out; in a table, give --column NAME=ignore."
        )


def _met_if_not_all(rows: list[_Entry]) -> set[str]:
    """The kernels that the first is compared with, directly or through others."""
    tables, kernels = defaultdict(set), defaultdict(set)
    for row in rows:
        tables[row.kernel].add(row.table)
        kernels[row.table].add(row.kernel)
    met, pending = {rows[0].kernel}, [rows[0].kernel]
    while pending:
        for table in tables[pending.pop()]:
            new = kernels.pop(table, set()) - met
            met |= new
            pending += new
    return met if len(met) < len(tables) else set()


def _differences(first: Result, second: Result) -> list[str]:
    def conditions(result: Result) -> dict[str, object]:
        harness = result.harness
        method = {"harness": harness.name, "timer": harness.timer, "statistic": harness.statistic}
        return (
            dict(result.settings) | {name: getattr(result, name) for name in _CONDITIONS} | method
        )

    ours, theirs = conditions(first), conditions(second)
    return [name for name in ours | theirs if ours.get(name) != theirs.get(name)]
