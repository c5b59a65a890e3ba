"""Python text that fits references and kernels to the harness.

A trace's reference has `run` and no `get_inputs`, so its inputs are drawn as the workload states.
Values from records enter the text only through `repr`, and it runs only in the sandbox.
"""

import ast
from pathlib import PurePosixPath

from kledger.evaluation.staging.inputs import Stated, stated_inputs, stated_outputs
from kledger.hardware.dtypes import canonical_dtype, is_floating
from kledger.records.definitions import Argument, Implementation, Operation, Workload

PACKAGE = "kledger_solution"
_DRAWS = {"random": "randn", "randn": "randn", "normal": "randn", "rand": "rand", "uniform": "rand"}

_GET_INPUTS = """

def get_inputs():
    import torch

    def tensor(draw, shape, dtype, strides):
        values = getattr(torch, draw)(shape).to(getattr(torch, dtype))
        if strides is None:
            return values
        return torch.empty_strided(shape, strides, dtype=values.dtype).copy_(values)

    return [tensor(*one) if isinstance(one, tuple) else one for one in {arguments!r}]
"""

_ENTRY = """\
import importlib.util
import inspect
import os
import sys

import torch

folder = os.path.join(os.path.dirname(__file__), {package!r})
path = os.path.join(folder, {path!r})
sys.path += [folder, os.path.dirname(path)]
spec = importlib.util.spec_from_file_location({module!r}, path)
module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(module)
kernel, outputs, destinations = getattr(module, {symbol!r}), {outputs!r}, []


def into_destinations(*inputs):
    if not destinations:
        device = next(one.device for one in inputs if isinstance(one, torch.Tensor))
        for shape, dtype in outputs.values():
            destinations.append(torch.empty(shape, dtype=getattr(torch, dtype), device=device))
    given = [torch.zeros_like(one) for one in destinations] if {zeroed!r} else destinations
    kernel(*inputs, *given)
    return given


def in_order(*inputs):
    found = kernel(*inputs)
    return [found[name] for name in outputs] if isinstance(found, dict) else found


def takes_destinations():
    parameters = [
        p for p in inspect.signature(kernel).parameters.values() if p.kind <= p.VAR_POSITIONAL
    ]
    if parameters and parameters[-1].kind is parameters[-1].VAR_POSITIONAL:
        return {says_so!r}
    # Older traces do not say, so what the kernel takes after its inputs counts for more.
    defaults = [p.default for p in parameters[{inputs!r} :][: len(outputs)]]
    unset = (inspect.Parameter.empty, None) if {says_so!r} else (inspect.Parameter.empty,)
    return len(defaults) == len(outputs) and all(one in unset for one in defaults)


run = into_destinations if takes_destinations() else in_order if len(outputs) > 1 else kernel
"""


class CannotDraw(Exception):
    """The records do not say enough to make the inputs."""


def top_level_names(source: bytes) -> set[str]:
    """What a file defines or imports. It is parsed, never run."""
    try:
        pending: list[ast.AST] = [ast.parse(source)]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return set()
    names = set()
    while pending:
        match node := pending.pop():
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                names.add(name)
            case ast.alias():
                names.add(node.asname or node.name)
            case ast.Name(ctx=ast.Store()):
                names.add(node.id)
            case _:
                pending += ast.iter_child_nodes(node)
    return names


def get_inputs_text(operation: Operation, workload: Workload) -> str:
    tensors = {one.name: one for one in stated_inputs(operation, workload)}
    if not tensors.keys() <= {argument.name for argument in operation.inputs}:
        raise CannotDraw("the workload lists a tensor that is no input of the operation")
    arguments = [
        _tensor(tensors[one.name], workload) if one.name in tensors else _scalar(one, workload)
        for one in operation.inputs
    ]
    return _GET_INPUTS.format(arguments=arguments)


def _tensor(tensor: Stated, workload: Workload) -> tuple[object, ...]:
    data = workload.at("tensors", tensor.name, "data") or {"generator": "random"}
    if not (tensor.has_shape and tensor.torch_dtype):
        raise CannotDraw(f"the shape or dtype of {tensor.name} is not stated, or not supported")
    if data["generator"] not in _DRAWS or data.get("artifact") or data.get("parameters"):
        raise CannotDraw(f"the values of {tensor.name} ({data['generator']}) cannot be drawn anew")
    if "float" not in str(tensor.torch_dtype):
        # Random indices or lengths would send a correct kernel out of bounds.
        raise CannotDraw(f"no record says which values {tensor.name} ({tensor.dtype}) may take")
    return _DRAWS[data["generator"]], tensor.shape, tensor.torch_dtype, tensor.strides


def _scalar(argument: Argument, workload: Workload) -> float:
    given = next((one for one in workload.scalars if one.name == argument.name), None)
    if given is None or given.value is None:
        raise CannotDraw(f"the workload gives no value for {argument.name}")
    dtype = canonical_dtype(given.dtype)
    if dtype == "bool":
        return bool(given.value)
    # A record does not tell 1 from 1.0, and Triton does.
    return float(given.value) if is_floating(dtype) else given.value


def entry_text(
    operation: Operation,
    workload: Workload,
    kernel: Implementation,
    path: str,
    symbol: str,
    zeroed: bool,
) -> str:
    """A file that calls the kernel in PACKAGE, whether it returns its outputs or is given them."""
    outputs = stated_outputs(operation, workload)
    return _ENTRY.format(
        package=PACKAGE,
        path=path,
        module=".".join([PACKAGE, *PurePosixPath(path).parent.parts, "kledger_entry"]),
        symbol=symbol,
        outputs={one.name: (one.shape, one.torch_dtype) for one in outputs},
        inputs=len(operation.inputs),
        says_so="destination" in (kernel.interface or ""),
        zeroed=zeroed,
    )
