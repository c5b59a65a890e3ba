"""The two timers on the simulated GPU. Each step that they take is shown to be needed."""

import ctypes
import shutil
import subprocess

import pytest
from simulated_gpu import MEMORY_BYTES, TICK_NS, Faults, Gpu

from kledger.timing.backends import gpu
from kledger.timing.backends.nvidia import driver, timer
from kledger.timing.results import Failure

CARD = 1
OPEN_GATE = ctypes.c_uint32(1)


class Bench:
    """Times calls on the second card, with the gated timer or the plain one."""

    def __init__(self, monkeypatch, gated, skips=None, **faults):
        """`skips` is a method of the simulated GPU that is made to do nothing."""
        self.gpu, self.gated = Gpu(faults=Faults(queue_depth=128, **faults)), gated
        self.gpu.install(monkeypatch.setattr)
        self.device = (timer.GatedTimer if gated else gpu.PlainTimer)(CARD)
        if skips:
            setattr(self.gpu, skips, lambda *arguments: None)

    def launch(self, ns, **options):
        self.gpu.launch(ns, card=CARD, **options)

    def time(self, call):
        if self.gated:
            self.device.wait_for(ctypes.addressof(OPEN_GATE), 1)
        else:
            self.device.keep_busy()
        self.device.queue(call, ())
        self.device.synchronize()
        return self.device.elapsed() if self.gated else self.device.between_marks()


def about(ns):
    return pytest.approx(ns, abs=2 * TICK_NS)


def counts_the_kernel(bench):
    assert bench.time(lambda: bench.launch(70_000)) == about(70_000)


def counts_a_side_stream(bench):
    assert bench.time(lambda: bench.launch(70_000, stream="side")) == about(70_000)


def starts_cold(bench):
    for _ in range(2):
        assert bench.time(lambda: bench.launch(70_000, reads="x")) == about(70_000)


def hides_the_launches(bench):
    assert bench.time(lambda: [bench.launch(1_000) for _ in range(60)]) == about(60_000)


def frees_pinned_lines(bench):
    bench.time(lambda: bench.launch(70_000, reads="x", pins=True))
    bench.device.finish()
    starts_cold(bench)


def frees_lines_that_are_pinned_late(bench):
    bench.launch(70_000, reads="x", pins=True)
    bench.device.finish()
    starts_cold(bench)


OF_BOTH = [counts_the_kernel, starts_cold, hides_the_launches]
OF_THE_GATED = [counts_a_side_stream, frees_pinned_lines, frees_lines_that_are_pinned_late]


@pytest.mark.parametrize("duty", OF_BOTH + OF_THE_GATED)
def test_the_gated_timer(monkeypatch, duty):
    duty(Bench(monkeypatch, gated=True))


@pytest.mark.parametrize("rocm", [False, True])
@pytest.mark.parametrize("duty", OF_BOTH)
def test_the_plain_timer_needs_no_call_of_the_driver(monkeypatch, duty, rocm):
    duty(Bench(monkeypatch, gated=False, rocm=rocm, missing=tuple(driver.SIGNATURES)))


@pytest.mark.parametrize(
    "gated, skips, duty",
    [
        (True, "cuMemsetD32Async", starts_cold),
        (True, "cuStreamWaitValue32_v2", hides_the_launches),
        (True, "cuCtxResetPersistingL2Cache", frees_pinned_lines),
        (True, "cuCtxWaitEvent", counts_a_side_stream),
        (True, "cuCtxRecordEvent", counts_a_side_stream),
        (False, "cuMemsetD32Async", starts_cold),
        (False, "cuMemsetD32Async", hides_the_launches),
    ],
)
def test_each_step_is_needed(monkeypatch, gated, skips, duty):
    with pytest.raises(AssertionError):
        duty(Bench(monkeypatch, gated, skips))


@pytest.mark.parametrize("launches, is_late", [(60, False), (600, True)])
def test_the_plain_timer_knows_when_launches_are_timed(monkeypatch, launches, is_late):
    bench = Bench(monkeypatch, gated=False)
    bench.device.keep_busy()
    bench.device.queue(lambda: [bench.launch(1_000) for _ in range(launches)], ())
    assert bench.device.has_started() == is_late


def test_a_cudnn_that_cannot_be_loaded_does_not_stop_the_rest(monkeypatch):
    def version():
        raise RuntimeError("cuDNN version incompatibility")

    monkeypatch.setattr("torch.backends.cudnn.version", version)
    card = Bench(monkeypatch, gated=False).device.describe().card
    assert (card.architecture, card.toolkit) == ("sm_90", "13.0") and "cudnn" not in card.libraries


def test_setting_l2_aside_is_a_violation(monkeypatch):
    bench = Bench(monkeypatch, gated=True)
    bench.device.finish()
    bench.gpu.set_aside = 2**20
    with pytest.raises(Failure, match="persisting"):
        bench.device.finish()


def test_much_memory_is_given_back_between_turns_and_taken_before_the_next_call(monkeypatch):
    bench = Bench(monkeypatch, gated=True)
    bench.gpu.allocate(MEMORY_BYTES // 2)
    for _ in range(2):
        bench.device.release_memory()
        assert bench.gpu.reserved == 0
        bench.device.reserve_memory()
        assert bench.gpu.reserved == MEMORY_BYTES // 2
        bench.gpu.allocate(MEMORY_BYTES // 2)


SHAPES_IN_CPP = """
#include <cuda.h>
#include <cstddef>
#include <string_view>
#include <type_traits>
template <class T> constexpr long pointee() {
    if constexpr (requires { sizeof(T); }) return sizeof(T); else return 0;
}
// A number's size, or minus one more than the size of what a pointer points to.
template <class T> constexpr long shape() {
    if constexpr (std::is_pointer_v<T>) return -1 - pointee<std::remove_pointer_t<T>>();
    else return sizeof(T);
}
template <long... Wanted, class... Parameters> constexpr bool takes(CUresult (*)(Parameters...)) {
    return ((shape<Parameters>() == Wanted || (shape<Parameters>() == -1 && Wanted < 0)) && ...);
}
#define TEXT(name) #name
#define EXPORTED(name) std::string_view(TEXT(name))
"""


def shape(kind):
    if issubclass(kind, ctypes._Pointer):
        return -1 - ctypes.sizeof(kind._type_)
    return -1 if kind is ctypes.c_void_p else ctypes.sizeof(kind)


def test_the_driver_is_called_as_cuda_h_says(needs_nvcc, tmp_path):
    claims = [f"{name} == {value}" for name, value in vars(driver).items() if name[:3] == "CU_"]
    for name, parameters in driver.SIGNATURES.items():
        claims.append(f"takes<{', '.join(str(shape(kind)) for kind in parameters)}>({name})")
        if name != "cuDeviceGetUuid_v2":  # it has been there since 11.4, and the default since 13
            claims.append(f'EXPORTED({name.removesuffix("_v2")}) == "{name}"')
    for layout in (driver.CUmemLocation, driver.CUmemAllocationProp, driver.CUmemAccessDesc):
        for field, _ in layout._fields_:
            claims.append(
                f"offsetof({layout.__name__}, {field}) == {getattr(layout, field).offset}"
            )
    source = tmp_path / "claims.cpp"
    source.write_text(SHAPES_IN_CPP + "".join(f"static_assert({claim});\n" for claim in claims))
    command = [shutil.which("nvcc"), "-std=c++20", "-c", source, "-o", tmp_path / "claims.o"]
    built = subprocess.run(command, capture_output=True, text=True)
    if "'cuCtxRecordEvent' was not declared" in built.stderr.translate({8216: "'", 8217: "'"}):
        pytest.skip("this toolkit is older than 12.5")
    assert built.returncode == 0, built.stderr
