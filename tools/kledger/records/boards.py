"""The records of a board: a problem set, an entrant's submission, and a runner's spot check."""

import re
from dataclasses import dataclass
from datetime import datetime

from kledger.records.record import Artifact, Record, artifact_field, instant_field, spec_field


@dataclass(frozen=True)
class SetProblem:
    name: str
    file_name: str
    digest: str
    axes: dict[str, int]
    dtype: str | None = None

    @property
    def spec(self) -> dict[str, object]:
        pin = {"fileName": self.file_name, "contentDigest": self.digest}
        return pin | {"axes": self.axes or None, "dtype": self.dtype}


class ProblemSet(Record):
    """It pins files, not operations, so that one set of files has one digest in any registry."""

    kind = "ProblemSet"
    __slots__ = ()

    @property
    def problems(self) -> dict[str, SetProblem]:
        """By name, with 2 before 10."""
        return {
            name: SetProblem(
                name, one["fileName"], one["contentDigest"], one.get("axes", {}), one.get("dtype")
            )
            for name, one in sorted(self.spec["problems"].items(), key=lambda p: _padded(p[0]))
        }


def _padded(name: str) -> tuple[str, str]:
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), name), name


class Evaluation(Record):
    """Samples that were run in one place, with a file of their outcomes."""

    __slots__ = ()

    protocol_digest: str = spec_field("protocolDigest")
    environment_digest: str = spec_field("environmentDigest")
    observed_at: datetime = instant_field("observedAt")
    outcomes: Artifact = artifact_field("outcomes")


class Submission(Evaluation):
    kind = "Submission"
    __slots__ = ()

    problem_set_digest: str = spec_field("problemSetDigest")
    entrant: str = spec_field("entrant", "name")
    comparator: str = spec_field("comparator")
    dtype: str | None = spec_field("dtype")
    license: str | None = spec_field("license")

    @property
    def settings(self) -> dict[str, str]:
        return dict(sorted((self.at("entrant", "settings") or {}).items()))

    @property
    def code(self) -> list[Artifact]:
        return [Artifact(**one) for one in self.spec.get("code", ())]


class SpotCheck(Evaluation):
    kind = "SpotCheck"
    __slots__ = ()

    submission_digest: str = spec_field("submissionDigest")
    seed: str | None = spec_field("seed")
