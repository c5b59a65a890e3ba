"""A spot check's results: one untrusted file for each sample, and the records that they make."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from kledger.formatting import short
from kledger.grouping import grouped
from kledger.records import state
from kledger.records.boards import SpotCheck, Submission
from kledger.records.building import build
from kledger.records.canonical import content_digest
from kledger.records.definitions import Environment, Protocol
from kledger.records.findings import Finding, InvalidRecords
from kledger.records.outcomes import Outcome, outcomes_file
from kledger.records.parsers.durations import instant
from kledger.records.registry import Registry
from kledger.records.signatures import Qualification, Runner
from kledger.records.sources import SourceFile
from kledger.records.status import Status
from kledger.runner.plan import Plan, SampleSlot
from kledger.runner.results import host_faults, host_records, read_saved, refusal, result_paths

SUFFIX = ".sample.json"


class _SampleFile(msgspec.Struct):
    version: Literal[1]
    submission: str
    seed: str | None
    at: Annotated[datetime, Meta(tz=True)]
    outcome: Outcome
    protocol: Any
    environment: Any
    qualification: Any


@dataclass(frozen=True)
class CheckedSample:
    submission: str
    seed: str | None
    observed_at: datetime
    outcome: Outcome
    protocol: Protocol
    environment: Environment
    qualification: Qualification

    @property
    def slot(self) -> SampleSlot:
        return self.submission, self.seed, self.outcome.key

    def path(self, folder: Path) -> Path:
        """It follows from the slot, so the folders of several shards merge with no clash."""
        sample = short(content_digest(repr(self.outcome.key).encode()))
        return folder / f"{short(self.submission)}-{sample}{SUFFIX}"

    def write(self, folder: Path) -> None:
        specs = self.protocol.spec, self.environment.spec, self.qualification.spec
        saved = _SampleFile(1, self.submission, self.seed, self.observed_at, self.outcome, *specs)
        state.write_own(self.path(folder), json.dumps(msgspec.to_builtins(saved)).encode() + b"\n")

    def is_filed(self, registry: Registry) -> bool:
        return any(
            (check.submission_digest, check.seed) == (self.submission, self.seed)
            and check.environment_digest == self.environment.digest
            and check.observed_at >= self.observed_at
            for check in registry.all(SpotCheck)
        )

    def faults(self, plan: Plan, runner: Runner) -> Iterator[str]:
        if self.slot not in plan.samples:
            yield "the plan did not draw this sample"
        host = self.protocol, self.environment, self.qualification
        yield from host_faults(*host, self.observed_at, plan, runner)


def read_sample(path: Path) -> CheckedSample:
    saved = read_saved(path, _SampleFile)
    host = host_records(saved, path)
    return CheckedSample(saved.submission, saved.seed, saved.at, saved.outcome, *host)


def read_samples(folder: Path, plan: Plan, runner: Runner) -> list[CheckedSample]:
    """Raises InvalidRecords for any that is refused."""
    found: dict[SampleSlot, CheckedSample] = {}
    findings: list[Finding] = []
    for path in result_paths(folder, SUFFIX):
        try:
            for fault in (result := read_sample(path)).faults(plan, runner):
                raise refusal(path, fault)
            if found.setdefault(result.slot, result) != result:
                raise refusal(path, "the plan asked for one result, and another file has another")
        except InvalidRecords as refused:
            findings += refused.findings
    if findings:
        raise InvalidRecords(findings)
    return list(found.values())


def spot_check_records(
    results: Sequence[CheckedSample], plan: Plan, registry: Registry
) -> Iterator[tuple[SpotCheck, SourceFile, CheckedSample]]:
    """One for each submission and host, with its file and one of its results.

    What was drawn and never answered is listed too, or the board's bound would be too kind.
    """
    unanswered = grouped(plan.samples - {one.slot for one in results}, lambda slot: slot[0])
    in_order = sorted(results, key=lambda one: (one.submission, one.outcome.key))
    for alike in grouped(in_order, lambda r: (r.submission, r.protocol, r.qualification)).values():
        first = alike[0]
        outcomes = [one.outcome for one in alike] + [
            Outcome(*key, Status.incomplete_evidence, reason="the host sent no result")
            for _, _, key in unanswered.pop(first.submission, ())
        ]
        file = outcomes_file(outcomes)
        spec = {
            "submissionDigest": first.submission,
            "protocolDigest": first.protocol.digest,
            "environmentDigest": first.environment.digest,
            "observedAt": instant(max(one.observed_at for one in alike)),
            "seed": first.seed,
            "outcomes": file.artifact,
        }
        name = f"check {registry.get(first.submission, Submission).name}"
        yield build(SpotCheck, name, spec), file, first
