"""What is timed, and who is blamed. One harness with no sandbox serves all, to save time."""

import json
from dataclasses import replace

import pytest
from runner_lab import HONEST, REFERENCE, Lab, pinned, protocol_of, write_qualified

from factories import implementation
from kledger.evaluation.recording import run_records
from kledger.evaluation.staging.checkouts import SourceFinder
from kledger.evaluation.staging.stage import NotRunnable, Stage
from kledger.ranking.standings import rank
from kledger.records.building import build
from kledger.records.definitions import (
    COMPILED,
    RUNNER_VARIABLE,
    WIDE_TRUTH,
    Implementation,
    Operation,
    Workload,
    WorkloadCase,
)
from kledger.records.loading import open_registry
from kledger.records.signatures import Runner
from kledger.runner.blame import GpuBusy, WorkloadJob, judge
from kledger.runner.history import History
from kledger.timing.harness import Harness
from kledger.timing.job import Limits, Settings
from kledger.timing.results import Conditions, Status

QUICK = Settings("cpu", budget_seconds=0, rounds=2, round_seconds=0, limits=Limits(600))
MODEL = """\
import torch
class Model(torch.nn.Module):
    def __init__(self, width):
        super().__init__()
        self.bias = torch.nn.Parameter(torch.randn(width))
    def forward(self, x):
        return x + self.bias
ROWS, HIDDEN_SIZE = 4096, 4096
def get_inputs():
    return [torch.randn(ROWS, HIDDEN_SIZE)]
def get_init_inputs():
    return [HIDDEN_SIZE]
"""


@pytest.fixture(scope="module")
def harness():
    with Harness() as shared:
        yield shared


@pytest.fixture
def try_all(root, tmp_path, harness):
    """{kernel's name: (measurement, result)} for the registry's kernels on one workload."""

    def run(workload, checkouts=(), on=harness):
        registry = open_registry(root)
        operation = registry.get(workload.operation_digest, Operation)
        stage = Stage(operation, workload, SourceFinder(registry.sources, checkouts))
        trial, history = WorkloadJob(stage, on, QUICK, tmp_path), History(rank(registry), None)
        found = judge(trial, registry.all(Implementation), history)
        return {kernel.name: (measurement, result) for kernel, measurement, result in found}

    return run


def statuses(found):
    return {name: str(result.status) for name, (_, result) in found.items()}


def varied(lab, **spec):
    return lab.add(build(WorkloadCase, "varied", lab.workload.spec | spec))


def test_a_kernelbench_baseline_is_timed_from_a_checkout_eager_and_compiled(
    root, tmp_path, try_all
):
    lab = Lab("bias", MODEL, keep_source=False, symbol="Model.forward")
    call = {"language": "python", "symbol": "Model.forward", "interface": COMPILED}
    lab.add(implementation(lab.operation, "compiled", callable=call, source=pinned(lab.reference)))
    lab.store(root)
    (tmp_path / "clone").mkdir()
    (tmp_path / "clone/1_Bias.py").write_text(MODEL)
    found = try_all(lab.workload, [tmp_path / "clone"])
    assert statuses(found) == {"bias-eager": "passed", "compiled": "passed"}
    assert (found["bias-eager"][1].compiled, found["compiled"][1].compiled) == (False, True)
    assert found["compiled"][0].signature.inputs[0].shape == (8, 64)


def test_the_records_shape_and_dtype_are_timed_whatever_other_axes_it_names(root, try_all):
    lab = Lab()
    tensors = {"x": {"shape": [3, 48], "dtype": "bfloat16"}}
    case = varied(lab, axes={"rows": 3, "hidden_size": 48, "elements": 144}, tensors=tensors)
    lab.store(root)
    [(measurement, result)] = try_all(case).values()
    [drawn] = measurement.signature.inputs
    assert (result.status, drawn.shape, drawn.dtype) == ("passed", (3, 48), "bfloat16")


@pytest.mark.parametrize(
    ("reference", "tensor", "words"),
    [
        (
            REFERENCE,
            {"shape": [64, 8]},
            "states x fp32[64, 8], and its reference draws x fp32[8, 64]",
        ),
        (REFERENCE, {"strides": [1, 8]}, "with strides [1, 8]"),
        (REFERENCE.replace("dtype=dtype", "dtype=torch.float64"), {}, "draws x fp64[8, 64]"),
    ],
    ids=["shape", "strides", "dtype"],
)
def test_no_time_and_no_blame_where_the_reference_draws_something_else(
    root, try_all, reference, tensor, words
):
    lab = Lab(reference=reference)
    lab.kernel("wrong", "def run(x):\n    return x\n")
    case = varied(lab, tensors={"x": lab.workload.spec["tensors"]["x"] | tensor})
    lab.store(root)
    found = try_all(case)
    assert statuses(found) == {"scale-eager": "invalid_reference", "wrong": "invalid_reference"}
    assert all(words in result.reason and not result.samples for _, result in found.values())


def test_a_kernel_is_wrong_only_by_rules_that_bind_it(root, try_all):
    lab = Lab()
    off_by = "def run(x):\n    return x * x.sum(-1, keepdim=True) * {}\n".format
    strict = lab.add(protocol_of("cold_strict")).digest
    lab.run(lab.kernel("claims-strict", off_by(1.001)), 10, protocolDigest=strict)
    lab.kernel("as-exact-as-tf32", off_by(1.001))
    lab.kernel("within-one-percent", off_by(1.009))
    lab.kernel("wrong", off_by(1.5))
    lab.kernel("needs-a-package", f"import not_installed_here\n{HONEST}")
    returns_nothing = "def run(x):\n    pass\n"
    lab.kernel("returns-nothing", returns_nothing)
    lab.kernel("foreign", returns_nothing, callable={"language": "python", "interface": "ffi"})
    lab.store(root)
    found = try_all(lab.workload)
    assert statuses(found) == {
        "scale-eager": "passed",
        "claims-strict": "incorrect_numerical",
        "as-exact-as-tf32": "passed",
        "within-one-percent": "incomplete_evidence",
        "wrong": "incorrect_numerical",
        "needs-a-package": "compile_error",
        "returns-nothing": "incorrect_shape",
        "foreign": "incomplete_evidence",
    }
    assert found["wrong"][0].settings.precision == "strict"
    assert found["as-exact-as-tf32"][0].settings.precision == "tf32"


@pytest.mark.parametrize("style", ["function", "model"])
def test_no_blame_where_rounding_alone_decides_the_answer(root, try_all, style):
    reference, steps = {
        "function": (REFERENCE, "x * x.sum(-1, keepdim=True)"),
        "model": (MODEL, "x + self.bias"),
    }[style]
    lab = Lab(reference=reference.replace(steps, "(x * 1e7).sin()"), symbol=None)
    rounds_otherwise = "(x * 1e3 * 1e4).sin()"
    call = {"language": "python", "symbol": "Model" if style == "model" else "run"}
    lab.kernel("honest", reference.replace(steps, rounds_otherwise), callable=call)
    lab.store(root)
    _, result = try_all(lab.workload)["honest"]
    assert result.status == "passed"


def test_a_workload_keeps_the_weaker_policy_that_it_states_and_strips_no_honest_rank(root, try_all):
    steps = "x * x.sum(-1, keepdim=True)"
    lab = Lab(reference=REFERENCE.replace(steps, "x * (x.abs() + 1e4 - 1e4)"))
    lab.kernel("exact", "def run(x):\n    return x * x.abs()\n")
    lab.kernel("wrong", "def run(x):\n    return x * x\n")
    old = varied(lab, correctness={"comparator": "scaled_by_dtype"})
    new = lab.add(
        build(WorkloadCase, "new", old.spec | {"correctness": {"comparator": WIDE_TRUTH}})
    )
    lab.store(root)
    for case, status in ((old, "incomplete_evidence"), (new, "passed")):
        found = statuses(try_all(case))
        assert (found["exact"], found["wrong"]) == (status, "incorrect_numerical")


def test_one_element_that_rounding_decides_excuses_no_more(root, try_all):
    steps = "x * x.sum(-1, keepdim=True)"
    first_is_chaotic = "torch.cat([(x[:1, :1] * 1e7).sin(), 2 * x.reshape(1, -1)], 1)"
    lab = Lab(reference=REFERENCE.replace(steps, first_is_chaotic))
    lab.kernel("zeros", "def run(x):\n    return x.new_zeros(1, x.numel() + 1)\n")
    lab.store(root)
    assert statuses(try_all(lab.workload))["zeros"] == "incorrect_numerical"


def test_whatever_a_failing_kernel_gives_can_be_signed(site, try_all):
    lab = Lab()
    case = lab.case(8, dtype="fp64")
    lab.kernel("vast", "def run(x):\n    return x.new_full(x.shape, 1.797e308)\n")
    lab.kernel(
        "odd",
        "def run(x):\n    print('\\0\\ud800')\n    raise OSError('\\0\\x1b\\ud800\\n' * 999)\n",
    )
    site.merge(lab)
    site("retime", case.name, "--save-plan", site.plan_file)
    registry = open_registry(site.root)
    variables = {RUNNER_VARIABLE: registry.all(Runner)[0].fingerprint}
    for name, (found, result) in try_all(case).items():
        kernel = registry.resolve(name).digest
        bundle = run_records(found, result, kernel, case.digest, variables)
        write_qualified(site.results, (case.digest, "strict", kernel), bundle)
    assert "3 Verification" in site.sign().out
    assert site("validate").code == 0


class Meddled:
    """The harness, with its first measurement altered."""

    def __init__(self, harness, alter):
        self._harness, self._alterations = harness, [alter]
        self.machine = harness.machine

    def measure(self, *arguments):
        found = self._harness.measure(*arguments)
        return self._alterations.pop()(found) if self._alterations else found


def test_one_suspicion_from_the_clock_is_not_a_verdict(root, try_all, harness):
    def suspect(found):
        return replace(
            found, results=(replace(found.results[0], status=Status.suspected_reward_hack),)
        )

    lab = Lab()
    lab.kernel("honest")
    lab.store(root)
    assert statuses(try_all(lab.workload, on=Meddled(harness, suspect)))["honest"] == "passed"


def test_nothing_is_recorded_beside_another_tenant(root, try_all, harness):
    lab = Lab()
    lab.store(root)
    shared = Meddled(harness, lambda found: replace(found, conditions=Conditions(other_tenants=1)))
    with pytest.raises(GpuBusy):
        try_all(lab.workload, on=shared)


SPLIT = "def run(x, scale):\n    return x * scale, x.float().sum(-1)\n"
FILLS = "def run(x, scale, y, total):\n    y.copy_(x * scale)\n    total{}(x.float().sum(-1))\n"
SOLUTIONS = {
    "returns": {"main.py": SPLIT},
    "optional-argument": {"main.py": SPLIT.replace("scale):", "scale, a=1, b=2):")},
    "by-name": {"main.py": "def run(x, s):\n    return dict(total=x.float().sum(-1), y=x * s)\n"},
    "fills": {"main.py": "from .lib.fill import run\n", "lib/fill.py": FILLS.format(".copy_")},
    "needs-zeros": {"main.py": FILLS.format(".add_")},
    "fills-wrongly": {"main.py": FILLS.format(".sub_")},
    "in-place": {"main.py": "def run(x, s):\n    t = x.float().sum(-1)\n    return x.mul_(s), t\n"},
}


def import_trace(kledger, root, solutions, x_dtype="float16", x=None):
    matrix = {"shape": ["rows", "width"], "dtype": x_dtype}
    documents = {
        "definitions/split.json": {
            "name": "split",
            "op_type": "test",
            "axes": {"rows": {"type": "var"}, "width": {"type": "const", "value": 32}},
            "inputs": {"x": matrix, "scale": {"shape": None, "dtype": "float32"}},
            "outputs": {"y": matrix, "total": {"shape": ["rows"], "dtype": "float32"}},
            "reference": SPLIT,
        },
        "workloads/split.jsonl": {
            "definition": "split",
            "workload": {
                "uuid": "1",
                "axes": {"rows": 70},
                "inputs": {"x": x or {"type": "random"}, "scale": {"type": "scalar", "value": 3}},
            },
        },
    }
    for name, files in solutions.items():
        documents[f"solutions/{name}.json"] = {
            "name": name,
            "definition": "split",
            "author": "test",
            "spec": {"language": "python", "target_hardware": [], "entry_point": "main.py::run"},
            "sources": [{"path": path, "content": text} for path, text in files.items()],
        }
    for name, document in documents.items():
        (path := root.parent / "trace" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(document))
    outcome = kledger("import", "trace", root.parent / "trace", "--root", root)
    assert outcome.code == 0, outcome.err
    [workload] = open_registry(root).all(Workload)
    return workload


def test_a_traces_solutions_are_timed_on_inputs_drawn_from_the_record(kledger, root, try_all):
    found = try_all(import_trace(kledger, root, SOLUTIONS))
    assert {name: status for name, status in statuses(found).items() if name in SOLUTIONS} == {
        "returns": "passed",
        "optional-argument": "passed",
        "by-name": "passed",
        "fills": "passed",
        "needs-zeros": "incomplete_evidence",
        "fills-wrongly": "incorrect_numerical",
        "in-place": "incomplete_evidence",
    }
    [drawn] = found["fills"][0].signature.inputs
    assert (drawn.shape, drawn.dtype) == ((70, 32), "float16")


def test_a_traces_operation_can_be_challenged_and_recorded(kledger, root, tmp_path):
    workload = import_trace(kledger, root, {"fills": SOLUTIONS["fills"]})
    (mine := tmp_path / "mine.py").write_text(f"# mine\n{SPLIT}")
    quick = "--device", "cpu", "--budget", 0, "--rounds", 3, "--trust", "--root", root
    done = kledger("bench", "split", mine, "--record", *quick)
    assert done.code == 0, done.out + done.err
    assert "rows=70" in done.out
    [table] = rank(open_registry(root)).comparisons
    assert (table.workload, len(table.entries)) == (workload, 3)
    assert table.baseline.implementation.source_digest == table.operation.reference.digest
    assert (
        "only at its recorded shapes" in kledger("bench", "split", "--axis", "rows=1", *quick).err
    )


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"x_dtype": "int32"}, "which values x"),
        ({"x": {"type": "safetensors", "path": "a", "tensor_key": "x"}}, "cannot be drawn anew"),
    ],
)
def test_inputs_that_would_be_a_guess_are_not_drawn(kledger, root, try_all, given, words):
    with pytest.raises(NotRunnable, match=words):
        try_all(import_trace(kledger, root, {}, **given))


def test_a_kernel_that_was_recorded_with_variables_is_not_blamed_without(root, try_all):
    lab, reads = Lab(), "import os\nos.environ['TILE']\n"
    spec = lab.environment.spec | {"settings": {"environmentVariables": {"TILE": "64"}}}
    with_variable = lab.add(build(type(lab.environment), "tiled", spec))
    lab.run(lab.kernel("declared", reads), 1000, on=with_variable)
    lab.run(lab.kernel("undeclared", reads), 1000)
    lab.store(root)
    found = statuses(try_all(lab.workload))
    assert (found["declared"], found["undeclared"]) == ("incomplete_evidence", "compile_error")
