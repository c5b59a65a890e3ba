"""A registry whose GPUs have different sizes and kernels, and queries that must cope with it."""

from typed_queries import BLAS, LIGER, TORCH, realistic_scene

MNK = {"m": [1, 16, 64, 128, 1024, 8192], "n": [4096, 7168], "k": [4096]}
HEADS = {"batch": [1, 32], "seq_len": [1024, 8192, 32768]}
ENGINES = ["TensorRT-LLM 1.3.0", "vLLM 0.24.0 (FlashAttention 3)", "SGLang 0.5.14 (FlashInfer)"]
GPUS = ["H100 SXM", "H200", "B200", "L40S"]
WIDE = {"h": [4096, 32768], "m": [2048]}
OPERATIONS = [
    ("GEMM, bf16 (serving)", "gemm", "bf16", ["H100 SXM", "H200"], MNK, BLAS[:1]),
    ("GEMM, fp8 (serving)", "gemm", "fp8_e4m3", ["H100 SXM"], MNK, BLAS),
    ("Decode attention, bf16 (serving)", "attention", "bf16", GPUS, HEADS, ENGINES),
    ("RMSNorm, forward, bf16 (Liger)", "norm", "bf16", ["A100"], WIDE, LIGER),
    ("Softmax, forward, bf16 (Liger)", "softmax", "bf16", ["A100"], WIDE, [TORCH[0], LIGER[0]]),
]


def _is_timed(device, sizes, kernel):
    """No table has both FlashAttention and FlashInfer, and each GPU has its own sizes."""
    if "seq_len" not in sizes:
        return True
    most = {"H100 SXM": 8192, "H200": 32768, "B200": 32 * 8192, "L40S": 32 * 32768}[device]
    is_absent = ("FlashAttention" if device == "B200" else "FlashInfer") in kernel
    least = 32768 if device == "L40S" else 0
    return least <= sizes["batch"] * sizes["seq_len"] <= most and not is_absent


def uneven_scene():
    scene = realistic_scene(OPERATIONS, _is_timed)
    for record in scene.records:
        if record.kind == "OperationSpec" and "(Liger)" in record.title:
            record.metadata["labels"] = {"axis_h": "hidden_size"}
    return scene


FP8, DECODE, RMSNORM = "GEMM, fp8", "Decode attention", "RMSNorm, forward"
# As typed_queries.QUERIES.
QUERIES = {
    "gemm h100 bf16 n=4096": ("GEMM, bf16", "topics/gemm/nvidia-h100-sxm5/bf16/"),
    "gemm h100 fp8": (FP8, "topics/gemm/nvidia-h100-sxm5/fp8-e4m3/"),
    "bf16 gemm": ("GEMM, bf16", "/bf16/"),
    "gemm l40s": (FP8, "topics/gemm/ Not matched"),
    # Few tokens and many.
    "fp8 gemm h100 decode": (FP8, "m=64,", "1 result."),
    "fp8 gemm for prefill": (FP8, "m=8192,", "1 result."),
    "fp8 gemm h100 batch 16": (FP8, "m=16,", "1 result."),
    "fp8 gemm bs16": (FP8, "m=16,", "1 result."),
    "fp8 gemm with 128 tokens": (FP8, "m=128,", "1 result."),
    "fp8 gemm 4096 batch 16": (FP8, "m=16, n=4096", "1 result."),
    "rmsnorm decode": (RMSNORM, "Not matched: “decode”", "m is 2048"),
    "decode": (DECODE,),
    # Ranges and lists.
    "fp8 gemm h100 m=1..64": (FP8, "m=64,", "1 result."),
    "fp8 gemm m=2-32": (FP8, "m=16,", "1 result."),
    "fp8 gemm m from 2 to 1k": (FP8, "m=1024,", "1 result."),
    "fp8 gemm 1 < m < 64": (FP8, "m=16,", "1 result."),
    "fp8 gemm m=1,16": (FP8, "m=16,", "1 result."),
    "fp8 gemm m=20..30": (FP8, "Not matched: “m=20..30”", "m is 16"),
    # A size before its axis, and other names for axes.
    "8k context": (DECODE, "seq_len=8192", "4 results."),
    "1k context 32 batch": (DECODE, "batch=32, seq_len=1024", "3 results."),
    "context length of 8k": (DECODE, "seq_len=8192", "4 results."),
    "4096 hidden": (RMSNORM, "h=4096", "2 results."),
    "rmsnorm dim 4096": (RMSNORM, "h=4096", "1 result."),
    # Languages, and one kernel against another.
    "triton softmax": ("Softmax", "Liger 0.7.0: 3", "1 result."),
    "softmax language:triton": ("Softmax", "Liger 0.7.0: 3", "1 result."),
    "fa3 vs flashinfer": (DECODE, "“fa3” and “flashinfer” were never timed together. No exact"),
    "flashinfer vs trtllm": (
        DECODE,
        "(FlashInfer): 4.00 s, 2.00× slower than TensorRT",
        "1 result",
    ),
    "flashinfer vs trtllm h100": (DECODE, "B200", "Not matched: “h100”", "2.00× slower than Tens"),
    "is liger faster than torch?": ("Softmax", "3.00 s, 1.50× slower than PyTorch", "1 result."),
    "sglang vs flashinfer": (DECODE, "never timed together"),
    "rmsnorm vs softmax": (RMSNORM, "2 results."),
}
# query -> the sizes of every row, and how many rows there are
SEVERAL_GPUS = {
    "decode attention h100 h200 b200": ("batch=1, seq_len=8192", 3),
    "decode attention b200 vs l40s": ("batch=1, seq_len=32768", 2),
    "decode attention hopper": ("batch=1, seq_len=8192", 2),
    "gemm bf16": ("m=8192, n=7168", 2),
}
