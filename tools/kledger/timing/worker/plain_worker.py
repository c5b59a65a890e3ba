"""A kernel's process under the plain timer. Tensors come and go through shared host memory."""

from typing import Any

import torch

from kledger.timing.backends import gpu
from kledger.timing.checking.rows import is_identical
from kledger.timing.job import card_index
from kledger.timing.processes.messages import Call, Called, OpenKernel, Prepared, Watch
from kledger.timing.worker import tensors
from kledger.timing.worker.kernel_worker import KernelWorker


class PlainWorker(KernelWorker[gpu.PlainTimer]):
    def __init__(self, request: OpenKernel, weights: int, inputs: int, outputs: int) -> None:
        super().__init__(request, weights, gpu.PlainTimer(card_index(request.setup.device)))
        self._host_inputs = tensors.map_shared(inputs, self._signature.inputs)
        self._host_outputs = tensors.map_shared(outputs, self._signature.outputs)

    def prepare(self, watch: Watch) -> Prepared:
        where = self._device.where
        self._drawn = [data.to(where, copy=True) for data in self._host_inputs]
        self._taken = [torch.empty_like(data, device=where) for data in self._host_outputs]
        self._kernel.inputs()
        self._get_ready(watch)
        return Prepared([])

    def call(self, request: Call) -> Called:
        """The inputs are written and the outputs read on the timed stream, just around the call.

        So work on a stream that the kernel does not join gives a wrong answer.
        """
        device, signature = self._device, self._signature
        assert request.values is not None
        arguments: list[Any] = self._with_inputs(
            tensors.decode(request.values), self._kernel.inputs()
        )
        raw_inputs = map(tensors.raw, self._kernel.inputs(), signature.inputs)
        inputs = list(zip(self._drawn, raw_inputs, strict=True))
        device.keep_busy()
        for drawn, given in inputs:
            gpu.copy(drawn, given)
        outputs = device.queue(self._timed, (arguments,))
        was_late = device.has_started()
        row_major = self._copy_outputs(outputs, self._taken)
        device.synchronize()
        for taken, shared in zip(self._taken, self._host_outputs, strict=True):
            shared.copy_(taken)
        unchanged = [is_identical(drawn, given) for drawn, given in inputs]
        self._drawn, self._taken = [], []
        return Called(device.between_marks(), [], row_major, unchanged, was_late)
