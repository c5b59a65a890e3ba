"""How often `bench --against` is right, beside the usual check for a regression.

The peer times 100 calls of the old kernel, then 100 of the new, in one process, and fails the
kernel when its median has risen by more than the same threshold. Each try runs both methods.
"""

import argparse
import os
import runpy
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import torch
from measuring import commit_all

from kledger.regression.outcomes import DEFAULT_BUDGET_SECONDS, RegressionCase
from kledger.regression.revisions import OldCommit
from kledger.regression.trials import run_trials
from kledger.timing.harness import Harness
from kledger.timing.job import Settings, WorkloadSpec

THRESHOLD = 0.05
REFERENCE = """import torch
def get_inputs():
    return [torch.randn(128, 256), torch.randn(256, 56)]
def run(a, b):
    return a @ b
"""
# About 1 ms. All products but the last are thrown away, so 23 are 15% more work than 20.
KERNEL = """def run(a, b):
    for _ in range({products}):
        out = a @ b
    return out
"""
CASES = {
    "Unchanged": KERNEL.format(products=20),
    "A changed comment": "# Any edit makes the gate time it.\n" + KERNEL.format(products=20),
    "15% more work": KERNEL.format(products=23),
}


def sequential_verdict(reference: Path, old: Path, new: Path) -> str:
    inputs, medians = runpy.run_path(str(reference))["get_inputs"](), []
    for path in (old, new):
        run, times = runpy.run_path(str(path))["run"], []
        for _ in range(110):
            started = time.perf_counter()
            run(*inputs)
            times.append(time.perf_counter() - started)
        medians.append(statistics.median(times[10:]))
    return "slower" if medians[1] > (1 + THRESHOLD) * medians[0] else "ok"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=50)
    tries = parser.parse_args().tries
    torch.set_num_threads(1)
    settings = Settings("cpu", budget_seconds=DEFAULT_BUDGET_SECONDS)
    ours, peers = defaultdict(Counter), defaultdict(Counter)
    changes, seconds, loads = defaultdict(list), defaultdict(list), []
    with tempfile.TemporaryDirectory() as folder, Harness() as harness:
        (library := Path(folder, "library")).mkdir()
        reference, new, old = library / "reference.py", library / "kernel.py", library / "old.py"
        reference.write_text(REFERENCE)
        for path in (old, new):
            path.write_text(CASES["Unchanged"])
        commit_all(library)
        watched = RegressionCase(reference.name, new.name, [WorkloadSpec()], THRESHOLD, library)
        # The cases alternate, so that all meet the same load.
        for number, case in enumerate([*CASES] * tries):
            new.write_text(CASES[case])
            commit = OldCommit(library, "HEAD", Path(folder, str(number)))
            [trial] = run_trials([watched], commit, harness, settings)
            ours[case][trial.outcome.value] += 1
            peers[case][peer := sequential_verdict(reference, old, new)] += 1
            changes[case] += [trial.change.value] if trial.change else []
            seconds[case].append(trial.measurement.seconds)
            loads.append(os.getloadavg()[0])
            ending = f"in {seconds[case][-1]:.1f} s; sequential {peer}; load {loads[-1]:.1f}"
            print(f"{case}: {trial.outcome} {ending}", flush=True)
    for case in CASES:
        print(f"\n{case}, {tries} tries; median change {statistics.median(changes[case]):+.1%}")
        print(f"  kledger     {dict(ours[case])}, {statistics.fmean(seconds[case]):.1f} s each")
        print(f"  sequential  {dict(peers[case])}")
    load = f"{statistics.fmean(loads):.1f} (up to {max(loads):.1f})"
    print(f"\nLoad average {load} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
