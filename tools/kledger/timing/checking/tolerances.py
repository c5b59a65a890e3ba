"""How far an output may be from the truth: a few times the reference's own rounding error.

The check has stages, and stops at the first that passes. It compares with the reference's output,
then with the truth, and then widens the tolerance by one perturbed run at a time.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import torch

from kledger.formatting import percent
from kledger.timing.checking import rows
from kledger.timing.checking.patterns import common_factor
from kledger.timing.checking.perturbation import SIZES
from kledger.timing.checking.resolution import is_continuous, is_float8
from kledger.timing.checking.rows import CheckResult
from kledger.timing.results import Accuracy

_WHOLE_MULTIPLE = 2
_EXTRA_FOR_FEW = 4  # divided by sqrt(rows with errors), since a few rows are a poor sample
_ELEMENT_MULTIPLE = 3
# A stress makes some rows ill-conditioned, and a few runs tell little of such a row's noise.
_STRESSED_ELEMENT_MULTIPLE = 8
_ELEMENT_FLOORS = 4
# Where a function saturates, as sigmoid(-30) does, a fast formula is exact only on the usual scale.
_MIN_ROW_SCALE = 1 / 32
# More perturbed runs cannot help an output this many times too far off, over this many rows.
_HOPELESS_MULTIPLE, _HOPELESS_ROWS = 4, 8


@dataclass(frozen=True)
class _Errors:
    """An output's errors, with one value for each row."""

    energy: torch.Tensor  # the sum of squares or, of a quantised output, how many differ
    largest: torch.Tensor
    excess: torch.Tensor  # the largest error beyond the relative tolerance
    relative: torch.Tensor
    along: torch.Tensor  # the sum of error × truth


def usual_scale(expected: torch.Tensor) -> float:
    """The median row's root mean square."""
    return float(_row_scales(rows.as_rows(expected)).median()) if expected.numel() else 0.0


def _row_scales(table: torch.Tensor) -> torch.Tensor:
    norms = [
        rows.magnitude(rows.numbers(table[block])).norm(dim=1, dtype=torch.float64)
        for block in rows.blocks(table)
    ]
    return torch.cat(norms) / math.sqrt(table.shape[1])


def steps_apart(got: torch.Tensor, expected: torch.Tensor) -> torch.Tensor:
    return rows.distance(_step_numbers(got), _step_numbers(expected))


def _step_numbers(quantised: torch.Tensor) -> torch.Tensor:
    if not is_float8(quantised.dtype):
        return rows.numbers(quantised)
    values = quantised.float()
    steps = (quantised.view(torch.uint8) & 127).float().copysign(values)
    return steps.where(values == values, values)


class OutputTolerance:
    """The tolerance for one output of one draw. All kernels in the turn share it."""

    def __init__(
        self,
        expected: torch.Tensor,
        truth: Callable[[], torch.Tensor],
        perturbed: Callable[[int], torch.Tensor | None],
        floor: float,
        usual: float,
        is_stressed: bool,
        sees_bias: bool,
    ) -> None:
        """With `sees_bias`, an error that all elements share has a limit of its own."""
        self._expected, self._truth, self._perturbed = expected, truth, perturbed
        self._continuous = is_continuous(expected.dtype)
        self._floor, self._least_scale = floor, usual * _MIN_ROW_SCALE
        self._multiple = _STRESSED_ELEMENT_MULTIPLE if is_stressed else _ELEMENT_MULTIPLE
        self._sees_bias = sees_bias and expected.is_floating_point() and self._continuous
        self._sees_bias &= not is_stressed
        self._centre: torch.Tensor | None = None
        self._runs: int | None = None  # none until the centre is the truth

    def judge(self, got: torch.Tensor) -> CheckResult:
        if rows.is_identical(got, self._expected):
            return CheckResult()
        if self._centre is None:
            # Within half the floor of the reference implies within tolerance of the truth.
            self._centre_on(self._expected, self._floor / 2)
        errors = self._measure(got)
        if self._runs is None and not self._allows(errors):
            self._centre_on(self._truth(), self._floor)
            self._runs = 0
            self._learn_noise(self._expected, 1)
            errors = self._measure(got)
        while not (right := self._allows(errors)) and self._more_runs_may_help(errors):
            assert self._runs is not None
            if (output := self._perturbed(self._runs)) is not None:
                self._learn_noise(output, SIZES[self._runs])
            self._runs += 1
        accuracy = Accuracy(*map(rows.largest_finite, (errors.largest, errors.relative)))
        return CheckResult(None, accuracy) if right else self._explain(got, errors, accuracy)

    def _centre_on(self, centre: torch.Tensor, floor: float) -> None:
        self._centre, self._table = centre, rows.as_rows(centre)
        self._row_noise = torch.zeros(len(self._table), dtype=torch.float64, device=centre.device)
        self._noise = self._noise_along = self._share = self._floor_energy = 0.0
        self._scales, self._real = torch.ones_like(self._row_noise), torch.float32
        if self._continuous:
            # Kernels may flush subnormals to zero, except in float16, where they are common.
            limits = torch.finfo(self._expected.dtype)
            least = limits.tiny * (2 if limits.bits == 16 and limits.max < 1e5 else 1 / floor)
            self._scales = _row_scales(self._table).clamp_(min=max(self._least_scale, least))
            self._share = _ELEMENT_FLOORS * floor
            self._energy = float(self._scales.square().sum()) * self._table.shape[1]
            self._floor_energy = floor**2 * self._energy
            if not 1e-10 < float(self._scales.max()) < 1e14:  # float32 could not hold the squares
                self._real = torch.float64

    def _apart(self, table: torch.Tensor, block: slice) -> tuple[torch.Tensor, torch.Tensor]:
        """Each element's error, and its size."""
        if not self._continuous:
            errors = steps_apart(table[block], self._table[block])
            return errors, torch.zeros_like(errors)
        centre = rows.numbers(self._table[block], self._real)
        return rows.distance(rows.numbers(table[block], self._real), centre), rows.magnitude(centre)

    def _measure(self, output: torch.Tensor, finite_only: bool = False) -> _Errors:
        table, parts = rows.as_rows(output), []
        for block in rows.blocks(table):
            errors, sizes = self._apart(table, block)
            if finite_only:
                errors.nan_to_num_(0, 0)
            energy = errors.norm(dim=1).square_() if self._continuous else errors.sign().sum(1)
            excess = errors.sub(sizes, alpha=self._share).amax(1)
            relative = (errors / sizes.add_(self._scales[block, None].to(sizes.dtype))).amax(1)
            along = torch.zeros_like(energy)
            if self._sees_bias and self._runs is not None:
                centre = rows.numbers(self._table[block], self._real)
                along = ((table[block] - centre) * centre).nan_to_num_(0, 0, 0).sum(1)
            parts.append(torch.stack([energy, errors.amax(1), excess, relative, along]))
        return _Errors(*torch.cat(parts, 1).double())

    def _learn_noise(self, output: torch.Tensor, size: int) -> None:
        """Widen the tolerance to cover an output that is known to be valid."""
        errors = self._measure(output, finite_only=True)
        self._row_noise = self._row_noise.maximum(errors.largest)
        self._noise = max(self._noise, float(errors.energy.sum()) / self._as_energy(size))
        self._noise_along = max(self._noise_along, abs(float(errors.along.sum())) / size)

    def _as_energy(self, multiple: float) -> float:
        return multiple**2 if self._continuous else multiple

    def _row_allowance(self) -> torch.Tensor:
        multiple = self._multiple if self._continuous else 1
        return self._share * self._scales + multiple * self._row_noise

    def _whole_allowance(self, errors: _Errors) -> float:
        multiple = _WHOLE_MULTIPLE + _EXTRA_FOR_FEW / math.sqrt(self._count(errors))
        noise = self._noise
        # Rounding errors mostly cancel along the truth, so a common factor stands out from less.
        sums = float(errors.along.sum()), float(errors.energy.sum())
        if self._sees_bias and abs(common_factor(*sums, self._energy)) > self._floor:
            noise = min(noise, self._noise_along**2 / self._energy)
        return max(self._floor_energy, self._as_energy(multiple) * noise)

    def _count(self, errors: _Errors) -> float:
        """The effective number of rows with errors. Errors within a row may share one cause."""
        largest = max(rows.largest_finite(errors.energy), 1e-300)
        shares = (errors.energy.nan_to_num(0, 1e300) / largest).clamp_(max=1)
        return max(1.0, float(shares.sum() ** 2 / shares.square().sum().clamp_(min=1)))

    def _allows(self, errors: _Errors) -> bool:
        whole = float(errors.energy.sum()) <= self._whole_allowance(errors)
        return whole and bool((errors.excess <= self._row_allowance()).all())

    def _more_runs_may_help(self, errors: _Errors) -> bool:
        if self._runs == len(SIZES) or bool(errors.largest.isinf().any()):
            return False
        limit = self._as_energy(_HOPELESS_MULTIPLE) * self._whole_allowance(errors)
        plain = float(errors.energy.sum()) > limit and self._count(errors) >= _HOPELESS_ROWS
        return not (plain and (self._runs or 0) >= 2)

    def _explain(self, got: torch.Tensor, errors: _Errors, accuracy: Accuracy) -> CheckResult:
        table, allowance = rows.as_rows(got), self._row_allowance()

        def measure(block: slice) -> tuple[torch.Tensor, torch.Tensor]:
            apart, sizes = self._apart(table, block)
            return apart, self._share * sizes + allowance[block, None]

        assert self._centre is not None
        wrong = rows.find_wrong(got, self._centre, measure, "" if self._continuous else " in steps")
        accuracy = accuracy.worst(Accuracy(0, 0, 1 - wrong.count / got.numel()))
        if wrong.count:
            return CheckResult(wrong.summary, accuracy)
        found, allowed = float(errors.energy.sum()), self._whole_allowance(errors)
        if self._continuous:
            error, limit = (math.sqrt(energy / self._energy) for energy in (found, allowed))
            digits = next((n for n in (2, 3, 4) if f"{error:.{n}g}" != f"{limit:.{n}g}"), 6)
            fault = (
                f"its relative L2 error is {error:.{digits}g}, where {limit:.{digits}g} is allowed"
            )
        else:
            share, most = (percent(count / got.numel()) for count in (found, allowed))
            fault = f"{found:,.0f} elements ({share}) differ, where rounding accounts for {most}"
        return CheckResult(wrong.after_pattern(f"{fault}; {wrong.worst}"), accuracy)
