"""Which tables fit a query's terms, and how each falls short. The site's match.js does the same."""

import math
import operator
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from kledger.ranking.evidence import Evidence
from kledger.searching.cards import KERNEL_FACTS, CardKernel, SearchCard, Setting
from kledger.searching.query import Term, gpu_words, squash
from kledger.searching.reading import pattern_of
from kledger.topics.catalog import spaced

_RELATIONS = {
    "=": operator.eq,
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
}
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


def fitting_tables(
    card: SearchCard, terms: list[Term], words: list[Term], wanted: Wanted
) -> Iterator[Fit]:
    """`words` are those of `terms` that the operation lacks, so that a kernel must have them."""
    sizes = [term for term in terms if term.field == "axis"]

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
        if wanted.is_off_subject(missing):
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
        if fits:
            missing, _, entry, own = min(fits)
            yield Fit(position, entry, missing, [*shared, *off_size, *own])


def missing_words(text: str, words: Iterable[Term]) -> list[Term]:
    return [word for word in words if not pattern_of(word.choices).search(text)]


@cache
def facts_text(source: str | None, project: str | None, language: str | None) -> str:
    return "|".join(map(spaced, (source, project, language)))


def kernel_text(kernel: CardKernel) -> str:
    return f"{kernel.text}|{facts_text(*kernel.facts[:3])}"


def _unmatched(word: Term) -> UnmetTerm:
    return UnmetTerm(word, f"“{word.typed}” is not matched")


def _setting_differences(family: str, setting: Setting, terms: list[Term]) -> Iterator[UnmetTerm]:
    for term in terms:
        if term.field == "gpu":
            words = {*setting.device_words, *setting.architecture_words}
            if not any(words.issuperset(gpu_words(choice)) for choice in term.choices):
                is_far = term.architecture not in ("", setting.architecture)
                yield UnmetTerm(term, f"GPU is {setting.device}", is_far)
        elif term.field == "dtype":
            if not any(f"{d}_".startswith(f"{c}_") for d in setting.dtypes for c in term.choices):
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
    if any(_RELATIONS[term.relation](axes[axis], term.size) for axis in meant):
        return None

    def doublings(axis: str) -> float:
        return abs(math.log2(max(axes[axis], 1) / max(term.size, 1)))

    nearest = min(meant, key=doublings)
    return UnmetTerm(term, f"{nearest} is {axes[nearest]}", doublings(nearest))
