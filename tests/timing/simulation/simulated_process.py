"""A process of the harness on the simulated GPU, and the libraries that a kernel finds there."""

import ctypes
import json
import mmap
import os
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from types import SimpleNamespace

import simulated_gpu
import torch
from simulated_gpu import BYTES_PER_NS, OPERATIONS_PER_NS, SHORTEST_KERNEL_NS, Clocks, Faults, Gpu
from torch.utils._pytree import tree_leaves

from kledger.timing import signature
from kledger.timing.backends import gpu as any_gpu
from kledger.timing.backends import vendors
from kledger.timing.backends.nvidia import driver
from kledger.timing.checking.modes import StepMode
from kledger.timing.worker import kernel_worker, serving, window_timer

gpu = None
_is_timed = False


def launch(ns, **options):
    """For a test's kernel: so much more work. It costs the reference process nothing."""
    if _is_timed:
        gpu.launch(ns, **options)


def _in_tf32(tensor):
    return (tensor.view(torch.int32) & -(2**13)).view(torch.float32)


class Launching(StepMode):
    """Torch's operators become launches, which run later and take the model's time."""

    def step(self, operator, arguments, options):
        is_product = operator is torch.ops.aten.mm.default
        rounds = is_product and gpu.faults.has_tf32 and torch.backends.cuda.matmul.allow_tf32

        def run():
            return operator(*(map(_in_tf32, arguments) if rounds else arguments), **options)

        given = [one for one in tree_leaves((arguments, options)) if isinstance(one, torch.Tensor)]
        if operator.is_view or not given or "empty" in operator.__name__:
            return run()
        if "Tensor" not in str(operator._schema.returns[0].type):  # as for .item()
            gpu.synchronize()
            return run()
        if operator._schema.is_mutable:
            result, work = options.get("out", arguments[0]), run
        else:
            result = run()  # for its shape: its inputs may not exist yet

            def work():
                for early, late in zip(tree_leaves(result), tree_leaves(run()), strict=True):
                    early.detach().copy_(late)

        ns = SHORTEST_KERNEL_NS + 2 * given[0].nbytes // BYTES_PER_NS
        if is_product:
            ns += 2 * given[0].numel() * given[1].shape[1] // OPERATIONS_PER_NS
        gpu.launch(ns, work=work)
        return result


class Stream:
    def __init__(self, name="side"):
        self.name, self.key = name, (gpu.card, name)

    def wait_stream(self, other):
        event = any_gpu.torch.cuda.Event()
        event.record(other)
        event.wait(self)


@contextmanager
def _on(stream):
    usual, gpu.stream = gpu.stream, stream.name
    yield
    gpu.stream = usual


def do_bench(call, return_mode):
    """Triton's method: a flush before each call, events around it, and one wait at the end."""
    assert return_mode == "median"
    new_event, stream = any_gpu.torch.cuda.Event, Stream(gpu.stream)
    pairs = [(new_event(enable_timing=True), new_event(enable_timing=True)) for _ in range(5)]
    for start, end in pairs:
        gpu.cuMemsetD32Async(0, 0, 2**26, 0)
        start.record(stream)
        call()
        end.record(stream)
    gpu.synchronize()
    return median(start.elapsed_time(end) for start, end in pairs)


def _libcuda():
    library = gpu.library()
    library.cuCtxSetLimit = lambda limit, size: setattr(gpu, "set_aside", size.value)
    return library


def _offer_libraries():
    torch.cuda.Stream, torch.cuda.stream = Stream, _on
    torch.cuda.current_stream = lambda: Stream(gpu.stream)
    sys.modules["triton.testing"] = SimpleNamespace(do_bench=do_bench)
    load, vendor = ctypes.CDLL, vendors.vendor_of(any_gpu.torch.version)
    ctypes.CDLL = lambda name, **how: _libcuda() if name == driver.LIBRARY else load(name, **how)
    vendors.vendor_of = lambda build: vendor
    run = threading.Thread.run

    def run_launching(thread):
        with Launching():
            run(thread)

    threading.Thread.run = run_launching


def _plug_in():
    """In each new worker, so that a test can change the faults and keep its launcher."""
    global gpu
    folder = Path(os.environ["SIMULATED_GPU"])
    faults = Faults(**json.loads((folder / "faults").read_text()))
    with (folder / "clocks").open("r+b") as file:
        gpu = Gpu(Clocks.from_buffer(mmap.mmap(file.fileno(), 0)), faults)
    gpu.install()
    window_timer.monotonic = lambda: gpu.clocks.stalled * faults.host_clock


def install():
    become_worker = serving.serve

    def plug_in_and_serve(channel):
        _plug_in()
        become_worker(channel)

    serving.serve = plug_in_and_serve
    any_gpu.metadata = SimpleNamespace(
        packages_distributions=lambda: {"triton": ["triton"]}, version=lambda name: "3.0"
    )
    window_timer._SPIN_SECONDS = -1
    signature._LARGE_BYTES = simulated_gpu.LARGE_BYTES
    open_kernel = kernel_worker.KernelWorker.__init__

    def open_and_launch(self, *arguments):
        global _is_timed
        _is_timed = True
        _offer_libraries()
        Launching().__enter__()
        open_kernel(self, *arguments)

    kernel_worker.KernelWorker.__init__ = open_and_launch
