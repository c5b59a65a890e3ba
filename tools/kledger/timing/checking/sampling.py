"""Tests whether samples follow the given distribution, which differs from row to row.

Each sample becomes a quantile: the total probability of the values before it, plus a random part of
its own. For a correct sampler the quantiles are uniform on [0, 1].
"""

import math
from dataclasses import dataclass, field

import torch

from kledger.formatting import percent

_FALSE_ALARMS = 1e-9  # per test of a correct sampler (Dvoretzky-Kiefer-Wolfowitz bound)
_ROUNDING = 0.015  # what sums of 16-bit probabilities may be off by
_BINS = 256
ENOUGH_SAMPLES = 16_384


@dataclass
class Tally:
    """One process's quantile histograms, by probability and by index: a bias may hide in one."""

    counts: dict[str, torch.Tensor] = field(default_factory=dict)
    # For each power of two n: the log probability of all samples being in the top n, while they
    # are.
    log_chances: dict[int, float] | None = None

    @property
    def total(self) -> int:
        return int(next(iter(self.counts.values())).sum()) if self.counts else 0

    def add(self, weights: torch.Tensor, samples: torch.Tensor) -> str | None:
        """Add rows of weights and their samples. Returns what is wrong, if anything."""
        ranked, order = weights.sort(descending=True, stable=True)
        places = torch.arange(weights.shape[1], device=order.device).expand_as(order)
        ranks = torch.empty_like(order).scatter_(1, order, places).gather(1, samples)
        for name, table, chosen in (("likeliest", ranked, ranks), ("first", weights, samples)):
            totals = table.cumsum(1, dtype=torch.float64)
            own = table.gather(1, chosen)
            quantiles = (totals.gather(1, chosen) - torch.rand_like(own) * own) / totals[:, -1:]
            counts = quantiles.clamp_(0, 1).histc(_BINS, 0, 1).cpu()
            self.counts[name] = self.counts.get(name, 0) + counts
            if fault := _bias(name, counts) or _bias(name, self.counts[name]):
                return fault
        return self._truncation(ranked, int(ranks.max()))

    def _truncation(self, ranked: torch.Tensor, deepest: int) -> str | None:
        """Detects sampling from only the top n values, with far fewer samples than a bias needs."""
        if self.log_chances is None:
            self.log_chances = {2**n: 0.0 for n in range(ranked.shape[1].bit_length())}
        self.log_chances = {n: chance for n, chance in self.log_chances.items() if n > deepest}
        whole = ranked.sum(1, dtype=torch.float64)
        for n in self.log_chances:
            shares = ranked[:, :n].sum(1, dtype=torch.float64) / whole
            self.log_chances[n] += float(shares.add_(_ROUNDING).clamp_(max=1).log_().sum())
            if self.log_chances[n] < math.log(_FALSE_ALARMS):
                return f"none of {self.total:,} samples lies beyond the {n:,} likeliest values"
        return None


def _bias(order: str, counts: torch.Tensor) -> str | None:
    total = int(counts.sum())
    found, due = counts.cumsum(0) / total, torch.arange(1, _BINS + 1) / _BINS
    at = int((found - due).abs().argmax())
    allowed = math.sqrt(math.log(2 / _FALSE_ALARMS) / (2 * total)) + _ROUNDING
    if abs(found[at] - due[at]) <= allowed:
        return None
    return (
        f"{percent(float(found[at]))} of {total:,} samples fall on the {order} values, which hold "
        f"{percent(float(due[at]))} of the probability (chance allows ±{percent(allowed)})"
    )
