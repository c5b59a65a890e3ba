"""A page for each run and each qualification, and the files that records pin."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from markupsafe import Markup

from kledger.grouping import grouped
from kledger.present.compare import compare, side_by_side
from kledger.present.qualification import HEADINGS
from kledger.progress import track
from kledger.ranking.backing import Backing
from kledger.ranking.comparisons import Comparison, Entry
from kledger.records.boards import Submission
from kledger.records.canonical import content_digest
from kledger.records.definitions import Environment, Operation, Workload
from kledger.records.record import Record
from kledger.records.runs import Run
from kledger.records.sources import artifacts_of
from kledger.site import addresses
from kledger.site.api import compact_json
from kledger.site.facts import facts_of, roofline_facts, source_facts
from kledger.site.fragments import link
from kledger.site.publisher import Publisher

_ROOT = addresses.root_from("runs/digest/")


class _Rivals:
    """First place or, for first place itself, the next; failing that, a first place nearby."""

    def __init__(self, comparisons: list[Comparison]) -> None:
        self._first_two: dict[object, list[Comparison]] = defaultdict(list)
        for comparison in comparisons:
            for key in _nearest_first(comparison) if comparison.ranked else ():
                if len(self._first_two[key]) < 2:
                    self._first_two[key].append(comparison)

    def of(self, entry: Entry) -> Entry | None:
        own = entry.comparison
        nearby = (c for key in _nearest_first(own) for c in self._first_two[key] if c is not own)
        rivals = chain(own.ranked[:2], (comparison.best for comparison in nearby))
        return next((rival for rival in rivals if rival is not entry), None)


def _nearest_first(comparison: Comparison) -> list[tuple[str, ...]]:
    workload, protocol, environment = comparison.setting
    return [comparison.setting, (workload, environment), (workload, protocol), (workload,)]


class _Setups:
    """A page for each protocol, environment, policy and origin that runs have in common."""

    def __init__(self, publisher: Publisher) -> None:
        self._publisher = publisher
        self._addresses: dict[bytes, str] = {}
        self._shared = cache(self._shared_record)

    def _shared_record(self, record: Record) -> Markup:
        return self._publisher.render("shared", record=record, facts=facts_of(record.spec))

    def address_of(self, entry: Entry) -> str:
        run, kernel, comparison = entry.run, entry.implementation, entry.comparison
        policy, is_checked = comparison.workload.at("correctness"), entry.backing is Backing.checked
        credit = [run.metadata.get(field) for field in ("authors", "labels", "sourceRefs")]
        origin = run.source, is_checked, run.at("evidence", "harness"), credit
        revision = kernel.project_name, kernel.version, kernel.commit
        key = compact_json([comparison.setting[1:], policy, origin, revision])
        if key not in self._addresses:
            shared = self._publisher.render(
                "setup",
                root=_ROOT,
                run=run,
                kernel=kernel,
                workload=comparison.workload,
                is_checked=is_checked,
                policy=facts_of(policy),
                protocol=self._shared(comparison.protocol),
                environment=self._shared(comparison.environment),
            )
            self._addresses[key] = addresses.setup(content_digest(key))
            title = f"{comparison.protocol.title} on {comparison.environment.title}"
            self._publisher.jinja_page(self._addresses[key], "setup_page", title, shared=shared)
        return self._addresses[key]


class _Table(NamedTuple):
    """The parts of a run's page that its whole comparison has."""

    link: Markup
    device: Markup
    workload: Markup


def write_run_pages(publisher: Publisher) -> None:
    standings, setups = publisher.standings, _Setups(publisher)
    rivals, signed_runs = _Rivals(standings.comparisons), standings.signed_runs

    @lru_cache(maxsize=1024)
    def workload_card(workload: Workload, operation: Operation) -> Markup:
        return publisher.render("workload", root=_ROOT, workload=workload, operation=operation)

    @lru_cache(maxsize=1)
    def table_of(comparison: Comparison) -> _Table:
        device = standings.device(comparison.environment)
        return _Table(
            link(_ROOT + publisher.address_of(comparison), comparison.operation.title),
            link(_ROOT + addresses.gpu(device), device),
            workload_card(comparison.workload, comparison.operation),
        )

    entries = [entry for comparison in standings.comparisons for entry in comparison.entries]
    for entry in track(entries, "Writing runs"):
        run, comparison = entry.run, entry.comparison
        rival = rivals.of(entry)
        roofline = standings.rooflines.of(run)
        baseline = standings.rooflines.of(comparison.baseline.run) if comparison.baseline else None
        publisher.jinja_page(
            addresses.run(run),
            "run",
            run.title,
            entry=entry,
            table=table_of(comparison),
            kernel_link=link(_ROOT + addresses.kernel(entry.implementation), "Code and install"),
            setup=setups.address_of(entry),
            rival=rival,
            verdict=rival and compare(entry, rival),
            side_by_side=rival and side_by_side(entry, rival),
            source_facts=source_facts(run),
            roofline=roofline and roofline_facts(roofline, baseline),
            floor_warning=roofline and roofline.warning,
            errors=facts_of(run.at("correctness")),
            artifacts=artifacts_of(run),
            retractions=standings.notices.retractions_of(run.digest),
            notes=standings.notices.attestations_of(run.digest),
            retimes=signed_runs.retimes(run),
            is_signed=signed_runs.signer(run),
            qualification=signed_runs.qualification(run),
        )


def write_pinned_files(publisher: Publisher) -> None:
    sources = publisher.registry.sources
    pinned = {digest for record in publisher.registry for digest in sources.pinned_by(record)}
    # The boards' pages publish each sample on its own.
    pinned -= {pack.digest for one in publisher.registry.all(Submission) for pack in one.code}
    for digest in sorted(pinned):
        if (content := sources.read(digest)) is not None:
            publisher.folder.write(addresses.file(digest), content)


def write_qualification_pages(publisher: Publisher) -> None:
    """One for each qualification that a runner has signed. Its runs link to it."""
    standings, registry = publisher.standings, publisher.registry
    for record in filter(None, set(map(standings.signed_runs.qualification, registry.all(Run)))):
        environment = registry.get(record.environment_digest, Environment)
        facts = facts_of(environment.spec)
        publisher.jinja_page(
            addresses.qualification(record),
            "qualification",
            f"Qualification on {standings.device(environment)}",
            record=record,
            groups=grouped(record.probes, lambda probe: probe.group),
            headings=HEADINGS,
            environment=publisher.render("shared", record=environment, facts=facts),
        )
