"""Memory on a GPU that two processes map: room for the inputs and outputs of some calls."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from types import SimpleNamespace

import torch

from kledger.timing.backends.nvidia import driver as api
from kledger.timing.backends.nvidia.timer import GatedTimer
from kledger.timing.signature import Signature, layout

_ALIGNMENT = 512  # as in torch's allocator; libraries choose kernels by alignment
_AS_FILE = api.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR


class DeviceMemory:
    """With a `descriptor` it maps another process's memory, and without one it makes its own."""

    def __init__(
        self, device: GatedTimer, signature: Signature, calls: int, descriptor: int | None = None
    ) -> None:
        self._driver, self._where, self._signature = device.driver, device.where, signature
        self._spans, self._stride = self.layout(signature)
        self.calls = calls
        call, get = self._driver.call, self._driver.get
        card = api.CUmemLocation(api.CU_MEM_LOCATION_TYPE_DEVICE, self._driver.device)
        kind = api.CUmemAllocationProp(api.CU_MEM_ALLOCATION_TYPE_PINNED, _AS_FILE, card)
        page = get("cuMemGetAllocationGranularity", kind, api.CU_MEM_ALLOC_GRANULARITY_RECOMMENDED)
        size = -(-calls * self._stride // page) * page
        with ExitStack() as undo:
            if descriptor is None:
                self._handle = get("cuMemCreate", size, kind, 0)
            else:
                undo.callback(os.close, descriptor)
                self._handle = get("cuMemImportFromShareableHandle", descriptor, _AS_FILE)
            undo.callback(call, "cuMemRelease", self._handle)
            self._address = get("cuMemAddressReserve", size, page, 0, 0)
            undo.callback(call, "cuMemAddressFree", self._address, size)
            call("cuMemMap", self._address, size, 0, self._handle, 0)
            undo.callback(call, "cuMemUnmap", self._address, size)
            access = api.CUmemAccessDesc(card, api.CU_MEM_ACCESS_FLAGS_PROT_READWRITE)
            call("cuMemSetAccess", self._address, size, access, 1)
            undo.callback(device.synchronize)
            self.close = undo.pop_all().close

    @staticmethod
    def layout(signature: Signature) -> tuple[list[slice], int]:
        """The byte ranges of one call's tensors, and their total size."""
        return layout((*signature.inputs, *signature.outputs), _ALIGNMENT)

    def export(self) -> int:
        """A file descriptor for the other process. The memory lives while anyone holds one."""
        return int(self._driver.get("cuMemExportToShareableHandle", self._handle, _AS_FILE, 0))

    def inputs(self, call: int) -> list[torch.Tensor]:
        """Each input's bytes, with a storage of its own."""
        return self._pieces(call, self._spans[: len(self._signature.inputs)])

    def outputs(self, call: int) -> list[torch.Tensor]:
        return self._pieces(call, self._spans[len(self._signature.inputs) :])

    def every_input(self) -> torch.Tensor:
        """One row of int64 for each call, so that one launch can fill all inputs."""
        whole = self._bytes_at(self._address, self.calls * self._stride).view(self.calls, -1)
        return whole[:, : self._spans[len(self._signature.inputs)].start].view(torch.int64)

    def in_row(self, row: torch.Tensor) -> list[torch.Tensor]:
        """Each input's bytes in a row that is laid out like those of `every_input`."""
        return [row.view(torch.uint8)[span] for span in self._spans[: len(self._signature.inputs)]]

    def _pieces(self, call: int, spans: Sequence[slice]) -> list[torch.Tensor]:
        base = self._address + call * self._stride
        return [self._bytes_at(base + span.start, span.stop - span.start) for span in spans]

    def _bytes_at(self, address: int, count: int) -> torch.Tensor:
        if not count:
            return torch.empty(0, dtype=torch.uint8, device=self._where)
        array = {"shape": (count,), "typestr": "|u1", "data": (address, False), "version": 2}
        return torch.as_tensor(SimpleNamespace(__cuda_array_interface__=array), device=self._where)
