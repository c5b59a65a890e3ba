"""Higher is better, in every view."""

import csv
import json
import random

import pytest

from factories import Scene, implementation
from kledger.present.compare import compare
from kledger.present.wording import answer
from kledger.ranking.history import first_place_history
from kledger.ranking.standings import rank
from kledger.records.registry import Registry
from kledger.site import addresses
from kledger.site.charts import bars


def run(scene, kernel, value, unit="tflops", floor=0, **spec):
    measured = [
        {"metric": "throughput", "unit": unit, "statistic": "median", "value": value},
        {"metric": "noise_floor", "unit": "ratio", "statistic": "maximum", "value": floor},
    ]
    return scene.run(kernel, None, measurements=measured, **spec)


def told(scene):
    standings = rank(Registry(scene.records))
    (table,) = standings.comparisons
    rows = [(e.implementation.name, e.rank, e.is_level, e is table.winner) for e in table.ranked]
    reigns = first_place_history(table, standings.notices)
    leaders = [[entry.implementation.name for entry in reign.leaders] for reign in reigns]
    return rows, leaders, [round(entry.ratio_to_first, 9) for entry in table.ranked]


@pytest.mark.parametrize("seed", range(20))
def test_a_throughput_stands_where_its_time_would(seed):
    dice, times, rates = random.Random(seed), Scene(), Scene()
    for day, name in enumerate("abcdef", start=1):
        seconds, floor = dice.choice([1, 1, 1.01, 1.04, 1.3, 2, 7]), dice.choice([0, 0.05])
        run(times, name, seconds, "s", floor, day=day)
        run(rates, name, 600 / seconds, "tflops", floor, day=day)
    assert told(rates) == told(times)


def test_sentences_ratios_and_bars():
    scene = Scene()
    slow, fast = run(scene, "slow", 400), run(scene, "fast", 600)
    standings = rank(Registry(scene.records))
    (table,), entries = standings.comparisons, standings.entries
    assert answer(table) == "fast is fastest at 600 TFLOP/s (reported), 1.50× faster than slow."
    verdict = compare(entries[fast.digest], entries[slow.digest])
    assert (verdict.winner.run, verdict.ratio) == (fast, pytest.approx(1.5))
    assert [bar.length for bar in bars(table)] == [99.5, 66.3]
    assert str(standings.signed_runs.compare(fast, slow)) == "differs: 33% slower"


def test_every_command_puts_the_highest_first(root, git, kledger, tmp_path):
    def ask(*arguments):
        return json.loads(kledger(*arguments, "--format", "json", "--root", root).out)

    git(root, "init")
    git(root, "commit", "--allow-empty", "--message", "empty")
    scene, native = Scene(), {"sourceNative": {"source": "csv"}}
    baseline = implementation(scene.operation, "slow", labels={"baseline": "csv"})
    run(scene, baseline, 1000, "gbps", **native)
    fast = run(scene, "fast", 2500, "gbps", **native)
    scene.store(root)
    best = ask("rank")["comparisons"][0]["ranked"][0]
    assert (best["run"], best["speedup"]) == (fast.digest, pytest.approx(2.5))
    assert ask("search", "rmsnorm")["results"][0]["run"] == fast.digest
    claims = {claim["digest"]: claim["text"] for claim in ask("check", "--base", "main")["claims"]}
    assert "fast reaches 2,500 GB/s" in claims[fast.digest]
    assert "2.50× faster than the baseline" in claims[fast.digest]
    assert kledger("export", "csv", tmp_path / "all.csv", "--root", root).code == 0
    rows = csv.DictReader((tmp_path / "all.csv").read_text("utf-8-sig").splitlines())
    assert {row["implementation"]: row["rank"] for row in rows} == {"fast": "1", "slow": "2"}
    assert kledger("site", "--root", root).code == 0
    page = (root / "site" / addresses.operation(scene.operation) / "index.html").read_text()
    assert "longer is better" in page
    assert "fast is fastest at 2,500 GB/s" in page
