"""Options that several importers share."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from kledger.importers.columns import Column


def _instant(text: str | None) -> str | None:
    from kledger.importers.dates import read_instant

    try:
        return None if text is None else read_instant(text)
    except ValueError as fault:
        raise typer.BadParameter(f'"{text}" {fault}') from None


def _unit(text: str | None) -> str | None:
    from kledger.importers.units import CHOICES, unit_in

    if text is not None and not unit_in(text):
        raise typer.BadParameter(f'"{text}" is no unit that kledger ranks; use {CHOICES}')
    return text and unit_in(text)


def _name(text: str | None) -> str | None:
    return text and " ".join(text.split())


def stated_columns(pairs: list[str] | None, **short_forms: list[str] | None) -> "list[Column]":
    """--column NAME=ROLE, and the options that are named after a role."""
    from kledger.importers.columns import Column

    found = [Column(n, role, f"--{role}") for role, ns in short_forms.items() for n in ns or ()]
    for pair in pairs or ():
        name, _, role = map(str.strip, pair.rpartition("="))
        if not (name and role):
            raise typer.BadParameter(f'"{pair}" is not NAME=ROLE', param_hint="--column")
        found.append(Column(name, role))
    return found


class DecimalMark(StrEnum):
    point = "point"
    comma = "comma"

    @property
    def sign(self) -> str:
        return "." if self is DecimalMark.point else ","


DateOption = Annotated[
    str | None,
    typer.Option(
        "--date", metavar="YYYY-MM-DD", callback=_instant, help="For results that have no date."
    ),
]
LicenseOption = Annotated[
    str | None, typer.Option("--license", metavar="SPDX", help="The kernels' licence, such as MIT.")
]
DecimalOption = Annotated[DecimalMark | None, typer.Option(help="Settles numbers such as 1,234.")]
ColumnOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME=ROLE",
        help="What a column is, such as backend=kernel, top_p=axis or error=ignore; repeatable.",
    ),
]
IgnoreOption = Annotated[
    list[str] | None, typer.Option(metavar="COLUMN", help="Short for --column COLUMN=ignore.")
]
UnitOption = Annotated[
    str | None, typer.Option(callback=_unit, help="Of the figures, such as us, ms, tflops or gbps.")
]
OperationOption = Annotated[
    str | None, typer.Option(callback=_name, help="What the kernels compute, such as softmax.")
]
GpuOption = Annotated[str | None, typer.Option(callback=_name, help="For results that name none.")]
DtypeOption = Annotated[str | None, typer.Option(help="For results that name none.")]
CommitOption = Annotated[
    str | None, typer.Option(callback=_name, help="The kernels' revision, if the file names none.")
]
ProjectOption = Annotated[str | None, typer.Option(callback=_name, help="Whose kernels they are.")]
BaselineOption = Annotated[
    str | None,
    typer.Option(metavar="KERNEL", callback=_name, help="The one that speed-ups refer to."),
]
