"""Calls a kernel by its own calling convention, and puts its outputs in a readable layout."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import torch

from kledger.formatting import plural
from kledger.timing import cheats
from kledger.timing.results import Failure, Status
from kledger.timing.signature import Signature, Slot
from kledger.timing.worker import tensors
from kledger.timing.worker.state import State

_PLAIN = (torch.Tensor, torch.nn.Parameter)


def output_parameters(function: Any, signature: Signature) -> dict[str, int | None]:
    """The parameters that take outputs, with their positions. Empty if it allocates its own."""
    try:
        found = inspect.signature(getattr(function, "forward", function)).parameters.values()
    except (TypeError, ValueError):  # one of torch's own functions
        return {}
    named = [one for one in found if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
    inputs = signature.arguments
    by_name = {one.name for one in named} >= set(inputs)
    extra = {
        one.name: None if one.kind is one.KEYWORD_ONLY else at
        for at, one in enumerate(named)
        if one.default is one.empty and (one.name not in inputs if by_name else at >= len(inputs))
    }
    return extra if len(extra) == len(signature.returned) else {}


class Caller:
    def __init__(
        self,
        function: Callable[..., object],
        destinations: Mapping[str, int | None],
        signature: Signature,
        device: torch.device,
        state: State,
    ) -> None:
        self._function, self._destinations, self._state = function, destinations, state
        self._returned = signature.returned
        self._slots, self._device = signature.outputs, device
        self._dtypes = [getattr(torch, slot.dtype) for slot in self._slots]
        self._in_place = [slot.position for slot in self._slots if slot.position is not None]
        self._may_need_gradients, self._writable = signature.gradients, signature.writable
        self._given: list[torch.Tensor] = []
        self._is_new = True

    def prepare(self) -> None:
        """The untimed setup before a call."""
        if self._destinations and not self._given:
            # Only the first time, since a worker's setup time can be added to its samples.
            self.give_outputs(lambda slot, _: tensors.allocate(slot, self._device), self._is_new)
            self._is_new = False
        self._state.reset()
        if isinstance(self._function, torch.nn.Module):
            self._function.zero_grad()

    def give_outputs(self, allocate: Callable[[Slot, str], torch.Tensor], fill: bool) -> None:
        """New tensors for its `out` parameters, if it has any."""
        self._given = list(map(allocate, self._returned, self._destinations))
        for tensor, slot in zip(self._given if fill else (), self._returned, strict=False):
            tensors.raw(tensor, slot).fill_(255)  # NaN, so that what is left unwritten shows

    def release(self) -> None:
        self._given = []

    @contextmanager
    def undone_on_error(self, arguments: list[Any]) -> Iterator[None]:
        """For a call that gets a second try. Liger's forward pass writes over its logits."""
        before = {at: arguments[at].detach().clone() for at in self._writable}
        try:
            yield
        except RuntimeError:
            for at, values in before.items():
                arguments[at].data.copy_(values)
            self._state.reset()
            raise

    def __call__(self, arguments: list[Any]) -> list[torch.Tensor]:
        if self._may_need_gradients:
            # A backward pass written by hand should not pay for a graph, nor be refused `out=`.
            self._may_need_gradients = False
            with suppress(RuntimeError), self.undone_on_error(arguments):
                return self(arguments)
            torch.set_grad_enabled(True)
        if self._given:
            self._call_with_outputs(arguments)
            values: list[Any] = self._given
        else:
            returned = self._function(*arguments)
            values = [returned] if type(returned) is torch.Tensor else [*tensors.flatten(returned)]
        if len(values) != (wanted := len(self._returned)):
            reason = f"it returns {plural(len(values), 'value')}, and the reference {wanted}"
            raise Failure(Status.incorrect_shape, reason)
        values = values + [arguments[position] for position in self._in_place]
        values += self._state.values()
        return list(map(self._readable, self._slots, self._dtypes, values))

    def _call_with_outputs(self, arguments: list[Any]) -> None:
        positional, keywords = list(arguments), {}
        for (name, place), tensor in zip(self._destinations.items(), self._given, strict=True):
            if place is None:
                keywords[name] = tensor
            else:
                positional.insert(place, tensor)
        self._function(*positional, **keywords)

    def _readable(self, slot: Slot, dtype: torch.dtype, value: Any) -> torch.Tensor:
        usual = type(value) is torch.Tensor and value.dtype is dtype and value.shape == slot.shape
        if not (usual and value.device == self._device):
            self._examine(slot, value)
        tensor: torch.Tensor = value
        laid_out = tensor.stride() == slot.strides or tensor.is_contiguous()
        if laid_out and not (tensor.is_neg() or tensor.is_conj()):
            return tensor
        # A lazy view has not done the work of a copy, so do that inside the timed call.
        return tensors.allocate(slot, self._device).copy_(tensor.detach())

    def _examine(self, slot: Slot, value: object) -> None:
        if not isinstance(value, torch.Tensor):
            kind = type(value).__name__
            raise Failure(Status.incorrect_dtype, f"{slot.name} is of type {kind}, not a tensor")
        cheats.tensor_subclass(slot.name, type(value), _PLAIN)
        if value.shape != slot.shape:
            reason = f"{slot.name} has shape {list(value.shape)} and should have {list(slot.shape)}"
            raise Failure(Status.incorrect_shape, reason)
        if (dtype := tensors.dtype_name(value.dtype)) != slot.dtype:
            reason = f"{slot.name} is {dtype} and should be {slot.dtype}"
            raise Failure(Status.incorrect_dtype, reason)
        if value.device != self._device:
            reason = f"{slot.name} is on {value.device} and should be on {self._device}"
            raise Failure(Status.runtime_error, reason)
