"""The best samples that were submitted for a problem, as kernels for a challenger to meet."""

from collections.abc import Iterator
from pathlib import Path

from kledger.hardware.devices import is_gpu
from kledger.index.answers import registry_around
from kledger.ranking.entrants import submitted
from kledger.ranking.standings import rank
from kledger.records.boards import ProblemSet, Submission
from kledger.records.outcomes import read_code
from kledger.records.registry import Registry
from kledger.timing.job import Kernel

_MOST_SAMPLES = 2


def best_samples(
    definitions: Registry, reference_digest: str, on_gpu: bool, folder: Path
) -> Iterator[Kernel]:
    """The fastest first, one of each submission that has a rank."""
    names = {
        one.digest: found
        for one in definitions.all(ProblemSet)
        if (found := {p.name for p in one.problems.values() if p.digest == reference_digest})
    }
    entered = [one for one in definitions.all(Submission) if one.problem_set_digest in names]
    if not entered:
        return
    standings = rank(registry_around(definitions.root, *(one.digest for one in entered)))
    best = []
    for submission in entered:
        attempt, problems = submitted(submission, standings), names[submission.problem_set_digest]
        right = [one for one in attempt.outcomes if one.passed and one.problem in problems]
        if right and not attempt.reasons and is_gpu(attempt.environment) == on_gpu:
            best.append((max(right, key=lambda one: one.speedup or 0), submission))
    best.sort(key=lambda pair: -(pair[0].speedup or 0))
    for outcome, submission in best[:_MOST_SAMPLES]:
        (path := folder / submission.short / "kernel.py").parent.mkdir()
        path.write_bytes(read_code(submission, definitions.sources)[outcome.source or ""])
        name = f"{submission.entrant[:40]}, sample {outcome.sample}"
        yield Kernel(name, path, digest=submission.digest)
