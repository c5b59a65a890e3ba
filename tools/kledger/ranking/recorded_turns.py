"""Finding, in the records of one table, what each run was timed beside."""

import math
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from statistics import median

from kledger.ranking.comparisons import Entry, is_eager_reference
from kledger.ranking.pairing import Paired
from kledger.ranking.speedups import LOWEST_NOISE_FLOOR, LogSpeedups, log_speedups
from kledger.records.runs import PAIRED_SPEEDUP, Run
from kledger.records.samples import Processes, load_turns
from kledger.records.sources import Sources

_MOST_REFERENCES_AT_ONCE = 8


def pair_up(entries: Iterable[Entry], sources: Sources) -> None:
    """Set `paired` and `is_paired_baseline` on runs of our harness."""
    timed = [entry for entry in entries if entry.run.noise_floor and entry.run.at("timing")]
    references: dict[tuple[object, ...], list[Run]] = defaultdict(list)
    for entry in timed:
        is_reference = is_eager_reference(entry.implementation, entry.comparison.operation)
        if is_reference and entry.run.measured(PAIRED_SPEEDUP) is None:
            entry.is_paired_baseline = True
            references[_occasion(entry.run)].append(entry.run)
    for entry in timed:
        run = entry.run
        own, reference = (None, None) if entry.is_paired_baseline else _turns(run, sources)
        floor = max(run.noise_floor or 0, LOWEST_NOISE_FLOOR)
        if _can_pair(reference, own):
            assert own and reference
            entry.paired = Paired.of(reference, own, floor)
        elif own:
            beside = references.get(_occasion(run), [])[:_MOST_REFERENCES_AT_ONCE]
            entry.paired = _as_first_recorded(run, own, floor, beside, sources)


def _occasion(run: Run) -> tuple[object, ...]:
    return run.observed_at, run.noise_floor


def _turns(run: Run, sources: Sources) -> tuple[Processes | None, Processes | None]:
    with suppress(ValueError):
        if run.kept_samples and (content := sources.read(run.kept_samples.digest)):
            return load_turns(content)
    return None, None


def _can_pair(reference: Processes | None, own: Processes | None) -> bool:
    if not reference or not own or len(own) < 2:
        return False
    return list(map(len, reference)) == list(map(len, own)) and all(map(all, (*own, *reference)))


def _as_first_recorded(
    run: Run, own: Processes, floor: float, beside: list[Run], sources: Sources
) -> Paired | None:
    """The first release kept the reference's times only with the reference's run.

    That is the run of the same instant and noise floor whose samples give the speed-up that this
    run states, by that release's rule: the median ratio of each round.
    """
    for reference_run in beside:
        reference = _turns(reference_run, sources)[0]
        if _can_pair(reference, own):
            assert reference
            rounds = tuple(
                median(math.log(theirs / ours) for theirs, ours in zip(*pair, strict=True))
                for pair in zip(reference, own, strict=True)
            )
            if round(math.exp((usual := LogSpeedups(rounds)).mean), 4) == run.measured(
                PAIRED_SPEEDUP
            ):
                return Paired(log_speedups(reference, own, usual), floor, reference_run.digest, own)
    return None
