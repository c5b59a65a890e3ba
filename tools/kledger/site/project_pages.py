"""Beside a project's own page: the list of its kernels, and that of the tables that it loses."""

from collections.abc import Sequence

from kledger.grouping import grouped
from kledger.ranking.project_wins import project_wins
from kledger.ranking.releases import release_of
from kledger.records.definitions import Implementation, Operation
from kledger.site import addresses
from kledger.site.publisher import Publisher, paginate

_ROW_BYTES = 700
_IN_A_ROW = 30

KernelRow = tuple[Operation, list[Implementation]]


def kernels_by_project(publisher: Publisher) -> dict[str | None, list[KernelRow]]:
    """By operation, and the newest release first. A kernel is listed though it has no run."""

    def rows(kernels: Sequence[Implementation]) -> list[KernelRow]:
        kernels = sorted(kernels, key=lambda kernel: (kernel.title, kernel.digest))
        kernels.sort(key=release_of, reverse=True)
        found = [
            (publisher.registry.get(digest, Operation), own[start : start + _IN_A_ROW])
            for digest, own in grouped(kernels, lambda kernel: kernel.operation_digest).items()
            for start in range(0, len(own), _IN_A_ROW)
        ]
        return sorted(found, key=lambda row: row[0].title.casefold())

    projects = grouped(publisher.registry.all(Implementation), lambda kernel: kernel.project_name)
    return {name: rows(kernels) for name, kernels in projects.items() if name in publisher.projects}


def write_project_lists(publisher: Publisher, kernels: dict[str | None, list[KernelRow]]) -> None:
    lost = {tally.side[0]: tally.lost for tally in project_wins(publisher.standings.comparisons)}
    for name, project in publisher.projects.items():
        losses = sorted(
            lost.get(name, []), key=lambda e: (-e.comparison.backing, -e.ratio_to_first)
        )
        rows = kernels.get(name, [])
        for template, title, pages in (
            (
                "losses",
                f"Where {project.display_name} is behind",
                paginate(addresses.losses(project), losses, lambda entry: _ROW_BYTES),
            ),
            (
                "project_kernels",
                f"Kernels of {project.display_name}",
                paginate(addresses.kernels(project), rows, lambda r: _ROW_BYTES * len(r[1])),
            ),
        ):
            for address, shown, pager in pages:
                values = {"project": project, "rows": shown, "pager": pager}
                publisher.jinja_page(address, template, title, **values)
