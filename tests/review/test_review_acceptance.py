"""Maintainers say which runs are a source's, in a pull request of their own."""

import random

import pytest
from pull_requests import message

from benched import bench, scene_with_reference
from factories import acceptance, operation, workload
from kledger import open_registry, rank


def imported(repo, kernel, ns, source="paper", rows=64, **more):
    case = workload(repo.scene.operation, rows)
    return repo.scene.run(kernel, ns, case=case, sourceNative={"source": source}, **more)


def entry(repo, run):
    repo.store()
    return rank(open_registry(repo.root)).entries[run.digest]


@pytest.mark.parametrize("source, code", [("csv", "own-file"), ("paper", "runs-under-source")])
def test_an_import_is_pointed_out_and_cannot_accept_itself(repo, source, code):
    imported(repo, "mine", 9000, source)
    assert f"kledger accept {source}" in message(repo.report(), code)
    assert repo.kledger("accept", source).code == 0
    assert "mixed-change" in repo.codes()


def test_an_acceptance_covers_no_later_run_under_that_name(repo):
    theirs = imported(repo, "theirs", 9000)
    repo.merge()
    repo.kledger("accept", "Paper")
    report = repo.report()
    assert report["findings"] == []
    assert "accepts 1 run of 1 operation from paper" in report["definitions"][0]["text"]
    repo.merge()
    later = imported(repo, "mine", 5000)
    assert "until a maintainer accepts it" in message(repo.report(), "joins-imported-comparison")
    assert (entry(repo, later).reasons, entry(repo, theirs).rank) == (["CLAIM"], 1)
    repo.kledger("accept", "paper")
    assert (entry(repo, later).rank, entry(repo, theirs).rank) == (1, 2)
    assert "Added 0 records" in repo.kledger("accept", "paper").out


def test_an_acceptance_can_be_narrowed_withdrawn_and_given_again(repo):
    first = imported(repo, "first", 9000, rows=1)
    repo.commit()
    second = imported(repo, "second", 9000, rows=2)
    repo.commit()
    for options, expected in (
        (["--added-in", "HEAD~1"], [True, False]),
        (["--added-in", "main..HEAD"], [True, True]),
        (["--withdraw", "--added-in", "HEAD"], [True, False]),
        ([], [True, True]),
    ):
        assert repo.kledger("accept", "paper", *options).code == 0
        assert [entry(repo, run).comparison.is_backed for run in (first, second)] == expected


@pytest.mark.parametrize(
    "arguments, said",
    [
        (["papre"], "the sources are paper"),
        (["paper", "--added-in", "main"], "added no run of paper"),
        (["paper", "--added-in", "nowhere"], "nowhere"),
        (["--project", "nothing"], "no SoftwareProject"),
        ([], "name a source"),
    ],
)
def test_accept_names_what_is_wrong_and_writes_nothing(repo, arguments, said):
    imported(repo, "theirs", 9000)
    repo.commit()
    done = repo.kledger("accept", *arguments)
    assert done.code and said in done.err
    assert not (repo.root / "registry/notices").exists()


def test_only_runs_that_are_there_can_be_accepted(repo):
    for record in (repo.scene.operation, operation("absent")):
        repo.scene.add(acceptance(record))
    findings = repo.report()["findings"]
    assert [finding["code"] for finding in findings] == ["missing-reference"] * 2


def test_bench_runs_count_once_accepted_and_their_table_stays_open(repo):
    def table():
        tables = rank(open_registry(repo.root)).comparisons
        return next(c for c in tables if c.operation == own.operation)

    own, dice = scene_with_reference("softmax"), random.Random(0)
    bench(own, dice, {"quick": 0.5}, drift=0.02)
    own.store(repo.root)
    repo.merge()
    assert not table().is_backed
    assert "accepts 2 runs of 1 operation from bench" in repo.kledger("accept", "bench").out
    assert repo.report()["findings"] == [] and table().is_backed
    repo.merge()

    bench(own, dice, {"quicker": 0.25}, day=2, drift=0.02)
    own.store(repo.root)
    assert "quick loses checked wins" in message(repo.report(), "unchecks-table")
    assert table().winner.implementation.title == "quicker" and not table().is_backed
    repo.merge()
    repo.kledger("accept", "bench", "--added-in", "HEAD")
    assert table().is_backed


def test_a_withdrawal_names_who_loses(repo):
    runs = [imported(repo, k, ns, rows=n) for k, ns in (("a", 9000), ("b", 20_000)) for n in (1, 2)]
    repo.scene.add(acceptance(*runs))
    repo.merge()
    repo.kledger("accept", "paper", "--withdraw")
    said = message(repo.report(), "unchecks-table")
    assert "2 checked tables" in said and "a loses checked wins" in said
