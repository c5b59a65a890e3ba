"""The problems that samples are scored on: a KernelBench checkout, or a folder of PROBLEM.py."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from kledger.errors import LedgerError
from kledger.evaluation.batch.caps import capped_axes
from kledger.evaluation.batch.samples import Sample, natural_order, python_files
from kledger.evaluation.problems import Problem
from kledger.formatting import listing
from kledger.records.schema_messages import closest
from kledger.timing.job import WorkloadSpec


@dataclass(frozen=True)
class RunnableSet:
    title: str
    problems: Mapping[str, Problem]  # by name: level1/19 for KernelBench, or else the file's stem
    cap: int | None = None

    def capped(self, cap: int) -> Self:
        """Another set, whose scores cannot be compared with this one's."""
        problems = {}
        for name, problem in self.problems.items():
            given = problem.workload.axes
            axes = {**given, **capped_axes(problem.reference, cap, given)}
            problems[name] = replace(problem, workload=replace(problem.workload, axes=axes))
        title = f"{self.title}, with sizes capped at {cap}"
        return replace(self, title=title, problems=problems, cap=cap)

    def shard(self, index: int, count: int) -> Self:
        """Whole problems, so that no reference is loaded twice. `index` starts at 1."""
        problems = dict(list(self.problems.items())[index - 1 :: count])
        return replace(self, title=f"shard {index} of {count} of {self.title}", problems=problems)

    def require_problems_of(self, samples: Sequence[Sample]) -> None:
        for one in samples:
            if one.path and one.problem not in self.problems:
                near = closest(one.problem, self.problems)
                advice = f"did you mean {near}?" if near else "check --problems"
                raise LedgerError(
                    f"{one.path}: {self.title} has no problem {one.problem}; {advice}"
                )


def read_problem_set(folder: Path, named: Iterable[str], workload: WorkloadSpec) -> RunnableSet:
    """Of a KernelBench checkout, the whole of each level that one of `named` is in."""
    if not folder.is_dir():
        raise LedgerError(f"{folder}: no such folder; give a KernelBench checkout, or your own")
    levels = sorted({name.partition("/")[0] for name in named if "/" in name}, key=natural_order)
    if levels:
        files = {name: path for level in levels for name, path in read_level(folder, level).items()}
        numbers = listing(level.removeprefix("level") for level in levels)
        title = f"KernelBench level{'s' * (len(levels) > 1)} {numbers}"
    else:
        files, title = {path.stem: path for path in python_files(folder)}, folder.resolve().name
    if not files or (not levels and (folder / "KernelBench" / "level1").is_dir()):
        raise LedgerError(
            f"{folder} holds no PROBLEM.py. For samples in folders such as 19_ReLU/, "
            "give the folder of their level"
        )
    return RunnableSet(title, {name: Problem(path, workload) for name, path in files.items()})


def read_level(checkout: Path, level: str) -> dict[str, Path]:
    """`checkout` may also be its KernelBench folder, or that of a level."""
    places = [checkout / "KernelBench" / level, checkout / level]
    if re.fullmatch("level[0-9]+", checkout.resolve().name):
        places.append(checkout.resolve().with_name(level))
    files: dict[str, Path] = {}
    for path in next((python_files(one) for one in places if one.is_dir()), []):
        if number := re.match("[0-9]+(?=_|$)", path.stem):
            other = files.setdefault(f"{level}/{int(number[0])}", path)
            if other != path:
                raise LedgerError(f"{other} and {path.name} have the same number; remove one")
    if not files:
        raise LedgerError(
            f"{checkout} has no problems in KernelBench/{level}; give a checkout of KernelBench"
        )
    return files
