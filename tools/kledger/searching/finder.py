"""Finding comparisons, and the nearest ones when none match. The site's match.js does the same."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from kledger.ranking.comparisons import Entry
from kledger.ranking.standings import Standings
from kledger.searching.cards import Card, Kernel, by_operation, spaced
from kledger.searching.matching import (
    Difference,
    axis_difference,
    kernel_differences,
    setting_differences,
)
from kledger.searching.query import Term, squash
from kledger.searching.reading import Contents, Reader, Reading, pattern_of
from kledger.searching.vocabulary import vocabulary_of
from kledger.topics.catalog import Topic, Topics

_OFF_THE_SUBJECT = 99
_MOST_UNMEASURED = 3


@dataclass(frozen=True)
class Hit:
    entry: Entry
    """The best-ranked run of its comparison among those that fit the query best."""
    differences: list[str]
    distance: float
    """How far the sizes are from those asked for, in doublings."""


class Match(NamedTuple):
    """A hit by its place on a card: `entry` counts the entries of the comparison `table`."""

    order: tuple[float, ...]
    card: Card
    table: int
    entry: int
    differences: list[Difference]

    @property
    def row(self) -> tuple[str, str]:
        return self.card.operation, self.card.settings[self.card.tables[self.table].setting].device


@dataclass(frozen=True)
class Found:
    reading: Reading
    matches: list[Match]
    """The exact ones or, with none, the nearest. Each comparison gives one, the best first."""
    topics: list[Topic]
    unmeasured: list[Card]
    """Operations with no ranked run, which have a word that the first match lacks."""

    @property
    def rows(self) -> list[Match]:
        """The best match of each operation on each GPU."""
        rows: dict[tuple[str, str], Match] = {}
        for match in self.matches:
            rows.setdefault(match.row, match)
        return list(rows.values())

    @property
    def unmatched(self) -> list[str]:
        """What was typed, and the first result does not have."""
        unmet = [d.term.typed for match in self.matches[:1] for d in match.differences]
        return self.reading.unknown + unmet

    def hits(self, matches: Iterable[Match], standings: Standings) -> list[Hit]:
        """`standings` need only hold the operations of `matches`."""
        tables, notes = by_operation(standings), self.reading.notes
        return [
            Hit(
                tables[m.card.operation][m.table].entries[m.entry],
                notes + [d.words for d in m.differences],
                sum(d.distance for d in m.differences if d.term.field == "axis"),
            )
            for m in matches
        ]


def _kind_text(card: Card, topic: Topic) -> str:
    """What is true of an operation, though its title may not say so."""
    direction = "" if "backward" in card.text else "forward"
    fusion = "fused" if " + " in card.title.partition(",")[0] else ""
    return "|".join([spaced(card.family), spaced(topic.title), direction, fusion])


@cache
def facts_text(source: str | None, project: str | None, language: str | None) -> str:
    return "|".join(map(spaced, (source, project, language)))


def _ranked_kernels(card: Card) -> list[int]:
    return sorted({kernel for table in card.tables for kernel in table.kernels[: table.ranked]})


class Described(NamedTuple):
    card: Card
    topic: Topic
    kind: str

    def lacks(self, words: list[Term]) -> list[Term]:
        unsaid = _lacks(f"{self.card.text}|{self.kind}", words)
        return [word for word in unsaid if word.topic != self.topic.slug]

    @property
    def is_measured(self) -> bool:
        return any(table.ranked for table in self.card.tables)


class Wanted(NamedTuple):
    """How much of a query's words a result must have."""

    subjects: list[Term]
    """The words for a topic or a family. It has one of them, and not just in a caption."""
    most_missing: int
    is_exact: bool = False
    """Exact matches are quick to find, since one difference rules a table out."""

    def is_off(self, missing: list[Term]) -> bool:
        return bool(self.subjects) and all(subject in missing for subject in self.subjects)


def _kernel_text(kernel: Kernel) -> str:
    return f"{kernel.text}|{facts_text(*kernel.facts[:3])}"


class Finder:
    def __init__(self, cards: Iterable[Card], topics: Topics) -> None:
        self.operations = []
        for card in sorted(cards, key=lambda card: card.order):
            topic = topics.of(card.title, card.family)
            self.operations.append(Described(card, topic, _kind_text(card, topic)))
        cards = [operation.card for operation in self.operations]
        self._kernels = [card.kernels[n] for card in cards for n in _ranked_kernels(card)]
        titles = {text for o in self.operations for text in (o.card.title, o.card.family)}
        titles |= {kernel.facts[1] or "" for kernel in self._kernels}
        self.vocabulary = vocabulary_of(topics, titles)

    def _contents(self) -> Contents:
        ranked = [(o.card, t) for o in self.operations for t in o.card.tables if t.ranked]
        settings = {id(s): s for s in (card.settings[t.setting] for card, t in ranked)}.values()
        texts = {text for o in self.operations for text in (o.card.text, o.kind)}
        texts |= {*map(_kernel_text, self._kernels), *(s.metric for s in settings)}
        captions = {table.caption for _, table in ranked}
        devices = {(*s.device_words, *s.architecture_words) for s in settings}
        axes = {axis for _, table in ranked for axis in table.axes}
        sizes = {size for _, table in ranked for size in table.axes.values()}
        names = f"|{'|'.join(texts)}|"
        text = f"{names}{'|'.join(captions)}|"
        return Contents(text, names, [*map(set, devices)], {*map(squash, axes)}, sizes)

    def search(self, query: str) -> Found:
        reading = Reader(self.vocabulary, self._contents()).read(query)
        if reading.unknown and not reading.words:
            return Found(reading, [], [], [])
        words = reading.words
        families = {squash(operation.card.family) for operation in self.operations}
        subjects = [word for word in words if word.topic or word.choices[0] in families]
        wanted = Wanted(subjects, max(len(words) - 1, 0))
        unmeasured = self._unmeasured(words, wanted)
        matches = self._matches(reading, wanted._replace(is_exact=True))
        matches = matches or self._matches(reading, wanted)
        matches.sort(key=lambda match: match.order)
        unmet = [d.term for d in matches[0].differences if d.term in words] if matches else words
        unmeasured = [o for o in unmeasured if len(o.lacks(unmet)) < len(unmet)][:_MOST_UNMEASURED]
        topics = self._topics(words) or list(dict.fromkeys(o.topic for o in unmeasured))
        return Found(reading, matches, topics, [operation.card for operation in unmeasured])

    def _matches(self, reading: Reading, wanted: Wanted) -> list[Match]:
        numbered = enumerate(self.operations)
        return [m for n, operation in numbered for m in _matches(operation, n, reading, wanted)]

    def _unmeasured(self, words: list[Term], wanted: Wanted) -> list[Described]:
        """Those with the most words, the plainest first."""
        lacking = [(o, o.lacks(words)) for o in self.operations if not o.is_measured]
        counts = [(o, len(missing)) for o, missing in lacking if not wanted.is_off(missing)]
        fewest = min([wanted.most_missing, *(count for _, count in counts)])
        nearest = (operation for operation, count in counts if count == fewest)
        return sorted(nearest, key=lambda operation: _extras(operation.card, words))

    def _topics(self, words: list[Term]) -> list[Topic]:
        """Those that are named, or else those with every word in their titles."""
        held = {operation.topic.slug: operation.topic for operation in self.operations}
        named = [held[slug] for slug in dict.fromkeys(w.topic for w in words) if slug in held]
        titled = (t for t in held.values() if words and not _lacks(spaced(t.title), words))
        return named or list(titled)


def _lacks(text: str, words: Iterable[Term]) -> list[Term]:
    return [word for word in words if not pattern_of(word.choices).search(text)]


def _besides(text: str, words: list[Term]) -> int:
    """How many other words `text` has."""
    choices = tuple(choice for word in words for choice in word.choices)
    return len((pattern_of(choices).sub("", text) if words else text).split())


def _extras(card: Card, words: list[Term]) -> tuple[int, int]:
    """How much more a title's subject says than the query, and how much its details do."""
    subject, details = card.text.split("|")[:2]
    is_said = len(_lacks(subject, words)) < len(words)
    return _besides(subject, words) if is_said else _OFF_THE_SUBJECT, _besides(details, words)


def _is_kind_of(card: Card, words: list[Term]) -> bool:
    """By its last words: "Fused add RMSNorm" is an RMSNorm, and "ReLU squared" is no ReLU."""
    subject = card.text.partition("|")[0]
    return any(pattern_of(word.choices).sub("|", subject).endswith("|") for word in words)


def _matches(
    operation: Described, number: int, reading: Reading, wanted: Wanted
) -> Iterator[Match]:
    card, topic, kind = operation
    terms, words = reading.terms, reading.words
    left = operation.lacks(words)
    named = {word.topic for word in words if word.topic}
    is_aside = topic.slug not in named if named else "fused" in kind
    extras = _extras(card, words)
    sizes = [term for term in terms if term.field == "axis"]
    bare = {term.size for term in sizes if term.any_axis}
    asks_dtype = any(term.field == "dtype" for term in terms)

    @cache
    def of_setting(position: int) -> list[Difference] | None:
        setting = card.settings[position]
        differences = list(setting_differences(card.family, setting, terms))
        stands_in = not setting.is_gpu and any(d.term.field == "gpu" for d in differences)
        return None if stands_in or (wanted.is_exact and differences) else differences

    @cache
    def of_kernel(position: int, metric: str, caption: str) -> tuple[int, list[Difference]] | None:
        kernel = card.kernels[position]
        missing = _lacks(f"{_kernel_text(kernel)}|{metric}", left)
        if wanted.is_off(missing) or len(missing := _lacks(caption, missing)) > wanted.most_missing:
            return None
        unsaid = [Difference(word, f"“{word.typed}” is not matched") for word in missing]
        differences = [*unsaid, *kernel_differences(kernel, terms)]
        return None if wanted.is_exact and differences else (len(missing), differences)

    metrics = {setting.metric for setting in card.settings}
    captions = "|".join({table.caption for table in card.tables})
    if not any(of_kernel(n, m, captions) for n in range(len(card.kernels)) for m in metrics):
        return
    projects = {card.kernels[n].facts[1] for n in _ranked_kernels(card)}
    has_rivals = len(projects) > 1 and _is_kind_of(card, words)
    runs: Counter[str] = Counter()
    for table in card.tables:
        runs[card.settings[table.setting].device] += table.ranked
    devices = sorted(runs)
    for position, table in enumerate(card.tables):
        setting, shared = card.settings[table.setting], of_setting(table.setting)
        if shared is None:
            continue
        off_size = [d for term in sizes if (d := axis_difference(table.axes, term))]
        if wanted.is_exact and off_size:
            continue
        fits = [
            (fit[0], len(fit[1]), entry, fit[1])
            for entry, kernel in enumerate(table.kernels[: table.ranked])
            if (fit := of_kernel(kernel, setting.metric, table.caption))
        ]
        if not fits:
            continue
        missing, _, entry, own = min(fits)
        differences = [*shared, *off_size, *own]
        backing = card.kernels[table.kernels[entry]].backing
        order = (
            missing,
            len(differences),
            not setting.is_gpu,
            is_aside,
            # Anyone can make a table of their own, or an operation with a plain title.
            not backing,
            not has_rivals,
            extras[0],
            int(1000 * sum(difference.distance for difference in differences)),
            extras[1],
            len(setting.dtypes) if asks_dtype else 0,
            "memory" in setting.metric,
            -backing,
            -runs.total(),
            number,
            -runs[setting.device],
            devices.index(setting.device),
            -sum(size in bare for size in table.axes.values()),
            table.turn,
        )
        yield Match(order, card, position, entry, differences)
