"""Who is on a problem set's boards: its submissions, and torch.compile where runs cover the set."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime

from kledger.grouping import grouped
from kledger.hardware.dtypes import canonical_dtype, is_floating
from kledger.ranking.comparisons import Entry
from kledger.ranking.pairs import pair
from kledger.ranking.spot_checks import Agreement, SpotChecks, spot_checks_of
from kledger.ranking.standings import Standings
from kledger.records.boards import ProblemSet, SetProblem, Submission
from kledger.records.canonical import json_digest
from kledger.records.definitions import COMPILED, UNCHECKED, Environment, Protocol, Workload
from kledger.records.outcomes import Outcome, read_outcomes
from kledger.records.status import Status

COMPILER = "torch.compile"


@dataclass(eq=False)
class Attempt:
    """An entrant's outcomes on one set."""

    key: str
    name: str
    protocol: Protocol
    environment: Environment
    comparator: str
    dtype: str | None
    observed_at: datetime
    outcomes: list[Outcome] = field(repr=False)
    submission: Submission | None = None
    checks: SpotChecks = field(default_factory=lambda: SpotChecks([]), repr=False)
    reasons: list[str] = field(default_factory=list)
    """Why it has no rank."""
    runs: dict[str, Entry] = field(default_factory=dict, repr=False)
    """By problem, where the outcomes are runs of the registry."""

    @property
    def settings(self) -> dict[str, str]:
        return self.submission.settings if self.submission else {}


def attempts_on(problem_set: ProblemSet, standings: Standings) -> Iterator[Attempt]:
    for submission in standings.registry.all(Submission):
        if submission.problem_set_digest == problem_set.digest:
            yield submitted(submission, standings)
    yield from _compiled(problem_set, standings)


def submitted(submission: Submission, standings: Standings) -> Attempt:
    registry = standings.registry
    outcomes = read_outcomes(submission, registry.sources)
    checks = spot_checks_of(submission, outcomes, standings)
    reasons = ["RETRACTED"] * bool(standings.notices.retractions_of(submission.digest))
    reasons += ["FAILED_SPOT_CHECK"] * bool(checks.count(Agreement.refuted))
    return Attempt(
        submission.digest,
        submission.entrant,
        registry.get(submission.protocol_digest, Protocol),
        registry.get(submission.environment_digest, Environment),
        submission.comparator,
        submission.dtype,
        submission.observed_at,
        outcomes,
        submission,
        checks,
        reasons,
    )


def is_case_of(problem: SetProblem, workload: Workload) -> bool:
    """Whether a workload of the problem's operation has its sizes and its dtype.

    Only an imported workload is known to have the file's own sizes.
    """
    if problem.dtype and _dtype_of(workload) != problem.dtype:
        return False
    if not problem.axes:
        return workload.comparator == UNCHECKED
    return problem.axes.items() <= workload.axes.items()


def _dtype_of(workload: Workload) -> str | None:
    dtypes = (canonical_dtype(one.dtype) for one in workload.tensors if is_floating(one.dtype))
    return next(dtypes, None)


def _compiled(problem_set: ProblemSet, standings: Standings) -> Iterator[Attempt]:
    problems = problem_set.problems
    by_file = grouped(problems.values(), lambda problem: problem.digest)
    found: dict[tuple[Protocol, Environment, str], dict[str, Entry]] = defaultdict(dict)
    for table in standings.comparisons:
        if table.baseline and table.metric.startswith("latency:"):
            setup = table.protocol, table.environment, table.workload.comparator
            for problem in by_file.get(table.operation.reference_digest or "", ()):
                for entry in table.ranked if is_case_of(problem, table.workload) else ():
                    if entry.implementation.interface == COMPILED:
                        found[setup].setdefault(problem.name, entry)
    for (protocol, environment, comparator), runs in found.items():
        if len(runs) == len(problems):
            parts = [problem_set.digest, protocol.digest, environment.digest, comparator]
            cast = (runs[p.name].comparison.workload for p in problems.values() if not p.dtype)
            dtypes = set(map(_dtype_of, cast)) - {None}
            yield Attempt(
                json_digest({COMPILER: parts}),
                COMPILER,
                protocol,
                environment,
                comparator,
                dtypes.pop() if len(dtypes) == 1 and dtypes != {"fp32"} else None,
                max(entry.observed_at for entry in runs.values()),
                [_outcome(name, entry) for name, entry in sorted(runs.items())],
                runs=runs,
            )


def _outcome(problem: str, entry: Entry) -> Outcome:
    baseline, speedup = entry.comparison.baseline, entry.speedup
    assert baseline and speedup
    interval = entry.paired.speedup.interval if entry.paired else (speedup, speedup)
    wins = pair(entry, baseline).winner is entry
    low, high = min(interval[0], speedup), max(interval[1], speedup)
    return Outcome(
        problem, 0, Status.passed, speedup, (low, high), wins and low > 1, round(entry.value)
    )
