"""Where kernels keep what they build, for the next round and the next command."""

import fcntl
import os
import shutil
import sys
import time
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

from kledger.records.canonical import content_digest
from kledger.timing.job import Kernel

_KEPT_SECONDS = 30 * 24 * 3600
_MAX_BYTES_KEPT = 2 * 2**30  # for one source
_MAX_LOCKS = 256  # each takes a file descriptor


def source_digest(implementation: Kernel) -> str:
    files = implementation.files.items()
    contents = [(name, content_digest(path.read_bytes())) for name, path in files]
    return content_digest(ascii(contents).encode())


def identity_of(implementation: Kernel) -> object:
    if not (revision := implementation.revision):
        return source_digest(implementation)
    # Its sources may be anywhere in the repository, so two revisions never share a build.
    which = revision.folder != revision.working_tree and revision.folder.parent.name
    return revision.working_tree, which, content_digest(implementation.path.read_bytes())


@cache
def _tools() -> tuple[str, ...]:
    return sys.prefix, sys.version, metadata.version("torch")


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "kledger")


def _home() -> Path:
    return cache_folder() / "builds"


def clear_locks(folder: Path, pattern: str) -> None:
    """A build that was killed leaves torch's own lock, on which the next would wait for ever."""
    for stale in folder.glob(pattern):
        with suppress(OSError):
            if stale.parent.resolve().is_relative_to(folder.resolve()):  # a kernel can make links
                stale.unlink()


def _bytes_in(folder: Path) -> int:
    files = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    return sum(path.lstat().st_size for path in files)


def _lock(folder: Path) -> int:
    """Raises OSError if another command is using the folder."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(descriptor)
        raise
    return descriptor


class Builds:
    """A folder for each source, since kernels often give their extensions the same name."""

    def __init__(self, scratch: Path) -> None:
        self._scratch, self.home = scratch, _home()
        self._locks: dict[Path, int] = {}

    def folder_for(self, identity: object, confined: bool = False) -> Path:
        """What was built in the sandbox is never loaded outside it."""
        name = content_digest(ascii((identity, (*_tools(), confined))).encode())[-32:]
        folder = self._scratch / name
        if not folder.exists():
            with suppress(OSError):  # it is in use, or there is no home to write to
                folder = self._hold(self.home / name)
        return folder

    def _hold(self, folder: Path) -> Path:
        if folder not in self._locks:
            if len(self._locks) >= _MAX_LOCKS:
                raise OSError("too many folders are locked")
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            os.utime(folder)
            self._locks[folder] = _lock(folder)
        return folder

    def release(self, folder: Path) -> None:
        """Another command may then use it."""
        lock = self._locks.pop(folder, None)
        with suppress(OSError):  # most kernels build nothing
            if lock is None or not 0 < _bytes_in(folder) <= _MAX_BYTES_KEPT:
                shutil.rmtree(folder)
        if lock is not None:
            os.close(lock)

    def close(self) -> None:
        for folder in list(self._locks):
            self.release(folder)
        remove_unused(_KEPT_SECONDS, self.home)


def remove_unused(seconds: float = float("-inf"), home: Path | None = None) -> None:
    """The builds that no command holds, and none has used for that long."""
    for folder in (home or _home()).glob("*"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > seconds:
                os.close(_lock(folder))
                shutil.rmtree(folder)
