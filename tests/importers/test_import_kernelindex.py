import json
from collections import defaultdict

import pytest
import zstandard
from importer_samples import WRONG_VALUES, places, snapshot, standings_of, with_value, write

from factories import Scene
from kledger.importers.kernelindex import read_export
from kledger.ranking.standings import rank
from kledger.records import limits
from kledger.records.parsers.reading import read_json_lines
from kledger.records.registry import Registry
from kledger.records.runs import Run


def lines_of(scene, **columns):
    """`scene` as KernelIndex writes it. `columns` adds to a run's row, by its implementation."""
    tables = {
        "OperationSpec": "operations",
        "WorkloadCase": "workloads",
        "ImplementationRevision": "implementations",
    }
    policy = {"attribution": "A source", "license": "MIT"}
    lines = [{"table": "sources", "row": {"id": "s", "policy": policy}}]
    for record in dict.fromkeys(scene.records):
        if isinstance(record, Run):
            name = record.name.removesuffix("-run")
            parts = {"run": record, "protocol": scene.protocol, "environment": scene.environment}
            manifest = {key: part.manifest for key, part in parts.items()}
            row = {"id": name, "sourceId": "s", "runDigest": record.digest, "manifest": manifest}
            lines.append({"table": "benchmark_runs", "row": row | columns.get(name, {})})
        elif record.kind in tables:
            lines.append({"table": tables[record.kind], "row": {"manifest": record.manifest}})
    return lines


@pytest.fixture
def scene():
    scene = Scene()
    for name, nanoseconds in (("a", 100), ("b", 200), ("c", 300)):
        scene.run(name, nanoseconds)
    return scene


def test_every_published_digest_and_key_comes_out(kledger, root, shared_data):
    export = shared_data / "kernelindex" / "flashinfer-slice.jsonl.zst"
    outcome = kledger("import", "kernelindex", export, "--format", "json", "--root", root)
    rows = [line["row"] for _, line in read_json_lines(export) if line["table"] == "benchmark_runs"]
    entries = standings_of(root).entries
    assert len(rows) == 1937
    assert {d: entry.comparison.key for d, entry in entries.items()} == {
        row["runDigest"]: row["comparisonKey"] for row in rows
    }
    values = defaultdict(set)
    for row in rows:
        if entries[row["runDigest"]].rank:
            values[row["comparisonKey"]].add(row["primaryValue"])
    for row in rows:
        entry = entries[row["runDigest"]]
        assert "CLAIM" not in entry.reasons
        if entry.rank:
            ahead = [value for value in values[row["comparisonKey"]] if value < row["primaryValue"]]
            assert entry.rank == len(ahead) + 1
    mismatched = [entry for entry in entries.values() if "OPERATION_MISMATCH" in entry.reasons]
    assert [entry.rank for entry in mismatched] == [None] * 43
    assert len(json.loads(outcome.out)["findings"]) == 43


def test_notices_and_credit_come_across_once(kledger, root, tmp_path, scene):
    retracted = {"retractedAt": "2026-04-01T00:00:00.000Z", "retractionReason": {"reason": "bad"}}
    lines = lines_of(scene, a=retracted, c={"supersedesId": "b"})
    write(tmp_path, {"e.jsonl": [*reversed(lines), {"table": "serving_runs", "row": {}}]})
    command = "import", "kernelindex", tmp_path / "e.jsonl", "--root", root
    assert "Left out 1 row: table serving_runs" in kledger(*command).out
    standings = standings_of(root)
    entries = {entry.implementation.name: entry for entry in standings.entries.values()}
    assert [entries[name].reasons for name in "abc"] == [["RETRACTED"], ["SUPERSEDED"], []]
    assert standings.notices.retractions_of(entries["a"].run.digest)[0].reason == "bad"
    assert entries["c"].run.labels == {"credit": "A source", "license": "MIT"}
    before = snapshot(root)
    assert "Added 0 records" in kledger(*command).out
    assert snapshot(root) == before


def test_an_edited_row_is_refused(kledger, root, tmp_path, scene):
    write(tmp_path, {"e.jsonl": lines_of(scene, b={"runDigest": "sha256:" + "0" * 64})})
    outcome = kledger("import", "kernelindex", tmp_path / "e.jsonl", "--root", root)
    assert "e.jsonl:7: the BenchmarkRun's digest is" in outcome.err
    assert (outcome.code, snapshot(root)) == (1, {})


def test_a_download_cut_short_at_the_end_of_a_line_is_refused(kledger, root, tmp_path, scene):
    packer, export = zstandard.ZstdCompressor().compressobj(), tmp_path / "e.jsonl.zst"
    blocks = [
        packer.compress(f"{json.dumps(line)}\n".encode())
        + packer.flush(zstandard.COMPRESSOBJ_FLUSH_BLOCK)
        for line in lines_of(scene)
    ]
    whole = b"".join(blocks) + packer.flush()
    for cut in (b"".join(blocks[:-1]), whole[:-1], whole[:9], whole + whole[:20], b"plain text"):
        export.write_bytes(cut)
        outcome = kledger("import", "kernelindex", export, "--root", root)
        assert "not a valid Zstandard file" in outcome.err
        assert (outcome.code, snapshot(root)) == (1, {})
    export.write_bytes(whole + whole)
    assert len(list(read_json_lines(export))) == 2 * len(blocks)


@pytest.mark.parametrize(
    "filler", [b"x", b"\n", b" " * 1023 + b"\n"], ids=["line", "lines", "bytes"]
)
def test_an_endless_export_is_refused(kledger, root, tmp_path, monkeypatch, filler):
    monkeypatch.setattr(limits, "STREAM_LINES", 50_000)
    monkeypatch.setattr(limits, "STREAM_BYTES", 16 * limits.MIB)
    frame = zstandard.compress(filler * (limits.MIB // len(filler)))
    (tmp_path / "e.jsonl.zst").write_bytes(frame * 20_000)
    outcome = kledger("import", "kernelindex", tmp_path / "e.jsonl.zst", "--root", root)
    assert (outcome.code, "over the limit" in outcome.err) == (1, True)


def test_no_value_ends_in_a_traceback(tmp_path):
    scene = Scene()
    scene.run("a", 100)
    links = {"retractedAt": "2026-04-01T00:00:00Z", "retractionReason": "x", "supersedesId": "z"}
    file = {"table": "kledger_files", "row": {"digest": "d", "name": "n", "base64": ""}}
    sound, refused = [*lines_of(scene, a=links), file], 0
    for path in (path for path in places(sound) if len(path) <= 4):
        for value in WRONG_VALUES[:3] + WRONG_VALUES[5:]:
            write(tmp_path, {"e.jsonl": with_value(sound, path, value)})
            batch = read_export(tmp_path / "e.jsonl")
            assert {found.path for found in batch.findings} <= {str(tmp_path / "e.jsonl")}
            refused += any(found.line == path[0] + 1 for found in batch.findings)
    assert refused > 200


def test_a_run_without_an_id_is_superseded_by_nothing(tmp_path, scene):
    write(tmp_path, {"e.jsonl": lines_of(scene, a={"id": None}, b={"supersedesId": "None"})})
    standings = rank(Registry(read_export(tmp_path / "e.jsonl").records.values()))
    assert len(standings.comparisons[0].ranked) == 3
