"""The calls of CUDA's driver API that torch does not offer.

They use ctypes, which works with every driver version. A test compares each signature, layout and
constant here with cuda.h.
"""

import ctypes
import uuid
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_ubyte, c_uint, c_uint64, c_void_p
from typing import Any

LIBRARY = "libcuda.so.1"
CU_LIMIT_PERSISTING_L2_CACHE_SIZE = 6
CU_MEM_ACCESS_FLAGS_PROT_READWRITE = 3
CU_MEM_ALLOC_GRANULARITY_RECOMMENDED = 1
CU_MEM_ALLOCATION_TYPE_PINNED = 1
CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR = 1
CU_MEM_LOCATION_TYPE_DEVICE = 1
CU_MEMHOSTREGISTER_DEVICEMAP = 2
CU_STREAM_WAIT_VALUE_GEQ = 0


class CUmemLocation(ctypes.Structure):
    _fields_ = (("type", c_int), ("id", c_int))


class CUmemAllocationProp(ctypes.Structure):
    _fields_ = (
        ("type", c_int),
        ("requestedHandleTypes", c_int),
        ("location", CUmemLocation),
        ("win32HandleMetaData", c_void_p),
        ("allocFlags", c_ubyte * 8),
    )


class CUmemAccessDesc(ctypes.Structure):
    _fields_ = (("location", CUmemLocation), ("flags", c_int))


_PROPERTIES = POINTER(CUmemAllocationProp)
SIGNATURES: dict[str, tuple[Any, ...]] = {
    "cuInit": (c_uint,),
    "cuGetErrorName": (c_int, POINTER(c_char_p)),
    "cuDeviceGet": (POINTER(c_int), c_int),
    "cuDeviceGetUuid_v2": (POINTER(c_ubyte * 16), c_int),
    "cuCtxGetCurrent": (POINTER(c_void_p),),
    "cuCtxGetLimit": (POINTER(c_size_t), c_int),
    "cuCtxResetPersistingL2Cache": (),
    "cuCtxRecordEvent": (c_void_p, c_void_p),
    "cuCtxWaitEvent": (c_void_p, c_void_p),
    "cuMemsetD32Async": (c_uint64, c_uint, c_size_t, c_void_p),
    "cuStreamWaitValue32_v2": (c_void_p, c_uint64, c_uint, c_uint),
    "cuMemHostRegister_v2": (c_void_p, c_size_t, c_uint),
    "cuMemHostGetDevicePointer_v2": (POINTER(c_uint64), c_void_p, c_uint),
    "cuMemHostUnregister": (c_void_p,),
    "cuMemGetAllocationGranularity": (POINTER(c_size_t), _PROPERTIES, c_int),
    "cuMemCreate": (POINTER(c_uint64), c_size_t, _PROPERTIES, c_uint64),
    "cuMemExportToShareableHandle": (POINTER(c_int), c_uint64, c_int, c_uint64),
    "cuMemImportFromShareableHandle": (POINTER(c_uint64), c_void_p, c_int),
    "cuMemAddressReserve": (POINTER(c_uint64), c_size_t, c_size_t, c_uint64, c_uint64),
    "cuMemMap": (c_uint64, c_size_t, c_size_t, c_uint64, c_uint64),
    "cuMemSetAccess": (c_uint64, c_size_t, POINTER(CUmemAccessDesc), c_size_t),
    "cuMemUnmap": (c_uint64, c_size_t),
    "cuMemAddressFree": (c_uint64, c_size_t),
    "cuMemRelease": (c_uint64,),
}


class DriverError(RuntimeError):
    pass


class Driver:
    """The driver API for one GPU. Raises OSError if no driver is installed."""

    def __init__(self, index: int) -> None:
        library = ctypes.CDLL(LIBRARY)
        self._functions = {
            name: getattr(library, name) for name in SIGNATURES if hasattr(library, name)
        }
        for name, function in self._functions.items():
            function.argtypes = SIGNATURES[name]
        self.call("cuInit", 0)
        self.device: int = self.get("cuDeviceGet", index)

    def call(self, function: str, *arguments: object) -> None:
        if function not in self._functions:
            raise DriverError(f"this driver has no {function}")
        if code := self._functions[function](*arguments):
            name = c_char_p()
            self._functions.get("cuGetErrorName", lambda *_: None)(code, name)
            raise DriverError(f"{function} failed: {name.value.decode() if name.value else code}")

    def get(self, function: str, *arguments: object) -> Any:
        """What the function writes through its first parameter."""
        result = SIGNATURES[function][0]._type_()
        self.call(function, ctypes.byref(result), *arguments)
        return getattr(result, "value", result)

    @property
    def uuid(self) -> str:
        return str(uuid.UUID(bytes=bytes(self.get("cuDeviceGetUuid_v2", self.device))))
