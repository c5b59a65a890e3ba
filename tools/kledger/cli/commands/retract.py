from typing import Annotated

import typer

from kledger.cli.options import REF_HELP, DryRunOption, Format, FormatOption, RootOption
from kledger.cli.reports import findings_as, print_added


def command(
    references: Annotated[
        list[str],
        typer.Argument(metavar="REF...", help=f"Runs, submissions or notices. {REF_HELP}"),
    ],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why. It is shown on the page.")],
    superseded_by: Annotated[
        str | None, typer.Option(metavar="REF", help="The corrected run that takes its place.")
    ] = None,
    author: Annotated[
        str | None, typer.Option(metavar="LOGIN", help="Your GitHub login. By default, from git.")
    ] = None,
    root: RootOption = None,
    dry_run: DryRunOption = False,
    output: FormatOption = Format.text,
) -> None:
    """Withdraw a run. It leaves the ranks, and keeps its file and its page."""
    from kledger.contribute import detection, notices
    from kledger.index.answers import registry_around
    from kledger.records.record import Author
    from kledger.records.store import store

    if not reason.strip():
        raise typer.BadParameter("say why it is withdrawn", param_hint="--reason")
    with findings_as(output):
        registry = registry_around(root, *references, superseded_by or references[0])
        by = Author(github=author.removeprefix("@")) if author else detection.author(registry.root)
        made = (
            notices.retraction(registry, r, reason.strip(), superseded_by, by) for r in references
        )
        written = {notice.target_digest: notice for notice in made}
        print_added(store(registry.root, list(written.values()), dry_run=dry_run), dry_run, output)
