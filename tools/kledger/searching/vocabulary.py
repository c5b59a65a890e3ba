"""The words that people type besides the titles of operations. The site gets them as JSON."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from kledger.hardware.axes import synonym_groups
from kledger.hardware.devices import GPU_MODELS
from kledger.hardware.dtypes import dtypes_by_word
from kledger.ranking.size_ranges import DECODING_TOKENS, PREFILL_TOKENS
from kledger.searching.query import Spans, from_size, squash
from kledger.topics.catalog import Topics, words_of

GRAMMAR = (
    "a an and are at be by can could do does for from how i in is it me my of on or please "
    "should than that the there this to use using versus vs we what whats when where which who "
    "why with you"
)
_FILLERS = (
    "against benchmark benchmarks best compare comparison dtype efficient fast faster fastest "
    "find good gpu gpus implementation implementations kernel kernels latency leaderboard need "
    "op operation operations operator ops optimised optimized perf performance precision quickest "
    "result results run running runtime shape shapes show size sizes slower speed speedup time "
    "want wins"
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
    "4 gpus, tp4",
    "8 gpus, tp8",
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
TOKEN_AXES = "tokens", "numtokens", "totaltokens", "bt", "m", "rows"
_WIDTHS = "hiddensize", "hidden", "hiddendim", "dmodel", "columns"
# Where a table has no axis of a name or of its synonyms, the first of these that it has.
_STAND_INS = {
    "batch": TOKEN_AXES,
    "token": TOKEN_AXES,
    "tokens": TOKEN_AXES,
    "m": TOKEN_AXES,
    "rows": TOKEN_AXES,
    "hidden": _WIDTHS,
    "columns": _WIDTHS,
    "cols": _WIDTHS,
    "width": _WIDTHS,
    "dim": (*_WIDTHS, "headdim", "headsize"),
    "dimension": ("dim", *_WIDTHS, "headdim", "headsize"),
}
_FEW_TOKENS = ((1, DECODING_TOKENS),)
_PHASES = {"decode": _FEW_TOKENS, "decoding": _FEW_TOKENS, "prefill": from_size(PREFILL_TOKENS)}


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
    axes: dict[str, list[str]]
    """The axes that each name may mean, the likeliest first."""
    phases: dict[str, Spans]
    """The tokens that each word stands for, in an operation that is not named after it."""
    dtypes: dict[str, str]
    """Those that each word may mean, with spaces between."""
    models: dict[str, str]
    """By architecture, a pattern for the names of its GPUs."""


def _axis_meanings() -> dict[str, list[str]]:
    groups = [*synonym_groups(), *([name] for name in _STAND_INS)]
    meanings = {}
    for name in dict.fromkeys(name for group in groups for name in group):
        synonyms = [name, *(other for group in groups if name in group for other in group)]
        stand_ins = (other for synonym in synonyms for other in _STAND_INS.get(synonym, ()))
        meanings[name] = list(dict.fromkeys([*synonyms, *stand_ins]))
    return meanings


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
    words = {*meanings, *_PHASES, *fillers, *map(squash, phrases), *words_of(" ".join(phrases))}
    titled = re.findall("[a-z]{4,}", " ".join(titles).lower())
    return Vocabulary(
        meanings,
        slugs,
        sorted(words),
        sorted({word for word in (*words, *titled) if len(word) > 3}),
        fillers,
        _axis_meanings(),
        _PHASES,
        dtypes_by_word(),
        GPU_MODELS,
    )
