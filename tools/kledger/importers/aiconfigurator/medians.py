"""The source's tables as timings to train on: for each GPU and shape, the median over engines."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from math import inf
from pathlib import Path
from statistics import median

import pyarrow as pa
import pyarrow.compute as pc

from kledger import git
from kledger.errors import LedgerError
from kledger.estimate.families import family_of
from kledger.estimate.time_formula import chip_of
from kledger.estimate.timings import Timing
from kledger.formatting import plural
from kledger.grouping import grouped
from kledger.hardware.catalog import HardwareCatalog
from kledger.importers.aiconfigurator import rows
from kledger.importers.aiconfigurator.checkout import (
    AiconfiguratorClone,
    PerfTable,
    TableFolder,
    Tables,
)
from kledger.importers.aiconfigurator.fitness import judged, why_borrowed
from kledger.importers.aiconfigurator.operations import Kind
from kledger.importers.aiconfigurator.scripts import GEMM_WITHOUT_GRAPH, release
from kledger.progress import track
from kledger.records.hardware import Hardware
from kledger.roofline.floors import floor_of
from kledger.roofline.formulas import SizedOperation, parse_problem

# More of a table under the floor than this, and its script did less work than its shapes say.
_MOST_UNDER_FLOOR = 0.01
_NO_HISTORY = (
    "Without git's history, a row counts as timed by the newest script. Give the top folder of a"
    " full clone to leave out what older scripts timed wrongly."
)

Sizes = tuple[int, ...]
Call = tuple[Hardware, Kind, str, Sizes]
ShapeFilter = Callable[[Kind, Sizes], bool]


def read_medians(
    folder: Path, catalog: HardwareCatalog, takes: ShapeFilter = lambda *_: True
) -> tuple[list[Timing], list[str]]:
    """From each engine's latest version. With sentences on what is left out.

    An engine that timed a shape with two kernels counts with its fastest.
    """
    is_clone = (folder / ".git").exists() and not git.is_shallow(folder)
    checkout = AiconfiguratorClone(folder) if is_clone else TableFolder(folder)
    times: defaultdict[Call, dict[str, float]] = defaultdict(dict)
    questions: dict[tuple[Kind, str, Sizes], SizedOperation] = {}
    left_out = [] if is_clone else [_NO_HISTORY]
    unfit, borrowed, gpu_named = Counter[str](), Counter[str](), cache(catalog.find)
    for table in track(list(_latest_tables(checkout, borrowed)), "Reading"):
        own: dict[Call, float] = {}
        path, unknown, under = folder / table.path, set(), 0
        for row, dtype in _fit_rows(checkout, table, takes, unfit):
            gpu, microseconds = gpu_named(row.device), row.milliseconds * 1e3
            if not (gpu and chip_of(gpu)):
                unknown.add(row.device)
                continue
            if (question := (table.kind, dtype, row.sizes)) not in questions:
                questions[question] = _parse(path, *question)
            if microseconds * 1e3 < floor_of(questions[question].cost, gpu, tf32=False).ns:
                under += 1
            else:
                own[gpu, *question] = min(microseconds, own.get((gpu, *question), inf))
        left_out += [f"Left out {path}: no Hardware record describes {d}." for d in sorted(unknown)]
        if under > _MOST_UNDER_FLOOR * len(own):
            left_out.append(f"Left out {path}: {under:,} of its times are under the floor.")
            continue
        for call, microseconds in own.items():
            # One GPU's rows may lie in two folders.
            times[call][table.engine] = min(microseconds, times[call].get(table.engine, inf))
    timings = [
        Timing(questions[call[1:]], chip, median(found.values()))
        for call, found in times.items()
        if (chip := chip_of(call[0])) and family_of(questions[call[1:]])
    ]
    for noun, counts in (("table", borrowed), ("row", unfit)):
        left_out += [f"Left out {plural(count, noun)}: {why}." for why, count in counts.items()]
    return timings, left_out


def shapes_in(folder: Path) -> set[tuple[Kind, Sizes]]:
    tables = TableFolder(folder)
    return {
        (table.kind, sizes)
        for table in tables.tables
        for sizes in _sizes(table, rows.chosen(tables, table, [{}]).filter(pc.field("is_plain")))
    }


def _latest_tables(checkout: Tables, borrowed: Counter[str]) -> Iterator[PerfTable]:
    in_order = sorted(checkout.tables, key=lambda table: release(table.version), reverse=True)
    versions = grouped(in_order, lambda table: (table.gpu, table.engine, table.kind))
    for key in sorted(versions):
        for table in versions[key]:
            if not (reason := why_borrowed(checkout, table)):
                yield table
                break
            borrowed[reason] += 1


def _sizes(table: PerfTable, found: pa.Table) -> Iterator[Sizes]:
    return zip(*(found[axis].to_pylist() for axis in table.kind.axes), strict=True)


def _fit_rows(
    checkout: Tables, table: PerfTable, takes: ShapeFilter, unfit: Counter[str]
) -> Iterator[tuple[rows.PerfRow, str]]:
    found = rows.chosen(checkout, table, [{}])
    wanted = pa.array((takes(table.kind, sizes) for sizes in _sizes(table, found)), pa.bool_())
    for row, method, reason in judged(checkout, table, found.filter(wanted)):
        if reason or not method:
            unfit[str(reason)] += 1
        elif method.protocol is GEMM_WITHOUT_GRAPH:
            unfit["timed without a CUDA graph, so the host's time counts"] += 1
        else:
            yield row, method.precision.name.replace("fp16", "bf16").replace("-", "_")


def _parse(path: Path, kind: Kind, dtype: str, sizes: Sizes) -> SizedOperation:
    try:
        return parse_problem(kind, dtype, dict(zip(kind.axes, sizes, strict=True)))
    except LedgerError as fault:
        raise LedgerError(f"{path}: {fault}") from None
