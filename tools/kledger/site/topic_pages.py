"""A page for each topic, device and dtype, and the list of topics."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from kledger.grouping import grouped
from kledger.hardware.devices import is_gpu
from kledger.hardware.dtypes import dtypes_of, narrowest
from kledger.progress import track
from kledger.ranking.comparisons import Comparison
from kledger.records.definitions import Operation
from kledger.site import addresses
from kledger.site.challenges import Challenges, Untimed
from kledger.site.publisher import ROOT_MARK, Publisher, paginate, rooted
from kledger.site.rate_chart import rate_chart
from kledger.site.topic_panels import MOST_ROWS, Panel, is_decided, panels_of, plainness, strength
from kledger.standard.twins import standard_operations
from kledger.topics.catalog import Topic


@dataclass(frozen=True)
class View:
    """What a reader picks on a topic's page."""

    address: str
    device: str
    dtype: str
    comparisons: list[Comparison]

    @property
    def is_gpu(self) -> bool:
        return is_gpu(self.comparisons[0].environment)

    @property
    def speeds(self) -> list[Comparison]:
        return [comparison for comparison in self.comparisons if comparison.direction.is_speed]

    @property
    def plainness(self) -> tuple[int, ...]:
        """Of the operation that its page shows first."""
        return max((strength([c]), plainness(c)) for c in self.speeds or self.comparisons)[1]

    @property
    def rivals(self) -> int:
        """In its best backed tables, so that nobody's own files choose the page that opens."""
        best = max((c.backing for c in self.speeds if c.is_contested), default=0)
        return sum(len(c.ranked) - 1 for c in self.speeds if c.backing == best)

    @cached_property
    def strength(self) -> tuple[int, ...]:
        return self.is_gpu, *strength(self.speeds)


@dataclass(frozen=True)
class TopicPage:
    topic: Topic
    operations: list[Operation]
    views: list[View]
    """The best evidence first, and CPUs last."""

    @property
    def opening(self) -> View | None:
        """A CPU's result never stands in for a GPU's."""
        return self.views[0] if self.views and self.views[0].is_gpu else None

    @property
    def gpus(self) -> list[str]:
        return list(dict.fromkeys(view.device for view in self.views if view.is_gpu))

    def devices_beside(self, shown: View | None) -> list[tuple[str, str]]:
        """The name and address of a view of each device, in the same dtype where it has that."""
        dtype = shown.dtype if shown else None
        found = (
            min(views, key=lambda view: view.dtype != dtype)
            for views in grouped(self.views, lambda view: view.device).values()
        )
        ordered = sorted(found, key=lambda view: (not view.is_gpu, view.device))
        return [(view.device, view.address) for view in ordered]

    def dtypes_beside(self, shown: View) -> list[tuple[str, str]]:
        return sorted((v.dtype, v.address) for v in self.views if v.device == shown.device)


def main_dtype(comparison: Comparison) -> str:
    return narrowest(dtypes_of(comparison.operation, comparison.workload))


def _page_of(
    publisher: Publisher, topic: Topic, operations: list[Operation], busy: Counter[str]
) -> TopicPage:
    def pick(comparison: Comparison) -> tuple[str, str]:
        return publisher.standings.device(comparison.environment), main_dtype(comparison)

    ranked = (c for o in operations for c in publisher.by_operation.get(o, ()) if c.ranked)
    views: dict[str, View] = {}
    for (device, dtype), comparisons in sorted(grouped(ranked, pick).items()):
        address = addresses.topic_view(topic, device, dtype)
        views.setdefault(address, View(address, device, dtype, [])).comparisons.extend(comparisons)

    def merit(view: View) -> tuple[object, ...]:
        first = panels_of(view.comparisons, publisher.standings)[0]
        has_answer = is_decided(first.comparisons, publisher.standings)
        return view.strength, view.plainness, has_answer, busy[view.device], view.rivals

    ordered = sorted(views.values(), key=merit, reverse=True)
    return TopicPage(topic, sorted(operations, key=lambda o: o.title.casefold()), ordered)


def write_topic_pages(publisher: Publisher) -> list[TopicPage]:
    members = grouped(publisher.registry.all(Operation), lambda o: publisher.topic_of[o].slug)
    standings = publisher.standings
    busy = Counter(standings.device(comparison.environment) for comparison in publisher.counted)
    pages = [_page_of(publisher, publisher.topic_of[ops[0]], ops, busy) for ops in members.values()]
    pages.sort(key=lambda page: page.topic.title.casefold())
    standard, challenges = set(standard_operations(publisher.registry)), Challenges(standings)
    for page in track(pages, "Writing topics"):
        runnable = {o: challenges.of(o).untimed for o in page.operations if o in standard}
        for view in page.views if page.opening else [None, *page.views]:
            _write_view(publisher, page, view, runnable)
        for view in page.views:
            publisher.topic_views.setdefault((page.topic, addresses.gpu(view.device)), view.address)
    for address, shown, pager in paginate("topics/", pages, lambda page: 1500):
        publisher.jinja_page(address, "topics", "Topics", pages=shown, pager=pager)
    return pages


def _panel(publisher: Publisher, panel: Panel, is_first: bool) -> Markup:
    chart = None
    if panel.operation and panel.first.direction.is_speed and (is_first or panel.has_rivals):
        rooflines = publisher.standings.rooflines
        chart = rate_chart(panel.comparisons, panel.columns, rooflines, publisher.colours)
    values = {"root": ROOT_MARK, "panel": panel, "chart": chart, "most_rows": MOST_ROWS}
    return publisher.render("topic_panel", **values)


def _write_view(
    publisher: Publisher,
    page: TopicPage,
    view: View | None,
    runnable: dict[Operation, list[Untimed]],
) -> None:
    found = panels_of(view.comparisons, publisher.standings) if view else []
    panels = [_panel(publisher, panel, is_first=panel is found[0]) for panel in found]
    first = view.address if view else addresses.topic(page.topic)
    parts = paginate(first, panels, lambda panel: len(panel.encode()))
    if view and view is page.opening:
        parts.append((addresses.topic(page.topic), *parts[0][1:]))
    for address, shown, pager in parts:
        root = addresses.root_from(address)
        publisher.jinja_page(
            address,
            "topic",
            f"{page.topic.title} on {view.device}, {view.dtype}" if view else page.topic.title,
            page=page,
            view=view,
            panels=[rooted(panel, root) for panel in shown],
            runnable=runnable,
            pager=pager,
        )
