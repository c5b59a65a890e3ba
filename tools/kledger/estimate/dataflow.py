"""What a traced call must read and write, and whether it is one operation with a formula."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import prod
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from kledger.roofline.formulas import FORMULAS

MATRIX_OPERATIONS = {"mm", "bmm", "addmm", "baddbmm", "mv", "addmv", "dot", "convolution"}
_ALIASES = {"_unsafe_view", "detach", "alias"}
# Any operation not listed, nor tagged pointwise, is taken to read nothing: gathers do read little.
_READ_WHOLE = MATRIX_OPERATIONS - {"convolution"} | {
    *("sum", "mean", "prod", "max", "min", "amax", "amin", "argmax", "argmin", "var", "std"),
    *("var_mean", "logsumexp", "linalg_vector_norm", "cumsum", "cumprod", "sort", "topk"),
    *("_softmax", "_safe_softmax", "_log_softmax", "native_layer_norm", "native_group_norm"),
    *("native_batch_norm", "_native_batch_norm_legit", "_native_batch_norm_legit_no_training"),
    *("cat", "stack", "clone", "_to_copy", "flip", "roll", "repeat", "native_dropout"),
    *("gelu", "silu", "mish", "elu", "leaky_relu", "softplus", "hardtanh", "hardswish"),
    *("hardsigmoid", "mse_loss", "smooth_l1_loss", "_adaptive_avg_pool2d", "_adaptive_avg_pool3d"),
}
_SELECTS = {"where", "masked_fill", "fill"}
_ROW_OPERATIONS = {"_softmax": "softmax", "native_layer_norm": "layernorm", "amax": "max"}


@dataclass(frozen=True)
class TracedOp:
    name: str
    pointwise: bool
    arguments: tuple[Any, ...]
    results: list[torch.Tensor]


class Trace(TorchDispatchMode):
    """Keeps each step that is no view. Holding the tensors keeps their storages distinct."""

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.steps: list[TracedOp] = []

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = func(*args, **(kwargs or {}))
        name = func.overloadpacket.__name__.rstrip("_")
        if not func.is_view and name not in _ALIASES:
            self.steps.append(
                TracedOp(name, torch.Tag.pointwise in func.tags, args, tensors_in(result))
            )
        return result


def tensors_in(value: object) -> list[torch.Tensor]:
    return [leaf for leaf in tree_leaves(value) if isinstance(leaf, torch.Tensor)]


def _storage(tensor: torch.Tensor) -> int:
    return id(tensor.untyped_storage())


def _own_bytes(tensor: torch.Tensor) -> int:
    """A broadcast axis adds nothing, and overlapping windows no more than their storage."""
    sizes = (size for size, step in zip(tensor.shape, tensor.stride(), strict=True) if step)
    return min(prod(sizes) * tensor.element_size(), tensor.untyped_storage().nbytes())


def distinct_bytes(tensors: Iterable[torch.Tensor]) -> int:
    largest: dict[int, int] = {}
    for tensor in tensors:
        largest[_storage(tensor)] = max(largest.get(_storage(tensor), 0), _own_bytes(tensor))
    return sum(largest.values())


def _whole(tensors: Iterable[torch.Tensor]) -> set[int]:
    return {_storage(t) for t in tensors if _own_bytes(t) == t.untyped_storage().nbytes()}


def _windows_cover(step: TracedOp) -> bool:
    """Whether a convolution or a pooling reaches every element of its input."""
    source, result = step.arguments[0], step.results[0]
    if step.name == "convolution":
        _, weight, _, stride, padding, dilation, transposed, *_ = step.arguments
        window, rank = weight.shape[2:], weight.dim() - 2
    else:
        window, stride, padding, dilation = (*step.arguments[1:], None, None, None)[:4]
        dilation = dilation if step.name.startswith("max") else None
        transposed, rank = False, 3 if "3d" in step.name else 2
    settings = window, stride or window, padding or [0], dilation or [1]
    for axis in range(-rank, 0):
        size, hop, pad, gap = (setting[max(axis, -len(setting))] for setting in settings)
        span = gap * (size - 1) + 1
        reach = (result.shape[axis] - 1) * hop + span - pad
        gapless = hop <= size and (gap == 1 or (hop == 1 and result.shape[axis] >= gap))
        if not (pad < span if transposed else gapless and reach >= source.shape[axis]):
            return False
    return True


def _reads_whole(step: TracedOp) -> bool:
    if step.name == "convolution" or step.name.startswith(("max_pool", "avg_pool")):
        return _windows_cover(step)
    return step.name in _READ_WHOLE or (step.pointwise and step.name not in _SELECTS)


def compulsory_bytes(
    steps: Sequence[TracedOp], given: Sequence[torch.Tensor], outputs: Sequence[torch.Tensor]
) -> tuple[int, int]:
    """Bytes read and written. A tensor counts as read only if the outputs need all of it."""
    needed = _whole(outputs)
    made = {_storage(result) for step in steps for result in step.results}
    needed &= made  # An output that is a view of an input costs nothing.
    for step in reversed(steps):
        wanted = needed & _whole(step.results)
        needed -= set(map(_storage, step.results))
        if wanted and _reads_whole(step):
            needed |= _whole(tensors_in(step.arguments))
    read = distinct_bytes(tensor for tensor in given if _storage(tensor) in needed)
    return read, distinct_bytes(tensor for tensor in outputs if _storage(tensor) in made)


def sole_operation(steps: Sequence[TracedOp]) -> tuple[str, dict[str, int]] | None:
    """The name and axes under which `predict` knows a call of one step."""
    if len(steps) != 1 or not (tensors := tensors_in(steps[0].arguments)):
        return None
    step, first = steps[0], tensors[0]
    if step.name in ("mm", "addmm", "bmm"):
        left, right = tensors[-2:]
        *batch, m, k = left.shape
        name = "bmm" if step.name == "bmm" else "linear"
        return name, {"b": prod(batch), "m": m, "k": k, "n": right.shape[-1]}
    if step.name == "convolution":
        _, weight, _, stride, padding, dilation, transposed, _, groups = step.arguments
        square = all(len(set(sizes)) == 1 for sizes in (weight.shape[2:], stride, padding))
        if first.dim() != 4 or transposed or max(dilation) > 1 or not square:
            return None
        sizes = *first.shape, weight.shape[0], weight.shape[2], stride[0], padding[0], groups
        return "conv2d", dict(zip(FORMULAS["conv2d"].axes, sizes, strict=True))
    name = _ROW_OPERATIONS.get(step.name, step.name)
    name += "u" if name + "u" in FORMULAS and len(tensors) == 1 else ""
    if name not in FORMULAS or not first.dim():
        return None
    along = step.arguments[1] if len(step.arguments) > 1 else None
    width = prod(along) if name == "layernorm" and along else first.shape[-1]
    last = -1, first.dim() - 1, [-1], [first.dim() - 1]
    if FORMULAS[name].family in ("softmax", "reduction") and along not in last:
        return None
    return name, {"b": first.numel() // max(width, 1), "h": width}
