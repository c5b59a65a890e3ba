from typing import Annotated

import typer

from kledger.cli.options import Format, FormatOption, RootOption
from kledger.cli.output import print_json, say, tell


def command(
    query: Annotated[
        list[str] | None,
        typer.Argument(help="A search query, or the digest of a record or comparison."),
    ] = None,
    root: RootOption = None,
    output: FormatOption = Format.text,
) -> None:
    """Print the ranked comparisons, or those that match a query, and who leads over their sizes."""
    from kledger.cli.standings import print_comparison, print_ranges
    from kledger.index.answers import select
    from kledger.present.documents import comparison_json, ranges_json
    from kledger.ranking.comparisons import with_failures

    comparisons, standings = select(root, " ".join(query or ()))
    if not comparisons:
        tell(
            "No comparison matches; kledger search shows the nearest." if query else "No runs yet."
        )
    if output is Format.json:
        tables = [comparison_json(comparison) for comparison in comparisons]
        print_json({"comparisons": tables, "ranges": ranges_json(comparisons, standings)})
        return
    for comparison, failed in with_failures(comparisons).items():
        print_comparison(comparison, standings, failed)
        say()
    # Last, since that is what a terminal shows of a long answer.
    for verdicts in standings.ranges_of(comparisons):
        print_ranges(verdicts, standings)
        say()
