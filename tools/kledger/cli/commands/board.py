"""kledger board"""

from typing import Annotated

import typer

from kledger.cli.options import Format, FormatOption, RootOption


def command(
    problem_set: Annotated[
        str, typer.Argument(metavar="[SET]", help="A problem set's name or digest. By default all.")
    ] = "",
    entrants: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[ENTRANT]...", help="One, to list its samples, or two, to compare them."
        ),
    ] = None,
    root: RootOption = None,
    output: FormatOption = Format.text,
) -> None:
    """Rank the models and agents that wrote kernels for a problem set."""
    from kledger.cli import boards

    if len(entrants := entrants or []) > 2:
        raise typer.BadParameter("name one entrant or two; put a name with spaces in quotes")
    found, sources = boards.boards_named(root, problem_set)
    if len(entrants) == 2:
        boards.print_duels(found, entrants[0], entrants[1], output)
    elif entrants:
        boards.print_entrant(found, entrants[0], output)
    else:
        boards.print_boards(found, sources, output)
