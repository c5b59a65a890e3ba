"""Questions and measured times from tables, and measured times from a registry."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from kledger.errors import LedgerError
from kledger.estimate.families import family_of, usual_dtype
from kledger.estimate.time_formula import Chip, chip_of
from kledger.hardware.axes import size_of
from kledger.hardware.catalog import HardwareCatalog
from kledger.hardware.dtypes import dtype_named
from kledger.ranking.standings import Standings
from kledger.records.findings import quoted
from kledger.records.hardware import Hardware
from kledger.records.parsers.tables import Row, Table
from kledger.roofline.formulas import FORMULAS, SizedOperation, known_operation, parse_problem

_OTHER_HEADINGS = {"operation": "op", "gpu_name": "gpu", "device": "gpu"}
_TRAINABLE_MICROSECONDS = 1e-3, 1e10
_NUMERIC = re.compile("[-+]?[.,]?[0-9]")
Warn = Callable[[str], None] | None


@dataclass(frozen=True)
class Timing:
    sized: SizedOperation
    chip: Chip
    microseconds: float


def _rows(path: Path, warn: Warn, *required: str) -> Iterator[Row]:
    """`warn` hears once of each column with a number that was not read: it may be an axis."""
    table = Table(path, required, rename=lambda key: _OTHER_HEADINGS.get(key, key))
    unread: set[int] = set()
    for row in table:
        yield row
        read = {table.columns.get(column) for column in (*required, "gpu", *_axis_columns(row))}
        for at, (heading, cell) in enumerate(zip(table.headings, row.cells, strict=False)):
            if warn and at not in read and at not in unread and _NUMERIC.match(cell.strip()):
                unread.add(at)
                column = quoted(heading) if heading.strip() else at + 1
                warn(f"{path}:{row.line}: ignored column {column}, no axis of {row.text('op')}")


def _axis_columns(row: Row) -> list[str]:
    formula = FORMULAS.get(known_operation(row.text("op")) or "")
    filled = filter(row.text, row.table.columns)
    return [key for key in filled if formula and formula.axis_named(key) in formula.axes]


def _question(
    row: Row, catalog: HardwareCatalog, dtype: str | None, gpu: str = ""
) -> tuple[SizedOperation, Hardware]:
    if not row.text("op") or not (row.text("gpu") or gpu):
        raise row.fault(f"{'gpu' if row.text('op') else 'op'} is empty")
    axes = {key: size_of(row.text(key)) or row.integer(key) for key in _axis_columns(row)}
    dtype = dtype_named(row.text("dtype") or dtype or usual_dtype(row.text("op")))
    try:
        sized = parse_problem(row.text("op"), dtype, axes)
        return sized, catalog.resolve(row.text("gpu") or gpu)
    except LedgerError as fault:
        raise row.fault(str(fault)) from None


def read_questions(
    path: Path, catalog: HardwareCatalog, dtype: str | None = None, gpu: str = "", warn: Warn = None
) -> list[tuple[SizedOperation, Hardware]]:
    """`dtype` and `gpu` serve the rows that give none."""
    rows = _rows(path, warn, "op") if gpu else _rows(path, warn, "op", "gpu")
    return [_question(row, catalog, dtype, gpu) for row in rows]


def read_timings(path: Path, catalog: HardwareCatalog, warn: Warn = None) -> Iterator[Timing]:
    for row in _rows(path, warn, "op", "gpu", "latency_ms"):
        sized, hardware = _question(row, catalog, None)
        chip, microseconds = chip_of(hardware), float(row.number("latency_ms")) * 1e3
        if not family_of(sized):
            raise row.fault(f"the model does not cover {sized}; remove the row")
        if chip is None:
            raise row.fault(f"the record of {hardware.product} lacks multiprocessors or a clock")
        if not _TRAINABLE_MICROSECONDS[0] <= microseconds <= _TRAINABLE_MICROSECONDS[1]:
            raise row.fault("latency_ms must lie between a nanosecond and 10,000 seconds")
        yield Timing(sized, chip, microseconds)


def registry_timings(standings: Standings) -> Iterator[Timing]:
    """The ranked baselines, since the model describes stock kernels and not tuned ones."""
    for comparison in standings.comparisons:
        run = comparison.baseline and standings.rooflines.of(comparison.baseline.run)
        if run and (sized := run.cost.sized) and sized.dtype == "fp32" and family_of(sized):
            chip = chip_of(run.hardware)
            # A product that outran the FP32 peak used TF32, which is another kernel.
            if chip and sized.work.flops / chip.flops <= run.latency_ns / 1e3:
                yield Timing(sized, chip, run.latency_ns / 1e3)
