"""The home page: topics and GPU results first."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from kledger.ranking.comparisons import Comparison
from kledger.ranking.ranges import RangeVerdict
from kledger.records.definitions import Operation
from kledger.site.charts import bars
from kledger.site.overview_pages import Overview
from kledger.site.publisher import Publisher
from kledger.site.topic_pages import TopicPage
from kledger.site.topic_panels import panels_of
from kledger.standard.twins import standard_operations

_CARDS = 6
_CHIPS = 60


def write_home_page(publisher: Publisher, topics: list[TopicPage], overview: Overview) -> None:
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
        examples=list(islice(_examples(topics, publisher), _CARDS)),
        gpus=[scope for scope in overview.devices if scope.is_gpu],
        sources=overview.sources,
        levels=Counter(entry.evidence.name for entry in entries),
        bars=bars,
        standard=standard_operations(publisher.registry),
    )


def _examples(
    topics: list[TopicPage], publisher: Publisher
) -> Iterator[tuple[TopicPage, Comparison, RangeVerdict | None]]:
    """Of each topic's best GPU tables, the one of the middle time, so no extreme is on show.

    It is from their first range with a verdict, if they have one.
    """
    for page in topics:
        if contested := [
            c
            for c in (page.opening.speeds if page.opening else ())
            if c.is_contested and c in publisher.counted
        ]:
            best = panels_of(contested)[0].comparisons
            ranges = chain.from_iterable(publisher.standings.ranges_of(best))
            verdict = next((one for one in ranges if one.leads), None)
            best = verdict.comparisons if verdict else best
            yield page, sorted(best, key=lambda c: (c.best.score, c.key))[len(best) // 2], verdict
