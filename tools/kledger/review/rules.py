"""What a pull request may not do, beyond leaving the registry invalid."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath

from kledger.formatting import plural, short
from kledger.git import FileChange
from kledger.records import limits
from kledger.records.canonical import content_digest
from kledger.records.checks import supersession_fault
from kledger.records.definitions import Operation, Project, Workload
from kledger.records.findings import FieldFault, FieldPath, Finding, dotted, error, quoted
from kledger.records.kinds import MAINTAINER_KINDS
from kledger.records.layout import Layout
from kledger.records.listing import REGISTRY, by_short_digest, digest_in_name
from kledger.records.notices import Acceptance, Amendment, Retraction
from kledger.records.record import Record
from kledger.records.runs import Run
from kledger.records.signatures import Verification
from kledger.records.sources import artifacts_of, is_safe_path
from kledger.review.proposal import Proposal, is_in_registry
from kledger.topics.catalog import topic_findings

_ADD_ONLY = (
    "merged records are add-only: restore it, add the correction as a new record, "
    "and withdraw a wrong run with kledger retract"
)
_TOOLING = re.compile(
    r"(\.\./)*((\.github|\.ci|schemas|tools|tests|benchmarks)/.*"
    r"|pyproject\.toml|mkdocs\.yml|Makefile|\.pre-commit-.*\.yaml|\.gitattributes)"
)
# With the spellings that Windows takes for the same name.
_STATE_NAME = re.compile(r"(\.kledger(-site(\.new)?)?|kledge~\d+)[. ]*(:.*)?")
_LEAVES = re.compile(r"^([/\\~]|[a-z]:[/\\]|file:)|(^|[/\\])\.\.($|[/\\])", re.IGNORECASE)
_PATH_FIELDS = (("source", "fileName"), ("callable", "path"), ("licensing", "evidence", "path"))


def violations(proposal: Proposal) -> Iterator[Finding]:
    for rule in (
        _records_kept,
        _sources_kept,
        _copy_in_use_kept,
        _samples_brought,
        _successor_of_the_same_operation,
        _no_state,
        _not_mixed,
        _keys_from_the_base,
        _reach_of_amendments,
        _accepted_records_exist,
        _owned_kinds_in_their_folders,
        _plain_files,
        _portable_paths,
        _sources_pinned,
        _paths_stay_inside,
        _axes_within_limits,
    ):
        yield from rule(proposal)
    yield from topic_findings(proposal.root)


def changed_records(proposal: Proposal) -> list[Record]:
    return [*proposal.touched, *proposal.lost]


def changes_results(proposal: Proposal) -> bool:
    """Whether it touches anything that is not the maintainers' to decide."""
    sources = any(path in proposal.changes for path in proposal.listing.sources)
    return sources or any(not isinstance(r, MAINTAINER_KINDS) for r in changed_records(proposal))


def _records_kept(proposal: Proposal) -> Iterator[Finding]:
    for record in proposal.lost:
        change = proposal.changes.get(record.path)
        if change and change.status == "deleted":
            code, what = "merged-record-deleted", "is deleted, or renamed with another spec"
        else:
            code, what = "merged-record-changed", "has its spec changed"
        message = f"the {record.kind} {record.name} {what}; {_ADD_ONLY}"
        yield error(code, record.path, 1, message)


def _sources_kept(proposal: Proposal) -> Iterator[Finding]:
    digests = {path: content_digest(content) for path, content in proposal.replaced_sources.items()}
    gone = {
        path: digest for path, digest in digests.items() if digest not in proposal.after.sources
    }
    before = proposal.before
    pins = (
        {d: record for record in before for d in before.sources.pinned_by(record)} if gone else {}
    )
    for path, digest in gone.items():
        if record := pins.get(digest):
            message = f"the {record.kind} {record.name} pins this file, which is changed or deleted"
            yield error("merged-source-changed", path, 1, f"{message}; {_ADD_ONLY}")


def _copy_in_use_kept(proposal: Proposal) -> Iterator[Finding]:
    """Of a file that is there twice, two pull requests could each remove another copy."""
    deleted = [c.path for c in proposal.changes.values() if c.status == "deleted"]
    if not any(map(is_in_registry, deleted)):
        return
    new = {c.path for c in proposal.changes.values() if c.status in ("added", "untracked")}
    copies = by_short_digest([*proposal.listing.records, *proposal.listing.sources])
    for path in filter(is_in_registry, deleted):
        left = copies.get(digest_in_name(path) or "", [])
        if left and path < min(left) and new.isdisjoint(left):
            message = f"of the copies of this file, the first is used; remove {max(left)} instead"
            yield error("first-copy-deleted", path, 1, message)


def _samples_brought(proposal: Proposal) -> Iterator[Finding]:
    """Another pull request could bring the file, and its samples might not give these figures."""
    for run in proposal.added:
        samples = run.kept_samples if isinstance(run, Run) else None
        if samples and samples.digest not in proposal.after.sources:
            message = (
                f"a new run must come with its raw samples, {quoted(samples.uri)}; put the file "
                "beside the draft and run kledger add again, or give its https address"
            )
            yield proposal.finding(run, FieldFault("missing-samples", ("spec", "timing"), message))


def _successor_of_the_same_operation(proposal: Proposal) -> Iterator[Finding]:
    """An import may bring both runs, and a notice that its source issued."""
    for notice in proposal.added:
        if isinstance(notice, Retraction) and notice.target_digest in proposal.before:
            digests = notice.target_digest, notice.successor_digest
            if fault := supersession_fault(proposal.after, *digests):
                field = "spec", "supersededByDigest"
                yield proposal.finding(notice, FieldFault("foreign-successor", field, fault))


def _no_state(proposal: Proposal) -> Iterator[Finding]:
    """Anywhere in the repository, which may hold several registries."""
    for change in proposal.changes.values():
        if change.status in ("added", "modified") and _is_state(change.path):
            message = "kledger keeps its own state under this name; remove it with git rm -r"
            yield error("tool-state", change.path, 1, message)


def _is_state(path: str) -> bool:
    # macOS passes over invisible characters in a name.
    visible = "".join(c for c in path.casefold() if unicodedata.category(c) != "Cf")
    return any(map(_STATE_NAME.fullmatch, re.split(r"[/\\]", visible)))


def _not_mixed(proposal: Proposal) -> Iterator[Finding]:
    if not changes_results(proposal):
        return
    advice = "move it to a pull request of its own"
    for record in changed_records(proposal):
        if isinstance(record, MAINTAINER_KINDS):
            message = f"a {record.kind} record decides what runs are worth, so it may not be mixed"
            yield error("mixed-change", record.path, 1, f"{message} with other records; {advice}")
    outside = [c for c in proposal.changes.values() if not is_in_registry(c.path)]
    loose = []
    for change in outside:
        if change.status == "untracked" and not _TOOLING.fullmatch(change.path):
            loose += [] if _is_prose(change) else [change.path]
        elif not _is_prose(change):
            message = "records may not be mixed with tooling, workflows, schemas or other files"
            yield error("mixed-change", change.path, 1, f"{message} outside registry/; {advice}")
    if loose:
        others = f", and so are {plural(len(loose) - 1, 'other')}" if loose[1:] else ""
        message = f"is untracked{others}; commit only registry/, or the pull request is refused"
        yield Finding("warning", "untracked-file", loose[0], 1, message)


def _is_prose(change: FileChange) -> bool:
    return (
        change.path.endswith(".md") and change.is_plain_file and not _TOOLING.fullmatch(change.path)
    )


def _keys_from_the_base(proposal: Proposal) -> Iterator[Finding]:
    added = {record.digest for record in proposal.added}
    for record in proposal.added:
        if isinstance(record, Verification) and record.runner_digest in added:
            message = (
                "this signature's key comes with the same pull request, so it verifies nothing; "
                "a maintainer must merge the Runner record first"
            )
            fault = FieldFault("runner-not-in-base", ("spec", "runnerDigest"), message)
            yield proposal.finding(record, fault)


def _reach_of_amendments(proposal: Proposal) -> Iterator[Finding]:
    """One short file can change thousands of pages, which its reviewer must know."""
    for amendment in (record for record in proposal.added if isinstance(record, Amendment)):
        reached = [r for r in proposal.after if amendment.target in (r.digest, *r.source_urls)]
        if reached:
            message = f"this changes the pages of {plural(len(reached), 'record')}"
            message += f", such as {quoted(reached[0].name)}"
            fault = FieldFault("amendment", ("spec", "target"), message, "warning")
        else:
            message = "no record has this digest or links to this address; correct spec.target"
            fault = FieldFault("missing-reference", ("spec", "target"), message)
        yield proposal.finding(amendment, fault)


def _accepted_records_exist(proposal: Proposal) -> Iterator[Finding]:
    """Otherwise it would accept, unseen, whatever a later pull request brings."""
    for acceptance in (record for record in proposal.added if isinstance(record, Acceptance)):
        for digest in acceptance.records:
            if not isinstance(proposal.after.find(digest, Record), Project | Run):
                message = f"{short(digest)} is no run or project; run kledger accept again"
                fault = FieldFault("missing-reference", ("spec", "records"), message)
                yield proposal.finding(acceptance, fault)
                break


def _owned_kinds_in_their_folders(proposal: Proposal) -> Iterator[Finding]:
    """The loader takes a record from anywhere, but CODEOWNERS goes by folder."""
    layout = Layout(proposal.root, proposal.after)
    for record in proposal.touched:
        if isinstance(record, (*MAINTAINER_KINDS, Retraction)):
            folder = "/".join(layout.folder(record).split("/")[:2]) + "/"
            if not record.path.startswith(folder):
                message = f"a {record.kind} needs a maintainer's review; move it to {folder}"
                yield error("misplaced-record", record.path, 1, message)


def _plain_files(proposal: Proposal) -> Iterator[Finding]:
    refused = {finding.path for finding in proposal.findings if finding.code == "symbolic-link"}
    links = [
        c.path for c in proposal.changes.values() if is_in_registry(c.path) and not c.is_plain_file
    ]
    links += [REGISTRY] if (proposal.root / REGISTRY).is_symlink() else []
    for path in set(links) - refused:
        message = "a symbolic link or a submodule; put the files themselves here"
        yield error("symbolic-link", path, 1, message)


def _portable_paths(proposal: Proposal) -> Iterator[Finding]:
    paths = [*proposal.listing.records, *proposal.listing.sources]
    spellings = defaultdict(set)
    folders = {str(f) for path in {p.rpartition("/")[0] for p in paths} for f in _steps(path)}
    for path in (*paths, *folders):
        spellings[path.casefold()].add(path)
    for path in filter(proposal.changes.__contains__, paths):
        if not (is_safe_path(path) and path.isprintable()):
            message = "a backslash, a colon or a control character in a path; rename it"
            yield error("unsafe-path", path, 1, message)
        elif any(len(spellings[str(step).casefold()]) > 1 for step in _steps(path)):
            message = "differs from another path by letter case alone; rename it"
            yield error("unsafe-path", path, 1, message)


def _steps(path: str) -> list[PurePosixPath]:
    return [PurePosixPath(path), *PurePosixPath(path).parents]


def _sources_pinned(proposal: Proposal) -> Iterator[Finding]:
    faulty = {finding.path for finding in proposal.findings if finding.severity == "error"}
    new = [p for p in proposal.listing.sources if p in proposal.changes and p not in faulty]
    # A record that could not be read may be the one that pins it.
    if not new or len(proposal.touched) < sum(
        p in proposal.changes for p in proposal.listing.records
    ):
        return
    sources = proposal.after.sources
    pinned = {short(digest) for record in proposal.after for digest in sources.pinned_by(record)}
    for path in new:
        if digest_in_name(path) not in pinned:
            yield error("stray-file", path, 1, "a stray file: no record pins it; remove it")


def _paths_stay_inside(proposal: Proposal) -> Iterator[Finding]:
    for record in proposal.added:
        named: list[tuple[FieldPath, str | None]]
        named = [(("spec", *steps), record.at(*steps)) for steps in _PATH_FIELDS]
        named += [((*field, "uri"), artifact.uri) for field, artifact in artifacts_of(record)]
        for field, path in named:
            if path and not path.startswith("https://") and _LEAVES.search(path):
                message = (
                    f"{dotted(field)} is {quoted(path)}, a path that leaves the registry; "
                    "give a relative path with no .. in it"
                )
                yield proposal.finding(record, FieldFault("unsafe-path", field, message))


def _axes_within_limits(proposal: Proposal) -> Iterator[Finding]:
    """Only new records are held to this. In a merged one, such an axis just has no value."""
    faulty = {finding.path for finding in proposal.findings if finding.severity == "error"}
    for record in proposal.added:
        if isinstance(record, Workload):
            operation, given = proposal.after.find(record.operation_digest, Operation), record.axes
        else:
            operation, given = record if isinstance(record, Operation) else None, {}
        if operation and operation.path not in faulty:
            for name in operation.oversized_axes(given)[:1]:
                message = (
                    f"the derived axis {name} is over 2^128, or the operation's expressions are "
                    f"over {limits.EXPRESSION_CHARACTERS:,} characters in all; correct them"
                )
                yield proposal.finding(record, FieldFault("too-large", ("spec", "axes"), message))
