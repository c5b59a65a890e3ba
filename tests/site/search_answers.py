"""The Python's answer to a query, in the form in which the tests read the script's."""

from typed_queries import QUERIES

from kledger.present.wording import value_words
from kledger.searching.answer import answer_of
from kledger.searching.cards import cards_of
from kledger.searching.finder import Finder
from kledger.searching.hit_document import captioned_workload, lead_phrase, remarks_on
from kledger.searching.manual import pages_for
from kledger.site.addresses import digits
from kledger.topics.catalog import read_topics

_finders = {}


def answered(built, query):
    standings = built.standings
    if built.root not in _finders:
        _finders[built.root] = Finder(cards_of(standings), read_topics(built.root))
    found = _finders[built.root].search(query)
    answer = answer_of(found, 1000, lambda _: standings)

    def row(hit):
        entry, table = hit.entry, hit.entry.comparison
        where = f"{table.operation.title} on {standings.device(table.environment)}"
        result = f"{entry.implementation.title}: {value_words(entry.primary)}, {lead_phrase(entry)}"
        differences = hit.differences[len(found.reading.notes) :]
        more = *differences, *remarks_on(table, standings)
        return "; ".join([f"{where} · {captioned_workload(table)} · {result}", *more])

    offers = [f"topics/{topic.slug}/" for topic in found.topics]
    offers += [f"operations/{digits(card.operation)}/" for card in found.unmeasured]
    offers += [page.address for page in pages_for(query, found.reading)]
    return {"headline": answer.headline, "offers": offers, "rows": list(map(row, answer.rows))}


def check(query, answer):
    start, *said = QUERIES[query]
    first = "".join(answer["rows"][:1])
    assert first.startswith(start) and bool(first) == bool(start), (query, first)
    top = " ".join([*answer["offers"], answer["headline"], first])
    assert [words for words in said if words not in top] == [], (query, top)
