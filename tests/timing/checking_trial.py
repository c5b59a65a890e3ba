"""The check without the harness's processes, which makes a verdict take milliseconds."""

import random
import sys
from collections import defaultdict
from unittest import mock

import torch
from checking_kinds import source_of

from kledger.timing.checking.checker import Checker
from kledger.timing.checking.sampling import Tally
from kledger.timing.checking.shortcuts import reject_trivial_workload
from kledger.timing.job import WorkloadSpec
from kledger.timing.processes.messages import KernelLocation
from kledger.timing.worker.reference import Reference
from kledger.timing.worker.tensors import flatten

PLAIN_DRAWS = 6  # fewer than the shortest measurement has


def checker_for(folder, source, dtype=None, seed=0, **policy):
    (path := folder / "reference.py").write_text(source)
    workload = WorkloadSpec({}, dtype, **policy)
    with mock.patch.object(sys, "path", [*sys.path]), mock.patch.dict("os.environ"):
        where = KernelLocation(str(path), str(folder), "")
        reference = Reference(where, workload, seed, torch.device("cpu"))
    checker = Checker(reference, workload, "strict")
    reject_trivial_workload(checker)
    return checker


def faults(checker, kernels, seed=0):
    """The first fault of each kernel that has one."""
    found, tallies = {}, defaultdict(lambda: defaultdict(Tally))
    for draw in checker.every_draw(PLAIN_DRAWS, random.Random(seed)):
        for name in sorted(kernels.keys() - found.keys()):
            outputs = list(flatten(kernels[name](*draw.arguments)))
            if fault := checker.judge(outputs, tallies[name]).fault:
                found[name] = fault
    return found


def faults_of_kind(folder, kind, dtype, seed=0):
    with torch.no_grad():
        checker = checker_for(folder, source_of(kind), dtype, seed)
        names = checker.reference.model.__globals__ | {"D": getattr(torch, dtype)}
        bodies = kind.honest + kind.wrong
        kernels = {body: eval(f"lambda {kind.arguments}: ({body})", names) for body in bodies}
        return faults(checker, kernels, seed)
