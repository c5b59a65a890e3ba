"""The quick tier's verdict, from one process for each kernel.

Its calls show how far calls differ, but not how far processes do. So the interval is widened by
what the baseline's two processes show, and a narrow win has to be repeated in new processes.
"""

import math
from dataclasses import replace

from kledger.ranking import speedups
from kledger.ranking.speedups import Speedup, SpeedVerdict
from kledger.records.samples import Processes

MOST_TOGETHER = 8
# Counted and not timed, so that a slow kernel takes no turns from those beside it.
WARM_UP_TURNS, TIMED_TURNS = 8, 24
_TURNS_IN_A_BLOCK = 4
_LEAST_BETWEEN_PROCESSES = math.log(1.02)
_NARROW_WIN = 1.2


def _blocks(samples: Processes) -> Processes:
    """Calls that follow each other share the machine's state, so a block counts as one."""
    [times] = samples
    starts = range(0, len(times) - _TURNS_IN_A_BLOCK + 1, _TURNS_IN_A_BLOCK)
    return [times[start : start + _TURNS_IN_A_BLOCK] for start in starts]


def noise_floor(baseline: Processes, repeat: Processes) -> float:
    return speedups.noise_floor(_blocks(baseline), _blocks(repeat))


def judge(baseline: Processes, repeat: Processes, candidate: Processes, floor: float) -> Speedup:
    own, found = (speedups.log_speedups(_blocks(baseline), _blocks(b)) for b in (repeat, candidate))
    between_processes = max(abs(own.mean), _LEAST_BETWEEN_PROCESSES)
    return replace(found, unresolved=found.unresolved + between_processes).speedup(floor)


def is_narrow_win(speedup: Speedup | None) -> bool:
    if not speedup or speedup.verdict is not SpeedVerdict.faster:
        return False
    return speedup.interval[0] < _NARROW_WIN
