"""The gated timer: events around one call that waits for its inputs, with every stream counted."""

import mmap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from statistics import median
from typing import Any, TypeVar

import torch

from kledger.timing import cheats
from kledger.timing.backends.gpu import Gpu
from kledger.timing.backends.nvidia import driver
from kledger.timing.backends.nvidia.driver import Driver, DriverError
from kledger.timing.exchanges.gate import StreamGate

T = TypeVar("T")
_HEAD_START_CYCLES = 1_000_000  # about 0.5 ms, in which the host queues what follows
_CALIBRATIONS = 15
_JOIN_JITTER_NS = 2_000


class GatedTimer(Gpu):
    def __init__(self, index: int) -> None:
        super().__init__(index)
        self.driver = Driver(index)
        self._filler_address = self._filler.data_ptr()
        # The methods of the C base classes, which patching torch.cuda does not reach.
        event: Any = torch._C._CudaEventBase
        self._record, self._wait, self._elapsed = event.record, event.wait, event.elapsed_time
        self.synchronize, self._sleep = torch._C._cuda_synchronize, torch._C._cuda_sleep
        self._all_ended, self._held, self._joined = event(enable_timing=True), event(), event()
        for marker in (self._held, self._joined):  # torch makes an event when it is first recorded
            self._record(marker, self._stream)
        self.synchronize()
        self._context = self.driver.get("cuCtxGetCurrent")
        self._set_aside = self._persisting_bytes()
        self._idle_join_ns = median(self._time_a_join() for _ in range(_CALIBRATIONS))

    def _time_a_join(self) -> float:
        self._sleep(_HEAD_START_CYCLES)
        self.queue(lambda: None, ())
        self.synchronize()
        return self._between(self._end, self._all_ended)

    def finish(self) -> None:
        self.synchronize()  # or queued work could make L2 lines persist after the reset
        with suppress(DriverError):  # before Ampere no line persists
            self.driver.call("cuCtxResetPersistingL2Cache")
        cheats.l2_set_aside(self._persisting_bytes(), self._set_aside)

    def _persisting_bytes(self) -> int:
        with suppress(DriverError):
            return int(self.driver.get("cuCtxGetLimit", driver.CU_LIMIT_PERSISTING_L2_CACHE_SIZE))
        return 0

    @contextmanager
    def mapped(self, gate: StreamGate) -> Iterator[int]:
        """The gate's address on the device."""
        flags = driver.CU_MEMHOSTREGISTER_DEVICEMAP
        self.driver.call("cuMemHostRegister_v2", gate.address, mmap.PAGESIZE, flags)
        try:
            yield self.driver.get("cuMemHostGetDevicePointer_v2", gate.address, 0)
        finally:
            self.driver.call("cuMemHostUnregister", gate.address)

    def wait_for(self, address: int, number: int) -> None:
        """Nothing that is queued from now on runs until the word at `address` reaches `number`."""
        stream, condition = self._stream.cuda_stream, driver.CU_STREAM_WAIT_VALUE_GEQ
        self.driver.call("cuStreamWaitValue32_v2", stream, address, number, condition)
        self._hold_other_streams()

    def _hold_other_streams(self) -> None:
        self._record(self._held, self._stream)
        self.driver.call("cuCtxWaitEvent", self._context, self._held.cuda_event)

    def queue(
        self,
        call: Callable[..., T],
        arguments: Sequence[object],
        before: Callable[[], object] = lambda: None,
    ) -> T:
        """Flush L2, and queue one call between events. `elapsed` reads them once it has run."""
        stream = self._stream
        # Through the driver, since a dispatch mode could leave out one of torch's operators.
        flush = self._filler_address, 0, self._flush_words, stream.cuda_stream
        self.driver.call("cuMemsetD32Async", *flush)
        self._hold_other_streams()  # or their work would start during the flush, untimed
        before()
        self.mark_start()
        returned = call(*arguments)
        self.mark_end()
        self.driver.call("cuCtxRecordEvent", self._context, self._joined.cuda_event)
        self._wait(self._joined, stream)
        self._record(self._all_ended, stream)
        return returned

    def elapsed(self) -> int:
        """Nanoseconds on the calling stream, plus the wait until every other stream was idle."""
        others = self._between(self._end, self._all_ended) - self._idle_join_ns
        return self.between_marks() + (round(others) if others > _JOIN_JITTER_NS else 0)
