"""Builds both revisions with the library's own command, for code that is compiled ahead of time."""

import os
import subprocess
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from kledger.errors import LedgerError
from kledger.regression.outcomes import RegressionCase
from kledger.regression.revisions import OldCommit

_LOG_LINES = 20


def build_revisions(
    today: Sequence[RegressionCase],
    before: Sequence[RegressionCase],
    commit: OldCommit,
    variables: Mapping[str, str],
    tell: Callable[[str], None],
) -> None:
    """Each revision as its own list says. An old list that does not say follows today's."""
    new = _commands(today)
    old = _commands(before) or [(commit.old_place(folder / "_").parent, one) for folder, one in new]
    if not new:
        return
    for folder, command in new:
        if log := _failure(command, folder, variables):
            raise LedgerError(f"the build failed: {command}\n{log}")
    with commit.building():
        for folder, command in old:
            # Not an error, since the change may mend the build. It then borrows today's files.
            if log := _failure(command, folder, variables):
                tell(f"The old revision's build failed: {log.splitlines()[-1]}")


def _commands(cases: Iterable[RegressionCase]) -> list[tuple[Path, str]]:
    return list(dict.fromkeys((one.base, one.build) for one in cases if one.build))


def _failure(command: str, folder: Path, variables: Mapping[str, str]) -> str | None:
    """The end of its output, if it failed."""
    if not folder.is_dir():
        return "its folder does not exist"
    done = subprocess.run(
        command,
        shell=True,
        cwd=folder,
        env={**os.environ, **variables},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    lines = done.stdout.splitlines()[-_LOG_LINES:] or [f"exit code {done.returncode}"]
    return "\n".join(f"    | {line}" for line in lines) if done.returncode else None
