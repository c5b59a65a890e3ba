"""A plan or a result that came with a commit is never signed."""

import json
import os
import shutil

import pytest
from runner_lab import Lab, pretend_to_time

from kledger import LedgerError
from kledger.runner.plan import read_plan
from kledger.runner.results import result_paths

NAMES = "plan.json", "results"


@pytest.fixture
def timed(site):
    """With a plan and its results at the documented paths."""
    lab = Lab()
    lab.kernel("mine")
    site.merge(lab)
    assert site("retime", "mine", "--save-plan", site.root / ".kledger/plan.json").code == 0
    pretend_to_time(site.root, site.root / ".kledger/plan.json", site.root / ".kledger/results")
    return site


def forget(site):
    """As if another machine had written the files."""
    shutil.rmtree(site.root / ".kledger/.git")


@pytest.mark.parametrize("path", [".kledger/plan.json", ".kledger/results"])
def test_tracked_state_is_refused(timed, git, path):
    git(timed.root, "add", "--force", path)
    done = timed("sign")
    assert done.code == 1 and "came with a commit" in done.err


def test_tracked_results_are_refused_wherever_they_are(timed, git):
    (timed.root / ".kledger/results").rename(timed.root / "results")
    assert timed("sign", timed.root / "results", "--dry-run").code == 0
    git(timed.root, "add", "results")
    assert "came with a commit" in timed("sign", timed.root / "results").err


def test_files_from_elsewhere_are_signed_once_they_are_named_outside_the_work_folder(timed):
    forget(timed)
    assert "not written here" in timed("sign").err
    plan, results = ((timed.root / ".kledger" / n).rename(timed.root / n) for n in NAMES)
    assert "2 Verification" in timed("sign", results, "--plan", plan).out


def test_without_git_only_what_was_written_here_is_signed(timed):
    shutil.rmtree(timed.root / ".git")
    assert timed("sign", "--dry-run").code == 0
    forget(timed)
    assert "not written here" in timed("sign").err
    with pytest.raises(LedgerError, match="not written here"):
        result_paths(timed.root / ".kledger/results")


def test_files_from_an_archive_are_not_signed(timed):
    forget(timed)
    for path in (*timed.root.glob(".kledger/**/*"), timed.root / "registry"):
        os.utime(path, (1_700_000_000, 1_700_000_000))
    assert "not written here" in timed("sign").err


def test_a_plan_is_not_saved_through_a_committed_link(timed, git, tmp_path):
    path = timed.root / ".kledger/plan.json"
    path.unlink()
    path.symlink_to(tmp_path / "precious")
    git(timed.root, "add", "--force", path)
    assert "came with a commit" in timed("retime", "mine", "--save-plan", path).err
    assert not (tmp_path / "precious").exists()


def test_a_fault_in_a_plan_has_its_line_and_field(timed):
    path = timed.root / ".kledger/plan.json"
    plan = json.loads(path.read_text())
    plan["tasks"][0]["precision"] = "loose"
    (path := timed.root / "plan.json").write_text(json.dumps(plan, indent=1))
    with pytest.raises(LedgerError, match=r"plan.json:8: not a plan \(tasks\[0\].precision: "):
        read_plan(path)
