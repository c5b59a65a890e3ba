"""How ROCm names a card, and what a sandbox needs in order to reach one."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from kledger.timing.backends.vendor import Software, Vendor, nth_visible
from kledger.timing.processes.sandbox import GpuAccess
from kledger.timing.results import Machine

_NODES = Path("/dev")
_DRIVER_VERSION = Path("/sys/module/amdgpu/version")  # absent if the driver is Linux's own
# The runtime finds its cards in sysfs, and their names under /opt.
_SETTINGS = ("/sys/class/kfd", "/sys/class/drm", "/sys/dev/char", "/opt/amdgpu")
_PASSED_ON = ("ROCR_VISIBLE_DEVICES", "ROCM_PATH", "HSA_OVERRIDE_GFX_VERSION")


class Amd(Vendor):
    name = "amd"
    why_no_gate = "ROCm has no events that span all of a process's streams"
    unreported_cache_bytes = 256 * 2**20  # an MI300X's Infinity Cache

    def is_target_of(self, build: Any) -> bool:
        return build.hip is not None

    def has_driver(self) -> bool:
        return (_NODES / "kfd").exists()

    def architecture(self, properties: Any) -> str:
        """Without its features, as in gfx942:sramecc+:xnack-."""
        return str(properties.gcnArchName).partition(":")[0]

    def product(self, properties: Any) -> str:
        """Without libdrm's list of names, as in many containers, every card has the same one."""
        if properties.name.strip() not in ("", "AMD Radeon Graphics"):
            return str(properties.name)
        units, memory = properties.multi_processor_count, round(properties.total_memory / 2**30)
        return f"AMD {self.architecture(properties)} ({units} processors, {memory} GiB)"

    def software(self, build: Any, convolution_library: str | None) -> Software:
        # Older builds state only HIP's version, which begins with ROCm's two numbers.
        rocm = getattr(build, "rocm", None) or ".".join(build.hip.split(".")[:2])
        return Software(None, {"rocm": rocm, "hip": build.hip, "miopen": convolution_library})

    def sandbox_access(self, index: int) -> GpuAccess:
        """Only the runtime knows which render node is which card, so all are bound."""
        nodes = [_NODES / "kfd", _NODES / "dxg", *sorted(_NODES.glob("dri/renderD*"))]
        folders = [*map(Path, _SETTINGS), *sorted(Path("/opt").glob("rocm*"))]
        listed = os.environ.get("HIP_VISIBLE_DEVICES", os.environ.get("CUDA_VISIBLE_DEVICES"))
        variables = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
        variables["HIP_VISIBLE_DEVICES"] = nth_visible(listed, index) or "-1"
        return GpuAccess(nodes, {folder: folder for folder in folders}, variables)

    def with_settings(self, machine: Machine, uuid: str | None) -> Machine:
        with suppress(OSError):
            return replace(machine, driver=_DRIVER_VERSION.read_text().strip())
        return machine
