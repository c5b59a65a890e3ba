"""A page for each run and each implementation, and the files that they pin."""

import html
import json
import re
from collections import defaultdict
from functools import cache, lru_cache
from itertools import chain

from markupsafe import Markup

from kledger.grouping import grouped
from kledger.present.compare import compare, leaf_words, side_by_side
from kledger.present.installing import code_url, install_command
from kledger.present.qualification import HEADINGS
from kledger.progress import track
from kledger.ranking.comparisons import Comparison, Entry
from kledger.records.boards import Submission
from kledger.records.definitions import Environment, Implementation, Operation
from kledger.records.record import Record
from kledger.records.runs import Run
from kledger.records.sources import artifacts_of
from kledger.site import addresses
from kledger.site.facts import facts_of, roofline_facts, source_facts
from kledger.site.publisher import Publisher
from kledger.site.revision_charts import RevisionCharts

_CODE_SHOWN = 100_000
_MANIFEST_SHOWN = 50_000
_TEX = {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
_TEX |= {"{": r"\textbraceleft{}", "}": r"\textbraceright{}"}


def tex(text: str) -> str:
    return re.sub(r"[\\^~{}#$%&_]", lambda found: _TEX.get(found[0], "\\" + found[0]), text)


def _manifest(record: Record) -> Markup | None:
    text = json.dumps(record.manifest, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    # Quotes need no escape between tags, and a manifest is full of them.
    return Markup(html.escape(text, quote=False)) if len(text) < _MANIFEST_SHOWN else None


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


def write_run_pages(publisher: Publisher) -> None:
    standings = publisher.standings
    rivals = _Rivals(standings.comparisons)

    @cache
    def shared(record: Record) -> Markup:
        return publisher.render("shared", record=record, facts=facts_of(record.spec))

    @lru_cache(maxsize=1)
    def workload_card(comparison: Comparison, root: str) -> Markup:
        policy = facts_of(comparison.workload.at("correctness"))
        return publisher.render("workload", root=root, comparison=comparison, policy=policy)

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
            rival=rival,
            verdict=rival and compare(entry, rival),
            side_by_side=rival and side_by_side(entry, rival),
            leaf_words=leaf_words,
            source_facts=source_facts(run),
            roofline=roofline and roofline_facts(roofline, baseline),
            floor_warning=roofline and roofline.warning,
            workload_card=workload_card(comparison, addresses.root_from(addresses.run(run))),
            errors=facts_of(run.at("correctness")),
            protocol=shared(comparison.protocol),
            environment=shared(comparison.environment),
            artifacts=artifacts_of(run),
            manifest=_manifest(run),
            tex_title=tex(run.title),
            tex_site=tex(publisher.settings.name),
        )


def write_kernel_pages(publisher: Publisher) -> None:
    registry = publisher.registry
    entries = grouped(publisher.standings.entries.values(), lambda entry: entry.implementation)
    revisions = RevisionCharts(publisher.standings)
    for implementation in track(registry.all(Implementation), "Writing kernels"):
        files, room = [], _CODE_SHOWN
        for path, digest in (registry.sources.files_of(implementation) or {}).items():
            content = registry.sources.read(digest) or b""
            room -= len(content)
            files.append((path, digest, content.decode(errors="replace") if room >= 0 else None))
        runs = sorted(
            entries.get(implementation, []), key=lambda e: (not e.rank, e.rank, e.precedence)
        )
        publisher.jinja_page(
            addresses.kernel(implementation),
            "kernel",
            implementation.title,
            kernel=implementation,
            operation=registry.get(implementation.operation_digest, Operation),
            facts=facts_of({k: v for k, v in implementation.spec.items() if k != "operation"}),
            files=files,
            code_url=code_url(implementation, registry),
            install=install_command(implementation),
            runs=runs,
            revisions=revisions.of(implementation),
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
