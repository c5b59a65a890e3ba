"""Works through a plan on this machine, keeping each result as soon as it is there."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from kledger.errors import LedgerError
from kledger.evaluation.noise import too_noisy
from kledger.evaluation.qualification.outcome import ProbeResults
from kledger.evaluation.recording import environment_record, run_records
from kledger.evaluation.staging.checkouts import SourceFinder
from kledger.evaluation.staging.hosts import Host
from kledger.evaluation.staging.libraries import lacking
from kledger.evaluation.staging.stage import NotRunnable, Stage
from kledger.formatting import plural
from kledger.ranking.spot_checks import can_check, recheck
from kledger.records.boards import Submission
from kledger.records.definitions import RUNNER_VARIABLE, Implementation, Operation, Workload
from kledger.records.listing import REGISTRY
from kledger.records.outcomes import SampleKey
from kledger.records.signatures import Runner
from kledger.runner import spot_results
from kledger.runner.blame import GpuBusy, WorkloadJob, judge
from kledger.runner.history import History
from kledger.runner.inspection import Inspection, inspect_host
from kledger.runner.plan import Draw, LeftOut, Plan, PlanSlot, SampleSlot, Task
from kledger.runner.planning import drawn_from
from kledger.runner.preparation import PreparedPlan
from kledger.runner.qualified import QualificationCache
from kledger.runner.results import FinishedRun, faults, read_result, result_paths, write_result
from kledger.runner.spot_checking import SpotChecker
from kledger.runner.spot_results import CheckedSample
from kledger.timing.harness import Harness
from kledger.timing.job import Limits, Settings
from kledger.timing.results import Cause, KernelResult, Machine, Measurement, Status

Finished = FinishedRun | CheckedSample
TaskResult = Finished | LeftOut
_LATE = "the time budget was spent"


def runner_settings(device: str, rounds: int, sampling: float, timeout: float) -> Settings:
    """`timeout` limits one step. A kernel's total follows from it and from `sampling`."""
    limits = Limits(timeout, max(1800, 6 * timeout, 2 * sampling))
    return Settings(device, budget_seconds=sampling, rounds=rounds, limits=limits)


@dataclass
class Retiming:
    history: History
    finder: SourceFinder
    runner: Runner
    settings: Settings
    folder: Path
    budget_seconds: float | None = None
    """No comparison starts after this. One that has begun is finished."""
    report: Callable[[str], None] = lambda stage: None
    announce: Callable[[Inspection | None], None] = lambda inspection: None
    """Called as the host's qualification begins, and again with its outcome."""
    _probes: ProbeResults | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        self.settings = replace(self.settings, sandbox=True)

    @classmethod
    def of(
        cls, ready: PreparedPlan, settings: Settings, folder: Path, budget: float | None
    ) -> Self:
        history = ready.history
        assert history.runner, "only a plan that is to be printed has no runner"
        return cls(history, ready.finder, history.runner, settings, folder, budget)

    def resume(self, plan: Plan, save_as: Path | None) -> tuple[Plan, list[Finished]]:
        """Load the folder's earlier results. A new plan is saved for `sign`."""
        registry = self.history.registry
        if self.folder.resolve().is_relative_to(registry.root / REGISTRY):
            raise LedgerError(
                f"unsigned results must stay out of {REGISTRY}/; choose another --out"
            )
        paths, earlier = result_paths(self.folder), []
        self.folder.mkdir(parents=True, exist_ok=True)
        for path in paths:
            if (result := read_result(path, registry)).run.digest in registry or result.too_noisy:
                path.unlink(missing_ok=True)  # signed and filed since, or to be timed again
            else:
                earlier.append(result)
        samples = []
        for path in result_paths(self.folder, spot_results.SUFFIX):
            if (sample := spot_results.read_sample(path)).is_filed(registry):
                path.unlink(missing_ok=True)
            else:
                samples.append(sample)
        if save_as:  # a plan made again after a kill must cover the earlier results
            times = [*(one.run.observed_at for one in earlier), *(s.observed_at for s in samples)]
            seeds = {one.submission: one.seed for one in samples if one.seed}
            draws = (
                drawn_from(
                    registry.get(one.submission, Submission), seeds[one.submission], registry
                )
                if one.seed and one.submission in seeds
                else one
                for one in plan.draws
            )
            plan = replace(plan, planned_at=min([plan.planned_at, *times]), draws=tuple(draws))
        asked = set(plan.slots())
        unplanned: list[Finished] = [one for one in samples if any(one.faults(plan, self.runner))]
        unplanned += (
            r for r in earlier if r.slot not in asked or any(faults(r, plan, self.runner))
        )
        if unplanned:
            raise LedgerError(
                f"{self.folder} holds {plural(len(unplanned), 'unsigned result')} of another plan; "
                "run kledger sign first, go on with that plan (--plan), or choose another --out"
            )
        if save_as:
            plan.save(save_as)
        return plan, [*earlier, *samples]

    def work(self, plan: Plan, done: set[PlanSlot | SampleSlot]) -> Iterator[TaskResult]:
        started = time.monotonic()

        def is_late() -> bool:
            spent = time.monotonic() - started
            return self.budget_seconds is not None and spent >= self.budget_seconds

        with Harness() as harness:
            for task in plan.tasks:
                todo = [k.implementation for k in task.kernels]
                todo = [digest for digest in todo if task.slot(digest) not in done]
                if todo and is_late():
                    yield LeftOut(task.workload, tuple(todo), _LATE)
                elif todo:
                    yield from self._task(task, todo, harness)
            for drawn in plan.draws:
                keys = [k for k in drawn.samples if (drawn.submission, drawn.seed, k) not in done]
                if keys:
                    yield from self._spot_check(drawn, keys, harness, is_late)

    def _spot_check(
        self, drawn: Draw, keys: list[SampleKey], harness: Harness, is_late: Callable[[], bool]
    ) -> Iterator[TaskResult]:
        standings = self.history.standings
        submission = standings.registry.get(drawn.submission, Submission)
        left_out = partial(LeftOut, submission.problem_set_digest, (submission.digest,))
        checker = SpotChecker(
            submission, standings, self.finder, self.runner, harness, self.settings, self.report
        )
        if not can_check(submission, checker.environment, standings):
            yield left_out("another architecture than it was evaluated on")
            return
        qualification = self._qualify(harness, checker.machine).record(checker.environment)
        for key in keys:
            if is_late():
                yield left_out(_LATE)
                return
            measure = partial(checker.measure, key)
            found = recheck(checker.claims[key], measure, checker.times_compare)
            host = checker.protocol, checker.environment, qualification
            now = datetime.now(UTC).replace(microsecond=0)
            result = CheckedSample(drawn.submission, drawn.seed, now, found, *host)
            result.write(self.folder)
            yield result

    def _qualify(self, harness: Harness, machine: Machine) -> ProbeResults:
        """The host's cached probe results or, if there are none, those of a new inspection."""
        # With no GPU, `auto` means the CPU here. `runner check` needs --device cpu for that.
        device = machine.device if self.settings.device == "auto" else self.settings.device
        self._probes = self._probes or QualificationCache(machine, device).recall()
        if self._probes is None:
            self.announce(None)
            found = inspect_host(harness, Settings(device), self.report)
            self.announce(found)
            if not found.passed:
                raise LedgerError(
                    "nothing was timed, since this host did not qualify; "
                    "fix what failed, and confirm it with kledger runner check"
                )
            self._probes = found.probes
        assert self._probes
        return self._probes

    def _task(self, task: Task, todo: list[str], harness: Harness) -> Iterator[TaskResult]:
        registry, settings = self.history.registry, replace(self.settings, precision=task.precision)
        workload = registry.get(task.workload, Workload)
        operation = registry.get(workload.operation_digest, Operation)
        try:
            stage = Stage(operation, workload, self.finder)
        except NotRunnable as reason:
            yield LeftOut(task.workload, tuple(todo), str(reason))
            return
        machine = harness.machine(settings)
        host = Host.of(machine)
        kernels = [registry.get(one.implementation, Implementation) for one in task.kernels]
        reasons = {kernel.digest: _obstacle(stage, kernel, host) for kernel in kernels}
        yield from (LeftOut(task.workload, (k,), why) for k in todo if (why := reasons[k]))
        if all(one.is_rival or reasons[one.implementation] for one in task.kernels):
            return
        waiting = [registry.get(digest, Implementation) for digest in todo if not reasons[digest]]
        variables = {RUNNER_VARIABLE: self.runner.fingerprint}
        environment = environment_record(machine, settings, variables)
        qualification = self._qualify(harness, machine).record(environment)
        with TemporaryDirectory(prefix="kledger-") as scratch:
            job = WorkloadJob(stage, harness, settings, Path(scratch), self.report)
            try:
                for kernel, found, result in judge(job, list(waiting), self.history):
                    waiting.remove(kernel)
                    if why := _why_not_kept(found, result):
                        yield LeftOut(task.workload, (kernel.digest,), why)
                        continue
                    bundle = run_records(found, result, kernel.digest, task.workload, variables)
                    slot = task.slot(kernel.digest)
                    path = write_result(self.folder, slot, bundle, qualification)
                    yield read_result(path, registry)
            except GpuBusy as reason:
                yield LeftOut(task.workload, tuple(k.digest for k in waiting), str(reason))


def _why_not_kept(found: Measurement, result: KernelResult) -> str | None:
    """Why a result is dropped: it says nothing about the kernel."""
    if found.baseline.cause is Cause.memory:
        return "too large: the reference ran out of memory"
    return too_noisy(found.noise_floor) if result.status is Status.passed else None


def _obstacle(stage: Stage, kernel: Implementation, host: Host) -> str | None:
    return stage.why_no_source(kernel) or host.obstacle(stage, kernel) or lacking(kernel)
