"""The standard set's records, and how they reach a registry."""

import json
import shutil
import subprocess
import sys

import pytest

from factories import operation
from kledger import Registry, open_registry
from kledger.records.definitions import Implementation, Operation, Project, WorkloadCase
from kledger.records.hardware import WorkloadCost
from kledger.records.sources import SourceFile, Sources
from kledger.standard.adding import add_standard_set, standard_records
from kledger.standard.catalog import standards
from kledger.standard.twins import twin_of


@pytest.fixture(scope="module")
def filed(tmp_path_factory):
    root = tmp_path_factory.mktemp("standard")
    (root / "registry").mkdir()
    add_standard_set(root)
    return open_registry(root)


def test_init_adds_the_set_to_a_registry_in_use_and_only_once(kledger, tmp_path):
    assert "standard" not in kledger("init", tmp_path).out
    assert not open_registry(tmp_path).all(Operation)
    added = kledger("init", tmp_path, "--standard")
    assert "Added the standard set: 17 operations" in added.out and "registry/costs/" in added.err
    assert "already has the standard set" in kledger("init", tmp_path, "--standard").out
    assert "0 errors, 0 warnings" in kledger("validate", "--root", tmp_path).out


def test_another_process_builds_the_same_records_without_torch():
    program = (
        "import sys; sys.modules['torch'] = None\n"
        "from kledger.standard.adding import standard_records\n"
        "print(*(record.digest for record in standard_records()))"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.split() == [record.digest for record in standard_records()]


def test_every_record_has_a_name_of_its_own_and_every_file_is_kept(filed):
    assert len({record.name for record in filed}) == len(filed) == len(standard_records())
    assert all(filed.sources.files_of(kernel) for kernel in filed.all(Implementation))
    projects = {project.name for project in filed.all(Project)}
    assert {kernel.project_name for kernel in filed.all(Implementation)} == projects
    for standard in standards():
        stems = {path.stem for path in standard.path("reference").parent.glob("*.py")}
        assert stems - {"edges"} == {"reference", *standard.contenders}


def test_a_librarys_contender_pins_its_release_and_needs_a_gpu(filed):
    kernel = filed.resolve("std-rmsnorm-liger")
    assert kernel.version == "0.8.7" and "hopper" in kernel.architectures
    assert [one["command"] for one in kernel.installs] == ["pip install liger-kernel==0.8.7"]
    assert not filed.resolve("std-rmsnorm-fused").installs


@pytest.mark.parametrize(
    ("workload", "flops", "read", "written"),
    [
        ("std-linear-llama-3-8b-qkv-decode-batch-64", 3_221_225_472, 50_855_936, 786_432),
        ("std-linear-fp8-llama-3-8b-qkv-decode-batch-64", 3_221_225_472, 25_452_800, 786_432),
        # 8 of the 128 experts are read.
        ("std-moe-qwen3-30b-a3b-decode-batch-1", 75_497_472, 75_497_472 + 4096 + 64, 4096),
        # No floor rests on the table, since positions may repeat.
        ("std-rope-llama-3-8b-decode-batch-64", 983_040, 655_360 + 512, 655_360),
    ],
)
def test_a_cost_counts_what_a_call_must_touch(filed, workload, flops, read, written):
    digest = filed.resolve(workload).digest
    (cost,) = (one for one in filed.all(WorkloadCost) if one.workload_digest == digest)
    assert (cost.flops, cost.compulsory_read, cost.compulsory_written) == (flops, read, written)


def test_retime_plans_every_contender_at_every_shape_on_an_h100(filed, kledger):
    arguments = "--all", "--gpu", "H100 SXM5", "--dry-run", "--format", "json"
    plan = json.loads(kledger("retime", *arguments, "--root", filed.root).out)
    assert not plan["leftOut"]
    assert len(plan["tasks"]) == len(filed.all(WorkloadCase))


def test_bench_records_its_runs_under_the_sets_own_records(filed, kledger, tmp_path):
    shutil.copytree(filed.root / "registry", tmp_path / "registry")
    (standard,) = (one for one in standards() if one.folder == "rmsnorm")
    # By file and axis, bench makes each record for itself, and finds that it is there.
    files = standard.path("reference"), standard.path("fused")
    quick = "--axis", "tokens=64", "--device", "cpu", "--budget", "0", "--rounds", "3"
    outcome = kledger("bench", *files, *quick, "--record", "--root", tmp_path)
    assert outcome.code == 0, outcome
    new = {record.kind for record in open_registry(tmp_path) if record.digest not in filed}
    assert new == {"BenchmarkRun", "BenchmarkProtocol", "ExecutionEnvironment"}


@pytest.mark.parametrize(
    ("imported", "twin"),
    [
        ("rms-norm-forward-bf16-liger", "std-rmsnorm"),
        ("rms-norm-backward-bf16-liger", "std-rmsnorm-backward"),
        ("fused-add-rmsnorm-h4096", "std-add-rmsnorm"),
        ("kernelbench-l1-23-softmax", "std-softmax"),
        ("gemm-block-scaled-fp8-tileops", "std-linear-fp8"),
        ("kernelbench-l1-24-logsoftmax", None),
        ("tiled-swiglu-forward-bf16-liger", None),
    ],
)
def test_an_operation_that_cannot_be_run_has_its_twin(filed, imported, twin):
    found = twin_of(filed, operation(imported))
    assert (found and found.name) == twin


def test_there_is_no_twin_for_what_can_be_run_nor_one_that_only_has_the_name(filed):
    file = SourceFile("reference.py", b"def run(x): return x\n")
    pinned = {"language": "python", "artifact": file.artifact}
    imported = operation("kernelbench-l1-23-softmax", reference=pinned)
    assert twin_of(filed, imported)
    assert twin_of(Registry(filed, Sources(unfiled=[file])), imported) is None
    assert twin_of(Registry([operation("std-softmax")]), imported) is None
