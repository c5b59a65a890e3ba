"""A kernel's process on a CPU. Inputs are written, and outputs read, while it is stopped.

All of `call` is inside the supervisor's window, so it does as little as it can.
"""

from typing import Any

import torch

from kledger.timing.backends.cpu import Cpu
from kledger.timing.processes import messages
from kledger.timing.processes.messages import Called, Prepared, Reviewed, Watch
from kledger.timing.worker import tensors
from kledger.timing.worker.kernel_worker import KernelWorker


class CpuWorker(KernelWorker[Cpu]):
    def __init__(self, request: messages.OpenKernel, weights: int) -> None:
        super().__init__(request, weights, Cpu())
        self._arguments: list[Any] = [None] * len(self._signature.arguments)
        self._outputs: list[torch.Tensor] = []  # kept until the supervisor has read them

    def prepare(self, watch: Watch) -> Prepared:
        self._with_inputs(self._arguments, self._kernel.inputs())
        self._get_ready(watch)
        inputs = zip(self._kernel.inputs(), self._signature.inputs, strict=True)
        return Prepared([one.data_ptr() - slot.offset * one.itemsize for one, slot in inputs])

    def call(self, request: messages.Call) -> Called:
        if request.values is not None:
            decoded = zip(tensors.decode(request.values), self._arguments, strict=True)
            positions = {slot.position for slot in self._signature.inputs}
            self._arguments = [
                old if at in positions else new for at, (new, old) in enumerate(decoded)
            ]
        self._outputs, spent = self._device.time(self._timed, (self._arguments,))
        addresses = [output.data_ptr() for output in self._outputs]
        return Called(spent, addresses, self._row_major(self._outputs))

    def review(self) -> Reviewed:
        self._outputs = []
        for slot in self._signature.inputs:
            self._arguments[slot.position or 0] = None
        return super().review()
