"""The ten-column runtime dataset. It does not say how its times were obtained."""

import json
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from kledger.errors import LedgerError, require_extra
from kledger.formatting import slug, token
from kledger.hardware.dtypes import UNSPECIFIED, canonical_dtype
from kledger.importers.batch import Batch
from kledger.importers.specs import (
    argument,
    case_spec,
    environment_on,
    kernel_spec,
    semantics,
    unshaped,
    variable_axes,
)
from kledger.records import limits
from kledger.records.building import build, build_protocol
from kledger.records.definitions import Implementation, Operation, WorkloadCase
from kledger.records.findings import InvalidRecords, invalid
from kledger.records.parsers.durations import instant, to_nanoseconds
from kledger.records.parsers.strict_json import json_object
from kledger.records.parsers.tables import Row, Table, column_key
from kledger.records.sources import SourceFile
from kledger.records.status import Status

SOURCE = "runtime-dataset"
_REQUIRED = "workload_type", "gpu_name", "runtime_ms", "workload_params"
_FIGURES = "runtime_ms", "flops", "memory_bytes", "arithmetic_intensity", "dtype_bytes"
_UNKNOWN_DATE = "1970-01-01T00:00:00Z"  # A run must have one, and importing twice must agree.
_MATMUL = {"a": ["m", "k"], "b": ["k", "n"], "c": ["m", "n"]}


@dataclass(frozen=True)
class Provenance:
    """How the user says that the rows were measured."""

    harness: str
    timer: str
    statistic: str
    observed_at: datetime


@dataclass(frozen=True)
class ParquetRow:
    path: Path
    line: int
    cells: dict[str, Any]

    def text(self, column: str) -> str:
        cell = self.cells.get(column)
        nested = isinstance(cell, dict)
        return (
            "" if cell is None else json.dumps(cell, default=str) if nested else str(cell).strip()
        )

    def number(self, column: str) -> float:
        cell = self.cells.get(column)
        if not isinstance(cell, int | float) or not abs(cell) < 1e99:
            raise self.fault(f"{column} holds no number")
        return cell

    def fault(self, message: str) -> InvalidRecords:
        return invalid("bad-row", self.path, self.line, message)


def _parquet_rows(path: Path) -> Iterator[ParquetRow]:
    require_extra("parquet", "pyarrow")
    import pyarrow.parquet

    try:
        with path.open("rb") as file:
            table = pyarrow.parquet.ParquetFile(file)
            found = set(map(column_key, table.schema_arrow.names))
            if missing := [column for column in _REQUIRED if column not in found]:
                raise LedgerError(f"{path}: has no column {', '.join(missing)}")
            groups = map(table.metadata.row_group, range(table.num_row_groups))
            size = sum(group.total_byte_size for group in groups)
            if size > limits.INPUT_FILE_BYTES or table.metadata.num_rows > limits.STREAM_LINES:
                raise LedgerError(f"{path}: expands past the limit on an input's size; split it")
            rows = (row for part in table.iter_batches(256) for row in part.to_pylist())
            for line, row in enumerate(rows, start=1):
                yield ParquetRow(path, line, {column_key(key): cell for key, cell in row.items()})
    except pyarrow.ArrowException as fault:
        raise LedgerError(f"{path}: not a valid Parquet file: {fault}") from None


def read_dataset(path: Path, provenance: Provenance | None = None) -> Batch:
    batch = Batch()
    rows = _parquet_rows(path) if path.suffix.lower() == ".parquet" else Table(path, _REQUIRED)
    for row in rows:
        with batch.row(path, row.line):
            if row.text("runtime_ms"):
                _add_run(batch, row, provenance)
            else:
                batch.leave_out("no runtime")
    if provenance is None:
        batch.notes.append(
            "The rows are of unknown provenance, and are not ranked. If you know that they were "
            "measured, import them with --harness, --timer, --statistic and --observed-at."
        )
    return batch


def _name(row: Row | ParquetRow, column: str) -> str:
    """Names enter digests, so two spellings that look alike must become one."""
    if name := " ".join(unicodedata.normalize("NFKC", row.text(column)).split()):
        return name
    raise row.fault(f"{column} is empty")


def _add_run(batch: Batch, row: Row | ParquetRow, provenance: Provenance | None) -> None:
    figures = {column: float(row.number(column)) for column in _FIGURES if row.text(column)}
    nanoseconds = to_nanoseconds(figures["runtime_ms"], "ms")
    if nanoseconds <= 0:
        raise row.fault("runtime_ms must be at least a nanosecond")
    operation, workload = _definitions(row)
    statistic = provenance.statistic if provenance else UNSPECIFIED
    protocol = {
        "harness": {"name": provenance.harness if provenance else "unknown"},
        "measurement": {
            "timer": token(provenance.timer) if provenance else UNSPECIFIED,
            "primaryStatistic": statistic,
        },
    }
    environment = environment_on(_name(row, "gpu_name"))
    kernel = _implementation(batch, row, batch.add(operation), workload.name)
    outcome = {
        "status": Status.passed if provenance else Status.incomplete_evidence,
        "timing": {
            "primaryStatistic": statistic,
            "latencyNs": {"mean" if statistic == "mean" else "median": nanoseconds},
        },
        "sourceNative": {
            "source": SOURCE,
            # Larger figures do not fit in a record.
            "metrics": {k: v for k, v in figures.items() if abs(v) <= limits.LARGEST_INTEGER},
        },
    }
    labels = {"provenance": "stated by whoever imported it" if provenance else "unknown"}
    note = None if provenance else "Of unknown provenance and date: it may not be a measurement."
    name = f"{workload.name} {environment.name}"
    date = instant(provenance.observed_at) if provenance else _UNKNOWN_DATE
    parts = kernel, workload, build_protocol(protocol), environment
    batch.add_run(name, parts, date, outcome, labels=labels, description=note)


def _definitions(row: Row | ParquetRow) -> tuple[Operation, WorkloadCase]:
    kind, given = _name(row, "workload_type").lower(), json_object(row.text("workload_params"))
    if given is None:
        raise row.fault('workload_params is not a JSON object, such as {"M": 64}')
    parameters = {token(name): value for name, value in sorted(given.items())}
    if len(parameters) < len(given):
        raise row.fault("two names in workload_params differ only in case or punctuation")
    dtype = canonical_dtype(str(parameters.pop("dtype", "")))
    axes = {name: value for name, value in parameters.items() if type(value) is int}
    others = {name: value for name, value in parameters.items() if name not in axes}
    shaped = kind == "matmul" and axes.keys() == {"m", "k", "n"}
    if shaped:
        *inputs, output = (argument(name, shape, dtype) for name, shape in _MATMUL.items())
    else:
        inputs, output = [unshaped("input", dtype)], unshaped("output")
    spec = {
        "family": slug(kind),
        "axes": variable_axes(axes if shaped else [*axes, UNSPECIFIED]),
        "inputs": inputs,
        "outputs": [output],
        "semantics": semantics(f"{kind} {json.dumps(others, sort_keys=True)}" if others else kind),
    }
    operation = build(Operation, f"{kind} {dtype}", spec, title=f"{kind} ({dtype})")
    tensors = {
        name: {"shape": [axes[axis] for axis in _MATMUL[name]], "dtype": dtype}
        for name in ("ab" if shaped else "")
    }
    case = case_spec(operation, axes, tensors)
    sizes = " ".join(f"{name}{size}" for name, size in axes.items())
    return operation, build(WorkloadCase, f"{operation.name} {sizes}", case)


def _implementation(
    batch: Batch, row: Row | ParquetRow, operation: Operation, name: str
) -> Implementation:
    file = SourceFile("kernel.py", "\n".join([*row.text("code").splitlines(), ""]).encode())
    if file.content:
        batch.files.append(file)
    source = {"contentDigest": file.digest, "fileName": file.name} if file.content else None
    spec = kernel_spec(operation, callable={"language": "python"}, source=source)
    return build(Implementation, f"{name} code", spec)
