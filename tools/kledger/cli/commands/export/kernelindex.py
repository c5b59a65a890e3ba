from pathlib import Path
from typing import Annotated

import typer

from kledger.cli.commands.export import ForceOption
from kledger.cli.options import RootOption
from kledger.cli.output import tell
from kledger.formatting import plural


def command(
    out: Annotated[Path, typer.Argument(help="A .jsonl file, or .jsonl.zst to compress it.")],
    force: ForceOption = False,
    root: RootOption = None,
) -> None:
    """Write the whole registry in KernelIndex's format. `import kernelindex` reads it back."""
    from kledger.export import earlier
    from kledger.export.kernelindex import write_export
    from kledger.ranking.standings import rank
    from kledger.records.loading import open_registry

    earlier.require_replaceable(out, earlier.is_kernelindex, force)
    standings = rank(open_registry(root))
    write_export(standings, out)
    tell(f"Wrote {plural(len(standings.registry), 'record')} to {out}.")
