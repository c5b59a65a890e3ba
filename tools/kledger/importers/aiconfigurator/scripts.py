"""What the scripts in `collector/` really timed. It has changed, and the tables do not say."""

import re
from dataclasses import dataclass
from datetime import datetime

from kledger.formatting import token
from kledger.importers.aiconfigurator.checkout import RELABELLED, PerfTable, TableRevision
from kledger.importers.aiconfigurator.operations import (
    BF16,
    FP8,
    FP8_BLOCK,
    FP16,
    NVFP4,
    REPOSITORY,
    SOURCE,
    Kind,
    Quantisation,
)
from kledger.records.building import build_protocol
from kledger.records.definitions import Protocol

# When a script changed, with the commit that changed it.
_VLLM_GEMM_IN_FP16 = datetime.fromisoformat("2026-02-17T11:48:54-08:00")  # 7bba024
_SGLANG_RELABELLED = datetime.fromisoformat("2026-04-24T17:39:46+08:00")  # feebdae
_VLLM_GEMM_CHANGED = datetime.fromisoformat("2026-05-11T10:03:54-07:00")  # 4bed48d
_VLLM_COMPUTES_SCALE = datetime.fromisoformat("2026-06-04T10:08:05-07:00")  # f027123
_SGLANG_KEEPS_QUERY = datetime.fromisoformat("2026-05-08T09:14:29-07:00")  # 37826f1
_VLLM_WRITES_CACHE = datetime.fromisoformat("2026-07-13T19:02:50+08:00")  # d5bad97
_TRTLLM_CACHES_VALUES = datetime.fromisoformat("2026-08-03T18:35:00+08:00")  # dec5f4c
_DATACENTRE_BLACKWELLS = "b200", "b300", "gb200", "gb300"
_LABELS = {
    Kind.gemm: {"bfloat16": BF16, "fp8": FP8, "fp8_block": FP8_BLOCK, "nvfp4": NVFP4},
    Kind.prefill: {"bfloat16/bfloat16": BF16, "fp8/fp8": FP8},
    Kind.decode: {"bfloat16/bfloat16": BF16, "bfloat16/fp8": FP8},
}


def _protocol(name: str, notes: str) -> Protocol:
    notes += (
        " No cache is flushed, and outputs are not checked. Each engine has its own script and"
        " container, and hosts may differ, as may drivers and clocks. A run's noise floor comes"
        " from the cuBLAS calls that the engines share on its GPU: leads under it are ties."
        " A run's date is that of the commit that added it."
    )
    return build_protocol(
        {
            "harness": {"name": f"{SOURCE} {name}", "repository": REPOSITORY},
            "measurement": {"timer": "cuda_events", "primaryStatistic": "mean"},
            "comparability": {"family": token(f"{SOURCE} {name}"), "notes": notes},
        }
    )


_LAYER = (
    " Not every script fills the weights at random, and some of them may stay in the L2 cache."
    " fp8 and NVFP4 times include quantising the activations. No script runs an autotuner first."
)
_GRAPH = "The mean of about six replays of a CUDA graph of the layer,"
_COPIES = "with up to six copies of the weights in turn."
_REPLAYS = "The mean of 6 to 20 replays of a CUDA graph of the engine's attention call,"
GEMM = _protocol("GEMM", f"{_GRAPH} {_COPIES}{_LAYER}")
GEMM_WITH_ONE_COPY = _protocol(
    "GEMM, with one copy of the weights", f"{_GRAPH} on the same weights each time.{_LAYER}"
)
GEMM_WITH_REPACKING = _protocol(
    "GEMM, with scales repacked",
    f"{_GRAPH} {_COPIES} Each call also repacks the weights' scales for DeepGEMM.{_LAYER}",
)
GEMM_WITHOUT_GRAPH = _protocol(
    "GEMM, without a graph",
    "The mean of about six calls from Python, so the host's time to launch counts, on the same"
    f" weights each time.{_LAYER}",
)
ATTENTION_WITH_FP8_QUERY = _protocol(
    "attention, with the query cast before",
    f"{_REPLAYS} which also writes to the KV cache. The query is cast to fp8 before the timing,"
    " where the back end takes it so.",
)
ATTENTION = _protocol(
    "attention", f"{_REPLAYS} which also writes the new keys and values to the KV cache."
)
ATTENTION_WITH_ROPE = _protocol(
    "attention, with RoPE",
    f"{_REPLAYS} which also applies RoPE and writes to the KV cache. With an fp8 cache, its output"
    " is fp8 too.",
)
ATTENTION_WITHOUT_WRITE = _protocol(
    "attention, without the cache write", f"{_REPLAYS} which leaves out the write to the KV cache."
)


@dataclass(frozen=True)
class Method:
    precision: Quantisation
    protocol: Protocol


def method_of(table: PerfTable, revision: TableRevision, dtype: str, kernel: str) -> Method | str:
    """How the rows with these labels were timed, or why they are left out."""
    if dtype not in _LABELS[table.kind]:
        return "a dtype that is not imported"
    ends = revision.since, revision.commit.committed_at
    first, last = (_method_at(table, _LABELS[table.kind][dtype], kernel, end) for end in ends)
    return first if first == last else "git does not show which of two unlike scripts timed it"


def _method_at(
    table: PerfTable, labelled: Quantisation, kernel: str, date: datetime
) -> Method | str:
    precision = labelled
    if _took_fp16(table, date):
        if labelled is not BF16:
            return "fp8 or NVFP4 from a script whose other rows took fp16, not bf16"
        precision = FP16
    if table.kind is Kind.gemm:
        protocol = _gemm_protocol(table, precision, date)
    else:
        protocol = _attention_protocol(table, precision, kernel, date)
    return protocol if isinstance(protocol, str) else Method(precision, protocol)


def _gemm_protocol(table: PerfTable, precision: Quantisation, date: datetime) -> Protocol | str:
    is_blackwell = table.gpu.startswith(_DATACENTRE_BLACKWELLS)
    if table.engine == "sglang" and precision is FP8_BLOCK and is_blackwell:
        return GEMM_WITH_REPACKING
    if table.engine != "vllm":
        return GEMM
    if precision is FP8 and date < _VLLM_COMPUTES_SCALE:
        return "fp8 with a fixed scale for the activations, where other scripts compute one"
    if precision is FP8 and is_blackwell:
        return "vLLM's plain fp8 on Blackwell, where 5 to 11% of the short times jump at random"
    # Since then, block fp8 is timed without a graph and NVFP4 on one copy of the weights.
    if date < _VLLM_GEMM_CHANGED:
        return GEMM
    return {FP8_BLOCK: GEMM_WITHOUT_GRAPH, NVFP4: GEMM_WITH_ONE_COPY}.get(precision, GEMM)


def _attention_protocol(
    table: PerfTable, precision: Quantisation, kernel: str, date: datetime
) -> Protocol | str:
    if table.engine == "trtllm":
        if table.kind is Kind.decode and date < _TRTLLM_CACHES_VALUES:
            return "decoding from a cache of keys alone, which reads half of the bytes"
        return ATTENTION if "flashinfer" in kernel else ATTENTION_WITH_ROPE
    is_vllm = table.engine == "vllm"
    # vLLM 0.15 moved the write out of the call that the script timed.
    if is_vllm and release(table.version) >= release("0.15.0") and date < _VLLM_WRITES_CACHE:
        return ATTENTION_WITHOUT_WRITE
    casts_before = precision is FP8 and (is_vllm or date < _SGLANG_KEEPS_QUERY)
    return ATTENTION_WITH_FP8_QUERY if casts_before else ATTENTION


def _took_fp16(table: PerfTable, date: datetime) -> bool:
    """Such rows were later labelled bfloat16, without being timed again."""
    if table.engine == "vllm" and date < RELABELLED:
        return table.kind is not Kind.gemm or date >= _VLLM_GEMM_IN_FP16
    return table.engine == "sglang" and table.kind is Kind.gemm and date <= _SGLANG_RELABELLED


def release(version: str) -> tuple[list[int], bool, list[int]]:
    """Sorts 1.3.0rc9 before 1.3.0rc10, and both before 1.3.0."""
    final, candidate, number = version.partition("rc")
    return _numbers(final), not candidate, _numbers(number)


def _numbers(text: str) -> list[int]:
    return [int(digits) for digits in re.findall("[0-9]+", text)]
