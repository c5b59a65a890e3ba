"""A person's own table of timings. The manual's page on importing gives its header."""

import re
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

from kledger.formatting import listing
from kledger.hardware.dtypes import UNSPECIFIED
from kledger.importers.columns import Column, positions, stated_roles
from kledger.importers.dates import DateColumn
from kledger.importers.own_results import OwnResults
from kledger.importers.results import NO_HARNESS, ImportedResult, TimingMethod, names_a_gpu
from kledger.importers.spreadsheet_axes import NO, YES, Axes, read_shape
from kledger.importers.spreadsheet_columns import (
    AS_WRITTEN,
    Columns,
    Figures,
    known_role,
    meaning_of,
    split_numbers,
)
from kledger.records.findings import quoted
from kledger.records.parsers.tables import Row, Table, column_key
from kledger.records.status import Status

_ROLES = "kernel", "operation", "latency_ms or another heading of the manual's table"
_SKIPPED = "skipped"
# What a table with a column for each kernel leaves among them, once it is turned into rows.
_COMPARISON = re.compile(r"(\w+_)?(speed_?up|slow_?down)(_x|_(vs|over)_\w+)?|ratio|geomean")
_STATUSES: dict[str, str] = {
    **dict.fromkeys(("", "ok", "pass", "success", "true"), Status.passed),
    **dict.fromkeys(("oom", "cuda_oom", "out_of_memory"), Status.resource_exceeded),
    **dict.fromkeys(("fail", "failed", "error", "crash", "crashed", "false"), Status.runtime_error),
    **dict.fromkeys(("incorrect", "wrong", "mismatch"), Status.incorrect_numerical),
    **dict.fromkeys(("skip", "unsupported", "not_supported"), _SKIPPED),
}


def _answer(row: Row, column: str) -> bool | None:
    mark = row.text(column).lower().removesuffix(".")
    if not row.lacks(column) and mark not in YES | NO:
        raise row.fault(
            f"{column} is {quoted(row.text(column))}; write yes or no, or say with --column what "
            "else the column is"
        )
    return None if row.lacks(column) else mark in YES


def _status(row: Row) -> str:
    status = re.sub("[ -]", "_", row.text("status").lower().removesuffix("."))
    if (status := _STATUSES.get(status, status)) not in (*Status, _SKIPPED):
        choices = ", ".join([*Status, _SKIPPED])
        raise row.fault(f"status is {quoted(row.text('status'))}; use one of {choices}")
    is_wrong = status == Status.passed and _answer(row, "correct") is False
    return Status.incorrect_numerical if is_wrong else status


def _url(row: Row) -> None:
    if (url := row.text("url")) and not url.startswith("https://"):
        raise row.fault(f"url is {quoted(url)}; give an address that starts with https://")


def _noise_floor(row: Row) -> float | None:
    if row.lacks("noise_floor"):
        return None
    text = row.text("noise_floor")
    share = row.number("noise_floor", text.removesuffix("%").strip())
    share /= 100 if text.endswith("%") else 1
    if not 0 <= share < 1:
        raise row.fault(f"noise_floor is {quoted(text)}; give a share, such as 5% or 0.05")
    return float(share)


def _read_row(
    results: OwnResults, row: Row, figures: Figures | None, axes: Axes, dates: DateColumn
) -> None:
    batch, columns, stated = results.batch, row.table.columns, results.stated

    def cell(read: Callable[..., Any], *arguments: object) -> Any:
        """None for a bad one, so that the row's other cells are checked too."""
        with batch.working_at(batch.here):
            return read(*arguments)

    needed = (name for name in ("operation", "gpu", "date") if not getattr(stated, name))
    cell(row.require, *(name for name in ("implementation", *needed) if name in columns))
    if (status := cell(_status, row)) == _SKIPPED:
        return batch.leave_out("skipped, as its status says")
    if _COMPARISON.fullmatch(column_key(row.text("implementation"))):
        return batch.leave_out("a comparison of kernels, and no kernel")
    if figures and row.lacks(figures.column) and status == Status.passed:
        return batch.leave_out(f"no {figures.column}")
    if not names_a_gpu(gpu := row.name("gpu")) and gpu and not stated.gpu:
        batch.refuse(f"{quoted(gpu)} names no GPU; give its model, as in --gpu L4")
    cell(_url, row)
    figure, statistic = (figures and cell(getattr(figures, n), row) for n in ("read", "statistic"))
    settings = [cell(read_shape, row), *(cell(axes.read, row, name) for name in axes.columns)]
    samples = cell(row.integer, "samples") if figure and figure[0] and row.text("samples") else None
    noise, is_baseline = cell(_noise_floor, row), cell(_answer, row, "baseline")
    date = cell(dates.read, row) if row.text("date") else ""
    if batch.findings or not (figure and statistic):
        return None
    harness, timer = row.name("harness") or NO_HARNESS, row.text("timer") or UNSPECIFIED
    result = ImportedResult(
        kernel=row.name("implementation"),
        harness=TimingMethod(harness, timer, statistic),
        settings=list(chain(*settings)),
        value=figure[0],
        unit=figure[1],
        status=status,
        samples=samples,
        noise=noise,
        is_baseline=bool(is_baseline) if "baseline" in columns else None,
        cells=row.by_heading(),
        date=date,
        gpu=gpu if names_a_gpu(gpu) else "",
        **{column: row.name(column) for column in ("operation", "project")},
        **{column: row.text(column) for column in AS_WRITTEN},
    )
    return results.add(result)


def read_spreadsheet(
    results: OwnResults,
    unit: str | None = None,
    decimal_mark: str | None = None,
    stated: Sequence[Column] = (),
) -> None:
    renamed = {column_key(column.name): column_key(column.role) for column in stated}
    table = Table(
        results.path,
        ["implementation"],
        rename=lambda key: meaning_of(key and renamed.get(key, key)),
        decimal_mark=decimal_mark,
        lenient=True,
    )
    results.survey(table)
    # One command line may serve sheets of which only some have the column to leave out.
    stated = [one for one in stated if one.option != "--ignore" or positions(table, one.name)]
    roles = stated_roles(results.batch, table, stated, known_role, _ROLES)
    batch, columns = results.batch, Columns(results.batch, table, roles, unit)
    with batch.checking():
        absent = (name for name in ("operation", "gpu", "date") if name not in table.columns)
        results.require(*absent, line=table.header_line)
    axes = Axes(table, columns.axes, columns.stated_axes)
    faults = split_numbers(table, columns.figures.column if columns.figures else "")
    if "implementation" in table.columns:
        conditions = (n for n in ("shape", "dtype", "gpu") if not getattr(results.stated, n, None))
        faults = chain(faults, axes.faults([name for name in conditions if name in table.columns]))
    else:
        message = "the header has no column kernel; say which names it, with --column NAME=kernel"
        faults = chain(faults, [table.header_fault(message)])
    batch.report(faults)
    dates = DateColumn(table, "date", results.filed_dates())
    for row in table:
        with batch.row(results.path, row.line):
            _read_row(results, row, columns.figures, axes, dates)
    if columns.unread and columns.figures:
        ranked = table.headings[table.columns[columns.figures.column]].strip()
        batch.notes.append(f"Ranked by {ranked}. Not read: {listing(columns.unread)}.")
    if axes.columns:
        batch.notes.append(
            f"Read as axes: {listing(axes.columns)}. --column NAME=ROLE corrects that."
        )
