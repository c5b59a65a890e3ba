"""This machine's devices. Each judge has a process, so that none delays another's clock."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from multiprocessing.connection import Connection, Pipe
from typing import Any

from kledger.evaluation.batch.jobs import DeviceLost, Job
from kledger.evaluation.batch.judge import Judge
from kledger.evaluation.batch.results_file import SampleResult
from kledger.timing.backends.vendors import installed_build, vendor_of
from kledger.timing.job import Settings

_CLOSING_SECONDS = 30
_SERVE = f"from {__name__} import serve; serve()"


class LocalDevice:
    def __init__(self, settings: Settings, cores: int) -> None:
        self.name, self._arguments = settings.device, (settings, cores)
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        self.close()
        self._channel, theirs = Pipe()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _SERVE, str(theirs.fileno())],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                start_new_session=True,
            )
        self._channel.send(self._arguments)
        list(self._call("start"))

    def build_ahead(self, jobs: Sequence[Job]) -> None:
        list(self._call("build_ahead", jobs))

    def judge(self, job: Job) -> Iterator[SampleResult]:
        return self._call("judge", job)

    def _call(self, *call: object) -> Iterator[Any]:
        try:
            self._channel.send(call)
            while (reply := self._channel.recv()) is not None:
                if isinstance(reply, DeviceLost):
                    raise reply
                yield reply
        except (OSError, EOFError):
            raise DeviceLost("its process ended") from None

    def close(self) -> None:
        if process := self._process:
            assert process.stdin
            process.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_CLOSING_SECONDS)
            process.kill()
            process.wait()


def local_devices(settings: Settings) -> list[LocalDevice]:
    """`auto` and `cuda` mean every GPU. A CPU is one device, or times would be disturbed."""
    names = [settings.device]
    if settings.device in ("auto", "cuda"):
        without = "cpu" if settings.device == "auto" else "cuda"
        names = [f"cuda:{index}" for index in range(_gpu_count())] or [without]
    cores = max(1, len(os.sched_getaffinity(0)) // len(names))
    return [LocalDevice(replace(settings, device=name), cores) for name in names]


def _gpu_count() -> int:
    """Asked of torch, which knows CUDA_VISIBLE_DEVICES, MIG and ROCm."""
    if not vendor_of(installed_build()):
        return 0
    count = "import torch; print(torch.cuda.device_count() * torch.cuda.is_available())"
    said = subprocess.run([sys.executable, "-P", "-c", count], capture_output=True, text=True)
    return 0 if said.returncode else int(said.stdout.split()[-1])


def serve() -> None:
    """The judge's side. When the command ends, even by kill -9, it ends its kernels and follows."""
    channel: Connection[Any, Any] = Connection(int(sys.argv[1]))
    os.set_inheritable(channel.fileno(), False)
    signal.signal(signal.SIGTERM, _interrupt_once)
    threading.Thread(target=_follow_the_command, daemon=True).start()
    ended = KeyboardInterrupt, EOFError, ConnectionError
    with suppress(*ended), closing(Judge(*channel.recv())) as judge:
        try:
            while True:
                method, *arguments = channel.recv()
                try:
                    for reply in getattr(judge, method)(*arguments) or ():
                        channel.send(reply)
                except DeviceLost as lost:
                    channel.send(lost)
                else:
                    channel.send(None)
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)


def _interrupt_once(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt


def _follow_the_command() -> None:
    os.read(0, 1)
    main = threading.main_thread().ident
    assert main
    signal.pthread_kill(main, signal.SIGTERM)
