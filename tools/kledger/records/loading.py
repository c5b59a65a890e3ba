"""Reading and checking a registry: all of it, or some files and what they refer to."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from kledger.formatting import short
from kledger.garbage_collection import seldom_collected
from kledger.progress import track
from kledger.records import limits
from kledger.records.canonical import content_digest
from kledger.records.checks import RecordChecker, Summaries
from kledger.records.definitions import Environment
from kledger.records.findings import (
    FieldFault,
    Finding,
    InvalidRecords,
    error,
    errors_in,
    in_order,
    invalid,
)
from kledger.records.listing import (
    Listing,
    by_short_digest,
    digest_in_name,
    find_root,
    is_source_path,
)
from kledger.records.manifests import to_record
from kledger.records.parsers.reading import DataFile, read_bytes
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.schema import references_of
from kledger.records.sources import Sources
from kledger.records.transaction import consistent_listing

_RESTORE = "if it is merged, restore it and file the correction as a new record"


class Loader:
    """Reads each file at most once, and gathers the findings."""

    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self.findings: list[Finding] = []
        self.sources = Sources(listing.root, listing.sources)
        self.broken: set[str] = set()
        self.summaries: Summaries = {}
        self._read: dict[str, Record | None] = {}

    @cached_property
    def paths_by_digest(self) -> dict[str, list[str]]:
        return by_short_digest(self.listing.records)

    @property
    def records(self) -> list[Record]:
        return [record for _, record in sorted(self._read.items()) if record]

    def read_all(self) -> None:
        for path in track(self.listing.records, "Reading records"):
            self.read(path)

    def read_reachable(self, paths: Iterable[str] = (), digests: Iterable[str] = ()) -> None:
        """Read `paths`, the records with `digests`, and all that they refer to."""
        pending = [*paths, *(path for digest in digests for path in self._paths_of(digest))]
        with seldom_collected():
            while pending:
                if (path := pending.pop()) not in self._read and (record := self.read(path)):
                    pending += self._paths_of(record.digest)
                    for digest in references_of(record):
                        pending += self._paths_of(digest)

    def read(self, path: str) -> Record | None:
        if path not in self._read:
            try:
                self._read[path] = self._parse(path)
            except InvalidRecords as refusal:
                self._read[path] = None
                self.findings += refusal.findings
                self.broken.add(digest_in_name(path) or "")
        return self._read[path]

    def adopt(self, records: Iterable[Record]) -> None:
        """Take these as what their files hold."""
        self._read |= {record.path: record for record in records}

    def check_source(self, path: str) -> None:
        try:
            content = read_bytes(self.listing.root / path, limits.SOURCE_FILE_BYTES, path)
        except InvalidRecords as refusal:
            self.findings += refusal.findings
            return
        actual, claimed = short(content_digest(content)), digest_in_name(path)
        if claimed is None:
            message = (
                f"a source file's name must end in .{actual} and its extension; use kledger add"
            )
            self.findings.append(error("file-name", path, 1, message))
        elif claimed != actual:
            message = (
                f"the file's digest is {actual}, and its name says {claimed}: it was edited, or "
                f"its line endings were converted; {_RESTORE}"
            )
            self.findings.append(error("source-digest-mismatch", path, 1, message))

    def check(self, records: list[Record], registry: Registry, now: datetime) -> None:
        checker = RecordChecker(registry, now, frozenset(self.broken), self.summaries)
        for record in track(records, "Checking records"):
            faults = list(checker.faults(record))
            first = registry.get(record.digest, Record).path
            if first != record.path:
                message = f"the same record is in {first}, which is used; this file may be removed"
                faults.append(FieldFault("duplicate-record", (), message, "warning"))
            if faults:
                file = self._open(record.path)
                self.findings += map(file.finding, faults)

    @seldom_collected()
    def inspect(self, now: datetime) -> tuple[Registry, list[Finding]]:
        self.read_all()
        records = self.records
        registry = Registry(records, self.sources, self.listing.root)
        self.check(records, registry, now)
        for path in track(self.listing.sources, "Checking sources"):
            self.check_source(path)
        return registry, in_order(self.listing.findings + self.findings)

    def _paths_of(self, digest: str) -> list[str]:
        return self.paths_by_digest.get(short(digest), [])

    def _open(self, path: str) -> DataFile:
        return DataFile(path, read_bytes(f"{self.listing.root}/{path}", limits.RECORD_BYTES, path))

    def _parse(self, path: str) -> Record:
        file = self._open(path)
        if len(file.documents) != 1 or isinstance(file.documents[0], list):
            message = "a registry file holds exactly one record; file several with kledger add"
            raise invalid("not-a-record", path, 1, message)
        record = to_record(file.documents[0], path)
        if isinstance(record, list):
            raise InvalidRecords(map(file.finding, record))
        claimed = digest_in_name(path)
        if claimed != record.short:
            if claimed:
                code, cause = "digest-mismatch", f"its name says {claimed}: the spec was edited"
            else:
                code, cause = "file-name", "its name lacks that"
            message = (
                f"the record's digest is {record.short}, and {cause}; {_RESTORE}; "
                f"if it is new, rename it to end in .{record.short}{Path(path).suffix}"
            )
            self.findings.append(file.finding(FieldFault(code, ("spec",), message)))
            self.broken.add(claimed or "")
        return record


def names_a_runner(records: Iterable[Record]) -> bool:
    """Signatures refer to runs, not the reverse, so such records need the whole registry."""
    return any(isinstance(r, Environment) and r.runner_fingerprint is not None for r in records)


def inspect(root: Path, now: datetime | None = None) -> tuple[Registry, list[Finding]]:
    """The readable records under `root`, and every finding."""
    return Loader(consistent_listing(root)).inspect(now or datetime.now(UTC))


def inspect_files(root: Path, paths: Iterable[Path]) -> tuple[Registry, list[Finding]]:
    """`inspect` for some files or folders, and what they refer to."""
    listing = consistent_listing(root)
    loader = Loader(listing)
    wanted, findings = _select(listing, paths)
    loader.read_reachable(path for path in wanted if not is_source_path(path))
    records, findings = loader.records, findings + loader.findings
    if names_a_runner(records):
        loader.read_all()
    loader.findings = findings
    loader.check(records, Registry(loader.records, loader.sources, root), datetime.now(UTC))
    pinned = {d for record in records for d in loader.sources.pinned_by(record)}
    files = {path for digest in pinned for path in loader.sources.paths(digest)}
    for path in files.union(filter(is_source_path, wanted)):
        loader.check_source(path)
    return Registry(records, loader.sources, root), in_order(loader.findings)


def _select(listing: Listing, paths: Iterable[Path]) -> tuple[list[str], list[Finding]]:
    known = {*listing.records, *listing.sources}
    refused = {finding.path: finding for finding in listing.findings}
    wanted: list[str] = []
    findings: list[Finding] = []
    for given in paths:
        path = given if given.is_symlink() or given.exists() else listing.root / given
        path = path.resolve() if path.name in ("", "..") else path.parent.resolve() / path.name
        inside = path == listing.root or path.is_relative_to(listing.root / "registry")
        if not (path.is_symlink() or path.exists()):
            findings.append(error("unreadable", given, 1, "no such file; check the path"))
        elif not inside:
            message = "not in registry/; check it with kledger add --dry-run, or kledger digest"
            findings.append(error("outside-registry", given, 1, message))
        else:
            name = "registry" if path == listing.root else path.relative_to(listing.root).as_posix()
            is_folder = path.is_dir() and not path.is_symlink()
            names = (
                [p for p in (*known, *refused) if p.startswith(f"{name}/")] if is_folder else [name]
            )
            wanted += [name for name in names if name in known]
            findings += [refused[name] for name in names if name in refused]
    return wanted, findings


def open_registry(root: Path | str | None = None) -> Registry:
    """The registry in `root`, or the nearest one upward. Raises InvalidRecords if it has errors."""
    registry, findings = inspect(find_root(root))
    if errors := errors_in(findings):
        raise InvalidRecords(errors)
    return registry
