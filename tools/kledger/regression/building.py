"""Builds both revisions with the library's own command, for code that is compiled ahead of time."""

import os
import signal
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
    if not any(case.build for case in today):
        return
    with commit.building():
        new = _commands(today)
        old = _commands(before) or [(commit.old_place(at / "_").parent, one) for at, one in new]
        commit.is_built_differently = [one for _, one in old] != [one for _, one in new]
        for folder, command in new:
            if log := _failure(command, commit.new_place(folder), variables):
                raise LedgerError("\n    | ".join([f"the build failed: {command}", *log]))
        for folder, command in old:
            # Not an error, since the change may mend the build. It then borrows today's files.
            if log := _failure(command, folder, variables):
                tell(f"The old revision's build failed: {log[-1]}")


def _commands(cases: Iterable[RegressionCase]) -> list[tuple[Path, str]]:
    return list(dict.fromkeys((one.base.resolve(), one.build) for one in cases if one.build))


def _failure(command: str, folder: Path, variables: Mapping[str, str]) -> list[str]:
    """The end of its output, if it failed."""
    if not folder.is_dir():
        return ["its folder does not exist"]
    with subprocess.Popen(
        command,
        shell=True,
        cwd=folder,
        env={**os.environ, **variables},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        start_new_session=True,
    ) as build:
        try:
            lines = build.communicate()[0].splitlines()[-_LOG_LINES:]
        except KeyboardInterrupt:
            os.killpg(build.pid, signal.SIGKILL)
            raise
    return (lines or [f"exit code {build.returncode}"]) if build.returncode else []
