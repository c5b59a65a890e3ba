"""The source's tables as timings to train on: for each GPU and shape, the median over engines."""

from collections import defaultdict
from collections.abc import Iterator
from math import inf
from pathlib import Path
from statistics import median

import pyarrow.compute as pc

from kledger.errors import LedgerError
from kledger.estimate.time_formula import chip_of
from kledger.estimate.timings import Timing
from kledger.hardware.catalog import HardwareCatalog
from kledger.importers.aiconfigurator import rows
from kledger.importers.aiconfigurator.checkout import KINDS
from kledger.importers.aiconfigurator.engines import ENGINES
from kledger.importers.aiconfigurator.operations import Kind
from kledger.importers.aiconfigurator.scripts import release
from kledger.progress import track
from kledger.records.hardware import Hardware
from kledger.roofline.floors import floor_of
from kledger.roofline.formulas import SizedOperation, parse_problem

_DTYPES = {
    Kind.gemm: {"bfloat16": "bf16", "fp8": "fp8", "fp8_block": "fp8_block"},
    Kind.prefill: {"bfloat16/bfloat16": "bf16", "fp8/fp8": "fp8"},
    Kind.decode: {"bfloat16/bfloat16": "bf16", "bfloat16/fp8": "fp8"},
}
_WITHOUT_GRAPH = "vllm", "fp8_block"
# More of a table under the floor than this, and its script did less work than its shapes say.
_MOST_UNDER_FLOOR = 0.01

Call = tuple[Hardware, Kind, str, tuple[int, ...]]


def read_medians(folder: Path, catalog: HardwareCatalog) -> tuple[list[Timing], list[str]]:
    """From each engine's latest version. With a sentence for each table that is left out.

    An engine that timed a shape more than once, as with two kernels, counts with its fastest.
    """
    times: defaultdict[Call, dict[str, float]] = defaultdict(dict)
    questions: dict[tuple[Kind, str, tuple[int, ...]], SizedOperation] = {}
    left_out = []
    for path, engine, kind in track(_latest_tables(folder), "Reading"):
        own: dict[Call, float] = {}
        unknown, under = set(), 0
        for device, dtype, sizes, microseconds in _plain_rows(path, engine, kind):
            gpu = catalog.find(device)
            if not (gpu and chip_of(gpu)):
                unknown.add(device)
                continue
            if (question := (kind, dtype, sizes)) not in questions:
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
            times[call][engine] = min(microseconds, times[call].get(engine, inf))
    timings = [
        Timing(questions[call[1:]], chip, median(found.values()))
        for call, found in times.items()
        if (chip := chip_of(call[0]))
    ]
    return timings, left_out


def _latest_tables(folder: Path) -> list[tuple[Path, str, Kind]]:
    """A table lies in GPU/FAMILY/ENGINE/VERSION. Beside a reuse.yaml, it is a copy of another."""
    latest = {}
    for name, kind in KINDS.items():
        paths = sorted(folder.rglob(f"*/*/*/{name}_perf.parquet"))
        for path in sorted(paths, key=lambda path: release(path.parent.name)):
            gpu, _, engine = path.absolute().parts[-5:-2]
            if engine in ENGINES and not path.with_name("reuse.yaml").exists():
                latest[gpu, engine, kind] = path, engine, kind
    if not latest:
        raise LedgerError(
            f"{folder}: holds no table such as h100_sxm/gemm/vllm/0.24.0/gemm_perf.parquet; "
            "give a CSV file, or the folder of aiconfigurator's tables"
        )
    return sorted(latest.values())


def _plain_rows(
    path: Path, engine: str, kind: Kind
) -> Iterator[tuple[str, str, tuple[int, ...], float]]:
    is_fit = pc.field("is_plain") & ~(pc.field("watts") > 0) & (pc.field("milliseconds") > 0)
    is_fit &= pc.is_finite(pc.field("milliseconds"))
    table = rows.parsed(path.read_bytes(), kind, path).filter(is_fit)
    columns = (table[name].to_pylist() for name in ("device", "dtype", "milliseconds", *kind.axes))
    for device, label, milliseconds, *sizes in zip(*columns, strict=True):
        if label in _DTYPES[kind] and min(sizes) > 0 and (engine, label) != _WITHOUT_GRAPH:
            yield device, _DTYPES[kind][label], tuple(sizes), milliseconds * 1e3


def _parse(path: Path, kind: Kind, dtype: str, sizes: tuple[int, ...]) -> SizedOperation:
    try:
        return parse_problem(kind, dtype, dict(zip(kind.axes, sizes, strict=True)))
    except LedgerError as fault:
        raise LedgerError(f"{path}: {fault}") from None
