"""Signs results and files them. It runs no submitted code, and needs only the base install."""

from collections.abc import Iterable, Sequence

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from kledger.records.boards import SpotCheck
from kledger.records.building import build
from kledger.records.findings import FieldFault, Finding
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.signatures import Runner, Verification, signed_message
from kledger.records.sources import SourceFile
from kledger.records.store import Added, store
from kledger.runner.results import FinishedRun
from kledger.runner.spot_results import CheckedSample


def sign(
    registry: Registry,
    results: Sequence[FinishedRun],
    runner: Runner,
    key: Ed25519PrivateKey,
    dry_run: bool = False,
    checks: Iterable[tuple[SpotCheck, SourceFile, CheckedSample]] = (),
) -> Added:
    """All or nothing. Ed25519 is deterministic, so signing twice adds nothing."""
    kernels = (registry.get(result.run.implementation_digest, Record) for result in results)
    records = [kernel for kernel in kernels if not kernel.path]
    signed: list[tuple[Record, SourceFile, FinishedRun | CheckedSample]]
    signed = [*((result.run, result.file, result) for result in results), *checks]
    for record, _, host in signed:
        qualification = host.qualification
        spec = {
            "runDigest": record.digest,
            "runnerDigest": runner.digest,
            "qualificationDigest": qualification.digest,
            "signature": key.sign(signed_message(record.digest, qualification.digest)).hex(),
        }
        verification = build(Verification, f"{runner.name}-{record.short}", spec)
        records += [host.protocol, host.environment, qualification, record, verification]
    origins = {result.run.digest: str(result.path) for result in results}

    def locate(record: Record, fault: FieldFault) -> Finding:
        origin = origins.get(record.digest, record.name)
        return Finding(fault.severity, fault.code, origin, 1, fault.message)

    files = [file for _, file, _ in signed]
    return store(registry.root, records, files, dry_run=dry_run, locate=locate)
