"""A page of host memory by which a kernel's process and the referee keep in step.

Each word holds the number of the last window that reached that stage. The kernel's stream waits
on `opened`. Its process may write anything here: by opening its own gate it only runs before
its inputs exist, and once it says `done` its outputs are taken.
"""

import ctypes
import mmap
import os
from typing import Self

from kledger.timing.exchanges import buffers


class Words(ctypes.Structure):
    _fields_ = tuple((name, ctypes.c_uint32) for name in ("opened", "queued", "done"))


class Gate:
    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self._map = mmap.mmap(descriptor, mmap.PAGESIZE)
        self.address = ctypes.addressof(Words.from_buffer(self._map))
        self.words = Words.from_address(self.address)

    @classmethod
    def new(cls) -> Self:
        descriptor = buffers.new_file()
        os.ftruncate(descriptor, mmap.PAGESIZE)
        buffers.seal(descriptor, writable=True)
        return cls(descriptor)

    def close(self) -> None:
        del self.words
        self._map.close()
        os.close(self.descriptor)
