from typing import Annotated

import typer

from kledger.cli.options import REF_HELP, Format, FormatOption, RootOption
from kledger.cli.output import print_json, say


def command(
    ref: Annotated[str, typer.Argument(help=REF_HELP)],
    root: RootOption = None,
    output: FormatOption = Format.text,
) -> None:
    """Print one record and, for a run, where it stands."""
    from kledger.cli.standings import print_run
    from kledger.index.answers import registry_around
    from kledger.present.documents import record_json, run_json
    from kledger.ranking.standings import rank
    from kledger.records.notices import amended
    from kledger.records.runs import Run
    from kledger.records.yaml_writer import record_yaml

    registry = registry_around(root, ref)
    record = amended(registry).resolve(ref)
    standings = rank(registry) if isinstance(record, Run) else None
    if output is Format.json:
        standing = run_json(standings.entries[record.digest], standings) if standings else {}
        print_json(record_json(record) | standing)
        return
    say(f"{record.title} ({record.kind})")
    if standings:
        print_run(standings.entries[record.digest], standings)
    say()
    say(f"# {record.path}")
    say(f"# {record.digest}")
    for line in record_yaml(record).rstrip("\n").split("\n"):
        say(line)
