"""A process that imports torch once and forks fresh workers, so that a round starts at once."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from kledger.errors import LedgerError
from kledger.timing.backends.vendors import sandbox_access
from kledger.timing.job import Kernel
from kledger.timing.processes import sandbox, wire
from kledger.timing.processes.builds import Builds, clear_locks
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
    """With `confined`, it runs in a sandbox that holds only that kernel's source."""

    def __init__(
        self,
        confined: Kernel | None = None,
        device: str = "cpu",
        added: Iterable[tuple[str, str]] = (),
    ) -> None:
        """`added` holds extra environment variables."""
        self._scratch = tempfile.TemporaryDirectory(prefix="kledger-", ignore_cleanup_errors=True)
        self._confined = confined is not None
        self._started = False
        self.compiles_for: str | None = None  # the device that the compiler was loaded for
        scratch = Path(self._scratch.name)
        self._cache = scratch / "cache"
        self._cache.mkdir()
        self._builds = Builds(scratch)
        self._channel, theirs = wire.pair()
        command = [sys.executable, "-P", "-m", "kledger.timing.worker", str(theirs.fileno())]
        variables = dict(os.environ)
        variables["PATH"] = f"{os.environ.get('PATH', os.defpath)}:{Path(sys.executable).parent}"
        if confined:
            source = copy_source(confined, scratch / "source")
            self._home = self._builds.folder_for(confined, confined=True)
            self._home.mkdir(exist_ok=True)
            gpu = sandbox_access(device)
            command = sandbox.confine(command, source, self._cache, gpu, self._home)
            variables = sandbox.environment() | (gpu.variables if gpu else {})
        self._log = scratch / "log"
        with theirs, self._log.open("wb") as log:
            self._process = subprocess.Popen(
                command,
                env=variables | _WORKER_VARIABLES | dict(added),
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    @property
    def pid(self) -> int:
        """Every process that a worker starts, or leaves behind, descends from this one."""
        return self._process.pid

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def locate(self, implementation: Kernel) -> KernelLocation:
        """Where a worker from here finds the implementation, and builds its extensions."""
        folder = (implementation.tree or implementation.path.parent).absolute()
        relative = implementation.path.absolute().relative_to(folder)
        if self._confined:
            folder, builds = sandbox.SOURCE, sandbox.HOME / "extensions"
            clear_locks(self._home, "extensions/*/lock")
        else:
            builds = self._builds.folder_for(implementation)
            clear_locks(builds, "*/lock")
        revision = implementation.revision
        trees = (str(revision.working_tree), str(revision.folder)) if revision else None
        journal = revision.journal if revision else implementation.journal
        if journal and self._confined:
            with suppress(FileExistsError):
                os.link(journal, self._cache / journal.name)
            journal = sandbox.CACHE / journal.name
        noted = str(journal) if journal else None
        return KernelLocation(str(folder / relative), str(folder), str(builds), trees, noted)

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

    def fork(self, descriptors: Sequence[int]) -> int:
        """Fork a worker with a channel and a log. Returns the pid to pass to `reap`."""
        return self._ask(Fork(), Forked, descriptors).child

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
        self._channel.settimeout(seconds)
        wire.send(self._channel, request, descriptors)
        reply: Reply = wire.decode(self._channel.recv(wire.LARGEST_MESSAGE), form)
        return reply

    def close(self) -> None:
        self._channel.close()
        self._process.kill()
        self._process.wait()
        self._builds.close()
        self._scratch.cleanup()


def copy_source(implementation: Kernel, folder: Path) -> Path:
    """Copy an implementation's file, or its tree, into the new `folder`, without its neighbours."""
    if implementation.tree:
        # A link stays a link, so that it cannot carry a file from outside into a sandbox.
        ignore = shutil.ignore_patterns(".*", "__pycache__")
        shutil.copytree(implementation.tree, folder, symlinks=True, ignore=ignore)
    else:
        folder.mkdir()
        shutil.copyfile(implementation.path, folder / implementation.path.name)
    return folder
