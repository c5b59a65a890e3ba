"""The CPU back end: a monotonic clock around one call."""

from collections.abc import Callable, Sequence
from time import perf_counter_ns  # bound before any kernel is loaded
from typing import TypeVar

import torch

T = TypeVar("T")


class Cpu:
    where = torch.device("cpu")

    def settle(self) -> None:
        pass

    rest = wake = settle

    def time(self, call: Callable[..., T], arguments: Sequence[object]) -> tuple[T, int]:
        started = perf_counter_ns()
        returned = call(*arguments)
        return returned, perf_counter_ns() - started
