import json
import os

import pytest
from playwright.sync_api import expect
from sample_site import HOSTILE

from browsing import CHROMIUM, served
from kledger.bundled import BUNDLED
from kledger.site import addresses

AXE = BUNDLED / ".tools/node_modules/axe-core/axe.min.js"
REQUIRED = bool(os.environ.get("KLEDGER_TEST_ALL"))
pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(not (CHROMIUM or REQUIRED), reason="no Chromium"),
]


@pytest.fixture(scope="module")
def address(sample):
    with served(sample.site) as at:
        yield at


@pytest.fixture
def open_page(browser, address):
    """Opens pages, and fails the test on a script error, a 404 or a request to another host."""
    faults, pages = [], []

    def admit(route):
        if route.request.url.startswith(address):
            route.continue_()
        else:
            faults.append(route.request.url)
            route.abort()

    def open_(path="", **options):
        page = browser.new_page(**options)
        pages.append(page)
        page.route("**/*", admit)
        page.on("response", lambda reply: reply.status >= 400 and faults.append(reply.url))
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.goto(address + path)
        return page

    yield open_
    for page in pages:
        page.close()
    assert faults == []


def searched(page):
    page.wait_for_selector("#results[data-ready]", state="attached")
    return page


@pytest.mark.parametrize("scripts", [True, False])
def test_home_to_operation_to_run(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    page.get_by_role("link", name="All operations").click()
    page.get_by_role("link", name="RMSNorm", exact=True).click()
    page.locator("section", has_text="1.50× faster").get_by_role("link", name="fused").first.click()
    page.wait_for_url("**/runs/*/")
    assert "#1 of 2" in page.inner_text("main")


def test_search_to_run_to_comparison_with_first_place_by_keyboard(open_page):
    page = open_page()
    page.locator(".ask input").fill("eager hidden_size=4096")
    page.keyboard.press("Enter")
    searched(page).locator("#results a").first.press("Enter")
    page.locator("section:target").get_by_role("link", name="eager").first.press("Enter")
    assert "fused is 1.50× faster than eager, beyond noise" in page.inner_text("#compare")
    page.get_by_role("link", name="See the comparison").press("Enter")
    assert "fused is fastest" in page.inner_text("#main section[id^=c-]:target")


def test_a_runs_page_gains_its_setup_its_citation_and_its_manifest(open_page, sample):
    entry = next(e for e in sample.standings.entries.values() if e.run.title == HOSTILE)
    run, protocol = entry.run, entry.comparison.protocol
    page = open_page(addresses.run(run))
    page.wait_for_selector("footer")
    text = page.text_content("main")
    for shown in (
        run.name,
        run.digest,
        entry.comparison.key,
        protocol.digest,
        f"@misc{{run-{run.short}",
    ):
        assert shown in text
    assert json.loads(page.text_content("[data-field=manifest]"))["spec"] == run.spec
    assert page.get_by_role("link", name="Topics").is_visible()
    form = page.get_by_role("link", name="Report an issue").get_attribute("href")
    assert form.endswith(f"template=report-run.yml&digest={run.digest}")
    page = open_page(addresses.run(run), java_script_enabled=False)
    page.get_by_role("link", name="Protocol, environment and credit").click()
    expect(page.locator("main")).to_contain_text(protocol.digest)
    assert page.get_by_role("link", name="Report an issue").is_visible()


def test_tables_sort_by_value_and_filter(open_page, sample):
    page = open_page(addresses.operation(sample.standings.registry.resolve("rmsnorm")))
    page.locator(".glance").get_by_role("button", name="Value").click()
    assert page.locator(".glance td.n").all_inner_texts()[:2] == ["9.00 µs", "19.0 µs"]
    page = open_page("operations/")
    page.get_by_label("Filter rows").fill("rmsn")
    expect(page.locator("tbody tr:visible")).to_have_count(1)


def test_a_topic_is_read_on_a_phone_by_keyboard_and_without_scripts(open_page):
    page = open_page(java_script_enabled=False, viewport={"width": 375, "height": 800})
    page.get_by_role("link", name="RMSNorm", exact=True).first.press("Enter")
    page.get_by_role("link", name="A100").first.press("Enter")
    page.wait_for_url("**/topics/rmsnorm/*a100*/fp32/")
    box = page.get_by_role("cell", name="70.0 µs").bounding_box()
    assert box["x"] + box["width"] <= 375


@pytest.mark.skipif(not (AXE.exists() or REQUIRED), reason="no axe-core; .ci/run installs it")
@pytest.mark.parametrize(("scheme", "width"), [("dark", 1280), ("light", 375)])
def test_no_serious_fault_of_access_and_no_sideways_scroll(open_page, sample, scheme, width):
    registry = sample.standings.registry
    withdrawn = next(e.run for e in sample.standings.entries.values() if "RETRACTED" in e.reasons)
    paths = ["", "operations/", "gpus/", "gpus/nvidia-h100-pcie/", "changes/", "manual/method/"]
    paths += ["topics/", "topics/rmsnorm/", addresses.project(registry.resolve("acme"))]
    paths += [
        "search/?q=rmsnorm+rows=3",
        addresses.run(withdrawn),
        addresses.kernel(registry.resolve("fused")),
    ]
    for path in [*paths, addresses.operation(registry.resolve("rmsnorm"))]:
        page = open_page(path, color_scheme=scheme, viewport={"width": width, "height": 800})
        if "?q=" in path:
            searched(page)
        page.wait_for_selector("footer")
        page.evaluate(AXE.read_text())
        violations = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        serious = [v for v in violations if v["impact"] in ("serious", "critical")]
        assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == [], path
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path
        page.close()
