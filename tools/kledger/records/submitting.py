"""Making problem sets and submissions, for `evaluate --record` and for importers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field

from kledger.records.boards import ProblemSet, SetProblem, Submission
from kledger.records.building import build
from kledger.records.definitions import Environment, Protocol
from kledger.records.outcomes import Outcome, code_files, outcomes_file
from kledger.records.record import Author
from kledger.records.sources import SourceFile


@dataclass(frozen=True)
class Entrant:
    """What only the submitter knows. It is given once, for any number of problem sets."""

    name: str
    settings: Mapping[str, str] = field(default_factory=dict)
    license: str | None = None
    author: Author | None = None


@dataclass(frozen=True)
class Setup:
    """How the samples were judged."""

    protocol: Protocol
    environment: Environment
    observed_at: str
    comparator: str
    dtype: str | None = None


def build_problem_set(name: str, problems: Iterable[SetProblem], **metadata: object) -> ProblemSet:
    return build(ProblemSet, name, {"problems": {p.name: p.spec for p in problems}}, **metadata)


def build_submission(
    entrant: Entrant,
    problems: ProblemSet,
    setup: Setup,
    outcomes: Sequence[Outcome],
    code: Mapping[str, bytes],
) -> tuple[Submission, list[SourceFile]]:
    """The record, and the files that it pins. `code` has each sample's source, by its digest."""
    listed, packs = outcomes_file(outcomes), code_files(outcomes, code)
    spec = {
        "problemSetDigest": problems.digest,
        "entrant": {"name": entrant.name, "settings": dict(entrant.settings) or None},
        "protocolDigest": setup.protocol.digest,
        "environmentDigest": setup.environment.digest,
        "observedAt": setup.observed_at,
        "comparator": setup.comparator,
        "dtype": setup.dtype,
        "license": entrant.license,
        "outcomes": listed.artifact,
        "code": [pack.artifact for pack in packs] or None,
    }
    record = build(
        Submission,
        f"{entrant.name} {problems.name}",
        spec,
        title=f"{entrant.name} on {problems.title}",
        authors=[asdict(entrant.author)] if entrant.author else None,
    )
    return record, [listed, *packs]
