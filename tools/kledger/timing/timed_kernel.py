"""One kernel during a measurement: its processes, its turns, and their checks."""

import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from statistics import median

from msgspec import structs

from kledger.formatting import duration, listing
from kledger.timing import cheats
from kledger.timing.exchanges.cpu import CallResult, CpuExchange
from kledger.timing.exchanges.gated import GatedExchange
from kledger.timing.exchanges.plain import PlainExchange
from kledger.timing.job import Kernel, in_the_sandbox
from kledger.timing.processes.launcher import Launcher
from kledger.timing.processes.messages import OpenedKernel, OpenKernel, Review, Reviewed, Watch
from kledger.timing.processes.worker import Log, WorkerHandle
from kledger.timing.reference_process import ReferenceProcess
from kledger.timing.results import (
    Accuracy,
    CallId,
    Cause,
    Failure,
    KernelResult,
    Profile,
    Speedup,
    Status,
)
from kledger.timing.windows import Turn, charged

_STOPPING_CPU_NS = 200_000  # more CPU time than a process needs to stop
_CHARGE_WORTH_NOTING = 0.05
_LONGEST_OVERRUN = 500
_MAY_BE_A_WRONG_CALL = (Status.incorrect_numerical, Status.policy_violation)


class TimedKernel:
    def __init__(
        self,
        implementation: Kernel,
        reference: ReferenceProcess,
        launcher: Callable[[], Launcher],
        axes: Mapping[str, int],
    ) -> None:
        self.implementation = implementation
        self._reference, self._launcher, self._axes = reference, launcher, axes
        self._log = Log()
        self._seconds = 0.0
        self._right_calls = 0
        self._accuracy: Accuracy | None = None
        self._opened: OpenedKernel | None = None
        self._ran_compiled: list[bool] = []
        self._uses_compiler = False
        self._own_code: bool | None = None
        self._peer_passes: bool | None = None
        self._call: CallId | None = None  # the latest
        self._profile: Profile | None = None
        self.worker: WorkerHandle | None = None
        self.failure: Failure | None = None
        self.wants_samples = False  # it is a sampler, and the check needs more of its samples
        self.never_steady = 0
        self.turns: list[Turn] = []  # of this round
        self.samples: list[tuple[int, ...]] = []
        self.min_call_ns = 0  # this round's lower bound on a call, from bursts
        self.calls_that_fit: int | None = None  # set after a burst overflows the launch queue
        self._reported_times: list[int] = []
        self._waited_for_the_device = False

    @property
    def compiles(self) -> bool:
        return self.implementation.compiled or self._uses_compiler

    @property
    def knows_queue_mode(self) -> bool:
        return not isinstance(self.exchange, GatedExchange) or self.exchange.knows_queue_mode

    @contextmanager
    def catching_failures(self) -> Iterator[None]:
        """Catch a `Failure`, keep it and stop this kernel. The other kernels continue."""
        started, limit = time.monotonic(), self._reference.settings.limits.total_seconds
        try:
            yield
            self._seconds += time.monotonic() - started
            if self._seconds > limit:
                raise Failure(Status.timeout, f"it took more than its {limit:g} s in all")
        except Failure as failure:
            if failure.status is Status.timeout and not self._right_calls:
                failure.cause = Cause.slow_build
            self.failure = failure.with_traceback(None)
            self.stop()

    def start(self, guarded: bool = False) -> None:
        """Begin a round in a fresh process."""
        self._call = None
        reference, kernel = self._reference, self.implementation
        launcher = self._launcher()
        assert reference.signature
        with self.catching_failures():
            try:
                on_cpu = reference.settings.device == "cpu"
                launcher.wait_until_ready("cpu" if on_cpu and self.compiles else None)
            except (OSError, EOFError, ValueError):
                raise Failure(Status.runtime_error, "its process did not start") from None
            self.worker = WorkerHandle(launcher, reference.settings.limits, self._log, kernel)
            setup = reference.setup
            if kernel.confined:
                setup = structs.replace(setup, device=in_the_sandbox(setup.device))
            request = OpenKernel(
                launcher.locate(kernel),
                setup,
                reference.signature,
                kernel.symbol,
                kernel.compiled,
                dict(self._axes),
                guarded,
            )
            self._opened = self.worker.ask(request, OpenedKernel, reference.for_a_kernel)
            self.exchange: CpuExchange | PlainExchange | GatedExchange
            if setup.gated:
                self.exchange = GatedExchange(self.worker, reference, id(self))
            else:
                exchange = CpuExchange if setup.device == "cpu" else PlainExchange
                self.exchange = exchange(self.worker, reference)
            self._cpu_when_stopped, self._wakeups = self.worker.processes.cpu_ns(), 0

    def take_turn(self, how: Watch = None, watch: Callable[[], None] | None = None) -> Turn | None:
        """Call the kernel once on the latest inputs, then call `watch`, then check the outputs."""
        assert self.worker
        worker, self._call = self.worker, self._reference.call
        with self.catching_failures():
            before = worker.processes.cpu_ns()
            if before - self._cpu_when_stopped > _STOPPING_CPU_NS:
                self._wakeups += 1
                cheats.ran_out_of_turn(self._wakeups, not worker.processes.is_stopped())
            answer = self.exchange.call(how)
            if watch:
                watch()
            self._review(reviewed := worker.ask(Review(), Reviewed), how)
            self._cpu_when_stopped = worker.processes.cpu_ns()
            cheats.impossible_time(answer.turn)
        if failure := self.failure:
            if self._call and self._call.is_stress:
                failure.reason = f"{failure.reason.removesuffix('.')}. {self._reference.which_draw}"
            return None
        self._check(answer, worker.processes.pid, how, reviewed.overrun)
        outside = 0 if answer.busy is None else self._cpu_when_stopped - before - answer.busy
        outside //= self._reference.settings.threads
        return None if self.failure else replace(answer.turn, outside=outside)

    @contextmanager
    def bursts(self, calls: int) -> Iterator[GatedExchange]:
        """In this block a turn is `calls` calls, back to back. One of them is checked."""
        assert self.worker and isinstance(self.exchange, GatedExchange)
        processes = self.worker.processes
        self.exchange.queue_as("burst", calls)
        self._cpu_when_stopped = processes.cpu_ns()  # it ran to unmap its memory
        yield self.exchange
        self.exchange.queue_as("sample", 1)
        self._cpu_when_stopped = processes.cpu_ns()

    def _review(self, state: Reviewed, how: Watch) -> None:
        settings, signature = self._reference.settings, self._reference.signature
        assert signature
        if settings.device == "cpu":
            cheats.more_threads(state.threads, settings.threads)
        if any(slot.dtype == "float32" for slot in signature.outputs):
            cheats.lower_precision(state.precisions, settings.precision)
        self._uses_compiler |= state.uses_compiler
        self._profile = state.profile or self._profile
        if how == "trace":
            self._own_code = state.own_code
        if how == "compiler":
            self._ran_compiled.append(state.ran_compiled)
            if self.implementation.compiled and not state.ran_compiled:
                reason = "torch.compile fell back to eager: no compiled graph ran"
                raise Failure(Status.compile_error, reason)

    def _check(self, answer: CallResult, process: int, how: Watch, overrun: str | None) -> None:
        """Not under `catching_failures`: a failure of the reference is not this kernel's fault."""
        assert self._call
        with_peer = how in ("guard", "trace") and not self._call.is_stress
        checked = self._reference.check(process, answer.row_major, with_peer)
        self._accuracy = checked.accuracy.worst(self._accuracy or Accuracy())
        self.wants_samples = checked.wants_samples
        if with_peer and self._peer_passes is not False:
            self._peer_passes = checked.peer_passes
        if overrun:
            reason = f"{overrun[:_LONGEST_OVERRUN]}. {self._reference.which_draw}"
            self.failure = Failure(Status.policy_violation, reason, Cause.out_of_bounds)
        elif checked.fault:
            is_late = self._right_calls and not self._call.is_stress
            late = f"on call {self._right_calls + 1:,}, after right answers, " if is_late else ""
            cause = Cause.fixed_tolerance if checked.within_rounding else None
            self.failure = Failure(Status.incorrect_numerical, late + checked.fault, cause)
        else:
            self._right_calls += 1
            return
        self.stop()

    def end_round(self, baseline_turns: list[Turn]) -> None:
        """Store the samples. Without `baseline_turns`, windows are too noisy to correct them."""
        turns, self.turns = self.turns, []
        reported = [turn.reported for turn in turns]
        self._reported_times += reported
        times = charged(turns, baseline_turns) if baseline_turns else reported
        self.samples.append(tuple(max(time, self.min_call_ns) for time in times))
        self.min_call_ns = 0
        self._waited_for_the_device |= self.exchange.times_launches

    def inspect(self) -> None:
        assert self.worker
        with self.catching_failures():
            cheats.detached_process(self.worker.processes.detached())
            self.worker.check_memory()

    def stop(self) -> None:
        if self.worker:
            self.worker.close()
        self.worker = None

    def result(self, speedup: Speedup | None = None) -> KernelResult:
        symbol = self._opened.symbol if self._opened else None
        compiled = bool(self._ran_compiled) and all(self._ran_compiled)
        result = KernelResult(
            self.implementation,
            Status.passed,
            log=str(self._log),
            symbol=symbol,
            own_code=compiled or self._own_code,
            kernelbench_passes=self._peer_passes,
        )
        if failure := self.failure:
            accuracy = self._accuracy if failure.status is Status.incorrect_numerical else None
            return replace(
                result,
                status=failure.status,
                reason=self._with_hints(failure),
                cause=failure.cause,
                accuracy=accuracy,
                failed_call=self._call,
            )
        return replace(
            result,
            samples=tuple(self.samples),
            accuracy=self._accuracy,
            speedup=speedup,
            compiled=compiled,
            notes=tuple(self._notes(compiled)),
            profile=self._profile,
        )

    def _with_hints(self, failure: Failure) -> str:
        """If no call was right, the kernel may not have been called as its author meant."""
        opened, reason = self._opened, failure.reason
        if failure.cause is Cause.missing_module and (
            self.implementation.confined or self._reference.settings.sandbox
        ):
            return f"{reason}. The sandbox holds only the kernel's files and installed packages."
        if reason.startswith("it crashed"):
            return self._place_of_crash() + reason
        may_be = failure.status in _MAY_BE_A_WRONG_CALL and failure.cause is not Cause.out_of_bounds
        if not opened or self._right_calls or not may_be:
            return reason
        if opened.unmatched:
            reason = (
                f"{reason.removesuffix('.')}. It has no weights named "
                f"{listing(opened.unmatched[:6])}, so it gets the reference's values only if it "
                "makes its own in the same order."
            )
        if opened.out_names:
            reason = (
                f"{reason.removesuffix('.')}. It is handed its outputs, full of NaN, as "
                f"{listing(opened.out_names[:6])}, and what it returns is ignored. For another "
                "order, give its inputs the reference's names."
            )
        return reason

    def _place_of_crash(self) -> str:
        """From the stack that faulthandler printed, the innermost call first."""
        name = self.implementation.path.name
        stack = str(self._log).rpartition("Current thread")[2]
        found = re.search(rf'/{re.escape(name)}", line ([0-9]+) in ', stack)
        return f"{name}:{found[1]}: " if found else ""

    def _notes(self, compiled: bool) -> Iterator[str]:
        if self._uses_compiler and not compiled:
            yield "it uses torch.compile, but its calls did not run Inductor's code"
        if self.never_steady > len(self.samples) / 2:
            yield "its times were still falling when warm-up ended, so they may be high"
        if self._waited_for_the_device:
            yield "it waits for the GPU, or launches too much to queue, so its launches are timed"
        if not self.samples:
            return
        reported, counted = median(self._reported_times), median(chain(*self.samples))
        gated = self._reference.setup.gated
        clock, jitter = ("reference process", 0) if gated else ("supervisor", _STOPPING_CPU_NS / 2)
        if counted - reported > max(jitter, _CHARGE_WORTH_NOTING * counted):
            yield (
                f"its process reported {duration(reported)}; the {clock}'s clock, which a busy "
                "machine also slows, saw more, and that counts"
            )
