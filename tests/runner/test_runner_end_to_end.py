"""Planning, timing and signing as people use them, on the CPU and in the real sandbox."""

import json
import os
import platform
import re
import resource
import subprocess
import sys
from dataclasses import replace

import pytest
from runner_lab import HONEST, QUICKLY, Lab, document

from kledger.present.compare import compare
from kledger.ranking.standings import rank
from kledger.records.building import build_environment
from kledger.records.loading import open_registry
from kledger.records.runs import Run
from kledger.runner.results import result_paths
from kledger.timing.harness import Harness
from kledger.timing.results import Cause, Status

# Two runners must agree within 10% however busy the machine is, so its time is nearly all sleep.
STEADY = "import time\n" + HONEST.replace("    return", "    time.sleep(0.25)\n    return")
AT_ANY_NOISE = """import kledger.cli.main, kledger.evaluation.noise
kledger.evaluation.noise.HIGHEST_FLOOR = float("inf")
kledger.cli.main.main()
"""
REMEMBERS = """\
answers = {}
def run(x):
    if x.shape not in answers:
        answers[x.shape] = x * x.sum(-1, keepdim=True)
    return answers[x.shape]
"""


def succeed(outcome):
    assert outcome.code == 0, outcome.out + outcome.err
    return outcome.out


def entries(site, kernel):
    standings = rank(open_registry(site.root))
    return [entry for entry in standings.entries.values() if entry.implementation == kernel]


def page(site, run):
    out = site.root.parent / "site"
    succeed(site("site", "--out", out))
    return (out / "runs" / run.digest.removeprefix("sha256:") / "index.html").read_text()


def level(html):
    return re.search('data-evidence="([a-z]+)"', html)[1]


@pytest.mark.usefixtures("qualified")
def test_a_kernel_is_verified_replicated_and_revoked_and_a_cheat_excluded(site, git):
    lab = Lab()
    main = site.merge(lab)
    git(site.root, "checkout", "-qb", "submission")
    honest, cheat = lab.kernel("honest", STEADY), lab.kernel("cheat", REMEMBERS)
    environment = {
        "vendor": "amd",
        "product": "A laptop",
        "architecture": platform.machine().lower(),
    }
    laptop = build_environment({"hardware": environment, "software": {}})
    claim, record_time = lab.run(honest, 250_000_000, on=laptop), lab.run(cheat, 900, on=laptop)
    site.merge(lab)
    succeed(site("check", "--base", main))
    git(site.root, "checkout", "-q", "main")
    git(site.root, "merge", "--no-ff", "--no-edit", "submission")
    assert [entry.rank for entry in entries(site, cheat)] == [1]

    assert "Planned 3 runs in 1 comparison" in succeed(site("retime", "--base", main, "--dry-run"))
    assert "cheat on scale-8x64-fp32: incorrect_numerical" in succeed(
        site("retime", "--base", main, *QUICKLY)
    )
    assert git(site.root, "status", "--porcelain") == ""
    assert "(wrong: incorrect numerical)" in " ".join(succeed(site("runner", "report")).split())
    succeed(site("sign"))
    site.commit()
    [signed] = [entry for entry in entries(site, honest) if entry.run != claim]
    assert signed.speedup == pytest.approx(signed.run.measured("paired_speedup"), abs=1e-4)
    assert signed.speedup < 1 and compare(signed, signed.comparison.baseline).basis == "turns"
    assert level(page(site, signed.run)) == "verified"
    assert [e.reasons for e in entries(site, cheat) if e.run == record_time] == [
        ["FAILED_VERIFICATION"]
    ]
    [verdict] = [entry.run for entry in entries(site, cheat) if entry.run != record_time]
    assert b"elements" in open_registry(site.root).sources.read(verdict.log.digest)
    claimed_page = site.root.parent / "site/runs" / record_time.digest[7:] / "index.html"
    assert verdict.digest[7:] in claimed_page.read_text()
    assert "Nothing was timed" in site("retime", "--base", "HEAD~1", *QUICKLY).err

    succeed(site("runner", "new", "second", "--operator", "Second operator"))
    site.commit()
    succeed(site("retime", "honest", "--runner", "second", *QUICKLY))
    succeed(site("sign"))
    site.commit()
    assert level(page(site, signed.run)) == "replicated"

    succeed(site("runner", "revoke", "second", "--reason", "The key was lost"))
    assert document(site("validate", "--format", "json"))["findings"] == []
    assert level(page(site, signed.run)) == "verified"
    [revoked] = [entry for entry in entries(site, honest) if entry.run not in (claim, signed.run)]
    assert (revoked.reasons, str(revoked.evidence)) == (["RUNNER_REVOKED"], "reproducible")
    assert "PRIVATE KEY" not in git(site.root, "log", "--all", "--patch")


@pytest.mark.usefixtures("qualified")
def test_a_killed_retime_resumes_and_loses_nothing(site):
    lab = Lab()
    lab.case(16)
    site.merge(lab)
    command = [sys.executable, "-c", AT_ANY_NOISE, "retime", "--all", *QUICKLY]
    # What a killed process leaves in its temporary folder goes with the test's.
    variables = os.environ | {"TMPDIR": str(site.root.parent)}
    with subprocess.Popen(command, cwd=site.root, env=variables, stdout=subprocess.PIPE) as first:
        line = first.stdout.readline()
        first.kill()
    folder = site.root / ".kledger/results"
    finished = {path: path.read_bytes() for path in result_paths(folder)}
    assert line.startswith(b"scale-eager on")
    assert finished
    resumed = site("retime", "--all", *QUICKLY)
    assert f"Resuming: {len(finished)} of 2 runs done" in resumed.err
    assert all(path.read_bytes() == content for path, content in finished.items())
    succeed(site("sign"))
    assert [run.status for run in open_registry(site.root).all(Run)] == ["passed", "passed"]


def test_a_spent_budget_starts_nothing(site):
    site.merge(Lab())
    outcome = site("retime", "--all", "--budget", 0, "--format", "json")
    found = json.loads(outcome.out)
    assert (outcome.code, found["results"]) == (1, [])
    assert [one["reason"] for one in found["leftOut"]] == ["the time budget was spent"]


def test_unsigned_results_of_another_plan_are_kept(site):
    lab = Lab()
    lab.kernel("mine")
    site.merge(lab)
    paths = site.pretend("mine")
    outcome = site("retime", "scale-eager", "--out", site.results)
    assert (outcome.code, "1 unsigned result of another plan" in outcome.err) == (1, True)
    assert all(path.exists() for path in paths)
    assert "stay out of registry/" in site("retime", "--all", "--out", site.root / "registry/x").err


@pytest.mark.parametrize("command", [("retime", "--all"), ("runner", "check")])
def test_nothing_is_timed_without_the_sandbox(site, kledger, monkeypatch, command):
    site.merge(Lab())
    monkeypatch.chdir(site.root)
    monkeypatch.setenv("PATH", str(site.root))
    outcome = kledger(*command, "--device", "cpu")
    assert (outcome.code, "needs bwrap" in outcome.out + outcome.err) == (1, True)
    assert result_paths(site.root) == []


@pytest.mark.usefixtures("qualified")
def test_a_full_disk_and_two_retimes_at_once_lose_nothing(site):
    site.merge(Lab())
    command = [sys.executable, "-c", AT_ANY_NOISE, "retime", "--all", *QUICKLY]

    def start(**options):
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.Popen(command, cwd=site.root, **output, **options)

    starved = start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (64, 64)))
    assert "Traceback" not in starved.communicate()[0] and starved.returncode == 1
    both = [start(), start()]
    assert not any("Traceback" in process.communicate()[0] for process in both)
    assert 0 in [process.returncode for process in both]
    succeed(site("sign"))
    assert [run.status for run in open_registry(site.root).all(Run)] == ["passed"]


@pytest.mark.usefixtures("qualified")
def test_a_reference_out_of_memory_is_tried_with_less_company_and_blames_no_kernel(
    site, monkeypatch
):
    measure, company = Harness.measure, []

    def crowded(harness, reference, kernels, *rest):
        company.append([kernel.name for kernel in kernels])
        found = measure(harness, reference, kernels, *rest)
        baseline = replace(found.baseline, status=Status.resource_exceeded, cause=Cause.memory)
        return replace(found, baseline=baseline) if kernels else found

    lab = Lab()
    lab.kernel("one")
    lab.kernel("other")
    site.merge(lab)
    monkeypatch.setattr(Harness, "measure", crowded)
    said = site("retime", "--all", *QUICKLY).out
    assert sorted(map(len, company)) == [0, 1, 1, 2]
    assert "too large: the reference ran out of memory" in said
    assert len(result_paths(site.root / ".kledger/results")) == 1


@pytest.mark.usefixtures("qualified", "noise_limit")
def test_a_noisy_host_keeps_no_time_but_still_finds_a_wrong_kernel(site, monkeypatch):
    lab, measure, tries = Lab(), Harness.measure, []
    lab.kernel("honest"), lab.kernel("wrong", "def run(x):\n    return x\n")
    site.merge(lab)

    def noisy(*arguments):
        tries.append(tries[0] if tries else measure(*arguments))
        names = [kernel.name for kernel in arguments[2]]
        results = tuple(one for one in tries[0].results if one.implementation.name in names)
        return replace(tries[0], results=results, noise_floor=17.44)

    monkeypatch.setattr(Harness, "measure", noisy)
    found = document(site("retime", "--all", *QUICKLY, "--format", "json"))
    assert [one["status"] for one in found["results"]] == ["incorrect_numerical"]
    assert ["too noisy" in one["reason"] for one in found["leftOut"]] == [True, True]
    assert len(tries) >= 3
