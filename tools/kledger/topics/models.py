"""Well-known language models, and the shapes that their layers give to kernels.

A workload belongs to a layer by its sizes. Its label is not enough: sources also put a model's
name on operations and shapes that the model does not have.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from kledger.formatting import slug
from kledger.hardware.axes import axis_named

SPLITS = 1, 4, 8
"""Over how many GPUs tensor parallelism spreads a model."""
_TOKEN_AXES = frozenset({"tokens", "num_tokens", "rows", "m", "b", "s", "bt", "t"})
_ATTENTION_AXES = {"b", "s"}, {"b", "skv"}
_HEAD = 128


class Phase(StrEnum):
    decoding = "Decoding"
    prefill = "Prefill"

    @property
    def tokens(self) -> int:
        """The size to show, where there is a choice."""
        return 64 if self is Phase.decoding else 4096

    @property
    def request(self) -> tuple[int, int]:
        """The same for attention: the batch, and the length of each sequence."""
        return (64, 8192) if self is Phase.decoding else (1, 4096)

    def holds(self, tokens: int) -> bool:
        return (tokens <= 512) == (self is Phase.decoding)


@dataclass(frozen=True)
class Layer:
    name: str
    topic: str
    shapes: tuple[Mapping[str, int], ...]
    """The sizes that the model fixes, in each way that operations name them."""
    is_attention: bool = False

    @cached_property
    def sizes(self) -> set[int]:
        """Any workload of it has these, which is quick to test."""
        return set.intersection(*(set(shape.values()) for shape in self.shapes))

    def distance(self, axes: Mapping[str, int], phase: Phase) -> float | None:
        """How far a workload is from the size to show. None unless it is of this layer."""
        for shape in self.shapes:
            named = {axis_named(axis): size for axis, size in axes.items()}
            if all(named.pop(axis_named(axis), None) == size for axis, size in shape.items()):
                return self._distance(named, phase) if all(named.values()) else None
        return None

    def _distance(self, free: dict[str, int], phase: Phase) -> float | None:
        if self.is_attention:
            if set(free) not in _ATTENTION_AXES:
                return None
            sizes = free.pop("b"), *free.values()
            return sum(abs(math.log(a / b)) for a, b in zip(sizes, phase.request, strict=True))
        tokens = math.prod(free.values())
        allowed = {"m"} if self.topic == "GEMM" else _TOKEN_AXES
        fits = free and free.keys() <= allowed and phase.holds(tokens)
        return abs(math.log(tokens / phase.tokens)) if fits else None


def _linear(name: str, n: int, k: int) -> Layer:
    return Layer(name, "GEMM", ({"n": n, "k": k},))


def _mlp(name: str, hidden: int, width: int) -> Iterator[Layer]:
    yield _linear(f"{name} gate and up", 2 * width, hidden)
    yield Layer(f"{name} SwiGLU", "SwiGLU", ({"intermediate": width}, {"width": 2 * width}))
    yield _linear(f"{name} down", hidden, width)


@dataclass(frozen=True)
class Experts:
    count: int
    top_k: int
    intermediate: int
    shared: int = 0


@dataclass(frozen=True)
class Model:
    """The figures are those of its config.json."""

    title: str
    hidden: int
    heads: int
    kv_heads: int | None
    """None for DeepSeek's latent attention."""
    intermediate: int | None
    """None where every block has experts."""
    vocab: int
    experts: Experts | None = None

    @property
    def slug(self) -> str:
        return slug(self.title)

    def layers(self, phase: Phase, split: int) -> Iterator[Layer]:
        """In the order in which they run, as one of `split` GPUs sees them."""
        hidden, heads = self.hidden, self.heads // split
        yield Layer("RMSNorm", "RMSNorm", ({"hidden": hidden},))
        if self.kv_heads:
            yield from _grouped_attention(phase, hidden, heads, max(1, self.kv_heads // split))
        else:
            yield from _latent_attention(phase, hidden, heads)
        yield _linear("Attention output", hidden, heads * _HEAD)
        if self.intermediate:
            name = "Dense MLP" if self.experts else "MLP"
            yield from _mlp(name, hidden, self.intermediate // split)
        if experts := self.experts:
            width = experts.intermediate // split
            sizes = {"experts": experts.count, "top_k": experts.top_k}
            shape = {"hidden": hidden, "intermediate": width, **sizes}
            yield Layer("Routed experts", "Mixture of experts", (shape,))
            if experts.shared:
                yield from _mlp("Shared expert", hidden, experts.shared * width)
        if phase is Phase.decoding:  # Prefill needs the logits of its last token alone.
            yield _linear("Logits", self.vocab // split, hidden)


def _grouped_attention(phase: Phase, hidden: int, heads: int, kv_heads: int) -> Iterator[Layer]:
    shape = {"heads": heads, "kv_heads": kv_heads, "head_dim": _HEAD}
    yield _linear("QKV", (heads + 2 * kv_heads) * _HEAD, hidden)
    # The standard operation also sizes its table of positions.
    yield Layer("RoPE", "RoPE", (shape | {"context": 8192}, shape))
    topic = "Decode attention" if phase is Phase.decoding else "Prefill attention"
    yield Layer("Attention", topic, (shape,), is_attention=True)


def _latent_attention(phase: Phase, hidden: int, heads: int) -> Iterator[Layer]:
    query, latent, rope = 1536, 512, 64
    yield _linear("Query and KV down-projection", query + latent + rope, hidden)
    yield _linear("Query up-projection", heads * (_HEAD + rope), query)
    # Decoding attends to the latent itself. Prefill expands it to keys and values first.
    if phase is Phase.prefill:
        yield _linear("KV up-projection", 2 * heads * _HEAD, latent)
    width = latent if phase is Phase.decoding else _HEAD
    shape = {"heads": heads, "head_dim": width, "rope_dim": rope}
    topic = "MLA" if phase is Phase.decoding else "Prefill attention"
    yield Layer("Latent attention", topic, (shape,), is_attention=True)


MODELS = (
    Model("Llama 3 8B", 4096, 32, 8, 14336, 128256),
    Model("Llama 3 70B", 8192, 64, 8, 28672, 128256),
    Model("Qwen3 32B", 5120, 64, 8, 25600, 151936),
    Model("Qwen3 30B-A3B", 2048, 32, 4, None, 151936, Experts(128, 8, 768)),
    Model("DeepSeek-V3", 7168, 128, None, 18432, 129280, Experts(256, 8, 2048, shared=1)),
)
