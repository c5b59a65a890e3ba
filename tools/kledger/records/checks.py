"""The checks that a schema cannot make."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import pairwise

from kledger.formatting import short
from kledger.records import limits
from kledger.records.boards import Evaluation, ProblemSet, SpotCheck, Submission
from kledger.records.definitions import Environment, Implementation, Operation, Workload
from kledger.records.findings import FieldFault, FieldPath, dotted, quoted
from kledger.records.notices import Acceptance, Amendment, Notice, Retraction
from kledger.records.outcomes import read_code, read_outcomes
from kledger.records.parsers.expressions import axis_names
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.runs import Run
from kledger.records.samples import load_samples, summarise
from kledger.records.schema import marked
from kledger.records.signatures import Runner, Verification
from kledger.records.sources import artifacts_of

_LATENCY = ("spec", "timing", "latencyNs")
Summaries = dict[str, dict[str, dict[str, object] | str]]
"""By a samples file's digest and a primary statistic: its figures, or why it has none."""


class RecordChecker:
    def __init__(
        self,
        registry: Registry,
        now: datetime,
        broken: frozenset[str] = frozenset(),
        summaries: Summaries | None = None,
    ):
        """`broken` holds the short digests of files with errors of their own, to say each once."""
        self.registry, self.broken = registry, broken
        self.summaries = {} if summaries is None else summaries
        self.latest = now + timedelta(days=1)
        self.signed = {v.run_digest for v in registry.all(Verification)}

    def faults(self, record: Record) -> Iterator[FieldFault]:
        yield from self._references(record)
        yield from self._artifacts(record)
        if isinstance(record, Run):
            yield from self._not_in_future(record.observed_at, "observedAt")
            yield from _primary_value(record)
            yield from _statistics_in_order(record)
            yield from self._raw_samples(record)
            yield from self._one_operation(record)
            yield from self._signed_if_on_a_runner(record)
        elif isinstance(record, Submission | SpotCheck):
            yield from self._not_in_future(record.observed_at, "observedAt")
            yield from self._outcomes(record)
            yield from self._signed_if_on_a_runner(record)
        elif isinstance(record, Operation):
            yield from _expressions(record)
        elif isinstance(record, Verification):
            yield from self._signature(record)
        elif isinstance(record, Notice | Amendment | Acceptance):
            yield from self._not_in_future(record.issued_at, "issuedAt")
            if isinstance(record, Retraction) and record.successor_digest == record.target_digest:
                message = "a run cannot supersede itself; name the corrected run"
                yield FieldFault("self-supersession", ("spec", "supersededByDigest"), message)

    def _references(self, record: Record) -> Iterator[FieldFault]:
        for reference in marked(record.manifest, "x-refers-to"):
            digest, kinds = reference.value, reference.mark
            target = self.registry.find(digest, Record)
            if target is None and short(digest) not in self.broken:
                message = (
                    f"{dotted(reference.field)} refers to a missing record: no "
                    f"{' or '.join(kinds)} has the digest {digest}; add it, or correct the digest"
                )
                yield FieldFault("missing-reference", reference.field, message)
            elif target is not None and target.kind not in kinds:
                message = (
                    f"{dotted(reference.field)} refers to the wrong kind: {target.name} is a "
                    f"{target.kind}; give the digest of a {' or '.join(kinds)}"
                )
                yield FieldFault("wrong-kind", reference.field, message)

    def _artifacts(self, record: Record) -> Iterator[FieldFault]:
        for field, artifact in artifacts_of(record):
            absent = artifact.is_local and not self.registry.sources.paths(artifact.digest)
            if absent and artifact.digest not in self.registry.sources:
                message = (
                    f"the registry has no file {quoted(artifact.uri)} with this digest; "
                    "put it beside the record and run kledger add again"
                )
                yield FieldFault("missing-artifact", field, message, "warning")

    def _not_in_future(self, moment: datetime, field: str) -> Iterator[FieldFault]:
        if moment > self.latest:
            message = f"spec.{field} is more than a day in the future; give the true time, in UTC"
            yield FieldFault("future-observation", ("spec", field), message)

    def _raw_samples(self, run: Run) -> Iterator[FieldFault]:
        if run.kept_samples is None or run.kept_samples.digest not in self.registry.sources:
            return
        timing = run.at("timing")
        statistic = timing["primaryStatistic"] if timing else "median"
        summaries = self.summaries.setdefault(run.kept_samples.digest, {})
        if statistic not in summaries:
            content = self.registry.sources.read(run.kept_samples.digest) or b""
            summaries[statistic] = _summary(content, statistic)
        if isinstance(derived := summaries[statistic], str):
            yield FieldFault("samples-format", ("spec", "timing", "rawSamples"), derived)
            return
        if timing is None:
            if run.primary:
                message = "raw samples back a timing, and this run has none; add spec.timing"
                yield FieldFault("samples-mismatch", ("spec", "evidence", "rawSamples"), message)
            return
        claims: list[tuple[FieldPath, object, object]]
        claims = [((*_LATENCY, k), v, derived.get(k)) for k, v in timing["latencyNs"].items()]
        if "samples" in timing:
            claims.append((("spec", "timing", "samples"), timing["samples"], derived["samples"]))
        for field, claimed, true in claims:
            if claimed != true:
                advice = "leave it out" if true is None else f"they give {true}"
                message = f"{dotted(field)} is {claimed}, which disagrees with the raw samples; "
                yield FieldFault("samples-mismatch", field, message + advice)

    def _outcomes(self, record: Evaluation) -> Iterator[FieldFault]:
        def fault(message: str) -> FieldFault:
            return FieldFault("outcomes-format", ("spec", "outcomes"), f"the file {message}")

        try:
            outcomes = read_outcomes(record, self.registry.sources)
        except ValueError as why:
            yield fault(f"of outcomes {why}")
            return
        if not isinstance(record, Submission):
            return
        problem_set = self.registry.find(record.problem_set_digest, ProblemSet)
        code = read_code(record, self.registry.sources)
        for one in outcomes:
            which = f"of outcomes has sample {one.sample} of {quoted(one.problem)}"
            if problem_set and one.problem not in problem_set.spec["problems"]:
                yield fault(f"{which}, and {problem_set.name} has no such problem")
                return
            if (one.passed or one.source) and one.source not in code:
                yield fault(f"{which}, whose source is in no file of spec.code; add that file")
                return

    def _one_operation(self, run: Run) -> Iterator[FieldFault]:
        implementation = self.registry.find(run.implementation_digest, Implementation)
        workload = self.registry.find(run.workload_digest, Workload)
        if (
            implementation
            and workload
            and implementation.operation_digest != workload.operation_digest
        ):
            message = (
                f"the implementation is of operation {short(implementation.operation_digest)} and "
                f"the workload of {short(workload.operation_digest)}, so the run is not ranked; "
                "to be ranked, both must name one operation"
            )
            yield FieldFault(
                "operation-mismatch", ("spec", "implementationDigest"), message, "warning"
            )

    def _signed_if_on_a_runner(self, run: Run | Evaluation) -> Iterator[FieldFault]:
        environment = self.registry.find(run.environment_digest, Environment)
        if isinstance(run, SpotCheck) and run.digest not in self.signed:
            message = "no Verification signs this spot check; only kledger sign files one"
            yield FieldFault("unsigned-runner-run", ("spec",), message)
        elif (
            environment
            and environment.runner_fingerprint is not None
            and run.digest not in self.signed
        ):
            message = (
                "the environment is a runner's (KLEDGER_RUNNER), and no Verification holds that "
                "runner's signature of this run; describe your own environment instead"
            )
            yield FieldFault("unsigned-runner-run", ("spec", "environmentDigest"), message)

    def _signature(self, verification: Verification) -> Iterator[FieldFault]:
        runner = self.registry.find(verification.runner_digest, Runner)
        signed = self.registry.find(verification.run_digest, Record)
        run = signed if isinstance(signed, Run | SpotCheck) else None
        environment = run and self.registry.find(run.environment_digest, Environment)
        if runner and not verification.is_signed_by(runner):
            message = f"not {runner.name}'s signature of this run; only kledger sign makes one"
            yield FieldFault("bad-signature", ("spec", "signature"), message)
        elif runner and environment and environment.runner_fingerprint != runner.fingerprint:
            message = (
                f"the run's environment is not {runner.name}'s; a runner signs only its own runs"
            )
            yield FieldFault("foreign-run", ("spec", "runDigest"), message)


def supersession_fault(registry: Registry, target: str, successor: str | None) -> str | None:
    """Only new notices are held to this."""
    runs = [registry.find(digest, Run) for digest in (target, successor)]
    old, new = (run and registry.find(run.workload_digest, Workload) for run in runs)
    if old and new and old.operation_digest != new.operation_digest:
        return "the run that would supersede it is of another operation; name one of the same"
    return None


def _summary(content: bytes, statistic: str) -> dict[str, object] | str:
    try:
        processes = load_samples(content)
    except ValueError as fault:
        return str(fault)
    return summarise(processes, statistic) | {"samples": sum(map(len, processes))}


def _primary_value(run: Run) -> Iterator[FieldFault]:
    primary, largest = run.primary, limits.LARGEST_PRIMARY_VALUE
    if primary and primary.value and not 1 / largest <= abs(primary.value) <= largest:
        message = (
            f"a primary value must lie between {1 / largest:g} and {largest:g}; check its unit"
        )
        yield FieldFault("implausible-value", ("spec", "measurements", 0), message)
    if not run.passed:
        return
    if primary is None:
        message = "a passed run has no primary value; add spec.timing or spec.measurements"
        yield FieldFault("missing-primary-value", ("spec", "status"), message)
    elif primary.value <= 0:
        field = (*_LATENCY, primary.statistic) if run.at("timing") else ("spec", "measurements", 0)
        message = (
            f"a passed run's {primary.metric} must be above zero, not {primary.value}; "
            "give the measured value, or a failed status"
        )
        yield FieldFault("non-positive-value", field, message)


def _statistics_in_order(run: Run) -> Iterator[FieldFault]:
    latency, primary = run.latency, run.primary
    if not latency or primary is None:
        return
    # Outliers can put a true mean past p95, so only the median is held between the percentiles.
    for order in (("minimum", "p05", "median", "p95", "maximum"), ("minimum", "mean", "maximum")):
        if "median" not in latency and "median" in order:
            order = ("minimum", "p05", "mean", "p95", "maximum")
        for low, high in pairwise(name for name in order if name in latency):
            if latency[low] > latency[high]:
                message = (
                    f"statistics out of order: {low} ({latency[low]} ns) is above "
                    f"{high} ({latency[high]} ns); check their values and units"
                )
                yield FieldFault("statistics-order", (*_LATENCY, low), message)
    if primary.interval and not primary.interval[0] <= primary.value <= primary.interval[1]:
        message = (
            f"the {primary.statistic} ({primary.value} ns) is outside its interval, confidence95; "
            "give [low, high] around it"
        )
        yield FieldFault("statistics-order", (*_LATENCY, "confidence95"), message)


def _expressions(operation: Operation) -> Iterator[FieldFault]:
    known = {axis.name for axis in operation.axes}
    for axis in operation.axes:
        if axis.expression is None:
            continue
        field = ("spec", "axes", axis.name, "expression")
        try:
            unknown = sorted(axis_names(axis.expression) - known)
        except ValueError as fault:
            advice = "use integers, axis names, + - * / // % and brackets"
            yield FieldFault("expression", field, f"{quoted(axis.expression)} {fault}; {advice}")
            continue
        if unknown:
            message = f"{quoted(axis.expression)} uses {unknown[0]}, which is no axis; declare it"
            yield FieldFault("expression", field, message)
