"""One row of a person's own results, whichever tool wrote it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from kledger.hardware.dtypes import UNSPECIFIED
from kledger.records.status import Status

Setting = tuple[str, int | float | str]
"""A name and a value. A whole number is an axis, and anything else is part of the operation."""
KERNEL_HEADINGS = "implementation", "kernel", "impl", "provider"
DTYPE_HEADINGS = "dtype", "precision", "data_type"
NO_HARNESS = "Not stated"
_DEVICE_HANDLE = re.compile(
    r"/?(device[: ]?)?(cuda|gpu|hip|rocm|xpu|npu|mps)?[ :#_-]?\d{0,2}(\.0?)?|device\(.*\)", re.I
)


def names_a_gpu(text: str) -> bool:
    """`cuda:0` and `1` say where a program ran, and every machine has them."""
    return not _DEVICE_HANDLE.fullmatch(text)


@dataclass(frozen=True)
class ImportOptions:
    """What the options give, for files that lack it."""

    operation: str | None = None
    gpu: str | None = None
    date: str | None = None
    dtype: str | None = None
    commit: str | None = None
    project: str | None = None
    baseline: str | None = None


@dataclass(frozen=True)
class TimingMethod:
    name: str
    timer: str = UNSPECIFIED
    statistic: str = UNSPECIFIED


@dataclass(frozen=True, kw_only=True)
class ImportedResult:
    """Text that the file lacks is empty."""

    kernel: str
    harness: TimingMethod
    settings: Sequence[Setting] = ()
    value: Fraction | float | None = None
    unit: str = "ns"
    status: str = Status.passed
    samples: int | None = None
    noise: float | None = None
    """The share of `value` under which a lead is a tie."""
    is_baseline: bool | None = None
    """None where the file has no way to say."""
    short_name: str = ""
    """What --baseline may call a kernel whose name was put together from parts."""
    cells: Mapping[str, str] = field(default_factory=dict)
    """The row as written, by heading, to say how two rows of one case differ."""
    caveat: str = ""
    """What the tool says against its own figure. The run's page and the import both show it."""
    operation: str = ""
    gpu: str = ""
    date: str = ""
    dtype: str = ""
    commit: str = ""
    project: str = ""
    family: str = ""
    version: str = ""
    language: str = ""
    license: str = ""
    url: str = ""
    notes: str = ""
    torch_version: str = ""
    cuda_version: str = ""
    driver_version: str = ""
