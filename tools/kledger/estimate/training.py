"""Fitting the model to measured times, and its intervals to errors on held-out GPUs."""

from collections.abc import Iterable, Sequence
from typing import cast

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares

from kledger.errors import LedgerError
from kledger.estimate.boosting import Boosted, Column, boost_engines, boost_stock, rounded
from kledger.estimate.families import ENGINE_FORMULAS, TIME_FORMULAS, family_of
from kledger.estimate.model import (
    FamilyModel,
    TrainedGpu,
    Tree,
    neighbour_gpu_weights,
    tree_features,
)
from kledger.estimate.time_formula import Figures, Times
from kledger.estimate.timings import Timing
from kledger.grouping import grouped
from kledger.progress import progress

LEAST_ROWS = 20  # A GPU with fewer gets no trees, and counts as unseen.
_ROWS_FOR_CONSTANTS = 1500  # Of each GPU, so that none outweighs the others.
_PULL_TO_FIRST_GUESS = 0.02
_LEAST_ROWS_FOR_A_SPREAD = 100
_HELD_OUT_EVERY = 5
# Engines are timed on a grid, and people ask between its points, where errors are larger.
_OFF_THE_GRID = 1.1
# A few GPUs can agree by luck, and the cost of a launch belongs to the host.
_LEAST_UNSEEN_SPREAD = {"launch": 0.35, "compute": 0.08, "power": 0.08, "memory": 0.08}


class GpuRows:
    """One GPU's timings of one family, in columns and in a seeded random order."""

    def __init__(self, timings: Sequence[Timing]) -> None:
        order = np.random.default_rng(0).permutation(len(timings))
        self.timings = [timings[index] for index in order]
        self.chip = timings[0].chip
        self.formula = TIME_FORMULAS[family_of(timings[0].sized) or ""]
        terms = [self.formula.terms(row.sized, row.chip) for row in self.timings]
        self.terms = {name: np.array([row[name] for row in terms], float) for name in terms[0]}
        self.log_time = np.log([row.microseconds for row in self.timings])

    def times(self, constants: Figures, rows: int | None = None) -> Times:
        terms = {name: column[:rows] for name, column in self.terms.items()}
        return self.formula.times(cast(Figures, terms), constants)

    def residuals(self, constants: Figures) -> tuple[Column, Column]:
        """What the trees see, and the log error that they are to explain."""
        times = self.times(constants)
        features = tree_features(self.formula, cast(Figures, self.terms), times)
        return np.column_stack(features), self.log_time - np.log(times.total)

    def limits(self, constants: Figures) -> NDArray[np.str_]:
        parts = np.broadcast_arrays(*self.times(constants)[1:])
        return cast(NDArray[np.str_], np.array(Times._fields[1:])[np.argmax(parts, axis=0)])


def by_family(timings: Iterable[Timing]) -> dict[str, list[GpuRows]]:
    groups = grouped(timings, lambda timing: (family_of(timing.sized) or "", timing.chip.name))
    families: dict[str, list[GpuRows]] = {}
    for family, name in sorted(groups):
        families.setdefault(family, []).append(GpuRows(groups[family, name]))
    return families


def fit_constants(gpus: Sequence[GpuRows]) -> Figures:
    guess = gpus[0].formula.first_guess
    start = np.log(list(guess.values()))
    measured = np.concatenate([gpu.log_time[:_ROWS_FOR_CONSTANTS] for gpu in gpus])
    pull = _PULL_TO_FIRST_GUESS * len(measured) ** 0.5

    def errors(logs: Column) -> Column:
        constants = dict(zip(guess, np.exp(logs), strict=True))
        totals = [gpu.times(constants, _ROWS_FOR_CONSTANTS).total for gpu in gpus]
        return np.concatenate([np.log(np.hstack(totals)) - measured, (logs - start) * pull])

    found = least_squares(errors, start, loss="soft_l1", f_scale=0.1, max_nfev=25, ftol=1e-4)
    return {name: rounded(value) for name, value in zip(guess, np.exp(found.x), strict=True)}


def _describe(gpu: GpuRows, trees: Sequence[Tree] = (), noise: float = 1) -> TrainedGpu:
    return TrainedGpu(gpu.chip.generation, gpu.chip.multiprocessors, len(gpu.timings), trees, noise)


def _boost(family: str, features: Column, errors: Column) -> Boosted:
    return (boost_engines if family in ENGINE_FORMULAS else boost_stock)(features, errors)


def _errors_if_unseen(family: str, gpu: GpuRows, gpus: Sequence[GpuRows]) -> tuple[Column, Figures]:
    others = [other for other in gpus if other is not gpu]
    # An H200 tells too much about an H100 to show how a new GPU would fare.
    if family in ENGINE_FORMULAS:
        others = [
            other for other in others if other.chip.generation != gpu.chip.generation
        ] or others
    constants = fit_constants(others)
    features, errors = gpu.residuals(constants)
    neighbours = {other.chip.name: other for other in others if len(other.timings) >= LEAST_ROWS}
    described = {name: _describe(other) for name, other in neighbours.items()}
    for name, share in neighbour_gpu_weights(family, described, gpu.chip).items():
        correction = _boost(family, *neighbours[name].residuals(constants)).predict(features)
        errors = errors - share * correction
    return errors, constants


def _spreads(errors: Sequence[Column], limits: Sequence[NDArray[np.str_]]) -> Figures:
    size, limit = np.abs(np.concatenate(errors)), np.concatenate(limits)
    spreads = {}
    for name in Times._fields[1:]:
        alike = size[limit == name]
        enough = len(alike) >= _LEAST_ROWS_FOR_A_SPREAD
        spreads[name] = rounded(np.quantile(alike if enough else size, 0.9))
    return spreads


def _noise(errors: Column, limits: NDArray[np.str_], spreads: Figures) -> float:
    """How many times the family's interval one GPU needs."""
    needed = np.abs(errors) / [max(spreads[limit], 1e-6) for limit in limits]
    return rounded(np.clip(_OFF_THE_GRID * np.quantile(needed, 0.9), 0.5, 5))


def fit_family(family: str, gpus: Sequence[GpuRows]) -> FamilyModel:
    trained = [gpu for gpu in gpus if len(gpu.timings) >= LEAST_ROWS]
    constants = fit_constants(gpus)
    trees, held_out, held_limits, unseen, unseen_limits = [], [], [], [], []
    for gpu in trained:
        features, errors = gpu.residuals(constants)
        trees.append(_boost(family, features, errors).trees)
        held = np.arange(len(errors)) % _HELD_OUT_EVERY == 0
        rest = _boost(family, features[~held], errors[~held])
        held_out.append(errors[held] - rest.predict(features[held]))
        held_limits.append(gpu.limits(constants)[held])
        errors, without = _errors_if_unseen(family, gpu, gpus)
        unseen.append(errors)
        unseen_limits.append(gpu.limits(without))
    trained_spread, unseen_spread = _spreads(held_out, held_limits), _spreads(unseen, unseen_limits)
    noises = [
        _noise(errors, limits, trained_spread) if family in ENGINE_FORMULAS else 1.0
        for errors, limits in zip(held_out, held_limits, strict=True)
    ]
    axes = TIME_FORMULAS[family].axes
    sizes = {axis: np.hstack([gpu.terms[axis] for gpu in gpus]) for axis in axes}
    return FamilyModel(
        family,
        constants,
        {each[0].chip.name: _describe(*each) for each in zip(trained, trees, noises, strict=True)},
        sorted({row.sized.operation for gpu in gpus for row in gpu.timings}),
        {axis: [int(column.min()), int(column.max())] for axis, column in sizes.items()},
        trained_spread,
        {
            limit: max(spread, trained_spread[limit], _LEAST_UNSEEN_SPREAD[limit])
            for limit, spread in unseen_spread.items()
        },
    )


def train(timings: Iterable[Timing]) -> tuple[dict[str, FamilyModel], list[str]]:
    """The model, and a sentence for each family that had too few timings."""
    families = by_family(timings)
    # The intervals come from leaving one GPU out.
    need = f"needs {LEAST_ROWS} timings on each of two GPUs"
    model, left_out = {}, []
    with progress("Training", len(families)) as advance:
        for family, gpus in families.items():
            if sum(len(gpu.timings) >= LEAST_ROWS for gpu in gpus) >= 2:
                model[family] = fit_family(family, gpus)
            else:
                left_out.append(f"Left out {family}, which {need}; it gets the roofline.")
            advance()
    if not model:
        raise LedgerError(f"too few timings to train on: a family of operations {need}")
    return model, left_out
