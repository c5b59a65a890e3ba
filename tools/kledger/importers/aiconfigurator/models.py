"""The layers of well-known models that lie on the source's grid, whole and split over GPUs."""

from collections.abc import Mapping, Sequence

from kledger.importers.aiconfigurator.operations import Kind

Shapes = Mapping[str, Sequence[int]]
"""The sizes allowed on some axes. An axis that is not named may have any."""

# By n and k. Tensor parallelism divides n of QKV, gate and up, and k of the other two.
_MAIN_WEIGHTS = {
    (6144, 4096): "Llama 3 8B, QKV",
    (4096, 4096): "Llama 3 8B, attention output",
    (7168, 4096): "Llama 3 8B, MLP gate and up, on one of 4 GPUs",
    (4096, 3584): "Llama 3 8B, MLP down, on one of 4 GPUs",
    (10240, 8192): "Llama 3 70B, QKV",
    (8192, 8192): "Llama 3 70B, attention output",
    (10240, 5120): "Qwen3 32B, QKV",
    (51200, 5120): "Qwen3 32B, MLP gate and up",
    (7168, 16384): "DeepSeek-V3, attention output",
}
_LARGE_MLP = {
    (8192, 7168): "Llama 3 70B, MLP down, on one of 4 GPUs",
    (7168, 8192): "Llama 3 70B, MLP gate and up, on one of 8 GPUs",
    (8192, 3584): "Llama 3 70B, MLP down, on one of 8 GPUs",
}
_OTHER_WEIGHTS = {
    (1536, 4096): "Llama 3 8B, QKV, on one of 4 GPUs",
    (4096, 1024): "Llama 3 8B, attention output, on one of 4 GPUs",
    (3584, 4096): "Llama 3 8B, MLP gate and up, on one of 8 GPUs",
    (2560, 8192): "Llama 3 70B, QKV, on one of 4 GPUs",
    (8192, 2048): "Llama 3 70B, attention output, on one of 4 GPUs",
    (8192, 1024): "Llama 3 70B, attention output, on one of 8 GPUs",
    (5120, 8192): "Qwen3 32B, attention output",
    (2560, 5120): "Qwen3 32B, QKV, on one of 4 GPUs",
    (5120, 2048): "Qwen3 30B-A3B, QKV; Qwen3 32B, attention output, on one of 4 GPUs",
    (2048, 4096): "Qwen3 30B-A3B, attention output",
    (3072, 1536): "DeepSeek-V3, query up-projection, on one of 8 GPUs",
    (7168, 2048): "DeepSeek-V3, attention output, on one of 8 GPUs",
}
# With the numbers of tokens at which each is taken.
_LAYERS = (
    (_MAIN_WEIGHTS, (1, 16, 64, 128, 256, 1024, 4096, 8192)),
    (_LARGE_MLP, (1, 16, 64, 1024, 4096)),
    (_OTHER_WEIGHTS, (1, 64, 4096)),
)

# By heads and kv_heads, each of 128 elements.
_WHOLE_HEADS = {(32, 8): "Llama 3 8B", (64, 8): "Llama 3 70B, Qwen3 32B", (32, 4): "Qwen3 30B-A3B"}
_SPLIT_HEADS = {
    (8, 2): "Llama 3 8B, on one of 4 GPUs",
    (4, 1): "Llama 3 8B, Qwen3 30B-A3B, on one of 8 GPUs",
    (16, 2): "Llama 3 70B, Qwen3 32B, on one of 4 GPUs",
    (8, 1): "Llama 3 70B, Qwen3 32B, on one of 8 GPUs; Qwen3 30B-A3B, on one of 4",
}
# By batch and seq_len.
_REQUESTS = {
    Kind.prefill: [(1, 1024), (8, 1024), (1, 4096), (1, 8192), (1, 16384)],
    Kind.decode: [(1, 8192), (8, 32768), (32, 8192), (64, 2048), (64, 8192), (256, 1024)],
}
_FEWER_REQUESTS = {
    Kind.prefill: [(8, 1024), (1, 8192)],
    Kind.decode: [(1, 8192), (64, 2048), (64, 8192)],
}


def model_of(axes: Mapping[str, int]) -> str | None:
    if "m" in axes:
        return (_MAIN_WEIGHTS | _LARGE_MLP | _OTHER_WEIGHTS).get((axes["n"], axes["k"]))
    heads = axes["heads"], axes["kv_heads"]
    return (_WHOLE_HEADS | _SPLIT_HEADS).get(heads) if axes["head_dim"] == 128 else None


def well_known(kind: Kind) -> list[Shapes]:
    if kind is Kind.gemm:
        return [
            {"m": tokens, "n": [n], "k": [k]} for weights, tokens in _LAYERS for n, k in weights
        ]
    return [
        {axis: [size] for axis, size in zip(kind.axes, (*request, *heads, 128), strict=True)}
        for layouts, requests in ((_WHOLE_HEADS, _REQUESTS), (_SPLIT_HEADS, _FEWER_REQUESTS))
        for heads in layouts
        for request in requests[kind]
    ]
