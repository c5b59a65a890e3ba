"""An output as rows, taken a block at a time so that no step needs a copy of all of it."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

import torch

from kledger.formatting import percent
from kledger.timing.checking.patterns import pattern_of
from kledger.timing.results import Accuracy

_SHORTEST_ROW = 16
_LONGEST_ROW = 2**14
_MIN_ROWS = 16
# On a CPU a block stays in the cache. On a GPU each block costs a dozen launches.
_BLOCK_ELEMENTS = {"cpu": 2**16, "cuda": 2**25}


@dataclass(frozen=True)
class CheckResult:
    """The result of checking one output. It is right if there is no `fault`."""

    fault: str | None = None
    accuracy: Accuracy = field(default_factory=Accuracy)


def as_rows(tensor: torch.Tensor) -> torch.Tensor:
    """The last dimension, joined to those before it if it is short, or cut if it is long."""
    length = 1
    for size in reversed(tensor.shape):
        length *= size if length < _SHORTEST_ROW else 1
    longest = min(_LONGEST_ROW, max(_SHORTEST_ROW, tensor.numel() // _MIN_ROWS))
    if length > longest:
        length = next((n for n in range(longest, _SHORTEST_ROW - 1, -1) if not length % n), length)
    return tensor.reshape(-1, length or 1)


def blocks(rows: torch.Tensor) -> Iterator[slice]:
    step = max(1, _BLOCK_ELEMENTS[rows.device.type] // rows.shape[1])
    return (slice(start, start + step) for start in range(0, len(rows), step))


def is_identical(one: torch.Tensor, other: torch.Tensor) -> bool:
    """Byte for byte, so that it serves every dtype."""
    # A lone element counts as contiguous whatever its stride.
    flat = (tensor.contiguous().as_strided((tensor.numel(),), (1,)) for tensor in (one, other))
    left, right = (tensor.view(torch.uint8) for tensor in flat)
    if not (left.numel() % 8 or left.storage_offset() % 8 or right.storage_offset() % 8):
        left, right = left.view(torch.int64), right.view(torch.int64)  # several times faster
    return torch.equal(left, right)


def numbers(block: torch.Tensor, real: torch.dtype = torch.float32) -> torch.Tensor:
    """Elements in a type that can be subtracted without loss."""
    if block.is_complex():
        return block.to(torch.complex128)
    narrow = block.is_floating_point() and block.dtype is not torch.float64
    return block.to(real if narrow else torch.float64)


def distance(got: torch.Tensor, expected: torch.Tensor) -> torch.Tensor:
    """Equal infinities are no distance apart, and NaN is infinitely far from everything."""
    apart = (got - expected).abs()
    if math.isfinite(apart.sum()):
        return apart
    return apart.nan_to_num_(math.inf, math.inf).masked_fill_(got == expected, 0)


def magnitude(values: torch.Tensor) -> torch.Tensor:
    """An infinity counts as zero, so that it widens no tolerance."""
    return values.abs().nan_to_num_(0, 0)


def largest_finite(values: torch.Tensor) -> float:
    return float(values.nan_to_num(0, 0).max())


@dataclass(frozen=True)
class WrongElements:
    count: int
    has_nan: bool
    counted: str
    worst: str
    pattern: Callable[[], str | None]  # costly, so only for an output that fails

    @property
    def summary(self) -> str:
        return self.after_pattern(self.counted)

    def after_pattern(self, text: str) -> str:
        return ": ".join(filter(None, [self.pattern(), text]))


def find_wrong(
    got: torch.Tensor,
    expected: torch.Tensor,
    measure: Callable[[slice], tuple[torch.Tensor, torch.Tensor]],
    unit: str = "",
) -> WrongElements:
    """`measure` gives, for a block of rows, each element's error and how much is allowed."""
    rows, wanted = as_rows(got), as_rows(expected)
    marks = torch.empty_like(rows, dtype=torch.bool)
    count, first, has_nan, worst = 0, got.numel(), False, (-math.inf, 0, 0.0, 0.0)
    for block in blocks(rows):
        errors, allowed = measure(block)
        errors, allowed = errors.reshape(-1), allowed.expand_as(errors).reshape(-1)
        start, excess = block.start * rows.shape[1], errors - allowed
        marks[block] = (wrong := excess > 0).view(-1, rows.shape[1])
        if found := int(wrong.sum()):
            count += found
            first = min(first, start + int(wrong.byte().argmax()))
            has_nan |= bool(numbers(rows[block]).isnan().any())
        at = int(excess.argmax())
        if float(excess[at]) > worst[0]:
            worst = float(excess[at]), start + at, float(errors[at]), float(allowed[at])
    _, at, error, limit = worst
    value, true = (_shown(side[divmod(at, rows.shape[1])]) for side in (rows, wanted))
    text = f"is {value} and should be {true}"
    if count and math.isfinite(error) and (limit or got.is_floating_point() or unit):
        text += f" (off by {error:.2g}{unit}, where {limit:.2g} is allowed)"
    describe = partial(pattern_of, got, expected, marks.reshape(got.shape))
    if got.numel() == 1:
        return WrongElements(count, has_nan, f"it {text}", f"it {text}", describe)
    text = f"the worst, at {_index(at, got.shape)}, {text}"
    summary = (
        f"{count:,} of {got.numel():,} elements ({percent(count / got.numel())}) are wrong, "
        f"the first at {_index(first, got.shape)}; {text}"
    )
    return WrongElements(count, has_nan, summary, text, describe)


def _shown(element: torch.Tensor) -> str:
    value = element.item()
    return str(value) if isinstance(value, int) else f"{value:.7g}"


def _index(flat: int, shape: torch.Size) -> list[int]:
    return [flat // math.prod(shape[at + 1 :]) % size for at, size in enumerate(shape)]
