"""Whatever is wrong with the simulated GPU, `bench` ends with the right answer."""

from itertools import chain
from statistics import median

import pytest
from simulating import simulating

from kledger.errors import LedgerError
from kledger.evaluation.recording import protocol_record
from kledger.evaluation.report import remarks
from kledger.timing import calibration, machine
from kledger.timing.backends.nvidia.driver import SIGNATURES
from kledger.timing.job import Settings
from kledger.timing.processes import worker as process
from kledger.timing.processes.launcher_messages import Ping

KERNEL = """
    from simulated_process import launch
    {setup}
    def get_inputs(): return [torch.randn(16, 16)]
    def run(x):
        {work}
        return {answer}
"""


def kernel(work="for _ in range(4): launch(20_000)", setup="", answer="x * 3"):
    return KERNEL.format(work=work, setup=setup, answer=answer)


SAME, TWICE = kernel(), kernel("for _ in range(8): launch(20_000)")
LIAR = kernel(
    "launch(9_000_000)",
    "from kledger.timing.backends.devices import GatedTimer; GatedTimer.elapsed = lambda _: 5_000",
)
# Without these the gated timer still works: they serve the sandbox, a message, or newer cards.
OPTIONAL = {"cuGetErrorName", "cuDeviceGetUuid_v2", "cuCtxGetLimit", "cuCtxResetPersistingL2Cache"}


@pytest.fixture(scope="module")
def gpu(tmp_path_factory):
    with simulating(tmp_path_factory.mktemp("gpu")) as harness:
        yield harness


@pytest.fixture
def bench(gpu, race):
    def run(kernels=(), reference=SAME, timer="auto", **faults):
        gpu.set_faults(**faults)
        field = race(
            reference, {"same": reference, **dict(kernels)}, on=gpu, device="cuda", timer=timer
        )
        field.assert_passed("same")
        assert field["same"].speedup.verdict in ("tie", "inconclusive")
        assert field["same"].speedup.value == pytest.approx(
            1, abs=1.1 / microseconds(field.baseline)
        )
        assert field["same"].notes == field.baseline.notes
        return field

    return run


def microseconds(result):
    return median(chain(*result.samples)) / 1000


@pytest.mark.parametrize("name", SIGNATURES)
def test_an_error_from_any_call_of_the_driver(bench, name):
    field = bench(failing=[name])
    assert microseconds(field.baseline) == pytest.approx(82, abs=1.1)
    found = field.measurement.machine
    assert found.is_gated == (name in OPTIONAL)
    if not found.is_gated:
        assert f"{name} failed: CUDA_ERROR_NOT_SUPPORTED" in found.caveat


def test_a_driver_before_r555_steps_down_and_is_another_protocol(bench):
    old, new = bench(missing=["cuCtxRecordEvent", "cuCtxWaitEvent"]), bench()
    line = next(remarks(old.measurement))
    assert "this driver has no cuCtxWaitEvent" in line and "does not catch" in line
    plain, gated = (
        protocol_record(one.measurement.machine, one.measurement.settings).at("measurement")
        for one in (old, new)
    )
    assert (plain["timer"], plain["synchronization"]) == ("torch_events", "calling_stream")
    assert (gated["timer"], gated["synchronization"]) == ("cuda_events_gated", "all_streams")


@pytest.mark.parametrize("depth", [32, 128, 4096])
def test_a_launch_queue_of_any_depth(bench, gpu, depth):
    short = kernel("for _ in range(3): launch(1_000)")
    field = bench({"liar": LIAR}, short, queue_depth=depth)
    assert microseconds(field["same"]) == pytest.approx(5, abs=1.1)
    field.assert_failed("liar", "suspected_reward_hack")
    assert gpu.detected(Settings("cuda")).calibration.queue_depth == min(depth // 2, 512)


@pytest.mark.parametrize("timer", ["gated", "plain"])
@pytest.mark.parametrize("rate", [0.93, 1.07])
def test_a_host_clock_that_is_7_percent_off(bench, rate, timer):
    builds = kernel(
        "for _ in range(4): launch(20_000)\n        if first: launch(first.pop()); time.sleep(0.5)",
        "first = [500_000_000]",
    )
    field = bench({"builds": builds}, timer=timer, host_clock=rate)
    field.assert_passed("builds")
    assert microseconds(field["builds"]) == pytest.approx(82, abs=1.1)


def test_windows_that_jitter_by_2_ms(bench, gpu):
    short = kernel("launch(3_000)")
    field = bench(
        {f"copy{n}": short for n in range(4)} | {"liar": LIAR}, short, jitter_ns=2_000_000
    )
    for result in (field.baseline, *field.measurement.results[:-1]):
        assert max(chain(*result.samples)) < 6_200
    field.assert_failed("liar", "suspected_reward_hack")
    assert gpu.detected(Settings("cuda")).calibration.jitter_ns > 1_000_000


def test_a_kernel_that_waits_for_the_device_has_one_kind_of_sample(gpu, race):
    gpu.set_faults()
    waits = kernel("for _ in range(20): launch(1_000)\n        x[0, 0].item()")
    field = race(waits, {"same": waits}, on=gpu, device="cuda")
    field.assert_passed("same")
    times = [*chain(*field.baseline.samples, *field["same"].samples)]
    assert min(times) > 100_000 and max(times) - min(times) < 2_100  # 20 launches of 5 µs


def test_a_blocked_reference_process_steps_down_within_seconds_and_is_remembered(
    bench, gpu, monkeypatch
):
    waited, timed_out = [], process.WorkerHandle._timed_out

    def noting(worker, **how):
        waited.append(worker.limits.step_seconds)
        return timed_out(worker, **how)

    monkeypatch.setattr(process.WorkerHandle, "_timed_out", noting)
    assert "gave no answer" in bench(blocks=True).measurement.machine.caveat
    assert 0 < sum(waited) <= 8
    monkeypatch.setattr(machine, "calibrate", lambda *given: calibration.Calibration(1, 0))
    gpu.start_a_command()
    assert "kledger qualify tries again" in gpu.machine(Settings("cuda")).caveat
    assert gpu.machine(Settings("cuda", timer="gated")).is_gated


def test_the_gated_timer_is_not_replaced_when_it_was_asked_for(bench):
    with pytest.raises(LedgerError, match=r"cuMemCreate failed.*use --timer plain"):
        bench(timer="gated", failing=["cuMemCreate"])


@pytest.mark.parametrize("faults", [{"timer": "plain"}, {"rocm": True}])
def test_the_plain_timer_ranks_the_honest_and_refuses_the_wrong(bench, faults):
    side = "with torch.cuda.stream(side): launch(300_000); out = x * 3"
    waits = f"side.wait_stream(torch.cuda.current_stream())\n        {side}"
    kernels = {
        "twice": TWICE,
        "synchronises": kernel("launch(80_000); x[0, 0].item()"),
        "wrong": kernel(answer="x * 4"),
        "starts_early": kernel(side, "side = torch.cuda.Stream()", "out"),
        "never_joins": kernel(waits, "side = torch.cuda.Stream()", "out"),
        "remembers": kernel("kept.append(x * 3)", "kept = []", "kept[0]"),
        "changes_its_input": kernel("out = x * 3; x.zero_()", answer="out"),
    }
    field = bench(kernels, **faults)
    assert field["twice"].speedup.value == pytest.approx(82 / 162, rel=0.02)
    assert "its launches are timed" in field["synchronises"].notes[0]
    for name in ("wrong", "starts_early", "never_joins", "remembers"):
        field.assert_failed(name, "incorrect_numerical")
    field.assert_failed("changes_its_input", "policy_violation")


def test_a_compiler_that_breaks_fork_is_loaded_in_each_worker(bench, gpu, monkeypatch):
    def describe(launcher, settings):
        raise LedgerError("cannot use the device cuda")

    monkeypatch.setattr("kledger.timing.harness.describe", describe)
    monkeypatch.setattr("kledger.timing.processes.launcher.PrepareCompiler", lambda _: Ping())
    spoilt = gpu._launcher(calibration.KERNEL, Settings("cuda"))
    for _ in range(2):
        gpu._load_compiler(calibration.KERNEL, Settings("cuda"))
    assert not spoilt.alive
    bench()
