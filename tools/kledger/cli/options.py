"""Options that several commands share."""

import math
import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from kledger.hardware.axes import named_shape

INTERRUPTED = 130  # the exit code, as a shell gives it
MOST_SHARDS = 256  # GitHub's limit on a matrix


class Format(StrEnum):
    text = "text"
    json = "json"


RootOption = Annotated[
    Path | None,
    typer.Option(
        "--root",
        metavar="DIR",
        help="The folder that holds registry/. By default, found by looking upward.",
    ),
]
FormatOption = Annotated[Format, typer.Option("--format", help="Text for people, or JSON.")]
DryRunOption = Annotated[
    bool, typer.Option("--dry-run", help="Say what would be written, and write nothing.")
]
REF_HELP = "A digest, a unique prefix of one, or a unique name."


def finite(value: float | None) -> float | None:
    """A callback for number options: NaN passes any minimum and maximum."""
    if value is not None and not math.isfinite(value):
        raise typer.BadParameter("give a finite number")
    return value


def shape_of(arguments: list[str] | None) -> dict[str, int]:
    """From arguments of the form AXIS=N."""
    try:
        return named_shape(" ".join(arguments or ()))
    except ValueError as fault:
        raise typer.BadParameter(str(fault)) from None


def shard_of(text: str) -> tuple[int, int]:
    found = re.fullmatch("([0-9]{1,3})/([0-9]{1,3})", text.strip())
    if not found or not 1 <= int(found[1]) <= int(found[2]) <= MOST_SHARDS:
        raise typer.BadParameter("give I/N, with I from 1 to N, as in 2/4", param_hint="--shard")
    return int(found[1]), int(found[2])
