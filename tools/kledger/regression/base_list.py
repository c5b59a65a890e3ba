"""Applies the old revision's list too: its kernels, shapes and limits.

A pull request can edit the list, so the new one must not be able to loosen anything.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace

from kledger.errors import LedgerError
from kledger.records.parsers.reading import RECORD_SUFFIXES
from kledger.regression.kernel_list import read_kernel_list
from kledger.regression.outcomes import RegressionCase
from kledger.regression.revisions import OldCommit


def old_list(
    cases: Sequence[RegressionCase], commit: OldCommit, threshold: float
) -> list[RegressionCase]:
    """If the list is new, any list that the change deletes. Empty if it cannot be read."""
    if not (path := cases[0].listed_in):
        return []
    places = [commit.old_place(path)]
    if not places[0].is_file():
        places = [one for one in commit.deleted_files() if one.name.endswith(RECORD_SUFFIXES)]
    found = []
    for place in places:
        with suppress(LedgerError, OSError):
            found += read_kernel_list(place, threshold)
    return found


def with_base_list(
    cases: Sequence[RegressionCase],
    listed: Sequence[RegressionCase],
    commit: OldCommit,
    threshold: float,
) -> list[RegressionCase]:
    """Today's entries, then whatever more the old list asks. `threshold` is the command line's."""
    if not cases[0].listed_in:
        return list(cases)
    olds = _by_kernel(listed, commit)

    def capped(one: RegressionCase) -> RegressionCase:
        before = olds.get(commit.identity(one.kernel, one.base), ())
        limit = max((old.threshold for old in before), default=threshold)
        return replace(one, threshold=min(one.threshold, limit), had_list=bool(listed))

    found = list(map(capped, cases))
    news = _by_kernel(found, commit)
    for kernel in olds | news:
        today = news.get(kernel, [])
        for old in olds.get(kernel) or [_with_the_default_check(one) for one in today]:
            found += _dropped_from_list(old, today, cases[0], commit)
    return found


def _by_kernel(
    entries: Sequence[RegressionCase], commit: OldCommit
) -> dict[Hashable, list[RegressionCase]]:
    found = defaultdict(list)
    for one in entries:
        found[commit.identity(one.kernel, one.base)].append(one)
    return dict(found)


def _with_the_default_check(one: RegressionCase) -> RegressionCase:
    """A kernel that was not listed must still pass the default check, if it used to."""
    return replace(one, workloads=[replace(w, tolerance=None) for w in one.workloads])


def _dropped_from_list(
    old: RegressionCase, today: Sequence[RegressionCase], first: RegressionCase, commit: OldCommit
) -> list[RegressionCase]:
    reference = commit.old_place(old.base / old.reference)
    covered = [
        workload
        for one in today
        if one.threshold <= old.threshold
        and commit.old_place(one.base / one.reference) == reference
        for workload in one.workloads
    ]
    if not (workloads := [workload for workload in old.workloads if workload not in covered]):
        return []
    named = (
        today[0]
        if today
        else replace(first, kernel=old.kernel, base=commit.in_working_tree(old.base))
    )
    return [replace(named, workloads=workloads, threshold=old.threshold, old_reference=reference)]
