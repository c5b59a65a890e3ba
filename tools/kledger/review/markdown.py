"""The report as GitHub's Markdown, within a size. Any string in it is untrusted."""

import re
from collections.abc import Iterator

from kledger.formatting import plural
from kledger.records.findings import Finding
from kledger.review.outline import (
    BREAK,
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

# GitHub allows 65,536 characters and 1 MiB. Bytes are counted, and room is left for a footer.
COMMENT_BYTES = 64_000
SUMMARY_BYTES = 1_000_000
_MOST_ROWS = 30
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
_MARKUP = re.compile(r"[&<>\\`*_\[\]|~$]|^[-+#=]")
# GitHub makes mentions, references, links and emoji from rendered text, so no escape stops them.
_AUTOLINKED = re.compile(r"@|#(?=\w)|:(?=[\w/:+-])|www(?=\.)|gh(?=-\d)", re.IGNORECASE)


def escaped(text: str, longest: int = 1500) -> str:
    broken = _AUTOLINKED.sub(lambda found: found[0] + BREAK, clipped(text, longest).strip())
    marked = _MARKUP.sub(lambda found: _ENTITIES.get(found[0]) or "\\" + found[0], broken)
    return re.sub(r"^(\d+)(?=[.)](\s|$))", r"\1\\", marked)


def render(report: Report, *, is_summary: bool = False) -> str:
    """Fewer items are shown in each section until it fits a comment, or a job summary."""
    limit, most = (SUMMARY_BYTES, 200) if is_summary else (COMMENT_BYTES, 20)
    while (text := _within(limit, _document(report, most))) is None:
        most = most * 2 // 3
    return text


def _within(limit: int, lines: Iterator[str]) -> str | None:
    kept = [""]
    for line in map(log_safe, lines):
        if line or kept[-1]:
            kept.append(line)
            if (limit := limit - len(line.encode()) - 1) < 0:
                return None
    return "\n".join(kept).strip() + "\n"


def _document(report: Report, most: int) -> Iterator[str]:
    """With no items it is a few kilobytes at most, so the search for a size ends."""
    sign = "" if report.subject == "retime" else "✅ " if report.passes else "❌ "
    yield from (f"## {sign}{verdict(report)}", "", escaped(report.summary))
    for section in sections(report, most):
        yield from ("", f"### {section.title}", "")
        for item in section.items:
            yield from _lines(item, most)
        yield from ("", escaped(section.more))


def _lines(item: Item, most: int) -> Iterator[str]:
    if isinstance(item, Movement):
        yield from _table(item)
    elif isinstance(item, KernelDiff):
        yield from _code(item, 20 * most)
    elif isinstance(item, Finding):
        place = escaped(f"{item.path}, line {item.line}", 300)
        yield f"- {escaped(item.message)}<br><sub>{escaped(item.code, 40)} · {place}</sub>"
    else:
        yield f"- {escaped(item)}"


def _table(movement: Movement) -> Iterator[str]:
    yield from (f"#### {escaped(movement.title, 400)}", "", escaped(movement.answer, 1000), "")
    yield f"| {' | '.join(header(movement))} |"
    yield "|---|---|---|--:|---|---|"
    for row in movement.rows[:_MOST_ROWS]:
        *texts, mark = (escaped(cell, 100) for cell in cells(row))
        mark = f"🥇 **{mark}**" if row.mark == "new first place" else mark
        yield f"| {' | '.join([*texts, mark])} |"
    if cut := movement.omitted + len(movement.rows[_MOST_ROWS:]):
        yield from ("", f"… and {plural(cut, row_noun(movement))}.")
    yield ""


def _code(diff: KernelDiff, most_lines: int) -> Iterator[str]:
    lines = [clipped(line, 200) for line in diff.lines[:most_lines]]
    # A fence is closed only by one as long.
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", "\n".join(lines)))])
    yield from (f"#### {escaped(diff.title, 400)}", "")
    yield f"<details{' open' if len(lines) <= 40 else ''}><summary>Diff</summary>"
    yield from ("", f"{fence}diff", *lines, fence, "")
    if cut := diff.omitted + len(diff.lines[most_lines:]):
        yield from (f"… and {plural(cut, 'more line')}.", "")
    yield from ("</details>", "")
