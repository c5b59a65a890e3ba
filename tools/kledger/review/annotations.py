"""Findings as workflow commands, which GitHub shows on the lines of a pull request."""

import posixpath
from collections.abc import Iterator

from kledger.formatting import plural
from kledger.review.outline import clipped, interleaved, log_safe, verdict
from kledger.review.report import Report

MOST_PER_LEVEL = 10
_IN_MESSAGE = str.maketrans({"%": "%25"})
_IN_PROPERTY = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})


def render(report: Report, prefix: str = "") -> str:
    """`prefix` is the path of the registry's root from the top of the repository."""
    return "\n".join([*_commands(report, prefix), f"{verdict(report)}."])


def _commands(report: Report, prefix: str) -> Iterator[str]:
    for level in ("error", "warning"):
        findings = interleaved(
            [finding for finding in report.findings if finding.severity == level]
        )
        shown = findings if len(findings) <= MOST_PER_LEVEL else findings[: MOST_PER_LEVEL - 1]
        for finding in shown:
            # `clipped` spells out CR and LF, so neither is left to escape.
            path = clipped(posixpath.normpath(prefix + finding.path), 500).translate(_IN_PROPERTY)
            message = log_safe(clipped(finding.message, 1500)).translate(_IN_MESSAGE)
            yield f"::{level} file={path},line={finding.line},title={finding.code}::{message}"
        if cut := len(findings) - len(shown):
            yield f"::{level}::{plural(cut, f'more {level}')}; see the job's summary and artifact"
