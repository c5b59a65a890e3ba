"""Each operation's pages, and the index of operations by family."""

from dataclasses import dataclass
from functools import cache
from itertools import zip_longest

from markupsafe import Markup

from kledger.estimate.estimates import Estimate
from kledger.estimate.measured import Estimator
from kledger.grouping import grouped
from kledger.hardware.dtypes import dtypes_of
from kledger.progress import track
from kledger.ranking.comparisons import CLAIM, Comparison, Entry, with_failures
from kledger.ranking.history import Reign, changes_of, daily_history
from kledger.ranking.scaling import Sweep, sweeps
from kledger.records.definitions import Operation
from kledger.records.parsers.expressions import product
from kledger.searching.cards import short_description
from kledger.site import addresses
from kledger.site.challenges import Challenges, ChallengeSection
from kledger.site.charts import bars, line_chart
from kledger.site.publisher import PAGE_BYTES, ROOT_MARK, Publisher, paginate, rooted

MOST_ROWS = 400
MOST_SWEEPS = 40
MOST_SETTINGS = 40
MOST_WORDS = 200


@dataclass(frozen=True)
class ComparisonSection:
    comparison: Comparison
    summary: Markup
    html: Markup


def write_operation_pages(publisher: Publisher) -> list[tuple[Comparison, Reign]]:
    """Returns the changes of first place that it came across."""
    changes: list[tuple[Comparison, Reign]] = []
    operations = sorted(
        publisher.registry.all(Operation), key=lambda o: (o.family, o.title.casefold())
    )
    _write_index(publisher, operations)
    estimator, challenges = Estimator(publisher.standings), Challenges(publisher.standings)
    for operation in track(operations, "Writing operations"):
        _write_operation(publisher, operation, estimator, challenges.of(operation), changes)
    return changes


def _write_operation(
    publisher: Publisher,
    operation: Operation,
    estimator: Estimator,
    challenge: ChallengeSection,
    changes: list[tuple[Comparison, Reign]],
) -> None:
    comparisons = publisher.by_operation.get(operation, [])
    hosts = with_failures(comparisons)
    sections = []
    for comparison in hosts:
        history = daily_history(comparison, publisher.standings.notices)
        changes += [(comparison, reign) for reign in changes_of(history)]
        sections.append(_section(publisher, comparison, hosts[comparison], history))
    first = addresses.operation(operation)
    pages = paginate(first, sections, lambda one: len((one.html + one.summary).encode()))
    found = _in_turn(publisher, sweeps(comparisons))
    ranges = publisher.standings.ranges_of(comparisons)
    for address, page, pager in pages:
        root = addresses.root_from(address)
        for section in page:
            shown = section.comparison, *hosts[section.comparison]
            publisher.page_of.update(dict.fromkeys(shown, address))
        publisher.jinja_page(
            address,
            "operation",
            operation.title,
            operation=operation,
            comparisons=comparisons,
            ranges=ranges[:MOST_SETTINGS] if address == first else [],
            ranges_left_out=ranges[MOST_SETTINGS:],
            summaries=[section.summary for section in page],
            sections=[rooted(section.html, root) for section in page],
            charts=[line_chart(sweep, publisher.colours) for sweep in found[:MOST_SWEEPS]]
            if address == first
            else [],
            sweeps_left_out=found[MOST_SWEEPS:],
            estimates=_estimates(comparisons, estimator) if address == first else [],
            challenge=challenge if address == first else None,
            pager=pager,
        )


def _estimates(
    comparisons: list[Comparison], estimator: Estimator
) -> list[tuple[Comparison, list[Estimate]]]:
    """For the smallest, the middle and the largest workload that has been timed."""
    timed = {c.workload: c for c in comparisons if c.metric.startswith("latency:")}
    ordered = sorted(timed.values(), key=lambda c: product(c.workload.axes.values()))
    chosen = dict.fromkeys(ordered[i] for i in (0, len(ordered) // 2, -1) if ordered)
    return [(c, found) for c in chosen if (found := estimator.unmeasured(c.workload))]


def _in_turn(publisher: Publisher, found: list[Sweep]) -> list[Sweep]:
    """Those with rivals first. The devices take turns, so that a cut drops no GPU whole."""

    def kind(sweep: Sweep) -> tuple[str, str]:
        comparison = sweep.points[0][1]
        return publisher.standings.device(comparison.environment), comparison.metric

    rounds = zip_longest(*grouped(sorted(found, key=lambda s: not s.has_rivals), kind).values())
    in_turn = (sweep for turn in rounds for sweep in turn if sweep)
    return sorted(in_turn, key=lambda sweep: not sweep.has_rivals)


def _section(
    publisher: Publisher, comparison: Comparison, failed: list[Comparison], history: list[Reign]
) -> ComparisonSection:
    folded = {repeat for entry in comparison.ranked for repeat in entry.repeats}
    folded.update(comparison.older_releases)
    excluded: list[Entry] = [
        e for c in (comparison, *failed) for e in c.excluded if e not in folded
    ]
    claims = [entry for entry in excluded if entry.reasons == [CLAIM]]
    excluded = [entry for entry in excluded if entry.reasons != [CLAIM]]
    values = {"root": ROOT_MARK, "comparison": comparison}
    rows = MOST_ROWS
    while True:
        html = publisher.render(
            "comparison",
            **values,
            bars=bars(comparison) if comparison.ranked else [],
            claims=claims,
            excluded=excluded,
            failed=failed,
            history=history[::-1][:20] if len(history) > 1 else [],
            rows=rows,
        )
        if len(html.encode()) <= PAGE_BYTES or rows == 1:
            return ComparisonSection(comparison, publisher.render("summary", **values), html)
        rows //= 2


def _write_index(publisher: Publisher, operations: list[Operation]) -> None:
    @cache
    def words_of(operation: Operation) -> str:
        """What a filter knows of it, besides its title."""
        tables = publisher.by_operation.get(operation, [])
        words = [publisher.topic_of[operation].title]
        words += [publisher.standings.device(table.environment) for table in tables]
        words += [dtype for table in tables for dtype in dtypes_of(operation, table.workload)]
        words += [entry.implementation.title for table in tables for entry in table.ranked]
        words += [short_description(table.workload) for table in tables]
        return "|".join(list(dict.fromkeys(filter(None, words)))[:MOST_WORDS])

    def size_of(operation: Operation) -> int:
        return 300 + 5 * len(operation.title.encode()) + len(words_of(operation).encode())

    pages = paginate("operations/", operations, size_of)
    for address, page, _ in pages:
        for operation in page:
            publisher.families.setdefault(operation.family, f"{address}#f-{operation.family}")
    for address, page, pager in pages:
        publisher.mkdocs_page(
            address,
            "operations",
            "Operations",
            total=len(operations),
            shown=grouped(page, lambda operation: operation.family),
            words_of=words_of,
            by_operation=publisher.by_operation,
            devices_of=lambda found: sorted(
                {publisher.standings.device(c.environment) for c in found}
            ),
            pager=pager,
        )
