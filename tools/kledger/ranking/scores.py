"""A kernel writer's scores on a problem set, from the outcomes of its samples.

pass@k, fast_p and the geometric mean follow KernelBench's definitions.
"""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from statistics import NormalDist, fmean
from typing import Any

from kledger.ranking.student_t import t_half_width
from kledger.records.status import Status

USUAL_P = (0, 0.5, 0.8, 1, 1.5, 2)
_USUAL_K = (1, 5, 10, 100)
_CONFIDENCE = 0.95


@dataclass(frozen=True)
class SampleOutcome:
    problem: str
    sample: int  # 0 is the first. fast_p and the geometric mean look at no other
    status: Status  # incomplete_evidence: the machine failed, so it is as if never drawn
    speedup: float | None = None  # if it passed and was timed
    surely_faster: bool = False
    own_code: bool | None = None  # None where that was not looked at

    @property
    def passed(self) -> bool:
        return self.status is Status.passed

    def beats(self, p: float) -> bool:
        return self.passed and self.speedup is not None and self.speedup > p


@dataclass(frozen=True)
class Score:
    value: float
    interval: tuple[float, float] | None  # 95%, had other problems of the kind been drawn


@dataclass(frozen=True)
class Scores:
    """Those about speed are empty or None if a right sample was not timed."""

    problems: int
    samples: int
    pass_at_k: Mapping[int, Score]
    fast_p: Mapping[float, Score]
    geometric_mean: Score | None
    # Shares of all problems, whose first sample is right and also:
    surely_faster: Score | None
    own_code: Score | None
    surely_faster_with_own_code: Score | None

    def document(self) -> dict[str, Any]:
        """As JSON. `intervals` has the same keys as the scores."""

        def each(part: Callable[[Score], object]) -> dict[str, object]:
            single = {
                "geometricMean": self.geometric_mean,
                "surelyFaster": self.surely_faster,
                "ownCode": self.own_code,
                "surelyFasterWithOwnCode": self.surely_faster_with_own_code,
            }
            return {
                "passAtK": {str(k): part(one) for k, one in self.pass_at_k.items()},
                "fastP": {f"{p:g}": part(one) for p, one in self.fast_p.items()},
                **{name: one and part(one) for name, one in single.items()},
            }

        return {
            "problems": self.problems,
            "samples": self.samples,
            **each(lambda one: one.value),
            "intervals": each(lambda one: one.interval and list(one.interval)),
        }


def score(problems: Iterable[str], outcomes: Iterable[SampleOutcome]) -> Scores:
    """`problems` is the whole set, less those that were refused. One with no sample has failed."""
    judged, firsts = _judged(problems, outcomes)
    counts = [(len(some), sum(one.passed for one in some)) for some in judged.values()]
    least = min((n for n, _ in counts if n), default=min(1, len(counts)))
    ks = sorted(k for k in {*_USUAL_K, *range(1, min(least, 10) + 1), least} if 0 < k <= least)
    right = [one for one in firsts.values() if one and one.passed]
    is_timed = bool(firsts) and all(
        one.speedup is not None for some in judged.values() for one in some if one.passed
    )
    knows_code = bool(firsts) and all(one.own_code is not None for one in right)

    def share(holds: Callable[[SampleOutcome], object]) -> Score:
        return _share(sum(bool(holds(one)) for one in right) / len(firsts), len(firsts))

    def fast(p: float) -> Score:
        return share(lambda one: one.beats(p))

    return Scores(
        len(judged),
        sum(n for n, _ in counts),
        {k: _share(fmean(pass_at_k(n, c, k) for n, c in counts), len(counts)) for k in ks},
        {p: fast(p) for p in USUAL_P if is_timed},
        _geometric_mean([one.speedup for one in right if one.speedup]) if is_timed else None,
        share(lambda one: one.surely_faster) if is_timed else None,
        share(lambda one: one.own_code) if knows_code else None,
        share(lambda one: one.surely_faster and one.own_code) if is_timed and knows_code else None,
    )


def first_samples(
    problems: Iterable[str], outcomes: Iterable[SampleOutcome]
) -> dict[str, SampleOutcome | None]:
    """For each problem that counts. None where the first sample is missing, which is a failure."""
    return _judged(problems, outcomes)[1]


def pass_at_k(n: int, c: int, k: int) -> float:
    """The chance that k samples, drawn from n of which c are right, hold a right one."""
    return 1 - math.comb(n - c, k) / math.comb(n, k) if c else 0.0


def _judged(
    problems: Iterable[str], outcomes: Iterable[SampleOutcome]
) -> tuple[dict[str, list[SampleOutcome]], dict[str, SampleOutcome | None]]:
    """The next sample stands in for one that the machine failed. With none, the problem is out."""
    drawn: dict[str, list[SampleOutcome]] = {problem: [] for problem in problems}
    for one in sorted(outcomes, key=lambda one: one.sample):
        drawn.get(one.problem, []).append(one)
    judged, firsts = {}, {}
    for problem, some in drawn.items():
        kept = [one for one in some if one.status is not Status.incomplete_evidence]
        if kept or not some:
            judged[problem] = kept
            firsts[problem] = kept[0] if kept and some[0].sample == 0 else None
    return judged, firsts


def _share(mean: float, problems: int) -> Score:
    """Wilson's interval. For values between 0 and 1, as pass@k's are, it errs on the wide side."""
    weight = NormalDist().inv_cdf((1 + _CONFIDENCE) / 2) ** 2 / problems
    middle = (mean + weight / 2) / (1 + weight)
    half = math.sqrt(weight * mean * (1 - mean) + weight**2 / 4) / (1 + weight)
    return Score(mean, (max(0.0, min(mean, middle - half)), min(1.0, max(mean, middle + half))))


def _geometric_mean(speedups: Collection[float]) -> Score | None:
    if not (logs := [math.log(one) for one in speedups]):
        return None
    mean = fmean(logs)
    if len(logs) == 1:
        return Score(math.exp(mean), None)
    half = t_half_width(logs, _CONFIDENCE)
    return Score(math.exp(mean), (math.exp(mean - half), math.exp(mean + half)))
