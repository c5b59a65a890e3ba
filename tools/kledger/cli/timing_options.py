"""Options that `bench`, `replay` and `evaluate` share."""

from enum import StrEnum
from typing import Annotated, Any

import typer

from kledger.cli.options import finite
from kledger.evaluation.bounds import BOUNDS


class Precision(StrEnum):
    strict = "strict"
    tf32 = "tf32"


def text_option(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text)


def bounded(name: str, metavar: str, text: str) -> Any:
    """The option `name`, which `Evaluator` takes too."""
    least, most = BOUNDS[name]
    return typer.Option(metavar=metavar, min=least, max=most, callback=finite, help=text)


def device_option(text: str, variable: str | None = None) -> Any:
    return typer.Option(metavar="NAME", envvar=variable, callback=_known_device, help=text)


def _known_device(name: str) -> str:
    from kledger.timing.job import DEVICE

    if not DEVICE.fullmatch(name.lower()):
        raise typer.BadParameter(f"it takes cpu, cuda or cuda:N, not {name!r}")
    return name.lower()


DEVICE_HELP = "cpu, cuda or cuda:N. auto takes a GPU if any."
DeviceOption = Annotated[str, device_option(DEVICE_HELP)]
PrecisionOption = Annotated[
    Precision, typer.Option(help="Whether float32 may be computed in TF32.")
]
AtolOption = Annotated[float | None, bounded("atol", "X", "A stated absolute tolerance.")]
RtolOption = Annotated[float | None, bounded("rtol", "X", "A stated relative tolerance.")]
EvalModeOption = Annotated[
    bool, typer.Option("--eval-mode", help="Put models in evaluation mode, as for inference.")
]
TimeoutOption = Annotated[
    float, bounded("timeout", "SECONDS", "Limit on a call; a build gets ten times.")
]
MemoryOption = Annotated[
    float | None, bounded("memory", "GIB", "Limit on a kernel's host memory; by default, half.")
]
ThreadsOption = Annotated[int, bounded("threads", "N", "CPU threads for each kernel.")]
EnvOption = Annotated[
    list[str] | None, text_option("NAME=VALUE", "A variable for all kernels, in the sandbox too.")
]
