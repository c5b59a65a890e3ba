"""KernelBench's summary of a kernel's trials, in milliseconds."""

import math
from dataclasses import dataclass
from fractions import Fraction

from kledger.importers.fields import Field
from kledger.importers.specs import Spec
from kledger.records.parsers.durations import to_nanoseconds

_NORMAL_95 = Fraction("1.96")


@dataclass(frozen=True)
class Trials:
    mean: float
    std: float
    minimum: float
    maximum: float
    count: int

    @classmethod
    def read(cls, entry: Field) -> "Trials":
        mean, std, minimum, maximum = (entry[k].number(0) for k in ("mean", "std", "min", "max"))
        return cls(mean, std, minimum, maximum, entry["num_trials"].integer(1))

    @property
    def margin(self) -> float:
        """Half of the mean's 95% interval, as a share of the mean."""
        return float(_NORMAL_95) * self.std / math.sqrt(self.count) / self.mean

    @property
    def timing(self) -> Spec:
        mean, low, high = (Fraction(str(ms)) for ms in (self.mean, self.minimum, self.maximum))
        margin = _NORMAL_95 * Fraction(str(self.std)) / Fraction(math.sqrt(self.count))
        interval = max(mean - margin, low), min(mean + margin, high)
        latency = {
            "mean": to_nanoseconds(mean, "ms"),
            "minimum": to_nanoseconds(low, "ms"),
            "maximum": to_nanoseconds(high, "ms"),
            "confidence95": [to_nanoseconds(end, "ms") for end in interval],
        }
        return {"primaryStatistic": "mean", "samples": self.count, "latencyNs": latency}

    @property
    def metrics(self) -> dict[str, float]:
        return {
            "mean_ms": self.mean,
            "std_ms": self.std,
            "min_ms": self.minimum,
            "max_ms": self.maximum,
        }
