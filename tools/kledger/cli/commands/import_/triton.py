from typing import TYPE_CHECKING, Annotated

import typer

from kledger.cli.import_options import (
    ColumnOption,
    DecimalOption,
    IgnoreOption,
    UnitOption,
    stated_columns,
)
from kledger.cli.own_files import own_file_command

if TYPE_CHECKING:
    from kledger.importers.own_results import OwnResults


@own_file_command("own-triton")
def command(
    results: "OwnResults",
    column: ColumnOption = None,
    unit: UnitOption = None,
    axis: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN", help="Short for --column COLUMN=axis.")
    ] = None,
    decimal: DecimalOption = None,
    ignore: IgnoreOption = None,
) -> None:
    """Import a table of Triton's perf_report or of tritonbench: a column for each kernel."""
    from kledger.importers.harnesses.triton import read_triton

    stated = stated_columns(column, axis=axis, ignore=ignore)
    read_triton(results, unit, decimal.sign if decimal else None, stated)
