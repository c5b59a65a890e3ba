"""One `kledger bench`: it turns what was asked into requests, and records each result."""

import shlex
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import mkdtemp

from kledger.errors import LedgerError
from kledger.evaluation import stored
from kledger.evaluation.evaluate import Request, evaluate
from kledger.evaluation.filing import Credits, Filing, workload_record
from kledger.evaluation.kernels import candidates
from kledger.evaluation.leaders import Rivals, submitted_rivals
from kledger.evaluation.noise import too_noisy
from kledger.evaluation.origins import origin_of
from kledger.evaluation.problems import Problem, Problems, Trust
from kledger.evaluation.recording import environment_record, protocol_record
from kledger.evaluation.snapshots import Snapshot
from kledger.evaluation.staging.hosts import Host
from kledger.hardware.dtypes import canonical_dtype
from kledger.progress import progress
from kledger.records.canonical import content_digest
from kledger.records.definitions import Operation
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.roofline.costs import counted_cost
from kledger.standard.adding import standard_registry
from kledger.standard.catalog import standards
from kledger.standard.operation_records import cost_record
from kledger.timing.harness import Harness
from kledger.timing.job import Kernel, Settings, WorkloadSpec
from kledger.timing.results import KernelResult, Measurement


@dataclass(frozen=True)
class BenchOptions:
    reference: str
    kernels: Sequence[str]
    workloads: Sequence[WorkloadSpec]
    settings: Settings
    root: Path | None = None
    compiled: bool = False
    leaders: bool = True
    trusted: bool = False
    credits: Credits | None = None
    """With these, whatever passes is recorded."""
    identify: Callable[[bytes], Sequence[Record]] = lambda reference: ()
    """The operation and workload that an importer would make of a reference that it knows."""


class Bench:
    """`tell` hears once of each shape and kernel that is left out."""

    def __init__(
        self, options: BenchOptions, harness: Harness, scratch: Path, tell: Callable[[str], None]
    ) -> None:
        self._options, self._harness, self._scratch, self._tell = options, harness, scratch, tell
        self._problems = Problems(options.reference, options.root, scratch, options.trusted)
        self._kernels = candidates(options.kernels, scratch)
        self._snapshots: list[Snapshot] = []
        self.left_out: list[str] = []
        self._recorded = self._problems.named
        self.filing = self._start_recording(options.credits) if options.credits else None

    def _leave_out(self, line: str) -> None:
        if line not in self.left_out:
            self.left_out.append(line)
            self._tell(line)

    def _start_recording(self, credits: Credits) -> Filing:
        """What is timed from now on is a copy: the very bytes to be recorded, and no others."""
        stored.require_recordable(self._options.workloads)
        problems, path = self._problems, self._problems.file.resolve()
        if problems.named and problems.named.operation.digest not in problems.registry:
            raise LedgerError(
                "this registry lacks the standard set; run: kledger init . --standard"
            )
        default = path.parent.name if path.stem in ("reference", "ref") else path.stem
        is_public = content_digest(path.read_bytes()) in problems.registry.sources
        for at, kernel in enumerate([Kernel("", problems.file), *self._kernels]):
            is_ours = kernel.path.is_relative_to(self._scratch)
            is_known = is_public and kernel.path == problems.file
            copy = self._scratch / f"copy{at}"
            self._snapshots.append(Snapshot(kernel, copy, not (is_ours or is_known)))
        reference, *self._kernels = (one.kernel for one in self._snapshots)
        problems.file = reference.path
        settings = replace(
            self._options.settings, confine_reference=problems.trust is Trust.nothing
        )
        filed, content = problems.registry, reference.path.read_bytes()
        is_filed = content_digest(content) in (one.reference_digest for one in filed.all(Operation))
        known = () if is_filed else self._options.identify(content)
        filing = Filing(
            Registry([*filed, *known], filed.sources, filed.root),
            reference.path,
            replace(credits, operation_name=credits.operation_name or default),
            lambda: self._harness.shapes(reference.path, settings),
            problems.named.operation if problems.named else None,
        )
        if filing.operation and not self._recorded:
            self._recorded = problems.recorded(filing.operation)
        return filing

    @property
    def _host(self) -> Host:
        return Host.of(self._harness.machine(self._options.settings))

    def run(self) -> Iterator[Measurement]:
        options, host = self._options, self._host
        problems = self._problems.select(options.workloads, host, self._leave_out)
        self._narrow_snapshots(problems)
        recorded = self._recorded if options.leaders else None
        rivals = recorded and Rivals(recorded, host, self._problems.trust, self._leave_out)
        for number, problem in enumerate(problems, 1):
            compiled = Kernel(
                "compiled", problem.reference, compiled=True, confined=problem.confined
            )
            kernels = [compiled] * options.compiled + self._kernels
            if rivals:
                kernels += rivals.leaders(problem, kernels, Path(mkdtemp(dir=self._scratch)))
            if options.leaders and (self.filing or (recorded and recorded.operation.path)):
                folder = Path(mkdtemp(dir=self._scratch))
                kernels += submitted_rivals(self._problems, host, kernels, folder, self._leave_out)
            yield from self._evaluate(problem, kernels, f"Workload {number} of {len(problems)}")

    def run_standard(self) -> Iterator[Measurement]:
        """The set's own kernels on one shape, unless the registry has them all for this setup."""
        recorded, host, settings = self._recorded, self._host, self._options.settings
        [shape], machine = self._options.workloads, self._harness.machine(settings)
        if not (recorded and (cases := recorded.cases_like(shape))):
            raise LedgerError("the registry lacks this shape; run: kledger init . --standard")
        setup = cases[0], protocol_record(machine, settings), environment_record(machine, settings)
        tables = [t for t in recorded.tables if (t.workload, t.protocol, t.environment) == setup]
        timed = {entry.implementation.digest for table in tables for entry in table.entries}
        rivals = Rivals(recorded, host, self._problems.trust, self._leave_out)
        for problem in self._problems.staged(cases[:1], shape, host, self._leave_out):
            assert problem.stage
            kernels = rivals.standard(problem.stage, self._scratch)
            if not tables or any(kernel.digest not in timed for kernel in kernels):
                yield from self._evaluate(problem, kernels, cases[0].title)

    def _evaluate(
        self, problem: Problem, kernels: list[Kernel], label: str
    ) -> Iterator[Measurement]:
        keeps = self.filing is not None
        settings = replace(self._options.settings, always_time_baseline=keeps)
        request = Request(problem, kernels, settings, until_quiet=keeps)
        stream = evaluate(self._harness, request, lambda stage: advance(0, f"{label}: {stage}"))
        while True:
            with progress(label) as advance:  # it is gone while the caller prints
                found = next(stream, None)
            if not found:
                return
            if self.filing and not too_noisy(found.noise_floor):
                self.filing.store(found, problem)
            yield self._with_cost(found, problem)

    def _with_cost(self, found: Measurement, problem: Problem) -> Measurement:
        if not (self._recorded and found.signature and found.baseline.samples):
            return found
        operation, standings = self._recorded.operation, self._recorded.standings
        case = problem.stage.workload if problem.stage else workload_record(operation, found)
        cost = standings.rooflines.cost(case)
        standard = next((one for one in standards() if one.name == operation.name), None)
        if standard and operation.digest in standard_registry():  # its formulas serve any shape
            sizes, dtype = operation.axis_values(case.axes), canonical_dtype(found.signature.dtype)
            cost = counted_cost(cost_record(standard, case, sizes, dtype))
        environment = environment_record(found.machine, found.settings)
        return replace(found, cost=cost, hardware=standings.catalog.with_shipped().of(environment))

    def replay_command(self, result: KernelResult, found: Measurement) -> str | None:
        """For a kernel that the user named."""
        options = self._options
        given = dict(zip((one.name for one in self._kernels), options.kernels, strict=True))
        kernel = None if result.implementation.digest else given.get(result.implementation.name)
        if not (kernel and result.failed_call):
            return None
        settings, workload = found.settings, found.workload
        tolerance = workload.tolerance
        named = {
            "call": result.failed_call,
            "shape": ",".join(f"{name}={value}" for name, value in workload.axes.items()),
            "dtype": workload.dtype,
            "device": settings.device,
            "precision": settings.precision != "strict" and settings.precision,
            "threads": settings.threads > 1 and settings.threads,
            "atol": tolerance and str(tolerance.absolute),
            "rtol": tolerance and str(tolerance.relative),
            "root": options.root,
        }
        pairs = [*named.items(), *(("env", "=".join(pair)) for pair in settings.variables)]
        words = [word for name, value in pairs if value for word in (f"--{name}", str(value))]
        words += ["--trust"] * options.trusted
        return shlex.join(["kledger", "replay", options.reference, kernel, *words])

    def _narrow_snapshots(self, problems: Sequence[Problem]) -> None:
        """Of the package around a file, only what a check on each workload reads is kept."""
        if not self.filing:
            return
        given = zip(self._snapshots[1:], self._options.kernels, strict=True)
        in_packages = [
            one
            for one, text in given
            if one.kernel.tree and Path(text.partition("::")[0]).is_file()
        ]
        brief = replace(self._options.settings, check_only=True, audit_seconds=0)
        with progress("Finding the files that are loaded"):
            for problem in problems if in_packages else ():
                kernels = [one.journalled() for one in in_packages]
                list(evaluate(self._harness, Request(problem, kernels, brief)))
        for one in in_packages:
            one.keep_what_was_read()
        for one in self._snapshots[1:]:
            self.filing.origins[one.kernel] = origin_of(one.original, one.kernel)

    @property
    def published(self) -> list[str]:
        """The user's files that are now in the registry."""
        recorded = self.filing.recorded_files if self.filing else ()
        kept = (one for one in self._snapshots if one.kernel.path in recorded)
        return list(dict.fromkeys(path for one in kept for path in one.published))
