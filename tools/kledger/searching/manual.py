"""The manual's pages that answer a query. The site's manual.js does the same."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from kledger.bundled import BUNDLED
from kledger.ranking.evidence import Evidence
from kledger.searching.reading import Reading
from kledger.searching.vocabulary import GRAMMAR

MANUAL = BUNDLED / "docs/manual"
ENDING = "(?<=...)(ications?|ations?|ions?|ings?|ors?|ied|ies|ed|es|e|s|y)$"
_MOST_PAGES = 3
_STOP_WORDS = frozenset(GRAMMAR.split())
_NAVIGATION = re.compile(r"- (.+): manual/(.+)\.md")
_HEADING = re.compile("(#{1,3}) (.+)")
# A table's first cell, or bold text, of a few plain words.
_DEFINED = re.compile(r"(?:^\| |\*\*)`?([A-Za-z][A-Za-z -]{2,30}?)`?\.?(?: \||\*\*)")


class Place(NamedTuple):
    label: str
    """A heading, or a term that is explained there."""
    title: str
    page: str
    anchor: str
    is_heading: bool = True

    @property
    def address(self) -> str:
        page = "" if self.page == "index" else f"{self.page}/"
        return f"manual/{page}{self.anchor}"

    @property
    def file(self) -> str:
        return f"{MANUAL / self.page}.md{self.anchor}"


def _anchor(heading: str) -> str:
    """As Markdown's table of contents makes it."""
    plain = unicodedata.normalize("NFKD", heading).encode("ascii", "ignore").decode()
    return "#" + re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", plain).strip().lower())


def _places_on(page: str, name: str) -> Iterator[tuple[int, Place]]:
    """Each with how deep it lies."""
    text = re.sub("(?s)```.*?```", "", (MANUAL / f"{page}.md").read_text("utf-8"))
    title, anchor = name, ""
    yield from ((0, Place(label, name, page, "")) for label in (page, name))
    for line, following in zip(lines := text.splitlines(), [*lines[1:], ""], strict=True):
        if heading := _HEADING.fullmatch(line):
            if len(heading[1]) > 1:
                title, anchor = f"{name}: {heading[2].replace('`', '')}", _anchor(heading[2])
            yield len(heading[1]), Place(heading[2], title, page, anchor)
        elif not following.startswith("|-") and page != "fields":
            for term in _DEFINED.findall(line):
                yield 4, Place(term, title, page, anchor, is_heading=False)


@cache
def manual_places() -> list[Place]:
    pages = _NAVIGATION.findall((BUNDLED / "mkdocs.yml").read_text("utf-8"))
    places = [found for name, page in pages for found in _places_on(page, name)]
    return list(dict.fromkeys(place for _, place in sorted(places, key=lambda found: found[0])))


def _words(text: str) -> list[str]:
    return [word for word in re.findall("[a-z0-9]+", text.lower()) if word not in _STOP_WORDS]


def _stem(word: str) -> str:
    return re.sub(r"(.)\1$", r"\1", re.sub(ENDING, "", word))


def pages_for(query: str, reading: Reading) -> list[Place]:
    """A heading with every word, or a place with half of them and one that no result has."""
    if any(term.topic or term.field not in ("word", "evidence") for term in reading.terms):
        return []
    words, scored = set(_words(query)), []
    stems = set(map(_stem, words))
    open_words = [*reading.unknown, *reading.corrections, *words & {*Evidence.__members__}]
    unanswered = set(map(_stem, open_words))
    for place in manual_places() if words else ():
        label = set(_words(place.label))
        shared = stems & set(map(_stem, label))
        is_whole = place.is_heading and shared == stems
        if is_whole or (shared & unanswered and 2 * len(shared) >= len(stems)):
            scored.append(((-len(shared), len(label), -len(words & label)), place))
    best: dict[str, Place] = {}
    for _, place in sorted(scored, key=lambda found: found[0]):
        best.setdefault(place.page, place)
    return list(best.values())[:_MOST_PAGES]
