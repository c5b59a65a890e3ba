"""From a comparison's runs to its table: which are ranked, by what score, and which tie."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

from kledger.ranking.comparisons import (
    CLAIM,
    OLDER_RELEASE,
    ONCE_RANKED,
    REPEAT,
    Comparison,
    Entry,
    is_eager_reference,
)
from kledger.ranking.pairing import MAX_HALF_WIDTH
from kledger.ranking.pairs import pair
from kledger.ranking.recorded_turns import pair_up
from kledger.ranking.releases import older_releases
from kledger.ranking.source_tables import source_and_claims
from kledger.ranking.speedups import LOWEST_NOISE_FLOOR, SpeedVerdict
from kledger.records.runs import IS_BASELINE
from kledger.records.sources import Sources


def assign_ranks(comparison: Comparison, entries: list[Entry], sources: Sources) -> None:
    """Fill in `comparison` from its entries, which have the reasons that no rival causes."""
    entries = sorted(entries, key=lambda entry: entry.precedence)
    comparison.source, claims = source_and_claims(comparison.protocol, entries)
    for entry in claims:
        entry.reasons.append(CLAIM)
    for entry in older_releases(e for e in entries if comparison.source and not e.reasons):
        entry.reasons.append(OLDER_RELEASE)
    eligible = _one_of_each_kernel(entry for entry in entries if not entry.reasons)
    comparison.backing = min((entry.backing for entry in eligible), default=comparison.backing)
    comparison.excluded = [entry for entry in entries if entry.reasons]

    scored = [entry for entry in entries if ONCE_RANKED.issuperset(entry.reasons)]
    if comparison.protocol.is_ours and len(scored) > 1:
        pair_up(scored, sources)
    comparison.baseline = _baseline(comparison, eligible)
    _set_scores(comparison, scored, eligible)
    comparison.ranked = sorted(eligible, key=lambda entry: entry.order)
    ranks = list(_dense_ranks(comparison.ranked))
    for rank, holders in enumerate(ranks, start=1):
        for entry in holders:
            entry.rank, entry.is_tied = rank, len(holders) > 1
    if comparison.is_contested:
        _clear_noise_marks(comparison.ranked)
        _set_winner(comparison)
    for (ahead, *_), (entry, *_) in pairwise(ranks):
        if not ahead.is_too_noisy:
            entry.is_level_with_rank_ahead = not pair(ahead, entry).winner


def _dense_ranks(best_first: Iterable[Entry]) -> Iterator[list[Entry]]:
    """The runs of each rank in turn. A run joins a rank if it is within its leader's tie limit.

    The leader beats no run within that limit, and a run gains nothing from its own wide interval.
    """
    holders: list[Entry] = []
    for entry in best_first:
        if holders and entry.score > holders[0].tie_limit:
            yield holders
            holders = []
        holders.append(entry)
    if holders:
        yield holders


def _one_of_each_kernel(by_precedence: Iterable[Entry]) -> list[Entry]:
    chosen: dict[str, Entry] = {}
    for entry in by_precedence:
        first = chosen.setdefault(entry.implementation.digest, entry)
        if first is not entry:
            entry.reasons.append(REPEAT)
            first.repeats.append(entry)
    return list(chosen.values())


def _baseline(comparison: Comparison, eligible: list[Entry]) -> Entry | None:
    """Of several, the fastest: then adding a slow one makes no speed-up grow."""
    found = [e for e in eligible if is_eager_reference(e.implementation, comparison.operation)]
    if not found and comparison.source:
        found = [e for e in eligible if _is_marked_as_baseline(e, comparison.source)]
    return min(
        found, key=lambda entry: (not entry.is_paired_baseline, entry.own_score), default=None
    )


def _is_marked_as_baseline(entry: Entry, source: str) -> bool:
    labelled = entry.implementation.labels.get("baseline") == source
    return bool(entry.run.source_metrics.get(IS_BASELINE, labelled))


def _set_scores(comparison: Comparison, entries: list[Entry], eligible: list[Entry]) -> None:
    """A run that took turns with the reference is scored by its speed-up, so drift cancels."""
    if baseline := comparison.baseline:
        baseline.paired = None
        baseline.is_paired_baseline = comparison.protocol.is_ours and bool(baseline.run.noise_floor)
    paired = [(entry, entry.paired.speedup) for entry in entries if entry.paired]
    if baseline:
        baseline.is_paired_baseline |= bool(paired)
        # The oldest time sets the scale. Every `bench` times the reference again, and using the
        # newest would move all paired runs against the unpaired ones.
        timed = [
            e for e in baseline.repeats if e.is_paired_baseline and baseline.is_paired_baseline
        ]
        reference = min((e.observed_at, e.own_score) for e in (baseline, *timed))[1]
    else:
        times = [(e.observed_at, e.own_score * speedup.value) for e, speedup in paired]
        times += [(e.observed_at, e.own_score) for e in entries if e.is_paired_baseline]
        reference = min(times)[1] if times else 0.0
    for entry in entries:
        if entry.paired:
            entry.score = reference / entry.paired.speedup.value
        else:
            entry.score = reference if entry.is_paired_baseline else entry.own_score
    baseline_tie_limit = _baseline_tie_limit(reference, eligible)
    for entry in entries:
        _set_tie_limit(entry, baseline_tie_limit)


def _baseline_tie_limit(reference: float, eligible: list[Entry]) -> float:
    """The baseline has no interval. It ties with the kernels that `bench` called a tie.

    The limit stops short of a kernel that is behind by more than its own noise floor, which the
    baseline may beat.
    """
    paired = [(entry.score, entry.paired) for entry in eligible if entry.paired]
    beyond = [score for score, one in paired if score > reference * (1 + one.floor)]
    ties = [score for score, one in paired if one.speedup.verdict is SpeedVerdict.tie]
    stop = min(beyond, default=math.inf)
    return max([reference * (1 + LOWEST_NOISE_FLOOR), *(score for score in ties if score < stop)])


def _set_tie_limit(entry: Entry, baseline_tie_limit: float) -> None:
    widest = entry.score * (1 + MAX_HALF_WIDTH)
    floor = entry.score * (1 + (entry.run.noise_floor or 0))
    if entry.paired:
        entry.tie_limit = entry.score * math.exp(entry.paired.tie_margin)
        entry.is_too_noisy = entry.paired.is_noisy
    elif entry.is_paired_baseline and entry.run.noise_floor:
        entry.tie_limit = baseline_tie_limit
    else:
        low, high = entry.spread
        entry.tie_limit = floor if entry.comparison.source else min(max(floor, high), widest)
        entry.tie_limit = (
            max(entry.tie_limit, baseline_tie_limit)
            if entry.is_paired_baseline
            else entry.tie_limit
        )
        entry.is_too_noisy = high > widest or low * (1 + MAX_HALF_WIDTH) < entry.score


def _clear_noise_marks(ranked: list[Entry]) -> None:
    """A paired run with a clear verdict against both neighbours is not too noisy to rank."""
    for at, entry in enumerate(ranked):
        if entry.is_too_noisy and entry.paired:
            neighbours = (other for other in ranked[max(0, at - 1) : at + 2] if other is not entry)
            entry.is_too_noisy = not all(pair(entry, other).winner for other in neighbours)


def _set_winner(comparison: Comparison) -> None:
    best, *others = comparison.ranked
    unbeaten = [entry for entry in others if not pair(best, entry).winner]
    precise = [entry for entry in unbeaten if not entry.is_too_noisy]
    if not unbeaten:
        comparison.winner, best.is_too_noisy = best, False
    elif best.is_too_noisy or not precise:
        # A wide interval leaves the win open, but makes nobody level with the best.
        comparison.too_noisy_run = best if best.is_too_noisy else unbeaten[0]
    else:
        comparison.level = [best, *precise]
        for entry in comparison.level:
            entry.is_level = True
