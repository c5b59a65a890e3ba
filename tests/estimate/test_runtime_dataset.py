import csv
import json

import pyarrow.parquet
import pytest

from factories import environment, implementation
from kledger.ranking.standings import rank
from kledger.records.loading import open_registry
from roofline_scenes import copy_scene, matmul_scene

STATED = "--harness=own", "--timer=cuda_events", "--statistic=mean", "--observed-at=2026-01-05"
HEADER = "workload_type,gpu_name,runtime_ms,workload_params\n"
ROW = 'matmul,NVIDIA T4,0.0294015,"{""M"": 64, ""N"": 32, ""K"": 16, ""dtype"": ""float16""}"\n'


def entries(root):
    return list(rank(open_registry(root)).entries.values())


def rows_of(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def exported(root, kledger, tmp_path):
    def export(name="out.csv"):
        assert kledger("export", "runtime-dataset", tmp_path / name, "--root", root).code == 0
        return tmp_path / name

    return export


@pytest.fixture
def imported(root, kledger, tmp_path):
    def import_text(text, *options):
        (tmp_path / "in.csv").write_text(text)
        return kledger("import", "runtime-dataset", tmp_path / "in.csv", "--root", root, *options)

    return import_text


def test_only_sound_measurements_on_gpus_are_exported(root, exported):
    scene = matmul_scene(1024)
    scene.run("good", 50_000)
    scene.run("wrong", 40_000, status="incorrect_numerical")
    scene.run("good", 9_000_000, on=environment("Some CPU", "x86_64"))
    scene.store(root)
    copy = copy_scene()
    copy.run("cheat", 10_000)
    copy.store(root)
    (row,) = rows_of(exported())
    assert list(row.values())[4:9] == ["0.05", str(2**31), str(12 * 2**20), "170.666667", "4"]
    assert json.loads(row["workload_params"]) == {
        "M": 1024,
        "N": 1024,
        "K": 1024,
        "dtype": "float32",
    }
    features = json.loads(row["gpu_features"])
    assert (features["cuda_cores"], features["compute_capability"]) == (16896, 9.0)
    card = exported().with_suffix(".card.md").read_text()
    assert "| not stated | MIT | test harness | reported | 1 |" in card
    assert "Left out 2 runs: failed" in card


def test_users_text_stays_text(root, exported):
    scene = matmul_scene(1024)
    scene.run(
        implementation(scene.operation, "k", "=1+1\nimport os"), 1, on=environment("=cmd|<b>")
    )
    scene.store(root)
    (row,) = rows_of(exported())
    assert row["gpu_name"] == "'=cmd|<b>"
    assert all(line.startswith("# ") for line in row["code"].splitlines())
    assert r"=cmd\|&lt;b&gt;" in exported().with_suffix(".card.md").read_text()


@pytest.mark.parametrize("name", ["out.csv", "out.parquet"])
def test_an_export_imports_into_another_registry(root, exported, kledger, tmp_path, name):
    for scene in (matmul_scene(1024), copy_scene("my-own-thing")):
        scene.run("kernel", 1_234_567)
        scene.store(root)
    (tmp_path / "other" / "registry").mkdir(parents=True)
    kledger("import", "runtime-dataset", exported(name), "--root", tmp_path / "other", *STATED)
    assert [(e.rank, e.value) for e in entries(tmp_path / "other")] == [(1, 1_234_567)] * 2


def test_rows_of_unknown_provenance_are_neither_ranked_nor_exported(root, imported, exported):
    assert "unknown provenance" in imported(HEADER + ROW).out
    assert "Added 0 records" in imported(HEADER + ROW).out
    (entry,) = entries(root)
    assert (entry.rank, entry.value, entry.run.labels["provenance"]) == (None, 29_402, "unknown")
    assert [tensor.shape for tensor in entry.comparison.workload.tensors] == [(64, 16), (16, 32)]
    assert pyarrow.parquet.read_table(exported("out.parquet")).shape == (0, 10)


def test_half_a_statement_of_provenance_is_wrong_usage(imported):
    assert imported(HEADER + ROW, *STATED[:2]).code == 2


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("matmul,T4,fast,{}", "runtime_ms is"),
        ("matmul,T4,-1,{}", "at least a nanosecond"),
        ("matmul,,1,{}", "gpu_name is empty"),
        ("matmul,T4,1,[64]", "not a JSON object"),
        ('matmul,T4,1,"{""k"": 1, ""K"": 2}"', "differ only in case"),
    ],
)
def test_a_bad_row_stops_the_whole_import(root, imported, row, message):
    outcome = imported(HEADER + ROW + row)
    assert outcome.code == 1
    assert "in.csv:3: " in outcome.err
    assert message in outcome.err
    assert entries(root) == []


def test_a_file_that_is_no_parquet_is_refused(root, kledger, tmp_path):
    (tmp_path / "in.parquet").write_text(HEADER)
    outcome = kledger("import", "runtime-dataset", tmp_path / "in.parquet", "--root", root)
    assert (outcome.code, "not a valid Parquet file" in outcome.err) == (1, True)


def test_the_published_sample_keeps_its_columns_and_figures(shared_data, imported, exported):
    sample = shared_data / "runtime-dataset" / "sample.csv"
    assert imported(sample.read_text(), *STATED).code == 0

    def figures(path):
        names = "runtime_ms", "flops", "memory_bytes", "arithmetic_intensity", "dtype_bytes"
        return sorted([float(row[name]) for name in names] for row in rows_of(path))

    assert figures(exported()) == figures(sample)
    ours, theirs = rows_of(exported())[0], rows_of(sample)[0]
    assert list(ours) == list(theirs)
    assert list(json.loads(ours["gpu_features"])) == list(json.loads(theirs["gpu_features"]))
