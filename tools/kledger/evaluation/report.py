"""A measurement in words, rows and JSON."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import asdict
from itertools import pairwise
from typing import Any

import msgspec

from kledger.evaluation.noise import too_noisy
from kledger.evaluation.profile_report import profile_lines
from kledger.evaluation.recording import comparator
from kledger.evaluation.result import Result, dtype_of, log_excerpt
from kledger.evaluation.standing import (
    RangeStanding,
    candidates_of,
    fastest_first,
    leaders_of,
    paired,
    standing_of,
    summaries,
)
from kledger.evaluation.throughput import Throughput
from kledger.formatting import duration, listing, percent, plural, ratio
from kledger.present.ranges import range_name, rough_margin
from kledger.ranking.speedups import SlowCalls, Speedup
from kledger.records.definitions import SCALED_BY_DTYPE
from kledger.records.samples import summarise
from kledger.timing.results import (
    Audit,
    Cause,
    KernelResult,
    Measurement,
    SpeedVerdict,
    Status,
    Stop,
)

_HEADER = ("kernel", "status", "median", "95% interval", "speed-up", "99% interval", "verdict")
Replay = Callable[[KernelResult, Measurement], str | None]
_NOISY = 0.03
_MOST_NAMED = 8
_SLOW = "If it is only slow, raise --timeout."
_REMEDIES: dict[Cause | None, str] = {
    Cause.memory: "Try a smaller shape (--axis), or raise --memory.",
    Cause.tf32: "--precision tf32 allows it for every kernel.",
    Cause.slow_build: "It was still loading or building, which can take minutes the first time. "
    "Raise --timeout. What was built is kept for the next command.",
    Cause.fixed_tolerance: "It is within rounding of the exact answer, so it is this workload's "
    "fixed tolerance that refuses it.",
}


def heading(measurement: Measurement) -> str:
    parts = measurement.workload.title, shape(measurement), measurement.machine.product
    return " · ".join(filter(None, parts))


def shape(measurement: Measurement, varying: Collection[str] | None = None) -> str:
    """With `varying`, only those axes, and the dtype if it is among them."""
    axes = " ".join(
        f"{name}={str(value).lower() if isinstance(value, bool) else value}"
        for name, value in measurement.axes.items()
        if varying is None or name in varying
    )
    dtype = dtype_of(measurement) if varying is None or "dtype" in varying else None
    return (" · " if varying is None else " ").join(filter(None, [axes, dtype]))


def table(measurement: Measurement) -> tuple[list[str], list[list[str]], list[str]]:
    """The header, the rows, and the columns that hold numbers."""
    results = fastest_first([measurement.baseline, *measurement.results])
    rows = [_cells(result, measurement) for result in results]
    rates = [name for name in rows[0] if name not in _HEADER]
    header = [*_HEADER[:4], *rates, *_HEADER[4:]]
    return header, [[row.get(name, "") for name in header] for row in rows], header[2:-1]


def _cells(result: KernelResult, measurement: Measurement) -> dict[str, str]:
    kernel, rates = result.implementation, {}
    labels = ["recorded"] * bool(kernel.digest) + ["PyTorch only"] * (result.own_code is False)
    cells = [kernel.name + (f" ({', '.join(labels)})" if labels else ""), result.status.value]
    if result.samples:
        latency = summarise(result.samples)
        low, high = map(duration, latency["confidence95"])
        cells += [duration(latency["median"]), f"{low} – {high}"]
        rates = Throughput.of(latency["median"], measurement).cells
        if speedup := result.speedup:
            low, high = map(ratio, speedup.interval)
            cells += [ratio(speedup.value), f"{low} – {high}", speedup.verdict.value]
        else:
            cells += ["", "", "baseline"]
    return dict(zip(_HEADER, cells, strict=False)) | rates


def remarks(measurement: Measurement, replay: Replay = lambda *_: None) -> Iterator[str]:
    """Why each kernel failed, how far to trust the rest, and what to do next."""
    baseline = measurement.baseline
    if measurement.machine.caveat:
        yield measurement.machine.caveat
    if baseline.status is not Status.passed:
        yield from failure("The reference cannot be used", baseline)
        return
    for result in (baseline, *measurement.results):
        if result.reason:
            yield from failure(result.implementation.name, result)
            if command := replay(result, measurement):
                unconfined = ", with no sandbox" * measurement.settings.sandbox
                yield f"    To run that call again{unconfined}: {command}"
        yield from (f"{result.implementation.name}: {note}" for note in result.notes)
        if result.speedup:
            lines = on_slow_calls(result.speedup.slow_calls, "the baseline")
            yield from (f"{result.implementation.name}: {line}" for line in lines)
    passed = (one for one in candidates_of(measurement) if one.status is Status.passed)
    if names := [one.implementation.name for one in passed if one.own_code is False]:
        yield f"{listing(names)} ran only PyTorch's operators, and no Triton or compiled code."
    yield from _between_candidates(measurement)
    yield from _against_the_best(measurement)
    yield from on_the_check(measurement)
    yield from profile_lines(measurement)
    if (floor := measurement.noise_floor) is None:
        why = "This shape is empty" if measurement.stop is Stop.empty else "No kernel passed"
        yield f"{why}, so nothing was timed."
        return
    ending = (
        "the intervals were tight" if measurement.stop is Stop.tight else "the budget was spent"
    )
    if measurement.results and not any(result.speedup for result in measurement.results):
        ending = "no candidate was left"
    yield (
        f"{plural(sum(map(len, baseline.samples)), 'checked call')} each, in "
        f"{len(baseline.samples)} fresh processes; stopped when {ending}. "
        f"Noise floor: {percent(floor)}."
    )
    yield from conditions(measurement)
    yield from _advice(measurement, floor)


def on_slow_calls(slow_calls: SlowCalls, rival: str) -> Iterator[str]:
    subject = f"Either it or {rival}"
    if slow_calls is SlowCalls.counted:
        yield f"{subject} has calls that take far longer than the median, so all calls count."
    elif slow_calls is SlowCalls.suspected:
        yield f"{subject} seems to have very slow calls now and then. The interval allows for them."


def _neighbours(measurement: Measurement) -> Iterator[tuple[str, str, Speedup]]:
    """Each candidate and the next fastest, by the rule that ranks them once they are recorded."""
    timed = [
        (result.implementation.name, paired(result, measurement))
        for result in candidates_of(measurement)
        if result.speedup
    ]
    timed.sort(key=lambda one: -one[1].lead)
    for (name, ahead), (other, behind) in pairwise(timed):
        yield name, other, ahead.over(behind)


def _between_candidates(measurement: Measurement) -> Iterator[str]:
    for name, other, speedup in _neighbours(measurement):
        yield f"{name} against {other}: {_in_words(speedup)}."


def _against_the_best(measurement: Measurement) -> Iterator[str]:
    if any(leader.speedup for leader in leaders_of(measurement)):
        for result in candidates_of(measurement):
            if found := standing_of(result, measurement):
                name = result.implementation.name
                yield f"{name} against the best, {found.against}: {_in_words(found.speedup)}."


def _in_words(speedup: Speedup) -> str:
    interval = " – ".join(map(ratio, speedup.interval))
    return f"{ratio(speedup.value)} ({interval}), {speedup.verdict}"


def summary(measurements: Sequence[Measurement]) -> Iterator[str]:
    """Over several shapes: each candidate's mean speed-up, and where it wins and loses."""
    settings = [{**one.axes, "dtype": dtype_of(one)} for one in measurements]
    varying = {n for one in settings for n in one if len({each.get(n) for each in settings}) > 1}
    labels = [
        one.workload.title or shape(one, varying) or f"number {number}"
        for number, one in enumerate(measurements, 1)
    ]
    had_leaders = any(r.speedup for one in measurements for r in leaders_of(one))
    rival = "the best of each" if had_leaders else "the baseline"
    for found in (
        summaries(measurements)
        if varying or len({one.workload.title for one in measurements}) > 1
        else ()
    ):
        passed = sum(map(len, found.shapes.values())) - len(found.shapes[None])
        if found.geometric_mean:
            mean = f"{ratio(found.geometric_mean)} against {rival} (geometric mean)"
            yield f"{found.name}, over {plural(passed, 'shape')}: {mean}"
        elif found.shapes[None]:
            yield f"{found.name} passed on no shape that is timed"
        for one in found.ranges:
            yield f"  {_range_words(one, 'dtype' in varying)}"
        for verdict, places in found.shapes.items():
            if places and passed:
                named = [labels[at] for at in places]
                more = [f"and {len(named) - _MOST_NAMED} more"] if named[_MOST_NAMED:] else []
                shown = "; ".join(named[:_MOST_NAMED] + more)
                yield f"  {verdict or 'failed'} on {len(named)}: {shown}"


def _range_words(one: RangeStanding, with_dtype: bool) -> str:
    where = ", ".join(filter(None, [one.dtype if with_dtype else "", range_name(one.sizes)]))
    said = "a tie" if one.verdict is SpeedVerdict.tie else "neither is surely ahead"
    if one.verdict in (SpeedVerdict.faster, SpeedVerdict.slower):
        said = f"{rough_margin(max(one.speedup, 1 / one.speedup))} {one.verdict}"
    return f"{where or 'taken together'}: {said}, over {plural(len(one.positions), 'shape')}"


def _remedy(result: KernelResult) -> str:
    advice = _REMEDIES.get(result.cause) or (result.status is Status.timeout and _SLOW)
    return f"{'' if result.reason.endswith('.') else '.'} {advice}" if advice else ""


def on_the_check(measurement: Measurement) -> Iterator[str]:
    if comparator(measurement.workload) == SCALED_BY_DTYPE:
        yield (
            "This workload was recorded with the weaker check, scaled_by_dtype, and keeps it. "
            "Give its shape with --axis for the default check."
        )
    yield from (f"The reference: {note}." for note in measurement.notes)
    if (audit := measurement.audit) and audit.steps:
        yield _audit_words(audit)


def _audit_words(audit: Audit) -> str:
    if audit.unseen:
        return (
            f"Audit: a kernel could leave out {listing(audit.unseen)} of the reference, and pass. "
            "If a step matters, make get_inputs draw values for which it does."
        )
    if audit.undecided:
        seen = audit.steps - len(audit.undecided)
        return f"Audit: {seen} of {plural(audit.steps, 'step')} tried and seen; --audit tries all."
    return f"Audit: the check sees each step of the reference that can be left out ({audit.steps})."


def failure(subject: str, result: KernelResult) -> Iterator[str]:
    yield f"{subject}: {result.reason}{_remedy(result)}"
    yield from log_excerpt(result.log, result.reason)


def conditions(measurement: Measurement) -> Iterator[str]:
    seen = measurement.conditions
    if seen.other_tenants:
        others = plural(seen.other_tenants, "other process", "other processes")
        yield f"{others} held the GPU; stop them, or choose an idle one with --device cuda:N."
    if seen.tenants_unknown:
        yield "The driver does not say who else is on the GPU; make sure that no one is."
    if seen.throttling:
        clocks = f"{seen.lowest_clock_mhz} to {seen.highest_clock_mhz} MHz"
        yield f"The GPU was slowed by {listing(seen.throttling)} ({clocks}); times may be high."


def _advice(measurement: Measurement, floor: float) -> Iterator[str]:
    unsure = [
        result.implementation.name
        for result in candidates_of(measurement)
        if (found := standing_of(result, measurement))
        and found.speedup.verdict is SpeedVerdict.inconclusive
    ]
    if unsure:
        longer = 4 * max(measurement.settings.budget_seconds, 5)
        quieter = ", on a quieter machine if you can" if floor > _NOISY else ""
        rival = "the best" if leaders_of(measurement) else "the baseline"
        yield (
            f"{listing(unsure)} cannot yet be told from {rival}. Four times the budget "
            f"halves the interval: run again with --budget {longer:g}{quieter}."
        )


def failures(measurements: Sequence[Measurement]) -> list[KernelResult]:
    """A recorded kernel's failure is not the user's."""
    results = (one for found in measurements for one in (found.baseline, *candidates_of(found)))
    return [result for result in results if result.status is not Status.passed]


def left_out(failed: Sequence[KernelResult]) -> Iterator[str]:
    """What --record has to say of those that it did not write."""
    if failed:
        yield f"Left out {plural(len(failed), 'result')} that did not pass."
    if any(result.status in (Status.compile_error, Status.runtime_error) for result in failed):
        yield (
            "A file is recorded alone, or with what Python loads of its package. If it needs more, "
            "give its folder. A file that git ignores, or that is linked from outside, is left out."
        )


def published(paths: Sequence[str]) -> Iterator[str]:
    if paths:
        yield "Beside the times, a commit of the registry publishes these files of yours for good:"
        yield from (f"  {path}" for path in paths)


def not_recorded(measurements: Sequence[Measurement]) -> Iterator[str]:
    for found in measurements:
        if why := too_noisy(found.noise_floor):
            yield (
                f"Left out {shape(found)}, after timing it again, since {why}. "
                "Stop other work, and run the command again."
            )


def document(
    measurements: Sequence[Measurement], replay: Replay = lambda *_: None
) -> dict[str, Any]:
    return {
        "results": [
            result_json(result, measurement)
            | {"standing": _standing(result, measurement), "replay": replay(result, measurement)}
            for measurement in measurements
            for result in candidates_of(measurement)
        ],
        "summary": [
            {"name": found.name, "geometricMean": found.geometric_mean}
            | {str(verdict or "failed"): places for verdict, places in found.shapes.items()}
            | {"ranges": [_range_json(one) for one in found.ranges]}
            for found in summaries(measurements)
        ],
        "workloads": [
            {
                "axes": dict(measurement.axes),
                "dtype": dtype_of(measurement),
                "title": measurement.workload.title or None,
                "device": measurement.machine.product,
                "baseline": result_json(measurement.baseline, measurement),
                "leaders": [
                    result_json(leader, measurement) | {"digest": leader.implementation.digest}
                    for leader in leaders_of(measurement)
                ],
                "pairs": [
                    {"name": name, "against": other, **_speedup(speedup)}
                    for name, other, speedup in _neighbours(measurement)
                ],
                "noiseFloor": measurement.noise_floor,
                "stopped": measurement.stop.value,
                "throttling": list(measurement.conditions.throttling),
                "otherTenants": measurement.conditions.other_tenants,
                "tenantsUnknown": measurement.conditions.tenants_unknown,
                "timer": measurement.machine.timer,
                "caveat": measurement.machine.caveat,
                "comparator": comparator(measurement.workload),
                "audit": measurement.audit and asdict(measurement.audit),
                "notes": list(measurement.notes),
            }
            for measurement in measurements
        ],
    }


def _range_json(one: RangeStanding) -> dict[str, Any]:
    where = {"name": range_name(one.sizes) or "all sizes", "dtype": one.dtype}
    return where | {
        "workloads": one.positions,
        "speedup": one.speedup,
        "verdict": one.verdict.value,
    }


def _standing(result: KernelResult, measurement: Measurement) -> dict[str, Any] | None:
    found = standing_of(result, measurement)
    return {"against": found.against, **_speedup(found.speedup)} if found else None


def _speedup(speedup: Speedup | None) -> dict[str, Any]:
    return {
        "speedup": speedup and speedup.value,
        "speedupInterval": speedup and list(speedup.interval),
        "verdict": speedup and speedup.verdict.value,
    }


def result_json(result: KernelResult, measurement: Measurement) -> dict[str, Any]:
    document: dict[str, Any] = msgspec.to_builtins(Result.of(result, measurement))
    return document
