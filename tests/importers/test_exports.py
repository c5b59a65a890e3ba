import csv
import io
import json
import re

import pytest
import zstandard
from hypothesis import given
from hypothesis import strategies as st
from importer_samples import snapshot, standings_of

from factories import Scene, Signer, attestation, environment, implementation, retraction
from kledger.atomic import replacing
from kledger.errors import LedgerError
from kledger.export import kernelindex, runtime_dataset
from kledger.export.table import COLUMNS, as_text
from kledger.hardware.catalog import shipped_hardware
from kledger.records.sources import SourceFile, tree_files


@pytest.fixture
def filled(root):
    """A registry with every sort of notice, signature and pinned file."""
    scene = Scene()
    scene.files += tree_files({"a/main.py": b"# main\r\n" * 9, "a/__init__.py": b""})
    scene.files.append(log := SourceFile("log.txt", bytes(range(256))))
    tree = {"treeDigest": scene.files[0].digest}
    kernel = implementation(scene.operation, "tree", title="=1+1", projectRevision=tree)
    best = scene.run(kernel, 100_000, [90_000, 110_000])
    scene.run("failed", None, status="runtime_error", evidence={"logs": log.artifact})
    scene.add(retraction(scene.run("withdrawn", 50_000)))
    scene.add(retraction(scene.add(retraction(scene.run("reinstated", 200_000)))))
    for name in ("old", "older"):
        scene.add(retraction(scene.run(name, 60_000), by=best))
    scene.signed_run(Signer("lab"), kernel, 120_000)
    scene.records += [attestation(best), environment("unused"), shipped_hardware()[0]]
    scene.store(root)
    return root


def ranks(root):
    return {d: (e.rank, e.reasons, e.evidence) for d, e in standings_of(root).entries.items()}


@pytest.mark.parametrize("name", ["out.jsonl", "out.jsonl.zst"])
def test_kernelindex_reads_back_whole(kledger, filled, tmp_path, monkeypatch, name):
    monkeypatch.setattr(kernelindex, "_PART_BYTES", 50)
    copy = tmp_path / "copy"
    (copy / "registry").mkdir(parents=True)
    assert kledger("export", "kernelindex", tmp_path / name, "--root", filled).code == 0
    outcome = kledger("import", "kernelindex", tmp_path / name, "--root", copy)
    assert "2 records of runners, hardware or costs" in outcome.out
    assert snapshot(copy) == snapshot(filled)
    assert ranks(copy) == ranks(filled)
    kledger("export", "kernelindex", tmp_path / f"again-{name}", "--root", copy)
    assert (tmp_path / f"again-{name}").read_bytes() == (tmp_path / name).read_bytes()


def test_a_reader_without_our_tables_gets_the_same_ranks(kledger, root, tmp_path):
    scene, out = Scene(), tmp_path / "out.jsonl"
    best = scene.run("new", 300_000)
    scene.add(retraction(scene.run("withdrawn", 50_000)))
    for name in ("old", "older"):
        scene.add(retraction(scene.run(name, 60_000), by=best))
    scene.store(root)
    kledger("export", "kernelindex", out, "--root", root)
    lines = out.read_text().splitlines(keepends=True)
    out.write_text("".join(x for x in lines if not json.loads(x)["table"].startswith("kledger")))
    (tmp_path / "registry").mkdir()
    kledger("import", "kernelindex", out, "--root", tmp_path)
    assert {d: r[0] for d, r in ranks(tmp_path).items()} == {
        d: r[0] for d, r in ranks(root).items()
    }


def test_an_edited_file_is_refused(kledger, filled, tmp_path):
    out = tmp_path / "out.jsonl"
    kledger("export", "kernelindex", out, "--root", filled)
    out.write_text(out.read_text().replace('"base64":"', '"base64":"AAAA'))
    outcome = kledger("import", "kernelindex", out, "--root", filled)
    assert (outcome.code, "does not have its row's digest" in outcome.err) == (1, True)


def test_csv_has_every_run_and_no_formula(kledger, filled, tmp_path):
    kledger("export", "csv", tmp_path / "out.csv", "--root", filled)
    with (tmp_path / "out.csv").open(newline="", encoding="utf-8") as file:
        rows = {row["run"]: row for row in csv.DictReader(file)}
    assert {d: row["rank"] for d, row in rows.items()} == {
        d: str(standing[0] or "") for d, standing in ranks(filled).items()
    }
    (best,) = (row for row in rows.values() if row["value"] == "100000")
    assert (best["implementation"], best["interval_low"], best["unit"]) == ("'=1+1", "90000", "ns")


@given(st.text("=+-@;,\t\r\n \"a1'", max_size=8), st.sampled_from(",;\t"))
def test_no_cell_starts_a_formula_at_any_separator(text, separator):
    csv.writer(line := io.StringIO()).writerow(["first", as_text(text)])
    rows = csv.reader(io.StringIO(line.getvalue(), newline=""), delimiter=separator)
    assert not any(re.match(" *[-=+@]", cell) for row in rows for cell in row)


def test_parquet_is_typed_and_keeps_text_as_it_is(kledger, filled, tmp_path):
    parquet = pytest.importorskip("pyarrow.parquet")
    kledger("export", "parquet", tmp_path / "out.parquet", "--root", filled)
    rows = parquet.read_table(tmp_path / "out.parquet").to_pylist()
    (best,) = (row for row in rows if row["value"] == 100_000)
    assert (list(best), best["implementation"], best["rank"]) == (list(COLUMNS), "=1+1", 1)
    assert len(rows) == len(ranks(filled))


def test_an_empty_registry_gives_a_header(kledger, root, tmp_path):
    assert kledger("export", "csv", tmp_path / "out.csv", "--root", root).code == 0
    assert (tmp_path / "out.csv").read_text().splitlines() == [",".join(COLUMNS)]


def test_a_failed_export_leaves_the_old_file(tmp_path):
    (out := tmp_path / "out.csv").write_text("old")
    with pytest.raises(LedgerError, match="nothing was written: No space"), replacing(out) as file:
        file.write(b"half")
        raise OSError(28, "No space left on device")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out.csv", "old")]


EXPORTS = [
    ("csv", "out.csv"),
    ("parquet", "out.parquet"),
    ("kernelindex", "out.jsonl"),
    ("kernelindex", "out.jsonl.zst"),
    ("runtime-dataset", "out.csv"),
    ("runtime-dataset", "out.parquet"),
]
THEIR_ROW = b'{"table":"sources","row":{"id":"01a00b18-e71a-7077-a044-fa653b4ec26c"}}\n'


@pytest.mark.parametrize(("kind", "name"), EXPORTS)
def test_only_an_earlier_export_is_replaced_without_force(kledger, filled, tmp_path, kind, name):
    parquet, out = pytest.importorskip("pyarrow.parquet"), tmp_path / name
    columns = {column: ["x"] for column in runtime_dataset.COLUMNS}
    parquet.write_table(pytest.importorskip("pyarrow").table(columns), out)
    for own in (
        out.read_bytes(),
        b"kernel,ms\nmine,1\n",
        ",".join([*COLUMNS, "notes"]).encode(),
        ",".join(columns).encode() + b"\nimport torch" + b",1" * 9,
        "kernel".encode("utf-16"),
        THEIR_ROW,
        zstandard.compress(THEIR_ROW),
    ):
        out.write_bytes(own)
        refused = kledger("export", kind, out, "--root", filled)
        assert (refused.code, out.read_bytes()) == (1, own) and "--force" in refused.err
    (tmp_path / "registry").mkdir()
    assert kledger("export", kind, out, "--force", "--root", tmp_path).code == 0
    for _ in range(2):
        assert kledger("export", kind, out, "--root", filled).code == 0


def test_a_datasets_card_does_not_replace_the_users(kledger, filled, tmp_path):
    (card := tmp_path / "out.card.md").write_text("# Mine\n")
    assert kledger("export", "runtime-dataset", tmp_path / "out.csv", "--root", filled).code == 1
    assert card.read_text() == "# Mine\n" and not (tmp_path / "out.csv").exists()
