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

from kledger.ranking.student_t import half_width
from kledger.records.samples import Processes

LOWEST_NOISE_FLOOR = 0.01
TIE_MARGIN = 0.03
CONFIDENCE = 0.99  # above the usual 95%, since the test is looked at again after every round
_TICK_NS = 1024  # of an A100's events, the coarsest clock that the harness reads
_OUTLIER_DEVIATIONS = 3
_SHARE_OF_LEAD = 0.2
# A busy machine delays a few calls of any kernel. So it takes little for slow calls to hold back
# a verdict, and much for them to give one.
_SUSPECTED = 0.9
_WORTH_MORE_ROUNDS = math.log(1.25)


class Verdict(StrEnum):
    faster = "faster"
    slower = "slower"
    tie = "tie"
    inconclusive = "inconclusive"


class SlowCalls(StrEnum):
    """What was made of the turns in which one of two kernels took unusually long."""

    left_out = "left_out"  # they are few, or as much the one's as the other's
    rare = "rare"  # left out as well, but so long that more rounds should look for others
    suspected = "suspected"  # they seem to be one kernel's, so the interval covers them
    counted = "counted"  # they are one kernel's, so total times are compared


@dataclass(frozen=True)
class Speedup:
    """The baseline's time over a candidate's."""

    value: float
    interval: tuple[float, float]  # 99%, between processes
    verdict: Verdict
    slow_calls: SlowCalls = SlowCalls.left_out

    @property
    def inverse(self) -> "Speedup":
        opposites = {Verdict.faster: Verdict.slower, Verdict.slower: Verdict.faster}
        interval = 1 / self.interval[1], 1 / self.interval[0]
        verdict = opposites.get(self.verdict, self.verdict)
        return Speedup(1 / self.value, interval, verdict, self.slow_calls)

    def is_within(self, doubt: float) -> bool:
        """Whether it is known to this log, or to a fifth of its lead."""
        enough = max(doubt, _SHARE_OF_LEAD * abs(math.log(self.value)))
        return math.log(self.interval[1] / self.value) <= enough


@dataclass(frozen=True)
class Leads:
    """How far a kernel was ahead of the baseline in each round, as the log of its speed-up."""

    rounds: tuple[float, ...]
    unresolved: float = 0.0
    """What the clock's tick, or slow calls that are only suspected, may hide."""
    slow_calls: SlowCalls = SlowCalls.left_out

    @property
    def mean(self) -> float:
        return fmean(self.rounds)

    def doubt(self, confidence: float = CONFIDENCE) -> float:
        return half_width(self.rounds, confidence) + self.unresolved

    def speedup(self, floor: float) -> Speedup:
        return replace(decide(self.mean, self.doubt(), floor), slow_calls=self.slow_calls)

    def over(self, other: "Leads") -> "Leads":
        """Over another kernel that took turns in the same rounds."""
        differences = (a - b for a, b in zip(self.rounds, other.rounds, strict=True))
        return Leads(tuple(differences), self.unresolved + other.unresolved)


class _Round(NamedTuple):
    lead: float
    """Over the turns in which neither of the two was slow."""
    totals: tuple[int, int]
    """The baseline's and the candidate's, as is `lost`."""
    lost: tuple[float, float]
    """How much longer its slow calls took than the other's calls beside them would suggest."""


def leads(baseline: Processes, candidate: Processes, usual: Leads | None = None) -> Leads:
    """Of usual calls, unless one of the two has clearly more slow calls. Then of all calls.

    `usual` is for a run that was recorded with another rule for its usual calls.
    """
    rounds = _rounds(baseline, candidate)
    usual = usual or _usual_leads(baseline, candidate, rounds)
    total = _total_leads(rounds, usual.unresolved)
    gap = abs(total.mean - usual.mean)
    for side in (0, 1):
        excess = _excess_of_slow_calls(rounds, side)
        if fmean(excess) - half_width(excess, _SUSPECTED) > TIE_MARGIN:
            if fmean(excess) > half_width(excess, CONFIDENCE):
                return total
            return Leads(usual.rounds, usual.unresolved + gap, SlowCalls.suspected)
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
    fence = max(_OUTLIER_DEVIATIONS * median(distances), ticks)
    kept = [turn for turn, distance in zip(turns, distances, strict=True) if distance <= fence]
    theirs, ours = map(sum, zip(*kept, strict=True))
    ratio = theirs / ours
    slow = [turn for turn, distance in zip(turns, distances, strict=True) if distance > fence]
    lost = sum(max(0, a - b * ratio) for a, b in slow), sum(max(0, b - a / ratio) for a, b in slow)
    return _Round(math.log(ratio), (sum(sides[0]), sum(sides[1])), lost)


def _usual_leads(baseline: Processes, candidate: Processes, rounds: Sequence[_Round]) -> Leads:
    return Leads(tuple(one.lead for one in rounds), _unresolved(baseline) + _unresolved(candidate))


def _total_leads(rounds: Sequence[_Round], unresolved: float) -> Leads:
    """Their mean is the log of the ratio of all calls' times, and their spread is its error.

    A mean of each round's own log would flatter a kernel that stalls in some rounds only.
    """
    theirs, ours = (fmean(one.totals[side] for one in rounds) for side in (0, 1))
    lead = math.log(theirs / ours)
    shares = (one.totals[0] / theirs - one.totals[1] / ours for one in rounds)
    return Leads(tuple(lead + share for share in shares), unresolved, SlowCalls.counted)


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


def noise_floor(baseline: Processes, twin: Processes) -> float:
    """The largest lead that the baseline may have over itself, at 95%, rounded as in a record."""
    own = _usual_leads(baseline, twin, _rounds(baseline, twin))
    return round(max(LOWEST_NOISE_FLOOR, math.expm1(abs(own.mean) + own.doubt(0.95))), 4)


def decide(lead: float, doubt: float, floor: float) -> Speedup:
    """`lead` and `doubt` are logs; `floor` is a share, under which no lead is a win."""
    over_floor = abs(lead) > math.log1p(floor)
    if over_floor and abs(lead) > doubt:
        verdict = Verdict.faster if lead > 0 else Verdict.slower
    elif not over_floor and abs(lead) + doubt <= math.log1p(TIE_MARGIN):
        verdict = Verdict.tie
    else:
        verdict = Verdict.inconclusive
    spread = min(doubt, 100)  # Two wild rounds would overflow.
    return Speedup(math.exp(lead), (math.exp(lead - spread), math.exp(lead + spread)), verdict)


def judge(baseline: Processes, candidate: Processes, floor: float) -> Speedup:
    return leads(baseline, candidate).speedup(floor)
