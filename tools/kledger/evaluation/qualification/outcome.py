"""What the probes showed on one machine."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

import msgspec

from kledger.records.building import build
from kledger.records.definitions import Environment
from kledger.records.parsers.durations import instant
from kledger.records.signatures import ProbeResult, Qualification
from kledger.timing.results import Machine


@dataclass(frozen=True)
class ProbeResults:
    harness: str  # the digest of its source
    machine: Machine
    sandbox: bool
    finished_at: datetime
    seconds: float
    probes: tuple[ProbeResult, ...]

    @property
    def failures(self) -> list[ProbeResult]:
        return [one for one in self.probes if one.outcome == "failed"]

    @property
    def passed(self) -> bool:
        return not self.failures and any(one.outcome == "held" for one in self.probes)

    def to_json(self) -> dict[str, Any]:
        return {
            "passed": self.passed,
            "harness": self.harness,
            "machine": {_camel(key): value for key, value in asdict(self.machine).items()},
            "sandbox": self.sandbox,
            "finishedAt": instant(self.finished_at),
            "seconds": self.seconds,
            "probes": msgspec.to_builtins(self.probes),
        }

    def record(self, environment: Environment) -> Qualification:
        """For the runs that a runner makes in `environment`. The schema refuses a failed probe."""
        probes = [
            {key: getattr(one, key) for key in ("group", "name", "outcome", "detail")}
            | {"tries": one.tries if one.tries > 1 else None}
            for one in self.probes
        ]
        spec = {
            "environmentDigest": environment.digest,
            "harnessDigest": self.harness,
            "finishedAt": instant(self.finished_at),
            "probes": probes,
        }
        return qualification_record(spec)


def qualification_record(spec: dict[str, Any]) -> Qualification:
    """Its metadata follows from the spec, so two shards that send it write the same bytes."""
    return build(Qualification, f"qualification-{spec['finishedAt'][:10]}", spec)


def _camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.capitalize, rest))
