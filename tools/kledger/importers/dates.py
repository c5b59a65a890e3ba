"""Dates as tools and spreadsheets write them. One without a zone is taken as UTC."""

import re
from collections.abc import Container
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property, lru_cache

from kledger.records.findings import quoted
from kledger.records.parsers.durations import instant
from kledger.records.parsers.tables import Row, Table

_DAYS = {
    "day first": ("%d %m %Y", "%d %m %y"),
    "month first": ("%m %d %Y", "%m %d %y"),
    "year first": ("%y %m %d",),
    "plain": ("%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y"),
}
_TIMES = "", " %H:%M:%S", " %H:%M", " %I:%M:%S %p", " %I:%M %p"
_RECENT = datetime(2020, 1, 1)


@lru_cache(maxsize=4096)
def _readings(text: str) -> dict[str, datetime]:
    """What `text` means in each order that can read it."""
    text = text.removesuffix(".")
    with suppress(ValueError):
        return {"plain": datetime.fromisoformat(re.sub(" ?(UTC|GMT|z)$", "Z", text))}
    words, readings = re.sub(r"[-/.,\s]+", " ", text), {}
    times = [time for time in _TIMES if time.count(":") == text.count(":") and len(text) < 60]
    for order, days in _DAYS.items():
        if order != "month first" or "." not in text:  # Nobody puts it first between dots.
            for form in (day + time for day in days for time in times):
                with suppress(ValueError):
                    readings[order] = datetime.strptime(words, form)
    # Except between dashes, a short year seldom comes first. So it counts only if it is recent.
    if "-" not in text and (rare := readings.pop("year first", None)):
        earliest = min([_RECENT, *readings.values()])
        readings |= {"year first": rare} if earliest <= rare <= datetime.now() else {}
    return readings


def read_instant(text: str, order: str | None = None) -> str:
    """`text` as a record's instant. The ValueError's message follows the text."""
    return _one_instant(_readings(text), order)


def _one_instant(readings: dict[str, datetime], order: str | None) -> str:
    moments = {readings[order]} if order and order in readings else set(readings.values())
    if len(moments) > 1:
        options = " or ".join(sorted(moment.date().isoformat() for moment in moments))
        raise ValueError(f"is ambiguous: it could be {options}; write it in that form")
    if not moments or not 1970 <= min(moments).year < 9999:
        raise ValueError("is no date; write it as 2026-03-31 or 2026-03-31T14:05:00Z")
    moment = moments.pop()
    return instant(moment if moment.tzinfo else moment.replace(tzinfo=UTC))


class DateColumn:
    """A column's clear dates, such as 31/03/2026, settle the order of its others."""

    def __init__(self, table: Table, column: str, filed: Container[datetime] = ()) -> None:
        """An earlier release never read a short year first, and the dates that it `filed` stand."""
        self._table, self._column, self._filed = table, column, filed

    def read(self, row: Row) -> str:
        text = row.text(self._column)
        try:
            return _one_instant(self._readings(text), self._orders["." in text])
        except ValueError as fault:
            raise row.fault(f"{self._column} {quoted(text)} {fault}") from None

    def _readings(self, text: str) -> dict[str, datetime]:
        usual = {order: at for order, at in _readings(text).items() if order != "year first"}
        is_filed = any(at.replace(tzinfo=UTC) in self._filed for at in usual.values())
        return usual if is_filed else _readings(text)

    @cached_property
    def _orders(self) -> dict[bool, str | None]:
        """For dates with dots and those without, which say nothing about each other."""
        found: dict[bool, set[str]] = {False: set(), True: set()}
        for text in {row.text(self._column) for row in self._table}:
            if len(readings := self._readings(text)) == 1:
                found["." in text] |= readings.keys() - {"plain"}
        return {dots: min(some) if len(some) == 1 else None for dots, some in found.items()}
