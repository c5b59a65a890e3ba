"""The home page: topics and GPU results first."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from kledger.ranking.comparisons import Comparison
from kledger.ranking.ranges import RangeVerdict
from kledger.records.definitions import Operation
from kledger.site.charts import bars
from kledger.site.model_pages import ModelPage
from kledger.site.overview_pages import Overview
from kledger.site.publisher import Publisher
from kledger.site.topic_pages import TopicPage, View
from kledger.site.topic_panels import panels_of
from kledger.standard.twins import standard_operations

_CARDS = 6
_CHIPS = 60


def write_home_page(
    publisher: Publisher, topics: list[TopicPage], models: list[ModelPage], overview: Overview
) -> None:
    topics = sorted(
        topics,
        key=lambda page: (
            page.topic.featured,
            (page.opening.strength, page.opening.rivals) if page.opening else (),
        ),
        reverse=True,
    )
    entries = publisher.standings.entries.values()
    publisher.mkdocs_page(
        "",
        "home",
        publisher.settings.name,
        runs=len(entries),
        operations=len(publisher.registry.all(Operation)),
        topics=sorted(topics[:_CHIPS], key=lambda page: page.topic.title.casefold()),
        examples=sorted(_examples(topics, publisher), key=_doubt)[:_CARDS],
        models=models,
        gpus=[scope for scope in overview.devices if scope.is_gpu],
        sources=overview.sources,
        levels=Counter(entry.evidence.name for entry in entries),
        bars=bars,
        standard=standard_operations(publisher.registry),
    )


class _Example(NamedTuple):
    page: TopicPage
    view: View
    comparison: Comparison
    verdict: RangeVerdict | None


def _doubt(example: _Example) -> tuple[bool, bool]:
    """A verdict between projects over many sizes comes first, and a tie last."""
    verdict = example.verdict
    ahead = {kernel.project_name for kernel in verdict.ahead} if verdict else set()
    beats_another = verdict and any(k.project_name not in ahead for k in verdict.behind)
    return not beats_another, not (verdict or example.comparison.winner)


def _examples(topics: list[TopicPage], publisher: Publisher) -> Iterator[_Example]:
    """Of each topic, its best GPU tables that have a verdict, or failing that its best."""
    for page in topics:
        views = (view for view in page.views if view.is_gpu)
        if found := [one for view in views if (one := _example(page, view, publisher))]:
            yield min(found, key=_doubt)


def _example(page: TopicPage, view: View, publisher: Publisher) -> _Example | None:
    """The table of the middle time, so no extreme is on show."""
    contested = [c for c in view.speeds if c.is_contested and c in publisher.counted]
    if not contested:
        return None
    tables = panels_of(contested, publisher.standings)[0].comparisons
    ranges = chain.from_iterable(publisher.standings.ranges_of(tables))
    verdict = next((one for one in ranges if one.leads), None)
    if verdict:
        rival = verdict.behind[0]
        tables = [
            c for c in verdict.comparisons if any(e.implementation is rival for e in c.ranked)
        ]
    tables = sorted(tables, key=lambda c: (c.best.score, c.key))
    return _Example(page, view, tables[len(tables) // 2], verdict)
