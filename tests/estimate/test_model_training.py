import json
import random

import pytest

from factories import environment, implementation
from kledger.estimate.model_file import SHIPPED, dump_model, load_model
from roofline_scenes import CATALOG, scene_of

HEADER = "op,gpu,b,h,latency_ms\n"


def slow_relu_ms(gpu, elements):
    """A made-up world in which memory runs at a third of its peak."""
    return 0.01 + 3 * 8 * elements / CATALOG.resolve(gpu).gigabytes_per_second / 1e6


@pytest.fixture
def timings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    draw = random.Random(0).randint
    shapes = [(draw(8000, 16000), draw(2000, 4000)) for _ in range(40)]
    rows = (
        f"relu,{gpu},{b},{h},{slow_relu_ms(gpu, b * h):.6f}\n"
        for gpu in ("T4", "V100 PCIe", "P4")
        for b, h in shapes
    )
    (tmp_path / "timings.csv").write_text(HEADER + "".join(rows))
    return tmp_path / "timings.csv"


def relu_on(kledger, gpu, *more):
    question = "--op", "relu", "b=12000", "h=3000", "--gpu", gpu, "--format", "json"
    return json.loads(kledger("predict", *question, "--model", "model.json", *more).out)[
        "predictions"
    ][0]


def test_a_model_learns_its_data_and_carries_it_to_another_gpu(kledger, timings):
    assert kledger("train", timings, "--out", "model.json").code == 0
    for gpu, tolerance in (("T4", 0.03), ("A100 PCIe 80GB", 0.15)):
        expected = slow_relu_ms(gpu, 36e6) * 1e6
        assert relu_on(kledger, gpu)["latencyNs"] == pytest.approx(expected, rel=tolerance)
    kledger("train", timings, "--out", "again.json")
    assert (
        timings.with_name("again.json").read_text() == timings.with_name("model.json").read_text()
    )


def test_calibration_widens_the_interval_of_the_gpu_that_needs_it(kledger, timings):
    slower = 3 * slow_relu_ms("T4", 36e6)
    timings.with_name("other.csv").write_text(f"{HEADER}relu,T4,12000,3000,{slower:.6f}\n")
    assert kledger("train", timings, "--calibrate", "other.csv", "--out", "model.json").code == 0
    checked, unchecked = relu_on(kledger, "T4"), relu_on(kledger, "P4")
    assert checked["latencyNs"] * 2.5 < slower * 1e6 <= checked["intervalNs"][1]
    assert unchecked["intervalNs"][1] < 1.2 * unchecked["latencyNs"]
    assert kledger("train", timings, "--calibrate", "other.csv", "--out", "other.csv").code == 1


def test_a_registry_s_baselines_teach_it_a_new_gpu(kledger, timings, root):
    for rows in range(10_000, 14_000, 200):
        scene = scene_of("relu", [[rows, 3000]], [rows, 3000])
        ns, on = round(2e6 * slow_relu_ms("H200", rows * 3000)), environment("NVIDIA H200")
        baseline = implementation(scene.operation, "torch", labels={"baseline": "test"})
        scene.run(baseline, ns, on=on, sourceNative={"source": "test"})
        scene.run("tuned", ns // 3, on=on, sourceNative={"source": "test"})
        scene.store(root)
    outcome = kledger("train", timings, "--out", "model.json", "--with-runs", "--root", root)
    assert "120 rows and 20 runs" in outcome.out
    reply = relu_on(kledger, "H200")
    assert reply["latencyNs"] == pytest.approx(2e6 * slow_relu_ms("H200", 36e6), rel=0.05)
    assert not reply["extrapolated"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("relu,T4,1,1,0", "timings.csv:2: latency_ms must"),
        ("sum,T4,1,1,1", "timings.csv:2: the model does not cover"),
        ("relu,T4,1,1,1", "too few timings"),
    ],
)
def test_bad_timings_write_no_model(kledger, timings, row, message):
    timings.write_text(HEADER + row)
    outcome = kledger("train", timings, "--out", "model.json")
    assert outcome.code == 1
    assert message in outcome.err
    assert not timings.with_name("model.json").exists()


def test_the_shipped_model_reads_back_to_the_same_text():
    assert dump_model(load_model(SHIPPED)) == SHIPPED.read_text()


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:5000],
        lambda text: "[" * 100_000,
        lambda text: text.replace('"trees":[', '"trees":[[99,1,0,0],', 1),
        lambda text: text.replace('"trees":[', '"trees":[NaN,', 1),
        lambda text: text.replace('"launch"', '"lunch"', 1),
        lambda text: text.replace('"version":1', '"version":0'),
    ],
)
def test_a_damaged_model_is_refused(kledger, timings, damage):
    timings.with_name("model.json").write_text(damage(SHIPPED.read_text()))
    outcome = kledger("predict", "--op", "relu", "h=1", "--model", "model.json")
    assert outcome.code == 1
    assert "model.json: " in outcome.err
