"""Every element type: its name, its other spellings, its size and what torch calls it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # The harness's workers import this module, and read no records.
    from kledger.records.definitions import Operation, Workload

UNSPECIFIED = "unspecified"


@dataclass(frozen=True)
class Dtype:
    name: str
    bits: int
    torch_name: str | None = None
    """None where the harness cannot hold a tensor of it."""
    spellings: tuple[str, ...] = ()

    @property
    def floating(self) -> bool:
        return is_floating(self.name)


# Importers write `name` for each of `spellings`, so a new spelling changes the digests they give.
_TABLE = (
    Dtype("fp32", 32, "float32", ("float", "float32", "f32", "single")),
    Dtype("tf32", 32),
    Dtype("fp16", 16, "float16", ("half", "float16", "f16")),
    Dtype("bf16", 16, "bfloat16", ("bfloat16",)),
    Dtype("fp64", 64, "float64", ("double", "float64", "f64")),
    Dtype("fp8", 8, None, ("float8",)),
    Dtype("fp8_e4m3", 8, "float8_e4m3fn", ("float8_e4m3fn", "float8_e4m3", "fp8_e4m3fn")),
    Dtype("fp8_e5m2", 8, "float8_e5m2", ("float8_e5m2",)),
    Dtype("fp4", 4),
    Dtype("fp4_e2m1", 4, None, ("float4_e2m1",)),
    Dtype("int64", 64, "int64", ("long", "i64")),
    Dtype("int32", 32, "int32", ("i32",)),
    Dtype("int16", 16, "int16"),
    Dtype("int8", 8, "int8", ("i8",)),
    Dtype("int4", 4),
    Dtype("uint64", 64, "uint64"),
    Dtype("uint32", 32, "uint32"),
    Dtype("uint16", 16, "uint16"),
    Dtype("uint8", 8, "uint8"),
    Dtype("bool", 8, "bool"),
    Dtype("complex64", 64, "complex64"),
    Dtype("complex128", 128, "complex128"),
)
DTYPES = {dtype.name: dtype for dtype in _TABLE}
BY_TORCH_NAME = {dtype.torch_name: dtype for dtype in _TABLE if dtype.torch_name}
SPELLINGS = {spelling: dtype.name for dtype in _TABLE for spelling in dtype.spellings}
# For queries and questions only: among SPELLINGS, these would change importers' digests.
SHORT_SPELLINGS = {"e4m3": "fp8_e4m3", "e4m3fn": "fp8_e4m3", "e5m2": "fp8_e5m2", "e2m1": "fp4_e2m1"}
_IMPLIED_BY = {
    "w8a8": "fp8 int8",
    "w4a4": "fp4 int4",
    "hgemm": "fp16",
    "sgemm": "fp32",
    "dgemm": "fp64",
}

BITS = {name: dtype.bits for name, dtype in DTYPES.items() if not name.startswith("complex")}

# A kernel may compute in its data's own precision, or convert to a wider one.
ARITHMETIC = {
    "fp64": ("fp64",),
    "fp32": ("fp32",),
    "tf32": ("tf32", "fp32"),
    "fp16": ("fp16", "tf32", "fp32"),
    "bf16": ("bf16", "tf32", "fp32"),
    "fp8": ("fp8", "fp16", "fp32"),
    "fp4": ("fp4", "fp8", "fp16", "fp32"),
    "int8": ("int8", "fp16", "fp32"),
}


@lru_cache(maxsize=256)
def canonical_dtype(spelling: str) -> str:
    """A valid token: `torch.bfloat16` and `BF16` are both `bf16`."""
    word = re.sub("[^a-z0-9]+", "_", spelling.strip().lower().removeprefix("torch.")).strip("_")
    return SPELLINGS.get(word, word) if word[:1].isalpha() else UNSPECIFIED


def dtype_named(typed: str) -> str:
    """`canonical_dtype` for what a user asks: `e4m3` is `fp8_e4m3`, also in `e4m3_block`."""
    word = canonical_dtype(typed)
    if word[:4] in SHORT_SPELLINGS:
        return canonical_dtype(SHORT_SPELLINGS[word[:4]] + word[4:])
    return word


def dtypes_by_word() -> dict[str, str]:
    """The dtypes that a bare word of a query may mean, with spaces between."""
    words = {name: name for name in DTYPES} | SPELLINGS | SHORT_SPELLINGS | _IMPLIED_BY
    return {word: words[word] for word in words if word not in ("single", "double", "long")}


def torch_name(spelling: str) -> str | None:
    dtype = DTYPES.get(canonical_dtype(spelling))
    return dtype.torch_name if dtype else None


def is_floating(spelling: str) -> bool:
    """By its name, since a record may state a type that the table lacks, such as `fp6_e2m3`."""
    return canonical_dtype(spelling).startswith(("fp", "bf", "tf", "nvfp", "mxfp"))


def dtypes_of(operation: "Operation", workload: "Workload") -> list[str]:
    """The types that a workload computes in: its floating ones, if it has any."""
    return list(_dtypes_of(operation, workload))


@lru_cache(maxsize=8192)
def _dtypes_of(operation: "Operation", workload: "Workload") -> list[str]:
    tensors = workload.tensors or [argument for argument in operation.inputs if argument.shape]
    dtypes = {canonical_dtype(tensor.dtype) for tensor in tensors} - {UNSPECIFIED}
    return sorted(set(filter(is_floating, dtypes)) or dtypes)


def narrowest(dtypes: Iterable[str]) -> str:
    """The one that people name a kernel by: an fp8 product takes and gives bf16."""
    return min(
        dtypes, key=lambda d: DTYPES[d].bits if d in DTYPES else 0, default="dtype not stated"
    )


def precision_of(dtype: str) -> str | None:
    """`torch.float8_e4m3fn`, `FP8` and `mxfp8` are all `fp8`. None if the size is not known."""
    stem = canonical_dtype(dtype).partition("_")[0].replace("float", "fp").replace("uint", "int")
    stem = stem.removeprefix("nv").removeprefix("mx")  # Blocks' scales are not counted.
    return stem if stem in BITS else None
