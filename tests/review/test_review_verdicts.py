"""A runner's verdict follows the code, through changes of layout, name and owner."""

import json
import random

import pytest
from pull_requests import message

from benched import standings_of
from factories import Scene, Signer, environment, implementation
from kledger import open_registry
from kledger.records.sources import SourceFile, tree_files
from kledger.site import addresses
from kledger.site.build import build_site

PYTHON = """import torch


def run(x, weight):
    mean = x[:, :128].float().pow(2).mean(-1, keepdim=True)
    scale = torch.rsqrt(mean + 1e-6)
    return (x.float() * scale).to(x.dtype) * weight
"""
CUDA = """#define WIDTH 128
__global__ void run(float* x, float* y) {
  int i = blockIdx.x * WIDTH + threadIdx.x;
  y[i] = x[i] * rsqrtf(x[0] * x[0] + 1e-6f);
}
"""
UNRELATED = (
    "import flashinfer\ndef run(x, w):\n    return flashinfer.norm.rmsnorm(x, w, eps=1e-5)\n"
)
LAYOUTS = [
    lambda code, mark: code + "\n",
    lambda code, mark: f"{mark} faster now\n{code}",
    lambda code, mark: code.replace("\n", f"  {mark} why\n", 1),
    lambda code, mark: code.replace(" * ", "*"),
    lambda code, mark: ('"""Mine."""\n' if mark == "#" else "/* Mine.\n */") + code,
    lambda code, mark: code.replace("\r", "").replace("\n", "\r\n"),
]
CHANGES = [
    lambda code: code + "VERSION = 2\n",
    lambda code: code.replace("scale", "s").replace("weight", "w"),
    lambda code: code.replace("1e-6", "1e-5"),
    lambda code: code + "".join(f"def pad{n}():\n    print({n})\n" for n in range(200)),
]


def kernel(scene, name, code, file_name=None, is_tree=False, owner=None):
    file_name = file_name or f"{name}.py"
    files = [SourceFile(file_name, code.encode())]
    spec = {"source": {"contentDigest": files[0].digest, "fileName": file_name}}
    if is_tree:
        files = tree_files({file_name: code.encode(), "empty.py": b""})
        spec = {"projectRevision": {"treeDigest": files[0].digest}}
    scene.files += files
    entry = {"language": "python", "symbol": "run", "path": file_name}
    labels = {"project": owner or name}
    return implementation(scene.operation, name, labels=labels, callable=entry, **spec)


def found_wrong(scene, *arguments, **more):
    wrong = kernel(scene, "cheat", *arguments, **more)
    return scene.signed_run(Signer("lab"), wrong, None, status="incorrect_numerical")


@pytest.mark.parametrize("seed", range(40))
def test_wrong_code_stays_out_under_any_layout(seed):
    dice, scene = random.Random(seed), Scene()
    code, mark, suffix = dice.choice([(PYTHON, "#", "py"), (CUDA, "//", "cu")])
    is_tree = dice.random() < 0.3
    found_wrong(scene, code, f"a.{suffix}", is_tree)
    for change in dice.sample(LAYOUTS, dice.randint(1, 3)):
        code = change(code, mark)
    again = scene.run(kernel(scene, "fresh", code, f"b.{suffix}", is_tree), 1000)
    assert standings_of(scene).entries[again.digest].reasons == ["FAILED_VERIFICATION"]


@pytest.mark.parametrize("seed", range(20))
def test_a_changed_revision_shows_the_verdict_until_a_runner_passes_it(seed):
    dice, scene = random.Random(seed), Scene()
    verdict, code = found_wrong(scene, PYTHON), PYTHON
    for change in dice.sample(CHANGES, dice.randint(1, 3)):
        code = change(code)
    changed = kernel(scene, "fresh", code, is_tree=dice.random() < 0.3)
    again = scene.run(changed, 1000)
    elsewhere = scene.run(changed, 1000, on=environment("NVIDIA L4", "sm_89"))
    unrelated = scene.run(kernel(scene, "honest", UNRELATED), 2000)
    entries = standings_of(scene).entries
    shown = [entries[run.digest].wrong_revision for run in (again, elsewhere, unrelated)]
    assert shown == [verdict, None, None] and entries[again.digest].rank == 1
    scene.signed_run(Signer("lab"), changed, 1000)
    assert standings_of(scene).entries[again.digest].wrong_revision is None


def test_a_rewrite_under_the_same_name_shows_the_verdict():
    scene = Scene()
    verdict = found_wrong(scene, PYTHON)
    again = scene.run(kernel(scene, "cheat-v2", UNRELATED, owner="cheat"), 1000)
    assert standings_of(scene).entries[again.digest].wrong_revision == verdict


def test_a_revision_of_a_fix_that_passed_is_clear():
    scene, fixed = Scene(), PYTHON.replace("[:, :128]", "")
    found_wrong(scene, PYTHON)
    scene.signed_run(Signer("lab"), kernel(scene, "fixed", fixed), 1000)
    later, relapse = (
        scene.run(kernel(scene, f"k{n}", code + "TUNED = True\n"), 1000)
        for n, code in enumerate((fixed, PYTHON))
    )
    entries = standings_of(scene).entries
    assert entries[relapse.digest].wrong_revision and not entries[later.digest].wrong_revision


@pytest.mark.parametrize(
    "name, wrong, fixed",
    [
        ("a.cu", CUDA, CUDA.replace("128", "256")),
        ("a.cu", "int run(){return a - -b;}", "int run(){return a--b;}"),
        ("a.cu", 'int run(){f("a // b");}', 'int run(){f("a // c");}'),
        ("a.h", "#define N 1\n", "#define N 2\n"),
        (
            "a.py",
            "def run(x):\n  if x:\n    f()\n    g()\n",
            "def run(x):\n  if x:\n    f()\n  g()\n",
        ),
        ("a.py", "x = " + "1+" * 900 + "1", "x = " + "1+" * 900 + "2"),
    ],
    ids=range(6),
)
def test_a_fix_that_looks_like_layout_is_ranked(name, wrong, fixed):
    scene = Scene()
    found_wrong(scene, wrong, name)
    again = scene.run(kernel(scene, "fixed", fixed, name), 1000)
    assert standings_of(scene).entries[again.digest].rank == 1


def test_one_added_newline_is_reported_and_not_ranked(repo):
    found_wrong(repo.scene, PYTHON)
    repo.merge()
    repo.scene.run(kernel(repo.scene, "fresh", PYTHON + "\n"), 20_000)
    report = repo.report()
    assert "wrong" in message(report, "retime-disagrees")
    assert report["comparisons"][0]["answer"].startswith("fused is fastest")


def test_the_review_the_commands_and_the_pages_all_show_the_verdict(repo, tmp_path):
    verdict = found_wrong(repo.scene, PYTHON)
    repo.merge()
    changed = kernel(repo.scene, "fresh", CHANGES[0](PYTHON))
    again = repo.scene.run(changed, 20_000)
    assert verdict.short in message(repo.report(), "source-found-wrong")
    for command in (["rank"], ["search", "rmsnorm"], ["show", again.short]):
        assert "a revision was found wrong" in repo.kledger(*command).out, command
    shown = json.loads(repo.kledger("show", again.short, "--format", "json").out)
    assert shown["wrongRevision"] == verdict.digest
    site = build_site(open_registry(repo.root), tmp_path / "site").folder
    pages = (
        addresses.run(again),
        addresses.kernel(changed),
        addresses.operation(repo.scene.operation),
    )
    for page in ("", "topics/rmsnorm/", *pages):
        assert "a revision was found wrong" in (site / page / "index.html").read_text(), page


def test_type_hints_and_imports_hide_no_verdict_on_a_short_kernel():
    scene, code = Scene(), "import torch\ndef run(x):\n    y = torch.relu(x)\n    return y * x\n"
    verdict = found_wrong(scene, code)
    hinted = code.replace("torch\n", "torch, os\n").replace("(x):", "(x: Tensor) -> Tensor:")
    fixed = code.replace("relu", "nn.functional.silu")
    runs = [scene.run(kernel(scene, f"k{n}", new), 1000) for n, new in enumerate((hinted, fixed))]
    entries = standings_of(scene).entries
    assert [entries[run.digest].wrong_revision for run in runs] == [verdict, None]
