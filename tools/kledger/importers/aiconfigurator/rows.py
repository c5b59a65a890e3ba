"""A table's rows, under our names for its axes, each with the revision that brought it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import and_, or_

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from kledger.errors import LedgerError
from kledger.importers.aiconfigurator.checkout import PerfTable, TableRevision, Tables
from kledger.importers.aiconfigurator.models import Shapes
from kledger.importers.aiconfigurator.operations import Kind

_TYPES = {
    **dict.fromkeys(("device", "version", "dtype", "kernel"), (pa.string(), "")),
    **dict.fromkeys(("milliseconds", "watts"), (pa.float64(), 0.0)),
    "is_plain": (pa.bool_(), False),
}
"""With what an empty cell reads as. The other columns are sizes."""


@dataclass(frozen=True, slots=True)
class PerfRow:
    number: int
    """Its place in the file, from 1."""
    device: str
    version: str
    dtype: str
    kernel: str
    milliseconds: float
    is_plain: bool
    """It has no sliding window, and no prefix before its prompt."""
    watts: float
    """Above zero where the script read the power, for which it runs a call far longer."""
    sizes: tuple[int, ...]
    revision: TableRevision


def devices_of(checkout: Tables, table: PerfTable) -> list[str]:
    return list(_read(checkout, table, "HEAD", table.path)["device"].unique().to_pylist())


def chosen(checkout: Tables, table: PerfTable, shapes: Sequence[Shapes]) -> pa.Table:
    return _read(checkout, table, "HEAD", table.path).filter(_any_of(shapes))


def dated(checkout: Tables, table: PerfTable, rows: pa.Table) -> pa.Table:
    """With `revision`: the index of the oldest one that holds the very same time."""
    same = [*table.kind.axes, "dtype", "milliseconds"]
    held = []
    for index, revision in enumerate(table.revisions):
        then = _read(checkout, table, *revision.readable).select(same)
        held.append(then.append_column("revision", pa.repeat(index, len(then))))
    oldest = pa.concat_tables(held).group_by(same).aggregate([("revision", "min")])
    return rows.join(oldest.rename_columns([*same, "revision"]), same).sort_by("number")


def each_row(table: PerfTable, rows: pa.Table) -> Iterator[PerfRow]:
    for row in rows.to_pylist():
        sizes = tuple(row.pop(axis) for axis in table.kind.axes)
        yield PerfRow(sizes=sizes, revision=table.revisions[row.pop("revision")], **row)


def _any_of(shapes: Sequence[Shapes]) -> pc.Expression:
    def fits(one: Shapes) -> pc.Expression:
        tests = (pc.field(axis).isin(sizes) for axis, sizes in one.items())
        return reduce(and_, tests, pc.scalar(True))

    return reduce(or_, map(fits, shapes))


def _read(checkout: Tables, table: PerfTable, commit: str, path: str) -> pa.Table:
    where = checkout.folder / path if commit == "HEAD" else f"{path} at commit {commit[:12]}"
    return parsed(checkout.content(commit, path), table.kind, where)


def parsed(content: bytes, kind: Kind, where: object) -> pa.Table:
    try:
        file = pq.ParquetFile(pa.BufferReader(content)).read()
        columns = _gemm(file) if kind is Kind.gemm else _attention(file, kind)
        columns |= {"device": file["device"], "version": file["version"]}
        columns |= {"kernel": file["kernel_source"], "milliseconds": file["latency"]}
        columns["watts"] = file["power"] if "power" in file.column_names else pa.nulls(len(file))
        for name, column in columns.items():
            of_type, missing = _TYPES.get(name, (pa.int64(), 0))
            columns[name] = column.cast(of_type).fill_null(missing)
    except (pa.ArrowException, OSError, KeyError) as fault:
        raise LedgerError(f"{where}: is not a table of times as we know them: {fault}") from None
    return pa.table({"number": pa.array(range(1, len(file) + 1), pa.int64()), **columns})


def _gemm(file: pa.Table) -> dict[str, pa.Array]:
    sizes = {axis: file[axis] for axis in Kind.gemm.axes}
    return sizes | {"dtype": file["gemm_dtype"], "is_plain": pa.repeat(True, len(file))}


def _attention(file: pa.Table, kind: Kind) -> dict[str, pa.Array]:
    # `isl` counts the new tokens and `step` those already cached.
    is_plain = pc.equal(file["step"], 0) if kind is Kind.prefill else pc.equal(file["isl"], 1)
    if "window_size" in file.column_names:
        is_plain = pc.and_(is_plain, pc.less_equal(file["window_size"].fill_null(0), 0))
    dtypes = (file[name].cast(pa.string()) for name in ("attn_dtype", "kv_cache_dtype"))
    return {
        "batch": file["batch_size"],
        "seq_len": pc.add(file["isl"], file["step"]),
        "heads": file["num_heads"],
        "kv_heads": file["num_key_value_heads"],
        "head_dim": file["head_dim"],
        "dtype": pc.binary_join_element_wise(*dtypes, "/"),
        "is_plain": is_plain,
    }
