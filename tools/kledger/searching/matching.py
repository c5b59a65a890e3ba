"""Which tables fit a query's terms, and how each falls short. The site's match.js does the same."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from kledger.ranking.evidence import Evidence
from kledger.searching.cards import KERNEL_FACTS, CardKernel, SearchCard, Setting
from kledger.searching.query import Term, gpu_words, squash
from kledger.searching.reading import pattern_of
from kledger.searching.vocabulary import TOKEN_AXES
from kledger.topics.catalog import spaced

_ABSENT_AXIS = 10.0
_axis_name = lru_cache(maxsize=4096)(squash)


class UnmetTerm(NamedTuple):
    term: Term
    words: str
    distance: float = 0.0
    """In doublings of a size. A GPU of another architecture counts as one."""


class Wanted(NamedTuple):
    """How much of a query a result must have."""

    subjects: Sequence[Term] = ()
    """The words for a topic or a family. It has one of them, and not just in a caption."""
    most_missing: int = 0
    is_exact: bool = True
    """Exact matches are quick to find, since one difference rules a table out."""
    with_excluded: bool = False
    """Whether a run with no rank may match."""

    def is_off_subject(self, missing: list[Term]) -> bool:
        return bool(self.subjects) and all(subject in missing for subject in self.subjects)


class Fit(NamedTuple):
    """A table and its entry that fits best, each by position."""

    table: int
    entry: int
    missing_words: int
    differences: list[UnmetTerm]
    rivals: list[int]
    """The entries that a pair sets it against."""


def fitting_tables(
    card: SearchCard, terms: list[Term], words: list[Term], wanted: Wanted
) -> Iterator[Fit]:
    """`words` are those of `terms` that the operation lacks, so that a kernel must have them."""
    sizes = [term for term in terms if term.field == "axis"]
    if any(word.spans for word in words) and _has_tokens(card):
        sizes += [replace(word, field="axis", choices=TOKEN_AXES) for word in words if word.spans]
        words = [word for word in words if not word.spans]
    pair = next((term for term in terms if term.field == "pair"), None)

    @cache
    def sides_of(position: int) -> set[Term]:
        sides = pair.sides if pair else ()
        return set(sides).difference(missing_words(own_text(card.kernels[position]), sides))

    @cache
    def of_setting(position: int) -> list[UnmetTerm] | None:
        setting = card.settings[position]
        differences = list(_setting_differences(card.family, setting, terms))
        is_cpu_for_gpu = not setting.is_gpu and any(d.term.field == "gpu" for d in differences)
        return None if is_cpu_for_gpu or (wanted.is_exact and differences) else differences

    @cache
    def of_kernel(position: int, metric: str, caption: str) -> tuple[int, list[UnmetTerm]] | None:
        kernel = card.kernels[position]
        missing = missing_words(f"{kernel_text(kernel)}|{metric}", words)
        if (pair and not sides_of(position)) or wanted.is_off_subject(missing):
            return None
        if len(missing := missing_words(caption, missing)) > wanted.most_missing:
            return None
        differences = [*map(_unmatched, missing), *_kernel_differences(card, kernel, terms)]
        return None if wanted.is_exact and differences else (len(missing), differences)

    metrics = {setting.metric for setting in card.settings}
    captions = "|".join({table.caption for table in card.tables})
    if not any(of_kernel(n, m, captions) for n in range(len(card.kernels)) for m in metrics):
        return
    for position, table in enumerate(card.tables):
        if (shared := of_setting(table.setting)) is None:
            continue
        off_size = [d for term in sizes if (d := _axis_difference(table.axes, term))]
        if wanted.is_exact and off_size:
            continue
        kernels = table.kernels if wanted.with_excluded else table.kernels[: table.ranked]
        fits = [
            (fit[0], len(fit[1]), entry, fit[1])
            for entry, kernel in enumerate(kernels)
            if (fit := of_kernel(kernel, card.settings[table.setting].metric, table.caption))
        ]
        if not fits:
            continue
        missing, _, entry, own = min(fits)
        rivals = _rivals(pair.sides, [*map(sides_of, kernels)], entry) if pair else []
        apart = [UnmetTerm(pair, "not timed together here")] if pair and not rivals else []
        if not (wanted.is_exact and apart):
            differences = [*shared, *off_size, *own, *apart]
            yield Fit(position, entry, missing + len(apart), differences, rivals)


def _has_tokens(card: SearchCard) -> bool:
    ranked = (table for table in card.tables if table.ranked)
    return any(_axis_name(axis) in TOKEN_AXES for table in ranked for axis in table.axes)


def _rivals(sides: Sequence[Term], entries: list[set[Term]], chosen: int) -> list[int]:
    """The best entry of each other side, or none if a side has no entry."""
    if others := [side for side in sides if side not in entries[chosen]]:
        found = [[at for at, own in enumerate(entries) if side in own][:1] for side in others]
        return sorted({best for (best,) in found}) if all(found) else []
    # "vLLM (FlashInfer)" is on both sides of `vllm vs flashinfer`, and is no rival of itself.
    return [at for at, own in enumerate(entries) if 0 < len(own) < len(sides)][:1]


def missing_words(text: str, words: Iterable[Term]) -> list[Term]:
    return [word for word in words if not pattern_of(word.choices).search(text)]


@cache
def facts_text(source: str | None, project: str | None, language: str | None) -> str:
    return "|".join(map(spaced, (source, project, language)))


def kernel_text(kernel: CardKernel) -> str:
    return f"{kernel.text}|{facts_text(*kernel.facts[:3])}"


def own_text(kernel: CardKernel) -> str:
    """Without its source and its operation, which its rivals share."""
    return f"{kernel.text.partition('|')[0]}|{facts_text(None, *kernel.facts[1:3])}"


def is_device(setting: Setting, gpu: Term) -> bool:
    words = {*setting.device_words, *setting.architecture_words}
    return any(words.issuperset(gpu_words(choice)) for choice in gpu.choices)


def is_dtype(dtypes: Iterable[str], dtype: Term) -> bool:
    return any(f"{own}_".startswith(f"{choice}_") for own in dtypes for choice in dtype.choices)


def _unmatched(word: Term) -> UnmetTerm:
    return UnmetTerm(word, f"“{word.typed}” is not matched")


def _setting_differences(family: str, setting: Setting, terms: list[Term]) -> Iterator[UnmetTerm]:
    for term in terms:
        if term.field == "gpu":
            if not is_device(setting, term):
                is_far = term.architecture not in ("", setting.architecture)
                yield UnmetTerm(term, f"GPU is {setting.device}", is_far)
        elif term.field == "dtype":
            if not is_dtype(setting.dtypes, term):
                yield UnmetTerm(term, f"dtype is {'/'.join(setting.dtypes) or 'not stated'}")
        elif term.field == "family" and not _is_part(term, family):
            yield UnmetTerm(term, f"family is {family}")


def _kernel_differences(
    card: SearchCard, kernel: CardKernel, terms: list[Term]
) -> Iterator[UnmetTerm]:
    for term in terms:
        if term.field == "evidence":
            if all(kernel.evidence < Evidence[level] for level in term.choices):
                yield UnmetTerm(term, f"evidence is {Evidence(kernel.evidence)}")
        elif term.field == "part":
            if term.choices[0] not in card.squashed and term.choices[0] not in kernel.squashed:
                yield _unmatched(term)
        elif term.field in KERNEL_FACTS:
            fact = kernel.facts[KERNEL_FACTS.index(term.field)]
            if not _is_part(term, fact or ""):
                yield UnmetTerm(term, f"{term.field} is {fact or 'not stated'}")


def _is_part(term: Term, fact: str) -> bool:
    return any(squash(choice) in squash(fact) for choice in term.choices)


def _axis_difference(axes: dict[str, int], term: Term) -> UnmetTerm | None:
    """An axis with the very name that was typed rules out its synonyms."""
    named = {_axis_name(axis): axis for axis in axes}
    meant = [named[name] for name in term.choices if name in named][:1]
    meant = meant or (list(axes) if term.any_axis else [])
    if not meant:
        return UnmetTerm(term, f"no axis {re.split('[<>=]', term.typed)[0]}", _ABSENT_AXIS)
    if any(term.takes(axes[axis]) for axis in meant):
        return None

    def doublings(axis: str) -> float:
        ends = (max(end, 1) for span in term.spans for end in span)
        return min(abs(math.log2(max(axes[axis], 1) / end)) for end in ends)

    nearest = min(meant, key=doublings)
    return UnmetTerm(term, f"{nearest} is {axes[nearest]}", doublings(nearest))
