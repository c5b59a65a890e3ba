"""The starter set is right, at shapes that no block size divides."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from torch.utils import cpp_extension

from kledger.timing.job import Kernel, Limits, Settings, WorkloadSpec

EXAMPLES = Path(__file__).parents[2] / "examples"
SHAPES = {
    "attention": {"heads": 2, "sequence": 70, "head_size": 16},
    "conv-transpose3d": {"batch": 2, "channels": 5, "filters": 3, "side": 5},
    "gemm-scale-batchnorm": {"batch": 33, "features": 40, "outputs": 24},
    "layernorm": {"rows": 5, "hidden": 1000},
    "rmsnorm": {"rows": 5, "hidden": 1000},
    "softmax": {"rows": 3, "columns": 5000},
}
ON_A_GPU = [pytest.mark.gpu, pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")]


def can_run(kernel, device):
    if kernel.stem.startswith("cuda_"):
        return device == "cuda" and shutil.which("nvcc") and shutil.which("ninja")
    return device == "cuda" or not kernel.stem.startswith("triton_")


def test_the_cuda_kernel_compiles_with_torchs_flags(needs_nvcc, monkeypatch, tmp_path):
    """`load_inline` itself needs a PyTorch that was built with CUDA."""
    given = {}
    monkeypatch.setattr(cpp_extension, "load_inline", lambda name, **parts: given.update(parts))
    runpy.run_path(str(EXAMPLES / "rmsnorm/cuda_rows.py"))
    (tmp_path / "kernel.cu").write_text(given["cuda_sources"] + given["cpp_sources"])
    command = ["nvcc", *cpp_extension.COMMON_NVCC_FLAGS, "-arch=sm_80", "-c", "--keep"]
    subprocess.run([*command, "kernel.cu"], cwd=tmp_path, check=True)
    assert (tmp_path / "kernel.ptx").read_text().count(".entry") == 3  # one for each dtype


def test_the_triton_kernels_compile_for_an_h100_and_an_mi300(needs_triton, tmp_path):
    kernels = sorted(EXAMPLES.glob("*/triton_*.py"))
    built = subprocess.run(
        [sys.executable, Path(__file__).with_name("compiling_triton.py"), *kernels],
        env=os.environ | needs_triton | {"TRITON_CACHE_DIR": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    targets = [line.split(None, 1)[1] for line in built.stdout.splitlines()]
    assert kernels and targets == ["90 ELF", "gfx942 ELF"] * len(kernels), built.stderr


def test_no_example_is_left_out():
    assert sorted(path.parent.name for path in EXAMPLES.glob("*/reference.py")) == list(SHAPES)


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=ON_A_GPU)])
@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
@pytest.mark.parametrize("name", SHAPES)
def test_each_kernel_matches_its_reference(harness, name, dtype, device):
    reference = EXAMPLES / name / "reference.py"
    kernels = [
        Kernel(path.stem, path)
        for path in reference.parent.glob("*.py")
        if path != reference and can_run(path, device)
    ]
    settings = Settings(device, budget_seconds=0, rounds=2, round_seconds=0, limits=Limits(600))
    found = harness.measure(reference, kernels, WorkloadSpec(SHAPES[name], dtype), settings)
    assert {(result.status.value, result.reason) for result in found.results} == {("passed", "")}
