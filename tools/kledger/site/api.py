"""The static JSON API. Within a version, fields are added and never removed."""

from typing import Any

import msgspec

from kledger.grouping import grouped
from kledger.present.documents import comparison_json, ranges_json, record_json, run_json
from kledger.progress import track
from kledger.records.definitions import Implementation, Operation
from kledger.records.runs import Run
from kledger.site import addresses
from kledger.site.publisher import Publisher

_LISTED_PER_PAGE = 1000


compact_json = msgspec.json.Encoder().encode


def write_api(publisher: Publisher) -> None:
    standings, registry = publisher.standings, publisher.registry

    def write(collection: str, digest: str, document: dict[str, Any]) -> None:
        publisher.folder.write(addresses.api(collection, digest), compact_json(document))

    by_kernel = grouped(standings.entries.values(), lambda entry: entry.implementation)
    for record in track(sorted(registry, key=lambda record: record.kind), "Writing the API"):
        if isinstance(record, Run):
            write("runs", record.digest, run_json(standings.entries[record.digest], standings))
        elif isinstance(record, Operation):
            tables = publisher.by_operation.get(record, ())
            results = {
                "comparisons": [c.key for c in tables],
                "ranges": ranges_json(tables, standings),
            }
            write("operations", record.digest, record_json(record) | results)
        elif isinstance(record, Implementation):
            runs = [
                {"run": entry.run.digest, "comparisonKey": entry.comparison.key, "rank": entry.rank}
                for entry in by_kernel.get(record, ())
            ]
            write("records", record.digest, record_json(record) | {"runs": runs})
        else:
            write("records", record.digest, record_json(record))
    for comparison in standings.comparisons:
        write("comparisons", comparison.key, comparison_json(comparison))

    operations = [
        {"digest": o.digest, "name": o.name, "title": o.title, "family": o.family}
        for o in registry.all(Operation)
    ]
    pages: list[str] = []
    for start in range(0, len(operations), _LISTED_PER_PAGE):
        pages.append(f"operations/page-{len(pages) + 1}.json")
        listed = {"operations": operations[start : start + _LISTED_PER_PAGE]}
        publisher.folder.write(addresses.API + pages[-1], compact_json(listed))
    counts = {
        "operations": len(operations),
        "comparisons": len(standings.comparisons),
        "runs": len(standings.entries),
    }
    index = {
        "version": 1,
        "built": publisher.settings.now.date().isoformat(),
        "counts": counts,
        "operationPages": pages,
    }
    publisher.folder.write(f"{addresses.API}index.json", compact_json(index))
    _write_topics(publisher)
    guide = publisher.render("llms.txt", root=publisher.settings.url or "")
    publisher.folder.write("llms.txt", guide)


def _write_topics(publisher: Publisher) -> None:
    topics = [
        {
            "title": topic.title,
            "names": topic.names,
            "page": addresses.topic(topic),
            "operations": [operation.digest for operation in operations],
        }
        for topic, operations in grouped(publisher.topic_of, publisher.topic_of.__getitem__).items()
    ]
    publisher.folder.write(f"{addresses.API}topics.json", compact_json({"topics": topics}))
