"""`bench`, `check`, `compare`, `search` and the pages say the same of every pair."""

import json
import random
from itertools import combinations

import pytest
from test_pages import Page, broken_links

from benched import bench, scene_with_reference, standings_of
from factories import Scene, protocol, retraction, workload
from kledger import open_registry
from kledger.evaluation.report import document
from kledger.records.building import build
from kledger.site import addresses
from kledger.site.build import build_site
from kledger.site.charts import bars

COSTS = 0.4, 0.9, 0.99, 1, 1.015, 1.1


def pairs_said_by_bench(timed):
    said = document([timed.measurement])
    pairs = [{"against": "reference", **result} for result in said["results"]]
    for one in pairs + said["workloads"][0]["pairs"]:
        own, other = (timed.runs[one[key]].digest for key in ("name", "against"))
        yield frozenset([own, other]), {"faster": own, "slower": other}.get(one["verdict"])


def test_every_view_gives_one_verdict(root, git, kledger):
    def ask(*arguments):
        return json.loads(kledger(*arguments, "--format", "json", "--root", root).out)

    dice, scene, by_bench = random.Random(0), scene_with_reference(), {}
    git(root, "init")
    git(root, "commit", "--allow-empty", "--message", "empty")
    for rows in range(1, 11):
        scene.workload = workload(scene.operation, rows)
        costs = {name: dice.choice(COSTS) for name in "abc"}
        jitter = {name: dice.choice([0.002, 0.002, 0.03]) for name in (*costs, "reference")}
        by_bench |= pairs_said_by_bench(bench(scene, dice, costs, jitter=jitter))
    scene.store(root)
    assert kledger("site", "--root", root).code == 0
    report, site = ask("check", "--base", "main"), root / "site"
    claims = {claim["digest"]: claim["text"] for claim in report["claims"]}
    moved = {movement["key"]: movement for movement in report["comparisons"]}
    hits = {hit["comparisonKey"]: hit for hit in ask("search", "rmsnorm")["results"]}
    operation_page = Page(site / addresses.operation(scene.operation)).text
    tables = ask("rank")["comparisons"]
    assert {table["winner"] is None for table in tables} == {True, False}
    for table in tables:
        best, *others = runs = [entry["run"] for entry in table["ranked"]]
        verdicts = {frozenset(two): ask("compare", *two) for two in combinations(runs, 2)}
        for two, verdict in verdicts.items():
            assert verdict["winner"] == by_bench.pop(two, verdict["winner"])
        for run in runs:
            page = Page(site / f"runs/{addresses.digits(run)}").text
            assert verdicts[frozenset([best, others[0] if run == best else run])]["verdict"] in page
            if verdict := verdicts.get(frozenset([run, table["baseline"]])):
                is_noisy = "too noisy" in verdict["verdict"]
                is_level = verdict["winner"] is None and not is_noisy
                assert ("level with the baseline" in claims[run]) == is_level
                assert ("faster than the baseline" in claims[run]) == (verdict["winner"] == run)
        wins = all(verdicts[frozenset([best, other])]["winner"] == best for other in others)
        assert table["winner"] == (best if wins else None)
        assert ("is fastest" in table["answer"]) == wins
        assert table["answer"] == moved[table["key"]]["answer"]
        assert table["answer"] in operation_page
        assert (moved[table["key"]]["rows"][0]["mark"] == "new first place") == wins
        assert hits[table["key"]]["run"] == best
        assert hits[table["key"]]["answer"] == table["answer"]
    assert not by_bench
    assert "side by side" not in json.dumps(report)


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    """One size loses its leader, one its runner-up, and the third has a busy day."""
    root, scene = tmp_path_factory.mktemp("story"), Scene()
    (root / "registry").mkdir()
    cases = [workload(scene.operation, rows) for rows in (1, 2, 4)]
    spec = cases[2].spec | {"correctness": {"comparator": "scaled_by_dtype"}}
    weak = build(type(cases[2]), "weak", spec)
    fast, slow = (
        [scene.run(k, ns, case=c) for c in cases] for k, ns in (("fast", 9), ("slow", 20))
    )
    scene.add(retraction(fast[0]))
    scene.add(retraction(slow[1]))
    wrong = scene.run("wrong", 3, case=cases[2], observedAt="2026-03-05T09:00:00Z")
    scene.add(retraction(wrong, at="2026-03-05T10:00:00Z"))
    scene.run("late", 5, case=cases[2], day=5)
    scene.weak = scene.run("fast", 9, case=weak, protocolDigest=scene.add(protocol("old")).digest)
    scene.store(root)
    build_site(open_registry(root), root / "site")
    scene.site = root / "site"
    return scene


def test_a_sweep_credits_no_size_at_which_nothing_is_won(story):
    text = Page(story.site / addresses.operation(story.operation)).text
    assert "late leads at rows=4." in text and "fast leads" not in text


def test_changes_of_first_place_are_those_that_happened(story):
    text = (
        Page(story.site / "changes").text.partition("First places")[2].partition("Retractions")[0]
    )
    rows = [line.partition("bf16")[2] for line in text.splitlines() if "bf16" in line]
    assert [row.partition("2026")[0] for row in rows] == [
        "slow only result after a retraction",
        "late",
    ]


def test_a_workload_with_the_weaker_check_says_so_and_links_the_manual(story):
    for address in (addresses.operation(story.operation), addresses.run(story.weak)):
        page = Page(story.site / address)
        assert page.text.count("weaker check This workload keeps scaled_by_dtype") == 1
        assert "../../manual/checking/#other-checks" in page.links
    assert broken_links(story.site) == []


def test_no_bar_is_coloured_as_first_below_one_that_is_not():
    scene = Scene()
    for name, ns, doubt in (("a", 100, 1), ("b", 104, 1), ("c", 106, 7)):
        scene.run(name, ns, (ns - doubt, ns + doubt))
    [comparison] = standings_of(scene).comparisons
    assert comparison.ranked[2].is_level
    assert [bar.is_first for bar in bars(comparison)] == [True, False, False]
