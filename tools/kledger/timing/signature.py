"""The tensors that a reference takes and gives, and where each lies in shared memory."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from kledger.hardware.dtypes import BY_TORCH_NAME

ITEM_BYTES = {name: dtype.bits // 8 for name, dtype in BY_TORCH_NAME.items()}
_ALIGNMENT = 64
_LARGE_BYTES = 64 * 2**20
# For "inputs" and "outputs", each tensor's dimensions: a constant, an axis, or None if neither.
Shapes = Mapping[str, Sequence[Sequence[int | str | None]]]


@dataclass(frozen=True)
class Slot:
    """Describes one tensor. `position` is its index among the arguments, or None if returned."""

    name: str
    dtype: str
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    position: int | None = None
    requires_grad: bool = False
    offset: int = 0  # elements of its storage before its first, which set its alignment

    @property
    def count(self) -> int:
        return math.prod(self.shape)

    @property
    def size(self) -> int:
        """Bytes from the start of its storage to its last element."""
        last = sum((n - 1) * stride for n, stride in zip(self.shape, self.strides, strict=True))
        return (self.offset + last + 1) * ITEM_BYTES[self.dtype] if self.count else 0

    @property
    def order(self) -> list[int]:
        """The dimensions as they lie in memory, outermost first."""
        return sorted(range(len(self.shape)), key=lambda dimension: -self.strides[dimension])

    @property
    def contiguous(self) -> bool:
        spread = [dimension for dimension in self.order if self.shape[dimension] > 1]
        is_dense = replace(self, offset=0).size == self.count * ITEM_BYTES[self.dtype]
        return spread == sorted(spread) and is_dense

    @property
    def row_major(self) -> tuple[int, ...]:
        return tuple(math.prod(self.shape[at + 1 :]) for at in range(len(self.shape)))

    def __post_init__(self) -> None:
        known = self.dtype in ITEM_BYTES and len(self.shape) == len(self.strides)
        if not known or min(*self.shape, *self.strides, self.offset, 0) < 0:
            raise ValueError("not a tensor's description")


def layout(slots: Iterable[Slot], alignment: int = _ALIGNMENT) -> tuple[list[slice], int]:
    """Each slot's bytes in a buffer that holds them all, and that buffer's size."""
    spans, end = [], 0
    for slot in slots:
        spans.append(slice(end, end + slot.size))
        end += -(-slot.size // alignment) * alignment
    return spans, max(end, alignment)


@dataclass(frozen=True)
class Signature:
    symbol: str
    axes: Mapping[str, int]  # every axis of the file, as the file spells it
    arguments: Sequence[str]
    inputs: tuple[Slot, ...]
    outputs: tuple[Slot, ...]  # what is returned, the inputs that are changed in place, the state
    init: Any  # the model's arguments, encoded for a worker
    model_dtype: str | None
    gradients: bool = False  # whether the reference needs autograd
    scratch: tuple[int, ...] = ()  # the positions of the inputs that a kernel may overwrite
    choices: Mapping[str, bool | str] = field(default_factory=dict)  # only if not the default
    state: tuple[str, ...] = ()  # the model's buffers that a call updates

    @property
    def results(self) -> tuple[Slot, ...]:
        """The outputs that are not state."""
        return self.outputs[: len(self.outputs) - len(self.state)]

    @property
    def returned(self) -> list[Slot]:
        return [slot for slot in self.results if slot.position is None]

    @property
    def writable(self) -> set[int]:
        """The positions of the inputs that a kernel may change."""
        return {*self.scratch, *(s.position for s in self.outputs if s.position is not None)}

    @property
    def has_an_empty_tensor(self) -> bool:
        return not all(slot.count for slot in (*self.inputs, *self.outputs))

    @property
    def in_place(self) -> bool:
        return any(slot.position is not None for slot in self.outputs)

    @property
    def dtype(self) -> str:
        """The first floating-point input's, which is the one that `--dtype` names."""
        names = [slot.dtype for slot in (*self.inputs, *self.outputs)]
        return next((name for name in names if "float" in name), names[0])

    @property
    def size(self) -> int:
        return layout(self.inputs)[1] + layout(self.outputs)[1]

    @property
    def is_large(self) -> bool:
        """If so, processes free their tensors after each turn."""
        return self.size > _LARGE_BYTES
