"""Results to stdout, messages to stderr. Users' text never acts on the terminal."""

import json
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence

from kledger.formatting import one_line


def say(text: str = "", flush: bool = False) -> None:
    """Print one line of a result."""
    print(one_line(text), flush=flush)


def tell(text: str) -> None:
    """Print one line of a message."""
    print(one_line(text), file=sys.stderr)


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def print_table(
    header: Sequence[str], rows: Iterable[Sequence[object]], right: Collection[str] = ()
) -> None:
    for line in table_lines(header, rows, right):
        print(line)


def table_lines(
    header: Sequence[str], rows: Iterable[Sequence[object]], right: Collection[str] = ()
) -> Iterator[str]:
    """Aligned columns that never wrap or cut a value; `right` names the numeric ones."""
    lines = [[one_line(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (
            cell.rjust(width) if name in right else cell.ljust(width)
            for name, cell, width in zip(header, line, widths, strict=True)
        )
        yield "  " + "  ".join(cells).rstrip()
