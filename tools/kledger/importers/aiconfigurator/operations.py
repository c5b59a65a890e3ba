"""What the source's three tables time, as operations."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from kledger.importers.specs import argument, semantics, variable_axes
from kledger.records.building import build
from kledger.records.definitions import Operation

SOURCE = "aiconfigurator"
REPOSITORY = "https://github.com/ai-dynamo/aiconfigurator"
CREDIT = {"credit": "NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)", "license": "Apache-2.0"}


class Kind(StrEnum):
    gemm = "gemm"
    prefill = "prefill"
    decode = "decode"

    @property
    def axes(self) -> tuple[str, ...]:
        if self is Kind.gemm:
            return "m", "n", "k"
        return "batch", "seq_len", "heads", "kv_heads", "head_dim"


@dataclass(frozen=True)
class Quantisation:
    name: str
    title: str
    stored: str
    """The dtype of the weights, or of the keys and values."""
    activations: str = "bf16"
    scaling: str | None = None


BF16, FP16 = Quantisation("bf16", "bf16", "bf16"), Quantisation("fp16", "fp16", "fp16", "fp16")
FP8 = Quantisation("fp8", "fp8", "fp8_e4m3", scaling="one scale for a tensor or for a row")
FP8_BLOCK = Quantisation(
    "fp8-block", "block fp8", "fp8_e4m3", scaling="one scale for 128 by 128 weights"
)
NVFP4 = Quantisation("nvfp4", "NVFP4", "fp4_e2m1", scaling="one scale for 16 elements")
PRECISIONS = BF16, FP16, FP8, FP8_BLOCK, NVFP4
_GEMM_CAVEATS = {
    FP8: " vLLM is left out on Blackwell, where its times are erratic.",
    NVFP4: " The scripts run no autotuner, so an engine that tunes as it starts, as TensorRT-LLM"
    " does, may be faster in service.",
}


@cache
def operation_of(kind: Kind, precision: Quantisation) -> Operation:
    wide, stored = precision.activations, precision.stored
    if kind is Kind.gemm:
        family, title = "gemm", f"GEMM, {precision.title}"
        inputs = [argument("x", ["m", "k"], wide), argument("weight", ["n", "k"], stored)]
        output = argument("y", ["m", "n"], wide)
        expression = "y = x @ weight.T, a serving engine's linear layer"
        if precision.scaling:
            expression += f", in {precision.title} with {precision.scaling}; x is quantised first"
    else:
        family, title = "attention", f"{kind.title()} attention, {precision.title}"
        query: list[int | str] = ["batch", "seq_len" if kind is Kind.prefill else 1]
        query += ["heads", "head_dim"]
        keys = "batch", "seq_len", "kv_heads", "head_dim"
        inputs = [argument("q", query, wide), *(argument(name, keys, stored) for name in "kv")]
        output = argument("out", query, wide)
        how = "causal, over a whole prompt" if kind is Kind.prefill else "for one new token"
        expression = f"softmax(q @ k.T / sqrt(head_dim)) @ v, {how}"
        if precision.scaling:
            title += " KV cache"
    spec = {
        "family": family,
        "axes": variable_axes(kind.axes),
        "inputs": inputs,
        "outputs": [output],
        "semantics": semantics(expression),
    }
    return build(
        Operation,
        f"{kind if kind is Kind.gemm else f'{kind} attention'} {precision.name} {SOURCE}",
        spec,
        title=f"{title} ({SOURCE})",
        description="As vLLM, SGLang and TensorRT-LLM run it, timed by NVIDIA's aiconfigurator."
        + (_GEMM_CAVEATS.get(precision, "") if kind is Kind.gemm else ""),
        labels=CREDIT,
    )
