"""Cross-checks the time that a GPU kernel reports, by timing many calls from the referee.

One call's window holds a flush and two switches of context, which could hide a short kernel.
In a burst there is no flush, and the switches are spread over many calls.
"""

from collections.abc import Sequence
from statistics import median

from kledger.timing import cheats
from kledger.timing.reference_process import ReferenceProcess
from kledger.timing.timed_kernel import TimedKernel

_WANTED_NS = 10_000_000
_SHORTEST_LAUNCH_NS = 1_000  # on the device, so a time bounds the launches in it
_IDLE_WINDOWS = 5
# Only one call of a window is checked, so one quick window could be a lucky guess at which.
_WINDOWS_TO_CLEAR = 3
_MOST_WINDOWS = 12
# Besides the measured jitter: one process's windows differ from another's, and clocks sag.
_SLACK_NS = 100_000
_SLACK_SHARE = 0.05


def least_time(window: int, idle: int, calls: int) -> int:
    """What one call must have taken, if so many took `window` and none at all take `idle`."""
    return max(0, round((window - idle - _SLACK_NS - _SLACK_SHARE * window) / calls))


def calls_for(claim: float, most: int) -> int:
    """A power of two, so that kernels of like speed are held to the same idle windows."""
    calls = max(1, min(int(_WANTED_NS / claim), most))
    return 1 << (calls.bit_length() - 1)


def jitter_of(windows: Sequence[int]) -> int:
    """Without the longest, since one stall of the host says nothing of the device."""
    return sorted(windows)[-2] - min(windows)


class Bursts:
    """Of one round. `trusted` is a process of the reference, which runs the idle windows."""

    def __init__(self, reference: ReferenceProcess, trusted: TimedKernel) -> None:
        assert reference.calibration and reference.signature
        self._reference, self._trusted, self._device = (
            reference,
            trusted,
            reference.calibration,
        )
        self._copies = len(reference.signature.outputs)  # launches that each call ends with
        self._idle: dict[tuple[int, bool], int] = {}

    def hold(self, kernel: TimedKernel) -> None:
        """Set the least that its calls of this round count as, or fail it."""
        claim = median(turn.reported for turn in kernel.turns)
        most = min(self._reference.most_calls, self._device.queue_depth // (1 + self._copies))
        # Calls that are run side by side can beat a long burst, but not a burst of one.
        for calls in sorted({1, calls_for(claim, min(most, kernel.calls_that_fit or most))}):
            while not kernel.failure and not self._hold_to(kernel, calls, claim):
                calls = kernel.calls_that_fit = calls // 2

    def _hold_to(self, kernel: TimedKernel, calls: int, claim: float) -> bool:
        """False if so many calls may not fit in the device's queue."""
        most_launches = calls * (claim / _SHORTEST_LAUNCH_NS + self._copies)
        may_overflow = calls > 1 and most_launches > self._device.queue_depth
        idle = self._idle_window(calls, not kernel.exchange.times_launches)
        seen: list[tuple[int, bool]] = []  # the least that a call took, and whether it was late
        with kernel.bursts(calls) as exchange:
            while len(seen) < _MOST_WINDOWS:
                self._reference.draw()
                if not (turn := kernel.take_turn()):
                    return True
                if exchange.was_late and may_overflow:
                    return False
                seen.append((least_time(turn.window, idle, calls), exchange.was_late))
                if sum(least <= claim for least, _ in seen) == _WINDOWS_TO_CLEAR:
                    return True
        kernel.least, was_late = max((kernel.least, False), sorted(seen)[_WINDOWS_TO_CLEAR - 1])
        # A wait for the host is charged, and is no lie.
        if not (was_late or kernel.exchange.times_launches):
            with kernel.on_trial():
                cheats.hidden_in_a_burst(claim, kernel.least, calls)
        return True

    def _idle_window(self, calls: int, ahead: bool) -> int:
        """A long one, and the jitter on top, so that the device's own delays are never charged."""
        if (calls, ahead) not in self._idle:
            with self._trusted.bursts(calls) as exchange:
                windows = [exchange.idle(ahead) for _ in range(_IDLE_WINDOWS)]
            jitter = max(jitter_of(windows), self._device.jitter_ns)
            self._idle[calls, ahead] = sorted(windows)[-2] + jitter
        return self._idle[calls, ahead]
