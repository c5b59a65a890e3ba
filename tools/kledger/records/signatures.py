"""Runners' keys, the probes that they passed, and their signatures over runs."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Literal

from kledger.records.canonical import content_digest
from kledger.records.record import Record, instant_field, spec_field


def signed_message(run_digest: str, qualification_digest: str | None = None) -> bytes:
    """What a runner signs. The prefix keeps the signature from meaning anything elsewhere."""
    words = "kledger/v1 verification", run_digest, qualification_digest
    return " ".join(filter(None, words)).encode()


def fingerprint(public_key: bytes) -> str:
    return content_digest(public_key)


class Runner(Record):
    kind = "Runner"
    __slots__ = ()

    public_key: bytes = spec_field("publicKey", read=bytes.fromhex)
    operator: str = spec_field("operator")
    revocation_reason: str | None = spec_field("revocation", "reason")
    """Set on the record that revokes the key."""

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.public_key)


@dataclass(frozen=True)
class ProbeResult:
    group: str
    name: str
    outcome: Literal["held", "failed", "not_applicable"]
    detail: str
    tries: int = 1
    advice: str = ""  # the next step, if it failed


class Qualification(Record):
    kind = "Qualification"
    __slots__ = ()

    environment_digest: str = spec_field("environmentDigest")
    finished_at: datetime = instant_field("finishedAt")

    @property
    def probes(self) -> list[ProbeResult]:
        return [ProbeResult(**probe) for probe in self.spec["probes"]]


class Verification(Record):
    kind = "Verification"
    __slots__ = ()

    run_digest: str = spec_field("runDigest")
    runner_digest: str = spec_field("runnerDigest")
    qualification_digest: str | None = spec_field("qualificationDigest")

    def is_signed_by(self, runner: Runner) -> bool:
        message = signed_message(self.run_digest, self.qualification_digest)
        return _verifies(runner.public_key, self.spec["signature"], message)


# Validation and ranking both ask, and neither may take the other's word.
@lru_cache(maxsize=2**17)
def _verifies(public_key: bytes, signature: str, message: bytes) -> bool:
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    try:
        key = Ed25519PublicKey.from_public_bytes(public_key)
        key.verify(bytes.fromhex(signature), message)
    except (InvalidSignature, ValueError):
        return False
    return True
