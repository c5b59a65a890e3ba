"""The trained model: constants for each mechanism, and trees for what they miss on each GPU."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import exp, hypot, log, log2

from kledger.estimate.families import ENGINE_MECHANISMS, MECHANISMS
from kledger.estimate.time_formula import Chip, Figures, Mechanism, Times
from kledger.roofline.formulas import SizedOperation

# A leaf, or [feature, threshold, tree for values up to it, tree for the rest].
Tree = float | list["Tree"]

# Libraries choose kernels by generation, so an unseen GPU takes a share of the corrections of
# its nearest generations. Both figures were chosen by leaving one GPU out.
_BORROWED_SHARE = 0.5
_GENERATION_SCALE = 3
# Assumed: no two trained GPUs run the same kernels on unlike chips.
_SAME_KERNELS_SHARE = 0.8
_ADA = 89
# Assumed, not calibrated: the log error added for each doubling beyond the trained shapes.
_ERROR_PER_DOUBLING = 0.06
_MOST_DOUBLINGS = 10


@dataclass(frozen=True)
class TrainedGpu:
    generation: int
    multiprocessors: int
    rows: int
    trees: Sequence[Tree]
    noise: float = 1  # Its intervals, as a multiple of its family's.

    def correction(self, features: Sequence[float]) -> float:
        total = 0.0
        for node in self.trees:
            while isinstance(node, list):
                node = node[2] if features[node[0]] <= node[1] else node[3]  # type: ignore[call-overload]
            total += node
        return total


@dataclass(frozen=True)
class Answer:
    microseconds: float
    spread: float  # The 90% interval is the time divided and multiplied by exp(spread).
    limit: str
    trained_gpu: bool
    outside: tuple[str, ...]
    launch_share: float


@dataclass(frozen=True)
class FamilyModel:
    family: str
    constants: Figures
    gpus: Mapping[str, TrainedGpu]
    operations: Sequence[str]
    ranges: Mapping[str, Sequence[float]]
    # Log error that 90% of held-out rows stay within, by the resource that limits them.
    trained_spread: Figures
    unseen_spread: Figures
    # The same by GPU, for timings from elsewhere than the training set. No interval is narrower.
    checked_spread: Mapping[str, Figures] = field(default_factory=dict)

    def answer(self, sized: SizedOperation, chip: Chip) -> Answer:
        mechanism = MECHANISMS[self.family]
        terms = mechanism.terms(sized, chip)
        times = mechanism.times(terms, self.constants)
        features = tree_features(mechanism, terms, times)
        shares = lenders(self.family, self.gpus, chip)
        correction = sum(shares[name] * self.gpus[name].correction(features) for name in shares)
        trained = chip.name in self.gpus
        spread = (self.trained_spread if trained else self.unseen_spread)[times.limit]
        spread *= self.gpus[chip.name].noise if trained else 1
        beyond = {
            axis: doublings
            for axis, (least, most) in self.ranges.items()
            if (doublings := log2(max(terms[axis] / most, least / terms[axis]))) > 0
        }
        doublings = min(sum(beyond.values()), _MOST_DOUBLINGS)
        spread = hypot(spread, _ERROR_PER_DOUBLING * doublings)
        alike = chip.name, *_twins(self.gpus, chip)
        checked = (self.checked_spread.get(name, {}) for name in alike)
        spread = max(spread, *(spreads.get(times.limit, 0) for spreads in checked))
        time, launch_share = times.total * exp(correction), times.launch / times.total
        return Answer(time, spread, times.limit, trained, tuple(beyond), launch_share)


def tree_features(mechanism: Mechanism, terms: Figures, times: Times) -> list[float]:
    shares = times.compute / times.total, times.power / times.total, times.memory / times.total
    return [*(terms[name] for name in mechanism.features), times.total, *shares]


def _engine_kernels(generation: int) -> int:
    """The generation whose kernels the engines run. GPUs with GDDR all get those of Ada."""
    return _ADA if 86 <= generation < 90 or generation >= 120 else generation // 10 * 10


def _twins(gpus: Mapping[str, TrainedGpu], chip: Chip) -> list[str]:
    build = chip.generation, chip.multiprocessors
    return [name for name, gpu in gpus.items() if (gpu.generation, gpu.multiprocessors) == build]


def lenders(family: str, gpus: Mapping[str, TrainedGpu], chip: Chip) -> dict[str, float]:
    """Whose corrections apply to `chip`, and what share of each."""
    if chip.name in gpus:
        return {chip.name: 1}
    if twins := _twins(gpus, chip):
        return dict.fromkeys(twins, 1 / len(twins))
    if not chip.generation or not gpus:
        return {}
    kernels = _engine_kernels(chip.generation)
    kin = [name for name, gpu in gpus.items() if _engine_kernels(gpu.generation) == kernels]
    if kin and family in ENGINE_MECHANISMS:
        return dict.fromkeys(kin, _SAME_KERNELS_SHARE / len(kin))
    distances = {name: abs(gpu.generation - chip.generation) for name, gpu in gpus.items()}
    nearest = min(distances.values())
    weights = {
        name: exp((nearest - distance) / _GENERATION_SCALE)
        for name, distance in distances.items()
        if distance - nearest < _GENERATION_SCALE * log(20)
    }
    return {name: _BORROWED_SHARE * w / sum(weights.values()) for name, w in weights.items()}
