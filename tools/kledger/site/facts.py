"""A record's fields as labelled lines of text."""

import re
from functools import lru_cache
from typing import Any

from kledger.formatting import duration, percent, plural, significant, size
from kledger.present.compare import flatten, leaf_words
from kledger.records.definitions import AS_WRITTEN, Implementation
from kledger.records.findings import FieldPath
from kledger.records.hardware import Hardware
from kledger.records.runs import Run
from kledger.roofline.floors import RunRoofline

Facts = list[tuple[str, str]]
_SECTIONS = {
    "measurement",
    "hardware",
    "software",
    "settings",
    "devicePolicy",
    "libraries",
    "environmentVariables",
}
_SHOWN_ELSEWHERE = "project", "install", "code"
_SOURCE_METRICS = {
    "sol_score": "SOL score",
    "avg_speedup": "Speed-up over the reference",
    "speedup_factor": "Speed-up over the reference",
}


@lru_cache(maxsize=1024)
def _label(field: FieldPath) -> str:
    if len(field) > 1 and field[-2] in ("libraries", "environmentVariables"):
        return str(field[-1])
    steps = [str(step) for step in field if step not in _SECTIONS] or [str(field[-1])]
    words = re.sub("(?<=[a-z])(?=[A-Z])", " ", " ".join(steps)).capitalize()
    return words.replace("Cuda", "CUDA").replace("Ecc", "ECC").removesuffix(" bytes")


def _value(field: FieldPath, value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if field[-1] == "memoryBytes":
        return size(value)
    return duration(value) if field[-1] == "warmupDuration" else leaf_words(value)


def facts_of(fields: dict[str, Any] | None) -> Facts:
    leaves = [(field, value) for field, value in flatten(fields or {}) if value != []]
    return [(_label(field), _value(field, value)) for field, value in leaves]


def kernel_facts(kernel: Implementation) -> Facts:
    """What a reader needs of its spec. The record's JSON has the rest."""
    needs = [
        f"{name} {pin}"
        for variant in kernel.spec.get("buildVariants", ())
        for name, pin in variant.get("requirements", {}).items()
    ]
    facts = {
        "Version": kernel.version,
        "Commit": kernel.commit,
        "Language": kernel.language,
        "Entry point": kernel.symbol,
        "File": kernel.entry_path or kernel.file_name,
        "Variant": kernel.interface if kernel.interface != AS_WRITTEN else None,
        "Runs on": ", ".join(kernel.architectures),
        "Dtypes": ", ".join(kernel.at("support", "dtypes") or ()),
        "Needs": ", ".join(needs),
        "Authors": ", ".join(map(str, kernel.authors)),
    }
    labels = {name: text for name, text in kernel.labels.items() if name not in _SHOWN_ELSEWHERE}
    labelled = [(name.replace("_", " ").capitalize(), text) for name, text in labels.items()]
    return [(name, text) for name, text in facts.items() if text] + labelled


def source_facts(run: Run) -> Facts:
    """The source's own figures, unrounded."""
    metrics, facts = run.source_metrics, []
    if {"fast_1_count", "fast_1_total"} <= metrics.keys():
        total = plural(int(metrics.pop("fast_1_total")), "case")
        facts.append(
            ("Cases faster than the reference", f"{metrics.pop('fast_1_count')} of {total}")
        )
    return [
        (_SOURCE_METRICS.get(name, name), str(value)) for name, value in metrics.items()
    ] + facts


def roofline_facts(roofline: RunRoofline, baseline: RunRoofline | None) -> Facts:
    floor, score = roofline.floor, roofline.sol_score(baseline)
    binds = {"cache": "the cache may hold all the data, so memory sets no floor"}
    facts = {
        "Share of the speed of light": roofline.share and percent(roofline.share),
        "Bound by": roofline.binds and binds.get(roofline.binds, roofline.binds),
        "Floor": floor.ns and duration(floor.ns),
        "Achieved TFLOP/s": roofline.teraflops and significant(roofline.teraflops),
        "Achieved GB/s": roofline.gigabytes_per_second
        and significant(roofline.gigabytes_per_second),
        "FLOPs per byte": roofline.intensity and significant(roofline.intensity),
        "SOL score, against the baseline": score,
        "Counted by": roofline.cost.method,
    }
    return [(name, str(value)) for name, value in facts.items() if value]


def hardware_facts(hardware: Hardware) -> Facts:
    peaks = ", ".join(f"{name} {peak:g}" for name, peak in hardware.peak_teraflops.items())
    facts = {
        "Architecture": hardware.architecture,
        "Memory": f"{size(hardware.memory_bytes)} {hardware.memory_technology or ''}",
        "Bandwidth": f"{hardware.gigabytes_per_second:,g} GB/s",
        "Dense TFLOP/s": peaks,
        "L2 cache": size(hardware.l2_bytes),
        "Multiprocessors": hardware.multiprocessors,
        "Boost clock": hardware.boost_megahertz and f"{hardware.boost_megahertz:,g} MHz",
        "Power": hardware.power_watts and f"{hardware.power_watts:g} W",
        "Also called": ", ".join(hardware.names[1:]),
    }
    return [(name, str(value)) for name, value in facts.items() if value]
