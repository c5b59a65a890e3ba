"""Builds kernels' extensions on all cores, with no device, so that the device need not wait."""

import os
import re
import signal
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress

from kledger.errors import LedgerError
from kledger.timing.job import Kernel, Limits
from kledger.timing.processes.builds import source_digest
from kledger.timing.processes.launcher import Launcher
from kledger.timing.processes.messages import Done, Load
from kledger.timing.processes.worker import Log, WorkerHandle
from kledger.timing.results import COMPILERS_ERROR, Failure, Status

FailedBuild = tuple[Failure, str]  # with its log
_BUILDS = re.compile(rb"cpp_extension")
_ASKS_FOR_THE_DEVICE = re.compile(rb"is_available|device_count|get_device_|nvidia-smi")
_LOWEST_PRIORITY = 19


def _mentions(kernel: Kernel, words: re.Pattern[bytes]) -> bool:
    files = (path for path in kernel.files.values() if path.suffix == ".py")
    return any(words.search(path.read_bytes()) for path in files)


def builds_an_extension(kernel: Kernel) -> bool:
    return kernel.path.is_file() and _mentions(kernel, _BUILDS)


class Builder:
    """Imports each kernel once. What that builds is kept, where its later processes find it."""

    def __init__(self, launcher: Launcher, jobs: int) -> None:
        self._launcher, self._pool = launcher, ThreadPoolExecutor(jobs, "kledger-build")
        self._builds: dict[str, Future[FailedBuild | None]] = {}
        self._lock = threading.Lock()
        self._running: dict[Kernel, WorkerHandle] = {}
        self._is_closed = False

    def submit(self, kernel: Kernel, limits: Limits) -> Future[FailedBuild | None]:
        if (key := source_digest(kernel)) not in self._builds:
            self._builds[key] = self._pool.submit(self._build, kernel, limits)
        return self._builds[key]

    def take(self, kernel: Kernel) -> FailedBuild | None:
        """Wait for its build, if it was submitted. Only the compiler's own verdict comes back.

        Any other failure may be for want of the device, so the kernel gets its usual try.
        """
        build = self._builds.pop(source_digest(kernel), None) if self._builds else None
        return build.result() if build else None

    def _build(self, kernel: Kernel, limits: Limits) -> FailedBuild | None:
        log = Log()
        with suppress(LedgerError, OSError):
            try:
                self._load(kernel, limits, log)
            except Failure as failure:
                if (
                    failure.status is Status.compile_error
                    and COMPILERS_ERROR.search(str(log))
                    and not _mentions(kernel, _ASKS_FOR_THE_DEVICE)
                ):
                    return failure.with_traceback(None), str(log)
        return None

    def _load(self, kernel: Kernel, limits: Limits, log: Log) -> None:
        self._launcher.wait_until_ready()
        with self._lock:
            if self._is_closed:
                return
            worker = self._running[kernel] = WorkerHandle(self._launcher, limits, log, kernel)
        try:
            with closing(worker):
                os.setpriority(os.PRIO_PROCESS, worker.processes.pid, _LOWEST_PRIORITY)
                worker.ask(Load(self._launcher.locate(kernel)), Done)
        finally:
            with self._lock:
                self._running.pop(kernel, None)
                self._launcher.keep_only(self._running)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for worker in self._running.values():
                with suppress(ProcessLookupError):
                    os.kill(worker.processes.pid, signal.SIGKILL)
        self._pool.shutdown(cancel_futures=True)
        self._launcher.close()
