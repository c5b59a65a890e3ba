from typing import Annotated

import typer

from kledger.cli.options import REF_HELP, DryRunOption, Format, FormatOption, RootOption
from kledger.cli.output import say
from kledger.cli.reports import findings_as, print_added


def command(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[SOURCE]",
            help="Such as liger or csv; or bench, for what bench --record and volunteer wrote.",
        ),
    ] = None,
    added_in: Annotated[
        str | None,
        typer.Option(
            metavar="COMMIT", help="Only the runs that this commit, or a range such as A..B, added."
        ),
    ] = None,
    projects: Annotated[
        list[str] | None,
        typer.Option(
            "--project", metavar="REF", help=f"A project that is to hold its name. {REF_HELP}"
        ),
    ] = None,
    withdraw: Annotated[
        bool, typer.Option("--withdraw", help="Take back an earlier acceptance.")
    ] = False,
    root: RootOption = None,
    dry_run: DryRunOption = False,
    output: FormatOption = Format.text,
) -> None:
    """As a maintainer, stand behind a source's runs, so that they count in badges and summaries.

    It covers the runs that are in the registry now, and none that come later under that name.
    """
    from kledger import git
    from kledger.contribute import accepting
    from kledger.index.answers import whole_registry
    from kledger.present.wording import acceptance_words
    from kledger.records.definitions import Project
    from kledger.records.listing import REGISTRY
    from kledger.records.store import store

    if not source and (added_in or not projects):
        raise typer.BadParameter("name a source, such as liger, csv or bench", param_hint="SOURCE")
    with findings_as(output):
        registry = whole_registry(root)
        records = [registry.resolve(reference, [Project.kind]) for reference in projects or ()]
        if source:
            paths = git.added_in(registry.root, added_in, REGISTRY) if added_in else None
            runs = accepting.runs_of(registry, source.strip().lower(), paths)
            records += [*runs, *([] if withdraw else accepting.projects_of(registry, runs))]
        made = accepting.acceptances(registry, source or "projects", records, withdraw)
        added = store(registry.root, made, dry_run=dry_run)
    for acceptance in made if output is Format.text else ():
        say(f"It {acceptance_words(acceptance, registry)}.")
    print_added(added, dry_run, output)
