"""The tool's own state, kept where no commit can put a file.

An ignored folder is not such a place: `git add --force` commits it, and a merge overwrites it.
But git refuses to add, check out or archive any path with `.git` in it, however it is spelled.
So the state is in `.kledger/.git/`, which is no repository. It is on the registry's file system
and moves with it, with or without git. Other files in `.kledger/` need a receipt there.
"""

import hashlib
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from kledger import git
from kledger.atomic import replacing
from kledger.errors import LedgerError

WORK = ".kledger"
STATE = f"{WORK}/.git"
_WRITTEN = "written"


def existing_state(root: Path) -> Path | None:
    """The state folder, if there is one. This writes nothing."""
    return root / STATE if (root / STATE).is_dir() and not _is_unusable(root) else None


def state_folder(root: Path) -> Path:
    """The folder for locks, journals and caches. It is made if need be, and costs a few stats.

    Raises LedgerError or OSError where there can be none.
    """
    if _is_unusable(root):
        raise LedgerError(
            f"{root / WORK} is a file, a link or a submodule, where kledger needs a folder "
            f"of its own; remove it (git rm {WORK})"
        )
    (root / STATE).mkdir(parents=True, exist_ok=True)
    ignore = root / WORK / ".gitignore"
    if not ignore.is_symlink() and not (ignore.exists() and ignore.stat().st_size):
        ignore.write_text("*\n")
    return root / STATE


def _is_unusable(root: Path) -> bool:
    """A link is followed only to a state folder that is there already, which no commit can make."""
    work, state = root / WORK, root / STATE
    if work.is_symlink() and (committed(root, [work]) or not state.is_dir()):
        return True
    return any(os.path.lexists(path) and not path.is_dir() for path in (work, state))


def committed(folder: Path, paths: Iterable[Path]) -> set[Path]:
    """Those of `paths` that git tracks under `folder`, or that lie behind a link that it tracks.

    Files are compared, not names, since only the file system knows which spellings are one.
    """
    try:
        tracked = {_identity(folder / path) for path in git.tracked_files(folder)} - {None}
    except git.GitError:
        return set()
    return {
        path
        for path in paths
        if any(_identity(step) in tracked for step in (_real(path), path, *path.absolute().parents))
    }


def work_root(path: Path) -> Path | None:
    """The folder whose `.kledger` holds `path`, if there is one."""
    spellings = Path(os.path.abspath(path)), _real(path)
    folders = (folder for spelling in spellings for folder in spelling.parents)
    return next((f.parent for f in folders if f.name.casefold() == WORK), None)


def write_own(path: Path, content: bytes) -> None:
    """Write a plan or a result, with the receipt that `require_own` looks for."""
    if root := work_root(path):
        for link in filter(Path.is_symlink, (path, path.parent)):
            require_own(link, [])
        (state_folder(root) / _WRITTEN).mkdir(exist_ok=True)
        _receipt(root, content).touch()
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(content)


def require_own(given: Path, files: Sequence[Path]) -> None:
    """Refuse a plan or a folder of results, `given`, if a commit may have brought its `files`."""
    root = work_root(given / "any")
    for path in sorted(committed(root or given.parent, [given, *files])):
        raise LedgerError(
            f"{path} came with a commit, so it is not trusted; remove it with git rm -r"
        )
    if root is None:
        return
    for path in [*files, given] if given.is_symlink() else files:
        content = path.read_bytes() if path.is_file() and not path.is_symlink() else None
        if content is None or not (existing_state(root) and _receipt(root, content).exists()):
            raise LedgerError(
                f"{path} was not written here, so it may have come with a commit; "
                f"remove it or, if it is yours, move it out of {WORK}/ and name it there"
            )


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop of links.


def _receipt(root: Path, content: bytes) -> Path:
    return root / STATE / _WRITTEN / hashlib.sha256(content).hexdigest()


def _identity(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        status = path.lstat()
        return status.st_dev, status.st_ino
    return None
