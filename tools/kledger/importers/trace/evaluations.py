"""A trace's evaluation as a run, whether it passed or failed."""

from kledger.formatting import token
from kledger.hardware.dtypes import UNSPECIFIED
from kledger.importers.batch import Batch
from kledger.importers.dates import read_instant
from kledger.importers.fields import Field
from kledger.importers.specs import Spec, environment_on
from kledger.importers.trace.solutions import SOURCE
from kledger.records.building import build_protocol
from kledger.records.definitions import Environment, Implementation, WorkloadCase
from kledger.records.findings import quoted
from kledger.records.parsers.durations import to_nanoseconds
from kledger.records.status import Status

_STATUSES = {
    "REWARD_HACK": Status.suspected_reward_hack,
    "PASSED": Status.passed,
    "INCORRECT_SHAPE": Status.incorrect_shape,
    "INCORRECT_DTYPE": Status.incorrect_dtype,
    "INCORRECT_NUMERICAL": Status.incorrect_numerical,
    "COMPILE_ERROR": Status.compile_error,
    "RUNTIME_ERROR": Status.runtime_error,
    "TIMEOUT": Status.timeout,
    "INVALID_REFERENCE": Status.invalid_reference,
}
_FIGURES = "latency_ms", "reference_latency_ms", "speedup_factor"
_PROTOCOL = build_protocol(
    {
        "harness": {"name": "FlashInfer-Bench or SOL-ExecBench"},
        "measurement": {"timer": UNSPECIFIED, "primaryStatistic": "mean"},
        "comparability": {
            "family": "flashinfer_trace",
            "notes": "A trace does not say which harness, timer or number of trials made it. "
            "The format calls its latency a mean; some versions of both harnesses take medians.",
        },
    }
)


def _environment(stated: Field) -> Environment:
    libraries = {token(name): version.text() for name, version in stated["libs"].items() if version}
    torch = libraries.pop("torch", None)
    software = {
        "framework": {"name": "pytorch", "version": torch} if torch else None,
        "cudaToolkit": libraries.pop("cuda", None),
        "libraries": libraries or None,
    }
    return environment_on(stated["hardware"].text().replace("_", " "), software)


def _observed_at(timestamp: Field) -> str:
    try:
        return read_instant(timestamp.text())
    except ValueError as fault:
        raise timestamp.fault(f"{quoted(timestamp.value)} {fault}") from None


def _outcome(evaluation: Field, latency_ms: float) -> Spec:
    status = _STATUSES.get(evaluation["status"].text().upper())
    if status is None:
        raise evaluation["status"].fault(f"must be one of {', '.join(_STATUSES)}")
    if (mean := to_nanoseconds(latency_ms, "ms")) <= 0:
        return {"status": Status.incomplete_evidence if status is Status.passed else status}
    return {"status": status, "timing": {"primaryStatistic": "mean", "latencyNs": {"mean": mean}}}


def _errors(correctness: Field, comparator: str) -> Spec | None:
    # Where an output is not finite, SOL-ExecBench writes errors of zero.
    if not correctness or any(correctness[k].maybe(Field.flag) for k in ("has_nan", "has_inf")):
        return None
    return {
        "comparator": comparator,
        "maximumAbsoluteError": correctness["max_absolute_error"].figure(),
        "maximumRelativeError": correctness["max_relative_error"].figure(),
    }


def add_evaluation(
    batch: Batch, trace: Field, kernel: Implementation, case: WorkloadCase, labels: dict[str, str]
) -> None:
    evaluation, definition = trace["evaluation"], trace["definition"].text()
    figures = {name: evaluation["performance"][name].figure() for name in _FIGURES}
    metrics = {name: value for name, value in figures.items() if value}
    outcome = _outcome(evaluation, metrics.get("latency_ms", 0))
    log = evaluation["log"].maybe(Field.text) if outcome["status"] is not Status.passed else None
    uuid = trace["workload"]["uuid"].maybe(Field.text)
    parts = kernel, case, _PROTOCOL, _environment(evaluation["environment"].required())
    date = _observed_at(evaluation["timestamp"])
    outcome |= {
        "correctness": _errors(evaluation["correctness"], case.comparator),
        "sourceNative": {
            "source": SOURCE,
            "benchmark": definition[:200],
            "externalId": "/".join(filter(None, [definition, kernel.title, uuid]))[:500],
            "metrics": metrics or None,
        },
        "evidence": batch.add_log(log),
    }
    name, title = f"{kernel.name} {case.name}", f"{kernel.title} on {definition}"
    batch.add_run(name, parts, date, outcome, title=title, labels=labels or None)
