"""Reads the file that lists a library's kernels and shapes for `bench --against`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import yaml

from kledger.errors import LedgerError
from kledger.evaluation import arguments
from kledger.records.findings import FieldPath, quoted
from kledger.records.parsers.reading import DataFile
from kledger.records.schema_messages import suggestion
from kledger.regression.outcomes import RegressionCase
from kledger.timing.job import WorkloadSpec

Value = TypeVar("Value")
_FIELDS = "reference", "kernel", "shapes", "dtypes", "threshold", "atol", "rtol", "build"
_BY_STEM = {name.removesuffix("s"): name for name in _FIELDS}
_ENTRY = "each entry starts with a dash, and has a reference and a kernel"


def read_kernel_list(path: Path, threshold: float) -> list[RegressionCase]:
    """`threshold` is for the entries that state none."""
    file, cases, count = DataFile.read(path), [], 0
    if path.suffix.lower() != ".json":  # JSON itself has no such numbers.
        _refuse_grouped_digits(path)
    for number, document in enumerate(file.documents):
        if not isinstance(document, list | None):
            raise LedgerError(f"{path}:{file.line_of((number,))}: this is not a list; {_ENTRY}")
        for at, fields in enumerate(document or ()):
            for one in _Entry(file, (number, at), fields).case(path.parent, threshold):
                cases.append(replace(one, listed_in=path))
                if (count := count + len(one.workloads)) > arguments.MOST_WORKLOADS:
                    raise LedgerError(f"{one.place}{arguments.TOO_MANY}")
    if not cases:
        raise LedgerError(f"{path}:1: it lists no kernel; {_ENTRY}")
    return cases


def _refuse_grouped_digits(path: Path) -> None:
    """YAML reads [1,024] as 1 and 24, and only the text shows the zero."""
    event: Any
    for event in yaml.parse(path.read_bytes(), yaml.CSafeLoader):
        if re.fullmatch("0[0-9]+", getattr(event, "value", "")):
            raise LedgerError(
                f"{path}:{event.start_mark.line + 1}: {quoted(event.value)} starts with a zero. "
                "A comma separates values, so write 1024, not 1,024"
            )


class _Entry:
    def __init__(self, file: DataFile, at: FieldPath, fields: object) -> None:
        self._file, self._at = file, at
        if not isinstance(fields, dict):
            raise LedgerError(f"{self._place()}{_ENTRY}")
        self._fields, self._keys = fields, dict[str, str]()
        for key in fields:
            if not (name := _BY_STEM.get(key.lower().removesuffix("s"))):
                advice = suggestion(key, _FIELDS)
                raise LedgerError(f"{self._place(key)}unknown field {quoted(key)}; {advice}")
            if self._keys.setdefault(name, key) != key:
                raise LedgerError(f"{self._place(key)}{name} is given twice; keep one")

    def _place(self, *field: str | int) -> str:
        return f"{self._file.name}:{self._file.line_of((*self._at, *field))}: "

    def _each(self, name: str, read: Callable[[Any], Value]) -> list[Value]:
        """A lone value counts as a list of one."""
        key = self._keys.get(name, name)
        given, found = self._fields.get(key), []
        for at, item in enumerate([] if given is None else _listed(given)):
            try:
                found.append(read(item))
            except ValueError as fault:
                raise LedgerError(f"{self._place(key, at)}{name}: {fault}") from None
        return found

    def _one(self, name: str, read: Callable[[Any], Value]) -> Value | None:
        if len(found := self._each(name, read)) > 1:
            raise LedgerError(f"{self._place(self._keys[name])}an entry has one {name}")
        return found[0] if found else None

    def case(self, base: Path, threshold: float) -> Iterator[RegressionCase]:
        reference, kernels = self._one("reference", _path), self._each("kernel", _path)
        if not (reference and kernels):
            raise LedgerError(f"{self._place()}it has no {'kernel' if reference else 'reference'}")
        threshold = self._one("threshold", arguments.threshold) or threshold
        tolerance = arguments.tolerance(self._one("atol", _amount), self._one("rtol", _amount))
        dtypes = self._each("dtypes", lambda word: arguments.workloads((), [str(word)], tolerance))
        kinds = [one for some in dtypes for one in some] or [WorkloadSpec(tolerance=tolerance)]
        shapes = [one for some in self._each("shapes", _shapes) for one in some] or [WorkloadSpec()]
        if len(kinds) * len(shapes) > arguments.MOST_WORKLOADS:
            raise LedgerError(f"{self._place()}{arguments.TOO_MANY}")
        workloads = [replace(kind, axes=shape.axes) for kind in kinds for shape in shapes]
        build = self._one("build", _command)
        for kernel in kernels:
            yield RegressionCase(
                reference, kernel, workloads, threshold, base, self._place(), build=build
            )


def _listed(given: object) -> list[Any]:
    return given if isinstance(given, list) else [given]


def _path(given: object) -> str:
    if not (isinstance(given, str) and given.isprintable() and given.strip()):
        raise ValueError(f"{quoted(given)} is not a path")
    return given.strip().replace("\\", "/")


def _command(given: object) -> str:
    if not (isinstance(given, str) and given.strip()):
        raise ValueError(f"{quoted(given)} is not a command")
    return given


def _amount(given: object) -> float:
    if isinstance(given, bool) or not isinstance(given, int | float) or given < 0:
        raise ValueError(f"{quoted(given)} is not a number of 0 or more")
    return given


def _shapes(given: object) -> list[WorkloadSpec]:
    """Text is refused, since YAML would cut `[M=1,N=2]` into two shapes."""
    usage = "write a shape as {M: 16, N: 4096}, and several values as {M: [16, 32]}"
    if not isinstance(given, dict):
        raise ValueError(f"{quoted(given)} is not a shape; {usage}")
    axes = []
    for name, values in given.items():
        if not all(
            isinstance(v, int | str) and arguments.is_value(str(v)) for v in _listed(values)
        ):
            raise ValueError(f"{quoted(name)} takes whole numbers, true, false or words; {usage}")
        if name.lower() == "dtype":
            raise ValueError("give the dtype in the entry's own field, dtypes")
        if not (name.isidentifier() and _listed(values)):
            raise ValueError(f"{quoted(name)} is no axis with a value; {usage}")
        axes.append(f"{name}={','.join(map(str, _listed(values)))}")
    return arguments.workloads(axes, (), None)
