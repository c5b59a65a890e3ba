"""The draft of a run, with drafts of whatever it needs that the registry lacks."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from kledger.contribute import detection
from kledger.contribute.drafting import Draft, Spec, draft_implementation
from kledger.errors import LedgerError
from kledger.formatting import token
from kledger.hardware.catalog import HardwareCatalog
from kledger.hardware.devices import operating_system
from kledger.records.building import run_spec, without_none
from kledger.records.definitions import (
    Environment,
    Implementation,
    Operation,
    Protocol,
    Workload,
    WorkloadCase,
    WorkloadSuite,
)
from kledger.records.drafts import AUTO
from kledger.records.parsers.durations import instant
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.runs import Run

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class RunRequest:
    """What the user said. Records are given as they typed them: by name, digest or prefix."""

    name: str
    like: str | None = None
    workload: str | None = None
    implementation: str | None = None
    source: Path | None = None
    licence: str | None = None
    project: str | None = None
    protocol: str | None = None
    harness: str | None = None
    timer: str | None = None
    environment: str | None = None
    gpu: str | None = None
    median: str | None = None
    mean: str | None = None
    samples: Path | None = None


def draft_run(draft: Draft, request: RunRequest) -> None:
    registry = draft.registry
    like = _resolved(registry, request.like, Run)
    reference = request.workload or (like.workload_digest if like else None)
    workload = _resolved(registry, reference, Workload)
    implementation = _implementation(draft, request, workload)

    copied = like and not (request.harness or request.timer) and like.protocol_digest
    protocol = _resolved(registry, request.protocol or copied or None, Protocol)
    # The statistic is part of the comparison key, so it follows the table that the run is to join.
    statistic = like and like.at("timing", "primaryStatistic")
    statistic = statistic or (protocol and protocol.at("measurement", "primaryStatistic"))
    given = [name for name in ("median", "mean") if getattr(request, name)]
    if statistic in ("median", "mean") and given and statistic not in given:
        raise LedgerError(
            f"that protocol's runs are ranked by their {statistic}; give --{statistic}"
        )
    statistic = statistic or (given or ["median"])[0]

    parts = (
        implementation,
        workload and draft.refer_to(workload),
        draft.refer_to(protocol) if protocol else _protocol(draft, request, statistic),
        _environment(draft, request, like),
    )
    timing = {"primaryStatistic": statistic, **_timing(draft, request, statistic)}
    spec = run_spec(parts, instant(), {"timing": timing})
    draft.append(Run.kind, request.name, spec, authors=draft.authors())


def _resolved(registry: Registry, reference: str | None, record_type: type[R]) -> R | None:
    if not reference:
        return None
    is_workload = record_type.kind == Workload.kind
    kinds = [WorkloadCase.kind, WorkloadSuite.kind] if is_workload else [record_type.kind]
    return registry.get(registry.resolve(reference, kinds).digest, record_type)


def _implementation(draft: Draft, request: RunRequest, workload: Workload | None) -> str | None:
    if known := _resolved(draft.registry, request.implementation, Implementation):
        return draft.refer_to(known)
    if request.source is None:
        return None
    if workload is None:
        raise LedgerError(
            "a kernel is drafted for a workload's operation; give --workload or --like"
        )
    operation = draft.registry.get(workload.operation_digest, Operation)
    # The run keeps the plain name, which would be ambiguous if its kernel had it too.
    name, title = f"{request.name}-kernel", request.name
    return draft_implementation(
        draft, name, operation, request.source, request.licence, request.project, title
    )


def _timing(draft: Draft, request: RunRequest, statistic: str) -> Spec:
    if request.samples:
        return {"rawSamples": {"uri": draft.attach(request.samples)}}
    given = without_none({"median": request.median, "mean": request.mean})
    return {"latencyNs": given or {"mean" if statistic == "mean" else "median": None}}


def _protocol(draft: Draft, request: RunRequest, statistic: str) -> str:
    timer = request.timer and token(request.timer)
    spec = {
        "harness": {"name": request.harness},
        "measurement": {"timer": timer, "primaryStatistic": statistic},
    }
    return draft.append(Protocol.kind, AUTO + request.name, spec)


def _environment(draft: Draft, request: RunRequest, like: Run | None) -> str:
    registry = draft.registry
    known = _resolved(registry, request.environment, Environment)
    if like and not (known or request.gpu):
        theirs = registry.get(like.environment_digest, Environment)
        # Only the runner may use its environment.
        known = theirs if theirs.runner_fingerprint is None else None
    if known:
        return draft.refer_to(known)
    spec = _named_gpu(registry, request.gpu) if request.gpu else _this_machine()
    return draft.append(Environment.kind, AUTO + request.name, spec)


def _named_gpu(registry: Registry, name: str | None) -> Spec:
    """The run may have been made elsewhere, so nothing is taken from this machine."""
    known = HardwareCatalog(registry).with_shipped().find(name) if name else None
    hardware = {
        "vendor": known and known.vendor,
        "product": known.product if known else name,
        "architecture": known and known.architecture,
    }
    return {"hardware": hardware, "software": {}}


def _this_machine() -> Spec:
    if (gpu := detection.gpu()) is None:
        return _named_gpu(Registry(), None)
    torch, triton = map(detection.installed_version, ("torch", "triton"))
    hardware = {
        "vendor": "nvidia",
        "product": gpu.product,
        "architecture": gpu.architecture,
        "memoryBytes": gpu.memory_bytes,
    }
    software = {
        "operatingSystem": operating_system(),
        "driver": gpu.driver,
        "framework": torch and {"name": "pytorch", "version": torch},
        "libraries": triton and {"triton": triton},
    }
    return {"hardware": hardware, "software": without_none(software)}
