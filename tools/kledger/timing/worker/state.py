"""A model's buffers that a call updates. Every call starts from the same values."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import torch

from kledger.timing.checking.declarations import NAME
from kledger.timing.checking.rows import is_identical
from kledger.timing.results import Failure, Status
from kledger.timing.signature import Signature


class State:
    def __init__(self, model: Any = None, shapes: Mapping[str, tuple[int, ...]] = {}) -> None:
        """`shapes` has the model's own name for each buffer, and the shape to give it in."""
        self._places = []
        for name, shape in shapes.items():
            path, _, leaf = name.rpartition(".")
            owner = model.get_submodule(path)
            tensor = getattr(owner, leaf)
            self._places.append((owner, leaf, shape, tensor, tensor.detach().clone()))

    def reset(self) -> None:
        for owner, leaf, _, tensor, initial in self._places:
            if getattr(owner, leaf) is not tensor:  # the call assigned a new one
                setattr(owner, leaf, tensor)
            tensor.data.copy_(initial)

    def values(self) -> list[torch.Tensor]:
        return [getattr(owner, leaf).reshape(shape) for owner, leaf, shape, *_ in self._places]


def buffers_of(model: Any) -> dict[str, torch.Tensor]:
    """Less a batch norm's count of batches where nothing reads it. No library's kernel keeps it."""
    if not isinstance(model, torch.nn.Module):
        return {}
    return {
        f"{path}.{leaf}".removeprefix("."): tensor
        for path, owner in model.named_modules()
        for leaf, tensor in owner.named_buffers(recurse=False)
        if tensor.layout is torch.strided
        and not (leaf == "num_batches_tracked" and getattr(owner, "momentum", None) is not None)
    }


def changed_by(call: Callable[[], object], model: Any, names: Iterable[str]) -> list[str]:
    """Which of the buffers `names` the call gives other values, in the same shape."""
    buffers = buffers_of(model)
    before = {name: buffers[name].detach().clone() for name in names}
    call()
    after = buffers_of(model)
    return [
        name
        for name, old in before.items()
        if name in after
        and (old.shape, old.dtype) == (after[name].shape, after[name].dtype)
        and not is_identical(old, after[name].detach())
    ]


def state_of_kernel(model: Any, signature: Signature, own_names: Mapping[str, str]) -> State:
    """`own_names` are the kernel's, by the reference's names for its weights."""
    shapes, others = {}, [name for name in buffers_of(model) if name not in own_names.values()]
    for slot in signature.outputs[len(signature.results) :]:
        leaf = slot.name.rpartition(".")[2]
        alike = (n for n in others if n.rpartition(".")[2] == leaf and n not in shapes)
        if not (name := own_names.get(slot.name) or next(alike, None)):
            raise Failure(
                Status.incorrect_shape,
                f"it has no buffer {slot.name}, which the reference updates. Register one of that "
                f'name. If kernels need not, the reference declares {NAME} = {{"scratch": '
                f'["{slot.name}"]}}; for inference, give --eval-mode',
            )
        shapes[name] = slot.shape
    return State(model, shapes)
