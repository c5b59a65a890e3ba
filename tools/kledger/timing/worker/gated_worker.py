"""A kernel's process on a GPU that shares memory. It queues calls before their inputs exist."""

import socket
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

import torch

from kledger.timing.backends.devices import DeviceMemory, GatedTimer, card_index
from kledger.timing.exchanges.gate import Gate
from kledger.timing.processes import messages
from kledger.timing.processes.messages import Called, Done, Message, Prepared, Queue
from kledger.timing.worker import tensors
from kledger.timing.worker.kernel_worker import KernelWorker


class GatedWorker(KernelWorker[GatedTimer]):
    ORDERS: Any = messages.GatedKernelOrder

    def __init__(self, order: messages.OpenKernel, weights_file: int) -> None:
        super().__init__(order, weights_file, GatedTimer(card_index(order.setup.device)))
        self._mapped = ExitStack()
        self._tensors: list[tuple[list[torch.Tensor], list[torch.Tensor]]] = []  # for each call

    def obey(self, order: Any, descriptors: Sequence[int]) -> Message:
        match order:
            case messages.Map(calls):
                self._map(calls, *descriptors)
            case messages.Unmap():
                self._tensors = []
                self._mapped.close()
            case _:
                return super().obey(order, descriptors)
        return Done()

    def _map(self, calls: int, page: int, link: int) -> None:
        with socket.socket(fileno=link) as from_referee:
            [descriptor] = socket.recv_fds(from_referee, 1, 1)[1]
        memory = DeviceMemory(self._device, self._signature, calls, descriptor)
        self._mapped.callback(memory.close)
        self._gate = gate = Gate(page)
        self._mapped.callback(gate.close)
        self._gate_on_device = self._mapped.enter_context(self._device.mapped(gate))
        for call in range(calls):
            pieces = zip(memory.inputs(call), self._signature.inputs, strict=True)
            inputs = [tensors.shaped(data, slot).detach() for data, slot in pieces]
            self._tensors.append((inputs, memory.outputs(call)))

    def prepare(self, observe: bool) -> Prepared:
        self._get_ready(observe)
        return Prepared([])

    def call(self, order: Queue) -> Called:
        device, words, slots = self._device, self._gate.words, self._signature.outputs
        every = [
            self._with_inputs(tensors.decode(values), inputs)
            for values, (inputs, _) in zip(order.values, self._tensors, strict=True)
        ]
        call = self._timed
        if order.kind == "idle":
            stand_ins = [tensors.allocate(slot, device.where) for slot in slots]
            call = lambda arguments: stand_ins  # noqa: E731

        def wait_for_inputs() -> None:
            if not order.ahead:
                words.queued = order.number
                device.synchronize()

        device.wait_for(self._gate_on_device, order.number)
        row_major = []
        if order.kind == "sample":
            row_major += self._hand_over(
                device.queue(call, every, wait_for_inputs), self._tensors[0][1]
            )
        else:
            wait_for_inputs()
            for arguments, (_, places) in zip(every, self._tensors, strict=True):
                self._caller.prepare()  # or gradients would add up
                row_major += self._hand_over(call(arguments), places)
        words.queued = order.number
        device.synchronize()
        words.done = order.number
        return Called(device.elapsed() if order.kind == "sample" else 1, [], row_major)
