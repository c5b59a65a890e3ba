"""The report's sections in reading order, cut to length. Text and Markdown both follow it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kledger import formatting
from kledger.formatting import one_line, plural
from kledger.grouping import grouped
from kledger.records.findings import Finding, errors_in
from kledger.review.report import Edit, KernelDiff, Movement, RankRow, Report, concerns_others

Item = str | Finding | Movement | KernelDiff
# The Actions runner takes either of these in a log line for a command.
_COMMAND = re.compile(r"^(\s*:)(?=:)|(##)(?=\[)")
BREAK = "\u200b"


@dataclass(frozen=True)
class Section:
    title: str
    items: Sequence[Item]
    more: str
    """What was cut, in words; empty if nothing was."""


def verdict(report: Report) -> str:
    if report.subject == "retime":
        return "Re-timed" if report.claims or report.submissions else "Nothing was re-timed"
    errors = len(errors_in(report.findings))
    counts = f"{plural(errors, 'error')}, {plural(len(report.findings) - errors, 'warning')}"
    return f"{'Fails' if errors else 'Passes'}: {counts}"


def sections(report: Report, most: int) -> Iterator[Section]:
    """Those that are not empty, with at most `most` items in each."""
    findings = interleaved(report.findings)
    warnings = [finding for finding in findings if finding.severity == "warning"]
    everything: dict[str, Sequence[Item]] = {
        "Warnings about other people's results": [f for f in warnings if concerns_others(f)],
        "Changes of author or project": [_edit(edit) for edit in report.edits if edit.credit],
        "Errors": errors_in(findings),
        "Warnings": [finding for finding in warnings if not concerns_others(finding)],
        "Submissions": [statement.text for statement in report.submissions],
        "Boards": report.boards,
        "Claims beside their re-times": [statement.text for statement in report.retimes],
        "Claims" if report.subject == "check" else "Runs": [s.text for s in report.claims],
        "Retractions and attestations": [statement.text for statement in report.notices],
        "Ranks": report.comparisons,
        "Code": report.diffs,
        "Other new records": [statement.text for statement in report.definitions],
        "Metadata edits": [_edit(edit) for edit in report.edits if not edit.credit],
        "Not timed": report.skipped,
    }
    for title, items in everything.items():
        if items:
            yield Section(title, items[:most], _more(items[most:]))


def interleaved(findings: Sequence[Finding]) -> list[Finding]:
    """One of each code in turn, so that a thousand of one do not hide the one of another."""
    by_code = grouped(findings, lambda finding: finding.code)
    turns = ((turn, f) for alike in by_code.values() for turn, f in enumerate(alike))
    return [finding for _, finding in sorted(turns, key=lambda pair: pair[0])]


def header(movement: Movement) -> tuple[str, ...]:
    if movement.of_entrants:
        return "Before", "After", "Entrant", "Problems", "Spot check", ""
    return "Before", "After", "Implementation", "Value", "Evidence", ""


def row_noun(movement: Movement) -> str:
    return "other entrant" if movement.of_entrants else "other run"


def cells(row: RankRow) -> tuple[str, ...]:
    mark = "" if row.mark == "moved" else row.mark
    return row.before or "–", row.after, row.implementation, row.value, row.evidence, mark


def clipped(text: str, longest: int) -> str:
    """On one line, with control characters spelt out."""
    text = one_line(text[: longest + 1].replace("\t", "    "))
    return formatting.clipped(text, longest)


def log_safe(line: str) -> str:
    """`line`, made safe to print in a GitHub Actions log."""
    return _COMMAND.sub(lambda found: found[0] + BREAK, line)


def _edit(edit: Edit) -> str:
    was, now = (f"“{clipped(v, 300)}”" if v else "nothing" for v in (edit.before, edit.after))
    return f"{edit.record}: {edit.field} goes from {was} to {now}"


def _more(cut: Sequence[Item]) -> str:
    if not cut:
        return ""
    codes = Counter(item.code for item in cut if isinstance(item, Finding)).most_common(8)
    kinds = ", ".join(f"{count:,} {clipped(code, 40)}" for code, count in codes)
    return f"… and {len(cut):,} more{kinds and f' ({kinds})'}; the JSON report has them."
