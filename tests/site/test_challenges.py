"""What an operation's page says to someone who wants to compete."""

import re
from datetime import UTC, datetime
from html import unescape
from types import SimpleNamespace

import pytest
from sample_site import HOSTILE

from factories import Scene, implementation, operation
from kledger import Registry, rank
from kledger.records.sources import Sources
from kledger.site import addresses
from kledger.site.operation_pages import write_operation_pages
from kledger.site.publisher import Publisher
from kledger.site.settings import read_settings
from kledger.standard.adding import standard_records, standard_sources

STANDARD = Registry(standard_records())
RMSNORM = STANDARD.resolve("std-rmsnorm")


@pytest.fixture
def page_of(root):
    def render(shown, *records):
        registry = Registry([*STANDARD, shown, *records], Sources(unfiled=standard_sources()))
        pages = {}
        material = SimpleNamespace(add=lambda address, _, html: None)
        folder = SimpleNamespace(write=pages.__setitem__)
        settings = read_settings(root, datetime(2026, 12, 1, tzinfo=UTC), None, None)
        write_operation_pages(Publisher(rank(registry), settings, folder, material))
        return pages[addresses.operation(shown)]

    return render


def text_of(html):
    return unescape(re.sub("<[^>]+>", " ", html))


def test_an_operation_with_no_run_shows_its_command_shapes_and_contenders(page_of):
    text = text_of(page_of(RMSNORM))
    for words in (
        "Nobody has timed this operation yet",
        "kledger bench std-rmsnorm mine.py",
        "Llama 3 70B, prefill, 8,192 tokens",
        "256 MiB",
        "pip install liger-kernel==0.8.7",
    ):
        assert words in text


def test_a_timed_contender_moves_to_a_table_that_bears_its_shapes_name(page_of):
    scene = Scene(RMSNORM)
    shape = STANDARD.resolve("std-rmsnorm-llama-3-8b-decode-batch-64")
    scene.run(STANDARD.resolve("std-rmsnorm-liger"), 50_000, case=shape)
    tables, _, untimed = text_of(page_of(RMSNORM, *scene.records)).partition("Contenders that are")
    assert "Llama 3 8B, decode, batch 64 · " in tables and "Liger" in tables
    assert "FlashInfer" in untimed and "Liger" not in untimed


def test_an_operation_that_cannot_be_run_links_to_its_twin(page_of):
    html = page_of(operation("rms-norm-forward-bf16-liger"))
    assert addresses.operation(RMSNORM) in html and "kledger bench std-rmsnorm mine.py" in html
    assert "kledger bench" not in page_of(operation("conv"))


def test_a_namesake_turns_the_command_to_a_digest_and_install_lines_are_escaped(page_of):
    variant = {"name": "x", "install": {"kind": "pip", "command": HOSTILE}}
    html = page_of(
        RMSNORM, operation("std-rmsnorm"), implementation(RMSNORM, "x", buildVariants=[variant])
    )
    assert f"kledger bench {RMSNORM.short} mine.py" in html
    assert HOSTILE in text_of(html) and HOSTILE not in html
