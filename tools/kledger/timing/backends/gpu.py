"""Any GPU, through PyTorch's public API only, and the plain timer."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import metadata
from typing import Any, TypeVar

import torch

from kledger.timing.backends.vendors import vendor_of
from kledger.timing.processes.messages import CardInfo, Described

T = TypeVar("T")
_MIN_FLUSH_BYTES = 256 * 2**20
_HEAD_START_NS = 2_000_000
_SHARE_KEPT_BETWEEN_TURNS = 1 / 32  # of the card's memory


class Gpu:
    """Methods of torch are bound here, before a kernel is loaded that could patch them."""

    def __init__(self, index: int) -> None:
        cuda: Any = torch.cuda
        cuda.set_device(index)
        self.where = torch.device("cuda", index)
        self._card = cuda.get_device_properties(index)
        vendor = vendor_of(torch.version)
        assert vendor
        self._vendor = vendor
        cache = max(getattr(self._card, "L2_cache_size", 0), vendor.unreported_cache_bytes)
        self._flush_words = max(_MIN_FLUSH_BYTES, 2 * cache) // 4
        self._filler = torch.empty(self._flush_words, dtype=torch.int32, device=self.where)
        self._stream, self.synchronize = cuda.current_stream(), cuda.synchronize
        self._record, self._elapsed = cuda.Event.record, cuda.Event.elapsed_time
        self._start, self._end = (cuda.Event(enable_timing=True) for _ in range(2))
        self._given_back = 0

    def describe(self) -> Described:
        vendor, card, convolutions = self._vendor, self._card, None
        with suppress(RuntimeError):  # a cuDNN version clash, which affects few kernels
            convolutions = torch.backends.cudnn.version()  # type: ignore[no-untyped-call]
        software = vendor.software(torch.version, convolutions and str(convolutions))
        triton = next(iter(metadata.packages_distributions().get("triton", ())), None)
        libraries = {"triton": triton and metadata.version(triton), **software.libraries}
        found = CardInfo(
            vendor.name,
            vendor.product(card),
            vendor.architecture(card),
            card.total_memory,
            str(card.uuid) if hasattr(card, "uuid") else None,  # since torch 2.5
            software.toolkit,
            {name: version for name, version in libraries.items() if version},
        )
        return Described(str(torch.__version__), found)

    def finish(self) -> None:
        self.synchronize()

    def release_memory(self) -> None:
        cuda, in_use = torch.cuda, torch.cuda.memory_allocated()
        self._given_back = 0
        if cuda.memory_reserved() - in_use > _SHARE_KEPT_BETWEEN_TURNS * self._card.total_memory:
            self._given_back = cuda.max_memory_allocated() - in_use
            cuda.empty_cache()
        cuda.reset_peak_memory_stats()

    def reserve_memory(self) -> None:
        if self._given_back:
            # Torch caches freed blocks, so the next call need not allocate from the driver.
            with suppress(torch.cuda.OutOfMemoryError):
                for size in (self._given_back, 1):  # small tensors have a pool of their own
                    torch.empty(size, dtype=torch.uint8, device=self.where)
            torch.cuda.reset_peak_memory_stats()

    def free_bytes(self) -> int:
        torch.cuda.empty_cache()
        return torch.cuda.mem_get_info()[0]

    def mark_start(self) -> None:
        self._record(self._start, self._stream)

    def mark_end(self) -> None:
        self._record(self._end, self._stream)

    def between_marks(self) -> int:
        """Nanoseconds between the start and end events, once both have completed."""
        return max(1, round(self._between(self._start, self._end)))

    def _between(self, earlier: Any, later: Any) -> float:
        return float(self._elapsed(earlier, later)) * 1e6


class PlainTimer(Gpu):
    """Events around one call, with a cold L2, on the calling stream."""

    def __init__(self, index: int) -> None:
        super().__init__(index)
        self._flush, self.has_started = self._filler.zero_, self._start.query
        flush_ns = min(self._time_a_flush() for _ in range(3))
        self._flushes_ahead = math.ceil(_HEAD_START_NS / flush_ns)

    def _time_a_flush(self) -> int:
        self.queue(self._flush, ())
        self.synchronize()
        return self.between_marks()

    def keep_busy(self) -> None:
        """Queue 2 ms of flushes, so that the host's next launches are hidden behind them."""
        for _ in range(self._flushes_ahead):
            self._flush()

    def queue(self, call: Callable[..., T], arguments: Sequence[object]) -> T:
        self._flush()
        self.mark_start()
        returned = call(*arguments)
        self.mark_end()
        return returned


def copy(source: torch.Tensor, target: torch.Tensor) -> None:
    """Copy with a kernel: a copy engine would leave the SMs free for untimed work."""
    if source.dtype is torch.uint8 and source.numel():
        sizes = source.numel(), source.storage_offset(), source.data_ptr(), target.data_ptr()
        if not any(size % 8 for size in (*sizes, target.storage_offset())):
            source, target = source.view(torch.int64), target.view(torch.int64)
    torch.bitwise_or(source, 0, out=target)
