import atexit
import gc
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from kledger.cli.options import RootOption
from kledger.cli.output import say, tell
from kledger.errors import require_extra
from kledger.formatting import plural, size


def command(
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to write; by default, site/.")
    ] = None,
    serve: Annotated[bool, typer.Option("--serve", help="Then serve it on this machine.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to serve on.")] = 8000,
    url: Annotated[
        str | None, typer.Option(help="The site's public address, for citations.")
    ] = None,
    repository: Annotated[
        str | None, typer.Option(help="The registry's GitHub address, for reporting an issue.")
    ] = None,
    date: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], help="The day that ages count to; by default, today."),
    ] = None,
    root: RootOption = None,
) -> None:
    """Validate the registry and build its site."""
    require_extra("site", "mkdocs", "material")
    from kledger.records.loading import open_registry
    from kledger.site.build import build_site
    from kledger.site.serve import preview_server
    from kledger.site.settings import default_folder

    # Or Python would end by taking the registry apart, object by object.
    atexit.register(gc.freeze)
    registry = open_registry(root)
    out = out or default_folder(registry.root)
    built = build_site(registry, out, url=url, repository=repository, date=date)
    for warning in built.warnings:
        tell(f"warning: {warning}")
    say(f"Built {plural(built.pages, 'page')} ({size(built.bytes)}) in {built.folder}.")
    if serve:
        with preview_server(built.folder, port) as server, suppress(KeyboardInterrupt):
            tell(f"Serving at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops it).")
            server.serve_forever()
