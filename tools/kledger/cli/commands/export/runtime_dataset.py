from pathlib import Path
from typing import Annotated

import typer

from kledger.cli.commands.export import ForceOption
from kledger.cli.options import RootOption
from kledger.cli.output import say
from kledger.formatting import plural


def command(
    out: Annotated[
        Path, typer.Argument(help="A .csv or .parquet file. The card goes beside it, as .card.md.")
    ],
    force: ForceOption = False,
    root: RootOption = None,
) -> None:
    """Write the measured GPU runs as a ten-column dataset, with a card on their provenance."""
    from kledger.atomic import replacing
    from kledger.export import earlier, runtime_dataset
    from kledger.ranking.standings import rank
    from kledger.records.loading import open_registry

    encoders = {".csv": runtime_dataset.as_csv, ".parquet": runtime_dataset.as_parquet}
    if out.suffix.lower() not in encoders:
        raise typer.BadParameter("OUT must end in .csv or .parquet")
    card = out.with_suffix(".card.md")
    earlier.require_replaceable(out, earlier.is_runtime_dataset, force)
    earlier.require_replaceable(card, earlier.is_card, force)
    dataset = runtime_dataset.collect(rank(open_registry(root)))
    with replacing(card) as card_file, replacing(out) as data_file:
        data_file.write(encoders[out.suffix.lower()](dataset))
        card_file.write(runtime_dataset.card(dataset, out).encode())
    say(f"Wrote {plural(len(dataset.rows), 'run')} to {out}, and its card to {card}.")
    for reason, count in dataset.left_out.items():
        say(f"Left out {plural(count, 'run')}: {reason}.")
