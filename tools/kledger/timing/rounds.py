"""Checks the kernels, then times them in rounds: fresh processes, taking turns in random order."""

import os
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from kledger.ranking import speedups
from kledger.timing import cheats, quick, verdicts
from kledger.timing.bursts import Bursts
from kledger.timing.processes.messages import Watch
from kledger.timing.reference_process import ReferenceProcess
from kledger.timing.results import Failure, KernelResult, Speedup, Stop
from kledger.timing.timed_kernel import TimedKernel
from kledger.timing.windows import Turn, usual_overhead

_SHORTEST_WARM_UP_SECONDS = 0.15
_LONGEST_WARM_UP_SECONDS = 1.0
_ENOUGH_TO_SEE_A_TREND = 12
_MIN_TURNS = _TURNS_TO_LEARN_QUEUE_MODE = 3
_MAX_ROUNDS = 200
_MAX_RECHECK_TURNS = 60
_MAX_RECHECK_SECONDS = 30
_STRESS_CHANCE = 0.4
_STRESSES_IN_A_ROUND = 2
_PLAIN_CHECKS = 4
_CALLS_BEFORE_A_PROFILE = 2
_SECONDS_FOR_A_SAMPLER = 3
_random = secrets.SystemRandom()
Enough = Callable[[Sequence[KernelResult]], bool]
"""Whether the candidates' results so far answer the caller's question."""


class Rounds:
    """`repeat` is a second copy of the baseline. Their difference gives the noise floor."""

    def __init__(
        self,
        reference: ReferenceProcess,
        baseline: TimedKernel,
        repeat: TimedKernel,
        candidates: Sequence[TimedKernel],
        watch: Callable[[], None],
    ) -> None:
        self._reference, self._settings, self._watch = reference, reference.settings, watch
        self.baseline, self._baseline_repeat, self._candidates = baseline, repeat, candidates
        self._running: list[TimedKernel] = []
        self._setup_seconds = self._stress_seconds = 0.0
        self._stresses: list[int] = []  # the stress draws still due in this round

    def run(self, report: Callable[[str], None], is_enough: Enough | None = None) -> Stop:
        """Raises `Failure` if the reference fails. A candidate's is kept in its `failure`."""
        try:
            report("building and checking")
            self._check()
            if self._has_nothing_to_time():
                return Stop.failed
            if self._reference.is_empty:
                return Stop.empty
            if not self._reference.audit:  # or it was kept from an earlier measurement
                self._reference.run_audit()
            stop = Stop.checked if self._settings.check_only else self._time(report, is_enough)
            if self._settings.profile and stop is not Stop.failed:
                report("profiling")
                self._profile()
            return stop
        finally:
            self._stop_all()

    def _check(self) -> None:
        """Without the baseline, so that a kernel that does not build or is wrong costs little."""
        self._start(self._candidates, guarded=True)
        for number in range(_PLAIN_CHECKS):
            # The first call may build and tune, so it is the second that shows what runs.
            self._untimed_turns("trace" if number == 1 else "guard")
        for stress in range(self._reference.stresses):
            self._untimed_turns("guard", stress)
        self._collect_sampler_draws()
        self._inspect()

    def _untimed_turns(self, how: Watch, stress: int | None = None) -> None:
        if self._live() and self._reference.draw(stress):
            for kernel in self._live():
                kernel.take_turn(how)

    def _profile(self) -> None:
        """Last, since a profiler slows the launches of its process for good."""
        self._start([self.baseline, *self._candidates])
        for _ in range(_CALLS_BEFORE_A_PROFILE):
            self._untimed_turns(None)
        self._untimed_turns("profile")

    def _time(self, report: Callable[[str], None], is_enough: Enough | None) -> Stop:
        started = time.monotonic()
        for number in range(1, _MAX_ROUNDS + 1):
            report(f"round {number}")
            self._round(first=number == 1)
            if self._settings.quick:  # its processes stay, for a profile
                return Stop.failed if self._has_nothing_to_time() else Stop.budget
            self._stop_all()
            if number > 1 and self._has_nothing_to_time():  # two rounds give a noise floor
                return Stop.failed
            if number >= self._settings.rounds:
                if is_enough(self.results()) if is_enough else self._is_tight():
                    return Stop.tight
                if time.monotonic() - started - self._setup_seconds > self._settings.budget_seconds:
                    break
        return Stop.budget

    def _has_nothing_to_time(self) -> bool:
        is_wanted = self._settings.always_time_baseline or not self._candidates
        return not is_wanted and all(kernel.failure for kernel in self._candidates)

    def _start(self, kernels: Sequence[TimedKernel], guarded: bool = False) -> None:
        for kernel in _random.sample(kernels, len(kernels)):
            if not (kernel.failure or kernel in self._running):
                self._running.append(kernel)
                kernel.start(guarded)
                self._live()  # raises if it was the baseline that failed

    def _stop_all(self) -> None:
        while self._running:
            self._running.pop().stop()

    @property
    def noise_floor(self) -> float | None:
        """None if nothing was timed."""
        baseline, repeat = self.baseline.samples, self._baseline_repeat.samples
        floor_of = quick.noise_floor if self._settings.quick else speedups.noise_floor
        return floor_of(baseline, repeat) if baseline else None

    def results(self) -> list[KernelResult]:
        return [one.result(self.speedup(one)) for one in self._candidates]

    def speedup(self, kernel: TimedKernel) -> Speedup | None:
        if kernel.failure or (floor := self.noise_floor) is None:
            return None
        baseline = self.baseline.samples
        if self._settings.quick:
            return quick.judge(baseline, self._baseline_repeat.samples, kernel.samples, floor)
        return speedups.judge(baseline, kernel.samples, floor)

    def _is_tight(self) -> bool:
        judged = self._candidates or [self._baseline_repeat]
        return all(verdicts.is_tight(found) for found in map(self.speedup, judged) if found)

    def _live(self) -> list[TimedKernel]:
        """The kernels that have not failed, shuffled. Raises if the baseline has failed."""
        for baseline in (self.baseline, self._baseline_repeat):
            if baseline.failure:
                raise baseline.failure
        live = [kernel for kernel in self._running if not kernel.failure]
        return _random.sample(live, len(live))

    def _round(self, first: bool) -> None:
        started = time.monotonic()
        self._start([self.baseline, self._baseline_repeat, *self._candidates])
        self._turns()
        if first:  # building a kernel is not part of the budget
            self._setup_seconds = time.monotonic() - started
        every = range(self._reference.stresses)
        self._stresses = _random.sample(every, min(len(every), _STRESSES_IN_A_ROUND))
        with self._on_the_same_cores():
            self._warm_up()
            self._sample()
            self._cross_check_times()
        self._finish_stresses()
        self._inspect()

    def _finish_stresses(self) -> None:
        while self._stresses:
            self._stress()

    def _turns(self, watch: Callable[[], None] | None = None) -> dict[TimedKernel, Turn]:
        """One turn for each kernel. Stress draws are mixed in, to hide which calls are timed."""
        while self._stresses and _random.random() < _STRESS_CHANCE:
            self._stress()
        self._reference.draw()
        turns = {kernel: kernel.take_turn(watch=watch) for kernel in self._live()}
        return {one: turn for one in self._live() if (turn := turns[one])}

    def _stress(self) -> None:
        started, stress = time.monotonic(), self._stresses.pop()
        candidates = [kernel for kernel in self._live() if kernel in self._candidates]
        if candidates and self._reference.draw(stress):
            for kernel in candidates:
                kernel.take_turn()
        self._stress_seconds += time.monotonic() - started

    def _now(self) -> float:
        """A clock that stands still during stress draws."""
        return time.monotonic() - self._stress_seconds

    @contextmanager
    def _on_the_same_cores(self) -> Iterator[None]:
        """Pin all processes, so a slow core slows all alike, and no turn starts on an idle one."""
        if self._settings.device != "cpu":
            yield
            return
        allowed = os.sched_getaffinity(0)
        cores = _random.sample(sorted(allowed), self._settings.threads)
        for worker in (self._reference.worker, *(one.worker for one in self._live())):
            assert worker
            worker.processes.pin(cores)
        os.sched_setaffinity(0, cores)
        try:
            yield
        finally:
            self._reference.worker.processes.pin(sorted(allowed))
            os.sched_setaffinity(0, allowed)

    def _warm_up(self) -> None:
        if self._settings.quick:
            for _ in range(quick.WARM_UP_TURNS):
                self._turns()
        else:
            self._wait_until_steady()
        # Otherwise a kernel that waits for the device would have launches in only some samples.
        for _ in range(_TURNS_TO_LEARN_QUEUE_MODE):
            if not all(kernel.knows_queue_mode for kernel in self._live()):
                self._turns()

    def _wait_until_steady(self) -> None:
        started = self._now()
        unsteady: dict[TimedKernel, list[int]] = {kernel: [] for kernel in self._live()}
        while unsteady and self._now() - started < _LONGEST_WARM_UP_SECONDS:
            turns = self._turns()
            early = self._now() - started < _SHORTEST_WARM_UP_SECONDS
            timed = {one: [*unsteady[one], turns[one].reported] for one in unsteady if one in turns}
            unsteady = {
                one: times for one, times in timed.items() if early or not verdicts.is_steady(times)
            }
        for kernel, times in unsteady.items():
            kernel.never_steady += len(times) >= _ENOUGH_TO_SEE_A_TREND

    def _sample(self) -> None:
        is_quick = self._settings.quick
        least = quick.TIMED_TURNS if is_quick else _MIN_TURNS
        ends = self._now() + (0 if is_quick else self._settings.round_seconds)
        while len(self.baseline.turns) < least or self._now() < ends:
            self._keep_turns()

    def _keep_turns(self) -> None:
        for kernel, turn in self._turns(self._watch).items():
            kernel.turns.append(turn)

    def _cross_check_times(self) -> None:
        """Take more samples before failing a kernel for under-reporting: the host may be busy."""
        ends = time.monotonic() + _MAX_RECHECK_SECONDS
        for _ in range(_MAX_RECHECK_TURNS):
            if not self._under_reporting() or time.monotonic() > ends:
                break
            self._keep_turns()
        for kernel, failure in self._under_reporting().items():
            kernel.failure = failure
        if self._reference.setup.gated:
            bursts = Bursts(self._reference, self._baseline_repeat)
            for kernel in self._live():  # the baseline too, or a wrong margin would favour it
                if not self._baseline_repeat.failure:
                    bursts.cross_check(kernel)
        # On a GPU, copies and context switches vary a window by more than most kernels take.
        baseline_turns = self._baseline_turns() if self._settings.device == "cpu" else []
        for kernel in self._live():
            kernel.end_round(baseline_turns)

    def _baseline_turns(self) -> list[Turn]:
        return self.baseline.turns + self._baseline_repeat.turns

    def _under_reporting(self) -> dict[TimedKernel, Failure]:
        overhead = usual_overhead(self._baseline_turns())
        return {
            one: failure
            for one in self._candidates
            if not one.failure and (failure := cheats.hidden_time(one.turns, overhead))
        }

    def _collect_sampler_draws(self) -> None:
        """Call sampling kernels more often, since a slight bias shows only in many samples."""
        ends = time.monotonic() + _SECONDS_FOR_A_SAMPLER
        while time.monotonic() < ends and (
            samplers := [one for one in self._candidates if one.wants_samples and not one.failure]
        ):
            self._reference.draw()
            for kernel in samplers:
                kernel.take_turn()

    def _inspect(self) -> None:
        for kernel in self._live():
            kernel.inspect()
        compilers = [one for one in self._live() if one.compiles]
        if compilers:
            self._reference.draw()
        for kernel in compilers:
            kernel.take_turn("compiler")
        self._live()
