"""A worker and every process that it starts, which are stopped and resumed as one.

A new process under the worker's parent is that worker's, whatever session, group or parent it has
given itself. That parent is the worker's alone, or else a launcher that runs one worker at a time.
"""

import os
import signal
import time
from contextlib import suppress

import psutil

from kledger.timing.results import Failure, Status

_STOPPED_STATES = b"TtZX"
_PARENT_AND_WORKER = {"1", "2"}  # in a process namespace of their own
_POLL_SECONDS = 20e-6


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
    def __init__(self, worker: int, confined: bool = False) -> None:
        self.pid, self._parent = worker, int(_status(str(worker))[1])
        if self._parent <= 1:
            raise ProcessLookupError(worker)
        self._members, self._confined = {worker}, confined
        self._cpu_ns: dict[int, int] = {}
        self._seen = self._processes()
        self._awake = True
        self.resumed_at = self.stopped_at = 0

    def _processes(self) -> set[str]:
        """Listing a large host's takes longer than a call, and most workers are alone."""
        if self._confined:
            with suppress(OSError):
                inside = os.listdir(f"/proc/{self._parent}/root/proc")
                if set(filter(str.isdigit, inside)) == _PARENT_AND_WORKER:
                    return {str(self.pid)}
        return set(os.listdir("/proc"))

    def resume(self) -> None:
        self._seen, self._awake = self._processes(), True
        self.resumed_at = time.perf_counter_ns()
        self._signal(signal.SIGCONT)

    def stop(self, seconds: float) -> None:
        """Returns once every thread of every member has stopped."""
        self._signal(signal.SIGSTOP)
        self.stopped_at = time.perf_counter_ns()
        deadline = time.monotonic() + seconds
        # A member may start another until the moment that it stops, so look for those last.
        while (not self.is_stopped()) | self._add_new_members():
            if time.monotonic() > deadline:
                raise Failure(Status.policy_violation, "it would not stop at the end of its turn")
            self._signal(signal.SIGSTOP)
            time.sleep(_POLL_SECONDS)
        self._awake = False

    def is_stopped(self) -> bool:
        return all(
            _status(f"{pid}/task/{thread}")[0] in _STOPPED_STATES
            for pid in self._members
            for thread in _threads(pid)
        )

    def _add_new_members(self) -> bool:
        """Add the new descendants of its parent. Returns whether there were any."""
        now, before = self._processes(), len(self._members)
        for name in filter(str.isdigit, now - self._seen if self._awake else ()):
            ancestor = int(name)
            while ancestor > 1 and ancestor != self._parent:
                ancestor = int(_status(str(ancestor))[1])
            if ancestor == self._parent != int(name):  # which must live to tell how it ended
                self._members.add(int(name))
        found, self._seen = len(self._members) > before, now
        # Drop ended processes, since an unrelated process may reuse the pid.
        self._members = {pid for pid in self._members if str(pid) in now}
        return found

    def ignore_new_processes(self) -> None:
        """Call it after another process tree has run: the new processes belong to that one."""
        self._seen = self._processes()

    def _signal(self, number: int) -> None:
        for pid in self._members:
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    def cpu_ns(self) -> int:
        """The total CPU time of all members."""
        for pid in self._members:
            with suppress(OSError):
                self._cpu_ns[pid] = time.clock_gettime_ns(~pid << 3 | 2)  # clock_getcpuclockid
        return sum(self._cpu_ns.values())

    def children_cpu_ns(self) -> int:
        """CPU time without the worker's own."""
        return self.cpu_ns() - self._cpu_ns.get(self.pid, 0) if len(self._members) > 1 else 0

    def memory(self) -> int:
        self._add_new_members()
        used = 0
        for pid in self._members:
            with suppress(psutil.Error):
                memory = psutil.Process(pid).memory_info()
                used += memory.rss - memory.shared
        return used

    def detached(self) -> int:
        """The number of members that have left the worker's process group."""
        found = (_status(str(pid)) for pid in self._members)
        return sum(state not in b"ZX" and int(group) != self.pid for state, _, group in found)

    def pin(self, cores: list[int]) -> None:
        for thread in (thread for pid in self._members for thread in _threads(pid)):
            with suppress(OSError):
                os.sched_setaffinity(int(thread), cores)

    def kill(self) -> None:
        self._signal(signal.SIGKILL)
        while self._add_new_members():
            self._signal(signal.SIGKILL)
        self._members = set()
