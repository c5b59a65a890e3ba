"""How each candidate stands against the best of the others' kernels, shape by shape and in all."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import geometric_mean

from kledger.evaluation.result import dtype_of
from kledger.grouping import grouped
from kledger.ranking.pairing import Paired
from kledger.ranking.size_ranges import SizeRange, fewest_sizes, is_sure_lead, size_ranges
from kledger.ranking.speedups import Speedup
from kledger.timing.results import KernelResult, Measurement, SpeedVerdict, Status


@dataclass(frozen=True)
class Standing:
    against: str
    speedup: Speedup


@dataclass(frozen=True)
class RangeStanding:
    sizes: SizeRange
    dtype: str | None
    positions: list[int]
    """Of the shapes on which it was timed."""
    speedup: float
    verdict: SpeedVerdict


@dataclass(frozen=True)
class Summary:
    name: str
    geometric_mean: float | None
    """Of its speed-ups, over the shapes on which it passed."""
    shapes: dict[SpeedVerdict | None, list[int]]
    """Their positions, by its verdict there. None is for those on which it failed."""
    ranges: list[RangeStanding]


def candidates_of(measurement: Measurement) -> list[KernelResult]:
    return [result for result in measurement.results if not result.implementation.digest]


def leaders_of(measurement: Measurement) -> list[KernelResult]:
    return [result for result in measurement.results if result.implementation.digest]


def fastest_first(results: Sequence[KernelResult]) -> list[KernelResult]:
    """By speed-up, as a table ranks them. The baseline has none, and nor has one that failed."""
    return sorted(results, key=lambda r: -(r.speedup.value if r.speedup else bool(r.samples)))


def paired(result: KernelResult, measurement: Measurement) -> Paired:
    return Paired.of(measurement.baseline.samples, result.samples, measurement.noise_floor or 0.0)


def standing_of(candidate: KernelResult, measurement: Measurement) -> Standing | None:
    if not candidate.speedup:
        return None
    best = fastest_first([measurement.baseline, *leaders_of(measurement)])[0]
    if best is measurement.baseline:
        return Standing(best.implementation.name, candidate.speedup)
    speedup = paired(candidate, measurement).over(paired(best, measurement))
    return Standing(best.implementation.name, speedup)


def summaries(measurements: Sequence[Measurement]) -> Iterator[Summary]:
    """A kernel is in one of a shape's measurements, where there are several."""
    standings: dict[str, dict[int, Standing | None]] = defaultdict(dict)
    for at, measurement in enumerate(measurements):
        for result in candidates_of(measurement):
            found = standings[result.implementation.name]
            # An empty shape is passed, and not timed.
            if result.speedup or result.status is not Status.passed:
                found[at] = standing_of(result, measurement)
    for name, found in standings.items():
        shapes: dict[SpeedVerdict | None, list[int]] = {
            verdict: [] for verdict in (*SpeedVerdict, None)
        }
        for at, standing in found.items():
            shapes[standing.speedup.verdict if standing else None].append(at)
        values = [standing.speedup.value for standing in found.values() if standing]
        ranges = list(_ranges(found, measurements))
        yield Summary(name, geometric_mean(values) if values else None, shapes, ranges)


def _ranges(
    standings: dict[int, Standing | None], measurements: Sequence[Measurement]
) -> Iterator[RangeStanding]:
    """By the rule that the ranks will apply to them, once they are recorded."""
    for dtype, places in grouped(standings, lambda at: dtype_of(measurements[at])).items():
        for sizes in size_ranges([measurements[at].axes for at in places]):
            held = (places[position] for position in sizes.positions)
            timed = {at: standing.speedup for at in held if (standing := standings[at])}
            if len(timed) >= fewest_sizes(len(sizes.positions)):
                floors = [measurements[at].noise_floor or 0 for at in timed]
                mean = geometric_mean(speedup.value for speedup in timed.values())
                yield RangeStanding(
                    sizes, dtype, [*timed], mean, _verdict([*timed.values()], floors)
                )


def _verdict(speedups: list[Speedup], floors: list[float]) -> SpeedVerdict:
    inverses = [speedup.inverse for speedup in speedups]
    for verdict, side in ((SpeedVerdict.faster, speedups), (SpeedVerdict.slower, inverses)):
        wins = (speedup.verdict is SpeedVerdict.faster for speedup in side)
        if is_sure_lead([speedup.value for speedup in side], floors, wins):
            return verdict
    is_tie = all(speedup.verdict is SpeedVerdict.tie for speedup in speedups)
    return SpeedVerdict.tie if is_tie else SpeedVerdict.inconclusive
