"""NVBench's JSON and CSV: a state for each benchmark, device and choice of axis values."""

import math
import re
from collections.abc import Sequence

from kledger.errors import LedgerError
from kledger.importers.columns import AXIS, Column, setting_in, stated_roles
from kledger.importers.fields import Field
from kledger.importers.harnesses.cases import add_case, read_json
from kledger.importers.own_results import OwnResults
from kledger.importers.results import ImportedResult, TimingMethod
from kledger.records.parsers.tables import Row, Table, column_key
from kledger.records.status import Status

_HARNESS = TimingMethod("NVBench, cold", "cuda_events", "mean")
_MEAN, _NOISE = "nv/cold/time/gpu/mean", "nv/cold/time/gpu/stdev/relative"
_SAMPLES = "nv/cold/sample_size"
_THREW = "Unexpected error"  # NVBench calls a state that threw skipped too.
_FIXED, _TIME = ("benchmark", "device", "device_name", "skipped"), "gpu_time_sec"
_SUMMARY = re.compile(r"samples|noise|bwutil|.*_(sec|bytes|hz|pow2)|.*clock_(rate|scaling)")


def _typed(entry: Field) -> int | float | str:
    """Numbers are written as text, to keep their digits."""
    kind, value = entry["type"].text(), entry["value"]
    try:
        text = value.text()
        return int(text) if kind == "int64" else float(text) if kind == "float64" else text
    except ValueError:
        raise value.fault(f"is no {kind}") from None


def _summaries(state: Field) -> dict[str, float]:
    found = {
        summary["tag"].text(): _typed(entry)
        for summary in state["summaries"].elements()
        for entry in summary["data"].elements()
        if summary["tag"].text() in (_MEAN, _NOISE, _SAMPLES) and entry["name"].text() == "value"
    }
    return {tag: v for tag, v in found.items() if not isinstance(v, str) and abs(v) < math.inf}


def _read_state(results: OwnResults, name: str, state: Field, gpus: dict[int, str]) -> None:
    threw = (state["skip_reason"].maybe(Field.text) or "").startswith(_THREW)
    if state["is_skipped"].maybe(Field.flag) and not threw:
        results.batch.leave_out("skipped by its benchmark")
        return
    figures = _summaries(state)
    if _MEAN not in figures and not threw:
        results.batch.leave_out("no cold GPU time")
        return
    if state["device"].integer() not in gpus:
        raise state["device"].fault("is not among the file's devices")
    result = ImportedResult(
        operation=name,
        kernel=name,
        harness=_HARNESS,
        gpu=gpus[state["device"].integer()],
        settings=[(axis["name"].text(), _typed(axis)) for axis in state["axis_values"].elements()],
        value=figures.get(_MEAN),
        unit="s",
        noise=figures.get(_NOISE),
        samples=int(figures.get(_SAMPLES, 0)) or None,
        status=Status.runtime_error if threw else Status.passed,
    )
    add_case(results, result)


def _csv_axes(table: Table, roles: dict[int, str]) -> list[str]:
    """The first benchmark's axes come before Skipped. Later ones' follow its summaries."""
    first, skipped = next(iter(table), None), table.columns["skipped"]

    def is_axis(column: str, at: int) -> bool:
        if at < skipped:
            return column not in _FIXED and not column.endswith("_pow2")
        return not (
            column in _FIXED or _SUMMARY.fullmatch(column) or (first and first.text(column))
        )

    columns = table.columns.items()
    return [c for c, at in columns if (roles[at] == AXIS if at in roles else is_axis(c, at))]


def _csv_result(row: Row, axes: list[str]) -> ImportedResult:
    row.require("benchmark")
    noise = None
    if row.has_number("noise"):
        is_percent = "%" in row.table.headings[row.table.columns["noise"]]
        noise = float(row.number("noise") / (100 if is_percent else 1))
    return ImportedResult(
        operation=row.name("benchmark"),
        kernel=row.name("benchmark"),
        harness=_HARNESS,
        gpu=row.name("device_name"),
        settings=[setting_in(row, axis) for axis in axes if row.text(axis)],
        value=row.number(_TIME),
        unit="s",
        noise=noise,
        samples=row.integer("samples") if row.text("samples") else None,
    )


def _read_csv(results: OwnResults, stated: Sequence[Column]) -> None:
    table = Table(results.path, (*_FIXED, _TIME), lenient=True)
    # Only its order tells the axes from the summaries.
    if [name for name in table.columns if name in (*_FIXED, _TIME)] != [*_FIXED, _TIME]:
        raise table.header_fault(
            "the header needs Benchmark, Device, Device Name, Skipped and GPU Time (sec), in the "
            "order in which NVBench's --csv writes them"
        )
    results.survey(table, "date")
    axes = _csv_axes(table, stated_roles(results.batch, table, stated))
    # Each time is followed by its own Noise, and the CPU's comes first.
    table.figures, after = [_TIME], table.columns[_TIME] + 1
    table.columns.pop("noise", None)
    if column_key("".join(table.headings[after : after + 1])).startswith("noise"):
        table.columns["noise"] = after
    for row in table:
        with results.batch.row(results.path, row.line):
            if row.text("skipped").lower().startswith("yes"):
                results.batch.leave_out("skipped by its benchmark")
            elif row.lacks(_TIME):
                results.batch.leave_out("no cold GPU time")
            else:
                add_case(results, _csv_result(row, axes))


def read_nvbench(results: OwnResults, stated: Sequence[Column] = ()) -> None:
    if results.path.name.lower().endswith((".csv", ".tsv", ".csv.gz")):
        _read_csv(results, stated)
        return
    if stated:
        raise LedgerError(f"{results.path}: --column is for a CSV; NVBench's JSON marks its axes")
    document = read_json(results, "devices", "NVBench's --json")
    results.require("date")
    gpus = {gpu["id"].integer(): gpu["name"].text() for gpu in document["devices"].elements()}
    for benchmark in document["benchmarks"].elements():
        for state in benchmark["states"].elements():
            with results.batch.at(state):
                _read_state(results, benchmark["name"].text(), state, gpus)
