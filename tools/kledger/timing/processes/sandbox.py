"""The bubblewrap sandbox: no network, none of the host's variables, and only listed paths."""

import re
import shlex
import shutil
import site
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import kledger
from kledger.errors import LedgerError

# Where things are, as seen from inside.
SOURCE = Path("/source")
CACHE = Path("/cache")
HOME = Path("/builds")
TEMPORARY = Path("/tmp"), Path("/dev/shm")
EVERY_SOURCE, EVERY_BUILD = Path("/private/sources"), Path("/private/builds")  # a launcher's only
_PACKAGE = Path("/harness/kledger")

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64")
_SYSTEM_SETTINGS = (
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/etc/ld.so.conf",
    "/etc/ld.so.conf.d",
    "/sys/devices/system/cpu",
    "/sys/devices/system/node",
)
_GPU_SETTINGS = ("/sys/bus/pci", "/sys/devices", "/sys/module")
SCRATCH_BYTES = 2**31
_MOUNTS = Path("/proc/self/mountinfo")
_APPARMOR = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
_ISOLATION = (
    *("--unshare-all", "--die-with-parent", "--new-session"),
    *("--cap-drop", "ALL", "--hostname", "sandbox"),
)
# Rights over the sandbox's own namespaces, with which a launcher makes those of each worker.
_LAUNCHERS_RIGHTS = (
    *("--uid", "0", "--gid", "0"),
    *("--cap-add", "CAP_SYS_ADMIN", "--cap-add", "CAP_SETFCAP"),
)


@dataclass(frozen=True)
class Folders:
    """Those of one source, as the launcher sees them."""

    own: str  # holds what is to be SOURCE, CACHE and TEMPORARY, under their last names
    builds: str  # to be HOME


@dataclass(frozen=True)
class GpuAccess:
    nodes: Sequence[Path]
    readable: Mapping[Path, Path]  # each with its place inside
    variables: dict[str, str]


def environment() -> dict[str, str]:
    """A sandboxed process's whole environment. Also bwrap's, since its /proc entry shows inside."""
    programs = (Path(sys.executable).parent, "/usr/local/cuda/bin", "/usr/local/bin", "/usr/bin")
    return {
        "PATH": ":".join(map(str, (*programs, "/bin"))),
        "HOME": str(HOME),
        "USER": "kledger",
        "LANG": "C.UTF-8",
        "PYTHONPATH": ":".join([str(_PACKAGE.parent), *_packages_elsewhere()]),
        "TORCHINDUCTOR_CACHE_DIR": str(HOME / "inductor"),
        "TRITON_CACHE_DIR": str(HOME / "triton"),
    }


def confine(
    command: Sequence[str],
    source: Path | None = None,
    cache: Path | None = None,
    gpu: GpuAccess | None = None,
) -> list[str]:
    """`command`, made to run with the folder `source` read-only and `cache` writable."""
    added = ["--ro-bind", str(source), str(SOURCE)] if source else []
    for inside in (CACHE, HOME) if cache else ():
        added += ["--bind", str(cache), str(inside)]
    return _under_bwrap(command, added, cache, gpu)


def confine_launcher(
    command: Sequence[str], writable: Mapping[Path, Path], gpu: GpuAccess | None = None
) -> list[str]:
    """For code of ours that runs kernels only through `namespaces`. `writable` maps from inside."""
    added = list(_LAUNCHERS_RIGHTS)
    for inside in (SOURCE, CACHE, HOME):
        added += ["--dir", str(inside)]
    for inside, outside in writable.items():
        added += ["--bind", str(outside), str(inside)]
    return _under_bwrap(command, added, None, gpu)


def _under_bwrap(
    command: Sequence[str], added: Sequence[str], cache: Path | None, gpu: GpuAccess | None
) -> list[str]:
    bwrap = shutil.which("bwrap")
    if bwrap is None:
        raise LedgerError("the sandbox needs bwrap; install the package bubblewrap")
    arguments = [bwrap, *_ISOLATION, "--proc", "/proc", "--dev", "/dev"]
    for scratch in map(str, TEMPORARY):
        if _limits_sizes(bwrap):
            arguments += ["--size", str(SCRATCH_BYTES), "--tmpfs", scratch]
        elif cache:  # on disk, since with no limit a kernel could fill the host's memory
            (folder := cache.with_name(f"{cache.name}-{Path(scratch).name}")).mkdir(exist_ok=True)
            arguments += ["--bind", str(folder), scratch]
        else:
            arguments += ["--tmpfs", scratch]
    for path in _readable(gpu is not None):
        arguments += ["--ro-bind-try", path, path]
    for node in gpu.nodes if gpu else ():
        arguments += ["--dev-bind-try", str(node), str(node)]
    for outside, inside in gpu.readable.items() if gpu else ():
        arguments += ["--ro-bind-try", str(outside), str(inside)]
    arguments += ["--ro-bind", str(Path(kledger.__file__).parent), str(_PACKAGE)]
    return [*arguments, *added, "--remount-ro", "/", "--chdir", "/tmp", "--", *command]


@lru_cache
def _limits_sizes(bwrap: str) -> bool:
    """Whether bwrap has --size. The one in Ubuntu 22.04 does not."""
    return b"--size" in subprocess.run([bwrap, "--help"], capture_output=True).stdout


def _readable(gpu: bool) -> Iterator[str]:
    yield from (*_SYSTEM, *_SYSTEM_SETTINGS, *(_GPU_SETTINGS if gpu else ()))
    yield from _python_folders()
    for folder, names in _packages_elsewhere().items():
        yield from (f"{folder}/{name}" for name in names)


def _python_folders() -> list[str]:
    return list(dict.fromkeys((sys.base_prefix, sys.prefix, *site.getsitepackages())))


@lru_cache
def _packages_elsewhere() -> dict[str, list[str]]:
    """What is installed in each other folder on the import path, as by PYTHONPATH or pip --user.

    Only that is shown, since such a folder may also be a project with its secrets.
    """
    found = {}
    for folder in (Path(entry).absolute() for entry in sys.path if entry):
        if str(folder) in site.getsitepackages():
            continue
        lists = [*folder.glob("*.dist-info/RECORD"), *folder.glob("*.egg-info/top_level.txt")]
        lines = (line for one in lists for line in one.read_text(errors="replace").splitlines())
        names = {re.split("[/,]", line)[0] for line in lines} | {one.parent.name for one in lists}
        if names := names - {"", ".", "..", "__pycache__", "kledger"}:
            found[str(folder)] = sorted(names)
    return found


def exposes(path: Path) -> bool:
    """Whether sandboxed code could read `path`. A key must not lie in such a place."""
    folders = (*_readable(gpu=True), *kledger.__path__)
    return any(path.resolve().is_relative_to(Path(folder).resolve()) for folder in folders)


def require_sandbox() -> None:
    """Raise with the system's error message, unless a worker can be confined."""
    command = [sys.executable, "-P", "-m", "kledger.timing.processes.namespaces"]
    with tempfile.TemporaryDirectory(prefix="kledger-") as scratch:
        trial = subprocess.run(
            confine_launcher(command, {EVERY_SOURCE: Path(scratch)}),
            env=environment(),
            capture_output=True,
            text=True,
            errors="replace",
        )
    if trial.returncode:
        said = trial.stderr.strip()
        raise LedgerError(f"the sandbox does not start: {said}\n{_advice(said)}")


def _advice(said: str) -> str:
    if re.search("mount /?proc", said):
        mounted = (line.split()[4] for line in _MOUNTS.read_text().splitlines())
        covers = sorted({path for path in mounted if path.startswith("/proc/")}, reverse=True)
        return (
            "Linux gives no new /proc while parts of the old one are covered, as in a GPU "
            "container; use the host or a virtual machine"
            + (f", or in a privileged container run: umount {shlex.join(covers)}" if covers else "")
        )
    if _APPARMOR.exists() and _APPARMOR.read_text().strip() == "1":
        return (
            "AppArmor keeps bwrap from user namespaces, as on Ubuntu 24.04; give it the profile "
            "that the manual's page on GPUs shows"
        )
    return "it needs user namespaces that this user may create"
