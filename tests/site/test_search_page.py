"""The search page in Chromium, and its script against the Python that it mirrors."""

import os
import random
from urllib.parse import quote

import pytest
from sample_site import HOSTILE
from search_answers import answered, check, in_script
from search_cases import CASES
from typed_queries import QUERIES

from browsing import NEEDS_CHROMIUM, served
from kledger import LedgerError
from kledger.bundled import BUNDLED
from kledger.searching.manual import manual_places

AXE = BUNDLED / ".tools/node_modules/axe-core/axe.min.js"
REQUIRED = bool(os.environ.get("KLEDGER_TEST_ALL"))
pytestmark = NEEDS_CHROMIUM


@pytest.fixture(scope="module")
def address(realistic):
    with served(realistic.site) as at:
        yield at


def ready(page):
    page.wait_for_selector("#results[data-ready]", state="attached")


def ask(page, address, query):
    page.goto(f"{address}search/?q={quote(query)}")
    ready(page)


def shown(page):
    return page.locator("#results .operation").all_text_contents()


def test_the_script_answers_each_typed_query_as_the_command_does(page, address, realistic):
    for query, answer in in_script(page, address, QUERIES).items():
        check(query, answer)
        assert answer == answered(realistic, query), query


def test_the_script_and_the_command_agree_on_random_queries(page, address, realistic):
    dice = random.Random(18)
    words = " ".join([*QUERIES, *list(CASES)[:-1], "constructor __proto__ é 行列 * 0 , ."]).split()
    queries = {dice.choice(" _").join(dice.sample(words, dice.randint(1, 4))) for _ in range(150)}
    for query, answer in in_script(page, address, sorted(queries)).items():
        if isinstance(answer, str):
            with pytest.raises(LedgerError, match=answer.split()[-1]):
                answered(realistic, query)
        else:
            assert answer == answered(realistic, query), query


def test_filters_errors_and_hostile_text(page, sample):
    with served(sample.site) as address:
        for query, answer in in_script(page, address, CASES).items():
            if isinstance(CASES[query], str):
                assert CASES[query] in answer
            else:
                assert answer == answered(sample, query), query
        ask(page, address, "softmax")
        assert page.locator("#results a").first.text_content() == HOSTILE
        ask(page, address, "<b>colour:red")
        assert 'unknown filter "<b>colour"' in page.inner_text("#status")


def test_a_row_leads_to_its_table_and_a_topic_is_offered_above(page, address):
    ask(page, address, "gemm b200 m=16 n=7168")
    assert page.inner_text("#status") == "2 results."
    assert page.get_attribute("#offers a", "href") == "../topics/gemm/nvidia-b200/bf16/"
    assert "1.50× faster than SGLang" in page.inner_text("#results li")
    page.locator("#results a").first.click()
    assert "m=16, n=7168" in page.inner_text(":target")


def test_an_operation_with_no_results_is_offered_with_its_topic(page, address):
    for place, heading in enumerate(["Sampling", "Top-k (standard)"]):
        ask(page, address, "top-k")
        assert page.inner_text("#status") == "No results yet for “Top-k (standard)”."
        page.locator("#offers a").nth(place).click()
        page.wait_for_selector(f"h1:has-text('{heading}')")
    ask(page, address, "rmsnorm")
    assert "source not known" in page.inner_text("#results li")


def test_the_example_in_the_box_matches(page, address):
    page.goto(address)
    ask(page, address, example := page.get_attribute(".ask input", "placeholder"))
    assert example.startswith("gemm ") and page.inner_text("#status") == "1 result."


def test_every_place_in_the_manual_is_on_the_site(realistic):
    for address in {place.address for place in manual_places()}:
        path, _, anchor = address.partition("#")
        html = (realistic.site / path / "index.html").read_text("utf-8")
        assert not anchor or f'id="{anchor}"' in html, address


def test_show_more_keeps_the_order_and_the_keyboards_place(page, address, realistic):
    ask(page, address, "nvidia")
    for count in (20, 40):
        page.get_by_role("button", name="Show more").press("Enter")
        page.wait_for_selector(f"#results li:nth-child({count + 1}) a:focus")
    assert shown(page) == [row.split(" · ")[0] for row in answered(realistic, "nvidia")["rows"]]
    assert page.is_hidden("#more")


@pytest.mark.parametrize("fail", [lambda r: r.abort(), lambda r: r.fulfill(status=503)])
def test_a_failed_fetch_loses_nothing(page, address, realistic, fail):
    page.route("**/index/root.json", fail, times=1)
    ask(page, address, "nvidia")
    assert "could not be loaded" in page.inner_text("#failure")
    page.get_by_role("button", name="Try again").click()
    page.wait_for_selector("#results li")
    first = shown(page)
    page.route("**/index/*.json", fail, times=1)
    page.get_by_role("button", name="Show more").press("Enter")
    page.wait_for_selector("#more:focus:text('Try again')")
    assert shown(page) == first
    for count in (20, 40):
        page.press("#more", "Enter")
        page.wait_for_selector(f"#results li:nth-child({count + 1})")
    assert shown(page) == [row.split(" · ")[0] for row in answered(realistic, "nvidia")["rows"]]
    assert page.inner_text("#failure") == ""


def test_back_restores_the_query_the_rows_and_the_place(page, address):
    ask(page, address, "nvidia")
    page.click("#more")
    link = page.locator("#results li:nth-child(35) a").first
    link.focus()
    before = shown(page), page.evaluate("scrollY")
    assert before[1] > 600
    link.press("Enter")
    page.wait_for_url("**/operations/**")
    page.go_back()
    ready(page)
    assert (shown(page), page.evaluate("scrollY")) == before
    assert page.locator("#results li:nth-child(35) a:focus").count() == 1
    for box in (".ask input", ".kl-top input"):
        page.fill(box, "softmax")
        page.press(box, "Enter")
        page.wait_for_url("**?q=softmax")
        page.go_back()
        ready(page)
        assert [page.input_value(b) for b in (".ask input", ".kl-top input")] == ["nvidia", ""]
        assert shown(page) == before[0]


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_results_fit_the_width_and_pass_axe(page, address, scheme, width):
    page.set_viewport_size({"width": width, "height": 700})
    page.emulate_media(color_scheme=scheme)
    ask(page, address, "flash attention backward h200")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.get_attribute("#offers a", "href") == "../topics/prefill-attention/"
    value = page.locator("#results b").first.bounding_box()
    assert value["x"] + value["width"] <= width and value["y"] < 700
    if not (AXE.exists() or REQUIRED):
        pytest.skip("no axe-core; .ci/run installs it")
    page.evaluate(AXE.read_text())
    violations = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    assert [v["id"] for v in violations if v["impact"] in ("serious", "critical")] == []
