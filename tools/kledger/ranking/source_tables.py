"""Whose table it is. Anyone can write a source's name in a run, or leave it out."""

from collections.abc import Sequence

from kledger.formatting import slug
from kledger.grouping import grouped
from kledger.ranking.backing import Backing
from kledger.ranking.comparisons import Entry
from kledger.records.definitions import Implementation, Protocol


def source_and_claims(
    protocol: Protocol, entries: Sequence[Entry]
) -> tuple[str | None, list[Entry]]:
    """The table's source, and the runs that are not its own. Accepted runs leave room for none."""
    eligible = [entry for entry in entries if not entry.reasons] or entries
    accepted = [entry for entry in eligible if _is_accepted(entry)]
    if (source := _source_of(protocol, accepted or eligible)) is None:
        return None, []
    return source, [
        entry
        for entry in entries
        if entry.run.source != source or (accepted and not _is_accepted(entry))
    ]


def _is_accepted(entry: Entry) -> bool:
    return entry.backing is Backing.checked and entry.run.source is not None


def _source_of(protocol: Protocol, entries: Sequence[Entry]) -> str | None:
    """None for a table that is open to all.

    The protocol decides where it can, since it is part of the key and no later run changes it.
    """
    if protocol.is_ours:
        return None
    runs = grouped(entries, lambda entry: entry.run.source)
    if len(runs) == 1:
        return entries[0].run.source

    def weakness(source: str | None) -> tuple[object, ...]:
        first = min(entry.observed_at for entry in runs[source])
        kernels = {entry.implementation for entry in runs[source]}
        return not is_named_for(protocol, source), first, -len(kernels), source is None, source

    return min(runs, key=weakness)


def is_named_for(protocol: Protocol, source: str | None) -> bool:
    names = protocol.harness, protocol.at("comparability", "family") or ""
    return source is not None and any(f"{slug(n)}-".startswith(f"{slug(source)}-") for n in names)


def best_outsider(
    best_first: Sequence[Implementation], source: str | None
) -> Implementation | None:
    """Where a source ranks its own kernels beside others, the best of those others."""
    others = [kernel for kernel in best_first if not _is_own(kernel, source)]
    return others[0] if 0 < len(others) < len(best_first) else None


def _is_own(kernel: Implementation, source: str | None) -> bool:
    """A project and its benchmark share a name, give or take a last word such as `-bench`."""
    if not (source and kernel.project_name):
        return False
    shorter, longer = sorted((f"{slug(name)}-" for name in (source, kernel.project_name)), key=len)
    return longer.startswith(shorter)
