"""The `kledger` entry point: finds the commands and turns expected failures into exit 1."""

import io
import os
import pkgutil
import signal
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

from kledger.cli import commands
from kledger.errors import LedgerError
from kledger.formatting import one_line
from kledger.garbage_collection import seldom_collected

# A module with an `app` is a group of subcommands. Any other has one `command`.
COMMANDS = {
    module.name.rstrip("_"): f"{commands.__name__}.{module.name}"
    for module in pkgutil.iter_modules(commands.__path__)
}


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(version("kernel-ledger"))
        raise typer.Exit


def _top_level(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """A registry of GPU-kernel benchmark results that lives in git."""


def build_app(names: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        callback=_top_level,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
    for name in names:
        module = import_module(COMMANDS[name])
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(module.command)
    return app


# Collecting while modules load costs a tenth of a quick command.
@seldom_collected()
def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A terminal may lack "µ".
    # typer checks options with pydantic, which would search every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # Loading only the command that was asked for keeps the commit hook quick.
    asked = [name for name in arguments[:1] if name in COMMANDS]
    # Then a job that is cancelled ends its workers and removes its folders, as on Ctrl-C.
    endings = (n for n in signal.Signals if n.name in ("SIGTERM", "SIGHUP"))
    ends = [number for number in endings if signal.getsignal(number) is signal.SIG_DFL]
    for number in ends:
        signal.signal(number, signal.default_int_handler)
    try:
        build_app(asked or COMMANDS)(arguments, prog_name="kledger")
    except LedgerError as error:
        _fail(str(error))
    except OSError as error:
        where = f"{os.fsdecode(error.filename)}: " if isinstance(error.filename, str) else ""
        _fail(f"{where}{error.strerror or error}")
    finally:
        for number in ends:
            signal.signal(number, signal.SIG_DFL)


def _fail(message: str) -> None:
    for line in message.split("\n"):
        print(one_line(line), file=sys.stderr)
    sys.exit(1)
