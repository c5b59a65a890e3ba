"""Summaries over many comparisons. An average is taken only over workloads that all have run."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import geometric_mean

from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.pairs import pair
from kledger.records.definitions import Environment, Protocol

Contender = tuple[str, str]
"""A project and a title: what stays the same from one operation to the next."""
_LINE_UPS_PER_SETTING = 3


@dataclass(frozen=True)
class Coverage:
    contender: Contender
    operations: int
    comparisons: int
    contested: int
    first_places: int
    """Where it beats every rival."""
    level: int
    """Where nobody does, and it is level at the top."""


@dataclass(frozen=True)
class Score:
    contender: Contender
    speedup: float
    """The geometric mean, over the baseline."""
    share_faster: float
    """The share of cases in which it beats the baseline."""


@dataclass(frozen=True)
class Scoreboard:
    environment: Environment
    protocol: Protocol
    metric: str
    baseline: Contender
    workloads: int
    scores: list[Score]
    comparisons: list[Comparison]


def contender_of(entry: Entry) -> Contender:
    return entry.implementation.project_name or "", entry.implementation.title


def _by_contender(comparison: Comparison) -> dict[Contender, Entry]:
    """Of several revisions, the one with precedence: the fastest would reward trying again."""
    ordered = sorted(comparison.ranked, key=lambda entry: entry.precedence, reverse=True)
    return {contender_of(entry): entry for entry in ordered}


def coverage(comparisons: Iterable[Comparison]) -> list[Coverage]:
    entered: dict[Contender, dict[Comparison, Entry]] = defaultdict(dict)
    for comparison in comparisons:
        for entry in comparison.ranked:
            entered[contender_of(entry)].setdefault(comparison, entry)
    rows = [
        Coverage(
            contender,
            len({comparison.operation for comparison in leads}),
            len(leads),
            sum(comparison.is_contested for comparison in leads),
            sum(comparison.winner is best for comparison, best in leads.items()),
            sum(best.is_level for best in leads.values()),
        )
        for contender, leads in entered.items()
    ]
    return sorted(rows, key=lambda row: (-row.first_places, -row.comparisons, row.contender))


def scoreboards(comparisons: Iterable[Comparison]) -> list[Scoreboard]:
    """One for each common line-up of contenders in a setting, the widest coverage first."""
    settings: dict[tuple[Environment, Protocol, str, Contender], list[Comparison]] = defaultdict(
        list
    )
    for c in comparisons:
        if c.baseline and c.is_contested:
            settings[c.environment, c.protocol, c.metric, contender_of(c.baseline)].append(c)
    boards = []
    for setting, members in settings.items():
        tables = [_by_contender(comparison) for comparison in members]
        line_ups = Counter(frozenset(table) - {setting[3]} for table in tables)
        line_ups.pop(frozenset(), None)
        for line_up, _ in line_ups.most_common(_LINE_UPS_PER_SETTING):
            common = [table for table in tables if line_up <= table.keys()]
            scores = [_score(who, [table[who] for table in common]) for who in sorted(line_up)]
            scores.sort(key=lambda score: -score.speedup)
            covered = [next(iter(table.values())).comparison for table in common]
            boards.append(Scoreboard(*setting, len(common), scores, covered))
    return sorted(boards, key=lambda board: -board.workloads)


def _score(contender: Contender, entries: list[Entry]) -> Score:
    pairs = [(entry, baseline) for entry in entries if (baseline := entry.comparison.baseline)]
    speedup = geometric_mean([baseline.score / entry.score for entry, baseline in pairs])
    faster = sum(pair(entry, baseline).winner is entry for entry, baseline in pairs)
    return Score(contender, speedup, faster / len(pairs))
