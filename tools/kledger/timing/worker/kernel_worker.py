"""A kernel's process: what is the same under every timer."""

import ctypes
import gc
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

import torch

from kledger.timing.backends import gpu
from kledger.timing.backends.devices import Device
from kledger.timing.processes import messages
from kledger.timing.processes.messages import Call, Message, Prepare, Prepared, Reviewed, Watch
from kledger.timing.worker import loading, policy, tensors, weights
from kledger.timing.worker.compiling import CompilerWatch, uses_compiler
from kledger.timing.worker.kernel import LoadedKernel
from kledger.timing.worker.profiling import Profiler

D = TypeVar("D", bound=Device)
_flush_c_streams = ctypes.CDLL(None).fflush


class KernelWorker(ABC, Generic[D]):
    REQUESTS: Any = messages.KernelRequest

    def __init__(self, request: messages.OpenKernel, weights_file: int, device: D) -> None:
        self._signature, self._device = request.signature, device
        policy.apply(request.setup, device.where)
        policy.limit_files()
        # The gated timer counts every stream, so there a kernel need not join its own.
        join = device.finish if request.setup.gated else lambda: None
        self._kernel = LoadedKernel(request, weights.read(weights_file), device.where, join)
        self._caller = self._kernel.caller
        loading.seed_everything(secrets.randbits(32))  # a sampler's draws differ in each process
        self.opened: Message = self._kernel.opened

    def handle(self, request: Any, descriptors: Sequence[int]) -> Message:
        if type(request) in (Call, messages.Queue):
            return self.call(request)
        return self.prepare(request.watch) if type(request) is Prepare else self.review()

    @abstractmethod
    def prepare(self, watch: Watch) -> Prepared: ...

    @abstractmethod
    def call(self, request: Any) -> Message: ...

    def _with_inputs(self, arguments: list[Any], inputs: Sequence[torch.Tensor]) -> list[Any]:
        for slot, tensor in zip(self._signature.inputs, inputs, strict=True):
            arguments[slot.position or 0] = tensors.as_input(tensor, slot)
        return arguments

    def _get_ready(self, watch: Watch) -> None:
        self._device.reserve_memory()
        self._caller.prepare()
        self._timed: Any = self._caller
        self._findings: Callable[[], dict[str, Any]] = dict
        if watch in ("guard", "trace"):
            self._timed = partial(self._kernel.call_guarded, traces=watch == "trace")
            self._findings = self._kernel.findings
        elif watch:
            profiler = partial(Profiler, device=self._device.where, finish=self._device.finish)
            self._timed = (CompilerWatch if watch == "compiler" else profiler)(self._caller)
            self._findings = self._timed.findings
        gc.disable()

    def _row_major(self, outputs: Sequence[torch.Tensor]) -> list[bool]:
        slots = self._signature.outputs
        return [out.stride() != slot.strides for out, slot in zip(outputs, slots, strict=True)]

    def _copy_outputs(
        self, outputs: Sequence[torch.Tensor], places: Sequence[torch.Tensor]
    ) -> list[bool]:
        """On a GPU, queue a copy of the outputs' bytes."""
        for output, slot, place in zip(outputs, self._signature.outputs, places, strict=True):
            gpu.copy(tensors.raw(output, slot), place)
        return self._row_major(outputs)

    def review(self) -> Reviewed:
        gc.enable()
        self._device.finish()
        if self._signature.is_large:  # so that only one worker at a time holds the tensors
            self._kernel.release()
        seen = self._findings()
        self._device.release_memory()
        _flush_c_streams(None)  # what a kernel's printf wrote belongs in its log
        return Reviewed(torch.get_num_threads(), policy.precisions(), uses_compiler(), **seen)
