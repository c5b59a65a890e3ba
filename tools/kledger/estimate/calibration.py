"""Widening a model's intervals until they cover its errors on timings that it did not learn."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from math import ceil, log

from kledger.estimate.families import family_of
from kledger.estimate.model import FamilyModel
from kledger.estimate.model_file import Model
from kledger.estimate.time_formula import Figures, Times
from kledger.estimate.timings import Timing

_COVERED = 0.9
_LEAST_ROWS = 20  # A limiting resource with fewer gets at least the spread of all the GPU's rows.


def calibrated(model: Model, timings: Iterable[Timing]) -> dict[str, FamilyModel]:
    """No estimate moves, and no interval narrows."""
    errors: dict[str, dict[str, list[tuple[str, float]]]] = defaultdict(lambda: defaultdict(list))
    for timing in timings:
        if family := model.get(family_of(timing.sized) or ""):
            answer = family.answer(timing.sized, timing.chip)
            error = abs(log(timing.microseconds / answer.microseconds))
            errors[family.family][timing.chip.name].append((answer.limit, error))
    return {
        name: replace(
            family,
            checked_spread={gpu: _spreads(rows) for gpu, rows in sorted(errors[name].items())},
        )
        for name, family in model.items()
    }


def _spreads(rows: list[tuple[str, float]]) -> Figures:
    def covering(errors: list[float]) -> float:
        spread = sorted(errors)[ceil(_COVERED * len(errors)) - 1] if errors else 0
        return min(ceil(spread * 1000) / 1000, 30)

    overall, spreads = covering([error for _, error in rows]), {}
    for limit in Times._fields[1:]:
        alike = [error for its_limit, error in rows if its_limit == limit]
        spreads[limit] = max(covering(alike), overall if len(alike) < _LEAST_ROWS else 0)
    return spreads
