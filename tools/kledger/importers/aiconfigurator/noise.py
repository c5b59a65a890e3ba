"""The source's noise: how far apart it times one and the same cuBLAS call on a GPU."""

import math
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable

import pyarrow as pa
import pyarrow.compute as pc

from kledger.importers.aiconfigurator import rows
from kledger.importers.aiconfigurator.checkout import AiconfiguratorClone, PerfTable
from kledger.importers.aiconfigurator.operations import Kind
from kledger.importers.aiconfigurator.scripts import Method, method_of

_BAND_ENDS_MS = 0.01, 0.03, 0.1, 1.0
_SHARE_COVERED = 0.9
_FEWEST_SHAPES = 30
# A floor is part of a run's digest. In coarse steps, a few new rows upstream seldom move it.
_STEPS = 20


class Noise:
    """Short calls are noisier than long ones, so each band of durations has its own floor."""

    def __init__(self, checkout: AiconfiguratorClone, tables: Iterable[PerfTable]) -> None:
        """`tables` are all of one GPU's own, so that no choice of rows moves a floor."""
        spreads = defaultdict(list)
        for fastest, slowest in _shared_calls(checkout, tables):
            spreads[bisect(_BAND_ENDS_MS, fastest)].append(slowest / fastest - 1)
        self._floors = {band: _floor(found) for band, found in spreads.items()}
        self._overall = _floor([spread for found in spreads.values() for spread in found])

    def floor_at(self, milliseconds: float) -> float | None:
        return self._floors.get(bisect(_BAND_ENDS_MS, milliseconds)) or self._overall


def _floor(spreads: list[float]) -> float | None:
    if len(spreads) < _FEWEST_SHAPES:
        return None
    covered = sorted(spreads)[math.ceil(_SHARE_COVERED * len(spreads)) - 1]
    return max(1, math.ceil(covered * _STEPS)) / _STEPS


def _shared_calls(
    checkout: AiconfiguratorClone, tables: Iterable[PerfTable]
) -> Iterable[tuple[float, float]]:
    """The least and the greatest time of each 16-bit product that several tables hold."""
    shape, calls = list(Kind.gemm.axes), []
    is_cublas = (pc.field("dtype") == "bfloat16") & (pc.field("milliseconds") > 0)
    is_cublas &= (pc.field("m") > 0) & ~(pc.field("watts") > 0)
    for table in (table for table in tables if table.kind is Kind.gemm):
        found = rows.dated(checkout, table, rows.chosen(checkout, table, [{}]).filter(is_cublas))
        for index, revision in enumerate(table.revisions):
            if isinstance(method := method_of(table, revision, "bfloat16", ""), Method):
                new = found.filter(pc.field("revision") == index).select([*shape, "milliseconds"])
                calls.append(new.append_column("dtype", pa.repeat(method.precision.name, len(new))))
    if not calls:
        return []
    figures = [("milliseconds", figure) for figure in ("min", "max", "count")]
    shared = pa.concat_tables(calls).group_by([*shape, "dtype"]).aggregate(figures)
    shared = shared.filter(pc.field("milliseconds_count") > 1)
    fastest, slowest = (shared[f"milliseconds_{end}"].to_pylist() for end in ("min", "max"))
    return zip(fastest, slowest, strict=True)
