import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st
from importer_samples import snapshot, standings_of

from kledger.errors import LedgerError
from kledger.hardware.devices import hardware_named
from kledger.importers.columns import Column
from kledger.importers.dates import read_instant
from kledger.importers.own_results import OwnResults
from kledger.importers.results import ImportOptions
from kledger.importers.spreadsheet import read_spreadsheet
from kledger.records.registry import Registry
from kledger.records.runs import Run

CLEAN = """\
operation,implementation,gpu,M,latency_ms,date,baseline
softmax,torch,H100 PCIe,4096,1.5,2026-03-31,yes
softmax,mine,H100 PCIe,4096,0.25,2026-03-31,
"""
SEMICOLONS = CLEAN.replace(",", ";").replace(".", ",")


def read(folder, text, **options):
    (folder / "t.csv").write_bytes(text.encode())
    return read_file(folder / "t.csv", **options)


def read_file(path, **options):
    results = OwnResults(path, "csv", ImportOptions(), Registry())
    read_spreadsheet(results, **options)
    return results.finish()


def values(batch):
    assert batch.findings == []
    return [record.primary.value for record in batch.records.values() if isinstance(record, Run)]


def test_a_spreadsheet_is_ranked(kledger, root, tmp_path):
    rows = "softmax,broken,H100 PCIe,4096,,2026-03-31,,Compile error\n"
    rows += "softmax,later,H100,1,,2026-03-31\n"
    (tmp_path / "t.csv").write_text(CLEAN.replace("baseline", "baseline,status") + rows)
    command = "import", "csv", tmp_path / "t.csv", "--root", root
    assert "Would add" in kledger(*command, "--dry-run").out
    assert snapshot(root) == {}
    outcome = kledger(*command)
    assert "Left out 1 row: no latency" in outcome.out
    assert "Read as axes: m." in outcome.out
    entries = {e.implementation.title: e for e in standings_of(root).entries.values()}
    assert (entries["mine"].rank, entries["mine"].value, entries["mine"].speedup) == (1, 250_000, 6)
    assert "STATUS_COMPILE_ERROR" in entries["broken"].reasons
    assert "Added 0 records" in kledger(*command).out


@pytest.mark.parametrize(
    "text",
    [
        SEMICOLONS,
        SEMICOLONS.replace("4096", "4.096").replace("2026-03-31", "31.03.2026"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace("4096", '"4,096"').replace("2026-03-31", "3/31/2026"),
        "\ufeffMy timings,,\r\n,,\r\n" + CLEAN.replace("\n", "\r\n\r\n"),
        "sep=;\n" + SEMICOLONS,
        CLEAN + CLEAN,
        CLEAN.replace("softmax,torch,H100 PCIe", "softmax.,torch.,H100 PCIe."),
        CLEAN.replace("mine,H100 PCIe", "mine,h100\u00a0 pcie"),
        CLEAN + "softmax,later,H100 PCIe,4096,n/a,2026-03-31\n",
        CLEAN.replace("latency_ms", "Time (ms)").replace("implementation", " Kernel "),
        CLEAN.replace("latency_ms", "latency").replace("1.5", "1.5 ms").replace("0.25", "0.25ms"),
        CLEAN.replace(",M,", ",shape,").replace("4096", "M = 4096"),
    ],
)
def test_other_spellings_give_the_same_records(tmp_path, text):
    assert read(tmp_path, text).records.keys() == read(tmp_path, CLEAN).records.keys()


@pytest.mark.parametrize(("clear", "day"), [("31/03/2026", "04-03"), ("03/31/2026", "03-04")])
def test_a_clear_date_settles_the_order_of_its_column(tmp_path, clear, day):
    batch = read(tmp_path, CLEAN.replace("2026-03-31", clear, 1).replace("2026-03-31", "3/4/2026"))
    assert list(batch.records.values())[-1].spec["observedAt"] == f"2026-{day}T00:00:00Z"


def test_compressed_tables(tmp_path):
    (tmp_path / "t.csv.gz").write_bytes(packed := gzip.compress(CLEAN.encode()))
    assert values(read_file(tmp_path / "t.csv.gz")) == [1_500_000, 250_000]
    (tmp_path / "t.csv.gz").write_bytes(packed[:-9])
    with pytest.raises(LedgerError, match="not a valid gzip file"):
        read_file(tmp_path / "t.csv.gz")


def test_an_ambiguous_number_is_settled_by_its_column_or_the_user(tmp_path):
    header = "op;kernel;gpu;time (µs);cuda;date\n"
    doubtful = header + "a;b;T4;1,234;12.4;2026-01-01\n"
    (finding,) = read(tmp_path, doubtful).findings
    assert (finding.line, "could be 1.234 or 1234" in finding.message) == (2, True)
    assert values(read(tmp_path, doubtful, decimal_mark=",")) == [1_234]
    assert values(read(tmp_path, doubtful, decimal_mark=".")) == [1_234_000]
    assert values(read(tmp_path, doubtful + "a;c;T4;0,5;12.4;2026-01-01\n")) == [1_234, 500]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("latency_ms", "latency", ':2: latency "1.5" has no unit'),
        ("0.25", "250 us", ":3: latency is given in ms and in us"),
        ("0.25", "3 min", ':3: "min" is no unit'),
        ("0.25", "0", ':3: latency is "0"'),
        ("0.25", "fast", ':3: latency is "fast"; give a number'),
        ("0.25", "0,25", ":3: "),
        ("2026-03-31", "03/04/2026", ':2: date "03/04/2026" is ambiguous'),
        ("2026-03-31", "2999-01-01", ":2: "),
        ("4096,1.5", "wide,1.5", "--column m=ignore"),
        ("mine", "", ":3: no implementation"),
        ("mine", '"mine', ":3: not valid CSV"),
        ("gpu", "card", ":1: the file has no gpu; give --gpu"),
        ("date", "day", "--date"),
        ("baseline", "time_us", ':1: "latency_ms" and "time_us" could each be the time'),
    ],
)
def test_a_fault_is_named_and_nothing_is_written(kledger, root, tmp_path, old, new, message):
    (tmp_path / "t.csv").write_text(CLEAN.replace(old, new))
    outcome = kledger("import", "csv", tmp_path / "t.csv", "--root", root)
    assert message in outcome.err
    assert (outcome.code, snapshot(root)) == (1, {})


def test_options_supply_the_date_and_drop_a_column(kledger, root, tmp_path):
    (tmp_path / "t.csv").write_text(
        "op,kernel,gpu,Mean time [s],TFLOP/s,shape\na,b,T4,2,1.5,8x16\n"
    )
    options = "--date", "1 Mar 2026", "--ignore", "TFLOP/s", "--root", root
    assert kledger("import", "csv", tmp_path / "t.csv", *options).code == 0
    (comparison,) = standings_of(root).comparisons
    assert (comparison.metric, comparison.best.value) == ("latency:mean:ns", 2e9)
    assert comparison.workload.axes == {"dim0": 8, "dim1": 16}


@given(st.integers(1, 10**12), st.sampled_from(".,"))
def test_a_time_reads_back_exactly(tmp_path_factory, nanoseconds, mark):
    cell = f"{nanoseconds // 10**6}{mark}{nanoseconds % 10**6:06}"
    text = f"op;kernel;gpu;latency_ms;date\na;b;T4;{cell};2026-01-01\n"
    assert values(read(tmp_path_factory.getbasetemp(), text)) == [nanoseconds]


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("2026-03-04T14:05:00+02:00", "2026-03-04T12:05:00Z"),
        ("2026/3/4 14:05", "2026-03-04T14:05:00Z"),
        ("04.03.2026", "2026-03-04T00:00:00Z"),
        ("March 4, 2026 2:05 PM", "2026-03-04T14:05:00Z"),
        ("3/3/26", "2026-03-03T00:00:00Z"),
    ],
)
def test_dates(text, moment):
    assert read_instant(text) == moment


@pytest.mark.parametrize(
    ("product", "vendor", "architecture"),
    [
        ("NVIDIA A100-SXM4-80GB", "nvidia", "sm_80"),
        ("a10g", "nvidia", "sm_86"),
        ("AMD Instinct MI300X", "amd", "gfx942"),
        ("NVIDIA X9000", "nvidia", "unknown"),
        ("my laptop", "unknown", "unknown"),
    ],
)
def test_devices(product, vendor, architecture):
    assert list(hardware_named(product).values()) == [vendor, product, architecture]


@pytest.mark.parametrize(
    "floor, ranks", [("5%", [1, 1]), ("0.05", [1, 1]), ("3 %", [1, 2]), ("", [1, 2])]
)
def test_a_lead_under_the_stated_noise_floor_is_a_tie(kledger, root, tmp_path, floor, ranks):
    text = CLEAN.replace("baseline", "Noise floor").replace("yes", "").replace("0.25", "1.44")
    (tmp_path / "t.csv").write_text(text.replace(",\n", f",{floor}\n"))
    assert kledger("import", "csv", tmp_path / "t.csv", "--root", root).code == 0
    assert [entry.rank for entry in standings_of(root).comparisons[0].ranked] == ranks


@pytest.mark.parametrize("floor", ["5", "-1%", "low"])
def test_a_noise_floor_that_is_no_share_is_refused(kledger, root, tmp_path, floor):
    (tmp_path / "t.csv").write_text(CLEAN.replace("baseline", "noise_floor").replace("yes", floor))
    done = kledger("import", "csv", tmp_path / "t.csv", "--root", root)
    assert done.code == 1 and "t.csv:2" in done.out + done.err


def one_row(heading, cells, separator=","):
    rows = f"op,kernel,gpu,date,{heading}", f"a,b,T4,2026-01-01,{cells}"
    return "".join(row.replace(",", separator, 4) + "\n" for row in rows)


@pytest.mark.parametrize(
    ("text", "nanoseconds", "axes"),
    [
        (one_row("shape,latency_ms", '"8192,4096",1.234'), 1_234_000, [8192, 4096]),
        (one_row("shape,latency_us", '"8,192 x 4,096",2'), 2_000, [8192, 4096]),
        (one_row("TIME (\u039cS)", "2"), 2_000, []),
        (one_row("Time (sec.)", "2"), 2 * 10**9, []),
        (one_row("time_(s)", "2"), 2 * 10**9, []),
        (one_row("n,time_us,tflops,Speed-up,std_us", "8,2,100,3,1"), 2_000, [8]),
        (one_row("time_us,TB/s,GFLOPS", "12,100.5,7"), 12_000, []),
        (one_row("time", "2 ms."), 2_000_000, []),
        (one_row("time_ms,,#", "2,0,1"), 2_000_000, []),
    ],
)
def test_a_sheet_is_read_rightly(tmp_path, text, nanoseconds, axes):
    batch = read(tmp_path, text)
    (case,) = (record for record in batch.records.values() if record.kind == "WorkloadCase")
    assert (values(batch), list(case.axes.values())) == ([nanoseconds], axes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (one_row("Time (?s)", "2"), "has no unit"),
        (one_row("Time (\ufffds)", "2"), "has no unit"),
        (one_row("Time (_s)", "2"), "has no unit"),
        (one_row("time__s", "2"), "has no unit"),
        (one_row("time", "2 _s"), '"_s" is no unit'),
        (one_row("time_us,notes", "1,234.5"), '"1,234.5" could be one number'),
        (one_row("n,time_us,samples", "4,096,2"), '"4,096" could be one number'),
        (one_row("time_us,n,m", "1,234,8") + "a,c,T4,2026-01-01,900,8", '"1,234" could be one'),
        (one_row("time_ms", "2").replace("2026-01-01", "24/03/15"), "2015-03-24 or 2024-03-15"),
        (one_row("time_ms", "2").replace("2026-01-01", "24.03.15"), "2015-03-24 or 2024-03-15"),
        (one_row("time,unit", "2,?s"), '"?s" is no unit'),
        (one_row("批大小,time_ms", "8,2"), 'column 5 has the heading "批大小"'),
        (one_row(",time_ms", "8,2"), "column 5 has no heading"),
        (one_row("time_us,notes", "1,234.5,"), "7 cells under 6 headings"),
        (one_row("shape,time_us", '"8,192, 4,096",2'), "could be one size or several"),
        (one_row("shape,time_us", "8kx512,2"), "write it as 8x4096"),
        (one_row("shape,time_us", "M=4 K=8k,2"), "write it as 8x4096"),
        (one_row("scale\ttime_ms", "1.125\t2", "\t"), "could be 1.125 or 1125"),
        (one_row("shape;time_ms", "8192,4096;1.234", ";"), "could be 1.234 or 1234"),
        (one_row("time_ms", "2").replace("2026-01-01", "24-03-15"), "2015-03-24 or 2024-03-15"),
        (one_row("remarks,time_ms", "seems slow,2"), "--column remarks=ignore"),
        (one_row("tflops,GB/s", "2,3"), "choose one with --unit"),
    ],
)
def test_a_sheet_is_refused(kledger, root, tmp_path, text, message):
    (tmp_path / "t.csv").write_bytes(text.encode())
    outcome = kledger("import", "csv", tmp_path / "t.csv", "--root", root)
    assert message in outcome.err
    assert (outcome.code, snapshot(root)) == (1, {})


def test_rows_may_omit_their_last_cells(tmp_path):
    text = one_row("m,n,time_ns,baseline", "8,128,2,yes") + "a,c,T4,2026-01-01,8,256,3\n"
    assert values(read(tmp_path, text + "a,d,T4,2026-01-01,8,512\n")) == [2, 3]


def test_common_words_for_a_status(tmp_path):
    rows = (f"a,{word},T4,2026-01-01,,{word}\n" for word in ("failed", "Skipped"))
    batch = read(tmp_path, one_row("time_us,status", ",OOM") + "".join(rows))
    found = [run.status for run in batch.records.values() if isinstance(run, Run)]
    assert (found, batch.left_out.total()) == (["resource_exceeded", "runtime_error"], 1)


@pytest.mark.parametrize("ignored", ["批大小", "5"])
def test_a_column_without_a_name_can_be_ignored(tmp_path, ignored):
    assert values(
        read(tmp_path, one_row("批大小,time_ns", "8,2"), stated=[Column(ignored, "ignore")])
    ) == [2]


def test_a_workbook_is_to_be_saved_as_csv(kledger, root, tmp_path):
    (tmp_path / "t.xlsx").write_bytes(b"PK\x03\x04\xff")
    assert "as CSV" in kledger("import", "csv", tmp_path / "t.xlsx", "--root", root).err


def test_one_cause_gives_one_message(kledger, root, tmp_path):
    rows = "".join(f"a,b,T4,2026-01-01,{number}.5\n" for number in range(1199))
    (tmp_path / "t.csv").write_text(one_row("time", "2") + rows)
    (line,) = kledger("import", "csv", tmp_path / "t.csv", "--root", root).err.splitlines()
    assert line.endswith("(also on lines 3, 4, 5 and 1,196 more)")


@pytest.fixture
def tables_of(kledger, root, tmp_path):
    def tables_of(*texts, options=()):
        for text in texts:
            (tmp_path / "t.csv").write_text(text)
            outcome = kledger("import", "csv", tmp_path / "t.csv", "--root", root, *options)
            assert outcome.code == 0, outcome.err
        return standings_of(root).comparisons

    return tables_of


@pytest.mark.parametrize("together", [True, False])
def test_one_name_in_two_projects_is_two_kernels(tables_of, together):
    ours, theirs = (one_row("project,time_ns", cells) for cells in ("Ours,1", "Theirs,2"))
    texts = [ours + theirs.splitlines()[1]] if together else [ours, theirs]
    (table,) = tables_of(*texts, *texts[::-1])
    found = [(entry.implementation.project_name, entry.value) for entry in table.entries]
    assert found == [("ours", 1), ("theirs", 2)]


@pytest.mark.parametrize(
    ("first", "later"),
    [("H100 PCIe", "NVIDIA H100 PCIe"), ("H100 PCIe", "h100 pcie"), ("NVIDIA X9", "x9")],
)
def test_a_later_spelling_joins_the_first(tables_of, first, later):
    sheet = "op,kernel,gpu,date,time_ms\na,{},{},2026-01-0{},2\n"
    (table,) = tables_of(sheet.format("Triton", first, 1), sheet.format("triton", later, 2))
    assert [entry.implementation.title for entry in table.ranked] == ["Triton"]
    assert (table.environment.product, len(table.entries)) == (first, 2)


@pytest.mark.parametrize(("heading", "unit"), [("TFLOP/s", ()), ("value", ("--unit", "tflops"))])
def test_options_give_what_a_sheet_of_throughputs_lacks(tables_of, heading, unit):
    options = "--operation", "gemm", "--gpu", "L4", "--date", "2026-01-01.", "--baseline", "Slow"
    (table,) = tables_of(f"kernel,{heading}\nslow,10\nfast,40\n", options=(*options, *unit))
    assert (table.best.implementation.title, table.best.speedup, table.unit) == (
        "fast",
        4,
        "tflops",
    )


def test_a_short_year_is_settled_by_what_is_filed(tables_of):
    sheet = one_row("time_ms", "2").replace("2026-01-01", "{}")
    (table,) = tables_of(sheet.format("2025-03-24"), sheet.format("24/03/25"))
    assert len(table.entries) == 1


def test_words_part_operations_and_commits_part_kernels(tables_of):
    text = one_row("causal,commit,time_ns", f"TRUE,{'a' * 40},1")
    text += "a,b,T4,2026-01-01,true,1234abc,2\na,b,T4,2026-01-01,False,1234abc,3\n"
    found = {c.operation.title: [e.implementation.title for e in c.ranked] for c in tables_of(text)}
    assert found == {"a, causal=true": ["b aaaaaaa", "b 1234abc"], "a, causal=false": ["b 1234abc"]}


def test_a_sheet_gives_the_digests_of_earlier_releases(tmp_path):
    text = one_row(
        "dtype,shape,N,mean_us,samples,noise_floor,version,language,license,harness,timer,"
        "torch,cuda,driver,family",
        "bf16,8x16,4,2.5,9,5%,1.0,Triton,MIT,do_bench,CUDA events,2.8,12.8,570,norm",
    )
    assert list(read(tmp_path, text).records.values())[-1].short == "292ac56965b8"
