"""The benchmarks of a transformer's other layers: products, experts, norms and RoPE."""

from dataclasses import replace

from kledger.importers.tileops.libraries import flaggems, flashinfer, pytorch, reference, vllm
from kledger.importers.tileops.templates import Call, Template

IN_FP32 = "an fp8 product that is computed in fp32"
_MNK = {"m": "m", "n": "n", "k": "k"}
_GEMM = Template(
    source="GemmFwdOp",
    title="GEMM",
    family="gemm",
    computes="y = x @ weight.T",
    inputs="x[m k] weight[n k]",
    outputs="y[m n]",
    read=_MNK,
    when={"trans_a": False, "trans_b": True},
    rivals={"torch-cublas": Call("torch", "torch.matmul", "cuBLAS")} | flaggems("mm"),
)
_BMM = Template(
    source="BmmFwdOp",
    title="Batched GEMM",
    family="gemm",
    computes="y[i] = a[i] @ b[i]",
    inputs="a[batch m k] b[batch k n]",
    outputs="y[batch m n]",
    read={"b": "batch"} | _MNK,
    rivals={"torch-cublas": Call("torch", "torch.bmm", "cuBLAS")} | flaggems("bmm"),
)
_PRODUCTS = [
    _GEMM,
    replace(
        _GEMM,
        title="GEMM, weight not transposed",
        computes="y = x @ weight",
        inputs="x[m k] weight[k n]",
        when={"trans_a": False, "trans_b": False},
    ),
    replace(
        _GEMM,
        source="GemmFp8FwdOp",
        title="GEMM, block scales, x already quantised",
        name="gemm block-scaled",
        computes="y = x @ weight.T, with a scale for each 128 elements of a row of either",
        inputs="x[m k] weight[n k] x_scale:fp32[m blocks] weight_scale:fp32[n blocks]",
        outputs="y:bf16[m n]",
        derived={"blocks": "k // 128"},
        when={"scale_mode": "block128"},
        flops="2 * m * n * k",
        rivals=flashinfer("gemm.fp8_blockscale_gemm_sm90", "flashinfer-fp8-blockscale-sm90")
        | {"torch-scaled-mm": IN_FP32},
        note="Each row of the weight has its own scales here, where models share one among 128"
        " rows. The benchmark does not check that both kernels read them so.",
    ),
    replace(
        _GEMM,
        source="GemmW4A16FwdOp",
        title="GEMM, W4A16",
        computes="y = x @ weight.T, with a scale and a zero for each 128 weights of 4 bits",
        inputs="x[m k] weight:int4[n k]",
        when={},
        flops="2 * m * n * k",
        rivals=vllm("_custom_ops.marlin_gemm", "marlin-fp32", "Marlin")
        | {"marlin-fp16": "Marlin again, with its partial sums in fp16"}
        | {"torch-dequantized-matmul": "a product with weights that were dequantised before"},
    ),
    _BMM,
    replace(
        _BMM,
        source="BmmFp8NKFwdOp",
        computes="y[i] = a[i] @ b[i].T, with one scale for each tensor",
        inputs="a[batch m k] b[batch n k]",
        outputs="y:bf16[batch m n]",
        rivals=flashinfer("bmm_fp8", "flashinfer-bmm-fp8") | {"torch-fp32-ref": IN_FP32},
    ),
]

_ROUTING = {"num_experts": "experts", "top_k": "top_k", "hidden_size": "hidden"}
_ROUTING |= {"num_tokens": "tokens", "total_tokens": "tokens", "num_experts_local": "experts"}
_WEIGHTS = "w_gate_up[experts gate_and_up hidden] w_down[experts hidden intermediate]"
_FUSED_EXPERTS = "model_executor.layers.fused_moe.fused_moe.fused_experts"
_PERMUTING = "model_executor.layers.fused_moe.moe_permute_unpermute"
_MOE = Template(
    source="FusedMoeFwdOp",
    title="Fused MoE",
    name="fused moe forward",
    family="moe",
    computes="route each token to top_k SwiGLU experts, and sum their weighted outputs",
    inputs=f"x[tokens hidden] logits:fp32[tokens experts] {_WEIGHTS}",
    outputs="y[tokens hidden]",
    read=_ROUTING | {"ffn_size": "intermediate"},
    when={"renormalize": False},
    derived={"gate_and_up": "2 * intermediate"},
    flops="6 * tokens * top_k * hidden * intermediate",
    rivals=vllm(_FUSED_EXPERTS, how="Triton"),
    note="The benchmark does not tune vLLM's kernel for these shapes.",
)
_BY_THE_SOURCE = "a Triton kernel that lives in the benchmark, and that no library offers"
GROUPED_GEMM = Template(
    source="grouped_gemm_3wg_baselines",
    title="Grouped GEMM",
    family="moe",
    computes="y[e] = x[e] @ weight[e].T, with m rows for each expert",
    inputs="x[experts m k] weight[experts n k]",
    outputs="y[experts m n]",
    read={"experts": "experts"} | _MNK,
    flops="2 * experts * m * n * k",
    rivals={
        "torch": Call("torch", "torch._grouped_mm", "grouped_mm"),
        "deepgemm": Call("deepgemm", "deep_gemm.m_grouped_bf16_gemm_nt_contiguous"),
        **dict.fromkeys(("triton", "triton-tma"), _BY_THE_SOURCE),
    },
    note="These contenders are timed one after another, in one order. Outputs are compared.",
)
_EXPERTS = [
    _MOE,
    replace(
        _MOE,
        source="FusedMoEExpertsNopadPersistent3WGFwdOp",
        title="Fused MoE, after routing",
        name="fused moe forward routed",
        computes="sum the weighted outputs of each token's top_k SwiGLU experts",
        inputs=f"x[tokens hidden] ids:int32[tokens top_k] weights:fp32[tokens top_k] {_WEIGHTS}",
        when={},
        rivals=vllm(_FUSED_EXPERTS, "vllm-triton", "Triton"),
    ),
    GROUPED_GEMM,
    Template(
        source="MoePermuteNopadFwdOp",
        title="MoE permutation",
        family="moe",
        computes="copy each token once for each of its experts, in the order of the experts",
        inputs="hidden_states[tokens hidden] topk_ids:int32[tokens top_k]",
        outputs="permuted[tokens top_k hidden]",
        read=_ROUTING,
        flops="0",
        rivals=vllm(f"{_PERMUTING}.moe_permute"),
    ),
    Template(
        source="MoeUnpermuteFwdOp",
        title="MoE unpermutation",
        family="moe",
        computes="gather each token's top_k rows, and sum them by weight",
        inputs="permuted[tokens top_k hidden] rows:int32[tokens top_k] weights:fp32[tokens top_k]",
        outputs="y[tokens hidden]",
        read=_ROUTING,
        flops="0",
        rivals=vllm(f"{_PERMUTING}.moe_unpermute"),
    ),
]

_X, _Y = "x[tokens hidden]", "y[tokens hidden]"


def _norm(source: str, title: str, name: str, computes: str, others: str) -> Template:
    return Template(
        source=source,
        title=title,
        name=name,
        family="norm",
        computes=computes,
        inputs=f"{_X} {others}",
        outputs=f"{_Y} total[tokens hidden]" if "residual" in others else _Y,
        read={"normalized_shape": "hidden"},
        rivals=reference(),
    )


_AFFINE, _RESIDUAL = "weight[hidden] bias[hidden]", "residual[tokens hidden]"
_MODULATION = "scale[tokens hidden] shift[tokens hidden]"
_NORMS = [
    replace(
        _norm("RMSNormFwdOp", "RMSNorm", "rms norm forward", "rms_norm", "weight[hidden]"),
        rivals=reference()
        | {"torch-ref": "RMSNorm in nine kernels, where PyTorch has one for it"}
        | flaggems("rms_norm")
        | flashinfer("rmsnorm")
        | vllm("_custom_ops.rms_norm"),
    ),
    replace(
        _norm(
            "FusedAddRMSNormFwdOp",
            "Fused add RMSNorm",
            "fused add rms norm forward",
            "total = x + residual; y = rms_norm(total) * weight",
            f"{_RESIDUAL} weight[hidden]",
        ),
        rivals=reference()
        | flashinfer("fused_add_rmsnorm")
        | vllm("_custom_ops.fused_add_rms_norm"),
        note="FlashInfer and vLLM write over their inputs, and the others to new tensors.",
    ),
    replace(
        _norm(
            "LayerNormFwdOp",
            "LayerNorm",
            "layer norm forward",
            "layer_norm",
            _AFFINE,
        ),
        rivals=pytorch("torch.nn.functional.layer_norm")
        | flaggems("layer_norm")
        | flashinfer("layernorm"),
    ),
    _norm(
        "FusedAddLayerNormFwdOp",
        "Fused add LayerNorm",
        "",
        "total = x + residual; y = layer_norm(total) * weight + bias",
        f"{_RESIDUAL} {_AFFINE}",
    ),
    _norm(
        "AdaLayerNormFwdOp", "Adaptive LayerNorm", "", "layer_norm(x) * scale + shift", _MODULATION
    ),
    _norm(
        "AdaLayerNormZeroFwdOp",
        "Adaptive LayerNorm, gated",
        "",
        "gate * (layer_norm(x) * scale + shift)",
        f"{_MODULATION} gate[tokens hidden]",
    ),
]

_GATED = [
    Template(
        source=source,
        title=title,
        name=name,
        family="activation",
        computes=f"{function}(x[:, :intermediate]) * x[:, intermediate:]",
        inputs="x[tokens width]",
        outputs="y[tokens intermediate]",
        derived={"intermediate": "width // 2"},
        rivals=reference() | flashinfer(f"{function}_and_mul"),
    )
    for source, title, name, function in (
        ("SiluAndMulFwdOp", "SwiGLU", "swiglu forward", "silu"),
        ("GeluAndMulFwdOp", "GeGLU", "", "gelu"),
        ("GeluTanhAndMulFwdOp", "GeGLU, tanh approximation", "", "gelu_tanh"),
    )
]

_ROTATED = "rotate the two halves of each head by its position"
_ROPE = [
    Template(
        source=f"Rope{kind}FwdOp",
        title=f"RoPE{scaling}",
        name=f"rope forward{scaling}",
        family="rope",
        computes=f"{_ROTATED}{scaling}",
        inputs="x[batch seq_len heads head_dim]",
        outputs="y[batch seq_len heads head_dim]",
        read={"batch": "batch", "seq_len": "seq_len", "num_heads": "heads"}
        | {"head_dim": "head_dim", "layout": "_"},
        defaults={"batch": 1, "num_heads": 1},
        flops="0",
        rivals=reference(),
        note=scaling and "The reference uses unscaled frequencies, which is the same work.",
    )
    for kind, scaling in (
        ("Neox", ""),
        ("Llama31", ", Llama 3.1 scaling"),
        ("Yarn", ", YaRN scaling"),
        ("LongRope", ", LongRoPE scaling"),
    )
]
_OTHERS = [
    Template(
        source="RopeNeoxPositionIdsFwdOp",
        title="RoPE, at given positions",
        name="rope forward positions",
        family="rope",
        computes=f"{_ROTATED}, which is an input",
        inputs="x[tokens heads head_dim] positions:int32[tokens]",
        outputs="y[tokens heads head_dim]",
        read={"num_tokens": "tokens", "num_heads": "heads", "head_dim": "head_dim"}
        | {"max_position": "context"},
        flops="0",
        rivals=reference() | vllm("_custom_ops.rotary_embedding"),
        note="vLLM writes over its input, and the others to a new tensor.",
    ),
    Template(
        source="FP8QuantFwdOp",
        title="Quantisation to fp8, by row",
        family="quantisation",
        computes="scale = max(abs(x)) / 448 for each row; y = x / scale",
        inputs="x[rows columns]",
        outputs="y:fp8_e4m3[rows columns] scale:fp32[rows]",
        read={"batch": "1", "kv_group": "1", "seq_len_kv": "rows", "index_dim": "columns"}
        | {"in_dtype": "_"},
        flops="0",
        rivals=reference(),
    ),
    Template(
        source="MHCPostFwdOp",
        title="Hyper-connections, output mixing",
        family="elementwise",
        computes="y = weights[:, :, None] * x[:, None, :] + residual",
        inputs=f"{_X} weights:fp32[tokens streams] residual[tokens streams hidden]",
        outputs="y[tokens streams hidden]",
        read={"batch": "tokens", "n_expand": "streams", "c_x": "hidden"},
        rivals=reference(),
    ),
]
TEMPLATES = [*_PRODUCTS, *_EXPERTS, *_NORMS, *_GATED, *_ROPE, *_OTHERS]
