"""What `search` prints."""

from typing import Any

from kledger.cli.output import say
from kledger.formatting import short
from kledger.present.documents import range_json
from kledger.present.ranges import telling_ranges
from kledger.present.wording import metric_words, value_words
from kledger.searching.answer import SearchAnswer
from kledger.searching.hit_document import (
    captioned_workload,
    hit_json,
    lead_phrase,
    remarks_on,
    rival_remarks,
)
from kledger.searching.manual import Place


def answer_json(answer: SearchAnswer, pages: list[Place]) -> dict[str, Any]:
    found, standings = answer.found, answer.standings
    ranges = (one for hit in answer.rows for one in telling_ranges(hit.entry.comparison, standings))
    return {
        "exact": answer.is_exact,
        "total": len(found.matches),
        "results": [hit_json(hit, standings) for hit in answer.hits],
        "totalRows": answer.total_rows,
        "rows": [hit_json(hit, standings) for hit in answer.rows],
        "ranges": [range_json(verdict) for verdict in ranges],
        "unmatched": found.unmatched,
        "topics": [topic.slug for topic in found.topics],
        "topicPages": list(found.topics.values()),
        "unmeasured": [{"operation": c.operation, "title": c.title} for c in found.unmeasured],
        "pages": [page.address for page in pages],
    }


def print_answer(answer: SearchAnswer, pages: list[Place]) -> None:
    for page in pages:
        say(f"Manual, {page.title}: {page.file}")
    for topic, address in answer.found.topics.items():
        say(f"Topic, {topic.title}: {address} on the site")
    for card in answer.found.unmeasured:
        say(f"Operation, {card.title}: kledger show {short(card.operation)}")
    say(answer.headline)
    if not answer.rows:
        return
    say()
    for hit in answer.rows:
        entry, comparison = hit.entry, hit.entry.comparison
        device = answer.standings.device(comparison.environment)
        say(f"{comparison.operation.title} on {device} · {captioned_workload(comparison)}")
        grounds = f"{metric_words(comparison)}, {entry.evidence}, run {entry.run.short}"
        value = f"{entry.implementation.title}: {value_words(entry.primary)}"
        say(f"  {value}, {lead_phrase(entry)} ({grounds})")
        if differences := hit.differences[len(answer.found.reading.notes) :]:
            say(f"  differs: {'; '.join(differences)}")
        for remark in rival_remarks(hit) + remarks_on(comparison, answer.standings):
            say(f"  {remark}")
    first = hit_json(answer.rows[0], answer.standings)
    if first["codeIsUnknown"]:
        first["source"] = "not known: the record does not say which code was timed"
    say()
    say(f"The first result, {first['implementationTitle']}:")
    for label, field in (("licence", "license"), ("source", "source"), ("install", "install")):
        say(f"  {label:<8} {first[field] or 'not stated'}")
    if answer.total_rows > len(answer.rows):
        say(f"{len(answer.rows)} of {answer.total_rows:,} are shown; see --limit.")
    say("kledger rank with a run's digest prints its whole table.")
