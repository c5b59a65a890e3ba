"""The files that `bench --record` may publish. Only a copy of those is timed, and recorded."""

import os
import shutil
from dataclasses import replace
from pathlib import Path

from kledger import git
from kledger.errors import LedgerError
from kledger.timing.job import Kernel
from kledger.timing.processes import sandbox
from kledger.timing.worker.journal import read_journal


class Snapshot:
    """A copy of a kernel in the new `folder`, without what git ignores or what a link brings in."""

    def __init__(self, original: Kernel, folder: Path, is_users: bool = True) -> None:
        self.original, self._folder = original, folder
        self._home = original.tree or original.path.parent
        entry = original.path.relative_to(self._home).as_posix()
        files = publishable(original) if is_users else original.files
        if entry not in files:
            raise LedgerError(
                f"{original.path} is ignored by git, hidden, or a link to such a file or out of "
                "its folder, so --record does not publish it. Move it, or run git add --force on it"
            )
        self._is_users = is_users
        for name, path in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, folder / name)
        self.kernel = replace(original, path=folder / entry, tree=original.tree and folder)

    @property
    def published(self) -> list[str]:
        """By the paths that the user knows."""
        names = self.kernel.files if self._is_users else ()
        return [os.path.relpath(self._home / name) for name in names]

    def journalled(self) -> Kernel:
        (journal := self._folder.with_suffix(".journal")).touch()
        return replace(self.kernel, journal=journal)

    def keep_what_was_read(self) -> None:
        """By the processes that ran `journalled()`."""
        journal = self._folder.with_suffix(".journal")
        read = set[Path]().union(*read_journal(journal).values())
        for name, path in self.kernel.files.items():
            if (
                read.isdisjoint([path, path.resolve(), sandbox.SOURCE / name])
                and path != self.kernel.path
            ):
                path.unlink()


def publishable(kernel: Kernel) -> dict[str, Path]:
    if not kernel.tree:
        places = kernel.path, kernel.path.resolve()
        is_ignored = any(git.ignored_among(path.parent, [path.name]) for path in places)
        return {} if is_ignored else kernel.files
    files, tree = kernel.files, kernel.tree.resolve()
    allowed = {tree / name for name in files.keys() - git.ignored_among(tree, files)}
    return {n: path for n, path in files.items() if {tree / n, path.resolve()} <= allowed}
