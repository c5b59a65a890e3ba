"""Finds a file that the old revision read, though it is today's or may be made from today's."""

import filecmp
import json
import os
import re
import sysconfig
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property
from importlib import metadata
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from kledger.timing.worker.journal import read_journal

NO_SOURCE = re.compile(
    r"\.(md|rst|png|jpe?g|svg|pdf|cff)$|(^|/)(docs?|tests?|\.github)/"
    r"|(^|/)((LICEN[CS]E|NOTICE|COPYING|AUTHORS|README)[^/]*|CODEOWNERS|\.gitignore)$"
)
_ONLY_A_LABEL = re.compile(r"/_*version_*\.py$|\.(egg|dist)-info/|/\.git/")
_INSTALLED = re.compile(r".*/(?:site|dist)-packages/(.*)")
_BUILT_AS_IT_RUNS = re.compile(r"triton|inductor|/\.cache/")
_STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib")).resolve()


class Sharing(IntEnum):
    """The surest first."""

    itself = auto()
    copy = auto()
    built = auto()


@dataclass(frozen=True, order=True)
class SharedFile:
    how: Sharing
    name: str
    changed: tuple[str, ...]  # the files that it is, or may come from


def files_in_journal(journal: Path) -> defaultdict[Path, set[Path]]:
    """Those that are files, each by its real path."""
    found = read_journal(journal)
    for reader, paths in found.items():
        found[reader] = {path.resolve() for path in paths if os.path.isfile(path)}
    return found


class SharedFiles:
    """`changed` are the paths that differ between the working tree, `top`, and its `old` files."""

    def __init__(self, top: Path, old: Path, changed: Set[str], inputs: Sequence[str]) -> None:
        """`inputs` are those of them that a build might read."""
        self._top, self._old, self._changed, self._inputs = top, old, changed, inputs
        self._by_file_name = defaultdict[str, list[str]](list)
        for name in sorted(changed):
            self._by_file_name[PurePosixPath(name).name].append(name)

    def among(self, read: Set[Path], not_build_inputs: Collection[Path]) -> Iterator[SharedFile]:
        """Of what the old revision `read`. The files in `not_build_inputs` are passed over."""
        for path in read:
            if path.is_relative_to(self._old) or _ONLY_A_LABEL.search(str(path)):
                continue
            own = self._own_name(path)
            if own and not self._changed.isdisjoint(map(str, [own, *own.parents])):
                yield SharedFile(Sharing.itself, str(own), (str(own),))
            elif originals := tuple(self._originals(path)):
                yield SharedFile(Sharing.copy, str(own or path), originals)
            elif self._is_built(path) and (sources := tuple(self._sources(path, not_build_inputs))):
                yield SharedFile(Sharing.built, str(own or path), sources)

    def binaries_from_elsewhere(
        self, read_by_both: Set[Path], unread_sources: Sequence[str]
    ) -> Iterator[SharedFile]:
        """Those outside the repository that no index supplied, where a source has changed."""
        for path in read_by_both if unread_sources else ():
            if ".so" in path.suffixes and not (self._own_name(path) or self._is_third_party(path)):
                yield SharedFile(Sharing.built, str(path), tuple(unread_sources))

    def _is_third_party(self, binary: Path) -> bool:
        if _INSTALLED.match(str(binary)):
            return binary in self._from_an_index
        return binary.is_relative_to(_STANDARD_LIBRARY) or bool(
            _BUILT_AS_IT_RUNS.search(str(binary))
        )

    @cached_property
    def _from_an_index(self) -> set[Path]:
        """Binaries only. An installer notes which packages came from a local file (PEP 610)."""
        return {
            Path(file.locate()).resolve()
            for package in metadata.distributions()
            if '"file:' not in (package.read_text("direct_url.json") or "")
            for file in package.files or ()
            if ".so" in file.suffixes
        }

    def _own_name(self, path: Path) -> Path | None:
        """A Python environment often lies in a repository, and is no part of it."""
        is_pythons = _INSTALLED.match(str(path)) or path.is_relative_to(_STANDARD_LIBRARY)
        return None if is_pythons or self._top not in path.parents else path.relative_to(self._top)

    def _originals(self, path: Path) -> list[str]:
        """By its place in an installed package, or else by its name and content."""
        names = self._by_file_name.get(path.name, [])
        installed = _INSTALLED.match(str(path))
        placed = [name for name in names if installed and f"/{name}".endswith(f"/{installed[1]}")]
        return placed or [name for name in names if self._is_a_version(path, name)]

    def _is_a_version(self, path: Path, name: str) -> bool:
        versions = (file for file in (self._top / name, self._old / name) if file.is_file())
        return path.stat().st_size > 0 and any(filecmp.cmp(path, one, False) for one in versions)

    def _is_built(self, path: Path) -> bool:
        if own := self._own_name(path):
            was = self._old / own
            return not was.exists() or was.resolve() == path
        return path in self._installed

    @cached_property
    def _installed(self) -> set[Path]:
        """What was installed from this repository, by the record that installers keep (PEP 610)."""
        found = set[Path]()
        for package in metadata.distributions():
            with suppress(ValueError, KeyError):
                origin = urlsplit(json.loads(package.read_text("direct_url.json") or "")["url"])
                if origin.scheme == "file" and Path(unquote(origin.path)).is_relative_to(self._top):
                    found |= {Path(file.locate()).resolve() for file in package.files or ()}
        return found

    def _sources(self, built: Path, not_build_inputs: Collection[Path]) -> Iterator[str]:
        """No build says what it read, so any change counts that cannot be ruled out."""
        for name in self._inputs:
            file = self._top / name
            is_module = file.suffix == ".py" and file.with_name("__init__.py").is_file()
            is_ruled_out = file in not_build_inputs or (is_module and ".so" in built.suffixes)
            if not (is_ruled_out or NO_SOURCE.search(name)):
                yield name
