"""Pages that sum up many comparisons: each GPU, project and source."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from kledger.grouping import grouped
from kledger.hardware.devices import is_gpu
from kledger.ranking.backing import Backing
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.project_wins import project_wins
from kledger.ranking.scoreboards import coverage, scoreboards
from kledger.records.definitions import Environment, Project
from kledger.records.hardware import Hardware
from kledger.site import addresses
from kledger.site.charts import roofline_chart
from kledger.site.facts import hardware_facts
from kledger.site.project_pages import KernelRow, kernels_by_project, write_project_lists
from kledger.site.publisher import Publisher, paginate


@dataclass(frozen=True)
class Scope:
    """A GPU, project or source, with its runs."""

    title: str
    address: str
    entries: list[Entry]

    @property
    def is_gpu(self) -> bool:
        """For a device that has runs."""
        return is_gpu(self.entries[0].comparison.environment)

    @cached_property
    def comparisons(self) -> list[Comparison]:
        return list(dict.fromkeys(entry.comparison for entry in self.entries))

    @property
    def withdrawn(self) -> int:
        return sum(not {"RETRACTED", "SUPERSEDED"}.isdisjoint(e.reasons) for e in self.entries)

    @property
    def unchecked(self) -> int:
        """Its runs that stand, and that neither maintainers nor a runner back."""
        standing = (e for e in self.entries if {"RETRACTED", "SUPERSEDED"}.isdisjoint(e.reasons))
        return sum(entry.backing < Backing.checked for entry in standing)

    @property
    def operations(self) -> int:
        return len({entry.comparison.operation for entry in self.entries})

    @property
    def credits(self) -> list[tuple[str, str, str]]:
        """(credit, licence, address) for each source of its imported runs."""
        found: dict[tuple[str, str], str] = {}
        for run in (e.run for e in sorted(self.entries, key=lambda entry: -entry.backing)):
            if credit := run.labels.get("credit"):
                found.setdefault(
                    (credit, run.labels.get("license", "")), next(iter(run.source_urls), "")
                )
        return [(*credit, url) for credit, url in found.items()][:20]


@dataclass(frozen=True)
class Overview:
    """Those with runs, the busiest first."""

    devices: list[Scope]
    sources: list[Scope]


def _scopes(entries: list[Entry], place: Callable[[Entry], tuple[str, str] | None]) -> list[Scope]:
    titles: dict[str, str] = {}
    members: dict[str, list[Entry]] = {}
    for entry in entries:
        if found := place(entry):
            titles.setdefault(found[1], found[0])
            members.setdefault(found[1], []).append(entry)
    scopes = [Scope(titles[address], address, members[address]) for address in members]
    return sorted(scopes, key=lambda scope: (-len(scope.entries), scope.address))


def _with_idle(scopes: list[Scope], titles: dict[str, str]) -> list[Scope]:
    """`scopes`, then one for each address in `titles` that has no run."""
    busy = {scope.address for scope in scopes}
    return scopes + [Scope(title, at, []) for at, title in titles.items() if at not in busy]


def write_overview_pages(publisher: Publisher) -> Overview:
    standings = publisher.standings
    entries = [entry for comparison in standings.comparisons for entry in comparison.entries]

    def gpu_of(entry: Entry) -> tuple[str, str]:
        device = standings.device(entry.comparison.environment)
        return device, addresses.gpu(device)

    def project_of(entry: Entry) -> tuple[str, str] | None:
        project = publisher.projects.get(entry.implementation.project_name or "")
        return (project.display_name, addresses.project(project)) if project else None

    def source_of(entry: Entry) -> tuple[str, str] | None:
        return (entry.run.source, addresses.source(entry.run.source)) if entry.run.source else None

    gpus, sources, projects = (_scopes(entries, place) for place in (gpu_of, source_of, project_of))
    projects = _with_idle(
        projects, {addresses.project(p): p.display_name for p in publisher.projects.values()}
    )
    all_gpus = _with_idle(
        gpus, {addresses.gpu(h.product): h.product for h in standings.catalog.all}
    )
    kernels = kernels_by_project(publisher)
    for title, first, scopes in (
        ("GPUs", "gpus/", all_gpus),
        ("Projects", "projects/", projects),
        ("Sources", "sources/", sources),
    ):
        _write_scopes(publisher, title, first, scopes, kernels)
    write_project_lists(publisher, kernels)
    _write_gpu_aliases(publisher, {scope.address for scope in all_gpus})
    for project in publisher.registry.all(Project):
        if (holder := publisher.projects[project.name]) != project:
            at, target = addresses.project(project), addresses.project(holder)
            publisher.jinja_page(at, "moved", holder.display_name, target=target)
    return Overview(gpus, sources)


def _write_scopes(
    publisher: Publisher,
    title: str,
    first: str,
    scopes: list[Scope],
    kernels: dict[str | None, list[KernelRow]],
) -> None:
    for address, page, pager in paginate(first, scopes, lambda s: 250 + 5 * len(s.title.encode())):
        publisher.mkdocs_page(address, "scopes", title, scopes=page, pager=pager)
    projects = {addresses.project(project): project for project in publisher.registry.all(Project)}
    gpus = {addresses.gpu(gpu.product): gpu for gpu in publisher.standings.catalog.all}
    rooflines = publisher.standings.rooflines
    for scope in scopes:
        comparisons, project = scope.comparisons, projects.get(scope.address)
        hardware, ranked = gpus.get(scope.address), (e for e in scope.entries if e.rank)
        # A CPU's tables count on that CPU's page alone, or where there are no others.
        tables = [c for c in comparisons if is_gpu(c.environment)] or comparisons
        contested = [comparison for comparison in tables if comparison.is_contested]
        is_split = not publisher.counted.isdisjoint(contested)
        counted = [c for c in tables if c in publisher.counted or not is_split]
        apart = [c for c in contested if is_split and c not in publisher.counted]
        speeds = [comparison for comparison in counted if comparison.direction.is_speed]
        memories = [comparison for comparison in counted if not comparison.direction.is_speed]
        rows, boards = coverage(speeds), scoreboards(speeds) + scoreboards(memories)
        if project:
            rows = [row for row in rows if row.contender[0] == project.name]
            boards = [
                b
                for b in boards
                if project.name in (b.baseline[0], *(s.contender[0] for s in b.scores))
            ]
        publisher.jinja_page(
            scope.address,
            "scope",
            scope.title,
            section=(title, first),
            scope=scope,
            project=project,
            kernels=kernels.get(project.name, []) if project else [],
            hardware=hardware,
            hardware_facts=hardware and hardware_facts(hardware),
            chart=hardware and roofline_chart(hardware, (rooflines.of(e.run) for e in ranked)),
            coverage=rows,
            boards=boards,
            speed_wins=project_wins(speeds),
            memory_wins=project_wins(memories),
            unchecked_wins=project_wins(c for c in apart if c.direction.is_speed),
            is_unchecked=any(c.is_contested and not c.is_backed for c in counted),
            cpu_tables=len(comparisons) - len(tables),
            by_operation=list(grouped(comparisons, lambda c: c.operation).items()),
        )


def _write_gpu_aliases(publisher: Publisher, taken: set[str]) -> None:
    """A GPU's address before it had a Hardware record, or a corrected one, keeps working."""
    standings, registry = publisher.standings, publisher.registry
    moves = {e.device: standings.device(e) for e in registry.all(Environment)}
    for earlier in registry.all(Hardware):
        current = standings.catalog.find(earlier.product)
        moves.setdefault(earlier.product, current.product if current else "")
    pages = set(taken)
    for name, device in moves.items():
        if (alias := addresses.gpu(name)) not in taken:
            taken.add(alias)
            moved = addresses.gpu(device) in pages
            title, target = (device, addresses.gpu(device)) if moved else ("GPUs", "gpus/")
            publisher.jinja_page(alias, "moved", title, target=target)
