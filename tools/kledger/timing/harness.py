"""The supervisor's entry point. It never imports torch, a reference or a candidate."""

import os
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self, get_args

from kledger.errors import LedgerError
from kledger.timing import calibration
from kledger.timing.backends.vendors import installed_build, vendor_of
from kledger.timing.building import Builder, builds_an_extension
from kledger.timing.job import DEVICE, Kernel, Precision, Settings, Timer, WorkloadSpec, card_index
from kledger.timing.machine import Detected, describe, detect
from kledger.timing.processes.builds import source_digest
from kledger.timing.processes.launcher import Launcher
from kledger.timing.processes.messages import Traced, TraceShapes
from kledger.timing.processes.sandbox import require_sandbox
from kledger.timing.processes.worker import Log, WorkerHandle
from kledger.timing.reference_process import ReferenceProcess
from kledger.timing.results import Failure, KernelResult, Machine, Measurement, Status, Stop
from kledger.timing.rounds import Enough, Rounds
from kledger.timing.signature import Shapes
from kledger.timing.timed_kernel import TimedKernel

_TOO_LARGE = (Status.resource_exceeded, Status.timeout)


class _LauncherKey(NamedTuple):
    sandbox_of: str | None  # the device that its sandbox holds, if it has one
    variables: tuple[tuple[str, str], ...]


class _KeptReference(NamedTuple):
    key: object  # all that its process depends on
    process: ReferenceProcess
    cleanup: ExitStack


class Harness:
    """Keeps torch loaded, and compile caches warm, from one measurement to the next."""

    def __init__(self) -> None:
        if sys.platform != "linux":
            raise LedgerError("kernels can be timed on Linux only")
        self._launchers: dict[_LauncherKey, Launcher] = {}
        self._machines: dict[tuple[str, bool, str], Detected] = {}
        self._builders: dict[_LauncherKey, Builder] = {}
        self._kept: _KeptReference | None = None  # by the quick tier
        self._compiler_breaks_fork = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._take_reference(None)
        while self._builders:
            self._builders.popitem()[1].close()
        while self._launchers:
            self._launchers.popitem()[1].close()

    def machine(self, settings: Settings) -> Machine:
        """The machine that these settings select. Runs no submitted code."""
        return self.detected(settings).machine

    def detected(self, settings: Settings) -> Detected:
        _check(settings)
        if (key := (settings.device, settings.sandbox, settings.timer)) not in self._machines:
            if settings.sandbox:
                require_sandbox()
            self._machines[key] = detect(self._launcher(calibration.KERNEL, settings), settings)
        return self._machines[key]

    def build_ahead(
        self, kernels: Sequence[Kernel], settings: Settings, jobs: int | None = None
    ) -> list[Future[Any]]:
        """Build their extensions, `jobs` at a time, for `measure` to find. Returns those builds.

        On a GPU they go on in the background. On a CPU they would disturb its times, so they are
        finished first.
        """
        detected, builds = self.detected(settings), []
        for kernel in filter(builds_an_extension, kernels):
            if (key := _launcher_key(kernel, settings)) not in self._builders:
                confined = _is_confined(kernel, settings)
                variables = detected.build_variables()
                if not confined and (targets := "TORCH_CUDA_ARCH_LIST") in os.environ:
                    variables.pop(targets, None)
                added = [*variables.items(), *settings.variables]
                launcher = Launcher(confined, "cpu", added, concurrent=True)
                self._builders[key] = Builder(launcher, jobs or len(os.sched_getaffinity(0)))
            builds.append(self._builders[key].submit(kernel, settings.limits))
        if detected.machine.device == "cpu":
            wait(builds)
        return builds

    def measure(
        self,
        reference: Path,
        implementations: Sequence[Kernel],
        workload: WorkloadSpec,
        settings: Settings,
        report: Callable[[str], None] = lambda stage: None,
        is_enough: Enough | None = None,
    ) -> Measurement:
        """Check and time `implementations` beside the reference, which is run as the baseline.

        Whatever a kernel or the reference does comes back as a status. A `LedgerError` means that
        the request is wrong: no such file, device or axis, or no sandbox.
        """
        started, eager = time.monotonic(), _as_kernel(reference, implementations)
        if settings.confine_reference:
            eager = replace(eager, confined=True, revision=None)
        _check(settings)
        for implementation in (eager, *implementations):
            if not implementation.path.is_file():
                raise LedgerError(f"{implementation.path}: no such file")
        report("loading torch")
        detected = self.detected(settings)
        machine, monitor = detected.machine, detected.monitor()
        if settings.device == "auto":
            settings = replace(settings, device=machine.device)
        key = self._reference_key(eager, workload, settings)
        kept = self._take_reference(key)
        monitor.count_tenants(ours=bool(kept))
        with kept.cleanup if kept else ExitStack() as cleanup:
            self._keep_launchers_for([eager, *implementations], settings)
            reference_process = (
                kept.process
                if kept
                else ReferenceProcess(workload, settings, cleanup, detected.calibration)
            )
            reference_process.settings = settings

            def enter(implementation: Kernel) -> TimedKernel:
                # A file's own constants are axes only where that file is the reference.
                same = _is_reference(implementation, eager)
                launcher = partial(self._launcher, implementation, settings)
                sizes = {name: n for name, n in workload.axes.items() if same and type(n) is int}
                return TimedKernel(implementation, reference_process, launcher, sizes)

            candidates = [enter(implementation) for implementation in implementations]
            build_logs = [self._wait_for_build(one, settings) for one in candidates]
            floor, references = None, []
            try:
                report("checking the reference")
                launcher = self._launcher(eager, settings)
                launcher.wait_until_ready()
                signature = reference_process.signature or reference_process.start(eager, launcher)
                eager = replace(eager, symbol=signature.symbol)
                references = [enter(eager), enter(eager)]
                rounds = Rounds(
                    reference_process, references[0], references[1], candidates, monitor.read_clocks
                )
                stop = rounds.run(report, is_enough)
                if key:
                    reference_process.forget_kernels()
                    self._kept = _KeptReference(key, reference_process, cleanup.pop_all())
            except Failure as failure:
                stop = Stop.failed
                cleanup.close()  # the log is complete only after the process ends
                if kept:  # the fault may lie in its past, so a new process decides
                    return self.measure(
                        reference, implementations, workload, settings, report, is_enough
                    )
                logs = [one.result().log for one in references if one.failure]
                baseline, *results = _reference_failed(
                    failure, logs[0] if logs else str(reference_process.log), eager, implementations
                )
            else:
                floor = rounds.noise_floor
                baseline = replace(rounds.baseline.result(), symbol=eager.symbol)
                results = [
                    replace(one, log=log) if log else one
                    for one, log in zip(rounds.results(), build_logs, strict=True)
                ]
        monitor.count_tenants(ours=bool(self._kept))
        return Measurement(
            workload,
            settings,
            machine,
            datetime.now(UTC).replace(microsecond=0),
            baseline,
            tuple(results),
            stop,
            reference_process.signature,
            floor,
            monitor.conditions,
            time.monotonic() - started,
            reference_process.audit,
            reference_process.notes,
        )

    def shapes(self, reference: Path, settings: Settings) -> Shapes:
        """The axis behind each dimension of the reference's tensors. Empty if unknown."""
        implementation = Kernel(reference.stem, reference, confined=settings.confine_reference)
        launcher = self._launcher(implementation, settings)
        launcher.wait_until_ready()
        start = partial(WorkerHandle, launcher, settings.limits, Log(), implementation)
        with suppress(Failure), closing(start()) as worker:
            return worker.ask(TraceShapes(launcher.locate(implementation)), Traced).shapes
        return {}

    def _wait_for_build(self, kernel: TimedKernel, settings: Settings) -> str:
        """If the compiler refused it, fails the kernel and returns the log."""
        builder = self._builders.get(_launcher_key(kernel.implementation, settings))
        kernel.failure, log = (builder and builder.take(kernel.implementation)) or (None, "")
        return log

    def _reference_key(self, eager: Kernel, workload: WorkloadSpec, settings: Settings) -> object:
        if not settings.quick:
            return None
        asked = repr(workload), replace(settings, check_only=False, profile=False)
        return eager, source_digest(eager), asked, self._launcher(eager, settings)

    def _take_reference(self, key: object) -> _KeptReference | None:
        """The kept one, if it has this key. Otherwise it is ended."""
        kept, self._kept = self._kept, None
        if kept and kept.key != key:
            kept.cleanup.close()
            return None
        return kept

    def _launcher(self, implementation: Kernel, settings: Settings) -> Launcher:
        key = _launcher_key(implementation, settings)
        held = self._launchers.get(key)
        # Loading the compiler may have started a GPU's driver, which does not survive a fork.
        if held and (not held.alive or (held.compiles_for == "cpu" != settings.device)):
            self._launchers.pop(key).close()
        if key not in self._launchers:
            device = key.sandbox_of
            self._launchers[key] = Launcher(bool(device), device or "cpu", settings.variables)
        return self._launchers[key]

    def _keep_launchers_for(self, wanted: Sequence[Kernel], settings: Settings) -> None:
        for key in [key for key in self._launchers if key.variables != settings.variables]:
            self._launchers.pop(key).close()
        for implementation in wanted:  # start all first, so that they import torch in parallel
            self._launcher(implementation, settings)
        for key, launcher in self._launchers.items():
            launcher.keep_only(one for one in wanted if _launcher_key(one, settings) == key)
        for implementation in wanted:
            if implementation.compiled and settings.device != "cpu":
                self._load_compiler(implementation, settings)

    def _load_compiler(self, implementation: Kernel, settings: Settings) -> None:
        """Load it in the launcher, not in every round, unless forks then lose the GPU."""
        launcher = self._launcher(implementation, settings)
        if not (launcher.compiles_for or self._compiler_breaks_fork):
            try:
                launcher.wait_until_ready(settings.device)
                is_confined = _is_confined(implementation, settings)
                describe(launcher, replace(settings, sandbox=is_confined))
            except (LedgerError, OSError, EOFError):
                self._compiler_breaks_fork = True
                self._launchers.pop(_launcher_key(implementation, settings)).close()


def _as_kernel(reference: Path, implementations: Sequence[Kernel]) -> Kernel:
    """When revisions are compared, the reference imports from its own, or the working tree."""
    revisions = [one.revision for one in implementations if one.revision]
    revision = next((replace(one, folder=one.working_tree) for one in revisions), None)
    revision = next((one for one in revisions[::-1] if one.folder in reference.parents), revision)
    return Kernel(reference.stem, reference, revision=revision)


def _is_reference(implementation: Kernel, reference: Kernel) -> bool:
    path, revision, theirs = implementation.path, implementation.revision, reference.revision
    if revision and theirs and path.is_relative_to(revision.folder):
        return theirs.folder / path.relative_to(revision.folder) == reference.path
    return path.read_bytes() == reference.path.read_bytes()


def _check(settings: Settings) -> None:
    if not DEVICE.fullmatch(settings.device):
        raise LedgerError(f"unknown device {settings.device!r}; use cpu, cuda or cuda:N")
    if not 1 <= settings.threads <= (cores := len(os.sched_getaffinity(0))):
        raise LedgerError(f"cannot use {settings.threads} threads on {cores} cores")
    if settings.precision not in get_args(Precision) or settings.timer not in get_args(Timer):
        raise LedgerError(f"unknown precision or timer: {settings.precision}, {settings.timer}")
    if settings.rounds < 2:
        raise LedgerError("an interval needs two rounds at least")


def _launcher_key(implementation: Kernel, settings: Settings) -> _LauncherKey:
    if not _is_confined(implementation, settings):
        return _LauncherKey(None, settings.variables)
    has_gpu = settings.device != "cpu" and vendor_of(installed_build())
    return _LauncherKey(
        f"cuda:{card_index(settings.device)}" if has_gpu else "cpu", settings.variables
    )


def _is_confined(implementation: Kernel, settings: Settings) -> bool:
    return settings.sandbox or implementation.confined


def _reference_failed(
    failure: Failure, log: str, eager: Kernel, implementations: Sequence[Kernel]
) -> list[KernelResult]:
    status = failure.status if failure.status in _TOO_LARGE else Status.invalid_reference
    reason = f"the reference cannot be used: {failure.reason}"
    return [
        KernelResult(eager, status, failure.reason, log, eager.symbol, cause=failure.cause),
        *(KernelResult(one, Status.invalid_reference, reason) for one in implementations),
    ]
