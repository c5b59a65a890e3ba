"""Signs results and files them. It runs no submitted code, and needs only the base install."""

from collections.abc import Sequence

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from kledger.records.building import build
from kledger.records.findings import FieldFault, Finding
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.signatures import Runner, Verification, signed_message
from kledger.records.store import Added, store
from kledger.runner.results import FinishedRun


def sign(
    registry: Registry,
    results: Sequence[FinishedRun],
    runner: Runner,
    key: Ed25519PrivateKey,
    dry_run: bool = False,
) -> Added:
    """All or nothing. Ed25519 is deterministic, so signing twice adds nothing."""
    records: list[Record] = []
    origins: dict[str, str] = {}
    for result in results:
        run, qualification = result.run, result.qualification
        signature = key.sign(signed_message(run.digest, qualification.digest)).hex()
        spec = {
            "runDigest": run.digest,
            "runnerDigest": runner.digest,
            "qualificationDigest": qualification.digest,
            "signature": signature,
        }
        verification = build(Verification, f"{runner.name}-{run.short}", spec)
        records += [result.protocol, result.environment, qualification, run, verification]
        origins[run.digest] = str(result.path)

    def locate(record: Record, fault: FieldFault) -> Finding:
        origin = origins.get(record.digest, record.name)
        return Finding(fault.severity, fault.code, origin, 1, fault.message)

    files = [result.file for result in results]
    return store(registry.root, records, files, dry_run=dry_run, locate=locate)
