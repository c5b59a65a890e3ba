"""From a measurement to its runs, with the protocol and the environment that they name."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from kledger.formatting import token
from kledger.records.building import build, build_environment, build_protocol, run_spec
from kledger.records.definitions import Environment, Protocol
from kledger.records.parsers.durations import instant
from kledger.records.protocol_family import family_name
from kledger.records.record import Author, Record
from kledger.records.runs import NOISE_FLOOR, ONLY_PYTORCH, PAIRED_SPEEDUP, Run
from kledger.records.samples import dump_samples, summarise
from kledger.records.sources import SourceFile
from kledger.timing.job import Settings, WorkloadSpec
from kledger.timing.results import KernelResult, Machine, Measurement, Status

# Part of every comparison key. Raise it only when old and new times must not share a table.
METHOD_VERSION = "2"
_PRECISION = {
    "strict": "Float32 is computed in full: TF32 is off.",
    "tf32": "Float32 matrix products and convolutions may use TF32.",
}


@dataclass
class Bundle:
    """What `kledger.records.store.store` takes."""

    records: list[Record] = field(default_factory=list)
    files: list[SourceFile] = field(default_factory=list)

    def extend(self, other: "Bundle") -> None:
        self.records += other.records
        self.files += other.files


def comparator(workload: WorkloadSpec) -> str:
    return "allclose" if workload.tolerance else workload.comparator


def protocol_record(machine: Machine, settings: Settings) -> Protocol:
    """Nothing that varies from one measurement to the next is in it, or comparisons would split."""
    on_gpu = machine.device == "cuda"
    streams = "all_streams" if machine.is_gated else "calling_stream"
    spec: dict[str, dict[str, Any]] = {
        "harness": {"name": "kledger", "version": METHOD_VERSION},
        "measurement": {
            "timer": machine.timer,
            "primaryStatistic": "median",
            "synchronization": streams if on_gpu else "none",
            "inputRegeneration": "per_call",
            "compileIncluded": False,
            "setupIncluded": False,
        },
        "correctness": {"reference": "The operation's reference.", "comparator": "per_workload"},
        "comparability": {"family": family_name("cold" if on_gpu else "warm", settings.precision)},
    }
    if settings.quick:
        spec["comparability"]["family"] += "_quick"
    elif not on_gpu:
        _add_released_prose(spec, settings)
    return build_protocol(spec)


def _add_released_prose(spec: dict[str, dict[str, Any]], settings: Settings) -> None:
    """It is in the digest of the CPU's protocol, so a changed word would split its tables."""
    spec["measurement"]["outlierPolicy"] = "No sample is dropped."
    spec["correctness"]["reference"] = (
        "The operation's reference, run eagerly in a process of its own."
    )
    spec["comparability"]["notes"] = (
        "Implementations take turns in random order, in fresh processes each round, and every "
        "timed call is checked. A kernel sees its inputs only within a window that another "
        "process times. Inputs are written just before each call; no cache is flushed. "
        + _PRECISION[settings.precision]
    )


def environment_record(
    machine: Machine, settings: Settings, variables: Mapping[str, str] | None = None
) -> Environment:
    threads = {"OMP_NUM_THREADS": str(settings.threads)} if machine.device == "cpu" else {}
    return build_environment(
        {
            "hardware": {
                "vendor": machine.vendor,
                "product": machine.product,
                "architecture": token(machine.architecture),
                "memoryBytes": machine.memory_bytes,
                "count": 1,
            },
            "software": {
                "operatingSystem": machine.operating_system,
                "driver": machine.driver,
                "cudaToolkit": machine.cuda,
                "framework": {"name": "pytorch", "version": machine.torch},
                "libraries": {"python": machine.python, **machine.libraries},
            },
            "settings": {
                "powerLimitWatts": machine.power_limit_watts,
                "persistenceMode": machine.persistence_mode,
                "eccEnabled": machine.ecc,
                "environmentVariables": {**threads, **dict(settings.variables), **(variables or {})}
                or None,
            },
        }
    )


def run_records(
    measurement: Measurement,
    result: KernelResult,
    implementation_digest: str,
    workload_digest: str,
    variables: Mapping[str, str] | None = None,
    name: str | None = None,
    author: Author | None = None,
) -> Bundle:
    """The protocol, the environment and, last, the run: with its samples, or if it failed its log.

    `variables` are added to the environment's `settings.environmentVariables`.
    """
    protocol = protocol_record(measurement.machine, measurement.settings)
    environment = environment_record(measurement.machine, measurement.settings, variables)
    parts = implementation_digest, workload_digest, protocol, environment
    spec = run_spec(parts, instant(measurement.observed_at), {"status": result.status.value})
    if accuracy := result.accuracy:
        spec["correctness"] = {
            "comparator": comparator(measurement.workload),
            "maximumAbsoluteError": _three_digits(accuracy.absolute_error),
            "maximumRelativeError": _three_digits(accuracy.relative_error),
            "matchedRatio": accuracy.matched_ratio,
        }
    if result.status is Status.passed:
        # The reference's times come along, since its own run is not always recorded.
        samples = dump_samples(result.samples, measurement.baseline.samples)
        file = SourceFile("samples.json", samples)
        spec["timing"] = {
            "primaryStatistic": "median",
            "samples": sum(map(len, result.samples)),
            "rawSamples": file.artifact,
            "latencyNs": summarise(result.samples),
        }
        spec["measurements"] = _circumstances(measurement, result)
    else:
        log = f"{result.status}: {result.reason}\n\n{result.log}".rstrip()
        log = log.replace(f"{Path.home()}/", "~/") + "\n"
        file = SourceFile("log.txt", log.encode(errors="replace"))
        spec["evidence"] = {"logs": file.artifact}
    reason = result.reason.encode(errors="replace").decode()
    description = reason or "; ".join(result.notes) or None
    name, authors = name or result.implementation.name, [asdict(author)] if author else None
    run = build(Run, name, spec, description=description, authors=authors)
    return Bundle([protocol, environment, run], [file])


def _three_digits(error: float) -> float:
    return min(float(f"{error:.3g}"), 1e308)  # the largest floats round up to infinity


def _circumstances(measurement: Measurement, result: KernelResult) -> list[dict[str, object]]:
    seen = measurement.conditions
    figures = [
        (PAIRED_SPEEDUP, "ratio", "estimate", result.speedup and result.speedup.value),
        (NOISE_FLOOR, "ratio", "maximum", measurement.noise_floor),
        ("sm_clock", "mhz", "minimum", seen.lowest_clock_mhz),
        ("sm_clock", "mhz", "maximum", seen.highest_clock_mhz),
        ("other_tenants", "count", "maximum", seen.other_tenants),
        ("tenants_unknown", "count", "maximum", int(seen.tenants_unknown)),
        (ONLY_PYTORCH, "count", "maximum", int(result.own_code is False)),
        ("throttling_causes", "count", "maximum", len(seen.throttling)),
    ]
    return [
        {"metric": metric, "unit": unit, "statistic": statistic, "value": round(value, 4)}
        for metric, unit, statistic, value in figures
        if value
    ]
