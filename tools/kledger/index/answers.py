"""What commands ask of a registry. Each answer is the one that reading all of it gives."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from kledger.errors import LedgerError
from kledger.garbage_collection import seldom_collected
from kledger.index.database import Busy, Damaged, Database
from kledger.index.refresh import current
from kledger.index.snapshot import IndexView
from kledger.index.stamps import FilesChanged
from kledger.ranking.comparisons import Comparison
from kledger.ranking.standings import Standings, rank
from kledger.records.listing import find_root
from kledger.records.registry import Registry
from kledger.records.state import state_folder
from kledger.searching.answer import SearchAnswer, answer_of
from kledger.searching.cards import cards_of
from kledger.searching.finder import Finder
from kledger.searching.lookup import comparisons_for, exact_matches, literal_matches
from kledger.topics.catalog import read_topics

T = TypeVar("T")
Root = Path | str | None


def whole_registry(root: Root) -> Registry:
    return _answer(root, lambda index: index.registry(index.groups), lambda whole: whole)


def definitions(root: Root) -> Registry:
    """It may lack the runs, and the records about runs."""
    return _answer(root, lambda index: index.registry(index.groups, results=False), lambda r: r)


def registry_around(root: Root, *references: str) -> Registry:
    """At least each record that a reference could mean, with all that bears on its standing."""
    return _answer(root, lambda index: index.registry(index.named(references)), lambda r: r)


def search(root: Root, query: str, limit: int) -> SearchAnswer:
    def indexed(index: IndexView) -> SearchAnswer:
        cards = index.cards()
        found = Finder((card for card, _ in cards), read_topics(index.listing.root)).search(query)
        return answer_of(
            found,
            limit,
            lambda shown: rank(index.registry(g for card, g in cards if card.operation in shown)),
        )

    def plain(whole: Registry) -> SearchAnswer:
        standings = rank(whole)
        found = Finder(cards_of(standings), read_topics(whole.root)).search(query)
        return answer_of(found, limit, lambda _: standings)

    return _answer(root, indexed, plain)


def select(root: Root, query: str) -> tuple[list[Comparison], Standings]:
    """The comparisons that `query` means, and standings that hold them."""

    def indexed(index: IndexView) -> tuple[list[Comparison], Standings]:
        filed, groups = index.cards(), index.named([query])
        cards = [card for card, _ in filed]
        with suppress(LedgerError):  # It may be a digest, which is no query.
            text, root = query.strip(), index.listing.root
            places = literal_matches(cards, text) or exact_matches(cards, text, root)
            meant = {card.operation for card, _ in places}
            groups += [group for card, group in filed if card.operation in meant]
        standings = rank(index.registry(index.groups if index.shared in groups else groups))
        return comparisons_for(standings, query, cards), standings

    def plain(whole: Registry) -> tuple[list[Comparison], Standings]:
        standings = rank(whole)
        return comparisons_for(standings, query, cards_of(standings)), standings

    return _answer(root, indexed, plain)


@seldom_collected()
def _answer(root: Root, indexed: Callable[[IndexView], T], plain: Callable[[Registry], T]) -> T:
    root = find_root(root)
    try:
        folder = state_folder(root) / "cache"  # Not "index": git writes that in any .git.
        database = Database(folder)
        place = root, folder.stat().st_ino
    except (OSError, LedgerError, sqlite3.Error):
        return plain(_read_all(root))
    try:
        return indexed(current(database, root, place))
    except Damaged:
        database.discard()
    except (Busy, FilesChanged):
        pass
    finally:
        database.close()
    return plain(_read_all(root))


def _read_all(root: Path) -> Registry:
    from kledger.records.loading import open_registry  # Slow to import, and seldom needed.

    return open_registry(root)
