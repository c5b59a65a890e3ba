"""What the harness must know of a GPU's maker. Nothing here imports torch."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from kledger.timing.processes.sandbox import GpuAccess
from kledger.timing.results import Conditions, Machine


@dataclass(frozen=True)
class Software:
    toolkit: str | None  # for a record's cudaToolkit
    libraries: dict[str, str | None]


class Monitor:
    """Watches a card during a measurement. This one can see nothing."""

    def __init__(self, is_gpu: bool = True) -> None:
        self.conditions = Conditions(tenants_unknown=is_gpu)

    def count_tenants(self) -> None:
        """While none of our workers is on the card: whoever is then is another tenant."""

    def look(self) -> None:
        """Read the clocks, just after a sample."""


class Vendor(ABC):
    """`build` is `torch.version`, and `properties` what `get_device_properties` gives."""

    name: str
    why_no_gate: str | None = None
    unreported_cache_bytes = 0  # behind the L2, and to be flushed with it

    @abstractmethod
    def is_target_of(self, build: Any) -> bool: ...

    @abstractmethod
    def has_driver(self) -> bool: ...

    @abstractmethod
    def architecture(self, properties: Any) -> str: ...

    @abstractmethod
    def software(self, build: Any, convolution_library: str | None) -> Software: ...

    @abstractmethod
    def sandbox_access(self, index: int) -> GpuAccess:
        """Inside, that card is the first."""

    @abstractmethod
    def with_settings(self, machine: Machine, uuid: str | None) -> Machine:
        """Adds what the driver tells. Raises LedgerError if the card cannot be used."""

    def product(self, properties: Any) -> str:
        return str(properties.name)

    def monitor(self, uuid: str | None) -> Monitor:
        return Monitor()

    def set_l2_aside(self) -> bool:
        """For a probe: reserve part of L2 for this process, if the card allows it."""
        return False


def nth_visible(listed: str | None, index: int) -> str:
    """The entry that `cuda:index` stands for, in a variable such as CUDA_VISIBLE_DEVICES."""
    return str(index) if listed is None else "".join(listed.split(",")[index : index + 1])
