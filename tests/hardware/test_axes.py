import pytest
from hypothesis import given
from hypothesis import strategies as st

from kledger.hardware.axes import (
    axis_named,
    dimensions,
    named_shape,
    named_sizes,
    size_of,
    synonym_groups,
)

SIZES = st.lists(st.integers(0, 10**12), min_size=2, max_size=4)


def test_the_names_that_search_takes_for_one_axis_are_one_axis_to_predict():
    *groups, lengths = synonym_groups()
    assert all(len(set(map(axis_named, group))) == 1 for group in groups)
    assert set(map(axis_named, lengths)) == {"s", "skv"}


def test_predict_takes_the_names_that_search_knows(kledger, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)  # away from the project's registry, which is slow to read

    def ask(axes):
        reply = kledger("predict", "--op=decode", "--gpu=H100 PCIe", "--format=json", *axes.split())
        assert reply.code == 0, reply.err
        return reply.out

    assert ask("bsz=4 ctx=8k num_qo_heads=32 num_kv_heads=8 head_size=128") == ask(
        "b=4 skv=8192 heads=32 kvheads=8 d=128"
    )


@pytest.mark.parametrize(
    ("text", "size"),
    [("4,096", 4096), ("4_096", 4096), ("4K", 4096), ("1m", 2**20), ("4,96", None), ("", None)],
)
def test_sizes(text, size):
    assert size_of(text) == size


@given(SIZES, st.sampled_from(["x", " × ", "*", ", "]), st.sampled_from(["{}", "[{}]", "({},)"]))
def test_a_shape_reads_back(sizes, separator, brackets):
    assert dimensions(brackets.format(separator.join(map(str, sizes)))) == sizes


@given(SIZES, st.sampled_from([" ", ",", "; "]), st.sampled_from(["=", " = "]))
def test_named_sizes_read_back(sizes, separator, equals):
    text = separator.join(f"{name}{equals}{n}" for name, n in zip("BMKN", sizes, strict=False))
    assert named_shape(text) == dict(zip("bmkn", sizes, strict=False))


def test_a_comma_separates_sizes_only_where_it_cannot_group_digits():
    assert named_sizes("m=1,16 n=4k") == {"m": [1, 16], "n": [4096]}
    assert (dimensions("1,024x8"), dimensions("[8,512]")) == ([1024, 8], [8, 512])


@pytest.mark.parametrize("text", ["m=4,096", "m=8,192", "m=", "8", "m=1 M=2", "m=1 n", "m=-1"])
def test_an_unclear_shape_is_refused(text):
    with pytest.raises(ValueError, match=r"whole number|given twice"):
        named_shape(text)
