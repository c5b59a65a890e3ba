"""What the headings of a person's own table mean, and the figures under them."""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import pairwise

from kledger.formatting import NANOSECONDS, THROUGHPUTS, listing
from kledger.hardware.dtypes import UNSPECIFIED
from kledger.importers.batch import Batch
from kledger.importers.columns import AXIS, IGNORE, positions
from kledger.importers.results import DTYPE_HEADINGS, KERNEL_HEADINGS, names_a_gpu
from kledger.importers.units import (
    BITS,
    CHOICES,
    FIGURE_WORDS,
    STATISTICS,
    TIME_UNITS,
    TIME_WORDS,
    unit_in,
)
from kledger.records.findings import InvalidRecords, quoted
from kledger.records.parsers.durations import to_nanoseconds
from kledger.records.parsers.tables import Row, Table, column_key

AS_WRITTEN = (
    *("dtype", "notes", "family", "version", "commit", "language", "license", "url"),
    *("torch_version", "cuda_version", "driver_version"),
)
KNOWN = {
    *(*AS_WRITTEN, "operation", "implementation", "gpu", "latency", "date", "shape", "unit"),
    *("statistic", "samples", "status", "baseline", "project", "harness", "timer", "noise_floor"),
    "correct",
}
_OTHER_HEADINGS = {
    "op": "operation",
    **dict.fromkeys(KERNEL_HEADINGS, "implementation"),
    **dict.fromkeys(("device", "hardware", "gpu_name"), "gpu"),
    **dict.fromkeys(("timestamp", "observed_at"), "date"),
    **dict.fromkeys(("note", "comment", "comments"), "notes"),
    **dict.fromkeys(("torch", "pytorch", "pytorch_version"), "torch_version"),
    **dict.fromkeys(DTYPE_HEADINGS, "dtype"),
    **dict.fromkeys(("trials", "iterations"), "samples"),
    **dict.fromkeys(("sha", "git_sha", "git_commit"), "commit"),
    **dict.fromkeys(("is_correct", "correctness", "passed", "verified", "allclose"), "correct"),
    "axes": "shape",
    "cuda": "cuda_version",
    "driver": "driver_version",
    "licence": "license",
}
_UNIT_AFTER = re.compile(r"(.*[0-9][.,]?)\s*([^\W\d][^\d\s]*)")
# Other results of a row. As axes, they would give each kernel a table of its own.
_MEASURED = re.compile(
    r"(^|_)([gtp]flops?|[mgt]i?b_s(ec)?|[mgt]bps|speed_?up|throughput)(_|$)"
    r"|^(std|stdd?ev|min|max|p\d\d)(_time|_latency)?_[num]s$"
)
_SPLIT_NUMBER = re.compile(r"[1-9]\d{0,2},\d{3}(\.\d+)?( ?[nuµμm]?s)?")


def meaning_of(key: str) -> str:
    """`mean_time_in_ms` is the latency column."""
    words = set(key.split("_"))
    if words & TIME_WORDS and words <= {*TIME_WORDS, *TIME_UNITS, "in"}:
        return "latency"
    return _OTHER_HEADINGS.get(key, key)


def _names_a_figure(text: str) -> bool:
    return bool(unit_in(text)) or meaning_of(column_key(text)) in ("latency", *FIGURE_WORDS)


def known_role(role: str) -> str | None:
    """A role is any heading that would be understood. That of a figure keeps its unit."""
    meaning = meaning_of(column_key(role))
    return role if _names_a_figure(role) else meaning if meaning in KNOWN else None


class Columns:
    """Gives each column of `table` its role's name. Any other is an axis, or is not read."""

    def __init__(self, batch: Batch, table: Table, roles: Mapping[int, str], unit: str | None):
        self.unread: list[str] = []
        self.figures: Figures | None = None
        self._table, self._roles = table, roles
        keys = {
            at: column_key(heading)
            for at, heading in enumerate(table.headings)
            if roles.get(at) != IGNORE and (at in roles or column_key(heading))
        }
        figures, table.columns = [at for at in keys if self._is_figure(at)], {}
        with batch.checking():
            ranked = self._ranked(figures, unit)
            self.figures = Figures(table, ranked, roles.get(ranked, ""), unit)
            # Beside the figure, a heading such as `value` or `ns` may well be an axis.
            vague = {*FIGURE_WORDS, *TIME_UNITS} - {"throughput"}
            figures = [at for at in figures if at == ranked or keys[at] not in vague]
            self.unread += (table.headings[at] for at in figures if at != ranked)
        found = defaultdict(list)
        for at in sorted(keys.keys() - figures):
            found[self._name(at)].append(at)
        if len(found.get("gpu", ())) > 1:  # A device such as cuda:0 may stand beside its model.
            found["gpu"] = [at for at in found["gpu"] if self._names_gpus(at)] or found["gpu"][:1]
        for name, places in found.items():
            chosen = [at for at in places if at in roles] or places
            table.columns[name] = chosen[0]
            self.unread += (table.headings[at] for at in places if at not in chosen)
            if len(chosen) > 1:
                batch.report([self._several(chosen, f"each mean {name}; drop one", IGNORE)])
        self.axes = [name for name in found if name not in KNOWN]
        self.stated_axes = {name for name in self.axes if table.columns[name] in roles}

    def _is_figure(self, at: int) -> bool:
        if role := self._roles.get(at):
            return _names_a_figure(role)
        key = column_key(heading := self._table.headings[at])
        return len(key) > 1 and bool(
            _names_a_figure(heading) or _MEASURED.search(key)
        )  # S is a size.

    def _name(self, at: int) -> str:
        key, role = column_key(self._table.headings[at]), self._roles.get(at)
        if role != AXIS:
            return role or meaning_of(key)
        return f"{key}_axis" if key in KNOWN or key in self._table.columns else key

    def _names_gpus(self, at: int) -> bool:
        return at in self._roles or any(
            names_a_gpu("".join(row.cells[at : at + 1]).strip()) for row in self._table
        )

    def _ranked(self, figures: list[int], unit: str | None) -> int:
        """The time, unless there is none or `unit` asks for a throughput."""
        headings = {at: self._table.headings[at] for at in figures}
        keys = {at: column_key(heading) for at, heading in headings.items()}
        rates = [at for at in figures if unit_in(headings[at]) in THROUGHPUTS]
        times = [at for at in figures if meaning_of(keys[at]) == "latency"]
        found = (
            [at for at in figures if at in self._roles]
            or [at for at in rates if unit_in(headings[at]) == unit]
            or (times or [at for at in figures if unit_in(headings[at]) in NANOSECONDS])
            or (rates or [at for at in figures if keys[at] in FIGURE_WORDS])
        )
        found = [at for at in found if "median" in _statistics(keys[at])] or found
        if len(found) == 1:
            return found[0]
        if found and {*found} <= {*rates}:
            fault = "are throughputs; choose one with --unit, or"
            raise self._several(found, fault, unit_in(headings[found[-1]]) or "")
        if found:
            raise self._several(found, "could each be the time; choose one", "latency")
        message = (
            "the header has no column latency, nor one such as tflops or GB/s; say which holds "
            "the figures, as in --column NAME=latency_us"
        )
        for heading in filter(BITS.search, self._table.headings):
            message = (
                f"{quoted(heading)} is unclear: a small b stands for bits. Convert bits to bytes "
                "and head the column GB/s or, if it holds gigabytes, give "
                f"--column {_flag(heading, 'GB/s')}"
            )
        raise self._table.header_fault(message)

    def _several(self, places: list[int], fault: str, role: str) -> InvalidRecords:
        headings = [self._table.headings[at].strip() for at in places]
        name = headings[-1] if len(positions(self._table, headings[-1])) == 1 else places[-1] + 1
        example = _flag(str(name), role)
        return self._table.header_fault(
            f"{listing(map(quoted, headings))} {fault} with --column {example}"
        )


def _flag(name: str, role: str) -> str:
    return shlex.quote(f"{name.strip()[:80]}={role}")


def _statistics(key: str) -> set[str]:
    return {STATISTICS[word] for word in key.split("_") if word in STATISTICS}


class Figures:
    """The column that is ranked."""

    def __init__(self, table: Table, at: int, role: str, unit: str | None) -> None:
        heading = table.headings[at]
        key, own = column_key(heading), unit_in(role) or unit_in(heading)
        if role and not own:  # As in `elapsed_ms`.
            own = next((TIME_UNITS[w] for w in key.split("_") if w in TIME_UNITS and w[1:]), None)
        is_time = own in NANOSECONDS or meaning_of(column_key(role) or key) == "latency"
        self.column = "latency" if is_time else own or "throughput"
        table.columns[self.column], table.figures = at, [self.column]
        self._units = {unit, own}
        self._statistics = _statistics(column_key(role)) or _statistics(key)

    def statistic(self, row: Row) -> str:
        stated = row.text("statistic").lower()
        found = self._statistics | ({STATISTICS.get(stated, "")} if stated else set())
        if "" in found or len(found) > 1:
            raise row.fault("the statistic must be median or mean, and agree with the heading")
        return min(found, default=UNSPECIFIED)

    def read(self, row: Row) -> tuple[Fraction | None, str]:
        column, text = self.column, row.text(self.column)
        if row.lacks(column):
            return None, min(filter(None, {*self._units, unit_in(row.text("unit"))}), default="ns")
        split = _UNIT_AFTER.fullmatch(text[:100])
        value = row.number(column, split[1] if split else text)
        written = list(filter(None, [split and split[2], row.text("unit")]))
        if unknown := [word for word in written if not unit_in(word)]:
            raise row.fault(f"{quoted(unknown[0])} is no unit that kledger ranks; use {CHOICES}")
        units = sorted(filter(None, {*self._units, *map(unit_in, written)}))
        if not units:
            raise row.fault(
                f"{column} {quoted(text)} has no unit that can be read; give --unit, or put it "
                "in the heading, as in latency_us"
            )
        if len(units) > 1:
            raise row.fault(f"{column} is given in {' and in '.join(units)}; keep one unit")
        if units[0] in NANOSECONDS and not 0 < to_nanoseconds(value, units[0]) < 2**53:
            raise row.fault(f"{column} is {quoted(text)}; give a time between 1 ns and 100 days")
        return value, units[0]


def split_numbers(table: Table, figure: str) -> Iterator[InvalidRecords]:
    """An unquoted 1,234.5 is two cells, and fits the header if the row omits an empty last one."""

    def kinds(cells: list[str]) -> bytes:
        return bytes(cell.strip()[:1].isdigit() for cell in cells)

    def candidates(row: Row) -> Iterator[tuple[int, str]]:
        numbers = enumerate(map(",".join, pairwise(row.cells)))
        return ((at, number) for at, number in numbers if _SPLIT_NUMBER.fullmatch(number))

    if table.separator != ",":
        return
    forms, pairs = set(), set()
    for row in table:
        if len(row.cells) < len(table.headings) and not row.lacks(figure):
            forms.add(kinds(row.cells))
            pairs |= {f"{len(row.cells)} {at} {number}" for at, number in candidates(row)}
    for row in table:
        form = kinds(row.cells) if forms else b""
        for at, number in candidates(row):
            joined, (left, right) = form[: at + 1] + form[at + 2 :], number.split(",")
            is_like_others = joined in forms and f"{len(joined)} {at} {number}" not in pairs
            if is_like_others or right[0] == "0" or table.columns.get("notes") == at + 1:
                yield row.fault(
                    f"{quoted(number)} could be one number or two cells; write it without the "
                    f"comma or, if it is two, as {left}.0,{right}"
                )
                break
