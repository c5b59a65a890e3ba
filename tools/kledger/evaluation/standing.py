"""How each candidate stands against the best of the others' kernels, shape by shape and in all."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import geometric_mean

from kledger.ranking.pairing import Paired
from kledger.ranking.speedups import Speedup
from kledger.timing.results import KernelResult, Measurement, SpeedVerdict


@dataclass(frozen=True)
class Standing:
    against: str
    speedup: Speedup


@dataclass(frozen=True)
class Summary:
    name: str
    geometric_mean: float | None
    """Of its speed-ups, over the shapes on which it passed."""
    shapes: dict[SpeedVerdict | None, list[int]]
    """Their positions, by its verdict there. None is for those on which it failed."""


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
            standings[result.implementation.name][at] = standing_of(result, measurement)
    for name, found in standings.items():
        shapes: dict[SpeedVerdict | None, list[int]] = {
            verdict: [] for verdict in (*SpeedVerdict, None)
        }
        for at, standing in found.items():
            shapes[standing.speedup.verdict if standing else None].append(at)
        values = [standing.speedup.value for standing in found.values() if standing]
        yield Summary(name, geometric_mean(values) if values else None, shapes)
