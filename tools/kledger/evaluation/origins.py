"""Where a kernel's code comes from: its checkout, and the libraries that it calls."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kledger import git
from kledger.evaluation.staging.libraries import pins_of
from kledger.timing.job import Kernel


@dataclass(frozen=True)
class Origin:
    libraries: Mapping[str, str] = field(default_factory=dict)
    commit: str | None = None
    repository: str | None = None


def origin_of(kernel: Kernel, copy: Kernel | None = None) -> Origin:
    """`copy` has those of its files that are recorded."""
    files = (copy or kernel).files
    sources = (path.read_bytes() for name, path in files.items() if name.endswith(".py"))
    commit = git.clean_commit(kernel.tree or kernel.path)
    return Origin(pins_of(sources), commit, git.origin(kernel.path.parent) if commit else None)
