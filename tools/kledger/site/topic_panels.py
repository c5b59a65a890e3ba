"""A topic's tables on one device, laid out by size. Each row is still one comparison."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from kledger.formatting import listing, plural
from kledger.grouping import grouped
from kledger.present.leads import side_words
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.project_wins import project_wins, side_of
from kledger.ranking.scoreboards import Contender, contender_of
from kledger.ranking.standings import Standings
from kledger.records.definitions import Operation, Project
from kledger.topics.catalog import subject_and_details

MOST_COLUMNS = 7
MOST_ROWS = 150


@dataclass(frozen=True)
class Panel:
    """Comparisons of one protocol, environment and metric, with the same backing."""

    comparisons: list[Comparison]

    @property
    def first(self) -> Comparison:
        return self.comparisons[0]

    @cached_property
    def operation(self) -> Operation | None:
        """None where each row is another operation."""
        operation = self.first.operation
        return operation if all(c.operation is operation for c in self.comparisons) else None

    @cached_property
    def contenders(self) -> list[Entry]:
        """A run of each, those most often at the top first."""
        wins_and_tops: dict[Contender, tuple[int, int]] = {}
        samples: dict[Contender, Entry] = {}
        for comparison in self.comparisons:
            for entry in comparison.ranked:
                samples.setdefault(who := contender_of(entry), entry)
                wins, tops = wins_and_tops.get(who, (0, 0))
                wins_and_tops[who] = wins - (entry is comparison.winner), tops - (entry.rank == 1)
        return [
            samples[who] for who in sorted(wins_and_tops, key=lambda who: (wins_and_tops[who], who))
        ]

    @property
    def has_rivals(self) -> bool:
        return len(self.contenders) > 1 or any(c.is_contested for c in self.comparisons)

    @cached_property
    def columns(self) -> list[Entry]:
        return sorted(self.contenders[:MOST_COLUMNS], key=contender_of)

    @property
    def rows(self) -> list[tuple[Comparison, list[Entry | None]]]:
        rows = []
        for comparison in self.comparisons[:MOST_ROWS]:
            placed = {contender_of(entry): entry for entry in reversed(comparison.ranked)}
            rows.append((comparison, [placed.get(contender_of(one)) for one in self.columns]))
        return rows

    def sentence(self, projects: Mapping[str, Project]) -> str:
        """For tables that make no range. By project, unless one project has all the kernels."""
        contested = [comparison for comparison in self.comparisons if comparison.is_contested]
        if not contested:
            only = f": {self.first.best.implementation.title} is the only one"
            return f"No kernel here has a rival{only * (len(self.contenders) == 1)}."
        if tallies := project_wins(contested):
            who, count = "project", len({c for tally in tallies for c in tally.met})
            wins = [(side_words(t.side, projects), t.wins) for t in tallies if t.wins]
        else:
            who, count = "kernel", len(contested)
            wins = Counter(
                c.winner.implementation.title for c in contested if c.winner
            ).most_common()
        noun = "size" if self.operation else "operation"
        if not wins:
            return f"No {who} is surely ahead in {_all_of(count, noun, 'any of')}."
        (name, most), *others = wins
        if most == count:
            return f"{name} wins {_all_of(count, noun, 'all')}."
        parts = [f"{name} wins {most} of {plural(count, noun)}"]
        parts += [f"{other} wins {times}" for other, times in others[:2]]
        parts += [f"others win {sum(times for _, times in others[2:])}"] if others[2:] else []
        undecided = count - sum(times for _, times in wins)
        rest = f" In {undecided}, no {who} is surely ahead." if undecided else ""
        return f"{listing(parts)}.{rest}"


def _all_of(count: int, noun: str, word: str) -> str:
    return f"the one {noun}" if count == 1 else f"{word} {plural(count, noun)}"


def _evidence(comparison: Comparison) -> tuple[int, ...]:
    if not comparison.is_contested:
        return (0,)
    best = comparison.best
    return (
        1 + comparison.backing,
        best.evidence,
        len({side_of(entry) for entry in comparison.ranked}) > 1,
        bool(best.interval or best.paired or best.run.noise_floor),
    )


def strength(comparisons: Iterable[Comparison]) -> tuple[int, ...]:
    """Of the best: who backs it, whether projects meet in it, and whether its noise is known."""
    return max(map(_evidence, comparisons), default=())


def plainness(comparison: Comparison) -> tuple[int, ...]:
    """Greater for "RMSNorm, forward" than for "Fused add RMSNorm"."""
    return tuple(-len(part.split()) for part in subject_and_details(comparison.operation.title))


def is_decided(comparisons: Iterable[Comparison], standings: Standings) -> bool:
    """Whether a kernel is surely ahead over one of their ranges."""
    return any(verdict and verdict.leads for verdict in map(standings.range_of, comparisons))


def panels_of(comparisons: list[Comparison], standings: Standings) -> list[Panel]:
    """Speed before memory, and then the best evidence first."""
    panels = []
    settings = grouped(comparisons, lambda c: (c.protocol, c.environment, c.metric, c.backing))
    for alike in settings.values():
        operations = grouped(alike, lambda comparison: comparison.operation).values()
        panels += [Panel(sorted(sizes, key=_by_size)) for sizes in operations if sizes[1:]]
        if lone := [sizes[0] for sizes in operations if not sizes[1:]]:
            panels.append(Panel(sorted(lone, key=lambda c: c.operation.title.casefold())))
    panels.sort(key=lambda p: (-len(p.contenders), p.first.key))
    panels.sort(
        key=lambda p: (plainness(p.first), is_decided(p.comparisons, standings)), reverse=True
    )
    panels.sort(key=lambda p: (p.first.direction.is_speed, strength(p.comparisons)), reverse=True)
    return panels


def _by_size(comparison: Comparison) -> tuple[object, ...]:
    workload = comparison.workload
    return workload.description, sorted(workload.axes.items())
