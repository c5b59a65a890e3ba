"""An operation of the registry or the standard set as a question, known by its tensors."""

from collections.abc import Mapping
from dataclasses import replace

from kledger.errors import LedgerError
from kledger.formatting import listing
from kledger.hardware.axes import axis_named
from kledger.hardware.dtypes import UNSPECIFIED, canonical_dtype, is_floating, precision_of
from kledger.records.building import build
from kledger.records.definitions import Operation, WorkloadCase
from kledger.records.parsers.expressions import evaluate
from kledger.records.registry import Registry
from kledger.roofline.costs import cost_from_shapes
from kledger.roofline.formulas import LARGEST_AXIS, SizedOperation, parse_problem
from kledger.standard.catalog import Standard, standards
from kledger.standard.operation_records import operation_record

Shapes = Mapping[str, tuple[int, ...]]


def parse_named(
    registry: Registry, name: str, dtype: str | None, axes: Mapping[str, int]
) -> SizedOperation | None:
    """With the operation's own axes. None if no operation has that name."""
    for standard in standards():
        if name in (standard.name, standard.folder):
            return _parse_standard(standard, dtype or standard.dtype, axes)
    if not registry.matching(name, [Operation.kind]):
        return None
    operation = registry.get(registry.resolve(name, [Operation.kind]).digest, Operation)
    sized = _parse(operation, dtype or "fp32", axes)
    if dtype and precision_of(dtype) != sized.dtype:
        raise LedgerError(f"{operation.name} is in {sized.dtype}; leave out --dtype")
    return sized


def with_inputs(sized: SizedOperation, dtypes: Mapping[str, str]) -> SizedOperation:
    """Marks a product of two narrow operands. `dtypes` are those of its inputs, by name."""
    operands = [precision_of(dtype) for name, dtype in dtypes.items() if "scale" not in name]
    is_narrow = sized.family == "linear" and sized.dtype in ("fp8", "fp4")
    return replace(sized, prequantised=is_narrow and operands.count(sized.dtype) > 1)


def _parse_standard(standard: Standard, dtype: str, axes: Mapping[str, int]) -> SizedOperation:
    operation, problem = operation_record(standard), standard.problem
    if problem is None:
        return _parse(operation, dtype, axes)
    sizes = operation.axis_values(_own_axes(operation, axes))
    own = {axis: evaluate(str(size), sizes) or 0 for axis, size in problem.axes.items()}
    return parse_problem(problem.operation, dtype, own)


def _parse(operation: Operation, dtype: str, axes: Mapping[str, int]) -> SizedOperation:
    axes = _own_axes(operation, axes)
    sizes = operation.axis_values(axes)
    arguments = [argument for argument in operation.inputs if argument.shape]
    shapes = {
        a.name: tuple(sizes.get(s, 0) if isinstance(s, str) else s for s in a.shape or ())
        for a in arguments
    }
    dtypes = {
        a.name: canonical_dtype(dtype) if a.dtype == UNSPECIFIED else a.dtype for a in arguments
    }
    sized = None
    if all(map(all, shapes.values())):
        case = {
            "operationSpecDigest": operation.digest,
            "axes": dict(axes),
            "tensors": {n: {"shape": list(shapes[n]), "dtype": dtypes[n]} for n in shapes},
            "correctness": {"comparator": "allclose"},
        }
        cost = cost_from_shapes(operation, build(WorkloadCase, "question", case))
        operands = {n: s for n, s in shapes.items() if is_floating(dtypes[n]) and "scale" not in n}
        sized = (cost and cost.sized) or _as_engine_call(operation, operands, dtypes, sizes)
    if sized is None:
        raise LedgerError(f"{operation.name} is no single operation that predict has a formula for")
    return with_inputs(sized, dtypes)


def _own_axes(operation: Operation, axes: Mapping[str, int]) -> dict[str, int]:
    own = [axis.name for axis in operation.axes if axis.value is None and not axis.expression]
    meant = {axis_named(axis): axis for axis in own}
    given = {a if a in own else meant.get(axis_named(a), a): size for a, size in axes.items()}
    if set(given) != set(own) or len(given) < len(axes):
        raise LedgerError(f"{operation.name} takes {listing(own) if own else 'no axes'}")
    for axis in (axis for axis in own if not 1 <= given[axis] <= LARGEST_AXIS):
        raise LedgerError(f"axis {axis} must be between 1 and 2^40")
    return given


def _as_engine_call(
    operation: Operation, operands: Shapes, dtypes: Mapping[str, str], sizes: Mapping[str, int]
) -> SizedOperation | None:
    """As engines call them: a product with scales beside it, and decoding from pages."""
    dtype = dtypes[[*operands][-1]] if operands else ""
    match operation.family, [len(shape) for shape in operands.values()]:
        case "gemm", [2, 2]:
            (m, k), (n, depth) = operands.values()
            return parse_problem("linear", dtype, {"m": m, "k": k, "n": n}) if k == depth else None
        case "attention", [3, 4, 4] if "cached" in sizes:
            (b, heads, d), (*_, kvheads, _), _ = operands.values()
            # Sequences of unlike lengths read as much as those of their mean length.
            shape = {"b": b, "heads": heads, "kvheads": kvheads, "d": d}
            return parse_problem("decode", dtype, {**shape, "skv": max(1, sizes["cached"] // b)})
    return None
