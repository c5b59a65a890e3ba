"""What a draft can learn without asking. A kernel is read as text, and never imported."""

import csv
import re
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from kledger import git
from kledger.hardware.architectures import nvidia_architecture
from kledger.records.record import Author

_QUERY = "--query-gpu=name,compute_cap,memory.total,driver_version"


@dataclass(frozen=True)
class DetectedGpu:
    product: str
    architecture: str
    memory_bytes: int
    driver: str


def gpu() -> DetectedGpu | None:
    """None unless all of this machine's NVIDIA GPUs are alike."""
    with suppress(OSError, subprocess.SubprocessError, ValueError):
        command = ["nvidia-smi", _QUERY, "--format=csv,noheader,nounits"]
        said = subprocess.run(command, capture_output=True, text=True, timeout=20, check=True)
        rows = csv.reader(said.stdout.splitlines(), skipinitialspace=True)
        [(name, capability, mebibytes, driver)] = {tuple(row) for row in rows if row}
        major, minor = map(int, capability.split("."))
        return DetectedGpu(name, nvidia_architecture(major, minor), int(mebibytes) * 2**20, driver)
    return None


def installed_version(distribution: str) -> str | None:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return None


def author(root: Path) -> Author | None:
    user, login = git.user(root), git.setting(root, "github.user")
    login = login or (user.login if user else None)
    return Author(user.name if user else None, login) if user or login else None


def entry_symbol(code: str) -> str | None:
    found = re.search(r"^(?:def (run)|class (ModelNew))\b", code, re.MULTILINE)
    return found[1] or found[2] if found else None


def licence(code: str) -> str | None:
    found = re.search(r"SPDX-License-Identifier:[ \t]*([\w.+() -]+)", code)
    return found[1].strip() if found else None


def revision(file: Path) -> tuple[str, str] | None:
    """The repository and the commit that hold `file` exactly as it is."""
    with suppress(git.GitError):
        address, commit = git.origin(file.parent), git.resolve(file.parent, "HEAD")
        committed = git.read_files(file.parent, commit, [file.name])
        if address and committed.get(file.name) == file.read_bytes():
            return address.removesuffix(".git"), commit
    return None
