from typing import TYPE_CHECKING

from kledger.cli.import_options import ColumnOption, stated_columns
from kledger.cli.own_files import own_file_command

if TYPE_CHECKING:
    from kledger.importers.own_results import OwnResults


@own_file_command("own-nvbench")
def command(results: "OwnResults", column: ColumnOption = None) -> None:
    """Import what NVBench's --json or --csv wrote: the cold GPU means, with their noise."""
    from kledger.importers.harnesses.nvbench import read_nvbench

    read_nvbench(results, stated_columns(column))
