"""Notes each file that a process reads through Python, so that revisions can be told apart."""

import os
import sys
from collections import defaultdict
from contextlib import suppress
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any

_PATH_AT = {"open": 0, "ctypes.dlopen": 0, "import": 1}  # `import` names compiled modules only.


def keep_journal(journal: str, reader: str) -> None:
    """Appends `reader` and a path, each ended by a zero byte, for the rest of the process."""
    descriptor = os.open(journal, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
    seen: set[str | bytes] = set()

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in _PATH_AT or (event == "open" and arguments[2] & os.O_WRONLY):
            return
        with suppress(TypeError, OSError):  # It may be a descriptor, or nothing.
            if (path := os.path.abspath(arguments[_PATH_AT[event]])) not in seen:
                seen.add(path)
                os.write(descriptor, b"%s\0%s\0" % (os.fsencode(reader), os.fsencode(path)))

    sys.addaudithook(note)


def read_journal(journal: Path) -> defaultdict[Path, set[Path]]:
    """The paths that each kernel has tried to read, by the kernel's own file."""
    fields = os.fsdecode(journal.read_bytes()).split("\0")
    found = defaultdict[Path, set[Path]](set)
    for reader, name in set(zip(fields[::2], fields[1::2], strict=False)):
        with suppress(ValueError):  # Python does not open a module whose cache is good.
            name = source_from_cache(name) if name.endswith(".pyc") else name
        found[Path(reader)].add(Path(name))
    return found
