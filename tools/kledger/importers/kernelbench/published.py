"""KernelBench's three levels, known by their files' digests wherever the files are copied to.

`published.tsv` has each problem's path, the first commit with its content, and its digest.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path, PurePosixPath

from kledger.importers.kernelbench.problems import (
    CREDIT,
    REPOSITORY,
    ProblemFile,
    read_problem,
)
from kledger.records.boards import ProblemSet, SetProblem
from kledger.records.canonical import content_digest
from kledger.records.record import Record
from kledger.records.submitting import build_problem_set

COMMIT = "423217d9fda91e0c2d67e4a43bf62f96f6d104f1"


@cache
def _files() -> dict[str, tuple[str, str]]:
    lines = Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()
    return {digest: (path, commit) for path, commit, digest in (row.split("\t") for row in lines)}


def is_published(digest: str) -> bool:
    """Such a file is linked, and never copied into a registry."""
    return digest in _files()


def published_records(content: bytes) -> list[Record]:
    """The operation and the workload that importing this file gives, if it is a problem."""
    if (found := _files().get(content_digest(content))) is None:
        return []
    problem = read_problem(ProblemFile(found[0], content, found[1]))
    return [problem.operation, problem.workload]


def set_problem(path: str, digest: str) -> SetProblem:
    file = PurePosixPath(path)
    return SetProblem(f"{file.parent.name}/{file.name.partition('_')[0]}", file.name, digest, {})


@cache
def published_sets() -> list[ProblemSet]:
    problems = [set_problem(path, digest) for digest, (path, _) in _files().items()]
    return [
        build_problem_set(
            f"kernelbench-l{level}",
            (one for one in problems if one.name.startswith(f"level{level}/")),
            title=f"KernelBench level {level}",
            description=f"{what}, at KernelBench's own sizes, as of its commit {COMMIT[:7]}.",
            labels=CREDIT,
            sourceRefs=[{"url": f"{REPOSITORY}/tree/{COMMIT}/KernelBench/level{level}"}],
        )
        for level, what in enumerate(("Single operations", "Fusions", "Whole models"), 1)
    ]


def problem_set_of(problems: Iterable[SetProblem], title: str) -> ProblemSet:
    """A published level, or else a set whose name cannot be taken for one."""
    problems = list(problems)
    draft = build_problem_set(title, problems)
    if draft in published_sets():
        return published_sets()[published_sets().index(draft)]
    tag = draft.short[:6]
    return build_problem_set(f"{title[:80]} {tag}", problems, title=f"{title} ({tag})")
