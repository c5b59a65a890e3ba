"""Whose name and licence `bench --record` writes. The measurement is simulated."""

import random
from dataclasses import replace
from types import SimpleNamespace

from benched import REFERENCE, bench, scene_with_reference
from factories import implementation
from kledger import open_registry
from kledger.evaluation.filing import Credits, Filing
from kledger.evaluation.problems import Problem
from kledger.evaluation.stored import workload_of
from kledger.records.definitions import COMPILED, Implementation
from kledger.records.record import Author
from kledger.records.runs import Run
from kledger.timing import job


def test_runs_name_their_author_and_the_compiled_reference_keeps_its_licence(tmp_path, root):
    (path := tmp_path / "reference.py").write_bytes(REFERENCE.content)
    scene = scene_with_reference()
    measurement = bench(scene_with_reference(), random.Random(0), {"compiled": 0.5}).measurement
    eager, compiled = (job.Kernel("x", path, compiled=flag) for flag in (False, True))
    measurement = replace(
        measurement,
        signature=object(),
        baseline=replace(measurement.baseline, implementation=eager),
        results=(replace(measurement.results[0], implementation=compiled),),
    )
    source, licence = scene.eager.spec["source"], {"declared": "Apache-2.0"}
    scene.add(implementation(scene.operation, "eager", source=source, licensing=licence))
    credits = Credits("rmsnorm", license="MIT", author=Author("Bob", "bob"))
    scene.store(root)
    measurement = replace(measurement, workload=workload_of(scene.workload))
    problem = Problem(path, measurement.workload, SimpleNamespace(workload=scene.workload))
    Filing(open_registry(root), path, credits, dict).store(measurement, problem)
    made = open_registry(root)
    [kernel] = [one for one in made.all(Implementation) if one.interface == COMPILED]
    assert kernel.license == "Apache-2.0"
    assert [run.authors for run in made.all(Run)] == [[credits.author]] * 2
