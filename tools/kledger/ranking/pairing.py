"""Kernels that took turns with the operation's reference, and how two of them compare."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property

from kledger.ranking.speedups import Leads, SlowCalls, Speedup, decide, leads
from kledger.records.samples import Processes

WIDEST_DOUBT = 0.25
"""Past this share of its time, a run's doubt counts for nothing, and it is too noisy to place."""
_WIDEST = math.log1p(WIDEST_DOUBT)
_LEFT_OUT = SlowCalls.left_out, SlowCalls.rare
_WIDEST_TIE = 0.1  # Ties chain, so wider ones would join kernels that `bench` told apart.


@dataclass(frozen=True)
class Paired:
    """One kernel's leads over the reference."""

    leads: Leads
    floor: float
    measurement: Hashable
    """The same for kernels that were timed together."""
    samples: Processes = field(compare=False, repr=False)

    @classmethod
    def of(cls, reference: Processes, own: Processes, floor: float) -> "Paired":
        return cls(leads(reference, own), floor, tuple(map(tuple, reference)), own)

    @cached_property
    def lead(self) -> float:
        return self.leads.mean

    @cached_property
    def doubt(self) -> float:
        return self.leads.doubt()

    @cached_property
    def speedup(self) -> Speedup:
        """Over the reference: what `bench` printed."""
        return self.leads.speedup(self.floor)

    @property
    def reach(self) -> float:
        """How far behind it a run still shares its rank, as a log."""
        return min(max(math.log1p(self.floor), self.doubt), math.log1p(_WIDEST_TIE))

    @property
    def is_noisy(self) -> bool:
        return self.floor > WIDEST_DOUBT or not self.speedup.is_within(_WIDEST)

    def _doubt_beside(self, other: "Paired") -> float:
        """The reference's slow calls may count for one and not the other, and say nothing here."""
        direct = leads(other.samples, self.samples)
        widest = math.hypot(self.doubt, _WIDEST)
        if all(one.slow_calls in _LEFT_OUT for one in (direct, self.leads, other.leads)):
            return min(self.leads.over(other.leads).doubt(), widest)
        return min(direct.doubt(), widest) + max(0, self.lead - other.lead - direct.mean)

    def over(self, other: "Paired") -> Speedup:
        """The other's time over this one's: round by round if timed together."""
        ahead, behind = sorted((self, other), key=lambda one: (-one.lead, -one.doubt, one.floor))
        doubt = math.hypot(ahead.doubt, min(behind.doubt, _WIDEST))
        if self.measurement == other.measurement:
            doubt = ahead._doubt_beside(behind)
        # No lead that leaves the two sharing a rank may be a win.
        return decide(
            self.lead - other.lead, max(doubt, min(ahead.doubt, ahead.reach)), ahead.floor
        )
