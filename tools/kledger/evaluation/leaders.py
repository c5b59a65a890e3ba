"""A recorded operation's shapes that fit this machine, and the kernels to beat on each."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from pathlib import Path

from kledger.errors import LedgerError
from kledger.evaluation import stored
from kledger.evaluation.staging.checkouts import SourceFinder
from kledger.evaluation.staging.hosts import Host
from kledger.evaluation.staging.libraries import lacking
from kledger.evaluation.staging.stage import NotRunnable, Stage
from kledger.formatting import listing, size
from kledger.hardware.devices import architecture_of, is_gpu
from kledger.hardware.dtypes import UNSPECIFIED, canonical_dtype, dtypes_of
from kledger.ranking.comparisons import Comparison
from kledger.ranking.standings import Standings
from kledger.records.definitions import (
    Environment,
    Implementation,
    Operation,
    Protocol,
    WorkloadCase,
)
from kledger.standard.adding import standard_records
from kledger.standard.shipped import is_shipped
from kledger.timing import job
from kledger.timing.processes.sandbox import require_sandbox

MOST_LEADERS = 5
_OF_EACH_TABLE = 2  # the second may be the first on this machine
# Past these, a verdict takes a CPU minutes. Such a shape is meant for a GPU.
_MOST_CPU_BYTES, _MOST_CPU_FLOPS = 2**24, 5 * 10**9


class Trust(Enum):
    """Which of a registry's code may run outside the sandbox."""

    nothing = auto()  # not even our own kernels, since a stranger's reference makes their inputs
    reference = auto()  # it is the user's file, or ours. Then the kernels that we ship may too
    everything = auto()


class Challenge:
    """`tell` hears once of each shape and kernel that is left out."""

    def __init__(
        self,
        standings: Standings,
        operation: Operation,
        reference: Path,
        host: Host,
        tell: Callable[[str], None],
    ) -> None:
        self._standings, self._operation, self._host = standings, operation, host
        self._tell, self._told = tell, set[str]()
        registry, digest = standings.registry, operation.digest
        self._finder = SourceFinder(registry.sources, at_hand=[reference.read_bytes()])
        self._tables = [one for one in standings.comparisons if one.operation == operation]
        self._kernels = [k for k in registry.all(Implementation) if k.operation_digest == digest]
        self.cases = sorted(
            (case for case in registry.all(WorkloadCase) if case.operation_digest == digest),
            key=lambda case: (sorted(case.axes.items()), case.comparator),
        )

    def cases_that_fit(self) -> list[WorkloadCase]:
        fitting = []
        for case in self.cases:
            if why := self._too_large(case):
                shape = ",".join(f"{name}={value}" for name, value in case.axes.items())
                dtype = stored.workload_of(case).dtype
                shape += f" --dtype {canonical_dtype(dtype)}" if shape and dtype else ""
                anyway = f" To time it anyway: --shape {shape}" if shape else ""
                self._say(f"Skipped {case.title}: {why}.{anyway}")
            else:
                fitting.append(case)
        if not fitting:
            raise LedgerError(
                f"no shape of {self._operation.name} fits this machine; give a smaller one "
                "with --shape or --axis"
            )
        return fitting

    def leaders(
        self,
        cases: Sequence[WorkloadCase],
        candidates: Sequence[job.Kernel],
        folder: Path,
        trust: Trust,
    ) -> list[job.Kernel]:
        """For a shape that is like `cases`, or for a new one where there are none."""
        try:
            stage = Stage(self._operation, (cases or self.cases)[0], self._finder)
        except (NotRunnable, IndexError):
            return []
        chosen: dict[Implementation, job.Kernel] = {}
        for ranks in self._in_order(cases):
            rivals: dict[Implementation, job.Kernel] = {}
            for kernels in ranks:
                if len(rivals) >= _OF_EACH_TABLE:
                    break
                staged = {k: self._stage(stage, k, folder, trust) for k in kernels}
                rivals |= {k: s for k, s in staged.items() if s and not _is_among(s, candidates)}
            chosen |= rivals
        room = min(MOST_LEADERS, self._host.side_by_side(stage)) if cases else MOST_LEADERS
        return self._at_most(room, chosen)

    def fits(self, case: WorkloadCase) -> bool:
        if why := self._too_large(case):
            self._say(f"Skipped {case.title}: {why}.")
        return not why

    def is_timed(self, case: WorkloadCase, protocol: Protocol, environment: Environment) -> bool:
        return (case, protocol, environment) in (
            (table.workload, table.protocol, table.environment) for table in self._tables
        )

    def standard_kernels(self, case: WorkloadCase, folder: Path) -> list[job.Kernel]:
        """All of ours, whoever leads, and nobody else's."""
        stage, ours = Stage(self._operation, case, self._finder), set(standard_records())
        kernels = (kernel for kernel in self._kernels if kernel in ours)
        staged = {
            k: one for k in kernels if (one := self._stage(stage, k, folder, Trust.reference))
        }
        return self._at_most(self._host.side_by_side(stage), staged)

    def _at_most(self, room: int, chosen: Mapping[Implementation, job.Kernel]) -> list[job.Kernel]:
        if over := [kernel.name for kernel in list(chosen)[room:]]:
            self._say(f"Left out {listing(over[:6])}: only {room} are timed beside yours.")
        return list(chosen.values())[:room]

    def _in_order(self, cases: Sequence[WorkloadCase]) -> Iterator[list[list[Implementation]]]:
        """Each table's kernels by rank, the most telling table first. Last, those never timed."""
        tables = [table for table in self._tables if table.workload in cases]
        timed = {entry.implementation for table in tables for entry in table.entries}
        for table in sorted(tables or self._tables, key=self._is_less_telling):
            places = sorted({entry.rank or 0 for entry in table.ranked})
            yield [[e.implementation for e in table.ranked if e.rank == at] for at in places]
        yield [[kernel for kernel in self._kernels if kernel not in timed]]

    def _is_less_telling(self, table: Comparison) -> tuple[bool, bool, bool]:
        there = table.environment
        return (
            is_gpu(there) != self._host.has_gpu,
            architecture_of(there) != self._host.architecture,
            not there.runner_fingerprint,
        )

    def _stage(
        self, stage: Stage, kernel: Implementation, folder: Path, trust: Trust
    ) -> job.Kernel | None:
        takes = set(map(canonical_dtype, kernel.at("support", "dtypes"))) - {UNSPECIFIED}
        needed = dtypes_of(stage.operation, stage.workload)
        if stage.is_baseline(kernel) or (takes and needed and takes.isdisjoint(needed)):
            return None
        why = stage.why_no_source(kernel) or self._host.unsuited(stage, kernel) or lacking(kernel)
        confined = not (why or self._is_trusted(stage, kernel, trust))
        if why := why or (self._no_sandbox if confined else None):
            self._say(f"Left out {kernel.name}: {why}")
            return None
        staged = stage.write_kernel(kernel, folder)
        is_ambiguous = [one.title for one in self._kernels].count(kernel.title) > 1
        name = kernel.title[:48] + (f" {kernel.short}" if is_ambiguous else "")
        return replace(staged, name=name, confined=confined, digest=kernel.digest)

    @staticmethod
    def _is_trusted(stage: Stage, kernel: Implementation, trust: Trust) -> bool:
        if trust is not Trust.reference:
            return trust is Trust.everything
        return stage.is_reference(kernel) or is_shipped(stage.source(kernel).files.values())

    @cached_property
    def _no_sandbox(self) -> str | None:
        try:
            require_sandbox()
        except LedgerError as fault:
            self._say(f"Recorded kernels cannot be confined: {fault}")
            return "there is no sandbox for it. --trust runs it with your rights."
        return None

    def _too_large(self, case: WorkloadCase) -> str | None:
        try:
            stage = Stage(self._operation, case, self._finder)
        except NotRunnable:  # the harness says what is wrong with it
            return None
        if why := self._host.too_large(stage):
            return why
        on_a_cpu = any(t.workload == case and not is_gpu(t.environment) for t in self._tables)
        if self._host.has_gpu or on_a_cpu:
            return None
        cost = self._standings.rooflines.cost(case)
        held = max(sum(stage.tensor_bytes), (cost and cost.bytes) or 0)
        if held > _MOST_CPU_BYTES:
            return f"too slow on a CPU, with {size(held)} of tensors"
        flops = (cost and cost.flops) or 0
        return (
            f"too slow on a CPU, at {flops / 1e9:,.0f} GFLOP" if flops > _MOST_CPU_FLOPS else None
        )

    def cases_like(self, asked: job.WorkloadSpec) -> list[WorkloadCase]:
        wanted = stored.recorded_axes(asked.axes).items()
        return [
            case
            for case in self.cases
            if wanted <= case.axes.items() and asked.dtype in (None, stored.workload_of(case).dtype)
        ]

    def _say(self, line: str) -> None:
        if line not in self._told:
            self._told.add(line)
            self._tell(line)


def _is_among(kernel: job.Kernel, candidates: Sequence[job.Kernel]) -> bool:
    def code(one: job.Kernel) -> tuple[object, ...]:
        return one.compiled, sorted(path.read_bytes() for path in one.files.values())

    return any(
        code(one) == code(kernel) and (one.symbol is None or one.symbol == kernel.symbol)
        for one in candidates
    )
