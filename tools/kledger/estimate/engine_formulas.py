"""How long a serving engine's GEMM or attention should take on the device, in microseconds.

The two steps are those of `time_formula`. The trees see no raw figure of a GPU, only shapes and
ratios, so that what they learn on one GPU can be asked of another.
"""

from math import ceil, log2

from kledger.estimate.time_formula import (
    Chip,
    Figures,
    TimeFormula,
    Times,
    alignment,
    smooth_max,
)
from kledger.roofline.formulas import SizedOperation

_GEMM_TILES = ((128, 256), (128, 128), (64, 128), (64, 64), (16, 64))
# The timing scripts take six sets of weights in turn, and never flush the cache.
_WEIGHT_COPIES = 6
_QUERY_TILE = 128
# The best kernels take this much longer than a peak allows. Fitted, it would trade off against
# the other constants, and mislead on a GPU with another balance of arithmetic and bandwidth.
_BEST = 1.08


def _width(sized: SizedOperation) -> int:
    return 1 if sized.dtype == "fp8" else 2


def _rates(chip: Chip, width: int, moved: float, footprint: float) -> dict[str, float]:
    # GeForce cards reach their fp8 peak only if they add in 16 bits, which no engine does.
    peak = min(chip.fp8_flops or chip.half_flops, chip.half_flops * 2 / width)
    return {
        "per_flop": 1 / peak,
        "per_cycle": 1 / chip.clock,
        "per_gpu_cycle": 1 / (chip.clock * chip.multiprocessors),
        # TFLOP/s for each watt: the higher it is, the sooner the power limit lowers the clock.
        "strain": chip.half_flops / 1e6 / chip.watts if chip.watts else 1,
        "moved": moved,
        "stream": moved / chip.bandwidth,
        "synchronous": not 90 <= chip.generation < 120,
        "lossy_memory": not chip.stacked_memory,
        "in_cache": footprint / chip.cache,
    }


def _memory(terms: Figures, constants: Figures) -> float:
    missed = 1 / (1 + (constants["usable_cache"] / terms["in_cache"]) ** 3)
    from_cache = terms["moved"] * terms["per_gpu_cycle"] * constants["cycles_per_byte"]
    stream = terms["stream"] * _BEST * constants["lossy"] ** terms["lossy_memory"]
    return smooth_max(missed * stream, from_cache, 3)


def _gemm_terms(sized: SizedOperation, chip: Chip) -> Figures:
    m, k, n = sized.axes["b"] * sized.axes["m"], sized.axes["k"], sized.axes["n"]
    width = _width(sized)
    moved = width * k * (m + n) + 2 * m * n
    terms = {
        **_rates(chip, width, moved, _WEIGHT_COPIES * moved),
        "m": m,
        "k": k,
        "n": n,
        "flops": sized.work.flops,
        "aspect": m / n,
        "depth": k / n,
        "outputs": m * n,
        "weights": k * n,
        "activations": m * k,
        "weights_in_cache": width * k * n / chip.cache,
        "inputs_in_cache": width * k * m / chip.cache,
        # fp8 activations are first read in 16 bits and written in 8.
        "quantise": (width == 1) * 3 * m * k / chip.bandwidth,
        "write": 2 * m * n / chip.bandwidth,
        "m_alignment": alignment(m),
        "m_fill": m / (ceil(m / 128) * 128),
        "waves": ceil(m / 128) * ceil(n / 128) / chip.multiprocessors,
    }
    for rows, columns in _GEMM_TILES:
        waves = ceil(m / rows) * ceil(n / columns) / chip.multiprocessors
        terms[f"waves_{rows}x{columns}"] = waves
        terms[f"idle_{rows}x{columns}"] = ceil(waves) - waves
        terms[f"step_{rows}x{columns}"] = 2 * rows * columns * chip.multiprocessors
        terms[f"load_{rows}x{columns}"] = width * (rows + columns)
    return terms


def _gemm_times(terms: Figures, constants: Figures) -> Times:
    k = terms["k"]
    # A long product can be split along k, which puts idle multiprocessors to work.
    unsplit = constants["last_wave"] / (1 + k / constants["split_steps"]) ** 0.5

    def with_tile(tile: str) -> float:
        multiply = terms[f"step_{tile}"] * terms["per_flop"] * (_BEST + constants[f"waste_{tile}"])
        load = terms[f"load_{tile}"] * terms["per_cycle"] * constants["cycles_per_load"]
        waves = terms[f"waves_{tile}"] + unsplit * terms[f"idle_{tile}"]
        return waves * (k + constants["prologue_steps"]) * smooth_max(multiply, load, 4)  # type: ignore[no-any-return]

    costs = (with_tile(f"{rows}x{columns}") for rows, columns in _GEMM_TILES)
    compute = sum(cost**-8 for cost in costs) ** (-1 / 8)
    power = _throttling(terms["flops"] * terms["per_flop"], terms, constants)
    memory = _memory(terms, constants) + terms["write"] * constants["write"]
    ramp = constants["ramp_cycles"] * k / (k + constants["ramp_steps"])
    launch = (constants["launch_cycles"] + ramp) * terms["per_cycle"]
    quantise = terms["quantise"] * constants["quantise"]
    total = launch + quantise + smooth_max(compute + power, memory, 3)
    return Times(total, launch, compute + power, 0 * power, memory + quantise)


def _throttling(busy: float, terms: Figures, constants: Figures) -> float:
    """The time that the power limit adds. A short kernel is over before the clock falls."""
    return busy * terms["strain"] * constants["throttle"] * busy / (busy + constants["burst"])


def _attention_shape(sized: SizedOperation) -> dict[str, float]:
    b, heads, s, d = (sized.axes[axis] for axis in ("b", "heads", "s", "d"))
    skv, kvheads = sized.axes["skv"] or s, sized.axes["kvheads"] or heads
    return {
        "b": b,
        "heads": heads,
        "s": s,
        "d": d,
        "skv": skv,
        "kvheads": kvheads,
        "group": heads / kvheads,
        "flops": sized.work.flops,
        "tokens": b * skv,
    }


def _prefill_terms(sized: SizedOperation, chip: Chip) -> Figures:
    shape, width = _attention_shape(sized), _width(sized)
    b, heads, s, d, skv = (shape[axis] for axis in ("b", "heads", "s", "d", "skv"))
    down, across = ceil(s / _QUERY_TILE), ceil(skv / _QUERY_TILE)
    tiles = down * across - sized.axes["causal"] * down * (down - 1) / 2
    cached = 2 * b * shape["kvheads"] * skv * d
    moved = 4 * b * heads * s * d + 2 * cached
    return {
        **shape,
        **_rates(chip, width, moved, moved),
        "scores": b * heads * tiles * _QUERY_TILE * min(_QUERY_TILE, max(skv, 32)),
        "longest": across * _QUERY_TILE**2 * chip.multiprocessors,
        "blocks": b * heads * down,
        "waves": b * heads * down / chip.multiprocessors,
        "kv_waves": b * shape["kvheads"] * ceil(s * shape["group"] / 128) / chip.multiprocessors,
        "store": (2 + width) * cached / chip.bandwidth,
    }


def _prefill_times(terms: Figures, constants: Figures) -> Times:
    multiply = 4 * terms["d"] * terms["per_flop"]
    softmax = terms["per_gpu_cycle"] * constants["cycles_per_score"]
    per_score = smooth_max(
        multiply * (_BEST + terms["synchronous"] * constants["no_overlap"]), softmax, 2
    )
    # The last tile of queries meets every key, on one multiprocessor.
    compute = per_score * smooth_max(terms["scores"], terms["longest"] * constants["longest"], 2)
    compute += terms["blocks"] * terms["d"] * terms["per_gpu_cycle"] * constants["cycles_per_block"]
    compute += _throttling(terms["scores"] * multiply, terms, constants)
    memory, store = _memory(terms, constants), terms["store"] * constants["store"]
    launch = constants["launch_cycles"] * terms["per_cycle"]
    total = launch + store + smooth_max(compute, memory, 1.5)
    return Times(total, launch, compute, 0 * compute, memory + store)


def _decode_terms(sized: SizedOperation, chip: Chip) -> Figures:
    shape, width = _attention_shape(sized), _width(sized)
    # A few new tokens at once read the cache once, as so many more heads would.
    shape["heads"] *= shape["s"]
    shape["group"] *= shape["s"]
    b, heads, d, skv, kvheads = (shape[axis] for axis in ("b", "heads", "d", "skv", "kvheads"))
    moved = 2 * b * d * (width * kvheads * skv + 2 * heads)
    blocks = b * kvheads * ceil(shape["group"] / 16)
    return {
        **shape,
        **_rates(chip, width, moved, moved),
        "blocks": blocks,
        "keys": blocks * ceil(skv / 64) * 64,
        "queries": b * heads,
        "waves": b * kvheads / chip.multiprocessors,
        "idle": -blocks % chip.multiprocessors / blocks,
        "row_bytes": width * d * kvheads,
        "doublings": log2(1 + skv / 128),
    }


def _decode_times(terms: Figures, constants: Figures) -> Times:
    cycles = terms["blocks"] * constants["cycles_per_block"]
    cycles += terms["queries"] * constants["cycles_per_query"]
    multiply = terms["keys"] * constants["flops_per_key"] * terms["per_flop"]
    compute = terms["d"] * (cycles * terms["per_gpu_cycle"] + multiply)
    memory = _memory(terms, constants)
    # A long context is split among multiprocessors, and the parts are merged again.
    launch = constants["launch_cycles"] + terms["doublings"] * constants["merge_cycles"]
    launch *= terms["per_cycle"]
    return Times(launch + smooth_max(compute, memory, 2), launch, compute, 0 * compute, memory)


_MEMORY_GUESS = {"lossy": 1.2, "usable_cache": 0.7, "cycles_per_byte": 1 / 40}
_POWER_GUESS = {"throttle": 0.25, "burst": 100}
_HEADS = "b", "heads", "kvheads", "d"
GEMM = TimeFormula(
    _gemm_terms,
    _gemm_times,
    {
        **_MEMORY_GUESS,
        **_POWER_GUESS,
        "launch_cycles": 4500,
        "ramp_cycles": 6000,
        "ramp_steps": 2000,
        **{f"waste_{rows}x{columns}": 2000 / (rows * columns) for rows, columns in _GEMM_TILES},
        "cycles_per_load": 1 / 50,
        "prologue_steps": 64,
        "last_wave": 0.7,
        "split_steps": 2000,
        "write": 0.1,
        "quantise": 1.3,
    },
    (
        *("m", "k", "n", "aspect", "depth", "outputs", "weights", "activations"),
        *("in_cache", "weights_in_cache", "inputs_in_cache", "m_alignment", "m_fill"),
        *("waves", "idle_128x256", "idle_128x128"),
    ),
    ("m", "k", "n"),
)
PREFILL = TimeFormula(
    _prefill_terms,
    _prefill_times,
    {
        **_MEMORY_GUESS,
        **_POWER_GUESS,
        "launch_cycles": 20000,
        "no_overlap": 0.5,
        "cycles_per_score": 0.08,
        "longest": 0.8,
        "cycles_per_block": 20,
        "store": 1,
    },
    (*_HEADS, "s", "group", "tokens", "waves", "kv_waves", "in_cache", "store"),
    (*_HEADS, "s"),
)
DECODE = TimeFormula(
    _decode_terms,
    _decode_times,
    {
        **_MEMORY_GUESS,
        "launch_cycles": 18000,
        "merge_cycles": 1500,
        "flops_per_key": 256,
        "cycles_per_block": 15,
        "cycles_per_query": 0.5,
    },
    (*_HEADS, "skv", "group", "tokens", "queries", "waves", "idle", "row_bytes", "in_cache"),
    (*_HEADS, "skv"),
)
