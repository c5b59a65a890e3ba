"""The syntax of a query: tokens, filters and sizes. The site's query.js reads it the same way."""

import re
from dataclasses import dataclass

from kledger.errors import LedgerError
from kledger.hardware.axes import size_of
from kledger.hardware.dtypes import dtype_named
from kledger.ranking.evidence import Evidence
from kledger.records.findings import quoted

LONGEST_QUERY = 500
FILTERS = ("gpu", "dtype", "evidence", "family", "source", "project", "language", "license")
_TOKEN = re.compile(r'(?:[^\s",]|"[^"]*"?|(?<=[0-9]),(?=[0-9]))+')
_AXIS = re.compile(r"([a-z][a-z0-9_]*)(>=|<=|=|>|<)(.*)")


@dataclass(frozen=True)
class Term:
    field: str
    """`word`, `part` (of a name), `axis`, or one of FILTERS."""
    typed: str
    choices: tuple[str, ...]
    """Any one will do: a word's meanings, a filter's values or an axis's names."""
    relation: str = "="
    size: int = 0
    any_axis: bool = False
    """A bare size. Where a table has no axis among `choices`, any other may have it."""
    topic: str = ""
    """The slug of the topic that a word names."""
    architecture: str = ""
    """A GPU's, by which the nearest other GPU is chosen."""


def squash(text: str) -> str:
    """`RMS_Norm` and `rms norm` are both `rmsnorm`."""
    return re.sub(r"[\W_]+", "", text.lower())


def gpu_words(name: str) -> list[str]:
    """Whole words, so that A10 is not A100, with run-together and numbered forms undone."""
    spaced = re.sub(r"(pcie|nvl|rtx)|(sxm)[0-9]?", r" \1\2 ", name.lower().replace("pci-e", "pcie"))
    return re.findall("[a-z0-9]+", re.sub("([0-9]) +gb\\b", r"\1gb", spaced))


def tidied(query: str) -> str:
    if len(query) > LONGEST_QUERY:
        raise LedgerError(f"a query may be {LONGEST_QUERY} characters long; shorten it")
    return re.sub(r" *(>=|<=|[=><:]) *", r"\1", " ".join(query.lower().split()))


def tokens_of(tidy_query: str) -> list[str]:
    return [token.replace('"', "") for token in _TOKEN.findall(tidy_query)]


def stated_term(token: str) -> Term | None:
    """A filter or an axis. None for a bare word."""
    if axis := _AXIS.fullmatch(token):
        if (size := size_of(axis[3])) is None:
            raise LedgerError(f"{quoted(token)} needs a whole number, as in {axis[1]}=4096")
        return Term("axis", token, (axis[1],), axis[2], size)
    field, colon, value = token.partition(":")
    if not colon:
        return None
    if field not in FILTERS:
        raise LedgerError(f"unknown filter {quoted(field)}; use one of: {', '.join(FILTERS)}")
    if not squash(value):
        raise LedgerError(f"the filter {quoted(field)} needs a value")
    if field == "evidence" and value not in Evidence.__members__:
        levels = ", ".join(Evidence.__members__)
        raise LedgerError(f"unknown evidence {quoted(value)}; use one of: {levels}")
    return Term(field, token, (dtype_named(value) if field == "dtype" else value,))
