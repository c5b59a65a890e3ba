"""A standard operation's own record, its workloads and their costs."""

from collections.abc import Iterator, Mapping
from math import prod
from typing import Any

from kledger.hardware.dtypes import BITS, UNSPECIFIED
from kledger.records.building import build, docstring_metadata
from kledger.records.definitions import FULL_CHECK, Operation, Workload, WorkloadCase
from kledger.records.hardware import WorkloadCost
from kledger.records.parsers.expressions import evaluate
from kledger.standard.catalog import Expression, Standard, Tensor


def operation_record(standard: Standard) -> Operation:
    axes: dict[str, Any] = {
        name: {"role": "variable", "type": "integer"} for name in standard.small_shape
    }
    for name, expression in standard.derived.items():
        axes[name] = {"role": "derived", "type": "integer", "expression": expression}
    reference = standard.source()
    spec = {
        "family": standard.family,
        "axes": axes,
        "inputs": [_argument(*named) for named in standard.inputs.items()],
        "outputs": [_argument(*named) for named in standard.outputs.items()],
        "semantics": {
            "expression": standard.expression,
            "mutation": "none",
            "determinism": standard.determinism,
        },
        "reference": {"language": "python", "artifact": reference.artifact},
    }
    metadata = docstring_metadata(reference.content)
    metadata["title"] += " (standard)"
    metadata["labels"] = {"axis_hidden": "hidden_size"} if "hidden" in axes else None
    return build(Operation, standard.name, spec, **metadata)


def _argument(name: str, tensor: Tensor) -> dict[str, Any]:
    dtype = tensor.dtype or UNSPECIFIED
    if not tensor.shape:
        return {"name": name, "scalar": {"dtype": dtype}}
    return {"name": name, "tensor": {"shape": tensor.shape, "dtype": dtype}}


def workload_records(
    standard: Standard, operation: Operation
) -> Iterator[WorkloadCase | WorkloadCost]:
    for title, axes in standard.all_shapes.items():
        sizes = operation.axis_values(axes)
        # Field for field what `bench --record` writes, so that it finds these and adds none.
        spec = {
            "operationSpecDigest": operation.digest,
            "axes": axes,
            "tensors": {
                name: {
                    "shape": _shape(tensor, sizes),
                    "dtype": tensor.dtype or standard.dtype,
                    "data": {"generator": "get_inputs"},
                }
                for name, tensor in standard.inputs.items()
            },
            "correctness": {
                "comparator": FULL_CHECK,
                "nanPolicy": "reject",
                "infinityPolicy": "exact_match",
            },
        }
        name = f"{standard.name} {title.replace(',', '')}"
        workload = build(WorkloadCase, name, spec, title=title)
        yield workload
        yield cost_record(standard, workload, sizes, standard.dtype)


def cost_record(
    standard: Standard, workload: Workload, sizes: Mapping[str, int], dtype: str
) -> WorkloadCost:
    def moved(tensor: Tensor) -> int:
        count = prod(_shape(tensor, sizes))
        count = min(count, _value(tensor.touched or count, sizes))
        return count * BITS[tensor.dtype or dtype] // 8

    inputs, problem = standard.inputs.values(), standard.problem
    written = sum(map(moved, standard.outputs.values()))
    spec = {
        "workloadDigest": workload.digest,
        "flops": _value(standard.flops, sizes),
        "bytes": sum(map(moved, inputs)) + written,
        "compulsoryBytes": {
            "read": sum(moved(tensor) for tensor in inputs if not tensor.skippable),
            "written": written,
        },
        "dtype": dtype,
        "problem": problem
        and {
            "operation": problem.operation,
            "axes": {axis: _value(size, sizes) for axis, size in problem.axes.items()},
        },
        "method": f"the formula {standard.flops}, and the sizes of the tensors that a call touches",
    }
    return build(WorkloadCost, f"{workload.name}-cost", spec)


def _shape(tensor: Tensor, sizes: Mapping[str, int]) -> list[int]:
    return [_value(size, sizes) for size in tensor.shape]


def _value(expression: Expression, sizes: Mapping[str, int]) -> int:
    value = evaluate(str(expression), sizes)
    assert value is not None, f"{expression} names an unknown axis"
    return value
