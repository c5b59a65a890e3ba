"""The pipeline from Python. The caller's process loads neither torch nor any kernel."""

import inspect
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import wait
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from operator import index
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, Self

from kledger.errors import LedgerError, require_extra
from kledger.evaluation import arguments
from kledger.evaluation.bounds import require_within
from kledger.evaluation.result import Result
from kledger.timing.job import Kernel, Precision, Settings, Timer, WorkloadSpec

if TYPE_CHECKING:
    from kledger.evaluation.problems import Problem

_MOST_PROBLEMS_KEPT = 256


class Evaluator:
    """Keeps torch loaded from one kernel to the next. The options are those of `kledger bench`.

    Kernels run in the sandbox, unless `trust` gives them the caller's rights.
    """

    def __init__(
        self,
        device: str = "auto",
        *,
        quick: bool = False,
        trust: bool = False,
        profile: bool = True,
        timer: Timer = "auto",
        precision: Precision = "strict",
        threads: int = 1,
        budget: float = 10,
        rounds: int = 5,
        timeout: float = 120,
        memory: float | None = None,
        env: Mapping[str, str] | None = None,
        root: Path | str | None = None,
    ) -> None:
        require_extra("timing", "torch", "numpy", "psutil", "pynvml")
        from kledger.timing.harness import Harness

        with _checking_arguments():
            if not all(isinstance(flag, bool) for flag in (trust, quick, profile)):
                raise ValueError("trust, quick and profile are True or False")
            require_within(
                budget=budget, rounds=rounds, timeout=timeout, memory=memory, threads=threads
            )
            if not all(map(str.isidentifier, env or ())):
                raise ValueError("a name in env is not that of a variable")
            variables = arguments.variables(f"{name}={one}" for name, one in (env or {}).items())
            device, threads, rounds = str(device).lower(), index(threads), index(rounds)
            limits = arguments.limits(timeout, budget, memory)
        self._settings = Settings(
            device,
            precision,
            threads,
            budget,
            rounds,
            quick=quick,
            profile=profile,
            limits=limits,
            sandbox=not trust,
            timer=timer,
            variables=variables,
        )
        self._root, self._trust = Path(root) if root else None, trust
        self._harness, self._turn = Harness(), threading.Lock()
        self._problems: dict[object, tuple[Problem, TemporaryDirectory[str]]] = {}
        if not trust:
            _require_a_sandbox()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._turn:
            self._harness.close()
            while self._problems:
                self._problems.popitem()[1][1].cleanup()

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
        Calls from several threads take turns on the device, and for a GPU they build side by side.
        """
        from kledger.evaluation.batch.faults import attributed
        from kledger.evaluation.evaluate import Request
        from kledger.evaluation.evaluate import evaluate as run
        from kledger.evaluation.kernels import candidates

        with _checking_arguments():
            if (kernel is None) == (source is None) or not isinstance(source, str | None):
                raise ValueError("give either a kernel's path, or its source as text")
            if "\n" in f"{problem}{kernel}":
                raise ValueError(
                    "the problem and the kernel are paths; give a kernel's text as source="
                )
            require_within(atol=atol, rtol=rtol)
            sizes = {
                n: v if isinstance(v, bool | str) else index(v) for n, v in (axes or {}).items()
            }
            name = arguments.dtype_named(str(dtype).removeprefix("torch.")) if dtype else None
            asked = WorkloadSpec(sizes, name, arguments.tolerance(atol, rtol))
        profile = self._settings.profile and not check_only
        settings = replace(self._settings, check_only=check_only, profile=profile)
        with TemporaryDirectory(prefix="kledger-") as folder:
            scratch = Path(folder)
            kernels = (
                candidates([str(kernel)], scratch)
                if source is None
                else [_written(source, scratch)]
            )
            with self._turn:
                self._problem(str(problem), asked)  # a wrong name costs no build
                on_a_gpu = self._harness.machine(settings).device != "cpu"
                builds = self._harness.build_ahead(kernels, settings) if on_a_gpu else []
            wait(builds)
            with self._turn:
                request = Request(self._problem(str(problem), asked), kernels, settings)
                [found] = run(self._harness, request)
        return Result.of(attributed(found.results[0], found), found)

    def _problem(self, name: str, asked: WorkloadSpec) -> "Problem":
        """An operation is looked up in its registry once. A file is read for every kernel."""
        from kledger.evaluation.problems import Problems

        key = name, Path(name).is_file(), repr(asked)
        if not (held := self._problems.pop(key, None)):
            with ExitStack() as on_failure:
                scratch = TemporaryDirectory(prefix="kledger-")
                on_failure.callback(scratch.cleanup)
                problems = Problems(name, self._root, Path(scratch.name), self._trust)
                held = problems.with_shape(asked, lambda line: None)[0], scratch
                on_failure.pop_all()
        self._problems[key] = held  # the latest is last
        if len(self._problems) > _MOST_PROBLEMS_KEPT:
            self._problems.pop(next(iter(self._problems)))[1].cleanup()
        return held[0]


@contextmanager
def _checking_arguments() -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError) as fault:
        raise LedgerError(f"wrong argument: {fault}") from None


def _require_a_sandbox() -> None:
    from kledger.timing.processes.sandbox import require_sandbox

    try:
        require_sandbox()
    except LedgerError as fault:
        advice = (
            "Or give trust=True to run kernels with your rights, as in a container of their own."
        )
        raise LedgerError(f"{fault}\n{advice}") from None


def _written(source: str, scratch: Path) -> Kernel:
    (path := scratch / "source" / "kernel.py").parent.mkdir()
    path.write_text(source, encoding="utf-8", errors="replace")
    return Kernel("kernel", path)


def evaluate(problem: Path | str, kernel: Path | str | None = None, **options: Any) -> Result:
    """`Evaluator.evaluate` in one call. It takes the options of both, and loads torch each time."""
    of_the_call = inspect.signature(Evaluator.evaluate).parameters
    call = {name: options.pop(name) for name in of_the_call if name in options}
    with Evaluator(**options) as evaluator:
        return evaluator.evaluate(problem, kernel, **call)
