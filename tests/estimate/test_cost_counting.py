import json

import pytest
import torch
from torch.nn import functional

from kledger.errors import LedgerError
from kledger.estimate import dataflow
from kledger.ranking.standings import rank
from kledger.records.definitions import WorkloadCase
from kledger.records.loading import open_registry
from kledger.records.sources import SourceFile
from kledger.standard.adding import add_standard_set
from roofline_scenes import scene_of

LINEAR = b"""
import torch
class Model(torch.nn.Linear): pass
def get_init_inputs(): return [2048, 1024]
def get_inputs(rows=8): return [torch.rand(rows, 2048, device="cuda").cuda()]
"""
X, IMAGE, FILTER = (64, 64), (1, 1, 64, 64), (1, 1, 2, 2)


def traced(function, *shapes):
    given = [torch.empty(shape, device="meta") for shape in shapes]
    with torch.device("meta"), dataflow.Trace() as trace:
        outputs = dataflow.tensors_in(function(*given))
    return trace.steps, given, outputs


@pytest.mark.parametrize(
    ("function", "shapes", "read", "written"),
    [
        (lambda a, b: (a @ b.T).relu().sum(0), [X, X], 8192, 64),
        (lambda a: a.t(), [X], 0, 0),
        (lambda a: a.mul_(2), [X], 4096, 4096),
        (lambda a, unused: (unused.exp(), a + 1)[1], [X, X], 4096, 4096),
        (lambda a: a.exp()[:2] + 1, [X], 0, 128),
        (lambda a: a[torch.zeros(2, dtype=torch.long)], [X], 0, 128),
        (lambda a: a.triu(), [X], 0, 4096),
        (lambda a: torch.zeros_like(a), [X], 0, 4096),
        (lambda a: a.exp().zero_(), [X], 0, 4096),
        (lambda a: a.sum().expand(X), [X], 4096, 1),
        (lambda a, w: functional.conv2d(a, w, stride=2), [IMAGE, FILTER], 4100, 1024),
        (lambda a, w: functional.conv2d(a, w, stride=4), [IMAGE, FILTER], 0, 256),
        (lambda a: functional.max_pool2d(a, 2), [IMAGE], 4096, 1024),
        (lambda a: functional.max_pool2d(a, 2, 2, 0, 2), [IMAGE], 0, 961),
    ],
)
def test_only_what_the_outputs_need_whole_is_compulsory(function, shapes, read, written):
    assert dataflow.compulsory_bytes(*traced(function, *shapes)) == (4 * read, 4 * written)


@pytest.mark.parametrize(
    ("function", "shapes", "expected"),
    [
        (torch.bmm, [(2, 3, 4), (2, 4, 5)], ("bmm", {"b": 2, "m": 3, "k": 4, "n": 5})),
        (lambda a: a * 2, [(3, 4)], ("mulu", {"b": 3, "h": 4})),
        (lambda a: a.softmax(1), [(3, 4)], ("softmax", {"b": 3, "h": 4})),
        (lambda a: a.softmax(0), [(3, 4)], None),
        (lambda a: functional.layer_norm(a, (3, 4)), [(2, 3, 4)], ("layernorm", {"b": 2, "h": 12})),
        (lambda a: (a @ a).relu(), [X], None),
    ],
)
def test_a_single_step_is_recognised(function, shapes, expected):
    assert dataflow.sole_operation(traced(function, *shapes)[0]) == expected


def file_scene(root, source, name="reference.py", keep=True):
    file = SourceFile(name, source)
    artifact = file.artifact if keep else file.artifact | {"uri": f"https://example.org/{name}"}
    reference = {"language": "python", "artifact": artifact}
    scene = scene_of("gemm", [["rows", 2048]], ["out"], axes={"rows": 512}, reference=reference)
    scene.files += [file] * keep
    scene.store(root)
    return scene


def test_references_are_counted_from_history_and_bad_ones_spoil_nothing(
    root, kledger, git, tmp_path
):
    checkout = tmp_path / "upstream"
    git(tmp_path, "init", checkout)
    for content in (LINEAR, b"rewritten = True"):
        (checkout / "reference.py").write_bytes(content)
        git(checkout, "add", ".")
        git(checkout, "commit", "-m", "a version")
    good = file_scene(root, LINEAR, keep=False)
    file_scene(root, b"print('noise'); raise ValueError('broken')")
    file_scene(root, b"absent = True", keep=False)

    outcome = kledger("cost", "--from", checkout, "--trust", "--root", root, "--format", "json")
    assert "Executing the references" in outcome.err
    assert {row["reason"] for row in json.loads(outcome.out)["leftOut"]} == {
        "its reference fails on the meta device: ValueError: broken",
        "its reference is not at hand",
    }
    cost = rank(open_registry(root)).rooflines.cost(good.workload)
    assert cost.flops == 2 * 512 * 2048 * 1024
    assert cost.compulsory_read == 4 * (512 * 2048 + 2048 * 1024 + 1024)
    assert str(cost.sized) == "linear fp32 m=512 k=2048 n=1024"


def test_a_reference_that_hangs_is_stopped(root, kledger):
    scene = file_scene(root, b"import time; time.sleep(600)")
    outcome = kledger("cost", scene.workload.short, "--timeout", "0.1", "--trust", "--root", root)
    assert outcome.code == 1
    assert "took over 0.1 s" in outcome.out


def test_a_reference_is_counted_in_the_sandbox(needs_sandbox, root, kledger, tmp_path):
    marking = f"\nimport os\nif os.path.isdir('{tmp_path}'): os.mkdir('{tmp_path}/ran')"
    scene = file_scene(root, LINEAR + marking.encode())
    assert kledger("cost", scene.workload.short, "--root", root).code == 0
    assert rank(open_registry(root)).rooflines.cost(scene.workload).flops == 2 * 512 * 2048 * 1024
    assert not (tmp_path / "ran").exists()


def test_without_a_sandbox_only_a_reference_that_we_ship_is_counted(root, kledger, monkeypatch):
    def refuse():
        raise LedgerError("the sandbox does not start")

    monkeypatch.setattr("kledger.estimate.references.require_sandbox", refuse)
    add_standard_set(root)
    ours = next(w for w in open_registry(root).all(WorkloadCase) if "std-rmsnorm" in w.name)
    theirs = file_scene(root, LINEAR).workload
    done = kledger("cost", ours.short, theirs.short, "--root", root, "--format", "json")
    [left_out] = json.loads(done.out)["leftOut"]
    assert done.code == 1 and left_out["workload"] == theirs.digest
    assert "--trust" in left_out["reason"]
