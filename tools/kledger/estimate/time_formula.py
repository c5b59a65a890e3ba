"""How long a kernel should take, from a GPU's figures and a few fitted constants.

Each formula has two steps. `terms` works out what follows from the shape and the GPU alone.
`times` weighs those terms with the constants, by arithmetic only, so that training can pass
whole columns through the code that answers one question. Times are in microseconds.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from math import ceil
from typing import NamedTuple

from kledger.hardware.architectures import compute_capability
from kledger.records.hardware import Hardware
from kledger.roofline.formulas import SizedOperation

Figures = Mapping[str, float]

TILES = ((128, 128), (64, 128), (128, 64), (32, 128), (128, 32), (32, 32))
_VOLTA = 70
# TSMC's 12 nm is a revision of its 16 nm, so energy is taken to scale only below it.
_OLDEST_PROCESS_NM = 12
# With 128 FP32 lanes on four single-issue schedulers, each load displaces a multiply-add.
# One other instruction to eight is assumed: no GPU in the training data is built that way.
_SHARED_ISSUE = 9 / 8
_USABLE_CACHE = 0.8


@dataclass(frozen=True)
class Chip:
    """The figures that the formulas use. Rates are per microsecond."""

    name: str
    generation: int  # The compute capability times ten; 0 where the GPU has none.
    multiprocessors: int
    clock: float
    flops: float
    bandwidth: float
    cache: int
    stacked_memory: bool
    watts: float | None
    process_nm: float | None
    half_flops: float  # In bf16, and the next in fp8; 0 where the GPU has no such arithmetic.
    fp8_flops: float

    @property
    def before_volta(self) -> bool:
        return 0 < self.generation < _VOLTA


@cache
def chip_of(hardware: Hardware) -> Chip | None:
    """None where the record lacks the multiprocessors or their clock."""
    if not hardware.multiprocessors or not hardware.boost_megahertz:
        return None
    return Chip(
        hardware.product,
        compute_capability(hardware.architecture) or 0,
        hardware.multiprocessors,
        hardware.boost_megahertz,
        hardware.peak_teraflops["fp32"] * 1e6,
        hardware.gigabytes_per_second * 1e3,
        hardware.cache_bytes,
        "hbm" in (hardware.memory_technology or "").lower(),
        hardware.power_watts,
        hardware.process_nanometers,
        hardware.peak_teraflops.get("bf16", 0) * 1e6,
        hardware.peak_teraflops.get("fp8", 0) * 1e6,
    )


class Times(NamedTuple):
    total: float
    launch: float
    compute: float
    power: float
    memory: float

    @property
    def limit(self) -> str:
        """The resource that takes longest."""
        return max(self._fields[1:], key=lambda name: getattr(self, name))


@dataclass(frozen=True)
class TimeFormula:
    terms: Callable[[SizedOperation, Chip], Figures]
    times: Callable[[Figures, Figures], Times]
    first_guess: Figures
    features: tuple[str, ...]  # The terms that the trees see.
    axes: tuple[str, ...]  # The terms whose trained range is kept.


def smooth_max(first: float, second: float, sharpness: float) -> float:
    """A maximum with a rounded corner: two limits that are close both cost time."""
    return (first**sharpness + second**sharpness) ** (1 / sharpness)  # type: ignore[no-any-return]


def _miss_rate(footprint: float, chip: Chip) -> float:
    return 1 / (1 + (_USABLE_CACHE * chip.cache / footprint) ** 4)


def alignment(size: int) -> int:
    return min(size & -size, 32)


def _matmul_terms(sized: SizedOperation, chip: Chip) -> Figures:
    b, m, k, n = (sized.axes[axis] for axis in "bmkn")
    if sized.family == "linear":
        b, m = 1, b * m
    read, written = 4 * sized.work.read, 4 * sized.work.written
    miss = _miss_rate(read + written, chip)
    operands = read / b / chip.cache
    reread = 4 * b * k * (m * ceil(n / 128) + n * ceil(m / 128)) * operands / (operands + 0.5)
    lanes = chip.flops / 2 / chip.multiprocessors / chip.clock
    shares_issue = lanes > 96 and chip.generation >= _VOLTA
    per_watt = 1e-6 / chip.watts if chip.watts and chip.process_nm else 0
    terms = {
        "b": b,
        "m": m,
        "k": k,
        "n": n,
        "aspect": m / n,
        "intensity": sized.work.flops / (read + written),
        "per_flop": (_SHARED_ISSUE if shares_issue else 1) / chip.flops,
        "per_cycle": 1 / chip.clock,
        "flop_energy": per_watt * min(chip.process_nm or 0, _OLDEST_PROCESS_NM),
        "byte_energy": per_watt * miss * (read + written),
        "read": miss * read / chip.bandwidth,
        "write": miss * written / chip.bandwidth,
        # From Volta on, the timings show no cost of reading operands again for each tile.
        "reread": chip.before_volta * reread / chip.bandwidth,
        "operands_in_cache": operands,
        "all_in_cache": (read + written) / chip.cache,
        "waves": b * ceil(m / 128) * ceil(n / 128) / chip.multiprocessors,
        "m_alignment": alignment(m),
        "k_alignment": alignment(k),
        "n_alignment": alignment(n),
    }
    for side in (64, 128):
        terms[f"m_fill_{side}"] = m / (ceil(m / side) * side)
        terms[f"n_fill_{side}"] = n / (ceil(n / side) * side)
    for rows, columns in TILES:
        blocks = b * ceil(m / rows) * ceil(n / columns)
        terms[f"padded_{rows}x{columns}"] = 2 * blocks * rows * columns
        terms[f"idle_{rows}x{columns}"] = -blocks % chip.multiprocessors / blocks
    return terms


def _matmul_times(terms: Figures, constants: Figures) -> Times:
    k = terms["k"]
    by_tile = (
        terms[f"padded_{tile}"]
        * constants[f"tile_{tile}"]
        * (1 + constants["last_wave"] * terms[f"idle_{tile}"])
        for tile in _TILE_NAMES
    )
    # The library picks about the cheapest tile.
    flops = sum(cost**-8 for cost in by_tile) ** (-1 / 8) * (k + constants["prologue_steps"])
    chain = k * constants["cycles_per_step"] * terms["per_cycle"]
    compute = smooth_max(flops * terms["per_flop"], chain, 2)
    drain = flops * terms["flop_energy"] * constants["flop_energy"]
    drain = drain + terms["byte_energy"] * constants["byte_energy"]
    # A short kernel is over before the power limit lowers the clock.
    power = drain * drain / (drain + constants["burst"])
    thrash = constants["thrash"] * k / (k + constants["thrash_steps"])
    memory = terms["read"] * constants["read"] + terms["write"] * constants["write"]
    memory = memory + terms["reread"] * (constants["reread"] + thrash)
    kernel = smooth_max(smooth_max(compute, power, 10), memory, 2)
    launch = constants["launch"]
    return Times(smooth_max(launch, kernel + 8, 1.5), launch, compute, power, memory)


def _stream_terms(sized: SizedOperation, chip: Chip) -> Figures:
    b, h = sized.axes["b"], sized.axes["h"]
    moved = 4 * (sized.work.read + sized.work.written)
    cycles = chip.multiprocessors * chip.clock
    resident = (4 * h * chip.multiprocessors / chip.cache) ** 2
    return {
        "b": b,
        "h": h,
        "h_alignment": alignment(h),
        "inputs": sized.work.read // (b * h),
        "stream": _miss_rate(moved, chip) * moved / chip.bandwidth,
        "lossy_memory": chip.before_volta or not chip.stacked_memory,
        "bytes": moved / cycles,
        "rows": b / cycles,
        "rows_in_cache": resident,
        "all_in_cache": moved / chip.cache,
    }


def _stream_times(terms: Figures, constants: Figures) -> Times:
    memory = terms["stream"] * constants["stream"] * constants["lossy"] ** terms["lossy_memory"]
    compute = terms["bytes"] * constants["cycles_per_byte"]
    launch = constants["launch"]
    return Times(launch + smooth_max(compute, memory, 3), launch, compute, 0 * memory, memory)


def _row_times(terms: Figures, constants: Figures) -> Times:
    # A row is passed over again, from the cache if it is still there. It never streams faster
    # than an element-wise operation, so those two constants are not fitted again.
    evicted = terms["rows_in_cache"] / (terms["rows_in_cache"] + constants["resident_rows"])
    passes = 1 + constants["extra_pass"] + constants["reread"] * evicted
    memory = terms["stream"] * passes * _STREAM_GUESS["stream"]
    memory = memory * _STREAM_GUESS["lossy"] ** terms["lossy_memory"]
    compute = terms["bytes"] * constants["cycles_per_byte"]
    compute = compute + terms["rows"] * constants["cycles_per_row"]
    launch = constants["launch"]
    return Times(launch + smooth_max(compute, memory, 3), launch, compute, 0 * memory, memory)


_TILE_NAMES = tuple(f"{rows}x{columns}" for rows, columns in TILES)
_MATMUL_GUESS = {
    **{
        f"tile_{tile}": cost
        for tile, cost in zip(_TILE_NAMES, (1.12, 1.2, 1.3, 1.6, 1.8, 2.5), strict=True)
    },
    "prologue_steps": 12,
    "flop_energy": 1.5,  # Picojoules for each nanometre of the process.
    "byte_energy": 100,  # Picojoules.
    "burst": 700,
    "read": 1.2,
    "write": 1.4,
    "reread": 0.5,
    "thrash": 3,
    "thrash_steps": 15000,
}
_MATMUL_FEATURES = (
    *("b", "m", "k", "n", "aspect", "intensity", "waves", "idle_128x128"),
    *("operands_in_cache", "all_in_cache", "m_alignment", "k_alignment", "n_alignment"),
    *("m_fill_64", "m_fill_128", "n_fill_64", "n_fill_128"),
)
_STREAM_GUESS = {"launch": 20, "stream": 1.05, "lossy": 1.25, "cycles_per_byte": 1 / 32}
_STREAM_FEATURES = ("b", "h", "h_alignment", "inputs", "all_in_cache")
_ROWS = TimeFormula(
    _stream_terms,
    _row_times,
    {
        "launch": 30,
        "extra_pass": 0.05,
        "reread": 0.5,
        "resident_rows": 0.02,
        "cycles_per_byte": 1 / 16,
        "cycles_per_row": 200,
    },
    _STREAM_FEATURES,
    ("b", "h"),
)
STOCK_FORMULAS = {
    "bmm": TimeFormula(
        _matmul_terms,
        _matmul_times,
        {**_MATMUL_GUESS, "launch": 32, "last_wave": 0.7, "cycles_per_step": 60},
        _MATMUL_FEATURES,
        ("b", "m", "k", "n"),
    ),
    # One large product can be split along k, which fills the last wave and shortens the chain.
    "linear": TimeFormula(
        _matmul_terms,
        _matmul_times,
        {**_MATMUL_GUESS, "launch": 55, "last_wave": 0.2, "cycles_per_step": 3},
        _MATMUL_FEATURES,
        ("b", "m", "k", "n"),
    ),
    "elementwise": TimeFormula(
        _stream_terms, _stream_times, _STREAM_GUESS, _STREAM_FEATURES, ("b", "h")
    ),
    "softmax": _ROWS,
    "layernorm": _ROWS,
}
