"""Cross-checks a GPU kernel's reported time: the reference process times many calls at once.

The window of a single call includes an L2 flush and two context switches, which can hide a short
kernel. A burst has no flush, and its many calls share the switches.
"""

from collections.abc import Sequence
from statistics import median

from kledger.timing import cheats
from kledger.timing.reference_process import ReferenceProcess
from kledger.timing.timed_kernel import TimedKernel

_TARGET_BURST_NS = 10_000_000
_SHORTEST_LAUNCH_NS = 1_000  # on the device; it bounds the number of launches in a call
_IDLE_WINDOWS = 5
# Only one call of a window is checked, so one quick window could be a lucky guess at which.
_WINDOWS_TO_PASS = 3
_MAX_WINDOWS = 12
# Added to the measured jitter: windows differ between processes, and GPU clocks can drop.
_SLACK_NS = 100_000
_SLACK_SHARE = 0.05


def min_call_time(window: int, idle: int, calls: int) -> int:
    """A lower bound on one call, in ns. `idle` is the same window with calls that do nothing."""
    return max(0, round((window - idle - _SLACK_NS - _SLACK_SHARE * window) / calls))


def burst_length(reported: float, limit: int) -> int:
    """A power of two, so that kernels of similar speed share the same idle windows."""
    calls = max(1, min(int(_TARGET_BURST_NS / reported), limit))
    return 1 << (calls.bit_length() - 1)


def jitter_of(windows: Sequence[int]) -> int:
    """The range without the longest window, which may be a stall of the host."""
    return sorted(windows)[-2] - min(windows)


class Bursts:
    """The bursts of one round. `trusted` is a baseline process, which runs the idle windows."""

    def __init__(self, reference: ReferenceProcess, trusted: TimedKernel) -> None:
        assert reference.calibration and reference.signature
        self._reference, self._trusted = reference, trusted
        self._calibration = reference.calibration
        self._copies = len(reference.signature.outputs)  # each call ends by copying its outputs
        self._idle: dict[tuple[int, bool], int] = {}

    def cross_check(self, kernel: TimedKernel) -> None:
        """Set the kernel's `min_call_ns` for this round, or fail it for under-reporting."""
        reported = median(turn.reported for turn in kernel.turns)
        queued = self._calibration.queue_depth // (1 + self._copies)
        limit = min(self._reference.max_calls, queued, kernel.calls_that_fit or queued)
        # Overlapping calls can make a long burst look fast, but not a burst of one call.
        for calls in sorted({1, burst_length(reported, limit)}):
            while not kernel.failure and not self._check_bursts(kernel, calls, reported):
                calls = kernel.calls_that_fit = calls // 2

    def _check_bursts(self, kernel: TimedKernel, calls: int, reported: float) -> bool:
        """Returns False if this many calls may not fit in the device's launch queue."""
        most_launches = calls * (reported / _SHORTEST_LAUNCH_NS + self._copies)
        may_overflow = calls > 1 and most_launches > self._calibration.queue_depth
        idle = self._idle_window(calls, not kernel.exchange.times_launches)
        seen: list[tuple[int, bool]] = []  # (lower bound on a call, whether it was queued late)
        with kernel.bursts(calls) as exchange:
            while len(seen) < _MAX_WINDOWS:
                self._reference.draw()
                if not (turn := kernel.take_turn()):
                    return True
                if exchange.was_late and may_overflow:
                    return False
                seen.append((min_call_time(turn.window, idle, calls), exchange.was_late))
                if sum(least <= reported for least, _ in seen) == _WINDOWS_TO_PASS:
                    return True
        decisive = sorted(seen)[_WINDOWS_TO_PASS - 1]
        kernel.min_call_ns, was_late = max((kernel.min_call_ns, False), decisive)
        # Time spent waiting for the host counts, but is not cheating.
        if not (was_late or kernel.exchange.times_launches):
            with kernel.catching_failures():
                cheats.hidden_in_a_burst(reported, kernel.min_call_ns, calls)
        return True

    def _idle_window(self, calls: int, ahead: bool) -> int:
        """The second longest plus the jitter, so that a kernel never pays for device delays."""
        if (calls, ahead) not in self._idle:
            with self._trusted.bursts(calls) as exchange:
                windows = [exchange.idle(ahead) for _ in range(_IDLE_WINDOWS)]
            jitter = max(jitter_of(windows), self._calibration.jitter_ns)
            self._idle[calls, ahead] = sorted(windows)[-2] + jitter
        return self._idle[calls, ahead]
