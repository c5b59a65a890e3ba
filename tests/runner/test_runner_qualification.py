"""A host times nothing until it has qualified, and what it showed stays with its runs."""

import json
from dataclasses import replace

import pytest
from runner_lab import H100, QUICKLY, Lab, document, pretend_to_qualify

from factories import Signer
from kledger.evaluation.qualification.expectations import passes
from kledger.records.building import build, build_environment
from kledger.records.loading import open_registry
from kledger.records.signatures import Qualification, Verification
from kledger.records.store import store
from kledger.records.yaml_writer import record_yaml
from kledger.runner.qualified import QualificationCache
from kledger.runner.results import result_paths


@pytest.mark.usefixtures("qualified")
def test_a_failed_probe_revokes_a_pass_and_then_nothing_is_timed(site, kledger, few_probes):
    few_probes[:] = [replace(probe, expect=passes) for probe in few_probes]
    site.merge(Lab())
    checked = kledger("runner", "check", "--device", "cpu", "--json")
    found = json.loads(checked.out)
    assert (checked.code, found["passed"]) == (1, False)
    assert [check["name"] for check in found["checks"]] == ["sandbox", "device", "noise"]
    side_stream, nan = found["qualification"]["probes"]
    assert (side_stream["outcome"], nan["outcome"]) == ("not_applicable", "failed")

    timed = site("retime", "--all", *QUICKLY)
    assert timed.code == 1 and result_paths(site.root) == []
    for words in ("FAILED   one NaN", f"Next: {nan['advice']}", "nothing was timed"):
        assert words in timed.err


@pytest.mark.usefixtures("few_probes")
def test_retime_qualifies_a_new_host_itself(site, this_cpu):
    site.merge(Lab())
    timed = site("retime", "--all", *QUICKLY)
    assert timed.code == 0 and "1 probe held and 1 did not apply" in timed.err
    assert site("sign").code == 0
    [signed] = open_registry(site.root).all(Qualification)
    assert tuple(signed.probes) == QualificationCache(this_cpu, "cpu").recall().probes


def test_a_pass_is_for_one_card_one_machine_and_one_harness(monkeypatch):
    passed = pretend_to_qualify()
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    QualificationCache(H100, "cuda").remember(passed)
    assert (
        QualificationCache(H100, "auto").recall()
        == QualificationCache(H100, "cuda:0").recall()
        == passed
    )
    assert QualificationCache(H100, "cuda:1").recall() is None
    assert QualificationCache(replace(H100, driver="999"), "cuda").recall() is None
    with monkeypatch.context() as other:
        other.setenv("CUDA_VISIBLE_DEVICES", "3")
        assert QualificationCache(H100, "cuda").recall() is None
    for change in ({"harness": "sha256:" + "0" * 64}, {"sandbox": False}, {"probes": ()}):
        QualificationCache(H100, "cuda").remember(replace(passed, **change))
        assert QualificationCache(H100, "cuda").recall() is None


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff", b'{"harness": "\xff"}'])
def test_a_damaged_memory_is_no_pass(tmp_path, content):
    QualificationCache(H100, "cuda").remember(pretend_to_qualify())
    [path] = tmp_path.rglob("qualified-*")
    path.write_bytes(content)
    assert QualificationCache(H100, "cuda").recall() is None


def test_no_commit_can_hold_a_pass_even_if_the_state_is_in_the_repository(site, git, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(site.root / "state"))
    QualificationCache(H100, "cuda").remember(pretend_to_qualify())
    assert list(site.root.rglob("qualified-*"))
    git(site.root, "add", "--force", "--all")
    assert "qualified" not in git(site.root, "ls-files")


@pytest.mark.parametrize("swapped", [True, False], ids=["swapped", "dropped"])
def test_the_signature_covers_the_qualification(site, swapped):
    site.merge(Lab())
    site.pretend_and_sign("--all")
    registry = open_registry(site.root)
    [true], [passed] = registry.all(Verification), registry.all(Qualification)
    other = build(Qualification, "other", passed.spec | {"finishedAt": "2026-07-01T00:00:00Z"})
    spec = true.spec | {"qualificationDigest": other.digest if swapped else None}
    for record in (other, build(Verification, "false", spec)):
        (site.root / "registry" / f"x.{record.short}.yaml").write_text(record_yaml(record))
    findings = json.loads(site("validate", "--format", "json").out)["findings"]
    assert [finding["code"] for finding in findings] == ["bad-signature"]


@pytest.fixture
def claim(site):
    """A kernel that someone says is fast on an H100."""
    lab = Lab()
    hardware = {"vendor": "nvidia", "product": H100.product, "architecture": H100.architecture}
    site.lab, site.kernel = lab, lab.kernel("mine")
    run = lab.run(site.kernel, 5000, on=build_environment({"hardware": hardware, "software": {}}))
    site.merge(lab)
    return run


def crashes(site, run):
    return document(site("show", run.digest, "--format", "json"))["crashes"]


def test_a_second_crash_is_marked_until_the_kernel_passes(site, claim, tmp_path):
    mark = "crashed twice on a runner"
    site.pretend_and_sign("mine", status="timeout", days_ago=4)
    site.pretend_and_sign("mine", status="runtime_error", days_ago=3)
    assert crashes(site, claim) == 1 and "crashed" not in site("rank").out
    main = site.pretend_and_sign("mine", status="runtime_error", days_ago=2)
    assert f"mine {mark}" in site("rank").out and mark in site("show", claim.digest).out

    assert site("site", "--out", tmp_path / "site").code == 0
    registry = open_registry(site.root)
    [passed], signed = registry.all(Qualification), registry.all(Verification)[0]

    def page(kind, digest):
        return (tmp_path / "site" / kind / digest[7:] / "index.html").read_text()

    assert mark in page("operations", site.lab.operation.digest)
    assert mark in page("runs", claim.digest) and "qualified" not in page("runs", claim.digest)
    assert "1 probe held and 1 did not apply" in page("runs", signed.run_digest)
    assert f"qualifications/{passed.digest[7:]}/" in page("runs", signed.run_digest)
    probes = page("qualifications", passed.digest)
    assert "&lt;b&gt;made-up" in probes and "(try 2)" in probes and "not applicable" in probes

    site.pretend_and_sign("mine", days_ago=1)
    assert crashes(site, claim) == 0
    assert site("check", "--base", main).code == 0


def test_crashes_on_a_runner_that_never_qualified_do_not_count(site, claim):
    signer = Signer("early")
    environment = open_registry(site.root).get(claim.environment_digest, type(site.lab.environment))
    settings = {"environmentVariables": {"KLEDGER_RUNNER": signer.runner.fingerprint}}
    on = build_environment(environment.spec | {"settings": settings})
    spec = {k: v for k, v in claim.spec.items() if k != "timing"} | {"environmentDigest": on.digest}
    runs = [
        build(type(claim), "crash", spec | {"status": "runtime_error", "observedAt": at})
        for at in ("2026-06-01T00:00:00Z", "2026-06-02T00:00:00Z")
    ]
    store(site.root, [signer.runner, on, *runs, *map(signer.sign, runs)])
    shown = document(site("show", claim.digest, "--format", "json"))
    assert (len(shown["retimes"]), shown["crashes"]) == (2, 0)
