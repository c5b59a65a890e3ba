"""Queries as people type them, and a registry with titles like the published ones."""

from itertools import product

from factories import Scene, environment, implementation, operation
from kledger.hardware.catalog import shipped_hardware
from kledger.records.building import build
from kledger.records.definitions import UNKNOWN_CODE, WorkloadCase

DEVICES = {
    "A100": ("NVIDIA A100-SXM4-80GB", "sm_80"),
    "H100 SXM": ("NVIDIA H100 80GB HBM3", "sm_90"),
    "H100 PCIe": ("NVIDIA H100 PCIe", "sm_90"),
    "H200": ("NVIDIA H200", "sm_90"),
    "L40S": ("NVIDIA L40S", "sm_89"),
    "B200": ("NVIDIA B200", "sm_100"),
    "RTX 4090": ("NVIDIA GeForce RTX 4090", "sm_89"),
    "CPU": ("AMD EPYC (family 25, model 1) CPU", "x86_64"),
}
SERVERS = ["A100", "H100 SXM", "B200"]
MNK = {"m": [1, 16, 4096], "n": [4096, 7168], "k": [4096]}
HEADS = {"batch": [1, 32], "seq_len": [1024, 8192], "head_dim": [128]}
ROWS = {"rows": [2048], "hidden_size": [1024, 4096]}
BLAS = ["vLLM 0.24.0 (cuBLAS)", "SGLang 0.5.14 (DeepGEMM)"]
FLASH = ["TensorRT-LLM 1.3.0", "vLLM 0.24.0 (FlashAttention 3)"]
LIGER = ["Liger 0.7.0", "Hugging Face baseline"]
TORCH = ["PyTorch eager", "torch.compile (inductor)"]
PROJECTS = {"PyTorch": "pytorch", "torch.compile": "pytorch", "Liger": "liger-kernel"}
# A workload's description, by the size of one axis.
CAPTIONS = {
    ("n", 4096): "Llama 3 70B, QKV, on one of 4 GPUs",
    ("n", 7168): "DeepSeek-V3, attention output",
    ("batch", 1): "Llama 3 8B",
    ("batch", 32): "Qwen3 32B",
}
KERNELBENCH = {
    "matmul": [
        "Standard matrix multiplication",
        "Batched matrix multiplication",
        "Matrix vector multiplication",
        "Matmul with transposed A",
        "Matmul with large K",
    ],
    "fused-matmul": ["Matmul + Mish + Mish", "Gemm + ReLU", "Matmul + Sum + LayerNorm + Swish"],
    "convolution": [
        "Convolution 2D, square input, square kernel",
        "Convolution 2D, asymmetric input, square kernel",
        "Convolution 3D, square input, square kernel",
        "Pointwise convolution 2D",
        "Depthwise convolution 2D, square input, square kernel",
        "Transposed convolution 2D, square input, square kernel",
    ],
    "fused-convolution": ["Conv2d + BatchNorm", "ConvTranspose2d + MaxPool + Softmax"],
    "activation": ["ReLU", "LeakyReLU", "SELU", "ELU", "Swish", "GELU"],
    "softmax": ["LogSoftmax", "Softmax"],
    "norm": ["BatchNorm", "L2Norm", "RMSNorm"],
    "pooling": ["Max Pooling 2D", "Average Pooling 2D"],
    "reduction": ["Sum reduction over a dimension"],
    "loss": ["CrossEntropyLoss"],
    "convolutional-model": ["ResNet18", "ResNet101"],
}
# title, family, dtype, devices, sizes, and kernels with the fastest first
OPERATIONS = [
    ("GEMM, bf16 (serving)", "gemm", "bf16", SERVERS, MNK, BLAS),
    ("GEMM, fp16 (serving)", "gemm", "fp16", ["A100"], MNK, BLAS),
    ("GEMM, fp8 (serving)", "gemm", "fp8_e4m3", SERVERS[1:], MNK, BLAS),
    ("Prefill attention, bf16 (serving)", "attention", "bf16", SERVERS, HEADS, FLASH),
    ("Decode attention, bf16 (serving)", "attention", "bf16", SERVERS[1:], HEADS, FLASH[:1]),
    ("Multi token attention, backward (Liger)", "attention", "bf16", ["A100"], ROWS, LIGER),
    ("RMSNorm", "rmsnorm", "fp32", ["CPU"], ROWS, TORCH),
    ("RMSNorm, forward, bf16 (Liger)", "norm", "bf16", ["A100"], ROWS, LIGER),
    ("RMSNorm, backward, bf16 (Liger)", "norm", "bf16", ["A100"], ROWS, LIGER),
    ("RMSNorm, full forward + backward, bf16 (Liger)", "norm", "bf16", ["A100"], ROWS, LIGER),
    ("Fused add RMSNorm, forward, fp32 (Liger)", "norm", "fp32", ["H100 SXM"], ROWS, LIGER),
    ("LayerNorm, forward, fp32 (Liger)", "norm", "fp32", ["A100"], ROWS, LIGER),
    ("Softmax", "softmax", "fp32", ["CPU"], ROWS, TORCH),
    ("Sparsemax, forward, fp32 (Liger)", "softmax", "fp32", ["RTX 4090"], ROWS, LIGER),
    ("Tiled SwiGLU, forward, bf16 (Liger)", "gated-mlp", "bf16", ["RTX 4090"], ROWS, LIGER),
    ("SwiGLU, forward, bf16 (Liger)", "gated-mlp", "bf16", ["A100"], ROWS, LIGER),
    ("Cross entropy, forward (Liger)", "loss", "bf16", ["A100"], ROWS, LIGER),
    ("Fused linear cross entropy, forward (Liger)", "loss", "bf16", ["A100"], ROWS, LIGER),
    ("RoPE rotary embedding, forward (Liger)", "rope", "bf16", ["A100"], ROWS, LIGER),
    ("Embedding, forward, fp32 (Liger)", "embedding", "fp32", ["A100"], ROWS, LIGER),
    ("Fused MoE mixture of experts, forward (Liger)", "moe", "bf16", ["B200"], ROWS, LIGER),
    ("ReLU squared, forward, bf16 (Liger)", "activation", "bf16", ["A100"], ROWS, LIGER),
    ("Top-k (standard)", "sampling", "fp32", [], ROWS, []),
    ("Top-p sampling (standard)", "sampling", "fp32", [], ROWS, []),
    ("Per-token FP8 quantisation (standard)", "quantisation", "bf16", [], ROWS, []),
    ("Paged grouped-query attention, for decoding (standard)", "attention", "bf16", [], ROWS, []),
    *(
        (f"{title} (KernelBench)", family, "fp32", ["H100 PCIe"], {"dim": [393216]}, TORCH)
        for family, titles in KERNELBENCH.items()
        for title in titles
    ),
]


def labels_of(kernel_title):
    maker = kernel_title.split()[0]
    return {"project": PROJECTS.get(maker, maker.lower())} | (
        UNKNOWN_CODE if maker == "Liger" else {}
    )


def realistic_scene(operations=OPERATIONS, is_timed=lambda device, sizes, kernel: True):
    """Every time in it is made up."""
    scene = Scene()
    scene.records += shipped_hardware()
    devices = {name: environment(*facts) for name, facts in DEVICES.items()}
    for number, (title, family, dtype, names, sizes, titles) in enumerate(operations):
        tensor = {"shape": list(sizes), "dtype": dtype}
        spec = {
            "family": family,
            "axes": {axis: {"role": "variable", "type": "integer"} for axis in sizes},
            "inputs": [{"name": "x", "tensor": tensor}],
            "outputs": [{"name": "y", "tensor": tensor}],
        }
        name = f"op{number:02}" if names else f"std-{title.split()[0].lower()}"
        of = scene.add(operation(name, title, **spec))
        kernels = [implementation(of, f"k{n}", t, labels_of(t)) for n, t in enumerate(titles)]
        for shape in product(*sizes.values()):
            spec = {
                "operationSpecDigest": of.digest,
                "axes": dict(zip(sizes, shape, strict=True)),
                "tensors": {"x": {"shape": list(shape), "dtype": dtype}},
                "correctness": {"comparator": "allclose"},
            }
            case_title = "Mistral 7B, small for a CPU" if names == ["CPU"] else None
            caption = next(filter(None, map(CAPTIONS.get, spec["axes"].items())), None)
            case = build(WorkloadCase, "case", spec, description=caption, title=case_title)
            for name, (place, kernel) in product(names, enumerate(kernels)):
                native = {"source": "published"}
                time = (2 + place) * 10**9
                if is_timed(name, spec["axes"], kernel.title):
                    scene.run(kernel, time, on=devices[name], case=case, sourceNative=native)
    return scene


GEMM, PREFILL, DECODE = "GEMM, bf16", "Prefill attention", "Decode attention"
RMSNORM, CONV2D = "RMSNorm, forward", "Convolution 2D, square input"
TOP_K = "No results yet for “Top-k (standard)”."
NOTHING = "No operation or kernel matches"
# query -> how the first row starts, and what else it or the lines above it must say.
QUERIES = {
    # The plain operation first, under any of its names.
    "gemm": (GEMM, "topics/gemm/", "1.50× faster than SGLang"),
    "matmul": (GEMM, "topics/gemm/"),
    "Matrix Multiplication": (GEMM,),
    "torch.matmul": (GEMM,),
    "nn.Linear": (GEMM,),
    "bmm": ("Batched matrix multiplication",),
    "gemv": ("Matrix vector multiplication",),
    "matmul relu": ("Gemm + ReLU",),
    "gemm+mish": ("Matmul + Mish + Mish",),
    "conv2d": (CONV2D, "topics/convolution/"),
    "torch.nn.Conv3d": ("Convolution 3D",),
    "ConvTranspose2d": ("Transposed convolution 2D",),
    "depthwise conv": ("Depthwise convolution 2D",),
    "maxpool2d": ("Max Pooling 2D",),
    "F.avg_pool2d": ("Average Pooling 2D",),
    "BatchNorm2d": ("BatchNorm (",),
    "layer norm": ("LayerNorm, forward", "topics/layernorm/"),
    "relu": ("ReLU (",),
    "leaky_relu": ("LeakyReLU",),
    "log_softmax": ("LogSoftmax",),
    "sum": ("Sum reduction",),
    "attention": (PREFILL, "topics/prefill-attention/", "topics/decode-attention/"),
    "sdpa": (PREFILL,),
    "F.scaled_dot_product_attention": (PREFILL,),
    "paged attention": (DECODE, "topics/decode-attention/"),
    "decode attn": (DECODE,),
    "cross-entropy loss": ("Cross entropy, forward",),
    "fused linear cross entropy": ("Fused linear cross entropy",),
    "rotary embeddings": ("RoPE",),
    "embedding": ("Embedding,",),
    "moe": ("Fused MoE",),
    "swiglu": ("SwiGLU, forward",),
    "resnet 101": ("ResNet101",),
    "l2 norm": ("L2Norm",),
    # GPUs first, and the forward pass unless another is asked for.
    "rmsnorm": (RMSNORM, "A100"),
    "RMS_Norm": (RMSNORM,),
    "rmsnorm_bwd": ("RMSNorm, backward",),
    "rms norm backward": ("RMSNorm, backward",),
    "add rmsnorm": ("Fused add RMSNorm",),
    "softmax": ("Softmax (KernelBench)",),
    "rmsnorm cpu": ("RMSNorm on AMD EPYC",),
    # A bare number is a size or a GPU.
    "gemm 4096": (GEMM, "m=4096, n=4096, k=4096"),
    "gemm 4k": (GEMM, "m=4096, n=4096, k=4096"),
    "matmul 16 x 7168 x 4096": (GEMM, "m=16, n=7168, k=4096"),
    "gemm M=N=K=4096": (GEMM, "m=4096, n=4096, k=4096"),
    "gemm m=1 n=7168 b200": (GEMM, "B200", "m=1, n=7168"),
    "rmsnorm [2048, 1024]": (RMSNORM, "hidden_size=1024"),
    "rmsnorm hidden size 1024": (RMSNORM, "hidden_size=1024"),
    "decode bs=1 seq len 1024": (DECODE, "batch=1, seq_len=1024"),
    "rmsnorm 1000": (RMSNORM, "Not matched: “1000”", "hidden_size is 1024"),
    "rtx 4090": ("Tiled SwiGLU", "RTX 4090", "2 results"),
    "swiglu rtx 4090": ("Tiled SwiGLU", "RTX 4090", "1 result."),
    "swiglu 4090": ("Tiled SwiGLU", "1 result."),
    "swiglu RTX4090": ("Tiled SwiGLU", "1 result."),
    # GPUs and dtypes.
    "flash attention h100": (PREFILL, "on NVIDIA H100 SXM", "topics/prefill-attention/"),
    "matmul h100 pcie": ("Standard matrix multiplication", "H100 PCIe"),
    "gemm A100 80 GB": (GEMM, "A100", "2 results"),
    "gemm blackwell": (GEMM, "B200", "2 results"),
    "gemm a100 vs b200": (GEMM, "4 results"),
    "fp8 gemm h100": ("GEMM, fp8", "H100", "1 result."),
    "half precision matmul": ("GEMM, fp16",),
    # Kernels and projects.
    "deepgemm": (GEMM, "SGLang", "#2 of 2, 1.50× slower than vLLM"),
    "fa3": (PREFILL, "FlashAttention 3): 3"),
    "FlashAttention-3 b200": (PREFILL, "B200", "FlashAttention 3): 3"),
    "trtllm decode": (DECODE, "only result"),
    "vllm vs sglang gemm": (GEMM, "cuBLAS): 2"),
    "torch.compile softmax": ("Softmax (KernelBench)", "(inductor): 3"),
    "hf rope": ("RoPE", "Hugging Face baseline: 3"),
    # Whole questions.
    "fastest rmsnorm fwd on a100": (RMSNORM, "A100", "2 results"),
    "Which kernel should I use for GEMM on a B200?": (GEMM, "B200", "2 results"),
    "what's the best layernorm?": ("LayerNorm, forward",),
    # Results, and which word was not matched.
    "softmax h200": ("Softmax (KernelBench)", "Not matched: “h200”", "GPU is NVIDIA H100 PCIe"),
    "softmax a100": ("Softmax (KernelBench)", "Not matched: “a100”"),
    "gemm h200": (GEMM, "GPU is NVIDIA H100 SXM"),
    "gemm 3090": (GEMM, "Not matched: “3090”", "GPU is"),
    "flash attention backward": (PREFILL, "Not matched: “backward”"),
    "gqa decode": (DECODE, "No results yet for “Paged grouped-query", "Not matched: “gqa”"),
    "rmsnorm cublas": (RMSNORM, "Not matched: “cublas”"),
    "verified rmsnorm": (RMSNORM, "evidence is reported"),
    # A slip is corrected, but never into another thing, and no word matches across others.
    "sofmax": ("Softmax (KernelBench)", "Read “sofmax” as “softmax”"),
    "flash atention": (PREFILL, "Read “atention” as “attention”"),
    "layer nrom": ("LayerNorm, forward",),
    "convolutions": (CONV2D,),
    "spars": ("Sparsemax",),
    "silu": ("Swish (", "topics/silu/"),
    "elu": ("ELU (", "1 result."),
    "geglu": ("", f"{NOTHING} “geglu”"),
    "mla": ("", f"{NOTHING} “mla”"),
    "mla h100": ("", f"{NOTHING} “mla”"),
    # Operations with no run.
    "quantization": ("", "topics/quantisation/", "No results yet for “Per-token FP8"),
    "quantisation": ("", "topics/quantisation/", "No results yet for “Per-token FP8"),
    "fp8 quant triton h100": ("", "topics/quantisation/", "No results yet"),
    "top-k": ("", "topics/sampling/", "operations/", TOP_K),
    "top k": ("", TOP_K),
    "torch.topk": ("", TOP_K),
    "top-k sampling": ("", "topics/sampling/", TOP_K),
    "std-top-k": ("", TOP_K),
    "sampling": ("", "topics/sampling/", "“Top-k (standard)”", "“Top-p sampling (standard)”"),
    # Models, which workloads' descriptions name.
    "llama 3 70b qkv": (GEMM, "Llama 3 70B, QKV", "6 results"),
    "Llama-3-70B qkv_proj": (GEMM, "Llama 3 70B, QKV", "6 results"),
    "llama 3 8b attention": (PREFILL, "Llama 3 8B · batch=1", "5 results"),
    "gemm h100 tp4": (GEMM, "on one of 4 GPUs", "2 results"),
    "gemm h100 on 4 gpus": (GEMM, "on one of 4 GPUs", "2 results"),
    "llama 70b gemm h100": (GEMM, "H100", "Llama 3 70B", "2 results"),
    "deepseek v3 o_proj m=16": (GEMM, "DeepSeek-V3, attention output · m=16, n=7168"),
    "mistral 7b softmax": ("Softmax on AMD EPYC", "1 result."),
    "cpu 1024": ("RMSNorm on AMD EPYC", "2 results"),
    "qwen3 decode": (DECODE, "Qwen3 32B · batch=32"),
    "llama 2 70b": (GEMM, "Llama 3 70B", "“2” is not matched"),
    "llama-3.1-70b": (GEMM, "Llama 3 70B", "Not matched: “3.1”"),
    "qwen3 32b gemm": (GEMM, "Not matched: “qwen3”, “32b”"),
    # Shorthand, some of which names a dtype.
    "sgemm": ("Standard matrix multiplication", "topics/gemm/", "fp32"),
    "hgemm a100": ("GEMM, fp16", "1 result."),
    "dgemm": (GEMM, "Not matched: “dgemm”", "dtype is bf16"),
    "e4m3 gemm": ("GEMM, fp8", "2 results"),
    "w8a8 gemm": ("GEMM, fp8", "2 results"),
    "grouped gemm": ("Fused MoE", "topics/mixture-of-experts/"),
    "flce": ("Fused linear cross entropy", "1 result."),
    # Where projects meet comes before PyTorch against itself.
    "rmsnorm h100": ("Fused add RMSNorm", "2 results"),
    # Liger's record does not say whether it is compiled.
    "inductor swiglu": ("SwiGLU", "“inductor” is not matched"),
    # The manual.
    "verified": ("", "manual/"),
    "contribute": ("", "manual/contributing/"),
    "how do I export results?": ("", "manual/export/"),
    "python api": (GEMM, "manual/python/"),
}
