"""Corrects a worker's reported times by the windows that the supervisor measured around them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median_high, median_low

# A window may exceed the reported time plus the usual overhead by this much. The rest is added.
_SLACK_NS = 25_000
_SLACK_SHARE = 0.02
_OUTSIDE_SLACK_NS = 50_000
_OUTSIDE_SLACK_SHARE = 0.1


@dataclass(frozen=True)
class Turn:
    reported: int  # ns by the worker's clock
    window: int  # ns by the supervisor: all the time in which the worker could see the inputs
    idle: int = 0  # the part of the window in which the worker had no CPU
    outside: int = 0  # CPU time before and after the window, to prepare and clean up

    @property
    def unreported(self) -> int:
        return self.window - self.reported


def usual_overhead(baseline_turns: Iterable[Turn]) -> int:
    """The lower quartile of the unreported time, since a busy machine can only add delay."""
    unreported = sorted(turn.unreported for turn in baseline_turns)
    return max(0, unreported[len(unreported) // 4])


def charged(turns: Sequence[Turn], baseline_turns: Sequence[Turn]) -> list[int]:
    """The times that count: the reported ones, unless the windows show more.

    Each turn counts at least the CPU time in its window. A busy machine can stretch any one window,
    so waiting time counts only up to the round's shortest window.
    """
    least = min(turn.window for turn in turns) - usual_overhead(baseline_turns)
    overhead = max(0, median_low(turn.unreported - turn.idle for turn in baseline_turns))
    seen = (max(least, turn.window - turn.idle - overhead) for turn in turns)
    extra = _extra_work_outside(turns, baseline_turns)
    return [
        max(turn.reported, round(time - max(_SLACK_NS, _SLACK_SHARE * time))) + extra
        for turn, time in zip(turns, seen, strict=True)
    ]


def _extra_work_outside(turns: Sequence[Turn], baseline_turns: Sequence[Turn]) -> int:
    """Outside the window a kernel has no inputs, but a finaliser can still zero the next output."""
    own = sorted(turn.outside for turn in turns)[len(turns) // 4]
    usual = median_high(turn.outside for turn in baseline_turns)
    return max(0, round(own - usual - max(_OUTSIDE_SLACK_NS, _OUTSIDE_SLACK_SHARE * usual)))
