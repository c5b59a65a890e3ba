"""A verdict over a range of sizes, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from kledger.formatting import listing, plural
from kledger.grouping import grouped
from kledger.present.wording import own_kernels_words, revision_name
from kledger.ranking.comparisons import Comparison
from kledger.ranking.ranges import Lead, RangeVerdict
from kledger.ranking.releases import newest_of, unversioned_title
from kledger.ranking.size_ranges import DECODING_TOKENS, FEWEST_POOLED, SizeRange
from kledger.ranking.source_tables import best_outsider
from kledger.ranking.standings import Standings
from kledger.records.definitions import Implementation

_MOST_NAMED = 3

_Names = Mapping[Implementation, str]


def range_name(sizes: SizeRange) -> str:
    """Such as "for decoding, up to 64 tokens". Empty for a range of all the sizes."""
    if not sizes.tokens:
        return ""
    fewest, most = sizes.tokens
    if most <= DECODING_TOKENS:
        return f"for decoding, {'at' if fewest == most else 'up to'} {plural(most, 'token')}"
    if fewest == most:
        return f"at {most:,} tokens"
    return f"from {fewest:,} tokens" if sizes.is_last else f"from {fewest:,} to {most:,} tokens"


def rough_margin(*speedups: float) -> str:
    """Such as "about 1.3×" or "8% to 15%". A mean over sizes has no more digits to give."""
    least, most = (
        f"{speedup - 1:.0%}" if speedup < 1.195 else f"{speedup:.{int(speedup < 9.95)}f}×"
        for speedup in (min(speedups), max(speedups))
    )
    return f"about {least}" if least == most else f"{least} to {most}"


@lru_cache(maxsize=64)  # Each of a range's tables asks for it in turn.
def range_answer(verdict: RangeVerdict) -> str:
    """Who is ahead of whom and by how much, then what a reader of that alone would miss."""
    names, count = _names(verdict), len(verdict.comparisons)
    name, sizes = range_name(verdict.sizes), plural(count, "size")
    if verdict.leads:
        fewest, *more = sorted({lead.sizes for lead in verdict.leads})
        sizes = sizes if fewest == count else f"{'at least ' * bool(more)}{fewest} of {sizes}"
    said = "; ".join(_leads(verdict, names)) or "no kernel is surely ahead"
    first = f"{name}, {said}, over {sizes}." if name else f"over {sizes}, {said}."
    return " ".join([first[0].upper() + first[1:], *_caveats(verdict, names)])


def range_leaders(verdict: RangeVerdict) -> str:
    return _listed(verdict.ahead, _names(verdict))


def range_advice(verdict: RangeVerdict) -> str:
    """What to do, to stand before `range_answer`."""
    where = range_name(verdict.sizes).partition(", ")[0]
    if not verdict.leads:
        return f"No clear choice {where}".strip() + "."
    leaders = _listed(verdict.ahead, _names(verdict), "or")
    return f"Use {leaders} {where}".strip() + "."


def telling_ranges(comparison: Comparison, standings: Standings) -> list[RangeVerdict]:
    """For a search result: the range that holds its table, and the decided ones beside it."""
    own = standings.range_of(comparison)
    return [one for one in standings.ranges_beside(comparison) if one.leads or one is own]


def _leads(verdict: RangeVerdict, names: _Names) -> Iterator[str]:
    """A clause for each set of kernels that lead the same others, the nearest rivals first."""
    better = verdict.comparisons[0].direction.better
    over = grouped(verdict.leads, lambda lead: lead.behind)
    nearest_first = [over[kernel] for kernel in verdict.behind]
    clauses = grouped(nearest_first, lambda leads: tuple(lead.ahead for lead in leads))
    for ahead, rivals in list(clauses.items())[:_MOST_NAMED]:
        shown = rivals if len(rivals) <= _MOST_NAMED else rivals[: _MOST_NAMED - 1]
        margins = [
            f"{margin} {better} than {_listed((leads[0].behind for leads in alike), names)}"
            for margin, alike in grouped(shown, _margin).items()
        ]
        if rest := [lead for leads in rivals[len(shown) :] for lead in leads]:
            margins.append(f"{_margin(rest)} {better} than {len(rivals) - len(shown)} others")
        said = ", and ".join(filter(None, [", ".join(margins[:-1]), margins[-1]]))
        yield f"{_listed(ahead, names)} {'are' if ahead[1:] else 'is'} {said}"


def _margin(leads: list[Lead]) -> str:
    return rough_margin(*(lead.speedup for lead in leads))


def _caveats(verdict: RangeVerdict, names: _Names) -> Iterator[str]:
    if verdict.leads and verdict.level:
        verb = "are" if verdict.level[1:] else "is"
        yield f"{_listed(verdict.level, names)} {verb} not surely behind."
    ahead = verdict.ahead
    # Too few sizes to pool cannot part two leaders, so only their wins show how they differ.
    untold = [] if ahead[1:] and len(verdict.comparisons) < FEWEST_POOLED else ahead
    if wins := [(kernel, n) for kernel, n in verdict.wins.most_common() if kernel not in untold]:
        (kernel, most), *others = wins
        parts = [f"{names[kernel]} wins at {plural(most, 'size')}"]
        parts += [f"{names[other]} at {count}" for other, count in others[:2]]
        parts += [f"others at {sum(count for _, count in others[2:])}"] if others[2:] else []
        yield f"{listing(parts)}."
    entries = [entry for table in verdict.comparisons for entry in table.ranked]
    wrong = {entry.implementation for entry in entries if entry.wrong_revision}
    if doubted := [kernel for kernel in ahead if kernel in wrong]:
        yield f"A runner found a revision of {_listed(doubted, names)} wrong."
    plain = {entry.implementation for entry in entries if entry.run.ran_only_pytorch}
    if wrappers := [kernel for kernel in ahead if kernel in plain]:
        yield f"{_listed(wrappers, names)} ran PyTorch operators only."
    if other := best_outsider(verdict.kernels, verdict.comparisons[0].source):
        is_plain = other in ahead or not verdict.kernels[2:]
        yield own_kernels_words("" if is_plain else f"{names[other]}, on average")


def _names(verdict: RangeVerdict) -> _Names:
    """Without versions, unless one is not the newest or a name would fit two kernels."""
    versioned = set(verdict.outdated)
    for table in verdict.comparisons:
        newest = newest_of(table.ranked)
        older = {unversioned_title(e.implementation) for e in table.ranked if e not in newest}
        if older:
            versioned.update(k for k in verdict.kernels if unversioned_title(k) in older)
    names = {
        kernel: kernel.title if kernel in versioned else unversioned_title(kernel)
        for kernel in (*verdict.kernels, *verdict.wins)
    }
    counts = Counter(names.values())
    for kernel, name in names.items():
        if counts[name] > 1:
            names[kernel] = f"{name} [{revision_name(kernel)}]"
    return names


def _listed(kernels: Iterable[Implementation], names: _Names, word: str = "and") -> str:
    """`vLLM (CUTLASS)` and `SGLang (CUTLASS)` give `vLLM and SGLang (CUTLASS)`."""
    titles = [names[kernel] for kernel in kernels]
    parts = [title.partition(" (") for title in titles]
    if len({part[1:] for part in parts}) == 1 and not titles[_MOST_NAMED:]:
        return listing((part[0] for part in parts), word=word) + "".join(parts[0][1:])
    return listing(titles, _MOST_NAMED if titles[_MOST_NAMED + 1 :] else None, word)
