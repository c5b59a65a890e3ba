"""`first/` and `ce95ab27/` are made-up registries that those releases wrote. Never edit them."""

import json

import pytest
from surface import HERE, surfaces

import kledger


def standing(root):
    registry = kledger.open_registry(root)
    runs = {
        digest: [entry.comparison.key, entry.rank, entry.reasons, entry.evidence.name]
        for digest, entry in kledger.rank(registry).entries.items()
    }
    return {"records": {record.digest: record.kind for record in registry}, "runs": runs}


@pytest.mark.parametrize(("name", "kinds"), [("first", 14), ("ce95ab27", 16)])
def test_a_stored_registry_opens_whole_with_the_same_digests_and_ranks(name, kinds):
    expected = json.loads((HERE / name / "expected.json").read_text())
    assert len(set(expected["records"].values())) == kinds
    assert standing(HERE / name) == expected


@pytest.mark.parametrize("name", ["flags", "python", "output"])
def test_all_that_a_releases_manual_showed_is_still_offered(name, tmp_path, git):
    frozen = set((HERE / f"{name}.txt").read_text().splitlines())
    assert frozen - set(surfaces(tmp_path)[name]) == set()
