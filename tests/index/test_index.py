"""The index never changes an answer, and reads only what changed."""

import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

import factories
from benched import bench, scene_with_reference
from factories import Scene, Signer
from kledger.index import answers, refresh, regrouping, stamps
from kledger.index.database import Database
from kledger.index.snapshot import IndexView
from kledger.present.documents import comparison_json, run_json
from kledger.ranking.groups import SHARED, groups_of
from kledger.ranking.standings import rank
from kledger.records import checks, loading
from kledger.records.building import build
from kledger.records.hardware import WorkloadCost
from kledger.records.registry import Registry
from kledger.records.runs import Run
from kledger.records.samples import dump_samples, summarise
from kledger.records.sources import SourceFile, Sources, tree_files
from kledger.records.store import store
from kledger.review import check as review
from kledger.review.check import check
from roofline_scenes import CATALOG

QUERIES = ["rmsnorm", "rmsnrom rows=8", "a100", "fused rows>8", "evidence:reproducible", "x:y", ""]
PRODUCTS = ["NVIDIA H100 PCIe", "NVIDIA A100-SXM4-80GB"]


class History:
    """A random registry that grows a step at a time, with every kind of tie between records."""

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.scenes = [scene_with_reference(name) for name in ("rmsnorm", "softmax", "gelu")]
        self.signer = Signer("lab")
        self.withheld, self.runs, self.notices = [], [], []

    @property
    def records(self):
        return list(Registry(record for scene in self.scenes for record in scene.records))

    @property
    def files(self):
        return [file for scene in self.scenes for file in scene.files]

    def grow(self):
        dice, scene = self.dice, self.dice.choice(self.scenes)
        if self.runs and dice.random() < 0.3:
            run, other = dice.choice(self.runs), dice.choice(self.runs)
            options = [
                factories.retraction(run, other if other != run else None),
                factories.retraction(dice.choice([run, *self.notices])),
                factories.attestation(run),
            ]
            self.notices.append(scene.add(dice.choice(options)))
        elif dice.random() < 0.05:
            scene.add(self.signer.revocation())
        elif self.runs and dice.random() < 0.2:
            scene.add(dice.choice([self._cost(), *map(CATALOG.resolve, PRODUCTS)]))
        elif self.runs and dice.random() < 0.1:
            scene.add(factories.acceptance(*dice.choices(self.runs, k=3)))
        elif self.withheld and dice.random() < 0.4:
            scene.files.append(self.withheld.pop(0))
        elif dice.random() < 0.25:
            self._bench(scene)
        else:
            self.runs.append(self._run(scene))

    def _bench(self, scene):
        """Runs timed together, in today's form or the first release's. Samples may come late."""
        dice, start = self.dice, len(scene.files)
        costs = {name: dice.choice([0.5, 1, 1.02]) for name in dice.sample("abc", 2)}
        timed = bench(
            scene, dice, costs, day=dice.randint(1, 28), first_release=dice.random() < 0.3
        )
        self.runs += timed.runs.values()
        for file in [scene.files.pop() for _ in scene.files[start:]]:
            self._keep(scene, file)

    def _run(self, scene):
        dice = self.dice
        of = scene.add(dice.choice(self.scenes).operation) if dice.random() < 0.1 else None
        kernel = self._kernel(scene, of or scene.operation)
        times = [[dice.randrange(90_000, 110_000) for _ in range(5)]]
        samples = self._keep(scene, SourceFile("samples.json", dump_samples(times)))
        timing = {"primaryStatistic": "median", "latencyNs": summarise(times)}
        spec = {
            "timing": timing | {"rawSamples": samples.artifact},
            "case": factories.workload(scene.operation, rows=dice.choice([8, 16])),
            "status": dice.choice(["passed"] * 4 + ["incorrect_numerical"]),
            "day": dice.randint(1, 28),
        }
        product = dice.choice(PRODUCTS)
        if dice.random() < 0.2:
            return scene.signed_run(self.signer, kernel, None, product=product, **spec)
        spec["sourceNative"] = dice.choice([None, None, {"source": "paper"}])
        return scene.run(kernel, None, on=factories.environment(product), **spec)

    def _cost(self):
        """So high that the workload's runs are too fast, once their GPU has a record."""
        workload, moved = self.dice.choice(self.runs).workload_digest, {"read": 2**33, "written": 0}
        spec = {"workloadDigest": workload, "method": "a test", "compulsoryBytes": moved}
        return build(WorkloadCost, "cost", spec)

    def _kernel(self, scene, of):
        name = self.dice.choice(["eager", "fused", "tiled"])
        code = f"# {name} {'' if name == 'eager' else of.name}".encode()
        if name == "tiled":
            index, *_ = [self._keep(scene, file) for file in tree_files({"a.py": code})]
            return factories.implementation(of, name, projectRevision={"treeDigest": index.digest})
        file = self._keep(scene, SourceFile("kernel.py", code))
        version = {"version": self.dice.choice(["1", "2"])}
        source = {"contentDigest": file.digest}
        return factories.implementation(of, name, source=source, projectRevision=version)

    def _keep(self, scene, file):
        (self.withheld if self.dice.random() < 0.3 else scene.files).append(file)
        return file

    def step(self, root, count=1):
        for _ in range(count):
            self.grow()
        store(root, self.records, self.files)

    def questions(self):
        dice = self.dice
        run, other = dice.choice(self.runs), dice.choice(self.runs)
        record = dice.choice(self.records)
        key = rank(Registry(self.records)).entries[run.digest].comparison.key
        return [
            ("search", dice.choice(QUERIES), "--limit", dice.choice([1, 50])),
            ("rank", dice.choice([*QUERIES, key, key[:9], record.short, record.name])),
            ("show", dice.choice([run.short, record.digest, record.name.upper(), "absent"])),
            ("compare", run.short, dice.choice([other.digest, other.name])),
        ]


def damage_registry(root, dice):
    """Returns what undoes it."""
    file = dice.choice(sorted(path for path in (root / "registry").rglob("*.*") if path.is_file()))
    content, other = file.read_bytes(), file.with_name("0" + file.name)
    dice.choice(
        [
            file.unlink,
            lambda: file.write_bytes(content.replace(b"1", b"2")),
            lambda: file.write_bytes(content + b"\n["),
            lambda: rewrite(file, b"\n  name: ", b"\n  name: x"),
            lambda: other.write_bytes(content.replace(b"\n  name: ", b"\n  name: copy-")),
            lambda: file.rename(other),
            lambda: other.symlink_to(file),
        ]
    )()
    return lambda: (other.unlink(missing_ok=True), file.write_bytes(content))


def rewrite(file, old, new):
    """An edit in place, which puts the file's times back."""
    before = file.stat()
    file.write_bytes(file.read_bytes().replace(old, new))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


def index_file(root):
    return root / ".kledger/.git/cache/index.sqlite"


@pytest.fixture
def same(kledger, monkeypatch):
    """Runs a command with the index and without, and gives the one outcome."""

    def no_folder(root):
        raise OSError

    def run(root, *arguments, indexed=True):
        full_reads = []
        with monkeypatch.context() as patch:
            patch.setattr(answers, "state_folder", no_folder)
            expected = kledger(*arguments, "--root", root)
        with monkeypatch.context() as patch:
            read = lambda root: full_reads.append(root) or loading.open_registry(root)  # noqa: E731
            patch.setattr(answers, "_read_all", read)
            assert kledger(*arguments, "--root", root) == expected
        assert not (indexed and full_reads), "the index gave up"
        return expected

    return run


@pytest.fixture
def parsed(monkeypatch):
    """The paths of the record files that have been parsed."""
    paths, parse = [], loading.Loader._parse
    monkeypatch.setattr(
        loading.Loader, "_parse", lambda self, path: paths.append(path) or parse(self, path)
    )
    return paths


@pytest.fixture
def history(root):
    grown = History(0)
    grown.step(root, 12)
    answers.whole_registry(root)
    return grown


@pytest.fixture
def old_files(monkeypatch):
    """Every file counts as older than the clock's tick."""
    monkeypatch.setattr(stamps, "TICK_NS", -(10**9))


@pytest.mark.parametrize("seed", range(int(os.environ.get("KLEDGER_SEEDS", 4))))
def test_answers_are_equal_as_a_registry_changes(root, same, seed):
    history = History(seed)
    history.step(root, 6)
    for _ in range(8):
        history.step(root)
        undo = damage_registry(root, history.dice) if history.dice.random() < 0.5 else None
        for question in history.questions():
            same(root, *question, "--format", history.dice.choice(["text", "json"]))
        if undo:
            undo()


@pytest.mark.parametrize("seed", range(20))
def test_a_group_ranks_alone_as_it_does_among_all(seed):
    history = History(seed)
    for _ in range(seed + 3):
        history.grow()
    sources = Sources(unfiled=history.files)
    whole = rank(Registry(history.records, sources))
    shared = [record for record in history.records if isinstance(record, SHARED)]
    found = {}
    for group in groups_of(history.records, {record.digest for record in shared}):
        part = rank(Registry(shared + group, sources))
        found |= {digest: run_json(entry, part) for digest, entry in part.entries.items()}
        found |= {comparison.key: comparison_json(comparison) for comparison in part.comparisons}
    expected = {digest: run_json(entry, whole) for digest, entry in whole.entries.items()}
    assert found == expected | {c.key: comparison_json(c) for c in whole.comparisons}


@pytest.mark.parametrize("seed", range(int(os.environ.get("KLEDGER_SEEDS", 4))))
def test_check_reports_the_same_from_the_affected_groups(root, git, monkeypatch, seed):
    history = History(seed)
    history.step(root, 6)
    git(root, "init")
    for _ in range(3):
        git(root, "add", "--all")
        git(root, "commit", "--allow-empty", "--message", "results")
        history.step(root)
        undo = damage_registry(root, history.dice) if history.dice.random() < 0.5 else None
        report = check(root, "main")
        with monkeypatch.context() as patch:
            patch.setattr(review, "unaffected_by", lambda proposal: set())
            assert check(root, "main") == report
        if undo:
            undo()


def test_only_changed_files_are_parsed(root, history, kledger, parsed):
    scene = history.scenes[0]
    run = scene.run("late", 5_000_000)
    [*_, new] = scene.store(root).new
    parsed.clear()
    assert kledger("show", run.short, "--root", root).code == 0
    assert new.path in parsed
    assert all("late" in path for path in parsed)
    parsed.clear()
    for question in history.questions():
        kledger(*question, "--root", root)
    assert parsed == []


def test_only_the_needed_group_is_read_and_no_file(root, old_files, monkeypatch):
    scenes = [Scene(factories.operation(name)) for name in ("rmsnorm", "softmax")]
    runs = [scene.run("eager", 100_000) for scene in scenes]
    for scene in scenes:
        scene.store(root)
    answers.whole_registry(root)
    monkeypatch.delattr(stamps.Survey, "files")
    assert answers.registry_around(root, runs[0].short).all(Run) == runs[:1]
    assert answers.search(root, "softmax", 10).standings.registry.all(Run) == runs[1:]
    assert answers.definitions(root).all(Run) == []


def test_an_edit_that_keeps_size_and_mtime_is_seen(root, old_files, history, same):
    run = history.runs[0]
    [file] = root.rglob(f"*{run.short}.yaml")
    was = file.stat().st_ctime_ns
    while file.stat().st_ctime_ns == was:
        rewrite(file, b"-run\n", b"-nur\n")
    assert "-nur" in same(root, "show", run.short).out


def test_an_edit_within_the_clocks_tick_is_seen(root, history, same, monkeypatch):
    stopped_clock = int(datetime.now(UTC).timestamp() + 3600) * 10**9
    monkeypatch.setattr(stamps, "_stamp", lambda found: (found.st_size, stopped_clock))
    monkeypatch.setattr(stamps, "running_tool", stamps.tool_on_disk)
    run = history.runs[0]
    same(root, "show", run.short)
    rewrite(*root.rglob(f"*{run.short}.yaml"), b"-run\n", b"-nur\n")
    assert "-nur" in same(root, "show", run.short).out


def test_an_edit_between_hashing_and_parsing_is_not_kept(root, history, same, monkeypatch):
    run = history.runs[0]
    [file] = root.rglob(f"*{run.short}.yaml")
    index_file(root).unlink()
    update = regrouping.updated
    with monkeypatch.context() as patch:
        edit_first = lambda *given: rewrite(file, b"-run\n", b"-nur\n") or update(*given)  # noqa: E731
        patch.setattr(regrouping, "updated", edit_first)
        answers.whole_registry(root)
    rewrite(file, b"-nur\n", b"-run\n")
    assert "-nur" not in same(root, "show", run.short).out


def test_a_branch_switch_is_seen(root, history, git, same):
    git(root, "init")
    for branch in ("one", "two"):
        git(root, "switch", "--create", branch)
        history.step(root, 5)
        git(root, "add", "--all")
        git(root, "commit", "--message", "results")
    tables = []
    for branch in ("one", "two", "one"):
        git(root, "switch", branch)
        tables.append(same(root, "rank").out)
    assert tables[0] == tables[2] != tables[1]
    assert git(root, "status", "--porcelain") == ""


@pytest.mark.parametrize(
    "part, name",
    [
        ("PACKAGE", "rule.py"),
        ("PACKAGE", "costs.yaml"),
        ("SCHEMAS", "Run.schema.json"),
        ("SHIPPED_HARDWARE", "h100.yaml"),
    ],
)
def test_a_changed_tool_reads_everything_again(root, history, monkeypatch, parsed, part, name):
    (folder := root / "tool").mkdir()
    monkeypatch.setattr(stamps, part, folder)
    monkeypatch.setattr(stamps, "running_tool", stamps.tool_on_disk)
    for text in ("1", "2"):
        (folder / name).write_text(text)
        parsed.clear()
        assert len(answers.whole_registry(root)) == len(parsed) == len(history.records)


def test_an_index_that_came_with_a_copy_is_not_believed(root, history, parsed):
    copy = shutil.copytree(root, root.with_name("copy"))
    assert len(answers.whole_registry(copy)) == len(parsed)


def test_a_run_is_refused_while_it_lies_in_the_future(root, history, same, monkeypatch):
    for year, code in ((2025, 1), (2027, 0), (2025, 1)):

        class Clock(datetime):
            now = staticmethod(lambda zone, year=year: datetime(year, 1, 1, tzinfo=zone))

        for module in (refresh, loading):
            monkeypatch.setattr(module, "datetime", Clock)
        assert same(root, "search", "rmsnorm").code == code


def test_a_damaged_index_changes_nothing_and_heals(root, history, same):
    dice, sound = random.Random(0), index_file(root).read_bytes()
    damaged = [b"", b"garbage" * 999, sound[:100], sound[: len(sound) // 2]]
    damaged.append(sound.replace(b"passed", b"pissed"))
    for _ in range(15):
        content = bytearray(sound)
        for _ in range(dice.choice([1, 30])):
            # Pages start with SQLite's own structure.
            place = dice.randrange(0, len(sound), 4096) + dice.randrange(dice.choice([30, 4096]))
            content[place] ^= 1 << dice.randrange(8)
        damaged.append(content)
    for content in damaged:
        index_file(root).write_bytes(content)
        same(root, "rank", "--format", "json", indexed=False)
        same(root, "search", "rmsnorm")


@pytest.mark.parametrize("seam", [(regrouping, "cards_of"), (IndexView, "cards")])
def test_a_bug_is_raised_and_not_taken_for_damage(root, history, monkeypatch, seam):
    history.step(root, 5)
    monkeypatch.setattr(*seam, lambda *given: {}["our own bug"])
    with pytest.raises(KeyError, match="our own bug"):
        answers.search(root, "rmsnorm", 10)
    assert index_file(root).exists()


def test_a_lost_row_is_noticed(root, old_files, history, same):
    with closing(sqlite3.connect(index_file(root))) as connection, connection:
        gone = "DELETE FROM documents WHERE CAST(content AS TEXT) LIKE '%BenchmarkRun%'"
        assert connection.execute(gone).rowcount
    assert "#" in same(root, "rank", indexed=False).out


@pytest.mark.parametrize("blocked", [".kledger", ".kledger/.git/cache"])
def test_no_place_for_the_index_changes_nothing(root, history, same, blocked):
    shutil.rmtree(root / blocked)
    (root / blocked).write_text("a file")
    assert same(root, "search", "rmsnorm", indexed=False).code == 0


def test_a_second_process_neither_blocks_nor_misleads(root, history, same):
    reader = Database(index_file(root).parent)
    place = root, index_file(root).parent.stat().st_ino
    snapshot = refresh.current(reader, root, place)  # It now holds the lock for writing.
    before = history.records
    history.step(root, 5)
    same(root, "rank")
    assert set(snapshot.registry(snapshot.groups)) == set(before)
    reader.close()
    same(root, "rank")


def test_a_kill_while_saving_leaves_the_old_index(root, history, same):
    history.step(root, 5)
    script = (
        "import os, sys; from kledger.index import answers, database\n"
        "database.Database.close = lambda self: os._exit(9)\n"
        "answers.whole_registry(sys.argv[1])"
    )
    assert subprocess.run([sys.executable, "-c", script, root]).returncode == 9
    assert same(root, "rank").code == 0


def test_add_finds_names_through_the_index(root, history, same, tmp_path):
    draft = history.runs[0].manifest | {"metadata": {"name": "again"}}
    workload = answers.whole_registry(root).resolve(history.runs[0].workload_digest)
    for name, code in ((workload.name, 0), ("absent", 1)):
        spec = draft["spec"] | {"workloadDigest": name}
        (file := Path(tmp_path, "run.json")).write_text(json.dumps(draft | {"spec": spec}))
        assert same(root, "add", file, "--dry-run").code == code


def test_the_statistics_of_a_samples_file_are_computed_once(root, monkeypatch):
    scene, times = Scene(), [[100_000, 101_000, 102_000]]
    scene.files.append(samples := SourceFile("samples.json", dump_samples(times)))
    timing = {"primaryStatistic": "median", "latencyNs": summarise(times)}
    for name in ("a", "b", "c"):
        scene.run(name, None, timing=timing | {"rawSamples": samples.artifact})
    scene.store(root)
    calls = []
    monkeypatch.setattr(checks, "summarise", lambda *given: calls.append(1) or summarise(*given))
    loading.open_registry(root)
    assert len(calls) == 1
    answers.whole_registry(root)
    store(root, [factories.attestation(scene.records[-1])])
    answers.whole_registry(root)
    assert len(calls) == 2


def test_a_repository_started_in_the_work_folder_leaves_the_index_in_use(root, history, git, same):
    shutil.rmtree(index_file(root).parent)
    git(root / ".kledger", "init")
    git(root / ".kledger", "add", "--force", ".gitignore")
    assert same(root, "search", "rmsnorm").code == 0
