"""A page of host memory that synchronises a kernel's process with the reference process.

Each word holds the number of the last window that reached that stage. The kernel's stream waits on
`opened`. Its process may write anything here: if it opens the gate itself it only runs before its
inputs exist, and once it sets `done` its outputs are copied.
"""

import ctypes
import mmap
import os
from typing import Self

from kledger.timing.exchanges import buffers


class GateWords(ctypes.Structure):
    _fields_ = tuple((name, ctypes.c_uint32) for name in ("opened", "queued", "done"))


class StreamGate:
    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self._map = mmap.mmap(descriptor, mmap.PAGESIZE)
        self.address = ctypes.addressof(GateWords.from_buffer(self._map))
        self.words = GateWords.from_address(self.address)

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
