"""Finding references by their content, and having a separate process count them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import cache
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from kledger.errors import LedgerError
from kledger.estimate.counting_process import CountingProcess
from kledger.hardware.dtypes import dtypes_of
from kledger.progress import progress
from kledger.records.building import build
from kledger.records.definitions import Operation, WorkloadCase
from kledger.records.hardware import WorkloadCost, current
from kledger.records.registry import Registry
from kledger.standard.shipped import is_shipped
from kledger.timing.processes.sandbox import require_sandbox


def count_costs(
    registry: Registry,
    workloads: Sequence[WorkloadCase],
    read_outside: Callable[[str, str], bytes | None] | None,
    timeout: float,
    trusted: bool = False,
) -> Iterator[tuple[WorkloadCase, WorkloadCost | str]]:
    """Each workload's cost, or the reason why it has none. This executes the references.

    `read_outside` finds one that the registry does not keep, by its digest and file name.
    """
    operations = [registry.get(workload.operation_digest, Operation) for workload in workloads]
    standing = {cost.workload_digest: cost for cost in current(registry.all(WorkloadCost))}
    no_sandbox = cache(_no_sandbox)
    with (
        closing(CountingProcess(timeout, confined=False)) as unconfined,
        closing(CountingProcess(timeout, confined=True)) as confined,
        progress("Counting", len(workloads)) as advance,
    ):
        for workload, operation in zip(workloads, operations, strict=True):
            advance()
            file = operation.reference
            source = registry.sources.read(file.digest) if file else None
            if file and read_outside and not source:
                source = read_outside(file.digest, PurePosixPath(unquote(file.uri)).name)
            if not source:
                yield workload, "its reference is not at hand" if file else "it has no reference"
                continue
            worker = unconfined if trusted or is_shipped([source]) else confined
            if worker is confined and (why := no_sandbox()):
                yield workload, why
                continue
            dtypes = dtypes_of(operation, workload)
            shapes = [tensor.shape for tensor in workload.tensors]
            figures = worker.count(
                source, dict(workload.axes), dtypes[0] if len(dtypes) == 1 else None, shapes
            )
            if isinstance(figures, str):
                yield workload, figures
            else:
                yield workload, _record(workload, figures, standing.get(workload.digest))


def _no_sandbox() -> str | None:
    try:
        require_sandbox()
    except LedgerError as fault:
        why = " ".join(str(fault).split())
        return f"its reference cannot be confined ({why}). --trust runs it with your rights"
    return None


def _record(
    workload: WorkloadCase, figures: dict[str, Any], old: WorkloadCost | None
) -> WorkloadCost:
    if old and all(old.at(field) == value for field, value in figures.items() if field != "method"):
        return old
    spec = {**figures, "workloadDigest": workload.digest, "supersedesDigest": old and old.digest}
    return build(WorkloadCost, f"{workload.name}-cost", spec)


def uncounted(registry: Registry) -> list[WorkloadCase]:
    counted = {cost.workload_digest for cost in registry.all(WorkloadCost)}
    return [
        workload
        for workload in registry.all(WorkloadCase)
        if workload.digest not in counted
        and registry.get(workload.operation_digest, Operation).reference
    ]
