"""The output folder. It keeps a list of what was written there, and touches nothing else."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock

from kledger import git
from kledger.errors import LedgerError
from kledger.records import state
from kledger.records.listing import REGISTRY
from kledger.records.sources import is_safe_path

LIST = ".kledger-site"
_BUFFER = 4096  # With a size given, `open` does not ask whether each file is a terminal.
_NEVER_REMOVED = {".git", state.WORK, REGISTRY}


class SiteFolder:
    def __init__(self, path: Path, earlier: set[str], journal: BinaryIO) -> None:
        self.path, self._earlier, self._journal = path, earlier, journal
        self.sizes: dict[str, int] = {}
        self._folders = {str(path)}
        """Those known to exist, and to be no link."""
        self._made: set[str] = set()
        """Those that this build made, which hold nobody else's files."""

    def write(self, name: str, content: str | bytes) -> None:
        """A `name` that ends in a slash is a page."""
        name += "index.html" if name.endswith("/") or not name else ""
        data = content.encode() if isinstance(content, str) else content
        target = f"{self.path}/{name}"
        folder = target.rpartition("/")[0]
        self._make_folder(folder)
        may_exist = folder not in self._made
        if name not in self._earlier and name not in self.sizes:
            if may_exist and os.path.lexists(target):
                raise LedgerError(
                    f"{target} was not written by kledger site, and is in the way; "
                    "move it, or choose another --out"
                )
            # Listed before it exists, so that a killed build leaves nothing unaccounted for.
            self._journal.write(f"{name}\n".encode())
            self._journal.flush()
        if may_exist and os.path.islink(target):
            _refuse_link(target)
        with open(target, "wb", buffering=_BUFFER) as file:
            file.write(data)
        self.sizes[name] = len(data)

    def _make_folder(self, folder: str) -> None:
        if folder not in self._folders:
            self._make_folder(folder.rpartition("/")[0])
            try:
                os.mkdir(folder)
                self._made.add(folder)
            except FileExistsError:
                _refuse_link(folder)
            self._folders.add(folder)

    def remove_stale(self, but: set[str]) -> None:
        for name in self._earlier - self.sizes.keys() - but:
            target = self.path / name
            if os.path.realpath(target.parent) != str(target.parent) or target.is_dir():
                continue
            if not _NEVER_REMOVED.isdisjoint(name.casefold().split("/")):
                continue
            target.unlink(missing_ok=True)
            with suppress(OSError):
                for parent in Path(name).parents[:-1]:
                    (self.path / parent).rmdir()


def _refuse_link(path: Path | str) -> None:
    if os.path.realpath(path) != str(path):
        raise LedgerError(f"{path} leads through a symbolic link; remove the link")


def _committed_names(path: Path) -> set[str]:
    """What the list holds as git has it, under whichever spelling of its name."""
    if not state.committed(path, [path / LIST]):
        return set()
    spellings = [name for name in git.tracked_files(path) if name.casefold() == LIST]
    lists = git.read_files(path, ":0", spellings).values()
    return {name for text in lists for name in text.decode(errors="replace").splitlines()}


@contextmanager
def site_folder(path: Path) -> Iterator[SiteFolder]:
    """Wait for any other build into `path`. On success, remove what only earlier builds wrote.

    A site may be committed with its list, but anyone may have written such a list. So it lets
    only committed files be replaced, and none be removed.
    """
    for link in filter(Path.is_symlink, (path, *path.parents)):
        if state.committed(link.parent, [link]):
            raise LedgerError(f"{link} is a link that came with a commit; choose another --out")
    path.mkdir(parents=True, exist_ok=True)
    path = path.resolve()
    key = hashlib.sha256(os.fsencode(path)).hexdigest()[:16]
    with FileLock(Path(tempfile.gettempdir()) / f"kledger-site-{key}.lock"):
        for name in (LIST, f"{LIST}.new"):
            _refuse_link(path / name)
        claimed = _committed_names(path)
        with open(path / LIST, "a+b") as journal:
            journal.seek(0)
            *whole, torn = journal.read().decode(errors="replace").split("\n")
            journal.truncate(journal.tell() - len(torn))
            earlier = set(filter(is_safe_path, whole))
            if claimed:
                earlier -= claimed - set(git.tracked_files(path))
            folder = SiteFolder(path, earlier, journal)
            yield folder
        folder.remove_stale(but=claimed)
        (path / f"{LIST}.new").write_text("".join(f"{name}\n" for name in sorted(folder.sizes)))
        (path / f"{LIST}.new").replace(path / LIST)
