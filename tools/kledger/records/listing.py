"""The files of a registry, found from directory listings alone."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from kledger.errors import LedgerError
from kledger.grouping import grouped
from kledger.records.findings import Finding, error
from kledger.records.parsers.reading import RECORD_SUFFIXES

REGISTRY = "registry"
SOURCES = "sources"
_DIGEST_IN_NAME = re.compile(r"\.([0-9a-f]{12})(?:\.[^.]*)?$")
_NOT_DATA = {"README.md", ".gitkeep", ".DS_Store"}
_LINK = "a symbolic link, or not a plain file; put the file itself here"
_STRAY = "a stray file: not a record (.yaml), and not under sources/; move it out of registry/"


def find_root(start: Path | str | None = None) -> Path:
    """`start` if it holds `registry/`; with no `start`, the nearest such folder upward."""
    here = Path(start or ".").resolve()
    for folder in [here] if start else [here, *here.parents]:
        if (folder / REGISTRY).is_dir():
            return folder
    where = f"in {start}" if start else "here or in any folder above"
    raise LedgerError(f"no registry/ folder {where}; pass --root DIR, or run: kledger init DIR")


def digest_in_name(path: str) -> str | None:
    found = _DIGEST_IN_NAME.search(path, path.rfind("/") + 1)
    return found[1] if found else None


def is_source_path(path: str) -> bool:
    return f"/{SOURCES}/" in path


@dataclass
class Listing:
    """Paths are relative to `root`, and in order, so that "the first path" is well defined."""

    root: Path
    records: list[str] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)

    @classmethod
    def of(cls, root: Path) -> "Listing":
        listing = cls(root)
        pending = [REGISTRY]
        while pending:
            folder = pending.pop()
            in_sources = is_source_path(folder + "/")
            with os.scandir(f"{root}/{folder}") as entries:
                for entry in entries:
                    path = f"{folder}/{entry.name}"
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(path)
                    elif not entry.is_file(follow_symlinks=False):
                        listing.findings.append(error("symbolic-link", path, 1, _LINK))
                    elif entry.name in _NOT_DATA:
                        continue
                    elif in_sources:
                        listing.sources.append(path)
                    elif path.endswith(RECORD_SUFFIXES):
                        listing.records.append(path)
                    else:
                        listing.findings.append(error("stray-file", path, 1, _STRAY))
        listing.records.sort()
        listing.sources.sort()
        return listing


def by_short_digest(paths: list[str]) -> dict[str, list[str]]:
    """Paths by the twelve digits in their names; "" gathers those with none."""
    return grouped(paths, lambda path: digest_in_name(path) or "")
