"""A GPU's peak figures, and a workload's cost."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeVar

from kledger.records.record import Record, spec_field


@dataclass(frozen=True, slots=True)
class FigureSource:
    note: str
    url: str | None = None


class Correctable(Record):
    """A record that a later one of its kind may supersede."""

    __slots__ = ()

    supersedes_digest: str | None = spec_field("supersedesDigest")


C = TypeVar("C", bound=Correctable)


def current(records: Collection[C]) -> list[C]:
    superseded = {record.supersedes_digest for record in records}
    return [record for record in records if record.digest not in superseded]


class Hardware(Correctable):
    kind = "Hardware"
    __slots__ = ()

    vendor: str = spec_field("vendor")
    product: str = spec_field("product")
    architecture: str = spec_field("architecture")
    form_factor: str | None = spec_field("formFactor")
    memory_bytes: int = spec_field("memory", "bytes")
    memory_technology: str | None = spec_field("memory", "technology")
    gigabytes_per_second: float = spec_field("memory", "gigabytesPerSecond", read=float)
    l2_bytes: int = spec_field("cacheBytes", "l2")
    peak_teraflops: dict[str, float] = spec_field("peakTeraflops", read=dict)
    """Dense, by precision."""
    multiprocessors: int | None = spec_field("multiprocessors")
    base_megahertz: float | None = spec_field("clockMegahertz", "base")
    boost_megahertz: float | None = spec_field("clockMegahertz", "boost")
    power_watts: float | None = spec_field("powerWatts")
    process_nanometers: float | None = spec_field("processNanometers")

    @property
    def names(self) -> list[str]:
        return [self.product, *self.spec["names"]]

    @property
    def cache_bytes(self) -> int:
        """All that the shared caches can hold."""
        return sum(self.spec["cacheBytes"].values())

    @property
    def sources(self) -> list[FigureSource]:
        return [FigureSource(**source) for source in self.spec["sources"]]


class WorkloadCost(Correctable):
    kind = "WorkloadCost"
    __slots__ = ()

    workload_digest: str = spec_field("workloadDigest")
    flops: int | None = spec_field("flops")
    total_bytes: int | None = spec_field("bytes")
    compulsory_read: int = spec_field("compulsoryBytes", "read")
    compulsory_written: int = spec_field("compulsoryBytes", "written")
    dtype: str | None = spec_field("dtype")
    problem_operation: str | None = spec_field("problem", "operation")
    method: str = spec_field("method")

    @property
    def problem_axes(self) -> dict[str, int]:
        return dict(self.at("problem", "axes") or {})
