"""What search reads of each operation's comparisons, as plain data that an index can keep."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations
from typing import Any, NamedTuple

from kledger.formatting import slug
from kledger.grouping import grouped
from kledger.hardware.architectures import generations_of
from kledger.hardware.devices import architecture_of, is_gpu
from kledger.hardware.dtypes import dtypes_of, narrowest
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.evidence import Evidence
from kledger.ranking.pairs import pair
from kledger.ranking.standings import Standings, operation_order
from kledger.records.definitions import Environment, Implementation, Operation, Workload
from kledger.searching.query import gpu_words, squash
from kledger.topics.catalog import spaced, subject_and_details

KERNEL_FACTS = ("source", "project", "language", "license")
MOST_PAIRED = 8
"""The site's index keeps a verdict on each pair of this many first places of a table."""
UNDECIDED = 2
_LONGEST_CAPTION = 120
# A record gives the language of the call, and people ask for that of the kernel behind it.
_WRITTEN_IN = {
    **dict.fromkeys(("liger-kernel", "flaggems", "fla", "mamba-ssm"), "triton"),
    "tileops": "tilelang",
}


class Setting(NamedTuple):
    """What many of an operation's tables share."""

    device: str
    device_words: list[str]
    architecture: str
    architecture_words: list[str]
    is_gpu: bool
    dtypes: list[str]
    metric: str
    """As words."""
    main_dtype: str
    view: str
    """Its page's address, under a topic's."""


class CardKernel(NamedTuple):
    """An entry, less its value."""

    squashed: str
    text: str
    evidence: int
    backing: int
    facts: tuple[str | None, ...]
    """Those of KERNEL_FACTS."""


class CardTable(NamedTuple):
    setting: int
    axes: dict[str, int]
    kernels: list[int]
    """That of each entry."""
    ranked: int
    preference: int
    """Of tables that fit a query alike, the lowest is shown: the most rivals, the largest size."""
    workload: int
    """The same on every device, and ordered as `preference` is, but over all devices."""
    caption: str
    """The words of its workload's description or title."""
    decided: list[list[int]]
    """Two entries of which one is ahead, then 0 if this table shows it, or 1 if only its range."""

    def doubt(self, entry: int, rivals: list[int]) -> int:
        pairs = [sorted((entry, rival)) for rival in rivals]
        return min((doubt for *both, doubt in self.decided if both in pairs), default=UNDECIDED)


@dataclass(frozen=True, slots=True)
class SearchCard:
    """One operation. Its tables give settings and kernels by position, since most repeat."""

    operation: str
    order: tuple[str, ...]
    title: str
    family: str
    squashed: str
    text: str
    """Words, in parts that `|` ends: the title's subject, its details, and then all the rest."""
    settings: list[Setting]
    kernels: list[CardKernel]
    tables: list[CardTable]

    @classmethod
    def from_json(cls, fields: list[Any]) -> "SearchCard":
        makers = Setting._make, CardKernel._make, CardTable._make
        lists = [list(map(make, items)) for make, items in zip(makers, fields[-3:], strict=True)]
        return cls(*fields[:-3] + lists)


def short_description(workload: Workload) -> str:
    """Such as "Llama 3 70B, QKV". In a long one, most words are beside the point."""
    return workload.description if len(workload.description) <= _LONGEST_CAPTION else ""


def _caption(comparison: Comparison) -> str:
    """A title that an importer made of a name or of sizes says nothing new."""
    workload, title = comparison.workload, comparison.workload.title
    is_made = title == workload.name or comparison.operation.title in title or "=" in title
    return short_description(workload) or ("" if is_made else title)


def _squashed(*texts: str | None) -> str:
    return " ".join(dict.fromkeys(squash(text) for text in texts if text))


def _with_new_words(known: str, *texts: str | None) -> list[str]:
    """Those of `texts` that say more than `known`. A name mostly repeats a title."""
    said, kept = set(known.replace("|", " ").split()), []
    for text in map(spaced, texts):
        if not said.issuperset(text.split()):
            said.update(text.split())
            kept.append(text)
    return kept


def _operation_text(operation: Operation) -> str:
    text = "|".join(subject_and_details(operation.title))
    return "|".join([text, *_with_new_words(text, operation.title, operation.name)])


def _kernel_texts(kernel: Implementation, operation_text: str) -> tuple[str, str]:
    title = spaced(kernel.title)
    text = "|".join([title, *_with_new_words(f"{title}|{operation_text}", kernel.name)])
    return _squashed(kernel.title, kernel.name, kernel.project_name), text


def searchable_axes(comparison: Comparison) -> dict[str, int]:
    """An operation's label `axis_h: hidden_size` lets `h` be found by that name too."""
    sizes = comparison.operation.axis_values(comparison.workload.axes)
    labels = comparison.operation.labels
    return {labels[f"axis_{a}"]: size for a, size in sizes.items() if f"axis_{a}" in labels} | sizes


def _languages(kernel: Implementation) -> str | None:
    languages = kernel.language, _WRITTEN_IN.get(kernel.project_name or "")
    return " and ".join(dict.fromkeys(filter(None, languages))) or None


def _backing(entry: Entry) -> int:
    """What stands behind a value: a runner 3, a source 2, raw samples 1, its author's word 0."""
    if entry.evidence >= Evidence.verified:
        return 3
    return 2 if entry.backing else int(entry.evidence is Evidence.reproducible)


def _setting(
    environment: Environment, dtypes: tuple[str, ...], metric: str, standings: Standings
) -> Setting:
    device, architecture = standings.device(environment), architecture_of(environment)
    words = sorted(set(gpu_words(f"{device} {environment.device}")))
    generations = gpu_words(" ".join([squash(architecture), *generations_of(architecture)]))
    metric = spaced(metric.partition(":")[0])
    main = narrowest(dtypes)
    hardware = device, words, architecture, generations, is_gpu(environment)
    return Setting(*hardware, [*dtypes], metric, main, f"{slug(device)}/{slug(main)}/")


def by_operation(standings: Standings) -> dict[str, list[Comparison]]:
    """By an operation's digest, the comparisons that its card's tables stand for."""
    return defaultdict(list, grouped(standings.comparisons, lambda c: c.operation.digest))


def _decided(comparison: Comparison, standings: Standings) -> list[list[int]]:
    """A win at one size, in a range that shows no lead, is most likely noise."""
    verdict = standings.range_of(comparison)
    leads = {(lead.ahead, lead.behind) for lead in verdict.all_leads} if verdict else set()
    found = []
    for (first, a), (second, b) in combinations(enumerate(comparison.ranked[:MOST_PAIRED]), 2):
        both = a.implementation, b.implementation
        if (both in leads or not verdict) and pair(a, b).winner:
            found.append([first, second, 0])
        elif both in leads or both[::-1] in leads:
            found.append([first, second, 1])
    return found


def _places(keys: Sequence[Hashable], tables: list[Comparison], sizes: list[int]) -> list[int]:
    """The place of each table's key: those with the most runs first, and then the largest."""
    runs: Counter[Hashable] = Counter()
    for key, table in zip(keys, tables, strict=True):
        runs[key] += len(table.ranked)
    size_of = dict(zip(keys, sizes, strict=True))
    usual = sorted(runs, key=lambda key: (-runs[key], -size_of[key]))
    places = {key: place for place, key in enumerate(usual)}
    return [places[key] for key in keys]


def cards_of(standings: Standings) -> list[SearchCard]:
    """Operations with no comparison come last."""
    texts_of, caption_words = cache(_kernel_texts), cache(spaced)
    setting_of = cache(partial(_setting, standings=standings))
    cards = []
    compared = by_operation(standings)
    operations = [comparisons[0].operation for comparisons in compared.values()]
    operations += [o for o in standings.registry.all(Operation) if o.digest not in compared]
    for operation in operations:
        comparisons = compared[operation.digest]
        text = _operation_text(operation)
        settings: list[Setting] = []
        kernels: dict[CardKernel, int] = {}
        tables = []
        for c in comparisons:
            setting = setting_of(c.environment, tuple(dtypes_of(operation, c.workload)), c.metric)
            if setting not in settings:
                settings.append(setting)
            numbers = []
            for entry in c.entries:
                made = entry.implementation
                facts = entry.run.source, made.project_name, _languages(made), made.license
                kernel = CardKernel(
                    *texts_of(made, text), int(entry.evidence), _backing(entry), facts
                )
                numbers.append(kernels.setdefault(kernel, len(kernels)))
            tables.append((settings.index(setting), searchable_axes(c), numbers, len(c.ranked)))
        sizes = [math.prod(table[1].values()) for table in tables]
        preferences = _places(range(len(tables)), comparisons, sizes)
        workloads = _places([(c.workload, c.metric) for c in comparisons], comparisons, sizes)
        cards.append(
            SearchCard(
                operation.digest,
                operation_order(operation),
                operation.title,
                operation.family,
                _squashed(operation.title, operation.name, operation.family),
                text,
                settings,
                list(kernels),
                [
                    CardTable(
                        *table,
                        preferences[n],
                        workloads[n],
                        caption_words(_caption(comparisons[n])),
                        _decided(comparisons[n], standings),
                    )
                    for n, table in enumerate(tables)
                ],
            )
        )
    return cards
