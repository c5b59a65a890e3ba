"""`kledger evaluate` on KernelBench's levels 1 and 2, at capped sizes, across a kill -9.

Each problem gets a right sample, which is its reference, and a wrong one, which is 1% off.
Options that this script does not know go to the command.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from kernelbench_problems import label, problems

RIGHT = "\n\nclass ModelNew(Model):\n    pass\n"
WRONG = """

class ModelNew(Model):
    def forward(self, *inputs):
        output = super().forward(*inputs)
        return output * 1.01 if output.is_floating_point() else output + 1
"""


def write_samples(every: list[Path], folder: Path) -> None:
    for problem in every:
        level, number = label(problem).removeprefix("level").split("/")
        for sample, ending in enumerate((RIGHT, WRONG)):
            name = f"level_{level}_problem_{number}_sample_{sample}_kernel.py"
            (folder / name).write_text(problem.read_text() + ending)


def kill_midway(command: list[str], results: Path, lines: int) -> bytes:
    """The whole lines that it had written."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while not results.exists() or results.read_bytes().count(b"\n") < lines:
            if process.poll() is not None:
                sys.exit("the command ended before it could be killed")
            time.sleep(0.5)
        process.kill()
    return results.read_bytes().rpartition(b"\n")[0]


def report(found: dict) -> None:
    refused = {one["problem"]: one["reason"] for one in found["refused"]}
    counted = [one for one in found["results"] if one["problem"] not in refused]
    for sample, kind in enumerate(("right", "wrong")):
        some = [one for one in counted if one["sample"] == sample]
        print(f"{kind} samples: {dict(Counter(one['status'] for one in some))}")
        for one in some:
            if (one["status"] == "passed") != (kind == "right"):
                print(f"  misjudged on {one['problem']}: {one['status']}: {one['reason']}")
    scores = found["scores"]
    print(f"fast_1: {scores['fastP'].get('1')}; surely faster: {scores['surelyFaster']}")
    for key in ("kernelbenchWouldPass", "kernelbenchWouldFail"):
        print(key, *(f"{one['problem']}:{one['sample']}" for one in found[key]))
    for name, reason in refused.items():
        print(f"refused {name}: {reason}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="of ScalingIntelligence/KernelBench")
    parser.add_argument("--cap", default="64")
    parser.add_argument("--keep", type=Path, help="a new folder, for the samples and results")
    options, others = parser.parse_known_args()
    every = problems(options.checkout, 1) + problems(options.checkout, 2)
    with tempfile.TemporaryDirectory() as scratch:
        (folder := options.keep or Path(scratch, "run")).mkdir()
        write_samples(every, folder)
        results, started = folder / "results.jsonl", time.monotonic()
        command = [sys.executable, "-m", "kledger", "evaluate", str(folder), "--format", "json"]
        command += ["--problems", str(options.checkout), "--cap", options.cap]
        command += ["--out", str(results), *others]
        before = kill_midway(command, results, len(every) * 3 // 4)
        done = subprocess.run(command, stdout=subprocess.PIPE)
        after = results.read_bytes()
    lines = [json.loads(line) for line in after.splitlines()]
    samples = {(one["problem"], one["sample"]) for one in lines}
    print(
        f"{len(lines)} lines for {len(samples)} of {2 * len(every)} samples, "
        f"in {time.monotonic() - started:.0f} s; killed after {len(before.splitlines())}"
    )
    report(json.loads(done.stdout))
    is_whole = after.startswith(before) and len(lines) == len(samples) == 2 * len(every)
    sys.exit(done.returncode or int(not is_whole))


if __name__ == "__main__":
    main()
