"""What a result says beyond its status: the pattern, the line, what ran, and how to replay it."""

import json
import os
import random
import shlex
import subprocess
import sys

import pytest
import torch

from kledger.records.definitions import Implementation
from kledger.records.loading import open_registry
from kledger.records.runs import Run
from kledger.timing.checking.patterns import pattern_of

TRUTH = torch.randn(32, 32, generator=torch.Generator().manual_seed(0))
CORNER = "the last 16 columns of the first 16 rows"
QUICK = ("--device", "cpu", "--budget", 0, "--rounds", 3)
REFERENCE = """import torch
def get_inputs(rows=16): return [torch.randn(rows, 64), torch.randn(64, 64)]
def run(x, w): return (x @ w).relu()
"""
DEAD = """import torch
SOURCE = "__global__ void fused(float* x) { this does not compile }"
def fast(x, w): raise RuntimeError("launch failed")
def run(x, w):
    try:
        return fast(x, w)
    except RuntimeError:
        return torch.mm(x, w).clamp(min=0)
"""


def changed(where, value):
    got = TRUTH.clone()
    got[where] = value
    return got


def described(got):
    return pattern_of(got, TRUTH, ~torch.isclose(got, TRUTH, 0.02, 0))


@pytest.mark.parametrize(
    ("got", "words"),
    [
        (changed(3, 9.0), "only row 3 is wrong"),
        (changed((..., slice(24, None)), 0), "only the last 8 columns are zero"),
        (changed(slice(1, None, 2), torch.nan), "only rows 1, 3, 5 … 31 are NaN"),
        (TRUTH * 1.012, "every element is 1.2% too large"),
        (TRUTH * 2, "every element is 2 times the right value"),
        (-TRUTH, "every element is of the wrong sign"),
        (TRUTH + 100, "every element is too large by 100"),
        (TRUTH.T, "it is transposed"),
        (TRUTH.relu(), "it is zero only where it should be negative"),
        (TRUTH.tril(), "only the elements above the diagonal are zero"),
        (changed((slice(16), slice(16, None)), 0), f"only {CORNER} are zero"),
        (TRUTH.flip(0), None),
    ],
)
def test_a_wrong_output_is_described(got, words):
    assert described(got) == words


@pytest.mark.parametrize("seed", range(20))
def test_any_wrong_block_is_found(seed):
    draw = random.Random(seed)
    (top, bottom), (left, right) = (sorted(draw.sample(range(1, 31), 2)) for _ in range(2))
    got = changed((slice(top, bottom + 1), slice(left, right + 1)), torch.inf)
    block = f"columns {left} to {right} of rows {top} to {bottom}"
    assert described(got) == f"only {block} are infinite"


def test_own_code_is_told_by_what_ran(race):
    write = (
        "import ctypes\ndef copy(to, of): ctypes.memmove(to.data_ptr(), of.data_ptr(), of.nbytes)\n"
    )
    kernels = {
        "dead": DEAD,
        "never_called": write + "def run(x, w): return (x @ w).relu()",
        "custom_operator": """
            @torch.library.custom_op("test::mm", mutates_args=())
            def mm(x: torch.Tensor, w: torch.Tensor) -> torch.Tensor: return (x @ w).relu()
            def run(x, w): return mm(x, w)
        """,
        "resized": "def run(x, w): return torch.mm(x, w, out=torch.empty(0)).relu_()",
        "last_step": write + "def run(x, w):\n y = (x @ w).relu()\n"
        " copy(out := torch.empty_like(y), y)\n return out",
        "first_step": write + "def run(x, w):\n copy(y := torch.zeros_like(x), x)\n"
        " return (y @ w).relu()",
        "numpy": "def run(x, w): return torch.from_numpy(x.numpy() @ w.numpy()).relu()",
    }
    found = race(REFERENCE, kernels, check_only=True)
    assert {name: (found[name].status, found[name].own_code) for name in kernels} == {
        name: ("passed", name in ("last_step", "first_step", "numpy")) for name in kernels
    }


@pytest.fixture
def files(tmp_path, monkeypatch, quick_commands):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "layer.py").write_text(REFERENCE)
    (tmp_path / "dead.py").write_text(DEAD)
    return tmp_path


def test_a_dead_kernel_is_labelled_profiled_and_not_recorded_as_cuda(kledger, files):
    assert kledger("init", "ledger").code == 0
    record = ("--record", "--root", "ledger", "--license", "MIT", "--family", "gemm")
    done = kledger("bench", "layer.py", "dead.py", *QUICK, "--profile", *record)
    assert done.code == 0, done.err
    assert "dead (PyTorch only)" in done.out
    profile = done.out.partition("Profile of dead, whose memory peaks at 8.00 KiB")[2]
    assert "aten::mm" in profile and "aten::clamp" in profile and "Profile of layer" in done.out
    registry = open_registry(files / "ledger")
    [dead] = [one for one in registry.all(Implementation) if "dead" in one.name]
    assert dead.language == "python"
    assert [run.ran_only_pytorch for run in registry.all(Run) if "dead" in run.name] == [True]
    assert "PyTorch operators only" in kledger("rank", "layer", "--root", "ledger").out


def test_a_known_cost_gives_a_rate(kledger, files):
    (files / "mine.py").write_text("def run(x): return x.softmax(-1)")
    shape = ("--shape", "rows=2,columns=1000", "--no-leaders", "--format=json")
    [one] = json.loads(kledger("bench", "std-softmax", "mine.py", *shape, *QUICK).out)["results"]
    assert one["gigabytesPerSecond"] * one["medianNs"] == pytest.approx(2000 * (4 + 4))


def test_the_printed_command_fails_in_the_same_way_in_the_foreground(kledger, files):
    (files / "my kernel.py").write_text(
        "import os\ndef run(x, w):\n print('in', os.getpid())\n"
        " return (x @ w).relu() * (x.abs().amax(1, True) / x.abs().amax(1, True))"
    )
    done = kledger("bench", "layer.py", "my kernel.py", "--axis", "rows=8", *QUICK, "--format=json")
    [result] = json.loads(done.out)["results"]
    assert result["log"].startswith("in ")
    command = [sys.executable, "-m", *shlex.split(result["replay"])]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        printed = process.communicate()[0].splitlines()
    assert process.returncode == 1
    assert printed == [f"in {process.pid}", f"incorrect_numerical: {result['reason']}"]


def test_an_error_in_a_triton_kernel_points_to_its_line(needs_triton, tmp_path):
    (tmp_path / "mine.py").write_text(
        "import triton, triton.language as tl\n"
        "@triton.jit\ndef halved(x):\n    return x + tl.arange(0, 3)\n"
        "@triton.jit\ndef kernel(out):\n    tl.store(out, halved(1))\n"
    )
    script = f"""
import mine, triton
from triton.backends.compiler import GPUTarget
from kledger.timing.worker.errors import failure_from
try:
    source = triton.compiler.ASTSource(mine.kernel, {{"out": "*i32"}})
    triton.compile(source, GPUTarget("cuda", 90, 32))
except Exception as error:
    failure = failure_from(error, {str(tmp_path)!r}, False)
print(failure.status, failure.reason)
"""
    (tmp_path / "launch.py").write_text(script)
    environment = os.environ | needs_triton | {"TRITON_CACHE_DIR": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, tmp_path / "launch.py"], env=environment, capture_output=True, text=True
    )
    said = done.stdout.splitlines()[-1]
    assert said.startswith("compile_error mine.py:4: ") and "power of 2" in said, done.stderr
