"""The referee's side of a GPU that shares memory: it owns the buffers, and times each window.

A window opens before the inputs are written where a kernel can read them, and closes once the
outputs are copied to where it cannot write. The device's clock times it, since a host's may drift.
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
from kledger.timing.exchanges.gate import Gate
from kledger.timing.processes import messages, wire
from kledger.timing.worker import tensors
from kledger.timing.worker.reference import Reference

_SPIN_SECONDS = 0.1  # after this, a nap adds nothing that matters to a window
_NAP_SECONDS = 0.0002
_SECONDS_FOR_DECOYS = 0.25
# Of the memory that is free before any kernel starts. The decoys take as much again at most.
_SHARE_FOR_A_BURST = 1 / 8


class GpuWindowTimer:
    def __init__(self, device: GatedTimer, reference: Reference, called_off: int) -> None:
        self._device, self._reference, self._signature = device, reference, reference.signature
        self._called_off = Gate(called_off)  # the supervisor's, and out of every kernel's reach
        self._buffers: dict[int, tuple[DeviceMemory, Gate]] = {}
        self._staged: torch.Tensor | None = None  # the inputs of a burst of several calls
        self._checked = 0  # which of its calls has the real draw
        self.outputs = [
            torch.empty(slot.size, dtype=torch.uint8, device=device.where)
            for slot in self._signature.outputs
        ]

    def most_calls(self) -> int:
        """How many there is room, and time, to draw for one window."""
        started = monotonic()
        values = tensors.plain_values(self._decoy())
        self._device.synchronize()
        drawing = monotonic() - started
        room = _SHARE_FOR_A_BURST * self._device.free_bytes()
        limits = (
            room / DeviceMemory.layout(self._signature)[1],
            _SECONDS_FOR_DECOYS / max(drawing, 1e-6),
            wire.LARGEST_MESSAGE / 2 / len(wire.encode(values)),
        )
        return max(1, int(min(limits)))

    def _decoy(self) -> list[Any]:
        return self._reference.complete(self._reference.draw(secrets.randbits(62)))

    def _raw_inputs(self, arguments: Sequence[Any]) -> list[torch.Tensor]:
        return [tensors.raw(arguments[s.position or 0], s) for s in self._signature.inputs]

    def share(self, order: messages.Share, page: int, link: int) -> None:
        self.unshare(order.buffer_id)
        with socket.socket(fileno=link) as to_kernel:
            memory = DeviceMemory(self._device, self._signature, order.calls)
            self._buffers[order.buffer_id] = memory, Gate(page)
            descriptor = memory.export()
            try:
                socket.send_fds(to_kernel, [b"."], [descriptor])
            finally:
                os.close(descriptor)

    def unshare(self, buffer_id: int) -> None:
        self._staged = None
        for held in self._buffers.pop(buffer_id, ()):
            held.close()

    def stage(self, order: messages.Stage, drawn: Sequence[Any]) -> messages.Staged:
        """The draw takes a secret place among decoys, so a kernel must answer them all."""
        memory = self._buffers[order.buffer_id][0]
        if self._staged is None:
            self._staged = torch.empty_like(memory.every_input())
        self._checked, values = secrets.randbelow(memory.calls), []
        for at, row in enumerate(self._staged):
            arguments = drawn if at == self._checked or order.idle else self._decoy()
            for raw, place in zip(self._raw_inputs(arguments), memory.in_row(row), strict=True):
                place.copy_(raw)
            values.append(tensors.plain_values(arguments))
        return messages.Staged(values)

    def window(self, order: messages.Window, drawn: Sequence[Any]) -> messages.Windowed:
        (memory, gate), number = self._buffers[order.buffer_id], order.number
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
            waited = self._wait(lambda: words.queued == number, number, order.patience)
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
        self, has_happened: Callable[[], bool], number: int, patience: float = float("inf")
    ) -> float | None:
        """The seconds that it took, or None if patience ran out."""
        started = monotonic()
        while True:
            waited = monotonic() - started
            if has_happened() or self._called_off.words.done == number:
                return waited
            if waited > patience:
                return None
            sleep(_NAP_SECONDS) if waited > _SPIN_SECONDS else os.sched_yield()
