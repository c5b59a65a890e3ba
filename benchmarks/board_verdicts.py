"""How often a spot check marks an entrant, and a board parts two that are equally good.

The draw, the verdict and the paired test are the real ones. The hosts and kernels are simulated.
"""

import math
import random
from functools import partial
from statistics import fmean

from kledger.ranking.boards import SIGNIFICANCE, sign_test
from kledger.ranking.speedups import CONFIDENCE, SpeedVerdict, decide
from kledger.ranking.spot_checks import Agreement, SpotChecks, draw, recheck, wins_of
from kledger.ranking.student_t import t_half_width
from kledger.records.outcomes import Outcome
from kledger.records.status import Status

TRIALS = 1000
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
    is_sure = found.verdict is SpeedVerdict.faster
    return Outcome(problem, 0, Status.passed, found.value, found.interval, is_sure)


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


def are_parted(rng, problems):
    """Both have the same chance to win each problem."""
    chances = [rng.random() for _ in range(problems)]
    leads = [(rng.random() < chance) - (rng.random() < chance) for chance in chances]
    return sign_test(leads.count(1), leads.count(-1)) < SIGNIFICANCE


def count(trials, event, *scene):
    rng = random.Random(27)
    return sum(event(rng, *scene) for _ in range(trials))


def main():
    hosts = {"quiet": QUIET, "noisy": NOISY}
    print(f"Of {TRIALS:,} trials, with 50, 100 and 250 problems")
    scenes = {"equal entrants are ranked apart": (are_parted,)} | {
        f"{who} is marked, {submitter} submitter, {runner} runner": (
            (is_marked, invented, hosts[submitter], hosts[runner])
        )
        for who, invented in (("a tenth invented", 0.1), ("honest", 0))
        for submitter in hosts
        for runner in hosts
    }
    for name, (event, *scene) in scenes.items():
        print(*(f"{count(TRIALS, event, n, *scene):5}" for n in (50, 100, 250)), "", name)


if __name__ == "__main__":
    main()
