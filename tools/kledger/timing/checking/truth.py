"""Computes the truth: the reference in a wider dtype, with its narrowing casts removed."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch.utils._pytree import tree_map

from kledger.timing.checking.modes import StepMode
from kledger.timing.checking.resolution import is_continuous


def wider(dtype: torch.dtype, width: torch.dtype) -> torch.dtype:
    """A cast to an integer or to float8 is part of the operation, and stays."""
    return torch.promote_types(dtype, width) if is_continuous(dtype) else dtype


def widened(value: Any, width: torch.dtype) -> Any:
    if isinstance(value, torch.Tensor):
        return value.to(wider(value.dtype, width))
    return wider(value, width) if isinstance(value, torch.dtype) else value


class _Widening(StepMode):
    def __init__(self, width: torch.dtype) -> None:
        super().__init__()
        self._width = width

    def step(self, operator: Any, arguments: Sequence[Any], options: Mapping[str, Any]) -> Any:
        if operator is torch.ops.aten.view.dtype and arguments[0].dtype != arguments[1]:
            if is_continuous(arguments[0].dtype) or is_continuous(arguments[1]):
                raise NotImplementedError("it reads the bits of a floating-point number")
            return operator(*arguments, **options)
        # What is written to or viewed must stay the same memory.
        kept = int(operator.is_view or operator.overloadpacket.__name__.endswith("_"))
        rest, options = tree_map(
            lambda value: widened(value, self._width), (list(arguments[kept:]), dict(options))
        )
        return operator(*arguments[:kept], *rest, **options)


@contextmanager
def computing_in(width: torch.dtype) -> Iterator[None]:
    usual = torch.get_default_dtype()
    torch.set_default_dtype(width)
    try:
        with _Widening(width):
            yield
    finally:
        torch.set_default_dtype(usual)
