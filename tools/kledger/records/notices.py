"""What is said about a record after it is merged."""

from datetime import datetime

from kledger.grouping import grouped
from kledger.records.definitions import UNKNOWN_CODE
from kledger.records.record import Record, instant_field, spec_field
from kledger.records.registry import Registry


class Notice(Record):
    __slots__ = ()

    issued_at: datetime = instant_field("issuedAt")


class Retraction(Notice):
    kind = "Retraction"
    __slots__ = ()

    target_digest: str = spec_field("targetDigest")
    reason: str = spec_field("reason")
    successor_digest: str | None = spec_field("supersededByDigest")


class Attestation(Notice):
    kind = "Attestation"
    __slots__ = ()

    run_digest: str = spec_field("runDigest")
    verdict: str = spec_field("verdict")
    author: str = spec_field("author")
    note: str | None = spec_field("note")
    url: str | None = spec_field("url")


class Acceptance(Record):
    """What maintainers stand behind. It lists digests, since anyone can write a name.

    They are not marked as references, which would put all of a source into one group.
    """

    kind = "Acceptance"
    __slots__ = ()

    records: list[str] = spec_field("records", read=list)
    issued_at: datetime = instant_field("issuedAt")

    @property
    def is_withdrawal(self) -> bool:
        return bool(self.at("withdrawn"))


class Amendment(Record):
    """Corrects what a record shows. It changes only metadata, so no digest changes."""

    kind = "Amendment"
    __slots__ = ()

    target: str = spec_field("target")
    issued_at: datetime = instant_field("issuedAt")

    def applied_to(self, record: Record) -> Record:
        urls = [url for url in (self.at("url"), *record.source_urls) if url]
        labels = record.labels | {"amended": str(self.issued_at.date())}
        labels |= {"install": self.at("install")} if self.at("install") else {}
        changes = {
            "description": self.spec.get("description", record.description),
            "labels": labels | (UNKNOWN_CODE if self.at("codeIsUnknown") else {}),
            "sourceRefs": [{"url": url} for url in dict.fromkeys(urls) if url != self.target],
        }
        metadata = {name: value for name, value in (record.metadata | changes).items() if value}
        return type(record)(record.manifest | {"metadata": metadata}, record.digest, record.path)


def amended(registry: Registry) -> Registry:
    """`registry` as it is to be shown."""
    aimed_at = grouped(registry.all(Amendment), lambda amendment: amendment.target)

    def shown(record: Record) -> Record:
        found = (
            one for key in (record.digest, *record.source_urls) for one in aimed_at.get(key, ())
        )
        for amendment in sorted(found, key=lambda one: (one.issued_at, one.digest)):
            record = amendment.applied_to(record)
        return record

    return Registry(map(shown, registry), registry.sources, registry.root) if aimed_at else registry
