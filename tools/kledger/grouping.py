"""Sorting items into groups. Groups and their members keep the order of the items."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
K = TypeVar("K")


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def connected(items: Sequence[T], links: Callable[[T], Iterable[Hashable]]) -> list[list[T]]:
    """Items that share a link are in one group, also through other items."""
    parents = list(range(len(items)))

    def root(at: int) -> int:
        while parents[at] != at:
            parents[at] = parents[parents[at]]
            at = parents[at]
        return at

    first: dict[Hashable, int] = {}
    for at, item in enumerate(items):
        for link in links(item):
            parents[root(at)] = root(first.setdefault(link, at))
    return [[items[at] for at in group] for group in grouped(range(len(items)), root).values()]
