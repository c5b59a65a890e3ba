import json
import posixpath
import re
from html.parser import HTMLParser
from urllib.parse import urlsplit

import pytest
from sample_site import HOSTILE

from factories import Scene, implementation, workload
from kledger import LedgerError, Registry, add, open_registry, read_records
from kledger.bundled import BUNDLED
from kledger.present.compare import flatten
from kledger.records.kinds import KINDS
from kledger.records.schema import fields_of, schema_of
from kledger.records.store import store
from kledger.site import addresses, build
from kledger.site.build import build_site
from kledger.site.field_reference import field_reference
from kledger.site.folder import site_folder
from roofline_scenes import matmul_scene


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.text, self.links, self.ids, self.tags = "", [], [], []
        self.feed((path / "index.html" if path.is_dir() else path).read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src", "action")]
        self.ids += [value for name, value in attributes if name == "id"]

    def handle_data(self, data):
        self.text += data


def pages_of(site):
    found = (path for path in site.rglob("*.html") if path.name != "404.html")
    return {path.relative_to(site).as_posix(): Page(path) for path in found}


def broken_links(site):
    pages, broken = pages_of(site), []
    for name, page in pages.items():
        for link in (urlsplit(link) for link in page.links if not link.startswith("https://")):
            target = (
                posixpath.normpath(posixpath.join(posixpath.dirname(name), link.path))
                if link.path
                else name
            )
            target = (
                posixpath.normpath(f"{target}/index.html") if (site / target).is_dir() else target
            )
            exists = (
                not link.scheme and not target.startswith(("/", "..")) and (site / target).exists()
            )
            if not exists or (link.fragment and link.fragment not in pages[target].ids):
                broken.append((name, link.geturl()))
    return broken


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def run_page(sample, fits):
    entry = next(filter(fits, sample.standings.entries.values()))
    return Page(sample.site / addresses.run(entry.run))


def run_text(site, run):
    """Of its page, and of the page of what it shares with other runs."""
    page = Page(site / addresses.run(run))
    [setup] = (link.removeprefix("../../") for link in page.links if "/setups/" in link)
    return page.text + Page(site / setup).text


def test_no_link_or_anchor_is_broken_the_manuals_included(sample):
    assert broken_links(sample.site) == []


def test_a_records_text_stays_text_on_every_page(sample):
    showing = set()
    for name, page in pages_of(sample.site).items():
        if not name.startswith("manual/"):
            assert not {"root", "strong"} & set(page.tags), name
            assert page.tags.count("img") == page.ids.count("badge"), name
            assert "<script>alert" not in (sample.site / name).read_text(), name
            assert "49" not in page.text.split() or "onerror" not in page.text, name
            showing |= {name.split("/")[0]} if HOSTILE in page.text else set()
    kinds = {"index.html", "topics", "operations", "runs", "kernels", "gpus", "projects", "changes"}
    assert showing - {"setups"} == kinds


def test_a_withdrawn_run_keeps_its_page_under_a_banner(sample):
    page = run_page(sample, lambda entry: entry.run.title == "Withdrawn run")
    assert "Retracted on 2026-06-01. The timer was wrong." in page.text
    assert "Not ranked: retracted" in page.text


def test_a_claim_is_shown_beside_its_retime_and_its_roofline(sample):
    text = run_page(sample, lambda entry: entry.primary and entry.value == 20000).text
    for words in (
        "21.0 µs against 20.0 µs here, confirmed",
        "not re-observed recently",
        "Achieved GB/s",
    ):
        assert words in text


def test_an_operations_page_answers_and_lists_exclusions(sample):
    page = Page(sample.site / addresses.operation(sample.standings.registry.resolve("rmsnorm")))
    for words in (
        "fused is fastest at 20.0 µs (reported), 1.50× faster than eager",
        "eager leads at hidden_size=1024; fused leads from hidden_size=4096 to 16384.",
        "STATUS_COMPILE_ERROR",
    ):
        assert words in page.text
    assert "Estimates for GPUs with no run" not in page.text


def test_an_operations_page_says_what_its_estimates_are(tmp_path):
    scene = matmul_scene(dtype="bf16")
    scene.run("kernel", 200_000)
    build_site(Registry(scene.records), tmp_path / "site")
    text = Page(tmp_path / "site" / addresses.operation(scene.operation)).text
    assert "Each estimates the median over serving engines of the time on the device." in text
    assert "NVIDIA B200" in text


def test_the_api_leads_from_its_index_to_every_run(sample):
    def get(name):
        return json.loads((sample.site / "api/v1" / name).read_text())

    runs = set()
    for operation in get(get("index.json")["operationPages"][0])["operations"]:
        for key in get(f"operations/{operation['digest'][7:]}.json")["comparisons"]:
            comparison = get(f"comparisons/{key[7:]}.json")
            assert get(f"records/{comparison['workload'][7:]}.json")["kind"] == "WorkloadCase"
            for row in comparison["ranked"] + comparison["excluded"]:
                runs.add(get(f"runs/{row['run'][7:]}.json")["digest"])
    assert runs == sample.standings.entries.keys()


def test_the_same_records_and_date_give_the_same_bytes(sample, tmp_path, monkeypatch):
    monkeypatch.setattr(build, "WARN_FROM", 1000)
    built = build_site(open_registry(sample.root), tmp_path, **sample.options)
    assert contents(tmp_path) == contents(sample.site)
    assert "GitHub Pages" in built.warnings[0]


def test_only_files_of_earlier_builds_are_replaced_or_removed(tmp_path):
    with pytest.raises(KeyboardInterrupt), site_folder(tmp_path) as folder:
        folder.write("runs/old/", "old")
        folder.write("runs/shared/", "old")
        raise KeyboardInterrupt
    (tmp_path / "runs/shared/mine.txt").write_text("mine")
    with site_folder(tmp_path) as folder:
        folder.write("", "new")
    with pytest.raises(LedgerError, match="in the way"), site_folder(tmp_path) as folder:
        folder.write("runs/shared/mine.txt", "ours")
    left = {path.as_posix(): content for path, content in contents(tmp_path).items()}
    assert left == {
        ".kledger-site": b"index.html\n",
        "index.html": b"new",
        "runs/shared/mine.txt": b"mine",
    }
    assert not (tmp_path / "runs/old").exists()


def test_a_crowded_operation_is_split_into_pages_under_a_megabyte(tmp_path):
    scene = Scene()
    for number in range(450):
        scene.run(implementation(scene.operation, f"k{number}", "&" * 200), 1000 + number)
    for rows in range(100, 220):
        scene.run(
            implementation(scene.operation, "k0", "&" * 200),
            1000,
            case=workload(scene.operation, rows),
        )
    build_site(Registry(scene.records, root=tmp_path), tmp_path / "site")
    assert (tmp_path / "site" / addresses.page(addresses.operation(scene.operation), 2)).is_dir()
    assert max(path.stat().st_size for path in tmp_path.rglob("*.html")) < 10**6
    assert broken_links(tmp_path / "site") == []


def test_a_published_run_shows_all_that_its_bundle_holds(shared_data, root):
    folder = shared_data / "published-records"
    bundles = [
        path.with_name(path.name.replace("definitions", "bundle"))
        for path in folder.glob("*.definitions.json")
    ]
    add([*bundles, *folder.glob("*.definitions.json")], root)
    scene = Scene()
    native = read_records([folder / "residual-coupling.bundle.json"])[0].spec["sourceNative"]
    scored = scene.run("submission", 973564, sourceNative=native)
    store(root, scene.records)
    build_site(open_registry(root), root / "site")
    for bundle in bundles:
        records = read_records([bundle])
        text = run_text(root / "site", records[0])
        for record in records:
            for field, value in flatten({"metadata": record.metadata, "spec": record.spec}):
                # test_browser.py has the script add these from the run's JSON.
                is_added = re.search("Digest|^(name|benchmark|externalId)$", str(field[-1]))
                for part in value if isinstance(value, list) else [value]:
                    assert str(part) in text or (is_added and record is records[0]), field
        assert "mean of 100" in text and "95% interval: " in text
        assert "published no correctness policy" in text
    text = Page(root / "site" / addresses.run(scored)).text
    assert "SOL score0.415942" in text and "0 of 16 cases" in text


def test_the_field_reference_is_what_the_schemas_give():
    assert (BUNDLED / "docs/manual/fields.md").read_text() == field_reference(), (
        "run: make reference"
    )


@pytest.mark.parametrize("kind", KINDS)
def test_the_field_reference_lists_every_field(kind):
    section = field_reference().split(f"\n## {kind}\n")[1].split("\n## ")[0]
    listed = {
        name for cell in re.findall(r"^\| `(.*?)` \|", section, re.M) for name in cell.split("`, `")
    }
    fields = dict(fields_of(schema_of(kind)["properties"]["spec"]))
    artifacts = {path for path, field in fields.items() if field.get("x-type") == "artifact"}
    named = [path for path in fields if path[-1] != "*" and path[:-1] not in artifacts]
    assert listed == set(map(".".join, named))
