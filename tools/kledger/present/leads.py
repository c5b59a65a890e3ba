"""Who leads a comparison, by how much and how surely, in the few words that a cell holds."""

from collections.abc import Mapping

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


def choice(comparison: Comparison, standings: Standings) -> tuple[list[Entry], str]:
    """The runs whose kernels a reader may take, the best first, and why."""
    best = comparison.best
    if not comparison.is_contested:
        return [best], "the only result"
    if noisy := comparison.too_noisy_run:
        return [best], f"no winner: {noisy.implementation.title} is too noisy to place"
    kept, grounds = comparison.level or [best], []
    verdict = standings.range_of(comparison)
    behind = [entry for entry in kept if verdict and entry.implementation in verdict.behind]
    kept = [entry for entry in kept if entry not in behind] or kept
    if kept[1:]:
        grounds.append(f"level: {_grounds(pair(kept[0], kept[-1]))}")
    if verdict and behind and behind[0] not in kept:
        rival = behind[0].implementation
        margin = rough_margin(*(lead.speedup for lead in verdict.leads if lead.behind is rival))
        better = comparison.direction.better
        grounds.append(f"{margin} {better} than {rival.title} over its range of sizes")
    elif beaten := [entry for entry in comparison.ranked[1:] if not entry.is_level]:
        found = pair(best, beaten[0])
        if found.winner:
            grounds.append(f"{margin_words(found)} than {found.behind.implementation.title}")
    return kept, "; ".join(grounds)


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
