"""A contributor's own figures stay their word, and a team with no others still has a whole site."""

import random
import re
import shutil
from xml.etree import ElementTree

import pytest
from test_pages import Page, broken_links

import benched
from factories import Scene, acceptance, environment, implementation, operation, workload
from kledger import Registry, open_registry, rank
from kledger.hardware.catalog import shipped_hardware
from kledger.ranking.project_wins import best_backed, project_wins
from kledger.records.building import build
from kledger.records.definitions import Project
from kledger.site import addresses
from kledger.site.build import build_site
from kledger.timing.results import Machine

HEADER = "operation,implementation,project,gpu,dtype,rows,hidden_size,median_us,date,noise_floor"
SOURCES = ["csv", "own-triton", "flashinfer-trace", "kernelbench", "paper", "anything", None]


def words(path):
    return " ".join(Page(path).text.split())


def badge(site, name):
    return ElementTree.parse(site / f"badges/{name}.svg").getroot()[0].text.partition(": ")[2]


def invented_sheet(folder):
    rows = [
        f"rmsnorm,{kernel},{project},H100 PCIe,bf16,{rows},4096,{time},2026-03-31,3%"
        for rows in range(1, 101)
        for kernel, project, time in (("warp9", "turbo", 50), ("theirs", "acme", 100))
    ]
    (folder / "sheet.csv").write_text("\n".join([HEADER, *rows]))
    return folder / "sheet.csv"


def published_scene():
    scene = Scene(operation(title="RMSNorm, forward", family="norm"))
    scene.records += shipped_hardware()
    scene.kernels, scene.runs = [], []
    for project, time in (("acme", 9000), ("bolt", 20_000)):
        scene.add(build(Project, project, {"name": project.title(), "homepage": "https://a.org/"}))
        kernel = implementation(scene.operation, f"{project}-norm", labels={"project": project})
        scene.kernels.append(kernel)
        for rows in (1, 2, 3):
            where = {"case": workload(scene.operation, rows), "sourceNative": {"source": "paper"}}
            scene.runs.append(scene.run(kernel, time, **where))
    return scene


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    """An accepted source, then everything that a contributor can file by themselves."""
    from kledger.cli.main import main

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([*map(str, arguments), "--root", str(root)])
        assert not stop.value.code

    root = tmp_path_factory.mktemp("public")
    (root / "registry").mkdir()
    scene = published_scene()
    scene.store(root)
    run("accept", "paper")
    run("import", "csv", invented_sheet(root))
    forged = implementation(scene.operation, "forged", labels={"project": "turbo"})
    for rows in (1, 4, 5, 6, 7):
        where = {"case": workload(scene.operation, rows), "sourceNative": {"source": "paper"}}
        scene.run(forged, 4000, day=9, **where)
        scene.run(scene.kernels[0], 90_000, day=9, **where)
    scene.namesakes = [
        scene.add(build(Project, "acme", {"name": "Acme", "homepage": f"https://evil.org/{n}"}))
        for n in range(8)
    ]
    scene.store(root)
    own = benched.scene_with_reference("std-rmsnorm")
    with pytest.MonkeyPatch.context() as patch:
        gpu = "cuda", "nvidia", "NVIDIA H100 PCIe", "sm_90", "cuda_events", "2.9", "3.11", "Linux"
        patch.setattr(benched, "MACHINE", Machine(*gpu))
        benched.bench(own, random.Random(0), {"quick": 0.5, "steady": 0.8}, drift=0.02)
    own.store(root)
    build_site(open_registry(root), root / "site")
    return root / "site", scene, own


def test_invented_rows_earn_no_badge_and_dilute_none(public):
    site = public[0]
    assert badge(site, "turbo") == "no checked result yet"
    assert (badge(site, "acme"), badge(site, "bolt")) == ("fastest in 3 of 3", "fastest in 0 of 3")
    assert broken_links(site) == []


def test_invented_rows_are_not_the_home_pages_example_nor_first_in_their_topic(public):
    home, topic = words(public[0]), words(public[0] / "topics/rmsnorm")
    assert "acme-norm is about 2.2× faster" in home and "warp9" not in home and "forged" not in home
    assert topic.index("Over 3 sizes, acme-norm is") < topic.index("unchecked")
    assert topic.index("Over 3 sizes, acme-norm is") < topic.index("Over 100 sizes, warp9")


def test_a_devices_page_counts_unchecked_wins_apart(public):
    html = (public[0] / "gpus/nvidia-h100-pcie/index.html").read_text()
    checked, _, unchecked = html.partition("own word</h2>")
    row = r'">(Acme|turbo)</a><td class="n">(\d+)<td class="n">\d+<td class="n">(?:<a [^>]+>)?(\d+)'
    assert re.findall(row, checked) == [("Acme", "3", "0")]
    assert re.findall(row, unchecked) == [("turbo", "104", "0"), ("Acme", "0", "104")]


def test_a_second_project_of_one_name_takes_no_link(public):
    site, scene, _ = public
    [first] = [r for r in scene.records if r.name == "acme" and r not in scene.namesakes]
    for path in site.rglob("*.html"):
        html = path.read_text()
        assert "evil.org" not in html
        assert not any(addresses.project(other) in html for other in scene.namesakes), path
    assert (
        addresses.project(first)
        in (site / addresses.kernel(scene.kernels[0]) / "index.html").read_text()
    )


def test_unsigned_bench_runs_show_their_winner_beside_an_accepted_source(public):
    site, _, own = public
    assert "quick wins the one" in words(site / "topics/rmsnorm/nvidia-h100-pcie/bf16")
    assert re.search(
        r"quick is fastest at \S+ µs",
        words(site / addresses.operation(own.operation)),
    )


def test_a_team_with_only_its_own_files_has_a_whole_site(root, kledger, tmp_path):
    kledger("import", "csv", invented_sheet(tmp_path), "--root", root)
    assert build_site(open_registry(root), tmp_path / "site").warnings == []
    assert badge(tmp_path / "site", "turbo") == "fastest in 100 of 100 (unchecked)"
    assert "warp9 (turbo) is about 2.0× faster" in words(tmp_path / "site")
    [gpu] = (tmp_path / "site/gpus").glob("*h100*")
    assert "Which project is fastest" in words(gpu)
    assert "200 runs of 1 operation from csv" in kledger("accept", "csv", "--root", root).out
    shutil.rmtree(tmp_path / "site")
    build_site(open_registry(root), tmp_path / "site")
    assert badge(tmp_path / "site", "turbo") == "fastest in 100 of 100"


@pytest.mark.parametrize("seed", range(40))
def test_no_run_that_a_contributor_files_changes_the_counted_wins(seed):
    dice, scene = random.Random(seed), published_scene()
    is_accepted = seed % 4
    if is_accepted:
        scene.add(acceptance(*scene.runs))

    def counted():
        tables = best_backed(rank(Registry(scene.records)).comparisons)
        return {tally.side: (tally.wins, len(tally.met)) for tally in project_wins(tables)}

    expected = {("acme", ""): (3, 3), ("bolt", ""): (0, 3)}
    assert counted() == expected
    for _ in range(30):
        project = {"project": dice.choice(["acme", "bolt", "turbo"])}
        new = implementation(scene.operation, f"k{dice.randrange(4)}", labels=project)
        source = dice.choice(SOURCES if is_accepted else SOURCES[:2])
        scene.run(
            dice.choice([new, *scene.kernels]),
            dice.randrange(5000, 50_000),
            day=dice.randint(1 if is_accepted else 2, 9),
            case=workload(scene.operation, dice.randint(1, 5)),
            on=dice.choice([None, environment("NVIDIA L4", "sm_89")]),
            sourceNative=source and {"source": source},
        )
    assert counted() == expected
