"""Gives every model the reference's weights, before its __init__ derives anything from them.

One seed gives equal weights to models that make them in the same order. If a weight still differs,
the model is built again, and that weight is filled in as soon as it is registered.
"""

import mmap
import os
import struct
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

import torch
from torch.nn.modules import module as hooks

from kledger.timing.processes import wire
from kledger.timing.signature import Slot, layout
from kledger.timing.worker import tensors

_HEADER = struct.Struct("Q")
_Entry = tuple[Slot, float | None]


@dataclass(frozen=True)
class Weight:
    name: str
    value: torch.Tensor
    initial: float | None  # the reference's constant initial value, if we randomised it


def named(model: Any) -> dict[str, torch.Tensor]:
    if not isinstance(model, torch.nn.Module):
        return {}
    found = dict(model.named_parameters()) | dict(model.named_buffers())
    return {
        name: tensor
        for name, tensor in found.items()
        if not torch.nn.parameter.is_lazy(tensor) and tensor.layout is torch.strided
    }


def _constant(tensor: torch.Tensor) -> float | None:
    if not (tensor.is_floating_point() and tensor.numel() and tensor.element_size() > 1):
        return None
    low, high = map(float, tensor.detach().aminmax())
    return low if low == high else None


@contextmanager
def _watching(on_tensor: Callable[[torch.Tensor], None]) -> Iterator[None]:
    """Calls `on_tensor` when a weight is registered, and again when its module is registered."""

    def takes_tensor(_: object, name: str, tensor: torch.Tensor | None) -> None:
        if tensor is not None:
            on_tensor(tensor)

    def takes_module(_: object, name: str, module: torch.nn.Module | None) -> None:
        for tensor in (*module.parameters(False), *module.buffers(False)) if module else ():
            on_tensor(tensor)

    with ExitStack() as stack:
        stack.enter_context(hooks.register_module_parameter_registration_hook(takes_tensor))
        stack.enter_context(hooks.register_module_buffer_registration_hook(takes_tensor))
        stack.enter_context(hooks.register_module_module_registration_hook(takes_module))
        yield


def _build(
    construct: Callable[[], Any], values: Mapping[int, torch.Tensor]
) -> tuple[Any, dict[str, tuple[int, torch.Tensor]]]:
    """The model, and its weights by name, each with its number in the order of making."""
    made: dict[int, tuple[int, torch.Tensor]] = {}

    def fill(tensor: torch.Tensor) -> None:
        number, _ = made.setdefault(id(tensor), (len(made), tensor))
        if number in values and tensor.numel() == values[number].numel():
            tensor.data.copy_(values[number].view_as(tensor))

    with _watching(fill):
        model = construct()
    numbered = {name: made.get(id(one), (-1, one)) for name, one in named(model).items()}
    return model, dict(sorted(numbered.items(), key=lambda item: item[1][0]))


def of_reference(construct: Callable[[], Any], seed: int | None) -> list[Weight]:
    """With a `seed`, constant weights are randomised: a kernel could skip a product with 1."""
    random, weights = torch.Generator().manual_seed(seed or 0), []
    for name, (_, tensor) in _build(construct, {})[1].items():
        value = tensor.detach().cpu().contiguous()
        # A buffer of one number is a setting, such as an epsilon.
        learnt = isinstance(tensor, torch.nn.Parameter) or tensor.numel() > 1
        initial = _constant(value) if learnt and seed is not None else None
        if initial is not None:
            noise = torch.randn(value.shape, generator=random).clamp_(-2, 2)
            value = (initial * (0.7 * noise).exp() if initial else noise).to(value.dtype)
        weights.append(Weight(name, value, initial))
    return weights


def _matches(
    own: Mapping[str, tuple[int, torch.Tensor]], wanted: Sequence[Weight]
) -> dict[str, Weight]:
    """Match by name. A randomised weight can also match by its initial value and its order."""

    def fits(name: str, weight: Weight) -> bool:
        return own[name][1].squeeze().shape == weight.value.squeeze().shape

    found = {one.name: one for one in wanted if one.name in own and fits(one.name, one)}
    for same_ending in (True, False):
        taken = {weight.name for weight in found.values()}
        for weight in (one for one in wanted if one.initial is not None and one.name not in taken):
            ending = weight.name.rpartition(".")[2] if same_ending else ""
            alike = (n for n in own if n not in found and n.endswith(ending) and fits(n, weight))
            if name := next((n for n in alike if _constant(own[n][1]) == weight.initial), None):
                found[name] = weight
    return found


def _equal(tensor: torch.Tensor, value: torch.Tensor) -> bool:
    return torch.equal(tensor.detach(), value.view_as(tensor).to(tensor))


def build_with(
    construct: Callable[[], Any], wanted: Sequence[Weight]
) -> tuple[Any, dict[str, str]]:
    """The model, and its own name for each wanted weight that it has."""
    model, first = _build(construct, {})
    matches = _matches(first, wanted)
    differing = {n: one.value for n, one in matches.items() if not _equal(first[n][1], one.value)}
    if differing:
        model, second = _build(construct, {first[n][0]: value for n, value in differing.items()})
        for name, value in differing.items():
            # If filling it in made no difference, it was initialised afterwards. If it did, and
            # it is still not the reference's, the model has folded something into it.
            if _equal(second[name][1], first[name][1].detach()):
                second[name][1].data.copy_(value.view_as(second[name][1]))
    return model, {weight.name: name for name, weight in matches.items()}


def write(descriptor: int, weights: Sequence[Weight]) -> None:
    entries = [(tensors.slot_of(one.name, one.value), one.initial) for one in weights]
    spans, size = layout(slot for slot, _ in entries)
    with open(descriptor, "wb") as file:
        for weight, (slot, _), span in zip(weights, entries, spans, strict=True):
            file.seek(span.start)
            file.write(tensors.raw(weight.value, slot).numpy().data)
        file.seek(size)
        file.write(wire.encode(entries) + _HEADER.pack(size))


def read(descriptor: int) -> list[Weight]:
    memory = mmap.mmap(descriptor, 0, access=mmap.ACCESS_COPY)
    os.close(descriptor)
    [size] = _HEADER.unpack(memory[-_HEADER.size :])
    entries: list[_Entry] = wire.decode(memory[size : -_HEADER.size], list[_Entry])
    whole, spans = torch.frombuffer(memory, dtype=torch.uint8), layout(s for s, _ in entries)[0]
    return [
        Weight(slot.name, tensors.shaped(whole[span], slot), initial)
        for (slot, initial), span in zip(entries, spans, strict=True)
    ]
