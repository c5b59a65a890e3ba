"""A KernelBench checkout, read through git so that later commits change nothing."""

import os
from collections.abc import Collection
from pathlib import Path

from kledger import git
from kledger.errors import LedgerError
from kledger.importers.kernelbench.problems import ProblemFile

PROBLEMS = "KernelBench"


class KernelBenchClone:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        if not (folder / PROBLEMS).is_dir():
            raise LedgerError(f"{folder}: not a KernelBench checkout: it has no {PROBLEMS}/ folder")
        git.require_history(folder, "dates the timings and identifies the problems")

    def paths(self, under: str) -> list[str]:
        """The files of HEAD."""
        return self._fields("ls-tree", "-r", "-z", "--name-only", "HEAD", "--", under)

    def uncommitted(self, under: str) -> list[str]:
        options = "--porcelain", "-z", "--no-renames", "--untracked-files=all"
        return [entry[3:] for entry in self._fields("status", *options, "--", under)]

    def text(self, commit: str, path: str) -> str:
        return git.read_files(self.folder, commit, [path]).get(path, b"").decode(errors="replace")

    def problems(self, commit: str, paths: Collection[str]) -> dict[str, ProblemFile]:
        """Those of `paths` that `commit` has, as they stood there."""
        listed = (e.partition("\t") for e in self._fields("ls-tree", "-r", "-z", commit, PROBLEMS))
        blobs = {path: about.split()[2] for about, _, path in listed if path in paths}
        first = self._first_commits(commit)
        return {
            path: ProblemFile(path, content, first[path, blobs[path]])
            for path, content in git.read_files(self.folder, commit, blobs).items()
        }

    def _first_commits(self, commit: str) -> dict[tuple[str, str], str]:
        """The oldest ancestor with each (path, blob): a problem's address ignores who timed it."""
        options = "--full-history", "--date-order", "--reverse", "--format=%H", "--root", "-z"
        changes = "--raw", "--no-abbrev", "--no-renames", "--diff-merges=first-parent"
        fields = iter(
            self._fields("log", "--no-show-signature", *options, *changes, commit, "--", PROBLEMS)
        )
        first: dict[tuple[str, str], str] = {}
        for field in map(str.strip, fields):
            if field.startswith(":"):
                first.setdefault((next(fields), field.split()[3]), commit)
            else:
                commit = field
        return first

    def _fields(self, *arguments: str) -> list[str]:
        return list(filter(None, os.fsdecode(git.run(self.folder, *arguments)).split("\0")))
