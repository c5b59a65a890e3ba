import json
import re
import shlex
from xml.etree import ElementTree

import pytest
from sample_site import HOSTILE
from test_pages import Page, broken_links, pages_of

from factories import (
    Scene,
    attestation,
    environment,
    implementation,
    operation,
    workload,
)
from kledger import open_registry, rank
from kledger.hardware.catalog import shipped_hardware
from kledger.ranking.history import changes_of, daily_history
from kledger.ranking.scaling import sweeps
from kledger.records.building import build
from kledger.records.definitions import Project
from kledger.site import addresses, charts
from kledger.site.build import build_site
from kledger.site.colours import Colours

ATOM = "{http://www.w3.org/2005/Atom}"
SOURCE = {"sourceNative": {"source": "elsewhere"}}
CPU = environment("AMD EPYC 7B13 CPU", "x86_64")


def kernel(of, name, project):
    pin = {"name": "pip", "install": {"kind": "pip", "package": project, "version": "1.2"}}
    call = {"language": "python", "symbol": f"{project}.norms.{name}"}
    return implementation(of, name, labels={"project": project}, buildVariants=[pin], callable=call)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("topics")
    (root / "registry").mkdir()
    scene = Scene(operation(title="RMSNorm", family="norm"))
    scene.records += shipped_hardware()
    acme, _ = (scene.add(build(Project, n, {"name": n.title()})) for n in ("acme", "bolt"))
    old, new = (kernel(scene.operation, name, "acme") for name in ("old", "new"))
    rival = kernel(scene.operation, "rival", "bolt")
    times = {1024: (3000, 2000, 1000), 2048: (2010, 2000, 4000), 4096: (9000, 6000, 6010)}
    for size, row in times.items():
        case = workload(scene.operation, hidden_size=size)
        for day, (one, time) in enumerate(zip((old, new, rival), row, strict=True), start=1):
            run = scene.run(one, time, case=case, day=day, **SOURCE)
    scene.add(attestation(run, "not_reproduced"))
    for one, time in ((old, 9000), (new, 5000)):
        scene.run(one, time, case=workload(scene.operation, dtype="fp32"), **SOURCE)
    for one, mib in ((new, 10), (rival, 20)):
        memory = {"metric": "peak_memory", "unit": "mib", "statistic": "median", "value": mib}
        scene.run(one, None, measurements=[memory], **SOURCE)
    softmax = scene.add(operation("softmax", title="Softmax", family="softmax"))
    for name, time in (("quick", 1000), ("slow", 5000)):
        scene.run(implementation(softmax, name), time, case=workload(softmax), on=CPU)
    hostile = scene.add(operation("hostile", title=HOSTILE, family="other"))
    for day in (1, 2):
        scene.run(implementation(hostile, f"k{day}"), 9000 // day, case=workload(hostile), day=day)
    scene.store(root)
    build_site(open_registry(root), root / "site", url="https://example.org/ledger")
    return root / "site", acme, scene.operation


def words(path):
    return " ".join(Page(path).text.split())


def test_a_topic_says_who_leads_at_each_size_and_how_to_get_it(built):
    site = built[0]
    text = words(site / "topics/rmsnorm")
    assert "Over 3 sizes, no kernel is surely ahead. rival wins at 1 size." in text
    assert "rival, 2.00× faster" in text and "Acme and Bolt are level" in text
    assert "pip install acme==1.2 # In Python: from acme.norms import new" in text
    assert re.search(r"\d+%\s*[\d.]+ GB/s", text)
    assert text.index("Median latency") < text.index("RMSNorm: memory")
    assert "new wins the one size" in words(site / "topics/rmsnorm/nvidia-h100-pcie/fp32")
    assert broken_links(site) == []


def test_a_cpu_result_never_stands_in_for_a_gpus(built):
    site = built[0]
    assert "no GPU result yet" in words(site / "topics/softmax")
    assert "quick" not in words(site / "topics/softmax") + words(site)
    assert "from a CPU" in words(site / "topics/softmax/amd-epyc-7b13-cpu/bf16")


def test_a_project_wins_only_against_others_and_memory_is_not_speed(built):
    html = (built[0] / "gpus/nvidia-h100-pcie/index.html").read_text()
    rows = re.findall(
        r'">(Acme|Bolt)</a>' + r'<td class="n">(?:<a [^>]+>)?(\d+)(?:</a>)?' * 4, html
    )
    speed = [("Acme", "1", "1", "1", "3"), ("Bolt", "1", "1", "1", "3")]
    assert rows == [*speed, ("Acme", "1", "0", "0", "1"), ("Bolt", "0", "0", "1", "1")]


def test_a_run_that_was_not_reproduced_says_so_in_its_table(built):
    site, _, timed = built
    assert words(site / addresses.operation(timed)).count("not reproduced") == 1


def test_a_badge_counts_speed_against_other_projects(built):
    site, acme, _ = built
    badge = ElementTree.parse(site / "badges/acme.svg").getroot()
    assert badge[0].text == "Kernel Ledger: fastest in 1 of 3, level in 1 (unchecked)"
    assert "(https://example.org/ledger/badges/acme.svg)" in words(site / addresses.project(acme))


def test_the_feed_lists_changes_of_first_place_newest_first(built):
    entries = ElementTree.parse(built[0] / "changes/feed.xml").findall(f"{ATOM}entry")
    assert entries[0].find(f"{ATOM}title").text.endswith("H100 PCIe: rival comes first")
    assert entries[0].find(f"{ATOM}link").get("href").startswith("https://example.org/ledger/op")
    assert len({entry.find(f"{ATOM}id").text for entry in entries}) == len(entries) > 3


def test_a_tie_that_only_grows_is_no_news(root):
    scene = Scene()
    for day, (name, time) in enumerate({"a": 100, "b": 100, "c": 50}.items(), start=1):
        scene.run(name, time, day=day)
    scene.store(root)
    standings = rank(open_registry(root))
    history = daily_history(standings.comparisons[0], standings.notices)
    assert (len(history), [reign.since.day for reign in changes_of(history)]) == (3, [3])


def test_a_records_text_stays_text_in_the_feed_and_the_badges(built, sample):
    feed = ElementTree.parse(built[0] / "changes/feed.xml")
    assert any(HOSTILE in title.text for title in feed.iter(f"{ATOM}title"))
    assert "no checked" in ElementTree.parse(sample.site / "badges/hostile.svg").getroot()[0].text


def test_llms_txt_leads_to_the_api_and_the_topics(built):
    site, _, timed = built
    links = re.findall(r"\(https://example.org/ledger/([^)#]+)", (site / "llms.txt").read_text())
    assert len(links) == 6 and all((site / link).exists() for link in links)
    topics = json.loads((site / "api/v1/topics.json").read_text())["topics"]
    assert {t["page"]: t["operations"] for t in topics}["topics/rmsnorm/"] == [timed.digest]


def test_the_command_on_a_runs_page_runs_as_printed(built, kledger):
    site = built[0]
    pages = pages_of(site)
    name, page = next(item for item in pages.items() if item[0].startswith("runs/"))
    [setup] = {link.partition("setups/")[2][:12] for link in page.links if "setups/" in link}
    printed = re.search(r'kledger (attest .*?") in', pages[f"setups/{setup}/index.html"].text)[1]
    command = printed.replace("RUN", name.split("/")[1])
    arguments = *shlex.split(command), "--author", "me", "--dry-run", "--root", site.parent
    assert kledger(*arguments).code == 0


def test_every_winner_has_a_dot_however_many_lines_are_drawn(monkeypatch, root):
    scene = Scene()
    for size in range(1, 10):
        for number in range(1, 10):
            time = 1000 * size if number == size else 3000 * size
            scene.run(f"k{number}", time, case=workload(scene.operation, rows=size))
    monkeypatch.setattr(charts, "MOST_POINTS", 4)
    scene.store(root)
    tables = rank(open_registry(root)).comparisons
    chart = charts.line_chart(sweeps(tables)[0], Colours(tables))
    assert (len(chart.winners), len(chart.series), chart.stride) == (9, 6, 3)
