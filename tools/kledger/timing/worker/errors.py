"""From an exception in a worker to a status, and a reason that points into the kernel's file."""

import linecache
import re
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path

import torch

from kledger.timing.results import Cause, Failure, Status
from kledger.timing.worker.padding import is_own_file

_COMPILERS = ("torch._dynamo", "torch._inductor", "triton.compiler", "triton.runtime.errors")
# These come as a plain RuntimeError, so only the message identifies them.
_OUT_OF_MEMORY = (
    "can't allocate memory",
    "Cannot allocate memory",
    "std::bad_alloc",
    "out of memory",
    "_ALLOC_FAILED",
    "_ALLOCATION_FAILED",
    "_OUT_OF_MEMORY",
)
# GCC, Clang and nvcc: the place, the message, and then the line of source.
_COMPILER_ERROR = re.compile(
    r"^\S+[:(]\d+[:)\d]* (?:fatal )?(error\b.*)(?:\n *(?:\d+ \|)?(.*))?", re.M
)
_LONGEST_REASON = 600


def failure_from(error: BaseException, folder: str, loading: bool) -> Failure:
    reason = _explain(error, folder)
    exhausted = isinstance(error, MemoryError | torch.cuda.OutOfMemoryError)
    if exhausted or any(words in str(error) for words in _OUT_OF_MEMORY):
        return Failure(Status.resource_exceeded, reason, Cause.memory)
    builds = loading or type(error).__module__.startswith(_COMPILERS)
    cause = Cause.missing_module if isinstance(error, ModuleNotFoundError) else None
    return Failure(Status.compile_error if builds else Status.runtime_error, reason, cause)


def _explain(error: BaseException, folder: str) -> str:
    """Log the kernel's own frames of the traceback, and give the innermost of them."""
    stack = [frame for one in _causes(error) for frame in traceback.extract_tb(one.__traceback__)]
    print(
        "".join(traceback.format_list([f for f in stack if is_own_file(f.filename, folder)])),
        end="",
    )
    print("".join(traceback.format_exception_only(error)), end="")
    path, line, text = "", 0, ""
    for one in _causes(error):
        frames = traceback.extract_tb(one.__traceback__)
        own = [frame for frame in frames if is_own_file(frame.filename, folder)]
        if own:
            path, line = own[-1].filename, own[-1].lineno or 0
        if isinstance(one, SyntaxError) and is_own_file(one.filename or "", folder):
            path, line, text = one.filename or "", one.lineno or 0, f"SyntaxError: {one.msg}"
            if any(each.startswith("```") for each in linecache.getlines(path)):
                text = f"the file has a Markdown fence; give only the code inside it. {text}"
        elif quoted := _quoted_by_a_compiler(one):
            text, source, at = quoted
            path, line = _place_of(source, at, [path, *_own_modules(folder)]) or (path, line)
        elif own or not text or text.endswith(": "):
            text = f"{type(one).__name__}: {_first_line(str(one))}"
    return (f"{Path(path).name}:{line}: " * bool(path) + text)[:_LONGEST_REASON]


def _first_line(message: str) -> str:
    first, second, *_ = *message.strip().splitlines(), "", ""
    return f"{first} {second}".strip() if first.endswith(":") else first


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    """Triton wraps what is raised inside a kernel."""
    seen = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__


def _quoted_by_a_compiler(error: BaseException) -> tuple[str, list[str], int] | None:
    """Its first error, the lines of source that it quotes, and which of them is at fault."""
    source, line = getattr(error, "src", None), getattr(getattr(error, "node", 0), "lineno", 0)
    if isinstance(source, str) and line:  # Triton's
        said = _first_line(str(getattr(error, "error_message", None) or ""))
        return f"{type(error).__name__}: {said}", source.splitlines()[:line], line - 1
    if found := _COMPILER_ERROR.search(str(error)):
        return f"the compiler's first {found[1]}", [found[2] or ""], 0
    return None


def _own_modules(folder: str) -> list[str]:
    """A Triton function is often in another file than its launch."""
    paths = (getattr(one, "__dict__", {}).get("__file__") for one in [*sys.modules.values()])
    return [path for path in paths if isinstance(path, str) and is_own_file(path, folder)]


def _place_of(source: list[str], at: int, paths: list[str]) -> tuple[str, int] | None:
    """The first file that has those lines, whatever their indentation, and the line `at`."""
    wanted = [line.strip() for line in source]
    for path in paths if any(wanted) else ():
        if path.endswith(".py") and Path(path).is_file():
            lines = [line.strip() for line in Path(path).read_text(errors="replace").splitlines()]
            for start in range(len(lines)):
                if lines[start : start + len(wanted)] == wanted:
                    return path, start + at + 1
    return None
