"""A clone of aiconfigurator: its tables at HEAD, and the commits that wrote each."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from kledger import git
from kledger.errors import LedgerError
from kledger.importers.aiconfigurator.engines import ENGINES
from kledger.importers.aiconfigurator.operations import Kind

RELABELLED = datetime.fromisoformat("2026-04-23T13:12:17+08:00")
"""Commit cfc7fb0 renamed float16 to bfloat16 in every table, and timed nothing again."""
_POINTER_BYTES = 200  # What git holds of a file in Git LFS is smaller.
KINDS = {"gemm": Kind.gemm, "context_attention": Kind.prefill, "generation_attention": Kind.decode}
# The tables have moved twice, gained a folder for their family, and were once text.
_TABLE = re.compile(
    rf".*systems/data/(\w+)/(?:gemm/|attention/)?({'|'.join(ENGINES)})/([0-9][\w.]*)"
    rf"/({'|'.join(KINDS)})_perf\.(?:parquet|txt)"
)


@dataclass(frozen=True)
class TableRevision:
    """One content of a table. Its new rows were timed between `since` and `commit`."""

    path: str
    commit: git.Commit
    since: datetime
    readable: tuple[str, str]
    """A commit and a path that hold it as Parquet, and not as a pointer to Git LFS."""


@dataclass(frozen=True)
class PerfTable:
    gpu: str
    engine: str
    version: str
    kind: Kind
    path: str
    is_borrowed: bool
    revisions: tuple[TableRevision, ...]
    """Oldest first."""


class TableFolder:
    """Tables without their history, which count as timed by the newest scripts."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.tables = folder, []
        now = git.Commit("HEAD", datetime.max.replace(tzinfo=UTC))
        for name, kind in KINDS.items():
            for file in sorted(folder.rglob(f"{name}_perf.parquet")):
                gpu, _, engine, version = (("",) * 4 + file.absolute().parts)[-5:-1]
                path = file.relative_to(folder).as_posix()
                revisions = (TableRevision(path, now, now.committed_at, (now.sha, path)),)
                is_borrowed = file.with_name("reuse.yaml").exists()
                if engine in ENGINES:
                    self.tables.append(
                        PerfTable(gpu, engine, version, kind, path, is_borrowed, revisions)
                    )
        if not self.tables:
            raise LedgerError(
                f"{folder}: holds no table such as h100_sxm/gemm/vllm/0.24.0/gemm_perf.parquet; "
                "give a CSV file, or the folder of aiconfigurator's tables"
            )

    def content(self, _commit: str, path: str) -> bytes:
        return (self.folder / path).read_bytes()


class AiconfiguratorClone:
    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise LedgerError(
                f"{folder}: is not a folder; give a clone of ai-dynamo/aiconfigurator"
            )
        git.require_history(folder, "dates each row and shows which script timed it")
        self.folder = folder
        paths = set(git.text(folder, "ls-tree", "-r", "-z", "--name-only", "HEAD").split("\0"))
        history = self._history()
        self.tables = []
        for path in sorted(paths):
            if path.endswith(".parquet") and (found := _TABLE.fullmatch(path)):
                gpu, engine, version, name = found.groups()
                is_borrowed = f"{path.rpartition('/')[0]}/reuse.yaml" in paths
                revisions = tuple(history[found.groups()].values())
                self.tables.append(
                    PerfTable(gpu, engine, version, KINDS[name], path, is_borrowed, revisions)
                )
        if not self.tables:
            raise LedgerError(
                f"{folder}: its last commit holds no table such as systems/data/h100_sxm/gemm/vllm/"
                "0.24.0/gemm_perf.parquet; give a recent clone of ai-dynamo/aiconfigurator"
            )

    def content(self, commit: str, path: str) -> bytes:
        return git.read_files(self.folder, commit, [path])[path]

    def uncommitted(self) -> list[str]:
        changes = git.changes(self.folder, "HEAD")
        return [change.path for change in changes if _TABLE.fullmatch(change.path)]

    def _history(self) -> dict[tuple[str, ...], dict[str, TableRevision]]:
        """Each table's revisions, by blob, so that a move is none."""
        history: dict[tuple[str, ...], dict[str, TableRevision]] = defaultdict(dict)
        unread: dict[tuple[str, ...], dict[str, TableRevision]] = defaultdict(dict)
        written = [each for each in git.written_files(self.folder) if _TABLE.fullmatch(each[1])]
        sizes = git.sizes(self.folder, {blob for _, _, blob in written})
        for commit, path, blob in written:
            table = _TABLE.findall(path)[0]
            revision = TableRevision(path, commit, commit.committed_at, (commit.sha, path))
            if path.endswith(".txt") or sizes[blob] <= _POINTER_BYTES:
                unread[table].setdefault(blob, revision)
                continue
            if earlier := list(unread.pop(table, {}).values()):
                # This one only stores them anew, and any of those may have brought a row.
                timed = [r for r in earlier if r.since != RELABELLED] or earlier
                revision = replace(timed[-1], since=timed[0].since, readable=revision.readable)
            history[table].setdefault(blob, revision)
        return history


Tables = AiconfiguratorClone | TableFolder
