"""One `kledger bench`: a reference or a registry's operation, candidates, and their workloads."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import starmap
from pathlib import Path
from tempfile import TemporaryDirectory

from kledger.errors import LedgerError
from kledger.evaluation import stored
from kledger.evaluation.kernels import candidates
from kledger.evaluation.leaders import Challenge, Trust
from kledger.evaluation.noise import measure_until_quiet, too_noisy
from kledger.evaluation.origins import Origin, origin_of
from kledger.evaluation.recording import environment_record, protocol_record
from kledger.evaluation.snapshots import Snapshot
from kledger.evaluation.staging.hosts import Host
from kledger.evaluation.submission import Credits, Submission
from kledger.index.answers import definitions, registry_around
from kledger.present.wording import shape_name
from kledger.progress import progress
from kledger.ranking.standings import rank
from kledger.records.canonical import content_digest
from kledger.records.definitions import Operation, WorkloadCase
from kledger.records.listing import find_root
from kledger.records.registry import Registry
from kledger.records.schema_messages import closest
from kledger.records.store import Added, store
from kledger.standard.shipped import is_shipped
from kledger.standard.twins import twin_of
from kledger.timing import harness
from kledger.timing.harness import Harness
from kledger.timing.job import Kernel, Settings, WorkloadSpec
from kledger.timing.processes.sandbox import require_sandbox
from kledger.timing.reference_process import UnknownAxis
from kledger.timing.results import Measurement

_Planned = tuple[WorkloadSpec, WorkloadCase | None]


class Bench:
    def __init__(
        self, reference: str, root: Path | None, scratch: Path, harness: Harness, trusted: bool
    ) -> None:
        self._root, self._scratch, self._harness = root, scratch, harness
        self._trust = Trust.everything if trusted else Trust.reference
        self._registry: Registry | None = None
        self._operation: Operation | None = None
        self._submission: Submission | None = None
        self._candidates: list[Kernel] = []
        self._in_packages: list[Kernel] = []  # those given as one file of a larger tree
        self._snapshots: list[Snapshot] = []
        self._origins: dict[Kernel, Origin] = {}
        self.left_out: list[str] = []
        self.reference = Path(reference)
        if not self.reference.is_file():
            self.reference = self._from_registry(reference)
            if not (trusted or is_shipped([self.reference.read_bytes()])):
                self._trust = Trust.nothing
                _require_sandbox_for(reference)

    @property
    def _default_name(self) -> str:
        path = self.reference.resolve()
        return path.parent.name if path.stem in ("reference", "ref") else path.stem

    def _open(self) -> Registry:
        if self._registry is None:
            self._registry = definitions(self._root)
        return self._registry

    def _from_registry(self, reference: str) -> Path:
        if reference.endswith(".py") or "/" in reference:
            raise LedgerError(f"{reference}: no such file")
        try:
            find_root(self._root)
        except LedgerError as error:
            raise LedgerError(f"{reference} is not a file, and there is {error}") from None
        registry = self._open()
        if not registry.matching(reference, [Operation.kind]) and (
            near := closest(reference, (one.name for one in registry.all(Operation)))
        ):
            raise LedgerError(f"{reference} is no file and no operation; did you mean {near}?")
        found = registry.resolve(reference, [Operation.kind])
        self._operation = registry.get(found.digest, Operation)
        path = stored.reference_file(registry, self._operation, self._scratch)
        if path is None:
            pinned = self._operation.reference
            where = f"; fetch it from {pinned.uri} and give its path" if pinned else ""
            if twin := twin_of(registry, self._operation):
                where += f". Its standard twin can be run: kledger bench {twin.name} KERNEL"
            raise LedgerError(f"the registry does not keep the reference of {found.name}{where}")
        return path

    def enter(self, arguments: Sequence[str], compiled: bool) -> None:
        self._candidates = candidates(arguments, self._scratch)
        given = zip(self._candidates, arguments, strict=True)
        self._in_packages = [
            one for one, text in given if one.tree and Path(text.partition("::")[0]).is_file()
        ]
        if compiled:
            confined = self._trust is Trust.nothing
            kernel = Kernel("compiled", self.reference, compiled=True, confined=confined)
            self._candidates.insert(0, kernel)

    def _confining(self, settings: Settings) -> Settings:
        return replace(settings, confine_reference=self._trust is Trust.nothing)

    def record_as(self, credits: Credits, settings: Settings) -> None:
        """What is timed from now on is a copy: the very bytes to be recorded, and no others."""
        registry = self._open()
        credits = replace(credits, operation_name=credits.operation_name or self._default_name)
        is_public = content_digest(self.reference.read_bytes()) in registry.sources

        def snapshot(at: int, kernel: Kernel) -> Snapshot:
            is_ours = kernel.path.is_relative_to(self._scratch)
            is_known = is_public and kernel.path == self.reference
            return Snapshot(kernel, self._scratch / f"copy{at}", not (is_ours or is_known))

        originals = Kernel("", self.reference), *self._candidates
        self._snapshots = list(starmap(snapshot, enumerate(originals)))
        self.reference = self._snapshots[0].kernel.path
        self._candidates = [one.kernel for one in self._snapshots[1:]]
        self._submission = Submission(
            registry,
            self.reference,
            credits,
            lambda: self._harness.shapes(self.reference, self._confining(settings)),
            self._operation,
            self._origins,
        )

    def _narrow_snapshots(self, plan: Sequence[_Planned], settings: Settings) -> None:
        """Of the package around a file, only what a short run on each workload reads is kept."""
        in_packages = [one for one in self._snapshots if one.original in self._in_packages]
        brief = replace(settings, budget_seconds=0, rounds=2, round_seconds=0, audit_seconds=0)
        with progress("Finding the files that are loaded"):
            for workload, case in plan if in_packages else ():
                kernels = [one.journalled() for one in in_packages]
                self._measure(workload, case, lambda stage: None, kernels, brief)
        for one in in_packages:
            one.keep_what_was_read()
        for one in self._snapshots[1:]:
            self._origins[one.kernel] = origin_of(one.original, one.kernel)

    def _challenge(self, settings: Settings, tell: Callable[[str], None]) -> Challenge | None:
        operation = self._submission.operation if self._submission else self._operation
        if operation is None:
            return None

        def leave_out(line: str) -> None:
            self.left_out.append(line)
            tell(line)

        standings = rank(registry_around(self._root, operation.digest))
        host = Host.of(self._harness.machine(settings))
        return Challenge(standings, operation, self.reference, host, leave_out)

    def measure_all(
        self,
        asked: Sequence[WorkloadSpec],
        settings: Settings,
        leaders: bool,
        tell: Callable[[str], None],
    ) -> Iterator[Measurement]:
        """An operation that is named, with no shape asked for, is timed on all its own that fit."""
        if self._submission:
            stored.require_recordable(asked)
        settings = self._confining(settings)
        challenge = self._challenge(settings, tell)
        plan: list[_Planned] = [(one, None) for one in asked]
        if challenge and challenge.cases and self._operation and list(asked) == [WorkloadSpec()]:
            titles = {c: shape_name(c, self._operation) or "" for c in challenge.cases_that_fit()}
            plan = [(replace(stored.workload_of(c), title=t), c) for c, t in titles.items()]
        if self._submission:
            self._narrow_snapshots(plan, settings)
        for number, (workload, case) in enumerate(plan, 1):
            field = list(self._candidates)
            if challenge and leaders:
                alike = [case] if case else challenge.cases_like(workload)
                field += challenge.leaders(alike, field, self._scratch, self._trust)
            label = f"Workload {number} of {len(plan)}"
            yield self._measure_and_keep((workload, case), field, settings, label)

    def measure_standard(
        self, axes: Mapping[str, int], settings: Settings, tell: Callable[[str], None]
    ) -> Measurement | None:
        """One shape with all of the set's kernels, unless it is too large or was timed here."""
        challenge, settings = self._challenge(settings, tell), self._confining(settings)
        if not (challenge and (cases := challenge.cases_like(WorkloadSpec(axes)))):
            raise LedgerError("the registry lacks this shape; run: kledger init . --standard")
        machine = self._harness.machine(settings)
        setup = protocol_record(machine, settings), environment_record(machine, settings)
        if challenge.is_timed(case := cases[0], *setup) or not challenge.fits(case):
            return None
        field = challenge.standard_kernels(case, self._scratch)
        return self._measure_and_keep((stored.workload_of(case), case), field, settings, case.title)

    def _measure_and_keep(
        self, planned: _Planned, field: Sequence[Kernel], settings: Settings, label: str
    ) -> Measurement:
        workload, case = planned
        with progress(label) as advance:
            measure = partial(
                self._measure, workload, case, lambda stage: advance(0, f"{label}: {stage}")
            )
            if self._submission:
                found = measure_until_quiet(measure, field, settings)
            else:
                found = measure(field, settings)
        if self._submission and not too_noisy(found.noise_floor):
            # Times go under a stored workload only if its tensors are what the reference drew.
            fits = case and found.signature and stored.describes(case, found.signature)
            self._submission.add(found, case if fits else None)
        return found

    def _measure(
        self,
        workload: WorkloadSpec,
        case: WorkloadCase | None,
        report: Callable[[str], None],
        field: Sequence[Kernel],
        settings: Settings,
    ) -> Measurement:
        try:
            return self._harness.measure(self.reference, field, workload, settings, report)
        except UnknownAxis as unknown:
            # A record may name axes that its reference does not, such as a tensor's dimensions.
            if not (case and case.tensors and unknown.axis in workload.axes):
                raise
            axes = {name: n for name, n in workload.axes.items() if name != unknown.axis}
            return self._measure(replace(workload, axes=axes), case, report, field, settings)

    @property
    def published(self) -> list[str]:
        """The user's files that `store` puts into the registry."""
        assert self._submission
        recorded = {kernel.path for kernel in self._submission.kernels}
        kept = (one for one in self._snapshots if one.kernel.path in recorded)
        return list(dict.fromkeys(path for one in kept for path in one.published))

    def store(self) -> Added:
        assert self._submission
        bundle = self._submission.bundle
        return store(self._open().root, bundle.records, bundle.files)


def _require_sandbox_for(operation: str) -> None:
    try:
        require_sandbox()
    except LedgerError as fault:
        raise LedgerError(
            f"the reference of {operation} comes from the registry, so it runs in the sandbox, "
            f"but {fault}\nOr read it, and give --trust to run it with your rights."
        ) from None


@contextmanager
def open_bench(reference: str, root: Path | None, trusted: bool = False) -> Iterator[Bench]:
    with TemporaryDirectory(prefix="kledger-") as scratch, harness.Harness() as held:
        yield Bench(reference, root, Path(scratch), held, trusted)
