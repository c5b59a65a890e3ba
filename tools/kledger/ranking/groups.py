"""The smallest sets of records that can be checked and ranked apart from all others.

A group is an operation with all that refers to it, directly or not. Operations share a group when
a record refers to both, or their kernels have the same source. Shared records are in no group.
Given a group and the shared records, `rank` says of it what it says given the whole registry.

A rule that lets one record bear on another needs a tie between the two. A field marked
`x-refers-to` is one already; any other goes into `links_of`. A kind that may bear on any record
goes into `AFFECT_EVERY_GROUP`.
"""

from collections.abc import Collection, Iterable

from kledger.grouping import connected
from kledger.records.definitions import Environment, Implementation, Project, Protocol
from kledger.records.hardware import Hardware
from kledger.records.notices import Acceptance, Amendment
from kledger.records.record import Record
from kledger.records.schema import references_of
from kledger.records.signatures import Qualification, Runner

AFFECT_EVERY_GROUP = (Project, Hardware, Runner, Amendment, Acceptance)
SHARED = (*AFFECT_EVERY_GROUP, Protocol, Environment, Qualification)
"""A protocol, an environment or a qualification affects only the groups that refer to it."""


def links_of(record: Record) -> list[str]:
    """Its own digest, and those that tie it to other records."""
    links = [record.digest, *references_of(record)]
    if isinstance(record, Implementation):
        links += filter(None, (record.source_digest, record.tree_digest))
    return links


def groups_of(records: Iterable[Record], shared: Collection[str]) -> list[list[Record]]:
    """Those of `records` whose digests are not in `shared`, in their groups."""
    own = [record for record in records if record.digest not in shared]
    return connected(own, lambda record: (link for link in links_of(record) if link not in shared))
