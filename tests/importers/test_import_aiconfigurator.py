import json
import random

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from kledger.hardware.catalog import HardwareCatalog, shipped_hardware
from kledger.importers.aiconfigurator.medians import read_medians
from kledger.importers.aiconfigurator.scripts import release
from kledger.present.installing import code_url, install_command
from kledger.ranking.pairs import pair
from kledger.ranking.standings import rank
from kledger.records.loading import open_registry
from kledger.records.store import store

H100, AUGUST = "NVIDIA H100 80GB HBM3", "2026-08-05T12:00:00+02:00"
VLLM, SGLANG, TRTLLM = "vllm/0.24.0", "sglang/0.5.14", "trtllm/1.3.0rc20"


def gemm(latency=0.05, m=16, dtype="bfloat16", kernel="torch_flow", **other):
    sizes = {"m": m, "n": 4096, "k": 4096}
    return {"gemm_dtype": dtype, "kernel_source": kernel, **sizes, "latency": latency, **other}


def attention(isl, step, kv="bfloat16", kernel="fa3", **other):
    sizes = {"batch_size": 1, "num_heads": 32, "num_key_value_heads": 8, "head_dim": 128}
    dtypes = {"attn_dtype": "bfloat16", "kv_cache_dtype": kv, "window_size": 0}
    row = {**sizes, **dtypes, "isl": isl, "step": step, "kernel_source": kernel, "latency": 0.3}
    return row | other


def decode(**other):
    return attention(1, 8191, **other)


class Upstream:
    def __init__(self, folder, git, monkeypatch):
        self.folder, self.git, self.monkeypatch = folder, git, monkeypatch
        folder.mkdir()
        git(folder, "init")

    def path(self, release, table="gemm", gpu="h100_sxm", suffix="parquet"):
        family = table.rpartition("_")[2]
        folder = self.folder / f"src/systems/data/{gpu}/{family}/{release}"
        folder.mkdir(parents=True, exist_ok=True)
        return folder / f"{table}_perf.{suffix}"

    def write(self, release, rows, table="gemm", gpu="h100_sxm"):
        shared = {"device": H100, "version": release.partition("/")[2]}
        path = self.path(release, table, gpu)
        pq.write_table(pa.Table.from_pylist([shared | row for row in rows]), path)
        return path

    def commit(self, date=AUGUST):
        self.monkeypatch.setenv("GIT_COMMITTER_DATE", date)
        self.git(self.folder, "add", "--all")
        self.git(self.folder, "commit", "-m", "data")
        return self.git(self.folder, "rev-parse", "HEAD")


@pytest.fixture
def upstream(tmp_path, git, monkeypatch):
    return Upstream(tmp_path / "aiconfigurator", git, monkeypatch)


@pytest.fixture
def imported(upstream, kledger, root):
    def run(*options):
        arguments = upstream.folder, "--root", root, "--format", "json", *options
        outcome = kledger("import", "aiconfigurator", *arguments)
        assert outcome.code == 0, outcome.err
        left_out = {item["reason"]: item["rows"] for item in json.loads(outcome.out)["leftOut"]}
        return rank(open_registry(root)), left_out

    return run


def titles(standings):
    return sorted(entry.implementation.title for entry in standings.entries.values())


def test_engines_meet_in_one_table_with_their_kernels_pins_and_floor(upstream, imported, root):
    store(root, [hardware for hardware in shipped_hardware() if "H100" in hardware.product], [])
    upstream.write(VLLM, [gemm(0.03, dtype="fp8", kernel="CutlassFP8ScaledMMLinearKernel")])
    upstream.write(SGLANG, [gemm(0.04, dtype="fp8", kernel="sglang_sgl_kernel_fp8_scaled_mm")])
    upstream.write(TRTLLM, [gemm(0.02, dtype="fp8")])
    commit = upstream.commit()
    standings, _ = imported()
    (table,) = standings.comparisons
    assert [(e.implementation.title, e.value) for e in table.ranked] == [
        ("TensorRT-LLM 1.3.0rc20 (cuBLAS)", 20_000),
        ("vLLM 0.24.0 (CUTLASS)", 30_000),
        ("SGLang 0.5.14 (CUTLASS)", 40_000),
    ]
    trtllm, vllm, _ = (entry.implementation for entry in table.ranked)
    assert install_command(vllm) == "pip install vllm==0.24.0"
    assert install_command(trtllm).endswith("checkout v1.3.0rc20")
    assert code_url(vllm, standings.registry).endswith("/vllm/tree/v0.24.0")
    assert f"/blob/{commit}/src/systems/data/h100_sxm/" in table.best.run.source_urls[0]
    cost = standings.rooflines.cost(table.workload)
    assert (cost.flops, cost.precision) == (2 * 16 * 4096 * 4096, "fp8")
    assert cost.bytes == 4096 * 4096 + 2 * 2 * 16 * 4096


def test_attention_counts_the_new_token_and_half_of_a_causal_square(upstream, imported):
    upstream.write(SGLANG, [decode(), decode(kv="fp8")], "generation_attention")
    upstream.write(SGLANG, [attention(4096, 0)], "context_attention")
    upstream.commit()
    standings, _ = imported()
    costs = {c.operation.name: standings.rooflines.cost(c.workload) for c in standings.comparisons}
    assert costs["prefill-attention-bf16-aiconfigurator"].flops == 4 * 32 * 128 * 4096 * 4097 // 2
    query = 2 * 2 * 32 * 128
    assert costs["decode-attention-bf16-aiconfigurator"].bytes == 2 * 2 * 8192 * 8 * 128 + query
    assert costs["decode-attention-fp8-aiconfigurator"].bytes == 2 * 8192 * 8 * 128 + query


@pytest.mark.parametrize(
    ("engine", "table", "row", "date", "operation", "harness"),
    [
        (VLLM, "gemm", gemm(dtype="fp8_block"), "2026-05-01", "gemm-fp8-block", "GEMM"),
        (VLLM, "gemm", gemm(dtype="fp8_block"), "2026-06-01", "gemm-fp8-block", "without a graph"),
        (VLLM, "gemm", gemm(), "2026-02-01", "gemm-bf16", "GEMM"),
        (VLLM, "gemm", gemm(), "2026-03-01", "gemm-fp16", "GEMM"),
        (SGLANG, "gemm", gemm(), "2026-02-01", "gemm-fp16", "GEMM"),
        (SGLANG, "gemm", gemm(), "2026-04-23", "gemm-fp16", "GEMM"),
        (VLLM, "gemm", gemm(dtype="nvfp4"), "2026-06-01", "nvfp4", "one copy of the weights"),
        (VLLM, "generation_attention", decode(kv="fp8"), "2026-08-01", "fp8", "cast before"),
        (SGLANG, "generation_attention", decode(kv="fp8"), "2026-05-05", "fp8", "cast before"),
        (SGLANG, "generation_attention", decode(kv="fp8"), "2026-08-01", "fp8", "attention"),
        (TRTLLM, "gemm", gemm(), "2026-03-01", "gemm-bf16", "GEMM"),
        (TRTLLM, "generation_attention", decode(), "2026-08-05", "decode", "with RoPE"),
        (VLLM, "generation_attention", decode(), "2026-06-01", "decode", "the cache write"),
        (VLLM, "generation_attention", decode(), "2026-08-01", "decode", "attention"),
        ("vllm/0.14.0", "generation_attention", decode(), "2026-02-01", "fp16", "attention"),
    ],
)
def test_the_date_tells_what_the_script_timed(
    upstream, imported, engine, table, row, date, operation, harness
):
    upstream.write(engine, [row], table)
    upstream.commit(f"{date}T12:00:00Z")
    (found,) = imported()[0].comparisons
    assert operation in found.operation.name and found.protocol.harness.endswith(harness)


def test_a_row_keeps_its_date_through_moves_conversions_and_additions(upstream, imported):
    text = upstream.path(TRTLLM, suffix="txt")
    for content, date in (("a", "2026-01-10T00:00:00Z"), ("b", "2026-04-23T13:12:17+08:00")):
        text.write_text(content)
        upstream.commit(date)
    text.unlink()
    upstream.write(TRTLLM, [gemm(m=1), gemm(m=16)])
    upstream.commit("2026-05-29T00:00:00Z")
    upstream.write(TRTLLM, [gemm(m=64), gemm(m=1), gemm(0.06, m=16)])
    upstream.commit("2026-06-15T00:00:00Z")
    (upstream.folder / "src").rename(upstream.folder / "core")
    upstream.commit()
    dates = {
        c.workload.axes["m"]: str(c.best.observed_at.date()) for c in imported()[0].comparisons
    }
    assert dates == {1: "2026-01-10", 16: "2026-06-15", 64: "2026-06-15"}


def test_every_row_that_is_left_out_is_counted(upstream, imported):
    unfit = [gemm(m=0), gemm(0.0, m=1), gemm(float("nan"), m=2), gemm(dtype="int4_wo"), gemm(0.07)]
    upstream.write(VLLM, [gemm(), *unfit])
    upstream.write("vllm/0.25.0", [gemm(), gemm(m=1)]).with_name("reuse.yaml").write_text("reuse:")
    upstream.write(SGLANG, [gemm(device="NVIDIA GB200")], gpu="b200_sxm")
    upstream.write(SGLANG, [gemm(power=500.0)])
    upstream.write(SGLANG, [decode(window_size=128), decode(head_dim=64)], "generation_attention")
    upstream.write(TRTLLM, [decode()], "generation_attention")
    upstream.commit("2026-07-01T00:00:00Z")
    standings, left_out = imported("--shape", "all")
    assert [entry.value for entry in standings.entries.values()] == [50_000]
    assert sum(left_out.values()) == 12 and len(left_out) == 10
    assert left_out["borrowed: its folder has a reuse.yaml"] == 2


def test_unlike_work_never_meets_in_a_table(upstream, imported):
    for engine in (SGLANG, TRTLLM):
        upstream.write(engine, [gemm(dtype="fp8_block", device="NVIDIA B200")], gpu="b200_sxm")
    upstream.write(VLLM, [gemm(dtype="fp8"), gemm(0.009)])
    upstream.commit("2026-06-01T00:00:00Z")
    upstream.write(VLLM, [gemm(dtype="fp8", device="NVIDIA B200")], gpu="b200_sxm")
    upstream.commit()
    standings, left_out = imported()
    assert [len(comparison.ranked) for comparison in standings.comparisons] == [1, 1]
    assert sorted(reason.split()[0] for reason in left_out) == ["faster", "fp8", "vLLM's"]


def test_training_leaves_out_the_rows_that_the_importer_does(upstream, imported):
    fixed_scale, from_l2 = gemm(0.05, m=1, dtype="fp8"), gemm(0.002, m=64)
    upstream.write(VLLM, [gemm(0.03), gemm(0.02), fixed_scale, from_l2, gemm(m=0)])
    upstream.write(TRTLLM, [decode()], "generation_attention")
    upstream.write(SGLANG, [gemm(m=128, device="NVIDIA H200")])
    upstream.commit("2026-05-01T12:00:00Z")
    standings, left_out = imported("--shape", "all")
    timings, said = read_medians(upstream.folder, HardwareCatalog(shipped_hardware()))
    assert [entry.value / 1e3 for entry in standings.entries.values()] == [30]
    assert [timing.microseconds for timing in timings] == [30]
    assert len(left_out) >= 5 and all(reason in " ".join(said) for reason in left_out)


def test_a_shape_takes_the_usual_names_and_sizes(upstream, imported):
    upstream.write(VLLM, [decode(), decode(batch_size=2)], "generation_attention")
    upstream.commit()
    [table] = imported("--shape", "bsz=2 ctx=8k")[0].comparisons
    assert (table.workload.axes["batch"], table.workload.axes["seq_len"]) == (2, 8192)


def test_a_shape_that_gives_nothing_is_named(upstream, kledger, root):
    upstream.write(VLLM, [gemm()])
    upstream.commit()
    shapes = "--shape", "m=16", "--shape", "m=17"
    outcome = kledger("import", "aiconfigurator", upstream.folder, "--root", root, *shapes)
    assert '"m=17" gave no run' in outcome.out and '"m=16"' not in outcome.out


def test_rows_that_either_of_two_scripts_may_have_timed_are_left_out(upstream, imported):
    text = upstream.path(SGLANG, suffix="txt")
    for date in ("2026-03-01T00:00:00Z", "2026-05-01T00:00:00Z"):
        text.write_text(date)
        upstream.commit(date)
    text.unlink()
    upstream.write(SGLANG, [gemm()])
    upstream.commit()
    standings, left_out = imported()
    assert not standings.entries and "two unlike scripts" in next(iter(left_out))


def test_the_same_call_seldom_beats_itself_and_a_real_lead_still_wins(upstream, imported):
    draw = random.Random(1)
    for engine, fp8 in ((VLLM, 0.04), (SGLANG, 0.09), (TRTLLM, 0.1)):
        shared = [gemm(0.05 * draw.uniform(1, 1.3), m) for m in range(1, 61)]
        upstream.write(engine, [*shared, gemm(fp8, dtype="fp8")])
    upstream.commit()
    standings, _ = imported("--shape", "n=4096")
    *same, fp8 = standings.comparisons
    assert sum(bool(pair(c.best, c.ranked[-1]).winner) for c in same) <= len(same) / 10
    assert fp8.winner is fp8.best and fp8.best.run.noise_floor == 0.25
    # Another choice of rows measures the same noise, and so adds nothing.
    again, _ = imported("--version", "vllm", "--dtype", "FP8")
    assert again.entries.keys() == standings.entries.keys()


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], ["SGLang 0.5.14", "TensorRT-LLM 1.3.0rc20"]),
        (["--gpu", "NVIDIA H100 SXM5"], ["TensorRT-LLM 1.3.0rc20"]),
        (["--version", "TensorRT-LLM==v1.3.0rc9"], ["TensorRT-LLM 1.3.0rc9"]),
        (["--version", "1.3.0rc9,sglang"], ["SGLang 0.5.14", "TensorRT-LLM 1.3.0rc9"]),
        (["--version", "all", "--shape", "M = 3, 5"], ["TensorRT-LLM 1.3.0rc9"]),
        (["--operation", "Decode"], ["SGLang 0.5.14"]),
    ],
)
def test_options_choose_rows(upstream, imported, options, expected):
    upstream.write("trtllm/1.3.0rc9", [gemm(), gemm(m=3)])
    upstream.write(TRTLLM, [gemm()])
    upstream.write(SGLANG, [decode(device="NVIDIA B200")], "generation_attention", "b200_sxm")
    upstream.commit()
    assert [title.partition(" (")[0] for title in titles(imported(*options)[0])] == expected


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--gpu", "h200"], "h100_sxm"),
        (["--version", "vllm==9"], "vllm==0.24.0"),
        (["--version", "tgi"], "the engines are"),
        (["--shape", "4096x4096"], "GEMM has m, n and k"),
        (["--shape", "m=1 heads=8"], "GEMM has"),
        (["--shape", "m=17"], "no row fits"),
        (["--dtype", "int8"], "fp8-block"),
    ],
)
def test_a_choice_that_fits_nothing_says_what_there_is(upstream, kledger, root, options, message):
    upstream.write(VLLM, [gemm()])
    upstream.commit()
    outcome = kledger("import", "aiconfigurator", upstream.folder, "--root", root, *options)
    assert outcome.code == 1 and message in outcome.err
    assert not list((root / "registry").iterdir())


def test_a_folder_that_cannot_be_trusted_is_refused(upstream, kledger, root, git, tmp_path):
    def refusal(folder):
        outcome = kledger("import", "aiconfigurator", folder, "--root", root)
        assert outcome.code == 1
        return outcome.err

    assert "no git history" in refusal(root)
    (upstream.folder / "README").write_text("empty")
    upstream.commit()
    assert "holds no table" in refusal(upstream.folder)
    upstream.path(VLLM).write_text("not Parquet" * 30)
    upstream.commit()
    assert "gemm_perf.parquet: is not a table" in refusal(upstream.folder)
    git(tmp_path, "clone", "--depth=1", f"file://{upstream.folder}", "shallow")
    assert "--unshallow" in refusal(tmp_path / "shallow")


def test_too_many_runs_are_refused(upstream, kledger, root, monkeypatch):
    monkeypatch.setattr("kledger.importers.aiconfigurator.reading.MOST_RUNS", 1)
    upstream.write(VLLM, [gemm(), gemm(m=1)])
    upstream.commit()
    assert "narrow it" in kledger("import", "aiconfigurator", upstream.folder, "--root", root).err


def test_versions_sort_as_releases_do():
    ordered = ["0.5.6", "0.5.6.post2", "0.5.10", "1.2.0rc5", "1.3.0rc9", "1.3.0rc10", "1.3.0"]
    assert sorted(set(ordered), key=release) == ordered
