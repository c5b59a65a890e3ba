"""The folders that a launcher holds for each source, for as long as that source is in use."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from kledger.timing.job import Kernel
from kledger.timing.processes import sandbox
from kledger.timing.processes.builds import Builds, clear_locks, identity_of, source_digest
from kledger.timing.processes.messages import KernelLocation
from kledger.timing.processes.sandbox import Folders

_LAUNCHER = "launcher"  # its own builds, which no kernel sees


class SourceFolders:
    """Equal sources share theirs. In the sandbox they hold a copy of the source."""

    def __init__(self, scratch: Path, confined: bool) -> None:
        self._scratch, self._confined = scratch, confined
        self._builds = Builds(scratch)
        self._built: dict[object, Path] = {}
        self._own: dict[object, TemporaryDirectory[str]] = {}

    def for_the_launcher(self) -> dict[Path, Path]:
        """What its sandbox mounts, by the place inside."""
        mounts = {sandbox.EVERY_SOURCE: self._scratch, sandbox.HOME: self._builds_of(_LAUNCHER)}
        return mounts | (
            {sandbox.EVERY_BUILD: home} if (home := self._builds.home).is_dir() else {}
        )

    def for_a_worker(self, kernel: Kernel | None) -> Folders | None:
        if not self._confined:
            return None
        key = kernel and self._key(kernel)
        return Folders(self._inside(self._own_of(key, kernel)), self._inside(self._builds_of(key)))

    def locate(self, kernel: Kernel) -> KernelLocation:
        """Where a worker finds the kernel, and builds its extensions."""
        folder, key = (kernel.tree or kernel.path.parent).absolute(), self._key(kernel)
        relative, builds = kernel.path.absolute().relative_to(folder), self._builds_of(key)
        clear_locks(builds, "extensions/*/lock" if self._confined else "*/lock")
        revision = kernel.revision
        trees = (str(revision.working_tree), str(revision.folder)) if revision else None
        journal = revision.journal if revision else kernel.journal
        if self._confined:
            folder, builds = sandbox.SOURCE, sandbox.HOME / "extensions"
            if journal:
                with suppress(FileExistsError):
                    os.link(journal, self._own_of(key, kernel) / sandbox.CACHE.name / journal.name)
                journal = sandbox.CACHE / journal.name
        noted = str(journal) if journal else None
        return KernelLocation(str(folder / relative), str(folder), str(builds), trees, noted)

    def keep_only(self, kernels: Iterable[Kernel]) -> None:
        """No worker of any other source may be running."""
        kept = {_LAUNCHER, *map(self._key, kernels)}
        for key in self._own.keys() - kept:
            self._own.pop(key).cleanup()
        for key in self._built.keys() - kept:
            self._builds.release(self._built.pop(key))

    def close(self) -> None:
        self.keep_only([])
        self._builds.close()

    def _key(self, kernel: Kernel) -> object:
        return source_digest(kernel) if self._confined else identity_of(kernel)

    def _builds_of(self, key: object) -> Path:
        if key not in self._built:
            (folder := self._builds.folder_for(key, self._confined)).mkdir(exist_ok=True)
            self._built[key] = folder
        return self._built[key]

    def _own_of(self, key: object, kernel: Kernel | None) -> Path:
        if key not in self._own:
            own = TemporaryDirectory(dir=self._scratch, ignore_cleanup_errors=True)
            Path(own.name, sandbox.CACHE.name).mkdir()
            _copy_source(kernel, Path(own.name, sandbox.SOURCE.name))
            self._own[key] = own
        return Path(self._own[key].name)

    def _inside(self, folder: Path) -> str:
        is_scratch = folder.parent == self._scratch
        return str((sandbox.EVERY_SOURCE if is_scratch else sandbox.EVERY_BUILD) / folder.name)


def _copy_source(kernel: Kernel | None, folder: Path) -> None:
    """Copy its file, or its tree, into the new `folder`, without its neighbours."""
    if kernel and kernel.tree:
        # A link stays a link, so that it cannot carry a file from outside into a sandbox.
        ignore = shutil.ignore_patterns(".*", "__pycache__")
        shutil.copytree(kernel.tree, folder, symlinks=True, ignore=ignore)
        return
    folder.mkdir()
    if kernel:
        shutil.copyfile(kernel.path, folder / kernel.path.name)
