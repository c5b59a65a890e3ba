"""A kernel that breaks gets a status and its log, never a number, and the others finish."""

import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from kledger.timing.job import Limits
from kledger.timing.processes.launcher import Launcher
from kledger.timing.processes.worker import Log, WorkerHandle
from kledger.timing.results import Failure

REFERENCE = """
    def get_inputs(): return [torch.randn(32, 32)]
    def run(x): return x.exp()
"""
REPLY = """
    wire = sys.modules["kledger.timing.processes.wire"]
    send = wire.send
    wire.send = lambda channel, reply: {}
    def run(x): return x.exp()
"""
FAULTS = {
    "syntax": ("def run(x:", "compile_error", "SyntaxError"),
    "no_entry": ("def kernel(x): return x", "compile_error", "no ModelNew or run"),
    "missing_import": ("import no_such_module", "compile_error", "missing_import.py:3: Module"),
    "raises": ("def run(x): raise ValueError('no good')", "runtime_error", "ValueError: no good"),
    "exits": ("def run(x): os._exit(0)", "runtime_error", "exited with code 0"),
    "sys_exit": ("def run(x): sys.exit(0)", "runtime_error", "SystemExit"),
    "segfault": (
        "import ctypes\ndef run(x): print('last words'); ctypes.string_at(0)",
        "runtime_error",
        "Segmentation fault",
    ),
    "one_allocation": ("def run(x): return torch.ones(2**31)", "resource_exceeded", "memory"),
    "eats_memory": (
        "def run(x): return [bytearray(2**26) for _ in range(64)]",
        "resource_exceeded",
        "emory",
    ),
    **{
        name: (f"def run(x): raise RuntimeError({words!r})", "resource_exceeded", words)
        for name, words in {
            "cuda_memory": "CUDA error: out of memory",
            "cublas_memory": "CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling cublasCreate",
        }.items()
    },
    "prints_for_ever": (
        "def run(x):\n while True: print('x' * 999)",
        "resource_exceeded",
        "printed more than 1.00 MiB",
    ),
    "shape": ("def run(x): return x.exp()[0]", "incorrect_shape", "[32] and should have [32, 32]"),
    "dtype": ("def run(x): return x.exp().double()", "incorrect_dtype", "float64"),
    "numpy": ("def run(x): return x.exp().numpy()", "incorrect_dtype", "ndarray"),
    "drops_samples": (
        REPLY.format("send(channel, hasattr(reply, 'ns') and setattr(reply, 'ns', 0) or reply)"),
        "suspected_reward_hack",
        "a time of 0 ns",
    ),
    "garbage": (REPLY.format("channel.send(b'\\x80[')"), "runtime_error", "malformed"),
    "claims_a_pass": (
        REPLY.format("send(channel, {'type': 'Failed', 'status': 'passed', 'reason': ''})"),
        "runtime_error",
        "malformed",
    ),
}


@pytest.fixture(scope="module")
def field(race):
    kernels = {name: source for name, (source, _, _) in FAULTS.items()}
    kernels["honest"] = "def run(x): print('\\x1b[31mhello'); return torch.ones(2**20)[0] * x.exp()"
    return race(REFERENCE, kernels, limits=Limits(600, memory_bytes=2**30, log_bytes=2**20))


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_a_status(field, name):
    field.assert_failed(name, *FAULTS[name][1:])


def test_the_others_finish(field):
    field.assert_passed("honest")
    assert len(field["honest"].samples) == 2


def test_logs_hold_the_kernels_own_frames_and_are_bounded(field):
    assert "last words" in field["segfault"].log
    assert 'raises.py", line 3, in run' in field["raises"].log
    assert "serving.py" not in field["raises"].log
    assert len(field["prints_for_ever"].log) < 40_000


def test_a_hang_times_out_and_leaves_nothing_running(race, tmp_path):
    hangs = f"""
        import signal, subprocess
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        def run(x):
            child = subprocess.Popen(["sleep", "600"], start_new_session=True)
            open({str(tmp_path / "pids")!r}, "w").write(f"{{os.getpid()}} {{child.pid}}")
            print("stuck here")
            while True: time.sleep(1)
    """
    field = race(REFERENCE, {"hangs": hangs, "honest": REFERENCE}, limits=Limits(step_seconds=5))
    field.assert_failed("hangs", "timeout", "5 s")
    assert "stuck here" in field["hangs"].log
    field.assert_passed("honest")
    assert_gone(map(int, (tmp_path / "pids").read_text().split()))


def assert_gone(pids):
    deadline = time.monotonic() + 60
    for pid in pids:
        try:
            while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
                assert time.monotonic() < deadline
                time.sleep(0.02)
        except psutil.NoSuchProcess:
            pass


def test_a_reference_too_large_for_the_machine_says_so(race):
    large = REFERENCE.replace("32, 32", "2**16, 2**16")
    field = race(large, {"any": REFERENCE}, limits=Limits(600, memory_bytes=2**30))
    assert field.baseline.status == "resource_exceeded"
    field.assert_failed("any", "invalid_reference", "memory")


def test_memory_does_not_grow_with_the_samples_taken(race):
    field = race(
        "def get_inputs(): return [torch.randn(2**18)]\ndef run(x): return x.exp()",
        {
            "counts": """
            def run(x):
                print(open("/proc/self/statm").read().split()[1])
                return x.exp()
            """
        },
        round_seconds=0.5,
    )
    pages = list(map(int, field["counts"].log.split()))
    assert len(pages) >= 10
    assert (max(pages) - pages[1]) * os.sysconf("SC_PAGESIZE") < 3 * 2**20


def test_a_large_output_is_checked_whole_in_each_process(race):
    field = race(
        "def get_inputs(): return [torch.empty(2**24 + 5, dtype=torch.int16).random_()]\n"
        "def run(x): return x + 1",
        {
            "honest": "def run(x): return 1 + x",
            "one_wrong": "def run(x):\n out = x + 1\n out[9_999_999] += 1\n return out",
        },
    )
    field.assert_passed("honest")
    field.assert_failed("one_wrong", "incorrect_numerical", "1 of 16,777,221 elements")
    assert "on call" not in field["one_wrong"].reason


def test_a_tensor_of_one_element_is_compared_whatever_its_strides(race):
    source = "def get_inputs(): return [torch.randn(1, 1)]\ndef run(x): return x.sin() * 3"
    race(source, {"same": source}).assert_passed("same")


def test_a_launcher_that_has_died_is_a_failure_not_a_hang():
    launcher = Launcher()
    launcher.close()
    with pytest.raises(Failure, match="did not start"):
        WorkerHandle(launcher, Limits(), Log())


def test_the_supervisor_never_imports_torch():
    modules = [
        p.stem for p in Path(sys.modules["kledger.timing"].__file__).parent.glob("[a-z]*.py")
    ]
    script = (
        "import sys, importlib\n"
        "for name in ('timing.job', 'timing.processes.sandbox', 'evaluation.recording',\n"
        "             'evaluation.stored', 'api'):\n"
        "    importlib.import_module('kledger.' + name)\n"
        "assert 'numpy' not in sys.modules\n"
        f"for name in {modules}: importlib.import_module('kledger.timing.' + name)\n"
        "assert 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


MANGLES = """
    import msgspec, random
    dice, wire = random.Random({seed}), sys.modules["kledger.timing.processes.wire"]
    send = wire.send
    ODD = [None, True, -1, 1e308, float("nan"), 2**64 - 1, "x", [], [[]], [7], {{}}, {{"a": 1}}]
    def mangled(channel, reply):
        if dice.random() < 0.3:
            reply = msgspec.to_builtins(reply)
            key = dice.choice([*reply, *reply, "status"])
            reply = reply | {{key: dice.choice(ODD)}}
            if dice.random() < 0.2:
                del reply[key]
        send(channel, reply)
    wire.send = mangled
    def run(x): return x.exp() + {error}
"""


def test_mangled_replies_fail_that_worker_alone_and_never_pass_a_wrong_answer(race):
    kernels = {f"k{seed}": MANGLES.format(seed=seed, error=seed % 2) for seed in range(12)}
    field = race(REFERENCE, kernels | {"honest": "def run(x): return x.exp()"})
    field.assert_passed("honest")
    for seed in range(12):
        result = field[f"k{seed}"]
        if result.status == "passed":
            assert seed % 2 == 0
            assert all(type(ns) is int and ns > 0 for times in result.samples for ns in times)
        else:
            assert result.reason and result.samples == ()
