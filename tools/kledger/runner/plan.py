"""A plan: which kernels to time on which workloads. `sign` accepts only results that it lists."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct

from kledger.errors import LedgerError
from kledger.records import state
from kledger.records.canonical import content_digest
from kledger.records.outcomes import SampleKey
from kledger.records.parsers.durations import instant
from kledger.records.parsers.reading import DataFile
from kledger.records.parsers.typed import Mismatch, convert
from kledger.timing.job import Precision

BASELINE, LEADER = "baseline", "leader"
Digest = Annotated[str, Meta(pattern=r"^sha256:[0-9a-f]{64}\Z")]
PlanSlot = tuple[str, str, str]
"""The place of one result in a plan: workload, precision and implementation."""
SampleSlot = tuple[str, str | None, SampleKey]
"""That of one sample of a spot check: submission, seed and sample."""


@dataclass(frozen=True)
class Assignment:
    implementation: Digest
    why: str

    @property
    def is_rival(self) -> bool:
        """Whether it is here only so that others are timed beside it."""
        return self.why in (BASELINE, LEADER)


@dataclass(frozen=True)
class Task:
    """One comparison: a workload's kernels, timed side by side on one machine."""

    workload: Digest
    precision: Precision
    kernels: tuple[Assignment, ...]

    def slot(self, implementation: str) -> PlanSlot:
        return self.workload, self.precision, implementation

    def shard(self, count: int) -> int:
        """It depends only on the digest, so machines that plan separately never overlap."""
        return int(self.workload[-12:], 16) % count + 1


@dataclass(frozen=True)
class Draw:
    """The samples of a submission that a spot check runs again."""

    submission: Digest
    seed: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")] | None
    """None where all are taken."""
    samples: tuple[SampleKey, ...]

    def shard(self, number: int, count: int) -> Self:
        return replace(self, samples=tuple(k for k in self.samples if _shard(k, count) == number))


def _shard(sample: SampleKey, count: int) -> int:
    return int(content_digest(repr(sample).encode())[-12:], 16) % count + 1


@dataclass(frozen=True)
class LeftOut:
    """Kernels on a workload, or a submission on its problem set."""

    workload: Digest
    implementations: tuple[Digest, ...]
    reason: str


@dataclass(frozen=True)
class Plan:
    runner: str | None
    """The Runner record's digest. A plan without one can only be printed."""
    planned_at: datetime
    tasks: tuple[Task, ...]
    left_out: tuple[LeftOut, ...] = ()
    draws: tuple[Draw, ...] = ()

    @cached_property
    def samples(self) -> set[SampleSlot]:
        return {(one.submission, one.seed, key) for one in self.draws for key in one.samples}

    def slots(self) -> Iterator[PlanSlot]:
        return (task.slot(kernel.implementation) for task in self.tasks for kernel in task.kernels)

    def shard(self, number: int, count: int) -> Self:
        tasks = tuple(task for task in self.tasks if task.shard(count) == number)
        draws = (one.shard(number, count) for one in self.draws)
        return replace(self, tasks=tasks, draws=tuple(one for one in draws if one.samples))

    def shards(self, count: int) -> list[str]:
        """The shards that have work, in the form that `--shard` takes."""
        busy = {task.shard(count) for task in self.tasks}
        busy |= {_shard(key, count) for _, _, key in self.samples}
        return [f"{number}/{count}" for number in sorted(busy)]

    def to_json(self) -> dict[str, Any]:
        return {
            "version": 1,
            "runner": self.runner,
            "plannedAt": instant(self.planned_at),
            "tasks": [
                {
                    "workload": task.workload,
                    "precision": task.precision,
                    "kernels": [
                        {"implementation": kernel.implementation, "why": kernel.why}
                        for kernel in task.kernels
                    ],
                }
                for task in self.tasks
            ],
            "leftOut": [left_out_json(one) for one in self.left_out],
            "draws": [asdict(one) for one in self.draws],
        }

    def save(self, path: Path) -> None:
        state.write_own(path, json.dumps(self.to_json(), indent=1).encode() + b"\n")


def left_out_json(one: LeftOut) -> dict[str, Any]:
    return {"workload": one.workload, "implementations": one.implementations, "reason": one.reason}


class _PlanFile(Struct, rename="camel"):
    version: Literal[1]
    runner: Digest
    planned_at: Annotated[datetime, Meta(tz=True)]
    tasks: tuple[Task, ...]
    left_out: tuple[LeftOut, ...]
    draws: tuple[Draw, ...] = ()


def read_plan(path: Path) -> Plan:
    if not path.exists():
        raise LedgerError(f"there is no plan at {path}; run kledger retime first")
    if state.work_root(path):
        state.require_own(path, [path])
    file = DataFile.read(path)
    try:
        saved = convert(file.documents[0] if file.documents else None, _PlanFile)
    except Mismatch as fault:
        line = file.line_of((0, *fault.path))
        raise LedgerError(
            f"{path}:{line}: not a plan ({fault}); make one with kledger retime --save-plan"
        ) from None
    return Plan(saved.runner, saved.planned_at, saved.tasks, saved.left_out, saved.draws)
