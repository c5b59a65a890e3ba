"""The verdict on a pull request, and its report. Nothing here runs or imports submitted code."""

from collections import Counter
from pathlib import Path

from kledger.formatting import plural
from kledger.garbage_collection import seldom_collected
from kledger.ranking.standings import rank
from kledger.records.boards import Evaluation
from kledger.records.findings import errors_in, in_order
from kledger.records.kinds import KIND_ORDER, MAINTAINER_KINDS
from kledger.records.notices import Attestation, Notice, Retraction
from kledger.records.registry import Registry
from kledger.records.runs import Run
from kledger.records.signatures import Verification
from kledger.review import sentences
from kledger.review.boards import board_changes
from kledger.review.diffs import kernel_diffs
from kledger.review.edits import edits_in, others_edited
from kledger.review.movements import movements
from kledger.review.name_clashes import NameClashes
from kledger.review.near_duplicates import near_duplicates
from kledger.review.ownership import Ownership
from kledger.review.proposal import (
    Proposal,
    is_in_registry,
    read_proposal,
    resolvable,
    unaffected_by,
)
from kledger.review.report import Edit, Report, Statement, concerns_others
from kledger.review.retimed import beside_claims
from kledger.review.rivals import RivalWarnings
from kledger.review.rules import changes_results, violations
from kledger.review.warnings import warnings_about


@seldom_collected()
def check(root: Path, base: str, author: str | None = None) -> Report:
    """Judge the working tree of `root` as a pull request into `base`, opened by `author`."""
    proposal = read_proposal(root, base)
    findings = [*proposal.findings, *violations(proposal)]
    unaffected = unaffected_by(proposal)
    base_part = proposal.before.without(unaffected)
    registry = _rankable(proposal, base_part, proposal.after.without(unaffected))
    before, after = rank(resolvable(base_part, base_part.sources)), rank(registry)
    added = [record for record in proposal.added if record.digest in registry]
    added.sort(key=lambda record: KIND_ORDER[record.kind])
    edited = [r for r in proposal.touched if r.digest in registry and r.digest in base_part]
    edits = sorted(edits_in(proposal), key=lambda edit: not edit.credit)
    ownership = Ownership(proposal, author)
    boards = board_changes(added, proposal.before, registry)
    for found in (
        boards.warnings() if boards else (),
        warnings_about(added, before, after),
        near_duplicates(added, after),
        RivalWarnings(before, after, ownership).warnings(added, edited),
        others_edited(edits, proposal, before, ownership),
        NameClashes(proposal.before, after, ownership).warnings([*added, *edited]),
    ):
        findings += [proposal.finding(record, fault) for record, fault in found]

    entries = [after.entries[record.digest] for record in added if isinstance(record, Run)]
    entries.sort(key=lambda e: (not e.comparison.is_contested, e.rank or float("inf")))
    return Report(
        "check",
        _summary(proposal, edits, len(added)),
        findings=sorted(in_order(findings), key=lambda f: (f.severity, not concerns_others(f))),
        edits=edits,
        claims=[Statement(entry.run.digest, sentences.claim(entry, after)) for entry in entries],
        retimes=beside_claims(entries, after),
        notices=[
            Statement(record.digest, sentences.notice(record, before, after))
            for record in reversed(added)
            if isinstance(record, Retraction | Attestation)
        ],
        comparisons=movements(before, after),
        submissions=[Statement(r.digest, text) for r, text in (boards.claims() if boards else ())],
        boards=list(boards.movements() if boards else ()),
        definitions=[
            Statement(record.digest, sentences.definition(record, registry))
            for record in added
            if not isinstance(record, Run | Evaluation | Notice | Verification)
        ],
        diffs=kernel_diffs(added, proposal.before, registry),
    )


def _rankable(proposal: Proposal, before: Registry, after: Registry) -> Registry:
    """The base with the valid part of the pull request, so that errors still leave a report.

    Keys, hardware and costs that come with results count for nothing. Alone they do count, so
    that a maintainer sees what a revocation or a corrected figure does.
    """
    faulty = {finding.path for finding in errors_in(proposal.findings)}
    untrusted = MAINTAINER_KINDS if changes_results(proposal) else ()
    valid = (
        record
        for record in after
        if record.path not in faulty and not isinstance(record, untrusted)
    )
    return resolvable([*valid, *before], after.sources)


def _summary(proposal: Proposal, edits: list[Edit], shown: int) -> str:
    added, parts = proposal.added, []
    if added:
        kinds = Counter(r.kind for r in sorted(added, key=lambda r: -KIND_ORDER[r.kind]))
        counts = ", ".join(f"{count:,} {kind}" for kind, count in kinds.items())
        parts.append(f"Adds {plural(len(added), 'record')} ({counts}).")
    if shown < len(added):
        parts.append(f"Errors keep {len(added) - shown:,} of them out of this report.")
    if edits:
        parts.append(f"Edits the metadata of {plural(len({e.digest for e in edits}), 'record')}.")
    if not parts and (files := sum(map(is_in_registry, proposal.changes))):
        parts.append(f"Adds no record, and changes {plural(files, 'file')} in registry/.")
    return " ".join(parts) or "The registry is unchanged."
