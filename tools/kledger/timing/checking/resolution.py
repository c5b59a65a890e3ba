"""The precision that can be required of a computation in each dtype."""

from collections.abc import Iterable
from dataclasses import dataclass

import torch

from kledger.timing.job import Precision


@dataclass(frozen=True, order=True)
class Resolution:
    floor: float  # the relative L2 error that is always allowed
    perturbation: float  # the largest relative change from a perturbation of size 1


# 16-bit kernels round a few times and sum in float32. Wider ones also sum at their own width, in
# any order, so they get many times their epsilon: still a tenth of what TF32 would lose.
_RESOLUTIONS = {
    torch.float64: Resolution(1e-10, 1e-11),
    torch.float32: Resolution(2e-5, 4e-6),
    torch.float16: Resolution(2.0**-10, 2.0**-11),
    torch.bfloat16: Resolution(2.0**-7, 2.0**-8),
}
_TF32 = Resolution(2.0**-9, 2.0**-10)  # float16's mantissa, but often truncated, not rounded


def is_float8(dtype: torch.dtype) -> bool:
    return dtype.is_floating_point and dtype.itemsize == 1


def is_continuous(dtype: torch.dtype) -> bool:
    """False for integers and 8-bit floats, whose smallest error is a whole step."""
    return dtype.to_real() in _RESOLUTIONS


def resolution_of(dtype: torch.dtype, precision: Precision) -> Resolution:
    real = dtype.to_real()
    return _TF32 if (real, precision) == (torch.float32, "tf32") else _RESOLUTIONS[real]


def floor_of(output: torch.dtype, inputs: Iterable[torch.dtype], precision: Precision) -> float:
    """An output is no more exact than its narrow inputs. Float8 products keep about 14 bits."""
    narrow = [dtype for dtype in inputs if dtype.is_floating_point and dtype.itemsize <= 2]
    dtypes = [output, *(torch.float16 if is_float8(dtype) else dtype for dtype in narrow)]
    return max(resolution_of(dtype, precision) for dtype in dtypes).floor
