"""Options that `retime`, `sign` and `runner` share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from kledger.cli.options import finite

DEFAULT_PLAN = ".kledger/plan.json"
DEFAULT_RESULTS = ".kledger/results"
TIMING_MODULES = ("torch", "numpy", "psutil", "pynvml")


class TimerChoice(StrEnum):
    auto = "auto"
    gated = "gated"
    plain = "plain"


def _known_device(name: str) -> str:
    from kledger.timing.job import DEVICE

    if not DEVICE.fullmatch(name.lower()):
        raise typer.BadParameter("give cpu, cuda or cuda:N")
    return name.lower()


def seconds(text: str, least: float = 0) -> Any:
    return typer.Option(metavar="SECONDS", min=least, max=1e6, callback=finite, help=text)


DeviceOption = Annotated[
    str,
    typer.Option(
        metavar="NAME",
        envvar="KLEDGER_DEVICE",
        callback=_known_device,
        help="cpu, cuda or cuda:N. auto takes a GPU if any.",
    ),
]
TimerOption = Annotated[
    TimerChoice,
    typer.Option(case_sensitive=False, help="A GPU's timer. auto takes the gated one if it works."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="The same as --format json.")]
KeysFromOption = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        envvar="KLEDGER_KEYS_FROM",
        help="Also know the runners of this registry: main's, where --root is an older branch.",
    ),
]
ResultsArgument = Annotated[
    Path | None,
    typer.Argument(help=f"The folder that retime wrote; by default {DEFAULT_RESULTS}."),
]
TrustedPlanOption = Annotated[
    Path | None,
    typer.Option(
        "--plan",
        metavar="FILE",
        help=f"The plan, from where it was made, not from the host; by default {DEFAULT_PLAN}.",
    ),
]
