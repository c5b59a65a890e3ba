"""A search's answer, cut to what is shown."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from kledger.formatting import listing, plural
from kledger.ranking.standings import Standings
from kledger.searching.finder import Found, Hit


@dataclass(frozen=True)
class SearchAnswer:
    found: Found
    hits: list[Hit]
    """The first comparisons."""
    rows: list[Hit]
    """The first operations on a GPU, each by its best comparison."""
    total_rows: int
    standings: Standings
    """At least those of `hits` and `rows`."""

    @property
    def is_exact(self) -> bool:
        return bool(self.hits) and not self.hits[0].differences

    @property
    def headline(self) -> str:
        """The site's match.js says the same."""
        found = self.found
        said = [f"Read “{a}” as “{b}”." for a, b in found.reading.corrections.items()]
        unmet = (difference.term for match in found.matches[:1] for difference in match.differences)
        pair = next((term for term in unmet if term.field == "pair"), None)
        unmatched = ", ".join(f"“{t}”" for t in found.unmatched if not pair or t != pair.typed)
        if pair:
            sides = listing(f"“{side.typed}”" for side in pair.sides)
            said.append(
                f"{sides} were never timed together{' on this' * (len(found.reading.words) > 1)}."
            )
        unmeasured = ", ".join(f"“{card.title}”" for card in found.unmeasured)
        if not (found.matches or unmeasured):
            return " ".join([*said, f"No operation or kernel matches {unmatched or 'this'}."])
        said += [f"No results yet for {unmeasured}."] if unmeasured else []
        said += [f"Not matched: {unmatched}."] if unmatched else []
        if not found.matches:
            return " ".join(said)
        if found.matches[0].differences:
            return " ".join([*said, "No exact match. The nearest:"])
        return " ".join([*said, f"{plural(self.total_rows, 'result')}."])


def answer_of(
    found: Found, limit: int, standings_of: Callable[[Collection[str]], Standings]
) -> SearchAnswer:
    """`standings_of` ranks at least the operations with the digests that it is given."""
    rows = found.rows
    first = found.matches[:limit], rows[:limit]
    standings = standings_of({match.card.operation for shown in first for match in shown})
    hits, row_hits = (found.hits(shown, standings) for shown in first)
    return SearchAnswer(found, hits, row_hits, len(rows), standings)
