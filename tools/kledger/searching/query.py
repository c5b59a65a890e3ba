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
_UNBOUNDED = 2**53

Spans = tuple[tuple[int, int], ...]
"""Ranges of sizes, each with both its ends."""


@dataclass(frozen=True)
class Term:
    field: str
    """`word`, `part` (of a name), `axis`, `pair`, or one of FILTERS."""
    typed: str
    choices: tuple[str, ...]
    """Any one will do: a word's meanings, a filter's values or an axis's names."""
    spans: Spans = ()
    """An axis's sizes. For a word such as `decode`, the tokens that it stands for."""
    any_axis: bool = False
    """A bare size. Where a table has no axis among `choices`, any other may have it."""
    topic: str = ""
    """The slug of the topic that a word names."""
    architecture: str = ""
    """A GPU's, by which the nearest other GPU is chosen."""
    sides: tuple["Term", ...] = ()
    """The words of a `pair`, each of which names kernels."""

    def takes(self, size: int) -> bool:
        return any(least <= size <= most for least, most in self.spans)


def from_size(least: int) -> Spans:
    return ((least, _UNBOUNDED),)


def span_of(text: str) -> Spans:
    """`4k`, `1..64` or `1-64`. Empty for anything else."""
    ends = [size_of(end) for end in re.split(r"\.\.|-", text, maxsplit=1)]
    sizes = [size for size in ends if size is not None]
    return ((min(sizes), max(sizes)),) if sizes == ends else ()


def _spans(relation: str, text: str) -> Spans:
    if relation == "=":
        listed = [span_of(item) for item in text.split(",")]
        return span_of(text) or (sum(listed, ()) if all(listed) else ())
    if (size := size_of(text)) is None:
        return ()
    is_strict = "=" not in relation
    return from_size(size + is_strict) if ">" in relation else ((0, size - is_strict),)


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
    query = re.sub(r" *(>=|<=|[=><:]) *", r"\1", " ".join(query.lower().split()))
    query = re.sub(r"\b([0-9]+k?)<(=?)([a-z]\w*)(?=<)", r"\3>\2\1 \3", query)  # 1<m<9
    return re.sub(r"\b([0-9]+k?) ?(?:\.{2,3}|[…–]|to) ?(?=[0-9]+k?\b)", r"\1..", query)


def tokens_of(tidy_query: str) -> list[str]:
    return [token.replace('"', "") for token in _TOKEN.findall(tidy_query)]


def stated_term(token: str) -> Term | None:
    """A filter or an axis. None for a bare word."""
    if axis := _AXIS.fullmatch(token):
        if not (spans := _spans(axis[2], axis[3])):
            examples = f"{axis[1]}=4096 or {axis[1]}=1..64"
            raise LedgerError(f"{quoted(token)} needs a whole number, as in {examples}")
        return Term("axis", token, (axis[1],), spans)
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
