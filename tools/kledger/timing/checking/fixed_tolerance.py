"""A fixed tolerance around the reference's own output: a stated one, or `scaled_by_dtype`."""

import math
from collections.abc import Sequence

import torch

from kledger.timing.checking import rows
from kledger.timing.checking.draws import Draw
from kledger.timing.checking.rows import CheckResult
from kledger.timing.job import Precision, Tolerance
from kledger.timing.results import Accuracy
from kledger.timing.signature import Slot

# Shares of |expected| + the output's root mean square. Recorded workloads state this policy,
# so its figures never change.
_SHARES = {
    "float64": 1e-10,
    "complex128": 1e-10,
    "float32": 5e-5,
    "complex64": 5e-5,
    "float16": 5e-3,
    "bfloat16": 4e-2,
    "float8_e4m3fn": 0.125,
    "float8_e5m2": 0.25,
}
_SMALLEST_STEP = {"float16": 2.0**-24, "float8_e4m3fn": 2.0**-9, "float8_e5m2": 2.0**-16}


def share_by_dtype(output: Slot, inputs: Sequence[Slot], precision: Precision) -> float:
    """An output can be no more exact than the 16-bit inputs or the TF32 that it came from."""
    if output.dtype not in _SHARES:
        return 0.0
    dtypes = {slot.dtype for slot in inputs} & {"float16", "bfloat16"} | {output.dtype}
    if precision == "tf32" and output.dtype == "float32":
        dtypes.add("float16")
    return max(_SHARES[dtype] for dtype in dtypes)


class FixedTolerance:
    """One output's rule. Infinities must match exactly, and NaN matches nothing."""

    def __init__(self, slot: Slot, stated: Tolerance | None, share: float) -> None:
        self._stated, self._share = stated, share
        self._step = _SMALLEST_STEP.get(slot.dtype, 0.0)
        self._scale = 0.0

    def learn_scale(self, expected: torch.Tensor) -> None:
        """Keep the largest RMS so far, since a single sum may be near zero by chance."""
        table, squares, count = rows.as_rows(expected), 0.0, 0
        for block in rows.blocks(table):
            values = rows.numbers(table[block], torch.float64)
            squares += float(rows.magnitude(values).square_().sum())
            count += int(values.isfinite().sum())
        if math.isfinite(squares):
            self._scale = max(self._scale, math.sqrt(squares / max(count, 1)))

    def judge(self, got: torch.Tensor, expected: torch.Tensor) -> CheckResult:
        if rows.is_identical(got, expected):
            return CheckResult()
        tolerance = self._stated or Tolerance(self._share * self._scale + self._step, self._share)
        exact = not (tolerance.absolute or tolerance.relative or got.is_floating_point())
        given, wanted = rows.as_rows(got), rows.as_rows(expected)
        accuracy = Accuracy()

        def measure(block: slice) -> tuple[torch.Tensor, torch.Tensor]:
            nonlocal accuracy
            values = rows.numbers(wanted[block])
            errors, size = rows.distance(rows.numbers(given[block]), values), rows.magnitude(values)
            if exact:  # float64 cannot tell large integers apart
                errors = errors.maximum((given[block] != wanted[block]) & (errors == 0))
            relative = rows.largest_finite(errors / (size + self._scale))
            accuracy = accuracy.worst(Accuracy(rows.largest_finite(errors), relative))
            return errors, tolerance.absolute + tolerance.relative * size

        wrong = rows.find_wrong(got, expected, measure)
        matched = 1 - wrong.count / got.numel()
        passes = not wrong.count or (matched >= tolerance.matched_ratio and not wrong.has_nan)
        accuracy = accuracy.worst(Accuracy(0, 0, matched))
        return CheckResult(None if passes else wrong.summary, accuracy)


def passes_kernelbench(outputs: Sequence[torch.Tensor], draw: Draw) -> bool:
    """KernelBench's rule at 423217d: torch.allclose on what is returned, by the inputs' dtype."""
    signature = draw.signature
    allowed = 1e-2 if signature.dtype in ("float16", "bfloat16") else 1e-4
    for got, expected in zip(outputs[: len(signature.returned)], draw.expected, strict=False):
        if not rows.is_identical(got, expected):
            ours, theirs = rows.as_rows(got), rows.as_rows(expected)
            pairs = ((rows.numbers(ours[b]), rows.numbers(theirs[b])) for b in rows.blocks(ours))
            if not all(torch.allclose(want, given, allowed, allowed) for given, want in pairs):
                return False
    return True
