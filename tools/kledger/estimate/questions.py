"""From what a person asks `predict` to its replies."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from kledger.errors import LedgerError
from kledger.estimate.estimates import Estimate, predict
from kledger.estimate.families import usual_dtype
from kledger.estimate.measured import Estimator, Neighbour
from kledger.estimate.model_file import load_model
from kledger.estimate.signatures import parse_named
from kledger.estimate.timings import read_questions
from kledger.hardware.dtypes import dtype_named
from kledger.index.answers import whole_registry
from kledger.progress import track
from kledger.ranking.standings import Standings, rank
from kledger.records.listing import find_root
from kledger.records.registry import Registry
from kledger.roofline.formulas import SizedOperation, known_operation, parse_problem


@dataclass(frozen=True)
class Reply:
    sized: SizedOperation
    estimate: Estimate
    nearest: list[Neighbour]

    def to_json(self) -> dict[str, object]:
        estimate, cost = self.estimate, self.sized.cost
        return {
            "estimate": True,
            **_question_json(self.sized, estimate.hardware.product),
            "latencyNs": estimate.latency_ns,
            "intervalNs": list(estimate.interval_ns),
            "floorNs": estimate.floor_ns,
            "method": estimate.method,
            "describes": estimate.describes,
            "errorIsMeasured": estimate.error_is_measured,
            "limitedBy": estimate.limit,
            "extrapolated": estimate.extrapolated,
            "fitsInMemory": estimate.fits_in_memory,
            "flops": cost.flops,
            "bytes": cost.bytes,
            "notes": list(estimate.notes),
            "nearestRuns": [
                {
                    "run": near.entry.run.digest,
                    **_question_json(near.sized, near.hardware.product),
                    "latencyNs": near.latency_ns,
                    "evidence": str(near.entry.evidence),
                }
                for near in self.nearest
            ],
        }


def _question_json(sized: SizedOperation, gpu: str) -> dict[str, object]:
    return {
        "op": sized.operation,
        "gpu": gpu,
        "dtype": sized.dtype,
        "scaledDtype": sized.scaled_dtype,
        "axes": dict(sized.axes),
    }


class Predictor:
    """With no `model_file`, the shipped model answers."""

    def __init__(self, root: Path | None, model_file: Path | None) -> None:
        self._model = load_model(model_file) if model_file else None
        standings = standings_if_any(root)
        self._catalog, self._measured = standings.catalog.with_shipped(), Estimator(standings)
        self._registry = standings.registry

    def question(self, name: str, dtype: str | None, axes: Mapping[str, int]) -> SizedOperation:
        """A formula's name comes first, so that no registry changes what `linear` means."""
        dtype = dtype and dtype_named(dtype)
        named = None if known_operation(name) else parse_named(self._registry, name, dtype, axes)
        return named or parse_problem(name, dtype or usual_dtype(name), axes)

    def on_gpus(self, sized: SizedOperation, names: Sequence[str], *, every: bool) -> list[Reply]:
        """A name that fits no GPU is refused even where `every` one is asked for."""
        named = [self._catalog.resolve(name) for name in names]
        return [
            Reply(sized, predict(sized, gpu, self._model), self._measured.nearest(sized, gpu))
            for gpu in track(self._catalog.all if every else named, "Estimating")
        ]

    def for_file(
        self,
        path: Path,
        dtype: str | None,
        gpu: str = "",
        *,
        warn: Callable[[str], None] | None = None,
    ) -> list[Reply]:
        """One for each row, without the nearest runs. `dtype` and `gpu` fill empty cells."""
        questions = read_questions(path, self._catalog, dtype, gpu, warn)
        return [
            Reply(sized, predict(sized, hardware, self._model), [])
            for sized, hardware in track(questions, "Estimating")
        ]


def standings_if_any(root: Path | None) -> Standings:
    """Outside every registry, those of an empty one. A `root` that was asked for must exist."""
    try:
        root = find_root(root)
    except LedgerError:
        if root:
            raise
        return rank(Registry())
    return rank(whole_registry(root))
