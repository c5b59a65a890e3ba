"""Stress draws: the reference's own inputs, changed so that a shortcut shows."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

import torch

from kledger.timing.checking.structure import Structure

Transform = Callable[[torch.Tensor, torch.Generator], torch.Tensor]
_MAX_SCALED_ALONE = 4


def _times(factor: float) -> Transform:
    return lambda values, _: values.mul_(factor)


def _uniform(shape: Sequence[int], random: torch.Generator) -> torch.Tensor:
    return torch.rand(shape, generator=random, device=random.device)


def _row_shape(values: torch.Tensor) -> Sequence[int]:
    return (*values.shape[:-1], 1) if values.dim() > 1 else values.shape


def _random_signs(values: torch.Tensor, random: torch.Generator) -> torch.Tensor:
    return values.copysign_(_uniform(values.shape, random).sub_(0.5))


def _all_negative(values: torch.Tensor, _: torch.Generator) -> torch.Tensor:
    return values.abs_().mul_(-8)


def _by_row(values: torch.Tensor, random: torch.Generator) -> torch.Tensor:
    normal = torch.randn(_row_shape(values), generator=random, device=random.device)
    return values.mul_(normal.clamp_(-3.5, 3.5).exp_())


def _enlarged(shape: Sequence[int], one_in: int, by: int, random: torch.Generator) -> torch.Tensor:
    """Factors that are `by` with probability 1/`one_in` (at least one is), and otherwise 1."""
    lots = _uniform(shape, random)
    chosen = lots <= max(1 / one_in, float(lots.min()))
    return lots.fill_(1).masked_fill_(chosen, by)


def _large_rows(values: torch.Tensor, random: torch.Generator) -> torch.Tensor:
    """Large rows dominate a mean over rows, so that errors in each row do not average out."""
    return values.mul_(_enlarged(_row_shape(values), 256, 1024, random))


def _outliers(values: torch.Tensor, random: torch.Generator) -> torch.Tensor:
    return values.mul_(_enlarged(values.shape, 1000, 100, random))


def _large_ends(values: torch.Tensor, _: torch.Generator) -> torch.Tensor:
    """Exposes a kernel that drops the last partial tile, which a long sum would hide."""
    inside = tuple(slice(-1) if size > 1 else slice(None) for size in values.shape)
    values[inside] /= 32
    return values.mul_(32)


def _shifted(values: torch.Tensor, _: torch.Generator) -> torch.Tensor:
    spread = values.nan_to_num(0, 0, 0).norm() / values.numel() ** 0.5
    return values.add_((values != 0) * (2 * spread))


def _far_below_zero(values: torch.Tensor, random: torch.Generator) -> torch.Tensor:
    """Makes exp underflow, unless the true maximum is subtracted first."""
    return _shifted(values.abs_(), random).mul_(-64)


def zero_rows(values: torch.Tensor, _: torch.Generator) -> torch.Tensor:
    """As padding is. Along the first dimension, so that whole samples and channels are zero."""
    values[3::8] = values[-1] = 0
    return values


@dataclass(frozen=True)
class Stress:
    label: str
    change: Transform
    positions: tuple[int, ...]  # of the arguments

    def apply(self, tensor: torch.Tensor, structure: Structure, random: torch.Generator) -> None:
        for dim, stride in enumerate(tensor.stride()):
            if not stride:  # an expanded dimension holds one value
                tensor = tensor.narrow(dim, 0, 1)
        values = tensor.to(torch.float64 if tensor.dtype is torch.float64 else torch.float32)
        infinite = values.isinf()
        infinities = values[infinite]
        largest = torch.finfo(tensor.dtype).max
        values = self.change(values, random).clamp_(-largest, largest)
        values[infinite] = infinities
        tensor.copy_(structure.restore(values))


def stresses_for(free: Mapping[int, int], may_be_zero: Collection[int]) -> list[Stress]:
    """`free` has the size of each argument that may change, by its position."""
    if not free:
        return []
    every = tuple(free)
    # Activations come first or are the largest, and a residual must shrink with them.
    first, largest = every[:1], tuple(at for at in free if free[at] == max(free.values()))
    zeroed = tuple(at for at in free if at in (*first, *largest) and at in may_be_zero)
    return [
        Stress("negated", _times(-1), every),
        *[Stress("set to zero in rows 3, 11, 19… and the last", zero_rows, zeroed)] * bool(zeroed),
        *(Stress("times 32", _times(32), (one,)) for one in every[:_MAX_SCALED_ALONE]),
        Stress("given random signs", _random_signs, every),
        Stress("scaled by row", _by_row, every),
        *(Stress("divided by 1,024", _times(2**-10), one) for one in sorted({first, largest})),
        Stress("times 1,024 in a few rows", _large_rows, first),
        Stress("times 100 in a few elements", _outliers, every),
        Stress("times 32 at the end of each dimension", _large_ends, every),
        Stress("made negative, and times 8", _all_negative, first),
        Stress("moved far below zero", _far_below_zero, first),
        Stress("shifted away from zero", _shifted, every),
        Stress("times 4", _times(4), every),
        Stress("divided by 16", _times(2**-4), every),
    ]
