"""Nobody lowers a rival, or borrows a source's name, without the review saying so first."""

import json
import random

import pytest
from pull_requests import message

from benched import REFERENCE, bench, scene_with_reference
from factories import Scene, Signer, attestation, environment, implementation, retraction, workload
from kledger import open_registry, rank
from kledger.records.building import build_protocol

ME = "--author", "mallory"


def standings(repo):
    repo.store()
    return rank(open_registry(repo.root))


def by(repo, login, record):
    return repo.credit(record, name=login.title(), github=login)


def first_finding(repo):
    finding = repo.report(*ME)["findings"][0]
    return finding["code"], finding["message"]


def with_reference(repo):
    repo.store()
    repo.scene = scene_with_reference("softmax")
    return repo.scene


@pytest.mark.parametrize("seed", range(24))
def test_whoever_loses_by_a_pull_request_is_named_first(repo, seed):
    dice, scene = random.Random(seed), with_reference(repo)
    scene.run(scene.eager, 80_000)
    times = dice.sample(range(10_000, 70_000, 5000), 3)
    runs = [by(repo, "ada", scene.run(f"kernel{n}", ns, day=5)) for n, ns in enumerate(times)]
    chosen = dice.randrange(3)
    run, name, time = runs[chosen], f"kernel{chosen}", times[chosen]
    cheat = by(repo, "mallory", scene.run("cheat", 9000))
    withdrawal = by(repo, "ada", scene.add(retraction(cheat)))
    repo.merge()
    moves = [
        lambda: scene.run(name, time * dice.randint(2, 9), day=9),
        lambda: scene.run(name, time, (time // 2, time * 2), day=9),
        lambda: scene.add(retraction(run)),
        lambda: scene.add(retraction(run, cheat)),
        lambda: scene.add(retraction(withdrawal)),
        lambda: scene.run(scene.eager, dice.randint(1000, 70_000), day=9),
    ]
    by(repo, "mallory", moves[seed % len(moves)]())
    scene.run(implementation(scene.operation, "a-decoy", licensing={}), 90_000)
    findings = repo.report(*ME)["findings"]
    first = findings[: [finding["code"] for finding in findings].index("missing-license")]
    assert any(name in found["message"] and " lose" in found["message"] for found in first)


def test_a_slower_run_of_a_rivals_kernel_warns_whatever_author_it_states(repo):
    by(repo, "ada", repo.scene.run("hers", 10_000))
    repo.merge()
    by(repo, "ada", repo.scene.run("hers", 900_000, day=2))
    code, said = first_finding(repo)
    assert code == "runs-others-kernel"
    assert said.startswith("hers loses: this run (900 µs, #3 of 3) takes the place of one by Ada")
    assert repo.codes("--author", "ada") == set()


@pytest.mark.parametrize("ns, codes", [(54_000, {"too-noisy"}), (60_000, set())])
def test_a_wild_interval_gains_nothing(repo, ns, codes):
    wild = repo.scene.run("wild", ns, (1, 2_000_000), day=2)
    assert repo.codes() == codes
    [table] = json.loads(repo.kledger("rank", "--format", "json").out)["comparisons"]
    [hit] = json.loads(repo.kledger("search", "rmsnorm", "--format", "json").out)["results"]
    assert (hit["run"], table["level"]) == (repo.fused.digest, [])
    assert table["winner"] == (None if codes else repo.fused.digest)
    [row] = [row for row in table["ranked"] if row["run"] == wild.digest]
    assert row["rank"] > 1 and row["tooNoisy"]


def test_a_second_contributors_bench_is_no_attack_on_the_reference(repo):
    dice, scene = random.Random(0), with_reference(repo)
    for run in bench(scene, dice, {"hers": 0.7}, drift=0.05).runs.values():
        by(repo, "ada", run)
    repo.merge()
    bench(scene, dice, {"mine": 0.5}, day=2, speed=0.8, drift=0.05)
    assert repo.codes(*ME) == set()


def test_a_slow_reference_beside_ones_own_kernel_is_pointed_out(repo):
    dice, scene = random.Random(0), with_reference(repo)
    bench(scene, dice, {"hers": 0.7}, drift=0)
    repo.merge()
    bench(scene, dice, {"mine": 0.2}, day=2, speed=0.25, drift=0)
    assert "the reference took 4.0" in message(repo.report(*ME), "slow-reference")


@pytest.mark.parametrize("is_a_copy", [False, True])
def test_a_slow_kernel_labelled_as_the_baseline_changes_no_speedup(repo, is_a_copy):
    scene = with_reference(repo)
    scene.run(scene.eager, 20_000)
    fast = scene.run("fast", 10_000)
    repo.merge()
    source = {"source": {"contentDigest": REFERENCE.digest}} if is_a_copy else {}
    slow = implementation(scene.operation, "slow", labels={"baseline": "x"}, **source)
    scene.run(slow, 900_000, day=2, sourceNative={"source": "x"})
    assert first_finding(repo)[0] == "runs-under-source"
    assert standings(repo).entries[fast.digest].speedup == 2


def test_relabelling_a_sources_baseline_is_flagged(repo):
    scene, native = repo.scene, {"on": environment("L4"), "sourceNative": {"source": "paper"}}
    eager = implementation(scene.operation, "plain", labels={"baseline": "paper"})
    scene.run(eager, 20_000, **native)
    scene.run("fast", 10_000, **native)
    repo.merge()
    repo.file(eager).write_text(repo.file(eager).read_text().replace("paper", "nothing"))
    assert "goes from plain (20.0 µs) to none" in message(repo.report(), "changes-baseline")


def test_a_run_drafted_like_a_sources_is_a_claim_beside_its_table(repo, monkeypatch, tmp_path):
    native = {"on": environment("A100"), "sourceNative": {"source": "liger"}}
    theirs = [repo.scene.run(name, ns, **native) for name, ns in (("a", 50_000), ("b", 90_000))]
    repo.merge()
    monkeypatch.chdir(repo.root)
    (source := tmp_path / "mine.py").write_text("# SPDX-License-Identifier: MIT\ndef run(x): ...\n")
    like = "--like", theirs[0].digest, "--source", source, "--median", "25us"
    assert repo.kledger("add", repo.kledger("new", "run", "mine", *like).out.strip()).code == 0
    assert "as a claim" in message(repo.report(), "joins-imported-comparison")
    [hit] = json.loads(repo.kledger("search", "rmsnorm a100", "--format", "json").out)["results"]
    assert (hit["run"], hit["rank"]) == (theirs[0].digest, 1)
    assert "a claim beside a source's table" in repo.kledger("rank", "rmsnorm a100").out


def test_a_sources_name_in_a_new_environment_is_flagged(repo):
    repo.scene.run("mine", 25_000, on=environment("L4"), sourceNative={"source": "liger"})
    code, said = first_finding(repo)
    assert code == "runs-under-source" and "1 run under the name of the source liger" in said


@pytest.mark.parametrize("held_by, taken_by", [("paper", None), (None, "x"), ("paper", "x")])
def test_an_earlier_date_takes_over_no_table(repo, held_by, taken_by):
    def run(name, source, day):
        native = source and {"source": source}
        repo.scene.run(name, 10_000, day=day, on=environment("L4"), sourceNative=native)

    run("theirs", held_by, day=9)
    repo.merge()
    run("mine", taken_by, day=1)
    finding = repo.report()["findings"][0]
    assert (finding["code"], finding["severity"]) == ("takes-over-table", "error")
    assert ("theirs loses a rank" if taken_by else "becomes open to all") in finding["message"]


def test_an_import_takes_its_own_protocols_table_from_a_claim(repo):
    repo.store()
    scene = repo.scene = Scene()
    spec = scene.protocol.spec | {"harness": {"name": "Liger Kernel benchmarks"}}
    scene.protocol = scene.add(build_protocol(spec))
    scene.run("early", 10_000)
    repo.merge()
    scene.run("theirs", 50_000, day=9, sourceNative={"source": "liger"})
    assert "early loses a rank" in message(repo.report(), "changes-source")
    assert repo.check().code == 0


@pytest.mark.parametrize(
    "symbol, reasons, code",
    [("run", ["FAILED_VERIFICATION"], "retime-disagrees"), ("alias", [], "source-found-wrong")],
)
def test_source_that_a_runner_found_wrong_comes_back_under_no_name(repo, symbol, reasons, code):
    code_text = "def run(x): ...\ndef alias(x): ...\n"

    def kernel(name, version, called):
        entry = {"callable": {"language": "python", "symbol": called}}
        return repo.kernel(name, code_text, projectRevision={"version": version}, **entry)

    repo.scene.signed_run(
        Signer("lab"), kernel("a", "1", "run"), None, status="incorrect_numerical"
    )
    repo.merge()
    again = repo.scene.run(kernel("b", "2", symbol), 40_000)
    assert code in repo.codes()
    assert standings(repo).entries[again.digest].reasons == reasons


def test_undoing_a_retraction_or_somebodys_note_is_flagged(repo):
    mine = by(repo, "mallory", repo.scene.run("mine", 20_000))
    withdrawal = by(repo, "mallory", repo.scene.add(retraction(mine)))
    note = repo.scene.add(attestation(mine, "not_reproduced", author="Ada"))
    repo.merge()
    for notice in (withdrawal, note):
        assert repo.kledger("retract", notice.digest, "--reason", "It was right.").code == 0
    report = repo.report(*ME)
    assert "fused and eager lose a place" in message(report, "restores-run")
    assert "is by Ada" in message(report, "retracts-others-notice")


def test_a_run_is_superseded_only_by_one_of_its_operation(repo):
    other = with_reference(repo).run("other", 10_000)
    repo.merge()
    arguments = repo.fused.digest, "--reason", "redone", "--superseded-by", other.digest
    done = repo.kledger("retract", *arguments)
    assert done.code == 1 and "of another operation" in done.err
    repo.scene.add(retraction(repo.fused, other))
    assert "foreign-successor" in repo.codes()


def test_a_win_lost_to_a_rivals_own_interval_names_the_loser(repo):
    repo.scene.run("vague", 54_000, (49_000, 59_000))
    code, said = first_finding(repo)
    assert code == "wide-interval" and said.startswith("fused loses its win: vague is 8.0% behind")


@pytest.mark.parametrize("ns, interval", [(7200, (7100, 7300)), (4000, (1, 9000))])
def test_a_leader_left_without_its_win_by_noise_is_named(repo, ns, interval):
    repo.scene.run("leader", 5000, (3000, 8000))
    repo.merge()
    repo.scene.run("newcomer", ns, interval)
    assert message(repo.report(), "too-noisy").startswith("leader loses its win")


@pytest.mark.parametrize("author", ["bob <b@example.org>", "B <7+bob@users.noreply.github.com>"])
def test_timing_ones_own_kernel_again_harms_no_rival(repo, author):
    repo.scene.run("his", 10_000)
    repo.commit("--author", author)
    repo.merge()
    repo.scene.run("his", 11_000, day=2)
    repo.commit("--author", author)
    assert repo.codes("--author", "bob") == set()
    assert "only a GitHub login proves" in message(repo.report(*ME), "runs-others-kernel")


@pytest.mark.parametrize("source", ["liger", "csv"])
def test_an_import_gets_one_warning_for_each_cause(repo, source):
    scene = repo.scene
    for rows in (1, 2, 3):
        where = {"case": workload(scene.operation, rows), "sourceNative": {"source": source}}
        scene.run(implementation(scene.operation, f"k{rows}", licensing={}), 1000, **where)
        scene.run("plain", rows * 20_000, **where)
    report = repo.report()
    said = message(report, "lead-too-good")
    assert said.startswith("k3 leads") and said.endswith(f"2 more runs from {source}")
    assert "2 more kernels" in message(report, "missing-license")
    assert ("runs-under-source" in repo.codes()) == (source != "csv")


def test_nobody_is_asked_to_license_a_merged_reference(repo):
    scene = with_reference(repo)
    scene.run(scene.eager, 20_000)
    repo.merge()
    compiled = {"callable": {"language": "python", "interface": "torch_compile_inductor"}}
    source = scene.eager.spec["source"]
    scene.add(implementation(scene.operation, "compiled", source=source, licensing={}, **compiled))
    assert repo.codes() == set()


def test_a_release_that_takes_the_place_of_the_last_is_flagged(repo):
    def run(version):
        spec = {"labels": {"project": "acme"}, "projectRevision": {"version": version}}
        kernel = implementation(repo.scene.operation, f"acme-{version}", **spec)
        repo.scene.run(kernel, 20_000, on=environment("L4"), sourceNative={"source": "paper"})

    run("1")
    repo.merge()
    run("99")
    assert "into 1 table. acme-1 loses a rank" in message(repo.report(), "replaces-release")
