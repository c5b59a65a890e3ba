"""A kernel's process on a GPU that shares memory. It queues calls before their inputs exist."""

import socket
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

import torch

from kledger.timing.backends.devices import DeviceMemory, GatedTimer
from kledger.timing.exchanges.gate import StreamGate
from kledger.timing.job import card_index
from kledger.timing.processes import messages
from kledger.timing.processes.messages import Called, Done, Message, Prepared, Queue, Watch
from kledger.timing.worker import tensors
from kledger.timing.worker.kernel_worker import KernelWorker


class GatedWorker(KernelWorker[GatedTimer]):
    REQUESTS: Any = messages.GatedKernelRequest

    def __init__(self, request: messages.OpenKernel, weights_file: int) -> None:
        super().__init__(request, weights_file, GatedTimer(card_index(request.setup.device)))
        self._mapped = ExitStack()
        self._tensors: list[tuple[list[torch.Tensor], list[torch.Tensor]]] = []  # for each call

    def handle(self, request: Any, descriptors: Sequence[int]) -> Message:
        match request:
            case messages.Map(calls):
                self._map(calls, *descriptors)
            case messages.Unmap():
                self._tensors = []
                self._mapped.close()
            case _:
                return super().handle(request, descriptors)
        return Done()

    def _map(self, calls: int, page: int, link: int) -> None:
        with socket.socket(fileno=link) as from_reference:
            [descriptor] = socket.recv_fds(from_reference, 1, 1)[1]
        memory = DeviceMemory(self._device, self._signature, calls, descriptor)
        self._mapped.callback(memory.close)
        self._gate = gate = StreamGate(page)
        self._mapped.callback(gate.close)
        self._gate_on_device = self._mapped.enter_context(self._device.mapped(gate))
        for call in range(calls):
            pieces = zip(memory.inputs(call), self._signature.inputs, strict=True)
            inputs = [tensors.shaped(data, slot).detach() for data, slot in pieces]
            self._tensors.append((inputs, memory.outputs(call)))

    def prepare(self, watch: Watch) -> Prepared:
        self._get_ready(watch)
        return Prepared([])

    def call(self, request: Queue) -> Called:
        device, words, slots = self._device, self._gate.words, self._signature.outputs
        every = [
            self._with_inputs(tensors.decode(values), inputs)
            for values, (inputs, _) in zip(request.values, self._tensors, strict=True)
        ]
        call = self._timed
        if request.kind == "idle":
            empty_outputs = [tensors.allocate(slot, device.where) for slot in slots]
            call = lambda arguments: empty_outputs  # noqa: E731

        def wait_for_inputs() -> None:
            if not request.ahead:
                words.queued = request.number
                device.synchronize()

        device.wait_for(self._gate_on_device, request.number)
        row_major = []
        if request.kind == "sample":
            outputs = device.queue(call, every, wait_for_inputs)
            row_major += self._copy_outputs(outputs, self._tensors[0][1])
        else:
            wait_for_inputs()
            for arguments, (_, places) in zip(every, self._tensors, strict=True):
                self._caller.prepare()  # or gradients would add up
                row_major += self._copy_outputs(call(arguments), places)
        words.queued = request.number
        device.synchronize()
        words.done = request.number
        return Called(device.elapsed() if request.kind == "sample" else 1, [], row_major)
