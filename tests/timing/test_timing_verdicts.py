"""The rules for verdicts, on simulated machines. No clock is read."""

import math
import random
from collections import Counter
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kledger.ranking import speedups
from kledger.timing import rounds
from kledger.timing.cheats import hidden_time
from kledger.timing.job import Settings
from kledger.timing.windows import Turn, charged, usual_overhead

MS = 1_000_000


class World:
    """A clock, and the noise that every process on one machine shares."""

    def __init__(self, seed, jitter=0.03, drift=0.0):
        self.random, self.jitter, self.drift = random.Random(seed), jitter, drift
        self.now, self.slowness = 0.0, 0.0
        self.order = []

    def spend(self, nanoseconds):
        self.slowness += self.random.gauss(0, self.drift) - 0.01 * self.slowness
        spent = nanoseconds * math.exp(self.slowness + self.random.gauss(0, self.jitter))
        self.now += spent / 1e9 + 0.002
        return round(spent)


class Simulated:
    """Stands in for a TimedKernel. `in_process` and `by_age` give factors on its time."""

    failure, compiles, wants_samples, never_steady = None, False, False, 0
    knows_queue_mode = True

    def __init__(self, world, cost, in_process=lambda _: 1, by_age=lambda _: 1):
        self.world, self.cost, self.in_process, self.by_age = world, cost, in_process, by_age
        self.turns, self.samples = [], []

    def end_round(self, overhead):
        self.samples.append([turn.reported for turn in self.turns])
        self.turns = []

    def start(self, guarded):
        self.world.now += 0.05
        self.factor, self.born = self.in_process(self.world.random), None

    def take_turn(self, how=None, watch=None):
        if how:  # a call of the check
            return None
        self.born = self.born or self.world.now
        self.world.order.append(self)
        spent = self.world.spend(self.cost * self.factor * self.by_age(self.world.now - self.born))
        return Turn(spent, spent + 200_000)

    def inspect(self):
        pass

    def stop(self):
        pass


@pytest.fixture
def simulate(monkeypatch, warm_up_seconds):
    monkeypatch.setattr(rounds, "_LONGEST_WARM_UP_SECONDS", warm_up_seconds)

    def run(world, cost, **faults):
        monkeypatch.setattr(rounds, "time", SimpleNamespace(monotonic=lambda: world.now))
        monkeypatch.setattr(rounds, "_random", world.random)
        reference_process = SimpleNamespace(
            settings=Settings("cuda"), draw=lambda *_: True, stresses=0, is_empty=False, audit=None
        )
        reference_process.run_audit = lambda: None
        reference_process.setup = SimpleNamespace(gated=False)
        baseline, repeat, candidate = (Simulated(world, n, **faults) for n in (MS, MS, cost))
        held = rounds.Rounds(reference_process, baseline, repeat, [candidate], lambda: None)
        stop = held.run(lambda stage: None)
        return SimpleNamespace(speedup=held.speedup(candidate), stop=stop, candidate=candidate)

    return run


def tally(simulate, cost, world=(), **faults):
    worlds = (World(seed, **dict(world)) for seed in range(50))
    return Counter(simulate(one, cost, **faults).speedup.verdict for one in worlds)


def test_a_drifting_machine_names_no_winner_and_still_sees_ten_percent(simulate):
    noisy = {"jitter": 0.08, "drift": 0.02}
    same = tally(simulate, MS, noisy)
    assert same["faster"] + same["slower"] <= 1
    assert tally(simulate, 1.1 * MS, noisy)["slower"] >= 45


def test_code_that_is_tight_but_slower_in_some_processes_wins_nothing(simulate):
    found = tally(simulate, MS, {"jitter": 0.001}, in_process=lambda r: r.choice([1, 1.12]))
    assert found["faster"] + found["slower"] <= 1


def test_one_process_each_that_differ_by_12_percent_prove_nothing():
    fast, slow = [1000] * 100, [1120] * 100
    floor = speedups.noise_floor([fast, fast], [fast, fast])
    assert speedups.judge([fast, fast], [fast, slow], floor).verdict == "inconclusive"
    assert speedups.judge([fast] * 5, [slow] * 5, floor).verdict == "slower"


def test_times_that_fall_at_first_are_left_to_the_warm_up(simulate):
    def falling(age):
        return 1 + max(0, 1 - age / 0.15) / 3

    assert tally(simulate, MS, {"jitter": 0.01}, by_age=falling) == {"tie": 50}
    found = simulate(World(0, jitter=0.01), MS, by_age=falling)
    assert max(map(max, found.candidate.samples)) < 1.06 * MS


def test_a_kernel_that_never_settles_is_marked(simulate):
    found = simulate(World(0, jitter=0.001), MS, by_age=lambda age: math.exp(-age))
    assert found.candidate.never_steady == len(found.candidate.samples)


def test_it_stops_when_tight_or_when_the_budget_is_spent(simulate):
    quiet = simulate(world := World(0, jitter=0.01), MS / 2)
    assert (quiet.stop, quiet.speedup.verdict, len(quiet.candidate.samples)) == (
        "tight",
        "faster",
        5,
    )
    assert quiet.speedup.interval[0] < 2 < quiet.speedup.interval[1]
    places = Counter(at % 3 for at, one in enumerate(world.order) if one is quiet.candidate)
    assert min(places[at] for at in range(3)) > places.total() / 5
    noisy = simulate(world := World(0, jitter=0.5), MS)
    assert (noisy.stop, noisy.speedup.verdict) == ("budget", "inconclusive")
    assert 10 < world.now < 12


def test_a_sure_lead_under_the_noise_floor_is_no_win():
    baseline, candidate = [[1020]] * 6, [[1000]] * 6
    assert speedups.judge(baseline, candidate, floor=0.01).verdict == "faster"
    assert speedups.judge(baseline, candidate, floor=0.025).verdict == "tie"
    assert speedups.judge([[1080]] * 6, candidate, floor=0.1).verdict == "inconclusive"


@given(st.lists(st.lists(st.tuples(*[st.integers(1, 10**6)] * 2), min_size=1), min_size=2))
def test_swapping_the_two_inverts_the_result(rounds):
    one, other = ([[pair[side] for pair in turns] for turns in rounds] for side in (0, 1))
    forward, backward = speedups.judge(one, other, 0.01), speedups.judge(other, one, 0.01)
    assert forward.value * backward.value == pytest.approx(1)
    opposite = {"faster": "slower", "slower": "faster"}
    assert backward.verdict == opposite.get(forward.verdict, forward.verdict)


OVERHEAD = 200_000
PROMPT = Turn(MS, MS + OVERHEAD)


def test_delays_on_a_busy_machine_are_not_taken_for_cheating():
    delayed = [Turn(MS, 9 * MS)] * 20
    assert hidden_time(delayed, OVERHEAD)
    assert hidden_time([*delayed, PROMPT], OVERHEAD) is None
    assert usual_overhead([*delayed, *[PROMPT] * 8]) == OVERHEAD


def test_a_few_honest_reports_do_not_cover_for_the_rest():
    turns = [Turn(MS // 100, 2 * MS + OVERHEAD)] * 6 + [Turn(2 * MS, 2 * MS + OVERHEAD)] * 4
    words = "reports 10.0 µs, but by the supervisor's clock it takes 2.00 ms"
    assert words in hidden_time(turns, OVERHEAD).reason


@given(st.integers(1, 10**10), st.floats(0, 1), st.booleans())
def test_a_claim_gains_no_more_than_the_slack_whether_it_works_or_waits(work, share, waits):
    turn = Turn(max(1, round(work * share)), work + OVERHEAD, work * waits)
    [counted] = charged([turn], [PROMPT])
    assert work - max(25_000, 0.02 * work) - 1 <= counted <= work


def test_an_honest_claim_stands_though_the_machine_kept_it_waiting():
    delayed = Turn(MS, 9 * MS + OVERHEAD, 8 * MS - 20_000)
    assert charged([delayed, delayed, PROMPT], [PROMPT]) == [MS] * 3
