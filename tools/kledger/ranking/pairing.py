"""Kernels that took turns with the operation's reference, and how two of them compare."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property

from kledger.ranking.speedups import LogSpeedups, SlowCalls, Speedup, decide, log_speedups
from kledger.records.samples import Processes

MAX_HALF_WIDTH = 0.25
"""As a share of a run's time. A wider interval is cut to this, and marks the run as too noisy."""
_MAX_LOG_HALF_WIDTH = math.log1p(MAX_HALF_WIDTH)
_OUTLIERS_IGNORED = SlowCalls.left_out, SlowCalls.rare
_MAX_TIE_MARGIN = 0.1  # A wider one would join kernels that `bench` told apart.


@dataclass(frozen=True)
class Paired:
    """One kernel's speed-ups over the reference."""

    log_speedups: LogSpeedups
    floor: float
    measurement: Hashable
    """The same for kernels that were timed together."""
    samples: Processes = field(compare=False, repr=False)

    @classmethod
    def of(cls, reference: Processes, own: Processes, floor: float) -> "Paired":
        return cls(log_speedups(reference, own), floor, tuple(map(tuple, reference)), own)

    @cached_property
    def lead(self) -> float:
        return self.log_speedups.mean

    @cached_property
    def half_width(self) -> float:
        return self.log_speedups.half_width()

    @cached_property
    def speedup(self) -> Speedup:
        """Over the reference: what `bench` printed."""
        return self.log_speedups.speedup(self.floor)

    @property
    def tie_margin(self) -> float:
        """How far behind it a run still shares its rank, as a log."""
        return min(max(math.log1p(self.floor), self.half_width), math.log1p(_MAX_TIE_MARGIN))

    @property
    def is_noisy(self) -> bool:
        return self.floor > MAX_HALF_WIDTH or not self.speedup.is_within(_MAX_LOG_HALF_WIDTH)

    def _paired_half_width(self, other: "Paired") -> float:
        """The reference's slow calls may count for one and not the other, and say nothing here."""
        direct = log_speedups(other.samples, self.samples)
        widest = math.hypot(self.half_width, _MAX_LOG_HALF_WIDTH)
        if all(
            one.slow_calls in _OUTLIERS_IGNORED
            for one in (direct, self.log_speedups, other.log_speedups)
        ):
            return min(self.log_speedups.over(other.log_speedups).half_width(), widest)
        return min(direct.half_width(), widest) + max(0, self.lead - other.lead - direct.mean)

    def over(self, other: "Paired") -> Speedup:
        """The other's time over this one's: round by round if timed together."""
        ahead, behind = sorted(
            (self, other), key=lambda one: (-one.lead, -one.half_width, one.floor)
        )
        half_width = math.hypot(ahead.half_width, min(behind.half_width, _MAX_LOG_HALF_WIDTH))
        if self.measurement == other.measurement:
            half_width = ahead._paired_half_width(behind)
        # Two runs that share a rank must have no winner.
        return decide(
            self.lead - other.lead,
            max(half_width, min(ahead.half_width, ahead.tie_margin)),
            ahead.floor,
        )
