"""Finding references by their content, and having a separate process count them."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote

from kledger import git
from kledger.errors import LedgerError
from kledger.estimate.counting_process import CountingProcess
from kledger.hardware.dtypes import dtypes_of
from kledger.progress import progress
from kledger.records import limits
from kledger.records.building import build
from kledger.records.canonical import content_digest
from kledger.records.definitions import Operation, WorkloadCase
from kledger.records.hardware import WorkloadCost, current
from kledger.records.record import Artifact
from kledger.records.registry import Registry
from kledger.standard.shipped import is_shipped
from kledger.timing.processes.sandbox import require_sandbox


def sources_in(checkout: Path, wanted: Collection[Artifact]) -> dict[str, bytes]:
    """Python files with the wanted digests: as they stand, or under that name in git's history."""
    if not checkout.is_dir():
        raise LedgerError(f"{checkout}: no such folder; give a checkout of the references")
    digests = {artifact.digest for artifact in wanted}
    found = {}
    for path in checkout.rglob("*.py"):
        if path.is_file() and path.stat().st_size <= limits.SOURCE_FILE_BYTES:
            content = path.read_bytes()
            if (digest := content_digest(content)) in digests:
                found[digest] = content
    names = {PurePosixPath(unquote(a.uri)).name for a in wanted if a.digest not in found}
    if names and (checkout / ".git").exists():
        for line in git.text(checkout, "rev-list", "--all", "--objects").splitlines():
            blob, _, path_then = line.partition(" ")
            if path_then.endswith(".py") and PurePosixPath(path_then).name in names:
                content = git.run(checkout, "cat-file", "-p", blob)
                found[content_digest(content)] = content
    return found


def count_costs(
    registry: Registry,
    workloads: Sequence[WorkloadCase],
    checkout: Path | None,
    timeout: float,
    trusted: bool = False,
) -> Iterator[tuple[WorkloadCase, WorkloadCost | str]]:
    """Each workload's cost, or the reason why it has none. This executes the references."""
    operations = [registry.get(workload.operation_digest, Operation) for workload in workloads]
    references = {operation.reference for operation in operations if operation.reference}
    outside = sources_in(checkout, references) if checkout else {}
    standing = {cost.workload_digest: cost for cost in current(registry.all(WorkloadCost))}
    no_sandbox = cache(_no_sandbox)
    with (
        closing(CountingProcess(timeout, confined=False)) as unconfined,
        closing(CountingProcess(timeout, confined=True)) as confined,
        progress("Counting", len(workloads)) as advance,
    ):
        for workload, operation in zip(workloads, operations, strict=True):
            advance()
            digest = operation.reference_digest or ""
            source = digest and (outside.get(digest) or registry.sources.read(digest))
            if not source:
                yield workload, "its reference is not at hand" if digest else "it has no reference"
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
