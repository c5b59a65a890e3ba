"""A kernel's process: what is the same under every timer."""

import cProfile
import gc
import secrets
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, TypeVar, cast

import torch

from kledger.timing.backends import gpu
from kledger.timing.backends.devices import Device
from kledger.timing.processes import messages
from kledger.timing.processes.messages import Call, Message, Prepare, Prepared, Reviewed
from kledger.timing.worker import loading, policy, tensors, weights
from kledger.timing.worker.calling import Caller, output_parameters

D = TypeVar("D", bound=Device)


class KernelWorker(ABC, Generic[D]):
    REQUESTS: Any = messages.KernelRequest

    def __init__(self, request: messages.OpenKernel, weights_file: int, device: D) -> None:
        setup, signature = request.setup, request.signature
        self._signature, self._device = signature, device
        where = self._device.where
        policy.apply(setup, where)
        policy.limit_files()
        wanted = weights.read(weights_file)
        loading.seed_everything(setup.seed)
        module, _ = loading.load(request.source, request.axes)
        symbol = loading.entry_point(module, request.symbol, request.compiled)
        init = tensors.decode(signature.init)
        construct = partial(loading.construct, getattr(module, symbol), init, setup.seed)
        built, unmatched = weights.build_with(construct, wanted)
        function = loading.placed(built, where, signature.model_dtype)
        destinations = output_parameters(function, signature)
        function = _compiled(function) if request.compiled else function
        self._caller = Caller(function, destinations, signature, where)
        loading.seed_everything(secrets.randbits(32))  # a sampler's draws differ in each process
        self._inputs: list[torch.Tensor] = []
        hints = ([name[:200] for name in names[:6]] for names in (unmatched, [*destinations]))
        self.opened: Message = messages.OpenedKernel(symbol[:200], *hints)

    def handle(self, request: Any, descriptors: Sequence[int]) -> Message:
        if type(request) in (Call, messages.Queue):
            return self.call(request)
        return self.prepare(request.observe) if type(request) is Prepare else self.review()

    @abstractmethod
    def prepare(self, observe: bool) -> Prepared: ...

    @abstractmethod
    def call(self, request: Any) -> Message: ...

    def _allocate_inputs(self) -> None:
        where, slots = self._device.where, self._signature.inputs
        self._inputs = self._inputs or [tensors.allocate(slot, where) for slot in slots]

    def _with_inputs(self, arguments: list[Any], inputs: Sequence[torch.Tensor]) -> list[Any]:
        for slot, tensor in zip(self._signature.inputs, inputs, strict=True):
            torch.autograd.graph.increment_version(tensor)  # as if it had been written here
            leaf = tensor.detach().requires_grad_() if slot.requires_grad else tensor
            arguments[slot.position or 0] = leaf
        return arguments

    def _get_ready(self, observe: bool) -> None:
        self._device.reserve_memory()
        self._caller.prepare()
        self._profile = cProfile.Profile() if observe else None
        self._timed: Any = (
            partial(cast(Any, self._profile).runcall, self._caller)
            if self._profile
            else self._caller
        )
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
            self._inputs = []
            self._caller.release()
        self._device.release_memory()
        ran_compiled = bool(self._profile and _ran_compiled_graph(self._profile))
        return Reviewed(
            torch.get_num_threads(), policy.precisions(), _uses_compiler(), ran_compiled
        )


def _compiled(function: Any) -> Any:
    compiled = torch.compile(function, backend="inductor")
    # Otherwise torch silently falls back to eager after an error or too many recompiles.
    config = torch._dynamo.config
    config.suppress_errors = False
    if hasattr(config, "fail_on_recompile_limit_hit"):
        config.fail_on_recompile_limit_hit = True
    return compiled


def _uses_compiler() -> bool:
    """Whether torch.compile has been given a function in this process."""
    counters = getattr(sys.modules.get("torch._dynamo.utils"), "counters", {})
    return any(counters.get(kind) for kind in ("frames", "stats", "unimplemented"))


def _ran_compiled_graph(profile: cProfile.Profile) -> bool:
    called = (getattr(entry.code, "co_qualname", "") for entry in profile.getstats())
    return "CompiledFxGraph.__call__" in called
