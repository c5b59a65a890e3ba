"""A search result as JSON. Fields are added, never removed."""

from typing import Any

from kledger.formatting import ratio
from kledger.present.documents import ranked_json
from kledger.present.installing import code_url, install_words
from kledger.present.ranges import range_answer, telling_ranges
from kledger.present.wording import (
    answer,
    caveat_words,
    margin_words,
    rank_words,
    source_remark,
    value_words,
    workload_words,
)
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.pairs import pair
from kledger.ranking.standings import Standings
from kledger.searching.cards import MOST_PAIRED, short_description
from kledger.searching.finder import Hit


def captioned_workload(comparison: Comparison) -> str:
    said = short_description(comparison.workload), workload_words(comparison)
    return " · ".join(filter(None, said))


def lead_words(entry: Entry) -> tuple[str, Entry | None]:
    """How a run stands to its nearest rival, whose title ends the phrase."""
    words, rival = _lead_words(entry)
    return _with_caveat(entry, words), rival


def _with_caveat(entry: Entry, words: str) -> str:
    warning = caveat_words(entry)
    return f"{warning}; {words}" if warning not in words else words


def pair_words(entry: Entry, ahead: Entry) -> str:
    """How a run stands to one that is ranked above it, whose title ends the phrase."""
    found = pair(ahead, entry)
    gap = f"{ratio(found.lead)} {entry.comparison.direction.worse} than"
    unsure = "too noisy to tell from" if found.too_noisy_run else "level with"
    return _with_caveat(entry, gap if found.winner else unsure)


def rival_remarks(hit: Hit) -> list[str]:
    """A sentence for each run that the query sets the hit against."""
    ranked, said = hit.entry.comparison.ranked, []
    for rival in hit.rivals:
        ahead, behind = sorted((hit.entry, rival), key=ranked.index)
        words = lead_phrase(behind)
        if behind in ranked[:MOST_PAIRED]:
            words = f"{pair_words(behind, ahead)} {ahead.implementation.title}"
        said.append(f"{behind.implementation.title}: {value_words(behind.primary)}, {words}.")
    return said


def _lead_words(entry: Entry) -> tuple[str, Entry | None]:
    comparison = entry.comparison
    if not comparison.is_contested:
        return "only result", None
    best, second = comparison.ranked[:2]
    if entry is not best:
        found = pair(best, entry)
        if not found.winner:
            return f"{rank_words(entry)}; first is", best
        return f"{rank_words(entry)}, {ratio(found.lead)} {comparison.direction.worse} than", best
    if comparison.winner:
        return f"{margin_words(pair(best, second))} than", second
    if comparison.level:
        return "level with", comparison.level[1]
    return "no winner, as a run is too noisy; next is", second


def lead_phrase(entry: Entry) -> str:
    words, rival = lead_words(entry)
    return f"{words} {rival.implementation.title}" if rival else words


def remarks_on(comparison: Comparison, standings: Standings) -> list[str]:
    """What a result's one line leaves out: who leads over its sizes, and whose table it is."""
    said = [range_answer(verdict) for verdict in telling_ranges(comparison, standings)]
    remark = source_remark(comparison)
    is_said = any(remark.removesuffix(".") in sentence for sentence in said)
    return [*said, remark] if remark and not is_said else said


def hit_json(hit: Hit, standings: Standings) -> dict[str, Any]:
    entry, registry = hit.entry, standings.registry
    comparison, implementation = entry.comparison, entry.implementation
    files = registry.sources.files_of(implementation) or {}
    paths = [path for digest in files.values() for path in registry.sources.paths(digest)[:1]]
    return ranked_json(entry) | {
        "comparisonKey": comparison.key,
        "operation": comparison.operation.digest,
        "operationTitle": comparison.operation.title,
        "device": standings.device(comparison.environment),
        "axes": comparison.operation.axis_values(comparison.workload.axes),
        "workloadDescription": comparison.workload.description,
        "metric": comparison.metric,
        "answer": answer(comparison),
        "lead": lead_phrase(entry),
        "against": rival_remarks(hit),
        "license": implementation.license,
        "source": ", ".join(paths) or code_url(implementation, registry),
        "codeIsUnknown": implementation.code_is_unknown,
        "install": install_words(implementation, registry),
        "differences": hit.differences,
    }
