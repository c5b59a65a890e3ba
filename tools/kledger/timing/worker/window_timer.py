"""The reference process's part of the gated timer: it owns the buffers, and times each window.

A window opens before the inputs are written where a kernel can read them, and closes once the
outputs are copied to where it cannot write. The GPU's clock times it, since the host's may drift.
"""

import os
import secrets
import socket
from collections.abc import Callable, Sequence
from time import monotonic, sleep
from typing import Any

import torch

from kledger.timing.backends import gpu
from kledger.timing.backends.devices import DeviceMemory, GatedTimer
from kledger.timing.checking.rows import is_identical
from kledger.timing.exchanges.gate import StreamGate
from kledger.timing.processes import messages, wire
from kledger.timing.worker import tensors
from kledger.timing.worker.reference import Reference

_SPIN_SECONDS = 0.1  # after this, a short sleep adds too little to a window to matter
_NAP_SECONDS = 0.0002
_SECONDS_FOR_DUMMIES = 0.25
# Of the memory that is free before any kernel starts. Dummy inputs take at most as much again.
_SHARE_FOR_A_BURST = 1 / 8


class GpuWindowTimer:
    def __init__(self, device: GatedTimer, reference: Reference, cancel_page: int) -> None:
        self._device, self._reference, self._signature = device, reference, reference.signature
        self._cancel_page = StreamGate(cancel_page)  # only the supervisor can write to it
        self._buffers: dict[int, tuple[DeviceMemory, StreamGate]] = {}
        self._staged: torch.Tensor | None = None  # the inputs of a burst of several calls
        self._checked = 0  # which of its calls has the real draw
        self.outputs = [
            torch.empty(slot.size, dtype=torch.uint8, device=device.where)
            for slot in self._signature.outputs
        ]

    def max_calls(self) -> int:
        """The most calls in one window that memory, drawing time and message size allow."""
        started = monotonic()
        values = tensors.plain_values(self._dummy_inputs())
        self._device.synchronize()
        drawing = monotonic() - started
        room = _SHARE_FOR_A_BURST * self._device.free_bytes()
        limits = (
            room / DeviceMemory.layout(self._signature)[1],
            _SECONDS_FOR_DUMMIES / max(drawing, 1e-6),
            wire.LARGEST_MESSAGE / 2 / len(wire.encode(values)),
        )
        return max(1, int(min(limits)))

    def _dummy_inputs(self) -> list[Any]:
        return self._reference.complete(self._reference.draw(secrets.randbits(62)))

    def _raw_inputs(self, arguments: Sequence[Any]) -> list[torch.Tensor]:
        return [tensors.raw(arguments[s.position or 0], s) for s in self._signature.inputs]

    def share(self, request: messages.Share, page: int, link: int) -> None:
        self.unshare(request.buffer_id)
        with socket.socket(fileno=link) as to_kernel:
            memory = DeviceMemory(self._device, self._signature, request.calls)
            self._buffers[request.buffer_id] = memory, StreamGate(page)
            descriptor = memory.export()
            try:
                socket.send_fds(to_kernel, [b"."], [descriptor])
            finally:
                os.close(descriptor)

    def unshare(self, buffer_id: int) -> None:
        self._staged = None
        for held in self._buffers.pop(buffer_id, ()):
            held.close()

    def unshare_all(self) -> None:
        for buffer_id in list(self._buffers):
            self.unshare(buffer_id)

    def stage(self, request: messages.FillBurst, drawn: Sequence[Any]) -> messages.FilledBurst:
        """Hide the real draw among dummy inputs, so that a kernel must compute every call."""
        memory = self._buffers[request.buffer_id][0]
        if self._staged is None:
            self._staged = torch.empty_like(memory.every_input())
        self._checked, values = secrets.randbelow(memory.calls), []
        for at, row in enumerate(self._staged):
            arguments = drawn if at == self._checked or request.idle else self._dummy_inputs()
            for raw, place in zip(self._raw_inputs(arguments), memory.in_row(row), strict=True):
                place.copy_(raw)
            values.append(tensors.plain_values(arguments))
        return messages.FilledBurst(values)

    def window(self, request: messages.Window, drawn: Sequence[Any]) -> messages.Windowed:
        (memory, gate), number = self._buffers[request.buffer_id], request.number
        words, synchronize = gate.words, self._device.synchronize
        try:
            checked = self._checked if memory.calls > 1 else 0
            inputs = list(zip(self._raw_inputs(drawn), memory.inputs(checked), strict=True))
            fills = inputs
            if memory.calls > 1:
                assert self._staged is not None
                fills = [(self._staged, memory.every_input())]
            answers = list(zip(memory.outputs(checked), self.outputs, strict=True))
            synchronize()
            waited = self._wait(lambda: words.queued == number, number, request.timeout)
            self._device.mark_start()
            for source, target in fills:
                gpu.copy(source, target)
            synchronize()
        finally:
            words.opened = number
        self._wait(lambda: words.done == number, number)
        for source, target in answers:
            gpu.copy(source, target)
        self._device.mark_end()
        synchronize()
        unchanged = [is_identical(ours, theirs) for ours, theirs in inputs]
        return messages.Windowed(self._device.between_marks(), waited, checked, unchanged)

    def _wait(
        self, has_happened: Callable[[], bool], number: int, timeout: float = float("inf")
    ) -> float | None:
        """The seconds waited, or None after a timeout."""
        started = monotonic()
        while True:
            waited = monotonic() - started
            if has_happened() or self._cancel_page.words.done == number:
                return waited
            if waited > timeout:
                return None
            sleep(_NAP_SECONDS) if waited > _SPIN_SECONDS else os.sched_yield()
