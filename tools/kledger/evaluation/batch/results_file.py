"""The results file: a line of JSON for each sample, only ever appended to."""

import errno
import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import msgspec

from kledger.errors import LedgerError
from kledger.evaluation.result import Result
from kledger.records.status import Status
from kledger.timing.results import Machine

_START = b'{"name":'
_BLOCK = 2**16
_FULL = errno.ENOSPC, errno.EDQUOT
_PATIENCE_SECONDS = 180.0


class SampleResult(Result, frozen=True, kw_only=True, rename="camel"):
    """`invalid_reference`: the problem is refused. `incomplete_evidence`: the machine failed."""

    problem: str
    sample: int | str | None  # None in the refusal of a problem that has no sample
    source_digest: str | None
    problem_digest: str  # of the reference and its workload
    settings_digest: str
    same_as: int | str | None = None  # the sample with this source that was judged
    weaknesses: tuple[str, ...] = ()  # of the problem's check
    machine: Machine | None = None

    @property
    def is_judged(self) -> bool:
        return self.status is not Status.incomplete_evidence


_DECODER = msgspec.json.Decoder(SampleResult)


class ResultsFile:
    """A sample's last line counts. Several commands may share the file, as shards do."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> list[SampleResult]:
        """Creates the file, so that one that cannot be written is known before any work."""
        found = []
        with self._explained(), self._locked() as file:
            file.seek(0)
            for number, line in enumerate(file.read().splitlines(keepends=True), 1):
                try:
                    found += [_decoded(line)] if line.strip() and not _is_torn(line) else []
                except ValueError:
                    raise LedgerError(
                        f"{self.path}:{number}: not a result of kledger evaluate; "
                        "remove that line, or give another --out"
                    ) from None
        return found

    def append(self, result: SampleResult) -> None:
        """A full disk is waited for: a sample on another device may fill it until it is stopped."""
        line, deadline = msgspec.json.encode(result) + b"\n", time.monotonic() + _PATIENCE_SECONDS
        with self._explained():
            while True:
                try:
                    return self._write(line)
                except OSError as fault:
                    if fault.errno not in _FULL or time.monotonic() >= deadline:
                        raise
                time.sleep(_PATIENCE_SECONDS / 100)

    def _write(self, line: bytes) -> None:
        with self._locked() as file:
            if _is_torn(last := _unended_line(file)):
                file.truncate(file.seek(0, os.SEEK_END) - len(last))
            elif last:
                file.write(b"\n")
            if last + b"\n" != line:  # else the disk filled up just before its end
                file.write(line)
            file.flush()
            os.fsync(file.fileno())

    @contextmanager
    def _locked(self) -> Iterator[BinaryIO]:
        if self.path.exists() and not self.path.is_file():
            raise LedgerError(f"{self.path} is not a file; give --out the name of one")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("a+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield file

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as fault:
            raise LedgerError(
                f"{self.path}: cannot write results: {fault.strerror}. What it holds is kept; "
                "mend that and run the command again, or give another --out"
            ) from None


def _decoded(line: bytes) -> SampleResult:
    """Raises ValueError."""
    try:
        return _DECODER.decode(line.decode("utf-8-sig"))
    except (msgspec.DecodeError, RecursionError):
        raise ValueError from None


def _is_torn(line: bytes) -> bool:
    """Whether a kill or a full disk cut it short. A loss of power may leave zeros instead."""
    is_ours = _START.startswith(line[: len(_START)].rstrip(b"\0"))
    if not (line and is_ours) or b"\n" in line or b"\r" in line:
        return False
    try:
        msgspec.json.decode(line)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return True
    return False


def _unended_line(file: BinaryIO) -> bytes:
    start, tail = file.seek(0, os.SEEK_END), b""
    while start and b"\n" not in tail:
        start = file.seek(max(0, start - max(_BLOCK, len(tail))))
        tail = file.read()
    return tail.rpartition(b"\n")[2]
