"""Memory that the supervisor shares with the reference process, and copies to and from workers."""

import ctypes
import errno
import fcntl
import mmap
import os
import secrets
from collections.abc import Sequence

from kledger.errors import LedgerError
from kledger.timing.results import Failure, Status
from kledger.timing.signature import Slot, layout

_PIECE_BYTES = 2**20
_MAX_BYTES_PER_CALL = 2**30
_POISONED_PLACES, _NAN = 8, ctypes.create_string_buffer(b"\xff" * 64, 64)
_libc = ctypes.CDLL(None, use_errno=True)
_Span = ctypes.c_size_t * 2  # struct iovec
_SPANS = ctypes.c_void_p, ctypes.c_ulong
for _function in (_libc.process_vm_readv, _libc.process_vm_writev):
    _function.restype = ctypes.c_ssize_t
    _function.argtypes = (ctypes.c_int, *_SPANS, *_SPANS, ctypes.c_ulong)


def new_file() -> int:
    return os.memfd_create("kledger", os.MFD_CLOEXEC | os.MFD_ALLOW_SEALING)


def seal(descriptor: int, writable: bool = False) -> None:
    """Fix the file's size: a process that shrank it would crash the next reader."""
    seals = fcntl.F_SEAL_SHRINK | fcntl.F_SEAL_GROW | (0 if writable else fcntl.F_SEAL_WRITE)
    fcntl.fcntl(descriptor, fcntl.F_ADD_SEALS, seals)


def _move(write: bool, pid: int, ours: int, theirs: int, count: int) -> None:
    """Copy bytes to or from another process, which is stopped."""
    function = _libc.process_vm_writev if write else _libc.process_vm_readv
    while count:
        piece = min(count, _MAX_BYTES_PER_CALL)
        moved = function(pid, _Span(ours, piece), 1, _Span(theirs, piece), 1, 0)
        if moved <= 0:
            code = ctypes.get_errno()
            if code == errno.ENOSYS:
                raise LedgerError("timing needs process_vm_readv, which this system lacks")
            reason = f"its tensors cannot be reached: {os.strerror(code)}"
            if code == errno.EPERM:
                reason += " (kernel.yama.ptrace_scope must be 0 or 1, and process_vm_readv allowed)"
            raise Failure(Status.runtime_error, reason)
        ours, theirs, count = ours + moved, theirs + moved, count - moved


class SharedTensors:
    """Tensor bytes only. On a CPU, no kernel's process ever maps this memory."""

    def __init__(self, slots: Sequence[Slot]) -> None:
        self.slots = slots
        spans, size = layout(slots)
        self.descriptor = new_file()
        os.ftruncate(self.descriptor, size)
        seal(self.descriptor, writable=True)
        self._map = mmap.mmap(self.descriptor, size)
        base = ctypes.addressof(ctypes.c_char.from_buffer(self._map))
        self._places = [(base + span.start, span.stop - span.start) for span in spans]
        self._piece = ctypes.create_string_buffer(_PIECE_BYTES)

    def write_to(self, pid: int, addresses: Sequence[int]) -> None:
        for (ours, count), theirs in zip(self._places, addresses, strict=True):
            _move(True, pid, ours, theirs, count)

    def read_from(self, pid: int, addresses: Sequence[int]) -> None:
        for (ours, count), theirs in zip(self._places, addresses, strict=True):
            _move(False, pid, ours, theirs, count)

    def is_unchanged_in(self, pid: int, at: int, address: int) -> bool:
        """Whether the worker's tensor at `address` is the same as slot number `at`."""
        ours, count = self._places[at]
        for start in range(0, count, _PIECE_BYTES):
            length = min(_PIECE_BYTES, count - start)
            _move(False, pid, ctypes.addressof(self._piece), address + start, length)
            if _libc.memcmp(self._piece, ctypes.c_void_p(ours + start), ctypes.c_size_t(length)):
                return False
        return True

    def poison_in(self, pid: int, at: int, address: int) -> None:
        """Write NaN over a few secret places of the worker's copy of slot number `at`."""
        count = self._places[at][1]
        for _ in range(_POISONED_PLACES if count else 0):
            start = secrets.randbelow(count) // len(_NAN) * len(_NAN)
            _move(True, pid, ctypes.addressof(_NAN), address + start, min(len(_NAN), count - start))

    def close(self) -> None:
        self._map.close()
        os.close(self.descriptor)
