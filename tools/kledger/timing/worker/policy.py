"""The settings that every kernel runs under. They are read again after each call."""

import resource
from functools import reduce

import torch

from kledger.timing.processes.messages import Setup

_OPERATORS = ("cuda.matmul", "cudnn.conv", "cudnn.rnn", "mkldnn.matmul", "mkldnn.conv")
_LARGEST_FILE = 2**32


def apply(setup: Setup, device: torch.device) -> None:
    torch.set_grad_enabled(False)
    torch.set_num_threads(setup.threads)
    # The older flags set the newer ones too; set the newer alone, and reading the older raises.
    torch.backends.cuda.matmul.allow_tf32 = setup.precision == "tf32"
    torch.backends.cudnn.allow_tf32 = setup.precision == "tf32"
    if device.type == "cpu":  # CUDA maps far more than it uses; there the supervisor watches
        _lower_limit(resource.RLIMIT_DATA, setup.memory + _data_bytes())


def limit_files() -> None:
    _lower_limit(resource.RLIMIT_FSIZE, _LARGEST_FILE)


def precisions() -> dict[str, str]:
    if hasattr(torch.backends, "fp32_precision"):
        return {
            path: reduce(getattr, [*path.split("."), "fp32_precision"], torch.backends)  # type: ignore[misc]
            for path in _OPERATORS
        }
    matmul = {"high": "tf32", "medium": "bf16"}.get(torch.get_float32_matmul_precision(), "ieee")
    return {"cuda.matmul": matmul, "cudnn": "tf32" if torch.backends.cudnn.allow_tf32 else "ieee"}


def _data_bytes() -> int:
    with open("/proc/self/statm") as status:
        return int(status.read().split()[5]) * resource.getpagesize()


def _lower_limit(kind: int, value: int) -> None:
    _, most = resource.getrlimit(kind)
    value = value if most == resource.RLIM_INFINITY else min(value, most)
    resource.setrlimit(kind, (value, value))
