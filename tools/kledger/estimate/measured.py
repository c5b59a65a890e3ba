"""Estimates beside a registry's runs: the nearest ones, and the GPUs that have none."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from math import log2

from kledger.estimate.estimates import Estimate, predict
from kledger.estimate.signatures import with_inputs
from kledger.grouping import grouped
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.standings import Standings
from kledger.records.definitions import Operation, Workload
from kledger.records.hardware import Hardware
from kledger.roofline.floors import RunRoofline
from kledger.roofline.formulas import SizedOperation

# Distances are in doublings of an axis.
_OTHER_GPU, _OTHER_DTYPE, _OTHER_OPERATION = 4, 2, 1
# An estimate that may be further off than this helps nobody to choose a GPU.
_WIDEST_FACTOR = 3
_MOST_OPERANDS = 3  # Two matrices and a bias. With more it is fused, and its error is not measured.
_PRODUCTS = {"bmm": "linear"}


@dataclass(frozen=True)
class Neighbour:
    entry: Entry
    sized: SizedOperation
    hardware: Hardware
    latency_ns: float


class Estimator:
    """Make one for each Standings; it indexes the runs once."""

    def __init__(self, standings: Standings) -> None:
        self._standings = standings

    def unmeasured(self, workload: Workload) -> list[Estimate]:
        """For the registry's GPUs that have no run, fastest first, where the error is measured."""
        cost = self._standings.rooflines.cost(workload)
        if cost is None or cost.sized is None:
            return []
        comparisons = self._by_workload.get(workload, [])
        catalog = self._standings.catalog
        measured = {catalog.of(c.environment) for c in comparisons if c.ranked}
        others = [hardware for hardware in catalog.all if hardware not in measured]
        baselines = [run for c in comparisons if (run := self._roofline(c.baseline))]
        if not all(map(_model_agrees, baselines)):
            return []
        operation = self._standings.registry.get(workload.operation_digest, Operation)
        if _kind(cost.sized) == "linear" and len(operation.inputs) > _MOST_OPERANDS:
            return []
        tensors = {tensor.name: tensor for tensor in workload.tensors}
        dtypes = {one.name: tensors.get(one.name, one).dtype for one in operation.inputs}
        sized = with_inputs(cost.sized, dtypes)
        estimates = (predict(sized, hardware) for hardware in others)
        fitting = filter(_is_worth_showing, estimates)
        return sorted(fitting, key=lambda estimate: estimate.latency_ns)

    def nearest(self, sized: SizedOperation, hardware: Hardware, count: int = 3) -> list[Neighbour]:
        """Ranked runs of the same kind of operation: each table's baseline, or else its best."""

        def distance(other: Neighbour) -> float:
            sizes = zip(_sizes(sized), _sizes(other.sized), strict=True)
            return (
                sum(abs(log2(max(mine, 1) / max(theirs, 1))) for mine, theirs in sizes)
                + _OTHER_GPU * (other.hardware != hardware)
                + _OTHER_DTYPE * (other.sized.scaled_dtype != sized.scaled_dtype)
                + _OTHER_OPERATION * (other.sized.operation != sized.operation)
            )

        return sorted(self._by_kind[_kind(sized)], key=distance)[:count]

    def _roofline(self, entry: Entry | None) -> RunRoofline | None:
        return self._standings.rooflines.of(entry.run) if entry else None

    @cached_property
    def _by_workload(self) -> dict[Workload, list[Comparison]]:
        return grouped(self._standings.comparisons, lambda comparison: comparison.workload)

    @cached_property
    def _by_kind(self) -> defaultdict[str, list[Neighbour]]:
        index = defaultdict(list)
        for comparison in self._standings.comparisons:
            entry = comparison.baseline or (comparison.best if comparison.ranked else None)
            run = self._roofline(entry)
            if entry and run and (sized := run.cost.sized):
                index[_kind(sized)].append(Neighbour(entry, sized, run.hardware, run.latency_ns))
        return index


def _is_worth_showing(estimate: Estimate) -> bool:
    is_close = estimate.interval_ns[1] <= _WIDEST_FACTOR * estimate.latency_ns
    return is_close and estimate.error_is_measured and estimate.fits_in_memory


def _kind(sized: SizedOperation) -> str:
    return _PRODUCTS.get(sized.family, sized.family)


def _sizes(sized: SizedOperation) -> list[int]:
    """With the keys and their heads spelt out, where the question left them to the queries'."""
    like = {"skv": "s", "kvheads": "heads"}
    return [size or sized.axes[like.get(axis, axis)] for axis, size in sized.axes.items()]


def _model_agrees(run: RunRoofline) -> bool:
    """It may not: the baseline can be several kernels, or be timed without its launch."""
    assert run.cost.sized
    low, high = predict(run.cost.sized, run.hardware).interval_ns
    return low <= run.latency_ns <= high
