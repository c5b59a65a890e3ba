"""Scheduling and the results file, on devices that read a sample's fate from its text."""

import json
import random
import threading
from contextlib import nullcontext
from dataclasses import replace

import msgspec
import pytest

from benched import MACHINE
from kledger.errors import LedgerError
from kledger.evaluation.batch import local_devices, summary
from kledger.evaluation.batch.jobs import DeviceLost
from kledger.evaluation.batch.problem_sets import read_problem_set
from kledger.evaluation.batch.results_file import ResultsFile
from kledger.evaluation.batch.run import Batch
from kledger.evaluation.batch.samples import read_samples
from kledger.records.status import Status
from kledger.timing.job import Settings, WorkloadSpec

SETTINGS = Settings("cpu", check_only=True)


class Reader:
    def __init__(self, name="reader", lasts=1e9, restarts=True):
        self.name, self.lasts, self.restarts = name, lasts, restarts
        self.judged, self.built, self.starts, self.is_closed = [], [], 0, False

    def start(self):
        if self.starts and not self.restarts:
            raise DeviceLost("it is gone")
        self.starts += 1

    def build_ahead(self, jobs):
        self.built += [source for job in jobs for source in job.sources]

    def judge(self, job):
        if job.reference == b"broken":
            for source in job.sources or [None]:
                yield job.not_run(source, Status.invalid_reference, "no inputs")
            return
        for source in job.sources:
            assert source in self.built
            word = source.content.decode().split()[0]
            if word == "fatal" or len(self.judged) >= self.lasts:
                raise DeviceLost("its process ended")
            self.judged.append((job.name, source.sample))
            result = job.not_run(source, Status(word), source.content.decode())
            yield msgspec.structs.replace(result, machine=MACHINE)

    def close(self):
        self.is_closed = True


class Folder:
    def __init__(self, path):
        self.path, self.out = path, path / "results.jsonl"

    def write(self, files):
        for name, text in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_text(text)

    def fill(self, **samples):
        for problem, texts in samples.items():
            self.write({f"set/{problem}.py": "reference"})
            self.write({f"run/{problem}/{at}.py": text for at, text in enumerate(texts)})

    def batch(self, settings=SETTINGS, change=lambda problems: problems, **options):
        samples = read_samples(self.path / "run")
        problems = read_problem_set(self.path / "set", [s.problem for s in samples], WorkloadSpec())
        return Batch(change(problems), samples, settings, self.out, **options)

    def judged(self, *arguments, **options):
        list(self.batch(*arguments, **options).run([device := Reader()]))
        return device.judged

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.read_text().splitlines()]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    return Folder(tmp_path)


def test_a_runaway_sample_fails_and_stops_no_other(folder):
    folder.fill(a=["passed " + "#" * 2**20, "passed"])
    assert folder.judged() == [("a", 1)]
    found = summary.document(folder.batch())
    assert found["scores"]["passAtK"] == {"1": 0.5, "2": 1}
    assert found["missing"] == [{"problem": "a", "sample": 0}]
    assert [*summary.failure_rows(folder.batch())] == [(1, "a file of over 1.00 MiB", "a sample 0")]


def test_only_what_changed_is_judged_again(folder):
    folder.fill(a=["passed", "timeout"], b=["passed"])
    assert folder.judged() == [("a", 0), ("a", 1), ("b", 0)]
    assert folder.judged() == [] and len(folder.lines) == 3
    folder.write({"run/a/1.py": "passed now"})
    assert folder.judged() == [("a", 1)]
    folder.write({"set/b.py": "N = 100"})
    assert folder.judged() == [("b", 0)]
    assert folder.judged(change=lambda problems: problems.capped(64)) == [("b", 0)]
    assert len(folder.judged(replace(SETTINGS, precision="tf32"))) == 3
    assert len(folder.judged(replace(SETTINGS, device="cuda:0"))) == 3
    assert folder.judged(replace(SETTINGS, device="cuda:1")) == []
    folder.write({"run/a/1.py": "timeout"})
    assert folder.judged() == []
    last = {(line["problem"], line["sample"]): line for line in folder.lines}
    assert list(last.values()) == json.loads(msgspec.json.encode(folder.batch().results))
    assert last["a", 1]["status"] == "timeout"


def test_identical_sources_of_a_problem_are_judged_once_and_counted_each(folder):
    folder.fill(a=["passed", "timeout", "passed"], b=["passed"])
    assert folder.judged() == [("a", 0), ("a", 1), ("b", 0)]
    folder.write({"run/a/3.py": "passed"})
    assert folder.judged() == []
    batch = folder.batch()
    assert [one.same_as for one in batch.results] == [None, None, 0, 0, None]
    assert batch.scores().pass_at_k[1].value == (3 / 4 + 1) / 2


def test_a_file_cut_at_any_byte_costs_one_sample(folder):
    folder.fill(a=["passed", "timeout µ"])
    folder.judged()
    whole = folder.out.read_bytes()
    first = whole.index(b"\n")
    for end in (0, 1, 9, *range(first - 1, first + 12), len(whole) - 2, len(whole) - 1):
        for zeros in (b"", bytes(40)) if end not in (first, len(whole) - 1) else (b"",):
            folder.out.write_bytes(whole[:end] + zeros)
            assert len(folder.judged()) == (end < first) + (end < len(whole) - 1)
            assert [line["sample"] for line in folder.lines] == [0, 1]


@pytest.mark.parametrize("ending", [b"\r\n\r\n", b"\r"])
def test_results_that_an_editor_saved_still_count(folder, ending):
    folder.fill(a=["passed", "timeout"])
    folder.judged()
    folder.out.write_bytes(b"\xef\xbb\xbf" + folder.out.read_bytes().replace(b"\n", ending))
    folder.write({"run/a/2.py": "passed 2"})
    assert [folder.judged(), folder.judged()] == [[("a", 2)], []]


@pytest.mark.parametrize("content", [b"my notes", b'{"name": "x"}', b"\xff\xfe\n", b"[" * 9999])
def test_another_file_is_never_written_to(folder, content):
    folder.fill(a=["passed"])
    folder.out.write_bytes(content)
    with pytest.raises(LedgerError, match=r"results\.jsonl:1: not a result"):
        folder.batch()
    assert folder.out.read_bytes() == content


@pytest.mark.parametrize("patience", [0, 10])
def test_a_full_disk_is_waited_for_and_then_stops_the_run(folder, monkeypatch, patience):
    def fill_once(file, line):
        monkeypatch.setattr(ResultsFile, "_write", write)
        with file.path.open("ab") as stream:
            stream.write(line[:50])
        raise OSError(28, "No space left on device")

    write = ResultsFile._write
    monkeypatch.setattr("kledger.evaluation.batch.results_file._PATIENCE_SECONDS", patience)
    folder.fill(a=["passed", "timeout", "passed 2"])
    results = folder.batch().run([device := Reader()])
    next(results)
    monkeypatch.setattr(ResultsFile, "_write", fill_once)
    with nullcontext() if patience else pytest.raises(LedgerError, match="No space left"):
        list(results)
    assert device.is_closed and len(folder.judged()) == (0 if patience else 2)
    assert [line["sample"] for line in folder.lines] == [0, 1, 2]


def test_shards_share_a_file_and_the_whole_is_then_scored_without_a_device(folder):
    folder.fill(**{name: ["passed", "timeout"] for name in "abcde"})
    shards = [folder.batch(change=lambda all_, at=at: all_.shard(at, 3)) for at in (1, 2, 3)]
    threads = [threading.Thread(target=list, args=[one.run([Reader()])]) for one in shards]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    assert len(folder.lines) == 10 and folder.batch().pending == 0
    assert folder.batch().scores().pass_at_k[1].value == 0.5


@pytest.mark.parametrize("seed", range(15))
def test_lost_devices_lose_and_repeat_no_sample(folder, seed):
    draw = random.Random(seed)
    sizes = {f"p{at}": draw.randint(1, 20) for at in range(draw.randint(1, 8))}
    folder.fill(**{name: [f"passed {at}" for at in range(n)] for name, n in sizes.items()})
    devices = [Reader(f"weak{at}", draw.randint(0, 9), restarts=False) for at in range(3)]
    list(folder.batch().run(devices := [*devices, Reader()]))
    every = sorted((name, at) for name, n in sizes.items() for at in range(n))
    assert sorted(one for device in devices for one in device.judged) == every
    assert sorted((line["problem"], line["sample"]) for line in folder.lines) == every
    assert {line["status"] for line in folder.lines} == {"passed"}


def test_every_device_works_even_on_one_problem(folder):
    together = threading.Barrier(3, timeout=60)

    class Meeting(Reader):
        def judge(self, job):
            together.wait()
            return super().judge(job)

    folder.fill(a=[f"passed {at}" for at in range(6)])
    list(folder.batch().run(devices := [Meeting(name) for name in "xyz"]))
    assert [len(one.judged) for one in devices] == [2, 2, 2]


def test_auto_takes_every_gpu(monkeypatch):
    def names(device):
        return [one.name for one in local_devices.local_devices(Settings(device))]

    monkeypatch.setattr(local_devices, "_gpu_count", lambda: 2)
    assert names("auto") == names("cuda") == ["cuda:0", "cuda:1"]
    assert (names("cuda:1"), names("cpu")) == (["cuda:1"], ["cpu"])
    monkeypatch.setattr(local_devices, "_gpu_count", lambda: 0)
    assert (names("auto"), names("cuda")) == (["cpu"], ["cuda"])


def test_a_sample_that_takes_its_device_down_costs_only_itself(folder):
    folder.fill(a=["passed", "fatal", "passed 2"], b=["timeout"])
    assert sorted(folder.judged()) == [("a", 0), ("a", 2), ("b", 0)]
    batch = folder.batch()
    assert batch.pending == 1
    list(batch.run([Reader()]))
    assert batch.scores().pass_at_k[1].value == 0.5
    assert "Not judged, and not counted: a sample 1, since" in "\n".join(summary.remarks(batch))


def test_a_sample_fails_for_want_of_a_gpu_only_if_the_cpu_was_chosen(folder):
    folder.fill(a=["runtime_error Torch not compiled with CUDA enabled", "runtime_error", "passed"])
    folder.judged(found_no_gpu=True)
    assert folder.batch().scores().pass_at_k[1].value == 1 / 2
    assert folder.judged() == [("a", 0)]
    assert folder.batch().scores().pass_at_k[1].value == pytest.approx(1 / 3)
    assert [cause for cause, _ in summary.failures(folder.batch())] == [
        "needs a GPU",
        "runtime error",
    ]


@pytest.mark.parametrize("restarts", [False, True])
def test_the_run_stops_when_no_device_is_left(folder, restarts):
    folder.fill(a=[f"passed {at}" for at in range(9)])
    with pytest.raises(LedgerError, match="Cannot use reader"):
        list(folder.batch().run([Reader(lasts=1, restarts=restarts)]))
    assert len(folder.judged()) == 8


def test_a_refused_problem_is_left_out_whether_it_has_samples_or_not(folder):
    folder.fill(a=["passed"], b=["passed"], c=[], d=[])
    folder.write({"set/b.py": "broken", "set/c.py": "broken"})
    folder.judged()
    found = summary.document(folder.batch())
    assert [one["problem"] for one in found["refused"]] == ["b", "c"]
    assert (found["withoutSamples"], found["scores"]["passAtK"]) == (["d"], {"1": 0.5})


def test_a_trial_on_a_few_problems_does_not_run_the_others(folder):
    folder.fill(a=["passed"])
    folder.write({f"set/other{at}.py": "broken" for at in range(19)})
    folder.judged()
    assert folder.batch().scores().pass_at_k[1].value == 1 / 20
    assert "references were not tried" in "\n".join(summary.remarks(folder.batch()))


def test_a_gap_in_a_kernelbench_run_counts_as_a_failure(folder):
    folder.write({f"set/level1/{n}_Problem.py": "reference" for n in (1, 2)})
    names = [f"run/level_1_problem_{p}_sample_{s}_kernel.py" for p, s in ("10", "11", "21")]
    folder.write(dict.fromkeys(names, "passed"))
    folder.judged()
    found = summary.document(folder.batch())
    assert found["scores"]["passAtK"] == {"1": 0.75, "2": 1}
    assert found["missing"] == [{"problem": "level1/2", "sample": 0}]
