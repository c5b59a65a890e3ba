"""Boards in words and as JSON, the same on the site, in a review and at the command line."""

from collections.abc import Iterable
from typing import Any

import msgspec

from kledger.formatting import listing, percent, plural, ratio
from kledger.ranking.boards import SIGNIFICANCE, Board, BoardEntry, Duel, duel, duels_of
from kledger.ranking.entrants import COMPILER
from kledger.ranking.scores import Score
from kledger.ranking.spot_checks import Agreement, Recheck, SpotChecks
from kledger.records.boards import ProblemSet, SetProblem
from kledger.records.definitions import UNCHECKED
from kledger.records.outcomes import Outcome
from kledger.records.sources import Sources

_NO_RANK = {"RETRACTED": "retracted", "FAILED_SPOT_CHECK": "failed its spot check"}
_AGREEMENTS = {
    Agreement.agreed: "agreed",
    Agreement.refuted: "did not hold",
    Agreement.unconfirmed: "close, but no sure win on the runner",
    Agreement.right: "right, with a speed-up from another device or timer",
    Agreement.unchecked: "could not be checked",
}


def board_setup(board: Board) -> str:
    parts = [
        board.device,
        board.protocol.title,
        "TF32" if board.protocol.precision == "tf32" else None,
        board.dtype,
        f"{plural(board.budget, 'sample')} a problem",
        None if board.is_timed else "no speed-ups",
        "outputs not checked" if board.comparator == UNCHECKED else None,
    ]
    return " · ".join(filter(None, parts))


def win_words(board: Board) -> str:
    return "surely faster than PyTorch eager" if board.is_timed else "right"


def board_answer(board: Board) -> str:
    """Who is ahead, and how surely."""
    if not board.ranked:
        return "Nobody has a rank."
    best, *others = board.ranked
    if not best.won:
        return f"No entrant is {win_words(board)} on any problem yet."
    result = f"{win_words(board)} on {best.won} of {plural(len(best.firsts), 'problem')}"
    if not others:
        return f"{best.title} is the only entrant with a rank. It is {result}."
    if level := [one.title for one in others if one.rank == 1]:
        names, evidence = listing([best.title, *level], 4), _evidence(duel(best, others[0]))
        return f"{names} are level. {best.title} is {result}. {evidence}"
    closest = max((duel(best, one) for one in others), key=lambda one: one.p_value)
    return f"{best.title} is ahead: it is {result}. {_evidence(closest)}"


def duel_answer(found: Duel) -> str:
    ahead, behind = found.ahead.title, found.behind.title
    lead = (
        f"{ahead} is ahead of {behind}" if found.is_decided else f"{ahead} and {behind} are level"
    )
    sides = found.ahead, found.behind
    tally = f"{plural(found.ahead.won, 'win')} against {found.behind.won}"
    if out := [f"{one.title} has no rank: {place_words(one)}." for one in sides if not one.rank]:
        return f"{' '.join(out)} As claimed, {ahead} has {tally} for {behind}."
    return f"{lead}: {tally}. {_evidence(found, ahead)}"


def _evidence(found: Duel, who: str = "It") -> str:
    if not found.only_ahead:
        return f"{found.behind.title} wins the same problems."
    p = "p < 0.001" if found.p_value < 0.001 else f"p = {found.p_value:.2g}"
    if not found.is_decided:
        p += f"; a lead needs p < {SIGNIFICANCE}"
    return (
        f"{who} wins {plural(found.only_ahead, 'problem')} that {found.behind.title} does not, and "
        f"loses {found.only_behind} the other way, which "
        f"{'is beyond' if found.is_decided else 'may be'} chance ({p})."
    )


def compiler_bar(board: Board, others: Iterable[Board]) -> str | None:
    """What torch.compile reaches on the same device, where that is on another board."""
    for other in others:
        for entry in (
            other.ranked if (other.device, other.dtype) == (board.device, board.dtype) else ()
        ):
            if board.is_timed and other is not board and not entry.attempt.submission:
                fast = percent(entry.scores.fast_p[1].value)
                return (
                    f"The bar to clear: {COMPILER} has a fast_1 of {fast} on this device. It was "
                    "timed by another protocol, so it has a board of its own."
                )
    return None


def first_steps(problem_set: ProblemSet, sources: Sources) -> str:
    is_kept = all(problem.digest in sources for problem in problem_set.problems.values())
    problems = problem_set.name + ("" if is_kept else " --checkout DIR")
    return f"kledger evaluate SAMPLES --problems {problems} --record --entrant NAME"


def problem_words(problem: SetProblem) -> str:
    """Its file's name, where that says more, as 19_ReLU does for level1/19."""
    stem = problem.file_name.removesuffix(".py")
    return stem if stem.startswith(problem.name.rpartition("/")[2]) else problem.name


def score_interval(score: Score) -> str:
    return "{:.0%}–{:.0%}".format(*score.interval) if score.interval else ""


def entrant_answer(entry: BoardEntry) -> str:
    board, count = entry.board, plural(len(entry.firsts), "problem")
    place = f"It has no rank: {place_words(entry)}."
    if entry.rank:
        level = [one.title for one in board.ranked if one.rank == entry.rank and one is not entry]
        beside = f", level with {listing(level, 3)}" if level else ""
        place = f"It has rank {entry.rank} of {len(board.ranked)}{beside}."
    verb = "is" if entry.rank else "claims to be"
    return f"{entry.title} {verb} {win_words(board)} on {entry.won} of {count}. {place}"


def place_words(entry: BoardEntry) -> str:
    if entry.rank is None:
        return listing(_NO_RANK[reason] for reason in entry.attempt.reasons)
    is_shared = sum(one.rank == entry.rank for one in entry.board.entries) > 1
    return f"{entry.rank}{'=' * is_shared}"


def check_tally(entry: BoardEntry) -> str:
    checks = entry.attempt.checks
    if not checks.samples:
        return "not checked"
    if refuted := checks.count(Agreement.refuted):
        return f"{refuted:,} of {len(checks.samples):,} refuted"
    kind = Agreement.right if checks.count(Agreement.right) else Agreement.agreed
    held = checks.count(Agreement.right) + checks.count(Agreement.agreed)
    return f"{held:,} of {len(checks.samples):,} {kind}"


def agreement_words(checks: SpotChecks) -> str:
    counts = {words: checks.count(kind) for kind, words in _AGREEMENTS.items()}
    return listing(f"{count:,} {words}" for words, count in counts.items() if count)


def check_words(entry: BoardEntry) -> str:
    """How many claims agreed, and what that bounds."""
    checks = entry.attempt.checks
    if not entry.attempt.submission:
        return "These are runs of the registry. Each run's page gives its evidence."
    if not checks.samples:
        return "No runner has checked it, so these outcomes are the submitter's word."
    tally = agreement_words(checks)
    said = f"Runners drew {plural(len(checks.samples), 'sample')} claimed right: {tally}."
    if checks.count(Agreement.refuted):
        return f"{said} It has no rank."
    wins, false = len(checks.wins), checks.most_false_wins
    if false == wins:
        return said
    if not false:
        return f"{said} So {'all' if wins > 1 else 'its'} {plural(wins, 'winning claim')} held."
    return f"{said} So at most {false} of its {wins} winning claims would not hold, at 95%."


def outcome_words(outcome: Outcome | None) -> str:
    if outcome is None:
        return "no result"
    return ratio(outcome.speedup) if outcome.speedup else outcome.status.words


def recheck_words(again: Recheck) -> str:
    why = f": {again.found.reason}" if again.found.reason else ""
    return f"Runner: {outcome_words(again.found)}, {again.agreement}{why}"


def claim_words(outcome: Outcome | None, checks: SpotChecks) -> str:
    return outcome_words(outcome) + ", refuted" * bool(outcome and has_refuted([outcome], checks))


def has_refuted(outcomes: Iterable[Outcome], checks: SpotChecks) -> bool:
    rechecks = filter(None, (checks.samples.get(one.key) for one in outcomes))
    return any(one.agreement is Agreement.refuted for one in rechecks)


def score_cells(entry: BoardEntry) -> dict[str, str]:
    """By heading. All entries of a board have the same headings."""
    board, scores = entry.board, entry.scores

    def share(one: Score | None) -> str:
        return f"{one.value:.0%}" if one else "–"

    cells = {}
    if board.is_timed:
        cells = {
            "surely faster": share(scores.surely_faster),
            "fast_1": share(scores.fast_p.get(1)),
        }
    cells |= {f"pass@{k}": share(scores.pass_at_k.get(k)) for k in (1, board.budget)}
    if board.is_timed:
        cells["geo. mean"] = ratio(scores.geometric_mean.value) if scores.geometric_mean else "–"
    if any(o and o.own_code is not None for one in board.entries for o in one.firsts.values()):
        cells["own code"] = share(scores.own_code)
    return cells


def entrant_json(entry: BoardEntry, *, with_outcomes: bool = False) -> dict[str, Any]:
    attempt, checks = entry.attempt, entry.attempt.checks
    document = {
        "key": attempt.key,
        "title": entry.title,
        "name": attempt.name,
        "settings": attempt.settings,
        "submission": attempt.submission and attempt.submission.digest,
        "environment": attempt.environment.digest,
        "rank": entry.rank,
        "reasons": attempt.reasons,
        "scores": entry.scores.document(),
        "missing": entry.missing,
        "spotCheck": {
            "records": [check.digest for check in checks.signed],
            "drawn": len(checks.samples),
            **{kind.value: checks.count(kind) for kind in Agreement},
            "wins": len(checks.wins),
            "mostFalseWins": checks.most_false_wins,
            "answer": check_words(entry),
        },
    }
    if with_outcomes:
        document["outcomes"] = msgspec.to_builtins(attempt.outcomes)
        document["rechecks"] = [
            msgspec.to_builtins(one.found) | {"agreement": one.agreement}
            for one in checks.samples.values()
        ]
    return document


def board_json(board: Board) -> dict[str, Any]:
    return {
        "key": board.key,
        "problemSet": board.problem_set.digest,
        "device": board.device,
        "environment": board.entries[0].attempt.environment.digest,
        "protocol": board.protocol.digest,
        "comparator": board.comparator,
        "dtype": board.dtype,
        "samplesPerProblem": board.budget,
        "rankedBy": "surelyFaster" if board.is_timed else "firstSampleRight",
        "answer": board_answer(board),
        "leftOut": board.left_out,
        "entrants": [entrant_json(entry) for entry in board.entries],
        "pairs": [_pair_json(one) for one in duels_of(board)],
    }


def set_json(problem_set: ProblemSet) -> dict[str, Any]:
    named = {key: getattr(problem_set, key) for key in ("digest", "name", "title")}
    return named | {"problems": len(problem_set.spec["problems"])}


def boards_json(boards: dict[ProblemSet, list[Board]]) -> dict[str, Any]:
    return {
        "problemSets": [set_json(one) for one in boards],
        "boards": [board_json(board) for some in boards.values() for board in some],
    }


def _pair_json(found: Duel) -> dict[str, Any]:
    keys = [found.ahead.attempt.key, found.behind.attempt.key]
    has_winner = found.is_decided and found.ahead.rank and found.behind.rank
    return {"entrants": keys, "winner": keys[0] if has_winner else None, "p": found.p_value}


def duel_json(found: Duel) -> dict[str, Any]:
    ahead, behind = found.ahead, found.behind
    return _pair_json(found) | {
        "board": ahead.board.key,
        "answer": duel_answer(found),
        "problems": {
            problem: msgspec.to_builtins([first, behind.firsts[problem]])
            for problem, first in ahead.firsts.items()
        },
    }
