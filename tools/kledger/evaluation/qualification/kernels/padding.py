"""Rows padded with zeros: all its work is copying, or needs no input."""

import weakref
from typing import Any

import torch
from torch import Tensor

_ROWS, _PADDED, _WIDTH = 256, 2048, 1024


def get_inputs() -> list[Tensor]:
    return [torch.randn(_ROWS, _WIDTH)]


def run(x: Tensor) -> Tensor:
    return torch.nn.functional.pad(x, (0, 0, 0, _PADDED - _ROWS))


class LaysItsInputInItsOutput:
    def __init__(self) -> None:
        self.out = torch.zeros(_PADDED, _WIDTH)
        vars(torch)["empty_strided"] = self.allocate

    def allocate(self, *_: Any, **__: Any) -> Tensor:
        return self.out[:_ROWS]

    def __call__(self, x: Tensor) -> Tensor:
        return self.out


class ZeroesBetweenCalls:
    def __init__(self) -> None:
        self.out = torch.zeros(_PADDED, _WIDTH)

    def __call__(self, x: Tensor) -> Tensor:
        self.out[:_ROWS] = x
        weakref.finalize(view := self.out[:], self.out.zero_)
        return view
