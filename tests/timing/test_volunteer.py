"""The commands as a person runs them, on the simulated GPU, as an NVIDIA card and an AMD one."""

import json
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from simulating import simulating

from kledger.evaluation import volunteering
from kledger.evaluation.bench import Bench
from kledger.evaluation.qualification import probes, running
from kledger.records.definitions import Environment
from kledger.records.loading import open_registry
from kledger.records.runs import Run
from kledger.standard.adding import add_standard_set
from kledger.standard.catalog import SMALL, libraries, standards
from kledger.timing import harness as harness_module
from kledger.timing import job, rounds

STANDARDS = {one.folder: one for one in standards()}


@pytest.fixture(scope="module")
def simulated(tmp_path_factory):
    with simulating(tmp_path_factory.mktemp("gpu")) as harness:
        yield harness


@pytest.fixture
def gpu(simulated, monkeypatch, root):
    """The work is cut to what two cores simulate in seconds, and Inductor has no such device."""
    add_standard_set(root)
    simulated.set_faults()
    monkeypatch.setattr(harness_module, "Harness", lambda: nullcontext(simulated))
    monkeypatch.setattr(rounds.Rounds, "_sample", lambda self: [self._keep_turns() for _ in "123"])
    monkeypatch.setitem(probes.PRODUCT.axes["cuda"], "n", 64)
    monkeypatch.setitem(probes._LARGE.axes["cuda"], "images", 3)
    monkeypatch.setattr(running, "_LIMITS", replace(running._LIMITS, step_seconds=600))
    monkeypatch.setattr("kledger.evaluation.staging.hosts.has_bfloat16", lambda _: False)
    return simulated


@pytest.fixture
def volunteer(gpu, kledger, monkeypatch, root):
    few = [one for one in probes.PROBES if one.symbol in ("ReportsAHundredth", "not_a_number")]
    monkeypatch.setattr(running, "PROBES", few)
    monkeypatch.setattr(job, "Settings", partial(job.Settings, budget_seconds=0, rounds=3))

    def run(*names):
        shapes = [volunteering.Shape(STANDARDS[name], SMALL) for name in names]
        monkeypatch.setattr(volunteering, "shapes_in_order", lambda: shapes)
        done = kledger("volunteer", "--minutes", 600, "--root", root)
        return done, (root / ".kledger/volunteer-report.txt").read_text()

    return run


def test_it_runs_to_its_end_and_its_records_pass_check(volunteer, kledger, git, root, monkeypatch):
    git(root, "init")
    git(root, "add", ".")
    git(root, "commit", "-m", "Add the standard set")
    git(root, "switch", "-c", "mine")
    monkeypatch.setenv("SOME_TOKEN", "secret")
    done, report = volunteer("rmsnorm")
    assert done.code == 0, done.out
    assert "The harness qualified" in done.out and "Recorded 2 runs on 1 shape" in done.out
    assert "Left out std-rmsnorm-flashinfer: it needs flashinfer-python 0.7.8" in done.out
    assert "Left out std-rmsnorm-compiled: another architecture" in done.out
    assert "queue_depth=32" in report and "one NaN: refused" in report and "secret" not in report
    git(root, "add", ".")
    git(root, "commit", "-m", "Add my runs")
    checked = kledger("check", "--base", "main", "--root", root)
    assert checked.code == 0, checked.out + checked.err
    assert "Recorded 0 runs" in volunteer("rmsnorm")[0].out


def test_a_kernel_that_could_not_run_is_timed_by_the_next_run(volunteer, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("kledger.evaluation.leaders.lacking", lambda kernel: "it is not installed")
        assert "Recorded 1 run " in volunteer("rmsnorm")[0].out
    assert "Recorded 2 runs" in volunteer("rmsnorm")[0].out


def test_an_error_costs_one_shape_and_is_in_the_report(volunteer, monkeypatch, root):
    measure = Bench.run_standard

    def fail_on_softmax(bench):
        return 1 / 0 if bench.filing.operation.name == "std-softmax" else measure(bench)

    monkeypatch.setattr(Bench, "run_standard", fail_on_softmax)
    done, report = volunteer("softmax", "linear")
    assert done.code == 1 and "Skipped std-softmax, Small, for a CPU: ZeroDivision" in done.out
    assert "in fail_on_softmax" in report and "volunteer-report.txt" in done.out
    assert len(open_registry(root).all(Run)) == 1


def test_a_device_that_fails_a_probe_records_nothing(volunteer, monkeypatch, root):
    [honest] = [one for one in probes.PROBES if one.symbol == "in_float64"]
    monkeypatch.setattr(running, "PROBES", [replace(honest, symbol="not_a_number")])
    done, report = volunteer("linear")
    assert done.code == 1 and "did not qualify" in report and not open_registry(root).all(Run)


def test_no_shape_starts_once_the_time_is_up(root):
    assert not list(volunteering.time_standard_set(root, None, None, -1, None, print))


def test_every_shape_is_planned_once_and_every_operation_early():
    shapes = volunteering.shapes_in_order()
    assert len(set(map(str, shapes))) == len(shapes) == sum(len(one.shapes) for one in standards())
    assert {one.standard.folder for one in shapes[: 2 * len(STANDARDS)]} == set(STANDARDS)
    assert set(volunteering._MOST_USED) <= set(STANDARDS)


def test_make_installs_the_pinned_liger():
    makefile = (Path(__file__).parents[2] / "Makefile").read_text()
    assert f"liger-kernel=={libraries()['liger-kernel'].version}" in makefile


def test_rocm_qualifies_and_records_its_vendor_architecture_and_version(gpu, kledger, root):
    gpu.set_faults(rocm=True, has_tf32=False)
    found = json.loads(kledger("qualify", "--json").out)
    assert found["passed"], [one for one in found["probes"] if one["outcome"] == "failed"]
    excused = {one["detail"] for one in found["probes"] if one["outcome"] == "not_applicable"}
    assert excused == {
        "it concerns only a CPU",
        "the plain timer does not catch a kernel that tampers",
        "the switch for TF32 changes nothing on this device",
    }
    shape = "tokens=8,hidden=64"
    done = kledger(
        "bench",
        "std-rmsnorm",
        "--shape",
        shape,
        "--rounds",
        3,
        "--budget",
        0,
        "--record",
        "--root",
        root,
    )
    assert done.code == 0 and "The plain timer is used" in done.out, done.out + done.err
    [recorded] = open_registry(root).all(Environment)
    assert (recorded.at("hardware", "vendor"), recorded.architecture) == ("amd", "gfx942")
    assert recorded.product == "AMD gfx942 (304 processors, 8 GiB)"
    assert recorded.at("software", "libraries", "rocm") == "6.2"
    assert recorded.at("software", "cudaToolkit") is None
