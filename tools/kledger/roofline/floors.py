"""The physical floor under a time or a peak of memory, and how near a run comes to it."""

from dataclasses import dataclass
from typing import Literal

from kledger.formatting import BYTES, NANOSECONDS, duration, size
from kledger.hardware.catalog import HardwareCatalog
from kledger.hardware.dtypes import ARITHMETIC
from kledger.records.definitions import Environment, Operation, Protocol, Workload, WorkloadCase
from kledger.records.hardware import Hardware, WorkloadCost, current
from kledger.records.registry import Registry
from kledger.records.runs import Run
from kledger.roofline.costs import cost_from_shapes, counted_cost, input_bytes
from kledger.roofline.formulas import Cost
from kledger.roofline.tables import cost_from_tables

# The timers whose peak includes tensors that were allocated before the call.
_COUNTING_INPUTS = "peak_allocated_memory", "max_memory_allocated"
_ROUNDING = 0.95  # A source may give its peaks to two digits.


@dataclass(frozen=True)
class Floor:
    """Nanoseconds. A part that cannot be known is zero."""

    byte_ns: float
    flop_ns: float
    arithmetic: str | None
    """The precision whose peak gives `flop_ns`."""

    @property
    def ns(self) -> float:
        return max(self.byte_ns, self.flop_ns)


def floor_of(cost: Cost, hardware: Hardware, *, tf32: bool, cold: bool = False) -> Floor:
    traffic = cost.compulsory_read + cost.compulsory_written - hardware.cache_bytes
    # A flushed cache holds no input, but it can still absorb the output.
    traffic = max(traffic, cost.compulsory_read if cold else 0)
    precision = "tf32" if tf32 and cost.precision == "fp32" else cost.precision
    arithmetic = fastest_arithmetic(hardware, precision) if cost.flops else None
    flop_ns = (cost.flops or 0) / hardware.peak_teraflops[arithmetic] / 1e3 if arithmetic else 0
    return Floor(traffic / hardware.gigabytes_per_second, flop_ns, arithmetic)


@dataclass(frozen=True)
class SolScore:
    """0.5 at the baseline's time and 1 at the floor, or why there is no score."""

    value: float | None
    state: Literal["scored", "kernel_at_floor", "baseline_at_floor"]

    def __str__(self) -> str:
        if self.value is not None:
            return f"{self.value:.2f}"
        return f"no meaning: the {self.state.partition('_')[0]} is at or under the floor"


def sol_score(kernel: float, baseline: float, floor: float) -> SolScore:
    if kernel <= floor:
        return SolScore(None, "kernel_at_floor")
    if baseline <= floor:
        return SolScore(None, "baseline_at_floor")
    return SolScore(1 / (1 + (kernel - floor) / (baseline - floor)), "scored")


@dataclass(frozen=True)
class RunRoofline:
    """A run's place under its GPU's roof. None stands for a figure that cannot be known."""

    latency_ns: float
    cost: Cost
    hardware: Hardware
    floor: Floor

    @property
    def teraflops(self) -> float | None:
        return self.cost.flops / self.latency_ns / 1e3 if self.cost.flops else None

    @property
    def gigabytes_per_second(self) -> float | None:
        return self.cost.bytes / self.latency_ns if self.cost.bytes else None

    @property
    def intensity(self) -> float | None:
        return self.cost.intensity

    @property
    def share(self) -> float | None:
        """Of the speed of light. None where the floor leaves out most of the work."""
        return self.floor.ns / self.latency_ns if self.binds in ("memory", "compute") else None

    @property
    def share_of_peak(self) -> float | None:
        """Of the GPU's peak TFLOP/s or GB/s, whichever is more. The cache can put it over 1."""
        if not (self.binds and self.cost.bytes):
            return None
        moving = self.cost.bytes / self.hardware.gigabytes_per_second
        return max(self.floor.flop_ns, moving) / self.latency_ns

    @property
    def binds(self) -> Literal["memory", "compute", "cache"] | None:
        """`cache`: memory would bind, but the data may all be in the cache, which has no roof."""
        if not self.cost.bytes:
            return None
        if self.floor.flop_ns >= self.cost.bytes / self.hardware.gigabytes_per_second:
            return "compute"
        if self.floor.byte_ns:
            return "memory" if self.floor.byte_ns >= self.floor.flop_ns else "compute"
        return "cache" if self.cost.bytes <= self.hardware.cache_bytes else None

    @property
    def under_byte_floor(self) -> bool:
        return self.latency_ns < self.floor.byte_ns

    @property
    def under_flop_floor(self) -> bool:
        return self.latency_ns < self.floor.flop_ns

    @property
    def warning(self) -> str | None:
        """A sentence for a run under either floor. It holds the Hardware record's product."""
        claim, gpu = duration(self.latency_ns), self.hardware.product
        if self.under_byte_floor:
            moved = size(self.cost.compulsory_read + self.cost.compulsory_written)
            return (
                f"{claim} is under the physical floor: {gpu} needs "
                f"{duration(self.floor.byte_ns)} to move the {moved} that this workload touches."
            )
        if self.under_flop_floor:
            return (
                f"{claim} is under the FLOP floor: {gpu} needs {duration(self.floor.flop_ns)} at "
                f"its {self.floor.arithmetic} peak. Only a better algorithm or a lower precision "
                "could explain it."
            )
        return None

    def sol_score(self, baseline: "RunRoofline | None") -> SolScore | None:
        if baseline is None or self.share is None:
            return None
        return sol_score(self.latency_ns, baseline.latency_ns, self.floor.ns)


@dataclass(frozen=True)
class Roof:
    """One line of a chart: it rises with the bandwidth up to the ridge, then stays at the peak."""

    precision: str
    teraflops: float
    gigabytes_per_second: float

    @property
    def ridge(self) -> float:
        """In FLOPs for each byte."""
        return self.teraflops * 1e3 / self.gigabytes_per_second

    def at(self, intensity: float) -> float:
        return min(self.teraflops, intensity * self.gigabytes_per_second / 1e3)


def roofs(hardware: Hardware) -> list[Roof]:
    """Lowest first."""
    peaks = sorted(hardware.peak_teraflops.items(), key=lambda peak: (peak[1], peak[0]))
    return [Roof(*peak, hardware.gigabytes_per_second) for peak in peaks]


_Roof = tuple[Cost, Hardware, Floor]
"""What all the runs of one workload, protocol and environment share."""


class Rooflines:
    def __init__(self, registry: Registry, catalog: HardwareCatalog) -> None:
        self._registry, self._catalog = registry, catalog
        self._costs: dict[str, Cost | None] = {}
        self._roofs: dict[tuple[str, str, str], _Roof | None] = {}
        # Of two counts that both stand, the smaller is the one that excludes nobody wrongly.
        counts = current(registry.all(WorkloadCost))
        counts.sort(key=lambda count: -count.compulsory_read - count.compulsory_written)
        self._counts = {count.workload_digest: count for count in counts}

    def cost(self, workload: Workload) -> Cost | None:
        if workload.digest not in self._costs:
            cost = None
            if count := self._counts.get(workload.digest):
                cost = counted_cost(count)
            elif isinstance(workload, WorkloadCase):
                operation = self._registry.get(workload.operation_digest, Operation)
                cost = cost_from_shapes(operation, workload)
                cost = cost or cost_from_tables(operation, workload)
            self._costs[workload.digest] = cost if cost and cost.is_plausible else None
        return self._costs[workload.digest]

    def of(self, run: Run) -> RunRoofline | None:
        """None unless the run is a time, on one known GPU, of a workload whose cost is known."""
        setting = run.workload_digest, run.protocol_digest, run.environment_digest
        if setting not in self._roofs:
            self._roofs[setting] = self._roof(*setting)
        if (roof := self._roofs[setting]) is None:
            return None
        primary = run.primary
        if primary is None or primary.unit not in NANOSECONDS or primary.value <= 0:
            return None
        return RunRoofline(primary.value * NANOSECONDS[primary.unit], *roof)

    def floor(self, workload: str, protocol: str, environment: str) -> Floor | None:
        roof = self._roof(workload, protocol, environment)
        return roof[2] if roof else None

    def _roof(self, workload: str, protocol: str, environment: str) -> _Roof | None:
        host = self._registry.get(environment, Environment)
        hardware = self._catalog.of(host)
        if hardware is None or (host.at("hardware", "count") or 1) > 1:
            return None
        cost = self.cost(self._registry.get(workload, Workload))
        if cost is None:
            return None
        method = self._registry.get(protocol, Protocol)
        tf32, cold = method.precision != "strict", method.cache == "cold"
        return cost, hardware, floor_of(cost, hardware, tf32=tf32, cold=cold)

    def is_below_byte_floor(self, run: Run) -> bool:
        roofline = self.of(run)
        return roofline is not None and roofline.under_byte_floor

    def is_under_its_tensors(self, run: Run) -> bool:
        """Whether it reports a peak of memory that could not hold the workload's tensors."""
        peak = run.primary
        if peak is None or peak.unit not in BYTES:
            return False
        protocol = self._registry.get(run.protocol_digest, Protocol)
        host = self._registry.get(run.environment_digest, Environment)
        is_shared = (host.at("hardware", "count") or 1) > 1
        if is_shared or protocol.at("measurement", "timer") not in _COUNTING_INPUTS:
            return False
        workload = self._registry.get(run.workload_digest, Workload)
        # Not their sum: a kernel may write its outputs over its inputs.
        sizes = [0]
        if cost := self.cost(workload):
            sizes += cost.compulsory_read, cost.compulsory_written
        if isinstance(workload, WorkloadCase):
            operation = self._registry.get(workload.operation_digest, Operation)
            sizes.append(input_bytes(operation, workload))
        return peak.value * BYTES[peak.unit] / _ROUNDING < max(sizes)


def fastest_arithmetic(hardware: Hardware, precision: str | None) -> str | None:
    peaks = hardware.peak_teraflops
    usable = [name for name in ARITHMETIC.get(precision or "", ()) if name in peaks]
    return max(usable, key=lambda name: peaks[name], default=None)
