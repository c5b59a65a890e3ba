"""Pages that open with their answer: topics, models, GPUs side by side, code and losses."""

import json
import random
import re
from itertools import product
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from sample_site import HOSTILE
from test_browser import AXE, REQUIRED
from test_pages import Page, broken_links

from benched import standings_of
from browsing import CHROMIUM, served
from factories import Scene, environment, implementation, operation, protocol, workload
from kledger import open_registry, rank
from kledger.hardware.catalog import shipped_hardware
from kledger.ranking.across_gpus import gpu_tables
from kledger.ranking.project_wins import project_wins
from kledger.records.building import build
from kledger.records.definitions import Project, WorkloadCase
from kledger.records.notices import Amendment
from kledger.records.runs import ONLY_PYTORCH
from kledger.site import addresses, publisher
from kledger.site.build import build_site
from kledger.site.colours import Colours
from kledger.site.rate_chart import rate_chart
from kledger.topics.models import MODELS, Phase

H100, H200, L40S = map(environment, ("NVIDIA H100 80GB HBM3", "NVIDIA H200", "NVIDIA L40S"))
TOKENS, WEIGHTS = (1, 8, 16, 64, 4096), ((6144, 4096), (4096, 4096))
COMMIT = "c" * 40
SCRIPT = f"https://example.org/bench/blob/{COMMIT}/gemm.py#L10-L20"
SOURCE = {
    "sourceNative": {"source": "paper"},
    "measurements": [
        {"metric": "noise_floor", "unit": "ratio", "statistic": "maximum", "value": 0.2}
    ],
    "evidence": {"harness": {"repository": "https://example.org/bench", "commit": COMMIT}},
}


def gemm(name, title):
    def tensor(name, *shape):
        return {"name": name, "tensor": {"shape": list(shape), "dtype": "bf16"}}

    axes = {axis: {"role": "variable", "type": "integer"} for axis in "mnk"}
    inputs, outputs = [tensor("x", "m", "k"), tensor("w", "n", "k")], [tensor("y", "m", "n")]
    return operation(name, title, family="gemm", axes=axes, inputs=inputs, outputs=outputs)


def case(of, m, n, k):
    spec = workload(of).spec | {"axes": {"m": m, "n": n, "k": k}, "tensors": {}}
    return build(WorkloadCase, f"{of.name}-{m}-{n}-{k}", spec, description=HOSTILE)


def engine(of, project):
    clone = {"kind": "git", "repository": f"https://example.org/{project}"}
    return implementation(
        of,
        f"{project}-{of.name}",
        f"{project.title()} kernel",
        {"project": project},
        callable={"language": "python", "symbol": f"{project}.Linear", "interface": "cutlass"},
        buildVariants=[{"name": "git", "install": clone}],
    )


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Acme leads Bolt for decoding. Cato is level with Acme, and was timed on the H100 alone."""
    root, scene = tmp_path_factory.mktemp("answers"), Scene(gemm("gemm", "GEMM"))
    scene.records.remove(scene.workload)
    scene.records += shipped_hardware()
    names = "acme", "bolt", "cato", "idle"
    projects = {name: scene.add(build(Project, name, {"name": name.title()})) for name in names}
    kernels = {name: scene.add(engine(scene.operation, name)) for name in names}
    for m, (n, k) in product(TOKENS, WEIGHTS):
        size = case(scene.operation, m, n, k)
        for gpu, factor in ((H100, 1), (H200, 0.95), (L40S, 4)):
            ns = round(factor * n * (10 if m <= 64 else 100))
            scene.run(kernels["acme"], ns, case=size, on=gpu, **SOURCE)
            scene.run(kernels["bolt"], ns * (2 if m <= 64 else 1), case=size, on=gpu, **SOURCE)
        scene.run(kernels["cato"], n * (11 if m <= 64 else 101), case=size, on=H100, **SOURCE)
    backward = scene.add(gemm("backward", "GEMM, backward"))
    scene.run(engine(backward, "acme"), 10**7, case=case(backward, 64, 28672, 4096), on=H100)
    amended = {"url": SCRIPT, "install": "pip install bolt==2", "issuedAt": "2026-06-01T00:00:00Z"}
    scene.add(build(Amendment, "script", {"target": kernels["bolt"].digest, **amended}))
    (root / "registry").mkdir()
    scene.store(root)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(publisher, "PAGE_BYTES", 14_000)
        build_site(registry := open_registry(root), root / "site")
    return SimpleNamespace(
        site=root / "site",
        operation=scene.operation,
        projects=projects,
        kernels=kernels,
        standings=rank(registry),
    )


def words(built, address):
    return " ".join(Page(built.site / address).text.split())


def html(built, address):
    return (built.site / address / "index.html").read_text()


def all_pages(built, first):
    more = sorted((built.site / first).glob("page-*"))
    return "".join(html(built, page) for page in (first, *more))


def test_a_topic_opens_with_what_to_use_then_a_chart_then_its_table(built):
    page = html(built, "topics/gemm/nvidia-h200/bf16")
    parts = "Use Acme kernel for decoding.", "No clear choice at 4,096 tokens.", "<svg", "<table"
    assert sorted(parts, key=page.index) == list(parts)
    assert "TFLOP/s</text>" in page and 'class="peak"' in page
    assert "Not in this comparison: Cato" in words(built, "topics/gemm/nvidia-h200/bf16")
    assert "Not in this" not in words(built, "topics/gemm/nvidia-h100-sxm5/bf16")
    assert "Use Acme kernel for decoding." in words(built, "")
    assert broken_links(built.site) == []


def test_the_chart_draws_rates_under_the_peak(built):
    standings = built.standings
    tables = [c for c in standings.comparisons if c.environment == H200]
    colours = Colours(standings.comparisons)
    chart = rate_chart(tables, tables[0].ranked, standings.rooflines, colours)
    (_, _, acme), (_, _, bolt) = chart.series
    assert (chart.x_label, len(acme)) == ("m", len(TOKENS))
    assert chart.note == "Each point is a geometric mean over 2 shapes."
    assert chart.peak[0][1] < acme[0][1] < bolt[0][1] and acme[-1] == bolt[-1]
    scattered = rate_chart(tables[::3], tables[0].ranked, standings.rooflines, colours)
    assert scattered.x_label == "GFLOP in a call"
    few_tokens = [table for table in tables if table.workload.axes["m"] <= 64]
    assert rate_chart(few_tokens, tables[0].ranked, standings.rooflines, colours).y_label == "GB/s"


def test_a_project_keeps_its_colour(built):
    pages = [html(built, f"topics/gemm/nvidia-{gpu}/bf16") for gpu in ("h200", "h100-sxm5")]
    pages.append(html(built, addresses.operation(built.operation)))
    legends = {found for page in pages for found in re.findall(r'"(s\d)"></i>(\w+) kernel', page)}
    assert len(legends) == len(dict(legends)) == 3


def test_a_workload_is_seen_on_every_gpu_with_ratios_and_noise(built):
    text = words(built, addresses.across_gpus(built.operation))
    assert "Against NVIDIA H100 SXM5" in text
    assert "NVIDIA H200 is within noise of it and NVIDIA L40S is about 4.0× slower." in text
    assert "61.4 µsAcme kernel58.4 µs ≈1.05×Acme kernel246 µs 0.25×Acme kernel" in text
    assert "differ by a steady 10%" in text and "a noise of 20% for one time" in text
    assert HOSTILE[:40] in text


def test_gpus_get_no_ratio_across_methods_and_no_row_across_sources():
    scene = Scene()
    scene.run("a", 100, on=H100, **SOURCE)
    scene.run("a", 50, on=H200, protocolDigest=scene.add(protocol("other")).digest, **SOURCE)
    scene.run("a", 10, on=L40S, sourceNative={"source": "rival"})
    standings = standings_of(scene)
    [table] = gpu_tables(standings.comparisons, standings)
    assert len(table.columns) == 2 and not list(table.means())
    assert [table.ratio(table.rows[0], column) for column in table.columns] == [None, None]


def test_a_caveat_goes_with_its_kernels_name_on_every_page(tmp_path):
    about = "Timed elsewhere. " * 20 + "Its vectors are shorter than the model's."
    scene = Scene(gemm("gemm", "GEMM"))
    scene.operation.metadata["description"] = about
    scene.records.remove(scene.workload)
    projects = [scene.add(build(Project, name, {"name": name})) for name in ("acme", "bolt")]
    acme, bolt = (scene.add(engine(scene.operation, name)) for name in ("acme", "bolt"))
    plain = [{"metric": ONLY_PYTORCH, "unit": "count", "statistic": "maximum", "value": 1}]
    for m in (1, 8):
        size = case(scene.operation, m, 4096, 4096)
        scene.run(acme, 10**5, case=size, on=H100, measurements=plain)
        scene.run(bolt, 10**6, case=size, on=H100)
    (tmp_path / "registry").mkdir()
    scene.store(tmp_path)
    build_site(open_registry(tmp_path), tmp_path / "site")
    built = SimpleNamespace(site=tmp_path / "site")
    caveat = "PyTorch operators only"
    topic = words(built, "topics/gemm")
    assert about in topic and f"Acme kernel ran {caveat}." in topic
    assert caveat in re.search("<thead>.*?<tbody>", html(built, "topics/gemm"))[0]
    assert f"Acme kernel acme {caveat}" in words(built, "gpus/nvidia-h100-80gb-hbm3")
    for address in ("changes", addresses.project(projects[0]), addresses.losses(projects[1])):
        assert f"Acme kernel {caveat}" in words(built, address), address
        assert f"Bolt kernel {caveat}" not in words(built, address)


def test_a_models_page_gives_each_layers_kernel_and_its_gaps(built):
    decoding, _, prefill = words(built, "models/llama-3-8b/nvidia-h200/tp1").partition("Prefill")
    assert "Decoding 2 of 9 layers measured" in decoding
    assert re.search(
        r"QKV GEMMm=64, n=6144, k=4096 .*? Acme kernel unchecked2.00× faster than Bolt kernel. "
        r"Not in this table: Cato. 58.4 µs\d+%",
        decoding,
    )
    assert "MLP gate and upn=28672, k=4096" in decoding.partition("Nobody has measured")[2]
    assert "m=4096, n=6144" in prefill and "Level: their values are equal" in prefill
    assert "backward" not in words(built, "models/llama-3-8b/nvidia-h100-sxm5/tp1")
    split = words(built, "models/llama-3-8b/nvidia-h200/tp4")
    assert "QKVn=1536, k=4096 · measured when split over 1 GPU" in split
    assert not (built.site / "models/qwen3-32b").exists()


def test_the_layers_have_the_shapes_that_a_source_times_for_them():
    """The importer's table was written apart from the models' own figures."""
    from kledger.importers.aiconfigurator.models import model_of, well_known
    from kledger.importers.aiconfigurator.operations import Kind

    for kind in Kind:
        for shapes in well_known(kind):
            axes = {axis: sizes[0] for axis, sizes in shapes.items()}
            phase = Phase.prefill if kind is Kind.prefill else Phase.decoding
            named = [model for model in MODELS if model.title in model_of(axes)]
            assert named
            for model in named:
                layers = [one for split in (1, 4, 8) for one in model.layers(phase, split)]
                assert any(one.distance(axes, phase) is not None for one in layers), axes


def test_a_call_that_settings_steer_links_the_script_in_place_of_an_import(built):
    for address in ("topics/gemm", addresses.kernel(built.kernels["bolt"])):
        page, text = Page(built.site / address), words(built, address)
        assert "pip install bolt==2It was timed through bolt.Linear" in text
        assert SCRIPT in page.links and "import Linear" not in text
    page = Page(built.site / addresses.kernel(built.kernels["acme"]))
    assert f"https://example.org/bench/tree/{COMMIT}" in page.links
    assert "Build it as its README says" in page.text and "Build variants" not in page.text


def test_a_project_lists_its_losses_its_kernels_and_who_missed_its_wins(built):
    acme, bolt, idle = (built.projects[name] for name in ("acme", "bolt", "idle"))
    assert "Acme1614030Cato from 16" in words(built, addresses.project(acme))
    assert f'{addresses.losses(bolt)}">24</a>' in html(built, addresses.project(bolt))
    assert all_pages(built, addresses.losses(bolt)).count("2.00×") == 24
    text = words(built, addresses.project(idle))
    assert "Idle kernel not timed yet" in text and "0 runs" not in text


def test_a_kernels_page_has_every_run_with_the_losses_first(built):
    kernel = built.kernels["bolt"]
    assert "In 30 runs, it is behind in 24 and level in 6." in words(
        built, addresses.kernel(kernel)
    )
    ranks = re.findall(r"<td>(tied #1|#\d)", all_pages(built, addresses.kernel(kernel)))
    assert ranks == ["#2"] * 24 + ["tied #1"] * 6
    listed = json.loads((built.site / addresses.api("records", kernel.digest)).read_text())["runs"]
    assert sorted(run["rank"] for run in listed) == [1] * 6 + [2] * 24


@pytest.mark.parametrize("seed", range(5))
def test_a_listed_loss_is_never_a_winner_and_rivals_differ_in_colour(seed):
    dice, scene = random.Random(seed), Scene()
    kernels = [
        implementation(scene.operation, f"k{n}", labels={"project": f"p{n}"}) for n in range(12)
    ]
    for rows in range(1, 9):
        for kernel in dice.sample(kernels, 3):
            ns = dice.choice([100, 101, 150])
            scene.run(kernel, ns, case=workload(scene.operation, rows))
    tables = standings_of(scene).comparisons
    lost = {entry for tally in project_wins(tables) for entry in tally.lost}
    assert lost == {e for c in tables for e in c.ranked if not (e.is_level or e is c.winner)}
    assert not any(" d" in style for c in tables for style in Colours(tables).styles(c.ranked))


def test_changes_name_todays_leaders_and_ignore_a_slower_rival(root):
    scene = Scene()
    for rows, times in enumerate([(100, 200), (200, 100, 100)], start=1):
        for day, ns in enumerate(times, start=1):
            scene.run(f"k{day}", ns, day=day, case=workload(scene.operation, rows))
    scene.store(root)
    build_site(open_registry(root), root / "site")
    titles = ElementTree.parse(root / "site/changes/feed.xml").findall("{*}entry/{*}title")
    assert [title.text.rpartition(": ")[2] for title in titles] == [
        "k3 and k2 are now level at the top"
    ]
    assert "k3, k2 tie" in " ".join(Page(root / "site/changes").text.split())


@pytest.mark.browser
@pytest.mark.skipif(not ((CHROMIUM and AXE.exists()) or REQUIRED), reason="no Chromium or axe-core")
@pytest.mark.parametrize(("scheme", "width"), [("light", 375), ("dark", 1280)])
def test_the_pages_pass_axe_and_read_the_same_without_scripts(built, browser, scheme, width):
    bolt = built.projects["bolt"]
    paths = ["topics/gemm/", "models/", "models/llama-3-8b/", addresses.losses(bolt)]
    options = {"color_scheme": scheme, "viewport": {"width": width, "height": 800}}
    page, plain = (browser.new_page(java_script_enabled=on, **options) for on in (True, False))
    with served(built.site) as address:
        for path in [*paths, addresses.across_gpus(built.operation)]:
            for one in (page, plain):
                one.goto(address + path)
            said = [
                one.locator(".advice, .answer, h2, td").all_inner_texts() for one in (page, plain)
            ]
            assert said[0] == said[1] != [], path
            page.evaluate(AXE.read_text())
            found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
            serious = [v for v in found if v["impact"] in ("serious", "critical")]
            assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == [], path
            assert page.evaluate("document.documentElement.scrollWidth") <= width, path
        plain.goto(address + "topics/gemm/")
        time = plain.locator("tbody td:nth-child(2)").first
        box = time.bounding_box()
        assert time.inner_text().endswith("µs") and box["x"] + box["width"] <= width
    page.close()
    plain.close()
