"""When a warm-up or a measurement has gone on long enough. Pure: it reads no clock."""

from collections.abc import Sequence
from statistics import median

from kledger.ranking.speedups import SlowCalls, Speedup, SpeedVerdict

_TIGHT_HALF_WIDTH = 0.02
_STEADY_FALL = 0.02
_MIN_TO_BE_STEADY = 6


def is_tight(speedup: Speedup) -> bool:
    """Whether more rounds would add little: within 2%, or within a fifth of a clear lead."""
    if speedup.slow_calls is SlowCalls.rare:
        return False
    return speedup.verdict is not SpeedVerdict.inconclusive and speedup.is_within(_TIGHT_HALF_WIDTH)


def is_steady(times: Sequence[int]) -> bool:
    """Whether the last third of a warm-up is no longer faster than the third before it."""
    third = len(times) // 3
    if len(times) < _MIN_TO_BE_STEADY:
        return False
    return median(times[-third:]) >= (1 - _STEADY_FALL) * median(times[-2 * third : -third])
