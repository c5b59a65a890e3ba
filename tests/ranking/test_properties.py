"""What no contributor can bend, held over random tables."""

import random
import re
from itertools import combinations

import pytest

from benched import bench, by_hand, scene_with_reference, standings_of
from factories import Signer, implementation, retraction
from kledger import compare, first_place_history
from kledger.evaluation.report import document
from kledger.present.wording import answer, rank_words
from kledger.ranking.history import daily_history
from kledger.ranking.pairs import pair
from kledger.ranking.scaling import Sweep
from kledger.ranking.scoreboards import coverage
from kledger.records.building import build_protocol
from kledger.records.definitions import COMPILED
from kledger.records.samples import dump_samples, summarise
from kledger.records.sources import SourceFile, tree_files

KINDS = "by hand", "source", "benched"
seeds = pytest.mark.parametrize("seed", range(4))
kinds = pytest.mark.parametrize("kind", KINDS)


def tables(seed, kind, count=25):
    return (Table(f"{seed} {number}", kind) for number in range(count))


class Table:
    """One random comparison. A benched one also holds runs filed by hand."""

    def __init__(self, seed, kind):
        self.dice, self.kind, self.scene = random.Random(seed), kind, scene_with_reference()
        self.native = {"sourceNative": {"source": "paper"}} if kind == "source" else {}
        if kind == "source":
            measurement = self.scene.protocol.spec["measurement"]
            spec = {"harness": {"name": "Paper's harness"}, "measurement": measurement}
            spec["comparability"] = {"family": "paper_tables"}
            self.scene.protocol = self.scene.add(build_protocol(spec))
        self.timed = [self.bench(f"b{n}") for n in range(2 * (kind == "benched"))]
        for number in range(self.dice.randint(2, 5)):
            self.file(f"k{number}", *self.figures())

    def figures(self):
        value = round(1e6 * self.dice.choice([1, 1, self.dice.uniform(0.8, 1.3)]))
        value += self.dice.choice([0, self.dice.randrange(60_000)])
        width = self.dice.choice([None, 0.002, 0.03, 0.1, 0.9])
        return value, width and (round(value * (1 - width)), round(value * (1 + width)))

    def file(self, kernel, value, interval=None, **spec):
        spec = {"day": self.dice.randint(1, 28), **self.native, **spec}
        if self.kind == "benched":
            return by_hand(self.scene, self.timed[0], kernel, value, interval, **spec)
        return self.scene.run(kernel, value, interval, **spec)

    def bench(self, prefix):
        dice = self.dice
        costs = {f"{prefix}{n}": dice.choice([0.5, 0.9, 0.99, 1, 1.015, 1.1]) for n in "xyz"}
        jitter = {name: dice.choice([0.002, 0.02, 0.2]) for name in costs}
        jitter["reference"] = dice.choice([0.001, 0.02])
        options = {"day": dice.randint(1, 28), "speed": dice.uniform(0.7, 1.4), "jitter": jitter}
        return bench(self.scene, dice, costs, **options)

    def settled(self):
        [comparison] = standings_of(self.scene).comparisons
        return comparison

    def winners(self):
        """Whether the first of each two, in the table's order, beats the second."""
        pairs = combinations(self.settled().ranked, 2)
        return {(a.run, b.run): bool(pair(a, b).winner) for a, b in pairs}

    def places(self):
        ranked = self.settled().ranked
        return {entry.implementation.name: (entry.rank, at) for at, entry in enumerate(ranked)}


@seeds
def test_runs_timed_together_get_the_verdict_that_bench_gave(seed):
    seen = set()
    for table in tables(seed, "benched"):
        entries = standings_of(table.scene).entries
        for timed in table.timed:
            said = document([timed.measurement])
            pairs = [{"against": "reference", **result} for result in said["results"]]
            for one in pairs + said["workloads"][0]["pairs"]:
                own, other = (entries[timed.runs[one[key]].digest] for key in ("name", "against"))
                verdict = compare(other, own)
                assert verdict.winner is {"faster": own, "slower": other}.get(one["verdict"])
                assert verdict.ratio == pytest.approx(one["speedup"])
                assert verdict.interval == pytest.approx(one["speedupInterval"])
                seen.add(one["verdict"])
    assert seen == {"faster", "slower", "tie", "inconclusive"}


@pytest.mark.parametrize("seed", range(8))
@kinds
def test_a_table_says_of_each_pair_what_compare_says(seed, kind):
    for table in tables(seed, kind):
        comparison = table.settled()
        for ahead, behind in combinations(comparison.ranked, 2):
            verdict = compare(behind, ahead)
            assert verdict.winner in (ahead, None)
            if not verdict.winner:
                is_noisy = ahead.is_too_noisy or behind.is_too_noisy
                assert is_noisy == verdict.sentence.startswith("No winner")
            if "do not overlap" in verdict.sentence:
                assert ahead.spread[1] < behind.spread[0]
            assert verdict.sentence == compare(ahead, behind).sentence
            assert verdict.ratio == pytest.approx(behind.ratio_to_first / ahead.ratio_to_first)
            is_leader = ahead is next(e for e in comparison.ranked if e.rank == ahead.rank)
            if is_leader and ahead.rank == behind.rank:
                assert not verdict.winner
            if is_leader and pair(ahead, behind).verdict == "tie":
                assert ahead.rank == behind.rank
        best, *others = comparison.ranked
        beaten = [compare(best, other).winner is best for other in others]
        assert ("is fastest" in answer(comparison)) == all(beaten)
        assert (rank_words(best) == f"#1 of {len(others) + 1}") <= all(beaten)
        assert sum(row.first_places for row in coverage([comparison])) == all(beaten)
        assert ("leads" in Sweep("n", {}, [(1, comparison)], []).sentence) == all(beaten)
        for other, is_beaten in zip(others, beaten, strict=True):
            words = rank_words(other)
            if "noisy" not in words + rank_words(best):
                assert ("level" in words or words.startswith("tied #1 ")) or is_beaten
            assert not (is_beaten and (other.rank == 1 or "with #1" in words))


@seeds
@kinds
def test_doubt_earns_nothing(seed, kind):
    for table in tables(seed, kind):
        value, day = table.figures()[0], table.dice.randint(1, 28)
        places = []
        for interval in ((value, value), (value - 9000, value + 9000), (1, value * 99), None):
            run = table.file(
                "mine", value + 1, interval and (interval[0], interval[1] + 1), day=day
            )
            places.append(table.places()["mine"])
            table.scene.records.remove(run)
        assert len(set(places)) == 1


@seeds
def test_noisier_samples_with_the_same_speedup_earn_nothing(seed):
    for table in tables(seed, "benched"):
        timed, cost = table.timed[0], table.dice.uniform(0.9, 1.15)
        reference, start = timed.measurement.baseline.samples, len(table.scene.records)
        places = []
        for swing in (1, 1.01, 1.05, 1.5):
            factors = cost * swing, cost / swing, cost * swing, cost / swing, cost
            own = [[round(t * f) for t in ts] for ts, f in zip(reference, factors, strict=True)]
            refile(table.scene, timed, "mine", own)
            places.append(table.places()["mine"])
            del table.scene.records[start:]
        assert places == sorted(places)


def refile(scene, timed, kernel, own):
    """A run with these samples, as if it had taken turns in `timed`."""
    file = SourceFile("samples.json", dump_samples(own, timed.measurement.baseline.samples))
    scene.files.append(file)
    timing = {"primaryStatistic": "median", "latencyNs": summarise(own)}
    measurements = timed.runs["reference"].spec["measurements"]
    spec = {"timing": timing | {"rawSamples": file.artifact}, "measurements": measurements}
    return by_hand(scene, timed, kernel, None, **spec)


@seeds
@kinds
def test_a_newcomer_reverses_no_two_and_changes_no_verdict_between_them(seed, kind):
    for table in tables(seed, kind):
        before = table.winners()
        if kind == "benched" and table.dice.random() < 0.5:
            table.scene.records.remove(table.bench("new").runs["reference"])
        else:
            table.file("new", *table.figures())
        assert before.items() <= table.winners().items()


@seeds
def test_a_later_bench_on_a_drifted_machine_keeps_the_order_of_earlier_kernels(seed):
    for table in tables(seed, "benched", 10):
        before = list(table.places())
        bench(table.scene, table.dice, {"new": 0.7}, day=29, speed=table.dice.choice([0.5, 2]))
        assert [name for name in table.places() if name in before] == before


def test_a_lead_that_the_values_do_not_show_is_explained():
    scene, dice = scene_with_reference(), random.Random(0)
    timed = bench(scene, dice, {}, drift=0, jitter=0)
    by_hand(scene, timed, "plain", 600_000)
    bench(scene, dice, {"quick": 0.3}, day=2, speed=0.6, drift=0, jitter=0)
    [comparison] = standings_of(scene).comparisons
    for said in (answer(comparison), compare(*comparison.ranked[:2]).sentence):
        assert re.search(r"(1.99|2.0.)× faster than plain.*quick counts as (299|30.) µs", said)


@pytest.mark.parametrize("symbol, is_baseline", [("run", True), ("ModelNew", False)])
def test_the_reference_as_new_drafts_it_is_the_baseline(symbol, is_baseline):
    scene = scene_with_reference()
    entry = {"language": "python", "symbol": symbol, "interface": "python_callable"}
    source = scene.eager.spec["source"]
    drafted = scene.run(implementation(scene.operation, "ref", source=source, callable=entry), 40)
    slow = scene.run(scene.eager, 450)
    assert standings_of(scene).comparisons[0].baseline.run == (drafted if is_baseline else slow)


@seeds
@kinds
def test_the_reference_stays_the_baseline_and_no_slow_kernel_makes_speedups_grow(seed, kind):
    for table in tables(seed, kind, 10):
        scene, source = table.scene, table.dice.choice(["paper", "x"])
        if kind != "benched":
            table.file(scene.eager, 1_000_000, day=1)
        before = {entry.run: entry.speedup for entry in table.settled().ranked}
        copy = {"source": scene.eager.spec["source"]} if table.dice.random() < 0.5 else {}
        slow = implementation(scene.operation, "slow", labels={"baseline": source}, **copy)
        table.file(slow, 45_000_000, day=table.dice.randint(1, 28), sourceNative={"source": source})
        comparison = table.settled()
        assert comparison.baseline.implementation == scene.eager
        assert before.items() <= {e.run: e.speedup for e in comparison.ranked}.items()


@seeds
def test_a_sources_table_is_the_sources(seed):
    for table in tables(seed, "source"):
        before, sentence = table.places(), answer(table.settled())
        claims = [
            table.file(name, table.dice.randrange(1, 2_000_000), day=1, sourceNative=native)
            for name in table.dice.sample(["k0", "k1", *"abcdef"], table.dice.randint(1, 8))
            for native in [table.dice.choice([None, {"source": "mine"}])]
        ]
        comparison = table.settled()
        assert (table.places(), answer(comparison)) == (before, sentence)
        assert {e.run: e.reasons for e in comparison.excluded} == {c: ["CLAIM"] for c in claims}
        reigns = first_place_history(comparison, standings_of(table.scene).notices)
        assert {leader.run for reign in reigns for leader in reign.leaders}.isdisjoint(claims)


@pytest.mark.parametrize("seed", range(30))
def test_a_verdict_follows_the_code(seed):
    dice, scene = random.Random(seed), scene_with_reference()

    def kernel(code, symbol="run", interface=None):
        file = SourceFile(dice.choice(["a.py", "b.py"]), code)
        tree = tree_files({file.name: code}) if dice.random() < 0.3 else []
        scene.files += [file, *tree]
        return implementation(
            scene.operation,
            f"kernel-{dice.random()}",
            source={"contentDigest": file.digest, "fileName": file.name},
            projectRevision={
                "version": str(dice.random()),
                "treeDigest": (tree and tree[0].digest) or None,
            },
            callable={"language": "python", "symbol": symbol, "interface": interface},
        )

    wrong = b"import torch\nclass run:\n    def forward(x): ...\ndef other(x): ...\n"
    found = scene.signed_run(Signer("lab"), kernel(wrong), None, status="incorrect_numerical")
    symbol = dice.choice(["run", None, "a.py::run", "forward", "absent", "torch", "run.__call__"])
    again = scene.run(kernel(wrong, symbol, dice.choice([None, "mine", COMPILED])), 10)
    # Nor does a rival lose its kernel to a wrong way of calling it.
    for call in (("run", COMPILED), ("absent", None)):
        rival = kernel(b"def run(x): ...", *call)
        scene.signed_run(Signer("lab"), rival, None, status="incorrect_numerical")
    others = kernel(b"def run(x): ..."), kernel(wrong, "other")
    sound = [scene.run(other, 10) for other in others]
    standings = standings_of(scene)
    assert standings.entries[again.digest].reasons == ["FAILED_VERIFICATION"]
    assert [retime.run for retime in standings.signed_runs.retimes(again)] == [found]
    assert all(standings.entries[run.digest].rank for run in sound)
    scene.add(retraction(found))
    assert standings_of(scene).entries[again.digest].rank


@pytest.mark.parametrize("seed", range(30))
def test_noise_is_not_a_win(seed):
    dice, scene = random.Random(seed), scene_with_reference()
    floor, lead = dice.choice([0, 0.05, 0.4]), dice.choice([0.005, 0.019, 0.03, 0.1, 0.5])
    stated = [{"metric": "noise_floor", "unit": "ratio", "statistic": "maximum", "value": floor}]
    for name, value in (("a", 10_000), ("b", round(10_000 * (1 + lead)))):
        scene.run(name, value, sourceNative={"source": "paper"}, measurements=stated)
    [comparison] = standings_of(scene).comparisons
    wins = lead > max(floor, 0.02)
    assert [entry.rank for entry in comparison.ranked] == [1, 1 if lead < floor else 2]
    said = "is fastest" if wins else "tie for first" if lead < floor else "are level"
    assert said in answer(comparison)
    assert [row.first_places for row in coverage([comparison])] == [wins, 0]


@seeds
@kinds
def test_history_ends_with_todays_leaders_and_lists_only_changes(seed, kind):
    for table in tables(seed, kind, 10):
        runs = [entry.run for entry in table.settled().entries]
        for run in table.dice.sample(runs, 2):
            day = table.dice.randint(1, 28)
            table.scene.add(retraction(run, at=f"2026-03-{day:02}T13:00:00Z"))
        standings = standings_of(table.scene)
        [comparison] = standings.comparisons
        for history in (first_place_history, daily_history):
            reigns = history(comparison, standings.notices)
            held = [{leader.implementation for leader in reign.leaders} for reign in reigns]
            assert (held or [set()])[-1] == {e.implementation for e in comparison.leaders}
            for was, now, reign in zip(held, held[1:], reigns[1:], strict=False):
                assert was != now or reign.is_contested


@seeds
def test_history_gives_the_leaders_that_each_day_had(seed):
    for table in tables(seed, "by hand", 10):
        dice, scene = table.dice, table.scene
        runs = [table.file(f"k{dice.randrange(9)}", *table.figures()) for _ in range(12)]
        for run in dice.sample(runs, 4):
            scene.add(retraction(run, at=f"2026-03-{dice.randint(1, 28):02}T13:00:00Z"))
        standings = standings_of(scene)
        reigns = daily_history(standings.comparisons[0], standings.notices)
        for day in range(28, 0, -1):
            scene.records = [
                record
                for record in scene.records
                if (record.spec.get("observedAt") or record.spec.get("issuedAt") or "")[:10]
                <= f"2026-03-{day:02}"
            ]
            leaders = [e for c in standings_of(scene).comparisons for e in c.leaders]
            said = [[], *(reign.leaders for reign in reigns if reign.since.day <= day)][-1]
            assert {e.implementation for e in said} == {e.implementation for e in leaders}


@pytest.mark.parametrize("seed", range(20))
def test_runs_that_only_supersede_each_other_never_all_vanish(seed):
    dice, scene = random.Random(seed), scene_with_reference()
    runs = [scene.run(f"k{number}", 100 + number) for number in range(dice.randint(2, 5))]
    for run in runs * 2:
        successor = dice.choice([other for other in runs if other != run])
        scene.add(retraction(run, successor, at=f"2026-04-0{dice.randint(1, 3)}T00:00:00Z"))
    assert standings_of(scene).comparisons[0].ranked


@seeds
def test_the_first_releases_runs_of_one_bench_are_still_compared_turn_by_turn(seed):
    scene = scene_with_reference()
    timed = bench(scene, random.Random(seed), {"quick": 0.8}, drift=0.6, first_release=True)
    [comparison] = standings_of(scene).comparisons
    quick, reference = comparison.ranked
    assert quick.interval[1] > reference.interval[0]
    assert comparison.winner is quick and reference.rank == 2
    assert round(quick.speedup, 4) == timed.runs["quick"].measured("paired_speedup")


def test_noisy_kernels_in_between_do_not_tie_the_reference_with_one_that_beats_it():
    scene, costs = scene_with_reference(), {"quick": 0.6}
    timed = bench(scene, random.Random(0), costs, jitter={"quick": 0.03})
    reference = timed.measurement.baseline.samples
    for name, cost in (("a", 0.62), ("b", 0.72), ("c", 0.85)):
        factors = cost * 1.5, cost / 1.5, cost * 1.5, cost / 1.5, cost
        own = [[round(t * f) for t in ts] for ts, f in zip(reference, factors, strict=True)]
        refile(scene, timed, name, own)
    [comparison] = standings_of(scene).comparisons
    assert comparison.baseline.rank > comparison.best.rank
