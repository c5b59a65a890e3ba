"""Ranges of sizes, and whether a lead holds over one. `bench` and the ranks share these rules.

One time may be too noisy to show a lead that many sizes show together.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from kledger.grouping import grouped
from kledger.hardware.axes import axis_named
from kledger.ranking.pairs import NARROW_LEAD
from kledger.ranking.speedups import CONFIDENCE
from kledger.ranking.student_t import t_half_width

FEWEST_POOLED = 8
"""With fewer sizes, a lead holds only if it wins at each."""
DECODING_TOKENS = 64
PREFILL_TOKENS = 257
_BAND_ENDS = DECODING_TOKENS, PREFILL_TOKENS - 1
_TOKEN_AXES = "tokens", "num_tokens", "total_tokens"
_BATCH_AXES = "b", "experts", "groups"  # Beside one of these, m is only a part of the work.


@dataclass(frozen=True)
class SizeRange:
    positions: list[int]
    """Among the shapes that were split."""
    tokens: tuple[int, int] | None = None
    """The fewest and the most. None where the range is all the shapes."""
    is_last: bool = True


def size_ranges(shapes: Sequence[Mapping[str, object]]) -> list[SizeRange]:
    """From the sizes alone, so that nobody picks a range for its winner.

    The shapes stay together unless splitting them by tokens leaves a range large enough to pool.
    """
    tokens = _tokens(shapes)
    bands = grouped(range(len(tokens)), lambda at: sum(tokens[at] > end for end in _BAND_ENDS))
    if all(len(band) < FEWEST_POOLED for band in bands.values()):
        return [SizeRange(list(range(len(shapes))))]
    ranges = []
    for number, band in sorted(bands.items()):
        counts = [tokens[at] for at in band]
        ranges.append(SizeRange(band, (min(counts), max(counts)), number == len(_BAND_ENDS)))
    return ranges


def _tokens(shapes: Sequence[Mapping[str, object]]) -> list[int]:
    """Empty unless each shape has them. They are the m of a product, unless all are square."""
    named = [{axis_named(axis): size for axis, size in shape.items()} for shape in shapes]
    common = set.intersection(*map(set, named)) if named else set()
    axis = next((name for name in _TOKEN_AXES if name in common), None)
    if not axis and {"m", "n", "k"} <= common and common.isdisjoint(_BATCH_AXES):
        axis = "m" if any(shape["m"] != shape["n"] for shape in named) else None
    sizes = [shape[axis] for shape in named] if axis else []
    counts = [size for size in sizes if isinstance(size, int)]
    return counts if len(counts) == len(sizes) else []


def fewest_sizes(count: int) -> int:
    """That a kernel must have run, so that its best sizes alone cannot speak for a range."""
    return max(2, count // 2 + 1)


def is_sure_lead(speedups: Sequence[float], floors: Sequence[float], wins: Iterable[bool]) -> bool:
    """Whether it wins at each size, or its speed-ups are together beyond noise.

    A test alone is not enough: two hosts differ by a steady few percent, which enough sizes make
    significant. So the mean must also be over half of the noise floor.
    """
    logs = [math.log(speedup) for speedup in speedups]
    lead, least = fmean(logs), math.log1p(max(fmean(floors) / 2, NARROW_LEAD))
    if len(logs) >= FEWEST_POOLED and lead > least and lead > t_half_width(logs, CONFIDENCE):
        return True
    return all(wins)
