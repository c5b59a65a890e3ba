"""What maintainers stand behind. It goes by digest, since anyone can write a name."""

from datetime import datetime

from kledger.records.record import Record


class Acceptance(Record):
    """Its digests are no references: those would put all of a source into one group."""

    kind = "Acceptance"
    __slots__ = ()

    @property
    def records(self) -> list[str]:
        return list(self.spec["records"])

    @property
    def is_withdrawal(self) -> bool:
        return bool(self.at("withdrawn"))

    @property
    def issued_at(self) -> datetime:
        return self._instant("issuedAt")
