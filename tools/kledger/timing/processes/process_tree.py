"""A worker and every process that it starts, which are stopped and resumed as one.

Only one worker runs at a time. So a new process under its launcher is that worker's, whatever
session, group or parent it has given itself.
"""

import os
import signal
import time
from contextlib import suppress

import psutil

from kledger.timing.results import Failure, Status

_AT_REST = b"TtZX"
_POLL_SECONDS = 20e-6


def _processes() -> set[str]:
    return set(os.listdir("/proc"))


def _status(path: str) -> list[bytes]:
    """The state, the parent and the group. A process that is gone is dead, with no parent."""
    try:
        with open(f"/proc/{path}/stat", "rb", buffering=0) as file:
            return file.read(512).rpartition(b")")[2].split(None, 3)[:3] or [b"X", b"0", b"0"]
    except OSError:
        return [b"X", b"0", b"0"]


def _threads(pid: int) -> list[str]:
    try:
        return os.listdir(f"/proc/{pid}/task")
    except OSError:
        return []


class ProcessTree:
    def __init__(self, worker: int, launcher: int) -> None:
        self.pid, self._launcher = worker, launcher
        self._members = {worker}
        self._cpu_ns: dict[int, int] = {}
        self._seen = _processes()
        self._awake = True
        self.resumed_at = self.stopped_at = 0

    def resume(self) -> None:
        self._seen, self._awake = _processes(), True
        self.resumed_at = time.perf_counter_ns()
        self._signal(signal.SIGCONT)

    def stop(self, seconds: float) -> None:
        """It returns once no thread of any member runs."""
        self._signal(signal.SIGSTOP)
        self.stopped_at = time.perf_counter_ns()
        deadline = time.monotonic() + seconds
        # A member may start another until the moment that it stops, so look for those last.
        while (not self._is_at_rest()) | self._adopt():
            if time.monotonic() > deadline:
                raise Failure(Status.policy_violation, "it would not stop at the end of its turn")
            self._signal(signal.SIGSTOP)
            time.sleep(_POLL_SECONDS)
        self._awake = False

    def _is_at_rest(self) -> bool:
        return all(
            _status(f"{pid}/task/{thread}")[0] in _AT_REST
            for pid in self._members
            for thread in _threads(pid)
        )

    def _adopt(self) -> bool:
        """Take in the processes that are new, and say whether there were any."""
        now, before = _processes(), len(self._members)
        for name in filter(str.isdigit, now - self._seen if self._awake else ()):
            ancestor = int(name)
            while ancestor > 1 and ancestor != self._launcher:
                ancestor = int(_status(str(ancestor))[1])
            if ancestor == self._launcher:
                self._members.add(int(name))
        found, self._seen = len(self._members) > before, now
        # A number that is free again may go to a stranger.
        self._members = {pid for pid in self._members if str(pid) in now}
        return found

    def overlook(self) -> None:
        """Another family has run meanwhile, and the processes that are new belong to that one."""
        self._seen = _processes()

    def _signal(self, number: int) -> None:
        for pid in self._members:
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    def cpu_ns(self) -> int:
        """The processor time that all of them have had."""
        for pid in self._members:
            with suppress(OSError):
                self._cpu_ns[pid] = time.clock_gettime_ns(~pid << 3 | 2)  # clock_getcpuclockid
        return sum(self._cpu_ns.values())

    def children_cpu_ns(self) -> int:
        """Without the worker's own."""
        return self.cpu_ns() - self._cpu_ns.get(self.pid, 0) if len(self._members) > 1 else 0

    def memory(self) -> int:
        self._adopt()
        used = 0
        for pid in self._members:
            with suppress(psutil.Error):
                memory = psutil.Process(pid).memory_info()
                used += memory.rss - memory.shared
        return used

    def detached(self) -> int:
        """How many have left the worker's group."""
        found = (_status(str(pid)) for pid in self._members)
        return sum(state not in b"ZX" and int(group) != self.pid for state, _, group in found)

    def pin(self, cores: list[int]) -> None:
        for thread in (thread for pid in self._members for thread in _threads(pid)):
            with suppress(OSError):
                os.sched_setaffinity(int(thread), cores)

    def kill(self) -> None:
        self._signal(signal.SIGKILL)
        while self._adopt():
            self._signal(signal.SIGKILL)
        self._members = set()
