"""Finds the properties of an input that a kernel may rely on, and a stress draw must keep."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Self

import torch

from kledger.timing.checking.declarations import Domain
from kledger.timing.checking.resolution import is_continuous, is_float8

Restore = Callable[[torch.Tensor], torch.Tensor]
_TOO_FEW_TO_SEEM_SORTED = 4


def _mirrored(values: torch.Tensor, sign: int) -> torch.Tensor:
    return values.triu() + sign * values.triu(1).mT


def _sorted(values: torch.Tensor, descending: bool) -> torch.Tensor:
    return values.sort(descending=descending).values


def _summing_to_one(values: torch.Tensor, dim: int) -> torch.Tensor:
    return values.abs_().div_(values.sum(dim, keepdim=True))


def _of_unit_length(values: torch.Tensor, dim: int) -> torch.Tensor:
    return values.div_(values.norm(dim=dim, keepdim=True))


def _patterns(values: torch.Tensor, slack: float) -> dict[str, Restore]:
    """Each pattern that `values` has, with a function that restores it after a change."""
    found: dict[str, Restore] = {}

    def near(totals: torch.Tensor, wanted: float) -> bool:
        return bool(((totals - wanted).abs() < slack).all())

    for dim in (dim for dim, size in enumerate(values.shape) if size > 1):
        if near(values.sum(dim), 1) and values.min() >= 0:
            found[f"sums to one in {dim}"] = partial(_summing_to_one, dim=dim)
        elif near(values.norm(dim=dim), 1):
            found[f"unit length in {dim}"] = partial(_of_unit_length, dim=dim)
        elif values.max() <= 0 and near(values.logsumexp(dim), 0):
            found[f"logarithms in {dim}"] = partial(torch.log_softmax, dim=dim)
    if values.numel() > _TOO_FEW_TO_SEEM_SORTED and values.shape[-1] > 1:
        if (values[..., 1:] >= values[..., :-1]).all():
            found["sorted"] = partial(_sorted, descending=False)
        elif (values[..., 1:] <= values[..., :-1]).all():
            found["sorted down"] = partial(_sorted, descending=True)
    if values.dim() > 1 and values.shape[-1] == values.shape[-2] > 1:
        for sign in (1, -1):
            if torch.equal(values, values.mT if sign == 1 else -values.mT):
                found[f"symmetric by {sign}"] = partial(_mirrored, sign=sign)
    return found


@dataclass(frozen=True)
class Structure:
    """Zeros and infinities need no entry: every stress leaves them where they are."""

    exact: bool = True  # whole numbers, as in masks and labels: never perturbed
    free: bool = False  # whether a stress may change it
    patterns: tuple[Restore, ...] = ()
    domain: Domain = field(default_factory=Domain)

    @property
    def may_be_zero(self) -> bool:
        return self.free and not self.patterns and self.domain.low < 0 < self.domain.high

    def restore(self, values: torch.Tensor) -> torch.Tensor:
        for pattern in self.patterns:
            values = pattern(values)
        return self.domain.confine(values)


@dataclass(frozen=True)
class InputStats:
    """Statistics of one input in one draw."""

    whole: bool = True
    constant: bool = False
    fingerprint: tuple[float, ...] = ()
    patterns: tuple[tuple[str, Restore], ...] = ()

    @classmethod
    def of(cls, tensor: torch.Tensor) -> Self:
        if not (tensor.is_floating_point() and tensor.numel() > 1):
            return cls(whole=not (is_continuous(tensor.dtype) and tensor.numel()))
        values = tensor if tensor.dtype is torch.float64 else tensor.float()
        low, high = map(float, values.aminmax())
        slack = max(1e-4, torch.finfo(tensor.dtype).eps)
        return cls(
            torch.equal(values, values.round()),
            low == high != 0,
            (low, high, float(values.nan_to_num(0, 0, 0).sum())),
            () if low == high else tuple(_patterns(values, slack).items()),
        )


def structure_of(
    one: InputStats, other: InputStats, dtype: torch.dtype, domain: Domain
) -> Structure:
    """An input that is equal in both draws is a fixed table, unless it is a weight left at 1."""
    whole = one.whole and other.whole and not one.constant
    varies = one.fingerprint != other.fingerprint and not whole
    free = (varies or one.constant) if domain.detected else dtype.is_floating_point
    shared = tuple(restore for name, restore in one.patterns if name in dict(other.patterns))
    return Structure(
        whole or is_float8(dtype),
        free and not domain.as_drawn,
        shared if domain.detected else (),
        domain,
    )
