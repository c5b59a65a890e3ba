from typing import TYPE_CHECKING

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


@own_file_command("csv")
def command(
    results: "OwnResults",
    column: ColumnOption = None,
    unit: UnitOption = None,
    decimal: DecimalOption = None,
    ignore: IgnoreOption = None,
) -> None:
    """Import your own spreadsheet of timings. Columns of sizes, such as M and N, become axes."""
    from kledger.importers.spreadsheet import read_spreadsheet

    stated = stated_columns(column, ignore=ignore)
    read_spreadsheet(results, unit, decimal.sign if decimal else None, stated)
