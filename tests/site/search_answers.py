"""The Python's answer to a query and the script's, in one form."""

from typed_queries import QUERIES

from kledger.present.wording import value_words
from kledger.searching.answer import answer_of
from kledger.searching.cards import cards_of
from kledger.searching.finder import Finder
from kledger.searching.hit_document import (
    captioned_workload,
    lead_phrase,
    remarks_on,
    rival_remarks,
)
from kledger.searching.manual import pages_for
from kledger.site.addresses import digits
from kledger.topics.catalog import read_topics

ANSWER_ALL = """async ([queries, count]) => {
  const [{ Search }, { pagesFor }] = await Promise.all(
    ["match", "manual"].map((name) => import(`../assets/ledger/${name}.js`)));
  const files = {};
  const get = (name) => (files[name] ??= fetch(`index/${name}.json`).then((r) => r.json()));
  const root = await get("root");
  return Promise.all(queries.map(async (query) => {
    let search;
    try { search = new Search(query, root, get); } catch (fault) { return fault.message; }
    for (const step of [1, 3, count]) await search.find(step);
    const pages = await pagesFor(query, search.reading, root.vocabulary.levels, get);
    const offers = search.topics.map((topic) => topic.address);
    offers.push(...[...search.unmeasured, ...pages].map((page) => page.address));
    const rows = search.rows.map((r) =>
      `${r.title} on ${r.device} · ${r.workload} · ${r.kernel.name}: ${r.value}, ${r.lead}`
      + [...r.differences.map(({ words }) => words), ...r.remarks].map((s) => `; ${s}`).join(""));
    return { headline: search.headline, offers, rows };
  }));
}"""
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
        more = *differences, *rival_remarks(hit), *remarks_on(table, standings)
        return "; ".join([f"{where} · {captioned_workload(table)} · {result}", *more])

    offers = list(found.topics.values())
    offers += [f"operations/{digits(card.operation)}/" for card in found.unmeasured]
    offers += [page.address for page in pages_for(query, found.reading)]
    return {"headline": answer.headline, "offers": offers, "rows": list(map(row, answer.rows))}


def in_script(page, address, queries):
    page.goto(f"{address}search/")
    return dict(zip(queries, page.evaluate(ANSWER_ALL, [list(queries), 1000]), strict=True))


def check(query, answer, expected=QUERIES):
    start, *said = expected[query]
    first = "".join(answer["rows"][:1])
    assert first.startswith(start) and bool(first) == bool(start), (query, first)
    top = " ".join([*answer["offers"], answer["headline"], first])
    assert [words for words in said if words not in top] == [], (query, top)
