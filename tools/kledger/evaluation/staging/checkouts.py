"""Finding a pinned file: in the registry, or else in a local checkout, by its digest alone."""

import os
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from kledger import git
from kledger.errors import LedgerError
from kledger.records import limits
from kledger.records.canonical import content_digest
from kledger.records.definitions import Implementation, Operation
from kledger.records.sources import Sources, is_safe_path


class Checkout:
    """A folder's Python files and, if it is a git repository, their earlier versions."""

    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise LedgerError(f"{folder}: no such folder; --checkout takes a clone of the source")
        self._folder = folder

    def read(self, digest: str, name: str) -> bytes | None:
        """`name` only narrows the search of the history."""
        if (path := self._files.get(digest)) and content_digest(now := path.read_bytes()) == digest:
            return now
        versions = (
            git.run(self._folder, "cat-file", "blob", blob) for blob in self._blobs.get(name, ())
        )
        return next((content for content in versions if content_digest(content) == digest), None)

    @cached_property
    def _files(self) -> dict[str, Path]:
        return {
            content_digest(path.read_bytes()): path
            for path in self._folder.rglob("*.py")
            if path.is_file() and path.stat().st_size <= limits.SOURCE_FILE_BYTES
        }

    @cached_property
    def _blobs(self) -> dict[str, set[str]]:
        """Every version that a file of each name has had."""
        options = "--all", "--raw", "--root", "-m", "--no-abbrev", "--no-renames", "--format=", "-z"
        try:
            fields = os.fsdecode(git.run(self._folder, "log", *options, "--", ".")).split("\0")
        except git.GitError:
            return {}
        blobs = defaultdict(set)
        for change, path in zip(fields[::2], fields[1::2], strict=False):
            _, mode, _, blob, _ = change.split()
            if mode.startswith("100"):
                blobs[PurePosixPath(path).name].add(blob)
        return blobs


class SourceFinder:
    def __init__(
        self, sources: Sources, checkouts: Sequence[Path] = (), at_hand: Sequence[bytes] = ()
    ) -> None:
        self._sources = sources
        self._at_hand = {content_digest(content): content for content in at_hand}
        self._checkouts = [Checkout(folder) for folder in checkouts]
        self._found: dict[tuple[str, str], bytes | None] = {}

    def reference(self, operation: Operation) -> bytes | None:
        pinned = operation.reference
        return self.read(pinned.digest, unquote(pinned.uri)) if pinned else None

    def files(self, kernel: Implementation) -> dict[str, bytes] | None:
        """{relative path: content}, if every file is found."""
        pins = self._sources.tree(kernel.tree_digest)
        if pins is None and kernel.source_digest and not kernel.tree_digest:
            name = PurePosixPath(kernel.file_name or kernel.entry_path or "").name
            pins = {name if is_safe_path(name) else "kernel.py": kernel.source_digest}
        files = {path: self.read(digest, path) for path, digest in (pins or {}).items()}
        found = {path: content for path, content in files.items() if content is not None}
        return found if found and found == files else None

    def read(self, digest: str, path: str) -> bytes | None:
        name = PurePosixPath(path).name
        if (digest, name) not in self._found:
            content = self._at_hand.get(digest) or self._sources.read(digest)
            for checkout in self._checkouts:
                content = checkout.read(digest, name) if content is None else content
            self._found[digest, name] = content
        return self._found[digest, name]
