"""A time as TFLOP/s or GB/s, and as a share of the device's peak."""

from dataclasses import dataclass
from typing import Self

from kledger.formatting import percent, significant
from kledger.roofline.floors import RunRoofline, floor_of
from kledger.timing.results import Measurement


@dataclass(frozen=True)
class Throughput:
    """None stands for a figure that is not known."""

    teraflops: float | None = None
    gigabytes_per_second: float | None = None
    share_of_peak: float | None = None

    @classmethod
    def of(cls, ns: float | None, measurement: Measurement) -> Self:
        cost, hardware, share = measurement.cost, measurement.hardware, None
        if not (ns and cost):
            return cls()
        if hardware:
            tf32 = measurement.settings.precision == "tf32"
            floor = floor_of(cost, hardware, tf32=tf32, cold=True)
            share = RunRoofline(ns, cost, hardware, floor).share_of_peak
        return cls(
            cost.flops / ns / 1e3 if cost.flops else None,
            cost.bytes / ns if cost.bytes else None,
            share,
        )

    @property
    def cells(self) -> dict[str, str]:
        figures = {"TFLOP/s": self.teraflops, "GB/s": self.gigabytes_per_second}
        cells = {unit: significant(value) for unit, value in figures.items() if value}
        return cells | ({"of peak": percent(self.share_of_peak)} if self.share_of_peak else {})
