"""The real draw and the real verdict, on simulated hosts."""

import math
import random
from functools import partial
from statistics import fmean

import pytest

from kledger.ranking.speedups import CONFIDENCE, decide
from kledger.ranking.spot_checks import Agreement, SpotChecks, draw, recheck, wins_of
from kledger.ranking.student_t import t_half_width
from kledger.records.outcomes import Outcome
from kledger.records.status import Status

QUIET, NOISY = 0.01, 0.1  # the spread of one round's log speed-up
BETWEEN_HOSTS = 0.045  # steady, for each problem: 3% in the median
BETWEEN_PROCESSES = 0.03  # which a submitter's one process cannot see


def measured(rng, problem, truth, noise):
    """`truth` is a log speed-up, or None for a wrong sample. A noisy host also stalls."""
    if truth is None:
        return Outcome(problem, 0, Status.incorrect_numerical)
    stalls = (rng.choice((-0.4, 0.4)) * (rng.random() < noise / 2) for _ in range(5))
    rounds = [rng.gauss(truth + stall, noise) for stall in stalls]
    found = decide(fmean(rounds), t_half_width(rounds, CONFIDENCE), 0.01)
    return Outcome(problem, 0, Status.passed, found.value, found.interval)


def is_marked(rng, problems, invented, submitter, runner):
    truths = {str(n): rng.gauss(0, 0.6) if rng.random() < 0.7 else None for n in range(problems)}
    claims = {
        name: measured(rng, name, truth and rng.gauss(truth, BETWEEN_PROCESSES), submitter)
        for name, truth in truths.items()
    }
    wins = wins_of(claims.values())
    # Samples that really lose or are wrong get speed-ups like the honest ones.
    losers = [name for name, one in claims.items() if (one.speedup or 0) <= 1]
    for name in rng.sample(losers, round(len(wins) * invented / (1 - invented))):
        claims[name] = measured(rng, name, math.log(rng.choice(wins).speedup), submitter)
    found = []
    for claim in draw(list(claims.values()), f"{rng.getrandbits(128):032x}"):
        there = truths[claim.problem] and rng.gauss(truths[claim.problem], BETWEEN_HOSTS)
        found.append(recheck(claim, partial(measured, rng, claim.problem, there, runner), True))
    checks = SpotChecks([])
    checks.add(claims.values(), found, True)
    return checks.count(Agreement.refuted) > 0


def marked(*scene):
    rng = random.Random(27)
    return sum(is_marked(rng, *scene) for _ in range(100))


@pytest.mark.parametrize("problems", [100, 250])
def test_a_tenth_of_the_wins_invented_is_caught(problems):
    assert marked(problems, 0.1, QUIET, QUIET) >= 95


@pytest.mark.parametrize("hosts", [(NOISY, QUIET), (QUIET, NOISY), (NOISY, NOISY), (QUIET, QUIET)])
def test_an_honest_submission_is_not_marked(hosts):
    assert marked(150, 0, *hosts) <= 1
