"""A kernel's process. Its inputs arrive, and its outputs leave, while it is stopped.

All that happens in `call` lies in the supervisor's window, so that step does as little as it can.
"""

import cProfile
import gc
import secrets
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any, cast

import torch

from kledger.timing import messages
from kledger.timing.backends.devices import open_device
from kledger.timing.messages import Call, Called, Message, Prepare, Prepared, Reviewed
from kledger.timing.worker import loading, policy, tensors, weights
from kledger.timing.worker.calling import Caller, output_parameters


class Kernel:
    ORDERS: Any = messages.KernelOrder

    def __init__(self, order: messages.OpenKernel, weights_file: int) -> None:
        setup, signature = order.setup, order.signature
        self._signature, self._device = signature, open_device(setup.device)
        where = self._device.where
        self._on_host = setup.device == "cpu"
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
        self._landings: list[torch.Tensor] = []  # the inputs' bytes on the host
        self._arguments: list[Any] = [None] * len(signature.arguments)
        self._outputs: list[torch.Tensor] = []
        lacks, handed = ([n[:200] for n in names[:6]] for names in (lacks, [*destinations]))
        self.opened: Message = messages.OpenedKernel(symbol[:200], lacks, handed)

    def obey(self, order: messages.KernelOrder, descriptors: Sequence[int]) -> Message:
        if type(order) is Call:
            return self.call(order.values)
        return self.prepare(order.observe) if type(order) is Prepare else self.review()

    def prepare(self, observe: bool) -> Prepared:
        slots = self._signature.inputs
        if not self._inputs:
            self._inputs = [tensors.allocate(slot, self._device.where) for slot in slots]
            self._landings = [
                tensors.raw(tensor, slot)
                if self._on_host
                else torch.empty(slot.size, dtype=torch.uint8)
                for tensor, slot in zip(self._inputs, slots, strict=True)
            ]
        self._with_inputs(self._arguments, self._inputs)
        self._get_ready(observe)
        return Prepared([landing.data_ptr() for landing in self._landings])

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

    def call(self, values: list[Any] | None) -> Called:
        if values is not None:
            decoded = zip(tensors.decode(values), self._arguments, strict=True)
            positions = {slot.position for slot in self._signature.inputs}
            self._arguments = [
                old if at in positions else new for at, (new, old) in enumerate(decoded)
            ]
        if not self._on_host:
            self._move_inputs(to_device=True)
        outputs, spent = self._device.time(self._timed, (self._arguments,))
        slots = self._signature.outputs
        row_major = [out.stride() != slot.strides for out, slot in zip(outputs, slots, strict=True)]
        if not self._on_host:
            outputs = [
                tensors.raw(out, slot).cpu() for out, slot in zip(outputs, slots, strict=True)
            ]
            self._move_inputs(to_device=False)
        self._outputs = outputs
        return Called(spent, [out.data_ptr() for out in outputs], row_major)

    def _move_inputs(self, to_device: bool) -> None:
        """They go back too, since the supervisor sees only the host's copy."""
        for slot, tensor, landing in zip(
            self._signature.inputs, self._inputs, self._landings, strict=True
        ):
            raw = tensors.raw(tensor, slot)
            raw.copy_(landing) if to_device else landing.copy_(raw)
        self._device.settle()

    def review(self) -> Reviewed:
        gc.enable()
        self._outputs = []
        self._device.settle()
        if self._signature.is_large:  # workers take turns, so only one at a time need hold them
            for slot in self._signature.inputs:
                self._arguments[slot.position or 0] = None
            self._inputs, self._landings = [], []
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
