"""Which comparisons a pull request changes, and how."""

from kledger.present import wording
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.standings import Standings
from kledger.review.report import Movement, RankRow
from kledger.review.sentences import distinct_titles, result_words, setting_words

_LEADERS_SHOWN = 5
_MOST_ROWS = 30


def movements(before: Standings, after: Standings) -> list[Movement]:
    """New first places come first, then comparisons that existed, then contested ones."""
    earlier = {comparison.key: comparison for comparison in before.comparisons}
    found = []
    for comparison in after.comparisons:
        was = earlier.get(comparison.key)
        if (comparison.ranked or (was and was.ranked)) and _state(was) != _state(comparison):
            movement = _movement(comparison, was, after)
            leads = any(row.mark == "new first place" for row in movement.rows)
            found.append(((was is None, not leads, not comparison.is_contested), movement))
    return [movement for _, movement in sorted(found, key=lambda pair: pair[0])]


def _state(comparison: Comparison | None) -> dict[str, tuple[object, ...]]:
    entries = comparison.entries if comparison else ()
    return {entry.run.digest: (entry.rank, *_standing(entry)) for entry in entries}


def _standing(entry: Entry) -> tuple[object, ...]:
    """All that a table says of a run, but its rank."""
    return entry.implementation.title, entry.evidence, entry.wrong_revision, *entry.reasons


def _places(comparison: Comparison | None) -> dict[str, str]:
    """As `wording.rank_words`, less the count, which every new run changes."""
    if comparison is None:
        return {}
    return {
        entry.run.digest: _place(entry)
        if entry.rank and comparison.is_contested
        else wording.rank_words(entry)
        for entry in comparison.entries
    }


def _place(entry: Entry) -> str:
    said = "tied" * entry.is_tied, wording.rank_remark(entry), wording.caveat_words(entry)
    remarks = ", ".join(filter(None, said))
    return f"{entry.rank} ({remarks})" if remarks else str(entry.rank)


def _movement(comparison: Comparison, was: Comparison | None, standings: Standings) -> Movement:
    old, old_places, places = _state(was), _places(was), _places(comparison)
    titles = distinct_titles(comparison.entries)
    led = {was.best.implementation.digest} if was and was.ranked and not was.level else set()

    def row(entry: Entry) -> RankRow:
        digest = entry.run.digest
        before, after = old_places.get(digest, ""), places[digest]
        leads = entry is comparison.winner and entry.implementation.digest not in led
        return RankRow(
            digest,
            titles[entry],
            result_words(entry),
            str(entry.evidence),
            before,
            after,
            "new first place"
            if leads
            else "new"
            if not before
            else "moved"
            if before != after
            else "",
        )

    def has_changed(entry: Entry) -> bool:
        """Not for a run that only slides down a place."""
        return old.get(entry.run.digest, ())[1:] != _standing(entry)

    leaders = comparison.ranked[:_LEADERS_SHOWN]
    shown = set(
        list(dict.fromkeys([*leaders, *filter(has_changed, comparison.entries)]))[:_MOST_ROWS]
    )
    rows = [row(entry) for entry in comparison.entries if entry in shown]
    title = (
        f"{setting_words(comparison, standings)} · {wording.metric_words(comparison)} · "
        f"{comparison.protocol.title}"
    )
    title += " · a runner's" if comparison.environment.runner_fingerprint else ""
    omitted = len(comparison.entries) - len(rows)
    return Movement(comparison.key, title, wording.answer(comparison), rows, omitted)
