"""One of the source's benchmarks as an operation, and a row of its manifest as sizes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from kledger.records.definitions import Argument
from kledger.records.parsers.expressions import derive

Row = Mapping[str, object]
_TENSOR = re.compile(r"(\w+)(\?)?(?::(\w+))?\[([\w ]+)\]")


@dataclass(frozen=True)
class Call:
    """A contender that is fit to rank."""

    library: str
    """A key of `LIBRARIES`."""
    symbol: str
    how: str = ""
    """Tells it from the library's other calls, in its title."""
    interface: str | None = None


@dataclass(frozen=True)
class Sizes:
    axes: dict[str, int]
    optional_inputs: tuple[str, ...]
    settings: dict[str, object]
    """What the row says besides. Each makes another operation, so no two cases merge unseen."""


@dataclass(frozen=True, kw_only=True)
class Template:
    source: str
    """The source's name for the operation."""
    title: str
    name: str = ""
    """By default, the title."""
    family: str
    computes: str
    inputs: str
    """As in `x[m k] scale:fp32[1] bias?[n]`. A row's `x_shape` gives the axes of `x`."""
    outputs: str
    rivals: Mapping[str, Call | str]
    """By the source's tag: the call, or why it is left out."""
    read: Mapping[str, str] = field(default_factory=dict)
    """The axes that a row's other keys give. `_` is a size that follows from the rest."""
    defaults: Row = field(default_factory=dict)
    """What the benchmark takes for a key that a row lacks."""
    when: Row = field(default_factory=dict)
    """What a row must say."""
    derived: Mapping[str, str] = field(default_factory=dict)
    flops: str | None = None
    """Of its matrix products. None where the roofline knows the operation by its shapes."""
    note: str = ""

    def tensors(self, side: str, dtype: str, optional: tuple[str, ...] = ()) -> list[Argument]:
        return [
            Argument(name, own or dtype, tuple(int(d) if d.isdigit() else d for d in dims.split()))
            for name, is_optional, own, dims in _TENSOR.findall(side)
            if not is_optional or name in optional
        ]

    def sizes(self, manifest_row: Row) -> Sizes | None:
        """None if the row is of another form than this one."""
        row = {**self.defaults, **{key.lower(): value for key, value in manifest_row.items()}}
        if any(row.pop(key, None) != value for key, value in self.when.items()):
            return None
        inputs = _TENSOR.findall(self.inputs)
        patterns = {f"{name}_shape": dims for name, _, _, dims in inputs} | dict(self.read)
        optional = tuple(name for name, mark, _, _ in inputs if mark and f"{name}_shape" in row)
        axes: dict[str, int] = {}
        for key, pattern in patterns.items():
            if key in row and not _bind(pattern, row.pop(key), axes):
                return None
        stated = {name: axes.pop(name) for name in self.derived if name in axes}
        values = derive(self.derived, axes)[0]
        tensors = self.tensors(f"{self.inputs} {self.outputs}", "", optional)
        shapes = [
            values.get(d, 0) if isinstance(d, str) else d for t in tensors for d in t.shape or ()
        ]
        if min(shapes) < 1 or not stated.items() <= values.items():
            return None
        return Sizes(axes, optional, dict(sorted(row.items())))


def _bind(pattern: str, value: object, axes: dict[str, int]) -> bool:
    """Whether `value` fits, and agrees with what other keys gave. One number serves each axis."""
    if pattern == "_":
        return True
    names = pattern.split()
    sizes: list[Any] = value if isinstance(value, list) else [value] * len(names)
    if len(sizes) != len(names) or not all(isinstance(s, int) and 0 <= s < 2**40 for s in sizes):
        return False
    return all(
        size == (int(name) if name.isdigit() else axes.setdefault(name, int(size)))
        for name, size in zip(names, sizes, strict=True)
    )
