"""The results folder: one file for each finished run, unsigned, and outside the registry.

It comes from a machine that ran submitted code, so nothing in it is trusted: records are built
again from their specs, and each must fill a slot of the plan.
"""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, Literal, TypeVar

from kledger.errors import LedgerError
from kledger.evaluation.noise import too_noisy
from kledger.evaluation.qualification.outcome import qualification_record
from kledger.evaluation.recording import METHOD_VERSION, Bundle
from kledger.formatting import short
from kledger.records import limits, state
from kledger.records.building import build, build_environment, build_protocol
from kledger.records.definitions import Environment, Implementation, Protocol, Workload
from kledger.records.findings import Finding, InvalidRecords, error
from kledger.records.manifests import record_from
from kledger.records.parsers.reading import DataFile, read_bytes
from kledger.records.parsers.typed import Mismatch, convert
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.runs import Run
from kledger.records.schema import api_version
from kledger.records.signatures import Qualification, Runner
from kledger.records.sources import SourceFile, artifacts_of
from kledger.runner.plan import LeftOut, Plan, PlanSlot
from kledger.timing.results import PLAIN_TIMER

T = TypeVar("T")
SUFFIX = ".result.json"
_CLOCK_SKEW = timedelta(hours=1)
_OTHER_HARNESS = "it was not timed by this version of the harness"
_SPECS = (("protocol", Protocol), ("environment", Environment), ("run", Run))


@dataclass(frozen=True)
class _ResultFile:
    version: Literal[1]
    precision: str
    protocol: Any  # The specs are validated against the records' schemas.
    environment: Any
    run: Any
    qualification: Any
    note: str
    file: str


@dataclass(frozen=True)
class FinishedRun:
    path: Path
    slot: PlanSlot
    protocol: Protocol
    environment: Environment
    run: Run
    qualification: Qualification
    file: SourceFile
    """The raw samples of a run that passed, or the log of one that failed."""

    @property
    def too_noisy(self) -> str | None:
        return too_noisy(self.run.noise_floor)


def write_result(
    folder: Path, slot: PlanSlot, bundle: Bundle, qualification: Qualification
) -> Path:
    """Its name follows from the slot, so the folders of several shards merge with no clash."""
    workload, precision, implementation = slot
    document = {
        "version": 1,
        "precision": precision,
        **{key: record.spec for (key, _), record in zip(_SPECS, bundle.records, strict=True)},
        "qualification": qualification.spec,
        "note": bundle.records[-1].description,
        "file": bundle.files[0].content.decode(),
    }
    path = folder / f"{short(workload)}-{short(implementation)}-{precision}{SUFFIX}"
    state.write_own(path, json.dumps(document, indent=1).encode() + b"\n")
    return path


def result_paths(folder: Path, suffix: str = SUFFIX) -> list[Path]:
    """At any depth. Links to folders are not followed, and other files are never opened.

    Results that came with a commit are refused.
    """
    walked = os.walk(folder)
    paths = sorted(Path(at, n) for at, _, names in walked for n in names if n.endswith(suffix))
    state.require_own(folder, paths)
    return paths


def read_saved(path: Path, form: type[T]) -> T:
    if path.is_symlink() or not path.is_file():
        raise refusal(path, "a symbolic link, or not a plain file")
    file = DataFile(str(path), read_bytes(path, limits.SOURCE_FILE_BYTES))
    try:
        return convert(file.documents[0], form)
    except Mismatch as fault:
        message = f"not a result that this version of kledger retime writes ({fault})"
        raise refusal(path, message, file.line_of((0, *fault.path))) from None


def host_records(saved: Any, path: Path) -> tuple[Protocol, Environment, Qualification]:
    return (
        build_protocol(_checked(Protocol, saved.protocol, path).spec),
        build_environment(_checked(Environment, saved.environment, path).spec),
        qualification_record(_checked(Qualification, saved.qualification, path).spec),
    )


def read_result(path: Path, registry: Registry) -> FinishedRun:
    saved = read_saved(path, _ResultFile)
    protocol, environment, qualification = host_records(saved, path)
    draft = _checked(Run, saved.run, path)
    assert isinstance(draft, Run)
    kernel = registry.find(draft.implementation_digest, Implementation)
    workload = registry.find(draft.workload_digest, Workload)
    if kernel is None or workload is None:
        raise refusal(path, "its kernel or workload is not in this registry")
    run = build(Run, f"{kernel.name}-{workload.short}", draft.spec, description=saved.note or None)
    return FinishedRun(
        path,
        (workload.digest, saved.precision, kernel.digest),
        protocol,
        environment,
        run,
        qualification,
        SourceFile("samples.json" if run.passed else "log.txt", saved.file.encode()),
    )


def _checked(record_type: type[Record], spec: object, path: Path) -> Record:
    kind = record_type.kind
    envelope = {"apiVersion": api_version(kind), "kind": kind, "metadata": {"name": "result"}}
    return record_from(envelope | {"spec": spec}, path)


def read_results(
    folder: Path, registry: Registry, plan: Plan, runner: Runner
) -> tuple[list[FinishedRun], list[LeftOut]]:
    """Results to sign, and those too noisy. Raises InvalidRecords for any that is refused."""
    if not folder.is_dir():
        raise LedgerError(f"{folder}: no such folder; kledger retime writes the results")
    asked = set(plan.slots())
    found: dict[PlanSlot, FinishedRun] = {}
    findings: list[Finding] = []
    for path in result_paths(folder):
        try:
            result = read_result(path, registry)
            if result.slot not in asked:
                raise refusal(path, "the plan did not ask for this kernel on this workload")
            if (first := found.setdefault(result.slot, result)).run != result.run:
                raise refusal(path, f"the plan asked for one run, and {first.path} has another")
            for fault in faults(result, plan, runner):
                raise refusal(path, fault)
        except InvalidRecords as refused:
            findings += refused.findings
    if findings:
        raise InvalidRecords(findings)
    noisy = [LeftOut(at[0], (at[2],), why) for at, one in found.items() if (why := one.too_noisy)]
    return [one for one in found.values() if not one.too_noisy], noisy


def host_faults(
    protocol: Protocol,
    environment: Environment,
    probed: Qualification,
    observed_at: datetime,
    plan: Plan,
    runner: Runner,
) -> Iterator[str]:
    if environment.runner_fingerprint != runner.fingerprint:
        yield f"it was not timed as the runner {runner.name}"
    if protocol.at("harness") != {"name": "kledger", "version": METHOD_VERSION}:
        yield _OTHER_HARNESS
    if protocol.at("measurement", "timer") == PLAIN_TIMER:
        yield "it was timed with the plain timer, which does not pass every cheat probe"
    if not any(probe.outcome == "held" for probe in probed.probes):
        yield "nothing shows that its host had qualified"
    elif probed.environment_digest != environment.digest:
        yield "its qualification is of another machine or runner"
    if observed_at < plan.planned_at - _CLOCK_SKEW:
        yield "it was timed before the plan was made"


def faults(result: FinishedRun, plan: Plan, runner: Runner) -> Iterator[str]:
    run, protocol, environment = result.run, result.protocol, result.environment
    yield from host_faults(
        protocol, environment, result.qualification, run.observed_at, plan, runner
    )
    if run.protocol_digest != protocol.digest or run.environment_digest != environment.digest:
        yield "the run names another protocol or environment than those that come with it"
    if run.source:
        yield _OTHER_HARNESS
    passed = run.passed
    evidence = run.raw_samples if passed else run.log
    pinned = [(artifact.uri, artifact.digest) for _, artifact in artifacts_of(run)]
    if evidence is None or pinned != [(result.file.name, result.file.digest)]:
        yield f"its {'raw samples do' if passed else 'log does'} not match the run"
    if passed != (run.at("timing") is not None) or passed != (run.primary is not None):
        yield "a run has a time if it passed, and only then"


def missing_results(
    plan: Plan, results: Sequence[FinishedRun], noisy: Sequence[LeftOut]
) -> Iterator[LeftOut]:
    answered = {result.slot for result in results}
    explained = {(one.workload, *one.implementations) for one in noisy}
    yield from noisy
    for workload, precision, kernel in plan.slots():
        if (workload, precision, kernel) not in answered and (workload, kernel) not in explained:
            yield LeftOut(workload, (kernel,), "the host sent no result (its log says why)")


def with_results(registry: Registry, results: Sequence[FinishedRun]) -> Registry:
    """A preview, in memory: unsigned, the runs cannot be stored."""
    added = (record for r in results for record in (r.protocol, r.environment, r.run))
    return Registry([*registry, *added], registry.sources, registry.root)


def refusal(path: Path, fault: str, line: int = 1) -> InvalidRecords:
    return InvalidRecords([error("refused-result", path, line, f"{fault}; remove the file")])
