"""Which of the source's millions of rows to import."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kledger.errors import LedgerError
from kledger.formatting import listing, slug
from kledger.hardware.axes import axis_named, named_sizes
from kledger.hardware.dtypes import dtype_named
from kledger.importers.aiconfigurator.checkout import PerfTable
from kledger.importers.aiconfigurator.engines import ENGINES
from kledger.importers.aiconfigurator.models import Shapes, well_known
from kledger.importers.aiconfigurator.operations import PRECISIONS, Kind, Quantisation
from kledger.importers.aiconfigurator.scripts import release
from kledger.records.findings import quoted


@dataclass(frozen=True)
class RowSelection:
    """Each field is as the user typed it. An empty one is the default."""

    gpus: Sequence[str] = ()
    versions: Sequence[str] = ()
    shapes: Sequence[str] = ()
    kinds: Sequence[Kind] = ()
    dtypes: Sequence[str] = ()

    def shapes_of(self, kind: Kind) -> list[Shapes]:
        if self.kinds and kind not in self.kinds:
            return []
        asked = [_read_shapes(text) for text in self.shapes] or well_known(kind)
        return [shapes for shapes in asked if shapes.keys() <= set(kind.axes)]

    def unmet(self, taken: Iterable[tuple[Kind, tuple[int, ...]]]) -> list[str]:
        """The shapes that fit none of these."""
        found = [dict(zip(kind.axes, sizes, strict=True)) for kind, sizes in taken]

        def is_met(shapes: Shapes) -> bool:
            return any(all(axes.get(axis) in shapes[axis] for axis in shapes) for axes in found)

        return [text for text in self.shapes if not is_met(_read_shapes(text))]

    def precisions(self) -> list[Quantisation]:
        known = {precision.name: precision for precision in PRECISIONS}
        names = [slug(dtype_named(name).replace("float8", "fp8")) for name in _each(self.dtypes)]
        names = [{"fp8-e4m3": "fp8", "fp4-e2m1": "nvfp4"}.get(name, name) for name in names]
        for name in set(names) - known.keys():
            raise LedgerError(f"--dtype {quoted(name)} is none of {listing(list(known))}")
        return [known[name] for name in names or known]

    def folders(self, tables: Sequence[PerfTable]) -> list[str]:
        known = sorted({table.gpu for table in tables})
        chosen = set()
        for name in _each(self.gpus):
            words = set(slug(name).split("-")) - {"nvidia", "sxm4", "sxm5", "80gb", "hbm3"}
            fitting = [gpu for gpu in known if words <= set(gpu.split("_"))]
            if len(fitting) != 1:
                raise LedgerError(f"--gpu {quoted(name)} is not one of {listing(known)}")
            chosen.add(fitting[0])
        return sorted(chosen) or known

    def tables(self, tables: Sequence[PerfTable], own: Sequence[PerfTable]) -> list[PerfTable]:
        """The latest is the last of `own`. The borrowed come with it, to be counted."""
        chosen: set[PerfTable] = set()
        for asked in _each(self.versions) or ["latest"]:
            found = re.fullmatch(r"(?:([a-z][a-z-]+)\s*(?:==?|[:@/ ]|$)\s*)?v?(.*)", asked.lower())
            engine, version = found.groups() if found else (None, asked)
            if engine in ("latest", "all"):
                engine, version = None, engine
            engine = "trtllm" if engine in ("tensorrt-llm", "trt-llm") else engine
            if engine and engine not in ENGINES:
                raise LedgerError(
                    f"--version {quoted(asked)}: the engines are {listing(list(ENGINES))}"
                )
            of_engine = [table for table in tables if engine in (None, table.engine)]
            fitting = [t for t in of_engine if _is_version(t, version or "latest", own)]
            if not fitting:
                there = sorted({(t.engine, t.version) for t in of_engine or tables})
                raise LedgerError(
                    f"--version {quoted(asked)} fits no table of the chosen GPUs, which have "
                    + ", ".join(map("==".join, there))
                )
            chosen.update(fitting)
        return [table for table in tables if table in chosen]


def _is_version(table: PerfTable, version: str, own: Sequence[PerfTable]) -> bool:
    if version != "latest":
        return table.version in (version, f"{version}.0") or version == "all"
    alike = (t for t in own if (t.gpu, t.engine, t.kind) == (table.gpu, table.engine, table.kind))
    return table not in own or all(
        release(other.version) <= release(table.version) for other in alike
    )


def _each(options: Iterable[str]) -> list[str]:
    return [item.strip() for option in options for item in option.split(",") if item.strip()]


def _read_shapes(text: str) -> Shapes:
    if text.strip().lower() == "all":
        return {}
    own = {axis_named(axis): axis for kind in Kind for axis in kind.axes} | {"skv": "seq_len"}
    try:
        named = named_sizes(text)
    except ValueError:
        named = {}
    shapes = {own.get(axis_named(axis), axis): sizes for axis, sizes in named.items()}
    if not 0 < len(named) == len(shapes) or not any(shapes.keys() <= {*kind.axes} for kind in Kind):
        raise LedgerError(
            f'--shape {quoted(text)} is neither "all" nor sizes such as "m=1,16 n=4096 k=4096". '
            f"GEMM has {listing(Kind.gemm.axes)}; attention has {listing(Kind.decode.axes)}"
        )
    return shapes
