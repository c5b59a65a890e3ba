"""Every GPU maker, and the one that the installed torch was built for."""

import runpy
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from kledger.timing.backends.amd.vendor import Amd
from kledger.timing.backends.nvidia.vendor import Nvidia
from kledger.timing.backends.vendor import Vendor
from kledger.timing.job import card_index
from kledger.timing.processes.sandbox import GpuAccess

VENDORS: dict[str, Vendor] = {vendor.name: vendor for vendor in (Amd(), Nvidia())}


def vendor_of(build: Any) -> Vendor | None:
    return next((vendor for vendor in VENDORS.values() if vendor.is_target_of(build)), None)


@cache
def installed_build() -> SimpleNamespace:
    """`torch.version`, without importing torch."""
    spec = find_spec("torch")
    assert spec and spec.origin
    return SimpleNamespace(**runpy.run_path(str(Path(spec.origin).with_name("version.py"))))


def sandbox_access(device: str) -> GpuAccess | None:
    """None for a CPU."""
    if device == "cpu" or not (vendor := vendor_of(installed_build())):
        return None
    return vendor.sandbox_access(card_index(device))
