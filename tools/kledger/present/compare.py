"""Two runs side by side: a winner only where they are alike in all but the implementation."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from kledger.formatting import percent, ratio
from kledger.present.wording import (
    grounds_words,
    interval_words,
    margin_words,
    rank_words,
    reasons_words,
    statistic_words,
    value_words,
)
from kledger.ranking.comparisons import STILL_VALID, Comparison, Entry
from kledger.ranking.pairs import Basis, pair
from kledger.records.findings import FieldPath, dotted


@dataclass(frozen=True)
class Difference:
    field: str
    a: Any
    b: Any
    """None where the field is absent."""


@dataclass(frozen=True)
class Verdict:
    sentence: str
    differences: list[Difference]
    """What keeps the two out of one comparison; empty when they are comparable."""
    ratio: float | None = None
    """a's value over b's; turn by turn where they took turns with the reference."""
    beyond_noise: bool | None = None
    """None where there is no interval to tell by."""
    winner: Entry | None = None
    basis: Basis | None = None
    interval: tuple[float, float] | None = None
    """Around `ratio`, at 99%."""


def flatten(value: Any, field: FieldPath = ()) -> Iterator[tuple[FieldPath, Any]]:
    """The leaves of a spec. A list of plain values is one leaf."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from flatten(item, (*field, key))
    elif isinstance(value, list) and any(isinstance(item, dict) for item in value):
        for position, item in enumerate(value):
            yield from flatten(item, (*field, position))
    else:
        yield field, value


def leaf_words(value: Any) -> str:
    if value is None:
        return "not stated"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def differences(one: Comparison, other: Comparison) -> list[Difference]:
    found = []
    for part in ("operation", "workload", "protocol", "environment"):
        records = getattr(one, part), getattr(other, part)
        if records[0] == records[1]:
            continue
        a, b = (dict(flatten(record.spec, (part,))) for record in records)
        fields = [field for field in a | b if a.get(field) != b.get(field)]
        found += [
            Difference(dotted(f), a.get(f), b.get(f))
            for f in fields
            if f[-1] != "operationSpecDigest"
        ]
        if not fields:
            found.append(Difference(f"{part} digest", records[0].digest, records[1].digest))
    if one.metric != other.metric:
        found.append(Difference("metric", one.metric, other.metric))
    return found


def compare(a: Entry, b: Entry) -> Verdict:
    return compare_as(a, b, lambda entry: entry.run.short)


def compare_as(a: Entry, b: Entry, mark: Callable[[Entry], str]) -> Verdict:
    """`mark` tells the two apart where they have one title."""
    if a.comparison is not b.comparison:
        unlike = differences(a.comparison, b.comparison)
        parts = dict.fromkeys(difference.field.partition(".")[0] for difference in unlike)
        return Verdict(f"Not comparable, so no winner: they differ in {', '.join(parts)}.", unlike)
    for entry in (a, b):
        if faults := [reason for reason in entry.reasons if reason not in STILL_VALID]:
            title = entry.implementation.title
            return Verdict(
                f"No winner: the run of {title} is not ranked ({reasons_words(faults)}).", []
            )
    found = pair(a, b)
    ahead, behind, grounds = found.ahead, found.behind, grounds_words(found)
    interval = found.interval
    if found.too_noisy_run:
        sentence = f"No winner: {grounds}."
    elif found.basis is Basis.equal:
        sentence = f"A tie: {grounds}."
    elif not found.winner:
        apart = ratio(found.lead) if found.lead > 1.5 else percent(found.lead - 1)
        sentence = f"Level, so no winner: {grounds}. They are {apart} apart, which is within noise."
    else:
        names = [entry.implementation.title for entry in (ahead, behind)]
        if names[0] == names[1]:
            names = [f"{names[0]} ({mark(entry)})" for entry in (ahead, behind)]
        margin = margin_words(found)
        sure = ";" if found.basis is Basis.values else ", beyond noise:"
        span = f" (99%: {' – '.join(map(ratio, interval))})" if interval else ""
        sentence = f"{names[0]} is {margin} than {names[1]}{sure} {grounds}{span}."
    if interval and (a is ahead) != a.comparison.direction.higher_is_better:
        interval = 1 / interval[1], 1 / interval[0]
    beyond_noise = None if found.basis is Basis.values else bool(found.winner)
    a_over_b = a.ranked_value / b.ranked_value
    return Verdict(sentence, [], a_over_b, beyond_noise, found.winner, found.basis, interval)


def side_by_side(a: Entry, b: Entry) -> list[tuple[str, str, str]]:
    def facts(entry: Entry) -> dict[str, str]:
        primary = entry.primary
        return {
            "Value": f"{value_words(primary)}, {statistic_words(primary)}" if primary else "none",
            "95% interval": interval_words(primary) or "none",
            "Rank": rank_words(entry),
            "Evidence": entry.evidence.name,
            "Observed": entry.observed_at.date().isoformat(),
        }

    left, right = facts(a), facts(b)
    return [(name, left[name], right[name]) for name in left]
