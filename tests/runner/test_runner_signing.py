import json
import os
import stat
from dataclasses import replace

import pytest
import runner_lab
from runner_lab import Lab, document

from factories import Signer
from kledger.records.building import build
from kledger.records.loading import open_registry
from kledger.records.runs import Run
from kledger.records.signatures import Runner, Verification
from kledger.records.yaml_writer import record_yaml
from kledger.runner.keys import default_key_path


@pytest.fixture
def lab(site):
    lab = Lab()
    lab.mine = lab.kernel("mine")
    lab.unasked = lab.kernel("unasked")
    site.merge(lab)
    return lab


def evidence(site):
    comparisons = document(site("rank", "--format", "json"))["comparisons"]
    return [entry["evidence"] for comparison in comparisons for entry in comparison["ranked"]]


def assert_refused(site, git, outcome, words):
    assert outcome.code == 1
    assert words in outcome.err
    assert git(site.root, "status", "--porcelain") == ""


def test_signing_verifies_and_twice_adds_nothing(site, lab, git):
    site.pretend("mine")
    assert "Would add 7 records" in site.sign("--dry-run").out
    assert git(site.root, "status", "--porcelain") == ""
    assert "2 Verification" in site.sign().out
    assert evidence(site) == ["verified", "verified"]
    assert "Added 0 records" in site.sign().out
    assert document(site("validate", "--format", "json"))["findings"] == []
    assert document(site("runner", "list", "--format", "json"))["runners"][0]["signed"] == 2


def _set(*steps, to):
    def change(result, lab):
        for step in steps[:-1]:
            result = result.setdefault(step, {})
        result[steps[-1]] = to(lab) if callable(to) else to

    return change


FAILED_PROBE = {"group": "cheats", "name": "any", "outcome": "failed", "detail": "it passed"}
SKIPPED_PROBE = FAILED_PROBE | {"outcome": "not_applicable"}
TAMPERING = {
    "did not ask": _set("run", "implementationDigest", to=lambda lab: lab.unasked.digest),
    "not in this registry": _set("run", "workloadDigest", to="sha256:" + "0" * 64),
    "not timed as the runner": _set("environment", "settings", to={}),
    "another protocol": _set("run", "protocolDigest", to=lambda lab: lab.protocol.digest),
    "this version of the harness": _set("run", "sourceNative", "source", to="kernelbench"),
    "before the plan": _set("run", "observedAt", to="2026-01-01T00:00:00Z"),
    "in the future": _set("run", "observedAt", to="2999-01-01T00:00:00Z"),
    "disagrees with the raw samples": _set("run", "timing", "latencyNs", "mad", to=1),
    "raw samples do not match": _set("file", to="{}"),
    "log does not match": _set("run", "status", to="incorrect_numerical"),
    "unknown field": _set("run", "verified", to=True),
    "not a result": _set("version", to=2),
    "had qualified": _set("qualification", "probes", to=[SKIPPED_PROBE]),
    "another machine": _set("qualification", "environmentDigest", to="sha256:" + "0" * 64),
    "outcome": _set("qualification", "probes", to=[FAILED_PROBE]),
    "spec": _set("run", to=[]),
}  # fmt: skip


@pytest.mark.parametrize("words", TAMPERING)
def test_one_altered_result_stops_all(site, lab, git, words):
    _, path = site.pretend("mine")
    result = json.loads(path.read_text())
    TAMPERING[words](result, lab)
    path.write_text(json.dumps(result))
    outcome = site.sign()
    assert_refused(site, git, outcome, words)
    assert outcome.err.startswith(f"{path}:1: ")


def test_a_slot_takes_one_run_however_the_folders_are_nested(site, lab, git):
    first = site.pretend("mine")[1]
    (site.results / "shard").mkdir()
    (site.results / "shard" / first.name).write_bytes(first.read_bytes())
    assert site.sign("--dry-run").code == 0
    site.pretend("mine", samples=((5, 6), (7, 8)))
    assert_refused(site, git, site.sign(), "asked for one run")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda path, good: path.symlink_to(good), "symbolic link"),
        (lambda path, good: os.mkfifo(path), "not a plain file"),
        (lambda path, good: path.write_bytes(good.read_bytes()[:300]), "not valid JSON"),
        (lambda path, good: path.write_bytes(b"[" * 100_000), "deep"),
        (lambda path, good: path.write_bytes(b" " * (16 * 2**20 + 1)), "size limit"),
    ],
)
def test_a_file_that_is_no_result_is_refused(site, lab, git, make, words):
    make(site.results / "other.result.json", site.pretend("mine")[0])
    assert_refused(site, git, site.sign(), words)


def test_nothing_else_in_the_folder_reaches_the_registry(site, lab):
    path = site.pretend("mine")[0]
    intruder = Signer("intruder").runner
    path.write_text(json.dumps(json.loads(path.read_text()) | {"runner": intruder.manifest}))
    (site.results / "runner.yaml").write_text(record_yaml(intruder))
    (site.results / "plan.json").write_text("not read")
    assert site.sign().code == 0
    assert [runner.name for runner in open_registry(site.root).all(Runner)] == ["first"]


@pytest.mark.parametrize("content", ["", "[]", '{"version": 2}', '{"version": 1, "tasks": 3}'])
def test_a_file_that_is_no_plan_is_refused(site, lab, git, content):
    site.pretend("mine")
    site.plan_file.write_text(content)
    assert_refused(site, git, site.sign(), f"{site.plan_file}:1: not")


def test_only_the_planned_runners_standing_key_signs(site, lab, git, monkeypatch, tmp_path):
    site.pretend("mine")
    site("runner", "new", "second", "--operator", "Another")
    site.commit()
    assert "with --runner: first, second" in site("retime", "--all").err
    assert_refused(
        site, git, site.sign("--key", default_key_path("second")), "not the key of first"
    )
    pem = default_key_path("first").rename(tmp_path / "elsewhere.pem").read_text()
    assert_refused(site, git, site.sign(), "no key for first")
    monkeypatch.setenv("KLEDGER_SIGNING_KEY", "a secret, but no key")
    assert_refused(site, git, outcome := site.sign(), "not a key")
    assert "a secret" not in outcome.err
    monkeypatch.setenv("KLEDGER_SIGNING_KEY", pem.replace("\n", "\r\n").strip())
    assert site.sign("--dry-run").code == 0
    assert site("runner", "revoke", "first", "--reason", "Lost").code == 0
    site.commit()
    assert_refused(site, git, site.sign(), "is revoked")


@pytest.mark.parametrize("moved", [True, False], ids=["moved", "forged"])
def test_a_false_signature_makes_the_registry_invalid(site, lab, moved):
    site.pretend_and_sign("mine")
    registry = open_registry(site.root)
    true = registry.all(Verification)[0]
    timing = {"primaryStatistic": "median", "latencyNs": {"median": 1}}
    run = build(Run, "record", registry.get(true.run_digest, Run).spec | {"timing": timing})
    signature = (true if moved else Signer("forger").sign(run)).spec["signature"]
    spec = true.spec | {"runDigest": run.digest, "signature": signature}
    for record in (run, build(Verification, "false", spec)):
        (site.root / "registry" / f"x.{record.short}.yaml").write_text(record_yaml(record))
    findings = json.loads(site("validate", "--format", "json").out)["findings"]
    assert [finding["code"] for finding in findings] == ["bad-signature"]
    assert site("rank").code == 1


def test_a_key_that_the_same_pull_request_adds_verifies_nothing(site, lab):
    base = site.commit()
    site("runner", "new", "own", "--operator", "The submitter")
    site.pretend_and_sign("mine", "--runner", "own")
    outcome = site("check", "--base", base, "--format", "json")
    assert outcome.code == 1
    assert '"verified"' not in outcome.out


def test_a_key_is_private_and_never_inside_a_repository(site, git, tmp_path):
    assert stat.S_IMODE(default_key_path("first").stat().st_mode) == 0o600
    git(tmp_path, "init", "-q", "other")
    (tmp_path / "link").symlink_to(site.root)
    for place in (
        site.root / ".kledger/k.pem",
        tmp_path / "other/a/k.pem",
        tmp_path / "link/k.pem",
    ):
        outcome = site("runner", "new", "second", "--operator", "Another", "--key", place)
        assert_refused(site, git, outcome, "must not be inside the repository")
        assert not place.exists()


def test_a_key_is_never_where_kernels_can_read(site, git, tmp_path, monkeypatch):
    monkeypatch.setattr("site.getsitepackages", lambda: [str(tmp_path / "packages")])
    place = tmp_path / "packages/k.pem"
    outcome = site("runner", "new", "second", "--operator", "Another", "--key", place)
    assert_refused(site, git, outcome, "kernels can read")


def test_a_key_is_never_overwritten_nor_left_without_its_record(site, git):
    key = default_key_path("first")
    before = key.read_bytes()
    for arguments, words in {
        ("first", "--operator", "Another"): "named first already",
        ("second", "--operator", "Another", "--key", key): "never overwritten",
        ("second", "--operator", "x" * 201): "operator",
    }.items():
        assert_refused(site, git, site("runner", "new", *arguments), words)
    assert (list(key.parent.iterdir()), key.read_bytes()) == ([key], before)


def test_the_report_ranks_new_results_as_signing_will(site):
    lab = Lab()
    lab.kernel("mine")
    site.merge(lab)
    site.pretend_and_sign("--all", days_ago=2)
    site.pretend("--all", samples=((2000, 2010), (2005, 2020)))
    report = site("runner", "report", site.results, "--plan", site.plan_file)
    unranked = [line for line in report.out.splitlines() if "not ranked" in line]
    assert len(unranked) == 2 and all("1.01 µs" in line for line in unranked)


def test_a_time_from_a_noisy_host_is_not_signed(noise_limit, site, lab, git):
    site.pretend("mine", floors={lab.mine.digest: 17.44, lab.eager.digest: 17.44})
    assert_refused(site, git, site.sign(), "its noise floor was 1,744.0%")
    site.pretend("mine", floors={lab.mine.digest: 0.26, lab.eager.digest: 0.25})
    signed = site.sign()
    assert signed.code == 0 and "Not signed, the machine was too noisy" in signed.err
    assert evidence(site) == ["verified"]


def test_a_time_from_the_plain_timer_is_not_signed(site, monkeypatch):
    monkeypatch.setattr(runner_lab, "H100", replace(runner_lab.H100, timer="torch_events"))
    site.merge(runner_lab.Lab())
    site.pretend("--all")
    refused = site.sign()
    assert refused.code == 1 and "the plain timer" in refused.err
