"""Reading changed files, and checking and ranking the groups that they touch."""

from collections.abc import Iterator
from dataclasses import fields
from datetime import datetime

from kledger.formatting import short
from kledger.index import stamps
from kledger.index.database import Database
from kledger.index.snapshot import Group, IndexView, registry_of
from kledger.progress import track
from kledger.ranking.groups import AFFECT_EVERY_GROUP, SHARED, groups_of, links_of
from kledger.ranking.standings import rank
from kledger.records.boards import SpotCheck
from kledger.records.checks import RecordChecker, Summaries
from kledger.records.findings import InvalidRecords, errors_in
from kledger.records.listing import digest_in_name, is_source_path
from kledger.records.loading import Loader
from kledger.records.notices import Notice
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.runs import Run
from kledger.records.signatures import Verification
from kledger.searching.cards import by_operation, cards_of

_RESULTS = (Run, SpotCheck, Verification, Notice)


def updated(old: IndexView, changed: set[str], files: stamps.Files, now: datetime) -> IndexView:
    database, loader = old.database, Loader(old.listing)
    present = sorted(changed & files.keys())
    for path in track(present, "Reading changed files"):
        if is_source_path(path):
            loader.check_source(path)
        else:
            loader.read(path)
    fresh, was_shared = loader.records, old.records([old.shared])
    shared = [r for r in was_shared if r.path not in changed]
    shared += [r for r in fresh if isinstance(r, SHARED)]
    shared_digests = {record.digest for record in shared}

    if any(isinstance(r, AFFECT_EVERY_GROUP) and r.path in changed for r in was_shared + fresh):
        stale = set(old.groups)
    else:
        # A valid file's name holds its short digest, also once it is gone.
        touched = set(map(digest_in_name, changed))
        touched |= {short(d) for r in fresh for d in links_of(r) if d not in shared_digests}
        stale = {g for g in old.groups if not touched.isdisjoint(database.get(g.mentions))}
    for group in stale:
        loader.summaries |= database.get(group.summaries)
    grouped = [r for r in old.records(stale) if r.path not in changed]
    grouped += [r for r in fresh if r.digest not in shared_digests]
    registry = registry_of(shared + grouped, old.listing)

    checker = RecordChecker(registry, now, summaries=loader.summaries)
    faults = (f for r in track(shared + grouped, "Checking records") for f in checker.faults(r))
    if not (loader.findings or old.listing.findings or any(f.severity == "error" for f in faults)):
        first, *built = _stored(
            [shared, *groups_of(grouped, shared_digests)], registry, loader.summaries, database
        )
        kept = [group for group in old.groups if group not in stale]
        return IndexView(database, old.listing, first, kept + built)
    # The findings are those of a full check, which need not parse again what is known.
    loader.adopt(r for r in old.records([old.shared, *old.groups]) if r.path not in changed)
    errors = errors_in(loader.inspect(now)[1])
    raise InvalidRecords(errors) if errors else stamps.FilesChanged


def _stored(
    groups: list[list[Record]], registry: Registry, summaries: Summaries, database: Database
) -> Iterator[Group]:
    standings = rank(registry)
    tables, cards = by_operation(standings), {c.operation: c for c in cards_of(standings)}
    for records in track(groups, "Indexing"):
        own = [cards[d] for d in dict.fromkeys(r.digest for r in records) if d in cards]
        names = [name for record in records for name in (record.name, record.digest)]
        names += [comparison.key for card in own for comparison in tables[card.operation]]
        pins = sorted({pin for record in records for pin in registry.sources.pinned_by(record)})
        links = [link for record in records for link in links_of(record)]
        documents = (
            [(r.path, r.digest, r.manifest) for r in records if not isinstance(r, _RESULTS)],
            [(r.path, r.digest, r.manifest) for r in records if isinstance(r, _RESULTS)],
            names,
            [[getattr(card, field.name) for field in fields(card)] for card in own],
            sorted(set(map(short, links + pins))),
            {pin: summaries[pin] for pin in pins if pin in summaries},
        )
        yield Group(*map(database.put, documents))
