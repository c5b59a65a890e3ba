"""The process that runs references for `kledger cost`, in the sandbox or outside it."""

import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from kledger.records.canonical import content_digest
from kledger.timing.processes import sandbox

_Question = tuple[str, dict[str, int], str | None, list[tuple[int, ...]]]
_Answer: Any = dict[str, Any] | str
_LONGEST_ANSWER = 2**16


class CountingProcess:
    """It is replaced when a reference hangs or kills it. It answers in JSON, never a pickle."""

    def __init__(self, timeout: float, confined: bool) -> None:
        self._timeout, self._confined = timeout, confined
        self._cleanup: ExitStack | None = None

    def count(self, source: bytes, *question: object) -> dict[str, Any] | str:
        """A WorkloadCost's figures, or why there are none."""
        try:
            if self._cleanup is None:
                self._start()
            name = f"{content_digest(source)[-12:]}.py"
            (self._folder / name).write_bytes(source)
            path = (sandbox.SOURCE if self._confined else self._folder) / name
            self._channel.sendall(msgspec.json.encode((str(path), *question)) + b"\n")
            line = self._answers.readline(_LONGEST_ANSWER)
            answer: dict[str, Any] | str = msgspec.json.decode(line, type=_Answer)
            return answer
        except TimeoutError:
            reason = f"its reference took over {self._timeout:g} s; raise --timeout"
        except (msgspec.DecodeError, ConnectionError):
            reason = "its reference ended the process"
        self.close()
        return reason

    def _start(self) -> None:
        self._cleanup = ExitStack()
        hold = self._cleanup.enter_context
        scratch = Path(hold(TemporaryDirectory(prefix="kledger-", ignore_cleanup_errors=True)))
        self._folder, cache = scratch / "source", scratch / "cache"
        self._folder.mkdir()
        cache.mkdir()
        self._channel, theirs = map(hold, socket.socketpair())
        command = [sys.executable, "-P", "-m", __name__, str(theirs.fileno())]
        with theirs:
            process = subprocess.Popen(
                sandbox.confine(command, self._folder, cache) if self._confined else command,
                env=sandbox.environment() if self._confined else None,
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
        self._cleanup.callback(hold(process).kill)
        self._answers = hold(self._channel.makefile("rb"))
        self._answers.readline()  # Importing torch is not the reference's time.
        self._channel.settimeout(self._timeout)

    def close(self) -> None:
        if self._cleanup:
            self._cleanup.close()
        self._cleanup = None


def _serve(channel: socket.socket) -> None:
    from kledger.estimate.counting import count_or_explain

    channel.sendall(b"ready\n")
    for line in channel.makefile("rb"):
        path, axes, dtype, shapes = msgspec.json.decode(line, type=_Question)
        answer = count_or_explain(Path(path), axes, dtype, shapes)
        channel.sendall(msgspec.json.encode(answer) + b"\n")


if __name__ == "__main__":
    _serve(socket.socket(fileno=int(sys.argv[1])))
