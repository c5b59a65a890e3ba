"""KernelBench's problems at sizes that a CPU can run."""

from pathlib import Path

from kledger.evaluation.batch.caps import SMALLEST_CAP, capped_axes
from kledger.evaluation.batch.problem_sets import read_level


def problems(checkout: Path, level: int) -> list[Path]:
    return list(read_level(checkout, f"level{level}").values())


def label(problem: Path) -> str:
    return f"{problem.parent.name}/{problem.name.split('_')[0]}"


def scaled_axes(problem: Path) -> dict[str, int]:
    return capped_axes(problem, SMALLEST_CAP)
