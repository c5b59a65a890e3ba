"""Inside the sandbox: forks a worker into namespaces of its own, with only its own folders.

The launcher is root of the sandbox's user namespace, and sees the folders of every source under
/private. A worker's parent mounts one source's folders, unmounts /private, and gives up its rights.
"""

import ctypes
import fcntl
import os
import re
import socket
import struct
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kledger.timing.processes import sandbox
from kledger.timing.processes.sandbox import Folders

_NEW_MOUNTS, _NEW_IPC, _NEW_USERS = 0x20000, 0x8000000, 0x10000000
_NEW_PIDS, _NEW_NETWORK = 0x20000000, 0x40000000
_READ_ONLY, _NO_SUID, _NO_DEVICES, _NO_PROGRAMS = 1, 2, 4, 8
_REMOUNT, _BIND, _RECURSIVE, _DETACH = 32, 4096, 16384, 2
_PR_SET_DUMPABLE, _PR_CAPBSET_DROP, _CAPABILITIES_VERSION = 4, 24, 0x20080522
_SIOCSIFFLAGS, _IFF_UP = 0x8914, 1
# The host's root can write to these with no capability.
_HOST_CONTROLS = ("/proc/sys", "/proc/sysrq-trigger", "/proc/irq", "/proc/bus")
_libc = ctypes.CDLL(None, use_errno=True)


def _require(outcome: int, what: str) -> None:
    if outcome:
        raise OSError(ctypes.get_errno(), f"cannot {what}: {os.strerror(ctypes.get_errno())}")


def _mount(source: object, target: object, flags: int, kind: str = "", options: str = "") -> None:
    words = [os.fsencode(str(one)) for one in (source, target, kind)]
    _require(_libc.mount(*words, ctypes.c_ulong(flags), options.encode()), f"mount {target}")


def _bind(source: object, target: object) -> None:
    _mount(source, target, _BIND | _RECURSIVE)


def _make_read_only(target: str | Path) -> None:
    kept = os.statvfs(target).f_flag & (_NO_SUID | _NO_DEVICES | _NO_PROGRAMS)
    _mount("", target, _REMOUNT | _BIND | _READ_ONLY | kept)


@contextmanager
def _new_pid_namespace() -> Iterator[None]:
    """A child that is forked in this block is process 1 of it."""
    launcher, own = os.getpid(), os.open("/proc/self/ns/pid", os.O_RDONLY)
    try:
        _require(_libc.unshare(_NEW_PIDS), "make a process namespace")
        yield
    finally:
        if os.getpid() == launcher:
            _require(_libc.setns(own, _NEW_PIDS), "return to the launcher's namespace")
        os.close(own)


def fork(folders: Folders) -> int:
    """The child must call `enter`. When it ends, Linux kills all that descends from it."""
    for inside in sandbox.TEMPORARY:
        if not os.path.ismount(place := Path(folders.own, inside.name)):
            _make_temporary(inside, place)
    with _new_pid_namespace():
        return os.fork()


def _make_temporary(inside: Path, place: Path) -> None:
    """It lasts from round to round, until the supervisor removes the folder that holds it."""
    place.mkdir(exist_ok=True)
    _mount("tmpfs", place, _NO_SUID | _NO_DEVICES, "tmpfs", f"size={sandbox.SCRATCH_BYTES}")
    for shown in _mount_points():  # Python itself may be installed under /tmp
        if inside in shown.parents:
            (target := place / shown.relative_to(inside)).parent.mkdir(parents=True, exist_ok=True)
            if not target.exists():
                target.mkdir() if shown.is_dir() else target.touch()
                _bind(shown, target)


def _mount_points() -> list[Path]:
    lines = os.fsdecode(Path("/proc/self/mountinfo").read_bytes()).splitlines()
    escaped = (line.split(" ")[4] for line in lines)
    return [Path(re.sub(r"\\(\d{3})", lambda code: chr(int(code[1], 8)), one)) for one in escaped]


def enter(folders: Folders) -> None:
    _require(_libc.unshare(_NEW_MOUNTS), "make a mount namespace")
    for inside in (sandbox.SOURCE, sandbox.CACHE, *sandbox.TEMPORARY):
        _bind(Path(folders.own, inside.name), inside)
    _bind(folders.builds, sandbox.HOME)
    for private in filter(os.path.ismount, (sandbox.EVERY_SOURCE, sandbox.EVERY_BUILD)):
        _require(_libc.umount2(bytes(private), _DETACH), f"unmount {private}")
    _mount("devpts", "/dev/pts", _NO_SUID | _NO_PROGRAMS, "devpts", "newinstance,ptmxmode=0666")
    _mount("proc", "/proc", _NO_SUID | _NO_DEVICES | _NO_PROGRAMS, "proc")
    for control in filter(os.path.exists, _HOST_CONTROLS):
        _bind(control, control)
        _make_read_only(control)
    _make_read_only(sandbox.SOURCE)
    _make_read_only("/dev")
    os.chdir("/tmp")
    _give_up_rights()


def _give_up_rights() -> None:
    """Under a new user namespace, the mounts so far can be neither removed nor made writable."""
    maps = {name: Path("/proc/self", name) for name in ("uid_map", "gid_map")}
    on_the_host = {name: path.read_text().split()[1] for name, path in maps.items()}
    _libc.prctl(_PR_SET_DUMPABLE, 1, 0, 0, 0)  # or it could not write its own maps
    _require(_libc.unshare(_NEW_USERS | _NEW_MOUNTS | _NEW_IPC | _NEW_NETWORK), "make namespaces")
    Path("/proc/self/setgroups").write_text("deny")
    for name, path in maps.items():
        path.write_text(f"{on_the_host[name]} 0 1")
    _libc.prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0)
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as link:
        fcntl.ioctl(link, _SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", _IFF_UP))
    for capability in range(int(Path("/proc/sys/kernel/cap_last_cap").read_text()) + 1):
        _require(_libc.prctl(_PR_CAPBSET_DROP, capability, 0, 0, 0), "drop a capability")
    header = ctypes.create_string_buffer(struct.pack("Ii", _CAPABILITIES_VERSION, 0))
    _require(_libc.capset(header, bytes(24)), "drop its capabilities")


def _try_it() -> int:
    """For `sandbox.require_sandbox`."""
    own = tempfile.mkdtemp(dir=sandbox.EVERY_SOURCE)
    for inside in (sandbox.SOURCE, sandbox.CACHE):
        Path(own, inside.name).mkdir()
    if child := fork(folders := Folders(own, own)):
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    enter(folders)
    return 0


if __name__ == "__main__":
    try:
        raise SystemExit(_try_it())
    except OSError as fault:
        raise SystemExit(str(fault)) from None
