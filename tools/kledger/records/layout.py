"""Where new files go. Nothing else knows the registry's folders."""

import os
import re
from pathlib import Path, PurePosixPath

from kledger.formatting import short
from kledger.records.boards import ProblemSet, SpotCheck, Submission
from kledger.records.building import build_environment, build_protocol
from kledger.records.canonical import content_digest
from kledger.records.definitions import Environment, Implementation, Operation, Protocol, Workload
from kledger.records.listing import REGISTRY, SOURCES
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.runs import Run
from kledger.records.signatures import Verification
from kledger.records.sources import SourceFile
from kledger.records.yaml_writer import record_yaml

FOLDER_ENTRIES = 1000
_SHARED_FOLDERS = {
    "SoftwareProject": "projects",
    "BenchmarkProtocol": "protocols",
    "ExecutionEnvironment": "environments",
    "Hardware": "hardware",
    "WorkloadCost": "costs",
    "Runner": "runners",
    "Qualification": "qualifications",
    "Retraction": "notices",
    "Attestation": "notices",
    "Amendment": "notices",
    "Acceptance": "notices",
}
# Windows cannot check out the first few; files under a "sources" folder are not records.
_RESERVED = re.compile(rf"(con|prn|aux|nul|com\d|lpt\d)(\..*)?|{SOURCES}|.*\.lock")


def _segment(name: str, longest: int) -> str:
    name = re.sub("[^a-z0-9._-]+", "-", name.lower())[:longest].strip("-._") or "file"
    return f"x-{name}"[:longest] if _RESERVED.fullmatch(name) else name


def _stem(record: Record, content: bytes) -> str:
    """Two people who write one record in other words get two files, which git can merge."""
    stem = _segment(record.name, 40)
    generate = {Protocol.kind: build_protocol, Environment.kind: build_environment}.get(record.kind)
    plain = generate(record.spec).metadata if generate else {"name": stem}
    if record.metadata == plain and content == record_yaml(record, sort_maps=True).encode():
        return stem
    return f"{_segment(record.name, 33)}.{short(content_digest(content))[:6]}"


class Layout:
    """Chooses paths, counting those that it has chosen as if they were on disk."""

    def __init__(self, root: Path, registry: Registry) -> None:
        self._root, self._registry = root, registry
        self._entries: dict[str, set[str]] = {}
        self._homes: dict[str, str] = {}

    def record_path(self, record: Record, content: bytes) -> str:
        name = f"{_stem(record, content)}.{record.short}.yaml"
        return self._enter(self.folder(record), name, record.digest)

    def source_path(self, file: SourceFile, pinned_by: Record) -> str:
        given = PurePosixPath(file.name)
        extension = re.sub("[^a-z0-9]", "", given.suffix.lower())[:8] or "txt"
        name = f"{_segment(given.stem, 32)}.{short(file.digest)}.{extension}"
        return self._enter(f"{self._home(pinned_by)}/{SOURCES}", name, file.digest)

    def folder(self, record: Record) -> str:
        if isinstance(record, Run):
            environment = self._registry.get(record.environment_digest, Environment)
            runs = f"{self._home(record)}/runs"
            return self._enter(runs, _segment(environment.name, 32), environment.digest)
        for record_type, folder in (
            (Workload, "workloads"),
            (Implementation, "implementations"),
            (Verification, "verifications"),
        ):
            if isinstance(record, record_type):
                return f"{self._home(record)}/{folder}"
        return self._home(record)

    def _home(self, record: Record) -> str:
        """The folder of the operation or the entrant that `record` belongs to, or of its kind."""
        get = self._registry.get
        if isinstance(record, Verification):
            return self._home(get(record.run_digest, Record))
        if isinstance(record, SpotCheck):
            return self._home(get(record.submission_digest, Submission))
        if isinstance(record, Submission):
            board = self._home(get(record.problem_set_digest, ProblemSet))
            return self._enter(board, _segment(record.entrant, 40), record.digest)
        if isinstance(record, ProblemSet):
            return self._enter(f"{REGISTRY}/boards", _segment(record.name, 40), record.digest)
        if isinstance(record, Run):
            return self._home(get(record.workload_digest, Workload))
        if isinstance(record, Workload | Implementation):
            return self._home(get(record.operation_digest, Operation))
        if not isinstance(record, Operation):
            return f"{REGISTRY}/{_SHARED_FOLDERS[record.kind]}"
        if record.digest not in self._homes:
            operations = f"{REGISTRY}/operations"
            if record.path.startswith(f"{operations}/"):
                home = os.path.dirname(record.path)
            else:
                family = self._enter(operations, _segment(record.family, 24), record.digest)
                home = self._enter(family, _segment(record.name, 40), record.digest)
            self._homes[record.digest] = home
        return self._homes[record.digest]

    def _enter(self, folder: str, name: str, digest: str) -> str:
        if folder not in self._entries:
            on_disk = self._root / folder
            self._entries[folder] = set(os.listdir(on_disk)) if on_disk.is_dir() else set()
        entries = self._entries[folder]
        if name in entries or len(entries) < FOLDER_ENTRIES:
            entries.add(name)
            return f"{folder}/{name}"
        return f"{folder}/{short(digest)[:2]}/{name}"
