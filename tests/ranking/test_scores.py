import math
import random
from itertools import combinations
from statistics import fmean

import pytest

from kledger.ranking.scores import SampleOutcome, first_samples, pass_at_k, score
from kledger.records.status import Status


def right(problem, sample=0, speedup=None, **more):
    return SampleOutcome(problem, sample, Status.passed, speedup, **more)


def wrong(problem, sample=0, status=Status.incorrect_numerical):
    return SampleOutcome(problem, sample, status)


def test_pass_at_k_is_the_share_of_draws_that_hold_a_right_sample():
    for n in range(1, 8):
        for c in range(n + 1):
            for k in range(1, n + 1):
                counted = fmean(min(drawn) < c for drawn in combinations(range(n), k))
                assert pass_at_k(n, c, k) == pytest.approx(counted)


def test_the_usual_scores_of_a_small_run():
    outcomes = [
        *(right("a", 0, 2.0, surely_faster=True, own_code=True), wrong("a", 1)),
        *(wrong("b", 0), right("b", 1, 9.0, surely_faster=True, own_code=True)),
        *(right("c", 0, 1.005, own_code=False), right("c", 1, 0.1, own_code=True)),
        right("refused", 0, 50.0),
    ]
    found = score("abcd", outcomes).document()
    assert (found["problems"], found["samples"]) == (4, 6)
    assert found["passAtK"] == {"1": 0.5, "2": 0.75}
    assert found["fastP"] == {"0": 0.5, "0.5": 0.5, "0.8": 0.5, "1": 0.5, "1.5": 0.25, "2": 0}
    assert found["geometricMean"] == pytest.approx(math.sqrt(2.01))
    assert found["surelyFaster"] == found["ownCode"] == found["surelyFasterWithOwnCode"] == 0.25
    assert found["intervals"]["fastP"]["1"] == pytest.approx([0.15, 0.85], abs=0.001)


def test_a_later_sample_does_not_stand_in_for_a_missing_first_one():
    assert first_samples("a", [right("a", 1, 3.0)]) == {"a": None}
    assert score("a", [right("a", 1, 3.0)]).fast_p[0].value == 0


def test_what_the_machine_failed_is_not_counted_against_the_model():
    lost = [wrong(problem, 0, Status.incomplete_evidence) for problem in "ab"]
    found = score("ab", [*lost, right("a", 1, 3.0)])
    assert (found.problems, found.pass_at_k[1].value, found.fast_p[2].value) == (1, 1, 1)


def test_a_score_that_cannot_be_known_is_not_given():
    found = score("ab", [right("a"), wrong("b", 0), wrong("b", 1)]).document()
    assert found["passAtK"] == {"1": 0.5}
    assert not any(found[name] for name in ("fastP", "geometricMean", "surelyFaster", "ownCode"))
    assert score([], []).document()["passAtK"] == {}
    assert score("a", []).document()["passAtK"] == {"1": 0}


def test_the_intervals_hold_the_truth_95_times_in_100():
    draw, problems, held = random.Random(1), [str(n) for n in range(50)], [0, 0]
    for _ in range(1000):
        found = score(
            problems,
            (
                right(one, 0, draw.lognormvariate(0, 1)) if draw.random() < 0.4 else wrong(one)
                for one in problems
            ),
        )
        for at, (one, truth) in enumerate([(found.fast_p[1], 0.2), (found.geometric_mean, 1)]):
            held[at] += one.interval[0] <= truth <= one.interval[1]
    assert held == pytest.approx([950, 950], abs=20)
