"""A comparison: runs that are alike in all but the implementation, and their ranks."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from itertools import takewhile

from kledger.grouping import grouped
from kledger.ranking.backing import Backing
from kledger.ranking.directions import Direction, direction_of
from kledger.ranking.evidence import Evidence
from kledger.ranking.pairing import Paired
from kledger.records.canonical import json_digest
from kledger.records.definitions import (
    AS_WRITTEN,
    EAGER,
    Environment,
    Implementation,
    Operation,
    Protocol,
    Workload,
)
from kledger.records.runs import Run, RunValue

NO_METRIC = "none"
REPEAT, CLAIM, OLDER_RELEASE = "REPEAT", "CLAIM", "OLDER_RELEASE"
STILL_VALID = frozenset({REPEAT, OLDER_RELEASE})
"""A run with no other reasons than these is sound, and another is ranked in its place."""
ONCE_RANKED = STILL_VALID | {"RETRACTED", "SUPERSEDED"}
"""A run with no other reasons than these had a place in its table for a time."""


def metric_of(primary: RunValue | None) -> str:
    return f"{primary.metric}:{primary.statistic}:{primary.unit}" if primary else NO_METRIC


def comparison_key(run: Run, workload: Workload) -> str:
    return json_digest(
        {
            "v": 1,
            "operation": workload.operation_digest,
            "workload": workload.digest,
            "protocol": run.protocol_digest,
            "environment": run.environment_digest,
            "correctness": json_digest({"correctness": workload.spec["correctness"]}),
            "metric": metric_of(run.primary),
        }
    )


@dataclass(eq=False, slots=True)
class Entry:
    """A run's standing in its comparison: a rank, or the reasons why it has none."""

    run: Run
    implementation: Implementation
    comparison: "Comparison" = field(repr=False)
    primary: RunValue | None
    observed_at: datetime
    evidence: Evidence
    evidence_reason: str
    reasons: list[str]
    rank: int | None = None
    is_tied: bool = False
    backing: Backing = Backing.submitter
    crashes: int = 0
    """Its kernel's, on qualified runners. They are shown, and cost no rank."""
    wrong_revision: Run | None = None
    """A runner's run that found a revision of its kernel wrong. It is shown, and costs no rank."""
    repeats: list["Entry"] = field(default_factory=list, repr=False)
    paired: Paired | None = field(default=None, repr=False)
    """Its speed-ups over the reference, where the two took turns."""
    is_paired_baseline: bool = False
    """It is the reference, in a table whose runs are ranked by their speed-ups over it."""
    score: float = 0.0
    """What it is ranked by, lowest first. If paired: the baseline's first time / its speed-up."""
    tie_limit: float = 0.0
    """The highest score that still ties with it."""
    is_too_noisy: bool = False
    awaits_signing: bool = False
    is_level: bool = False
    """It is the best run and has no clear win, or the best run does not beat it."""
    is_level_with_rank_ahead: bool = False

    @property
    def value(self) -> float:
        assert self.primary is not None, "only runs with a primary value are ranked"
        return self.primary.value

    @property
    def own_score(self) -> float:
        """The score of its value alone, without pairing."""
        return self.comparison.direction.score(self.value)

    @property
    def ranked_value(self) -> float:
        """Its score, in its table's unit."""
        return self.comparison.direction.value(self.score)

    @property
    def interval(self) -> tuple[int, int] | None:
        return self.primary.interval if self.primary else None

    @property
    def spread(self) -> tuple[float, float]:
        """Its interval, around its score. Without one, its score twice."""
        low, high = self.interval or (self.value, self.value)
        return low * (scale := self.score / self.value), high * scale

    @property
    def order(self) -> tuple[float, tuple[int, float, str]]:
        return self.score, self.precedence

    @property
    def precedence(self) -> tuple[int, float, str]:
        """Least first: stronger evidence, then newer, then lower digest. Never the value."""
        evidence = max(self.evidence, Evidence.verified) if self.awaits_signing else self.evidence
        return -evidence, -self.observed_at.timestamp(), self.run.digest

    @property
    def ratio_to_first(self) -> float:
        """How many times worse it is, so never under 1."""
        return self.score / self.comparison.best.score

    @property
    def speedup(self) -> float | None:
        """The baseline's time over this one's, turn by turn where they took turns."""
        baseline = self.comparison.baseline
        return baseline.score / self.score if baseline and self.rank else None


@dataclass(eq=False, slots=True)
class Comparison:
    key: str
    operation: Operation
    workload: Workload
    protocol: Protocol
    environment: Environment
    metric: str
    ranked: list[Entry] = field(default_factory=list, repr=False)
    excluded: list[Entry] = field(default_factory=list, repr=False)
    source: str | None = None
    """The source whose table this is. Other runs are claims beside it."""
    backing: Backing = Backing.submitter
    """The weakest among its ranked runs."""
    baseline: Entry | None = None
    winner: Entry | None = None
    """The best, if it beats every rival."""
    level: list[Entry] = field(default_factory=list, repr=False)
    """Otherwise the best and those that it does not beat, less any too noisy to place."""
    too_noisy_run: Entry | None = None
    """With neither: the run that is too noisy to place."""

    @property
    def unit(self) -> str:
        return self.metric.rpartition(":")[2]

    @property
    def direction(self) -> Direction:
        return direction_of(self.unit)

    @property
    def entries(self) -> list[Entry]:
        return self.ranked + self.excluded

    @property
    def older_releases(self) -> list[Entry]:
        return [entry for entry in self.excluded if OLDER_RELEASE in entry.reasons]

    @property
    def leaders(self) -> list[Entry]:
        return list(takewhile(lambda entry: entry.rank == 1, self.ranked))

    @property
    def best(self) -> Entry:
        return self.ranked[0]

    @property
    def is_contested(self) -> bool:
        """A lone implementation is the only result, never a winner."""
        return len(self.ranked) > 1

    @property
    def is_backed(self) -> bool:
        """Whether maintainers or a runner stand behind its ranks, and not just the submitters."""
        return self.backing is Backing.checked

    @property
    def is_paired(self) -> bool:
        """Whether any run is ranked by its speed-up over the reference."""
        return any(entry.paired for entry in self.ranked)

    @property
    def setting(self) -> tuple[str, str, str]:
        """All but the metric. A failed run is shown beside the tables of its setting."""
        return self.workload.digest, self.protocol.digest, self.environment.digest


def with_failures(comparisons: Iterable[Comparison]) -> dict[Comparison, list[Comparison]]:
    """The tables to show. A run with no value has a key of its own, and is listed under these."""
    listed, hosts = list(comparisons), dict[Comparison, list[Comparison]]()
    for setting in grouped(listed, lambda comparison: comparison.setting).values():
        tables = [comparison for comparison in setting if comparison.metric != NO_METRIC] or setting
        hosts |= {table: [one for one in setting if one not in tables] for table in tables}
    return {comparison: hosts[comparison] for comparison in listed if comparison in hosts}


def is_eager_reference(implementation: Implementation, operation: Operation) -> bool:
    same_file = implementation.is_reference_of(operation)
    # A kernel may share the reference's file, under another entry point.
    as_written = implementation.interface == AS_WRITTEN and implementation.tree_digest is None
    as_written &= implementation.called_name in (None, "run", "Model")
    return same_file and (as_written or implementation.interface in (EAGER, None))
