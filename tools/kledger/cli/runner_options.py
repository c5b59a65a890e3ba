"""Options that `retime`, `sign` and `runner` share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from kledger.cli.options import finite
from kledger.cli.timing_options import DEVICE_HELP, device_option

DEFAULT_PLAN = ".kledger/plan.json"
DEFAULT_RESULTS = ".kledger/results"
TIMING_MODULES = ("torch", "numpy", "psutil", "pynvml")


class TimerChoice(StrEnum):
    auto = "auto"
    gated = "gated"
    plain = "plain"


def seconds(text: str, least: float = 0) -> Any:
    return typer.Option(metavar="SECONDS", min=least, max=1e6, callback=finite, help=text)


DeviceOption = Annotated[str, device_option(DEVICE_HELP, "KLEDGER_DEVICE")]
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
