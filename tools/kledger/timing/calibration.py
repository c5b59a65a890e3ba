"""Self-tests the gated timer with a kernel of our own, and measures its margins."""

import time
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from kledger.atomic import replacing
from kledger.errors import LedgerError
from kledger.records.canonical import content_digest
from kledger.timing.bursts import jitter_of
from kledger.timing.job import Kernel, Limits, Settings, WorkloadSpec
from kledger.timing.processes.builds import cache_folder
from kledger.timing.processes.launcher import Launcher
from kledger.timing.processes.messages import Done, Unmap
from kledger.timing.reference_process import ReferenceProcess
from kledger.timing.results import Calibration, Failure, Status
from kledger.timing.timed_kernel import TimedKernel

KERNEL = Kernel("self-test", Path(__file__).with_name("worker") / "doubling.py")
_START_LIMITS, _WINDOW_LIMITS = Limits(step_seconds=60), Limits(step_seconds=4)
_TURNS = 4  # one to load the kernel, and three to show if it cannot be queued ahead
_IDLE_WINDOWS = 24
_DEEPEST_QUEUE = 512  # launches; bursts have no use for more
_REMEMBERED_SECONDS = 24 * 3600


def calibrate(launcher: Launcher, settings: Settings) -> Calibration:
    """Raises Failure unless calls that were queued before their inputs existed came out right."""
    settings = replace(settings, limits=_START_LIMITS, audit_seconds=0)
    with ExitStack() as cleanup:
        reference = ReferenceProcess(WorkloadSpec(), settings, cleanup, Calibration(1, 0))
        reference.start(KERNEL, launcher)
        kernel = TimedKernel(KERNEL, reference, lambda: launcher, {})
        cleanup.callback(kernel.stop)
        kernel.start()
        for worker in filter(None, (kernel.worker, reference.worker)):
            worker.limits = _WINDOW_LIMITS
        for _ in range(_TURNS):
            _take_turn(kernel, reference)
        if kernel.exchange.times_launches:
            raise Failure(Status.runtime_error, "nothing can be queued behind a gate")
        with kernel.bursts(2):
            _take_turn(kernel, reference)
        with kernel.bursts(1) as exchange:
            windows = [exchange.idle(ahead=True) for _ in range(_IDLE_WINDOWS)]
        found = Calibration(_queue_depth(kernel), jitter_of(windows))
        _take_turn(kernel, reference)
        assert kernel.worker
        kernel.worker.ask(Unmap(), Done)  # in a real run, a failure here would show only later
        return found


def _take_turn(kernel: TimedKernel, reference: ReferenceProcess) -> None:
    if not kernel.failure:
        reference.draw()
        kernel.take_turn()
    if kernel.failure:
        raise kernel.failure


def _queue_depth(kernel: TimedKernel) -> int:
    """The most launches that fit behind a closed gate. An idle call is one: its output's copy."""
    launches = _DEEPEST_QUEUE
    while launches > 1:
        with kernel.bursts(launches) as exchange:
            exchange.idle(ahead=True)
            if not exchange.was_late:
                break
        launches //= 2
    return launches


class LastFailure:
    """Why the gated timer did not work on a device, so that the next commands need not wait."""

    def __init__(self, device: object) -> None:
        self._path = _failures() / content_digest(repr(device).encode())[-32:]

    def recall(self) -> str | None:
        with suppress(OSError):
            if time.time() - self._path.stat().st_mtime < _REMEMBERED_SECONDS:
                return self._path.read_text(errors="replace")
        return None

    def remember(self, why: str) -> None:
        with suppress(OSError, LedgerError):  # there may be no home to write to
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self._path) as file:
                file.write(why.encode())


def forget_failures() -> None:
    for path in _failures().glob("*"):
        with suppress(OSError):
            path.unlink()


def _failures() -> Path:
    return cache_folder() / "timers"
