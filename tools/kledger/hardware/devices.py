"""What a device is, as far as its name and its environment's record tell."""

import platform
import re
from functools import lru_cache

from kledger.hardware.architectures import (
    UNKNOWN,
    is_cpu_architecture,
    is_gpu_architecture,
    same_architecture,
)
from kledger.records.definitions import Environment

# This enters digests, so it does not follow the Hardware records, which maintainers may correct.
GPU_MODELS = {
    "sm_60": "p100",
    "sm_61": "p4|p40",
    "sm_70": "v100",
    "sm_75": "t4",
    "sm_80": "a100|a800|a30",
    "sm_86": "a10g?|a40|rtx ?a[2-6][05]00|rtx ?30[5-9]0",
    "sm_89": "l4|l40s?|l20|rtx ?40[5-9]0|ada",
    "sm_90": "h100|h200|h800|h20|gh200",
    "sm_100": "g?b200|b100",
    "sm_103": "g?b300",
    "sm_120": "rtx ?50[5-9]0",
    "gfx90a": "mi210|mi250x?",
    "gfx942": "mi300[ax]|mi325x",
    "gfx950": "mi35[05]x",
}
_VENDORS = "nvidia", "amd", "intel", "apple"
_CPU_NAMES = (
    r"v?cpus?|x86|amd64|aarch64|arm64|epyc\w*|ryzen|threadripper|xeon|core (ultra|[3579])"
    r"|i[3579] \d{4,5}\w*|graviton\d?|neoverse|cortex|altra|ampereone|axion|cobalt|kunpeng|a64fx"
    r"|power ?(8|9|1\d)|grace(?! hopper| blackwell)"
)


def _words(product: str) -> str:
    return re.sub("[^a-z0-9]+", " ", product.lower())


@lru_cache(maxsize=256)
def _architecture_named(product: str) -> str:
    words = _words(product)
    found = [a for a, names in GPU_MODELS.items() if re.search(rf"\b({names})\b", words)]
    return found[0] if len(found) == 1 else UNKNOWN


def cpu_vendor(cpuid: str) -> str:
    return {"AuthenticAMD": "amd", "GenuineIntel": "intel"}.get(cpuid, UNKNOWN)


def hardware_named(product: str) -> dict[str, str]:
    """An environment's `hardware`, with `unknown` for what the name does not settle."""
    architecture = _architecture_named(product)
    implied = {"sm": "nvidia", "gf": "amd"}.get(architecture[:2], UNKNOWN)
    vendor = next((name for name in _VENDORS if name in _words(product).split()), implied)
    return {"vendor": vendor, "product": " ".join(product.split()), "architecture": architecture}


def architecture_of(environment: Environment) -> str:
    """The stated one, made exact by the product: a B200 that says `blackwell` is `sm_100`."""
    named = _architecture_named(environment.product)
    return named if same_architecture(named, environment.architecture) else environment.architecture


def is_gpu(environment: Environment) -> bool:
    """Yes, unless the record shows a CPU: most sources state no more than a GPU's name."""
    if is_gpu_architecture(environment.architecture):
        return True
    if re.search(rf"\b({_CPU_NAMES})\b", _words(environment.product)):
        return False
    known_gpu = _architecture_named(environment.product) != UNKNOWN
    return known_gpu or not is_cpu_architecture(environment.architecture)


def operating_system() -> str:
    """Of this machine. It enters environments' digests, so it is worded in one place."""
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return platform.system()
    return " ".join(filter(None, [release["NAME"], release.get("VERSION_ID")]))
