"""Tells a machine's failures from a sample's.

A sample can print any message. So its words earn it a second try at most, and only what we see
of the machine ourselves takes it out of the count.
"""

import os
import re
import shutil
import sys
import tempfile
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from kledger.evaluation.batch.results_file import SampleResult
from kledger.timing.processes.builds import cache_folder
from kledger.timing.results import Cause, KernelResult, Measurement, Status

_FULL_BELOW_BYTES = 2**24
_OF_THE_MACHINE = re.compile(
    "its process did not start|ended without an answer|No space left on device"
    "|Disk quota exceeded|Resource temporarily unavailable|Too many open files"
    "|ECC error|busy or unavailable|initialization error|CUDA error: unknown error"
)
_OF_NO_GPU = re.compile(
    "not compiled with CUDA|CUDA_HOME environment|no NVIDIA driver|No CUDA GPUs|No HIP GPUs"
    "|0 active drivers|is_cuda|be (a )?(on )?CUDA"
)
_OF_OTHERS = (Status.invalid_reference, Status.incomplete_evidence, Status.revoked)


def may_be_the_machines(result: KernelResult) -> bool:
    """A wrong answer or a crash gets no second try, which would let a flaky kernel pass."""
    if result.status in (Status.compile_error, Status.runtime_error):
        return bool(_OF_THE_MACHINE.search(f"{result.reason}\n{result.log}") or full_disk())
    return result.status in (Status.timeout, Status.resource_exceeded)


def attributed(result: KernelResult, found: Measurement) -> KernelResult:
    """With a status that says whose fault it was."""
    if found.baseline.status is not Status.passed:
        return result
    if why := excuse(result, found):
        return replace(result, status=Status.incomplete_evidence, reason=why)
    return replace(result, status=own_status(result))


def own_status(result: KernelResult) -> Status:
    """A kernel's process reports its own failure, and may not claim one that excuses it."""
    return Status.runtime_error if result.status in _OF_OTHERS else result.status


def lacked_a_gpu(result: SampleResult) -> bool:
    on_a_cpu = result.machine and result.machine.device == "cpu"
    raised = result.status in (Status.compile_error, Status.runtime_error)
    return bool(on_a_cpu and raised and _OF_NO_GPU.search(result.reason or ""))


def full_disk() -> Path | None:
    for folder in (Path(tempfile.gettempdir()), cache_folder()):
        if folder.is_dir() and shutil.disk_usage(folder).free < _FULL_BELOW_BYTES:
            return folder
    return None


def excuse(result: KernelResult, found: Measurement) -> str | None:
    """What the machine lacked, if that is why the kernel or the reference failed."""
    if result.cause is Cause.memory and found.conditions.other_tenants:
        return "memory ran out while another program used the GPU"
    if result.status not in (Status.compile_error, Status.runtime_error):
        return None
    said = f"{result.reason}\n{result.log}"
    if "No module named 'triton'" in said and not find_spec("triton"):
        return "Triton is not installed"
    if "Ninja is required" in said and not _has("ninja"):
        return "ninja is not installed"
    on_nvidia = found.machine.device == "cuda" and found.machine.cuda
    if on_nvidia and re.search("CUDA_HOME|nvcc: not found", said) and not _has("nvcc"):
        return "the CUDA toolkit is not installed"
    return None


def _has(program: str) -> bool:
    toolkit = os.environ.get("CUDA_HOME", "/usr/local/cuda")
    folders = [*os.get_exec_path(), str(Path(sys.executable).parent), f"{toolkit}/bin"]
    return bool(shutil.which(program, path=os.pathsep.join(folders)))
