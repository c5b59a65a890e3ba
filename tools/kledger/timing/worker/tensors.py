"""Tensors to and from shared memory, and other values to and from JSON."""

import mmap
import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import torch

from kledger.timing.results import Failure, Status
from kledger.timing.signature import ITEM_BYTES, Slot, layout


def dtype_name(dtype: torch.dtype) -> str:
    return str(dtype).removeprefix("torch.")


def slot_of(name: str, tensor: torch.Tensor, position: int | None = None) -> Slot:
    dtype = dtype_name(tensor.dtype)
    if dtype not in ITEM_BYTES or tensor.layout is not torch.strided:
        reason = f"{name} is a {tensor.layout} tensor of {dtype}, which cannot be checked"
        raise Failure(Status.invalid_reference, reason)
    return Slot(name, dtype, tuple(tensor.shape), tensor.stride(), position, tensor.requires_grad)


def raw(tensor: torch.Tensor, slot: Slot) -> torch.Tensor:
    """The tensor's bytes as they lie in memory."""
    elements = slot.size // ITEM_BYTES[slot.dtype]
    start = int(tensor.storage_offset()) - slot.offset
    return tensor.detach().as_strided((elements,), (1,), start).view(torch.uint8)


def map_shared(descriptor: int, slots: Sequence[Slot]) -> list[torch.Tensor]:
    """Each slot's bytes."""
    spans, size = layout(slots)
    whole = torch.frombuffer(mmap.mmap(descriptor, size), dtype=torch.uint8)
    os.close(descriptor)
    return [whole[span] for span in spans]


def shaped(data: torch.Tensor, slot: Slot, row_major: bool = False) -> torch.Tensor:
    """The reverse of `raw`."""
    elements = data.view(getattr(torch, slot.dtype))
    strides = slot.row_major if row_major else slot.strides
    return elements.as_strided(slot.shape, strides, int(elements.storage_offset()) + slot.offset)


def allocate(slot: Slot, device: torch.device) -> torch.Tensor:
    if slot.offset:
        return shaped(torch.empty(slot.size, dtype=torch.uint8, device=device), slot).data
    dtype = getattr(torch, slot.dtype)
    return torch.empty_strided(slot.shape, slot.strides, dtype=dtype, device=device)


def as_input(tensor: torch.Tensor, slot: Slot) -> torch.Tensor:
    torch.autograd.graph.increment_version(tensor)  # as if it had been written here
    return tensor.detach().requires_grad_() if slot.requires_grad else tensor


def converted(tensor: torch.Tensor, device: torch.device, dtype: torch.dtype) -> torch.Tensor:
    """With its strides and its offset, which `Tensor.to` drops from a view."""
    count = tensor.untyped_storage().nbytes() // tensor.itemsize
    whole = tensor.as_strided((count,), (1,), 0).to(device=device, dtype=dtype)
    return whole.as_strided(tensor.shape, tensor.stride(), tensor.storage_offset())


def flatten(value: object) -> Iterator[object]:
    if isinstance(value, tuple | list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from flatten(item)
    elif value is not None:
        yield value


def encode(value: object) -> Any:
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, list):
        return [encode(item) for item in value]
    if isinstance(value, tuple):
        return {"tuple": encode(list(value))}
    if isinstance(value, dict):
        return {"dict": encode(list(value.items()))}
    if isinstance(value, torch.dtype):
        return {"dtype": dtype_name(value)}
    if isinstance(value, torch.Tensor):
        return {"tensor": value.tolist(), "of": dtype_name(value.dtype)}
    reason = f"an argument of type {type(value).__name__} cannot be passed to another process"
    raise Failure(Status.invalid_reference, reason)


def plain_values(arguments: Sequence[object]) -> Any:
    """The arguments encoded, with None in place of each tensor."""
    return encode([None if isinstance(one, torch.Tensor) else one for one in arguments])


def decode(value: Any) -> Any:
    if isinstance(value, list):
        return [decode(item) for item in value]
    if not isinstance(value, Mapping):
        return value
    if "tuple" in value:
        return tuple(decode(value["tuple"]))
    if "dict" in value:
        return dict(decode(value["dict"]))
    if "dtype" in value:
        return getattr(torch, value["dtype"])
    return torch.tensor(value["tensor"], dtype=getattr(torch, value["of"]))
