"""Indices, counts and masks: each element must equal that of some valid run of the reference."""

import math
from collections.abc import Iterable

import torch

from kledger.timing.checking import rows
from kledger.timing.checking.rows import CheckResult
from kledger.timing.results import Accuracy

# Where rounding decides among several values, a few runs do not produce all of them.
_SHARE_OF_UNSTABLE = 0.1


def is_choice(dtype: torch.dtype) -> bool:
    """8-bit integers are treated as quantised values, which may be close without being equal."""
    whole = not (dtype.is_floating_point or dtype.is_complex)
    return dtype is torch.bool or (whole and dtype.itemsize > 1)


def judge_choices(
    got: torch.Tensor, expected: torch.Tensor, others: Iterable[torch.Tensor]
) -> CheckResult:
    if rows.is_identical(got, expected):
        return CheckResult()
    unmatched = got != expected
    unstable = torch.zeros_like(unmatched)
    for other in others:
        unmatched &= got != other
        unstable |= other != expected
        allowed = math.ceil(_SHARE_OF_UNSTABLE * int(unstable.count_nonzero()))
        if int(unmatched.count_nonzero()) <= allowed:
            return CheckResult()
    table, nothing = rows.as_rows(unmatched), torch.zeros((), device=got.device)
    wrong = rows.find_wrong(got, expected, lambda block: (table[block].float(), nothing))
    return CheckResult(wrong.summary, Accuracy(matched_ratio=1 - wrong.count / got.numel()))
