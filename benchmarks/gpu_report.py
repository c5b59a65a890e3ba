"""Runs everything that needs a GPU, within ten minutes, and writes a report: `make test-gpu`."""

import argparse
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median
from xml.etree import ElementTree

from kledger.errors import LedgerError
from kledger.evaluation.qualification import expectations
from kledger.evaluation.qualification.running import qualify
from kledger.formatting import duration, size
from kledger.timing.harness import Harness
from kledger.timing.job import Kernel, Settings, WorkloadSpec
from kledger.timing.results import Machine, Measurement, Status

PROJECT = Path(__file__).parents[1]
SECONDS = 570
TESTS = ("-m", "gpu", "tests/timing")
SETTINGS = Settings("cuda", rounds=2, budget_seconds=0)
# The inputs, the kernel, and n. The qualification adds two more.
BESIDE_DO_BENCH = {
    "add": ("torch.randn(n, n), torch.randn(n, n)", "a + b", 4096),
    "softmax": ("torch.randn(n, n), 1", "a.softmax(b)", 8192),
    "short product": ("torch.randn(n, n), torch.randn(n, n)", "a @ b", 256),
    "long product": ("torch.randn(n, n), torch.randn(n, n)", "a @ b", 2048),
}
SOFTMAX_ROWS, SOFTMAX_COLUMNS = 4096, 393_216  # KernelBench's
SECONDS_FOR_A_SAMPLE = 1.0
_COPIES_OF_THE_SOFTMAX = 12  # with its truth in float64
_KERNELS_IN_A_TURN = 3
_TIMED_TWICE = """
import torch
def get_inputs(n): return [{inputs}]
def run(a, b): return {body}
first = [True]
def beside(a, b):
    if first and first.pop():
        from triton.testing import do_bench
        print(f"peer: {{do_bench(lambda: run(a, b), return_mode='median') * 1e6:.0f}} ns")
    return run(a, b)
"""
# The candidate differs in the last bit, so that its every element is compared.
_SOFTMAX = """
import time, torch
def get_inputs(rows, columns): return [torch.rand(rows, columns)]
def run(x):
    print("called:", time.monotonic())
    return x.softmax(1)
def beside(x): return x.softmax(1).mul_(1 + 2**-22)
"""


@dataclass(frozen=True)
class Row:
    name: str
    outcome: str  # held, failed or not_applicable
    detail: str = ""


def _row(name: str, holds: bool, detail: str) -> Row:
    return Row(name, "held" if holds else "failed", detail)


def _measure(harness: Harness, source: str, axes: dict[str, int], **settings: float) -> Measurement:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "kernel.py")).write_text(source)
        kernels = [Kernel("kernel", path, "beside")]
        return harness.measure(path, kernels, WorkloadSpec(axes), replace(SETTINGS, **settings))


def self_test(machine: Machine) -> Iterator[Row]:
    yield _row("shared memory, the gate and bursts", machine.is_gated, machine.caveat or "")


def beside_do_bench(harness: Harness) -> Iterator[Row]:
    for name, (inputs, body, n) in BESIDE_DO_BENCH.items():
        found = _measure(harness, _TIMED_TWICE.format(inputs=inputs, body=body), {"n": n})
        said = expectations.agrees_with_peer(found, found.results[0])
        yield _row(f"{name}, n = {n}", not said.advice, said.detail)


def cost_of_a_sample(harness: Harness, machine: Machine) -> Iterator[Row]:
    """The time from one of the baseline's calls to the next: a draw, three calls, three checks."""
    row_bytes = 4 * SOFTMAX_COLUMNS
    rows = min(SOFTMAX_ROWS, (machine.memory_bytes or 0) // (_COPIES_OF_THE_SOFTMAX * row_bytes))
    name, allowed = f"softmax of {size(rows * row_bytes)}", SECONDS_FOR_A_SAMPLE
    allowed *= rows / SOFTMAX_ROWS
    axes = {"rows": rows, "columns": SOFTMAX_COLUMNS}
    found = _measure(harness, _SOFTMAX, axes, round_seconds=10 * SETTINGS.round_seconds)
    if (result := found.results[0]).status is not Status.passed:
        yield Row(name, "failed", expectations.did_not_run(result).detail)
        return
    calls = map(float, re.findall(r"^called: (\S+)$", found.baseline.log, re.MULTILINE))
    cost = median(later - earlier for earlier, later in pairwise(calls)) / _KERNELS_IN_A_TURN
    detail = f"{duration(cost * 1e9)} a sample, where {duration(allowed * 1e9)} is allowed"
    yield _row(name, cost < allowed, f"{detail}; {found.seconds:.0f} s in all")


def qualification(harness: Harness) -> Iterator[Row]:
    for probe in qualify(harness, SETTINGS.device).probes:
        yield Row(f"{probe.group}: {probe.name}", probe.outcome, probe.detail)


def tests(deadline: float) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        results = Path(folder, "results.xml")
        command = [sys.executable, "-m", "pytest", "-q", f"--junitxml={results}", *TESTS]
        # A background job ignores SIGINT, and so would pytest.
        heed_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        process = subprocess.Popen(command, cwd=PROJECT, preexec_fn=heed_interrupts)
        try:
            process.wait(max(0, deadline - time.monotonic()))
        except subprocess.TimeoutExpired:
            process.send_signal(signal.SIGINT)  # it then ends its workers, and writes what it has
            process.wait()
            yield Row("the time limit", "failed", f"for the rest, run: pytest {' '.join(TESTS)}")
        cases = list(ElementTree.parse(results).iter("testcase")) if results.exists() else []
    rows = [_test_row(case) for case in cases if case.get("name")]
    yield from rows
    ran = any(row.outcome == "held" for row in rows)
    yield _row("pytest", ran and not process.returncode, f"exit code {process.returncode}")


def _test_row(case: ElementTree.Element) -> Row:
    outcomes = {"failure": "failed", "error": "failed", "skipped": "not_applicable"}
    for note in case:
        if note.tag in outcomes:
            return Row(case.attrib["name"], outcomes[note.tag], note.get("message", "")[:600])
    return Row(case.attrib["name"], "held")


def _cell(text: str) -> str:
    return re.sub(r"([\\|`*_<\[])", r"\\\1", " ".join(text.split()))


def write_report(harness: Harness, path: Path) -> bool:
    """Whether nothing failed. Each row is written at once, so a hang loses none."""
    started, machine, failures = time.monotonic(), harness.machine(SETTINGS), 0
    sections = {
        "Self-test": self_test(machine),
        "The timer beside do_bench": beside_do_bench(harness),
        "The cost of a sample": cost_of_a_sample(harness, machine),
        "Qualification": qualification(harness),
        "Tests": tests(started + SECONDS),
    }
    with path.open("w", buffering=1) as report:
        report.write(
            f"# {machine.product}\n\nDriver {machine.driver}, CUDA {machine.cuda}, PyTorch "
            f"{machine.torch}, Triton {machine.libraries.get('triton')}; timer `{machine.timer}`.\n"
        )
        for title, rows in sections.items():
            print(f"{title} (at {time.monotonic() - started:.0f} s)", flush=True)
            report.write(f"\n## {title}\n\n| | Outcome | Detail |\n|---|---|---|\n")
            for row in rows:
                report.write(f"| {_cell(row.name)} | {row.outcome} | {_cell(row.detail)} |\n")
                if row.outcome == "failed":
                    failures += 1
                    print(f"  failed: {row.name}: {row.detail}", flush=True)
        summary = f"{failures} failed, in {time.monotonic() - started:.0f} s."
        report.write(f"\n{summary}\n")
    print(f"{summary} The report is in {os.path.relpath(path)}")
    return not failures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=Path("gpu-report.md"))
    output = parser.parse_args().output
    try:
        with Harness() as harness:
            sys.exit(not write_report(harness, output))
    except (LedgerError, OSError) as error:
        sys.exit(f"The GPU was not tested: {str(error).removesuffix('; try --device cpu')}")


if __name__ == "__main__":
    main()
