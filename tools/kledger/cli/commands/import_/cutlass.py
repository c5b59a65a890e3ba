from typing import TYPE_CHECKING

from kledger.cli.import_options import ColumnOption, stated_columns
from kledger.cli.own_files import own_file_command

if TYPE_CHECKING:
    from kledger.importers.own_results import OwnResults


@own_file_command("own-cutlass")
def command(results: "OwnResults", column: ColumnOption = None) -> None:
    """Import the CSV that the CUTLASS profiler's --output wrote."""
    from kledger.importers.harnesses.cutlass import read_cutlass

    read_cutlass(results, stated_columns(column))
