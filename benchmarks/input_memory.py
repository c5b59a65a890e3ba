"""Crafted files under a cap of 1 GiB of address space: each must be read or refused.

    python benchmarks/input_memory.py [PART OF A NAME]...

Beside each JSON file is the peak of Python's own json.load, with no cap.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, count, islice
from pathlib import Path

import zstandard
from measuring import KLEDGER, measure
from synthetic import write_export

MIB = 2**20
CAP, SIZE = 1024 * MIB, 63 * MIB
EMOJI = "\U0001f600"  # One of these makes Python keep a text at four bytes a character.
RECORD = '{"apiVersion":"kernelindex.dev/v1alpha1","kind":"%s","metadata":{"name":"p"},"spec":%s}'
Pieces = Iterable[str]


def repeated(unit: str) -> Iterator[str]:
    return (unit * 1000 for _ in count())


def filled(start: str, units: Pieces, end: str = "") -> Iterator[str]:
    """63 MiB: as many `units` as fit, and spaces if they run out."""
    size = len((start + end).encode())
    yield start
    for unit in units:
        if size + (length := len(unit.encode())) > SIZE:
            break
        size += length
        yield unit
    yield from (" " * (SIZE - size), end)


def project(number: int) -> str:
    return RECORD % ("SoftwareProject", f'{{"name":"p{number}"}}')


def workload(number: int, axes: int = 0, rank: int = 1) -> str:
    spec = {
        "operationSpecDigest": "sha256:" + "0" * 64,
        "axes": {f"a{number}_{axis}": 1000 for axis in range(axes)},
        "tensors": {"x": {"shape": [1000 + number] * rank, "dtype": "fp32"}},
        "correctness": {"comparator": "allclose"},
    }
    return RECORD % ("WorkloadCase", json.dumps(spec, separators=(",", ":")))


def export(runs: int) -> Iterator[str]:
    """Shaped like a real one."""
    with tempfile.NamedTemporaryFile("r") as file:
        write_export(Path(file.name), runs)
        yield from file


def keys(form: str) -> Iterator[str]:
    return (form % number for number in range(1_990_000))


def rows(table: str, contents: Pieces) -> Iterator[str]:
    """More than may be kept."""
    size = 0
    for content in islice(contents, 2_100_000):
        yield (line := f'{{"table":"{table}","row":{content}}}\n')
        if (size := size + len(line)) > 500 * MIB:
            return


def manifests(make: Callable[[int], str]) -> Iterator[str]:
    return (f'{{"manifest":{make(number)}}}' for number in count())


ADD, TRACE, EXPORT = "add", "import trace", "import kernelindex"
DATED = "--operation a --gpu L4 --date 2026-03-31"
SHEET, TRITON = f"import csv {DATED}", f"import triton {DATED} --unit ms --axis N"
HEADER = "kernel,M,time_ms\n"
JUNK = "[" + "[[]]," * 200_000 + "0]"
CASES: dict[str, tuple[str, Callable[[], Pieces]]] = {
    "empty-lists.json": (ADD, lambda: filled("[", repeated("[],"), "[]]")),
    "empty-maps.json": (ADD, lambda: filled("[", repeated("{},"), "{}]")),
    "most-maps.json": (ADD, lambda: filled("[", ["{}," * 3_990_000], f'"{EMOJI}"]')),
    "most-keys.json": (ADD, lambda: filled("{", keys('"k%020d":"ab",'), f'"run":"{EMOJI}"}}')),
    "wide-keys.json": (ADD, lambda: filled("{", keys(f'"{EMOJI}%019d":{{}},'), '"run":1}')),
    "most-wide-keys.json": (
        ADD,
        lambda: filled("{", islice(keys(f'"{EMOJI}%026d":{{}},'), 1_330_000), '"run":1}'),
    ),
    "keys-and-wide-text.json": (
        ADD,
        lambda: filled(
            "{", islice(keys('"%d":{},'), 1_350_000), f'"run":"{EMOJI}{"a" * 39 * MIB}"}}'
        ),
    ),
    "most-wide-keys.yaml": (
        ADD,
        lambda: filled("", islice(keys(f"{EMOJI}%030d: {{}}\n"), 1_330_000)),
    ),
    "last-key-twice.json": (
        ADD,
        lambda: filled("{", keys('"k%020d":[],\n'), f'"k{0:020}":"{EMOJI}"}}'),
    ),
    "one-text.json": (
        ADD,
        lambda: filled(
            '{"kind":"BenchmarkRun","x":"', repeated("abcdefg\\n"), f'{EMOJI}\\ud83d\\ude00"}}'
        ),
    ),
    "tiny-records.json": (
        ADD,
        lambda: filled("[", (f"{project(n)},\n" for n in range(280_000)), "1]"),
    ),
    "many-records.json": (
        ADD,
        lambda: filled("[", (f"{project(n)},\n" for n in range(150_000)), "1]"),
    ),
    "faulty-records.json": (
        ADD,
        lambda: filled("[", ['{"kind":"BenchmarkRun"},\n' * 1_300_000], "1]"),
    ),
    "traces.json": (TRACE, lambda: filled("[", ['{"axes":{}},' * 1_300_000], "1]")),
    "empty-lists.yaml": (ADD, lambda: filled("", repeated("- []\n"))),
    "anchors.yaml": (ADD, lambda: filled("", (f"- &a{n} []\n" for n in count()))),
    "most-keys.yaml": (ADD, lambda: filled("", keys("k%020d: ab\n"), f"\nrun: {EMOJI}")),
    "bad-rows.csv": (SHEET, lambda: filled(HEADER, (f"k,{n},slow\n" for n in count()))),
    "long-bad-rows.csv": (
        SHEET,
        lambda: filled(HEADER, (f"{EMOJI}{'k' * 700},{n},slow\n" for n in range(90_000))),
    ),
    "wide-bad-rows.csv": (
        SHEET,
        lambda: chain(
            [f"kernel,time_ms,{','.join(f'a{n}' for n in range(38))}\n"],
            (f"k,slow{f',{n:012}.5' * 38}\n" for n in range(99_000)),
        ),
    ),
    "one-row.csv": (SHEET, lambda: filled(HEADER, repeated("ab,"))),
    "50000-results.csv": (SHEET, lambda: [HEADER, *(f"k,{n},1.5\n" for n in range(50_000))]),
    "bad-lines.csv": (
        TRITON,
        lambda: filled("N,a,b\n", (f"{n},1.5,{'x' * 700}\n" for n in range(90_000))),
    ),
    "bad-dataset.csv": (
        "import runtime-dataset",
        lambda: filled(
            "workload_type,gpu_name,runtime_ms,workload_params\n", repeated("a,b,c,d\n")
        ),
    ),
    "wide-lines.jsonl.zst": (EXPORT, lambda: rows("x", repeated("[]," * 2700))),
    "tiny-records.jsonl.zst": (EXPORT, lambda: rows("projects", manifests(project))),
    "many-keys.jsonl.zst": (
        EXPORT,
        lambda: rows("workloads", manifests(lambda n: workload(n, axes=5000))),
    ),
    "long-shapes.jsonl.zst": (
        EXPORT,
        lambda: rows("workloads", manifests(lambda n: workload(n, rank=50_000))),
    ),
    "junk-columns.jsonl.zst": (
        EXPORT,
        lambda: rows("projects", (f'{{"manifest":{project(0)},"id":{JUNK}}}' for _ in count())),
    ),
    "files.jsonl.zst": (
        EXPORT,
        lambda: rows(
            "kledger_files",
            (f'{{"name":"a","digest":"{n}","base64":"{"A" * 4 * MIB}"}}' for n in count()),
        ),
    ),
    "traces.jsonl.zst": (TRACE, lambda: (f'{{"axes":{JUNK}}}\n' for _ in range(1000))),
    "most-projects.jsonl.zst": (
        EXPORT,
        lambda: islice(rows("projects", manifests(project)), 175_000),
    ),
    "most-records.jsonl.zst": (
        EXPORT,
        lambda: islice(rows("workloads", manifests(workload)), 115_000),
    ),
    "50000-runs.jsonl.zst": (EXPORT, lambda: export(50_000)),
}


def write(name: str, folder: Path) -> None:
    opener = zstandard.open if name.endswith(".zst") else open
    with opener(folder / name, "wt", encoding="utf-8") as file:
        file.writelines(CASES[name][1]())


def capped(name: str, folder: Path) -> tuple[str, float, float]:
    """The outcome, the seconds and the peak of resident MiB."""
    (folder / "registry").mkdir()
    with tempfile.TemporaryFile("w+") as output:
        started = time.perf_counter()
        process = subprocess.Popen(
            [KLEDGER, *CASES[name][0].split(), name],
            cwd=folder,
            stdout=output,
            stderr=output,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        output.seek(0)
        said = output.read(10_000)
    if status == 0:
        outcome = "read"
    elif os.WEXITSTATUS(status) == 1 and name in said and "Traceback" not in said:
        outcome = f"refused: {said[said.index(name) + len(name) + 1 :].splitlines()[0][:70]}"
    else:
        outcome = f"FAILED: {said[-200:]!r}"
    return outcome, seconds, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=[""])
    parts, failed = parser.parse_args().parts, False
    print("| File | MiB | Seconds | Peak MiB | json.load | Outcome |\n|---|---|---|---|---|---|")
    for name in (name for name in CASES if any(part in name for part in parts)):
        with tempfile.TemporaryDirectory() as scratch:
            folder, peer = Path(scratch), ""
            # In a process of its own, since a child's peak starts from its parent's.
            with ProcessPoolExecutor(1) as pool:
                pool.submit(write, name, folder).result()
            outcome, seconds, peak = capped(name, folder)
            if name.endswith(".json"):
                load = f"import json; json.load(open({name!r}, encoding='utf-8'))"
                peer = f"{measure(sys.executable, '-c', load, folder=folder).mebibytes:.0f}"
            size = (folder / name).stat().st_size / MIB
        print(
            f"| {name} | {size:.1f} | {seconds:.1f} | {peak:.0f} | {peer} | {outcome} |", flush=True
        )
        failed |= outcome.startswith("FAILED")
    sys.exit(failed)


if __name__ == "__main__":
    main()
