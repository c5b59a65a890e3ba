"""How a table falls short of a filter or a size. The site's match.js does the same."""

import math
import operator
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from kledger.ranking.evidence import Evidence
from kledger.searching.cards import KERNEL_FACTS, Kernel, Setting
from kledger.searching.query import Term, gpu_words, squash

RELATIONS = {
    "=": operator.eq,
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
}
_ABSENT_AXIS = 10.0
_axis_name = lru_cache(maxsize=4096)(squash)


class Difference(NamedTuple):
    term: Term
    words: str
    distance: float = 0.0
    """In doublings of a size. A GPU of another architecture counts as one."""


def setting_differences(
    family: str, setting: Setting, terms: Iterable[Term]
) -> Iterator[Difference]:
    for term in terms:
        if term.field == "gpu":
            words = {*setting.device_words, *setting.architecture_words}
            if not any(words.issuperset(gpu_words(choice)) for choice in term.choices):
                is_far = term.architecture not in ("", setting.architecture)
                yield Difference(term, f"GPU is {setting.device}", is_far)
        elif term.field == "dtype":
            if not any(f"{d}_".startswith(f"{c}_") for d in setting.dtypes for c in term.choices):
                yield Difference(term, f"dtype is {'/'.join(setting.dtypes) or 'not stated'}")
        elif term.field == "family" and not _is_part(term, family):
            yield Difference(term, f"family is {family}")


def kernel_differences(kernel: Kernel, terms: Iterable[Term]) -> Iterator[Difference]:
    for term in terms:
        if term.field == "evidence":
            if all(kernel.evidence < Evidence[level] for level in term.choices):
                yield Difference(term, f"evidence is {Evidence(kernel.evidence)}")
        elif term.field in KERNEL_FACTS:
            fact = kernel.facts[KERNEL_FACTS.index(term.field)]
            if not _is_part(term, fact or ""):
                yield Difference(term, f"{term.field} is {fact or 'not stated'}")


def _is_part(term: Term, fact: str) -> bool:
    return any(squash(choice) in squash(fact) for choice in term.choices)


def axis_difference(axes: dict[str, int], term: Term) -> Difference | None:
    """An axis with the very name that was typed rules out its synonyms."""
    named = {_axis_name(axis): axis for axis in axes}
    meant = [named[name] for name in term.choices if name in named][:1]
    meant = meant or (list(axes) if term.any_axis else [])
    if not meant:
        return Difference(term, f"no axis {re.split('[<>=]', term.typed)[0]}", _ABSENT_AXIS)
    if any(RELATIONS[term.relation](axes[axis], term.size) for axis in meant):
        return None

    def doublings(axis: str) -> float:
        return abs(math.log2(max(axes[axis], 1) / max(term.size, 1)))

    nearest = min(meant, key=doublings)
    return Difference(term, f"{nearest} is {axes[nearest]}", doublings(nearest))
