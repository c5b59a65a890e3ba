"""A problem file as an operation and its one workload."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from kledger.formatting import token
from kledger.hardware.dtypes import UNSPECIFIED, is_floating
from kledger.importers.kernelbench import names
from kledger.importers.kernelbench.interpreter import Program, Size, SymbolicTensor, Unknown
from kledger.importers.specs import (
    Spec,
    argument,
    case_spec,
    semantics,
    unshaped,
    variable_axes,
)
from kledger.records.building import build
from kledger.records.canonical import content_digest
from kledger.records.definitions import Operation, WorkloadCase

REPOSITORY = "https://github.com/ScalingIntelligence/KernelBench"
CREDIT = {"credit": "KernelBench (ScalingIntelligence/KernelBench)", "license": "MIT"}
UNKNOWN_INPUTS = "some inputs cannot be told without running it, and are recorded as unspecified."
_MOST_PARTS = 500


def url_of(commit: str, path: str) -> str:
    return f"{REPOSITORY}/blob/{commit}/{quote(path)}"


@dataclass(frozen=True)
class ProblemFile:
    path: str
    content: bytes
    commit: str
    """The first that had this content at this path."""

    @property
    def url(self) -> str:
        return url_of(self.commit, self.path)


@dataclass(frozen=True)
class ImportedProblem:
    file: ProblemFile
    operation: Operation
    workload: WorkloadCase
    shapes_known: bool

    def workload_in(self, precision: str | None) -> WorkloadCase:
        """With its floating inputs cast, as KernelBench does when it is given a precision."""
        case = self.workload
        tensors = {
            one.name: {
                "shape": one.shape,
                "dtype": precision if precision and is_floating(one.dtype) else one.dtype,
            }
            for one in case.tensors
        }
        cast = build(WorkloadCase, f"{precision} {case.name}", case.spec | {"tensors": tensors})
        return case if cast == case else cast


def _parts(value: Any) -> Iterator[Any]:
    """`value` and all that it holds. Lists may share lists, so their number is bounded."""
    pending = [value]
    for _ in range(_MOST_PARTS):
        if not pending:
            return
        yield (part := pending.pop())
        inner = part.shape if isinstance(part, SymbolicTensor) else part
        pending += reversed(inner) if isinstance(inner, list | tuple) else ()
    raise Unknown


def _written(value: Any, axes: dict[str, int]) -> str:
    """A constructor's argument as Python, with `...` for what is not known."""
    if isinstance(value, Size):
        return _expression(value, axes) or str(value.value)
    if isinstance(value, list | tuple):
        inner = ", ".join(_written(element, axes) for element in value)
        return f"[{inner}]" if isinstance(value, list) else f"({inner}{',' * (len(value) == 1)})"
    return repr(value) if isinstance(value, float | bool | str | None) else "..."


def _expression(size: Size, axes: dict[str, int]) -> str | None:
    named = size.axes and all(axes.get(name.lower()) == value for name, value in size.axes)
    return str(size).lower() if named else None


def _axes(values: list[Any]) -> dict[str, int]:
    """The constants that the values use, without those that lower case would confuse."""
    used = [axis for part in _parts(values) if isinstance(part, Size) for axis in sorted(part.axes)]
    lower = [(name.lower(), value) for name, value in dict.fromkeys(used)]
    times = Counter(name for name, _ in lower)
    return {
        name: value
        for name, value in lower
        if times[name] == 1 and re.fullmatch("[a-z][a-z0-9_]*", name) and name != UNSPECIFIED
    }


class _Signature:
    """The fields that follow from what a problem's two functions return."""

    def __init__(self, content: bytes) -> None:
        self.axes: dict[str, int] = {}
        self.derived: Spec = {}
        self.inputs: list[Spec] = []
        self.tensors: Spec = {}
        self.scalars: Spec = {}
        self.known, self.expression = False, "Model(...).forward(...)"
        with suppress(Unknown):
            self._read(Program(content))

    def _read(self, program: Program) -> None:
        inputs, init = program.returned("get_inputs"), program.returned("get_init_inputs")
        self.axes = _axes([inputs, init])
        given = [token(name) for name in program.forward_parameters[: len(inputs or ())]]
        if len(set(given)) < len(inputs or ()):
            given = [f"input_{position}" for position in range(len(inputs or ()))]
        self.known = bool(inputs)
        for name, value in zip(given, inputs or (), strict=True):
            self.inputs.append(self._input(name, value))
        arguments = "..." if init is None else _written(init, self.axes)[1:-1]
        if len(arguments) > 1000:
            arguments = "..."
        self.expression = f"Model({arguments}).forward({', '.join(given) or '...'})"

    def _input(self, name: str, value: Any) -> Spec:
        if isinstance(value, SymbolicTensor):
            if value.shape:
                self.tensors[name] = {"shape": [s.value for s in value.shape], "dtype": value.dtype}
            shape = [self._dimension(f"{name}_dim{at}", s) for at, s in enumerate(value.shape)]
            return argument(name, shape, value.dtype)
        if isinstance(value, Size | float):
            number = value.value if isinstance(value, Size) else value
            self.scalars[name] = {"dtype": UNSPECIFIED, "value": number}
            return argument(name, None, UNSPECIFIED)
        self.known = False
        return unshaped(name)

    def _dimension(self, name: str, size: Size) -> int | str:
        expression = _expression(size, self.axes)
        if expression is None or expression in self.axes or name in self.axes:
            return expression if expression in self.axes else size.value
        self.derived[name] = {"role": "derived", "type": "integer", "expression": expression}
        return name


def read_problem(file: ProblemFile) -> ImportedProblem:
    signature = _Signature(file.content)
    artifact = {"uri": file.url, "digest": content_digest(file.content)}
    spec = {
        "family": names.family_of(file.path),
        "axes": variable_axes([*signature.axes, UNSPECIFIED]) | signature.derived,
        "inputs": signature.inputs or [unshaped("inputs")],
        "outputs": [unshaped("output")],
        "semantics": semantics(signature.expression),
        "reference": {"language": "python", "artifact": artifact},
    }
    name, title = names.name_of(file.path), names.title_of(file.path)
    operation = build(
        Operation,
        name,
        spec,
        title=title,
        description=f"{file.path}, as it has stood from commit {file.commit[:7]}. "
        "Its inputs were read without running it, so the shape of its output is not given.",
        labels=CREDIT,
        sourceRefs=[{"url": file.url}],
    )
    case = case_spec(operation, signature.axes, signature.tensors, signature.scalars)
    workload = build(WorkloadCase, f"{name} case", case, title=title)
    return ImportedProblem(file, operation, workload, signature.known)
