"""A new kernel's code, against its previous revision where it has one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from difflib import unified_diff

from kledger.ranking.code_identity import GENERIC_SYMBOLS, unversioned_name
from kledger.records.definitions import Implementation, Operation
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.runs import Run
from kledger.records.sources import Sources
from kledger.review.report import KernelDiff

MOST_KERNELS = 50
MOST_LINES = 400
# difflib's time grows faster than its input.
LONGEST_FILE = 3000
_NEVER = datetime.min.replace(tzinfo=UTC)


def kernel_diffs(added: Iterable[Record], before: Registry, after: Registry) -> list[KernelDiff]:
    """Revisions first, then new kernels and references, which are shown whole."""
    sources, revisions = after.sources, _Revisions(before)
    pending: list[tuple[Record, Implementation | None, dict[str, str]]] = []
    for record in added:
        if isinstance(record, Implementation) and (files := sources.files_of(record)):
            pending.append((record, revisions.previous(record), files))
        elif (
            isinstance(record, Operation)
            and record.reference
            and record.reference.digest in sources
        ):
            pending.append((record, None, {record.reference.uri: record.reference.digest}))
    diffs: list[KernelDiff] = []
    shown = set()
    for record, previous, files in sorted(pending, key=lambda item: item[1] is None):
        # An eager and a compiled baseline are the reference's own file.
        code = previous, frozenset(files.values())
        if code not in shown and len(diffs) < MOST_KERNELS:
            shown.add(code)
            diffs.append(_diff(record, previous, files, sources))
    return diffs


class _Revisions:
    def __init__(self, registry: Registry) -> None:
        self._sources = registry.sources
        self._by_identity: dict[tuple[object, ...], list[Implementation]] = defaultdict(list)
        for implementation in registry.all(Implementation):
            for identity in _identities(implementation):
                self._by_identity[identity].append(implementation)
        self._last_run: dict[str, datetime] = defaultdict(lambda: _NEVER)
        for run in registry.all(Run):
            kernel = run.implementation_digest
            self._last_run[kernel] = max(self._last_run[kernel], run.observed_at)

    def previous(self, kernel: Implementation) -> Implementation | None:
        """A revision has no date of its own, so the latest is the one that was run last."""
        for identity in _identities(kernel):
            known = [k for k in self._by_identity.get(identity, ()) if self._sources.files_of(k)]
            if known:
                return max(known, key=lambda other: self._last_run[other.digest])
        return None


def _identities(kernel: Implementation) -> Iterator[tuple[object, ...]]:
    """What two revisions of one kernel share, the surest first."""
    operation, entry = kernel.operation_digest, kernel.entry_path or kernel.file_name
    yield "name", operation, kernel.name
    yield "unversioned name", operation, unversioned_name(kernel)
    if owner := kernel.project_name or kernel.repository or frozenset(kernel.authors):
        if entry:
            yield "file", operation, owner, entry
        if kernel.symbol not in GENERIC_SYMBOLS:
            yield "symbol", operation, owner, kernel.symbol


def _diff(
    record: Record, previous: Implementation | None, new: dict[str, str], sources: Sources
) -> KernelDiff:
    old = (previous and sources.files_of(previous)) or {}
    if len(old) == len(new) == 1:
        old = dict(zip(new, old.values(), strict=True))
    lines: list[str] = []
    changed = [path for path in sorted(old | new) if old.get(path) != new.get(path)]
    for path in changed:
        if len(lines) > MOST_LINES:
            lines.append(f"{path} is changed too")
            continue
        a, b = (_lines(sources, files.get(path)) for files in (old, new))
        if a and max(len(a), len(b)) > LONGEST_FILE:
            lines.append(
                f"{path} is changed, and is over {LONGEST_FILE:,} lines: too long to compare"
            )
        else:
            lines += list(unified_diff(a, b, f"a/{path}", f"b/{path}", lineterm="")) or [
                f"{path} is empty, or differs only in its line endings"
            ]
    if previous:
        title = f"{record.title}, against its previous revision {previous.name} ({previous.short})"
    else:
        title = (
            f"{record.title}, a new {'reference' if isinstance(record, Operation) else 'kernel'}"
        )
    lines = lines or ["The code is the same."]
    return KernelDiff(record.digest, title, lines[:MOST_LINES], len(lines[MOST_LINES:]))


def _lines(sources: Sources, digest: str | None) -> list[str]:
    content = (digest and sources.read(digest)) or b""
    if b"\0" in content:
        return [f"binary, {digest}"]
    return [line.decode(errors="replace") for line in content.splitlines()]
