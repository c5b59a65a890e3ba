import json
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kledger.estimate.estimates import predict
from kledger.estimate.families import ENGINES, family_of
from kledger.estimate.model_file import SHIPPED_FOR_ENGINES, dump_model, load_model
from kledger.estimate.signatures import parse_named
from kledger.importers.aiconfigurator.operations import BF16, FP8, FP8_BLOCK, Kind, operation_of
from kledger.records.registry import Registry
from kledger.roofline.formulas import parse_problem
from roofline_scenes import CATALOG

GEMM = {"m": 64, "n": 4096, "k": 8192}
REQUEST = {"batch": 8, "seq_len": 4096, "heads": 32, "kv_heads": 8, "head_dim": 128}
HEADS = "heads=32 kvheads=8 d=128"


@pytest.fixture
def ask(kledger, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def prediction(question, gpu="H200"):
        outcome = kledger("predict", *question.split(), "--gpu", gpu, "--format", "json")
        assert outcome.code == 0, outcome.err
        return json.loads(outcome.out)["predictions"][0]

    return prediction


@pytest.mark.parametrize(
    "spellings",
    [
        (
            "--op gemm --dtype float8_e4m3fn m=64 n=4096 k=8192",
            "--op gemm --dtype E4M3 m=64 out_features=4k in_features=8K",
        ),
        (
            f"--op attention --dtype bf16 b=8 s=4096 causal=1 {HEADS}",
            "--op prefill batch=8 seq_len=4096 num_heads=32 kv_heads=8 head_dim=128",
            "--op prefill b=8 s=4k num_attention_heads=32 num_key_value_heads=8 head_dim=128",
            "--op std-attention-prefill b=8 s=4k heads=32 num_key_value_heads=8 d=128",
            "--op std-attention-prefill batch=8 seq=4096 heads=32 kv_heads=8 head_dim=128",
        ),
        (
            f"--op attention --dtype bf16 s=1 skv=8090 {HEADS}",
            f"--op decode context=8090 {HEADS}",
            f"--op decode-attention seq_len=8090 {HEADS}",
            "--op std-attention-decode batch=1 context=8192 heads=32 kv_heads=8 head_dim=128",
        ),
    ],
)
def test_each_spelling_of_a_question_gets_the_engines_model(ask, spellings):
    first, *others = map(ask, spellings)
    assert (first["describes"], first["errorIsMeasured"], first["notes"]) == (ENGINES, True, [])
    assert {other["latencyNs"] for other in others} == {first["latencyNs"]}


def test_a_batch_takes_the_same_spellings(ask, tmp_path):
    (tmp_path / "q.csv").write_text("op,batch,context,heads,kv_heads,d\ndecode,4,900,32,8,128\n")
    assert ask("--batch q.csv") == ask(f"--op decode b=4 skv=900 {HEADS}")
    (tmp_path / "q.csv").write_text(
        "op,dtype,context,num_attention_heads,num_key_value_heads,d\ndecode,e4m3,128k,32,8,128\n"
    )
    assert ask("--batch q.csv") == ask(f"--op decode --dtype fp8 skv=131072 {HEADS}")


def test_a_batch_drops_no_number_in_silence(kledger, ask, tmp_path):
    (tmp_path / "q.csv").write_text("op,h,n,groups_kv,who\nrelu,8,,4,me\nrelu,8,2,4,me\n")
    outcome = kledger("predict", "--batch", "q.csv", "--gpu", "T4")
    assert outcome.code == 0
    assert outcome.err.splitlines() == [
        'q.csv:2: ignored column "groups_kv", no axis of relu',
        'q.csv:3: ignored column "n", no axis of relu',
    ]
    (tmp_path / "q.csv").write_text("op,h,hidden_size\nrelu,8,16\n")
    assert "q.csv:2: axis h is given twice" in kledger("predict", "--batch=q.csv", "--gpu=T4").err


def test_json_tells_block_fp8_from_fp8(ask):
    replies = [ask(f"--op gemm --dtype {dtype} m=1 k=4k n=4k") for dtype in ("fp8", "fp8_block")]
    assert [(r["dtype"], r["scaledDtype"]) for r in replies] == [
        ("fp8", "fp8"),
        ("fp8", "fp8_block"),
    ]


@pytest.mark.parametrize(
    ("question", "gpu", "note"),
    [
        ("--op std-linear-fp8 m=64 n=4k k=8k", "H200", "includes quantising"),
        ("--op gemm --dtype nvfp4 m=1 n=4k k=4k", "B200", "70% of fp8's time"),
        ("--op gemm --dtype bf16 m=1 n=4k k=4k", "RTX 5090", "this kind of GPU"),
        (f"--op decode context=64k {HEADS}", "H200", "Few timings"),
        ("--op prefill s=1k heads=8 d=512", "H200", "Few timings"),
    ],
)
def test_an_estimate_says_why_the_measured_error_does_not_hold(ask, question, gpu, note):
    reply = ask(question, gpu)
    assert (reply["method"], reply["errorIsMeasured"]) == ("model", False)
    assert note in " ".join(reply["notes"])


@pytest.mark.parametrize(
    ("kind", "precision", "family"),
    [
        (Kind.gemm, BF16, "gemm bf16"),
        (Kind.gemm, FP8, "gemm fp8"),
        (Kind.gemm, FP8_BLOCK, "gemm fp8_block"),
        (Kind.prefill, BF16, "prefill bf16"),
        (Kind.decode, BF16, "decode bf16"),
        (Kind.decode, FP8, "decode fp8"),
    ],
)
def test_a_registry_s_operation_is_known_by_its_tensors(kind, precision, family):
    operation, axes = operation_of(kind, precision), GEMM if kind is Kind.gemm else REQUEST
    sized = parse_named(Registry([operation]), operation.name, None, axes)
    assert (family_of(sized), sized.prequantised) == (family, False)
    assert sized.work == parse_problem(kind, precision.name, axes).work


@pytest.mark.parametrize(
    ("question", "message"),
    [
        (f"--op decode {HEADS}", "no size is given for context"),
        (f"--op prefill s=8 seq_len=9 {HEADS}", "axis s is given twice"),
        ("--op prefill s=8 heads=8 kv_heads=32 d=64", "kvheads=32 is more than heads=8"),
        ("--op std-linear m=1", "takes m, n and k"),
        ("--op std-linear-fp8 m=0 n=1 k=1", "axis m must be between"),
        ("--op std-moe tokens=1 hidden=8 intermediate=8 experts=2 top_k=1", "no single operation"),
    ],
)
def test_a_bad_question_gets_its_reason(kledger, ask, question, message):
    outcome = kledger("predict", *question.split())
    assert (outcome.code, outcome.out) == (1, "")
    assert message in outcome.err


def width(sized, gpu):
    estimate = predict(sized, CATALOG.resolve(gpu))
    return estimate.interval_ns[1] / estimate.latency_ns


def test_the_interval_widens_away_from_the_training_data():
    sized = parse_problem("gemm", "bf16", GEMM)
    assert width(sized, "H200") < width(sized, "H20") < width(sized, "MI300X")
    assert width(parse_problem("gemm", "bf16", {**GEMM, "n": 50257}), "B200") > 2
    causal, full = (
        parse_problem("prefill", "bf16", {**REQUEST, "causal": mask}) for mask in (1, 0)
    )
    assert width(causal, "B200") < width(full, "B200")


def test_a_gpu_without_the_arithmetic_gets_the_roofline():
    assert predict(parse_problem("gemm", "fp8", GEMM), CATALOG.resolve("A10G")).method == "roofline"


@given(st.data(), st.sampled_from(CATALOG.all), st.sampled_from(Kind))
def test_any_shape_gets_an_estimate_above_the_floor(data, gpu, kind):
    most = 22 if kind is Kind.gemm else 11
    sizes = st.integers(0, most).flatmap(lambda power: st.integers(1, 2**power))
    dtype = data.draw(st.sampled_from(["bf16", "fp16", "fp8", "fp8_block", "nvfp4"]))
    axes = {axis: data.draw(sizes) for axis in kind.axes}
    if "heads" in axes:
        axes["kv_heads"], axes["heads"] = sorted((axes["kv_heads"], axes["heads"]))
    estimate = predict(parse_problem(kind, dtype, axes), gpu)
    low, high = estimate.interval_ns
    assert estimate.floor_ns <= low <= estimate.latency_ns < high


def test_the_shipped_model_reads_back_to_the_same_text():
    assert dump_model(load_model(SHIPPED_FOR_ENGINES)) == SHIPPED_FOR_ENGINES.read_text()


def made_up_ms(m):
    return 0.02 + m * 2e-4


@pytest.fixture
def write_table(tmp_path):
    pa, pq = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")

    def write(device, engine, version, *slownesses):
        same = {"device": f"NVIDIA {device}", "version": version}
        same |= {"gemm_dtype": "bfloat16", "n": 4096, "k": 4096}
        rows = [
            {**same, "kernel_source": str(slowness), "m": m, "latency": made_up_ms(m) * slowness}
            for slowness in slownesses
            for m in range(0, 3200, 32)
        ]
        folder = tmp_path / "tables" / device / "gemm" / engine / version
        folder.mkdir(parents=True)
        pq.write_table(pa.Table.from_pylist(rows), folder / "gemm_perf.parquet")
        return folder

    return write


def test_training_on_tables_learns_the_median_of_the_latest_engines(kledger, ask, write_table):
    for gpu in ("H200", "B200"):
        for engine, slowness in (("vllm", 1), ("sglang", 2), ("trtllm", 9)):
            write_table(gpu, engine, "0.10.0", slowness)
        write_table(gpu, "vllm", "0.9.0", 50)
        (write_table(gpu, "vllm", "0.11.0", 50) / "reuse.yaml").touch()
    write_table("L40S", "vllm", "0.10.0", 0.01)
    write_table("L40S", "sglang", "0.10.0", 0.1)
    write_table("Z9000", "vllm", "0.10.0", 1)
    outcome = kledger("train", "tables", "--out", "model.json")
    assert "from 198 rows" in outcome.out
    assert "under the floor" in outcome.out
    assert "2 tables: borrowed" in outcome.out and "faster than memory" in outcome.out
    assert "no Hardware record describes NVIDIA Z9000" in outcome.out
    reply = ask("--model model.json --op gemm --dtype bf16 m=1600 n=4096 k=4096")
    assert reply["latencyNs"] == pytest.approx(2e6 * made_up_ms(1600), rel=0.05)


@pytest.mark.parametrize("slownesses", [(1, 3, 5), (5, 1, 3), (5, 3, 1)])
def test_an_engine_counts_with_its_fastest_kernel(write_table, tmp_path, slownesses):
    from kledger.importers.aiconfigurator.medians import read_medians

    write_table("B200", "sglang", "0.10.0", *slownesses)
    timings, _ = read_medians(tmp_path / "tables", CATALOG)
    times = {timing.sized.axes["m"]: timing.microseconds for timing in timings}
    assert times == {m: made_up_ms(m) * 1e3 for m in range(32, 3200, 32)}


def test_a_folder_without_sound_tables_trains_nothing(kledger, ask, write_table, tmp_path):
    assert "holds no table such as" in kledger("train", ".", "--out", "model.json").err
    (write_table("H200", "vllm", "1.0", 1) / "gemm_perf.parquet").write_text("a pointer")
    assert "is not a table of times" in kledger("train", ".", "--out", "model.json").err
    assert not (tmp_path / "model.json").exists()


def test_the_shipped_model_still_fits_the_formulas(shared_data):
    """A change to a formula without training again shows here. The benchmark holds rows out."""
    pytest.importorskip("pyarrow")
    from kledger.importers.aiconfigurator.medians import read_medians

    timings, _ = read_medians(shared_data / "aiconfigurator" / "a100_sxm", CATALOG)
    errors = {}
    for timing in timings[::20]:
        time = predict(timing.sized, CATALOG.resolve(timing.chip.name)).latency_ns / 1e3
        errors.setdefault(family_of(timing.sized), []).append(abs(time / timing.microseconds - 1))
    assert len(errors) == 3
    assert max(map(mean, errors.values())) < 0.05
