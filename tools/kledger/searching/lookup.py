"""From what a user typed to the runs and comparisons that it means."""

import re
from dataclasses import replace
from pathlib import Path

from kledger.hardware.dtypes import SPELLINGS, canonical_dtype, dtypes_by_word
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.standings import Standings
from kledger.records.runs import Run
from kledger.searching.cards import SearchCard, by_operation
from kledger.searching.finder import Finder
from kledger.searching.matching import Wanted, fitting_tables
from kledger.searching.query import Term, gpu_words, squash, stated_term, tidied, tokens_of
from kledger.topics.catalog import read_topics

# As a part of a name, "half" is more often no dtype.
_DTYPE_WORDS = {*SPELLINGS, *SPELLINGS.values()} & dtypes_by_word().keys() - {"half"}


def entry_for(standings: Standings, reference: str) -> Entry:
    return standings.entries[standings.registry.resolve(reference, [Run.kind]).digest]


def comparisons_using(standings: Standings, digest_prefix: str) -> list[Comparison]:
    """Those whose key, or a record in which, has a digest that starts so."""

    def digests(c: Comparison) -> list[str]:
        runs = [digest for e in c.entries for digest in (e.run.digest, e.implementation.digest)]
        return [c.key, c.operation.digest, *c.setting, *runs]

    prefix = "sha256:" + digest_prefix.removeprefix("sha256:")
    return [c for c in standings.comparisons if any(d.startswith(prefix) for d in digests(c))]


def _literal_term(token: str, known_gpu_words: set[str]) -> Term:
    if term := stated_term(token):
        return replace(term, choices=(squash(term.choices[0]),)) if term.field == "axis" else term
    if token.removeprefix("torch.") in _DTYPE_WORDS:
        return Term("dtype", token, (canonical_dtype(token),))
    words = gpu_words(token)
    if words and not token.isdigit() and known_gpu_words.issuperset(words):
        return Term("gpu", token, (token,))
    return Term("part", token, (squash(token),))


def literal_matches(cards: list[SearchCard], query: str) -> list[tuple[SearchCard, int]]:
    """Tables by card and position, where a word is any part of a name and every term matches."""
    known = {word for card in cards for setting in card.settings for word in setting.device_words}
    terms = [_literal_term(token, known) for token in tokens_of(tidied(query))]
    return [
        (card, fit.table)
        for card in sorted(cards, key=lambda card: card.order)
        for fit in fitting_tables(card, terms, [], Wanted(with_excluded=True))
    ]


def exact_matches(cards: list[SearchCard], query: str, root: Path) -> list[tuple[SearchCard, int]]:
    """For a query that only `search` can read, such as `gemm 4096`."""
    found = Finder(cards, read_topics(root)).search(query)
    if found.reading.notes or not found.reading.terms:
        return []
    return [(match.card, match.table) for match in found.matches if not match.differences]


def comparisons_for(standings: Standings, query: str, cards: list[SearchCard]) -> list[Comparison]:
    query = query.strip().lower()
    if not query:
        return standings.comparisons
    if re.fullmatch("sha256:[0-9a-f]+|[0-9a-f]{8,64}", query):
        found = comparisons_using(standings, query)
        if found or ":" in query:
            return found
    places, named = literal_matches(cards, query), standings.registry.named(query)
    if not places and len(named) == 1:
        return comparisons_using(standings, named[0].digest)
    tables = by_operation(standings)
    places = places or exact_matches(cards, query, standings.registry.root)
    return [tables[card.operation][table] for card, table in places]
