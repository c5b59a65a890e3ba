import gzip
import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factories import implementation
from kledger.estimate.estimates import predict
from kledger.estimate.measured import Estimator
from kledger.estimate.model_file import shipped_model
from kledger.estimate.timings import read_timings
from kledger.hardware.dtypes import ARITHMETIC
from kledger.roofline.formulas import FORMULAS, parse_problem
from roofline_scenes import CATALOG, H100, matmul_scene, scene_of, standings_of

LINEAR = "--op", "linear", "m=4096", "k=4096", "n=4096"


@pytest.fixture(autouse=True)
def outside_any_registry(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def ask(kledger):
    def predictions(*arguments):
        outcome = kledger("predict", *arguments, "--format", "json")
        assert outcome.code == 0, outcome.err
        return json.loads(outcome.out)["predictions"]

    return predictions


def test_one_question_outside_any_registry(ask, kledger):
    (reply,) = ask(*LINEAR, "--gpu", "Tesla V100-PCIE-32GB", "--dtype", "torch.float32")
    low, high = reply["intervalNs"]
    assert reply["floorNs"] == pytest.approx(2 * 4096**3 / 14.13e3, abs=1)
    assert reply["floorNs"] <= low < reply["latencyNs"] < high < 1.5 * reply["floorNs"]
    assert (reply["method"], reply["extrapolated"], reply["estimate"]) == ("model", False, True)
    assert "not a measurement" in kledger("predict", *LINEAR, "--gpu", "t4").out


@pytest.mark.parametrize(
    ("spelled", "plain"),
    [
        ("rmsnorm tokens=512 hidden=4096", "rmsnorm b=512 h=4096"),
        ("rmsnorm num_tokens=512 hidden_size=4096", "rmsnorm b=512 h=4096"),
        ("softmax rows=512 vocab=4096", "softmax b=512 h=4096"),
        ("linear tokens=512 k=64 n=128", "linear m=512 k=64 n=128"),
    ],
)
def test_tokens_are_the_rows_of_a_norm_or_a_product(ask, spelled, plain):
    first, second = (ask("--gpu", "T4", "--op", *text.split()) for text in (spelled, plain))
    assert first == second


def test_a_large_product_is_never_limited_by_memory():
    large = parse_problem("linear", "fp32", dict.fromkeys("mkn", 4096))
    assert "memory" not in {predict(large, gpu).limit for gpu in CATALOG.all}
    thin = parse_problem("bmm", "fp32", {"b": 512, "m": 1024, "k": 1, "n": 1024})
    assert predict(thin, CATALOG.resolve("P4")).limit == "memory"


def test_all_gpus_side_by_side_in_an_empty_registry(ask, kledger, root):
    assert [r["gpu"] for r in ask(*LINEAR, "--root", root)] == [h.product for h in CATALOG.all]
    assert ask(*LINEAR, "--gpu", "all") == ask(*LINEAR)
    text = kledger("predict", *LINEAR).out
    assert text.index("H200") < text.index("T4")


def test_predicting_imports_neither_numpy_nor_torch():
    script = (
        "import sys; sys.modules.update(numpy=None, torch=None, sklearn=None, scipy=None)\n"
        f"from kledger.cli.main import main; main(['predict', *{LINEAR}])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


def spread(estimate):
    return estimate.interval_ns[1] / estimate.latency_ns


def test_the_interval_widens_away_from_what_was_trained_on():
    def on(gpu, b):
        return predict(
            parse_problem("bmm", "fp32", {"b": b, "m": 512, "k": 512, "n": 512}),
            CATALOG.resolve(gpu),
        )

    known, far = on("V100 PCIe", 512), on("V100 PCIe", 8192)
    assert spread(known) < spread(far)
    assert spread(known) < spread(on("H200", 512)) < spread(on("MI300X", 512))
    assert (known.notes, far.extrapolated) == ((), True)
    assert "b = 1 to 1,025" in far.notes[0]


@pytest.mark.parametrize(
    "question",
    [
        "--op conv2d b=8 c=64 h=56 w=56 f=64 r=3",
        "--op attention b=4 heads=8 s=1024 d=64",
        "--op sum b=64 h=4096",
        "--op bmm --dtype bf16 b=4 m=64 k=64 n=64",
    ],
)
def test_the_rest_is_answered_by_the_roofline_and_says_so(ask, question):
    (reply,) = ask(*question.split(), "--gpu", "H200")
    assert reply["method"] == "roofline"
    assert "roofline alone" in reply["notes"][0]


@given(st.data(), st.sampled_from(CATALOG.all), st.sampled_from(["fp32"] * 8 + list(ARITHMETIC)))
def test_an_estimate_is_never_under_the_floor(data, gpu, dtype):
    name = data.draw(st.sampled_from(["bmm", "linear", "add", "copy", "softmax", "layernorm"]))
    sizes = st.integers(0, 15).flatmap(lambda power: st.integers(1, 2**power))
    estimate = predict(
        parse_problem(name, dtype, {a: data.draw(sizes) for a in FORMULAS[name].axes}), gpu
    )
    low, high = estimate.interval_ns
    assert estimate.floor_ns <= low <= estimate.latency_ns < high


@pytest.mark.parametrize(
    "axes", ["b=1 m=1 k=1 n=1", "m=8000000 k=8000000 n=8000000", "m=1 n=1 k=1099511627776"]
)
def test_extreme_shapes_get_an_answer_on_every_gpu(ask, axes):
    for reply in ask("--op", "bmm", *axes.split()):
        assert reply["floorNs"] <= reply["latencyNs"]
        assert reply["fitsInMemory"] == (reply["bytes"] == 12)


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("--op softmx b=1 h=1", 1, 'did you mean "softmax"'),
        ("--op bmm m=1 k=1", 1, "no size is given for n"),
        ("--op relu h=1 q=1", 1, "unknown axis q"),
        ("--op relu h=0", 1, "between 1 and"),
        ("--op relu b=99999999999 h=99999999999", 1, "far past any GPU"),
        ("--op relu h=1 --dtype string", 1, "no peak for dtype"),
        ("--op relu h=1 --gpu A100", 1, "more than one GPU"),
        ("--op conv2d c=3 f=4 h=2 w=2 r=5", 1, "larger than the padded image"),
        ("--op relu h=1 --root nowhere", 1, "no registry/"),
        ("--op relu h=-1", 2, "AXIS=N"),
        ("--op relu h=1 H=2", 2, "twice"),
        ("--op relu --batch file.csv", 2, "with --batch"),
        ("h=1", 2, "give --op"),
    ],
)
def test_a_bad_question_gets_its_reason(kledger, arguments, code, message):
    outcome = kledger("predict", *arguments.split())
    assert (outcome.code, outcome.out) == (code, "")
    assert message in outcome.err


def test_a_batch_keeps_its_order_and_ignores_the_measured_times(ask, tmp_path):
    file = tmp_path / "questions.csv"
    file.write_text(
        "\ufeffOp;GPU;b;m;k;n;h;latency_ms\r\nln;Tesla T4;8192;;;;1024;1,5\r\n\r\n"
        "linear;NVIDIA L4;1;4096;4096;4096;;99\r\n"
    )
    assert ask("--batch", file) == [
        *ask("--op", "layernorm", "--gpu", "t4", "b=8192", "h=1024"),
        *ask(*LINEAR, "--gpu", "l4"),
    ]


def test_a_bad_row_is_named_by_its_line(kledger, tmp_path):
    (tmp_path / "q.csv").write_text("op,gpu,b,h\nrelu,T4,1,2\nrelu,H100,1,2\n")
    outcome = kledger("predict", "--batch", "q.csv")
    assert (outcome.code, outcome.out) == (1, "")
    assert 'q.csv:3: "H100" could be more than one GPU' in outcome.err


def test_the_nearest_runs_come_first(ask, root):
    runs = []
    for side in (512, 2048, 8192):
        scene = matmul_scene(side)
        runs.append(scene.run("kernel", side**3))
        scene.store(root)
    (reply,) = ask("--op", "gemm", "m=3000", "k=3000", "n=3000", "--gpu", H100, "--root", root)
    assert [near["run"] for near in reply["nearestRuns"]] == [runs[at].digest for at in (1, 2, 0)]


def estimated_gpus(scene):
    return {e.hardware.product for e in Estimator(standings_of(scene)).unmeasured(scene.workload)}


def test_a_workload_is_estimated_on_gpus_without_a_run_where_the_error_is_measured():
    scene = matmul_scene()
    scene.run("kernel", 3_000_000)
    gpus = estimated_gpus(scene)
    assert {"NVIDIA T4", "NVIDIA H200"} <= gpus
    assert not gpus & {"NVIDIA H100 SXM5", "NVIDIA B200", "AMD MI300X"}
    assert not gpus & {"NVIDIA RTX 3090", "NVIDIA RTX 4090", "NVIDIA L4", "NVIDIA A10"}
    in_bf16 = estimated_gpus(matmul_scene(dtype="bf16"))
    assert {"NVIDIA B200", "NVIDIA L4"} <= in_bf16
    assert not in_bf16 & {"NVIDIA T4", "AMD MI300X", "NVIDIA A10"}
    assert not in_bf16 & {"NVIDIA RTX 3090", "NVIDIA RTX 4090", "NVIDIA RTX 5090"}


@pytest.mark.parametrize(("ns", "is_shown"), [(2_800_000, True), (30_000_000, False)])
def test_no_estimate_stands_beside_a_baseline_that_it_cannot_explain(ns, is_shown):
    scene = matmul_scene()
    baseline = implementation(scene.operation, "torch", labels={"baseline": "test"})
    scene.run(baseline, ns, sourceNative={"source": "test"})
    assert bool(estimated_gpus(scene)) == is_shown


def test_a_workload_gets_no_estimate_whose_interval_is_assumed():
    assert not estimated_gpus(scene_of("rmsnorm", [[4096, 4096]], [4096, 4096], "bf16"))
    for side, dtype in ((4096, "fp16"), (4096, "fp8_e4m3"), (4099, "bf16"), (2**17, "bf16")):
        assert not estimated_gpus(matmul_scene(side, dtype))


@pytest.mark.parametrize(("vectors", "is_shown"), [(1, True), (3, False)])
def test_a_fused_product_gets_no_estimate_of_the_product_alone(vectors, is_shown):
    scene = scene_of("gemm", [[4096, 4096]] * 2 + [[4096]] * vectors, [4096, 4096])
    assert bool(estimated_gpus(scene)) == is_shown


def test_the_shipped_model_has_seen_neither_h100_nor_l4():
    trained = {name for family in shipped_model().values() for name in family.gpus}
    assert {name.split()[1] for name in trained} == {"A100", "P100", "P4", "T4", "V100"}


def test_a_gpu_whose_measured_error_is_large_gets_a_wide_interval_and_no_place_on_a_page():
    estimate = predict(
        parse_problem("linear", "fp32", dict.fromkeys("mkn", 4096)), CATALOG.resolve("P4")
    )
    assert estimate.interval_ns[0] * 2.9 < estimate.latency_ns
    assert "NVIDIA P4" not in estimated_gpus(matmul_scene())


@pytest.mark.parametrize("dtype", ["fp32", "bf16"])
def test_an_interval_allows_for_a_harness_that_hides_the_launch(dtype):
    estimate = predict(
        parse_problem("softmax", dtype, {"b": 2048, "h": 128}), CATALOG.resolve("RTX 3090")
    )
    assert estimate.interval_ns[0] < 6000 < estimate.latency_ns


def test_an_interval_allows_for_too_few_rows_to_fill_the_gpu():
    few, many = (parse_problem("layernorm", "fp32", {"b": b, "h": 2**26 // b}) for b in (16, 4096))
    assert spread(predict(few, CATALOG.resolve(H100))) > 20
    assert spread(predict(many, CATALOG.resolve(H100))) < 2


def test_the_intervals_cover_each_gpu_s_test_timings(shared_data):
    covered = {}
    for timing in read_timings(shared_data / "neusight" / "test.csv.gz", CATALOG):
        low, high = predict(timing.sized, CATALOG.resolve(timing.chip.name)).interval_ns
        group = covered.setdefault((timing.sized.family, timing.chip.name), [])
        group.append(low <= timing.microseconds * 1e3 <= high)
    assert len(covered) == 30
    assert [key for key, rows in covered.items() if sum(rows) < 0.9 * len(rows)] == []


def test_the_shipped_model_keeps_its_accuracy(shared_data, tmp_path):
    lines = gzip.decompress((shared_data / "neusight" / "test.csv.gz").read_bytes()).splitlines()
    (tmp_path / "fifth.csv").write_bytes(b"\n".join(lines[::5]))
    errors = {}
    for timing in read_timings(tmp_path / "fifth.csv", CATALOG):
        estimate = predict(timing.sized, CATALOG.resolve(timing.chip.name))
        assert estimate.floor_ns <= timing.microseconds * 1e3
        # The manual explains why no model of the training file can meet these rows.
        if (timing.sized.family, timing.chip.name) != ("linear", "NVIDIA P4"):
            error = abs(estimate.latency_ns / 1e3 / timing.microseconds - 1)
            errors.setdefault(timing.sized.family, []).append(error)
    limits = {"bmm": 0.12, "linear": 0.12, "elementwise": 0.02, "softmax": 0.18, "layernorm": 0.14}
    assert {f for f, limit in limits.items() if sum(errors[f]) / len(errors[f]) > limit} == set()
