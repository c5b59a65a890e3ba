"""A process that imports torch once and forks fresh workers, so that a round starts at once."""

import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from kledger.errors import LedgerError
from kledger.timing.backends.vendors import sandbox_access
from kledger.timing.job import Kernel
from kledger.timing.processes import sandbox, wire
from kledger.timing.processes.folders import SourceFolders
from kledger.timing.processes.launcher_messages import (
    Fork,
    Forked,
    LauncherRequest,
    Ping,
    PrepareCompiler,
    Reap,
    Reaped,
)
from kledger.timing.processes.messages import Done, KernelLocation

Reply = TypeVar("Reply")
_START_SECONDS = 600
_REPLY_SECONDS = 30
_WORKER_VARIABLES = {
    # Like CUDA's caching allocator, keep freed memory: whether glibc gives it back otherwise
    # depends on a process's history, and the page faults can double a kernel's time.
    "MALLOC_MMAP_THRESHOLD_": str(32 * 2**20),
    "MALLOC_TRIM_THRESHOLD_": str(256 * 2**20),
    # Turn off glibc's tcache and fastbins. Their small chunks prevent the reuse of a freed tensor's
    # memory, so each of the first calls would grow the heap.
    "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0:glibc.malloc.mxfast=0",
    # A pool of compiler processes would cost more to start than it saves.
    "TORCHINDUCTOR_COMPILE_THREADS": "1",
    # Or Triton would tune again in each round's fresh process.
    "TRITON_CACHE_AUTOTUNING": "1",
    # Asking whether there is a GPU must not start CUDA, which does not survive a fork.
    "PYTORCH_NVML_BASED_CUDA_CHECK": "1",
}


class Launcher:
    """If `confined`, it runs in the sandbox, and forks each worker into namespaces of its own."""

    def __init__(
        self,
        confined: bool = False,
        device: str = "cpu",
        added: Iterable[tuple[str, str]] = (),
        concurrent: bool = False,
    ) -> None:
        """`added` holds extra variables. If `concurrent`, several workers may run at a time."""
        self._scratch = tempfile.TemporaryDirectory(prefix="kledger-", ignore_cleanup_errors=True)
        self.confined, self._own_parents = confined, confined or concurrent
        self._started = False
        self._lock = threading.RLock()
        self.compiles_for: str | None = None  # the device that the compiler was loaded for
        scratch = Path(self._scratch.name)
        self._folders = SourceFolders(scratch, confined)
        self._mounted: dict[Path, os.stat_result] = {}
        self._channel, theirs = wire.pair()
        command = [sys.executable, "-P", "-m", "kledger.timing.worker", str(theirs.fileno())]
        variables = dict(os.environ)
        variables["PATH"] = f"{os.environ.get('PATH', os.defpath)}:{Path(sys.executable).parent}"
        if confined:
            gpu, mounts = sandbox_access(device), self._folders.for_the_launcher()
            self._mounted = {folder: folder.stat() for folder in mounts.values()}
            command = sandbox.confine_launcher(command, mounts, gpu)
            variables = sandbox.environment() | (gpu.variables if gpu else {})
        self._log = scratch / "log"
        # A sandbox ends with the thread that started it, and the caller's thread may end soon.
        self._parent_thread = ThreadPoolExecutor(1, "kledger-launcher")
        with theirs, self._log.open("wb") as log:
            self._process = self._parent_thread.submit(
                subprocess.Popen[bytes],
                command,
                env=variables | _WORKER_VARIABLES | dict(added),
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            ).result()

    @property
    def alive(self) -> bool:
        """A sandbox is of no use once a folder that it mounts, such as the cache, is deleted."""
        return self._process.poll() is None and all(
            folder.exists() and os.path.samestat(folder.stat(), at_first)
            for folder, at_first in self._mounted.items()
        )

    def locate(self, kernel: Kernel) -> KernelLocation:
        """Where a worker from here finds the kernel, and builds its extensions."""
        with self._lock:
            return self._folders.locate(kernel)

    def keep_only(self, kernels: Iterable[Kernel]) -> None:
        """Give up the folders of every other source."""
        with self._lock:
            self._folders.keep_only(kernels)

    def wait_until_ready(self, compiler: str | None = None) -> None:
        """With a device as `compiler`, also load torch.compile for it, once for all workers."""
        try:
            if not self._started:
                self._ask(Ping(), Done, seconds=_START_SECONDS)
                self._started = True
        except (OSError, EOFError):
            said = self._log.read_text(errors="replace").strip()[-2000:]
            raise LedgerError(f"the process that loads torch did not start:\n{said}") from None
        if compiler and not self.compiles_for:
            self._ask(PrepareCompiler(compiler == "cpu"), Done, seconds=_START_SECONDS)
            self.compiles_for = compiler

    def fork(self, descriptors: Sequence[int], kernel: Kernel | None) -> int:
        """Fork a worker with a channel and a log. Returns the pid to pass to `reap`."""
        with self._lock:
            request = Fork(self._folders.for_a_worker(kernel), self._own_parents)
            return self._ask(request, Forked, descriptors).child

    def reap(self, child: int) -> int | None:
        """The exit code of a worker that has ended, or minus the signal that ended it."""
        try:
            return self._ask(Reap(child), Reaped).code
        except (OSError, EOFError, ValueError):
            self._process.kill()
            self._process.wait()
            return None

    def _ask(
        self,
        request: LauncherRequest,
        form: type[Reply],
        descriptors: Sequence[int] = (),
        seconds: float = _REPLY_SECONDS,
    ) -> Reply:
        with self._lock:
            self._channel.settimeout(seconds)
            wire.send(self._channel, request, descriptors)
            reply: Reply = wire.decode(self._channel.recv(wire.LARGEST_MESSAGE), form)
        return reply

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._parent_thread.shutdown()
        with self._lock:
            self._channel.close()
            self._folders.close()
        self._scratch.cleanup()
