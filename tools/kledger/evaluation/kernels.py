"""Kernels as people have them: a file, a folder, a file of a package, or a library's function."""

import ast
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from importlib.util import find_spec
from itertools import chain, islice
from pathlib import Path

from kledger.errors import LedgerError
from kledger.formatting import listing
from kledger.timing.job import Kernel

MOST_FILES = 1000
_USUAL_ENTRIES = "kernel.py", "__init__.py"


def candidates(arguments: Sequence[str], scratch: Path) -> list[Kernel]:
    found = [candidate(one, scratch / f"library{at}") for at, one in enumerate(arguments)]
    for folder in filter(None, (one.tree for one in found)):
        _require_small(folder)
    repeats = Counter(one.name for one in found)
    return [
        replace(one, name=argument.removesuffix(".py")) if repeats[one.name] > 1 else one
        for one, argument in zip(found, arguments, strict=True)
    ]


def candidate(argument: str, scratch: Path) -> Kernel:
    location, _, symbol = argument.partition("::")
    path = Path(location)
    if path.is_dir():
        named, _, rest = symbol.partition("::")
        entry, symbol = (path / named, rest) if named.endswith(".py") else (_entry(path), symbol)
        if not (entry.is_file() and entry.resolve().is_relative_to(path.resolve())):
            raise LedgerError(f"{entry}: no such file in {path}")
        name = entry.stem if named.endswith(".py") else path.resolve().name
        inside = entry.resolve().relative_to(path.resolve())
        return Kernel(name, path / inside, symbol or None, path)
    if path.is_file():
        if tree := _package_around(path):
            return Kernel(path.stem, path.resolve(), symbol or None, tree)
        return Kernel(path.stem, path, symbol or None)
    if location.endswith(".py") or not all(map(str.isidentifier, location.split("."))):
        raise LedgerError(f"{path}: no such file")
    return _library_function(location, symbol, scratch)


def _entry(folder: Path) -> Path:
    files = sorted(path.name for path in folder.glob("*.py"))
    for name in (*_USUAL_ENTRIES, *(files if len(files) == 1 else ())):
        if name in files and (folder / name).stat().st_size:
            return folder / name
    has = f"; it has {listing(files[:8])}" if files else ""
    raise LedgerError(f"{folder / 'kernel.py'}: no such file{has}. Name one: {folder}::FILE.py")


def _require_small(folder: Path) -> None:
    """What is hidden, as .git is, is not copied."""
    shown = (path for one in folder.glob("[!.]*") for path in chain([one], one.rglob("*")))
    if any(islice(shown, MOST_FILES, None)):
        raise LedgerError(f"{folder}: over {MOST_FILES:,} files; give the kernel's own folder")


def _package_around(file: Path) -> Path | None:
    """The folder that a file with relative imports needs."""
    levels = [0]
    with suppress(SyntaxError, ValueError):  # the worker reports it, with its line
        nodes = ast.walk(ast.parse(file.read_bytes()))
        levels += [node.level for node in nodes if isinstance(node, ast.ImportFrom)]
    if not max(levels):
        return None
    folders = file.resolve().parents
    folder = folders[min(max(levels), len(folders)) - 1]
    while (folder.parent / "__init__.py").is_file() and folder.parent != folder:
        folder = folder.parent
    return folder


def _library_function(module: str, symbol: str, scratch: Path) -> Kernel:
    """A file of one line, so that it is timed, recorded and timed again as any other."""
    package, parts = module.partition(".")[0], symbol.split(".")
    if not find_spec(package):
        raise LedgerError(f"{module}: no such file, and no such package is installed")
    if not all(map(str.isidentifier, parts)):
        raise LedgerError(f"{module}: name a function of it, as in torch.nn.functional::embedding")
    scratch.mkdir()
    path = scratch / f"{'_'.join(parts)}.py"
    path.write_text(
        f'"""{module}.{symbol}"""\n\nfrom {module} import {parts[0]}\n\nrun = {symbol}\n'
    )
    return Kernel(path.stem, path, "run")
