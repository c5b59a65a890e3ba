"""Times the standard set here, the most used operations first, and records each shape."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from kledger.evaluation.bench import Bench
from kledger.evaluation.noise import too_noisy
from kledger.evaluation.submission import Credits
from kledger.records.record import Author
from kledger.records.runs import Run
from kledger.standard.catalog import Standard, standards
from kledger.timing.harness import Harness
from kledger.timing.job import Settings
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
class Outcome:
    shape: Shape
    measurement: Measurement | None = None  # none if it was skipped, or on an error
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
) -> Iterator[Outcome]:
    """No shape starts after `seconds`. An error costs one shape, and what is done is kept."""
    ends = time.monotonic() + seconds
    for shape in shapes_in_order():
        if time.monotonic() > ends:
            return
        try:
            with TemporaryDirectory(prefix="kledger-") as scratch:
                bench = Bench(shape.standard.name, root, Path(scratch), harness, trusted=False)
                bench.record_as(Credits("", author=author), settings)
                outcome = _time_one(bench, shape, settings, tell)
        except Exception as error:  # whatever it is, the report must have it
            outcome = Outcome(shape, error=error)
        yield outcome


def _time_one(
    bench: Bench, shape: Shape, settings: Settings, tell: Callable[[str], None]
) -> Outcome:
    found = bench.measure_standard(shape.standard.all_shapes[shape.title], settings, tell)
    if not found or too_noisy(found.noise_floor):
        return Outcome(shape, found)
    return Outcome(shape, found, sum(isinstance(one, Run) for one in bench.store().new))
