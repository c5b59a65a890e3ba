"""The pipeline from Python. The caller's process loads neither torch nor any kernel."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from operator import index
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from kledger.errors import LedgerError, require_extra
from kledger.evaluation import arguments
from kledger.evaluation.result import Result
from kledger.timing.job import Kernel, Precision, Settings, Timer, WorkloadSpec

_LARGEST = 10**6


class Evaluator:
    """Keeps torch loaded from one kernel to the next. The options are those of `kledger bench`."""

    def __init__(
        self,
        device: str = "auto",
        *,
        timer: Timer = "auto",
        precision: Precision = "strict",
        threads: int = 1,
        budget: float = 10,
        rounds: int = 5,
        timeout: float = 120,
        memory: float | None = None,
        sandbox: bool = False,
        env: Mapping[str, str] | None = None,
        root: Path | str | None = None,
        trust: bool = False,
    ) -> None:
        require_extra("timing", "torch", "numpy", "psutil", "pynvml")
        from kledger.timing.harness import Harness

        with _checking_arguments():
            _require_within(budget=(budget, 0), timeout=(timeout, 0.1), memory=(memory or 1, 0.1))
            if not all(map(str.isidentifier, env or ())):
                raise ValueError("a name in env is not that of a variable")
            variables = arguments.variables(f"{name}={one}" for name, one in (env or {}).items())
            device, threads, rounds = str(device).lower(), index(threads), index(rounds)
        self._settings = Settings(
            device,
            precision,
            threads,
            budget,
            rounds,
            limits=arguments.limits(timeout, budget, memory),
            sandbox=sandbox,
            timer=timer,
            variables=variables,
        )
        self._root, self._trust = Path(root) if root else None, trust
        self._harness, self._turn = Harness(), threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._turn:
            self._harness.close()

    def evaluate(
        self,
        problem: Path | str,
        kernel: Path | str | None = None,
        *,
        source: str | None = None,
        axes: Mapping[str, int | bool | str] | None = None,
        dtype: str | None = None,
        atol: float | None = None,
        rtol: float | None = None,
        check_only: bool = False,
    ) -> Result:
        """Check and time one kernel, given as `bench` takes it or as its `source`.

        Whatever the kernel does comes back as a status. LedgerError means a wrong argument.
        """
        from kledger.evaluation.evaluate import Request
        from kledger.evaluation.evaluate import evaluate as run
        from kledger.evaluation.kernels import candidates
        from kledger.evaluation.problems import Problems

        with _checking_arguments():
            if (kernel is None) == (source is None) or not isinstance(source, str | None):
                raise ValueError("give either a kernel's path, or its source as text")
            if "\n" in f"{problem}{kernel}":
                raise ValueError(
                    "the problem and the kernel are paths; give a kernel's text as source="
                )
            _require_within(atol=(atol or 0, 0), rtol=(rtol or 0, 0))
            sizes = {
                n: v if isinstance(v, bool | str) else index(v) for n, v in (axes or {}).items()
            }
            name = arguments.dtype_named(str(dtype).removeprefix("torch.")) if dtype else None
            asked = WorkloadSpec(sizes, name, arguments.tolerance(atol, rtol))
        with self._turn, TemporaryDirectory(prefix="kledger-") as folder:
            scratch = Path(folder)
            problems = Problems(str(problem), self._root, scratch, self._trust)
            chosen = problems.with_shape(asked, lambda line: None)
            kernels = (
                candidates([str(kernel)], scratch)
                if source is None
                else [_written(source, scratch)]
            )
            settings = replace(self._settings, check_only=check_only)
            [found] = run(self._harness, Request(chosen[0], kernels, settings))
        return Result.of(found.results[0], found)


@contextmanager
def _checking_arguments() -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError) as fault:
        raise LedgerError(f"wrong argument: {fault}") from None


def _require_within(**numbers: tuple[float, float]) -> None:
    """Each is a value and its least, as on the command line."""
    for name, (value, least) in numbers.items():
        if not least <= value <= _LARGEST:
            raise ValueError(f"{name} must be from {least:g} to {_LARGEST:,}, not {value!r}")


def _written(source: str, scratch: Path) -> Kernel:
    (path := scratch / "source" / "kernel.py").parent.mkdir()
    path.write_text(source, encoding="utf-8", errors="replace")
    return Kernel("kernel", path)


def evaluate(problem: Path | str, kernel: Path | str | None = None, **options: Any) -> Result:
    """`Evaluator.evaluate` in one call. It takes the options of both, and loads torch each time."""
    of_the_call = ("source", "axes", "dtype", "atol", "rtol", "check_only")
    call = {name: options.pop(name) for name in of_the_call if name in options}
    with Evaluator(**options) as evaluator:
        return evaluator.evaluate(problem, kernel, **call)
