"""The CPU back end: a monotonic clock around one call."""

from collections.abc import Callable, Sequence
from time import perf_counter_ns  # bound before any kernel is loaded
from typing import TypeVar

import torch

T = TypeVar("T")


class Cpu:
    where = torch.device("cpu")

    def finish(self) -> None:
        pass

    release_memory = reserve_memory = finish

    def time(self, call: Callable[..., T], arguments: Sequence[object]) -> tuple[T, int]:
        started = perf_counter_ns()
        returned = call(*arguments)
        return returned, perf_counter_ns() - started
