"""Which recorded kernels are timed beside a new one, so that all meet in one table."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from pathlib import Path

from kledger.errors import LedgerError
from kledger.evaluation.entrants import best_samples
from kledger.evaluation.problems import Problem, Problems, RecordedOperation, Trust
from kledger.evaluation.staging.hosts import Host
from kledger.evaluation.staging.libraries import lacking
from kledger.evaluation.staging.stage import NotRunnable, Stage
from kledger.formatting import listing
from kledger.hardware.devices import architecture_of, is_gpu
from kledger.ranking.comparisons import Comparison
from kledger.records.canonical import content_digest
from kledger.records.definitions import Implementation
from kledger.standard.adding import standard_registry
from kledger.standard.replacements import is_replaced
from kledger.standard.shipped import is_shipped
from kledger.timing.job import Kernel
from kledger.timing.processes.sandbox import require_sandbox

MOST_LEADERS = 5
_OF_EACH_TABLE = 2  # the second may be the first on this machine


def leaders_in(
    tables: Iterable[Comparison], host: Host | None, can_run: Callable[[Implementation], object]
) -> list[Implementation]:
    """The first of each table, with their ties. Tables from machines like `host` come first."""

    def distance(table: Comparison) -> tuple[bool, ...]:
        there = table.environment
        unlike = host and (
            is_gpu(there) != host.has_gpu,
            architecture_of(there) != host.architecture,
        )
        return *(unlike or ()), not there.runner_fingerprint

    chosen: list[Implementation] = []
    for table in sorted(tables, key=distance):
        first: set[Implementation] = set()
        for _, tied in groupby(table.ranked, key=lambda entry: entry.rank):
            if len(first) < _OF_EACH_TABLE:
                kernels = [entry.implementation for entry in tied if can_run(entry.implementation)]
                first.update(kernels)
                chosen += kernels
    return list(dict.fromkeys(chosen))


def submitted_rivals(
    problems: Problems,
    host: Host,
    others: Sequence[Kernel],
    folder: Path,
    tell: Callable[[str], None],
) -> list[Kernel]:
    """The best samples of the boards, but for those whose code is among `others`."""
    known = {one.path.read_bytes() for one in others}
    reference = content_digest(problems.file.read_bytes())
    found = best_samples(problems.registry, reference, host.has_gpu, folder)
    kernels = [one for one in found if one.path.read_bytes() not in known]
    if problems.trust is Trust.everything or not kernels:
        return kernels
    try:
        require_sandbox()
    except LedgerError as fault:
        tell(f"Left out the boards' samples, which need the sandbox or --trust: {fault}")
        return []
    return [replace(one, confined=True) for one in kernels]


class Rivals:
    """An operation's kernels that this machine can run. `tell` hears of the others."""

    def __init__(
        self,
        recorded: RecordedOperation,
        host: Host,
        trust: Trust,
        tell: Callable[[str], None],
    ) -> None:
        self._recorded, self._host, self._trust, self._tell = recorded, host, trust, tell
        kernels = recorded.standings.registry.all(Implementation)
        self._kernels = [k for k in kernels if k.operation_digest == recorded.operation.digest]

    def leaders(self, problem: Problem, candidates: Sequence[Kernel], folder: Path) -> list[Kernel]:
        """Then those that were never timed. For a new shape, the leaders of the other shapes."""
        recorded, stage = self._recorded, problem.stage
        cases = [stage.workload] if stage else recorded.cases_like(problem.workload)
        try:
            stage = stage or recorded.stage(
                [*recorded.cases_like(problem.workload), *recorded.cases][0]
            )
        except (NotRunnable, IndexError):
            return []
        staged: dict[Implementation, Kernel] = {}

        def can_run(kernel: Implementation) -> bool:
            if (one := self._write(stage, kernel, folder)) and not _is_among(one, candidates):
                staged[kernel] = one
            return kernel in staged

        tables = [table for table in recorded.tables if table.workload in cases]
        timed = {entry.implementation for table in tables for entry in table.entries}
        found = leaders_in(tables or recorded.tables, self._host, can_run)
        untimed = (k for k in self._kernels if k not in (*timed, *found) and not is_replaced(k))
        found += list(filter(can_run, untimed))
        if over := [kernel.name for kernel in found[MOST_LEADERS:]]:
            self._tell(f"Left out {listing(over[:6])}: only {MOST_LEADERS} are timed beside yours.")
        return [staged[kernel] for kernel in found[:MOST_LEADERS]]

    def standard(self, stage: Stage, folder: Path) -> list[Kernel]:
        """All of ours, whoever leads, and nobody else's."""
        ours = (kernel for kernel in self._kernels if kernel.digest in standard_registry())
        return [staged for kernel in ours if (staged := self._write(stage, kernel, folder))]

    def _write(self, stage: Stage, kernel: Implementation, folder: Path) -> Kernel | None:
        if stage.is_baseline(kernel) or stage.why_another_dtype(kernel):
            return None
        why = stage.why_no_source(kernel) or self._host.unsuited(stage, kernel) or lacking(kernel)
        confined = not (why or self._is_trusted(stage, kernel))
        if why := why or (self._no_sandbox if confined else None):
            self._tell(f"Left out {kernel.name}: {why}")
            return None
        is_ambiguous = [one.title for one in self._kernels].count(kernel.title) > 1
        name = kernel.title[:48] + (f" {kernel.short}" if is_ambiguous else "")
        return replace(stage.write_kernel(kernel, folder), name=name, confined=confined)

    def _is_trusted(self, stage: Stage, kernel: Implementation) -> bool:
        if self._trust is not Trust.reference:
            return self._trust is Trust.everything
        return stage.is_reference(kernel) or is_shipped(stage.source(kernel).files.values())

    @cached_property
    def _no_sandbox(self) -> str | None:
        try:
            require_sandbox()
        except LedgerError as fault:
            self._tell(f"Recorded kernels cannot be confined: {fault}")
            return "there is no sandbox for it. --trust runs it with your rights."
        return None


def _is_among(kernel: Kernel, candidates: Sequence[Kernel]) -> bool:
    def code(one: Kernel) -> tuple[object, ...]:
        return one.compiled, sorted(path.read_bytes() for path in one.files.values())

    return any(
        code(one) == code(kernel) and (one.symbol is None or one.symbol == kernel.symbol)
        for one in candidates
    )
