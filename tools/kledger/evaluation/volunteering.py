"""Times the standard set here, the most used operations first, and records each shape."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from kledger.evaluation.bench import Bench, BenchOptions
from kledger.evaluation.filing import Credits
from kledger.records.record import Author
from kledger.records.runs import Run
from kledger.standard.catalog import Standard, standards
from kledger.timing.harness import Harness
from kledger.timing.job import Settings, WorkloadSpec
from kledger.timing.results import Measurement

# Every token of a decoder passes through these.
_MOST_USED = (
    *("rmsnorm", "linear", "attention-prefill", "attention-decode", "swiglu", "add-rmsnorm"),
    *("rope", "linear-fp8", "quantise-fp8", "softmax", "sampling", "moe"),
)
_SHAPES_AT_A_TIME = 2


@dataclass(frozen=True)
class Shape:
    standard: Standard
    title: str

    def __str__(self) -> str:
        return f"{self.standard.name}, {self.title}"


@dataclass(frozen=True)
class ShapeResult:
    shape: Shape
    measurements: Sequence[Measurement] = ()  # none if it was skipped, or on an error
    runs: int = 0  # that were recorded
    error: Exception | None = None


def shapes_in_order() -> list[Shape]:
    """A few shapes of every operation come before the rest of any."""
    ranks = {name: rank for rank, name in enumerate(_MOST_USED)}
    ranked = sorted(standards(), key=lambda one: ranks.get(one.folder, len(ranks)))
    numbered = [(at, Shape(one, title)) for one in ranked for at, title in enumerate(one.shapes)]
    return [shape for _, shape in sorted(numbered, key=lambda one: one[0] // _SHAPES_AT_A_TIME)]


def time_standard_set(
    root: Path,
    harness: Harness,
    settings: Settings,
    seconds: float,
    author: Author | None,
    tell: Callable[[str], None],
) -> Iterator[ShapeResult]:
    """No shape starts after `seconds`. An error costs one shape, and what is done is kept."""
    ends = time.monotonic() + seconds
    for shape in shapes_in_order():
        if time.monotonic() > ends:
            return
        workloads, credits = (
            [WorkloadSpec(shape.standard.all_shapes[shape.title])],
            Credits("", author=author),
        )
        options = BenchOptions(shape.standard.name, (), workloads, settings, root, credits=credits)
        try:
            with TemporaryDirectory(prefix="kledger-") as scratch:
                bench = Bench(options, harness, Path(scratch), tell)
                found = list(bench.run_standard())
            assert bench.filing
            outcome = ShapeResult(
                shape, found, sum(isinstance(r, Run) for r in bench.filing.added.new)
            )
        except Exception as error:  # whatever it is, the report must have it
            outcome = ShapeResult(shape, error=error)
        yield outcome
