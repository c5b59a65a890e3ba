"""What is new: the page of recent changes, and an Atom feed of changes of first place."""

from heapq import nlargest

from kledger.ranking.comparisons import Comparison
from kledger.ranking.history import LATEST_CHANGES, Reign
from kledger.records.canonical import json_digest
from kledger.records.notices import Retraction
from kledger.site import addresses
from kledger.site.publisher import Publisher

_RECENT = 100


def write_changes(publisher: Publisher, changes: list[tuple[Comparison, Reign]]) -> None:
    standings, settings = publisher.standings, publisher.settings
    # Each table's last change, which the pages describe by today's standing.
    latest = [(table, reign) for table, reign in dict(changes).items() if table.ranked]
    changes = nlargest(LATEST_CHANGES, latest, key=lambda change: change[1].since)
    entries = (entry for comparison in standings.comparisons for entry in comparison.entries)
    notices = publisher.registry.all(Retraction)
    standing = [r for r in notices if r in standings.notices.retractions_of(r.target_digest)]
    withdrawals = [
        (r, standings.entries[r.target_digest])
        for r in standing
        if r.target_digest in standings.entries
    ]
    publisher.mkdocs_page(
        "changes/",
        "changes",
        "Recent changes",
        changes=changes,
        newest=nlargest(_RECENT, entries, key=lambda entry: entry.observed_at),
        withdrawals=nlargest(_RECENT, withdrawals, key=lambda pair: pair[0].issued_at),
    )
    feed = publisher.render(
        "feed.xml",
        root=settings.url or addresses.root_from(addresses.FEED),
        identity=json_digest({"feed": settings.url or settings.name}),
        updated=changes[0][1].since if changes else settings.now,
        changes=changes,
    )
    # XML has no way to write these, and a reader refuses a feed that holds one.
    unwritable = [*range(9), 11, 12, *range(14, 32), 0xFFFE, 0xFFFF]
    publisher.folder.write(addresses.FEED, str(feed).translate(dict.fromkeys(unwritable, " ")))
