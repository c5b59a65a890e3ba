import pytest

from kledger.errors import LedgerError
from kledger.evaluation.batch.caps import capped_axes
from kledger.evaluation.batch.problem_sets import read_problem_set
from kledger.evaluation.batch.samples import read_samples
from kledger.timing.job import WorkloadSpec


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return folder


def named(level, problem, sample):
    return f"level_{level}_problem_{problem}_sample_{sample}_kernel.py"


def seen(samples):
    return [(one.problem, one.name, one.number, bool(one.path)) for one in samples]


def test_a_kernelbench_run_is_read_as_it_is_and_a_gap_is_a_sample(tmp_path):
    others = "generation_config.yaml", "level_1_problem_2_sample_0_prompt.txt", "plot.py"
    touch(tmp_path, named(1, 10, 1), named(1, 2, 0), named(1, 2, 1), named(2, 1, 0), *others)
    touch(tmp_path, f"._{named(1, 3, 0)}", "build/1/setup.py")
    told = []
    assert seen(read_samples(tmp_path, told.append)) == [
        ("level1/2", 0, 0, True),
        ("level1/2", 1, 1, True),
        ("level1/10", 0, 0, False),
        ("level1/10", 1, 1, True),
        ("level2/1", 0, 0, True),
    ]
    assert told[0].startswith("Ignored plot.py:")


def test_our_layout_takes_samples_in_natural_order(tmp_path):
    touch(tmp_path, "a/10.py", "a/2.py", "a/__init__.py", "a/notes.md", "b/try10.py", "b/Try9.PY")
    touch(tmp_path, "level1/19/0.py", ".ipynb_checkpoints/0.py", "__MACOSX/a/2.py", "logs/x.txt")
    assert [one[:3] for one in seen(read_samples(tmp_path))] == [
        *(("a", 2, 0), ("a", 10, 1), ("b", "Try9", 0), ("b", "try10", 1), ("level1/19", 0, 0))
    ]


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["notes.txt"], "holds no sample"),
        ([f"my-model/{named(1, 1, 0)}"], "one of its folders, my-model"),
        ([named(1, 1, 0), named(1, "01", 0)], "are the same sample"),
        (["a/caf\udce9.py"], "not in UTF-8"),
        (["a/0.py", "a/0.PY"], "two samples named 0"),
    ],
)
def test_a_folder_that_is_no_run_is_refused(tmp_path, names, words):
    with pytest.raises(LedgerError, match=words):
        read_samples(touch(tmp_path, *names))


@pytest.mark.parametrize("given", ["", "KernelBench", "KernelBench/level1"])
def test_the_set_is_the_whole_of_each_level_that_has_a_sample(tmp_path, given):
    files = "level1/10_B.py", "level1/2_A.py", "level2/1_C.py", "level3/1_D.py"
    touch(touch(tmp_path, "setup.py") / "KernelBench", *files)
    found = read_problem_set(tmp_path / given, ["level2/1", "level1/2"], WorkloadSpec())
    assert list(found.problems) == ["level1/2", "level1/10", "level2/1"]
    assert found.title == "KernelBench levels 1 and 2"
    shards = [name for at in (1, 2) for name in found.shard(at, 2).problems]
    assert sorted(shards) == sorted(found.problems)
    with pytest.raises(LedgerError, match="no problems in KernelBench/level4"):
        read_problem_set(tmp_path / given, ["level4/1"], WorkloadSpec())


def test_a_sample_of_no_problem_is_refused(tmp_path):
    samples = read_samples(touch(tmp_path / "run", "Softmax/0.py"))
    found = read_problem_set(touch(tmp_path / "set", "softmax.py"), ["Softmax"], WorkloadSpec())
    with pytest.raises(LedgerError, match=r"0\.py: set has no problem Softmax; did you mean softm"):
        found.require_problems_of(samples)


@pytest.mark.parametrize(
    ("source", "cap", "axes"),
    [
        ("M = 2 * 1024\nK = 32\nbatch_size = 128", 64, {"M": 64, "batch_size": 4}),
        ("in_channels = 128\nH, W = 512, 8\nshape = (999,)", 256, {"in_channels": 64, "H": 48}),
        ("N = 999\ndef get_inputs(m, n=4096, *, k=2**9, on=True): ...", 64, {"n": 64, "k": 64}),
        ("dim1 = dim2 = dim3 = 128", 64, {"dim1": 12, "dim2": 12, "dim3": 12}),
        ("N = (", 64, {}),
        ("N = 1 // 0", 64, {}),
    ],
)
def test_a_cap_changes_only_the_sizes_above_it(tmp_path, source, cap, axes):
    (tmp_path / "problem.py").write_text(source)
    assert capped_axes(tmp_path / "problem.py", cap) == axes


def test_sizes_that_must_agree_still_do_under_a_cap(tmp_path):
    path = tmp_path / "34_ConvTranspose3d_LayerNorm_GELU_Scaling.py"
    path.write_text("out_channels = 64\nW = 32")
    assert [capped_axes(path, cap) for cap in (64, 256)] == [{"out_channels": 16, "W": 8}, {}]
