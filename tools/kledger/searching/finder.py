"""Finding comparisons, and the nearest ones when none match. The site's match.js does the same."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from kledger.ranking.comparisons import Entry
from kledger.ranking.standings import Standings
from kledger.searching.cards import UNDECIDED, SearchCard, Setting, by_operation
from kledger.searching.matching import (
    UnmetTerm,
    Wanted,
    fitting_tables,
    is_device,
    is_dtype,
    kernel_text,
    missing_words,
    own_text,
)
from kledger.searching.query import Term, squash
from kledger.searching.reading import Contents, Reader, Reading, pattern_of
from kledger.searching.vocabulary import vocabulary_of
from kledger.topics.catalog import Topic, Topics, spaced

_OFF_THE_SUBJECT = 99
_MOST_UNMEASURED = 3


@dataclass(frozen=True)
class Hit:
    entry: Entry
    """The best-ranked run of its comparison among those that fit the query best."""
    differences: list[str]
    rivals: list[Entry] = field(default_factory=list)
    """Those that the query sets it against."""


class Closeness(NamedTuple):
    """How well a table answers the query. Lower is better, and earlier fields count first."""

    missing_words: int
    differences: int
    is_cpu: bool
    is_other_topic: bool
    is_unbacked: bool
    """Anyone can make a table of their own, or an operation with a plain title."""
    lacks_rivals: bool
    extra_subject_words: int
    size_distance: int
    doubt: int
    """Of `a vs b`: how little the table says of which is ahead."""
    extra_detail_words: int
    dtypes: int
    is_memory: bool


class Match(NamedTuple):
    """A hit by its place on a card: `entry` counts the entries of the comparison `table`."""

    closeness: Closeness
    tie_break: tuple[int, ...]
    card: SearchCard
    table: int
    entry: int
    differences: list[UnmetTerm]
    rivals: list[int]

    @property
    def setting(self) -> Setting:
        return self.card.settings[self.card.tables[self.table].setting]

    @property
    def row(self) -> tuple[str, str]:
        return self.card.operation, self.setting.device


@dataclass(frozen=True)
class Found:
    reading: Reading
    matches: list[Match]
    """The exact ones or, with none, the nearest. Each comparison gives one, the best first."""
    topics: dict[Topic, str]
    """Each with the address of its page for the GPU and the dtype that were asked for."""
    unmeasured: list[SearchCard]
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
                [tables[m.card.operation][m.table].entries[rival] for rival in m.rivals],
            )
            for m in matches
        ]


def _kind_text(card: SearchCard, topic: Topic) -> str:
    """What is true of an operation, though its title may not say so."""
    direction = "" if "backward" in card.text else "forward"
    fusion = "fused" if " + " in card.title.partition(",")[0] else ""
    return "|".join([spaced(card.family), spaced(topic.title), direction, fusion])


def _ranked_kernels(card: SearchCard) -> list[int]:
    return sorted({kernel for table in card.tables for kernel in table.kernels[: table.ranked]})


class Searchable(NamedTuple):
    card: SearchCard
    topic: Topic
    kind: str

    def lacks(self, words: list[Term]) -> list[Term]:
        missing = missing_words(f"{self.card.text}|{self.kind}", words)
        return [word for word in missing if word.topic != self.topic.slug]

    @property
    def is_measured(self) -> bool:
        return any(table.ranked for table in self.card.tables)


class Finder:
    def __init__(self, cards: Iterable[SearchCard], topics: Topics) -> None:
        self.operations = []
        for card in sorted(cards, key=lambda card: card.order):
            topic = topics.of(card.title, card.family)
            self.operations.append(Searchable(card, topic, _kind_text(card, topic)))
        cards = [operation.card for operation in self.operations]
        self._kernels = [card.kernels[n] for card in cards for n in _ranked_kernels(card)]
        titles = {text for o in self.operations for text in (o.card.title, o.card.family)}
        titles |= {kernel.facts[1] or "" for kernel in self._kernels}
        self.vocabulary = vocabulary_of(topics, titles)

    def _contents(self) -> Contents:
        ranked = [(o.card, t) for o in self.operations for t in o.card.tables if t.ranked]
        settings = {id(s): s for s in (card.settings[t.setting] for card, t in ranked)}.values()
        texts = {text for o in self.operations for text in (o.card.text, o.kind)}
        texts |= {*map(kernel_text, self._kernels), *(s.metric for s in settings)}
        captions = {table.caption for _, table in ranked}
        devices = {(*s.device_words, *s.architecture_words) for s in settings}
        axes = {axis for _, table in ranked for axis in table.axes}
        sizes = {size for _, table in ranked for size in table.axes.values()}
        names = f"|{'|'.join(texts)}|"
        text = f"{names}{'|'.join(captions)}|"
        kernels = "|".join(set(map(own_text, self._kernels)))
        return Contents(text, names, kernels, [*map(set, devices)], {*map(squash, axes)}, sizes)

    def search(self, query: str) -> Found:
        reading = Reader(self.vocabulary, self._contents()).read(query)
        if reading.unknown and not reading.words:
            return Found(reading, [], {}, [])
        words = reading.words
        families = {squash(operation.card.family) for operation in self.operations}
        subjects = [word for word in words if word.topic or word.choices[0] in families]
        wanted = Wanted(subjects, max(len(words) - 1, 0), is_exact=False)
        unmeasured = self._unmeasured(words, wanted)
        matches = self._matches(reading, wanted._replace(is_exact=True))
        matches = matches or self._matches(reading, wanted)
        matches.sort(key=lambda match: (match.closeness, match.tie_break))
        unmet = [d.term for d in matches[0].differences if d.term in words] if matches else words
        unmeasured = [o for o in unmeasured if len(o.lacks(unmet)) < len(unmet)][:_MOST_UNMEASURED]
        topics = self._topics(words) or list(dict.fromkeys(o.topic for o in unmeasured))
        first = matches[0].setting if matches else None
        pages = {t: f"topics/{t.slug}/{self._view(t, reading.terms, first)}" for t in topics}
        return Found(reading, matches, pages, [operation.card for operation in unmeasured])

    def _view(self, topic: Topic, terms: list[Term], first: Setting | None) -> str:
        """Empty unless the topic has the GPU that was asked for or, with none asked, the dtype."""
        gpus, dtypes = ([t for t in terms if t.field == name] for name in ("gpu", "dtype"))
        cards = (operation.card for operation in self.operations if operation.topic == topic)
        tables = [(c.settings[t.setting], t.ranked) for c in cards for t in c.tables if t.ranked]
        runs: Counter[str] = Counter()
        for setting, ranked in tables:
            runs[setting.view] += ranked

        def is_asked(setting: Setting) -> bool:
            if gpus:
                return all(is_device(setting, gpu) for gpu in gpus)
            return (
                bool(dtypes) and setting.is_gpu and all(is_dtype(setting.dtypes, d) for d in dtypes)
            )

        def distance(setting: Setting) -> tuple[bool, bool, bool, bool, int, str]:
            return (
                not all(is_dtype([setting.main_dtype], dtype) for dtype in dtypes),
                not all(is_dtype(setting.dtypes, dtype) for dtype in dtypes),
                not first or setting.device != first.device,
                not first or setting.view != first.view,
                -runs[setting.view],
                setting.view,
            )

        return min((distance(s) for s, _ in tables if is_asked(s)), default=("",))[-1]

    def _matches(self, reading: Reading, wanted: Wanted) -> list[Match]:
        numbered = enumerate(self.operations)
        return [m for n, operation in numbered for m in _matches(operation, n, reading, wanted)]

    def _unmeasured(self, words: list[Term], wanted: Wanted) -> list[Searchable]:
        """Those with the most words, the plainest first."""
        lacking = [(o, o.lacks(words)) for o in self.operations if not o.is_measured]
        counts = [(o, len(missing)) for o, missing in lacking if not wanted.is_off_subject(missing)]
        fewest = min([wanted.most_missing, *(count for _, count in counts)])
        nearest = (operation for operation, count in counts if count == fewest)
        return sorted(nearest, key=lambda operation: _extra_words(operation.card, words))

    def _topics(self, words: list[Term]) -> list[Topic]:
        """Those that are named, or else those with every word in their titles."""
        held = {operation.topic.slug: operation.topic for operation in self.operations}
        named = [held[slug] for slug in dict.fromkeys(w.topic for w in words) if slug in held]
        titled = (t for t in held.values() if words and not missing_words(spaced(t.title), words))
        return named or list(titled)


def _other_words(text: str, words: list[Term]) -> int:
    """How many other words `text` has."""
    choices = tuple(choice for word in words for choice in word.choices)
    return len((pattern_of(choices).sub("", text) if words else text).split())


def _extra_words(card: SearchCard, words: list[Term]) -> tuple[int, int]:
    """How much more a title's subject says than the query, and how much its details do."""
    subject, details = card.text.split("|")[:2]
    is_said = len(missing_words(subject, words)) < len(words)
    return _other_words(subject, words) if is_said else _OFF_THE_SUBJECT, _other_words(
        details, words
    )


def _is_kind_of(card: SearchCard, words: list[Term]) -> bool:
    """By its last words: "Fused add RMSNorm" is an RMSNorm, and "ReLU squared" is no ReLU."""
    subject = card.text.partition("|")[0]
    return any(pattern_of(word.choices).sub("|", subject).endswith("|") for word in words)


def _matches(
    operation: Searchable, number: int, reading: Reading, wanted: Wanted
) -> Iterator[Match]:
    card, topic, kind = operation
    terms, words = reading.terms, reading.words
    fits = list(fitting_tables(card, terms, operation.lacks(words), wanted))
    if not fits:
        return
    named = {word.topic for word in words if word.topic}
    extra_subject_words, extra_detail_words = _extra_words(card, words)
    bare_sizes = [term for term in terms if term.any_axis]
    asks_dtype = any(term.field == "dtype" for term in terms)
    projects = {card.kernels[n].facts[1] for n in _ranked_kernels(card)}
    has_rivals = len(projects) > 1 and _is_kind_of(card, words)
    runs: Counter[str] = Counter()
    for table in card.tables:
        runs[card.settings[table.setting].device] += table.ranked
    devices = sorted(runs)
    gpus = [term for term in terms if term.field == "gpu"]
    named_devices: dict[int, set[str]] = defaultdict(set)
    for table in card.tables if gpus else ():
        setting = card.settings[table.setting]
        if table.ranked and all(is_device(setting, gpu) for gpu in gpus):
            named_devices[table.workload].add(setting.device)
    is_one_device = len(set().union(*named_devices.values())) == 1
    for position, entry, missing, differences, rivals in fits:
        table = card.tables[position]
        setting, backing = card.settings[table.setting], card.kernels[table.kernels[entry]].backing
        closeness = Closeness(
            missing_words=missing,
            differences=len(differences),
            is_cpu=not setting.is_gpu,
            is_other_topic=topic.slug not in named if named else "fused" in kind,
            is_unbacked=not backing,
            lacks_rivals=not has_rivals,
            extra_subject_words=extra_subject_words,
            size_distance=int(1000 * sum(difference.distance for difference in differences)),
            doubt=table.doubt(entry, rivals) if rivals else UNDECIDED,
            extra_detail_words=extra_detail_words,
            dtypes=len(setting.dtypes) if asks_dtype else 0,
            is_memory="memory" in setting.metric,
        )
        # The best backed, then the operation and the GPU with the most runs, then the usual table.
        busiest = -runs.total(), number, -runs[setting.device], devices.index(setting.device)
        sizes_matched = sum(any(t.takes(size) for t in bare_sizes) for size in table.axes.values())
        # Rows on several GPUs are read against each other, so they show one workload if they can.
        shared, workload = len(named_devices[table.workload]), table.workload * (not is_one_device)
        tie_break = -backing, *busiest, -shared, -sizes_matched, workload, table.preference
        yield Match(closeness, tie_break, card, position, entry, differences, rivals)
