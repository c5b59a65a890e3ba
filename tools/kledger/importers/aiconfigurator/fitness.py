"""Which tables and rows are sound measurements. The importer and training both go by this."""

import math
import re
from collections.abc import Iterator
from functools import cache, partial

import pyarrow as pa

from kledger.formatting import slug
from kledger.hardware.catalog import HardwareCatalog, shipped_hardware
from kledger.hardware.dtypes import DTYPES
from kledger.importers.aiconfigurator import rows
from kledger.importers.aiconfigurator.checkout import PerfTable, Tables
from kledger.importers.aiconfigurator.operations import Kind
from kledger.importers.aiconfigurator.scripts import Method, method_of
from kledger.records.hardware import Hardware

_HEADS_WITH_OTHER_WORK = 64, 192


def judged(
    checkout: Tables, table: PerfTable, chosen: pa.Table
) -> Iterator[tuple[rows.PerfRow, Method | None, str | None]]:
    """Each row, how it was timed if that is known, and why it is unfit if it is."""
    seen = set()
    method_for = cache(partial(method_of, table))
    for row in rows.each_row(table, rows.dated(checkout, table, chosen)):
        method = method_for(row.revision, row.dtype, row.kernel)
        call = row.sizes, row.dtype, row.kernel
        reason = _why_unfit(table, row, is_repeat=call in seen)
        if isinstance(method, str):
            yield row, None, reason or method
            continue
        if not reason and _outruns_memory(table, row, method):
            reason = "faster than memory delivers the weights, so the L2 cache held them"
        if not reason:
            seen.add(call)
        yield row, method, reason


def why_borrowed(checkout: Tables, table: PerfTable) -> str | None:
    """Why a whole table is no measurement of the GPU and version that its folder names."""
    if table.is_borrowed:
        return "borrowed: its folder has a reuse.yaml"
    wanted = {"nvidia", *table.gpu.lower().split("_")} - {"sxm"}
    for device in rows.devices_of(checkout, table):
        if "nvidia" not in (words := set(slug(device).split("-"))):
            return "not an NVIDIA GPU, so another script timed it"
        if not wanted <= words:
            return "borrowed: it was timed on another GPU than its folder names"
    return None


def _why_unfit(table: PerfTable, row: rows.PerfRow, is_repeat: bool) -> str | None:
    if min(row.sizes) <= 0:
        return "a size of 0"
    if not (math.isfinite(row.milliseconds) and row.milliseconds >= 1e-6):
        return "no time above zero"
    if not re.fullmatch(r"[0-9][\w.+]{0,60}", row.version, re.ASCII):
        return "no version"
    if row.watts > 0:
        return "timed for a second or more, to read the power drawn"
    if not row.is_plain:
        return "attention over a sliding window or after a prefix"
    # vLLM's script times plain attention at these sizes too.
    is_odd_head = table.kind is not Kind.gemm and row.sizes[-1] in _HEADS_WITH_OTHER_WORK
    if is_odd_head and table.engine != "vllm":
        return "heads of 64 or 192, to which some scripts add sinks or narrower values"
    return "a later row of the same shape and kernel" if is_repeat else None


def _outruns_memory(table: PerfTable, row: rows.PerfRow, method: Method) -> bool:
    """Each script cycles its own number of copies, so the cache favours some engines."""
    gpu = _shipped_gpu(row.device)
    if table.kind is not Kind.gemm or not gpu:
        return False
    _, n, k = row.sizes
    weights = n * k * DTYPES[method.precision.stored].bits / 8
    return weights / (row.milliseconds * 1e6) > gpu.gigabytes_per_second


@cache
def _shipped_gpu(device: str) -> Hardware | None:
    return HardwareCatalog(shipped_hardware()).find(device)
