"""Architectures. We write the exact one, `sm_86`; a record may name a generation, `ampere`."""

import re
from collections.abc import Collection

UNKNOWN = "unknown"
_GENERATIONS = {
    "pascal": (60, 61, 62),
    "volta": (70, 72),
    "turing": (75,),
    "ampere": (80, 86, 87),
    "ada": (89,),
    "ada_lovelace": (89,),
    "hopper": (90,),
    "blackwell": (100, 101, 103, 110, 120, 121),
}
_SPELLINGS = {"amd64": "x86_64", "arm64": "aarch64"}
_CPUS = {"cpu", "x86", "x86_64", "aarch64", "ppc64le", "riscv64", "s390x"}


def nvidia_architecture(major: int, minor: int) -> str:
    return f"sm_{major}{minor}"


def compute_capability(architecture: str) -> int | None:
    """90 for `sm_90` and for `sm90a`."""
    found = re.fullmatch("sm_?([0-9]{2,3})[a-z]?", architecture)
    return int(found[1]) if found else None


def has_bfloat16(architecture: str) -> bool:
    return (compute_capability(architecture) or 80) >= 80


def _meanings(architecture: str) -> set[str]:
    """Every exact architecture that the word may stand for."""
    if capability := compute_capability(architecture):
        return {f"sm_{capability}"}
    if architecture in _GENERATIONS:
        return {f"sm_{member}" for member in _GENERATIONS[architecture]}
    return {_SPELLINGS.get(architecture, architecture)} - {UNKNOWN}


def same_architecture(one: str, other: str) -> bool:
    """Whether what was found on one holds on the other.

    A generation counts as each of its members, so a vague name cannot hide a failure.
    """
    return not _meanings(one).isdisjoint(_meanings(other))


def generations_of(architecture: str) -> list[str]:
    """`hopper` for `sm_90`."""
    return [name for name in _GENERATIONS if same_architecture(name, architecture)]


def runs_on(made_for: Collection[str], architecture: str, *, gpu: bool) -> bool:
    """An empty `made_for` makes no restriction. It may also hold torch's `cuda` or `cpu`."""
    if not made_for or architecture in made_for or ("cuda" if gpu else "cpu") in made_for:
        return True
    return any(same_architecture(one, architecture) for one in made_for)


def is_gpu_architecture(architecture: str) -> bool:
    return any(meaning.startswith(("sm_", "gfx")) for meaning in _meanings(architecture))


def is_cpu_architecture(architecture: str) -> bool:
    return not _CPUS.isdisjoint(_meanings(architecture))
