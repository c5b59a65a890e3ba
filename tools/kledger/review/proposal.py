"""A branch as a pull request: the registry at its base, and as merging would leave it."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from kledger import git
from kledger.formatting import short
from kledger.ranking.groups import AFFECT_EVERY_GROUP, SHARED, groups_of
from kledger.records.canonical import content_digest
from kledger.records.findings import FieldFault, Finding, InvalidRecords
from kledger.records.listing import REGISTRY, Listing, digest_in_name, is_source_path
from kledger.records.loading import Loader
from kledger.records.manifests import to_record
from kledger.records.parsers.reading import RECORD_SUFFIXES, DataFile
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.schema import marked, references_of
from kledger.records.sources import SourceFile, Sources
from kledger.records.transaction import consistent_listing

# A merged record has these when another one is gone, through no fault of its own.
_CAUSED_ELSEWHERE = {"missing-reference", "unsigned-runner-run"}
_IGNORED = "git ignores this file, so the pull request will lack it; add it with git add --force"


@dataclass(frozen=True)
class Proposal:
    root: Path
    base: str
    """The commit at the tip of the base."""
    changes: dict[str, git.FileChange]
    """By path: what the working tree has changed since the merge base."""
    before: Registry
    after: Registry
    """As written, so it may have errors."""
    touched: list[Record]
    """Those in changed files, as they are now."""
    replaced_sources: dict[str, bytes]
    """The base's content of each source file that the branch changes or deletes."""
    listing: Listing
    findings: list[Finding]
    """What `validate` finds, without its warnings about files that the branch leaves alone."""

    @cached_property
    def added(self) -> list[Record]:
        return [record for record in self.after if record.digest not in self.before]

    @cached_property
    def lost(self) -> list[Record]:
        return [record for record in self.before if record.digest not in self.after]

    def finding(self, record: Record, fault: FieldFault) -> Finding:
        file = DataFile(record.path, (self.root / record.path).read_bytes())
        return file.finding(fault)


def is_in_registry(path: str) -> bool:
    return path.startswith(f"{REGISTRY}/")


def read_proposal(root: Path, ref: str) -> Proposal:
    """What the base has gained since the branch left it is read from git, into both sides.

    So a branch that is behind gets the report that its merge commit gets in CI.
    """
    fork, base = git.merge_base(root, ref), git.resolve(root, ref)
    ours = {change.path: change for change in git.changes(root, fork)}
    theirs = {change.path for change in git.changes(root, fork, base)} - ours.keys()
    incoming = git.read_files(root, base, filter(is_in_registry, theirs))
    replaced = git.read_files(root, base, filter(is_in_registry, ours))
    ignored = set(git.ignored_files(root, REGISTRY))
    listing = _without(consistent_listing(root), theirs | ignored)

    loader = Loader(listing)
    loader.read_all()
    written, merged = loader.records, list(records_in(incoming))
    after = _registry(root, [*written, *merged], listing.sources, incoming)
    loader.check(written, after, datetime.now(UTC))
    for path in listing.sources:
        loader.check_source(path)
    touched = [record for record in written if record.path in ours]
    # The warning about a second copy lands on the later path, which may be the merged one.
    digests = {record.digest for record in touched}
    concerned = ours.keys() | {record.path for record in written if record.digest in digests}
    findings = [
        finding
        for finding in listing.findings + loader.findings
        if finding.severity == "error" or finding.path in concerned
    ]
    findings += [
        Finding("warning", "ignored-file", path, 1, _IGNORED)
        for path in ignored
        if digest_in_name(path)
    ]

    faulty = {f.path for f in findings if f.severity == "error" and f.code not in _CAUSED_ELSEWHERE}
    kept = [record for record in written if record.path not in ours and record.path not in faulty]
    before = _registry(
        root,
        [*kept, *merged, *records_in(replaced)],
        [path for path in listing.sources if path not in ours],
        incoming | replaced,
    )
    # A record that is faulty in the base is on neither side, or it would count as added.
    after = Registry(
        (record for record in after if record.path in ours or record.digest in before),
        after.sources,
        root,
    )
    sources = {path: content for path, content in replaced.items() if is_source_path(path)}
    return Proposal(root, base, ours, before, after, touched, sources, listing, findings)


def unaffected_by(proposal: Proposal) -> set[str]:
    """The digests of the records whose whole group stands on both sides as it is."""
    before, after = proposal.before, proposal.after
    # A file that the branch leaves alone is one object on both sides.
    changed = [r for r in before if after.find(r.digest, Record) is not r]
    changed += [r for r in after if before.find(r.digest, Record) is not r]
    if any(isinstance(record, AFFECT_EVERY_GROUP) for record in changed):
        return set()
    records, digests = [*before, *changed], {record.digest for record in changed}
    shared = {record.digest for record in records if isinstance(record, SHARED)}
    if changed_shared := digests & shared:
        digests |= {r.digest for r in records if not changed_shared.isdisjoint(references_of(r))}
    files = {digest_in_name(path) for path in proposal.changes if is_source_path(path)}
    files |= {short(content_digest(content)) for content in proposal.replaced_sources.values()}
    if files:
        pinned_by = after.sources.pinned_by
        digests |= {r.digest for r in records if not files.isdisjoint(map(short, pinned_by(r)))}
    groups = ({record.digest for record in group} for group in groups_of(records, shared))
    return set().union(*(group for group in groups if digests.isdisjoint(group)))


def resolvable(records: Iterable[Record], sources: Sources) -> Registry:
    """Those of `records` whose references all lead to others of them, so that they can rank."""
    registry = Registry(records)
    referrers, dangling = defaultdict(list), []
    for record in registry:
        for reference in marked(record.manifest, "x-refers-to"):
            referrers[reference.value].append(record.digest)
            target = registry.find(reference.value, Record)
            if target is None or target.kind not in reference.mark:
                dangling.append(record.digest)
    for digest in dangling:
        dangling += referrers.pop(digest, ())
    return Registry(registry.without(set(dangling)), sources)


def _without(listing: Listing, paths: Collection[str]) -> Listing:
    return Listing(
        listing.root,
        [path for path in listing.records if path not in paths],
        [path for path in listing.sources if path not in paths],
        [finding for finding in listing.findings if finding.path not in paths],
    )


def records_in(files: Mapping[str, bytes]) -> Iterator[Record]:
    for path, content in files.items():
        if path.endswith(RECORD_SUFFIXES) and not is_source_path(path):
            with suppress(InvalidRecords):
                for document in DataFile(path, content).documents[:1]:
                    if isinstance(record := to_record(document, path), Record):
                        yield record


def _registry(
    root: Path, records: list[Record], on_disk: list[str], in_git: Mapping[str, bytes]
) -> Registry:
    files = (
        SourceFile(os.path.basename(path), content)
        for path, content in in_git.items()
        if is_source_path(path)
    )
    first_path_first = sorted(records, key=lambda record: record.path)
    return Registry(first_path_first, Sources(root, on_disk, files), root)
