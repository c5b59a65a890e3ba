"""Counting a workload's cost by running its reference on tensors that hold no data."""

import inspect
import sys
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any
from warnings import catch_warnings

import torch
from torch.overrides import TorchFunctionMode
from torch.utils.flop_counter import FlopCounterMode

from kledger.errors import LedgerError
from kledger.estimate import dataflow
from kledger.hardware.dtypes import ARITHMETIC, BITS, BY_TORCH_NAME, precision_of
from kledger.roofline.formulas import parse_problem
from kledger.timing.checking.declarations import Declarations
from kledger.timing.processes.messages import KernelLocation
from kledger.timing.worker.loading import load, spelling

# Only these can be the default type of a module's weights.
_DTYPES = {
    dtype.name: getattr(torch, name)
    for name, dtype in BY_TORCH_NAME.items()
    if dtype.floating and dtype.bits >= 16
}
_METHOD = f"the reference, traced on the meta device by torch {torch.__version__.split('+')[0]}"
_FORMULA_TOLERANCE = 0.02  # The formulas leave out a bias.


class _MetaForCuda(TorchFunctionMode):
    """Many references name the GPU outright."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        def moved(value: object) -> object:
            on_gpu = isinstance(value, str | torch.device) and str(value).startswith("cuda")
            return "meta" if on_gpu else value

        if func is torch.Tensor.cuda:
            return args[0].to("meta")
        return func(*map(moved, args), **{k: moved(v) for k, v in (kwargs or {}).items()})


def count_or_explain(
    path: Path, axes: Mapping[str, int], dtype: str | None, shapes: list[tuple[int, ...]]
) -> dict[str, Any] | str:
    """A WorkloadCost's figures, or why there are none. Call it in a process of its own."""
    try:
        with (
            redirect_stdout(sys.stderr),
            torch.no_grad(),
            catch_warnings(action="ignore"),
            _MetaForCuda(),
        ):
            return _count(path, axes, _DTYPES.get(dtype or ""), shapes)
    except LedgerError as fault:
        return str(fault)
    except (Exception, SystemExit) as fault:
        first_line = str(fault).partition("\n")[0][:200]
        return f"its reference fails on the meta device: {type(fault).__name__}: {first_line}"


def _called(function: Callable[..., Any], axes: Mapping[str, int], dtype: Any) -> list[Any]:
    takes = list(inspect.signature(function).parameters)
    given = {**axes, "dtype": dtype} if dtype else axes
    made = function(**{spelt: n for name, n in given.items() if (spelt := spelling(name, takes))})
    return [made] if isinstance(made, torch.Tensor) else list(made)


def _count(
    path: Path, axes: Mapping[str, int], dtype: Any, shapes: list[tuple[int, ...]]
) -> dict[str, Any]:
    with torch.device("meta"):
        module, _ = load(KernelLocation(str(path), str(path.parent), str(path.parent)), axes)
        arguments = _called(module.get_inputs, axes, dtype)
        init = _called(getattr(module, "get_init_inputs", lambda: ()), axes, dtype)
    function = getattr(module, "run", None) or _model(module.Model, init).to("meta", dtype)
    arguments = [
        a.to("meta", dtype if a.is_floating_point() else None) if torch.is_tensor(a) else a
        for a in arguments
    ]
    arguments = Declarations.of(module).with_saved(arguments)
    inputs = dataflow.tensors_in(arguments)
    with torch.device("meta"), FlopCounterMode(display=False) as counter, dataflow.Trace() as trace:
        outputs = dataflow.tensors_in(function(*arguments))
    made = [tuple(tensor.shape) for tensor in inputs + outputs]
    if any(made.count(shape) < shapes.count(shape) for shape in shapes):
        raise LedgerError(f"its reference makes the shapes {made}, and the workload has {shapes}")
    given = inputs + (list(function.parameters()) if isinstance(function, torch.nn.Module) else [])
    read, written = dataflow.compulsory_bytes(trace.steps, given, outputs)
    moved = dataflow.distinct_bytes(given) + dataflow.distinct_bytes(outputs)
    products = [step.arguments for step in trace.steps if step.name in dataflow.MATRIX_OPERATIONS]
    types = {precision_of(str(t.dtype)) or "" for t in dataflow.tensors_in(products) or given}
    precision = min(sorted(types & ARITHMETIC.keys()), key=lambda name: BITS[name], default=None)
    return {
        "flops": counter.get_total_flops(),
        "bytes": moved,
        "compulsoryBytes": {"read": read, "written": written},
        "dtype": precision,
        "problem": _formula_of(trace, precision, moved),
        "method": _METHOD,
    }


def _model(model_type: Any, init: list[Any]) -> Any:
    try:
        with torch.device("meta"):
            return model_type(*init)
    except (RuntimeError, NotImplementedError):
        return model_type(*init)  # Its constructor reads a tensor's values.


def _formula_of(trace: dataflow.Trace, precision: str | None, moved: int) -> dict[str, Any] | None:
    found = dataflow.sole_operation(trace.steps)
    try:
        sized = parse_problem(found[0], precision, found[1]) if found and precision else None
    except LedgerError:
        return None
    if sized is None or abs((sized.cost.bytes or 0) - moved) > _FORMULA_TOLERANCE * moved:
        return None
    return {"operation": sized.operation, "axes": dict(sized.axes)}
