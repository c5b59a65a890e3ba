"""From a clone and a selection to runs."""

import math
import re
from functools import cache
from pathlib import Path

from kledger.errors import LedgerError
from kledger.formatting import plural, slug
from kledger.hardware.catalog import HardwareCatalog, shipped_hardware
from kledger.hardware.dtypes import DTYPES
from kledger.importers.aiconfigurator import rows
from kledger.importers.aiconfigurator.checkout import AiconfiguratorClone, PerfTable
from kledger.importers.aiconfigurator.engines import ENGINES, implementation_of
from kledger.importers.aiconfigurator.noise import Noise
from kledger.importers.aiconfigurator.operations import (
    CREDIT,
    REPOSITORY,
    SOURCE,
    Kind,
    Quantisation,
    operation_of,
)
from kledger.importers.aiconfigurator.scripts import Method, method_of
from kledger.importers.aiconfigurator.selection import RowSelection, model_of
from kledger.importers.batch import Batch
from kledger.importers.specs import case_spec, environment_on
from kledger.records.building import build
from kledger.records.definitions import WorkloadCase
from kledger.records.findings import quoted
from kledger.records.runs import NOISE_FLOOR

MOST_RUNS = 50_000
_HEADS_WITH_OTHER_WORK = 64, 192
_environment = cache(environment_on)


def read_aiconfigurator(folder: Path, selection: RowSelection) -> Batch:
    precisions, shapes = selection.precisions(), {kind: selection.shapes_of(kind) for kind in Kind}
    batch, checkout = Batch(), AiconfiguratorClone(folder)
    gpus = selection.folders(checkout.tables)
    borrowed = {t: _why_borrowed(checkout, t) for t in checkout.tables if t.gpu in gpus}
    own = [table for table, reason in borrowed.items() if not reason]
    kept: list[tuple[PerfTable, rows.PerfRow, Method]] = []
    for table in selection.tables(list(borrowed), own):
        if not shapes[table.kind]:
            continue
        seen = set()
        found = rows.dated(checkout, table, rows.chosen(checkout, table, shapes[table.kind]))
        for row in rows.each_row(table, found):
            method = method_of(table, row.revision, row.dtype, row.kernel)
            if (
                (method.precision not in precisions)
                if isinstance(method, Method)
                else selection.dtypes
            ):
                continue
            call = row.sizes, row.dtype, row.kernel
            reason = borrowed[table] or _why_left_out(table, row, is_repeat=call in seen)
            if isinstance(method, Method) and not reason and _outruns_memory(table, row, method):
                reason = "faster than memory delivers the weights, so the L2 cache held them"
            if isinstance(method, Method) and not reason:
                seen.add(call)
                kept.append((table, row, method))
            else:
                with batch.row(folder / table.path, row.number):
                    batch.leave_out(reason or str(method))
        if len(kept) > MOST_RUNS:
            advice = "narrow it with --gpu, --version, --shape, --operation or --dtype"
            raise LedgerError(f"this choice holds over {MOST_RUNS:,} runs; {advice}")
    if not kept and not batch.left_out:
        advice = "Sizes lie on a grid, and no GPU has every dtype; choose less narrowly"
        raise LedgerError(f"{folder}: no row fits this choice. {advice}")
    taken = {(table.kind, row.sizes) for table, row, _ in kept}
    batch.notes += [f"--shape {quoted(text)} gave no run." for text in selection.unmet(taken)]

    noise_of = cache(lambda gpu: Noise(checkout, (table for table in own if table.gpu == gpu)))
    unmeasured = set()
    for table, row, method in kept:
        floor = noise_of(table.gpu).floor_at(row.milliseconds)
        unmeasured |= set() if floor else {table.gpu}
        with batch.row(folder / table.path, row.number):
            _add_run(batch, table, row, method, floor)
    for gpu in sorted(unmeasured):
        batch.notes.append(f"{gpu}: too few calls are shared to measure noise, so none is stated.")
    if changed := checkout.uncommitted():
        batch.notes.append(
            f"Only what is committed was read. {plural(len(changed), 'table')} on disk differ "
            f"from it, such as {changed[0]}."
        )
    return batch


def _why_borrowed(checkout: AiconfiguratorClone, table: PerfTable) -> str | None:
    """Why a whole table is no measurement of the GPU and version that its folder names."""
    if table.is_borrowed:
        return "borrowed: its folder has a reuse.yaml"
    wanted = {"nvidia", *table.gpu.split("_")} - {"sxm"}
    for device in rows.devices_of(checkout, table):
        if "nvidia" not in (words := set(slug(device).split("-"))):
            return "not an NVIDIA GPU, so another script timed it"
        if not wanted <= words:
            return "borrowed: it was timed on another GPU than its folder names"
    return None


def _why_left_out(table: PerfTable, row: rows.PerfRow, is_repeat: bool) -> str | None:
    if min(row.sizes) <= 0:
        return "a size of 0"
    if not (math.isfinite(row.milliseconds) and row.milliseconds >= 1e-6):
        return "no time above zero"
    if not re.fullmatch(r"[0-9][\w.+]{0,60}", row.version, re.ASCII):
        return "no version"
    if row.watts > 0:
        return "timed for a second or more, to read the power drawn"
    if not row.is_plain:
        return "attention over a sliding window or after a prefix"
    if table.kind is not Kind.gemm and row.sizes[-1] in _HEADS_WITH_OTHER_WORK:
        return "heads of 64 or 192, to which some scripts add sinks or narrower values"
    return "a later row of the same shape and kernel" if is_repeat else None


def _outruns_memory(table: PerfTable, row: rows.PerfRow, method: Method) -> bool:
    """Each script cycles its own number of copies, so the cache favours some engines."""
    gpu = _shipped_catalog().find(row.device)
    if table.kind is not Kind.gemm or not gpu:
        return False
    _, n, k = row.sizes
    weights = n * k * DTYPES[method.precision.stored].bits / 8
    return weights / (row.milliseconds * 1e6) > gpu.gigabytes_per_second


@cache
def _shipped_catalog() -> HardwareCatalog:
    return HardwareCatalog(shipped_hardware())


@cache
def _workload(kind: Kind, precision: Quantisation, sizes: tuple[int, ...]) -> WorkloadCase:
    operation, axes = operation_of(kind, precision), dict(zip(kind.axes, sizes, strict=True))
    name = f"{'x'.join(map(str, sizes))} {operation.name}"
    return build(WorkloadCase, name, case_spec(operation, axes), description=model_of(axes))


def _add_run(
    batch: Batch, table: PerfTable, row: rows.PerfRow, method: Method, floor: float | None
) -> None:
    kind, precision, commit = table.kind, method.precision, row.revision.commit
    batch.add(ENGINES[table.engine].project)
    batch.add(operation_of(kind, precision))
    kernel = implementation_of(table.engine, row.version, kind, precision, row.kernel)
    workload = _workload(kind, precision, row.sizes)
    noise = {"metric": NOISE_FLOOR, "unit": "ratio", "statistic": "maximum", "value": floor}
    shape = " ".join(f"{axis}={size}" for axis, size in zip(kind.axes, row.sizes, strict=True))
    outcome = {
        "timing": {
            "primaryStatistic": "mean",
            "latencyNs": {"mean": round(row.milliseconds * 1e6)},
        },
        "measurements": [noise] if floor else None,
        "sourceNative": {
            "source": SOURCE,
            "externalId": f"{table.gpu}/{table.engine}/{table.version}/{kind}/{row.dtype}"
            f"/{row.kernel}/{shape}",
            "metrics": {"latency_ms": row.milliseconds},
        },
        "evidence": {"harness": {"repository": REPOSITORY, "commit": commit.sha}},
    }
    batch.add_run(
        f"{table.engine} {row.version} {workload.name}",
        (kernel, workload, method.protocol, _environment(row.device)),
        f"{commit.committed_at:%Y-%m-%dT%H:%M:%SZ}",
        outcome,
        title=f"{kernel.title} at {shape}",
        labels=CREDIT,
        sourceRefs=[{"url": f"{REPOSITORY}/blob/{'/'.join(row.revision.readable)}"}],
    )
