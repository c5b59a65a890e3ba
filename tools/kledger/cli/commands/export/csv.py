from pathlib import Path
from typing import Annotated

import typer

from kledger.cli.commands.export import ForceOption
from kledger.cli.options import RootOption
from kledger.cli.output import tell
from kledger.formatting import plural


def command(
    out: Annotated[Path, typer.Argument(help="The file to write.")],
    force: ForceOption = False,
    root: RootOption = None,
) -> None:
    """Write every run as a row, with its rank and evidence. No cell is a formula."""
    from kledger.export import earlier
    from kledger.export.table import write_csv
    from kledger.ranking.standings import rank
    from kledger.records.loading import open_registry

    earlier.require_replaceable(out, earlier.is_csv, force)
    standings = rank(open_registry(root))
    write_csv(standings, out)
    tell(f"Wrote {plural(len(standings.entries), 'run')} to {out}.")
