"""The reviewer's report as data. Every string in it is plain text, escaped where it is shown."""

from dataclasses import asdict, dataclass, field
from typing import Annotated, Any, Literal

from msgspec import Meta

from kledger.records.findings import Finding, errors_in
from kledger.records.parsers.typed import Mismatch, convert

_LARGEST_COUNT = 10**9
Count = Annotated[int, Meta(ge=0, le=_LARGEST_COUNT)]
Subject = Literal["check", "retime"]
_ABOUT_OTHERS = {
    *("runs-others-kernel", "retracts-others-run", "retracts-others-notice", "restores-run"),
    "replaces-release",
    *("changes-baseline", "changes-source", "runs-under-source", "too-noisy", "wide-interval"),
    *("edits-others-record", "takes-others-name", "joins-others-project", "unchecks-table"),
    *("copies-entrant", "changes-problems"),
}


def concerns_others(finding: Finding) -> bool:
    """These warnings come first in a review."""
    return finding.code in _ABOUT_OTHERS


@dataclass(frozen=True)
class Statement:
    """A sentence about the record with this digest."""

    digest: str
    text: str


@dataclass(frozen=True)
class Edit:
    """A change to one field of a merged record's metadata."""

    digest: str
    record: str
    field: str
    before: str
    after: str
    credit: bool
    """Whether it changes who gets the credit."""


@dataclass(frozen=True)
class RankRow:
    run: str
    implementation: str
    value: str
    evidence: str
    before: str
    after: str
    mark: Literal["", "new", "new first place", "moved"]


@dataclass(frozen=True)
class Movement:
    """A comparison before and after: its leaders, and the runs that come, go or change."""

    key: str
    title: str
    answer: str
    rows: list[RankRow]
    omitted: Count
    """How many more rows the comparison has."""
    of_entrants: bool = False


@dataclass(frozen=True)
class KernelDiff:
    digest: str
    title: str
    lines: list[str]
    omitted: Count


@dataclass(frozen=True)
class Report:
    subject: Subject
    summary: str
    findings: list[Finding] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    claims: list[Statement] = field(default_factory=list)
    retimes: list[Statement] = field(default_factory=list)
    notices: list[Statement] = field(default_factory=list)
    comparisons: list[Movement] = field(default_factory=list)
    submissions: list[Statement] = field(default_factory=list)
    boards: list[Movement] = field(default_factory=list)
    definitions: list[Statement] = field(default_factory=list)
    diffs: list[KernelDiff] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """What a runner did not time, and why."""
    version: Literal[1] = 1

    @property
    def passes(self) -> bool:
        return not errors_in(self.findings)

    @property
    def is_empty(self) -> bool:
        return self == Report(self.subject, self.summary)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, document: object) -> "Report":
        """Anyone may have written it. Raises ValueError, which quotes none of it."""
        try:
            report = convert(document, cls)
        except Mismatch as fault:
            raise ValueError(f"{fault.field} is missing, or is not as kledger writes it") from None
        if not all(0 <= finding.line <= _LARGEST_COUNT for finding in report.findings):
            raise ValueError("a line of findings is not as kledger writes it")
        return report
