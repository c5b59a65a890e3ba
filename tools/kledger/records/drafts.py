"""Records as people write them: several to a file, with names for digests and paths for files."""

import copy
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from kledger.records.building import build_environment, build_protocol
from kledger.records.definitions import Environment, Protocol
from kledger.records.findings import FieldFault, FieldPath, Finding, InvalidRecords, dotted, error
from kledger.records.kinds import KIND_ORDER
from kledger.records.listing import find_root
from kledger.records.loading import open_registry
from kledger.records.manifests import copy_to_record, kind_fault, size_fault
from kledger.records.memory_budget import MemoryBudget, until_finding_limit
from kledger.records.parsers.reading import DataFile
from kledger.records.pinning import pin_files
from kledger.records.record import Record
from kledger.records.registry import Registry, unresolved
from kledger.records.schema import Marked, marked
from kledger.records.sources import SourceFile
from kledger.records.store import Added, store

_DIGEST = re.compile("sha256:[0-9a-f]{64}")
AUTO = "auto."
"""A protocol or environment whose draft's name starts so is filed with generated metadata."""


@dataclass
class ParsedDraft:
    manifest: Any
    file: DataFile
    within: FieldPath

    def finding(self, fault: FieldFault) -> Finding:
        return self.file.finding(fault, self.within)

    def place(self) -> tuple[str, int]:
        return self.file.name, self.file.line_of(self.within)


def _drafts_in(file: DataFile, value: Any, within: FieldPath) -> Iterator[ParsedDraft]:
    if isinstance(value, list):
        for position, item in enumerate(value):
            yield from _drafts_in(file, item, (*within, position))
    elif isinstance(value, dict) and "kind" not in value and "run" in value:
        for part, item in value.items():
            yield ParsedDraft(item, file, (*within, part))
    elif value is not None:
        yield ParsedDraft(value, file, within)


def _read_drafts(paths: Iterable[Path | str], findings: list[Finding]) -> list[ParsedDraft]:
    drafts: list[ParsedDraft] = []
    budget = MemoryBudget(paths := list(paths))
    for path in paths:
        try:
            file = DataFile.read(Path(path))
        except InvalidRecords as refusal:
            findings += refusal.findings
            continue
        for draft in until_finding_limit(findings, _drafts_in(file, file.documents, ())):
            if fault := kind_fault(draft.manifest) or size_fault(draft.manifest):
                findings.append(draft.finding(fault))
            else:
                # The record is a copy, and the draft stays for its lines.
                budget.keep(draft.manifest, draft.place, is_record=False)
                budget.keep(draft.manifest, draft.place, is_record=True)
                drafts.append(draft)
        if next(_drafts_in(file, file.documents, ()), None) is None:
            findings.append(error("not-a-record", path, 1, "holds no record; check the path"))
    return drafts


def read_records(paths: Iterable[Path | str]) -> list[Record]:
    """The records in YAML or JSON files, checked against their schemas. Needs no registry."""
    findings: list[Finding] = []
    records = []
    for draft in until_finding_limit(findings, _read_drafts(paths, findings)):
        record = copy_to_record(draft.manifest)
        if isinstance(record, list):
            findings += map(draft.finding, record)
        else:
            records.append(record)
    if findings:
        raise InvalidRecords(findings)
    return records


def _by_name(manifest: dict[str, Any]) -> list[Marked]:
    references = marked(manifest, "x-refers-to")
    return [r for r in references if isinstance(r.value, str) and not _DIGEST.fullmatch(r.value)]


class _Names:
    """Resolves names to digests: among the records being added first, then in the registry."""

    def __init__(self, filed: Callable[[], Registry]) -> None:
        self._filed = cache(filed)
        self.added: dict[str, list[Record]] = {}
        self.failed: set[tuple[str, str]] = set()

    def resolve(self, manifest: dict[str, Any]) -> dict[FieldPath, FieldFault | None]:
        """Replace names in place. An unresolved field has no fault if its target has one."""
        left: dict[FieldPath, FieldFault | None] = {}
        for reference in _by_name(manifest):
            name, kinds = reference.value, reference.mark
            found = [record for record in self.added.get(name, ()) if record.kind in kinds]
            if not found and any((kind, name) in self.failed for kind in kinds):
                left[reference.field] = None
                continue
            if not found:
                found = self._filed().matching(name, kinds)
            if len(set(found)) == 1:
                reference.holder[reference.key] = found[0].digest
            else:
                code = "ambiguous-name" if found else "missing-reference"
                message = f"{dotted(reference.field)}: {unresolved(name, kinds, found)}"
                left[reference.field] = FieldFault(code, reference.field, message)
        return left


def _with_generated_metadata(record: Record) -> Record:
    """So that two people who describe one set-up file the same bytes, whatever their drafts."""
    if record.name.startswith(AUTO) and isinstance(record, Protocol):
        return build_protocol(record.spec)
    if record.name.startswith(AUTO) and isinstance(record, Environment):
        return build_environment(record.spec)
    return record


def add_files(
    paths: Iterable[Path | str], root: Path | str | None = None, *, dry_run: bool = False
) -> Added:
    """File the records in `paths`, with the files that they name. All or nothing."""
    return add_drafts(paths, find_root(root), dry_run, lambda root, *names: open_registry(root))


def add_drafts(
    paths: Iterable[Path | str], root: Path, dry_run: bool, around: Callable[..., Registry]
) -> Added:
    """`around(root, *names)` gives at least the records that the names could mean."""
    findings: list[Finding] = []
    drafts = _read_drafts(paths, findings)
    used = {reference.value for draft in drafts for reference in _by_name(draft.manifest)}
    names, files = _Names(lambda: around(root, *used)), list[SourceFile]()
    origins: dict[Record, ParsedDraft] = {}
    drafts.sort(key=lambda draft: KIND_ORDER[draft.manifest["kind"]])
    for draft in until_finding_limit(findings, drafts):
        manifest = copy.deepcopy(draft.manifest)
        left = names.resolve(manifest)
        left |= {p.field: p for p in pin_files(manifest, Path(draft.file.name).parent, files)}
        record = copy_to_record(manifest)
        faults = [fault for fault in left.values() if fault]
        if isinstance(record, list):
            faults += [fault for fault in record if fault.field not in left]
            metadata = manifest.get("metadata")
            name = metadata.get("name") if isinstance(metadata, dict) else None
            names.failed.add((manifest["kind"], str(name)))
        else:
            names.added.setdefault(record.name, []).append(record)
            origins.setdefault(_with_generated_metadata(record), draft)
        findings += map(draft.finding, faults)
    try:
        added = store(
            root,
            origins,
            files,
            dry_run=dry_run or bool(findings),
            locate=lambda record, fault: origins[record].finding(fault),
        )
    except InvalidRecords as refusal:
        # A reference to a draft that could not be read is not a second fault.
        later = (f for f in refusal.findings if not findings or f.code != "missing-reference")
        raise InvalidRecords([*findings, *later]) from None
    if findings:
        raise InvalidRecords(findings)
    return added
