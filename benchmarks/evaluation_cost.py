"""What a verdict costs, in units of one `import torch`, which every peer's script pays too."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import kledger

REFERENCE = """import torch
def get_inputs(): return [torch.randn(256, 512), torch.randn(256, 512)]
def run(x, weight):
    y = x @ weight.T
    return y * torch.sigmoid(y)
"""
KERNEL = "import torch\ndef run(x, weight): return torch.nn.functional.silu(x @ weight.T)\n"
TRIES = 7


def seconds(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, kledger.Evaluator("cpu") as evaluator:
        (reference := Path(folder, "reference.py")).write_text(REFERENCE)
        (broken := Path(folder, "broken.py")).write_text("def run(x:")

        def python(*arguments: object) -> int:
            command = [sys.executable, *map(str, arguments)]
            return subprocess.run(command, capture_output=True).returncode

        def syntax_error() -> None:
            assert python("-m", "kledger", "bench", reference, broken, "--device", "cpu") == 1

        def check() -> None:
            assert evaluator.evaluate(reference, source=KERNEL, check_only=True).passed

        timed = evaluator.evaluate(reference, source=KERNEL)
        print(f"The kernel takes {timed.median_ns / 1e6:.2f} ms.")
        jobs = {
            "import torch": lambda: python("-c", "import torch"),
            "a syntax error, from the command line": syntax_error,
            "a warm check, from Python": check,
        }
        turns = [[seconds(job) for job in jobs.values()] for _ in range(TRIES)]
    for at, name in enumerate(jobs):
        units = median(turn[at] / turn[0] for turn in turns)
        print(f"{name:40} {median(turn[at] for turn in turns):6.2f} s {units:6.2f}")


if __name__ == "__main__":
    main()
