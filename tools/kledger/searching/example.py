"""A query to show in the empty search box."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from kledger.errors import LedgerError
from kledger.hardware.devices import is_gpu
from kledger.ranking.project_wins import best_backed
from kledger.ranking.standings import Standings
from kledger.searching.cards import cards_of
from kledger.searching.finder import Finder
from kledger.topics.catalog import Topics

_LONGEST = 40


def example_query(standings: Standings, topics: Topics) -> str:
    """It matches a table of the operation with the most results, on a GPU if there is one."""
    counted = best_backed(standings.comparisons)
    tables = [c for c in standings.comparisons if c.ranked and c in counted]
    on_gpu = {environment: is_gpu(environment) for environment in {c.environment for c in tables}}
    tables = [c for c in tables if on_gpu[c.environment]] or tables
    if not tables:
        return ""
    counts = Counter(c.operation for c in tables)
    table = max(tables, key=lambda c: (counts[c.operation], len(c.ranked)))
    card = cards_of(replace(standings, comparisons=[table]))[0]
    [setting], sizes = card.settings, card.tables[0].axes.items()
    name = topics.of(card.title, card.family).title.lower()
    models = [w for w in setting.device_words if w[0].isalpha() and w[-2:].isdigit()]
    size = max(sizes, key=lambda axis: axis[1], default=None)
    parts = [
        card.family if name.startswith("other ") else name,
        *models[:1],
        *setting.dtypes[:1],
        *([f"{size[0]}={size[1]}"] if size else []),
    ]
    finder, query = Finder([card], topics), ""
    for part in parts:
        with suppress(LedgerError):  # A record's text need not be a valid query.
            found = finder.search(longer := f"{query} {part}".strip())
            if found.matches and not found.unmatched and len(longer) <= _LONGEST:
                query = longer
    return query
