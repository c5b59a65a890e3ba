"""From a clone and a selection to runs."""

from functools import cache
from pathlib import Path

from kledger.errors import LedgerError
from kledger.formatting import plural
from kledger.importers.aiconfigurator import rows
from kledger.importers.aiconfigurator.checkout import AiconfiguratorClone, PerfTable
from kledger.importers.aiconfigurator.engines import ENGINES, implementation_of
from kledger.importers.aiconfigurator.fitness import judged, why_borrowed
from kledger.importers.aiconfigurator.models import model_of
from kledger.importers.aiconfigurator.noise import Noise
from kledger.importers.aiconfigurator.operations import (
    CREDIT,
    FP8,
    REPOSITORY,
    SOURCE,
    Kind,
    Quantisation,
    operation_of,
)
from kledger.importers.aiconfigurator.scripts import Method
from kledger.importers.aiconfigurator.selection import RowSelection
from kledger.importers.batch import Batch
from kledger.importers.specs import case_spec, environment_on
from kledger.records.building import build
from kledger.records.definitions import WorkloadCase
from kledger.records.findings import quoted
from kledger.records.runs import NOISE_FLOOR

MOST_RUNS = 50_000
_environment = cache(environment_on)


def read_aiconfigurator(folder: Path, selection: RowSelection) -> Batch:
    precisions, shapes = selection.precisions(), {kind: selection.shapes_of(kind) for kind in Kind}
    batch, checkout = Batch(), AiconfiguratorClone(folder)
    gpus = selection.folders(checkout.tables)
    borrowed = {t: why_borrowed(checkout, t) for t in checkout.tables if t.gpu in gpus}
    own = [table for table, reason in borrowed.items() if not reason]
    kept: list[tuple[PerfTable, rows.PerfRow, Method]] = []
    for table in selection.tables(list(borrowed), own):
        if not shapes[table.kind]:
            continue
        chosen = rows.chosen(checkout, table, shapes[table.kind])
        for row, method, unfit in judged(checkout, table, chosen):
            if (method.precision not in precisions) if method else selection.dtypes:
                continue
            reason = borrowed[table] or unfit
            if method and (table.kind, method.precision) == (Kind.prefill, FP8):
                reason = reason or "fp8 prefill, which differs between the engines' scripts"
            if method and not reason:
                kept.append((table, row, method))
            else:
                with batch.row(folder / table.path, row.number):
                    batch.leave_out(str(reason))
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
