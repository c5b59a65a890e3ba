"""The report for a terminal."""

from collections.abc import Iterator

from kledger.formatting import one_line, plural
from kledger.review.outline import (
    Item,
    cells,
    clipped,
    header,
    log_safe,
    row_noun,
    sections,
    verdict,
)
from kledger.review.report import KernelDiff, Movement, Report

MOST_ITEMS = 20
_MOST_DIFF_LINES = 60


def render(report: Report) -> str:
    lines = [clipped(report.summary, 1000)]
    for section in sections(report, MOST_ITEMS):
        lines += ["", section.title]
        for item in section.items:
            lines += (f"  {line}" for line in _lines(item))
        lines += [f"  {section.more}"] if section.more else []
    lines += ["", f"{verdict(report)}."]
    return "\n".join(log_safe(one_line(line)).rstrip() for line in lines)


def _lines(item: Item) -> Iterator[str]:
    if isinstance(item, Movement):
        yield clipped(item.title, 600)
        yield f"  {clipped(item.answer, 1000)}"
        rows = [header(item), *([clipped(cell, 80) for cell in cells(row)] for row in item.rows)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            yield "    " + "  ".join(map(str.ljust, row, widths))
        if item.omitted:
            yield f"    … and {plural(item.omitted, row_noun(item))}"
    elif isinstance(item, KernelDiff):
        yield clipped(item.title, 600)
        yield from (f"  {clipped(line, 200)}" for line in item.lines[:_MOST_DIFF_LINES])
        if cut := item.omitted + len(item.lines[_MOST_DIFF_LINES:]):
            yield f"  … and {plural(cut, 'more line')}"
    else:
        yield clipped(str(item), 1500)
