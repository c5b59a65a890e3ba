"""Reads a folder of samples, in KernelBench's layout or as PROBLEM/SAMPLE.py."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from kledger.errors import LedgerError
from kledger.formatting import listing, size
from kledger.grouping import grouped

_KERNELBENCH = re.compile(
    r"level_([0-9]{1,9})_problem_([0-9]{1,9})_sample_([0-9]{1,9})_kernel\.py", re.IGNORECASE
)
_LAYOUTS = "level_L_problem_P_sample_S_kernel.py or PROBLEM/SAMPLE.py"
_LARGEST_BYTES = 2**20


@dataclass(frozen=True)
class Sample:
    problem: str
    name: int | str  # its number in the file's name, or else the file's stem
    number: int  # its place among the problem's samples. 0 is the first
    path: Path | None  # None where the model gave no code that we read, which is a failure
    lack: str = "no file"  # why there is no path


def read_samples(folder: Path, tell: Callable[[str], None] = lambda line: None) -> list[Sample]:
    if not folder.is_dir():
        raise LedgerError(f"{folder}: no such folder; give one that holds {_LAYOUTS}")
    loose = python_files(folder)
    samples = list(_of_kernelbench(loose)) or list(_by_folder(folder, folder))
    if not samples:
        runs = [one.name for one in _folders(folder)]
        hint = f". Did you mean one of its folders, {listing(runs, 3)}?" if runs else ""
        raise LedgerError(f"{folder} holds no sample named {_LAYOUTS}{hint}")
    if ignored := sorted({*loose} - {one.path for one in samples}):
        tell(f"Ignored {listing((one.name for one in ignored), 3)}: a sample is {_LAYOUTS}.")
    return [_within_the_limit(one) for one in samples]


def _within_the_limit(sample: Sample) -> Sample:
    """A model that runs away costs that sample, and does not stop the others."""
    if sample.path and sample.path.stat().st_size > _LARGEST_BYTES:
        return replace(sample, path=None, lack=f"a file of over {size(_LARGEST_BYTES)}")
    return sample


def python_files(folder: Path) -> list[Path]:
    """In natural order, without hidden files and those of a package."""
    shown = (one for one in folder.iterdir() if not one.name.startswith((".", "__")))
    found = (one for one in shown if one.suffix.lower() == ".py" and one.is_file())
    return sorted(map(_readable, found), key=lambda path: natural_order(path.stem))


def _readable(path: Path) -> Path:
    """Its name and its folder's go into JSON."""
    if re.search("[\ud800-\udfff]", path.parent.name + path.name):
        raise LedgerError(f"{path}: its name is not in UTF-8; rename it")
    return path


def natural_order(name: str) -> tuple[list[int | str], str]:
    """2 comes before 10."""
    parts = re.split("([0-9]+)", name.lower())
    return [int(part) if at % 2 else part for at, part in enumerate(parts)], name


def _folders(folder: Path) -> list[Path]:
    shown = (one for one in folder.iterdir() if not one.name.startswith((".", "__")))
    return sorted((one for one in shown if one.is_dir()), key=lambda one: natural_order(one.name))


def _of_kernelbench(files: list[Path]) -> Iterator[Sample]:
    """Its script writes no file for an answer without code, and scores the gap as a failure."""
    paths: dict[tuple[int, ...], Path] = {}
    for path in files:
        if found := _KERNELBENCH.fullmatch(path.name):
            other = paths.setdefault(tuple(map(int, found.groups())), path)
            if other != path:
                raise LedgerError(f"{other} and {path.name} are the same sample; remove one")
    for level, keys in grouped(sorted(paths), lambda key: key[0]).items():
        names = sorted({key[2] for key in keys})
        for problem in dict.fromkeys(key[1] for key in keys):
            for number, name in enumerate(names):
                path_or_gap = paths.get((level, problem, name))
                yield Sample(f"level{level}/{problem}", name, number, path_or_gap)


def _by_folder(top: Path, folder: Path) -> Iterator[Sample]:
    """A problem's name may have a level before it, as in level1/19/SAMPLE.py."""
    for inner in _folders(folder):
        if folder == top and re.fullmatch("level[0-9]+", inner.name):
            yield from _by_folder(top, inner)
        files = [one for one in python_files(inner) if not _KERNELBENCH.fullmatch(one.name)]
        for stem, alike in grouped(files, lambda path: path.stem).items():
            if alike[1:]:
                raise LedgerError(f"{inner} has two samples named {stem}; remove one")
        for number, path in enumerate(files):
            name = int(path.stem) if re.fullmatch("0|[1-9][0-9]{0,8}", path.stem) else path.stem
            yield Sample(inner.relative_to(top).as_posix(), name, number, path)
