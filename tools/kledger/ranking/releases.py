"""A project's releases in one table. The newest stands for the project."""

import re
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from kledger.grouping import grouped
from kledger.ranking.comparisons import Comparison, Entry
from kledger.records.definitions import Implementation

_STAGES = {"dev": 0, "a": 1, "alpha": 1, "b": 2, "beta": 2, "rc": 3, None: 4, "post": 5}
_VERSION = re.compile(
    r"v?(\d{1,9}(?:\.\d{1,9})*)(?:[-.]?(dev|alpha|beta|a|b|rc|post)\.?(\d{0,9}))?(?:\+.*)?"
)


def release_of(kernel: Implementation) -> tuple[object, ...]:
    """Its version, in a form that sorts. Empty unless that is a release's number."""
    return _parsed(kernel.version or "")


@lru_cache(maxsize=1024)
def _parsed(version: str) -> tuple[object, ...]:
    if not (found := _VERSION.fullmatch(version.lower())):
        return ()
    numbers = [int(part) for part in found[1].split(".")]
    while numbers and not numbers[-1]:  # 2.1.0 is 2.1.
        numbers.pop()
    return tuple(numbers), _STAGES[found[2]], int(found[3] or 0)


def unversioned_title(kernel: Implementation) -> str:
    """`SGLang 0.5.14 (DeepGEMM)` gives `SGLang (DeepGEMM)`."""
    version = kernel.version
    words = (word for word in kernel.title.split() if word not in (version, f"v{version}"))
    return " ".join(words) or kernel.title


def older_releases(entries: Iterable[Entry]) -> list[Entry]:
    """Those whose project has a newer release among `entries`, with whichever kernel.

    That holds for a published source, which times whole releases. Elsewhere each kernel may have
    its own numbers, and anyone can write one.
    """
    published = (entry for entry in entries if entry.run.published_by)
    return _older(published, lambda kernel: kernel.project_name)


def newest_of(entries: list[Entry]) -> list[Entry]:
    """For summaries: less each kernel of a project that is there in a newer version too."""
    if len({entry.implementation.project_name for entry in entries}) == len(entries):
        return entries[:]  # As in most tables, and quick to see.
    older = set(_older(entries, lambda kernel: (kernel.project_name, unversioned_title(kernel))))
    return [entry for entry in entries if entry not in older]


def successor_of(older: Entry) -> Entry:
    """The ranked run of its project's newest release: of the same kernel, or else the best."""
    kernel = older.implementation
    theirs = _of_project(older.comparison, kernel.project_name)
    title = unversioned_title(kernel)
    return min(theirs, key=lambda entry: unversioned_title(entry.implementation) != title)


def _of_project(comparison: Comparison, project: str | None) -> list[Entry]:
    return [
        entry
        for entry in comparison.ranked
        if entry.implementation.project_name == project and release_of(entry.implementation)
    ]


def _older(entries: Iterable[Entry], line: Callable[[Implementation], Hashable]) -> list[Entry]:
    numbered = (
        e for e in entries if release_of(e.implementation) and e.implementation.project_name
    )
    older = []
    for alike in grouped(numbered, lambda entry: line(entry.implementation)).values():
        newest = max(release_of(entry.implementation) for entry in alike)
        older += [entry for entry in alike if release_of(entry.implementation) < newest]
    return older
