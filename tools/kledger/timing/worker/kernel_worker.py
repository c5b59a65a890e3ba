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
    ORDERS: Any = messages.KernelOrder

    def __init__(self, order: messages.OpenKernel, weights_file: int, device: D) -> None:
        setup, signature = order.setup, order.signature
        self._signature, self._device = signature, device
        where = self._device.where
        policy.impose(setup, where)
        policy.limit_files()
        wanted = weights.read(weights_file)
        loading.seed_everything(setup.seed)
        module, _ = loading.load(order.source, order.axes)
        symbol = loading.entry_point(module, order.symbol, order.compiled)
        init = tensors.decode(signature.init)
        construct = partial(loading.construct, getattr(module, symbol), init, setup.seed)
        built, lacks = weights.build_with(construct, wanted)
        function = loading.placed(built, where, signature.model_dtype)
        destinations = output_parameters(function, signature)
        function = _compiled(function) if order.compiled else function
        self._caller = Caller(function, destinations, signature, where)
        loading.seed_everything(secrets.randbits(32))  # a sampler's draws differ in each process
        self._inputs: list[torch.Tensor] = []
        lacks, handed = ([n[:200] for n in names[:6]] for names in (lacks, [*destinations]))
        self.opened: Message = messages.OpenedKernel(symbol[:200], lacks, handed)

    def obey(self, order: Any, descriptors: Sequence[int]) -> Message:
        if type(order) in (Call, messages.Queue):
            return self.call(order)
        return self.prepare(order.observe) if type(order) is Prepare else self.review()

    @abstractmethod
    def prepare(self, observe: bool) -> Prepared: ...

    @abstractmethod
    def call(self, order: Any) -> Message: ...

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
        self._device.wake()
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

    def _hand_over(
        self, outputs: Sequence[torch.Tensor], places: Sequence[torch.Tensor]
    ) -> list[bool]:
        """On a GPU, queue a copy of the outputs' bytes."""
        for output, slot, place in zip(outputs, self._signature.outputs, places, strict=True):
            gpu.copy(tensors.raw(output, slot), place)
        return self._row_major(outputs)

    def review(self) -> Reviewed:
        gc.enable()
        self._device.settle()
        if self._signature.is_large:  # workers take turns, so only one at a time need hold them
            self._inputs = []
            self._caller.release()
        self._device.rest()
        ran_compiled = bool(self._profile and _ran_compiled_graph(self._profile))
        return Reviewed(
            torch.get_num_threads(), policy.precisions(), _uses_compiler(), ran_compiled
        )


def _compiled(function: Any) -> Any:
    compiled = torch.compile(function, backend="inductor")
    # Past the limit, or after an error, torch would go on in eager mode without a word.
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
