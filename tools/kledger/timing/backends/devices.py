"""The interface that a worker needs from a device, and the choice of device."""

from typing import Protocol

import torch

from kledger.timing.backends.cpu import Cpu
from kledger.timing.backends.gpu import Gpu
from kledger.timing.backends.nvidia.device_memory import DeviceMemory as DeviceMemory
from kledger.timing.backends.nvidia.timer import GatedTimer as GatedTimer
from kledger.timing.backends.vendors import VENDORS, vendor_of
from kledger.timing.job import card_index
from kledger.timing.processes.messages import Described
from kledger.timing.results import Failure, Status


class Device(Protocol):
    where: torch.device

    def finish(self) -> None:
        """Finish what is queued, and fail if the kernel has changed how the device behaves."""

    def release_memory(self) -> None:
        """Between turns: free cached memory that other processes may need."""

    def reserve_memory(self) -> None:
        """Allocate that memory again, so that the timed call does not pay for it."""


def open_device(name: str, gated: bool) -> Device:
    return Cpu() if name == "cpu" else (GatedTimer if gated else Gpu)(card_index(name))


def describe(name: str) -> Described:
    """`auto` is the CPU where torch finds no GPU."""
    if name != "cpu" and vendor_of(torch.version) and torch.cuda.is_available():
        return Gpu(card_index(name)).describe()
    if name == "cpu":
        return Described(str(torch.__version__))
    why = f"torch {torch.__version__} finds no GPU"
    driver = next((vendor for vendor in VENDORS.values() if vendor.has_driver()), None)
    why += f", though {driver.name.upper()}'s driver is installed" if driver else " here"
    if name != "auto":
        raise Failure(Status.runtime_error, f"{why}; try --device cpu")
    return Described(str(torch.__version__), caveat=f"The CPU is used: {why}." if driver else None)
