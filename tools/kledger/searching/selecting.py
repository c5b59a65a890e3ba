"""The tables that `rank` prints. A word is any part of a name, and every term must match."""

from collections.abc import Collection, Iterator

from kledger.hardware.dtypes import SPELLINGS, canonical_dtype
from kledger.searching.cards import Card
from kledger.searching.matching import RELATIONS, kernel_differences, setting_differences
from kledger.searching.query import Term, gpu_words, squash, stated_term, tidied, tokens_of

_DTYPE_WORDS = {*SPELLINGS, *SPELLINGS.values()} - {"single", "double", "long", "half"}


def _bare_term(token: str, known_gpu_words: set[str]) -> Term:
    if token.removeprefix("torch.") in _DTYPE_WORDS:
        return Term("dtype", token, (canonical_dtype(token),))
    words = gpu_words(token)
    if words and not token.isdigit() and known_gpu_words.issuperset(words):
        return Term("gpu", token, (token,))
    return Term("word", token, (squash(token),))


def selected(cards: Collection[Card], query: str) -> Iterator[tuple[Card, int]]:
    """Each as a card and a position among its tables, those with no ranked run included."""
    known = {word for card in cards for setting in card.settings for word in setting.device_words}
    terms = [stated_term(token) or _bare_term(token, known) for token in tokens_of(tidied(query))]
    sizes = [(t.choices[0], RELATIONS[t.relation], t.size) for t in terms if t.field == "axis"]
    words = [term.choices[0] for term in terms if term.field == "word"]
    for card in sorted(cards, key=lambda card: card.order):
        kernels = {
            number
            for number, kernel in enumerate(card.kernels)
            if all(word in card.squashed or word in kernel.squashed for word in words)
            and not any(kernel_differences(kernel, terms))
        }
        if not kernels:
            continue
        fits = [not any(setting_differences(card.family, s, terms)) for s in card.settings]
        for position, (setting, axes, entries, *_) in enumerate(card.tables):
            is_sized = all(axis in axes and holds(axes[axis], size) for axis, holds, size in sizes)
            if fits[setting] and is_sized and not kernels.isdisjoint(entries):
                yield card, position
