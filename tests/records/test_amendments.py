import pytest

from kledger import open_registry, rank
from kledger.present.installing import code_url, install_command
from kledger.records.building import build
from kledger.records.definitions import Implementation
from kledger.records.findings import InvalidRecords
from kledger.records.notices import Amendment, amended
from kledger.records.store import store

BRANCH, TAG = (f"https://example.org/kernels/tree/{ref}" for ref in ("main", "v1"))
TABLE = f"""operation,implementation,gpu,median_us,date,url
add,linked,H100 PCIe,1,2026-03-31,{BRANCH}
add,other,H100 PCIe,2,2026-03-31,{BRANCH}/other
"""


def amendment(target, day=1, **spec):
    issued = {"issuedAt": f"2026-06-0{day}T00:00:00Z"}
    return build(Amendment, "amendment", {"target": target, **spec, **issued})


@pytest.fixture
def kernel(kledger, root, tmp_path):
    (tmp_path / "table.csv").write_text(TABLE)
    kledger("import", "csv", tmp_path / "table.csv", "--root", root)
    return next(k for k in open_registry(root).all(Implementation) if k.title == "linked")


def test_a_link_is_corrected_where_it_is_shown_and_not_on_disk(kledger, root, kernel):
    assert BRANCH in kledger("show", kernel.short, "--root", root).out  # The index is now warm.
    filed = (root / kernel.path).read_bytes()
    (notice,) = store(root, [amendment(BRANCH, url=TAG)]).new
    first, second = rank(open_registry(root)).comparisons[0].ranked
    assert (first.implementation.digest, first.implementation.source_urls) == (kernel.digest, [TAG])
    assert first.implementation.labels == kernel.labels | {"amended": "2026-06-01"}
    assert second.implementation.source_urls == [f"{BRANCH}/other"]
    assert (root / kernel.path).read_bytes() == filed
    assert TAG in kledger("show", kernel.short, "--root", root).out
    assert TAG in kledger("search", "add", "--format", "json", "--root", root).out
    (root / notice.path).unlink()
    assert TAG not in kledger("show", kernel.short, "--root", root).out


def test_unknown_code_is_not_offered_and_the_later_word_prevails(root, kernel):
    later = amendment(kernel.digest, 2, description="Later.")
    store(root, [later, amendment(BRANCH, description="Earlier.", codeIsUnknown=True)])
    registry = amended(open_registry(root))
    shown = registry.get(kernel.digest, Implementation)
    assert (shown.description, shown.code_is_unknown, shown.source_urls) == ("Later.", True, [])
    assert (code_url(shown, registry), install_command(shown)) == (None, None)


def test_a_target_is_a_digest_or_an_address():
    with pytest.raises(InvalidRecords):
        amendment("my-kernel")


def test_check_says_how_far_it_reaches_and_refuses_what_cannot_apply(kledger, root, kernel, git):
    git(root, "init", "-b", "main")
    git(root, "add", "registry")
    git(root, "commit", "-m", "results")
    store(root, [amendment(BRANCH, url=TAG)])
    outcome = kledger("check", "--base", "main", "--root", root)
    assert outcome.code == 0 and "changes the pages of 1 record," in outcome.out + outcome.err
    store(root, [amendment(f"{BRANCH}/mistyped", url=TAG)])
    assert kledger("check", "--base", "main", "--root", root).code == 1
    future = {"target": BRANCH, "issuedAt": "2999-01-01T00:00:00Z"}
    with pytest.raises(InvalidRecords, match="in the future"):
        store(root, [build(Amendment, "late", future)])
        open_registry(root)
