"""The search box's index: a root that is enough to order results, and pieces that show them.

The unit is the part: a few tables of one operation, setting and set of axes. The root says what
kernels and sizes each part has, so the script fetches only the parts that may come next.
"""

from collections.abc import Hashable, Iterator
from dataclasses import asdict
from functools import cache
from typing import Any

from kledger.grouping import grouped
from kledger.hardware.dtypes import SHORT_SPELLINGS, SPELLINGS
from kledger.present.installing import code_url, install_words
from kledger.present.wording import metric_words, value_words
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.evidence import Evidence
from kledger.records.definitions import Implementation, Operation
from kledger.searching import manual
from kledger.searching.cards import (
    MOST_PAIRED,
    UNDECIDED,
    CardKernel,
    CardTable,
    SearchCard,
    by_operation,
    cards_of,
)
from kledger.searching.finder import Finder
from kledger.searching.hit_document import (
    captioned_workload,
    lead_words,
    pair_words,
    remarks_on,
)
from kledger.searching.matching import facts_text
from kledger.searching.query import FILTERS, LONGEST_QUERY
from kledger.searching.vocabulary import GRAMMAR, TOKEN_AXES
from kledger.site import addresses
from kledger.site.api import compact_json
from kledger.site.publisher import Publisher
from kledger.topics.catalog import spaced

_PIECE_BYTES = 2_000
_PART_TABLES = 32
_MOST_ENTRIES = 300

_Part = list[tuple[CardTable, Comparison]]


class _Numbered(dict[Any, int]):
    """Gives each distinct item its position in a list."""

    def __missing__(self, item: Hashable) -> int:
        self[item] = len(self)
        return self[item]


def _parts(card: SearchCard, comparisons: list[Comparison]) -> Iterator[_Part]:
    tables = [pair for pair in zip(card.tables, comparisons, strict=True) if pair[0].ranked]
    tables.sort(key=lambda pair: (card.settings[pair[0].setting].device, pair[0].preference))
    for alike in grouped(tables, lambda pair: (pair[0].setting, *pair[0].axes)).values():
        for start in range(0, len(alike), _PART_TABLES):
            yield alike[start : start + _PART_TABLES]


class _Indexer:
    def __init__(self, publisher: Publisher) -> None:
        self._publisher = publisher
        names = "settings", "facts", "kernels", "sizes", "captions", "devices", "spreads"
        self.lists = {name: _Numbered() for name in names}
        self._shown = cache(self._shown_kernel)

    def _number(self, kernel: CardKernel) -> int:
        facts = kernel.evidence, kernel.backing, facts_text(*kernel.facts[:3]), kernel.facts
        return self.lists["kernels"][kernel.text, self.lists["facts"][facts]]

    def _shown_kernel(self, kernel: Implementation) -> tuple[str, str, tuple[object, ...]]:
        registry = self._publisher.registry
        code = None if registry.sources.files_of(kernel) else code_url(kernel, registry)
        source = code, install_words(kernel, registry), int(kernel.code_is_unknown)
        return kernel.title, addresses.kernel(kernel), source

    def spreads(self, card: SearchCard) -> dict[int, int]:
        """For each workload, the number of the set of devices that have it."""
        devices, spreads = self.lists["devices"], {}
        ranked = (table for table in card.tables if table.ranked)
        for workload, tables in grouped(ranked, lambda table: table.workload).items():
            spread = sorted({devices[card.settings[table.setting].device] for table in tables})
            spreads[workload] = self.lists["spreads"][tuple(spread)]
        return spreads

    def index(
        self, card: SearchCard, part: _Part, spreads: dict[int, int]
    ) -> tuple[list[Any], dict[str, Any]]:
        """What the root says of a part, and what its piece says."""
        pages, shown, sources, remarks = (_Numbered() for _ in range(4))
        number = cache(self._number)

        def entry_row(entry: Entry, kernel: int) -> list[Any]:
            lead, rival = lead_words(entry)
            own = number(card.kernels[kernel]), shown[entry.implementation]
            return [*own, value_words(entry.primary), lead, rival and shown[rival.implementation]]

        def pairs(ranked: list[Entry]) -> list[list[int]]:
            """For each place, how it stands to each one above it."""
            places = enumerate(ranked[:MOST_PAIRED])
            return [[remarks[pair_words(e, ahead)] for ahead in ranked[:at]] for at, e in places]

        tables: list[list[Any]] = [
            [
                [table.preference, table.workload, spreads[table.workload]],
                list(table.axes.values()),
                list(map(entry_row, comparison.ranked[:_MOST_ENTRIES], table.kernels)),
                pages[self._publisher.page_of[comparison]],
                addresses.anchor(comparison),
                captioned_workload(comparison),
                self.lists["captions"][table.caption],
                metric_words(comparison),
                [remarks[text] for text in remarks_on(comparison, self._publisher.standings)],
                pairs(comparison.ranked)[1:],
                table.decided,
            ]
            for table, comparison in part
        ]
        first = part[0][0]
        setting = (tuple(v) if isinstance(v, list) else v for v in card.settings[first.setting])
        sizes = ((axis, *sorted({table.axes[axis] for table, _ in part})) for axis in first.axes)
        summary = [
            self.lists["settings"][tuple(setting)],
            [self.lists["sizes"][axis] for axis in sizes],
            sorted({entry[0] for table in tables for entry in table[2]}),
            sorted({self.lists["captions"][table.caption] for table, _ in part}),
            sum(table.ranked for table, _ in part),
            [
                first.preference,
                min(t.workload for t, _ in part),
                *sorted({spreads[t.workload] for t, _ in part}),
            ],
            min((doubt for table, _ in part for *_, doubt in table.decided), default=UNDECIDED),
        ]
        kernels = [[*names, sources[source]] for *names, source in map(self._shown, shown)]
        return summary, {
            "title": card.title,
            "pages": [*pages],
            "kernels": kernels,
            "sources": [*sources],
            "remarks": [*remarks],
            "tables": tables,
        }


def _manual() -> dict[str, Any]:
    sections = _Numbered()
    places = [
        [place.label, sections[place.title, place.page, place.address], int(place.is_heading)]
        for place in manual.manual_places()
    ]
    return {"grammar": GRAMMAR, "ending": manual.ENDING, "places": places, "sections": [*sections]}


def write_search(publisher: Publisher) -> None:
    finder = Finder(cards_of(publisher.standings), publisher.topics)
    indexer, comparisons = _Indexer(publisher), by_operation(publisher.standings)
    kinds, operations = _Numbered(), []
    pieces: list[list[bytes]] = [[]]
    for card, topic, kind in finder.operations:
        parts, spreads = [], indexer.spreads(card)
        for part in _parts(card, comparisons[card.operation]):
            if sum(map(len, pieces[-1])) > _PIECE_BYTES:
                pieces.append([])
            summary, document = indexer.index(card, part, spreads)
            parts.append([*summary, len(pieces) - 1, len(pieces[-1])])
            pieces[-1].append(compact_json(document))
        number = kinds[card.family, kind, topic.slug, topic.title, spaced(topic.title)]
        operation = publisher.registry.get(card.operation, Operation)
        page = [] if parts else [card.title, addresses.operation(operation)]
        operations.append([card.text, number, parts, *page])
    language = {
        "filters": FILTERS,
        "levels": list(Evidence.__members__),
        "tokenAxes": TOKEN_AXES,
        "longest": LONGEST_QUERY,
        "spelt": SPELLINGS | SHORT_SPELLINGS,
    }
    root = {
        "vocabulary": language | asdict(finder.vocabulary),
        "kinds": list(kinds),
        "operations": operations,
        **{name: list(items) for name, items in indexer.lists.items()},
        # Two lists take fewer bytes than one of pairs.
        "kernels": list(zip(*indexer.lists["kernels"], strict=True)) or [(), ()],
    }
    files = {str(number): b"[%s]" % b",".join(piece) for number, piece in enumerate(pieces)}
    files["root"] = compact_json(root)
    files["manual"] = compact_json(_manual())
    for name, content in files.items():
        publisher.folder.write(f"search/index/{name}.json", content)
    publisher.jinja_page("search/", "search", "Search")
