"""Reads a GPU's settings, clocks and tenants through NVML. It never changes one."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import pynvml

from kledger.timing.backends.vendor import Monitor
from kledger.timing.results import Machine

# Bits of the reasons for the present clocks. Idling and clocks that the operator chose are not
# throttling.
_THROTTLING = {
    0x04: "the power cap",
    0x08: "a hardware slowdown",
    0x20: "heat",
    0x40: "heat",
    0x80: "the power brake",
}
# The first is new in R535. The second is removed in CUDA 14.
_REASONS = "DeviceGetCurrentClocksEventReasons", "DeviceGetCurrentClocksThrottleReasons"


def _read(query: str, *arguments: object) -> Any:
    """None if this GPU, driver, container or version of pynvml does not support the query."""
    if None not in arguments and (function := getattr(pynvml, f"nvml{query}", None)):
        with suppress(pynvml.NVMLError):
            return function(*arguments)
    return None


def _handle(uuid: str | None) -> Any:
    if uuid is None:
        return None
    _read("Init")
    # NVML numbers cards in another order than CUDA does, so only the UUID names the same one.
    found = (_read("DeviceGetHandleByUUID", f"{kind}-{uuid}") for kind in ("GPU", "MIG"))
    return next((card for card in found if card is not None), None)


def full_name(uuid: str) -> str:
    """As CUDA_VISIBLE_DEVICES takes it."""
    return f"{'MIG' if _read('DeviceIsMigDeviceHandle', _handle(uuid)) else 'GPU'}-{uuid}"


def is_exclusive(uuid: str | None) -> bool:
    mode = _read("DeviceGetComputeMode", _handle(uuid))
    return bool(mode == pynvml.NVML_COMPUTEMODE_EXCLUSIVE_PROCESS)


def minor_number(uuid: str) -> int | None:
    """The N of its /dev/nvidiaN. A MIG slice has none."""
    number: int | None = _read("DeviceGetMinorNumber", _handle(uuid))
    return number


def with_settings(machine: Machine, uuid: str | None) -> Machine:
    if (card := _handle(uuid)) is None:
        return machine
    milliwatts = _read("DeviceGetEnforcedPowerLimit", card)
    persistence = _read("DeviceGetPersistenceMode", card)
    ecc = _read("DeviceGetEccMode", card)
    return replace(
        machine,
        driver=_read("SystemGetDriverVersion"),
        power_limit_watts=milliwatts / 1000 if milliwatts else None,
        persistence_mode=None if persistence is None else bool(persistence),
        ecc=None if ecc is None else bool(ecc[0]),
    )


class NvmlMonitor(Monitor):
    def __init__(self, uuid: str | None) -> None:
        super().__init__(is_gpu=False)
        self._card = _handle(uuid)

    def count_tenants(self, ours: int = 0) -> None:
        seen, tenants = self.conditions, _read("DeviceGetComputeRunningProcesses", self._card)
        self.conditions = replace(
            seen,
            other_tenants=max(seen.other_tenants, len(tenants or ()) - ours),
            tenants_unknown=seen.tenants_unknown or tenants is None,
        )

    def read_clocks(self) -> None:
        seen = self.conditions
        now = _read("DeviceGetClockInfo", self._card, pynvml.NVML_CLOCK_SM)
        clocks = [mhz for mhz in (now, seen.lowest_clock_mhz, seen.highest_clock_mhz) if mhz]
        answers = (_read(query, self._card) for query in _REASONS)
        bits = next((answer for answer in answers if answer is not None), 0)
        causes = {cause for bit, cause in _THROTTLING.items() if bits & bit}
        self.conditions = replace(
            seen,
            lowest_clock_mhz=min(clocks, default=None),
            highest_clock_mhz=max(clocks, default=None),
            throttling=tuple(sorted(causes.union(seen.throttling))),
        )
