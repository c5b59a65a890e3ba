"""An estimate: a time, its 90% interval, its floor, and its caveats."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil, exp
from typing import Literal

from kledger.estimate.families import ENGINE_FORMULAS, ENGINES, STOCK, family_of
from kledger.estimate.model import FamilyModel, ModelOutput
from kledger.estimate.model_file import Model, shipped_engine_model, shipped_model
from kledger.estimate.time_formula import Chip, chip_of
from kledger.formatting import listing, size
from kledger.hardware.dtypes import BITS
from kledger.records.hardware import Hardware
from kledger.roofline.floors import floor_of
from kledger.roofline.formulas import Cost, SizedOperation

# The roofline's figures are assumed: no timings that we may train on cover these cases.
_LAUNCH_NS = 20_000
_SHARE_OF_BANDWIDTH = 0.8
_SHARE_OF_PEAK = 0.6
# Convolutions and modules of several kernels in published results take up to eleven times as long.
_ROOFLINE_INTERVAL = 1 / 1.6, 11
_SHORTEST_KERNEL_NS = 1000
# PyTorch gives each row one block, which does not keep even its own multiprocessor busy.
_BLOCKS_TO_FILL_A_MULTIPROCESSOR = 2
# Assumed too: what each step away from the training data does to the interval's logarithm.
_OTHER_VENDOR_WIDENING = 2
_OTHER_OPERATION_SPREAD = 0.05
_OTHER_MASK_SPREAD = 0.25
_UNALIGNED_SPREAD = 1
_ALIGNED_BYTES = 16
# From these sizes on, the usual interval holds about eight held-out timings in ten, and not nine.
_WIDE_HEAD = 512
_LONG_CONTEXT = 2**16
_RARE_SHAPE_SPREAD = 0.1
# The sample times NVFP4 on the B200 alone, too little to train on. There it takes about this share
# of the fp8 estimate.
_FP4_SHARE = 0.7
_FP4_SPREAD = 0.4
# The compute capabilities of the data-centre GPUs on which each shipped model's error is known.
_CHECKED = {STOCK: {60, 61, 70, 75, 80, 90}, ENGINES: {80, 89, 90, 100, 103, 120}}
_GEFORCE = re.compile("geforce|titan|gtx|rtx ?[0-9]0[5-9]0", re.IGNORECASE)


@dataclass(frozen=True)
class Estimate:
    """Never a measurement, and never under the floor. Times are whole nanoseconds."""

    hardware: Hardware
    latency_ns: int
    interval_ns: tuple[int, int]
    floor_ns: int
    method: Literal["model", "roofline"]
    limit: str
    """What takes longest: launch, compute, power or memory."""
    extrapolated: bool
    """Whether the GPU, shape or operation lies outside what the model was trained on."""
    fits_in_memory: bool
    notes: tuple[str, ...]
    describes: str
    """What it is the time of."""
    error_is_measured: bool
    """Whether the error was measured on such a GPU and question, with nothing assumed."""


def predict(sized: SizedOperation, hardware: Hardware, model: Model | None = None) -> Estimate:
    as_fp8 = (sized.family, sized.dtype) == ("linear", "fp4") and "fp4" in hardware.peak_teraflops
    asked = replace(sized, dtype="fp8") if as_fp8 else sized
    name, chip = family_of(asked) or "", chip_of(hardware)
    describes = ENGINES if name in ENGINE_FORMULAS else STOCK
    checked = _CHECKED[describes] if model is None else set()
    if model is None:
        model = shipped_engine_model() if describes == ENGINES else shipped_model()
    family = model.get(name)
    if not (family and chip) or (describes == ENGINES and not _runs_engines(asked, chip)):
        return by_roofline(sized.cost, hardware)
    answer = family.answer(asked, chip)
    caveats = dict(_caveats(sized, chip, family, answer))
    if not answer.trained_gpu and (chip.generation not in checked or _GEFORCE.search(chip.name)):
        caveats["The model's error has not been measured on this kind of GPU."] = 0
    spread = answer.spread * (1 if chip.generation else _OTHER_VENDOR_WIDENING)
    spread += sum(caveats.values())
    unseen = "The model was not trained on this GPU, so the interval is wider."
    notes = (*[unseen] * (not answer.trained_gpu), *caveats)
    time = answer.microseconds * 1e3 * (_FP4_SHARE if as_fp8 else 1)
    # The cost of a launch belongs to the host, and a harness may hide it altogether.
    on_device = 1 - answer.launch_share if describes == STOCK else 1
    idle = _idle_factor(sized, chip) - 1
    interval = exp(-spread) * on_device, exp(spread) * (1 + idle * on_device)
    limit = _plausible_limit(answer.limit, sized.cost, hardware)
    estimate = _estimate(sized.cost, hardware, time, interval, "model", limit, notes)
    return replace(estimate, describes=describes, error_is_measured=not caveats)


def _plausible_limit(limit: str, cost: Cost, hardware: Hardware) -> str:
    """A fit may blame memory for any slow timings, as on the P4. Past the ridge it is not that."""
    moving = (cost.bytes or 0) / hardware.gigabytes_per_second
    is_past_ridge = floor_of(cost, hardware, tf32=_allows_tf32(cost)).flop_ns > moving
    return "compute" if limit == "memory" and is_past_ridge else limit


def _idle_factor(sized: SizedOperation, chip: Chip) -> float:
    """How many times slower a kernel may be that has too few rows to fill the GPU."""
    if sized.family not in ("softmax", "layernorm"):
        return 1
    return max(1, _BLOCKS_TO_FILL_A_MULTIPROCESSOR * chip.multiprocessors / sized.axes["b"])


def _runs_engines(sized: SizedOperation, chip: Chip) -> bool:
    return bool(chip.fp8_flops if sized.dtype == "fp8" else chip.half_flops)


def _caveats(
    sized: SizedOperation, chip: Chip, family: FamilyModel, answer: ModelOutput
) -> Iterator[tuple[str, float]]:
    """Each reason why the measured error may not hold, with the spread that is yet to be added."""
    if not chip.generation:
        yield "The model has seen only NVIDIA GPUs, so the interval is wider still.", 0
    if answer.outside:
        ranges = ("{} = {:,} to {:,}".format(axis, *family.ranges[axis]) for axis in answer.outside)
        yield f"The shape lies outside the trained {listing(ranges)}, so the interval is wider.", 0
    if sized.operation not in family.operations:
        note = f"{sized.operation} was not trained on; it is taken to act like its family."
        yield note, _OTHER_OPERATION_SPREAD
    if sized.dtype == "fp16":
        yield "fp16 is taken to be as fast as bf16.", _OTHER_OPERATION_SPREAD
    if family.family in ENGINE_FORMULAS:
        yield from _engine_caveats(sized)


def _engine_caveats(sized: SizedOperation) -> Iterator[tuple[str, float]]:
    axes, step = sized.axes, _ALIGNED_BYTES * 8 // BITS[sized.dtype]
    if odd := [axis for axis in ("k", "n", "d") if axes.get(axis, 0) % step]:
        note = f"Unless {listing(odd)} can be divided by {step}, a far slower kernel may run."
        yield note, _UNALIGNED_SPREAD
    if axes.get("d", 0) >= _WIDE_HEAD or axes.get("skv", 0) >= _LONG_CONTEXT:
        yield (
            "Few timings have so wide a head or so long a context, so the interval is wider.",
            _RARE_SHAPE_SPREAD,
        )
    if sized.dtype == "fp4":
        note = f"fp4 is taken to need {_FP4_SHARE:.0%} of fp8's time; the error is not measured."
        yield note, _FP4_SPREAD
    if sized.prequantised:
        yield "The estimate includes quantising the activations; this operation does not do so.", 0
    if sized.family == "attention" and axes["s"] > 1:
        is_whole_prompt = axes["causal"] and axes["skv"] in (0, axes["s"])
        if not is_whole_prompt:
            note = "Only causal=1 over a whole prompt, and one new token, were trained on."
            yield note, _OTHER_MASK_SPREAD


def by_roofline(cost: Cost, hardware: Hardware) -> Estimate:
    time, limit = _roofline_time(cost, hardware)
    note = "From the roofline alone, which the model does not refine here; the interval is assumed."
    low, high = _ROOFLINE_INTERVAL
    interval = low * (1 - _LAUNCH_NS / time), high
    return _estimate(cost, hardware, time, interval, "roofline", limit, (note,))


def _allows_tf32(cost: Cost) -> bool:
    """As PyTorch has it by default: for convolutions, and not for matrix products."""
    return cost.sized is None or cost.sized.family == "convolution"


def _roofline_time(cost: Cost, hardware: Hardware) -> tuple[float, str]:
    parts = {
        "compute": floor_of(cost, hardware, tf32=_allows_tf32(cost)).flop_ns / _SHARE_OF_PEAK,
        "memory": (cost.bytes or 0) / hardware.gigabytes_per_second / _SHARE_OF_BANDWIDTH,
    }
    time = _LAUNCH_NS + max(parts.values())
    parts["launch"] = _LAUNCH_NS
    return time, max(parts, key=lambda part: parts[part])


def _estimate(
    cost: Cost,
    hardware: Hardware,
    time: float,
    factors: tuple[float, float],
    method: Literal["model", "roofline"],
    limit: str,
    notes: tuple[str, ...],
) -> Estimate:
    extrapolated = bool(notes)
    floor = ceil(floor_of(cost, hardware, tf32=_allows_tf32(cost)).ns)
    latency = max(round(time), floor)
    least = max(floor, min(_SHORTEST_KERNEL_NS, latency))
    interval = max(round(latency * factors[0]), least), round(latency * factors[1])
    fits = (cost.bytes or 0) <= hardware.memory_bytes
    if not fits:
        notes += (f"Its tensors take {size(cost.bytes or 0)}, more than this GPU's memory.",)
    if cost.precision and cost.precision not in hardware.peak_teraflops:
        notes += (f"No {cost.precision} peak is known for this GPU.",)
    return Estimate(
        hardware, latency, interval, floor, method, limit, extrapolated, fits, notes, STOCK, False
    )
