"""Memory with a band of known bytes on each side, which shows a write out of bounds."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, cast

import torch
from torch.multiprocessing import reductions
from torch.utils.dlpack import from_dlpack

from kledger.formatting import plural
from kledger.timing.checking.rows import is_identical

_BAND = 2**15  # a multiple of every allocator's alignment
_SWEEP_BYTES = 2**26
# 16-bit words that, repeated, are NaN, huge and small in every floating-point type. A stray read of
# the first spoils a sum, and of the second a maximum. Only the third is changed by a stray `+=`.
# The low bits differ between buffers, or a copy from one band to another would leave no trace.
FILLS, _VARIANTS = (0xFFF0, 0x7B00, 0x1400), 15


@dataclass(eq=False)
class Allocation:
    name: str  # what it is to the kernel, such as "its input x"
    origin: str
    dtype: torch.dtype
    size: int
    whole: torch.Tensor  # the bytes, with both bands
    is_dropped: Callable[[], bool]  # by the kernel

    def fill_with(self, fill: torch.Tensor) -> None:
        self.fill = fill
        for band in self._bands:
            band.copy_(fill[len(fill) - len(band) :])

    @property
    def _bands(self) -> tuple[torch.Tensor, torch.Tensor]:
        return self.whole[:_BAND], self.whole[_BAND + self.size :]

    def overruns(self) -> Iterator[str]:
        start, end = self._bands
        for band, where in ((start, "before the start"), (end, "past the end")):
            expected = self.fill[len(self.fill) - len(band) :]
            if not is_identical(band, expected):
                changed = (band != expected).nonzero()
                reach = _BAND - int(changed[0]) if band is start else int(changed[-1]) + 1
                count = -(-reach // self.dtype.itemsize)
                far = f"{plural(count, 'element')} ({plural(count * self.dtype.itemsize, 'byte')})"
                bound = "at least" if reach > _BAND - self.dtype.itemsize else "as far as"
                yield f"it writes {bound} {far} {where} of {self.name}{self.origin}"


class GuardBands:
    """With `poisons` false the bands hold zeros, so that they only keep the heap safe."""

    def __init__(self, device: torch.device, poisons: bool) -> None:
        self.device, self.poisons = device, poisons
        self.live: dict[int, Allocation] = {}  # by the address of what the kernel has
        self.overrun: str | None = None
        self._fills: dict[int, torch.Tensor] = {}
        self._random, self._calls, self._new_bytes = random.Random(0), 0, 0

    def allocate(self, size: int, dtype: torch.dtype, name: str, origin: str = "") -> torch.Tensor:
        """`size` bytes, as a storage of their own, so that a tensor's offset is as it was."""
        if not size:
            return torch.empty(0, dtype=torch.uint8, device=self.device)
        whole = torch.empty(size + -size % 8 + 2 * _BAND, dtype=torch.uint8, device=self.device)
        data = from_dlpack(torch._C._to_dlpack(whole[_BAND : _BAND + size]))
        is_dropped = cast(Any, reductions).StorageWeakRef(data.untyped_storage()).expired
        self.live[data.data_ptr()] = made = Allocation(name, origin, dtype, size, whole, is_dropped)
        made.fill_with(self._fill())
        self._new_bytes += len(whole)
        return data

    def _fill(self) -> torch.Tensor:
        word = (FILLS[self._calls % len(FILLS)] + self._random.randrange(_VARIANTS)) * self.poisons
        if word not in self._fills:
            signed = word - (word >> 15 << 16)
            words = torch.full((_BAND // 2 + 4,), signed, dtype=torch.int16, device=self.device)
            self._fills[word] = words.view(torch.uint8)
        return self._fills[word]

    def of(self, tensor: torch.Tensor) -> Allocation | None:
        return self.live.get(tensor.untyped_storage().data_ptr())

    @property
    def is_time_to_sweep(self) -> bool:
        return self._new_bytes > _SWEEP_BYTES

    def dropped(self) -> list[Allocation]:
        """Those that the kernel no longer has."""
        return [one for one in self.live.values() if one.is_dropped()]

    def sweep(self, allocations: list[Allocation]) -> None:
        """Look at their bands, and free those that were dropped."""
        for one in allocations:
            self.overrun = self.overrun or next(one.overruns(), None)
            if one.is_dropped():
                del self.live[one.whole.data_ptr() + _BAND]
        self._new_bytes = 0

    def end_call(self) -> str | None:
        self.sweep(list(self.live.values()))
        self._calls += 1
        for kept in self.live.values():
            kept.fill_with(self._fill())
        return self.overrun if self.poisons else None
