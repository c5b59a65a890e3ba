import gzip
import json
import random

import pytest
import yaml
from importer_samples import snapshot, standings_of

from kledger.hardware.catalog import shipped_hardware
from kledger.importers.tileops import review
from kledger.present.installing import code_url, install_command
from kledger.records.parsers.expressions import axis_names
from kledger.records.store import store

BENCHMARK = "benchmarks/ops/bench_norm.py"
ROW = {"label": "llama", "dtypes": ["bfloat16"], "x_shape": [2048, 4096]}
PACKAGES = {"tileops": "0.1+g1234567", "torch": "2.13.0+cu132", "flashinfer-python": "0.6.16"}


def case(op="RMSNormFwdOp", label="llama-bfloat16", changes=(), **microseconds):
    found = {"op": op, "op_module": "tileops.ops.norm"}
    for tag, time in (microseconds or {"tileops": 12, "flashinfer": 10}).items():
        figures = {"device_busy_ms": time / 1e3, "latency_ms": time / 500, "timing": "cupti"}
        figures |= {"device_busy_p10_ms": time / 1e3, "device_busy_p90_ms": time / 990}
        figures |= {"n_samples": 200, "n_kernels": 2}
        found |= {f"{tag.replace('_', '-')}_{name}": value for name, value in figures.items()}
    found |= {"baseline_device_busy_ms": 1, **dict(changes)}
    properties = "".join(f'<property name="{k}" value="{v}"/>' for k, v in found.items())
    named = f'classname="benchmarks.ops.bench_norm" name="test_norm[{label}]"'
    return f"<testcase {named}><properties>{properties}</properties></testcase>"


def report(*cases):
    suite = '<testsuites><testsuite timestamp="2026-08-22T18:31:16.119043+00:00">'
    return "\n".join([suite, *cases, "</testsuite></testsuites>"])


class Upstream:
    def __init__(self, folder, git):
        self.folder, self.git, self.results = folder / "TileOPs", git, folder / "night"
        self.results.mkdir()
        git(folder, "init", "TileOPs")

    def commit(self, benchmark="import torch\n\ndef test_norm():\n    pass\n", **workloads):
        rows = workloads or {"RMSNormFwdOp": [ROW]}
        manifest = {op: {"limit": float("inf"), "workloads": rows[op]} for op in rows}
        files = {BENCHMARK: benchmark, "src/tileops/manifest/all.yaml": yaml.dump(manifest)}
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)
        self.git(self.folder, "add", "--all")
        self.git(self.folder, "commit", "--allow-empty", "-m", "code")
        commit = self.git(self.folder, "rev-parse", "HEAD")
        host = {"gpu": "NVIDIA H200", "torch": "2.13.0+cu132"}
        meta = {"commit": commit, "environment": host, "packages": PACKAGES}
        (self.results / "meta.json").write_text(json.dumps(meta))
        return commit


@pytest.fixture
def upstream(tmp_path, git, monkeypatch):
    made = Upstream(tmp_path, git)
    monkeypatch.setattr(review, "REVIEWED", made.commit())
    return made


@pytest.fixture
def attempt(upstream, kledger, root):
    def run(text, *options):
        if text is not None:
            (upstream.results / "bench_results.xml").write_text(text)
        where = upstream.results, "--checkout", upstream.folder, "--root", root
        return kledger("import", "tileops", *where, *options)

    return run


@pytest.fixture
def imported(attempt, root):
    def run(*cases, options=()):
        outcome = attempt(report(*cases), "--format", "json", *options)
        assert outcome.code == 0, outcome.out + outcome.err
        left_out = {item["reason"]: item["rows"] for item in json.loads(outcome.out)["leftOut"]}
        return standings_of(root), left_out

    return run


def test_a_case_is_a_table_with_axes_a_floor_and_pinned_calls(imported, root):
    store(root, shipped_hardware(), [])
    standings, left_out = imported(case(tileops=12, flashinfer=10, torch_compile=14, torch_ref=99))
    (table,) = standings.comparisons
    assert [(e.implementation.title, e.value) for e in table.ranked] == [
        ("FlashInfer 0.6.16", 10_000),
        (f"TileOPs {review.REVIEWED[:7]}", 12_000),
        ("PyTorch 2.13.0 (torch.compile)", 14_000),
    ]
    assert left_out == {"RMSNorm in nine kernels, where PyTorch has one for it": 1}
    assert table.workload.axes == {"tokens": 2048, "hidden": 4096}
    assert table.winner is table.best and table.source == "tileops"
    # The cache is flushed, so the inputs come from memory although they would fit in it.
    floor = standings.rooflines.of(table.best.run).floor
    assert floor.ns == pytest.approx(2049 * 4096 * 2 / 4800, rel=0.01)
    flashinfer, own, _ = (entry.implementation for entry in table.ranked)
    assert install_command(flashinfer) == "pip install flashinfer-python==0.6.16"
    assert f"git checkout {review.REVIEWED} " in install_command(own)
    assert code_url(flashinfer, standings.registry).endswith(f"{review.REVIEWED}/{BENCHMARK}#L3-L4")
    assert table.best.run.description.endswith("a call from Python took 20.0 µs.")


@pytest.mark.parametrize(
    ("rival", "its_p90", "floor", "has_winner"),
    [(104, 105, 0.05, False), (110, 111, 0.05, True), (110, 132, 0.2, False)],
)
def test_a_lead_must_pass_the_widest_spread(imported, rival, its_p90, floor, has_winner):
    spread = {"flashinfer_device_busy_p90_ms": its_p90 / 1e3}
    (table,) = imported(case(tileops=100, flashinfer=rival, changes=spread))[0].comparisons
    assert {entry.run.noise_floor for entry in table.ranked} == {floor}
    assert bool(table.winner) == has_winner


def test_every_figure_that_is_left_out_is_counted(upstream, imported):
    batched = {"label": "b", "dtypes": ["float16"], "q_shape": [8, 32, 128]}
    decode = "GroupedQueryAttentionDecodeWithKVCacheFwdOp"
    upstream.commit(RMSNormFwdOp=[ROW], **{decode: [batched | {"kv_shape": [8, 64, 8, 128]}]})
    standings, left_out = imported(
        case(decode, "b-float16"),
        case(label="unlisted-bfloat16"),
        case(tileops=5),
        case(tileops=5, newcomer=4),
        case(changes={"flashinfer_timing": "cuda-events"}),
        case().replace("</testcase>", "<failure/></testcase>"),
    )
    assert not standings.entries
    assert left_out == {
        "FlashInfer's batched decoding is called without tensor cores": 2,
        "the manifests do not give its shape": 2,
        "no rival is timed beside TileOPs": 1,
        "a rival that the importer does not know": 1,
        "not timed by CUPTI": 1,
        "no rival is left beside it": 2,
        "a case that was skipped, or failed": 2,
    }


def test_a_setting_or_an_optional_input_makes_another_operation(upstream, imported):
    image = {"dtypes": ["float16"], "input_shape": [2, 8, 9, 9], "C_out": 4, "kH": 3, "kW": 3}
    extras = {"a": {}, "b": {"bias_shape": [4]}, "c": {"mode": "wrap"}, "d": {"kW": 5}}
    upstream.commit(Conv2dFwdOp=[image | {"label": k, "stride": 2} | v for k, v in extras.items()])
    cases = (case("Conv2dFwdOp", f"{label}-float16", tileops=5, torch=9) for label in extras)
    standings, left_out = imported(*cases)
    assert sorted(table.operation.title for table in standings.comparisons) == [
        "Convolution, 2D, fp16 (TileOPs)",
        "Convolution, 2D, mode=wrap, fp16 (TileOPs)",
        "Convolution, 2D, with bias, fp16 (TileOPs)",
    ]
    assert left_out == {"an operation, or a form of one, that is not imported": 2}
    flops = {standings.rooflines.cost(table.workload).flops for table in standings.comparisons}
    assert flops == {2 * (2 * 4 * 4 * 4) * (8 * 3 * 3)}


def test_a_benchmark_that_nobody_has_read_is_left_out(upstream, imported):
    upstream.commit("def test_norm():\n    call_it_otherwise()\n")
    standings, left_out = imported(case())
    assert not standings.entries and "--trust-changed" in next(iter(left_out))
    assert len(imported(case(), options=["--trust-changed"])[0].entries) == 2


def test_the_branch_and_a_packed_folder_give_the_same_records(upstream, attempt, kledger, root):
    packed = upstream.results / "bench_results.xml.gz"
    packed.write_bytes(gzip.compress(report(case()).encode()))
    assert attempt(None).code == 0
    before = snapshot(root)
    assert "git fetch origin" in kledger("import", "tileops", upstream.folder, "--root", root).err
    assert "--checkout" in kledger("import", "tileops", upstream.results, "--root", root).err
    git, clone = upstream.git, upstream.folder
    git(clone, "switch", "--orphan", "nightly-bench")
    (clone / "bench_results.xml").write_text("\ufeff" + report(case()), "utf-8", newline="\r\n")
    (clone / "meta.json").write_bytes((upstream.results / "meta.json").read_bytes())
    git(clone, "add", "--all")
    git(clone, "commit", "-m", "night")
    git(clone, "switch", "main")
    assert kledger("import", "tileops", clone, "--root", root).code == 0
    assert snapshot(root) == before
    packed.write_bytes(packed.read_bytes()[:-9])
    assert "not a whole gzip file" in attempt(None).err


def test_importing_again_corrects_a_figure(imported):
    imported(case())
    (table,) = imported(case(tileops=8, flashinfer=10))[0].comparisons
    assert [entry.value for entry in table.ranked] == [8000, 10_000]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (report(case(), case(changes={"tileops_device_busy_ms": "nan"})), ":3: "),
        (report(case(changes={"flashinfer_n_samples": ""})), "flashinfer_n_samples"),
        (report(case()).replace("2026-08-22T", "soon"), "timestamp"),
        (report(case(tileops=1, vllm=2)), "packages.vllm is missing"),
        (report(case())[:-20], "not valid XML"),
        ('<!DOCTYPE a [<!ENTITY b "c">]>' + report(case()), "DOCTYPE"),
        ("<html/>", "no JUnit report"),
        ("<a>" * 100, "levels"),
    ],
    ids=range(8),
)
def test_a_bad_report_is_refused_and_nothing_is_written(attempt, root, text, said):
    outcome = attempt(text)
    assert outcome.code == 1 and said in outcome.out + outcome.err
    assert not snapshot(root)


def test_any_row_gives_whole_sizes_or_none():
    chance = random.Random(0)
    templates = [template for found in review.TEMPLATES.values() for template in found]
    values = 1, 2, 64, 0, -1, 2.5, "x", None, [], [4, 4], [4] * 3, [4] * 4, [[1]], {}, 2**60
    fitted = 0
    for template in templates:
        tensors = template.tensors(f"{template.inputs} {template.outputs}", "")
        keys = [*template.read, *(f"{tensor.name}_shape" for tensor in tensors[:1])]
        for _ in range(30):
            row = {key: chance.choice(values[: chance.choice((3, 99))]) for key in keys}
            if sizes := template.sizes(row | dict(template.when)):
                fitted += 1
                assert all(type(size) is int and size >= 0 for size in sizes.axes.values())
                assert axis_names(template.flops or "0") <= {*sizes.axes, *template.derived}
    assert fitted > 100
