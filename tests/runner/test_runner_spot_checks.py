"""From a folder of samples to a board's page, and a spot check's plan and signature."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from types import SimpleNamespace

import pytest
from runner_lab import H100, QUICKLY, Lab, document, pretend_to_qualify

from board_scenes import Contest, outcome, reference
from factories import Signer
from kledger.evaluation.recording import comparator, environment_record, protocol_record
from kledger.evaluation.staging.checkouts import SourceFinder
from kledger.ranking.boards import all_boards
from kledger.ranking.standings import rank
from kledger.records.canonical import content_digest
from kledger.records.definitions import RUNNER_VARIABLE, Implementation
from kledger.records.loading import open_registry
from kledger.records.signatures import Runner
from kledger.records.sources import SourceFile, Sources
from kledger.runner.plan import read_plan
from kledger.runner.spot_checking import SpotChecker
from kledger.runner.spot_results import CheckedSample
from kledger.site import addresses
from kledger.timing.job import Kernel, Settings, WorkloadSpec
from kledger.timing.results import Cause, Conditions, KernelResult, Status

# The reference sleeps, so that no machine's noise can overturn a claim.
PROBLEM = """import time, torch
class Model(torch.nn.Module):
    def forward(self, x):
        time.sleep(0.004)
        return x * 2
def get_inputs(): return [torch.randn(64)]
def get_init_inputs(): return []
"""
SAMPLE = "import torch\nclass ModelNew(torch.nn.Module):\n    def forward(self, x): return {}\n"


def succeed(done):
    assert done.code == 0, done.out + done.err
    return done.out


def entries(site):
    boards = all_boards(rank(open_registry(site.root))).values()
    return {entry.title: entry for some in boards for board in some for entry in board.entries}


@pytest.mark.usefixtures("qualified")
def test_from_samples_to_a_checked_board(site, git, tmp_path, monkeypatch):
    monkeypatch.setattr("kledger.ranking.spot_checks.HOST_MARGIN", 1e6)
    files = {"problems/double.py": PROBLEM, "problems/twice.py": PROBLEM + "# unanswered\n"}
    files |= {f"run/double/{n}.py": SAMPLE.format(code) for n, code in enumerate(["x + x", "x"])}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    main = git(site.root, "rev-parse", "HEAD")
    git(site.root, "checkout", "-qb", "entry")
    command = "evaluate", tmp_path / "run", "--problems", tmp_path / "problems", "--device", "cpu"
    command += "--record", "--setting", "turns=2", "--license", "MIT", "--entrant"
    (tmp_path / "run/.gitignore").write_text("1.py")
    assert "1.py: ignored by git" in site(*command, "Honest").err
    (tmp_path / "run/.gitignore").unlink()
    assert "kledger board problems-" in succeed(site(*command, "Honest"))
    [registered] = document(site("board", "--format", "json"))["problemSets"]
    by_name = *command[:3], registered["name"], *command[4:]
    assert "Added 0 records" in succeed(site(*by_name, "Honest"))

    # A second entrant edits its results: the wrong sample is now claimed right.
    lines = map(json.loads, (tmp_path / "run/kledger_results.jsonl").read_text().splitlines())
    right, wrong = map({line["sample"]: line for line in lines}.get, (0, 1))
    forged = right | {key: wrong[key] for key in ("sample", "sourceDigest")}
    with (tmp_path / "run/kledger_results.jsonl").open("a") as results:
        results.write(json.dumps(forged) + "\n")
    succeed(site(*command, "Liar"))
    site.commit()
    review = " ".join(succeed(site("check", "--base", main)).split())
    assert "pass@1 25%, pass@2 50%" in review and "counted as failed: twice" in review
    git(site.root, "checkout", "-q", "main")
    git(site.root, "merge", "--no-ff", "--no-edit", "entry")

    assert "double #1: incorrect numerical" in succeed(site("retime", "--base", main, *QUICKLY))
    assert "3 of 3 runs done" in site("retime", "--base", main, *QUICKLY).err
    assert "1 agreed and 1 did not hold" in succeed(site("runner", "report"))
    succeed(site("sign"))
    site.commit()
    assert "no kernel is due" in site("retime", "--base", main, *QUICKLY).err
    found = entries(site)
    assert {title: one.rank for title, one in found.items()} == {"Honest": 1, "Liar": None}
    succeed(site("site", "--out", out := tmp_path / "site"))
    page = (out / addresses.board(found["Honest"].board.key) / "index.html").read_text()
    assert "1 of 1 agreed" in page and "failed its spot check" in page

    # The challenge, on a file that is taken for one of KernelBench's.
    known = {content_digest(PROBLEM.encode()): ("KernelBench/level1/7_Double.py", "0" * 40)}
    monkeypatch.setattr("kledger.importers.kernelbench.published._files", lambda: known)
    (mine := tmp_path / "mine.py").write_text(SAMPLE.format("2 * x"))
    quick = "--device", "cpu", "--rounds", "3", "--budget", "0", "--trust", "--record"
    shown = succeed(site("bench", tmp_path / "problems/double.py", mine, *quick))
    assert "Honest, sample 0 (recorded" in shown and "Liar" not in shown
    kernels = {one.title: one.license for one in open_registry(site.root).all(Implementation)}
    assert (kernels["Honest, sample 0"], kernels["kernelbench-l1-7-double-mine"]) == ("MIT", None)


@pytest.fixture
def merged(site):
    contest = Contest(100)
    contest.files += [SourceFile(f"p{n}.py", reference(n)) for n in range(100)]
    contest.protocol = contest.add(protocol_record(H100, Settings(quick=True)))
    contest.submission = contest.enter("a", [[2.0, 0.5]] * 100)
    contest.base = site.commit()
    site.merge(contest)
    return contest


def pretend(site, shard=(1, 1), **changes):
    plan = read_plan(site.plan_file).shard(*shard)
    key = {RUNNER_VARIABLE: open_registry(site.root).get(plan.runner, Runner).fingerprint}
    on = environment_record(replace(H100, driver=str(shard)), Settings(), key)
    host = protocol_record(H100, Settings()), on, pretend_to_qualify().record(on)
    for submission, seed, (problem, sample) in plan.samples:
        found = outcome(problem, 0.5 if sample else 2.0, sample)
        result = CheckedSample(submission, seed, datetime.now(UTC), found, *host)
        replace(result, **changes).write(site.results)
    return len(plan.samples)


def test_shards_share_a_draw_and_what_is_not_answered_counts_against_the_bound(site, merged):
    def draws(*options):
        return document(site("retime", *options, "--dry-run", "--format", "json"))["draws"]

    [first], [second] = draws("--base", merged.base), draws("--stale")
    assert first["seed"] != second["seed"] and first["samples"] != second["samples"]
    assert draws("--base", "HEAD") == []
    assert len(draws(merged.submission.name, "--every-sample")[0]["samples"]) == 200
    assert "another architecture" in site("retime", "--stale", "--gpu", "L4", "--dry-run").out
    planning = "retime", "--base", merged.base, "--save-plan", site.plan_file, "--shards", "3"
    assert "1/3, 2/3, 3/3" in succeed(site(*planning))
    answered = pretend(site, (1, 3)) + pretend(site, (2, 3))
    assert "2 SpotCheck" in succeed(site.sign()) and "Added 0" in succeed(site.sign())
    checks = entries(site)["a"].attempt.checks
    assert (
        len(checks.samples),
        sum(one.agreement == "agreed" for one in checks.samples.values()),
    ) == (64, answered)
    assert checks.most_false_wins > 10 and draws("--stale") == []


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"seed": "0" * 32}, "did not draw this sample"),
        ({"observed_at": datetime(2020, 1, 1, tzinfo=UTC)}, "before the plan"),
        ({"environment": environment_record(H100, Settings())}, "not timed as the runner"),
    ],
)
def test_a_result_that_was_not_asked_for_is_not_signed(site, git, merged, change, words):
    succeed(site("retime", "--stale", "--save-plan", site.plan_file))
    pretend(site, (1, 9), **change)
    assert words in site.sign().err and git(site.root, "status", "--porcelain") == ""


@pytest.mark.parametrize(
    ("ours", "software", "code", "status", "cause", "is_held"),
    [
        (True, "2.9", "x = 1", "runtime_error", None, True),
        (True, "2.8", "x = 1", "runtime_error", None, False),
        (True, "2.8", "x = (", "compile_error", None, True),
        (True, "2.9", "x = 1", "compile_error", Cause.missing_module, False),
        (True, "2.9", "x = 1", "resource_exceeded", None, False),
        (True, "2.9", "x = 1", "policy_violation", None, True),
        (False, "2.9", "x = 1", "policy_violation", None, False),
        (False, "2.8", "x = 1", "incorrect_numerical", None, True),
    ],
)
def test_only_a_samples_own_fault_is_held_against_it(
    monkeypatch, ours, software, code, status, cause, is_held
):
    contest, requests = Contest(1), []
    if ours:
        contest.protocol = contest.add(protocol_record(H100, Settings(quick=True)))
        contest.comparator = comparator(WorkloadSpec())
    on = environment_record(replace(H100, torch=software), Settings())
    submission = contest.enter("a", [2.0], lambda _: code.encode(), on)

    def evaluate(harness, request, report):
        requests.append(request)
        result = partial(KernelResult, Kernel("k", request.problem.reference))
        results = [result(Status(status), "why", cause=cause)]
        yield SimpleNamespace(
            baseline=result(Status.passed), results=results, conditions=Conditions(), machine=H100
        )

    monkeypatch.setattr("kledger.runner.spot_checking.evaluate", evaluate)
    finder = SourceFinder(Sources(), at_hand=[reference(0)])
    harness = SimpleNamespace(machine=lambda settings: H100)
    checker = SpotChecker(
        submission, contest.standings(), finder, Signer("lab").runner, harness, Settings(), print
    )
    assert checker.measure(("p0", 0)).is_judged == is_held
    assert (requests[0].problem.workload.tolerance is None, checker.times_compare) == (ours, ours)


def test_an_operation_with_no_eager_kernel_gets_one_in_the_runners_table(site):
    lab = Lab()
    lab.records.remove(lab.eager)
    lab.kernel("sample")
    site.merge(lab)
    site.pretend_and_sign("--all")
    [table] = rank(open_registry(site.root)).comparisons
    assert (table.baseline.implementation.title, len(table.ranked)) == ("PyTorch eager", 2)
    assert site.plan("--base", "HEAD~1") == ({}, {})
