"""Search on uneven data, and the filters that read its queries, in Chromium."""

import random

import pytest
from playwright.sync_api import expect
from search_answers import answered, check, in_script
from uneven_site import QUERIES, SEVERAL_GPUS

from browsing import NEEDS_CHROMIUM, served
from kledger import search
from kledger.site import addresses

pytestmark = NEEDS_CHROMIUM
FP8_PAGE = "topics/gemm/nvidia-h100-sxm5/fp8-e4m3/"


@pytest.fixture(scope="module")
def address(uneven):
    with served(uneven.site) as at:
        yield at


def test_the_script_answers_as_the_command_does(page, address, uneven):
    dice, words = random.Random(29), " ".join([*QUERIES, *SEVERAL_GPUS]).split()
    mixed = [" ".join(dice.sample(words, dice.randint(2, 5))) for _ in range(150)]
    queries = [*QUERIES, *SEVERAL_GPUS, *(query for query in mixed if "<" not in query)]
    for query, answer in in_script(page, address, dict.fromkeys(queries)).items():
        assert answer == answered(uneven, query), query
        if query in QUERIES:
            check(query, answer, QUERIES)


def test_the_topics_card_opens_the_dtype_that_was_asked_for(page, address):
    page.goto(f"{address}search/?q=gemm h100 bf16 n=4096")
    page.locator("#offers a").first.click()
    expect(page.locator("[aria-label=Dtype] [aria-current]")).to_have_text("bf16")


def filtered(page, query):
    """The comparisons that the first filter leaves, by their anchors."""
    box = page.get_by_label("Filter rows").first
    box.evaluate("(box, query) => { box.value = query; return box.oninput(); }", query)
    links = box.locator("xpath=following::table[1]").locator("tr:not([hidden]) a[href*='#c-']")
    return {href.partition("#")[2] for href in links.evaluate_all("all => all.map(a => a.href)")}


def searched(uneven, query):
    hits = search(uneven.standings, query)
    return {addresses.anchor(hit.entry.comparison) for hit in hits if not hit.differences}


def test_a_topics_filter_keeps_what_search_finds(page, address, uneven):
    page.goto(address + FP8_PAGE)
    counts = {"70b m=1": 1, "llama-3-70b": 6, "decode": 6, "batch 16": 2, "m=16..128 7168": 3}
    for query, count in (counts | {"hopper w8a8 1k tokens": 2, "m=2": 0, "a100": 0}).items():
        rows = filtered(page, query)
        assert rows == searched(uneven, f"fp8 gemm {query}") and len(rows) == count, query
    assert "search/?q=a100" in page.get_by_role("link", name="Search all").get_attribute("href")
    assert len(filtered(page, "deepse")) == len(filtered(page, "qk")) == 6
    assert len(filtered(page, "m=")) == 6
    expect(page.get_by_role("status").first).to_contain_text("needs a whole number")


def operation_page(uneven, title):
    tables = uneven.standings.comparisons
    return addresses.operation(next(c.operation for c in tables if title in c.operation.title))


def test_an_operations_filter_finds_rows_on_its_other_pages(page, address, uneven):
    page.goto(address + operation_page(uneven, "GEMM, bf16"))
    own = filtered(page, "")
    for query in ("H200", "h100 70b m=1"):
        assert filtered(page, query) == searched(uneven, f"bf16 gemm {query}") != set()
    assert filtered(page, "") == own and len(own) < 24
    [elsewhere, *_] = sorted(filtered(page, "H200") - own)
    page.click(f".glance a[href$={elsewhere}]")
    expect(page.locator("section:target")).to_contain_text("H200")


def test_the_operations_are_filtered_by_any_gpu_kernel_or_model(page, address):
    page.goto(f"{address}operations/")
    for query, titles in {
        "l40s": ["Decode attention"],
        "triton": ["RMSNorm", "Softmax"],
        "matmul llama 70b e4m3": ["GEMM, fp8"],
        "sofmax fwd": ["Softmax"],
    }.items():
        page.get_by_label("Filter rows").fill(query)
        expect(page.locator("tbody tr:visible a")).to_have_count(len(titles))
        expect(page.locator("tbody tr:visible a")).to_contain_text(titles)


def test_a_filter_that_cannot_load_says_so_and_tries_again(page, address):
    page.goto(address + FP8_PAGE)
    page.route("**/index/root.json", lambda route: route.fulfill(status=503), times=1)
    assert len(filtered(page, "m=1")) == 12
    expect(page.get_by_role("status").first).to_contain_text("Not filtered: the site answered 503")
    assert len(filtered(page, "m=1")) == 2


def test_back_restores_a_tables_order_filter_and_place(page, address, uneven):
    page.goto(address + operation_page(uneven, "GEMM, bf16"))
    for _ in range(2):
        page.get_by_role("button", name="Workload").click()
    filtered(page, "m>1")
    link = page.locator(".glance tr:visible a[href*=page-]").last
    link.focus()
    state = """() => [scrollY, document.querySelector(".glance").scrollTop,
        document.activeElement.href, document.querySelector(".glance").innerText]"""
    before = page.evaluate(state)
    assert before[1] > 0
    link.press("Enter")
    page.wait_for_url("**/page-*/*")
    page.go_back()
    expect(page.locator(".glance a:focus")).to_have_count(1)
    assert page.evaluate(state) == before


def test_the_code_is_a_few_presses_of_tab_away(page, address):
    page.goto(address + FP8_PAGE)
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(":focus")).to_contain_text("Install and call")
    page.get_by_role("button", name="Skip the rows").first.press("Enter")
    page.keyboard.press("Tab")
    assert page.evaluate("""() => document.activeElement.compareDocumentPosition(
        document.querySelector("table.sort")) === Node.DOCUMENT_POSITION_PRECEDING""")
