"""What a pull request does to the boards: scores, places, and what looks wrong in a submission."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain

from kledger.formatting import listing, plural, ratio
from kledger.grouping import grouped
from kledger.present import boards as words
from kledger.ranking.boards import BoardEntry, boards_of
from kledger.ranking.entrants import is_case_of
from kledger.ranking.groups import SHARED, groups_of
from kledger.ranking.spot_checks import Agreement, agreement
from kledger.ranking.standings import Standings, rank
from kledger.records.boards import ProblemSet, SpotCheck, Submission
from kledger.records.canonical import content_digest
from kledger.records.definitions import Operation, Workload
from kledger.records.findings import FieldFault
from kledger.records.notices import Retraction
from kledger.records.outcomes import Outcome, read_code
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.review.proposal import resolvable
from kledger.review.report import Movement, RankRow
from kledger.review.warnings import TOO_GOOD, RecordWarning, warning

_OUTCOMES = "spec", "outcomes"
_EXAMPLES, _LEADERS_SHOWN = 5, 5
_COMMENT = re.compile(rb"#[^\n]*")
_DOCSTRING = re.compile(rb'\n[ \t]*"""[^"]*(?:"(?!"")[^"]*)*"""')
_INPUTS = re.compile(rb"\ndef get_(?:init_)?inputs\(.*(?:\n(?:[ \t].*|\r)?(?=\n|\Z))*")


class BoardChanges:
    def __init__(
        self, added: Sequence[Record], sets: list[ProblemSet], before: Standings, after: Standings
    ) -> None:
        self._added, self._before, self._after = added, before, after
        self._was = {b.key: b for one in sets for b in boards_of(one, before)}
        self._boards = [board for one in sets for board in boards_of(one, after)]
        self.entries = {e.attempt.key: e for board in self._boards for e in board.entries}

    def movements(self) -> Iterator[Movement]:
        for board in self._boards:
            was = self._was.get(board.key)
            earlier = {entry.attempt.key: entry for entry in was.entries} if was else {}
            rows = [_row(entry, earlier.get(entry.attempt.key)) for entry in board.entries]
            if any(row.mark for row in rows):
                shown = [row for at, row in enumerate(rows) if row.mark or at < _LEADERS_SHOWN]
                title = f"{board.problem_set.title} · {words.board_setup(board)}"
                answer = words.board_answer(board)
                yield Movement(board.key, title, answer, shown, len(rows) - len(shown), True)

    def claims(self) -> Iterator[tuple[Record, str]]:
        for record in self._added:
            if isinstance(record, Submission):
                entry = self.entries[record.digest]
                scores = ", ".join(f"{k} {v}" for k, v in words.score_cells(entry).items())
                stated = ", ".join(f"{k}={v}" for k, v in record.settings.items())
                text = f"{entry.board.problem_set.title}: {words.entrant_answer(entry)} {scores}."
                yield record, text + (f" Settings: {stated}." if stated else "")
            elif isinstance(record, SpotCheck):
                entry = self.entries[record.submission_digest]
                yield record, f"A spot check of {entry.title}. {words.check_words(entry)}"

    def warnings(self) -> Iterator[RecordWarning]:
        for record in self._added:
            if isinstance(record, Submission):
                entry = self.entries[record.digest]
                for find in (
                    _gaps,
                    _claims,
                    self._floors,
                    self._copies,
                    self._refuted,
                    self._others,
                ):
                    yield from ((record, fault) for fault in find(entry))
            elif isinstance(record, Retraction):
                yield from ((record, fault) for fault in self._restored(record))
            elif isinstance(record, ProblemSet):
                known = self._before.registry.all(ProblemSet)
                if any(one.name == record.name or one.title == record.title for one in known):
                    message = f"another problem set is already called {record.title}; rename this"
                    yield record, warning("takes-others-name", ("metadata",), message)

    def _floors(self, entry: BoardEntry) -> Iterator[FieldFault]:
        attempt, registry = entry.attempt, self._after.registry
        problems = entry.board.problem_set.problems
        cases = grouped(
            registry.all(Workload),
            lambda case: registry.get(case.operation_digest, Operation).reference_digest,
        )

        @cache
        def floor(name: str) -> float:
            """The lowest, if several workloads may be the problem. A cast may halve the bytes."""
            problem, setup = problems[name], (attempt.protocol.digest, attempt.environment.digest)
            own = (case for case in cases.get(problem.digest, ()) if is_case_of(problem, case))
            floors = filter(
                None, (self._after.rooflines.floor(case.digest, *setup) for case in own)
            )
            return min((one.byte_ns / 2 if attempt.dtype else one.ns for one in floors), default=0)

        under = [o for o in attempt.outcomes if o.passed and o.ns and o.ns < floor(o.problem)]
        advice = "check that it does all the work"
        yield from _about("below-physical-floor", entry, under, "under the physical floor", advice)

    def _copies(self, entry: BoardEntry) -> Iterator[FieldFault]:
        """Failures are passed over, since they earn nothing."""
        problem_set, sources = entry.board.problem_set, self._after.registry.sources
        own, problems = self._right_code(entry), problem_set.problems
        kept = {name: _bare(sources.read(one.digest) or b"") for name, one in problems.items()}

        def is_reference(one: Outcome, code: bytes) -> bool:
            is_exact = content_digest(_renamed(code)) == problems[one.problem].digest
            return is_exact or _bare(code) == kept[one.problem]

        copies = [one for one, code in own.items() if is_reference(one, code)]
        yield from _about("copies-reference", entry, copies, "the reference's code", "say why")
        rest = {one: (one.problem, _bare(own[one])) for one in own.keys() - copies}
        for other in self.entries.values():
            if other.board.problem_set == problem_set and other.attempt.name != entry.attempt.name:
                theirs = {(o.problem, _bare(code)) for o, code in self._right_code(other).items()}
                same = sorted((one for one in rest if rest[one] in theirs), key=lambda o: o.key)
                what = f"the same code as a sample of {other.title}"
                yield from _about("copies-entrant", entry, same, what, "say whose it is")

    def _refuted(self, entry: BoardEntry) -> Iterator[FieldFault]:
        """Or filing the same claims again would wipe out a failed spot check."""
        board, own = entry.board, self._right_code(entry)
        for other in self.entries.values():
            there, checks = other.board, other.attempt.checks
            is_alike = (there.problem_set, there.device, there.dtype) == (
                board.problem_set,
                board.device,
                board.dtype,
            )
            if other is entry or not is_alike or not checks.count(Agreement.refuted):
                continue
            found = {
                (one.problem, _bare(code)): check.found
                for one, code in self._right_code(other).items()
                if (check := checks.samples.get(one.key)) and check.agreement is Agreement.refuted
            }
            again = [
                one
                for one, code in own.items()
                if (was := found.get((one.problem, _bare(code))))
                and agreement(one, was, there.protocol == board.protocol) is Agreement.refuted
            ]
            what = f"claimed again, after a runner refuted that code for {other.title}"
            yield from _about("retime-disagrees", entry, again, what, "say what has changed")

    def _restored(self, retraction: Retraction) -> Iterator[FieldFault]:
        check = self._after.registry.find(retraction.target_digest, SpotCheck)
        unranked = {e.attempt.key for b in self._was.values() for e in b.entries if not e.rank}
        if check and (key := check.submission_digest) in unranked and self.entries[key].rank:
            message = (
                f"this gives {self.entries[key].title} a rank again, after it failed its spot "
                "check; make sure that the runner was mistaken"
            )
            yield warning("restores-run", ("spec",), message)

    def _right_code(self, entry: BoardEntry) -> dict[Outcome, bytes]:
        submission = entry.attempt.submission
        code = read_code(submission, self._after.registry.sources) if submission else {}
        return {o: code[o.source] for o in entry.attempt.outcomes if o.passed and o.source}

    def _others(self, entry: BoardEntry) -> Iterator[FieldFault]:
        was = self._was.get(entry.board.key)
        for other in was.ranked if was else ():
            if other.attempt.name.casefold() == entry.attempt.name.casefold():
                message = (
                    f"{other.title} is already on this board, and both stay. If this one replaces "
                    f"it, run: kledger retract {other.attempt.key[7:19]} --reason TEXT"
                )
                yield warning("takes-others-name", ("spec", "entrant"), message)
                break
        judged = {one.problem for one in entry.attempt.outcomes if one.is_judged}
        if was and (back := [name for name in was.left_out if name in judged]):
            message = (
                f"{listing((one.title for one in was.entries), _EXAMPLES)} could not run "
                f"{listing(back, _EXAMPLES)}. Now that {entry.title} has, they count as failed"
            )
            yield warning("changes-problems", _OUTCOMES, message)


def board_changes(
    added: Sequence[Record], before: Registry, after: Registry
) -> BoardChanges | None:
    """`after` need only hold what changes. A board also reaches into its problems' operations."""
    if not (sets := list(dict.fromkeys(filter(None, (_set_of(one, after) for one in added))))):
        return None
    kept = _bearing_on(sets, Registry([*after, *before]))
    earlier = (record for record in before if record.digest in kept)
    sides = (resolvable(some, after.sources) for some in (earlier, kept))
    return BoardChanges(added, sets, *map(rank, sides))


def _bearing_on(sets: Sequence[ProblemSet], registry: Registry) -> Registry:
    """The shared records, and the groups of all sets and of these sets' problems."""
    files = {problem.digest for one in sets for problem in one.problems.values()}
    wanted = {one for one in registry.all(Operation) if one.reference_digest in files}
    roots = {*wanted, *registry.all(ProblemSet)}
    shared = [record for record in registry if isinstance(record, SHARED)]
    groups = groups_of(registry, {record.digest for record in shared})
    return Registry(chain(shared, *(one for one in groups if not roots.isdisjoint(one))))


def _renamed(code: bytes) -> bytes:
    return code.replace(b"ModelNew", b"Model")


def _bare(code: bytes) -> bytes:
    """Less comments, docstrings, spacing and get_inputs. Parsing every rival would take minutes."""
    code = _INPUTS.sub(b"", _COMMENT.sub(b"", _DOCSTRING.sub(b"", b"\n" + _renamed(code))))
    return b"".join(code.split())


def _set_of(record: Record, registry: Registry) -> ProblemSet | None:
    while isinstance(record, Retraction):
        record = registry.get(record.target_digest, Record)
    if isinstance(record, SpotCheck):
        record = registry.get(record.submission_digest, Record)
    if isinstance(record, Submission):
        record = registry.get(record.problem_set_digest, Record)
    return record if isinstance(record, ProblemSet) else None


def _row(entry: BoardEntry, was: BoardEntry | None) -> RankRow:
    def state(one: BoardEntry) -> tuple[str, str, str]:
        return words.place_words(one), f"{one.won} of {len(one.firsts)}", words.check_tally(one)

    place, value, evidence = state(entry)
    is_ahead = entry.rank == 1 and place == "1" and len(entry.board.ranked) > 1
    return RankRow(
        entry.attempt.key,
        entry.title,
        f"{value} {'surely faster' if entry.board.is_timed else 'right'}",
        evidence,
        words.place_words(was) if was else "",
        place,
        ("moved" if state(was) != state(entry) else "")
        if was
        else ("new first place" if is_ahead else "new"),
    )


def _about(
    code: str, entry: BoardEntry, found: Sequence[Outcome], what: str, advice: str
) -> Iterator[FieldFault]:
    if found:
        shown = (
            f"{one.problem} #{one.sample}" + (f" at {ratio(one.speedup)}" if one.speedup else "")
            for one in sorted(found, key=lambda one: -(one.speedup or 0))
        )
        which = f"{plural(len(found), 'right sample')} of {entry.title}"
        message = f"{which} {'are' if found[1:] else 'is'} {what}: {listing(shown, _EXAMPLES)}"
        yield warning(code, _OUTCOMES, f"{message}; {advice}")


def _claims(entry: BoardEntry) -> Iterator[FieldFault]:
    right = [one for one in entry.attempt.outcomes if one.passed]
    fast = [one for one in right if (one.speedup or 0) > TOO_GOOD]
    what = f"over {TOO_GOOD} times as fast as PyTorch eager"
    yield from _about("lead-too-good", entry, fast, what, "read the code")
    plain = [one for one in right if one.own_code is False]
    yield from _about("only-pytorch", entry, plain, "only PyTorch", "no kernel of its own ran")


def _gaps(entry: BoardEntry) -> Iterator[FieldFault]:
    submission, board = entry.attempt.submission, entry.board
    unjudged = {
        one.problem for one in entry.attempt.outcomes if not one.is_judged and not one.sample
    }
    absent = [name for name in entry.missing if name not in unjudged]
    lost = [name for name in entry.missing if name in unjudged]
    for code, names, what in (
        ("missing-problems", absent, "has no first sample for {}, counted as failed"),
        ("unjudged-problems", lost, "could not be run on {}, counted as failed"),
        ("unjudged-problems", board.left_out, "could not be run on {}, left out of its scores"),
    ):
        if names:
            said = what.format(plural(len(names), "problem"))
            yield warning(code, _OUTCOMES, f"{entry.title} {said}: {listing(names, _EXAMPLES)}")
    if submission and not submission.license:
        message = (
            f"{entry.title}'s samples name no licence, so nobody may reuse them; give --license"
        )
        yield warning("missing-license", ("spec",), message)
