"""The boards' pages and JSON: problem sets, boards, entrants, and two entrants side by side."""

from collections.abc import Iterable
from dataclasses import dataclass

from kledger.grouping import grouped
from kledger.present import boards as words
from kledger.ranking.boards import Board, BoardEntry, all_boards, duels_of
from kledger.records.definitions import Operation
from kledger.records.outcomes import Outcome, read_code
from kledger.site import addresses
from kledger.site.api import compact_json
from kledger.site.charts import BOTTOM, LEFT, MOST_SERIES, RIGHT, TOP, LogAxis
from kledger.site.publisher import Publisher, paginate

_P_TICKS = 0.25, 0.5, 1, 2, 4, 8
_ROW_BYTES = 350


@dataclass(frozen=True)
class FastCurves:
    curves: list[tuple[BoardEntry, list[tuple[float, float]]]]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    eager: float
    """Where p is 1."""


def fast_curves(board: Board) -> FastCurves:
    """fast_p for every p: it steps down at each speed-up."""
    x = LogAxis(_P_TICKS, LEFT, RIGHT, margin=0)

    def y(share: float) -> float:
        return round(BOTTOM + share * (TOP - BOTTOM), 1)

    def steps(entry: BoardEntry) -> list[tuple[float, float]]:
        speedups = (one.speedup for one in entry.firsts.values() if one and one.speedup)
        above = sorted(one for one in speedups if one > _P_TICKS[0])
        edges = [_P_TICKS[0], *(one for one in above if one < _P_TICKS[-1]), _P_TICKS[-1]]
        return [
            (x(edge), y((len(above) - passed) / len(entry.firsts)))
            for passed in range(len(edges) - 1)
            for edge in edges[passed : passed + 2]
        ]

    return FastCurves(
        [(entry, steps(entry)) for entry in board.ranked[:MOST_SERIES] if entry.firsts],
        [(x(p), f"{p:g}×") for p in _P_TICKS],
        [(y(share / 4), f"{share / 4:.0%}") for share in range(5)],
        x(1),
    )


def write_board_pages(publisher: Publisher) -> None:
    found = all_boards(publisher.standings)
    publisher.jinja_page("boards/", "boards", "Boards", sets=found)
    publisher.folder.write(f"{addresses.API}boards.json", compact_json(words.boards_json(found)))
    entries = (entry for boards in found.values() for board in boards for entry in board.entries)
    same_entrant = grouped(entries, _identity)
    operations = {one.reference_digest: one for one in publisher.registry.all(Operation)}
    for problem_set, boards in found.items():
        problems = problem_set.problems.values()
        links = {
            problem.name: addresses.operation(operations[problem.digest])
            if problem.digest in operations
            else addresses.file(problem.digest) * (problem.digest in publisher.registry.sources)
            for problem in problems
        }
        shared = {"problem_set": problem_set, "problems": problem_set.problems, "links": links}
        address = addresses.board(problem_set.digest)
        publisher.jinja_page(address, "board_set", problem_set.title, boards=boards, **shared)
        for board in boards:
            duels = duels_of(board)
            publisher.jinja_page(
                addresses.board(board.key),
                "board",
                f"{problem_set.title} on {board.device}",
                board=board,
                bar=words.compiler_bar(board, boards),
                chart=board.is_timed and fast_curves(board),
                **shared,
            )
            for one in duels:
                title = f"{one.ahead.title} against {one.behind.title}"
                address = addresses.duel(one.ahead, one.behind)
                publisher.jinja_page(address, "board_duel", title, board=board, duel=one, **shared)
            for entry in board.entries:
                rivals = [one for one in duels if entry in (one.ahead, one.behind)]
                others = [one for one in same_entrant[_identity(entry)] if one is not entry]
                _write_entrant(publisher, entry, duels=rivals, elsewhere=others, **shared)


def _identity(entry: BoardEntry) -> tuple[object, ...]:
    return entry.attempt.name, *entry.attempt.settings.items()


def _write_entrant(publisher: Publisher, entry: BoardEntry, **values: object) -> None:
    attempt, board = entry.attempt, entry.board
    document = compact_json(words.entrant_json(entry, with_outcomes=True))
    publisher.folder.write(addresses.api("entrants", attempt.key), document)
    if attempt.submission:
        code = read_code(attempt.submission, publisher.registry.sources)
        for digest in sorted({one.source for one in attempt.outcomes if one.source}):
            publisher.folder.write(addresses.file(digest), code[digest])
    by_problem = grouped(attempt.outcomes, lambda one: one.problem)
    rows = [(name, by_problem.get(name, [])) for name in board.problem_set.problems]
    for address, page, pager in paginate(addresses.entrant(entry), rows, lambda r: _bytes(r[1])):
        title = f"{entry.title} on {board.problem_set.title}"
        shown = {"board": board, "entry": entry, "rows": page, "pager": pager}
        publisher.jinja_page(address, "board_entrant", title, **shown, **values)


def _bytes(outcomes: Iterable[Outcome]) -> int:
    return _ROW_BYTES + sum(_ROW_BYTES + len(one.reason or "") for one in outcomes)
