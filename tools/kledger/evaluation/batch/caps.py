"""Smaller sizes for a problem, for a small card or a CPU."""

import ast
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from kledger.timing.file_axes import sizes

SMALLEST_CAP = 64
# In sixteenths of the cap. These sizes multiply each other, so each must stay well below it.
_SHARES = {"batch|group": 1, "channel": 4, "depth|height|width|^[dhw]$": 3, "": 16}
# KernelBench's problems in which capping would make two sizes disagree, by how the name starts.
_MENDS: dict[str, Callable[[Mapping[str, int]], dict[str, int]]] = {
    "80_conv_standard_2D_square_input_asymmetric_kernel": lambda capped: {
        side: max(32, capped[side]) for side in ("height", "width") if side in capped
    },
    "100_HingeLoss": lambda capped: {"batch_size": 1},
    "3_ConvTranspose3d_Sum_LayerNorm": lambda capped: _half_the_channels("width", capped),
    "34_ConvTranspose3d_LayerNorm": lambda capped: _half_the_channels("W", capped),
}


def is_cap(number: int) -> bool:
    """Under a power of two, groups still divide channels."""
    return number >= SMALLEST_CAP and number.bit_count() == 1


def capped_axes(reference: Path, cap: int, given: Mapping[str, object] = {}) -> dict[str, int]:
    """The axes that must change. Sizes in a tuple or a list are no axes, and stay."""
    try:
        own = sizes(ast.parse(reference.read_bytes()))
    except (SyntaxError, ValueError, ArithmeticError, TypeError):
        return {}  # loading the reference reports it, with its line
    own |= {name: value for name, value in given.items() if type(value) is int}
    capped = {name: min(value, _limit(name, cap, own)) for name, value in own.items()}
    for start, mend in _MENDS.items():
        if capped != own and reference.name.startswith(start):
            capped |= mend(capped)
    return {name: capped[name] for name in own if capped[name] != own[name]}


def _limit(name: str, cap: int, own: Mapping[str, int]) -> int:
    if "dim3" in own:  # the sides of a volume
        name = re.sub("^dim[123]$", "depth", name)
    return next(cap // 16 * n for words, n in _SHARES.items() if re.search(words, name.lower()))


def _half_the_channels(width: str, capped: Mapping[str, int]) -> dict[str, int]:
    """Its layer norm is sized by the channels, and applied to twice the width."""
    return {width: capped["out_channels"] // 2} if "out_channels" in capped else {}
