"""A page for each implementation: how to get it, all its runs with the losses first, its code."""

from collections import Counter

from kledger.grouping import grouped
from kledger.progress import track
from kledger.ranking.comparisons import Entry
from kledger.records.definitions import Implementation, Operation
from kledger.site import addresses
from kledger.site.facts import kernel_facts
from kledger.site.publisher import Publisher, paginate

_CODE_SHOWN = 100_000
_OUTCOMES = "behind", "too noisy to place", "first", "level", "the only result", "not ranked"


def _outcome(entry: Entry) -> str:
    comparison = entry.comparison
    if not entry.rank or not comparison.is_contested:
        return "the only result" if entry.rank else "not ranked"
    if entry is comparison.winner or entry.is_level:
        return "level" if entry.is_level else "first"
    return "too noisy to place" if entry.is_too_noisy or entry is comparison.best else "behind"


def _order(entry: Entry) -> tuple[object, ...]:
    gap = entry.ratio_to_first if entry.rank else 1
    return _OUTCOMES.index(_outcome(entry)), -gap, entry.precedence


def write_kernel_pages(publisher: Publisher) -> None:
    registry = publisher.registry
    entries = grouped(publisher.standings.entries.values(), lambda entry: entry.implementation)
    for kernel in track(registry.all(Implementation), "Writing kernels"):
        files, room = [], _CODE_SHOWN
        for path, digest in (registry.sources.files_of(kernel) or {}).items():
            content = registry.sources.read(digest) or b""
            room -= len(content)
            files.append((path, digest, content.decode(errors="replace") if room >= 0 else None))
        runs = sorted(entries.get(kernel, []), key=_order)
        newest = max(runs, key=lambda entry: (entry.backing, entry.observed_at), default=None)
        first = addresses.kernel(kernel)
        for address, shown, pager in paginate(first, runs, lambda entry: 700):
            publisher.jinja_page(
                address,
                "kernel",
                kernel.title,
                kernel=kernel,
                operation=registry.get(kernel.operation_digest, Operation),
                facts=kernel_facts(kernel),
                files=files if address == first else [],
                newest=newest and newest.run,
                outcomes=Counter(map(_outcome, runs)),
                runs=shown,
                revisions=publisher.revisions.of(kernel) if address == first else None,
                pager=pager,
            )
