import json
import random

import pytest
from importer_samples import definition, snapshot, solution, standings_of, trace, write

SHEET = """\
operation,implementation,gpu,M,latency_ms,date,status
softmax,torch,H100 PCIe,4096,1.5,2026-03-31,
softmax,mine,H100 PCIe,4096,0.25,2026-03-31,
"""


def with_column(text, heading, *cells):
    return "".join(
        f"{line},{cell}\n" for line, cell in zip(text.splitlines(), (heading, *cells), strict=True)
    )


@pytest.fixture
def load(kledger, root, tmp_path):
    def load(text, *options):
        (tmp_path / "t.csv").write_text(text)
        before = snapshot(root)
        outcome = kledger("import", "csv", tmp_path / "t.csv", "--root", root, *options)
        assert outcome.code == 0, outcome.err
        assert before.items() <= snapshot(root).items()
        return outcome.out

    return load


def ranked(root):
    tables = standings_of(root).comparisons
    return sorted((e.implementation.title, e.value / 1e6) for c in tables for e in c.ranked)


def run_of(root, name):
    entries = standings_of(root).entries.values()
    return next(e.run.short for e in entries if e.implementation.title == name and e.rank)


def follow(kledger, root, output):
    """Run the command that an import advised."""
    (line,) = (line for line in output.splitlines() if ": kledger " in line)
    assert kledger(*line.partition(": kledger ")[2].split(), "--root", root).code == 0


def test_the_last_import_holds_through_edits_and_reverts(load, root):
    draw, last = random.Random(1), None
    for _ in range(14):
        value = draw.choice([0.25, 0.5, 2.0])
        output = load(SHEET.replace("0.25", str(value)))
        assert ranked(root) == [("mine", value), ("torch", 1.5)]
        assert ("Superseded 1 run" in output) == (last not in (None, value))
        assert ("Added 0 records" in output) == (last == value)
        last = value


def test_a_correction_is_told_and_a_dry_run_writes_none(load, root):
    load(SHEET)
    before, edited = snapshot(root), SHEET.replace("0.25", "0.5")
    assert "mine: softmax: 250 µs is now 500 µs" in load(edited, "--dry-run")
    assert snapshot(root) == before
    old = run_of(root, "mine")
    (pair,) = json.loads(load(edited, "--format", "json"))["superseded"]
    assert old in pair["digest"] and run_of(root, "mine") in pair["by"]
    assert "Restored 1 run" in load(SHEET)


@pytest.mark.parametrize("time", ["0.25", ""])
def test_a_corrected_status_takes_the_rank_away(load, root, time):
    load(SHEET)
    assert "is now timeout" in load(SHEET.replace("0.25,2026-03-31,", f"{time},2026-03-31,timeout"))
    assert ranked(root) == [("torch", 1.5)]


@pytest.mark.parametrize(("heading", "cell"), [("license", "MIT"), ("language", "triton")])
def test_a_column_that_describes_kernels_doubles_none(load, root, heading, cell):
    load(SHEET)
    assert "Superseded 2 runs" in load(with_column(SHEET, heading, cell, cell))
    assert ranked(root) == [("mine", 0.25), ("torch", 1.5)]


@pytest.mark.parametrize(
    ("heading", "cell"),
    [("version", "1.0"), ("dtype", "bf16"), ("N", "8"), ("project", "Ours"), ("harness", "mine")],
)
def test_a_column_that_says_more_of_the_same_figures_doubles_none(load, root, heading, cell):
    load(SHEET)
    other = with_column(SHEET, "driver", "570", "570")
    for text in with_column(SHEET, heading, cell, cell), other, SHEET:
        assert "Superseded 2 runs" in load(text)
        assert [value for _, value in ranked(root)] == [0.25, 1.5]


def test_a_corrected_language_doubles_no_kernel(load, root):
    load(with_column(SHEET, "language", "cuda", "triton"))
    output = load(with_column(SHEET, "language", "cuda", "python"))
    assert "Superseded 1 run" in output and "Added separately" not in output
    assert ranked(root) == [("mine", 0.25), ("torch", 1.5)]


def test_one_command_retracts_all_that_an_edit_doubled(kledger, load, root):
    load(with_column(SHEET, "dtype", "fp16", "fp16"))
    follow(kledger, root, load(with_column(SHEET, "dtype", "bf16", "bf16")))
    assert ranked(root) == [("mine", 0.25), ("torch", 1.5)]


def test_a_file_that_changes_every_figure_may_be_another_benchmark(load):
    load(SHEET)
    assert "another benchmark" not in load(SHEET.replace("0.25", "0.5"))
    assert "another benchmark" in load(SHEET.replace("5,", "7,"))


def test_rows_of_one_case_are_named_with_the_columns_that_differ(load):
    assert "Repeated" not in load(SHEET)
    text = with_column(SHEET.replace("torch", "mine"), "iterations", "100", "10")
    output = load(with_column(text, "Block", "64", "32"), "--ignore", "block")
    assert '"mine" on lines 2 and 3. The rows differ in latency_ms, iterations and Block,' in output


def of_projects(rows, licence=""):
    lines = (f"a,rms,L4,2026-03-31,{project},{ms},{licence}\n" for project, ms in rows)
    return "op,kernel,gpu,date,project,time_ms,license\n" + "".join(lines)


@pytest.mark.parametrize("seed", range(4))
def test_projects_stay_apart_in_any_order(load, root, seed):
    draw, rows = random.Random(seed), [("liger", 1), ("apex", 2), ("", 3), ("甲", 4), ("乙", 5)]
    for count, licence in (1, ""), (3, "MIT"), (2, ""), (5, "MIT"):
        load(of_projects(draw.sample(rows, count), licence))
    assert ranked(root) == sorted((f"rms ({name})" if name else "rms", ms) for name, ms in rows)


def test_a_kernel_whose_project_is_only_a_label_keeps_its_digest(load, root):
    load(of_projects([("", 1)]))
    (kernel,) = (entry.implementation for entry in standings_of(root).entries.values())
    manifest = kernel.manifest | {"metadata": kernel.metadata | {"labels": {"project": "liger"}}}
    (root / kernel.path).write_text(json.dumps(manifest))
    assert "Implementation" not in load(of_projects([("liger", 1)]))
    load(of_projects([("apex", 2), ("liger", 1.5)], "MIT"))
    assert [value for _, value in ranked(root)] == [1.5, 2]


def test_runs_of_other_files_that_keep_the_old_licence_are_named(load):
    load(SHEET)
    assert "Listed twice" in load(
        with_column(SHEET.replace("03-31", "04-01"), "license", "MIT", "")
    )


def test_a_corrected_baseline_moves_the_speed_ups(load, root):
    for marks, speedups in [
        (("yes", ""), [6, 1]),
        (("", "yes"), [1, 1 / 6]),
        (("", ""), [None, None]),
        (("yes", ""), [6, 1]),
    ]:
        load(with_column(SHEET, "baseline", *marks))
        assert "Added 0 records" in load(with_column(SHEET, "baseline", *marks))
        assert [entry.speedup for entry in standings_of(root).comparisons[0].ranked] == speedups


def test_true_repeats_stay(load, root):
    load(SHEET + "softmax,mine,H100 PCIe,4096,0.3,2026-03-31,\n")
    later = SHEET.replace("03-31", "04-01").replace("0.25", "0.5").replace("1.5", "1.6")
    assert "Superseded" not in load(later) + load(
        with_column(SHEET.replace("5,", "6,"), "version", "2", "2")
    )
    assert not any("SUPERSEDED" in e.reasons for e in standings_of(root).entries.values())


def test_one_name_in_two_languages_is_two_kernels(load, root):
    load(with_column(SHEET, "language", "", "cuda"))
    load(with_column(SHEET, "language", "", "triton").replace("0.25", "0.5"))
    assert ranked(root) == [("mine", 0.25), ("mine", 0.5), ("torch", 1.5)]


@pytest.mark.parametrize("again", [SHEET, with_column(SHEET, "license", "MIT", "MIT")])
def test_a_retracted_run_stays_out_until_its_notice_is_withdrawn(kledger, load, root, again):
    load(SHEET)
    kledger("retract", run_of(root, "mine"), "--reason", "It skips rows.", "--root", root)
    assert "Still retracted: 1 run" in load(again)
    output = load(again)
    assert "Added 0 records" in output
    assert ranked(root) == [("torch", 1.5)]
    follow(kledger, root, output)
    assert ranked(root) == [("mine", 0.25), ("torch", 1.5)]


def test_a_revert_does_not_bring_back_a_retracted_run(kledger, load, root):
    load(SHEET)
    kledger("retract", run_of(root, "mine"), "--reason", "A typing error.", "--root", root)
    load(SHEET.replace("0.25", "0.5"))
    assert "Still retracted" in load(SHEET)
    assert ranked(root) == [("mine", 0.5), ("torch", 1.5)]


@pytest.mark.parametrize(
    ("old", "new", "part"),
    [
        ("mine", "ours", "kernel's name"),
        ("mine,H100 PCIe", "mine,L4", "GPU"),
        ("softmax,mine", "gelu,mine", "operation or shape"),
        ("0.25,2026-03-31", "0.25,2026-03-30", "date"),
    ],
)
def test_an_edit_to_what_was_measured_is_named(kledger, load, root, old, new, part):
    load(SHEET)
    was = run_of(root, "mine")
    output = load(SHEET.replace(old, new))
    assert f"but another {part}" in output
    follow(kledger, root, output)
    assert len(ranked(root)) == 2
    assert not any(e.rank for e in standings_of(root).entries.values() if e.run.short == was)


def test_a_removed_row_is_named(kledger, load, root):
    load(SHEET)
    follow(kledger, root, load("".join(SHEET.splitlines(keepends=True)[:2])))
    assert ranked(root) == [("torch", 1.5)]


def test_a_new_note_is_named_with_its_file(load, root):
    load(SHEET)
    output = load(with_column(SHEET, "notes", "", "Warm cache."))
    (line,) = (line for line in output.splitlines() if line.startswith("Not applied: the note"))
    assert "mine" in (root / line.split()[-1]).read_text()


def test_an_export_with_corrections_comes_back_as_it_left(kledger, load, root, tmp_path):
    for value in "0.25", "0.5", "0.25", "0.75":
        load(SHEET.replace("0.25", value))
    kledger("export", "kernelindex", tmp_path / "all.jsonl", "--root", root)
    (copy := tmp_path / "copy" / "registry").mkdir(parents=True)
    for place in root, copy.parent:
        assert kledger("import", "kernelindex", tmp_path / "all.jsonl", "--root", place).code == 0
        assert ranked(place) == [("mine", 0.75), ("torch", 1.5)]
    assert len(snapshot(root)) == len(snapshot(copy.parent))


def test_traces_are_corrected_too(kledger, root, tmp_path):
    for ms, options in (0.5, ()), (0.25, ()), (0.25, ("--license", "MIT")):
        files = {"d.json": definition(), "s.json": solution(), "t.jsonl": [trace(ms=ms)]}
        kledger("import", "trace", write(tmp_path / "in", files), "--root", root, *options)
        assert ranked(root) == [("fast", ms)]
