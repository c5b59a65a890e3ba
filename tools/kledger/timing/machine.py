"""Describes the hardware and software that kernels are timed on."""

import platform
import re
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from kledger.errors import LedgerError
from kledger.hardware.devices import cpu_vendor, operating_system
from kledger.timing.backends.vendor import Monitor
from kledger.timing.backends.vendors import VENDORS
from kledger.timing.calibration import LastFailure, calibrate
from kledger.timing.job import Limits, Settings
from kledger.timing.processes.launcher import Launcher
from kledger.timing.processes.messages import Describe, Described
from kledger.timing.processes.worker import Log, WorkerHandle
from kledger.timing.results import (
    CPU_TIMER,
    GATED_TIMER,
    PLAIN_TIMER,
    Calibration,
    Cause,
    Failure,
    Machine,
)

_NOT_CAUGHT = "It does not catch a kernel that tampers with its own process, as with its timer."


@dataclass(frozen=True)
class Detected:
    machine: Machine
    uuid: str | None = None  # of its GPU
    calibration: Calibration | None = None  # if the timer is the gated one

    def monitor(self) -> Monitor:
        if self.machine.device == "cpu":
            return Monitor(is_gpu=False)
        return VENDORS[self.machine.vendor].monitor(self.uuid)

    def build_variables(self) -> dict[str, str]:
        if self.machine.device == "cpu":
            return {}
        return VENDORS[self.machine.vendor].build_variables(self.machine.architecture)


def describe(launcher: Launcher, settings: Settings) -> Described:
    launcher.wait_until_ready()
    try:
        with closing(WorkerHandle(launcher, Limits(), Log())) as worker:
            return worker.ask(Describe(settings.workers_device), Described)
    except Failure as failure:
        raise LedgerError(f"cannot use the device {settings.device}: {failure.reason}") from None


def detect(launcher: Launcher, settings: Settings) -> Detected:
    found = describe(launcher, settings)
    vendor, product = describe_cpu(Path("/proc/cpuinfo").read_text())
    machine = Machine(
        device="cpu",
        vendor=vendor,
        product=product,
        architecture=platform.machine().lower(),
        timer=CPU_TIMER,
        torch=found.torch,
        python=".".join(platform.python_version_tuple()[:2]),
        operating_system=operating_system(),
        caveat=found.caveat,
    )
    if not (card := found.card):
        if settings.timer != "auto":
            raise LedgerError(f"the {settings.timer} timer is for a GPU, and the device is the CPU")
        return Detected(machine)
    machine = replace(
        machine,
        device="cuda",
        vendor=card.vendor,
        product=card.product,
        architecture=card.architecture,
        memory_bytes=card.memory,
        cuda=card.toolkit,
        libraries=card.libraries,
    )
    machine = VENDORS[card.vendor].with_settings(machine, card.uuid)
    on_this_card = replace(settings, device="cuda") if settings.device == "auto" else settings
    return _with_a_timer(Detected(machine, card.uuid), launcher, on_this_card)


def _with_a_timer(gpu: Detected, launcher: Launcher, settings: Settings) -> Detected:
    machine, last = gpu.machine, LastFailure((gpu, settings.sandbox))
    why = "as asked" if settings.timer == "plain" else None
    fault = VENDORS[machine.vendor].why_no_gate
    if not (why or fault) and settings.timer == "auto" and (earlier := last.recall()):
        fault = f"{earlier}; kledger qualify tries again"
    if not (why or fault):
        try:
            calibration = calibrate(launcher, settings)
        except Failure as failure:
            fault = failure.reason
            if failure.cause is not Cause.memory:  # another process on the GPU may have caused that
                last.remember(fault)
        else:
            return Detected(replace(machine, timer=GATED_TIMER), gpu.uuid, calibration)
    if settings.timer == "gated":
        raise LedgerError(f"the gated timer does not work here ({fault}); use --timer plain")
    why = why or f"since the gated one does not work here ({fault})"
    caveat = f"The plain timer is used, {why}. {_NOT_CAUGHT}"
    return Detected(replace(machine, timer=PLAIN_TIMER, caveat=caveat), gpu.uuid)


def describe_cpu(cpuinfo: str) -> tuple[str, str]:
    """The vendor and the product. Virtual machines often hide all of the name but its brand."""
    fields = dict(reversed(re.findall(r"^(.+?)\s*: (.*)$", cpuinfo, re.MULTILINE)))
    name = " ".join(fields.get("model name", platform.machine()).split())
    if not re.search(r"\d{3}", name) and "cpu family" in fields:
        name += f" (family {fields['cpu family']}, model {fields.get('model')})"
    elif "CPU part" in fields:
        name += f" (part {fields['CPU part']})"
    vendor = cpu_vendor(fields.get("vendor_id", ""))
    return vendor, name if "CPU" in name else f"{name} CPU"
