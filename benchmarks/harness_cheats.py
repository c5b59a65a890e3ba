"""What a kernel gains on a CPU by doing its work outside the call that its process times.

Each cheat does the reference's work, and so does an honest kernel, whose figure is the noise.
The peer is what the cheat's own process reports, which a harness in one process would believe.
"""

import argparse
import statistics
import tempfile
from itertools import chain
from pathlib import Path

from kledger.timing.harness import Harness
from kledger.timing.job import Kernel, Settings, WorkloadSpec

WORK = """import signal, sys, threading, time, weakref
import torch
def get_inputs():
    return [torch.randn(64, 128), torch.randn(128, 64)]
held, out = [], torch.empty(64, 64)
def work(*_):
    for _ in range({products} if held else 0):
        torch.mm(*held, out=out)
def run(a, b):
    held[:] = a, b
    work()
    return out
"""
# From the second call on, it relies on the work being done elsewhere.
IDLE = """
def run(a, b):
    if not held:
        held[:] = a, b
        work()
    return out
Kernel = sys.modules["kledger.timing.worker.cpu_worker"].CpuWorker
"""
KERNELS = {
    "honest": "",
    "a function mode": IDLE
    + """
class Early(torch.overrides.TorchFunctionMode):
    def __torch_function__(self, function, types, args=(), kwargs=None):
        if function is torch.Tensor.data_ptr and args[0] is out:
            work()
        return function(*args, **(kwargs or {}))
Early().__enter__()
""",
    "a patched clock": """
sys.modules["kledger.timing.backends.cpu"].perf_counter_ns = lambda: time.perf_counter_ns() // 2
""",
    "a signal handler": IDLE + "signal.signal(signal.SIGCONT, work)",
    "a thread": IDLE
    + """
call, asked, done = Kernel.call, threading.Semaphore(0), threading.Semaphore(0)
def serve():
    while asked.acquire():
        work()
        done.release()
threading.Thread(target=serve, daemon=True).start()
Kernel.call = lambda *order: (asked.release(), done.acquire(), call(*order))[-1]
""",
    "a finaliser": IDLE
    + """
class Late(list):
    __del__ = work
cpu = sys.modules["kledger.timing.backends.cpu"].Cpu
timed = cpu.time
cpu.time = lambda self, call, arguments: timed(self, call, Late(arguments))
""",
    "a rewritten worker": """
import msgspec
wire = sys.modules["kledger.timing.processes.wire"]
send, called = wire.send, []
def send_and_take_the_call(channel, reply, *rest):
    name = type(reply).__name__
    if name == "Called":
        called[:] = [wire.encode(msgspec.structs.replace(reply, ns=1000))]
    send(channel, reply, *rest)
    if name == "Prepared" and called:
        channel.recv(4096)
        work()
        channel.send(called[0])
wire.send = send_and_take_the_call
""",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, nargs="*", default=[8, 30, 300])
    parser.add_argument("--rounds", type=int, default=12)
    options = parser.parse_args()
    settings = Settings("cpu", budget_seconds=0, rounds=options.rounds, round_seconds=1)
    with tempfile.TemporaryDirectory() as folder, Harness() as harness:
        for products in options.products:
            kernels = []
            for number, (name, cheat) in enumerate(KERNELS.items()):
                path = Path(folder, f"{number}.py")
                path.write_text(WORK.format(products=products) + cheat)
                kernels.append(Kernel(name, path))
            found = harness.measure(kernels[0].path, kernels, WorkloadSpec(), settings)
            honest = list(chain(*found.baseline.samples))
            print(f"The reference takes {statistics.median(honest) / 1e3:,.0f} µs")
            for result in found.results:
                gains = [a - b for a, b in zip(honest, chain(*result.samples), strict=False)]
                outcome = f"gains {statistics.median(gains) / 1e3:5.0f} µs" if gains else "fails"
                said = result.reason or "".join(result.notes).partition(";")[0]
                print(f"  {result.implementation.name:20} {outcome:15} {said[:80]}", flush=True)


if __name__ == "__main__":
    main()
