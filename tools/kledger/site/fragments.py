"""The pieces of HTML that nearly every page repeats, which are too slow as Jinja macros."""

from collections.abc import Sequence
from html import escape

from markupsafe import Markup

from kledger.formatting import percent, significant
from kledger.hardware.dtypes import UNSPECIFIED
from kledger.present.installing import is_web
from kledger.present.wording import caveat_words, shape_words
from kledger.ranking.comparisons import Entry
from kledger.ranking.notices import Notices
from kledger.records.definitions import Argument
from kledger.records.record import Record
from kledger.roofline.floors import RunRoofline
from kledger.site import addresses

_MOST_FACTS = 100


def _rows(facts: Sequence[tuple[str, str]]) -> str:
    shown = list(facts[:_MOST_FACTS])
    if len(facts) > _MOST_FACTS:
        shown.append(("More", f"{len(facts) - _MOST_FACTS} further fields are in the JSON"))
    return "".join(f"<dt>{escape(name[:200])}<dd>{escape(text[:2000])}" for name, text in shown)


def fact_rows(facts: Sequence[tuple[str, str]]) -> Markup:
    return Markup(_rows(facts))


def web_link(address: str, text: str | None = None) -> Markup:
    """Only https becomes a link: an artifact's address may be anything."""
    shown = escape(text or address)
    return Markup(f'<a href="{escape(address)}">{shown}</a>' if is_web(address) else shown)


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
    if warning := caveat_words(entry):
        tags += f' <span class="tag{" bad" * bool(entry.wrong_revision)}">{warning}</span>'
    return Markup(tags)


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
