"""Reads what a person types for `bench`: shapes, dtypes and limits."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import product

from kledger.formatting import listing
from kledger.hardware.axes import size_of
from kledger.hardware.dtypes import torch_name
from kledger.ranking.speedups import LOWEST_NOISE_FLOOR
from kledger.records.findings import quoted
from kledger.timing.job import Limits, Tolerance, WorkloadSpec

MOST_WORKLOADS = 1000
TOO_MANY = f"that is over {MOST_WORKLOADS:,} workloads; give fewer values"
_Value = int | bool | str
_VALUE = re.compile("0|-?[1-9](_?[0-9]){0,17}|[1-9][0-9]{0,9}[kKmM]|[A-Za-z][A-Za-z0-9_.-]{0,39}")
QUICK_AUDIT_SECONDS, WHOLE_AUDIT_SECONDS = 1.0, 3600.0


def limits(timeout: float, budget: float, memory_gib: float | None) -> Limits:
    memory = int((memory_gib or 0) * 2**30) or None
    return Limits(timeout, max(15 * timeout, 2 * budget, 1800), memory)


def variables(given: Iterable[str]) -> tuple[tuple[str, str], ...]:
    """From NAME=VALUE. Raises ValueError for one that would falsify a record."""
    found = {}
    for text in given:
        name, mark, value = text.partition("=")
        if not (mark and name.isidentifier() and name.isascii() and value.isprintable()):
            raise ValueError(f"--env takes NAME=VALUE, not {quoted(text)}")
        if name.startswith("KLEDGER_") or name.endswith(("_NUM_THREADS", "_VISIBLE_DEVICES")):
            raise ValueError(f"the harness sets {name} itself; see --threads and --device")
        found[name] = value
    return tuple(sorted(found.items()))


def tolerance(absolute: float | None, relative: float | None) -> Tolerance | None:
    stated = absolute is not None or relative is not None
    return Tolerance(absolute or 0.0, relative or 0.0) if stated else None


def threshold(given: object) -> float:
    """A percentage, as a share. Under 1%, two processes of the same code can differ."""
    found = re.fullmatch(r"\s*([0-9]{1,3}(?:\.[0-9]+)?)\s*%?\s*", str(given))
    if not (found and float(found[1]) / 100 >= LOWEST_NOISE_FLOOR):
        raise ValueError(f"give a percentage from 1 to 999, such as 5%, not {quoted(given)}")
    return float(found[1]) / 100


def is_value(word: str) -> bool:
    return bool(_VALUE.fullmatch(word))


def workloads(
    axes: Sequence[str],
    dtypes: Sequence[str],
    tolerance: Tolerance | None,
    shapes: Sequence[str] = (),
) -> list[WorkloadSpec]:
    """Every combination of shape, `NAME=1,2` and dtype. Raises ValueError for wrong usage."""
    values: dict[str, list[_Value]] = {}
    for axis in axes:
        name, listed = _setting(axis, "--axis takes a name and its values, as in N=1024,4096")
        values[name] = list(dict.fromkeys([*values.get(name, ()), *listed]))
    types = dict.fromkeys(dtype_named(word) for listed in dtypes for word in listed.split(","))
    points = [_shape(shape, values) for shape in dict.fromkeys(shapes)]
    found = []
    for dtype, point, *sizes in product(types or [None], points or [{}], *values.values()):
        found.append(WorkloadSpec(point | dict(zip(values, sizes, strict=True)), dtype, tolerance))
        if len(found) > MOST_WORKLOADS:
            raise ValueError(TOO_MANY)
    return found


def _shape(text: str, varied: Collection[str]) -> dict[str, _Value]:
    usage = "--shape takes one value for each name, as in M=16,N=4096"
    point: dict[str, _Value] = {}
    for part in re.split(r"[,;\s]+", re.sub(r"\s*=\s*", "=", text.strip(" ,;"))):
        name, [value] = _setting(part, usage)
        if name.lower() in {other.lower() for other in (*point, *varied)}:
            raise ValueError(f"{name} is given twice, by --shape {text!r} or with --axis")
        point[name] = value
    return point


def _setting(text: str, usage: str) -> tuple[str, list[_Value]]:
    name, _, listed = (part.strip() for part in text.partition("="))
    words = [word.strip() for word in listed.split(",")]
    if not (name.isidentifier() and all(map(is_value, words))):
        raise ValueError(f"{usage}. A value is a whole number, true, false or a word: {text!r}")
    if name.lower() == "dtype":
        raise ValueError(f"give the dtype with --dtype: {text!r}")
    flags: dict[str, _Value] = {"true": True, "false": False}
    return name, [
        flags.get(w.lower(), w) if w[0].isalpha() else size_of(w) or int(w) for w in words
    ]


def dtype_named(word: str) -> str:
    if name := torch_name(word):
        return name
    usual = listing(["fp32", "fp16", "bf16", "fp64"])
    raise ValueError(f"{word!r} is not a dtype; the usual ones are {usual}")
