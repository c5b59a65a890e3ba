"""Which runs of a table are of revisions of one kernel, and in what order those came."""

from collections import Counter
from collections.abc import Container, Hashable, Iterator
from datetime import datetime
from typing import NamedTuple

from kledger.grouping import connected
from kledger.ranking.code_identity import NUMBER_IN_NAME, identities
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.evidence import Evidence
from kledger.ranking.releases import release_of, unversioned_title
from kledger.ranking.standings import Standings
from kledger.records.definitions import Implementation


class Revert(NamedTuple):
    """An earlier revision that was timed after all the others."""

    left: Entry  # the revision that was timed last before it
    entry: Entry
    runs: list[Entry]  # its own, since then


class Revisions:
    """`proposed` are the digests of kernels that are not merged yet, and so came last."""

    def __init__(self, standings: Standings, proposed: Container[str] = ()) -> None:
        self._proposed = proposed
        self.first_timed: dict[Implementation, datetime] = {}
        """A revision has no date of its own."""
        for entry in standings.entries.values():
            known = self.first_timed.get(entry.implementation, entry.observed_at)
            self.first_timed[entry.implementation] = min(known, entry.observed_at)

    def histories(self, comparison: Comparison) -> Iterator[list[Entry]]:
        """A run of each revision of each kernel that has several here, oldest first."""
        entries = comparison.ranked + comparison.older_releases
        for runs in _kernels(entries) if entries[1:] else ():
            distinct = list({_code(entry.implementation): entry for entry in runs[::-1]}.values())
            if len(distinct) > 1:
                ages = self._ages(distinct)
                yield sorted(distinct, key=lambda e: (ages[e], e.implementation.digest))

    def steps(self, history: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
        """Each revision's predecessor and itself, where the records tell which came first."""
        ages = self._ages(history)
        earlier = None
        for at, entry in enumerate(history):
            if at and ages[history[at - 1]] < ages[entry]:
                earlier = history[at - 1]
            if earlier:
                yield earlier, entry

    def revert(self, history: list[Entry]) -> Revert | None:
        """A project that goes back to earlier code adds no revision, only a run of that one."""
        if all(release_of(entry.implementation) for entry in history):
            return None
        # A runner times whichever revision it is given, whatever the project now uses.
        runs = {
            entry: [
                one
                for one in (entry, *entry.repeats)
                if one.evidence < Evidence.verified and not one.awaits_signing
            ]
            for entry in history
        }
        last = {
            entry: max([self.first_timed[entry.implementation], *(r.observed_at for r in some)])
            for entry, some in runs.items()
        }
        *_, left, entry = sorted(history, key=last.__getitem__)
        since = [one for one in runs[entry] if one.observed_at > last[left]]
        return Revert(left, entry, since) if since and entry is not history[-1] else None

    def _ages(self, entries: list[Entry]) -> dict[Entry, tuple[object, ...]]:
        """By version where all have one: an old release is often timed after a new one."""
        versions = {entry: release_of(entry.implementation) for entry in entries}
        are_numbered = all(versions.values())
        return {
            entry: (
                version if are_numbered else (),
                self.first_timed[entry.implementation],
                entry.implementation.digest in self._proposed,
                [int(number) for number in NUMBER_IN_NAME.findall(entry.implementation.name)],
            )
            for entry, version in versions.items()
        }


def _code(kernel: Implementation) -> Hashable:
    pins = kernel.version, kernel.commit, kernel.source_digest, kernel.tree_digest
    return *pins, frozenset(kernel.libraries.items())


def _kernels(entries: list[Entry]) -> list[list[Entry]]:
    """The runs of each kernel, through all its revisions."""
    releases = {
        (e.implementation.project_name, e.implementation.version, e.implementation) for e in entries
    }
    counts = Counter((project, version) for project, version, _ in releases)
    with_several = {project for (project, _), count in counts.items() if count > 1}

    def links(entry: Entry) -> Iterator[Hashable]:
        kernel, is_published = entry.implementation, bool(entry.run.published_by)
        yield from identities(kernel, is_published)
        if (project := kernel.project_name) and kernel.version:
            # A release may call its kernel another way, or choose another for the job.
            yield project, unversioned_title(kernel)
            if is_published and release_of(kernel) and project not in with_several:
                yield project

    return connected(entries, links)
