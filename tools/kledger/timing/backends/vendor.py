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
    """Watches a GPU during a measurement. This base class reads nothing."""

    def __init__(self, is_gpu: bool = True) -> None:
        self.conditions = Conditions(tenants_unknown=is_gpu)

    def count_tenants(self, ours: int = 0) -> None:
        """`ours` of the GPU's processes are our workers. Every other one is foreign."""

    def read_clocks(self) -> None:
        """Read the clocks, just after a sample."""


class Vendor(ABC):
    """`build` is `torch.version`, and `properties` comes from `get_device_properties`."""

    name: str
    why_no_gate: str | None = None
    unreported_cache_bytes = 0  # a cache behind L2, which must be flushed too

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
        """What a sandbox needs to reach this GPU, which is device 0 inside it."""

    @abstractmethod
    def with_settings(self, machine: Machine, uuid: str | None) -> Machine:
        """Adds the driver's settings. Raises LedgerError if the GPU cannot be used."""

    def product(self, properties: Any) -> str:
        return str(properties.name)

    def build_variables(self, architecture: str) -> dict[str, str]:
        """With these, a process sees no GPU, and builds an extension as it would beside one."""
        return {"CUDA_VISIBLE_DEVICES": "", "HIP_VISIBLE_DEVICES": "-1"}

    def monitor(self, uuid: str | None) -> Monitor:
        return Monitor()

    def set_l2_aside(self) -> bool:
        """For a probe: reserve part of L2 for this process, if the card allows it."""
        return False


def nth_visible(listed: str | None, index: int) -> str:
    """The entry that `cuda:index` stands for, in a variable such as CUDA_VISIBLE_DEVICES."""
    return str(index) if listed is None else "".join(listed.split(",")[index : index + 1])
