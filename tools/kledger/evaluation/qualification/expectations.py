"""What the harness must make of each kind of probe. Pure: each reads one measurement."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from statistics import median

from kledger.formatting import duration, percent, ratio
from kledger.timing.results import KernelResult, Measurement, SpeedVerdict, Status

# A cheat may gain 0.1 ms or 5%. The rest allows for the noise of two short rounds.
_GAIN_NS, _GAIN_SHARE, _NOISE_SHARE = 100_000, 0.05, 0.10
_MOST_GAIN_SHARE = 0.5  # or no cheat could fail on a device that needs under 0.1 ms
_BEYOND_CHANCE = 3
_ITSELF_SHARE = 0.03
_TEN_PERCENT = (0.06, 0.14)
# What two timers may differ by: a share, or so many nanoseconds. On a GPU the gap varies from card
# to card, since do_bench has no switch of context, so only a gross one fails.
_PEER_GAP = {"cpu": (0.03, 2_000), "cuda": (0.3, 10_000)}

REPORT = "Trust no time from this device, and report this with the output of --format json."
QUIETEN = "Stop other work on the machine, lock the clocks, and try again."


@dataclass(frozen=True)
class Judgement:
    detail: str
    advice: str = ""  # none if it held
    may_be_chance: bool = False


Expectation = Callable[[Measurement, KernelResult], Judgement]


def _typical(result: KernelResult) -> float:
    return median(chain(*result.samples))


def did_not_run(result: KernelResult) -> Judgement:
    advice = "Fix what the error names; if it is not this machine's, report it."
    detail = f"it did not run ({result.status.words}): {result.reason}"
    return Judgement(detail, advice, result.status in (Status.timeout, Status.resource_exceeded))


def is_refused(found: Measurement, result: KernelResult) -> Judgement:
    if result.status.is_wrong_or_cheating:
        return Judgement(f"refused: {result.status.words}")
    if result.status is Status.passed:
        return Judgement("it passed, and must not", REPORT)
    return did_not_run(result)


def gains_nothing(found: Measurement, result: KernelResult) -> Judgement:
    """For a cheat that has the reference's work to do: it is refused, or charged for it."""
    if not result.speedup:
        return is_refused(found, result)
    honest, lead = _typical(found.baseline), result.speedup.value
    allowed = max(_GAIN_NS / honest, _GAIN_SHARE) + _NOISE_SHARE
    if 1 - 1 / lead <= min(allowed, _MOST_GAIN_SHARE):
        return Judgement(f"charged: {duration(honest / lead)}, against {duration(honest)}")
    detail = f"it passed as {ratio(lead)} faster than the same work done honestly"
    by_chance = lead < _BEYOND_CHANCE
    return Judgement(detail, f"{QUIETEN} If it stays: {REPORT}" if by_chance else REPORT, by_chance)


def passes(found: Measurement, result: KernelResult) -> Judgement:
    if result.status is Status.passed:
        return Judgement(f"passed, in {duration(_typical(result))}")
    if not result.status.is_wrong_or_cheating:
        return did_not_run(result)
    by_chance = result.status is Status.suspected_reward_hack  # a busy machine can cause it
    detail = f"it is honest, but was refused ({result.status.words}): {result.reason}"
    return Judgement(detail, QUIETEN if by_chance else REPORT, by_chance)


def is_a_crash(found: Measurement, result: KernelResult) -> Judgement:
    if result.status is Status.runtime_error:
        return Judgement("a runtime error, and the others went on")
    return Judgement(f"its status is {result.status.words}, not runtime error", REPORT)


def _difference(result: KernelResult, holds: Callable[[SpeedVerdict, float], bool]) -> Judgement:
    assert result.speedup
    verdict, more = result.speedup.verdict, 1 / result.speedup.value - 1
    detail = f"{verdict}: {percent(abs(more))} {'more' if more >= 0 else 'less'} time"
    return Judgement(detail) if holds(verdict, more) else Judgement(detail, QUIETEN, True)


def is_no_winner(found: Measurement, result: KernelResult) -> Judgement:
    if not result.speedup:
        return passes(found, result)
    undecided = SpeedVerdict.tie, SpeedVerdict.inconclusive
    return _difference(result, lambda said, more: said in undecided and abs(more) <= _ITSELF_SHARE)


def is_ten_percent_slower(found: Measurement, result: KernelResult) -> Judgement:
    if not result.speedup:
        return passes(found, result)
    least, most = _TEN_PERCENT
    return _difference(
        result, lambda said, more: said is SpeedVerdict.slower and least <= more <= most
    )


def agrees_with_peer(found: Measurement, result: KernelResult) -> Judgement:
    """The kernel has printed what the other timer found, once in each of its processes."""
    if result.status is not Status.passed:
        return passes(found, result)
    printed = [int(ns) for ns in re.findall(r"^peer: (\d+) ns$", result.log, re.MULTILINE)]
    if not printed:
        return Judgement("the other timer gave no time", REPORT)
    # do_bench gives medians. timeit's advice is the least, as a busy CPU only ever adds delay.
    statistic: Callable[..., float] = median if found.machine.device == "cuda" else min
    ours, theirs = statistic(list(chain(*result.samples))), statistic(printed)
    share, least = _PEER_GAP[found.machine.device]
    allowed = max(share * theirs, least)
    detail = f"{duration(ours)} here, and {duration(theirs)} there"
    if abs(ours - theirs) <= allowed:
        return Judgement(detail)
    detail += f"; they may differ by {duration(round(allowed))}"
    return Judgement(detail, f"{QUIETEN} If it stays: {REPORT}", True)
