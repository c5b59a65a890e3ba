"""Whether a call did work of its own: whether memory changed outside PyTorch's operators.

That holds for Triton, an extension or any other library, and not for code that was only built,
that failed to launch, or that only calls operators itself.
"""

from collections import Counter
from collections.abc import Iterable

import torch

from kledger.timing.worker.guard_bands import Allocation, GuardBands

# Some operators, such as batch norm, write to small arguments without declaring it.
_SMALL_BYTES = 2**20
_MOST_WRITES = 32  # a loop that fills a tensor would otherwise take quadratic time


class OwnCodeTrace:
    def __init__(self, bands: GuardBands) -> None:
        self._bands, self._found = bands, False
        self._sums: dict[Allocation, torch.Tensor] = {}
        self._writes: Counter[Allocation] = Counter()
        self.note(bands.live.values())

    def note(self, allocations: Iterable[Allocation | None]) -> None:
        """What they hold now is PyTorch's doing."""
        for one in filter(None, () if self._found else allocations):
            self._writes[one] += 1
            if self._writes[one] <= _MOST_WRITES:
                self._sums[one] = _checksum(one)

    def compare(self, allocations: Iterable[Allocation]) -> None:
        for one in allocations:
            if (noted := self._sums.pop(one, None)) is not None:
                self._found = self._found or bool(noted != _checksum(one))

    def forget(self, allocations: list[Allocation]) -> None:
        self.compare(allocations)
        for one in allocations:
            del self._writes[one]

    def before_operator(self, operands: list[torch.Tensor], is_mutable: bool) -> set[Allocation]:
        """Returns those that it may write to, for `note`."""
        known = {one: self._bands.of(one) for one in operands}
        # Memory from another library, such as NumPy or CuPy, cannot be resized.
        foreign = (one for one in operands if not known[one])
        self._found |= any(not one.untyped_storage().resizable() for one in foreign)
        written = {one for one in known.values() if one and (is_mutable or one.size < _SMALL_BYTES)}
        self.compare(written)
        return written

    def verdict(self, outputs: Iterable[torch.Tensor], all_are_padded: bool) -> bool:
        self.compare(list(self._sums))
        unknown = (one.numel() and not self._bands.of(one) for one in outputs)
        return self._found or (all_are_padded and any(unknown))


def _checksum(allocation: Allocation) -> torch.Tensor:
    return allocation.whole.view(torch.int64).sum()
