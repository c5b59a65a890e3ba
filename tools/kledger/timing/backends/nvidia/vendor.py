"""How CUDA names a card, and what a sandbox needs in order to reach one and no other."""

import ctypes
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from kledger.errors import LedgerError
from kledger.hardware.architectures import nvidia_architecture
from kledger.timing.backends.nvidia import driver, nvml
from kledger.timing.backends.nvidia.driver import Driver, DriverError
from kledger.timing.backends.vendor import Monitor, Software, Vendor, nth_visible
from kledger.timing.processes.sandbox import GpuAccess
from kledger.timing.results import Machine

_NODES = Path("/dev")
_FOR_EVERY_CARD = ("nvidiactl", "nvidia-uvm", "nvidia-uvm-tools")
_UNDER_WSL = "dxg"
_TOOLKIT = Path("/opt/cuda")  # elsewhere it is under /usr
_DRIVER_INSIDE = Path("/driver")


class Nvidia(Vendor):
    name = "nvidia"

    def is_target_of(self, build: Any) -> bool:
        return build.cuda is not None

    def has_driver(self) -> bool:
        return (_NODES / "nvidiactl").exists()

    def architecture(self, properties: Any) -> str:
        return nvidia_architecture(properties.major, properties.minor)

    def software(self, build: Any, convolution_library: str | None) -> Software:
        return Software(build.cuda, {"cudnn": convolution_library})

    def sandbox_access(self, index: int) -> GpuAccess:
        visible, minor = nth_visible(os.environ.get("CUDA_VISIBLE_DEVICES"), index), None
        with suppress(OSError, DriverError):
            # After a boot, /dev/nvidia-uvm exists only once the driver starts. A sandbox cannot.
            uuid = Driver(index).uuid
            visible, minor = nvml.full_name(uuid), nvml.minor_number(uuid)
        if minor is not None:
            nodes = [_NODES / name for name in (f"nvidia{minor}", *_FOR_EVERY_CARD)]
        else:  # a MIG slice, or NVML gave no answer
            nodes = sorted(_NODES.glob("nvidia*"))
        variables = {"CUDA_VISIBLE_DEVICES": visible}
        libraries = {path: _DRIVER_INSIDE / path.name for path in _libraries_on_the_path()}
        for name in ("LD_LIBRARY_PATH", "TRITON_LIBCUDA_PATH") if libraries else ():
            variables[name] = str(_DRIVER_INSIDE)
        return GpuAccess([*nodes, _NODES / _UNDER_WSL], {_TOOLKIT: _TOOLKIT} | libraries, variables)

    def with_settings(self, machine: Machine, uuid: str | None) -> Machine:
        if nvml.is_exclusive(uuid):
            raise LedgerError(
                f"the {machine.product} admits one process at a time, and timing takes several; "
                f"run: sudo nvidia-smi -i GPU-{uuid} -c DEFAULT"
            )
        return nvml.with_settings(machine, uuid)

    def build_variables(self, architecture: str) -> dict[str, str]:
        number = architecture.removeprefix("sm_")  # torch's own choice for the card that it sees
        targets = {"TORCH_CUDA_ARCH_LIST": f"{number[:-1]}.{number[-1]}+PTX"}
        return super().build_variables(architecture) | targets

    def monitor(self, uuid: str | None) -> Monitor:
        return nvml.NvmlMonitor(uuid)

    def set_l2_aside(self) -> bool:
        library, aside = ctypes.CDLL(driver.LIBRARY), ctypes.c_size_t()
        limit = driver.CU_LIMIT_PERSISTING_L2_CACHE_SIZE
        library.cuCtxGetLimit(ctypes.byref(aside), limit)
        return not library.cuCtxSetLimit(limit, ctypes.c_size_t(aside.value + 2**21))


def _libraries_on_the_path() -> list[Path]:
    """The driver's libraries, if LD_LIBRARY_PATH finds them. Their folder may hold other files."""
    for folder in map(Path, filter(None, os.environ.get("LD_LIBRARY_PATH", "").split(":"))):
        if (folder / driver.LIBRARY).exists():
            patterns = ("libcuda.so*", "libnvidia-*.so*")
            return sorted(path.absolute() for pattern in patterns for path in folder.glob(pattern))
    return []
