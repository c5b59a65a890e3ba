import csv
import json
import re
from collections import Counter

import pytest
from importer_samples import snapshot, standings_of

from factories import retraction
from kledger.importers.liger import read_liger
from kledger.present.installing import code_url, install_command
from kledger.ranking.scaling import sweeps
from kledger.ranking.standings import rank
from kledger.records.registry import Registry
from kledger.records.runs import Run
from kledger.roofline.tables import rows

ROW = {
    "kernel_name": "rms_norm",
    "kernel_provider": "liger",
    "kernel_operation_mode": "forward",
    "metric_name": "speed",
    "metric_unit": "ms",
    "x_name": "H",
    "x_label": "hidden size",
    "x_value": "1024",
    "y_value_50": "0.0000025",
    "y_value_20": "0.000001",
    "y_value_80": "0.5",
    "extra_benchmark_config_str": '{"M": 8, "dtype": "torch.bfloat16", "eps": 1e-06}',
    "gpu_name": "NVIDIA A100-SXM4-80GB",
    "timestamp": "2024-09-03 15:31:39",
    "liger_version": "0.2.1",
}
BASELINE = {"kernel_provider": "huggingface", "y_value_50": "0.25"}


def table(folder, *changes):
    with (folder / "all_benchmark_data.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, ROW)
        writer.writeheader()
        writer.writerows(ROW | change for change in changes)
    return folder


def ranked(folder, *changes):
    return rank(Registry(read_liger(table(folder, *changes)).records.values()))


def test_a_row_becomes_a_run_with_axes_and_no_interval(kledger, root, tmp_path):
    kledger("import", "liger", table(tmp_path, {}, BASELINE), "--root", root)
    (comparison,) = standings_of(root).comparisons
    liger, baseline = comparison.ranked
    assert (liger.value, liger.interval) == (2, None), "2.5 ns rounds to even"
    assert {m.statistic: m.value for m in liger.run.measurements} == {"p20": 1, "p80": 500_000}
    assert comparison.baseline is baseline
    assert comparison.operation.title == "RMSNorm, forward, bf16 (Liger)"
    sizes = comparison.operation.axis_values(comparison.workload.axes)
    assert sizes == {"h": 1024, "m": 8, "hidden_size": 1024}
    assert "1 result" in kledger("search", "hugging hidden_size=1024", "--root", root).out
    before = snapshot(root)
    assert "Added 0 records" in kledger("import", "liger", tmp_path, "--root", root).out
    assert snapshot(root) == before


@pytest.mark.parametrize(
    "change",
    [
        {"kernel_name": "layer_norm"},
        {"kernel_operation_mode": "backward"},
        {"metric_name": "memory", "metric_unit": "MB"},
        {"liger_version": "0.3.0"},
        {"gpu_name": "NVIDIA H100 PCIe"},
        {"x_value": "2048"},
        *(
            {"extra_benchmark_config_str": ROW["extra_benchmark_config_str"].replace(*edit)}
            for edit in [("8", "9"), ("bfloat", "float"), ("06", "05"), ("}", ', "act": "gelu"}')]
        ),
    ],
    ids=str,
)
def test_unlike_rows_never_meet(tmp_path, change):
    assert len(ranked(tmp_path, {}, BASELINE | change).comparisons) == 2


def test_sizes_form_a_sweep_and_memory_is_in_mebibytes(tmp_path):
    memory = {"metric_name": "memory", "metric_unit": "MB", "y_value_50": "36.5"}
    (sweep,) = sweeps(ranked(tmp_path, memory, memory | {"x_value": "2048"}).comparisons)
    primary = sweep.points[0][1].best.primary
    assert (sweep.axis, primary.value, primary.unit) == ("h", 36.5, "mib")


@pytest.mark.parametrize(("mib", "reasons"), [("0.0025", ["PEAK_BELOW_TENSORS"]), ("4.01", [])])
def test_a_peak_that_cannot_hold_the_input_is_not_ranked(tmp_path, mib, reasons):
    row = {"metric_name": "memory", "metric_unit": "MB", "y_value_50": mib}
    row["extra_benchmark_config_str"] = '{"M": 2048, "dtype": "torch.bfloat16"}'
    (entry,) = ranked(tmp_path, row | {"kernel_operation_mode": "full"}).entries.values()
    assert entry.reasons == reasons


def test_rows_without_a_result_are_counted(tmp_path):
    changes = {}, {}, {"y_value_50": "nan"}, {"metric_unit": "TFLOPS"}, {"x_value": "llama_3"}
    batch = read_liger(table(tmp_path, *changes))
    assert (list(batch.left_out.values()), batch.findings) == ([1] * 4, [])


@pytest.mark.parametrize(
    ("kernel", "metric", "swept", "kept"),
    [
        ("megatron_swiglu", "speed", "H", ["forward", "full"]),
        ("group_norm", "memory", "C", ["full"]),
        ("group_norm", "memory", "BT", ["backward", "forward", "full"]),
        ("group_norm", "speed", "C", ["backward", "forward", "full"]),
        ("softmax", "memory", "N", []),
        ("relu_squared", "memory", "N", []),
        ("embedding", "memory", "V", []),
        ("softmax", "memory", "BT", ["backward", "forward", "full"]),
        ("softmax", "speed", "N", ["backward", "forward", "full"]),
    ],
)
def test_rows_that_measure_something_else_are_left_out(tmp_path, kernel, metric, swept, kept):
    row = {"kernel_name": kernel, "metric_name": metric, "x_name": swept}
    row["metric_unit"] = "ms" if metric == "speed" else "MB"
    modes = (row | {"kernel_operation_mode": mode} for mode in ("forward", "backward", "full"))
    entries = ranked(tmp_path, *modes).entries.values()
    assert sorted(entry.run.external_id.split("/")[2] for entry in entries) == kept


@pytest.mark.parametrize(
    ("swept", "config", "axes"),
    [
        ("BT", {"bsz": 1, "seq_len": 8192, "V": 9}, {"bt": 1024, "v": 9}),
        ("B", {"bsz": 1, "seq_len": 8192, "T": 9}, {"b": 1024, "t": 9}),
        ("T", {"bsz": 2, "seq_len": 8192}, {"t": 1024, "bsz": 2}),
        ("H", {"bsz": 2, "seq_len": 8192}, {"h": 1024, "bsz": 2, "seq_len": 8192}),
        ("B", {"seq_len": 8192}, {"b": 1024, "seq_len": 8192}),
    ],
)
def test_the_ceiling_of_a_sweep_is_no_size_of_its_rows(tmp_path, swept, config, axes):
    row = {"x_name": swept, "x_label": "", "extra_benchmark_config_str": json.dumps(config)}
    (comparison,) = ranked(tmp_path, row).comparisons
    assert (comparison.workload.axes, len(comparison.ranked)) == (axes, 1)


@pytest.mark.parametrize("withdrawn", [1024, 2048])
def test_a_table_whose_runs_are_all_withdrawn_comes_last(tmp_path, withdrawn):
    standings = ranked(tmp_path, {}, {"x_value": "2048"})
    (run,) = (c.best.run for c in standings.comparisons if c.workload.axes["h"] == withdrawn)
    after = rank(Registry([*standings.registry, retraction(run)]))
    assert [len(comparison.ranked) for comparison in after.comparisons] == [1, 0]


def test_no_code_is_offered_as_what_was_timed(tmp_path):
    standings = ranked(tmp_path, {}, BASELINE)
    for kernel in (entry.implementation for entry in standings.entries.values()):
        assert (code_url(kernel, standings.registry), install_command(kernel)) == (None, None)
        assert "not known" in kernel.description


def test_a_run_links_to_the_table_only_at_a_commit_that_holds_it(git, tmp_path):
    def links():
        return [run.source_urls for run in read_liger(tmp_path).records.values() if run.source_urls]

    for folder in ("benchmark/data", "src/liger_kernel"):
        (tmp_path / folder).mkdir(parents=True)
    table(tmp_path / "benchmark/data", {})
    assert links() == []
    git(tmp_path, "init")
    git(tmp_path, "add", "benchmark")
    git(tmp_path, "commit", "-m", "table")
    place = f"{git(tmp_path, 'rev-parse', 'HEAD')}/benchmark/data/all_benchmark_data.csv"
    git(tmp_path, "commit", "--allow-empty", "-m", "later")
    assert links() == [[f"https://github.com/linkedin/Liger-Kernel/blob/{place}"]]
    table(tmp_path / "benchmark/data", {}, BASELINE)
    assert links() == []


@pytest.mark.parametrize("column", ["extra_benchmark_config_str", "timestamp", "y_value_80"])
def test_a_bad_cell_is_named(kledger, root, tmp_path, column):
    outcome = kledger("import", "liger", table(tmp_path, {}, {column: "[x"}), "--root", root)
    assert f"all_benchmark_data.csv:3: {column}" in outcome.err
    assert (outcome.code, snapshot(root)) == (1, {})


def test_the_published_table(shared_data):
    with (shared_data / "liger" / "all_benchmark_data.csv").open() as file:
        rows = list(csv.DictReader(file))
    batch = read_liger(shared_data / "liger")
    runs = [record for record in batch.records.values() if isinstance(record, Run)]
    assert (len(runs), sorted(batch.left_out.values()), batch.findings) == (
        2275,
        [28, 40, 48, 57],
        [],
    )
    mislabelled = {("group_norm", "memory", "forward"), ("group_norm", "memory", "backward")}
    mislabelled |= {("megatron", "speed", "backward")}
    mislabelled |= {(name, "memory", "full") for name in ("softmax", "relu_squared", "embedding")}
    rows = [
        row
        for row in rows
        if (
            re.sub("(?<=megatron).*", "", row["kernel_name"]),
            row["metric_name"],
            row["kernel_operation_mode"],
        )
        not in mislabelled
    ]
    for row, run in zip(rows, runs, strict=True):
        scale, slack = (1e6, 0.51) if row["metric_name"] == "speed" else (1, 0)
        assert abs(run.primary.value - float(row["y_value_50"]) * scale) <= slack
    standings = rank(Registry(batch.records.values()))
    kernels = {
        (entry.comparison.operation, entry.run.at("sourceNative", "benchmark"))
        for entry in standings.entries.values()
    }
    assert len({kernel for _, kernel in kernels}) == 35
    assert set(Counter(operation.title for operation, _ in kernels).values()) == {1}
    assert all(c.is_contested and c.baseline for c in standings.comparisons)


def cost_of(folder, kernel, mode="forward", **axes):
    config = json.dumps(axes | {"dtype": "torch.bfloat16", "hidden_act": "silu"})
    row = {"kernel_name": kernel, "kernel_operation_mode": mode, "x_name": "unused", "x_label": ""}
    standings = ranked(folder, row | {"extra_benchmark_config_str": config})
    return standings.rooflines.cost(standings.comparisons[0].workload)


@pytest.mark.parametrize(
    ("kernel", "axes", "flops", "read", "written"),
    [
        ("rms_norm", {"M": 3, "H": 5}, 60, 20, 15),
        ("layer_norm", {"M": 3, "N": 5}, 105, 25, 15),
        ("embedding", {"B": 2, "T": 3, "D": 5}, 0, 0, 30),
        ("swiglu", {"B": 2, "T": 3, "hidden_size": 5, "intermediate_size": 7}, 1260, 135, 30),
        ("geglu", {"bsz": 2, "T": 3, "hidden_size": 5, "intermediate_size": 7}, 1260, 135, 30),
        ("rope", {"H": 8, "seq_len": 3, "num_q_heads": 2, "num_kv_heads": 1}, 108, 36, 36),
    ],
)
def test_any_size_gets_its_floor_with_no_cost_record(tmp_path, kernel, axes, flops, read, written):
    forward, full = (cost_of(tmp_path, kernel, mode, **axes) for mode in ("forward", "full"))
    for cost in (forward, full):
        assert (cost.compulsory_read, cost.compulsory_written) == (2 * read, 2 * written)
    assert (forward.flops, full.flops, full.bytes) == (flops, None, None)
    assert cost_of(tmp_path, kernel, "backward", **axes) is None


def test_every_kernel_of_the_cost_table_is_named_as_the_importer_names_it(tmp_path):
    axes = ["m", "n", "h", "c", "b", "t", "v", "d", "bt", "hidden_size", "intermediate_size"]
    sizes = dict.fromkeys([*axes, "num_q_heads", "num_kv_heads"], 4)
    for kernel in {row.kernel for start, row in rows().items() if start.startswith("Liger")}:
        assert cost_of(tmp_path, kernel, **sizes).compulsory_written, kernel


def test_sizes_that_a_formula_cannot_take_give_no_cost(tmp_path):
    assert cost_of(tmp_path, "rms_norm", M=3) is None
    assert cost_of(tmp_path, "rms_norm", M=3, H=0) is None
    assert cost_of(tmp_path, "rope", H=8, T=3, num_q_heads=0, num_kv_heads=1) is None


def test_an_edited_row_is_a_correction_and_a_later_one_a_repeat(kledger, root, tmp_path):
    for change in {}, {"y_value_50": "0.25"}, {"timestamp": "2024-09-04 10:00:00"}:
        assert kledger("import", "liger", table(tmp_path, change), "--root", root).code == 0
    entries = sorted(standings_of(root).entries.values(), key=lambda e: (e.observed_at, e.value))
    assert [entry.reasons for entry in entries] == [["SUPERSEDED"], ["REPEAT"], []]
