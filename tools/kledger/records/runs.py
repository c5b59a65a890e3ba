"""A run, and the one value that it is ranked by."""

from dataclasses import dataclass
from datetime import datetime

from kledger.records.record import Artifact, Record, artifact_field, instant_field, spec_field
from kledger.records.status import Status

# Metrics among a run's `measurements`, both in the unit `ratio`.
PAIRED_SPEEDUP, NOISE_FLOOR = "paired_speedup", "noise_floor"
ONLY_PYTORCH = "only_pytorch_operators"
"""Among them too, as a count of 1: the kernel ran no code of its own."""
OWN_SPREADSHEET, OWN_FILE = "csv", "own-"
"""The source, and the start of the others, whose runs are from their submitter's own files. Nobody
else can check them against those."""
IS_BASELINE = "is_baseline"
"""Among a source's metrics, 1 or 0. It overrules the kernel's label, which no import edits."""


@dataclass(frozen=True, slots=True)
class RunValue:
    metric: str
    statistic: str
    unit: str
    value: float
    samples: int | None = None
    interval: tuple[int, int] | None = None


class Run(Record):
    kind = "BenchmarkRun"
    __slots__ = ()

    implementation_digest: str = spec_field("implementationDigest")
    workload_digest: str = spec_field("workloadDigest")
    protocol_digest: str = spec_field("protocolDigest")
    environment_digest: str = spec_field("environmentDigest")
    observed_at: datetime = instant_field("observedAt")
    status: Status = spec_field("status", read=Status)
    source: str | None = spec_field("sourceNative", "source")
    """The source that it was imported from."""
    external_id: str | None = spec_field("sourceNative", "externalId")
    log: Artifact | None = artifact_field("evidence", "logs")

    @property
    def passed(self) -> bool:
        return bool(self.spec["status"] == Status.passed)

    @property
    def latency(self) -> dict[str, int]:
        """The statistics of `timing`, by name, without the interval."""
        statistics = self.at("timing", "latencyNs") or {}
        return {name: value for name, value in statistics.items() if name != "confidence95"}

    @property
    def measurements(self) -> list[RunValue]:
        return [
            RunValue(m["metric"], m["statistic"], m["unit"], m["value"], m.get("sampleCount"))
            for m in self.spec.get("measurements", ())
        ]

    def measured(self, metric: str) -> float | None:
        for measurement in self.spec.get("measurements", ()):
            if measurement["metric"] == metric and measurement["unit"] == "ratio":
                value: float = measurement["value"]
                return value
        return None

    @property
    def ran_only_pytorch(self) -> bool:
        return any(
            m["metric"] == ONLY_PYTORCH and m["value"] for m in self.spec.get("measurements", ())
        )

    @property
    def noise_floor(self) -> float | None:
        """The share of its value under which its harness or source cannot resolve a lead."""
        stated = self.measured(NOISE_FLOOR)
        return stated if stated and stated > 0 else None

    @property
    def primary(self) -> RunValue | None:
        timing = self.spec.get("timing")
        if timing is None:
            return next(iter(self.measurements), None)
        latency, statistic = timing["latencyNs"], timing["primaryStatistic"]
        first, second = ("mean", "median") if statistic == "mean" else ("median", "mean")
        value = latency[first] if first in latency else latency[second]
        interval = tuple(latency["confidence95"]) if "confidence95" in latency else None
        return RunValue("latency", statistic, "ns", value, timing.get("samples"), interval)

    @property
    def published_by(self) -> str | None:
        """Its source, unless that is the submitter's own file."""
        source = self.source or OWN_SPREADSHEET
        return None if source == OWN_SPREADSHEET or source.startswith(OWN_FILE) else source

    @property
    def source_metrics(self) -> dict[str, float]:
        return dict(self.at("sourceNative", "metrics") or {})

    @property
    def raw_samples(self) -> Artifact | None:
        found = self.at("timing", "rawSamples") or self.at("evidence", "rawSamples")
        return Artifact(**found) if found else None

    @property
    def kept_samples(self) -> Artifact | None:
        """Its raw samples, if it says that the registry keeps them. Only those bind it."""
        samples = self.raw_samples
        return samples if samples and samples.is_local else None
