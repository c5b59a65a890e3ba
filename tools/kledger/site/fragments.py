"""The pieces of HTML that nearly every page repeats, which are too slow as Jinja macros."""

import re
from collections.abc import Sequence
from html import escape
from operator import attrgetter

from markupsafe import Markup

from kledger.formatting import duration, percent, quantity, ratio, significant
from kledger.grouping import grouped
from kledger.hardware.dtypes import UNSPECIFIED
from kledger.present.compare import Verdict, leaf_words
from kledger.present.installing import is_web
from kledger.present.wording import caveat_words, shape_words, size_words, statistic_words
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.notices import Notices
from kledger.ranking.scoreboards import contender_of
from kledger.records.definitions import Argument
from kledger.records.record import Record
from kledger.records.runs import Run
from kledger.roofline.floors import RunRoofline
from kledger.searching.cards import searchable_axes, short_description
from kledger.site import addresses

_MOST_FACTS = 100
_SURELY_SHOWN = 100
_MOST_DIFFERENCES = 40
_LONGEST_DIFFERENCE = 100


def _rows(facts: Sequence[tuple[str, str]]) -> str:
    shown = list(facts[:_MOST_FACTS])
    if len(facts) > _MOST_FACTS:
        shown.append(("More", f"{len(facts) - _MOST_FACTS} further fields are in the JSON"))
    return "".join(f"<dt>{escape(name[:200])}<dd>{escape(text[:2000])}" for name, text in shown)


def fact_rows(facts: Sequence[tuple[str, str]]) -> Markup:
    return Markup(_rows(facts))


def measurement_rows(run: Run) -> Markup:
    """Each as people read it and, where that rounds it, as it was recorded."""

    def row(name: str, words: str, value: float, unit: str) -> str:
        is_whole = words.endswith(f" {unit}") and float(f"{value:.3g}") == value
        exact = "" if is_whole else f" <small>{value} {escape(unit)}</small>"
        return f"<dt>{escape(name)}<dd>{escape(words)}{exact}"

    rows = [row(f"latency, {name}", duration(ns), ns, "ns") for name, ns in run.latency.items()]
    if interval := run.at("timing", "latencyNs", "confidence95"):
        rows.append(f"<dt>95% interval<dd>{interval[0]} – {interval[1]} ns")
    for one in run.measurements[:_MOST_FACTS]:
        name = f"{one.metric}, {statistic_words(one)}"
        rows.append(row(name, quantity(one.value, one.unit), one.value, one.unit))
    return Markup("".join(rows) or "<dt>Value<dd>none")


def side_rows(facts: Sequence[tuple[str, str, str]], verdict: Verdict) -> Markup:
    """Two runs side by side. Past the value and the rank, only what differs is shown."""

    def cut(value: object) -> str:
        words = leaf_words(value)
        return words if len(words) <= _LONGEST_DIFFERENCE else f"{words[:_LONGEST_DIFFERENCE]}…"

    shown = [(name, a, b) for name, a, b in facts if a != b or name in ("Value", "Rank")]
    shown += [("Ratio", ratio(verdict.ratio), "1.00×")] if verdict.ratio else []
    rows = [("<th>", *fact) for fact in shown]
    for found in verdict.differences[:_MOST_DIFFERENCES]:
        rows.append(('<td class="differs">', found.field[:300], cut(found.a), cut(found.b)))
    return Markup(
        "".join(
            f"<tr>{tag}{escape(name)}<td>{escape(a)}<td>{escape(b)}" for tag, name, a, b in rows
        )
    )


def unshown_sizes(comparison: Comparison, *more: str) -> Markup:
    """A row's attribute, with the sizes that search knows and its text may lack, for a filter."""
    shown = size_words(comparison)[:_SURELY_SHOWN].split(", ")
    sizes = (f"{axis}={size}" for axis, size in searchable_axes(comparison).items())
    words = "|".join(filter(None, [" ".join(size for size in sizes if size not in shown), *more]))
    return Markup(f' data-words="{escape(words)}"' if words else "")


def unshown_words(comparison: Comparison) -> Markup:
    """`unshown_sizes`, for a row that also leaves out its workload's description."""
    return unshown_sizes(comparison, short_description(comparison.workload))


def link(address: str, text: str) -> Markup:
    return Markup(f'<a href="{escape(address)}">{escape(text)}</a>')


def web_link(address: str, text: str | None = None) -> Markup:
    """Only https becomes a link: an artifact's address may be anything."""
    shown = text or re.sub("/blob/([0-9a-f]{7})[0-9a-f]{33}/", r"/blob/\1/", address)
    return link(address, shown) if is_web(address) else Markup(escape(text or address))


def provenance(record: Record) -> Markup:
    authors = [("Authors", ", ".join(map(str, record.authors)))] if record.authors else []
    published = "".join(f"<dt>Published at<dd>{web_link(url)}" for url in record.source_urls[:10])
    return Markup(_rows([*authors, *record.labels.items()]) + published)


def argument_rows(arguments: Sequence[Argument]) -> Markup:
    rows = []
    for argument in arguments[:_MOST_FACTS]:
        dtype = "dtype not stated" if argument.dtype == UNSPECIFIED else argument.dtype[:50]
        value = "" if argument.value is None else f" = {argument.value}"
        shape = escape(shape_words(argument.shape)[:300])
        rows.append(
            f"<dt>{escape(argument.name[:200])}<dd>{shape} <small>{escape(dtype)}</small>{value}"
        )
    return Markup("".join(rows))


def evidence_badge(level: object) -> Markup:
    name = escape(str(level))
    return Markup(f'<span data-evidence="{name}">{name}</span>')


def dispute_tag(entry: Entry, notices: Notices) -> Markup:
    tags = ' <span class="tag warn">not reproduced</span>' * notices.is_disputed(entry.run.digest)
    return Markup(tags + _caveat_tag(entry))


def _caveat_tag(entry: Entry, scope: str = "") -> str:
    warning, style = caveat_words(entry), " bad" * bool(entry.wrong_revision)
    return warning and f' <span class="tag{style}">{warning}{scope}</span>'


class CaveatTags:
    """For a name that stands for many runs: a kernel or a contender."""

    def __init__(self, comparisons: Sequence[Comparison]) -> None:
        entries = [entry for table in comparisons for entry in table.ranked]
        self._tags: dict[object, str] = {}
        if not any(map(caveat_words, entries)):
            return
        for name_of in (contender_of, attrgetter("implementation")):
            for name, named in grouped(entries, name_of).items():
                # Anyone can give their kernel another's title, so the best backed runs speak.
                backing = max(entry.comparison.backing for entry in named)
                own = [entry for entry in named if entry.comparison.backing == backing]
                worst = max(own, key=lambda e: (bool(e.wrong_revision), len(caveat_words(e))))
                is_mixed = len(set(map(caveat_words, own))) > 1
                self._tags[name] = _caveat_tag(worst, ", in some runs" * is_mixed)

    def of(self, name: object) -> Markup:
        return Markup(self._tags.get(name, ""))


def run_link(entry: Entry, root: str) -> Markup:
    return Markup(
        f'<a href="{root}{addresses.run(entry.run)}">{escape(entry.implementation.title)}</a>'
    )


def peak_cell(roofline: RunRoofline | None) -> Markup:
    """The share of the peak, over the rate of whichever binds: arithmetic or memory."""
    if not roofline or not (roofline.teraflops or roofline.gigabytes_per_second):
        return Markup('<td class="n">–')
    share = roofline.share_of_peak
    is_arithmetic = share is None or share <= roofline.floor.flop_ns / roofline.latency_ns
    if roofline.teraflops and is_arithmetic:
        rate = f"{significant(roofline.teraflops)} TFLOP/s"
    else:
        rate = f"{significant(roofline.gigabytes_per_second or 0)} GB/s"
    words = (
        "–" if not share else "from cache" if share > 1 and not is_arithmetic else percent(share)
    )
    return Markup(f'<td class="n">{words}<br><small>{rate}</small>')
