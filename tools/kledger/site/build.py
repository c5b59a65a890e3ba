"""From a registry to a folder that any static host can serve."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from kledger.errors import LedgerError, require_extra
from kledger.formatting import listing, size
from kledger.garbage_collection import seldom_collected
from kledger.progress import progress
from kledger.ranking.backing import Backing
from kledger.ranking.standings import Standings, rank
from kledger.records.listing import REGISTRY
from kledger.records.registry import Registry
from kledger.site.across_gpu_pages import write_across_gpu_pages
from kledger.site.api import write_api
from kledger.site.badges import write_badges
from kledger.site.board_pages import write_board_pages
from kledger.site.changes import write_changes
from kledger.site.folder import site_folder
from kledger.site.home_page import write_home_page
from kledger.site.kernel_pages import write_kernel_pages
from kledger.site.material import MaterialPages
from kledger.site.model_pages import write_model_pages
from kledger.site.not_found import write_not_found
from kledger.site.operation_pages import write_operation_pages
from kledger.site.overview_pages import write_overview_pages
from kledger.site.publisher import Publisher
from kledger.site.run_pages import (
    write_pinned_files,
    write_qualification_pages,
    write_run_pages,
)
from kledger.site.search_index import write_search
from kledger.site.settings import read_settings
from kledger.site.topic_pages import write_topic_pages

PAGES_LIMIT = 10**9
WARN_FROM = 0.8 * PAGES_LIMIT


@dataclass(frozen=True)
class BuiltSite:
    folder: Path
    pages: int
    bytes: int
    warnings: list[str]


@seldom_collected()
def build_site(
    registry: Registry,
    out: Path | str,
    *,
    url: str | None = None,
    repository: str | None = None,
    date: datetime | None = None,
) -> BuiltSite:
    """The same records and `date` give the same bytes. Files in `out` that are not ours stay."""
    require_extra("site", "mkdocs", "material")
    out = Path(out)
    if out.resolve().is_relative_to((registry.root / REGISTRY).resolve()):
        raise LedgerError(f"{out} is inside the registry; choose another --out")
    moment = date.replace(tzinfo=date.tzinfo or UTC) if date else datetime.now(UTC)
    day = moment.astimezone(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
    settings = read_settings(registry.root, day, url, repository)
    standings = rank(registry)
    with site_folder(out) as folder, tempfile.TemporaryDirectory(prefix="kledger-site-") as work:
        material = MaterialPages(Path(work), settings)
        publisher = Publisher(standings, settings, folder, material)
        write_changes(publisher, write_operation_pages(publisher))
        topics, models = write_topic_pages(publisher), write_model_pages(publisher)
        write_home_page(publisher, topics, models, write_overview_pages(publisher))
        with progress("Building with MkDocs"):
            material.build_into(folder)
        for write in (
            write_run_pages,
            write_kernel_pages,
            write_across_gpu_pages,
            write_qualification_pages,
            write_board_pages,
            write_pinned_files,
            write_search,
            write_api,
            write_badges,
            write_not_found,
        ):
            write(publisher)
    total = sum(folder.sizes.values())
    warnings = []
    if total > WARN_FROM:
        warnings.append(
            f"the site is {size(total)}, and GitHub Pages takes at most 1 GB; "
            "move it to another static host, or split the registry"
        )
    warnings += _unaccepted(standings)
    return BuiltSite(out, sum(name.endswith(".html") for name in folder.sizes), total, warnings)


def _unaccepted(standings: Standings) -> Iterator[str]:
    """Only until maintainers accept a first source. After that, leaving one out is their choice."""
    named = (c for c in standings.comparisons if c.backing is Backing.named_source)
    if sources := sorted({comparison.source for comparison in named if comparison.source}):
        yield (
            f"results from {listing(sources[:10])} are marked as unchecked, and anyone can add to "
            f"them; if they are the source's, run: kledger accept {sources[0]}"
        )
