"""Makes a process import a repository's modules from one revision, however they are installed."""

import os
import sys
import sysconfig
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

_LAYOUTS = "src", "python", "."
_PROJECT_FILES = "pyproject.toml", "setup.py"
_NEVER_MOVED = {*sys.stdlib_module_names, "kledger"}


class OwnModules:
    """An import finder that runs before Python's own, and before those of an editable install."""

    def __init__(self, working_tree: Path, folder: Path, kernel: Path) -> None:
        self._working_tree, self._folder, self._kernel = working_tree, folder, kernel
        self._library = Path(sysconfig.get_path("stdlib")).resolve()
        self._above = [one for one in kernel.parents if folder in one.parents]
        projects = [p for p in self._above if any((p / name).is_file() for name in _PROJECT_FILES)]
        roots = (project / layout for project in (*projects, folder) for layout in _LAYOUTS)
        self._roots = [str(root) for root in roots if not (root / "__init__.py").exists()]

    def install(self) -> None:
        sys.path[:] = [*map(self._moved, sys.path), *self._roots, str(self._folder)]
        sys.meta_path.insert(0, self)
        with suppress(OSError):  # A kernel may open its C++ sources by a relative path.
            os.chdir(self._moved(os.getcwd()))

    def package(self) -> str | None:
        """The kernel's package, if Python can import it by that name."""
        if "." in self._kernel.stem:
            return None
        for top in reversed(self._above):
            spec = find_spec(top.name) if top.name.isidentifier() and _is_package(top) else None
            if spec and spec.origin and Path(spec.origin).parent == top:
                return ".".join(self._above[0].relative_to(top.parent).parts)
        return None

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name.partition(".")[0] in _NEVER_MOVED:
            return None
        if path:  # A namespace package may span this revision and an installed copy.
            path = sorted(
                map(self._moved, path), key=lambda part: not self._is_in(self._folder, Path(part))
            )
        others = (one for one in sys.meta_path if one is not self and hasattr(one, "find_spec"))
        usual = next(filter(None, (one.find_spec(name, path, target) for one in others)), None)
        if not (usual and usual.has_location and usual.origin):
            return usual
        if (moved := self._moved(usual.origin)) != usual.origin:
            if os.path.isfile(moved):
                return spec_from_file_location(name, moved)
            if found := PathFinder.find_spec(name, path):
                return found
            raise ModuleNotFoundError(f"No module named {name!r} at this revision", name=name)
        if path is None and not self._is_in(self._folder, Path(usual.origin).resolve()):
            # `pip install .` left a copy, which is of one revision at best.
            own = PathFinder.find_spec(name, self._roots)
            return own if own and own.has_location else usual
        return usual

    def _moved(self, place: str) -> str:
        """Map a path in the working tree to the same path in this revision."""
        real = Path(place).resolve()
        if self._is_in(self._folder, real) or not self._is_in(self._working_tree, real):
            return place
        return str(self._folder / real.relative_to(self._working_tree))

    def _is_in(self, tree: Path, place: Path) -> bool:
        """A virtual environment often lies in a repository, and is no part of it."""
        if not place.is_relative_to(tree) or place.is_relative_to(self._library):
            return False
        return "site-packages" not in place.relative_to(tree).parts


def _is_package(folder: Path) -> bool:
    return (folder / "__init__.py").is_file()
