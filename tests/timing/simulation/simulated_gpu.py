"""A model of a GPU, beneath torch and the driver: all of the harness's own code runs on it.

It has streams that run nothing until someone waits for them, a cost for each launch, a queue
that fills, an L2 cache with persisting lines, events on a coarse clock, two cards, and memory
that processes share. Its time is its own, so no test depends on this machine's speed. `Faults`
makes it misbehave. It is a model, and not CUDA: only `make test-gpu` tests that.
"""

import ctypes
import mmap
import os
import random
import threading
import time
import traceback
from collections import defaultdict
from dataclasses import dataclass
from types import SimpleNamespace

import torch
from torch.utils._python_dispatch import _disable_current_modes

from kledger.timing.backends import devices
from kledger.timing.backends import gpu as any_gpu
from kledger.timing.backends.nvidia import device_memory, driver, timer

LAUNCH_NS = 5_000  # on the host
WAIT_NS = 10_000  # for the host to learn that the card is idle
SWITCH_NS = 60_000  # from one process's context to another's
JOIN_NS = 1_500
TICK_NS = 1_024  # an A100's
SHORTEST_KERNEL_NS = 2_000
BYTES_PER_NS = 3_000
OPERATIONS_PER_NS = 5  # slow, so that products which this machine does at once take time
L2_BYTES = 50 * 2**20
MEMORY_BYTES = 2**33
LARGE_BYTES = 2**18  # for the harness, so that the tests of large tensors are quick too
PAGE = 2**21
INVALID_VALUE, NOT_SUPPORTED, UNKNOWN = 1, 801, 999

_libc = ctypes.CDLL(None)
_libc.mmap.restype = ctypes.c_void_p
_libc.mmap.argtypes = (ctypes.c_void_p, ctypes.c_size_t, *[ctypes.c_int] * 3, ctypes.c_long)
_libc.mprotect.argtypes = (ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int)
_libc.munmap.argtypes = (ctypes.c_void_p, ctypes.c_size_t)
_NO_ACCESS, _FIXED, _NOTHING = 0, 0x10, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS


class Clocks(ctypes.Structure):
    """Shared by all processes. `stalled` runs, in seconds, only while a host waits at a gate."""

    _fields_ = (("now", ctypes.c_int64), ("stalled", ctypes.c_double), ("waiter", ctypes.c_int))


@dataclass(frozen=True)
class Faults:
    failing: tuple[str, ...] = ()  # of the driver's functions
    missing: tuple[str, ...] = ()
    queue_depth: int = 64  # A short queue keeps the tests quick.
    jitter_ns: int = 0  # the most that a switch of context may add
    host_clock: float = 1.0  # its rate, by the device's
    blocks: bool = False  # no context runs while another waits at a gate
    rocm: bool = False
    has_tf32: bool = True


class Gpu:
    """As one process sees it. A stream is a card's number and a name."""

    def __init__(self, clocks=None, faults=None):
        self.clocks, self.faults = clocks or Clocks(), faults or Faults()
        self._lock = threading.RLock()
        self.card = self.set_aside = 0
        self.in_use = self.reserved = self.peak = 0  # by torch's allocator
        self.events, self.pinned, self.stream = [], set(), "main"
        self._effects = []  # of kernels, each with the moment at which it ends
        self._queue, self._free_at, self._held_until = [], defaultdict(int), defaultdict(int)
        self._traffic, self._last_read, self._last_filled = 0, {}, 0

    def enqueue(self, step, stream):
        """`step` is given the moment at which it starts, and returns that at which it ends."""
        with self._lock:
            if len(self._queue) >= self.faults.queue_depth:
                self.clocks.now = max(self._run_next(), self.clocks.now)
            self.clocks.now += LAUNCH_NS
            self._queue.append((step, stream, self.clocks.now))

    def launch(self, ns, stream=None, card=None, reads=None, pins=False, work=lambda: None):
        """A kernel takes half its time if what it `reads` is in L2."""

        def step(start):
            age = self._traffic - self._last_read.get(reads, self._last_filled)
            is_warm = reads is not None and (reads in self.pinned or age < L2_BYTES)
            self._last_read[reads] = self._traffic
            self.pinned |= {reads} if pins else set()
            self._effects.append((end := start + (ns // 2 if is_warm else ns), work))
            return end

        self.enqueue(step, (self.card if card is None else card, stream or self.stream))

    def _run_next(self):
        step, stream, queued = self._queue.pop(0)
        start = max(queued, self._free_at[stream], self._held_until[stream[0]])
        self._free_at[stream] = step(start)
        return self._free_at[stream]

    def _run_all(self):
        while self._queue:
            self._run_next()

    def synchronize(self):
        while self.clocks.waiter != os.getpid() and os.path.exists(f"/proc/{self.clocks.waiter}"):
            time.sleep(0.01)
        with self._lock:
            self._run_all()
            self._take_effect()
        self.clocks.now = max(self.clocks.now, self._idle_at(self.card)) + WAIT_NS

    def _take_effect(self):
        """In order of time, so that a stream which does not wait for another reads too early."""
        effects, self._effects = self._effects, []
        with _disable_current_modes():
            for _, work in sorted(effects, key=lambda effect: effect[0]):
                work()

    def _idle_at(self, card):
        return max((at for (on, _), at in self._free_at.items() if on == card), default=0)

    def allocate(self, size, **options):
        """The tensor is taken to be freed at once."""
        self.reserved = max(self.reserved, self.in_use + size)
        self.peak = max(self.peak, self.in_use + size)
        return SimpleNamespace(data_ptr=int, zero_=lambda: self.cuMemsetD32Async(0, 0, size, 0))

    # The driver's functions. Each returns its error, or None.

    def cuInit(self, flags):
        pass

    def cuGetErrorName(self, code, name):
        name[0] = b"CUDA_ERROR_NOT_SUPPORTED" if code == NOT_SUPPORTED else b"CUDA_ERROR_UNKNOWN"

    def cuDeviceGet(self, device, index):
        device[0] = index
        return INVALID_VALUE if index > 1 else None

    def cuDeviceGetUuid_v2(self, name, device):
        name[0][15] = device

    def cuCtxGetCurrent(self, context):
        context[0] = self.card + 1

    def cuCtxGetLimit(self, value, limit):
        value[0] = self.set_aside

    def cuCtxResetPersistingL2Cache(self):
        self.pinned.clear()

    def cuCtxRecordEvent(self, context, event):
        def step(start):
            self.events[event - 1].at = max(start, self._idle_at(context - 1)) + JOIN_NS
            return start

        self.enqueue(step, (context - 1, "driver"))

    def cuCtxWaitEvent(self, context, event):
        def step(start):
            self._held_until[context - 1] = self.events[event - 1].at
            return start

        self.enqueue(step, (context - 1, "driver"))

    def cuMemsetD32Async(self, address, value, words, stream):
        def step(start):
            self._traffic += 4 * words
            return start + 4 * words // BYTES_PER_NS

        self.enqueue(step, (self.card, "main"))

    def cuStreamWaitValue32_v2(self, stream, address, number, condition):
        def step(start):
            self._take_effect()
            while ctypes.c_uint32.from_address(address).value < number:
                self.clocks.stalled += 0.02
                time.sleep(0.0002)
            self._last_read, self._last_filled = {}, self._traffic  # the inputs were just written
            self.clocks.waiter = 0
            jitter = random.choice([0, random.random(), 1]) * self.faults.jitter_ns
            return max(start, self.clocks.now) + SWITCH_NS + round(jitter)

        self.clocks.waiter = os.getpid() if self.faults.blocks else 0
        self.enqueue(step, (self.card, "main"))

    def cuMemHostRegister_v2(self, address, size, flags):
        return INVALID_VALUE if address % mmap.PAGESIZE else None

    def cuMemHostGetDevicePointer_v2(self, on_device, address, flags):
        on_device[0] = address

    def cuMemHostUnregister(self, address):
        pass

    def cuMemGetAllocationGranularity(self, page, kind, option):
        page[0] = PAGE

    def cuMemCreate(self, handle, size, kind, flags):
        handle[0] = os.memfd_create("device")
        os.ftruncate(handle[0], size)
        return INVALID_VALUE if size % PAGE or not kind[0].requestedHandleTypes else None

    def cuMemExportToShareableHandle(self, descriptor, handle, kind, flags):
        descriptor[0] = os.dup(handle)

    def cuMemImportFromShareableHandle(self, handle, descriptor, kind):
        handle[0] = os.dup(descriptor)

    def cuMemAddressReserve(self, address, size, alignment, wanted, flags):
        address[0] = _libc.mmap(None, size, _NO_ACCESS, _NOTHING, -1, 0)

    def cuMemMap(self, address, size, offset, handle, flags):
        _libc.mmap(address, size, _NO_ACCESS, mmap.MAP_SHARED | _FIXED, handle, offset)
        return INVALID_VALUE if size != os.fstat(handle).st_size else None

    def cuMemSetAccess(self, address, size, access, count):
        _libc.mprotect(address, size, access[0].flags)

    def cuMemUnmap(self, address, size):
        _libc.mmap(address, size, _NO_ACCESS, _NOTHING | _FIXED, -1, 0)

    def cuMemAddressFree(self, address, size):
        _libc.munmap(address, size)

    def cuMemRelease(self, handle):
        os.close(handle)

    def library(self):
        """Its functions are called through C, as the real ones are."""

        def in_c(name, parameters):
            def function(*arguments):
                if name in self.faults.failing:
                    return NOT_SUPPORTED
                try:
                    return getattr(self, name)(*arguments) or 0
                except Exception:
                    traceback.print_exc()
                    return UNKNOWN

            return ctypes.CFUNCTYPE(ctypes.c_int, *parameters)(function)

        found = {name: in_c(name, types) for name, types in driver.SIGNATURES.items()}
        if self.faults.rocm:
            raise OSError(f"{driver.LIBRARY}: cannot open shared object file")
        return SimpleNamespace(**{n: found[n] for n in found.keys() - self.faults.missing})

    def torch(self):
        """Torch with CUDA or ROCm, whose tensors are the CPU's."""
        gpu = self

        class Event:
            def __init__(self, enable_timing=False):
                gpu.events.append(self)
                self.cuda_event, self.is_timed = len(gpu.events), enable_timing

            def record(self, stream):
                self.at = None
                gpu.enqueue(lambda start: vars(self).update(at=start) or start, stream.key)

            def wait(self, stream):
                gpu.enqueue(lambda start: max(start, self.at), stream.key)

            def query(self):
                gpu._run_all()
                return self.at <= gpu.clocks.now

            def elapsed_time(self, later):
                if not (self.is_timed and later.is_timed):
                    raise RuntimeError("Both events must be created with enable_timing=True")
                return (later.at // TICK_NS - self.at // TICK_NS) * TICK_NS / 1e6

        # As torch 2.4 gives them: with no cache and no UUID.
        card = SimpleNamespace(name="Simulated GPU", major=9, minor=0, total_memory=MEMORY_BYTES)
        version = SimpleNamespace(cuda="13.0", hip=None)
        private = SimpleNamespace(
            _CudaEventBase=Event, _cuda_synchronize=self.synchronize, _cuda_sleep=self.launch
        )
        if self.faults.rocm:
            vars(card).update(
                name="", gcnArchName="gfx942:sramecc+:xnack-", multi_processor_count=304
            )
            version, private = SimpleNamespace(cuda=None, hip="6.2.41133-dd7f95766"), None
        return Overlay(
            torch,
            device=lambda *name: Overlay(torch.device(*name)) if len(name) < 2 else _HOST,
            empty=self.allocate,
            as_tensor=_tensor_at,
            version=version,
            _C=private,
            cuda=Overlay(
                torch.cuda,
                Event=Event,
                synchronize=self.synchronize,
                is_available=lambda: True,
                set_device=lambda index: setattr(self, "card", index),
                current_stream=lambda: SimpleNamespace(cuda_stream=0, key=(self.card, "main")),
                get_device_properties=lambda index: card,
                memory_allocated=lambda: self.in_use,
                memory_reserved=lambda: self.reserved,
                max_memory_allocated=lambda: self.peak,
                reset_peak_memory_stats=lambda: setattr(self, "peak", self.in_use),
                empty_cache=lambda: setattr(self, "reserved", self.in_use),
                mem_get_info=lambda: (MEMORY_BYTES - self.reserved, MEMORY_BYTES),
            ),
        )

    def install(self, assign=setattr):
        simulated = self.torch()
        for module in (any_gpu, timer, devices):
            assign(module, "torch", simulated)
        assign(device_memory, "torch", Overlay(torch, as_tensor=_tensor_at))
        assign(driver, "ctypes", Overlay(ctypes, CDLL=lambda name: self.library()))


class Overlay:
    def __init__(self, beneath, **replaced):
        vars(self).update(replaced, _beneath=beneath)

    def __getattr__(self, name):
        return getattr(self._beneath, name)


_HOST = torch.device("cpu")


def _tensor_at(array, device):
    described = array.__cuda_array_interface__
    memory = (ctypes.c_char * described["shape"][0]).from_address(described["data"][0])
    return torch.frombuffer(memory, dtype=torch.uint8)
