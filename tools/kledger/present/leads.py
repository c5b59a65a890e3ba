"""Who leads a comparison, by how much and how surely, in the few words that a cell holds."""

from collections.abc import Mapping
from typing import NamedTuple

from kledger.formatting import listing, percent
from kledger.present.ranges import range_leaders, rough_margin
from kledger.present.wording import grounds_words, margin_words
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.pairs import Basis, Pair, pair
from kledger.ranking.project_wins import side_of
from kledger.ranking.scoreboards import Contender
from kledger.ranking.standings import Standings
from kledger.records.definitions import Project


def lead_words(
    comparison: Comparison, standings: Standings, projects: Mapping[str, Project]
) -> tuple[str, str]:
    """The verdict and its grounds."""
    best = comparison.best
    if not comparison.is_contested:
        return best.implementation.title, "the only result"
    if noisy := comparison.too_noisy_run:
        return "No winner", f"{noisy.implementation.title} is too noisy to place"
    if level := comparison.level:
        grounds = _grounds(pair(best, level[-1]))
        if len(level) < len(comparison.ranked):
            return f"{_names(level, projects)} are level", grounds
        # One size tells nobody apart, and its range may.
        if (verdict := standings.range_of(comparison)) and verdict.leads:
            return range_leaders(verdict), "over the range; level at this size"
        return "No sure lead", grounds
    found = pair(best, comparison.ranked[1])
    return f"{best.implementation.title}, {margin_words(found)}", _grounds(found)


class Choice(NamedTuple):
    runs: list[Entry]
    """Those whose kernels a reader may take, the best first."""
    sure: list[Entry]
    """Those of them that are surely ahead of a rival, here or over the range."""
    grounds: str


def choice(comparison: Comparison, standings: Standings) -> Choice:
    best = comparison.best
    if not comparison.is_contested:
        return Choice([best], [], "the only kernel in its table")
    if noisy := comparison.too_noisy_run:
        return Choice([best], [], f"no winner: {noisy.implementation.title} is too noisy to place")
    level, verdict = comparison.level or [best], standings.range_of(comparison)
    kept = [e for e in level if not (verdict and e.implementation in verdict.behind)] or level
    others = [entry for entry in comparison.ranked if entry not in kept]
    grounds = [f"level: {_grounds(pair(kept[0], kept[-1]))}"] if kept[1:] else []
    own = {entry.implementation: entry for entry in kept}
    leads = [lead for lead in (verdict.leads if verdict else ()) if lead.ahead in own]

    def lead_of(ahead: list[Entry], words: str) -> str:
        """A margin is not said of kernels that are only level with those that have it."""
        if len(ahead) == len(kept):
            return words
        names = listing(entry.implementation.title for entry in ahead)
        return f"{names} {'are' if ahead[1:] else 'is'} {words}"

    for rival in others:
        over = [lead for lead in leads if lead.behind is rival.implementation]
        found, title = pair(kept[0], rival), rival.implementation.title
        if found.winner is kept[0]:
            sure = [entry for entry in kept if pair(entry, rival).winner is entry]
            grounds.append(lead_of(kept[:1], f"{margin_words(found)} than {title}"))
        elif over:
            sure, better = [own[lead.ahead] for lead in over], comparison.direction.better
            margin = rough_margin(*(lead.speedup for lead in over))
            grounds.append(lead_of(sure, f"{margin} {better} than {title} over its range of sizes"))
        else:
            continue
        return Choice(kept, sure, "; ".join(grounds))
    return Choice(kept, [], "; ".join(grounds) or "the best at this size")


def _names(level: list[Entry], projects: Mapping[str, Project]) -> str:
    """Projects' names are shorter, and serve unless all the kernels are of one project."""
    names = list(dict.fromkeys(side_words(side_of(entry), projects) for entry in level))
    names = names if names[1:] else [entry.implementation.title for entry in level]
    return listing(names, most=2 if names[3:] else None)


def side_words(side: Contender, projects: Mapping[str, Project]) -> str:
    project, title = side
    return projects[project].display_name if project in projects else project or title


def _grounds(found: Pair) -> str:
    floor = found.ahead.run.noise_floor
    if floor and found.basis is Basis.noise_floor:
        return f"within the noise of {percent(floor)}"
    if floor and found.basis is Basis.values:
        return f"beyond the noise of {percent(floor)}"
    if found.basis is Basis.values and not (found.ahead.interval and found.behind.interval):
        return "no interval is given"
    return grounds_words(found)
