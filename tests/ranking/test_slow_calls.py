"""Slow calls count where they are one kernel's own, and never where they are the machine's."""

import random
from collections import Counter

import pytest

from benched import bench, scene_with_reference, standings_of
from kledger.ranking.pairing import Paired
from kledger.ranking.speedups import judge, noise_floor
from kledger.timing.verdicts import is_tight


def calls(dice, usual, every=0, stall=0, rounds=5, outliers=0.0, turns=40):
    """On a clock that ticks every 32 ns. An outlier is the machine's, and takes about 30 µs."""

    def call(number):
        spent = stall if every and number % every == every - 1 else usual
        spent += dice.expovariate(1 / 30_000) if dice.random() < outliers else 0
        return 32 * round(spent * dice.lognormvariate(0, 0.02) / 32)

    return [[call(at * turns + n) for n in range(turns)] for at in range(rounds)]


@pytest.mark.parametrize(("every", "stall"), [(4, 20e6), (10, 30e6), (20, 100e6), (50, 200e6)])
def test_a_kernel_that_stalls_is_judged_by_its_mean(every, stall):
    dice = random.Random(every)
    steady, stalling = calls(dice, 2e6, rounds=20), calls(dice, 1e6, every, stall, rounds=20)
    found = judge(steady, stalling, 0.01)
    assert (found.verdict, found.slow_calls) == ("slower", "counted")
    assert found.value == pytest.approx(2e6 * every / (stall + (every - 1) * 1e6), rel=0.02)
    assert judge(stalling, steady, 0.01).value == pytest.approx(found.inverse.value)


@pytest.mark.parametrize("every", [60, 90, 150])
def test_a_stall_that_few_rounds_saw_asks_for_more_rounds(every):
    dice = random.Random(every)
    assert not is_tight(judge(calls(dice, 2e6), calls(dice, 1e6, every, 400e6), 0.01))


@pytest.mark.parametrize("outliers", [0.005, 0.02, 0.05])
@pytest.mark.parametrize("nanoseconds", [3_000, 10_000])
def test_a_gpus_outliers_give_no_verdict_and_take_few(nanoseconds, outliers):
    def verdicts(ratio):
        for dice in map(random.Random, range(60)):
            costs = ratio * nanoseconds, ratio * nanoseconds, nanoseconds
            baseline, twin, own = (calls(dice, n, outliers=outliers) for n in costs)
            found = judge(baseline, own, noise_floor(baseline, twin))
            assert found.slow_calls != "counted"
            yield found.verdict

    same = Counter(verdicts(1))
    assert same["faster"] + same["slower"] <= 1
    assert Counter(verdicts(5))["faster"] >= 58


def test_the_references_stalls_do_not_part_two_equal_kernels():
    for dice in map(random.Random, range(100)):
        reference = calls(dice, 20_000, dice.choice([10, 30, 50]), 400_000, outliers=0.02)
        one, other = (Paired.of(reference, calls(dice, 9e3, outliers=0.02), 0.01) for _ in "ab")
        assert one.over(other).verdict in ("tie", "inconclusive")


@pytest.mark.parametrize("first_release", [False, True])
def test_a_kernel_that_stalls_is_ranked_as_bench_judged_it(first_release):
    scene, costs = scene_with_reference(), {"stalls": 0.5, "steady": 0.8}
    timed = bench(
        scene, random.Random(1), costs, stalls={"stalls": 20}, first_release=first_release
    )
    [table] = standings_of(scene).comparisons
    assert [one.implementation.name for one in table.ranked] == ["steady", "reference", "stalls"]
    assert table.winner is table.best
    assert table.ranked[-1].paired.speedup == timed.measurement.results[0].speedup
