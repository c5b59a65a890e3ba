"""From a measured number to the site and back, through the hooks and workflows that init writes."""

import shlex
import subprocess
import sys

import pytest
from workflow_steps import SITE_URL, path_with_kledger, run_workflow

from kledger.records.loading import open_registry
from kledger.records.runs import Run

NEW_SETUP = "--gpu L4 --harness do_bench --timer cuda_events"


@pytest.fixture
def at(kledger, monkeypatch):
    def run(folder, line):
        monkeypatch.chdir(folder)
        done = kledger(*shlex.split(line))
        assert done.code == 0, done.out + done.err
        return done.out.strip()

    return run


@pytest.fixture
def upstream(tmp_path, git, at):
    at(tmp_path, "init upstream")
    root = tmp_path / "upstream"
    for line in (
        "new operation scale --input x[n]:fp32 --output y[n]:fp32 --expression 2*x",
        "new workload small --operation scale --axis n=1024",
    ):
        at(root, f"add {at(root, line)}")
    git(root, "init")
    commit(git, root)
    return root


def commit(git, folder):
    git(folder, "add", "--all")
    git(folder, "commit", "--message", "change")


def fork(git, upstream, name):
    git(upstream.parent, "clone", upstream, name)
    git(upstream.parent / name, "switch", "--create", "topic")
    return upstream.parent / name


def submit(at, folder, name, options):
    source = folder.parent / f"{name}.py"
    source.write_text(f"# SPDX-License-Identifier: MIT\ndef run(x):\n    return 2 * x  # {name}\n")
    at(folder, f"add {at(folder, f'new run {name} --source {source} {options}')}")
    return at(folder, "check --base origin/main")


def merge(git, into, folder):
    git(into, "fetch", folder, "topic")
    git(into, "merge", "--no-ff", "--message", "merge", "FETCH_HEAD")


def test_the_whole_story(upstream, git, at, github, tmp_path, monkeypatch):
    submit_baseline = f"--workload small --median 9us {NEW_SETUP}"
    first = fork(git, upstream, "first")
    submit(at, first, "plain", submit_baseline)
    commit(git, first)
    merge(git, upstream, first)

    mine = fork(git, upstream, "mine")
    monkeypatch.setenv("PATH", path_with_kledger())
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "pre-commit"))
    subprocess.run([sys.executable, "-m", "pre_commit", "install"], cwd=mine, check=True)
    assert "new first place" in submit(at, mine, "quick", "--like plain --median 6us")
    run = open_registry(mine).resolve("quick", [Run.kind])
    sound = (mine / run.path).read_text()
    (mine / run.path).write_text(sound.replace("median: 6000", "medain: 6000"))
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        commit(git, mine)
    assert 'did you mean "median"?' in refusal.value.stderr
    (mine / run.path).write_text(sound)
    commit(git, mine)

    github.open_pull()

    def review(number):
        checkout = fork(git, upstream, f"merge-commit-{number}")
        merge(git, checkout, mine)
        code, log = run_workflow("validate", checkout, tmp_path / f"validate-{number}")
        on_a_laptop = at(mine, "check --base origin/main --author contributor --format markdown")
        assert code == 0, log
        assert on_a_laptop in (tmp_path / f"validate-{number}/summary.md").read_text()
        assert run_workflow("comment", upstream, tmp_path / f"comment-{number}")[0] == 0
        assert on_a_laptop in github.comments[0]["body"]
        return on_a_laptop

    def publish(number):
        merge(git, upstream, mine)
        code, log = run_workflow("publish", upstream, tmp_path / f"publish-{number}")
        assert code == 0, log
        operation = open_registry(upstream).resolve("scale")
        pages = f"runs/{run.digest[7:]}", f"operations/{operation.digest[7:]}"
        site = tmp_path / "artifacts/pages"
        own, table = ((site / page / "index.html").read_text() for page in pages)
        setup = own.partition("setups/")[2].partition("/")[0]
        return own + (site / "setups" / setup / "index.html").read_text(), table

    said = review(1)
    assert "1.50× faster than plain" in said and "quick, a new kernel" in said
    run_page, operation_page = publish(1)
    assert "quick is fastest" in operation_page and SITE_URL in run_page
    for form in ("report-run.yml", "attest-run.yml"):
        assert f"base/registry/issues/new?template={form}" in run_page

    git(mine, "pull", "origin", "main")
    at(mine, "attest quick --verdict not_reproduced --note 'It took 9 µs here.'")
    at(mine, "retract quick --reason 'The stream was never synchronised.'")
    commit(git, mine)
    assert "not ranked: retracted" in review(2)
    run_page, operation_page = publish(2)
    assert "The stream was never synchronised." in run_page and "It took 9 µs here." in run_page
    assert "plain is the only result" in operation_page and "quick is fastest" not in operation_page


def test_two_pull_requests_that_add_one_environment_merge_cleanly(upstream, git, at):
    forks = [fork(git, upstream, name) for name in ("one", "two")]
    for folder, time in zip(forks, ("9us", "6us"), strict=True):
        submit(at, folder, folder.name, f"--workload small --median {time} {NEW_SETUP}")
        commit(git, folder)
    merge(git, upstream, forks[0])
    git(forks[1], "fetch")
    behind = at(forks[1], "check --base origin/main")
    assert "Adds 2 records" in behind and "0 errors, 0 warnings" in behind
    merge(git, upstream, forks[1])
    assert len(list((upstream / "registry/environments").iterdir())) == 1
    assert "0 errors, 0 warnings" in at(upstream, "validate")
    assert "two is fastest" in at(upstream, "rank scale")


def test_a_refused_pull_request_fails_the_workflow_and_still_leaves_its_report(
    upstream, git, tmp_path
):
    mine = fork(git, upstream, "mine")
    next(mine.rglob("small.*.yaml")).unlink()
    commit(git, mine)
    code, log = run_workflow("validate", mine, tmp_path / "temp")
    assert code == 1 and log.startswith("::error file=registry/operations/scale/scale/workloads/")
    assert "merged-record-deleted" in (tmp_path / "artifacts/review/report.json").read_text()
