"""From a comparison's runs to its table: who is ranked, in what place, and who shares a rank."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

from kledger.ranking.comparisons import (
    CLAIM,
    ONCE_RANKED,
    REPEAT,
    Comparison,
    Entry,
    is_eager_reference,
)
from kledger.ranking.pairing import WIDEST_DOUBT
from kledger.ranking.pairs import pair
from kledger.ranking.recorded_turns import pair_up
from kledger.ranking.source_tables import source_and_claims
from kledger.ranking.speedups import LOWEST_NOISE_FLOOR, Verdict
from kledger.records.runs import IS_BASELINE
from kledger.records.sources import Sources


def settle(comparison: Comparison, entries: list[Entry], sources: Sources) -> None:
    """Fill in `comparison` from its entries, which have every reason but CLAIM and REPEAT."""
    entries = sorted(entries, key=lambda entry: entry.precedence)
    comparison.source, claims = source_and_claims(comparison.protocol, entries)
    for entry in claims:
        entry.reasons.append(CLAIM)
    standing = _one_of_each_kernel(entry for entry in entries if not entry.reasons)
    comparison.backing = min((entry.backing for entry in standing), default=comparison.backing)
    comparison.excluded = [entry for entry in entries if entry.reasons]

    placed = [entry for entry in entries if ONCE_RANKED.issuperset(entry.reasons)]
    if comparison.protocol.is_ours and len(placed) > 1:
        pair_up(placed, sources)
    comparison.baseline = _baseline(comparison, standing)
    _place(comparison, placed, standing)
    comparison.ranked = sorted(standing, key=lambda entry: entry.order)
    for rank, holders in enumerate(_dense_ranks(comparison.ranked), start=1):
        for entry in holders:
            entry.rank, entry.is_tied = rank, len(holders) > 1
    if comparison.is_contested:
        _clear_the_placed(comparison.ranked)
        _name_the_winner(comparison)
    for ahead, entry in pairwise(comparison.ranked):
        if ahead.rank != entry.rank and not ahead.is_too_noisy:
            entry.is_level_with_rank_ahead = not pair(ahead, entry).winner


def _dense_ranks(best_first: Iterable[Entry]) -> Iterator[list[Entry]]:
    """The holders of each rank in turn. A run joins a rank if any holder's doubt reaches it.

    So a run's own doubt never lifts it, and a newcomer never parts two that share a rank.
    """
    holders: list[Entry] = []
    edge = 0.0
    for entry in best_first:
        if holders and entry.place > edge:
            yield holders
            holders = []
        holders.append(entry)
        edge = max(edge, entry.edge)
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


def _baseline(comparison: Comparison, standing: list[Entry]) -> Entry | None:
    """Of several, the fastest: then adding a slow one makes no speed-up grow."""
    found = [e for e in standing if is_eager_reference(e.implementation, comparison.operation)]
    if not found and comparison.source:
        found = [e for e in standing if _is_marked_as_baseline(e, comparison.source)]
    return min(found, key=lambda entry: (not entry.is_yardstick, entry.own_place), default=None)


def _is_marked_as_baseline(entry: Entry, source: str) -> bool:
    labelled = entry.implementation.labels.get("baseline") == source
    return bool(entry.run.source_metrics.get(IS_BASELINE, labelled))


def _place(comparison: Comparison, entries: list[Entry], standing: list[Entry]) -> None:
    """A run that took turns with the reference is placed by its speed-up, whatever the drift."""
    if baseline := comparison.baseline:
        baseline.paired = None
        baseline.is_yardstick = comparison.protocol.is_ours and bool(baseline.run.noise_floor)
    paired = [(entry, entry.paired.speedup) for entry in entries if entry.paired]
    if baseline:
        baseline.is_yardstick |= bool(paired)
        # The first sets the scale. Each newcomer's `bench` times the reference again, and with the
        # newest it would move every paired run past those that have only a value.
        timed = [e for e in baseline.repeats if e.is_yardstick and baseline.is_yardstick]
        reference = min((e.observed_at, e.own_place) for e in (baseline, *timed))[1]
    else:
        times = [(e.observed_at, e.own_place * speedup.value) for e, speedup in paired]
        times += [(e.observed_at, e.own_place) for e in entries if e.is_yardstick]
        reference = min(times)[1] if times else 0.0
    for entry in entries:
        if entry.paired:
            entry.place = reference / entry.paired.speedup.value
        else:
            entry.place = reference if entry.is_yardstick else entry.own_place
    # The reference has no doubt against itself. It reaches what `bench` found to tie with it.
    ties = [e.place for e in standing if e.paired and e.paired.speedup.verdict is Verdict.tie]
    reference_edge = max([reference * (1 + LOWEST_NOISE_FLOOR), *ties])
    for entry in entries:
        _set_doubt(entry, reference_edge)


def _set_doubt(entry: Entry, reference_edge: float) -> None:
    widest = entry.place * (1 + WIDEST_DOUBT)
    floor = entry.place * (1 + (entry.run.noise_floor or 0))
    if entry.paired:
        entry.edge = entry.place * math.exp(entry.paired.reach)
        entry.is_too_noisy = entry.paired.is_noisy
    elif entry.is_yardstick and entry.run.noise_floor:
        entry.edge = reference_edge
    else:
        low, high = entry.spread
        entry.edge = floor if entry.comparison.source else min(max(floor, high), widest)
        entry.edge = max(entry.edge, reference_edge) if entry.is_yardstick else entry.edge
        entry.is_too_noisy = high > widest or low * (1 + WIDEST_DOUBT) < entry.place


def _clear_the_placed(ranked: list[Entry]) -> None:
    """A kernel that its turns tell from both its neighbours has a place, however wide its doubt."""
    for at, entry in enumerate(ranked):
        if entry.is_too_noisy and entry.paired:
            neighbours = (other for other in ranked[max(0, at - 1) : at + 2] if other is not entry)
            entry.is_too_noisy = not all(pair(entry, other).winner for other in neighbours)


def _name_the_winner(comparison: Comparison) -> None:
    best, *others = comparison.ranked
    unbeaten = [entry for entry in others if not pair(best, entry).winner]
    placed = [entry for entry in unbeaten if not entry.is_too_noisy]
    if not unbeaten:
        comparison.winner, best.is_too_noisy = best, False
    elif best.is_too_noisy or not placed:
        # A wide interval leaves the win open, but makes nobody level with the best.
        comparison.left_open_by = best if best.is_too_noisy else unbeaten[0]
    else:
        comparison.level = [best, *placed]
        for entry in comparison.level:
            entry.is_level = True
