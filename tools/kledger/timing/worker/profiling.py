"""One call under torch's profiler: its launches, and its peak of memory."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any

import torch
from torch.autograd.profiler import profile, record_function

from kledger.grouping import grouped
from kledger.timing.results import Launch, Profile

_CALL, _WARM_UP = "kledger_call", "kledger_warm_up"
_OUTSIDE = "(outside PyTorch's operators)"
_MOST_LAUNCHES, _LONGEST_NAME = 40, 200


class Profiler:
    def __init__(
        self, call: Callable[[list[Any]], object], device: torch.device, finish: Callable[[], None]
    ) -> None:
        self._call, self._finish, self._on_gpu = call, finish, device.type != "cpu"
        # Not torch.profiler, which wraps this and takes a second to import Inductor.
        self._profile: Any = profile(
            use_device="cuda" if self._on_gpu else None, use_kineto=True, profile_memory=True
        )

    def __call__(self, arguments: list[Any]) -> object:
        self._finish()  # or the copies of its inputs would be among its launches
        with self._profile:
            with record_function(_WARM_UP):  # the first is slow, and would be the kernel's time
                pass
            with record_function(_CALL):
                outputs = self._call(arguments)
            self._finish()
        return outputs

    def findings(self) -> dict[str, Any]:
        times = grouped(self._on_a_gpu() if self._on_gpu else self._on_a_cpu(), lambda one: one[0])
        launches = [
            Launch(name[:_LONGEST_NAME], len(each), round(1000 * sum(us for _, us in each)))
            for name, each in times.items()
        ]
        launches.sort(key=lambda launch: -launch.ns)
        if rest := launches[_MOST_LAUNCHES:]:
            calls, ns = sum(one.calls for one in rest), sum(one.ns for one in rest)
            launches[_MOST_LAUNCHES:] = [Launch("(others)", calls, ns)]
        return {"profile": Profile(tuple(launches), self._peak_bytes())}

    def _is_on_the_device(self, device_type: Any) -> bool:
        return bool(device_type != torch._C._autograd.DeviceType.CPU) == self._on_gpu

    def _on_a_gpu(self) -> Iterator[tuple[str, float]]:
        for event in self._profile.function_events:
            is_label = event.name == _CALL or getattr(event, "is_user_annotation", False)
            if self._is_on_the_device(event.device_type) and not is_label:
                yield event.name, event.time_range.elapsed_us()

    def _on_a_cpu(self) -> Iterator[tuple[str, float]]:
        """The operators that the kernel called itself, and what is left of the call."""
        call = next(event for event in self._profile.function_events if event.name == _CALL)
        yield _OUTSIDE, call.self_cpu_time_total
        yield from ((event.name, event.cpu_time_total) for event in call.cpu_children)

    def _peak_bytes(self) -> int:
        changes = sorted(
            (event.start_ns(), event.nbytes())
            for event in self._profile.kineto_results.events()
            if event.name() == "[memory]" and self._is_on_the_device(event.device_type())
        )
        return int(max(accumulate((size for _, size in changes), initial=0)))
