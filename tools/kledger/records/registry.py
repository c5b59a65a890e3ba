"""The records of a registry, by digest."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TypeVar, cast

from kledger.errors import LedgerError
from kledger.formatting import plural
from kledger.grouping import grouped
from kledger.records.findings import quoted
from kledger.records.record import Record
from kledger.records.sources import Sources

R = TypeVar("R", bound=Record)
_DIGEST_PREFIX = re.compile("(?:sha256:)?([0-9a-f]{4,64})")


class Registry:
    """An immutable set of records, and the files that they pin."""

    def __init__(
        self, records: Iterable[Record] = (), sources: Sources | None = None, root: Path = Path()
    ) -> None:
        self.root = root
        self.sources = sources or Sources()
        self._records: dict[str, Record] = {}
        for record in records:
            self._records.setdefault(record.digest, record)
        self._by_type: dict[type, list[Record]] = {}

    def __len__(self) -> int:
        return len(self._records)

    def __iter__(self) -> Iterator[Record]:
        return iter(self._records.values())

    def __contains__(self, digest: object) -> bool:
        return digest in self._records

    def all(self, record_type: type[R]) -> list[R]:
        """Every record of a type, by digest."""
        if record_type not in self._by_type:
            found = (record for record in self if isinstance(record, record_type))
            self._by_type[record_type] = sorted(found, key=lambda record: record.digest)
        return cast(list[R], self._by_type[record_type])

    def find(self, digest: str | None, record_type: type[R]) -> R | None:
        record = self._records.get(digest or "")
        return record if isinstance(record, record_type) else None

    def get(self, digest: str, record_type: type[R]) -> R:
        record = self.find(digest, record_type)
        if record is None:
            raise LedgerError(f"the registry has no record {digest}; run: kledger validate")
        return record

    def without(self, digests: Collection[str]) -> "Registry":
        kept = (record for record in self if record.digest not in digests)
        return Registry(kept, self.sources, self.root)

    def named(self, name: str) -> list[Record]:
        return self._by_name.get(name, [])

    def matching(self, reference: str, kinds: Collection[str] = ()) -> list[Record]:
        """The records that a digest, a prefix of one or a name could mean."""
        reference = reference.strip()
        if reference in self._records:
            found = [self._records[reference]]
        else:
            found = list(self.named(reference.lower()))
            if prefix := _DIGEST_PREFIX.fullmatch(reference.lower()):
                starts = self._by_first_digits.get(prefix[1][:4], [])
                found += [r for r in starts if r.digest.startswith(prefix[1], 7) and r not in found]
        return [record for record in found if not kinds or record.kind in kinds]

    def resolve(self, reference: str, kinds: Collection[str] = ()) -> Record:
        """The one record that `reference` means, among `kinds` if any are given."""
        found = self.matching(reference, kinds)
        if len(found) != 1:
            raise LedgerError(unresolved(reference, kinds, found))
        return found[0]

    @cached_property
    def _by_name(self) -> dict[str, list[Record]]:
        return grouped(self, lambda record: record.name)

    @cached_property
    def _by_first_digits(self) -> dict[str, list[Record]]:
        return grouped(self, lambda record: record.digest[7:11])


def unresolved(reference: str, kinds: Collection[str], found: list[Record]) -> str:
    if not found:
        what = " or ".join(kinds) or "record"
        return f"no {what} has the name or digest {quoted(reference)}; check it, or add the record"
    options = ", ".join(f"{record.short} ({record.kind})" for record in found[:8])
    count = plural(len(found), "record")
    return f"{quoted(reference)} could mean {count}; give a digest: {options}"
