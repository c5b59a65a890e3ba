"""Keeping one comment on a pull request up to date.

The report comes from a run that a fork controls. It gives the words alone: which pull request and
which commit are taken from GitHub's event, and the words are rendered and escaped here.
"""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from kledger.errors import LedgerError
from kledger.records.findings import InvalidRecords
from kledger.records.parsers.reading import read_text
from kledger.review import markdown
from kledger.review.github import GitHub
from kledger.review.report import Report, Subject

# Whom GitHub names as the author of what GITHUB_TOKEN writes. Anyone can paste our marker.
BOT = "github-actions[bot]"


@dataclass(frozen=True)
class Head:
    """The commit that was checked or timed."""

    sha: str
    subject: Subject = "retime"
    repository_id: int | None = None
    branch: str | None = None
    succeeded: bool = True
    run_url: str | None = None


def head_of_event(path: Path) -> Head:
    event = None
    with suppress(ValueError):
        event = json.loads(read_text(path))
    match event:
        case {
            "workflow_run": {
                "event": "pull_request",
                "head_sha": str(sha),
                "head_branch": str(branch),
                "head_repository": {"id": int(repository_id)},
                "conclusion": conclusion,
                "html_url": str(url),
            }
        }:
            return Head(sha, "check", repository_id, branch, conclusion == "success", url)
    raise LedgerError(f"{path} is not a pull request's workflow_run event; pass --sha")


def comment(github: GitHub, head: Head, report_file: Path) -> str:
    """Write or edit the comment, and say what was done. The answer quotes no report."""
    marker = f"<!-- kledger:{head.subject} -->"
    report = _read_report(report_file, head)
    body = f"{marker}\n{_body(report, head)}"
    number = _pull_request(github, head)
    if number is None:
        return f"No open pull request is at {head.sha[:12]}: it has moved on. Nothing was written."
    for existing in github.items(f"issues/{number}/comments"):
        match existing:
            case {"id": int(id_), "user": {"login": login}, "body": str(said)} if (
                login == BOT and said.startswith(marker)
            ):
                if said.strip() == body.strip():
                    return f"The comment on pull request {number} is up to date."
                github.send("PATCH", f"issues/comments/{id_}", {"body": body})
                return f"Edited the comment on pull request {number}."
    if report and report.subject == "check" and report.is_empty and head.succeeded:
        return f"Pull request {number} leaves the registry alone. Nothing was written."
    github.send("POST", f"issues/{number}/comments", {"body": body})
    return f"Commented on pull request {number}."


def _pull_request(github: GitHub, head: Head) -> int | None:
    """The event lists none for a fork. Anyone can push the same commit, so all three must agree."""
    found = []
    for pull in github.items("pulls", "state=open&sort=created&direction=asc&"):
        match pull:
            case {
                "number": int(number),
                "head": {"sha": head.sha, "ref": branch, "repo": {"id": repository_id}},
                "base": {"ref": target, "repo": {"default_branch": default}},
            } if head.branch is None or (repository_id, branch) == (
                head.repository_id,
                head.branch,
            ):
                found.append((target != default, number))
    return min(found)[1] if found else None


def _read_report(path: Path, head: Head) -> Report | None:
    """None where the check left nothing usable. A runner's own report must be valid."""
    try:
        if path.is_symlink():
            raise ValueError("it is a symbolic link")
        report = Report.from_json(json.loads(read_text(path)))
        if report.subject != head.subject:
            raise ValueError(f"it is not from kledger {head.subject}")
    except (InvalidRecords, ValueError, RecursionError) as fault:
        if head.subject == "retime":
            raise LedgerError(f"{path} is not a report of re-timed runs: {fault}") from None
        return None
    return report


def _body(report: Report | None, head: Head) -> str:
    footer = f"For commit {markdown.escaped(head.sha, 64)}."
    if head.run_url:
        footer += (
            f" From [the pull request's own run]({head.run_url}), which it can alter: "
            "trust this only if no file outside registry/ is changed."
        )
    if report is None:
        text = "## ❌ No report\n\nThe check left no readable report. Its log says why.\n"
    elif report.passes and not head.succeeded:
        text = (
            "## ❌ The check failed\n\nIts report says otherwise, and is not shown. See its log.\n"
        )
    else:
        text = markdown.render(report)
    return f"{text}\n<sub>{footer}</sub>\n"
