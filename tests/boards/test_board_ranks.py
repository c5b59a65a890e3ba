import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from board_scenes import Contest, outcome
from factories import Signer, environment, retraction
from kledger.present.boards import board_answer, check_words
from kledger.ranking.boards import duel
from kledger.ranking.spot_checks import SpotChecks, agreement, draw, wins_of
from kledger.records.canonical import content_digest
from kledger.records.findings import InvalidRecords
from kledger.records.outcomes import code_files, read_code
from kledger.records.sources import SourceFile, Sources

WRONG, REFUSED, UNKNOWN = "incorrect_numerical", "invalid_reference", "incomplete_evidence"


def test_scores_count_every_problem_and_noise_earns_no_rank():
    contest = Contest()
    contest.enter("copier", [1.01] * 20)
    contest.enter("writer", [2.0] * 10 + [WRONG] * 5)
    [board] = contest.boards()
    writer, copier = board.entries
    assert (writer.rank, copier.rank, len(writer.missing)) == (1, 2, 5)
    assert [e.scores.fast_p[1].value for e in board.entries] == [0.5, 1]
    assert [e.scores.pass_at_k[1].value for e in board.entries] == [0.5, 1]
    assert duel(copier, writer).p_value == 2 / 2**10
    assert board_answer(board).startswith("writer is ahead: it is surely faster than PyTorch eager")


def test_a_small_lead_is_level_and_namesakes_are_told_apart():
    contest = Contest()
    contest.enter("m", [2.0] * 12 + [0.5] * 8, settings={"turns": "5", "top_p": "1"})
    contest.enter("m", [0.5] * 10 + [2.0] * 10, settings={"turns": "1", "top_p": "1"})
    assert contest.ranks() == {"m (turns=5)": 1, "m (turns=1)": 1}
    assert "may be chance" in board_answer(contest.boards()[0])


def test_only_like_shares_a_board():
    contest = Contest(2)
    contest.enter("a", [2.0, 2.0])
    contest.enter("other software", [2.0, 2.0], on=environment(software={"driver": "1"}))
    contest.enter("other device", [2.0, 2.0], on=environment("NVIDIA L4", "sm_89"))
    contest.enter("more samples", [[2.0, 2.0], 2.0])
    contest.enter("untimed", ["passed", WRONG])
    assert [len(board.entries) for board in contest.boards()] == [2, 1, 1, 1]


@pytest.mark.parametrize("right", [2.0, "passed"])
def test_an_entrant_with_nothing_right_joins_the_others(right):
    contest = Contest(10)
    contest.enter("none", [WRONG] * 10)
    assert board_answer(contest.boards()[0]) == "No entrant is right on any problem yet."
    contest.enter("all", [right] * 10)
    assert contest.ranks() == {"all": 1, "none": 2}


@pytest.mark.parametrize("excuse", [REFUSED, UNKNOWN])
def test_a_problem_is_left_out_for_all_or_for_nobody(excuse):
    contest = Contest(4)
    contest.enter("excuses", [2.0, excuse, excuse, excuse])
    contest.enter("honest", [2.0, 2.0, WRONG, None])
    [board] = contest.boards()
    assert board.left_out == ["p3"]
    assert [e.scores.pass_at_k[1].value for e in board.entries] == pytest.approx([2 / 3, 1 / 3])


@settings(max_examples=25)
@given(st.lists(st.lists(st.sampled_from([2.0, 0.5]), min_size=12, max_size=12), max_size=5))
def test_an_entrant_that_its_ranks_leader_beats_never_shares_that_rank(tables):
    contest = Contest(12)
    for number, results in enumerate([[2.0] * 11, *tables]):
        contest.enter(f"e{number}", results)
    [board] = contest.boards()
    for entry in board.entries:
        assert not duel(board.entries[entry.rank - 1], entry).is_decided
    assert [e.won for e in board.entries] == sorted((e.won for e in board.entries), reverse=True)


def test_equally_good_entrants_are_seldom_ranked_apart():
    rng, apart = random.Random(1), 0
    for _ in range(100):
        contest, chances = Contest(100), [rng.random() for _ in range(100)]
        for name in "ab":
            contest.enter(name, [2.0 if rng.random() < chance else 0.5 for chance in chances])
        apart += 2 in contest.ranks().values()
    assert apart <= 5


def test_a_refuted_claim_costs_the_rank_until_the_check_is_void():
    def scene():
        contest, signer = Contest(3), Signer("lab")
        return contest, signer, contest.enter("a", [2.0, 2.0, 2.0])

    for found in (WRONG, 1.0):
        contest, signer, submission = scene()
        check = contest.check(signer, submission, [2.1, found])
        assert contest.ranks() == {"a": None}
        for void in (retraction(check), signer.revocation()):
            contest.add(void)
            assert contest.ranks() == {"a": 1}
            contest.records.remove(void)
        contest.check(signer, submission, [None, UNKNOWN], at="2026-06-02T00:00:00Z")
        assert contest.ranks() == {"a": None}, "a check that saw nothing clears nothing"
        contest.check(signer, submission, [None, 2.0], at="2026-06-03T00:00:00Z")
        assert contest.ranks() == {"a": 1}
    contest, signer, submission = scene()
    contest.check(signer, submission, [1.0], product="NVIDIA H200")
    contest.check(signer, submission, [None, WRONG], product="NVIDIA L4", architecture="sm_89")
    [entry] = contest.boards()[0].entries
    assert (entry.rank, "1 right, with a speed-up from another" in check_words(entry)) == (1, True)
    contest.add(retraction(submission))
    assert contest.ranks() == {"a": None}


def test_a_wide_interval_shields_no_claim():
    assert agreement(outcome("p", 3.0, spread=50), outcome("p", 1.0), True) == "refuted"


def test_a_small_win_that_the_runner_does_not_see_is_not_vouched_for():
    contest = Contest(20)
    contest.check(Signer("lab"), contest.enter("a", [1.15] * 20), [1.0] * 8 + [1.1] * 12)
    [entry] = contest.boards()[0].entries
    assert entry.rank == 1
    assert "12 agreed and 8 close" in check_words(entry) and "at most 8 of" in check_words(entry)


def test_the_draw_follows_the_seed_and_favours_wins():
    claims = [outcome(f"p{n}", 2.0 if n % 2 else 0.5, s) for n in range(200) for s in range(3)]
    claims += [outcome("failed", WRONG)]
    first, second = draw(claims, "1"), draw(claims, "2")
    assert first == draw(claims[::-1], "1") != second
    assert (len(first), len(set(first) & set(wins_of(claims)))) == (64, 48)
    assert len(draw(claims, None)) == 600


def test_the_bound_on_false_wins():
    claims = [outcome(f"p{n}", 2.0) for n in range(200)]

    def bound(found):
        checks = SpotChecks(claims)
        checks.add(claims, found, True)
        return checks.most_false_wins

    # Ten false of 200 escape 48 draws 6.0% of the time, and eleven 4.5%.
    assert [bound(claims[:n]) for n in (0, 48, 200)] == [200, 10, 0]
    assert bound([*claims[:47], outcome("p47", UNKNOWN)]) > 10


@given(st.lists(st.binary() | st.just(b"# ==== p, sample 0: 3 bytes ====\nabc\n"), max_size=6))
def test_any_code_comes_back_from_its_files(sources):
    contest = Contest(6)
    submission = contest.enter("a", [2.0] * len(sources), lambda o: sources[int(o.problem[1:])])
    found = read_code(submission, Sources(unfiled=contest.files))
    assert found == {content_digest(code): code for code in sources}


def test_code_is_cut_into_files_that_github_shows():
    code = {f"sha256:{n:064}": bytes(5000) for n in range(2500)}
    listed = [outcome(f"p{n // 10}", WRONG, n % 10, source=d) for n, d in enumerate(code)]
    files = code_files(listed, code)
    assert len(files) < 40 and max(len(file.content) for file in files) < 500_000


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"p1"', b'"p9"', "drills has no such problem"),
        (b'"p1"', b'"p0"', 'repeats sample 0 of "p0", line 2'),
        (b"0.5,", b"5,", "line 2: the speed-up is outside its interval"),
        (b"0.5,", b'0.5,"surelyFaster":true,', "an interval above 1"),
        (b'"passed"', b'"timeout"', "needs a sample that passed"),
        (b'"source"', b'"other"', "whose source is in no file"),
        (b"}\n", b"\n", "line 1"),
    ],
)
def test_outcomes_that_cannot_be_true_are_refused(root, old, new, cause):
    contest = Contest(2)
    honest = contest.records.pop(contest.records.index(contest.enter("a", [2.0, 0.5])))
    contest.files.append(file := SourceFile("o", contest.files[0].content.replace(old, new)))
    manifest = honest.manifest | {"spec": honest.spec | {"outcomes": file.artifact}}
    contest.add(type(honest)(manifest, "sha256:" + "0" * 64))
    with pytest.raises(InvalidRecords, match=cause):
        contest.store(root)


def test_a_spot_check_needs_its_runners_signature(root):
    contest, signer = Contest(1), Signer("lab")
    check = contest.check(signer, contest.enter("a", [2.0]), [WRONG])
    contest.records.pop()
    with pytest.raises(InvalidRecords, match="no Verification signs this spot check"):
        contest.store(root)
    stranger = Signer("other")
    contest.records += [stranger.runner, stranger.sign(check)]
    assert contest.ranks() == {"a": 1}
    with pytest.raises(InvalidRecords, match="signs only its own"):
        contest.store(root)
