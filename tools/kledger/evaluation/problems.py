"""What kernels are held to: a reference on one workload, from a file or from records."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp
from typing import Self

from kledger.errors import LedgerError
from kledger.evaluation import stored
from kledger.evaluation.staging.checkouts import SourceFinder
from kledger.evaluation.staging.hosts import Host
from kledger.evaluation.staging.stage import NotRunnable, Stage
from kledger.formatting import size
from kledger.hardware.devices import is_gpu
from kledger.hardware.dtypes import canonical_dtype
from kledger.index.answers import definitions, registry_around
from kledger.present.wording import shape_name
from kledger.ranking.comparisons import Comparison
from kledger.ranking.standings import Standings, rank
from kledger.records.definitions import Operation, WorkloadCase
from kledger.records.listing import find_root
from kledger.records.registry import Registry
from kledger.records.schema_messages import closest
from kledger.standard.adding import standard_registry
from kledger.standard.catalog import PREFIX
from kledger.standard.replacements import with_full_check
from kledger.standard.shipped import is_shipped
from kledger.standard.twins import twin_of
from kledger.timing.job import WorkloadSpec
from kledger.timing.processes.sandbox import require_sandbox

# Past these, a verdict takes a CPU minutes. Such a shape is meant for a GPU.
_MOST_CPU_BYTES, _MOST_CPU_FLOPS = 2**24, 5 * 10**9


class Trust(Enum):
    """Which of a registry's code may run outside the sandbox."""

    nothing = auto()  # not even our own kernels, since a stranger's reference makes their inputs
    reference = auto()  # it is the user's file, or ours. Then the kernels that we ship may too
    everything = auto()


@dataclass(frozen=True)
class Problem:
    reference: Path
    workload: WorkloadSpec
    stage: Stage | None = None
    """The records that it comes from. The reference must draw the tensors that they state."""
    confined: bool = False

    @classmethod
    def of(cls, stage: Stage, scratch: Path) -> Self:
        dtypes = (tensor.torch_dtype or "" for tensor in stage.inputs)
        dtype = next((name for name in dtypes if "float" in name), None)
        workload = replace(stored.workload_of(stage.workload), dtype=dtype)
        if stage.draws_from_record:
            workload = replace(workload, axes={}, dtype=None)
        return cls(stage.write_reference(Path(mkdtemp(dir=scratch))), workload, stage)


class RecordedOperation:
    """An operation, with the shapes, kernels and tables that its registry has for it."""

    def __init__(self, standings: Standings, operation: Operation, reference: Path) -> None:
        self.standings, self.operation, registry = standings, operation, standings.registry
        self.tables: list[Comparison] = [
            table for table in standings.comparisons if table.operation == operation
        ]
        own = (w for w in registry.all(WorkloadCase) if w.operation_digest == operation.digest)
        self.cases = sorted(
            {case.digest: case for case in map(with_full_check, own)}.values(),
            key=lambda case: (sorted(case.axes.items()), case.comparator),
        )
        self._finder = SourceFinder(registry.sources, at_hand=[reference.read_bytes()])

    def stage(self, case: WorkloadCase) -> Stage:
        return Stage(self.operation, case, self._finder)

    def cases_like(self, asked: WorkloadSpec) -> list[WorkloadCase]:
        wanted = stored.recorded_axes(asked.axes).items()
        return [
            case
            for case in self.cases
            if wanted <= case.axes.items() and asked.dtype in (None, stored.workload_of(case).dtype)
        ]

    def too_large(self, stage: Stage, host: Host) -> str | None:
        case = stage.workload
        on_a_cpu = any(t.workload == case and not is_gpu(t.environment) for t in self.tables)
        if (why := host.too_large(stage)) or host.has_gpu or on_a_cpu:
            return why
        cost = self.standings.rooflines.cost(case)
        held = max(sum(stage.tensor_bytes), (cost and cost.bytes) or 0)
        if held > _MOST_CPU_BYTES:
            return f"too slow on a CPU, with {size(held)} of tensors"
        if (flops := (cost and cost.flops) or 0) > _MOST_CPU_FLOPS:
            return f"too slow on a CPU, at {flops / 1e9:,.0f} GFLOP"
        return None


class Problems:
    """Those of one reference, which a user names by its file or as an operation."""

    def __init__(self, name: str, root: Path | None, scratch: Path, trusted: bool = False) -> None:
        self.file, self._root, self._scratch = Path(name), root, scratch
        self.trust = Trust.everything if trusted else Trust.reference
        self.named: RecordedOperation | None = None
        if not self.file.is_file():
            self.named = self._look_up(name)
            if not (trusted or is_shipped([self.file.read_bytes()])):
                self.trust = Trust.nothing
                _require_sandbox_for(name)

    @cached_property
    def registry(self) -> Registry:
        return definitions(self._root)

    def recorded(self, operation: Operation) -> RecordedOperation:
        """It may be one that an importer knows, and that is not filed yet."""
        around = registry_around(self._root, operation.digest)
        standings = rank(around if operation.digest in around else Registry([operation]))
        return RecordedOperation(standings, operation, self.file)

    def _look_up(self, name: str) -> RecordedOperation:
        if name.endswith(".py") or "/" in name:
            raise LedgerError(f"{name}: no such file")
        has_it = False
        try:
            find_root(self._root)
        except LedgerError as error:
            if self._root or not name.startswith(PREFIX):
                raise LedgerError(f"{name} is not a file, and there is {error}") from None
        else:
            has_it = bool(self.registry.matching(name, [Operation.kind]))
        if has_it or not name.startswith(PREFIX):
            return self.recorded(self._open(self.registry, name))
        operation = self._open(standard_registry(), name)
        return RecordedOperation(rank(standard_registry()), operation, self.file)

    def _open(self, registry: Registry, name: str) -> Operation:
        if not registry.matching(name, [Operation.kind]) and (
            near := closest(name, (one.name for one in registry.all(Operation)))
        ):
            raise LedgerError(f"{name} is no file and no operation; did you mean {near}?")
        operation = registry.get(registry.resolve(name, [Operation.kind]).digest, Operation)
        pinned = operation.reference
        content = registry.sources.read(pinned.digest) if pinned else None
        if content is None:
            where = f"; fetch it from {pinned.uri} and give its path" if pinned else ""
            if twin := twin_of(registry, operation):
                where += f". Its standard twin can be run: kledger bench {twin.name} KERNEL"
            raise LedgerError(
                f"the registry does not keep the reference of {operation.name}{where}"
            )
        self.file = Path(mkdtemp(dir=self._scratch), "reference.py")
        self.file.write_bytes(content)
        return operation

    def select(
        self, asked: Sequence[WorkloadSpec], host: Host, tell: Callable[[str], None]
    ) -> list[Problem]:
        """An operation that is named with no shape gives all of its own that fit."""
        named = self.named
        if named and named.cases and all(not (one.axes or one.dtype) for one in asked):
            found = [p for one in asked for p in self.staged(named.cases, one, host, tell)]
            if not found:
                raise LedgerError(
                    f"no shape of {named.operation.name} fits this machine; give a smaller one "
                    "with --shape or --axis"
                )
            return found
        return [problem for one in asked for problem in self.with_shape(one, tell)]

    def with_shape(self, asked: WorkloadSpec, tell: Callable[[str], None]) -> list[Problem]:
        """A trace's reference has no get_inputs, so it has only the shapes that are recorded."""
        if not self.named or Stage.has_own_inputs(self.file.read_bytes()):
            return [Problem(self.file, asked, confined=self.trust is Trust.nothing)]
        if found := list(self.staged(self.named.cases_like(asked), asked, None, tell)):
            return found
        name = self.named.operation.name
        raise LedgerError(f"{name} can be run only at its recorded shapes, and has none like that")

    def staged(
        self,
        cases: Sequence[WorkloadCase],
        asked: WorkloadSpec,
        host: Host | None,
        tell: Callable[[str], None],
    ) -> Iterator[Problem]:
        """Less those that cannot be run, or do not fit `host`. A tolerance in `asked` applies."""
        assert self.named
        for case in cases:
            try:
                stage = self.named.stage(case)
            except NotRunnable as why:
                tell(f"Skipped {case.title}: {why}.")
                continue
            if host and (large := self.named.too_large(stage, host)):
                tell(f"Skipped {case.title}: {large}.{_how_to_time_it(case)}")
                continue
            problem = Problem.of(stage, self._scratch)
            title = shape_name(case, stage.operation) or ""
            tolerance = asked.tolerance or problem.workload.tolerance
            workload = replace(problem.workload, title=title, tolerance=tolerance)
            yield replace(problem, workload=workload, confined=self.trust is Trust.nothing)


def _how_to_time_it(case: WorkloadCase) -> str:
    shape = ",".join(f"{name}={value}" for name, value in case.axes.items())
    dtype = stored.workload_of(case).dtype
    option = f" --dtype {canonical_dtype(dtype)}" if dtype else ""
    return f" To time it anyway: --shape {shape}{option}" if shape else ""


def _require_sandbox_for(operation: str) -> None:
    try:
        require_sandbox()
    except LedgerError as fault:
        raise LedgerError(
            f"the reference of {operation} comes from the registry, so it runs in the sandbox, "
            f"but {fault}\nOr read it, and give --trust to run it with your rights."
        ) from None
