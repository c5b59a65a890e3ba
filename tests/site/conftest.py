from datetime import datetime
from types import SimpleNamespace

import pytest
from sample_site import sample_scene
from typed_queries import realistic_scene
from uneven_site import uneven_scene

from browsing import chromium
from kledger import open_registry, rank
from kledger.site import publisher, search_index
from kledger.site.build import build_site


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


def stored(scene, root):
    (root / "registry").mkdir()
    scene.store(root)
    return open_registry(root)


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    root = tmp_path_factory.mktemp("sample")
    registry = stored(sample_scene(), root)
    options = {"date": datetime(2026, 12, 1), "repository": "https://example.org/ledger"}
    build_site(registry, root / "site", **options)
    return SimpleNamespace(root=root, site=root / "site", options=options, standings=rank(registry))


@pytest.fixture(scope="session")
def realistic(tmp_path_factory):
    """For search. Its index has small parts, each in a piece of its own."""
    root = tmp_path_factory.mktemp("realistic")
    registry = stored(realistic_scene(), root)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search_index, "_PIECE_BYTES", 0)
        patch.setattr(search_index, "_PART_TABLES", 4)
        build_site(registry, root / "site")
    return SimpleNamespace(root=root, site=root / "site", standings=rank(registry))


@pytest.fixture(scope="session")
def uneven(tmp_path_factory):
    """For filters. Its pages are small, so that its lists run over several."""
    root = tmp_path_factory.mktemp("uneven")
    registry = stored(uneven_scene(), root)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search_index, "_PART_TABLES", 3)
        patch.setattr(publisher, "PAGE_BYTES", 20_000)
        build_site(registry, root / "site")
    return SimpleNamespace(root=root, site=root / "site", standings=rank(registry))


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(viewport={"width": 1100, "height": 600}), []
    page.on("pageerror", faults.append)
    page.on("dialog", faults.append)
    yield page
    page.close()
    assert faults == []
