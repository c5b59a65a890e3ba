"""The one ranking function, which the site, the review and the command line share."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from kledger.garbage_collection import seldom_collected
from kledger.hardware.catalog import HardwareCatalog
from kledger.ranking.assign_ranks import assign_ranks
from kledger.ranking.backing import Backers
from kledger.ranking.comparisons import Comparison, Entry, comparison_key, metric_of
from kledger.ranking.directions import has_direction
from kledger.ranking.evidence import Evidence, SignedRuns
from kledger.ranking.notices import Notices
from kledger.ranking.ranges import RangeVerdict, range_verdicts
from kledger.records.definitions import Environment, Implementation, Operation, Protocol, Workload
from kledger.records.notices import amended
from kledger.records.registry import Registry
from kledger.records.runs import Run
from kledger.roofline.floors import Rooflines


@dataclass(frozen=True)
class Standings:
    registry: Registry
    comparisons: list[Comparison]
    """By operation, then device, then size of workload."""
    entries: dict[str, Entry]
    """By run digest."""
    notices: Notices
    signed_runs: SignedRuns
    catalog: HardwareCatalog
    rooflines: Rooflines

    def device(self, environment: Environment) -> str:
        """One name for a GPU, however the environment spells it."""
        hardware = self.catalog.of(environment)
        return hardware.product if hardware else environment.device

    def range_of(self, comparison: Comparison) -> RangeVerdict | None:
        return self._ranges.get(comparison, (None, []))[0]

    def ranges_beside(self, comparison: Comparison) -> list[RangeVerdict]:
        """Its own range, and those of the tables that differ from it only in size."""
        return self._ranges.get(comparison, (None, []))[1]

    def ranges_of(self, comparisons: Iterable[Comparison]) -> list[list[RangeVerdict]]:
        """The ranges that hold any of these, from small to large within each setting."""
        comparisons = list(comparisons)
        held = set(map(self.range_of, comparisons))
        settings = {beside[0]: beside for beside in map(self.ranges_beside, comparisons) if beside}
        return [[verdict for verdict in beside if verdict in held] for beside in settings.values()]

    @cached_property
    def _ranges(self) -> dict[Comparison, tuple[RangeVerdict, list[RangeVerdict]]]:
        return {
            comparison: (verdict, beside)
            for beside in range_verdicts(self.comparisons)
            for verdict in beside
            for comparison in verdict.comparisons
        }


@seldom_collected()
def rank(registry: Registry, to_be_signed: Container[str] = ()) -> Standings:
    """Every comparison of a valid registry. It depends on the records alone, not on the date.

    The index and `check` rank a few groups at a time, so no rule may look past `groups.py`.
    """
    registry = amended(registry)
    notices, catalog = Notices(registry), HardwareCatalog(registry)
    signed_runs, rooflines = SignedRuns(registry, notices, catalog), Rooflines(registry, catalog)
    standings = Standings(registry, [], {}, notices, signed_runs, catalog, rooflines)
    backers = Backers(registry)
    comparisons: dict[tuple[str, ...], Comparison] = {}
    members: dict[Comparison, list[Entry]] = defaultdict(list)
    for run in registry.all(Run):
        primary = run.primary
        alike = run.workload_digest, run.protocol_digest, run.environment_digest, metric_of(primary)
        if alike not in comparisons:
            comparisons[alike] = _comparison_of(run, registry)
        comparison = comparisons[alike]
        implementation = registry.get(run.implementation_digest, Implementation)
        entry = Entry(
            run,
            implementation,
            comparison,
            primary,
            run.observed_at,
            *signed_runs.evidence(run),
            [],
        )
        entry.reasons += _exclusions(entry, standings)
        entry.awaits_signing = run.digest in to_be_signed
        entry.backing = backers.of(run, is_signed=entry.evidence >= Evidence.verified)
        entry.crashes = signed_runs.crashes(run)
        if "FAILED_VERIFICATION" not in entry.reasons:
            entry.wrong_revision = signed_runs.wrong_revision(run)
        members[comparison].append(entry)
        standings.entries[run.digest] = entry
    for comparison, entries in members.items():
        assign_ranks(comparison, entries, registry.sources)
    standings.comparisons.extend(sorted(members, key=lambda c: _reading_order(c, standings)))
    return standings


def _comparison_of(run: Run, registry: Registry) -> Comparison:
    workload = registry.get(run.workload_digest, Workload)
    return Comparison(
        comparison_key(run, workload),
        registry.get(workload.operation_digest, Operation),
        workload,
        registry.get(run.protocol_digest, Protocol),
        registry.get(run.environment_digest, Environment),
        metric_of(run.primary),
    )


def _exclusions(entry: Entry, standings: Standings) -> Iterator[str]:
    run = entry.run
    if not run.passed:
        yield f"STATUS_{run.status.upper()}"
    retractions = standings.notices.retractions_of(run.digest)
    if any(not retraction.successor_digest for retraction in retractions):
        yield "RETRACTED"
    if any(retraction.successor_digest for retraction in retractions):
        yield "SUPERSEDED"
    if entry.primary is None:
        yield "MISSING_PRIMARY_METRIC"
    elif not has_direction(entry.primary.unit):
        yield "UNKNOWN_DIRECTION"
    if entry.implementation.operation_digest != entry.comparison.operation.digest:
        yield "OPERATION_MISMATCH"
    if standings.rooflines.is_below_byte_floor(run):
        yield "BELOW_PHYSICAL_FLOOR"
    if standings.rooflines.is_under_its_tensors(run):
        yield "PEAK_BELOW_TENSORS"
    if standings.signed_runs.is_revoked(run):
        yield "RUNNER_REVOKED"
    if standings.signed_runs.failed_verification(run):
        yield "FAILED_VERIFICATION"


def operation_order(operation: Operation) -> tuple[str, ...]:
    return operation.family, operation.name, operation.digest


def _reading_order(comparison: Comparison, standings: Standings) -> tuple[object, ...]:
    environment = comparison.environment
    return (
        operation_order(comparison.operation),
        all(standings.notices.retractions_of(entry.run.digest) for entry in comparison.entries),
        standings.device(environment),
        # A runner's table comes before the claims that it checks.
        environment.runner_fingerprint is None,
        environment.digest,
        comparison.metric,
        sorted(comparison.workload.axes.items()),
        comparison.key,
    )
