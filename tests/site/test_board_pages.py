import json
import random
from types import SimpleNamespace

import pytest

from board_scenes import Contest, outcome
from browsing import CHROMIUM, served
from factories import Signer
from kledger import open_registry, rank
from kledger.ranking.boards import all_boards
from kledger.site import addresses
from kledger.site.board_pages import fast_curves
from kledger.site.build import build_site

HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("boards")
    (root / "registry").mkdir()
    contest, signer = Contest(12), Signer("lab")
    failed = outcome("p11", "compile_error", reason=f"no such name {HOSTILE}")
    good = contest.enter("good", [[2.0, 0.4]] * 11 + [failed], lambda o: f"k = {HOSTILE}".encode())
    contest.enter(HOSTILE, [[0.9, "timeout"]] * 9)
    contest.check(signer, good, [2.1] * 11)
    contest.check(signer, contest.enter("liar", [[3.0, 3.0]] * 12), [1.0])
    contest.add(Contest(3, "empty").set)
    contest.store(root)
    build_site(registry := open_registry(root), root / "site")
    [board] = all_boards(rank(registry))[contest.set]
    return SimpleNamespace(root=root, site=root / "site", board=board)


def page(built, address):
    text = (built.site / address / "index.html").read_text()
    assert HOSTILE not in text
    return text


def test_the_pages_answer_first(built):
    good, hostile, liar = built.board.entries
    assert "--problems empty --checkout DIR --record" in page(built, "boards/")
    text = page(built, addresses.board(built.board.key))
    assert text.index("good is ahead") < text.index("<table") < text.index("<svg")
    assert (text.count("<polyline"), "failed its spot check" in text) == (2, True)
    text = page(built, addresses.entrant(good))
    assert "no such name &lt;img" in text and "all 11 winning claims held" in text
    assert "Runner: 1.00×, refuted" in page(built, addresses.entrant(liar))
    for address in (addresses.entrant(liar), addresses.duel(liar, good)):
        assert page(built, address).count('bad">3.00×, refuted') == 1
    assert page(built, addresses.entrant(hostile)).count("Counted as failed") == 3
    assert "11 wins against 0" in page(built, addresses.duel(hostile, good))


def test_the_command_and_the_api_agree(built, kledger):
    def printed(*arguments):
        return json.loads(
            kledger("board", *arguments, "--root", built.root, "--format", "json").out
        )

    def published(name):
        return json.loads((built.site / name).read_text())

    good = built.board.entries[0]
    assert printed() == published("api/v1/boards.json")
    [board] = printed("drills")["boards"]
    assert [(e["rank"], e["scores"]["fastP"]["1"]) for e in board["entrants"]] == [
        (1, 11 / 12),
        (2, 0),
        (None, 1),
    ]
    [entrant] = printed("drills", "GOOD")["entrants"]
    assert entrant == published(addresses.api("entrants", good.attempt.key))
    [pair] = printed("drills", "liar", "good")["comparisons"]
    assert (pair["winner"], len(pair["problems"])) == (None, 12)
    assert [one["winner"] for one in board["pairs"]] == [good.attempt.key, None, None]
    for arguments, words in {
        ("drills",): "11 of 11 agreed",
        ("drills", "good"): "compile error",
        ("drills", "good", HOSTILE): "good is ahead of",
        ("drills", "liar", "good"): "3.00×, refuted",
        ("drills", "liar", HOSTILE): "liar has no rank: failed its spot check. As claimed,",
        ("drills", "liar"): "Runner: 1.00×, refuted",
        ("drils",): "it has drills and empty",
        ("drills", "nobody"): "there are:",
        ("drills", "good", "good"): "not two entrants",
    }.items():
        done = kledger("board", *arguments, "--root", built.root)
        assert words in done.out + done.err


def test_a_curve_is_fast_p_at_every_tick():
    rng, contest = random.Random(0), Contest(40)
    contest.enter("a", [rng.choice([2 ** rng.uniform(-4, 5), "timeout"]) for _ in range(40)])
    chart = fast_curves(contest.boards()[0])
    [(entry, points)], (bottom, *_, top) = chart.curves, [y for y, _ in chart.y_ticks]
    for p, (x, _) in zip((0.5, 1, 2), chart.x_ticks[1:], strict=False):
        y = next(y for at, y in points if at > x)
        assert (bottom - y) / (bottom - top) == pytest.approx(
            entry.scores.fast_p[p].value, abs=1e-3
        )


@pytest.mark.browser
@pytest.mark.skipif(not CHROMIUM, reason="no Chromium")
def test_code_opens_in_place_as_text_and_a_phone_needs_no_scrolling(built, browser):
    good, hostile, _ = built.board.entries
    tab = browser.new_page(viewport={"width": 360, "height": 700})
    with served(built.site) as address:
        pages = addresses.board(built.board.key), addresses.duel(good, hostile)
        for one in ("boards/", *pages, addresses.entrant(good)):
            tab.goto(address + one)
            assert tab.evaluate("document.documentElement.scrollWidth") == 360
        tab.set_viewport_size({"width": 1000, "height": 700})
        tab.locator("a.code").first.click()
        assert tab.locator("td pre:not(:empty)").inner_text() == f"k = {HOSTILE}"
