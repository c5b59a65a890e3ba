"""The trained model: constants for each formula, and trees for what they miss on each GPU."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import exp, hypot, log, log2

from kledger.estimate.families import ENGINE_FORMULAS, TIME_FORMULAS
from kledger.estimate.time_formula import Chip, Figures, TimeFormula, Times
from kledger.roofline.formulas import SizedOperation

# A leaf, or [feature, threshold, tree for values up to it, tree for the rest].
Tree = float | list["Tree"]

# Libraries choose kernels by generation, so an unseen GPU takes a share of the corrections of
# its nearest generations. Both figures were chosen by leaving one GPU out.
_NEIGHBOUR_WEIGHT = 0.5
_GENERATION_SCALE = 3
# Assumed: no two trained GPUs run the same kernels on unlike chips.
_SAME_KERNELS_WEIGHT = 0.8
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
class ModelOutput:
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

    def answer(self, sized: SizedOperation, chip: Chip) -> ModelOutput:
        formula = TIME_FORMULAS[self.family]
        terms = formula.terms(sized, chip)
        times = formula.times(terms, self.constants)
        features = tree_features(formula, terms, times)
        shares = neighbour_gpu_weights(self.family, self.gpus, chip)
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
        alike = chip.name, *_same_chip(self.gpus, chip)
        checked = (self.checked_spread.get(name, {}) for name in alike)
        spread = max(spread, *(spreads.get(times.limit, 0) for spreads in checked))
        time, launch_share = times.total * exp(correction), times.launch / times.total
        return ModelOutput(time, spread, times.limit, trained, tuple(beyond), launch_share)


def tree_features(formula: TimeFormula, terms: Figures, times: Times) -> list[float]:
    shares = times.compute / times.total, times.power / times.total, times.memory / times.total
    return [*(terms[name] for name in formula.features), times.total, *shares]


def _engine_kernels(generation: int) -> int:
    """The generation whose kernels the engines run. GPUs with GDDR all get those of Ada."""
    return _ADA if 86 <= generation < 90 or generation >= 120 else generation // 10 * 10


def _same_chip(gpus: Mapping[str, TrainedGpu], chip: Chip) -> list[str]:
    build = chip.generation, chip.multiprocessors
    return [name for name, gpu in gpus.items() if (gpu.generation, gpu.multiprocessors) == build]


def neighbour_gpu_weights(
    family: str, gpus: Mapping[str, TrainedGpu], chip: Chip
) -> dict[str, float]:
    """The trained GPUs whose corrections apply to `chip`, each with its weight."""
    if chip.name in gpus:
        return {chip.name: 1}
    if same_chip := _same_chip(gpus, chip):
        return dict.fromkeys(same_chip, 1 / len(same_chip))
    if not chip.generation or not gpus:
        return {}
    kernels = _engine_kernels(chip.generation)
    same_kernels = [
        name for name, gpu in gpus.items() if _engine_kernels(gpu.generation) == kernels
    ]
    if same_kernels and family in ENGINE_FORMULAS:
        return dict.fromkeys(same_kernels, _SAME_KERNELS_WEIGHT / len(same_kernels))
    distances = {name: abs(gpu.generation - chip.generation) for name, gpu in gpus.items()}
    nearest = min(distances.values())
    weights = {
        name: exp((nearest - distance) / _GENERATION_SCALE)
        for name, distance in distances.items()
        if distance - nearest < _GENERATION_SCALE * log(20)
    }
    return {name: _NEIGHBOUR_WEIGHT * w / sum(weights.values()) for name, w in weights.items()}
