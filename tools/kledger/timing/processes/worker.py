"""The supervisor's handle on one worker process: limits, a log, and validation of replies."""

import os
import select
import signal
import socket
import struct
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar, cast

import psutil

from kledger.formatting import size
from kledger.timing.job import Kernel, Limits
from kledger.timing.processes import wire
from kledger.timing.processes.launcher import Launcher
from kledger.timing.processes.messages import Failed, Message
from kledger.timing.processes.process_tree import ProcessTree
from kledger.timing.results import Cause, Failure, Status

Reply = TypeVar("Reply", bound=Message)
_WATCH_MILLISECONDS = 200
_BUILD_STEPS = 10  # a step may take this many times its limit while child processes work
_KEPT_LOG_BYTES = 32 * 1024
_LONGEST_REASON = 1000
_CREDENTIALS = struct.Struct("iII")


class Log:
    """The end of what an implementation's processes printed, and how much there was in all."""

    def __init__(self) -> None:
        self.total = 0
        self._tail = b""

    def add(self, chunk: bytes) -> None:
        self.total += len(chunk)
        self._tail = (self._tail + chunk)[-_KEPT_LOG_BYTES:]

    def __str__(self) -> str:
        lost = self.total - len(self._tail)
        return (f"[{size(lost)} left out]\n" if lost else "") + self._tail.decode(errors="replace")


def memory_limit(limits: Limits) -> int:
    return limits.memory_bytes or psutil.virtual_memory().total // 2


class WorkerHandle:
    """Outside `running`, the worker and all its descendants are stopped."""

    def __init__(
        self, launcher: Launcher, limits: Limits, log: Log, kernel: Kernel | None = None
    ) -> None:
        """In the sandbox, the worker sees the folders of `kernel` and no others."""
        self._launcher, self.limits, self._log = launcher, limits, log
        self._closed = False
        self._exit_code: int | None = None
        self._timeout: Failure | None = None
        self._channel, theirs = wire.pair()
        self._channel.settimeout(limits.step_seconds)
        self._output, their_output = os.pipe()
        os.set_blocking(self._output, False)
        try:
            # Get the pid from Linux: inside a sandbox the worker sees a different pid.
            self._channel.setsockopt(socket.SOL_SOCKET, socket.SO_PASSCRED, 1)
            with theirs:
                self._child = launcher.fork([theirs.fileno(), their_output], kernel)
            _, extras, _, _ = self._channel.recvmsg(16, socket.CMSG_SPACE(_CREDENTIALS.size))
            self.processes = ProcessTree(_CREDENTIALS.unpack(extras[0][2])[0], launcher.confined)
        except (OSError, EOFError, IndexError, ValueError):
            self._channel.close()
            os.close(self._output)
            raise Failure(Status.runtime_error, "its process did not start") from None
        finally:
            os.close(their_output)
        self._events = select.poll()
        self._events.register(self._channel, select.POLLIN)
        self._events.register(self._output, select.POLLIN)

    def ask(
        self,
        request: Message,
        form: type[Reply],
        descriptors: Sequence[int] = (),
        more_seconds: float = 0,
    ) -> Reply:
        """Send a request, and let the worker run until it replies."""
        self.send(request, descriptors)
        with self.running():
            self.wait(more_seconds)
        return self.receive(form)

    def send(self, request: Message, descriptors: Sequence[int] = ()) -> None:
        try:
            wire.send(self._channel, request, descriptors)
        except OSError:
            raise self._exit_failure() from None

    @contextmanager
    def running(self) -> Iterator[None]:
        self.processes.resume()
        try:
            yield
        finally:
            self.processes.stop(self.limits.step_seconds)

    def wait(self, more_seconds: float = 0) -> None:
        """Wait for a reply to `receive`. The time limit restarts while a compiler is working."""
        started, allowed = time.monotonic(), self.limits.step_seconds + more_seconds
        deadline, compiling = started + allowed, self.processes.children_cpu_ns()
        next_watch = started + _WATCH_MILLISECONDS / 1000
        while True:
            ready = dict(self._events.poll(_WATCH_MILLISECONDS))
            if self._output in ready and not self._read_output():
                self._events.unregister(self._output)
            if self._log.total > self.limits.log_bytes:
                limit = size(self.limits.log_bytes)
                raise Failure(Status.resource_exceeded, f"it printed more than {limit}")
            if self._channel.fileno() in ready:
                return
            if time.monotonic() > deadline:
                raise self._timed_out(is_building=deadline >= started + _BUILD_STEPS * allowed)
            if time.monotonic() > next_watch:
                self.check_memory()
                before, compiling = compiling, self.processes.children_cpu_ns()
                if compiling > before:
                    deadline = min(time.monotonic() + allowed, started + _BUILD_STEPS * allowed)
                next_watch = time.monotonic() + _WATCH_MILLISECONDS / 1000

    def _timed_out(self, is_building: bool) -> Failure:
        """Kill it at once, since its queued GPU work may block the reference process."""
        limit = self.limits.step_seconds * (_BUILD_STEPS if is_building else 1)
        reason = f"it gave no answer within the limit of {limit:g} s"
        self._timeout = Failure(Status.timeout, reason)
        self.close()
        return self._timeout

    def receive(self, form: type[Reply]) -> Reply:
        try:
            reply = wire.decode(self._channel.recv(wire.LARGEST_MESSAGE), form | Failed)
        except (OSError, EOFError):
            raise self._exit_failure() from None
        except ValueError:
            raise malformed() from None
        if isinstance(reply, Failed):
            raise Failure(reply.status, reply.reason[:_LONGEST_REASON], reply.cause)
        return cast(Reply, reply)

    def _read_output(self) -> bool:
        chunk = os.read(self._output, 2**16)
        self._log.add(chunk)
        return bool(chunk)

    def check_memory(self) -> None:
        if self.processes.memory() > (limit := memory_limit(self.limits)):
            reason = f"it used more than {size(limit)} of memory"
            raise Failure(Status.resource_exceeded, reason, Cause.memory)

    def _exit_failure(self) -> Failure:
        self.close()
        if self._timeout:
            return self._timeout
        code = self._exit_code
        if code is None:
            return Failure(Status.runtime_error, "its process ended without an answer")
        if code == -signal.SIGKILL:
            reason = "its process was killed, as the system does when memory runs out"
            return Failure(Status.resource_exceeded, reason, Cause.memory)
        if -signal.NSIG < code < 0:
            return Failure(Status.runtime_error, f"it crashed: {signal.strsignal(-code)}")
        return Failure(Status.runtime_error, f"its process exited with code {code}")

    def close(self) -> None:
        if self._closed:
            return
        self.processes.kill()
        self._closed = True
        self._exit_code = self._launcher.reap(self._child)
        with suppress(BlockingIOError):
            self._read_output()
        os.close(self._output)
        self._channel.close()


def malformed() -> Failure:
    return Failure(Status.runtime_error, "its process sent a malformed reply")
