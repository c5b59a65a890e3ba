"""Writing retractions and attestations. Saying the same thing twice writes one notice."""

from dataclasses import asdict

from kledger.errors import LedgerError
from kledger.ranking.notices import Notices
from kledger.records.boards import SpotCheck, Submission
from kledger.records.building import build
from kledger.records.checks import supersession_fault
from kledger.records.notices import Attestation, Retraction
from kledger.records.parsers.durations import instant
from kledger.records.record import Author
from kledger.records.registry import Registry
from kledger.records.runs import Run


def retraction(
    registry: Registry, target: str, reason: str, successor: str | None, author: Author | None
) -> Retraction:
    kinds = Run, Submission, SpotCheck, Retraction, Attestation
    withdrawn = registry.resolve(target, [one.kind for one in kinds])
    notices = Notices(registry)
    replacement = registry.resolve(successor, [Run.kind]).digest if successor else None
    if replacement and not isinstance(withdrawn, Run):
        raise LedgerError(f"only a run can be superseded, and this is a {withdrawn.kind}")
    if fault := supersession_fault(registry, withdrawn.digest, replacement):
        raise LedgerError(fault)
    if replacement and notices.retractions_of(replacement):
        raise LedgerError("the run that would supersede it is itself retracted; name another")
    for standing in notices.retractions_of(withdrawn.digest):
        if (standing.reason, standing.successor_digest) == (reason, replacement):
            return standing
    spec = {
        "targetDigest": withdrawn.digest,
        "reason": reason,
        "supersededByDigest": replacement,
        "issuedAt": instant(),
    }
    authors = [asdict(author)] if author else None
    return build(Retraction, f"retract-{withdrawn.name}", spec, authors=authors)


def attestation(
    registry: Registry, run: str, verdict: str, author: str, note: str | None, url: str | None
) -> Attestation:
    about = registry.resolve(run, [Run.kind])
    for said in Notices(registry).attestations_of(about.digest):
        if (said.verdict, said.author, said.note, said.url) == (verdict, author, note, url):
            return said
    spec = {"runDigest": about.digest, "verdict": verdict, "author": author, "note": note}
    return build(Attestation, f"attest-{about.name}", spec | {"url": url, "issuedAt": instant()})
