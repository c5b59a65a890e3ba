"""From samples taken turn by turn to a verdict. The harness and the ranks share this rule.

The unit of evidence is a round, not a call. Calls within a process agree with each other far
better than processes do, so a test on calls finds winners that a second run does not.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from statistics import fmean, median
from typing import NamedTuple

from kledger.ranking.student_t import t_half_width
from kledger.records.samples import Processes

LOWEST_NOISE_FLOOR = 0.01
TIE_MARGIN = 0.03
CONFIDENCE = 0.99  # above the usual 95%, since the test is looked at again after every round
_TICK_NS = 1024  # of an A100's events, the coarsest clock that the harness reads
_OUTLIER_DEVIATIONS = 3
_SHARE_OF_LEAD = 0.2
# A busy machine delays a few calls of any kernel. So outliers block a verdict at this confidence,
# and decide one only at CONFIDENCE.
_SUSPECTED = 0.9
_WORTH_MORE_ROUNDS = math.log(1.25)


class SpeedVerdict(StrEnum):
    faster = "faster"
    slower = "slower"
    tie = "tie"
    inconclusive = "inconclusive"


class SlowCalls(StrEnum):
    """How outliers were treated: the turns in which one of two kernels took unusually long."""

    left_out = "left_out"  # they are few, or both kernels have them
    rare = "rare"  # left out as well, but so long that more rounds should look for others
    suspected = "suspected"  # they may be one kernel's own, so the interval is widened
    counted = "counted"  # they are one kernel's own, so total times are compared


@dataclass(frozen=True)
class Speedup:
    """The baseline's time over a candidate's."""

    value: float
    interval: tuple[float, float]  # 99%, between processes
    verdict: SpeedVerdict
    slow_calls: SlowCalls = SlowCalls.left_out

    @property
    def inverse(self) -> "Speedup":
        opposites = {
            SpeedVerdict.faster: SpeedVerdict.slower,
            SpeedVerdict.slower: SpeedVerdict.faster,
        }
        interval = 1 / self.interval[1], 1 / self.interval[0]
        verdict = opposites.get(self.verdict, self.verdict)
        return Speedup(1 / self.value, interval, verdict, self.slow_calls)

    def is_within(self, half_width: float) -> bool:
        """Whether its interval is within this log `half_width`, or a fifth of its own log."""
        enough = max(half_width, _SHARE_OF_LEAD * abs(math.log(self.value)))
        return math.log(self.interval[1] / self.value) <= enough


@dataclass(frozen=True)
class LogSpeedups:
    """The log of a kernel's speed-up over the baseline, in each round."""

    rounds: tuple[float, ...]
    unresolved: float = 0.0
    """Added to the half-width, for the timer's resolution and for suspected outliers."""
    slow_calls: SlowCalls = SlowCalls.left_out

    @property
    def mean(self) -> float:
        return fmean(self.rounds)

    def half_width(self, confidence: float = CONFIDENCE) -> float:
        return t_half_width(self.rounds, confidence) + self.unresolved

    def speedup(self, floor: float) -> Speedup:
        return replace(decide(self.mean, self.half_width(), floor), slow_calls=self.slow_calls)

    def over(self, other: "LogSpeedups") -> "LogSpeedups":
        """Over another kernel that took turns in the same rounds."""
        differences = (a - b for a, b in zip(self.rounds, other.rounds, strict=True))
        return LogSpeedups(tuple(differences), self.unresolved + other.unresolved)


class _Round(NamedTuple):
    lead: float
    """Over the turns in which neither of the two was slow."""
    totals: tuple[int, int]
    """The baseline's and the candidate's, as is `lost`."""
    lost: tuple[float, float]
    """How much longer its slow calls took than the other's calls beside them would suggest."""


def log_speedups(
    baseline: Processes, candidate: Processes, usual: LogSpeedups | None = None
) -> LogSpeedups:
    """Without outliers, unless one kernel clearly has more of them. Then all calls count.

    `usual` is for a run that was recorded with another rule for outliers.
    """
    rounds = _rounds(baseline, candidate)
    usual = usual or _without_outliers(baseline, candidate, rounds)
    total = _with_outliers(rounds, usual.unresolved)
    gap = abs(total.mean - usual.mean)
    for side in (0, 1):
        excess = _excess_of_slow_calls(rounds, side)
        if fmean(excess) - t_half_width(excess, _SUSPECTED) > TIE_MARGIN:
            if fmean(excess) > t_half_width(excess, CONFIDENCE):
                return total
            return LogSpeedups(usual.rounds, usual.unresolved + gap, SlowCalls.suspected)
    return replace(usual, slow_calls=SlowCalls.rare) if gap > _WORTH_MORE_ROUNDS else usual


def _rounds(baseline: Processes, candidate: Processes) -> list[_Round]:
    return [_round(list(zip(*pair, strict=True))) for pair in zip(baseline, candidate, strict=True)]


def _round(turns: list[tuple[int, ...]]) -> _Round:
    """The lead is a ratio of total times.

    A coarse clock reads the tick below or the tick above, so only a total tells what lies between.
    A median is always a whole number of ticks, and being a tick off is no disturbance.
    """
    ratios = [math.log(theirs / ours) for theirs, ours in turns]
    usual = median(ratios)
    distances = [abs(ratio - usual) for ratio in ratios]
    sides = list(zip(*turns, strict=True))
    ticks = sum(math.log1p(2 * _TICK_NS / median(side)) for side in sides)
    outlier_limit = max(_OUTLIER_DEVIATIONS * median(distances), ticks)
    kept = [
        turn for turn, distance in zip(turns, distances, strict=True) if distance <= outlier_limit
    ]
    theirs, ours = map(sum, zip(*kept, strict=True))
    ratio = theirs / ours
    slow = [
        turn for turn, distance in zip(turns, distances, strict=True) if distance > outlier_limit
    ]
    lost = sum(max(0, a - b * ratio) for a, b in slow), sum(max(0, b - a / ratio) for a, b in slow)
    return _Round(math.log(ratio), (sum(sides[0]), sum(sides[1])), lost)


def _without_outliers(
    baseline: Processes, candidate: Processes, rounds: Sequence[_Round]
) -> LogSpeedups:
    return LogSpeedups(
        tuple(one.lead for one in rounds), _unresolved(baseline) + _unresolved(candidate)
    )


def _with_outliers(rounds: Sequence[_Round], unresolved: float) -> LogSpeedups:
    """Their mean is the log of the ratio of all calls' times, and their spread is its error.

    A mean of each round's own log would flatter a kernel that stalls in some rounds only.
    """
    theirs, ours = (fmean(one.totals[side] for one in rounds) for side in (0, 1))
    lead = math.log(theirs / ours)
    shares = (one.totals[0] / theirs - one.totals[1] / ours for one in rounds)
    return LogSpeedups(tuple(lead + share for share in shares), unresolved, SlowCalls.counted)


def _excess_of_slow_calls(rounds: Sequence[_Round], side: int) -> list[float]:
    """In each round, what that side lost beyond what the machine explains, as a share of its time.

    The other side's losses are the machine's. It may delay every call by as much, or by as large
    a share, so both are taken off.
    """
    excess = []
    for one in rounds:
        own, other = (max(1, one.totals[at] - one.lost[at]) for at in (side, 1 - side))
        excess.append(one.lost[side] / own - one.lost[1 - side] * (1 / own + 1 / other))
    return excess


def _unresolved(samples: Processes) -> float:
    """Half a tick, where every call read the same number of ticks."""
    times = [time for times in samples for time in times]
    ticks = round(times[0] / _TICK_NS)
    # Events give milliseconds as a float, which can be a nanosecond off.
    stuck = ticks and all(abs(time - ticks * _TICK_NS) <= 1 for time in times)
    return math.log1p(0.5 / ticks) if stuck else 0.0


def noise_floor(baseline: Processes, baseline_repeat: Processes) -> float:
    """How far two timings of the baseline may differ, at 95%, rounded as in a record."""
    own = _without_outliers(baseline, baseline_repeat, _rounds(baseline, baseline_repeat))
    return round(max(LOWEST_NOISE_FLOOR, math.expm1(abs(own.mean) + own.half_width(0.95))), 4)


def decide(lead: float, half_width: float, floor: float) -> Speedup:
    """`lead` and `half_width` are logs; a speed-up under the noise `floor` is no win."""
    over_floor = abs(lead) > math.log1p(floor)
    if over_floor and abs(lead) > half_width:
        verdict = SpeedVerdict.faster if lead > 0 else SpeedVerdict.slower
    elif not over_floor and abs(lead) + half_width <= math.log1p(TIE_MARGIN):
        verdict = SpeedVerdict.tie
    else:
        verdict = SpeedVerdict.inconclusive
    spread = min(half_width, 100)  # A huge interval would overflow exp.
    return Speedup(math.exp(lead), (math.exp(lead - spread), math.exp(lead + spread)), verdict)


def judge(baseline: Processes, candidate: Processes, floor: float) -> Speedup:
    return log_speedups(baseline, candidate).speedup(floor)
