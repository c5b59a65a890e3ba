"""What a device is given to judge. It holds the files' contents, so it can go to another host."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Protocol, Self

import msgspec

from kledger.evaluation.batch.results_file import SampleResult
from kledger.evaluation.problems import Problem
from kledger.evaluation.recording import METHOD_VERSION
from kledger.evaluation.result import Result
from kledger.records.canonical import content_digest
from kledger.records.status import Status
from kledger.timing.job import Settings


@dataclass(frozen=True)
class Source:
    sample: int | str
    file_name: str
    content: bytes

    @cached_property
    def digest(self) -> str:
        return content_digest(self.content)


@dataclass(frozen=True)
class Job:
    """Some samples of one problem. With none, it asks whether the reference can be used."""

    name: str
    problem: Problem
    reference: bytes
    settings_digest: str
    sources: tuple[Source, ...] = ()

    @cached_property
    def problem_digest(self) -> str:
        workload = asdict(replace(self.problem.workload, title=""))
        return _digest([content_digest(self.reference), workload])

    def only(self, sources: Sequence[Source]) -> Self:
        return replace(self, sources=tuple(sources))

    def result(self, source: Source | None, found: Result, **more: Any) -> SampleResult:
        fields = msgspec.structs.asdict(found)
        fields["name"] = source.file_name if source else self.name
        return SampleResult(
            **fields,
            problem=self.name,
            sample=source.sample if source else None,
            source_digest=source.digest if source else None,
            problem_digest=self.problem_digest,
            settings_digest=self.settings_digest,
            **more,
        )

    def not_run(self, source: Source | None, status: Status, reason: str) -> SampleResult:
        nothing: dict[str, Any] = dict.fromkeys(
            field.name for field in msgspec.structs.fields(Result) if field.required
        )
        nothing |= {"axes": {}, "samples": 0, "processes": 0, "compiled": False, "notes": []}
        nothing |= {"status": status, "reason": reason}
        return self.result(source, Result(**nothing))


def settings_digest(settings: Settings) -> str:
    """Which of a machine's GPUs judges a sample is no setting."""
    kind = settings.device.partition(":")[0]
    return _digest([METHOD_VERSION, asdict(replace(settings, device=kind))])


def _digest(parts: object) -> str:
    return content_digest(msgspec.json.encode(parts, order="sorted"))


class DeviceLost(Exception):
    """Its process or its node has gone, or it can run nothing at all."""


class Device(Protocol):
    """A judge in a process of its own. All methods but `close` may raise DeviceLost."""

    name: str

    def start(self) -> None:
        """Returns once it can run kernels. Called again after it was lost."""

    def build_ahead(self, jobs: Sequence[Job]) -> None: ...

    def judge(self, job: Job) -> Iterator[SampleResult]: ...

    def close(self) -> None: ...
