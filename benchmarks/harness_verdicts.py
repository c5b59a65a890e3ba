"""How often the harness's verdict is right, beside the usual way of comparing two kernels.

The peer times 100 calls of one kernel, then 100 of the other, in one process, and names a winner
when the 95% intervals of the two means do not overlap. Each try runs both methods.
"""

import argparse
import json
import os
import runpy
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import torch

from kledger.timing.harness import Harness
from kledger.timing.job import Kernel, Settings, WorkloadSpec

# About 1 ms. With 11 products, the first is thrown away: 10% more work for the same answer.
KERNEL = """import torch
def get_inputs():
    return [torch.randn(128, 256), torch.randn(256, 112)]
def run(a, b):
    for _ in range({products}):
        out = a @ b
    return out
"""
CASES = {"same": "A kernel against itself", "more": "10% more work"}


def sequential_verdict(baseline: Path, candidate: Path) -> str:
    intervals = []
    for path in (baseline, candidate):
        kernel = runpy.run_path(str(path))
        inputs, times = kernel["get_inputs"](), []
        for _ in range(110):
            started = time.perf_counter()
            kernel["run"](*inputs)
            times.append(time.perf_counter() - started)
        mean, margin = statistics.fmean(times[10:]), 1.96 * statistics.stdev(times[10:]) / 10
        intervals.append((mean - margin, mean + margin))
    (low, high), (own_low, own_high) = intervals
    return "slower" if own_low > high else "faster" if own_high < low else "tie"


def time_to_verdict(reference: Path, candidate: Path) -> None:
    command = [sys.executable, "-m", "kledger", "bench", reference, candidate, "--device", "cpu"]
    for _ in range(3):
        started = time.monotonic()
        done = subprocess.run([*command, "--format", "json"], check=True, capture_output=True)
        result = json.loads(done.stdout)["results"][0]
        print(
            f"kledger bench, start-up included: {time.monotonic() - started:.1f} s to "
            f"'{result['verdict']}' on a kernel of {result['medianNs'] / 1e6:.2f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=100)
    parser.add_argument("--only", choices=list(CASES), help="run one of the two cases")
    options = parser.parse_args()
    tries = options.tries
    torch.set_num_threads(1)
    with tempfile.TemporaryDirectory() as folder, Harness() as harness:
        files = {name: Path(folder, f"{name}.py") for name in ("reference", "same", "more")}
        for name, path in files.items():
            path.write_text(KERNEL.format(products=11 if name == "more" else 10))
        time_to_verdict(files["reference"], files["same"])
        for name in [options.only] if options.only else CASES:
            ours, peers, loads, seconds = Counter(), Counter(), [], []
            for _ in range(tries):
                candidates = [Kernel(name, files[name])]
                found = harness.measure(
                    files["reference"], candidates, WorkloadSpec(), Settings("cpu")
                )
                result = found.results[0]
                ours[str(result.speedup.verdict if result.speedup else result.status)] += 1
                peers[sequential_verdict(files["reference"], files[name])] += 1
                loads.append(os.getloadavg()[0])
                seconds.append(found.seconds)
            print(f"\n{CASES[name]}, {tries} tries")
            print(
                f"  kledger     {dict(ours.most_common())}, {statistics.fmean(seconds):.1f} s each"
            )
            print(f"  sequential  {dict(peers.most_common())}")
            print(
                f"  load average {statistics.fmean(loads):.1f} (up to {max(loads):.1f}) "
                f"on {os.cpu_count()} cores",
                flush=True,
            )


if __name__ == "__main__":
    main()
