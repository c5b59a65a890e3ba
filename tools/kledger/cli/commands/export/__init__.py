"""Write the registry out in another format."""

from typing import Annotated

import typer

ForceOption = Annotated[
    bool, typer.Option("--force", help="Replace OUT even if it is not an earlier export.")
]
