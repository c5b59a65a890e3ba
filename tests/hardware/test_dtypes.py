import pytest

from kledger.hardware.dtypes import BY_TORCH_NAME, DTYPES, canonical_dtype, precision_of, torch_name


def test_the_table_agrees_with_torch():
    torch = pytest.importorskip("torch")
    for name, dtype in BY_TORCH_NAME.items():
        theirs = getattr(torch, name)
        assert (dtype.bits, dtype.floating) == (8 * theirs.itemsize, theirs.is_floating_point)
        assert torch_name(str(theirs)) == name


def test_every_spelling_leads_to_its_own_type():
    for dtype in DTYPES.values():
        assert {canonical_dtype(word) for word in (dtype.name, *dtype.spellings)} == {dtype.name}


@pytest.mark.parametrize(
    ("dtype", "precision"),
    [("torch.float8_e4m3fnuz", "fp8"), ("uint8", "int8"), ("complex64", None), ("fp6", None)],
)
def test_a_cost_counts_a_type_by_its_size(dtype, precision):
    assert precision_of(dtype) == precision
