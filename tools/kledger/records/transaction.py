"""Writing many files as one step, which a kill or a full disk cannot leave half done.

Files are written to `staging` in the state folder. Renaming that to `committed` is the one moment
of decision. They are then moved into place, by this process or by the next to open the registry.
"""

import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from kledger.errors import LedgerError
from kledger.progress import track
from kledger.records import state
from kledger.records.listing import REGISTRY, Listing
from kledger.records.sources import is_safe_path


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """Wait for any other writer, and finish or discard what a killed one left."""
    from filelock import FileLock

    folder = state.state_folder(root)
    with FileLock(folder / "lock"):
        shutil.rmtree(folder / "staging", ignore_errors=True)
        _move_into_place(root, folder / "committed")
        yield


def consistent_listing(root: Path) -> Listing:
    """A listing that holds all of each write, or none of it."""
    before = _last_change(root)
    if not _is_writing(root):
        listing = Listing.of(root)
        if not _is_writing(root) and _last_change(root) == before:
            return listing
    with locked(root):
        return Listing.of(root)


def _is_writing(root: Path) -> bool:
    folder = state.existing_state(root)
    return folder is not None and (folder / "committed").exists()


def _last_change(root: Path) -> int | None:
    folder = state.existing_state(root)
    return folder.stat().st_mtime_ns if folder else None


def write_all(root: Path, files: Mapping[str, bytes]) -> None:
    """Create `files`, in order, while `locked`. Paths are relative to `root`."""
    staging, committed = root / state.STATE / "staging", root / state.STATE / "committed"
    made: list[Path] = []
    try:
        staging.mkdir()
        for number, content in enumerate(track(files.values(), "Writing records")):
            (staging / str(number)).write_bytes(content)
        (staging / "journal").write_text(json.dumps(list(files)))
        for folder in dict.fromkeys(os.path.dirname(path) for path in files):
            for step in reversed([root / folder, *(root / folder).parents]):
                if not step.exists():
                    step.mkdir()
                    made.append(step)
        staging.rename(committed)
        _move_into_place(root, committed)
    except OSError as fault:
        _roll_back(root, list(files), made)
        raise LedgerError(f"nothing was written to {root / REGISTRY}: {fault.strerror}") from None


def _move_into_place(root: Path, committed: Path) -> None:
    if (committed / "journal").exists():
        for number, path in enumerate(json.loads((committed / "journal").read_bytes())):
            staged, target = committed / str(number), root / path
            if not (is_safe_path(path) and path.startswith(f"{REGISTRY}/")):
                raise LedgerError(f"{committed} was not written by kledger; remove it")
            if staged.exists() and not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                staged.rename(target)
    shutil.rmtree(committed, ignore_errors=True)


def _roll_back(root: Path, paths: list[str], folders: list[Path]) -> None:
    committed = root / state.STATE / "committed"
    if committed.exists():
        # Files go back to the journal's folder first, so that a kill here still rolls forward.
        for number, path in reversed(list(enumerate(paths))):
            if not (committed / str(number)).exists():
                (root / path).rename(committed / str(number))
        (committed / "journal").unlink()
    for folder in (committed, root / state.STATE / "staging"):
        shutil.rmtree(folder, ignore_errors=True)
    for folder in reversed(folders):
        with suppress(OSError):
            folder.rmdir()
