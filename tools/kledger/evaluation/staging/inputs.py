"""The inputs that a workload's record states, and whether a reference drew just those."""

from collections.abc import Sequence
from dataclasses import dataclass

from kledger.formatting import token
from kledger.hardware.dtypes import UNSPECIFIED, canonical_dtype, torch_name
from kledger.records.definitions import Argument, Operation, Workload
from kledger.records.parsers.expressions import product
from kledger.timing.signature import ITEM_BYTES, Signature, Slot


@dataclass(frozen=True)
class Stated:
    """A tensor, as far as the records settle it. None stands where they do not."""

    name: str
    shape: tuple[int | None, ...]
    """Empty where not even the number of dimensions is stated."""
    dtype: str
    strides: tuple[int, ...] | None = None

    @property
    def torch_dtype(self) -> str | None:
        return torch_name(self.dtype)

    @property
    def has_shape(self) -> bool:
        return bool(self.shape) and None not in self.shape

    @property
    def size(self) -> int:
        """The fewest bytes that it can take."""
        count = product(1 if n is None else n for n in self.shape)
        return count * ITEM_BYTES.get(self.torch_dtype or "", 1)

    def fits(self, slot: Slot) -> bool:
        sizes = not self.shape or (
            len(self.shape) == len(slot.shape)
            and all(n in (None, drawn) for n, drawn in zip(self.shape, slot.shape, strict=True))
        )
        dtype = self.dtype in (UNSPECIFIED, canonical_dtype(slot.dtype))
        return sizes and dtype and self.strides in (None, slot.strides)

    def __str__(self) -> str:
        shape = ", ".join("?" if n is None else str(n) for n in self.shape) or "..."
        strides = f" with strides {list(self.strides)}" if self.strides else ""
        return f"{self.name} {self.dtype}[{shape}]{strides}"


def _stated(argument: Argument, operation: Operation, workload: Workload) -> Stated:
    given = next((tensor for tensor in workload.tensors if tensor.name == argument.name), argument)
    axes = operation.axis_values(workload.axes)
    dtypes = (canonical_dtype(one.dtype) for one in (given, argument))
    strides = workload.at("tensors", argument.name, "strides")
    shape = () if given.shape == (UNSPECIFIED,) else given.shape or ()
    return Stated(
        argument.name,
        tuple(n if isinstance(n, int) else axes.get(n) for n in shape),
        next((dtype for dtype in dtypes if dtype != UNSPECIFIED), UNSPECIFIED),
        tuple(strides) if strides else None,
    )


def stated_inputs(operation: Operation, workload: Workload) -> list[Stated]:
    """In the operation's order. A tensor that the workload lists overrides the operation's."""
    declared = {argument.name for argument in (*operation.inputs, *operation.outputs)}
    others = [tensor for tensor in workload.tensors if tensor.name not in declared]
    listed = {tensor.name for tensor in workload.tensors}
    inputs = [one for one in operation.inputs if one.shape or one.name in listed]
    # A workload may list the same tensors under names of its own.
    renamed = len(others) == len(inputs) and not listed & {one.name for one in inputs}
    return [_stated(one, operation, workload) for one in (others if renamed else inputs + others)]


def stated_outputs(operation: Operation, workload: Workload) -> list[Stated]:
    return [_stated(argument, operation, workload) for argument in operation.outputs]


def tensor_bytes(operation: Operation, workload: Workload) -> tuple[int, int]:
    """Of the inputs, and of the outputs."""
    inputs, outputs = stated_inputs(operation, workload), stated_outputs(operation, workload)
    return sum(one.size for one in inputs), sum(one.size for one in outputs)


def disagreement(stated: Sequence[Stated], signature: Signature) -> str | None:
    """How the tensors that the reference drew differ from those that the records state."""
    drawn = [slot for slot in signature.inputs if slot.shape]
    by_name = {token(slot.name): slot for slot in drawn}
    if sorted(by_name) == sorted(one.name for one in stated):
        drawn = [by_name[one.name] for one in stated]
    if len(drawn) == len(stated) and all(map(Stated.fits, stated, drawn)):
        return None
    found = [
        Stated(s.name, s.shape, canonical_dtype(s.dtype), None if s.contiguous else s.strides)
        for s in drawn
    ]
    return f"the workload states {_listed(stated)}, and its reference draws {_listed(found)}"


def _listed(tensors: Sequence[Stated]) -> str:
    return ", ".join(map(str, tensors)) or "no tensor"
