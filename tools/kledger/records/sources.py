"""Files that records pin: kernels, references, raw samples and logs, all found by digest."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from kledger.formatting import short
from kledger.records import limits
from kledger.records.boards import ProblemSet
from kledger.records.canonical import canonical_json, content_digest
from kledger.records.definitions import Implementation
from kledger.records.findings import FieldPath, InvalidRecords
from kledger.records.listing import by_short_digest
from kledger.records.parsers.reading import read_bytes
from kledger.records.parsers.strict_json import json_object
from kledger.records.record import Artifact, Record
from kledger.records.schema import marked


@dataclass(frozen=True)
class SourceFile:
    """A file on its way into the registry. It is kept if a new or given record pins it."""

    name: str
    content: bytes

    @property
    def digest(self) -> str:
        return content_digest(self.content)

    @property
    def artifact(self) -> dict[str, str]:
        """How a record refers to it."""
        return {"uri": PurePosixPath(self.name).name.replace(":", "-"), "digest": self.digest}


def tree_files(files: Mapping[str, bytes]) -> list[SourceFile]:
    """A kernel of several files: first its index, whose digest is the treeDigest, then each."""
    index = canonical_json({path: content_digest(content) for path, content in files.items()})
    return [SourceFile("tree.json", index), *(SourceFile(*file) for file in files.items())]


def is_safe_path(path: str) -> bool:
    """Whether `path` stays inside any folder that it is joined to, on any system."""
    steps = path.split("/")
    return not any(s in ("", ".", "..") or "\\" in s or ":" in s or "\0" in s for s in steps)


class Sources:
    """A registry's pinned files. One that disagrees with its digest counts as absent."""

    def __init__(
        self, root: Path = Path(), paths: Iterable[str] = (), unfiled: Iterable[SourceFile] = ()
    ) -> None:
        self._root = root
        self._listed = list(paths)
        self._unfiled = {file.digest: file.content for file in unfiled}
        self._present: dict[str, bool] = {}

    @cached_property
    def _paths(self) -> dict[str, list[str]]:
        return by_short_digest(self._listed)

    def __contains__(self, digest: str) -> bool:
        if digest not in self._present:
            self._present[digest] = self.read(digest) is not None
        return self._present[digest]

    def paths(self, digest: str) -> list[str]:
        """The files whose names claim this digest."""
        return self._paths.get(short(digest), [])

    def read(self, digest: str) -> bytes | None:
        for path in self.paths(digest):
            try:
                content = read_bytes(self._root / path, limits.SOURCE_FILE_BYTES)
            except InvalidRecords:
                continue
            if content_digest(content) == digest:
                return content
        return self._unfiled.get(digest)

    def tree(self, digest: str | None) -> dict[str, str] | None:
        """{relative path: content digest}, if the registry has a valid index with this digest."""
        try:
            index = json_object((self.read(digest or "") or b"").decode())
        except UnicodeDecodeError:
            return None
        if not index:
            return None
        is_valid = all(is_safe_path(path) and isinstance(pin, str) for path, pin in index.items())
        return index if is_valid else None

    def files_of(self, implementation: Implementation) -> dict[str, str] | None:
        """{relative path: content digest} of a kernel whose every file is here."""
        files = self.tree(implementation.tree_digest)
        if files is None and implementation.source_digest and not implementation.tree_digest:
            name = PurePosixPath(implementation.file_name or "").name
            files = {name if is_safe_path(name) else "kernel.py": implementation.source_digest}
        return files if files and all(digest in self for digest in files.values()) else None

    def pinned_by(self, record: Record) -> dict[str, FieldPath]:
        """The digest of each file that `record` pins, with the field that pins it."""
        pins = {artifact.digest: field for field, artifact in artifacts_of(record)}
        if isinstance(record, ProblemSet):
            pins |= {p.digest: ("spec", "problems", name) for name, p in record.problems.items()}
        if isinstance(record, Implementation):
            if record.source_digest:
                pins[record.source_digest] = ("spec", "source", "contentDigest")
            if record.tree_digest:
                members = (self.tree(record.tree_digest) or {}).values()
                field = ("spec", "projectRevision", "treeDigest")
                pins |= dict.fromkeys([record.tree_digest, *members], field)
            if licence := record.at("licensing", "evidence", "digest"):
                pins[licence] = ("spec", "licensing", "evidence", "digest")
        return pins


def artifacts_of(record: Record) -> list[tuple[FieldPath, Artifact]]:
    return [(at.field, Artifact(**at.value)) for at in marked(record.manifest, "x-artifact")]
