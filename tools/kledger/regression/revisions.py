"""A kernel as the working tree has it, and as an earlier commit had it."""

import filecmp
import os
import re
import shutil
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp

from kledger import git
from kledger.errors import LedgerError
from kledger.evaluation.kernels import candidate
from kledger.evaluation.staging.adapters import top_level_names
from kledger.regression.shared_files import NO_SOURCE, SharedFiles
from kledger.timing.job import Kernel, Revision

_COMPILED_SOURCE = re.compile(
    r"\.(c|cc|cpp|cxx|cu|cuh|h|hh|hpp|hxx|hip|inc|inl|ptx|pyx|rs|cmake|mk|bzl)$"
    r"|(^|/)((GNUm|M|m)akefile|CMakeLists\.txt|setup\.py|meson\.build|Cargo\.toml|BUILD(\.bazel)?)$"
    r"|(build|make|compile)[^/]*\.(sh|bash|ninja)$"
)
# Stands for MODULE::FUNCTION in the old revision. If that has neither, this defines no `run`.
_FUNCTION_IF_ANY = """from contextlib import suppress

try:
    module = __import__({module!r}, fromlist=[{first!r}])
except ModuleNotFoundError as error:
    if not "{module}.".startswith(f"{{error.name}}."):
        raise
else:
    with suppress(AttributeError):
        run = module.{symbol}
"""


@dataclass(frozen=True)
class RevisionPair:
    new: Kernel
    old: Kernel | None
    """None if the commit does not have it."""


class OldCommit:
    """Its files are written to `scratch`. The repository, and git's index, stay as they are."""

    def __init__(self, inside: Path, ref: str, scratch: Path) -> None:
        self.ref, self.sha = ref, git.resolve(inside, ref)
        self._top, self.scratch = git.top(inside), scratch.resolve()
        self._folder = self.scratch / "old" / self._top.name
        changes = git.changes(self._top, self.sha)
        self._changed = {change.path for change in changes}
        self.changed_sources = sorted(filter(_COMPILED_SOURCE.search, self._changed))
        git.write_files(self._top, self.sha, self._folder)
        self._new_folder = self._top  # or a clean copy of it, where the revisions are built
        self._borrowed = list(self._borrow_built_files())
        self.is_built = self.is_built_differently = False
        # Most untracked files are logs and notes, which no build reads.
        inputs = [
            c.path for c in changes if c.status != "untracked" or _COMPILED_SOURCE.search(c.path)
        ]
        self.shared_files = SharedFiles(self._top, self._folder, self._changed, inputs)
        self.changed_data = [n for n in inputs if not (n.endswith(".py") or NO_SOURCE.search(n))]
        self.journal = self.scratch / "journal"
        self.journal.touch()

    def _borrow_built_files(self) -> Iterator[Path]:
        """What a build leaves, such as _version.py, is in no commit, yet a package needs it."""
        for name in git.ignored_files(self._top, ".", whole_folders=True):
            built, link = self._top / name, self._folder / name
            is_needed = built.is_file() or (link.parent / "__init__.py").is_file()
            if is_needed and built.name != "__pycache__":
                with suppress(FileExistsError, FileNotFoundError, NotADirectoryError):
                    link.symlink_to(built)
                    yield link

    @contextmanager
    def building(self) -> Iterator[None]:
        """Both revisions start clean, since an incremental build can miss a header or a flag."""
        for link in self._borrowed:
            link.unlink()
        self._new_folder = self.scratch / "new" / self._top.name
        shutil.copytree(self._folder, self._new_folder, symlinks=True)
        for name in sorted(self._changed):
            _replace_with_copy(self._top / name, self._new_folder / name)
        yield
        for link in self._borrow_built_files():
            with suppress(OSError):
                self.new_place(self.in_working_tree(link)).symlink_to(link.readlink())
        self.is_built = True

    def new_place(self, path: Path) -> Path:
        """Where today's revision runs it from."""
        is_ours = path.is_relative_to(self._top) and not path.is_relative_to(self.scratch)
        return self._new_folder / path.relative_to(self._top) if is_ours else path

    @cached_property
    def _old_names(self) -> dict[str, str]:
        return git.renames(self._top, self.sha)

    def name_of(self, path: Path) -> str | None:
        """Its path in the repository, if it lies there."""
        path = path.resolve()
        path = self.in_working_tree(path) if path.is_relative_to(self._new_folder) else path
        return path.relative_to(self._top).as_posix() if path.is_relative_to(self._top) else None

    def in_working_tree(self, path: Path) -> Path:
        """Its place in the working tree, if it is in the copy of a revision."""
        for folder in (self._folder, self._new_folder):
            if path.is_relative_to(folder):
                return self._top / path.relative_to(folder)
        return path

    def deleted_files(self) -> list[Path]:
        """Where the old files have them."""
        return [self._folder / n for n in sorted(self._changed) if not (self._top / n).exists()]

    def has_changed(self, path: Path) -> bool:
        name = self.name_of(path)
        return name in self._changed and (self._folder / name).is_file()

    def old_place(self, path: Path) -> Path:
        """Where the old files have it, or would. A link is not followed: it may be new."""
        path = path.parent.resolve() / path.name
        if not path.is_relative_to(self._top) or path.is_relative_to(self._folder):
            return path
        name = path.relative_to(self._top).as_posix()
        return self._folder / self._old_names.get(name, name)

    def are_unchanged(self, read: Iterable[Path]) -> bool:
        """Whether each of these paths, of either revision, is alike in both, or in neither."""
        for path in map(self.in_working_tree, read):
            if path.is_relative_to(self._top):
                name = path.relative_to(self._top)
                if os.path.isfile(was := self._folder / name):
                    now = self._new_folder / name
                    if not (now.is_file() and filecmp.cmp(was, now, shallow=False)):
                        return False
                elif not self._changed.isdisjoint(map(str, [name, *name.parents])):
                    return False
        return True

    @cached_property
    def removed_names(self) -> tuple[str, ...]:
        """What the changed modules no longer define or import. A new kernel may have been one."""
        modules = [n for n in self._changed if n.endswith(".py") and not NO_SOURCE.search(n)]

        def names(folder: Path) -> set[str]:
            files = (folder / name for name in modules if (folder / name).is_file())
            return {name for file in files for name in top_level_names(file.read_bytes())}

        gone = names(self._folder) - names(self._top)
        found = [name for name in gone if not (name.startswith("_") or name.isupper())]
        return tuple(sorted(found + [n for n in modules if not (self._top / n).is_file()]))

    def identity(self, kernel: str, base: Path) -> Hashable:
        """The same for one kernel, however either revision's list spells or places it."""
        if _is_path(kernel, base):
            with suppress(LedgerError):
                found = self._open(_joined(kernel, base), self._top)
                return self.old_place(found.path), found.symbol
        return kernel

    def pair_of_removed(self, kernel: str, base: Path) -> RevisionPair:
        """For a kernel whose file only the commit has."""
        (empty := Path(mkdtemp(dir=self.scratch), "gone.py")).touch()
        old_base = self._folder / base.resolve().relative_to(self._top)
        old = self._open(_joined(kernel, old_base), self._folder)
        return RevisionPair(self._open(str(empty), self._top), old)

    def pair(self, kernel: str, base: Path) -> RevisionPair:
        """`kernel` is as `bench` takes it, with any path starting from `base`."""
        location, _, rest = kernel.partition("::")
        is_path = _is_path(kernel, base)
        new = self._open(_joined(kernel, base) if is_path else kernel, self._top)
        if not is_path:
            old, first = self._open(kernel, self._folder), rest.partition(".")[0]
            old.path.write_text(_FUNCTION_IF_ANY.format(module=location, first=first, symbol=rest))
            return RevisionPair(new, old)
        if (name := self.name_of(new.path)) is None:
            raise LedgerError(f"{base / location} is outside the repository, {self._top}")
        was = self._folder / self._old_names.get(name, name)
        if not was.is_file():
            return RevisionPair(new, None)
        old = replace(self._open(str(was), self._folder), symbol=new.symbol)
        if new.tree and (base / location).is_dir():
            depth = len(new.path.relative_to(new.tree).parts)
            old = replace(old, tree=max(self._folder, *was.parents[depth - 1 : depth]))
        return RevisionPair(new, old)

    def as_built(self, pair: RevisionPair) -> RevisionPair:
        new = pair.new
        revision = Revision(self._top, self._new_folder, self.journal)
        path, tree = self.new_place(new.path), new.tree and self.new_place(new.tree)
        return replace(pair, new=replace(new, path=path, tree=tree, revision=revision))

    def _open(self, kernel: str, folder: Path) -> Kernel:
        found = candidate(kernel, Path(mkdtemp(dir=self.scratch), "library"))
        path, tree = found.path.resolve(), found.tree and found.tree.resolve()
        name = "new" if folder == self._top else "old"
        revision = Revision(self._top, folder, self.journal)
        return replace(found, name=name, path=path, tree=tree, revision=revision)


def _replace_with_copy(source: Path, target: Path) -> None:
    if target.is_dir() and not target.is_symlink():
        shutil.rmtree(target)
    with suppress(FileNotFoundError, NotADirectoryError):
        target.unlink()
    if source.is_dir() and not source.is_symlink():  # a submodule
        shutil.copytree(source, target, symlinks=True, ignore=shutil.ignore_patterns(".git"))
    elif os.path.lexists(source):
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, target, follow_symlinks=False)


def _is_path(kernel: str, base: Path) -> bool:
    location = kernel.partition("::")[0]
    return (base / location).exists() or location.endswith(".py") or "/" in location


def _joined(kernel: str, base: Path) -> str:
    location, mark, rest = kernel.partition("::")
    return f"{base / location}{mark}{rest}"
