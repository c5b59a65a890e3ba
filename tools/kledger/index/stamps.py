"""Telling whether files have changed: the registry's, and the tool's own."""

import os
import sys
import time
from functools import cache, cached_property
from importlib.util import find_spec
from operator import attrgetter, itemgetter
from pathlib import Path

from kledger.hardware.catalog import SHIPPED_HARDWARE
from kledger.index.database import hash_of
from kledger.records import limits
from kledger.records.findings import InvalidRecords
from kledger.records.listing import is_source_path
from kledger.records.parsers.reading import read_bytes
from kledger.records.schema import SCHEMAS
from kledger.records.transaction import consistent_listing

PACKAGE = Path(__file__).parents[1]
TICK_NS = 2 * 10**9
"""The coarsest clock of a file system. Two edits closer than this may leave the same times."""
_LIBRARIES = ("yaml", "jsonschema_rs", "rfc8785", "cryptography", "msgspec")
# A program can put back a file's mtime, but not its ctime.
_stamp = attrgetter("st_ino", "st_size", "st_mtime_ns", "st_ctime_ns")

Files = dict[str, tuple[str | None, str]]
"""By path: a file's stamp, unless it was too new to have one, and the hash of its content."""


class FilesChanged(Exception):
    """The files could not all be read as they were at one moment."""


class Survey:
    """A registry's files as they are now, found without opening one."""

    def __init__(self, root: Path) -> None:
        self._settled_before = time.time_ns() - TICK_NS
        self.listing = consistent_listing(root)
        self._paths = self.listing.records + self.listing.sources
        try:
            self._stamps = list(map(_stamp, map(os.stat, map(f"{root}/".__add__, self._paths))))
        except OSError:
            raise FilesChanged from None

    @cached_property
    def summary(self) -> str | None:
        """One hash of all paths and stamps, or None if the next edit might not change it."""
        if max(map(itemgetter(-1), self._stamps), default=0) >= self._settled_before:
            return None
        # Unlike that of text, the hash of integers is the same in every process.
        return hash_of(os.fsencode("\0".join([*self._paths, str(hash(tuple(self._stamps)))])))

    def files(self, known: Files) -> Files:
        """Reads those files whose stamps are not the `known` ones."""
        files: Files = {}
        for path, numbers in zip(self._paths, self._stamps, strict=True):
            stamp = str(numbers) if numbers[-1] < self._settled_before else None
            was, content = known.get(path, (None, ""))
            if stamp is None or stamp != was:
                content = self._hash(path)
            files[path] = stamp, content
        return files

    def _hash(self, path: str) -> str:
        limit = limits.SOURCE_FILE_BYTES if is_source_path(path) else limits.RECORD_BYTES
        try:
            return hash_of(read_bytes(f"{self.listing.root}/{path}", limit))
        except InvalidRecords:
            raise FilesChanged from None


def changed_paths(old: Files, new: Files) -> set[str]:
    """Added, edited or removed."""
    edited = {path for path, (_, content) in new.items() if path in old and old[path][1] != content}
    return edited | (old.keys() ^ new.keys())


def tool_on_disk() -> str:
    """The code and its data by content, since an editable install changes under one version."""
    own = sorted(
        f"{folder}/{name}"
        for top in (PACKAGE, SCHEMAS, SHIPPED_HARDWARE)
        for folder, _, names in os.walk(top)
        for name in names
        if name.endswith((".py", ".schema.json", ".yaml"))
    )
    specs = map(find_spec, _LIBRARIES)
    libraries = [_stamp(os.stat(spec.origin)) for spec in specs if spec and spec.origin]
    contents = [read_bytes(path, limits.SOURCE_FILE_BYTES) for path in own]
    return hash_of(b"\0".join([ascii((sys.version, libraries, own)).encode(), *contents]))


running_tool = cache(tool_on_disk)
