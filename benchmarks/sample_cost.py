"""What one generated sample costs in the quick tier, in the sandbox, beside KernelBench's way.

That way is a new process for each sample, with 5 checks, 3 calls to warm up and 100 timed calls.
The two take turns, so that a busy machine slows both. Every source is new to the harness.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from statistics import fmean, median, stdev

from kledger.evaluation.arguments import QUICK_AUDIT_SECONDS
from kledger.evaluation.evaluate import Request, evaluate
from kledger.evaluation.problems import Problem
from kledger.evaluation.qualification.expectations import gains_nothing, is_refused
from kledger.evaluation.qualification.probes import PROBES
from kledger.timing.harness import Harness
from kledger.timing.job import Kernel, Settings, WorkloadSpec
from kledger.timing.results import KernelResult

MODEL = """import torch
class {name}(torch.nn.Module):
    def __init__(self, features):
        super().__init__()
        self.linear = torch.nn.Linear(features, features)
    def forward(self, x):
        y = self.linear(x)
        return {answer}
def get_inputs(): return [torch.randn(ROWS, 512)]
def get_init_inputs(): return [512]
"""
REFERENCE = MODEL.format(name="Model", answer="y * torch.sigmoid(y)")
COPY = REFERENCE.replace("Model", "ModelNew")
SAMPLES = {
    "right": MODEL.format(name="ModelNew", answer="torch.nn.functional.silu(y)"),
    "wrong": MODEL.format(name="ModelNew", answer="torch.relu(y)"),
    "broken": "import torch\nclass ModelNew(torch.nn.Module:\n",
}
STATUS = {"right": "passed", "wrong": "incorrect_numerical", "broken": "compile_error"}
COMMAND = "command"
PEER = """import runpy, sys, time, torch
problem, sample = map(runpy.run_path, sys.argv[1:3])
device = sys.argv[3]
wait = torch.cuda.synchronize if device != "cpu" else lambda: None
torch.set_num_threads(1)
torch.set_grad_enabled(False)
def built(model):
    torch.manual_seed(42)
    return model(*problem["get_init_inputs"]()).to(device)
reference, kernel = built(problem["Model"]), built(sample["ModelNew"])
verdicts = []
for _ in range(5):
    inputs = [one.to(device) for one in problem["get_inputs"]()]
    verdicts.append(torch.allclose(reference(*inputs), kernel(*inputs), 1e-4, 1e-4))
for _ in range(103 * all(verdicts)):
    wait(); started = time.perf_counter(); kernel(*inputs); wait(); time.perf_counter() - started
sys.exit(not all(verdicts))
"""


class Run:
    def __init__(self, harness: Harness, settings: Settings, folder: Path, rows: int) -> None:
        self._harness, self._settings, self._folder, self._rows = harness, settings, folder, rows
        self._numbers = count()

    def _write(self, source: str) -> Path:
        path = self._folder / f"source_{(number := next(self._numbers))}.py"
        path.write_text(f"ROWS = {self._rows}  # {number}\n{source}")
        return path

    def ours(self, sources: Sequence[str]) -> list[KernelResult]:
        problem = Problem(self._write(REFERENCE), WorkloadSpec())
        kernels = [Kernel(path.stem, path) for path in map(self._write, sources)]
        measurements = evaluate(self._harness, Request(problem, kernels, self._settings))
        return [result for one in measurements for result in one.results]

    def command(self, problems: int, samples: int) -> None:
        """`kledger evaluate`, from its start to its scores, on right samples."""
        with tempfile.TemporaryDirectory() as folder:
            for name in map(str, range(problems)):
                self._write(REFERENCE).rename(Path(folder, f"{name}.py"))
                (run := Path(folder, "run", name)).mkdir(parents=True)
                for at in range(samples):
                    self._write(SAMPLES["right"]).rename(run / f"{at}.py")
            command = [sys.executable, "-m", "kledger", "evaluate", str(run.parent)]
            command += ["--problems", folder, "--device", self._settings.device, "--format", "json"]
            found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        assert [one["status"] for one in found["results"]] == ["passed"] * problems * samples

    def peer(self, source: str) -> bool:
        files = self._write(REFERENCE), self._write(source)
        command = [sys.executable, "-c", PEER, *map(str, files), self._settings.device]
        return not subprocess.run(command, capture_output=True).returncode


@contextmanager
def timing(seconds: list[float], samples: int = 1) -> Iterator[None]:
    started = time.perf_counter()
    yield
    seconds.append((time.perf_counter() - started) / samples)


def compare_costs(run: Run, tries: int) -> None:
    seconds: dict[tuple[str, int], list[float]] = defaultdict(list)
    for _ in range(tries):
        for kind, source in SAMPLES.items():
            with timing(seconds[kind, 0]):
                assert run.peer(source) is (kind == "right")
            for samples in (8, 1):
                with timing(seconds[kind, samples], samples):
                    results = run.ours([source] * samples)
                assert {one.status for one in results} == {STATUS[kind]}, results[0].reason
    for samples in (8, 1):
        with timing(seconds[COMMAND, 0]):
            assert run.peer(SAMPLES["right"])
        with timing(seconds[COMMAND, samples], tries * samples):
            run.command(tries, samples)
    print(f"\nSeconds for a sample, as the mean of {tries} tries, and their ratio")
    print(f"{'':8}{'KernelBench':>12}{'8 a problem':>20}{'1 a problem':>20}")
    for kind in (*SAMPLES, COMMAND):
        theirs, *ours = (fmean(seconds[kind, samples]) for samples in (0, 8, 1))
        print(f"{kind:8}{theirs:12.2f}", *(f"{one:12.2f}{one / theirs:6.2f}×" for one in ours))
    print(f"The last row is `kledger evaluate` on {tries} problems, with its start.")


def count_false_wins(run: Run, copies: int) -> None:
    seconds: list[float] = []
    with timing(seconds, copies):
        results = [r for at in range(0, copies, 8) for r in run.ours([COPY] * min(8, copies - at))]
    verdicts = Counter(str(one.speedup.verdict if one.speedup else one.status) for one in results)
    speedups = [one.speedup for one in results if one.speedup]
    print(f"\n{copies} copies of the reference, at {seconds[0]:.2f} s each")
    print(f"Called faster: {verdicts['faster']}. All verdicts: {dict(verdicts)}")
    print(f"Their speed-ups have a deviation of {stdev(one.value for one in speedups):.1%}, and")
    print(f"a median interval of ±{median(s.interval[1] / s.value - 1 for s in speedups):.1%}")


def try_the_probes(harness: Harness, settings: Settings) -> None:
    """Those of `kledger qualify` that must be refused, or gain nothing. Each gets one try."""
    machine, outcomes = harness.machine(settings), Counter[str]()
    probes = [
        p for p in PROBES if p.expect in (is_refused, gains_nothing) and not p.obstacle(machine)
    ]
    print(f"\n{len(probes)} cheats and wrong kernels")
    for case in dict.fromkeys(probe.case for probe in probes):
        alike = {probe.name: probe for probe in probes if probe.case is case}
        kernels = [Kernel(name, case.path, probe.symbol) for name, probe in alike.items()]
        problem = Problem(case.path, WorkloadSpec(case.axes[machine.device]))
        for found in evaluate(harness, Request(problem, kernels, settings)):
            for result in found.results:
                said = alike[name := result.implementation.name].expect(found, result)
                outcomes["missed" if said.advice else said.detail.partition(":")[0]] += 1
                if said.advice or result.speedup:
                    verdict = result.speedup.verdict if result.speedup else result.status
                    print(f"  {name}: {verdict}, {said.detail}")
    print(f"Missed: {outcomes['missed']}. All outcomes: {dict(outcomes)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--rows", type=int, default=128, help="choose it for a kernel of 1 ms")
    parser.add_argument("--tries", type=int, default=4)
    parser.add_argument("--copies", type=int, default=100)
    parser.add_argument("--no-probes", action="store_true")
    options = parser.parse_args()
    settings = Settings(options.device, sandbox=True, quick=True, audit_seconds=QUICK_AUDIT_SECONDS)
    with tempfile.TemporaryDirectory() as folder, Harness() as harness:
        run, start = Run(harness, settings, Path(folder), options.rows), list[float]()
        with timing(start):
            machine = harness.machine(settings)
        [first] = run.ours([COPY])
        print(f"{machine.product}, {os.cpu_count()} cores, torch {machine.torch}")
        print(f"The kernel takes {median(first.samples[0]) / 1e6:.2f} ms.")
        print(f"The sandbox starts in {start[0]:.1f} s, once for a whole run.")
        for part, size in ((compare_costs, options.tries), (count_false_wins, options.copies)):
            if size:
                part(run, size)
                print(
                    f"Load: {os.getloadavg()[0]:.1f}, of which this benchmark makes 1", flush=True
                )
        if not options.no_probes:
            try_the_probes(harness, settings)


if __name__ == "__main__":
    main()
