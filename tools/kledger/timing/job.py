"""What the harness is asked to do."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from kledger.records.definitions import FULL_CHECK, SCALED_BY_DTYPE
from kledger.records.protocol_family import Precision as Precision

Timer = Literal["auto", "gated", "plain"]
DEVICE = re.compile("auto|cpu|cuda(:[0-9]{1,3})?")
_IGNORED_FILES = re.compile(r"/\.|(^|/)__pycache__/")
WORD_AXIS = "_is_"  # A record's axes are integers, so there act=gelu is act_is_gelu=1.
EVAL_MODE = "eval_mode"  # A flag among the axes, which every reference takes.


@dataclass(frozen=True)
class Revision:
    """Redirects a kernel's imports from `working_tree` to `folder`."""

    working_tree: Path
    folder: Path  # the working tree itself, or the files of a commit
    journal: Path | None = None  # where its processes note the files that they read


@dataclass(frozen=True)
class Kernel:
    """One kernel: a Python file, perhaps inside a tree of files that it needs."""

    name: str
    path: Path
    symbol: str | None = None  # by default ModelNew, or else run
    tree: Path | None = None  # a folder that holds `path`, and is put on the import path
    compiled: bool = False  # the harness wraps it in torch.compile
    confined: bool = False  # it runs in the sandbox, whatever the settings say
    digest: str | None = None  # of the record that it was staged from
    revision: Revision | None = None  # not for the sandbox, which holds no repository
    journal: Path | None = None  # an empty file, where its processes note the files that they read

    @property
    def files(self) -> dict[str, Path]:
        """By relative path, without hidden files and Python's caches."""
        if not self.tree:
            return {self.path.name: self.path}
        shown = (path for top in self.tree.glob("[!.]*") for path in (top, *top.rglob("*")))
        inside = {path.relative_to(self.tree).as_posix(): path for path in sorted(shown)}
        return {n: p for n, p in inside.items() if p.is_file() and not _IGNORED_FILES.search(n)}


@dataclass(frozen=True)
class Tolerance:
    """A stated tolerance: an element matches when |error| <= absolute + relative * |expected|."""

    absolute: float = 0.0
    relative: float = 0.0
    matched_ratio: float = 1.0


@dataclass(frozen=True)
class WorkloadSpec:
    """One shape of an operation. What is left out keeps the reference file's own value."""

    axes: Mapping[str, int | bool | str] = field(default_factory=dict)  # names in any letter case
    dtype: str | None = None
    tolerance: Tolerance | None = None
    comparator: str = FULL_CHECK  # or a weaker one, for a recorded workload that states it
    title: str = field(default="", compare=False)  # such as the model that the shape comes from

    @property
    def has_fixed_tolerance(self) -> bool:
        """If so, outputs are compared with the reference's, with no stress draws or new weights."""
        return self.tolerance is not None or self.comparator == SCALED_BY_DTYPE

    @property
    def has_full_check(self) -> bool:
        """If so, memory, state, offsets and edges are checked too."""
        return self.tolerance is None and self.comparator == FULL_CHECK


@dataclass(frozen=True)
class Limits:
    """What one implementation may use on one workload."""

    step_seconds: float = 120  # any one step: the import, the call that compiles, a later call
    total_seconds: float = 1800
    memory_bytes: int | None = None  # host memory; by default half of the machine's
    log_bytes: int = 16 * 2**20


@dataclass(frozen=True)
class Settings:
    device: str = "auto"  # cpu, cuda, cuda:N, or auto for a GPU where torch has one
    precision: Precision = "strict"
    threads: int = 1  # CPU threads for a kernel
    budget_seconds: float = 10  # no round starts after this, once `rounds` are done
    rounds: int = 5  # at least; each round starts a fresh process for every kernel
    round_seconds: float = 0.3  # how long each round takes samples
    quick: bool = False  # a protocol of its own: each kernel is checked and timed in one process
    limits: Limits = Limits()
    sandbox: bool = False
    confine_reference: bool = False  # run only the reference in the sandbox
    audit_seconds: float = 0  # for finding steps of the reference that the check cannot see
    check_only: bool = False
    profile: bool = False  # list where the time and the memory go
    always_time_baseline: bool = False  # even if every kernel fails
    variables: tuple[tuple[str, str], ...] = ()  # added to every worker's environment
    timer: Timer = "auto"  # on a GPU. auto is the gated one where that works

    @property
    def workers_device(self) -> str:
        return in_the_sandbox(self.device) if self.sandbox else self.device


def in_the_sandbox(device: str) -> str:
    """A sandbox sees one GPU, so `cuda:N` is plain `cuda` inside it."""
    return device.partition(":")[0]


def card_index(device: str) -> int:
    return int(device.partition(":")[2] or 0)
