"""A registry without errors as the index holds it: in groups that are read only when needed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from kledger.index.database import Database
from kledger.records.kinds import KINDS
from kledger.records.listing import Listing
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.sources import Sources
from kledger.searching.cards import SearchCard

_DIGITS = re.compile("(?:sha256:)?([0-9a-f]+)")


class Group(NamedTuple):
    """The names of a group's documents."""

    definitions: str
    results: str
    """Runs, and the records about runs."""
    names: str
    """Whatever a user may call a record or a comparison in it."""
    cards: str
    mentions: str
    """The short digests of its records, of what they link to and of the files that they pin."""
    summaries: str


@dataclass(frozen=True)
class IndexView:
    database: Database
    listing: Listing
    shared: Group
    groups: list[Group]

    def records(self, groups: Iterable[Group], *, results: bool = True) -> list[Record]:
        documents = (name for g in groups for name in (g.definitions, g.results)[: 1 + results])
        return [
            KINDS[manifest["kind"]](manifest, digest, path)
            for name in documents
            for path, digest, manifest in self.database.get(name)
        ]

    def registry(self, groups: Iterable[Group], *, results: bool = True) -> Registry:
        """The shared records, and those of `groups`."""
        records = self.records({self.shared, *groups}, results=results)
        return registry_of(records, self.listing)

    def cards(self) -> list[tuple[SearchCard, Group]]:
        get = self.database.get
        return [(SearchCard.from_json(card), g) for g in self.groups for card in get(g.cards)]

    def named(self, references: Iterable[str]) -> list[Group]:
        """At least every group with such a name, or a digest that starts so. `shared` is one."""
        words = {reference.strip().lower() for reference in references}
        starts = {f"sha256:{found[1]}" for found in map(_DIGITS.fullmatch, words) if found}
        lengths = set(map(len, starts))

        def has_one(names: list[str]) -> bool:
            cut = (name[:length] for length in lengths for name in names)
            return not (words.isdisjoint(names) and starts.isdisjoint(cut))

        return [g for g in (self.shared, *self.groups) if has_one(self.database.get(g.names))]


def registry_of(records: Iterable[Record], listing: Listing) -> Registry:
    first_path_first = sorted(records, key=lambda record: record.path)
    return Registry(first_path_first, Sources(listing.root, listing.sources), listing.root)
