"""What an `Evaluator` holds as its calls go by, with a new source each time and four threads.

One kernel in twenty is right and timed. The others are wrong, crash, raise or do not parse.
"""

import argparse
import os
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

import kledger

REFERENCE = "import torch\ndef get_inputs(): return [torch.randn(64)]\ndef run(x): return 2 * x\n"
KERNELS = [
    ("def run(x): return x + x", "passed"),
    ("import os\ndef run(x): os.abort()", "runtime_error"),
    *[("def run(x): return x", "incorrect_numerical")] * 6,
    *[("def run(x): raise ValueError('x' * 10_000)", "runtime_error")] * 5,
    *[("def run(x:", "compile_error")] * 7,
]
THREADS, REPORTS = 4, 10


def held(scratch: Path) -> list[float]:
    caller = psutil.Process()
    others = caller.children(recursive=True)
    mounts = (Path(f"/proc/{one.pid}/mountinfo").read_text() for one in others)
    return [
        caller.memory_info().rss / 2**20,
        sum(one.memory_info().rss for one in others) / 2**20,
        1 + len(others),
        sum(one.num_fds() for one in (caller, *others)),
        sum(len(text.splitlines()) for text in mounts),
        len(list(scratch.rglob("*"))),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=5000)
    step, started = parser.parse_args().calls // REPORTS, time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        tempfile.tempdir = os.environ["XDG_CACHE_HOME"] = folder  # so that its files are counted
        (reference := Path(folder, "reference.py")).write_text(REFERENCE)
        evaluator = kledger.Evaluator("cpu", quick=True)

        def call(number: int) -> None:
            source, status = KERNELS[number % len(KERNELS)]
            result = evaluator.evaluate(reference, source=f"{source}\n# {number}\n")
            assert result.status == status, result.feedback

        names = "Calls", "Caller MiB", "Others MiB", "Processes", "Descriptors", "Mounts", "Files"
        print(*(f"{name:>12}" for name in (*names, "Seconds", "Load")))
        with evaluator, ThreadPoolExecutor(THREADS) as threads:
            for done in range(step, step * REPORTS + 1, step):
                list(threads.map(call, range(done - step, done)))
                figures = done, *held(Path(folder)), time.monotonic() - started, os.getloadavg()[0]
                print(*(f"{round(figure, 1):12g}" for figure in figures), flush=True)


if __name__ == "__main__":
    main()
