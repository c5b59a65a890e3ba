"""Topics are data: ours in topics.yaml here, and a registry's own in its topics.yaml."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Annotated

import msgspec

from kledger.formatting import slug
from kledger.records.findings import Finding, InvalidRecords, invalid
from kledger.records.parsers.reading import DataFile
from kledger.records.parsers.typed import Mismatch, convert

FILE = "topics.yaml"
MOST_TOPICS = 1000
_LONGEST_PHRASE = 8
_WORD = re.compile(
    r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+|\+|[^\W\d_A-Za-z]+"
)  # What a title may say of an operation that is still the plain one.
_STILL_PLAIN = re.compile(
    r"\(.*?\)|\b((b?f|(nv|mx)?fp|tf|int)[0-9]+\w*|standard|square|forward|input|kernel)\b", re.I
)

_Text = Annotated[str, msgspec.Meta(min_length=1, max_length=100)]
_Texts = Annotated[tuple[_Text, ...], msgspec.Meta(max_length=100)]


class Topic(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: _Text
    about: Annotated[str, msgspec.Meta(max_length=500)] = ""
    names: _Texts = ()
    """Other names for the same thing."""
    includes: _Texts = ()
    """Words of a title that bring an operation in, and are no name for the whole topic."""
    families: _Texts = ()
    unless: _Texts = ()
    featured: bool = False
    """The home page shows it first."""

    @property
    def slug(self) -> str:
        """Letters that an address cannot hold still tell two topics apart."""
        if self.title.isascii():
            return slug(self.title)
        words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", self.title).casefold())
        if all(unicodedata.normalize("NFKD", letter)[0].isascii() for letter in "".join(words)):
            return slug(self.title)
        mark = hashlib.sha256(" ".join(words).encode()).hexdigest()[:8]
        return slug(f"{self.title[:80]} {mark}")


def words_of(text: str) -> list[str]:
    """`CrossEntropyLoss` and `cross_entropy loss` are the same three words."""
    return [word.lower() for word in _WORD.findall(text)]


def spaced(text: str | None) -> str:
    """`Gemm + LeakyReLU` is `gemm leaky re lu`."""
    return " ".join(word for word in words_of(text or "") if word != "+")


@cache
def subject_and_details(title: str) -> tuple[str, str]:
    """Their words. The operation with the fewest is the plain one, and the others are variants.

    "Fused add RMSNorm, backward, bf16 (Liger)" gives `fused add rms norm` and `backward`.
    """
    subject, _, details = _STILL_PLAIN.sub(" ", title).partition(",")
    return spaced(subject), spaced(details)


@cache
def _joined(phrases: tuple[str, ...]) -> frozenset[str]:
    return frozenset("".join(words_of(phrase)) for phrase in phrases)


def phrases_of(text: str) -> set[str]:
    """Each run of whole words, joined, so that `rmsnorm` is in "RMS norm" and `elu` not in GELU."""
    words = words_of(text)
    return {
        phrase
        for start in range(len(words))
        for phrase in accumulate(words[start : start + _LONGEST_PHRASE])
    }


class Topics:
    def __init__(self, topics: Iterable[Topic]) -> None:
        self._by_slug = {topic.slug: topic for topic in topics}
        self.all = list(self._by_slug.values())

    def of(self, title: str, family: str) -> Topic:
        """An operation that no topic holds is in one named after its family."""
        said = phrases_of(title) | {"".join(words_of(family))}
        for topic in self.all:
            signs = _joined((topic.title, *topic.names, *topic.includes))
            is_named = family in topic.families or not signs.isdisjoint(said)
            if is_named and _joined(topic.unless).isdisjoint(said):
                return topic
        return self._by_slug.get(slug(family)) or Topic(family)


def read_topics(root: Path) -> Topics:
    """A registry's new topics come before ours. One with the title of ours adds to it."""
    ours = {topic.slug: topic for topic in _shipped()}
    new: dict[str, Topic] = {}
    for topic in _read(root / FILE) if (root / FILE).exists() else ():
        known = ours if topic.slug in ours else new
        known[topic.slug] = _extended(known.get(topic.slug, Topic(topic.title)), topic)
    return Topics([*new.values(), *ours.values()])


def topic_findings(root: Path) -> list[Finding]:
    try:
        read_topics(root)
    except InvalidRecords as faults:
        return [replace(finding, path=FILE) for finding in faults.findings]
    return []


def _extended(topic: Topic, more: Topic) -> Topic:
    return Topic(
        topic.title,
        more.about or topic.about,
        topic.names + more.names,
        topic.includes + more.includes,
        topic.families + tuple(map(slug, more.families)),
        topic.unless + more.unless,
        topic.featured or more.featured,
    )


@cache
def _shipped() -> list[Topic]:
    return _read(Path(__file__).with_name(FILE))


def _read(path: Path) -> list[Topic]:
    file, topics = DataFile.read(path), []
    for number, document in enumerate(file.documents):
        try:
            topics += convert(document or [], list[Topic])
        except Mismatch as fault:
            message = f"not a list of topics ({fault}); see Topics in the manual's page on the site"
            line = file.line_of((number, *fault.path))
            raise invalid("topics", path, line, message) from None
    if len(topics) > MOST_TOPICS:
        message = f"over the limit of {MOST_TOPICS:,} topics; merge some"
        raise invalid("too-large", path, 1, message)
    return topics
