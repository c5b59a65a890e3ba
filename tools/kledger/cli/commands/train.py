from pathlib import Path
from typing import Annotated

import typer

from kledger.cli.options import RootOption
from kledger.cli.output import print_table, say, tell
from kledger.errors import LedgerError, require_extra


def command(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE.csv...",
            help="Timings: op, gpu, the axes and latency_ms. Or aiconfigurator's folder.",
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE.json", help="Where to write the model.")],
    calibrate: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE.csv", help="Timings not to learn from, which the intervals must cover."
        ),
    ] = None,
    with_runs: Annotated[
        bool, typer.Option("--with-runs", help="Learn from the registry's ranked baselines too.")
    ] = False,
    root: RootOption = None,
) -> None:
    """Train a model for `predict --model`."""
    require_extra("train", "numpy", "scipy", "sklearn")
    inputs = {file.resolve() for file in (*files, calibrate) if file}
    if out.is_dir() or not out.parent.is_dir() or out.resolve() in inputs:
        raise LedgerError(f"{out}: --out must be a file in a folder that exists, and no input")

    from kledger.atomic import replacing
    from kledger.estimate.calibration import calibrated
    from kledger.estimate.model_file import dump_model
    from kledger.estimate.questions import standings_if_any
    from kledger.estimate.timings import read_timings, registry_timings
    from kledger.estimate.training import train
    from kledger.formatting import plural
    from kledger.records.listing import find_root

    standings = standings_if_any(find_root(root) if with_runs else root)
    catalog = standings.catalog.with_shipped()
    timings, unused = [], []
    for file in files:
        if file.is_dir():
            require_extra("parquet", "pyarrow")
            from kledger.importers.aiconfigurator.medians import read_medians

            medians, reasons = read_medians(file, catalog)
            timings += medians
            unused += reasons
        else:
            timings += read_timings(file, catalog, tell)
    own = list(registry_timings(standings)) if with_runs else []
    held_out = list(read_timings(calibrate, catalog, tell)) if calibrate else []
    model, left_out = train(timings + own)
    model = calibrated(model, held_out)
    with replacing(out) as written:
        written.write(dump_model(model).encode())
    print_table(
        ("Family", "GPU", "Timings"),
        (
            (family, name, f"{gpu.rows:,}")
            for family, trained in model.items()
            for name, gpu in trained.gpus.items()
        ),
        right=("Timings",),
    )
    for reason in unused + left_out:
        say(reason)
    from_registry = f" and {plural(len(own), 'run')} of the registry" if with_runs else ""
    say(f"Wrote {out}, from {plural(len(timings), 'row')}{from_registry}.")
