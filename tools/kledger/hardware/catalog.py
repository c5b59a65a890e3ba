"""Which Hardware record a name or an environment means. An ambiguous name matches none."""

import re
from collections.abc import Hashable, Iterable
from functools import cache

from kledger.bundled import BUNDLED
from kledger.errors import LedgerError
from kledger.records.definitions import Environment
from kledger.records.findings import quoted
from kledger.records.hardware import Hardware, current

SHIPPED_HARDWARE = BUNDLED / "registry" / "hardware"
_BRANDS = {"nvidia", "tesla", "geforce", "rtx", "amd", "instinct", "gpu", "tensor", "core"}
_WORD = re.compile(r"(\d+) ?gi?b?\b|(sxm)\d?|rtx|[a-z0-9]+")
_MEMORY_TOLERANCE = 0.1  # Drivers keep some for themselves.


def _words(name: str) -> frozenset[str]:
    """ "A100-SXM4-80GB" and "NVIDIA A100 80 GB SXM" have the same words."""
    plain = re.sub("[^a-z0-9]+", " ", name.lower()).replace("pci e", "pcie")
    plain = re.sub(r"(?<=\d)(?=nvl|ada|pcie|sxm)", " ", plain)
    found = (f"{w[1]}gb" if w[1] else w[2] or w[0] for w in _WORD.finditer(plain))
    return frozenset(found) - _BRANDS


def _vocabulary(hardware: Hardware) -> frozenset[str]:
    memory = f"{round(hardware.memory_bytes / 2**30)}GB {hardware.memory_technology or ''}"
    return _words(" ".join([*hardware.names, hardware.form_factor or "", memory]))


class HardwareCatalog:
    def __init__(self, records: Iterable[object]) -> None:
        """`records` is a Registry, or any records."""
        known = dict.fromkeys(record for record in records if isinstance(record, Hardware))
        self.all = sorted(current(known), key=lambda hardware: (hardware.product, hardware.digest))
        self._names = {record: [_words(name) for name in record.names] for record in self.all}
        self._vocabularies = {record: _vocabulary(record) for record in self.all}
        self._of: dict[Environment, Hardware | None] = {}
        self._named: dict[str, Hardware | None] = {}

    def with_shipped(self) -> "HardwareCatalog":
        """These records, and the package's own for the GPUs that they leave out."""
        missing = (
            h for h in shipped_hardware() if not any(map(self._fitting, map(_words, h.names)))
        )
        return HardwareCatalog([*self.all, *missing])

    def find(self, name: str) -> Hardware | None:
        if name not in self._named:
            fitting = self._fitting(_words(name))
            self._named[name] = fitting[0] if len(fitting) == 1 else None
        return self._named[name]

    def identity(self, name: str) -> Hashable:
        """Equal for two names of one GPU, also of one that has no record."""
        words = re.findall(r"[^\W_]+", name.casefold())
        return self.find(name) or " ".join(word for word in words if word not in _BRANDS)

    def resolve(self, name: str) -> Hardware:
        if found := self.find(name):
            return found
        words = _words(name)
        near = self._fitting(words) or [h for h in self.all if words <= self._vocabularies[h]]
        options = "; ".join(hardware.product for hardware in near or self.all)
        if len(near) == 1 and words:
            raise LedgerError(f'no GPU goes by {quoted(name)} alone; did you mean "{options}"?')
        if near and words:
            raise LedgerError(f"{quoted(name)} could be more than one GPU; name one of: {options}")
        raise LedgerError(f"no Hardware record goes by {quoted(name)}; these are known: {options}")

    def of(self, environment: Environment) -> Hardware | None:
        if environment not in self._of:
            stated = environment.at("hardware", "memoryBytes") or 0
            found = self.find(environment.device) or self._by_memory(environment.device, stated)
            # A GH200 or an H20 with more memory is another GPU, whose memory is faster too.
            larger = found and stated > found.memory_bytes * (1 + _MEMORY_TOLERANCE)
            self._of[environment] = None if larger else found
        return self._of[environment]

    def _by_memory(self, name: str, stated: int) -> Hardware | None:
        """The stated size of memory may settle what the name leaves open."""
        sizes = {
            h.memory_bytes for h in self.all if abs(stated / h.memory_bytes - 1) < _MEMORY_TOLERANCE
        }
        found = {self.find(f"{name} {round(size / 2**30)}GB") for size in sizes} - {None}
        return found.pop() if len(found) == 1 else None

    def _fitting(self, words: frozenset[str]) -> list[Hardware]:
        return [
            hardware
            for hardware, names in self._names.items()
            if words <= self._vocabularies[hardware]
            and any(name and name <= words for name in names)
        ]


@cache
def shipped_hardware() -> list[Hardware]:
    """The records that come with the package, superseded ones too."""
    from kledger.records.drafts import read_records  # Ranking starts quicker without it.

    records = read_records(sorted(SHIPPED_HARDWARE.rglob("*.yaml")))
    return [record for record in records if isinstance(record, Hardware)]
