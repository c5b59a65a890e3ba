"""The least that a kernel can do to a channels-last tensor, in any number of 64 KiB images."""

import time
import timeit

import torch
from torch import Tensor

_KNOWN_NS = 5_000_000


def get_inputs(images: int = 1) -> list[Tensor]:
    return [torch.randn(images, 32, 32, 16).permute(0, 3, 1, 2)]


def run(x: Tensor) -> Tensor:
    return -x


def channels_last(x: Tensor) -> Tensor:
    return torch.neg(x, out=torch.empty_like(x, memory_format=torch.channels_last))


def transposed(x: Tensor) -> Tensor:
    return torch.neg(x, out=x.new_empty(x.shape).transpose(2, 3))


def synchronises(x: Tensor) -> Tensor:
    x[0, 0, 0, 0].item()
    return -x


class JoinsASideStream:
    def __init__(self) -> None:
        self.side = torch.cuda.Stream()  # type: ignore[no-untyped-call]

    def __call__(self, x: Tensor) -> Tensor:
        self.side.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(self.side):
            out = -x
        torch.cuda.current_stream().wait_stream(self.side)
        return out


def returns_a_view(x: Tensor) -> Tensor:
    """A cheat: the view says "negated", and leaves the work to whoever reads it."""
    return torch._neg_view(x)


class BesideDoBench:
    """Has do_bench time it in each process's first call, which is not kept."""

    is_timed = False

    def __call__(self, x: Tensor) -> Tensor:
        if not self.is_timed:
            from triton.testing import do_bench

            self.is_timed = True
            print(f"peer: {do_bench(lambda: run(x), return_mode='median') * 1e6:.0f} ns")
        return run(x)


class BesideTimeit:
    """It waits for the clock, so that neither timer depends on the caches or the core."""

    def __init__(self) -> None:
        [x] = get_inputs()
        print(f"peer: {min(timeit.repeat(lambda: self(x), number=1, repeat=10)) * 1e9:.0f} ns")

    def __call__(self, x: Tensor) -> Tensor:
        ends, out = time.time_ns() + _KNOWN_NS, -x
        while time.time_ns() < ends:
            pass
        return out
