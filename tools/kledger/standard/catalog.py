"""Reads the set's files. References and contenders are parsed, and never imported."""

import ast
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from kledger.records.parsers.strict_yaml import parse_yaml
from kledger.records.sources import SourceFile

_HERE = Path(__file__).parent
PREFIX = "std-"
SMALL = "Small, for a CPU"
Expression = int | str
T = TypeVar("T")


class _Strict(msgspec.Struct, forbid_unknown_fields=True):
    pass


class Library(_Strict, kw_only=True):
    name: str
    github: str
    version: str | None = None
    """None for torch, whose version is the environment's."""
    license: str | None = None
    architectures: tuple[str, ...] = ()
    pip_options: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    """Requirements, as pip takes them."""
    switches: tuple[str, ...] = ()
    """Environment variables that begin so choose another kernel."""


class Tensor(_Strict, kw_only=True):
    shape: tuple[Expression, ...]
    dtype: str | None = None
    """None where the workload chooses it."""
    touched: str | None = None
    """How many of its elements a call reads at most, where that may be fewer than all."""
    skippable: bool = False
    """Whether a kernel may read still fewer, so that no floor can rest on it."""


class PredictorShape(_Strict, kw_only=True):
    """The same work, as `kledger predict` knows it."""

    operation: str
    axes: dict[str, Expression]


class Contender(_Strict, kw_only=True):
    library: str = "torch"
    architectures: tuple[str, ...] = ()
    """In place of its library's."""
    needs: tuple[str, ...] = ()
    """Besides its library's."""


class Standard(_Strict, kw_only=True):
    """One folder's `operation.yaml`."""

    folder: str
    family: str
    expression: str
    dtype: str
    determinism: str = "unspecified"
    derived: dict[str, str] = {}
    inputs: dict[str, Tensor]
    outputs: dict[str, Tensor]
    flops: str
    problem: PredictorShape | None = None
    shapes: dict[str, dict[str, int]]
    compiled: str = "reference"
    """The file that also competes under torch.compile."""
    contenders: dict[str, Contender]
    twins: tuple[str, ...] = ()
    """Patterns for the names of imported operations that it can stand in for."""

    @property
    def name(self) -> str:
        return PREFIX + self.folder

    def path(self, stem: str) -> Path:
        return _HERE / "operations" / self.folder / f"{stem}.py"

    def source(self, stem: str = "reference") -> SourceFile:
        return SourceFile(f"{stem}.py", self.path(stem).read_bytes())

    @property
    def small_shape(self) -> dict[str, int]:
        """The defaults of the reference's `get_inputs`."""
        (parameters,) = (
            node.args
            for node in ast.parse(self.source().content).body
            if isinstance(node, ast.FunctionDef) and node.name == "get_inputs"
        )
        defaults = zip(parameters.args, parameters.defaults, strict=True)
        return {one.arg: ast.literal_eval(value) for one, value in defaults if one.arg != "dtype"}

    @property
    def all_shapes(self) -> dict[str, dict[str, int]]:
        return {SMALL: self.small_shape} | self.shapes


def _read(path: Path, form: type[T], **more: str) -> T:
    (document,) = parse_yaml(path.read_text(encoding="utf-8"))
    return msgspec.convert(document | more, form)


@cache
def libraries() -> dict[str, Library]:
    return _read(_HERE / "libraries.yaml", dict[str, Library])


@cache
def standards() -> tuple[Standard, ...]:
    paths = sorted(_HERE.glob("operations/*/operation.yaml"))
    return tuple(_read(path, Standard, folder=path.parent.name) for path in paths)
