"""The words that people type besides the titles of operations. The site gets them as JSON."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from kledger.hardware.axes import synonym_groups
from kledger.hardware.devices import GPU_MODELS
from kledger.hardware.dtypes import dtypes_by_word
from kledger.searching.query import squash
from kledger.topics.catalog import Topics, words_of

GRAMMAR = (
    "a an and are at be by can could do does for from how i in is it me my of on or please "
    "should than that the there this to use using versus vs we what whats when where which who "
    "why with you"
)
_FILLERS = (
    "benchmark benchmarks best compare comparison dtype efficient fast faster fastest find good "
    "gpu gpus implementation implementations kernel kernels latency leaderboard need op operation "
    "operations operator ops optimised optimized perf performance precision quickest result "
    "results run running runtime shape shapes show size sizes speed speedup time want wins"
)
_SYNONYMS = (
    "forward, fwd, fw, forward pass",
    "backward, bwd, bw, backward pass, backprop, grad, gradient",
    "attention, attn, mha, multi head attention, self attention",
    "decode, decoding",
    "average, avg",
    "average pool, avg pool",
    "norm, normalization, normalisation",
    "transposed convolution, transposed conv, conv transpose, deconv, deconvolution",
    "batched matrix multiplication, batched matmul, batched gemm, batch matmul, bmm",
    "matrix vector multiplication, matvec, gemv",
    "cumsum, cumulative sum",
    "cumprod, cumulative product",
    "mse, mean squared error",
    "mla, multi head latent attention",
    "gqa, grouped query attention",
    "attention output, o proj, out proj, output projection",
    "qkv, qkv proj, qkv projection",
    "top k",
    "top p, nucleus",
    "memory, mem, vram, memory usage",
    "vision transformer, vit",
    "pytorch, torch",
    "hugging face, hf",
    "tensorrt llm, trt llm",
    "flash attention 2, flash attn 2, fa2",
    "flash attention 3, flash attn 3, fa3",
    "flash attention 4, flash attn 4, fa4",
)
# These hold one way only: a GEMM answers `linear`, but a fused linear loss is no GEMM.
_ALSO_MEANS = {
    "linear": "gemm, matmul, matrix multiplication",
    "flash": "prefill attention",
    "causal": "prefill attention",
    "fa": "prefill attention",
    "ln": "layer norm",
    "ce": "cross entropy",
    "flce": "fused linear cross entropy",
    "lce": "linear cross entropy",
    "fljsd": "fused linear jensen shannon divergence, fused linear jsd",
}


@dataclass(frozen=True)
class Vocabulary:
    """Every name in it is squashed."""

    meanings: dict[str, list[str]]
    topics: dict[str, str]
    """The slug of the topic that each name means."""
    words: list[str]
    """The field's own words, which are never taken for a typo of another."""
    spellings: list[str]
    """What a typo may be corrected to."""
    fillers: list[str]
    axes: list[list[str]]
    dtypes: dict[str, str]
    """Those that each word may mean, with spaces between."""
    models: dict[str, str]
    """By architecture, a pattern for the names of its GPUs."""


def vocabulary_of(topics: Topics, titles: Iterable[str]) -> Vocabulary:
    groups = [group.split(", ") for group in _SYNONYMS]
    groups += [[topic.title, *topic.names] for topic in topics.all]
    meanings: dict[str, list[str]] = {}
    for group in groups:
        names = list(filter(None, map(squash, group)))
        for name in names:
            meanings.setdefault(name, []).extend(names)
    for name, others in _ALSO_MEANS.items():
        meanings.setdefault(name, [name]).extend(map(squash, others.split(", ")))
    slugs = {squash(name): t.slug for t in topics.all[::-1] for name in (t.title, *t.names)}
    phrases = [name for group in groups for name in group]
    phrases += [phrase for topic in topics.all for phrase in topic.includes]
    fillers = f"{GRAMMAR} {_FILLERS}".split()
    words = {*meanings, *fillers, *map(squash, phrases), *words_of(" ".join(phrases))}
    titled = re.findall("[a-z]{4,}", " ".join(titles).lower())
    return Vocabulary(
        meanings,
        slugs,
        sorted(words),
        sorted({word for word in (*words, *titled) if len(word) > 3}),
        fillers,
        synonym_groups(),
        dtypes_by_word(),
        GPU_MODELS,
    )
