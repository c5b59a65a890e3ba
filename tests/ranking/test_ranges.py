"""Verdicts over a range of sizes."""

import json
import random
from dataclasses import replace
from itertools import product

import pytest

from benched import bench, scene_with_reference, standings_of
from factories import Scene, environment, implementation, operation, workload
from kledger.evaluation import report
from kledger.evaluation.standing import summaries
from kledger.formatting import slug
from kledger.present.leads import choice
from kledger.present.ranges import range_answer
from kledger.present.wording import answer, grounds_words
from kledger.ranking.pairs import pair
from kledger.ranking.size_ranges import size_ranges
from kledger.records.building import build
from kledger.records.definitions import WorkloadCase
from kledger.site import addresses
from kledger.timing.job import WorkloadSpec

TOKENS = 1, 16, 64, 128, 256, 1024, 4096, 8192
SHAPES = list(product(TOKENS, (1024, 2048, 4096, 8192)))


class Sweep(Scene):
    """A source's tables of one operation."""

    def __init__(self, source="paper"):
        axes = {name: {"role": "variable", "type": "integer"} for name in ("tokens", "width")}
        tensor = {"shape": list(axes), "dtype": "bf16"}
        sides = {side: [{"name": side, "tensor": tensor}] for side in ("inputs", "outputs")}
        super().__init__(operation(axes=axes, **sides))
        self.records.remove(self.workload)
        self.source = source

    def kernel(self, title, project=None, version=None):
        return implementation(
            self.operation,
            slug(title),
            title,
            labels={"project": project or title.split()[0].lower()},
            projectRevision={"version": version},
        )

    def time(self, kernel, cost, shapes=SHAPES, floor=0.2):
        """`cost` is a factor, or gives one for a number of tokens."""
        kernel = self.kernel(kernel) if isinstance(kernel, str) else kernel
        stated = {"metric": "noise_floor", "unit": "ratio", "statistic": "maximum", "value": floor}
        for tokens, width in shapes:
            spec = workload(self.operation).spec | {"axes": {"tokens": tokens, "width": width}}
            spec["tensors"] = {"inputs": {"shape": [tokens, width], "dtype": "bf16"}}
            factor = cost(tokens) if callable(cost) else cost
            self.run(
                kernel,
                round(1e6 * factor),
                case=build(WorkloadCase, f"case-{tokens}-{width}", spec),
                measurements=[stated],
                sourceNative={"source": self.source},
            )
        return kernel

    def verdicts(self):
        standings = standings_of(self)
        return [one for setting in standings.ranges_of(standings.comparisons) for one in setting]

    def answers(self):
        return list(map(range_answer, self.verdicts()))


def engines():
    sweep = Sweep()
    sweep.time(sweep.kernel("Acme 2.0 (CUTLASS)", version="2.0"), 1)
    sweep.time(sweep.kernel("Bolt 0.3 (CUTLASS)", version="0.3"), 1.01)
    sweep.time("Crux (cuBLAS)", lambda tokens: 1.3 if tokens <= 64 else 1.02, floor=0.35)
    return sweep


DECODING = (
    "For decoding, up to 64 tokens, Acme and Bolt (CUTLASS) are about 1.3× faster than "
    "Crux (cuBLAS), over 12 sizes."
)


def test_who_is_surely_behind_is_an_answer_where_the_first_two_tie():
    assert engines().answers() == [
        DECODING,
        "From 128 to 256 tokens, no kernel is surely ahead, over 8 sizes.",
        "From 1,024 tokens, no kernel is surely ahead, over 12 sizes.",
    ]


@pytest.mark.parametrize("seed", range(6))
def test_noise_and_a_hosts_steady_few_percent_are_no_lead_and_more_is(seed):
    dice, sweep = random.Random(seed), Sweep()
    for name, bias in (("A", 1), ("B", dice.uniform(0.97, 1.04)), ("C", 1.18)):
        sweep.time(name, lambda _, bias=bias: bias * dice.uniform(0.97, 1.03), SHAPES[:12])
    [verdict] = sweep.verdicts()
    assert not any(table.winner for table in verdict.comparisons)
    assert [kernel.title for kernel in verdict.behind] == ["C"]
    assert "A" in [kernel.title for kernel in verdict.ahead]


def test_a_large_mean_from_a_few_sizes_is_no_lead():
    sweep = Sweep()
    sweep.time("A", 1, SHAPES[:12])
    sweep.time("B", lambda tokens: 4 if tokens == 1 else 0.9, SHAPES[:12])
    assert sweep.answers() == [
        "For decoding, up to 64 tokens, no kernel is surely ahead, over 12 sizes. "
        "A wins at 4 sizes."
    ]


@pytest.mark.parametrize(
    "cost, said",
    [
        (1.15, "Over 5 sizes, no kernel is surely ahead."),
        (1.5, "Over 5 sizes, A is about 1.5× faster than B."),
        (
            lambda t: 0.5 if t == 1 else 3,
            "Over 5 sizes, no kernel is surely ahead. A wins at 4 sizes and B at 1.",
        ),
    ],
)
def test_over_a_few_sizes_a_lead_must_win_at_each(cost, said):
    sweep = Sweep()
    sweep.time("A", 1, SHAPES[3:8])
    sweep.time("B", cost, SHAPES[3:8])
    assert sweep.answers() == [said]


def test_the_sizes_that_go_the_other_way_are_said():
    sweep, shapes = Sweep(), [(tokens, 8) for tokens in range(1, 21)]
    sweep.time("A", 1, shapes)
    sweep.time("B", lambda tokens: 0.7 if tokens == 1 else 2, shapes)
    assert sweep.answers()[0].endswith("faster than B, over 20 sizes. B wins at 1 size.")


def test_a_kernel_that_ran_only_its_best_sizes_does_not_lead_the_range():
    sweep = Sweep()
    sweep.time("A", 1, SHAPES[:12])
    sweep.time("B", 2, SHAPES[:12])
    sweep.time("Picky", 0.1, SHAPES[:6])
    [said] = sweep.answers()
    assert said.endswith("A is about 2.0× faster than B, over 12 sizes. Picky wins at 6 sizes.")


@pytest.mark.parametrize("seed", range(6))
def test_neither_its_own_wide_floor_nor_a_newcomer_saves_a_kernel(seed):
    def leads(floor, newcomer):
        dice, sweep = random.Random(seed), Sweep()
        for name in "ABC" + newcomer:
            bias = 1.4 if name == "C" else dice.choice([1, 1.05, 1.15])
            own = floor if name == "C" else 0.2
            sweep.time(name, lambda _, b=bias: b * dice.uniform(0.9, 1.1), SHAPES[:12], own)
        [verdict] = sweep.verdicts()
        assert set(verdict.ahead).isdisjoint(verdict.behind)
        found = {(one.ahead.title, one.behind.title): one.speedup for one in verdict.all_leads}
        return {two: speedup for two, speedup in found.items() if "D" not in two}

    plain = leads(0.2, "")
    assert plain and plain == leads(5, "") == leads(0.2, "D")


@pytest.mark.parametrize(
    "shapes, ranges",
    [
        (
            [{"M": m, "N": n, "K": 8} for m in TOKENS for n in (1, 2, 3)],
            [(1, 64), (128, 256), (1024, 8192)],
        ),
        ([{"m": m, "n": 8, "k": 8} for m in TOKENS], [None]),
        ([{"m": m, "n": m, "k": m} for m in range(1, 300)], [None]),
        ([{"batch": 2, "m": m, "n": 8, "k": 8} for m in range(1, 300)], [None]),
        ([{"rows": rows} for rows in range(300)], [None]),
        ([{"tokens": "many"}] * 9, [None]),
    ],
)
def test_only_tokens_split_the_sizes_and_only_where_there_are_enough(shapes, ranges):
    found = size_ranges(shapes)
    assert [one.tokens for one in found] == ranges
    assert sorted(at for one in found for at in one.positions) == list(range(len(shapes)))


def test_an_older_release_takes_no_part_even_where_the_newest_did_not_run():
    sweep = Sweep()
    sweep.time(sweep.kernel("Acme 1.0", version="1.0"), 0.5, SHAPES[:12])
    sweep.time(sweep.kernel("Acme 2.0", version="2.0"), 2, SHAPES[:5])
    sweep.time("Bolt", 1, SHAPES[:12])
    [verdict] = sweep.verdicts()
    assert [[k.title for k in side] for side in (verdict.ahead, verdict.behind)] == [
        ["Bolt"],
        ["Acme 2.0"],
    ]


def test_a_release_keeps_its_number_where_a_newer_one_was_timed_elsewhere():
    sweep = Sweep()
    sweep.time(sweep.kernel("Acme 1.0", version="1.0"), 1, SHAPES[:2])
    sweep.time(sweep.kernel("Bolt 3", version="3"), 2, SHAPES[:2])
    assert sweep.answers() == ["Over 2 sizes, Acme is about 2.0× faster than Bolt."]
    sweep.environment = environment("NVIDIA L4")
    sweep.time(sweep.kernel("Acme 2.0", version="2.0"), 1, SHAPES[:1])
    assert sweep.answers() == ["Over 2 sizes, Acme 1.0 is about 2.0× faster than Bolt."]


@pytest.mark.parametrize("source, is_own", [("acme", True), ("acme-bench", True), ("ac", False)])
def test_a_source_that_ranks_its_own_kernels_is_said_to_with_the_best_of_the_others(source, is_own):
    sweep = Sweep(source)
    for name, cost in (("Acme fused", 1), ("Acme plain", 2), ("Bolt", 3), ("Crux", 4)):
        sweep.time(name, cost, SHAPES[:2])
    [verdict] = sweep.verdicts()
    remark = "The source ranks its own kernels; the best of the others is Bolt"
    assert range_answer(verdict).endswith(f"{remark}, on average.") == is_own
    assert answer(verdict.comparisons[0]).endswith(f"{remark}, at 3.00 ms.") == is_own


def test_rank_search_and_the_pages_give_one_answer_whatever_the_query(root, kledger):
    def ask(*words):
        return json.loads(kledger(*words, "--format", "json", "--root", root).out)

    sweep = engines()
    sweep.store(root)
    whole = ask("rank")
    decoding = whole["ranges"][0]
    titles = {
        e["implementation"]: e["implementationTitle"] for e in whole["comparisons"][0]["ranked"]
    }
    assert (decoding["answer"], decoding["operation"]) == (DECODING, sweep.operation.digest)
    assert [titles[digest][:4] for digest in decoding["ahead"] + decoding["behind"]] == [
        "Acme",
        "Bolt",
        "Crux",
    ]
    narrow = ask("rank", "tokens=16 width=1024")
    assert narrow["ranges"] == [decoding] and len(decoding["comparisons"]) == 12
    assert narrow["comparisons"][0]["key"] in decoding["comparisons"]
    assert ask("search", "rmsnorm")["ranges"] == [decoding, whole["ranges"][2]]
    for command in ("rank", "search"):
        assert DECODING in kledger(command, "rmsnorm", "--root", root).out

    assert kledger("site", "--root", root).code == 0
    site, digits = root / "site", addresses.digits(sweep.operation.digest)
    for page in ("", "topics/rmsnorm", f"operations/{digits}"):
        html = (site / page / "index.html").read_text()
        assert DECODING in html and "All are level" not in html
    api = site / addresses.api("operations", sweep.operation.digest)
    assert json.loads(api.read_text())["ranges"] == whole["ranges"]


def benched_over_sizes(seed, costs):
    dice, scene, measurements = random.Random(seed), scene_with_reference(), []
    for rows in range(1, 13):
        scene.workload = workload(scene.operation, rows)
        timed = bench(scene, dice, costs, jitter={"reference": 0.002, "mine": 0.05}).measurement
        measurements.append(replace(timed, workload=WorkloadSpec(axes={"rows": rows})))
    return scene, measurements


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("cost, said", [(0.94, "faster"), (1, "inconclusive"), (1.06, "slower")])
def test_bench_says_of_a_range_what_the_ranks_will(seed, cost, said):
    scene, measurements = benched_over_sizes(seed, {"mine": cost})
    [summary] = report.document(measurements)["summary"]
    [found] = summary["ranges"]
    assert found["verdict"] == said and summary["inconclusive"]
    standings = standings_of(scene)
    [[verdict]] = standings.ranges_of(standings.comparisons)
    ahead = {"faster": ["mine"], "slower": ["reference"]}.get(said, [])
    assert [kernel.name for kernel in verdict.ahead] == ahead
    for lead in verdict.leads:
        assert lead.speedup == pytest.approx(max(found["speedup"], 1 / found["speedup"]))
        words = f"  taken together: about {lead.speedup - 1:.0%} {said}, over 12 shapes"
        assert words in report.summary(measurements)


def test_a_shape_that_passes_untimed_is_neither_failed_nor_timed():
    _, (first, *rest) = benched_over_sizes(0, {"mine": 0.5})
    untimed = replace(first.results[0], samples=(), speedup=None)
    [summary] = summaries([replace(first, results=(untimed,)), *rest])
    assert (summary.shapes[None], summary.ranges[0].positions) == ([], list(range(1, 12)))


def test_a_short_range_gives_the_wins_of_its_joint_leaders():
    sweep, shapes = Sweep(), [(1, 1024), (4096, 1024)]
    for name, cost in {"A": 1, "B": lambda tokens: 1 if tokens == 1 else 2, "C": 9}.items():
        sweep.time(name, cost, shapes)
    [said] = sweep.answers()
    assert "A and B are" in said and said.endswith("A wins at 1 size.")


def test_a_range_names_the_version_where_an_older_one_is_ranked_too():
    sweep = Sweep("csv")
    sweep.time(sweep.kernel("Acme 0.9", version="0.9"), 1)
    sweep.time(sweep.kernel("Acme 0.10", version="0.10"), 2)
    sweep.time(sweep.kernel("Bolt 1.0", version="1.0"), 1.4)
    assert "Bolt is about 1.4× faster than Acme 0.10," in sweep.answers()[0]


def test_a_choice_credits_a_lead_only_to_the_kernel_that_has_it():
    sweep = Sweep()
    for name, cost in {"A": 1, "B": 1.08, "C": 1.15}.items():
        sweep.time(name, cost)
    standings = standings_of(sweep)
    runs, sure, grounds = choice(standings.comparisons[0], standings)
    assert [entry.implementation.title for entry in runs] == ["A", "B"] and sure == runs[:1]
    assert grounds.endswith("; A is about 15% faster than C over its range of sizes")


def test_a_lead_over_the_stated_floor_is_not_called_possible_noise():
    sweep = Sweep()
    for name, cost in {"A": 1, "B": 1.35}.items():
        sweep.time(name, cost, SHAPES[:1])
    found = pair(*standings_of(sweep).comparisons[0].ranked)
    assert grounds_words(found) == "the lead is over the stated noise floor of 20%"
