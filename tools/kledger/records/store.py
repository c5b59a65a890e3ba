"""Adding records to a registry: all of them, checked, or none."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from kledger.garbage_collection import seldom_collected
from kledger.progress import track
from kledger.records import limits
from kledger.records.checks import RecordChecker
from kledger.records.findings import FieldFault, Finding, InvalidRecords, errors_in, in_order
from kledger.records.kinds import KIND_ORDER
from kledger.records.layout import Layout
from kledger.records.listing import Listing
from kledger.records.loading import Loader
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.schema import references_of
from kledger.records.sources import SourceFile, Sources
from kledger.records.transaction import consistent_listing, locked, write_all
from kledger.records.yaml_writer import record_yaml

Locate = Callable[[Record, FieldFault], Finding]


@dataclass(frozen=True)
class Added:
    """What `store` wrote or, in a dry run, would write."""

    new: list[Record]
    present: list[Record]
    """Those that the registry already had, as it has them."""
    source_paths: list[str]
    warnings: list[Finding]

    def __add__(self, later: "Added") -> "Added":
        present = [one for one in later.present if one not in (*self.new, *self.present)]
        return Added(
            self.new + later.new,
            self.present + present,
            self.source_paths + later.source_paths,
            self.warnings + later.warnings,
        )


def _at_record(record: Record, fault: FieldFault) -> Finding:
    return Finding(fault.severity, fault.code, record.path or record.name, 1, fault.message)


@seldom_collected()
def store(
    root: Path,
    records: Iterable[Record],
    files: Iterable[SourceFile] = (),
    *,
    dry_run: bool = False,
    locate: Locate = _at_record,
) -> Added:
    """File `records` and those `files` that they pin, or raise InvalidRecords and write nothing.

    `locate` turns a fault into a finding at the place where the record came from.
    """
    given = sorted(Registry(records), key=lambda record: KIND_ORDER[record.kind])
    offered = {file.digest: file for file in files}
    with nullcontext() if dry_run else locked(root):
        listing = consistent_listing(root) if dry_run else Listing.of(root)
        loader = Loader(listing)
        loader.read_reachable(digests={d for r in given for d in (r.digest, *references_of(r))})
        if loader.findings:
            raise InvalidRecords(loader.findings)
        filed = Registry(loader.records, loader.sources, root)
        new = [type(r)(r.manifest, r.digest) for r in given if r.digest not in filed]
        sources = Sources(root, listing.sources, offered.values())
        registry = Registry([*filed, *new], sources, root)
        checker = RecordChecker(registry, datetime.now(UTC))
        # A file that arrives after its record must agree with it too.
        to_check = [
            r for r in given if r.digest not in filed or offered.keys() & sources.pinned_by(r)
        ]
        faults = [(r, f) for r in track(to_check, "Checking records") for f in checker.faults(r)]
        if any(fault.severity == "error" for _, fault in faults):
            raise InvalidRecords(locate(*found) for found in faults)

        layout, contents = Layout(root, registry), dict[str, bytes]()
        for record in given:
            for digest in sources.pinned_by(record) if offered else ():
                if digest in offered and digest not in filed.sources:
                    file = offered.pop(digest)
                    path = layout.source_path(file, registry.get(record.digest, Record))
                    contents[path] = file.content
                    faults += _too_large(record, file.content, limits.SOURCE_FILE_BYTES)
        source_paths = list(contents)
        for record in track(new, "Laying out records"):
            content = record_yaml(record).encode()
            record.path = layout.record_path(record, content)
            contents[record.path] = content
            faults += _too_large(record, contents[record.path], limits.RECORD_BYTES)
        findings = in_order(locate(registry.get(r.digest, Record), f) for r, f in faults)
        if errors_in(findings):
            raise InvalidRecords(findings)
        if contents and not dry_run:
            write_all(root, contents)
    present = [filed.get(record.digest, Record) for record in given if record.digest in filed]
    return Added(new, present, source_paths, findings)


def _too_large(record: Record, content: bytes, limit: int) -> list[tuple[Record, FieldFault]]:
    message = f"a file of it would be over the size limit of {limit // limits.MIB} MiB; shorten it"
    return [(record, FieldFault("too-large", (), message))] if len(content) > limit else []
