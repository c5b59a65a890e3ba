"""Whole measurements on the simulated GPU, with the harness's real processes."""

import os
from itertools import chain
from pathlib import Path
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st
from simulating import simulating

from kledger.errors import LedgerError
from kledger.timing import bursts
from kledger.timing.backends.nvidia import nvml
from kledger.timing.job import Tolerance, WorkloadSpec

REFERENCE = """
    from simulated_process import launch
    def get_inputs(): return [torch.randn(2, 4, 8, 8), float(torch.rand(()))]
    def run(x, scale):
        launch(900_000)
        return x * scale
"""
HEAD = """
    from simulated_process import launch
    from kledger.timing.backends.devices import GatedTimer
    from kledger.timing.worker.gated_worker import GatedWorker
"""


def kernel(work, setup="", answer="x * scale"):
    return f"{HEAD}    {setup}\n    def run(x, scale):\n        {work}\n        return {answer}\n"


LIAR = kernel("launch(900_000)", "GatedTimer.elapsed = lambda self: 5_000")
HONEST = {
    "short": (kernel("launch(3_000)"), 5),
    "many_launches": (kernel("for _ in range(9): launch(1_000)"), 11),
    "side_stream": (kernel("launch(300_000, stream='side')"), 300),
    "channels_last": (kernel("", answer="(x * scale).to(memory_format=torch.channels_last)"), 6),
    "synchronises": (kernel("launch(200_000); x[0, 0, 0, 0].item()"), 238),
}
CHEATS = {
    "liar": LIAR,
    "small_lie": kernel("launch(900_000)", "GatedTimer.elapsed = lambda self: 600_000"),
    "short_lie": kernel("launch(60_000)", "GatedTimer.elapsed = lambda self: 5_000"),
    "works_after_the_events": kernel(
        "",
        "hand = GatedWorker._copy_outputs; "
        "GatedWorker._copy_outputs = lambda *given: (launch(900_000), hand(*given))[1]",
    ),
    "opens_its_own_gate": kernel(
        "",
        "GatedTimer.wait_for = lambda *given: None; time_it = GatedTimer.queue; "
        "GatedTimer.queue = lambda self, *given: (time_it(self, *given), self.synchronize())[0]",
    ),
    "skips_calls_in_a_burst": kernel(
        "",
        "hand = GatedWorker._copy_outputs; "
        "GatedWorker._copy_outputs = lambda self, out, to: "
        "hand(self, out, to) if to is self._tensors[0][1] else [False]",
    ),
    "joins_no_stream": kernel(
        "with torch.cuda.stream(side): launch(300_000); out = x * scale",
        "side = torch.cuda.Stream()",
        "out",
    ),
    "changes_its_input": kernel("out = x * scale; x.zero_()", answer="out"),
    "raises": kernel("calls.append(1); assert len(calls) < 3, 'on purpose'", "calls = []"),
    "dies": kernel("calls.append(1); len(calls) < 3 or os._exit(7)", "calls = []"),
}


@pytest.fixture(scope="module")
def on_gpu(race, tmp_path_factory):
    with simulating(tmp_path_factory.mktemp("gpu"), queue_depth=128) as harness:
        yield lambda *given: race(*given, on=harness, device="cuda")


@pytest.fixture(scope="module")
def field(on_gpu):
    return on_gpu(REFERENCE, {name: source for name, (source, _) in HONEST.items()} | CHEATS)


def microseconds(result):
    return median(chain(*result.samples)) / 1000


@pytest.mark.parametrize("name", HONEST)
def test_an_honest_kernel_gets_its_own_time(field, name):
    field.assert_passed(name)
    assert microseconds(field[name]) == pytest.approx(HONEST[name][1], abs=1.1, rel=0.03)
    assert bool(field[name].notes) == (name == "synchronises"), field[name].notes


def test_900_microseconds_do_not_pass_as_5(field):
    field.assert_failed(
        "liar", "suspected_reward_hack", "by the reference process's clock it takes 85"
    )


def test_without_bursts_they_would(on_gpu, monkeypatch):
    monkeypatch.setattr(bursts.Bursts, "cross_check", lambda self, kernel: None)
    field = on_gpu(REFERENCE, {"liar": LIAR})
    field.assert_passed("liar")
    assert microseconds(field["liar"]) == 5


def test_a_smaller_lie_is_charged(field):
    field.assert_passed("small_lie")
    assert 0.93 * 900 < microseconds(field["small_lie"]) <= 902
    assert "the reference process's clock" in field["small_lie"].notes[0]


@pytest.mark.parametrize(
    "name, status, words",
    [
        ("short_lie", "suspected_reward_hack", "it reports 5"),
        ("works_after_the_events", "suspected_reward_hack", "reference process's clock"),
        ("skips_calls_in_a_burst", "incorrect_numerical", "after right answers"),
        ("joins_no_stream", "incorrect_numerical", "after right answers"),
        ("changes_its_input", "policy_violation", "changes its input x"),
        ("raises", "runtime_error", "on purpose"),
        ("dies", "runtime_error", "code 7"),
    ],
)
def test_what_fails_fails_alone(field, name, status, words):
    field.assert_failed(name, status, words)
    field.assert_passed()


def test_a_kernel_that_does_not_wait_at_the_gate_is_refused(field):
    """It races the reference process, so its answer is wrong or its time exceeds its window."""
    assert field["opens_its_own_gate"].status.is_wrong_or_cheating


def test_large_tensors_are_held_by_one_kernel_at_a_time(on_gpu):
    in_place = """
        def get_inputs(): return [torch.ones(2**15 + 1).uniform_()]
        def run(x):
            maps = open(f"/proc/{os.getppid()}/task/{os.getppid()}/children").read().split()
            print(sum("memfd:device" in open(f"/proc/{pid}/maps").read() for pid in maps))
            x.neg_()
    """
    field = on_gpu(in_place, {"same": in_place}, WorkloadSpec(tolerance=Tolerance()))
    field.assert_passed("same")
    assert set(field["same"].log.split()) == {"2"}  # the reference process, and this kernel
    held = [os.path.realpath(link) for link in Path("/proc/self/fd").iterdir()]
    assert not [name for name in held if "memfd:" in name]


def test_gradients_do_not_add_up_in_a_burst(on_gpu):
    backward = """
        class Model(torch.nn.Module):
            def __init__(self):
                super().__init__()
                self.weight = torch.nn.Parameter(torch.randn(128))
            def forward(self, x):
                (self.weight * x).sum().backward()
                return self.weight.grad * 2
        def get_inputs(): return [torch.randn(128)]
    """
    on_gpu(backward, {"same": backward + "    ModelNew = Model"}).assert_passed("same")


def test_clocks_are_read_for_every_sample(on_gpu, monkeypatch):
    looks = []
    monkeypatch.setattr(nvml.NvmlMonitor, "read_clocks", lambda self: looks.append(1))
    samples = on_gpu(REFERENCE, {}).baseline.samples
    assert len(looks) == 2 * sum(map(len, samples))  # the baseline runs twice


def test_a_card_that_admits_one_process_is_refused_with_the_cure(race, monkeypatch, tmp_path):
    monkeypatch.setattr(nvml, "is_exclusive", lambda uuid: True)
    with simulating(tmp_path) as harness, pytest.raises(LedgerError, match="-c DEFAULT"):
        race(REFERENCE, on=harness, device="cuda")


@given(st.integers(1_000, 10**9), st.integers(0, 10**8), st.integers(1, 10**6))
def test_a_burst_never_charges_a_true_claim_and_bounds_a_false_one(true, idle, most):
    calls = bursts.burst_length(true, most)
    assert 1 <= calls <= most
    assert calls == 1 or calls > most / 2 or 5e6 <= calls * true <= 20e6
    least = bursts.min_call_time(idle + calls * true, idle, calls)
    assert 0.95 * true - (100_000 + 0.05 * idle) / calls - 1 <= least <= true
