"""From what is due to a plan: each kernel with its baseline and leaders, or why it is left out."""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from kledger.evaluation.leaders import MOST_LEADERS, leaders_in
from kledger.evaluation.staging.checkouts import SourceFinder
from kledger.evaluation.staging.hosts import Host
from kledger.evaluation.staging.stage import NotRunnable, Stage
from kledger.formatting import plural
from kledger.hardware.architectures import same_architecture
from kledger.ranking.spot_checks import draw
from kledger.records.boards import ProblemSet, Submission
from kledger.records.definitions import Environment, Implementation, Operation, Workload
from kledger.records.outcomes import read_outcomes
from kledger.records.protocol_family import Precision
from kledger.records.registry import Registry
from kledger.runner.baselines import eager_of
from kledger.runner.history import History
from kledger.runner.plan import BASELINE, LEADER, Assignment, Draw, LeftOut, Plan, Task
from kledger.runner.triggers import Due

STALE_CAP = 50


@dataclass
class Planner:
    history: History
    finder: SourceFinder
    hosts: Sequence[Host] = ()
    """A kernel that suits none of them is left out. With none, the machine decides later."""

    def plan(self, due: Due, now: datetime, most_runs: int | None = None) -> Plan:
        groups: dict[tuple[Workload, Precision], dict[Implementation, str]] = defaultdict(dict)
        for pair, why in due.items():
            groups[pair[0], self.history.precision(pair)][pair[1]] = why
        tasks: list[Task] = []
        left_out: dict[tuple[str, str], list[str]] = defaultdict(list)
        room = most_runs
        for (workload, precision), kernels in groups.items():
            assignments, reasons = self._assign(workload, precision, kernels)
            if room is not None:
                assignments, over = _within(assignments, room)
                reasons |= dict.fromkeys(over, f"over the cap of {plural(most_runs or 0, 'run')}")
                room -= len(assignments)
            if assignments:
                tasks.append(Task(workload.digest, precision, tuple(assignments)))
            for kernel, reason in reasons.items():
                left_out[workload.digest, reason].append(kernel)
        runner = self.history.runner
        listed = (LeftOut(on, tuple(kernels), why) for (on, why), kernels in left_out.items())
        return Plan(runner.digest if runner else None, now, tuple(tasks), tuple(listed))

    def draws(self, due: Iterable[Submission], every_sample: bool) -> Iterator[Draw | LeftOut]:
        """The seed is made here, after the merge, so no submitter can know it."""
        registry = self.history.registry
        for submission in due:
            drawn = drawn_from(
                submission, None if every_sample else secrets.token_hex(16), registry
            )
            problems = registry.get(submission.problem_set_digest, ProblemSet).problems
            pins = (problems[problem] for problem, _ in drawn.samples)
            made_on = Host.like(registry.get(submission.environment_digest, Environment))
            if not drawn.samples:
                why = "no sample is claimed right"
            elif all(self.finder.read(one.digest, one.file_name) is None for one in pins):
                why = "no source: the problems' files are not in the registry, nor in a --checkout"
            elif self.hosts and not any(
                same_architecture(host.architecture, made_on.architecture) for host in self.hosts
            ):
                why = f"another architecture: it was evaluated on {made_on.architecture}"
            else:
                yield drawn
                continue
            yield LeftOut(submission.problem_set_digest, (submission.digest,), why)

    def _assign(
        self, workload: Workload, precision: Precision, due: Mapping[Implementation, str]
    ) -> tuple[list[Assignment], dict[str, str]]:
        operation = self.history.registry.get(workload.operation_digest, Operation)
        try:
            stage = Stage(operation, workload, self.finder)
        except NotRunnable as why:
            return [], {kernel.digest: str(why) for kernel in due}
        reasons = {k.digest: reason for k in due if (reason := self._obstacle(stage, k))}
        chosen = {kernel: why for kernel, why in due.items() if kernel.digest not in reasons}
        if not chosen:
            return [], reasons
        rivals = {
            kernel: chosen.get(kernel, role)
            for kernel, role in self._rivals(stage, precision, chosen).items()
        }
        return [Assignment(k.digest, why) for k, why in (rivals | chosen).items()], reasons

    def _rivals(
        self, stage: Stage, precision: Precision, due: Mapping[Implementation, str]
    ) -> dict[Implementation, str]:
        history, workload = self.history, stage.workload
        comparisons = history.comparisons[workload]
        baselines = [c.baseline.implementation for c in comparisons if c.baseline]
        baselines += [k for _, k in history.pairs_of(workload) if stage.is_baseline(k)]
        baselines += filter(None, [eager_of(stage.operation)])
        baselines.sort(key=lambda kernel: not stage.is_baseline(kernel))
        rivals = dict.fromkeys([k for k in baselines if not self._obstacle(stage, k)][:1], BASELINE)

        def can_run(kernel: Implementation) -> bool:
            is_alike = history.precision((workload, kernel)) == precision
            is_new = kernel not in due and kernel not in rivals
            return is_new and is_alike and not self._obstacle(stage, kernel)

        leaders = leaders_in(comparisons, next(iter(self.hosts), None), can_run)
        return rivals | dict.fromkeys(leaders[:MOST_LEADERS], LEADER)

    def _obstacle(self, stage: Stage, kernel: Implementation) -> str | None:
        if reason := stage.why_no_source(kernel):
            return reason
        is_reported = (stage.workload, kernel) in self.history.reported
        if not is_reported and (reason := stage.why_another_dtype(kernel)):
            return reason
        obstacles = [host.obstacle(stage, kernel) for host in self.hosts]
        return obstacles[0] if obstacles and all(obstacles) else None


def drawn_from(submission: Submission, seed: str | None, registry: Registry) -> Draw:
    claims = draw(read_outcomes(submission, registry.sources), seed)
    return Draw(submission.digest, seed, tuple(one.key for one in claims))


def _within(assignments: list[Assignment], room: int) -> tuple[list[Assignment], list[str]]:
    """The assignments that fit in `room` runs, and the due kernels that must wait."""
    rivals = [one for one in assignments if one.is_rival]
    due = [one for one in assignments if not one.is_rival]
    taken = due[: max(0, room - len(rivals))]
    waiting = [one.implementation for one in due[len(taken) :]]
    return [one for one in assignments if taken and (one.is_rival or one in taken)], waiting


def known_hosts(history: History) -> Iterator[Host]:
    """The machines on which the runner has timed before."""
    digests = {run.environment_digest for runs in history.attempts.values() for run in runs}
    return (Host.like(history.registry.get(digest, Environment)) for digest in sorted(digests))
