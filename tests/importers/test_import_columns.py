"""Columns that are no axis, no time or no kernel, and the option that says what each is."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from importer_samples import snapshot, standings_of

from kledger.importers.observations import Observations
from kledger.importers.own_results import OwnResults
from kledger.importers.results import ImportOptions
from kledger.importers.spreadsheet import read_spreadsheet
from kledger.records import limits
from kledger.records.registry import Registry

DATED = "--gpu", "L4", "--date", "2026-03-31"
STATED = "--operation", "op", *DATED


@pytest.fixture
def load(kledger, root, tmp_path):
    """Rows are parted by spaces, and each further argument is a --column or an option's word."""

    def load(rows, *more, tool="csv", options=STATED, name="t.csv"):
        text = rows if "\n" in rows else rows.replace(" ", "\n") + "\n"
        (tmp_path / name).write_text(text)
        words = (word for one in more for word in (["--column", one] if "=" in one else [one]))
        return kledger("import", tool, tmp_path / name, "--root", root, *options, *words)

    return load


def tables(root):
    """By what sets each table apart: its ranked kernels, best first, with their values."""
    return {
        (c.operation.title, *c.workload.axes.values()): [
            (entry.implementation.title, entry.value) for entry in c.ranked
        ]
        for c in standings_of(root).comparisons
    }


def refusal(outcome, root):
    assert (outcome.code, snapshot(root)) == (1, {})
    return outcome.err


@pytest.mark.parametrize("device", ["cuda", "CUDA:1", "0", "gpu", "GPU 0", "hip", "/device:GPU:0"])
def test_a_device_that_names_no_gpu_gives_way_to_the_option(load, root, device):
    sheet = f"kernel,device,time_ns\nmine,{device},1\n"
    assert "names no GPU" in refusal(load(sheet, options=("--operation", "a", *DATED[2:])), root)
    load(sheet)
    assert "Superseded" not in load(sheet.replace(",1\n", ",2\n"), "--gpu", "T4").out
    assert {c.environment.product for c in standings_of(root).comparisons} == {"L4", "T4"}


def test_a_device_may_stand_beside_the_gpu_and_no_option_may_be_one(load, root):
    assert "names no GPU" in refusal(load("kernel,ms a,1", "--gpu", "cuda"), root)
    load("kernel,device,gpu_name,ms a,cuda:0,T4,1")
    assert standings_of(root).comparisons[0].environment.product == "T4"


@pytest.mark.parametrize(
    ("heading", "no", "yes", "stated"),
    [
        ("correct", "False", "True", ()),
        ("Passed", "0", "1", ()),
        ("allclose", "FAIL", "", ()),
        ("status", "false", "true", ()),
        ("matches_ref", "no", "yes", ["matches_ref=correct"]),
    ],
)
def test_a_wrong_kernel_is_not_ranked(load, root, heading, no, yes, stated):
    load(f"kernel,M,time_ns,{heading} mine,8,1,{no} torch,8,5,{yes}", *stated)
    assert tables(root) == {("op", 8): [("torch", 5)]}


@pytest.mark.parametrize(
    ("headings", "mine", "torch"),
    [
        ("matches_ref", ["True", "False"], ["True", "True"]),
        ("good", ["1", "0"], ["1", "1"]),
        ("result", ["FAIL", "FAIL"], ["PASS", "PASS"]),
        ("max_abs", ["0.01", "0.02"], ["0", "0"]),
        ("max_abs,rel", ["0.01,0.5", "0.02,0.25"], ["0,0", "0,0"]),
        ("compile_ms", ["900", "950"], ["2", "3"]),
    ],
)
def test_an_outcome_is_never_taken_for_an_axis(load, root, headings, mine, torch):
    rows = (f"mine,{m},1,{mine[at]} torch,{m},2,{torch[at]}" for at, m in enumerate((4, 8)))
    sheet = f"kernel,M,time_ns,{headings} {' '.join(rows)}"
    said = refusal(load(sheet), root)
    assert f"t.csv:1: {headings.replace(',', ' and ')} may be what was measured" in said
    load(sheet, *(f"{heading}=ignore" for heading in headings.split(",")))
    assert tables(root) == {("op", m): [("mine", 1), ("torch", 2)] for m in (4, 8)}


def test_one_kernel_s_outcome_is_asked_about_too(load, root):
    sheet = "kernel,M,time_ns,util a,2,1,0.5 a,4,2,0.6 a,8,3,0.7"
    assert "util may be what was measured" in refusal(load(sheet), root)
    assert load(sheet, "util=axis").code == 0


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("M,kernel,ms 8,a,1 ,b,2 16,a,3 ,b,4", ":3: no m in this row"),
        ("M,kernel,ms 8,a,1 ,b,2 ,c,3 16,b,3 ,a,4 ,c,5", "(also on lines 4, 6, 7)"),
        ("M,N,kernel,ms 8,2,a,1 ,,b,2 ,4,a,3 ,,b,4", ":3: no m and no n in this row"),
        ("M,N,kernel,ms 8,2,a,1 ,4,a,2", ":3: no m in"),
        ("dtype,shape,kernel,ms bf16,8x8,a,1 ,,b,2", ":3: no shape and no dtype in"),
        ("M,kernel,ms 8,a,1 8,b,2 16,a,3 ,b,4", ":5: no m in"),
    ],
)
def test_merged_cells_are_refused(load, root, sheet, message):
    assert message in refusal(load(sheet), root)


@pytest.mark.parametrize(
    ("sheet", "cases"),
    [
        ("kernel,w,ns a,4,1 b,4,2 a,,1 b,,2", [("op", 4), ("op",)]),
        ("kernel,M,w,ns a,2,4,1 b,2,4,2 a,8,,1 b,8,,2", [("op", 2, 4), ("op", 8)]),
        ("kernel,w,ns a,4,1 a,n/a,1 b,4,2 b,-,2", [("op", 4), ("op",)]),
        ("kernel,p,k,ns a,0.9,,1 b,0.90,,2 a,,50,1 b,,50,2", [("op, p=0.9",), ("op", 50)]),
        ("kernel,p,ns a,0.5,1 a,0.25,1 b,0.5,2 b,0.25,2", [("op, p=0.5",), ("op, p=0.25",)]),
    ],
)
def test_an_axis_may_be_fractional_or_absent(load, root, sheet, cases):
    assert "Warning" not in load(sheet).out
    assert tables(root) == {case: [("a", 1), ("b", 2)] for case in cases}


@given(st.data())
def test_a_grid_is_refused_if_and_only_if_its_cells_were_merged(tmp_path_factory, data):
    sizes = data.draw(st.lists(st.sampled_from(["2", "4", "8", "0.5"]), min_size=1, unique=True))
    kernels = st.permutations("abc"[: data.draw(st.integers(2, 3))])
    is_merged = data.draw(st.booleans())
    rows = [
        f"{'' if is_merged and at else size},{kernel},1"
        for size in sizes
        for at, kernel in enumerate(data.draw(kernels))
    ]
    (path := tmp_path_factory.getbasetemp() / "grid.csv").write_text(
        "\n".join(["m,impl,ms", *rows])
    )
    results = OwnResults(path, "csv", ImportOptions("op", "L4", "2026-03-31T00:00:00Z"), Registry())
    read_spreadsheet(results)
    assert any("merged" in found.message for found in results.batch.findings) == is_merged
    assert is_merged or not results.batch.findings


@pytest.mark.parametrize(
    ("headings", "stated", "metric", "value"),
    [
        ("mean_us,median_us,std_us", (), "latency:median:ns", 2000),
        ("mean_us,median_us,std_us", ["mean_us=latency"], "latency:mean:ns", 1000),
        ("mean_tflops,p50_tflops,speedup", (), "throughput:median:tflops", 2),
        ("gflops,ms,speedup", (), "latency:unspecified:ns", 2e6),
        ("time_ms,elapsed_us,speedup", ["elapsed_us=time"], "latency:unspecified:ns", 2000),
        ("perf,t,speedup", ["perf=ignore", "2=ignore", "T=median_ms"], "latency:median:ns", 2e6),
        ("时间,gflops,speedup", ["时间=us"], "latency:unspecified:ns", 1000),
        ("Gb/s,std_us,speedup", ["Gb/s=GB/s"], "throughput:unspecified:gbps", 1),
    ],
)
def test_which_figure_is_ranked(load, root, headings, stated, metric, value):
    load(f"kernel,{headings} a,1,2,3", *stated)
    (table,) = standings_of(root).comparisons
    assert (table.metric, table.best.value, table.workload.axes) == (metric, value, {})


@pytest.mark.parametrize("heading", ["Gb/s", "Gbps", "Gbit/s", "Bandwidth (Gib/s)"])
def test_bits_are_not_read_as_bytes(load, root, heading):
    assert "is unclear" in refusal(load(f"kernel,{heading}\na,800\n", "--unit", "gbps"), root)
    lines = f"N,a ({heading})\n8,800.5\n"
    assert "is unclear" in refusal(load(lines, "--unit", "gbps", tool="triton"), root)


@pytest.mark.parametrize(
    ("stated", "message"),
    [
        (["size=axis"], 'has no column "size" for --column'),
        (["M=width"], '"width" is no role'),
        (["M=axis", "m=ignore"], "is given two roles"),
        (["M=kernel", "kernel=impl"], '"kernel" and "M" each mean implementation'),
    ],
)
def test_a_mistaken_role_is_refused(load, root, stated, message):
    assert message in refusal(load("kernel,M,ms a,8,1", *stated), root)


def test_a_role_overrules_a_heading(load, root):
    load("kernel,backend,samples,ns 3,a,8,1", "backend=kernel", "kernel=axis", "samples=axis")
    assert standings_of(root).comparisons[0].workload.axes == {"kernel": 3, "samples_axis": 8}
    assert load("kernel,ms a,1", "--column", "kernel").code == 2


def test_one_run_reports_every_problem(load, root):
    sheet = (
        "name,M,time,date,url a,8,1,soon,ftp://x b,8k,2,2026-03-31,,extra c,wide,fast,2026-03-31"
    )
    said = refusal(load(sheet, options=()), root)
    causes = "no column kernel", "--operation and --gpu", ":2: date", ":2: url", ":2: latency"
    assert [c for c in (*causes, ":3: 6 cells", ":4: m is", ":4: latency") if c not in said] == []


@pytest.mark.parametrize(
    ("sheet", "difference"),
    [
        ("kernel,M,block,warps,ms a,8,64,4,1 b,8,128,8,2", "block and warps"),
        ("kernel,torch,ms a,2.8,1 b,2.8,2 c,2.9,3 d,2.9,4", "torch_version"),
        ("kernel,M,errors,ms a,8,0,2 b,8,37,1 a,16,0,4 b,16,0,3", "errors"),
        ("kernel,M,regs,ms a,8,32,2 b,8,32,1 c,8,64,3 a,16,32,4 c,16,32,3", "regs"),
    ],
)
def test_rivals_in_separate_tables_get_a_warning(load, sheet, difference):
    said = load(sheet).out
    assert "share no table" in said and f"differ in {difference}." in said


@pytest.mark.parametrize(
    ("limit", "message"),
    [
        ("RESULTS", ":32: over the limit of 30 rows"),
        ("ROW_FINDINGS", ":31: reading stopped here"),
        ("FILE_VALUES", ":12: over the limit"),
    ],
)
def test_endless_bad_rows_end_in_a_short_refusal(load, root, monkeypatch, limit, message):
    monkeypatch.setattr(limits, limit, 30)
    said = refusal(load("kernel,M,ms" + " a,8,slow" * 90), root)
    assert message in said and len(said.splitlines()) <= 2


def test_a_wide_table_is_held_to_the_limit_of_results(load, root, monkeypatch):
    monkeypatch.setattr(limits, "RESULTS", 3)
    outcome = load("N,a,b 8,1.5,2.5 16,1.5,2.5", "--unit", "us", tool="triton")
    assert ":3: over the limit of 3 results" in refusal(outcome, root)


@pytest.mark.parametrize("row", ["a," * 30_000, '"a\n",' * 500_000], ids=["cells", "lines"])
def test_an_endless_row_is_refused(load, root, row):
    assert ":2: this row is over the limit" in refusal(load(f"kernel,ms\n{row}\n"), root)


@pytest.mark.parametrize(
    "extra",
    [
        "a-std,b-std",
        "max_error,a/b",
        "a-wobble,b-wobble",
        "cosine,Memory (MB)",
        "a_tflops,c",
        "a-q1,b-q1",
    ]
    + [f"c,{name}" for name in ("MaxAbsErr", "a_over_b", "mae", "rel", "aStdDev")],
)
def test_triton_asks_for_its_kernels_where_a_line_may_be_none(load, root, extra):
    text, unit = f"N,a,b,{extra}\n8,1.5,2.5,0.25,0.5\n", ("--unit", "us")
    assert "--column NAME=kernel" in refusal(load(text, *unit, tool="triton"), root)
    load(text, *unit, "a=kernel", "b=kernel", tool="triton")
    assert tables(root) == {("op", 8): [("a", 1500), ("b", 2500)]}


def test_naming_one_of_triton_s_sizes_makes_no_kernel_of_another(load, root):
    load("N,p,torch,torch-compile 8,0.5,2,1.5", "--unit", "us", "p=axis", tool="triton")
    assert tables(root) == {("op, p=0.5", 8): [("torch-compile", 1500), ("torch", 2000)]}


NVBENCH = """\
Benchmark,Device,Device Name,N (pow2),N,Skipped,Items,Samples,CPU Time (sec),Noise,GPU Time (sec),\
Noise,Elem/s (elem/sec),Samples,Batch GPU (sec),Impl,Rows
copy,0,Tesla T4,2^4,16,No,64,300,9e-06,0.5,2e-06,0.02,8e6,700,1e-06,,
copy,0,Tesla T4,2^5,32,Yes,,,,,,,,,,,
scan,0,Tesla T4,,,No,64,200,9e-06,0.5,4e-06,0.03,8e6,700,1e-06,cub,8
"""


def test_nvbench_s_csv(load, root):
    reversed_columns = "".join(",".join(r.split(",")[::-1]) + "\n" for r in NVBENCH.splitlines())
    assert "in the order" in refusal(load(reversed_columns, tool="nvbench"), root)
    assert "Left out 1 row: skipped" in load(NVBENCH, tool="nvbench", options=DATED).out
    assert tables(root) == {("copy", 16): [("copy", 2000)], ("scan", 8): [("cub", 4000)]}
    best = standings_of(root).comparisons[0].best
    assert (best.run.noise_floor, best.primary.samples) == (0.02, 300)
    assert best.comparison.environment.product == "Tesla T4"


def test_cutlass_says_what_it_did_not_verify(load, root):
    header = "Problem,Provider,OperationKind,Operation,Disposition,Status,m,tag,Runtime"
    rows = "a,passed,success,8,x,1", "b,not_verified,success,8,y,2", "c,not_verified,internal,8,z,1"
    sheet = " ".join([header, *(f"1,CUTLASS,gemm,{row}" for row in rows)])
    assert "did not check" in load(sheet, "tag=ignore", tool="cutlass").out
    (table,) = standings_of(root).comparisons
    assert ["not_verified" in (e.run.description or "") for e in table.ranked] == [False, True]


@pytest.mark.parametrize(
    "ids",
    [
        ["a-cfg0", "a-cfg1", "b-cfg0", "b-cfg1"],
        ["a-cfg0", "a-cfg1", "b-cfg2", "b-cfg3"],
        ["small-a", "large-a", "small-b", "large-b"],
        ["a_small", "a_large", "b_small", "b_large"],
    ],
)
def test_a_parameter_that_pytest_cannot_write_keeps_rivals_together(load, root, ids):
    entries = [
        {
            "fullname": f"t.py::test_op[{test_id}]",
            "params": {"impl": "ab"[at // 2], "cfg": f"UNSERIALIZABLE[<C object at 0x{at % 2}>]"},
            "stats": {"median": 1 + at, "rounds": 5},
        }
        for at, test_id in enumerate(ids)
    ]
    text = json.dumps({"machine_info": {}, "benchmarks": entries}) + "\n"
    load(text, tool="pytest-benchmark", options=DATED, name="t.json")
    assert [[name for name, _ in rows] for rows in tables(root).values()] == [["a", "b"]] * 2
    assert not any("=a" in title or "-a" in title for (title,) in tables(root))


def test_runs_of_one_figure_are_not_all_compared_with_each_other(load, monkeypatch):
    sheet = "kernel,M,ms " + " ".join(f"a,{m},1" for m in range(40))
    looks, stated = [], Observations.stated
    monkeypatch.setattr(Observations, "stated", lambda *given: looks.append(1) or stated(*given))
    load(sheet)
    assert "Superseded 40 runs" in load(sheet, "--dtype", "bf16").out
    assert len(looks) <= 3 * 40


def test_the_published_layouts(load, root, shared_data):
    def sheet(name, *more, **options):
        return load((shared_data / "sheets" / f"{name}.csv").read_text(), *more, **options)

    assert ":3: no m in this row" in refusal(sheet("merged-cells"), root)
    assert "unclear" in refusal(sheet("gigabits"), root)
    assert "max_abs may be" in refusal(sheet("bare-unit"), root)
    assert len(refusal(sheet("sparse-axes"), root).splitlines()) == 2
    assert "=kernel" in refusal(sheet("triton-extra-columns", "--unit", "ms", tool="triton"), root)
    for name in "device-is-cuda", "correct-column", "mean-and-median":
        sheet(name, "--operation", name)
    sheet("bare-unit", "max_abs=ignore")
    sheet("sparse-axes", "--unit", "ms", "backend=kernel", "routine=operation", options=DATED)
    sheet("nvbench", tool="nvbench", options=DATED)
    assert {c.environment.product for c in standings_of(root).comparisons} == {"L4"}
    assert tables(root) == {
        ("device-is-cuda", 4096): [("mine", 1e6), ("torch", 2e6)],
        ("correct-column", 4096): [("torch", 1e6)],
        ("mean-and-median", 4096): [("torch", 8e5), ("mine", 1.4e6)],
        ("op, alpha=1.5", 4096, 4096, 4096): [("library", 6.25e6), ("naive", 550e6)],
        ("sample, top_p=0.9", 8): [("cuda", 21_000), ("triton", 34_000)],
        ("norm", 8, 4096): [("cuda", 6000)],
        ("add", 1024): [("add", 3300)],
        ("add", 1048576): [("add", 46_000)],
    }


def test_a_kernel_that_only_goes_on_to_larger_sizes_gets_no_warning(load):
    outcome = load("kernel,M,ms a,8,2 b,8,1 b,16,3 b,32,5")
    assert outcome.code == 0 and "Warning" not in outcome.out


@pytest.mark.parametrize("name", ["speedup", "Speed-up (x)", "b speedup", "speedup vs a", "ratio"])
def test_a_row_of_speed_ups_is_no_kernel(load, root, name):
    assert "no kernel" in load(f"kernel,M,us\na,8,10\nb,8,5\n{name},8,2\n").out
    assert tables(root) == {("op", 8): [("b", 5000), ("a", 10_000)]}


@pytest.mark.parametrize(
    ("extra", "kernels"),
    [("a FP8,b FP8", 4), ("a w/ TMA,b (max-autotune)", 4), ("aSpeedup,slowdown", 2)],
)
def test_triton_tells_a_variant_from_a_comparison(load, root, extra, kernels):
    load(f"N,a,b,{extra}\n8,1.5,2.5,0.25,0.5\n", "--unit", "us", tool="triton")
    assert len(tables(root)["op", 8]) == kernels
