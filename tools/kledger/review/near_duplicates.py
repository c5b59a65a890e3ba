"""New protocols and environments so like a known one that they split its comparisons."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import cast

from kledger.formatting import listing
from kledger.ranking.standings import Standings
from kledger.records.definitions import Environment, Protocol
from kledger.records.findings import quoted
from kledger.records.record import Record
from kledger.review.sentences import flattened
from kledger.review.warnings import RecordWarning, warning

MOST_DIFFERENCES = 3
# Bounds the pairs compared when one pull request brings thousands.
_MOST_CANDIDATES = 200


def near_duplicates(added: Iterable[Record], standings: Standings) -> Iterator[RecordWarning]:
    new = dict.fromkeys(record for record in added if _can_split(record))
    if not new:
        return
    family_of = cache(lambda record: _family(record, standings))
    # Where each is used: two that are never used alike split nothing.
    uses: dict[Record, set[object]] = defaultdict(set)
    for c in standings.comparisons:
        uses[c.protocol].add((c.workload, family_of(c.environment)))
        uses[c.environment].add((c.workload, family_of(c.protocol)))
    by_family: dict[tuple[str, str], list[Record]] = defaultdict(list)
    for record in standings.registry:
        if _can_split(record) and record not in new:
            by_family[family_of(record)].append(record)
    fields = cache(lambda record: flattened(record.spec))
    for record in new:
        family, own = by_family[family_of(record)], uses[record]
        near = [
            (_differences(fields(record), fields(other)), other)
            for other in family[:_MOST_CANDIDATES]
            if not own or not own.isdisjoint(uses[other])
        ]
        family.append(record)
        differences, other = min(near, key=lambda pair: _weight(pair[0]), default=({}, None))
        if other and _weight(differences) <= MOST_DIFFERENCES:
            yield record, warning("near-duplicate", ("spec",), _message(record, other, differences))


def _can_split(record: Record) -> bool:
    """A runner's environment is meant to stand apart."""
    is_own = isinstance(record, Environment) and record.runner_fingerprint is None
    return is_own or isinstance(record, Protocol)


def _plain(text: str | None) -> str:
    return re.sub(r"[\s_-]+", "", (text or "").casefold())


def _family(record: Record, standings: Standings) -> tuple[str, str]:
    """Another GPU or another harness is no accident, nor is a new version of our method."""
    if isinstance(record, Environment):
        return record.kind, _plain(standings.device(record)).removeprefix("nvidia")
    version = record.at("harness", "version") if cast(Protocol, record).is_ours else ""
    return record.kind, _plain(f"{record.at('harness', 'name')} {version}")


Differences = dict[str, tuple[str | None, str | None]]


def _differences(ours: dict[str, str], theirs: dict[str, str]) -> Differences:
    pairs = {name: (ours.get(name), theirs.get(name)) for name in ours | theirs}
    return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}


def _weight(differences: Differences) -> int:
    """Another spelling of the same value counts for nothing."""
    return sum(_plain(ours) != _plain(theirs) for ours, theirs in differences.values())


def _message(record: Record, other: Record, differences: Differences) -> str:
    def shown(value: str | None) -> str:
        return "unset" if value is None else quoted(value)

    fields = [f"{name} ({shown(a)} against {shown(b)})" for name, (a, b) in differences.items()]
    noun = "protocol" if isinstance(record, Protocol) else "environment"
    return (
        f"this {noun} is a near-duplicate of {other.name} ({other.short}), so their runs are "
        f"split between tables. It differs only in {listing(fields or ['an empty field'])}; "
        "if they are the same, use that one"
    )
