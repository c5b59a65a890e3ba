"""A workload's cost: as a maintainer counted it, or as far as its records' shapes tell."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kledger.errors import LedgerError
from kledger.hardware.dtypes import ARITHMETIC, BITS, UNSPECIFIED, precision_of
from kledger.records.definitions import Argument, Operation, Workload
from kledger.records.hardware import WorkloadCost
from kledger.records.parsers.expressions import product
from kledger.roofline.formulas import FORMULAS, Cost, SizedOperation, known_operation, parse_problem

_PRODUCTS = {"gemm", "matmul", "bmm", "mm", "linear", "gemv"}
_CONVOLUTIONS = {"conv", "conv1d", "conv2d", "conv3d", "convolution"}
_ATTENTION = {"attention", "sdpa"}
_READ_WHOLE = {
    *(_PRODUCTS | _ATTENTION | FORMULAS.keys() - _CONVOLUTIONS),
    *("elementwise", "pointwise", "activation", "memcpy", "norm", "normalization"),
    *("reduction", "reduce", "scan"),
}
_READ_IN_PART = {
    *("gather", "embedding", "index", "lookup", "scatter", "slice", "select", "paged", "cache"),
    *("sparse", "masked", "mask", "moe", "grouped", "ragged", "varlen", "window", "triangular"),
}
_MAY_BE_VIEWS = {"view", "reshape", "transpose", "permute", "slice", "expand", "split", "identity"}


@dataclass(frozen=True)
class SizedTensor:
    shape: tuple[int, ...]
    precision: str
    axis_names: tuple[int | str, ...]

    @property
    def bytes(self) -> int:
        return product(self.shape) * BITS[self.precision] // 8


def counted_cost(record: WorkloadCost) -> Cost:
    precision = precision_of(record.dtype or "")
    sized = _parse(record.problem_operation, precision, record.problem_axes)
    # A count of zero means no matrix products, not no work.
    flops = record.flops or (sized.work.flops if sized else None)
    read, written = record.compulsory_read, record.compulsory_written
    return Cost(flops, record.total_bytes, read, written, precision, record.method, sized)


def cost_from_shapes(operation: Operation, workload: Workload) -> Cost | None:
    """Only specs are read: an edit to a name or title must not move a floor."""
    family = set(operation.family.split("-"))
    words = family | set(re.findall("[a-z0-9]+", (operation.expression or "").lower()))
    inputs, outputs = _tensors(operation, workload)
    known_inputs, known_outputs = [t for t in inputs if t], [t for t in outputs if t]
    in_part = bool(words & _READ_IN_PART)
    whole = bool(family & _READ_WHOLE) and not in_part
    fresh = operation.mutation == "none" and not words & _MAY_BE_VIEWS
    read = sum(tensor.bytes for tensor in known_inputs)
    written = sum(tensor.bytes for tensor in known_outputs)
    if operation.mutation == "destination":
        # Which input is only a place for the result is not stated.
        read = max(0, read - written) if all(outputs) else 0
    least = read if whole else 0, written if whole or fresh else 0
    cost = Cost(None, None, *least, None, "the sizes of its tensors")
    if (whole or (family & _CONVOLUTIONS and not in_part)) and inputs and all(inputs + outputs):
        precision = _narrowest(known_inputs)
        cost = replace(cost, bytes=read + written, precision=precision)
        if len(known_outputs) == 1 and known_inputs:
            flops, sized = _recognise(operation, words, known_inputs, known_outputs[0])
            # A packed tensor's shape is not the product's.
            depth = operation.axis_values(workload.axes).get("k")
            if flops and not (sized and depth and sized.axes.get("k", depth) != depth):
                method = f"the formula for {sized.operation if sized else 'convolution'}"
                cost = replace(cost, flops=flops, sized=sized, method=method)
    return cost if any(least) else None


def input_bytes(operation: Operation, workload: Workload) -> int:
    """Of the inputs whose size is known, whether or not a kernel reads all of them."""
    return sum(tensor.bytes for tensor in _tensors(operation, workload)[0] if tensor)


def _narrowest(tensors: Sequence[SizedTensor]) -> str | None:
    usable = [tensor.precision for tensor in tensors if tensor.precision in ARITHMETIC]
    return min(usable, key=lambda precision: BITS[precision], default=None)


def _tensors(
    operation: Operation, workload: Workload
) -> tuple[list[SizedTensor | None], list[SizedTensor | None]]:
    """The inputs and outputs that are tensors; None for one whose size is not known."""
    axes = operation.axis_values(workload.axes)
    given = {tensor.name: tensor for tensor in workload.tensors}

    def tensor_of(argument: Argument, declared: Argument) -> SizedTensor | None:
        shape = [axes.get(s, -1) if isinstance(s, str) else s for s in argument.shape or ()]
        precision = precision_of(argument.dtype)
        if not precision or min(shape) < 0:
            return None
        return SizedTensor(tuple(shape), precision, declared.shape or ())

    declared = [argument for argument in operation.inputs if argument.shape]
    inputs = [tensor_of(given.get(argument.name, argument), argument) for argument in declared]
    # Where the workload departs from the operation's inputs, its outputs may too.
    as_declared = all(
        tensor_of(argument, argument) in (None, tensor)
        for argument, tensor in zip(declared, inputs, strict=True)
    )
    # An operation that leaves its inputs' type to the workload leaves its outputs' too.
    chosen = _narrowest(
        [t for a, t in zip(declared, inputs, strict=True) if t and a.dtype == UNSPECIFIED]
    )

    def typed(output: Argument) -> Argument:
        return replace(output, dtype=chosen) if chosen and output.dtype == UNSPECIFIED else output

    outputs = [
        tensor_of(given.get(output.name, typed(output)), output)
        if as_declared or output.name in given
        else None
        for output in operation.outputs
        if output.shape
    ]
    strided = {
        name
        for name, form in workload.spec.get("tensors", {}).items()
        if 0 in form.get("strides", ())
    }
    return [
        None if a.name in strided else t for a, t in zip(declared, inputs, strict=True)
    ], outputs


def _recognise(
    operation: Operation, words: set[str], inputs: Sequence[SizedTensor], output: SizedTensor
) -> tuple[int | None, SizedOperation | None]:
    family, first = set(operation.family.split("-")), inputs[0]
    name, axes = None, None
    if family & _CONVOLUTIONS:
        weight = inputs[1].shape if len(inputs) > 1 else ()
        plain = not words & {"transpose", "transposed"}
        if plain and len(weight) == len(output.shape) > 2 and weight[0] == output.shape[1]:
            return 2 * product(output.shape) * product(weight[1:]), None
    elif family & _PRODUCTS:
        name, axes = _product(inputs, output)
    elif family & _ATTENTION:
        name, axes = "attention", _attention(inputs, "causal" in words)
    else:
        name = known_operation(operation.expression or "") or known_operation(operation.family)
        axes = {"b": product(first.shape[:-1]), "h": first.shape[-1]}
    precision = _narrowest(inputs)
    sized = _parse(
        name, "fp8_block" if precision == "fp8" and "block" in words else precision, axes
    )
    fits = sized is not None and sized.work.written == product(output.shape)
    return (sized.work.flops, sized) if sized and fits else (None, None)


def _product(
    inputs: Sequence[SizedTensor], output: SizedTensor
) -> tuple[str, dict[str, int] | None]:
    matrices = [tensor.shape for tensor in inputs if len(tensor.shape) > 1]
    if len(matrices) == 2 and len(output.shape) > 1:
        (left, right), (*batch, m, n) = matrices, output.shape
        k = left[-1] if left[-2] == m else left[-2]
        if product(left) == product(batch) * m * k and sorted(right[-2:]) == sorted((k, n)):
            name = "linear" if product(right[:-2]) == 1 else "bmm"
            return name, {"b": product(batch), "m": m, "k": k, "n": n}
    return "linear", None


def _attention(inputs: Sequence[SizedTensor], causal: bool) -> dict[str, int] | None:
    if [len(tensor.shape) for tensor in inputs] != [4, 4, 4]:
        return None
    query, key, _ = inputs
    heads = [
        at
        for at in (1, 2)
        if re.search("head|^n?h$", "".join(map(str, query.axis_names[at : at + 1])))
    ]
    if len(heads) != 1:
        return None
    at, along = heads[0], 3 - heads[0]
    sizes = query.shape[0], query.shape[at], query.shape[along], query.shape[3]
    axes = dict(zip(("b", "heads", "s", "d"), sizes, strict=True))
    return axes | {"skv": key.shape[along], "kvheads": key.shape[at], "causal": int(causal)}


def _parse(
    name: str | None, precision: str | None, axes: dict[str, int] | None
) -> SizedOperation | None:
    try:
        return parse_problem(name, precision, axes) if name and precision and axes else None
    except LedgerError:
        return None
