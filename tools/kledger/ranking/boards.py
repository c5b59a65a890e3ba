"""Boards: the entrants on one problem set that were judged alike, with their scores and ranks."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import comb

from kledger.formatting import short
from kledger.grouping import grouped
from kledger.ranking.entrants import Attempt, attempts_on
from kledger.ranking.scores import SampleOutcome, Score, Scores, first_samples, score
from kledger.ranking.standings import Standings
from kledger.records.boards import ProblemSet
from kledger.records.canonical import json_digest
from kledger.records.definitions import Protocol
from kledger.records.outcomes import Outcome
from kledger.records.status import Status

# Below the usual 5%, since a board tests several pairs.
SIGNIFICANCE = 0.02
_COMPARED_WITH_ALL = 10


@dataclass(eq=False)
class BoardEntry:
    attempt: Attempt
    board: "Board" = field(repr=False)
    scores: Scores
    firsts: dict[str, Outcome | None] = field(repr=False)
    """The sample that stands for each problem that counts."""
    title: str = ""
    rank: int | None = None

    def wins(self, problem: str) -> bool:
        first = self.firsts[problem]
        return first is not None and (first.surely_faster if self.board.is_timed else first.passed)

    @property
    def won(self) -> int:
        """What it is ranked by. fast_1 is not, since noise wins it for a copy of the reference."""
        return sum(map(self.wins, self.firsts))

    @property
    def missing(self) -> list[str]:
        return [problem for problem, first in self.firsts.items() if first is None]


@dataclass(eq=False)
class Board:
    problem_set: ProblemSet
    device: str
    protocol: Protocol
    comparator: str
    dtype: str | None
    budget: int
    """Samples for each problem."""
    is_timed: bool
    entries: list[BoardEntry] = field(default_factory=list, repr=False)
    """Those with a rank come first."""
    left_out: list[str] = field(default_factory=list)
    """The problems that nobody's evaluation could judge."""

    @property
    def key(self) -> str:
        setup = self.device, self.protocol.digest, self.comparator, self.dtype, self.budget
        return json_digest({"board": [self.problem_set.digest, *setup, self.is_timed]})

    @property
    def ranked(self) -> list[BoardEntry]:
        return [entry for entry in self.entries if entry.rank]


def sign_test(wins: int, losses: int) -> float:
    """The exact two-sided p-value."""
    ways = sum(comb(wins + losses, k) for k in range(min(wins, losses) + 1))
    return min(1.0, 2 * ways / (1 << wins + losses))


@dataclass(frozen=True)
class Duel:
    """Two entrants, by the problems that only one of them wins."""

    ahead: BoardEntry
    behind: BoardEntry
    only_ahead: int
    only_behind: int

    @property
    def p_value(self) -> float:
        return sign_test(self.only_ahead, self.only_behind)

    @property
    def is_decided(self) -> bool:
        return self.p_value < SIGNIFICANCE

    @property
    def problems(self) -> list[str]:
        """First those that only one wins."""
        order = (True, False), (False, True), (True, True), (False, False)
        ahead, behind = self.ahead, self.behind
        return sorted(ahead.firsts, key=lambda p: order.index((ahead.wins(p), behind.wins(p))))


def duel(one: BoardEntry, other: BoardEntry) -> Duel:
    ahead, behind = sorted((one, other), key=_order)
    results = Counter((ahead.wins(problem), behind.wins(problem)) for problem in ahead.firsts)
    return Duel(ahead, behind, results[True, False], results[False, True])


def duels_of(board: Board) -> list[Duel]:
    """Every pair that has one of the leaders, so that their number grows as the board does."""
    leaders = enumerate(board.entries[:_COMPARED_WITH_ALL], 1)
    return [duel(leader, other) for place, leader in leaders for other in board.entries[place:]]


def boards_of(problem_set: ProblemSet, standings: Standings) -> list[Board]:
    """The fullest first. `standings` need only hold the set's group and its operations'."""

    def setup(one: Attempt) -> tuple[str, Protocol, str, str | None, int]:
        budget = 1 + max(outcome.sample for outcome in one.outcomes)
        return standings.device(one.environment), one.protocol, one.comparator, one.dtype, budget

    boards = []
    for alike, attempts in grouped(attempts_on(problem_set, standings), setup).items():
        for is_timed, some in _by_timing(attempts).items():
            boards.append(board := Board(problem_set, *alike, is_timed))
            _fill(board, some)
    return sorted(boards, key=lambda board: (-len(board.ranked), board.device, board.key))


def all_boards(standings: Standings) -> dict[ProblemSet, list[Board]]:
    sets = sorted(standings.registry.all(ProblemSet), key=lambda one: one.name)
    return {one: boards_of(one, standings) for one in sets}


def _by_timing(attempts: list[Attempt]) -> dict[bool, list[Attempt]]:
    """An entrant with no right sample has no speed-up either way, so it joins the others."""
    right = {one: [o for o in one.outcomes if o.passed] for one in attempts}
    timed = {one for one, some in right.items() if some and all(o.speedup for o in some)}
    return grouped(attempts, lambda one: one in timed if right[one] else bool(timed))


def _fill(board: Board, attempts: list[Attempt]) -> None:
    # One entrant's word cannot drop a problem that another was judged on.
    standing = [one for one in attempts if not one.reasons] or attempts
    outcomes = [outcome for one in standing for outcome in one.outcomes]
    out = {one.problem for one in outcomes} - {one.problem for one in outcomes if one.is_judged}
    names = board.problem_set.problems
    board.left_out += (name for name in names if name in out)
    counted = [name for name in names if name not in out]
    board.entries += sorted((_scored(one, board, counted) for one in attempts), key=_order)
    for entry, title in zip(board.entries, _titles(board.entries), strict=True):
        entry.title = title
    leader = None
    for place, entry in enumerate((e for e in board.entries if not e.attempt.reasons), 1):
        if leader and not duel(leader, entry).is_decided:
            entry.rank = leader.rank
        else:
            leader, entry.rank = entry, place
    board.entries.sort(key=lambda entry: entry.rank is None)


def _scored(attempt: Attempt, board: Board, problems: list[str]) -> BoardEntry:
    judged = {one.problem for one in attempt.outcomes if one.is_judged}
    own = {one.key: one for one in attempt.outcomes if one.problem in judged}
    plain = [
        SampleOutcome(
            *key,
            one.status if one.is_judged else Status.incomplete_evidence,
            one.speedup,
            one.surely_faster,
            one.own_code,
        )
        for key, one in own.items()
    ]
    firsts = {
        problem: own[problem, first.sample] if first else None
        for problem, first in first_samples(problems, plain).items()
    }
    return BoardEntry(attempt, board, score(problems, plain), firsts)


def _order(entry: BoardEntry) -> tuple[object, ...]:
    scores, nothing = entry.scores, Score(0, None)
    usual = scores.fast_p.get(1), scores.pass_at_k.get(1), scores.geometric_mean
    return -entry.won, [-(one or nothing).value for one in usual], entry.attempt.key


def _titles(entries: list[BoardEntry]) -> Iterator[str]:
    """Entrants of one name are told apart by the settings that differ, or else by their digests."""
    namesakes = grouped((entry.attempt for entry in entries), lambda attempt: attempt.name)
    for attempt in (entry.attempt for entry in entries):
        others = [one.settings for one in namesakes[attempt.name] if one is not attempt]
        own = attempt.settings.items()
        words = [f"{k}={v}" for k, v in own if any(other.get(k) != v for other in others)]
        words += [short(attempt.key)[:6]] * (attempt.settings in others)
        yield attempt.name + (f" ({', '.join(words)})" if words else "")
