"""Which part of the model answers a question, and what its answer is the time of."""

from kledger.estimate.engine_formulas import DECODE, GEMM, PREFILL
from kledger.estimate.time_formula import STOCK_FORMULAS
from kledger.roofline.formulas import SizedOperation

STOCK = "the time of PyTorch's own kernel, with its launch and a warm cache"
ENGINES = "the median over serving engines of the time on the device"
ENGINE_FORMULAS = {
    **dict.fromkeys(("gemm bf16", "gemm fp8", "gemm fp8_block"), GEMM),
    **dict.fromkeys(("prefill bf16", "prefill fp8"), PREFILL),
    **dict.fromkeys(("decode bf16", "decode fp8"), DECODE),
}
TIME_FORMULAS = STOCK_FORMULAS | ENGINE_FORMULAS
_MOST_DRAFT_TOKENS = 8


def family_of(sized: SizedOperation) -> str | None:
    """None where no formula covers it."""
    if sized.dtype == "fp32":
        return sized.family if sized.family in STOCK_FORMULAS else None
    kind = "gemm" if sized.family == "linear" else sized.family
    if kind == "attention":
        s, skv = sized.axes["s"], sized.axes["skv"]
        kind = "decode" if s <= _MOST_DRAFT_TOKENS and skv > s else "prefill"
    name = f"{kind} {sized.scaled_dtype.replace('fp16', 'bf16')}"
    return name if name in ENGINE_FORMULAS else None


def usual_dtype(operation: str) -> str:
    """For a question that names none. Nobody serves a model in fp32."""
    return "bf16" if any(word in operation.lower() for word in ("prefill", "decode")) else "fp32"
