from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kledger.cli.options import RootOption
from kledger.cli.output import say, tell
from kledger.formatting import plural

if TYPE_CHECKING:
    from kledger.ranking.standings import Standings

app = typer.Typer(help="Write the registry out in another format.", no_args_is_help=True)

OutArgument = Annotated[Path, typer.Argument(help="The file to write.")]
ForceOption = Annotated[
    bool, typer.Option("--force", help="Replace OUT even if it is not an earlier export.")
]


def _standings(root: Path | None) -> "Standings":
    from kledger.ranking.standings import rank
    from kledger.records.loading import open_registry

    return rank(open_registry(root))


@app.command()
def csv(out: OutArgument, force: ForceOption = False, root: RootOption = None) -> None:
    """Write every run as a row, with its rank and evidence. No cell is a formula."""
    from kledger.export import earlier, table

    earlier.require_replaceable(out, earlier.is_csv, force)
    table.write_csv(standings := _standings(root), out)
    tell(f"Wrote {plural(len(standings.entries), 'run')} to {out}.")


@app.command()
def parquet(out: OutArgument, force: ForceOption = False, root: RootOption = None) -> None:
    """Write every run as a typed row, with the columns of the CSV export."""
    from kledger.export import earlier, table

    earlier.require_replaceable(out, earlier.is_parquet, force)
    table.write_parquet(standings := _standings(root), out)
    tell(f"Wrote {plural(len(standings.entries), 'run')} to {out}.")


@app.command()
def kernelindex(
    out: Annotated[Path, typer.Argument(help="A .jsonl file, or .jsonl.zst to compress it.")],
    force: ForceOption = False,
    root: RootOption = None,
) -> None:
    """Write the whole registry in KernelIndex's format. `import kernelindex` reads it back."""
    from kledger.export import earlier
    from kledger.export.kernelindex import write_export

    earlier.require_replaceable(out, earlier.is_kernelindex, force)
    write_export(standings := _standings(root), out)
    tell(f"Wrote {plural(len(standings.registry), 'record')} to {out}.")


@app.command("runtime-dataset")
def runtime_dataset(
    out: Annotated[
        Path, typer.Argument(help="A .csv or .parquet file. The card goes beside it, as .card.md.")
    ],
    force: ForceOption = False,
    root: RootOption = None,
) -> None:
    """Write the measured GPU runs as a ten-column dataset, with a card on their provenance."""
    from kledger.atomic import replacing
    from kledger.export import earlier
    from kledger.export.runtime_dataset import as_csv, as_parquet, card_text, collect

    encoders = {".csv": as_csv, ".parquet": as_parquet}
    if out.suffix.lower() not in encoders:
        raise typer.BadParameter("OUT must end in .csv or .parquet")
    card = out.with_suffix(".card.md")
    earlier.require_replaceable(out, earlier.is_runtime_dataset, force)
    earlier.require_replaceable(card, earlier.is_card, force)
    dataset = collect(_standings(root))
    with replacing(card) as card_file, replacing(out) as data_file:
        data_file.write(encoders[out.suffix.lower()](dataset))
        card_file.write(card_text(dataset, out).encode())
    say(f"Wrote {plural(len(dataset.rows), 'run')} to {out}, and its card to {card}.")
    for reason, count in dataset.left_out.items():
        say(f"Left out {plural(count, 'run')}: {reason}.")
