"""What `board` prints."""

from collections.abc import Iterator
from pathlib import Path

from kledger.cli.options import Format
from kledger.cli.output import print_json, print_table, say
from kledger.errors import LedgerError
from kledger.formatting import clipped, listing, plural, slug
from kledger.index.answers import definitions, registry_around
from kledger.present import boards as words
from kledger.ranking.boards import Board, BoardEntry, boards_of, duel
from kledger.ranking.standings import rank
from kledger.records.boards import ProblemSet
from kledger.records.definitions import Operation
from kledger.records.findings import quoted
from kledger.records.sources import Sources

Boards = dict[ProblemSet, list[Board]]


def _plain(text: str) -> str:
    return slug(text).replace("-", "")


def boards_named(root: Path | None, name: str) -> tuple[Boards, Sources]:
    """Of the sets with this name or digest, or else with it in their names or titles."""
    known = definitions(root)
    every = sorted(known.all(ProblemSet), key=lambda one: one.name)
    exact = known.matching(name, [ProblemSet.kind])
    sets = [one for one in every if one in exact] or [
        one for one in every if not name or _plain(name) in _plain(f"{one.name} {one.title}")
    ]
    if name and not sets:
        has = f"it has {listing((one.name for one in every), 8)}" if every else "it has none"
        raise LedgerError(f"the registry has no problem set {quoted(name)}; {has}")
    files = {problem.digest for one in sets for problem in one.problems.values()}
    operations = [one for one in known.all(Operation) if one.reference_digest in files]
    standings = rank(registry_around(root, *(one.digest for one in (*sets, *operations))))
    return {one: boards_of(one, standings) for one in sets}, known.sources


def print_boards(found: Boards, sources: Sources, output: Format) -> None:
    if output is Format.json:
        print_json(words.boards_json(found))
        return
    if not found:
        say("No problem set yet. kledger evaluate --record files one, with its first entrant.")
    for problem_set, boards in found.items():
        count = plural(len(problem_set.spec["problems"]), "problem")
        say(f"{problem_set.title} ({problem_set.name}, {count})")
        if not boards:
            say(f"  No entrant yet. To be the first: {words.first_steps(problem_set, sources)}")
            say()
        for board in boards:
            say(words.board_setup(board))
            say(f"  {words.board_answer(board)}")
            headings = list(words.score_cells(board.entries[0]))
            rows = (
                [
                    words.place_words(e),
                    e.title,
                    *words.score_cells(e).values(),
                    words.check_tally(e),
                ]
                for e in board.entries
            )
            print_table(["rank", "entrant", *headings, "spot check"], rows, headings)
            if board.left_out:
                say(f"  Left out for all, since nobody could run them: {listing(board.left_out)}.")
            if bar := words.compiler_bar(board, boards):
                say(f"  {bar}")
            say()


def _entries(found: Boards, name: str) -> Iterator[BoardEntry]:
    entries = [entry for boards in found.values() for board in boards for entry in board.entries]
    digits, wanted = name.removeprefix("sha256:"), name.casefold()
    named = [
        entry
        for entry in entries
        if wanted in (entry.title.casefold(), entry.attempt.name.casefold())
        or (len(digits) >= 4 and entry.attempt.key.startswith(digits, 7))
    ]
    if not named:
        titles = sorted({entry.title for entry in entries}) or ["none"]
        raise LedgerError(f"no entrant is named {quoted(name)}; there are: {listing(titles, 12)}")
    return iter(named)


def _heading(board: Board) -> str:
    return f"{board.problem_set.title} · {words.board_setup(board)}"


def print_entrant(found: Boards, name: str, output: Format) -> None:
    entries = list(_entries(found, name))
    if output is Format.json:
        print_json({"entrants": [words.entrant_json(e, with_outcomes=True) for e in entries]})
        return
    for entry in entries:
        say(f"{entry.title} on {_heading(entry.board)}")
        scores = ", ".join(f"{name} {cell}" for name, cell in words.score_cells(entry).items())
        say(f"  Rank: {words.place_words(entry)}. {scores}. {words.check_words(entry)}")
        checked, order = entry.attempt.checks.samples, list(entry.board.problem_set.problems)
        rows = (
            (
                one.problem,
                one.sample,
                words.outcome_words(one),
                clipped(words.recheck_words(checked[one.key]), 100) if one.key in checked else "",
                clipped(one.reason or "", 100),
            )
            for one in sorted(entry.attempt.outcomes, key=lambda one: order.index(one.problem))
        )
        print_table(("problem", "sample", "result", "spot check", "reason"), rows, ["sample"])
        if entry.missing:
            say(f"  Counted as failed, with no first sample: {listing(entry.missing)}.")
        say()


def print_duels(found: Boards, name: str, other: str, output: Format) -> None:
    rivals = list(_entries(found, other))
    pairs = (frozenset((a, b)) for a in _entries(found, name) for b in rivals if a.board is b.board)
    if not (duels := [duel(*pair) for pair in dict.fromkeys(pairs) if len(pair) == 2]):
        raise LedgerError(f"{quoted(name)} and {quoted(other)} are not two entrants of one board")
    if output is Format.json:
        print_json({"comparisons": [words.duel_json(one) for one in duels]})
        return
    for one in duels:
        sides = one.ahead, one.behind
        say(_heading(one.ahead.board))
        say(f"  {words.duel_answer(one)}")
        rows = (
            (
                problem,
                *(words.claim_words(side.firsts[problem], side.attempt.checks) for side in sides),
                listing([side.title for side in sides if side.wins(problem)] or [""]),
            )
            for problem in one.problems
        )
        print_table(("problem", *(side.title for side in sides), "won by"), rows)
        say()
