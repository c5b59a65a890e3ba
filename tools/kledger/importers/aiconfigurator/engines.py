"""An engine's version, with the kernel that it chose, as an implementation."""

import re
from dataclasses import dataclass
from functools import cache

from kledger.formatting import token
from kledger.importers.aiconfigurator.operations import (
    BF16,
    FP8,
    FP16,
    Kind,
    Quantisation,
    operation_of,
)
from kledger.importers.specs import kernel_spec
from kledger.records.building import build, build_library
from kledger.records.definitions import Implementation, Project


@dataclass(frozen=True)
class Engine:
    project: Project
    linear: str | None
    attention: str
    """This and `linear`: what the script calls. None where it calls each kernel itself."""
    package: str | None
    """None where pip cannot install every version that was timed."""


ENGINES = {
    "vllm": Engine(
        build_library("vLLM", "vllm-project/vllm", "vllm"),
        "vllm.model_executor.layers.linear.RowParallelLinear",
        "vllm.v1.attention.backends",
        "vllm",
    ),
    "sglang": Engine(
        build_library("SGLang", "sgl-project/sglang", "sglang"),
        None,
        "sglang.srt.layers.radix_attention.RadixAttention",
        "sglang",
    ),
    "trtllm": Engine(
        build_library("TensorRT-LLM", "NVIDIA/TensorRT-LLM", "tensorrt-llm"),
        "tensorrt_llm._torch.modules.linear.Linear",
        "tensorrt_llm._torch.attention_backend",
        None,
    ),
}
_SGLANG_CALLS = {
    "fp8": "sgl_kernel.fp8_scaled_mm",
    "fp8-block": "sglang.srt.layers.deep_gemm_wrapper.gemm_nt_f8f8bf16",
    "nvfp4": "flashinfer.mm_fp4",
}
_SMALL_FP8 = "On some GPUs, such as the L40S, it calls a kernel of its own where m is 8 or less."
# The first pattern found in "LABEL PRECISION" names the kernel. Where a label is only the
# engine's name, the kernel is the one that its script calls for that precision.
_KERNELS = {
    "deepgemm|^sglang fp8-block": "DeepGEMM",
    "flashinfer_trtllm|trtllm_mha": "FlashInfer, TensorRT-LLM kernels",
    "flashinfer|^sglang nvfp4": "FlashInfer",
    "cutlass|fp8_scaled_mm|^sglang fp8": "CUTLASS",
    "triton": "Triton",
    "fa2": "FlashAttention 2",
    "fa3|^flash_attention": "FlashAttention 3",
    "fa4": "FlashAttention 4",
    "flash_attn": "FlashAttention",
    "^torch_flow": "built-in kernel",
    "^vllm_default": "kernel not recorded",
}


def kernel_of(kind: Kind, precision: Quantisation, label: str) -> str:
    """`label` is the row's `kernel_source`."""
    said = f"{label} {precision.name}".lower()
    if kind is Kind.gemm and (precision in (BF16, FP16) or said == "torch_flow fp8"):
        return "cuBLAS"
    return next((name for pattern, name in _KERNELS.items() if re.search(pattern, said)), label)


@cache
def implementation_of(
    engine_name: str, version: str, kind: Kind, precision: Quantisation, label: str
) -> Implementation:
    engine, operation = ENGINES[engine_name], operation_of(kind, precision)
    repository = engine.project.spec["repository"]
    # A build between releases ends in its commit, as 0.14.1.dev1+gd68209402 does.
    commit = re.search(r"\+g([0-9a-f]{7,40})", version)
    ref = commit[1] if commit else f"v{version}"
    if engine.package and not commit:
        install = {"kind": "pip", "package": engine.package, "version": version}
    else:
        clone = f"git clone {repository} {engine_name} && git -C {engine_name} checkout {ref}"
        install = {"kind": "git", "repository": repository, "command": clone}
    linear = engine.linear or _SGLANG_CALLS.get(precision.name, "torch.nn.functional.linear")
    symbol = linear if kind is Kind.gemm else engine.attention
    spec = kernel_spec(
        operation,
        projectRevision={"repository": repository, "version": version},
        callable={"language": "python", "symbol": symbol, "interface": token(label)},
        buildVariants=[{"name": install["kind"], "install": install}],
        licensing={"declared": "Apache-2.0"},
    )
    kernel = kernel_of(kind, precision, label)
    return build(
        Implementation,
        f"{engine_name} {version} {kernel} {operation.name}",
        spec,
        title=f"{engine.project.title} {version} ({kernel})",
        description=_SMALL_FP8 if kernel == "cuBLAS" and precision is FP8 else None,
        labels={"project": engine.project.name},
        sourceRefs=[{"url": f"{repository}/tree/{ref}"}],
    )
