import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factories import (
    Scene,
    Signer,
    attestation,
    environment,
    implementation,
    operation,
    retraction,
    workload,
)
from kledger import Evidence, Registry, compare, first_place_history, rank
from kledger.hardware.catalog import shipped_hardware
from kledger.present.wording import answer, rank_words
from kledger.ranking.scaling import sweeps
from kledger.ranking.scoreboards import coverage, scoreboards

NATIVE = {"sourceNative": {"source": "elsewhere"}}


def standings(scene):
    return rank(Registry(scene.records))


def table(scene):
    [comparison] = standings(scene).comparisons
    return [(entry.implementation.name, entry.rank) for entry in comparison.ranked]


def test_a_run_shares_a_rank_where_the_doubt_of_one_ahead_reaches_it():
    scene = Scene()
    scene.run("a", 100, (95, 110), day=1)
    scene.run("b", 108, (104, 112), day=2)
    scene.run("c", 115, (111, 119), day=3)
    scene.run("d", 200)
    assert table(scene) == [("a", 1), ("b", 1), ("c", 2), ("d", 3)]
    assert "a and b tie for first" in answer(standings(scene).comparisons[0])


def test_a_source_keeps_its_own_order_and_a_narrow_lead_is_said():
    scene = Scene()
    scene.run("a", 1000, (900, 1100), **NATIVE)
    scene.run("b", 1010, (900, 1100), day=2, **NATIVE)
    scene.run("c", 1010, **NATIVE)
    assert table(scene) == [("a", 1), ("b", 2), ("c", 2)]
    assert "under 2%" in answer(standings(scene).comparisons[0])
    scene.run("d", 5000)
    assert table(scene) == [("a", 1), ("b", 2), ("c", 2)]


def test_of_repeats_the_newest_is_ranked_and_a_lone_kernel_is_no_winner():
    scene = Scene()
    fast, slow = scene.run("a", 100, day=1), scene.run("a", 600, day=2)
    found = standings(scene)
    assert (found.entries[fast.digest].reasons, found.entries[slow.digest].rank) == (["REPEAT"], 1)
    assert answer(found.comparisons[0]) == "a is the only result, at 600 ns (reported)."


def test_every_reason_that_applies_is_given():
    scene = Scene()
    stranger = implementation(scene.add(operation("another")), "stranger")
    failed = scene.run(stranger, None, status="timeout")
    scene.add(retraction(failed))
    scene.add(retraction(failed, by=scene.run("a", 5)))
    entry = standings(scene).entries[failed.digest]
    assert entry.comparison.metric == "none"
    assert entry.reasons == [
        "STATUS_TIMEOUT",
        "RETRACTED",
        "SUPERSEDED",
        "MISSING_PRIMARY_METRIC",
        "OPERATION_MISMATCH",
    ]


@pytest.mark.parametrize(
    ("unit", "reasons"), [("s", []), ("mib", []), ("tflops", []), ("score", ["UNKNOWN_DIRECTION"])]
)
def test_direction_comes_from_the_unit(unit, reasons):
    scene = Scene()
    measured = {"metric": "score", "unit": unit, "statistic": "geomean", "value": 0.5}
    run = scene.run("a", None, measurements=[measured])
    assert standings(scene).entries[run.digest].reasons == reasons


@pytest.mark.parametrize("length", [1, 2, 3, 1500])
def test_withdrawing_a_retraction_undoes_it(length):
    scene = Scene()
    target = run = scene.run("a", 100)
    for _ in range(length):
        target = scene.add(retraction(target))
    assert standings(scene).entries[run.digest].reasons == ["RETRACTED"] * (length % 2)


def test_evidence_is_derived_from_signatures_alone():
    scene, one, two = Scene(), Signer("one"), Signer("two")
    claim = scene.run("a", 100)
    scene.add(attestation(claim))
    first = scene.signed_run(one, "a", 100)

    def levels():
        return [standings(scene).entries[run.digest].evidence for run in (claim, first)]

    scene.signed_run(Signer(" ONE"), "a", 100)
    scene.signed_run(two, "a", 120)
    scene.signed_run(two, "a", 100, product="NVIDIA H100 80GB HBM3")
    assert levels() == [Evidence.reported, Evidence.verified]
    second = scene.signed_run(two, "a", 105, day=2)
    assert levels() == [Evidence.reported, Evidence.replicated]
    scene.add(two.revocation())
    assert levels() == [Evidence.reported, Evidence.verified]
    assert standings(scene).entries[second.digest].reasons == ["RUNNER_REVOKED"]


@pytest.mark.parametrize(
    ("status", "architecture", "reasons"),
    [
        ("incorrect_numerical", "sm_90", ["FAILED_VERIFICATION"]),
        ("incorrect_numerical", "sm_80", []),
        ("timeout", "sm_90", []),
    ],
)
def test_a_kernel_that_a_runner_finds_wrong_loses_its_rank(status, architecture, reasons):
    scene = Scene()
    claim = scene.run("a", 100)
    scene.signed_run(
        Signer("one"), "a", None, status=status, product="other", architecture=architecture
    )
    assert standings(scene).entries[claim.digest].reasons == reasons


def test_history_follows_runs_and_retractions():
    scene = Scene()
    scene.run("a", 300, day=1)
    scene.run("b", 400, day=2)
    scene.add(retraction(scene.run("c", 100, day=3)))
    scene.run("d", 500, day=4)
    found = standings(scene)
    history = first_place_history(found.comparisons[0], found.notices)
    told = [(r.leaders[0].implementation.name, r.cause, r.is_contested) for r in history]
    assert told == [
        ("a", "run", False),
        ("a", "run", True),
        ("c", "run", True),
        ("a", "retraction", True),
    ]


@given(
    st.lists(
        st.tuples(
            st.sampled_from("abcd"), st.integers(10, 20), st.integers(0, 3), st.integers(1, 5)
        ),
        min_size=1,
        max_size=8,
    ),
    st.randoms(),
)
def test_ranks_are_dense_ordered_and_blind_to_the_order_of_records(rows, dice):
    scene = Scene()
    for kernel, value, spread, day in rows:
        scene.run(kernel, value, (value - spread, value + spread), day=day)
    before = table(scene)
    dice.shuffle(scene.records)
    found = standings(scene)
    [comparison] = found.comparisons
    assert table(scene) == before
    assert sorted(name for name, _ in before) == sorted({row[0] for row in rows})
    assert {place for _, place in before} == set(range(1, before[-1][1] + 1))
    assert all(
        a.value < b.value for a in comparison.ranked for b in comparison.ranked if a.rank < b.rank
    )
    last = first_place_history(comparison, found.notices)[-1]
    assert {e.implementation for e in last.leaders} == {
        e.implementation for e in comparison.leaders
    }


@pytest.mark.parametrize(
    ("value", "interval", "beyond_noise", "has_winner"),
    [(200, (190, 210), True, True), (108, (100, 115), False, False), (200, None, None, True)],
)
def test_compare_names_a_winner_only_outside_the_intervals(
    value, interval, beyond_noise, has_winner
):
    scene = Scene()
    runs = scene.run("a", 100, (95, 105)), scene.run("b", value, interval)
    entries = standings(scene).entries
    verdict = compare(*(entries[run.digest] for run in runs))
    assert (verdict.ratio, verdict.beyond_noise) == (100 / value, beyond_noise)
    assert (verdict.winner is not None) == has_winner


def test_compare_lists_exactly_the_fields_that_differ(root, kledger):
    scene = Scene()
    one, other = (
        scene.run("a", 100),
        scene.run("b", 900, on=environment(software={"driver": "550"})),
    )
    scene.store(root)
    verdict = json.loads(
        kledger("compare", one.short, other.name, "--root", root, "--format", "json").out
    )
    assert (verdict["comparable"], verdict["winner"], verdict["ratio"]) == (False, None, None)
    assert verdict["differences"] == [
        {"field": "environment.software.driver", "a": None, "b": "550"}
    ]


def test_averages_cover_only_workloads_that_all_have_run_and_sweeps_show_the_handover():
    scene = Scene()
    base = implementation(scene.operation, "base", labels={"baseline": "elsewhere"})
    for rows, times in {1: {"a": 50, "b": 25}, 2: {"a": 800}, 4: {"a": 200}}.items():
        case = workload(scene.operation, rows)
        for kernel, value in ((base, 100), *times.items()):
            scene.run(kernel, value, case=case, **NATIVE)
    comparisons = standings(scene).comparisons
    wide, narrow = scoreboards(comparisons)
    assert (wide.workloads, wide.scores[0].speedup, wide.scores[0].share_faster) == (
        3,
        pytest.approx(0.5),
        1 / 3,
    )
    assert (narrow.workloads, [round(score.speedup) for score in narrow.scores]) == (1, [4, 2])
    assert [(row.contender[1], row.first_places) for row in coverage(comparisons)] == [
        ("base", 2),
        ("b", 1),
        ("a", 0),
    ]
    [sweep] = sweeps(comparisons)
    assert sweep.sentence == "b leads at rows=1; base leads from rows=2 to 4."


def test_rank_and_show_print_the_standing_and_keep_control_characters_inert(root, kledger):
    scene = Scene()
    best = scene.run(implementation(scene.operation, "a", title="a\x1b[2J\n::error::x"), 1000)
    scene.run("b", 3000)
    scene.store(root)
    text = (
        kledger("rank", "rmsnorm", "--root", root).out
        + kledger("show", best.short, "--root", root).out
    )
    assert "3.00× faster than b" in text and "#1 of 2" in text
    assert "\x1b" not in text and "\n::" not in text
    for query, count in ((best.short, 1), (scene.workload.name, 1), ("softmax", 0)):
        printed = kledger("rank", query, "--root", root, "--format", "json").out
        assert len(json.loads(printed)["comparisons"]) == count
    assert kledger("show", "nothing", "--root", root).code == 1


def test_rank_lists_a_failed_run_under_the_table_that_it_failed_in(root, kledger):
    scene = Scene()
    scene.run("a", 1000)
    scene.run("b", None, status="compile_error")
    scene.store(root)
    text = kledger("rank", "--root", root).out
    assert text.count("rmsnorm on") == 1 and "not ranked: b" in text


def test_outputs_count_towards_the_floor_where_the_workload_chooses_the_dtype():
    tensor = {"shape": ["rows", "hidden_size"], "dtype": "unspecified"}
    generic = {
        side: [{"name": name, "tensor": tensor}]
        for side, name in (("inputs", "x"), ("outputs", "y"))
    }
    scene = Scene(operation(**generic))
    scene.records += shipped_hardware()
    run = scene.run("a", 20_000, case=workload(scene.operation, rows=8192))
    found = standings(scene)
    assert found.rooflines.of(run).cost.bytes == 2 * 8192 * 4096 * 2
    assert found.entries[run.digest].reasons == ["BELOW_PHYSICAL_FLOOR"]


@pytest.mark.parametrize(
    "runs, words",
    [
        ([(100, (95, 110)), (108, (104, 112))], ["tied #1 of 2"] * 2),
        ([(100, (95, 110)), (104, None), (108, (104, 112))], ["tied #1 of 3"] * 3),
        (
            [(100, (99, 101)), (108, (100, 116))],
            ["#1 of 2, level with #2", "#2 of 2, level with #1"],
        ),
        (
            [(100, (95, 110)), (108, (106, 120)), (118, (117, 119))],
            ["tied #1 of 3", "tied #1 of 3", "#2 of 3"],
        ),
        ([(50, None), (100, None), (101, None)], ["#1 of 3", "#2 of 3", "#3 of 3, level with #2"]),
        ([(100, (99, 101)), (10_000, (1, 20_000))], ["#1 of 2", "#2 of 2, too noisy to place"]),
        ([(100, (98, 102)), (120, (101, 140))], ["#1 of 2", "#2 of 2"]),
        (
            [(100, (98, 102)), (105, (1, 99_900))],
            ["#1 of 2, no winner", "#2 of 2, too noisy to place"],
        ),
    ],
)
def test_what_intervals_make_of_a_rank(runs, words):
    scene = Scene()
    for number, (value, interval) in enumerate(runs):
        scene.run(f"k{number}", value, interval, day=number + 1)
    assert list(map(rank_words, standings(scene).comparisons[0].ranked)) == words
