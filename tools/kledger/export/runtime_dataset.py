"""Measured runs in the ten columns of the runtime dataset, with a card on where they come from."""

import csv
import io
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kledger.errors import require_extra
from kledger.export.table import as_text
from kledger.formatting import NANOSECONDS, one_line, plural
from kledger.hardware.architectures import compute_capability
from kledger.hardware.devices import is_gpu
from kledger.hardware.dtypes import ARITHMETIC, BITS, dtypes_of, precision_of, torch_name
from kledger.ranking.comparisons import STILL_VALID, Entry
from kledger.ranking.standings import Standings
from kledger.records.definitions import WorkloadCase
from kledger.records.hardware import Hardware
from kledger.records.sources import Sources
from kledger.review.markdown import escaped
from kledger.roofline.formulas import Cost

# Name: Parquet type, and what the card says.
COLUMNS = {
    "code": ("string", "A comment that names the run, then the source if the registry holds it"),
    "workload_type": ("string", "The operation if it has a formula, and otherwise its family"),
    "gpu_name": ("string", "The GPU"),
    "gpu_features": ("string", "JSON: its figures. Peaks are dense; null means unknown"),
    "runtime_ms": ("float64", "The run's primary value: its median or its mean"),
    "flops": ("int64", "By formula, or counted in matrix products and convolutions"),
    "memory_bytes": ("int64", "Inputs and weights read once, and outputs written once"),
    "arithmetic_intensity": ("float64", "flops / memory_bytes"),
    "dtype_bytes": ("int64", "The size of an element"),
    "workload_params": ("string", "JSON: the axes and the dtype"),
}
_LONGEST_CODE = 2**19  # Half of the longest cell that the importer reads.
_UNSTATED = "not stated"

Row = dict[str, Any]


@dataclass(frozen=True)
class Dataset:
    rows: list[Row]
    entries: list[Entry]
    left_out: Counter[str]


def _why_left_out(entry: Entry) -> str | None:
    if not STILL_VALID.issuperset(entry.reasons):
        return "failed, withdrawn, under the floor or of unknown provenance"
    if not entry.primary or entry.primary.unit not in NANOSECONDS:
        return "not a time"
    if not isinstance(entry.comparison.workload, WorkloadCase):
        return "a suite of several workloads"
    return None if is_gpu(entry.comparison.environment) else "timed on a CPU"


def collect(standings: Standings) -> Dataset:
    dataset = Dataset([], [], Counter())
    for comparison in standings.comparisons:
        for entry in comparison.entries:
            if reason := _why_left_out(entry):
                dataset.left_out[reason] += 1
            else:
                dataset.entries.append(entry)
                dataset.rows.append(_row(entry, standings))
    return dataset


def _row(entry: Entry, standings: Standings) -> Row:
    comparison, primary = entry.comparison, entry.primary
    assert primary
    cost = standings.rooflines.cost(comparison.workload)
    dtypes = [cost.precision] if cost and cost.precision else []
    dtypes = dtypes or dtypes_of(comparison.operation, comparison.workload)
    dtype = dtypes[0] if len(dtypes) == 1 else ""
    kind, parameters = _workload(entry, cost)
    if dtype:
        parameters["dtype"] = (torch_name(dtype) if dtype in ARITHMETIC else None) or dtype
    stated = entry.run.source_metrics if entry.run.source == "runtime-dataset" else {}
    flops = _whole((cost and cost.flops) or stated.get("flops"))
    moved = _whole((cost and cost.bytes) or stated.get("memory_bytes"))
    gpu = standings.device(comparison.environment)
    return {
        "code": _code(entry, standings.registry.sources),
        "workload_type": kind,
        "gpu_name": gpu,
        "gpu_features": json.dumps(_features(gpu, standings.catalog.of(comparison.environment))),
        "runtime_ms": primary.value * NANOSECONDS[primary.unit] / 1e6,
        "flops": flops,
        "memory_bytes": moved,
        "arithmetic_intensity": round(flops / moved, 6) if flops and moved else None,
        "dtype_bytes": BITS.get(precision_of(dtype) or "", 0) // 8 or None,
        "workload_params": json.dumps(parameters),
    }


def _whole(figure: float | None) -> int | None:
    return round(figure) if figure and 0 < figure < 2**63 else None


def _workload(entry: Entry, cost: Cost | None) -> tuple[str, dict[str, Any]]:
    sized = cost.sized if cost else None
    if sized is None:
        # A family and its axes do not tell two operations apart.
        operation = entry.comparison.operation
        named = {"operation": f"{operation.name}.{operation.short}"}
        return operation.family, entry.comparison.workload.axes | named
    axes = sized.axes
    if sized.operation == "linear":
        return "matmul", {"M": axes["b"] * axes["m"], "N": axes["n"], "K": axes["k"]}
    return sized.operation, {axis.upper(): size for axis, size in axes.items()}


def _code(entry: Entry, sources: Sources) -> str:
    """It starts with a comment, so a spreadsheet never takes it for a formula."""
    kernel, reference = entry.implementation, entry.comparison.operation.reference
    remote = reference.uri if reference and reference.digest == kernel.source_digest else None
    about = kernel.title, f"run {entry.run.digest}", remote or kernel.repository, kernel.license
    source = sources.read(kernel.source_digest) if kernel.source_digest else None
    text = source.decode(errors="replace") if source and len(source) <= _LONGEST_CODE else ""
    return "\n".join([*(as_text(f"# {one_line(line)}") for line in about if line), text]).rstrip()


def _features(name: str, gpu: Hardware | None) -> dict[str, Any]:
    peaks = gpu.peak_teraflops if gpu else {}
    capability = compute_capability(gpu.architecture) if gpu else None
    lanes = None
    if gpu and gpu.multiprocessors and gpu.boost_megahertz and gpu.vendor == "nvidia":
        each = peaks["fp32"] * 5e5 / gpu.boost_megahertz / gpu.multiprocessors
        lanes = round(each) * gpu.multiprocessors
    return {
        "gpu_name": name,
        "cuda_cores": lanes,
        "tensor_cores": None,
        "memory_gb": gpu and round(gpu.memory_bytes / 2**30),
        "memory_bandwidth_gbps": gpu and gpu.gigabytes_per_second,
        "base_clock_mhz": gpu and gpu.base_megahertz,
        "boost_clock_mhz": gpu and gpu.boost_megahertz,
        "sm_count": gpu and gpu.multiprocessors,
        "fp32_tflops": peaks.get("fp32"),
        "fp16_tflops": peaks.get("fp16"),
        "tdp_watts": gpu and gpu.power_watts,
        "compute_capability": capability / 10 if capability else None,
        "l2_cache_mb": gpu and gpu.l2_bytes / 2**20,
    }


def as_csv(dataset: Dataset) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, lineterminator="\n")
    writer.writeheader()
    for row in dataset.rows:
        writer.writerow(row | {name: as_text(row[name]) for name in ("gpu_name", "gpu_features")})
    return text.getvalue().encode()


def as_parquet(dataset: Dataset) -> bytes:
    require_extra("parquet", "pyarrow")
    import pyarrow.parquet

    schema = pyarrow.schema([(name, kind) for name, (kind, _) in COLUMNS.items()])
    content = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(dataset.rows, schema), content)
    return content.getvalue()


def _origins(dataset: Dataset) -> Iterator[str]:
    counts = Counter(
        (
            entry.run.labels.get("credit") or entry.run.source or "submitted to this registry",
            entry.run.labels.get("license", _UNSTATED),
            entry.implementation.license or _UNSTATED,
            entry.comparison.protocol.harness,
            str(entry.evidence),
        )
        for entry in dataset.entries
    )
    for origin, count in sorted(counts.items()):
        yield f"| {' | '.join(map(escaped, origin))} | {count:,} |"


def card_text(dataset: Dataset, data_file: Path) -> str:
    gpus = Counter(row["gpu_name"] for row in dataset.rows)
    uncounted = sum(row["arithmetic_intensity"] is None for row in dataset.rows)
    lines = [
        "# GPU kernel runtimes",
        "",
        f"{escaped(data_file.name)} holds {plural(len(dataset.rows), 'measured run')} on "
        f"{plural(len(gpus), 'GPU')}, from a Kernel Ledger registry. No row is an estimate.",
        "",
        "## Provenance and licences",
        "",
        "Each row stays under its source's licence. Where none is stated, ask before you reuse it.",
        "",
        "| Source | Licence of the results | Licence of the code | Harness | Evidence | Rows |",
        "|---|---|---|---|---|--:|",
        *_origins(dataset),
        "",
        "| GPU | Rows |",
        "|---|--:|",
        *(f"| {escaped(name)} | {count:,} |" for name, count in sorted(gpus.items())),
        "",
        "## Columns",
        "",
        "| Column | Holds |",
        "|---|---|",
        *(f"| `{name}` | {meaning} |" for name, (_, meaning) in COLUMNS.items()),
        "",
        "## Limits",
        "",
        "- Harnesses differ in timer, cache state and precision. Rows from two are not alike.",
        "- A `reported` run was checked by nobody but its source.",
        f"- FLOPs or bytes are unknown, and so empty, in {plural(uncounted, 'row')}.",
        *(f"- Left out {plural(n, 'run')}: {why}." for why, n in sorted(dataset.left_out.items())),
    ]
    return "\n".join(lines) + "\n"
