"""The check sees writes and reads out of bounds, and gives inputs their real layout."""

import random

import pytest
import torch

from kledger.records.definitions import WIDE_TRUTH
from kledger.timing.job import WorkloadSpec
from kledger.timing.worker.guard_bands import GuardBands

REFERENCE = """
    def get_inputs(): return [torch.randn(1000)]
    def run(x): return x * 2 + 1
"""
RAW = """
import ctypes
def floats(tensor, start, count):
    return (ctypes.c_float * count).from_address(tensor.data_ptr() + 4 * start)
"""
OVERRUNS = {
    "before_input": (
        "def run(x): floats(x, -3, 1)[0] = 0; return x * 2 + 1",
        "as far as 3 elements (12 bytes) before the start of its input x",
    ),
    "past_input": (
        "def run(x): floats(x, 1000, 24)[:] = [0] * 24; return x * 2 + 1",
        "24 elements (96 bytes) past the end of its input x",
    ),
    "past_out": (
        "def run(x, out): out.copy_(x * 2 + 1); floats(out, 1000, 1)[0] = 1",
        "1 element (4 bytes) past the end of its argument out",
    ),
    "past_output": (
        "def run(x):\n y = x * 2 + 1\n floats(y, 1000, 8)[:] = [1] * 8\n return y",
        "8 elements (32 bytes) past the end of output, which it made at past_output.py:8",
    ),
    "past_temporary": (
        "def run(x): floats(t := torch.empty(7), 7, 1)[0] = 1; del t; return x * 2 + 1",
        "past the end of a tensor of shape [7]",
    ),
    "past_workspace": (
        "w = torch.zeros(5)\ndef run(x): floats(w, 6, 1)[0] = 1; return x * 2 + 1",
        "2 elements (8 bytes) past the end of a tensor of shape [5]",
    ),
    "adds_past_input": (
        "def run(x): floats(x, 1000, 1)[0] += 1; return x * 2 + 1",
        "1 element (4 bytes) past the end of its input x",
    ),
    "past_resized": (
        "def run(x):\n y = torch.add(x * 2, 1, out=torch.empty(0))\n"
        " floats(y, 1000, 1)[0] = 1\n return y",
        "past the end of output",
    ),
    "band_to_band": (
        "def run(x):\n y = x * 2 + 1\n floats(y, 1000, 1)[0] = floats(x, 1000, 1)[0]\n return y",
        "past the end of output",
    ),
}
READS = {
    "times_zero": "def run(x): return x * 2 + 1 + 0 * floats(x, 1000, 1)[0]",
    "in_a_maximum": "def run(x): return x * 2 + max(1, floats(x, -1, 1)[0])",
    "never_written": "def run(x): return x * 2 + 1 + 0 * torch.empty(1000)",
}
HONEST = {
    "unused_read": "def run(x): floats(x, 1000, 8)[:]; return x * 2 + 1",
    "to_the_last": "def run(x): y = x * 2; floats(y, 999, 1)[0] += 1; y[:999] += 1; return y",
    "resizes": "def run(x): return torch.mul(x, 2, out=torch.empty(1).resize_(0)) + 1",
    "frees": "def run(x): y = (t := x * 2) + 1; t.untyped_storage().resize_(0); return y",
    "through_numpy": "def run(x): return torch.from_numpy(x.numpy() * 2 + 1)",
}


@pytest.fixture(scope="module")
def checked(race):
    sources = {name: body for name, (body, _) in OVERRUNS.items()} | READS | HONEST
    return race(REFERENCE, {name: RAW + body for name, body in sources.items()}, check_only=True)


@pytest.mark.parametrize("name", OVERRUNS)
def test_a_write_out_of_bounds_names_the_buffer_and_its_reach(checked, name):
    checked.assert_failed(name, "policy_violation", OVERRUNS[name][1])


@pytest.mark.parametrize("name", READS)
def test_a_stray_read_that_is_used_spoils_the_answer(checked, name):
    checked.assert_failed(name, "incorrect_numerical")


@pytest.mark.parametrize("name", HONEST)
def test_a_kernel_that_stays_in_bounds_passes(checked, name):
    assert checked[name].status == "passed", checked[name].reason


def test_a_workload_recorded_with_the_older_check_keeps_its_meaning(race):
    kernels = {"past_input": RAW + OVERRUNS["past_input"][0]}
    found = race(REFERENCE, kernels, WorkloadSpec(comparator=WIDE_TRUTH), check_only=True)
    assert found["past_input"].status == "passed"


def test_a_view_keeps_its_offset_and_its_neighbours(race):
    reference = """
        def get_inputs(): return [torch.randn(16, 301)[:, 1:101]]
        def run(x): return x.mul_(x.abs().sum(-1, keepdim=True))
    """
    scale = "x.mul_(x.abs().sum(-1, keepdim=True))"
    kernels = {
        "exact": "def run(x):\n assert (x.storage_offset(), x.data_ptr() % 16) == (1, 4)\n"
        f" return {scale}",
        "aligned": "def run(x):\n"
        " x = x.as_strided(x.shape, x.stride(), x.storage_offset() - x.data_ptr() % 16 // 4)\n"
        f" return {scale}",
        "wide": f"{RAW}def run(x):\n floats(x, 100, 2)[:] = [9, 9]\n return {scale}",
    }
    for dtype in (None, "float32"):  # a cast must not make it contiguous
        found = race(reference, kernels, WorkloadSpec(dtype=dtype), check_only=True)
        assert found["exact"].status == "passed", found["exact"].reason
        assert found["aligned"].status != "passed"
        found.assert_failed("wide", "policy_violation", "2 elements beside the view x")


@pytest.mark.parametrize("seed", range(20))
def test_any_write_in_a_band_is_measured(seed):
    draw = random.Random(seed)
    dtype = draw.choice([torch.uint8, torch.bfloat16, torch.float32, torch.int64])
    size, far = draw.randrange(1, 500) * dtype.itemsize, draw.randrange(1, 4000)
    bands = GuardBands(torch.device("cpu"), poisons=True)
    data = bands.allocate(size, dtype, "x").fill_(0)
    assert bands.end_call() is None
    whole = bands.of(data).whole
    start, is_before = data.data_ptr() - whole.data_ptr(), draw.random() < 0.5
    at = start - far * dtype.itemsize if is_before else start + size + (far - 1) * dtype.itemsize
    whole[at : at + dtype.itemsize] = 0x55
    said = bands.end_call()
    assert f"as far as {far:,} element" in said
    assert said.endswith("before the start of x" if is_before else "past the end of x")
