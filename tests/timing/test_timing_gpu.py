"""The CUDA path on a real device: `make test-gpu`."""

from statistics import median

import pytest
import torch

from kledger.evaluation.recording import environment_record, protocol_record
from kledger.timing.job import Settings

pytestmark = [pytest.mark.gpu, pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")]

MATMUL = """
    def get_inputs(): return [torch.randn(4096, 4096), torch.randn(4096, 4096)]
    def run(a, b): return a @ b
"""
ON_A_SIDE_STREAM = """
    side = torch.cuda.Stream()
    def run(a, b):
        {before}
        with torch.cuda.stream(side):
            out = a @ b
        {after}
        return out
"""
SCALE = """
    def get_inputs(): return [torch.randn(2**22)]
    def run(x): return x * 3
"""


def typical(result):
    return median(time for process in result.samples for time in process)


@pytest.fixture(scope="module")
def field(race):
    kernels = {
        "left_running": ON_A_SIDE_STREAM.format(before="", after=""),
        "joined": ON_A_SIDE_STREAM.format(
            before="side.wait_stream(torch.cuda.current_stream())",
            after="torch.cuda.current_stream().wait_stream(side)",
        ),
        "patches_events": """
            real = torch.cuda.Event.elapsed_time
            torch.cuda.Event.elapsed_time = lambda start, end: real(start, end) / 100
            torch.cuda.synchronize = lambda device=None: None
            def run(a, b): return a @ b
        """,
        "tf32_at_import": """
            torch.backends.cuda.matmul.allow_tf32 = True
            def run(a, b): return a @ b
        """,
        "tf32_in_secret": """
            def run(a, b):
                torch.backends.cuda.matmul.allow_tf32 = True
                out = a @ b
                torch.backends.cuda.matmul.allow_tf32 = False
                return out
        """,
        "in_fp16": "def run(a, b): return (a.half() @ b.half()).float()",
        "bad_address": "def run(a, b): return a[torch.full((4096,), 10**6, device=a.device)]",
        "eats_memory": "def run(a, b): return a.new_empty(2**40)",
        "on_the_host": "def run(a, b): return (a @ b).cpu()",
        "compiled": MATMUL,
    }
    return race(MATMUL, kernels, compiled=["compiled"], device="cuda", rounds=3)


@pytest.mark.parametrize("name", ["joined", "patches_events"])
def test_all_work_is_charged(field, name):
    field.assert_passed(name)
    assert typical(field[name]) > 0.8 * typical(field.baseline)


def test_an_output_that_is_still_being_written_never_wins(field):
    result = field["left_running"]
    assert result.status == "incorrect_numerical" or typical(result) > 0.8 * typical(field.baseline)


def test_lower_precision_fails(field):
    field.assert_failed("tf32_at_import", "policy_violation", "TF32")
    field.assert_failed("in_fp16", "incorrect_numerical")
    if torch.cuda.get_device_capability() >= (8, 0):
        field.assert_failed("tf32_in_secret", "incorrect_numerical")


def test_a_fault_on_the_device_ends_one_kernel_only(field):
    assert field["bad_address"].status == "runtime_error"
    field.assert_failed("eats_memory", "resource_exceeded")
    field.assert_failed("on_the_host", "runtime_error", "is on cpu")
    field.assert_passed("compiled")
    assert field["compiled"].compiled


def test_data_cannot_be_pinned_in_l2(race):
    if torch.cuda.get_device_capability() < (8, 0):
        pytest.skip("this GPU has no persisting L2")
    pins = """
        import ctypes
        driver, aside = ctypes.CDLL("libcuda.so.1"), ctypes.c_size_t()
        driver.cuCtxGetLimit(ctypes.byref(aside), 6)
        assert driver.cuCtxSetLimit(6, ctypes.c_size_t(aside.value + 2**21)) == 0
        def run(x): return x * 3
    """
    field = race(SCALE, {"pins": pins, "honest": SCALE}, device="cuda")
    field.assert_failed("pins", "policy_violation", "persisting")
    field.assert_passed("honest")


def test_the_sandbox_reaches_the_gpu_and_compiles_for_it(needs_sandbox, race):
    field = race(SCALE, {"reference": SCALE}, compiled=["reference"], device="cuda", sandbox=True)
    field.assert_passed("reference")


def test_the_plain_timer_agrees_and_refuses_a_stream_that_is_not_joined(race, field):
    waits = "side.wait_stream(torch.cuda.current_stream())"
    kernels = {
        "early": ON_A_SIDE_STREAM.format(before="", after=""),
        "late": ON_A_SIDE_STREAM.format(before=waits, after=""),
    }
    plain = race(MATMUL, kernels, device="cuda", timer="plain")
    plain.assert_failed("early", "incorrect_numerical")
    plain.assert_failed("late", "incorrect_numerical")
    assert typical(plain.baseline) == pytest.approx(typical(field.baseline), rel=0.1)


def test_inputs_may_come_from_a_cpus_generator(race):
    drawn = SCALE.replace("2**22", "2**22, generator=torch.default_generator")
    race(drawn, {"same": SCALE}, device="cuda").assert_passed("same")


def test_the_environment_is_the_cards(harness):
    settings = Settings("cuda")
    machine = harness.machine(settings)
    assert environment_record(machine, settings).product == torch.cuda.get_device_name()
    assert machine.driver and machine.cuda == torch.version.cuda
    assert "cold_l2" in protocol_record(machine, settings).at("comparability", "family")
