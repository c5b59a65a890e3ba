"""Judges jobs on one device, through the pipeline."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from kledger.errors import LedgerError
from kledger.evaluation.batch import faults
from kledger.evaluation.batch.jobs import DeviceLost, Job, Source
from kledger.evaluation.batch.results_file import SampleResult
from kledger.evaluation.evaluate import Request, evaluate
from kledger.evaluation.problems import Problem
from kledger.evaluation.result import Result
from kledger.formatting import listing
from kledger.timing.harness import Harness
from kledger.timing.job import Kernel, Limits, Settings, WorkloadSpec
from kledger.timing.processes import builds
from kledger.timing.reference_process import UnknownAxis
from kledger.timing.results import Cause, KernelResult, Measurement, Status

_CONTROL = "import torch\ndef get_inputs(): return [torch.randn(64)]\ndef run(x): return x * 2\n"


class Judge:
    """Its methods are those of `jobs.Device`."""

    def __init__(self, settings: Settings, cores: int | None = None) -> None:
        """`cores` is its share of the machine's, for builds."""
        self._settings, self._cores, self._harness = settings, cores, Harness()
        self._scratch = TemporaryDirectory(prefix="kledger-", ignore_cleanup_errors=True)

    def close(self) -> None:
        self._harness.close()
        self._scratch.cleanup()

    def start(self) -> None:
        with _machine_faults():
            self._require_room()
            self._harness.machine(self._settings)

    def build_ahead(self, jobs: Sequence[Job]) -> None:
        with _machine_faults():
            kernels = [self._kernel(job, source) for job in jobs for source in job.sources]
            self._harness.build_ahead(kernels, self._settings, self._cores)

    def judge(self, job: Job) -> Iterator[SampleResult]:
        """One result for each source, as it is known."""
        with _machine_faults():
            try:
                yield from self._judge(job)
            except UnknownAxis as fault:
                for source in job.sources or [None]:
                    yield job.not_run(source, Status.invalid_reference, str(fault))
        for source in job.sources:
            shutil.rmtree(self._folder(job, source.digest), ignore_errors=True)

    def _judge(self, job: Job) -> Iterator[SampleResult]:
        sources = {self._kernel(job, source): source for source in job.sources}
        again, reference_failed = dict(sources), False
        for found in self._measure(job, list(sources)):
            reference_failed |= not _is_usable(found)
            settled = [one for one in found.results if _is_settled(one, found)]
            if is_full := faults.full_disk():
                self._require_room()  # at once, since the results may share the disk
            for result in settled:
                yield _judged(job, again.pop(result.implementation), result, found)
            if is_full:
                break
        if reference_failed or not sources:  # alone, since a sample may have made it fail
            if reference_failed:
                self._require_health()
                [found] = self._measure(job, [])
            if not _is_usable(found):
                for source in again.values() if sources else [None]:
                    yield _refused(job, source, found)
                return
        for kernel, source in again.items():
            yield self._second_try(job, source, kernel)

    def _second_try(self, job: Job, source: Source, kernel: Kernel) -> SampleResult:
        [found] = self._measure(job, [kernel])
        [result] = found.results
        is_settled = _is_settled(result, found)
        self._require_room()
        if not is_settled:
            self._require_health()
        if _is_usable(found):
            return _judged(job, source, result, found)
        why = f"the reference works alone, but failed twice beside it: {found.baseline.reason}"
        took_memory = found.baseline.cause is Cause.memory
        if took_memory and not faults.excuse(found.baseline, found):
            return job.not_run(source, Status.resource_exceeded, why)
        return job.not_run(source, Status.incomplete_evidence, why)

    def _measure(self, job: Job, kernels: Sequence[Kernel]) -> Iterator[Measurement]:
        path = self._written(job, "reference", job.problem.reference.name, job.reference)
        problem = replace(job.problem, reference=path)
        yield from evaluate(self._harness, Request(problem, kernels, self._settings))

    def _require_health(self) -> None:
        """Raises unless a kernel that is known to be right passes."""
        (path := Path(self._scratch.name, "control.py")).write_text(_CONTROL)
        settings = replace(self._settings, check_only=True, audit_seconds=0, limits=Limits())
        request = Request(Problem(path, WorkloadSpec()), [Kernel("control", path)], settings)
        for found in evaluate(self._harness, request):
            for result in (found.baseline, *found.results):
                if result.status is not Status.passed:
                    raise DeviceLost(f"it cannot run even a simple kernel: {result.reason}")

    def _require_room(self) -> None:
        """A sample may have filled the disk with its scratch files or its build."""
        if faults.full_disk():
            self._harness.close()
            builds.remove_unused()
        if folder := faults.full_disk():
            raise DeviceLost(f"the disk that holds {folder} is full")

    def _kernel(self, job: Job, source: Source) -> Kernel:
        """Alone in a folder, so that it can import no other sample."""
        return Kernel(source.digest, self._written(job, source.digest, "kernel.py", source.content))

    def _written(self, job: Job, key: str, name: str, content: bytes) -> Path:
        path = self._folder(job, key) / name
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        return path

    def _folder(self, job: Job, key: str) -> Path:
        return Path(self._scratch.name, job.problem_digest[-32:], key[-32:])


@contextmanager
def _machine_faults() -> Iterator[None]:
    """Whatever a kernel does comes back as a status, so these are not a sample's."""
    try:
        yield
    except (LedgerError, OSError) as fault:
        raise DeviceLost(str(fault)) from None


def _is_usable(found: Measurement) -> bool:
    return found.baseline.status is Status.passed


def _is_settled(result: KernelResult, found: Measurement) -> bool:
    return _is_usable(found) and not faults.may_be_the_machines(result)


def _judged(job: Job, source: Source, result: KernelResult, found: Measurement) -> SampleResult:
    result, weaknesses = faults.attributed(result, found), found.notes
    if found.audit and found.audit.unseen:
        weaknesses += (f"a kernel could leave out {listing(found.audit.unseen)}, and pass",)
    return job.result(
        source, Result.of(result, found), weaknesses=weaknesses, machine=found.machine
    )


def _refused(job: Job, source: Source | None, found: Measurement) -> SampleResult:
    baseline = found.baseline
    if why := faults.excuse(baseline, found):
        return job.not_run(source, Status.incomplete_evidence, why)
    is_large = baseline.status in (Status.resource_exceeded, Status.timeout)
    reason = f"too large for the device: {baseline.reason}" if is_large else baseline.reason
    refusal = job.not_run(source, Status.invalid_reference, reason)
    return msgspec.structs.replace(refusal, log=baseline.log or None, machine=found.machine)
