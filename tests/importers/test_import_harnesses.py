"""Files in the form that each benchmark tool writes, with made-up figures."""

import csv
import io
import json
import re

import pytest
from importer_samples import WRONG_VALUES, places, snapshot, standings_of, with_value

from kledger.errors import LedgerError
from kledger.importers.harnesses.cutlass import read_cutlass
from kledger.importers.harnesses.google_benchmark import read_google_benchmark
from kledger.importers.harnesses.nvbench import read_nvbench
from kledger.importers.harnesses.pytest_benchmark import read_pytest_benchmark
from kledger.importers.own_results import OwnResults
from kledger.importers.results import ImportOptions
from kledger.records.registry import Registry
from kledger.records.runs import Run

STATED = "--gpu", "L4", "--date", "2026-03-31"
GIVEN = ImportOptions(gpu="L4", date="2026-03-31T00:00:00Z")
PERF_REPORT = """\
N,causal,Triton (GB/s),Torch (native) (GB/s)
256.000000,True,400.500000,200.250000
512.000000,True,,300.125000
"""
TRITONBENCH = """\
(M, N);aten-latency;aten-tflops;tuned-v2-accuracy;tuned-v2-speedup;tuned-v2-latency;tuned-v2-tflops
(8, 16);0.5;2.5;1.0;2.0;0.25;5.0
(8, 32);1.5;2.5;0.0;2.0;0.75;5.0
(8, 64);2.5;2.5;CUDA OOM;;;
(8, 128);3.5;2.5;not supported;;;
average;2.0;2.5;;;;
"""
CUTLASS = """\
Problem,Provider,OperationKind,Operation,Disposition,Status,m,A,alpha,split_k_slices,cta_m,Bytes,\
Flops,Flops/Byte,Runtime,GB/s,GFLOPs
1,CUTLASS,gemm,wide,passed,success,64,f16:row,1,1,128,8,16,2,0.5,1.5,2.5
2,CUTLASS,gemm,wide,not_verified,success,64,f16:row,1,2,128,8,16,2,0.25,1.5,2.5
1,CUTLASS,gemm,narrow,incorrect,success,64,f16:row,1,1,64,8,16,2,0.125,1.5,2.5
1,CUTLASS,gemm,odd,failed,internal,64,f16:row,1,1,32,8,16,2,0,,
1,CUTLASS,gemm,new,not_supported,success,64,f16:row,1,1,32,8,16,2,0,,
"""


def state(impl, seconds=None, skip=None):
    def typed(name, kind, value):
        return {"name": name, "type": kind, "value": str(value)}

    figures = {"cold/time/cpu/mean": 9, "batch/time/gpu/mean": 9, "cold/time/gpu/mean": seconds}
    figures["cold/time/gpu/stdev/relative"] = 0.05
    summaries = [
        {"tag": f"nv/{tag}", "data": [typed("value", "float64", value)]}
        for tag, value in figures.items()
    ]
    return {
        "device": 1,
        "axis_values": [typed("Impl", "string", impl), typed("Elements", "int64", 64)],
        "summaries": summaries if seconds else None,
        "is_skipped": bool(skip),
        "skip_reason": skip,
    }


def nvbench(*states):
    devices = [{"id": 0, "name": "Tesla T4"}, {"id": 1, "name": "NVIDIA A10"}]
    return {"devices": devices, "benchmarks": [{"name": "copy", "states": list(states)}]}


def google(*entries):
    benchmarks = [{"name": e["run_name"], "time_unit": "us", "cpu_time": 1} | e for e in entries]
    return {"context": {"date": "2026-03-30T12:00:00+02:00"}, "benchmarks": benchmarks}


def pytest_entry(impl, median):
    return {
        "fullname": f"tests/test_norm.py::test_norm[{impl}-shape0]",
        "group": None,
        "params": {
            "impl": f"UNSERIALIZABLE[<function {impl} at 0x7f00>]",
            "shape": [8, 16],
            "dtype": "UNSERIALIZABLE[torch.bfloat16]",
            "bias": True,
        },
        "stats": {"median": median, "mean": 9, "rounds": 5},
    }


NVBENCH = nvbench(
    state("a", 0.001),
    state("b", 0.00103),
    state("c", skip="Too small."),
    state("d", skip="Unexpected error: out of memory"),
)
GOOGLE = google(
    {"run_name": "BM_a/8/n:4/repeats:2/manual_time", "real_time": 9},
    {"run_name": "BM_a/8/n:4/repeats:2/manual_time", "real_time": 11},
    {"run_name": "BM_a/8/n:4/repeats:2/manual_time", "aggregate_name": "cv", "real_time": 0.1},
    {"run_name": "BM_b/8/n:4/manual_time", "aggregate_name": "mean", "real_time": 20},
    {"run_name": "BM_b/8/n:4/manual_time", "aggregate_name": "stddev", "real_time": 1},
    {"run_name": "BM_c/8/n:4/manual_time", "error_occurred": True, "real_time": 0},
    {"run_name": "BM_d/8/n:4/manual_time", "skipped": True, "real_time": 0},
    {"run_name": "BM_a", "aggregate_name": "BigO"},
)
PYTEST = {
    "machine_info": {},
    "commit_info": {"id": "a" * 40, "dirty": False},
    "datetime": "2026-03-30T12:00:00.5+00:00",
    "benchmarks": [pytest_entry("fused", 0.001), pytest_entry("plain", 0.004)],
}
FILES = {
    "perf_report": ("triton", PERF_REPORT),
    "tritonbench": ("triton", TRITONBENCH),
    "cutlass": ("cutlass", CUTLASS),
    "nvbench": ("nvbench", NVBENCH),
    "google": ("google-benchmark", GOOGLE),
    "pytest": ("pytest-benchmark", PYTEST),
}


def text_of(content):
    return content if isinstance(content, str) else json.dumps(content, indent=1)


@pytest.fixture
def load(kledger, root, tmp_path):
    def load(tool, content, *options, saved=str):
        path = tmp_path / ("t.csv" if isinstance(content, str) else "t.json")
        path.write_bytes(saved(text_of(content)).encode())
        return kledger("import", tool, path, "--root", root, *options)

    return load


def results(root):
    """By kernel and sizes: the value, or how the run failed."""
    return {
        (e.implementation.title, *dict(sorted(e.comparison.workload.axes.items())).values()): (
            e.value if e.run.passed else e.run.status
        )
        for e in standings_of(root).entries.values()
        if "SUPERSEDED" not in e.reasons
    }


def test_perf_report(load, root):
    output = load("triton", PERF_REPORT, "--operation", "softmax", *STATED).out
    assert "Left out 1 row" in output and "Read as axes: N and causal." in output
    assert results(root) == {
        ("Triton", 256): 400.5,
        ("Torch (native)", 256): 200.25,
        ("Torch (native)", 512): 300.125,
    }
    table = standings_of(root).comparisons[0]
    assert (table.operation.title, table.unit) == ("softmax, causal=true", "gbps")
    assert table.best.implementation.title == "Triton" and not table.best.run.published_by


def test_a_perf_report_in_doubt_asks_for_its_axes_and_unit(load, root):
    text, options = "N,p,a,b\n8,0.5,2,3.5\n", ("--operation", "dropout", *STATED)
    assert "NAME=axis" in load("triton", text, *options, "--unit", "ns").err
    options += "--axis", "N", "--axis", "p"
    assert '"a" has no unit' in load("triton", text, *options).err
    assert load("triton", text, *options, "--unit", "us").code == 0
    assert results(root) == {("a", 8): 2000, ("b", 8): 3500}


@pytest.mark.parametrize("axes", [(), ("--axis", "M", "--axis", "N")])
def test_lines_named_for_a_metric_lose_no_size(load, root, axes):
    text = "M,N,a-tflops,b-tflops\n8.0,2.0,1.5,2.5\n8.0,4.0,3.5,4.5\n"
    load("triton", text, "--operation", "mm", *STATED, *axes)
    assert results(root) == {("a", 8, 2): 1.5, ("b", 8, 2): 2.5, ("a", 8, 4): 3.5, ("b", 8, 4): 4.5}


def test_whole_figures_are_not_taken_for_sizes_and_oom_is_no_figure(load, root):
    text, options = "N,a,b\n8,15,25.5\n16,35,OOM\n", ("--operation", "mm", *STATED, "--unit", "ns")
    assert "NAME=axis" in load("triton", text.replace("OOM", "45.5"), *options).err
    assert "Left out 1 row" in load("triton", text, *options, "--axis", "N").out
    assert results(root).keys() == {("a", 8), ("a", 16), ("b", 8)}


def test_only_tritonbench_is_known_to_write_milliseconds(load, root):
    text, options = "N,a-latency\n8,1.5\n", ("--operation", "mm", *STATED)
    for unit in (), ("--unit", "tflops"):
        assert "is a time with no unit" in load("triton", text, *options, *unit).err
    load("triton", text, *options, "--unit", "us")
    load("triton", "N;hw_roofline;b-latency\n8;9.5;1.5\n", *options)
    assert results(root) == {("a", 8): 1500, ("b", 8): 1.5e6}


def test_only_kernels_are_ranked(load, root):
    text = "N,a,a+,a-min,a+-max,Speedup,peak\n8,1.5,2.5,0.5,3.5,1.7,9.5\n"
    options = "--operation", "mm", *STATED, "--unit", "us", "--ignore"
    assert 'no column "top" for --ignore' in load("triton", text, *options, "top").err
    assert "a-min, a+-max and Speedup" in load("triton", text, *options, "Peak").out
    assert results(root) == {("a", 8): 1500, ("a+", 8): 2500}


def test_tritonbench(load, root):
    assert (
        "Left out 1 row: skipped" in load("triton", TRITONBENCH, "--operation", "mm", *STATED).out
    )
    found = results(root)
    assert [found["tuned-v2", 8, n] for n in (16, 32, 64)] == [
        250_000,
        "incorrect_numerical",
        "resource_exceeded",
    ]
    assert len(found) == 7
    again = load("triton", TRITONBENCH, "--operation", "mm", *STATED, "--unit", "TFLOP/s")
    assert "Superseded" not in again.out
    contested = (c for c in standings_of(root).comparisons if c.is_contested)
    assert {c.unit: c.best.speedup for c in contested} == {"ns": 2, "tflops": 2}


def test_cutlass(load, root):
    output = load("cutlass", CUTLASS, *STATED).out
    assert "Left out 1 row: skipped" in output and "1 failed case as runtime_error" in output
    assert results(root) == {
        ("wide", 1, 64): 500_000,
        ("wide split_k_slices=2", 1, 64): 250_000,
        ("narrow", 1, 64): "incorrect_numerical",
        ("odd", 1, 64): "runtime_error",
    }
    assert {c.operation.title for c in standings_of(root).comparisons} == {"gemm, fp16, a=f16:row"}


def test_nvbench(load, root):
    assert "Left out 1 row: skipped" in load("nvbench", NVBENCH, *STATED).out
    assert results(root) == {("a", 64): 1e6, ("b", 64): 1.03e6, ("d", 64): "runtime_error"}
    table = standings_of(root).comparisons[0]
    assert (table.environment.product, [e.rank for e in table.ranked]) == ("NVIDIA A10", [1, 1])
    assert "Superseded 1 run" in load("nvbench", nvbench(state("b", 0.5)), *STATED).out


def test_google_benchmark(load, root):
    output = load("google-benchmark", GOOGLE, "--gpu", "L4", "--operation", "copy").out
    assert output.count("Left out 1 row") == 2
    assert results(root) == {
        ("BM_a", 8, 4): 10_000,
        ("BM_b", 8, 4): 20_000,
        ("BM_c", 8, 4): "runtime_error",
    }
    ranked = standings_of(root).comparisons[0].ranked
    assert [entry.run.noise_floor for entry in ranked] == pytest.approx([2**0.5 / 10, 0.05])
    assert ranked[0].run.spec["observedAt"] == "2026-03-30T10:00:00Z"


@pytest.mark.parametrize("options", [(), ("--operation", "mm")])
def test_google_arguments_part_cases_or_name_kernels(load, root, options):
    names = "8x8", "16x16", "1k", "8k", "impl:cublas/M:4", "impl:mine/M:4", "dtype:fp16/M:4"
    entries = ({"run_name": f"BM_mm/{name}", "real_time": 1} for name in names)
    load("google-benchmark", google(*entries), *STATED, *options)
    tables = standings_of(root).comparisons
    (rivals,) = (table.ranked for table in tables if len(table.entries) > 1)
    assert {entry.implementation.title.split()[-1] for entry in rivals} == {"cublas", "mine"}
    assert len(tables) == 6


def test_tests_of_one_name_in_two_folders_stay_apart(load, root):
    names = [f"{folder}/test_perf.py::test_forward" for folder in ("conv", "gemm")]
    entries = [pytest_entry("a", 1) | {"fullname": name, "params": None} for name in names]
    load("pytest-benchmark", PYTEST | {"benchmarks": entries}, *STATED)
    assert sorted(table.operation.title for table in standings_of(root).comparisons) == names


def test_a_baseline_keeps_its_name_under_an_operation(load, root):
    load("pytest-benchmark", PYTEST, *STATED, "--operation", "norm", "--baseline", "plain")
    assert standings_of(root).comparisons[0].best.speedup == 4


def test_pytest_benchmark(load, root):
    load("pytest-benchmark", PYTEST, "--gpu", "L4", "--baseline", "plain")
    (table,) = standings_of(root).comparisons
    assert table.operation.title == "tests/test_norm.py::test_norm, bf16, bias=true"
    assert results(root) == {("fused aaaaaaa", 8, 16): 1e6, ("plain aaaaaaa", 8, 16): 4e6}
    assert (table.best.speedup, table.best.implementation.commit) == (4, "a" * 40)


@pytest.mark.parametrize(
    ("tool", "content", "options", "message"),
    [
        ("triton", PERF_REPORT, (), "give --operation, --gpu and --date"),
        ("triton", PERF_REPORT, (*STATED, "--operation", "a", "--unit", "ms"), "in gbps, not ms"),
        ("triton", "N,a\n", STATED, "holds no table"),
        ("cutlass", CUTLASS, (), "give --gpu and --date"),
        ("cutlass", CUTLASS, (*STATED, "--baseline", "cublas"), 'has no kernel "cublas"'),
        ("nvbench", GOOGLE, STATED, "give the file that NVBench's --json writes"),
        ("nvbench", nvbench(), STATED, "holds no results"),
    ],
    ids=range(7),
)
def test_what_is_missing_is_said_once(load, root, tool, content, options, message):
    (line,) = load(tool, content, *options).err.splitlines()
    assert message in line
    assert snapshot(root) == {}


def as_windows_saves(text):
    return "\ufeff" + text.replace("\n", "\r\n")


def as_a_spreadsheet_saves(text):
    """In German, under a title: semicolons, decimal commas and no trailing zeros."""
    rows = list(csv.reader(text.splitlines(), delimiter=";" if ";" in text else ","))
    blank = [""] * len(rows[0])

    def shown(cell):
        if re.fullmatch(r"\d+\.\d+", cell):
            return f"{float(cell):g}".replace(".", ",")
        return cell.upper() if cell in ("True", "False") else cell

    saved = io.StringIO()
    rows = [["Timings", *blank[1:]], blank, *(map(shown, row) for row in rows), blank]
    csv.writer(saved, delimiter=";").writerows(rows)
    return "\ufeff" + saved.getvalue()


@pytest.mark.parametrize("name", FILES)
def test_a_file_saved_again_gives_the_same_records(load, name):
    tool, content = FILES[name]

    def added(saved):
        options = *STATED, "--operation", "a", "--dry-run", "--format", "json"
        return json.loads(load(tool, content, *options, saved=saved).out)["added"]

    assert added(str) == added(as_windows_saves) != []
    if isinstance(content, str):
        assert added(str) == added(as_a_spreadsheet_saves)


@pytest.mark.parametrize(
    ("read", "sound"),
    [
        (read_nvbench, nvbench(state("a", 0.001))),
        (read_google_benchmark, GOOGLE | {"benchmarks": GOOGLE["benchmarks"][:2]}),
        (read_pytest_benchmark, PYTEST | {"benchmarks": PYTEST["benchmarks"][:1]}),
    ],
)
def test_no_value_ends_in_a_traceback(tmp_path, read, sound):
    refused = 0
    for place in places(sound):
        for value in (*WRONG_VALUES, "inf", "1e300"):
            (tmp_path / "t.json").write_text(json.dumps(with_value(sound, place, value)))
            found = OwnResults(tmp_path / "t.json", "own-test", GIVEN, Registry())
            try:
                read(found)
                refused += bool(found.finish().findings)
            except LedgerError:
                refused += 1
    assert refused > len(list(places(sound)))


def test_the_tools_own_samples(kledger, root, shared_data):
    def run(tool, name, *options):
        path = shared_data / "tools" / name
        return kledger("import", tool, path, "--root", root, *STATED, *options).out

    assert "Left out 38 rows" in run("nvbench", "nvbench.json")
    assert "14 BenchmarkRun" in run("google-benchmark", "google-benchmark.json")
    assert "6 BenchmarkRun" in run("triton", "triton-tflops.csv", "--operation", "attention")
    found = results(root)
    assert found["attention", 32, 16, 16, 512, 512] == 261.379483
    assert found["BM_NotBadTimeUnit",] == 4e8
    profile = OwnResults(shared_data / "tools" / "cutlass.csv", "own-test", GIVEN, Registry())
    read_cutlass(profile)
    runs = [record for record in profile.finish().records.values() if isinstance(record, Run)]
    assert (len(runs), sum(run.passed for run in runs), runs[0].primary.value) == (
        1210,
        1200,
        133414,
    )
