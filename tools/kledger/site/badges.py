"""A badge for each project's README."""

from kledger.hardware.devices import is_gpu
from kledger.ranking.project_wins import project_wins
from kledger.site import addresses
from kledger.site.publisher import Publisher

_LETTER_WIDTH, _PADDING = 6.4, 12


def write_badges(publisher: Publisher) -> None:
    tables = [
        c
        for c in publisher.standings.comparisons
        if c.ranked and c.direction.is_speed and is_gpu(c.environment)
    ]
    counted = (comparison for comparison in tables if comparison in publisher.counted)
    tallies = {tally.side[0]: tally for tally in project_wins(counted)}
    contending = {tally.side[0] for tally in project_wins(tables)}
    for project in publisher.projects.values():
        message = "no checked result yet" if project.name in contending else "no rival yet"
        if tally := tallies.get(project.name):
            message = f"fastest in {tally.wins:,} of {len(tally.met):,}"
            message += f", level in {tally.level:,}" if tally.level else ""
            message += "" if tally.met[0].is_backed else " (unchecked)"
        label = publisher.settings.name[:40]
        left, right = (round(len(text) * _LETTER_WIDTH) + _PADDING for text in (label, message))
        values = {"label": label, "message": message, "left": left, "right": right}
        badge = publisher.render("badge.svg", has_won=bool(tally and tally.wins), **values)
        publisher.folder.write(addresses.badge(project), badge)
