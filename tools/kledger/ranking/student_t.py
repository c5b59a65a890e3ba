"""Student's t interval, without SciPy, which the base install lacks."""

import math
from collections.abc import Sequence
from functools import cache
from statistics import fmean

_MOST_FREEDOM = 200  # More would narrow an interval by 1% at most.


def t_half_width(values: Sequence[float], confidence: float) -> float:
    """Of the interval around the mean of two values or more."""
    count, mean = len(values), fmean(values)
    variance = math.fsum((value - mean) ** 2 for value in values) / (count - 1)
    return critical_value(min(count - 1, _MOST_FREEDOM), confidence) * math.sqrt(variance / count)


@cache
def critical_value(freedom: int, confidence: float) -> float:
    """The t that holds this share of the distribution between -t and t."""
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _share_within(angle, freedom) < confidence else (low, angle)
    return math.sqrt(freedom) * math.tan(high)


def _share_within(angle: float, freedom: int) -> float:
    """With t = √freedom · tan(angle), the density is a power of the cosine. This integrates it."""
    sine, cosine = math.sin(angle), math.cos(angle)
    power, area, whole = (0, angle, math.pi / 2) if freedom % 2 else (1, sine, 1.0)
    for n in range(power + 2, freedom, 2):
        area, whole = (cosine ** (n - 1) * sine + (n - 1) * area) / n, whole * (n - 1) / n
    return area / whole
