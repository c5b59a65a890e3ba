"""The records of one imported result. Their specs enter digests, so they never change."""

import hashlib
import json
import re

from kledger.formatting import NANOSECONDS, slug, token
from kledger.hardware.dtypes import UNSPECIFIED, canonical_dtype
from kledger.importers.results import ImportedResult
from kledger.importers.specs import (
    Spec,
    case_spec,
    environment_on,
    kernel_spec,
    semantics,
    unshaped,
    variable_axes,
)
from kledger.records.building import build, build_protocol
from kledger.records.definitions import (
    Environment,
    Implementation,
    Operation,
    Protocol,
    WorkloadCase,
)
from kledger.records.parsers.durations import to_nanoseconds
from kledger.records.runs import NOISE_FLOOR

_LONGEST_SYMBOL = 200


def definitions_of(result: ImportedResult) -> tuple[Operation, WorkloadCase]:
    name, dtype = result.operation, canonical_dtype(result.dtype)
    settings = {token(key): value for key, value in result.settings}
    axes = {key: value for key, value in settings.items() if isinstance(value, int)}
    words = {
        key: f"{value:.12g}" if isinstance(value, float) else value.casefold()
        for key, value in sorted(settings.items())
        if not isinstance(value, int)
    }
    spec = {
        "family": slug(result.family or name),
        "axes": variable_axes([*axes, UNSPECIFIED]),
        "inputs": [unshaped("input", dtype)],
        "outputs": [unshaped("output")],
        "semantics": semantics(name.lower() + (f" with {json.dumps(words)}" if words else "")),
    }
    details = [dtype] * (dtype != UNSPECIFIED) + [f"{key}={word}" for key, word in words.items()]
    title = ", ".join([name, *details])
    operation = build(Operation, title, spec, title=title)
    case = case_spec(operation, axes)
    sizes = " ".join(f"{key}{size}" for key, size in axes.items())
    return operation, build(WorkloadCase, f"{sizes} {operation.name}", case)


def implementation_of(
    result: ImportedResult, name: str, operation: Operation, prefix: str = ""
) -> Implementation:
    """`prefix` starts `name`, and stands for the project."""
    # A record's `commit` is a whole one, so a short one goes into the version.
    commit = result.commit.lower()
    whole = commit if re.fullmatch("[0-9a-f]{40}", commit) else None
    version = "+".join(filter(None, [result.version, None if whole else commit]))
    if len(symbol := name) > _LONGEST_SYMBOL:
        symbol = f"{name[: _LONGEST_SYMBOL - 13]}…{hashlib.sha256(name.encode()).hexdigest()[:12]}"
    spec = kernel_spec(
        operation,
        projectRevision={"version": version or None, "commit": whole},
        callable={"language": token(result.language or UNSPECIFIED), "symbol": symbol},
        licensing={"declared": result.license or None},
    )
    bare = name[len(prefix) :]
    project = f"({result.project})" if prefix not in ("", f"{slug(bare)}::") else ""
    title = " ".join(filter(None, [bare, project, version, whole and whole[:7]]))
    links = [{"url": result.url}] if result.url else None
    return build(Implementation, f"{title} {operation.name}", spec, title=title, sourceRefs=links)


def environment_of(result: ImportedResult, product: str) -> Environment:
    torch = result.torch_version
    software = {
        "driver": result.driver_version or None,
        "cudaToolkit": result.cuda_version or None,
        "framework": {"name": "pytorch", "version": torch} if torch else None,
    }
    return environment_on(product, software)


def protocol_of(result: ImportedResult) -> Protocol:
    """A throughput has its own, so that importing one corrects no time of the same case."""
    harness, is_time = result.harness, result.unit in NANOSECONDS
    return build_protocol(
        {
            "harness": {"name": harness.name},
            "measurement": {"timer": token(harness.timer), "primaryStatistic": harness.statistic},
            "comparability": None if is_time else {"family": f"throughput_{result.unit}"},
        }
    )


def outcome_of(result: ImportedResult, source: str) -> Spec:
    metrics, timing, measurements = {}, None, []
    unit, statistic = result.unit, result.harness.statistic
    if result.value is not None and unit in NANOSECONDS:
        metrics[f"latency_{unit}"] = float(result.value)
        latency = {"mean" if statistic == "mean" else "median": to_nanoseconds(result.value, unit)}
        timing = {"primaryStatistic": statistic, "samples": result.samples, "latencyNs": latency}
    elif result.value is not None:
        metrics[unit] = float(result.value)
        rate = _measurement("throughput", unit, statistic, metrics[unit])
        measurements.append(rate | {"sampleCount": result.samples})
    if metrics and result.noise is not None:
        measurements.append(_measurement(NOISE_FLOOR, "ratio", "maximum", result.noise))
    return {
        "status": result.status,
        "timing": timing,
        "measurements": measurements or None,
        "sourceNative": {"source": source, "metrics": metrics or None},
    }


def _measurement(metric: str, unit: str, statistic: str, value: float) -> Spec:
    return {"metric": metric, "unit": unit, "statistic": statistic, "value": value}
