"""What the records say of two runs of one table. Every view takes its verdict from here."""

from dataclasses import dataclass
from enum import StrEnum

from kledger.ranking.comparisons import Entry
from kledger.ranking.pairing import MAX_HALF_WIDTH
from kledger.ranking.speedups import Speedup, SpeedVerdict

NARROW_LEAD = 0.02
"""Runs timed apart differ by this much for reasons that no interval of theirs covers."""
_MAX_HALF_WIDTH_OF_RIVAL = 0.10


class Basis(StrEnum):
    turns = "turns"  # timed together
    reference = "reference"  # timed apart, each beside the reference
    equal = "equal"
    noise_floor = "noise_floor"  # under the floor that the one ahead states
    intervals = "intervals"
    narrow_lead = "narrow_lead"
    values = "values"  # an interval is missing, or too wide to count


@dataclass(frozen=True, slots=True)
class Pair:
    ahead: Entry
    behind: Entry
    verdict: SpeedVerdict
    """On the one that is ahead, so never `slower`."""
    basis: Basis
    interval: tuple[float, float] | None = None
    """Around `lead`, at 99%, where both took turns with the reference."""

    @property
    def lead(self) -> float:
        return self.behind.score / self.ahead.score

    @property
    def winner(self) -> Entry | None:
        return self.ahead if self.verdict is SpeedVerdict.faster else None

    @property
    def too_noisy_run(self) -> Entry | None:
        """With no winner, the one that is too noisy to place: it is level with nobody."""
        noisy = (entry for entry in (self.ahead, self.behind) if entry.is_too_noisy)
        return None if self.winner else next(noisy, None)


def pair(one: Entry, other: Entry) -> Pair:
    """Both are ranked in one table, or are repeats there. Their order makes no difference."""
    is_first = one.score < other.score if one.score != other.score else one.order <= other.order
    ahead, behind = (one, other) if is_first else (other, one)
    if ahead.is_paired_baseline and behind.is_paired_baseline:
        return Pair(ahead, behind, SpeedVerdict.tie, Basis.reference)
    if ahead.paired and behind.paired:
        together = ahead.paired.measurement == behind.paired.measurement
        return _timed(ahead, behind, ahead.paired.over(behind.paired), together)
    if ahead.paired and behind.is_paired_baseline:
        return _timed(ahead, behind, ahead.paired.speedup, together=True)
    if behind.paired and ahead.is_paired_baseline:
        return _timed(ahead, behind, behind.paired.speedup.inverse, together=True)
    return Pair(ahead, behind, *_by_values(ahead, behind))


def max_half_width_of(behind: Entry) -> float:
    """The most that the slower run's interval counts for: less where a rival wrote it."""
    return MAX_HALF_WIDTH if behind.comparison.source else _MAX_HALF_WIDTH_OF_RIVAL


def _timed(ahead: Entry, behind: Entry, speedup: Speedup, together: bool) -> Pair:
    basis = Basis.turns if together else Basis.reference
    return Pair(ahead, behind, speedup.verdict, basis, speedup.interval)


def _by_values(ahead: Entry, behind: Entry) -> tuple[SpeedVerdict, Basis]:
    if ahead.score == behind.score:
        return SpeedVerdict.tie, Basis.equal
    if behind.score <= ahead.score * (1 + (ahead.run.noise_floor or 0)):
        is_tie = behind.score <= ahead.tie_limit
        return SpeedVerdict.tie if is_tie else SpeedVerdict.inconclusive, Basis.noise_floor
    if behind.score < ahead.score * (1 + NARROW_LEAD):
        return SpeedVerdict.inconclusive, Basis.narrow_lead
    highest = max(ahead.spread[1], ahead.tie_limit)
    if highest >= max(behind.spread[0], behind.score / (1 + max_half_width_of(behind))):
        return SpeedVerdict.inconclusive, Basis.intervals
    are_apart = ahead.interval and behind.interval and highest < behind.spread[0]
    return SpeedVerdict.faster, Basis.intervals if are_apart else Basis.values
