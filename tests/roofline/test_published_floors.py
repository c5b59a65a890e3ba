"""The floors under the real results in this repository's registry."""

import json
from collections import Counter
from math import prod

from kledger.estimate.estimates import predict
from kledger.records.definitions import Operation, WorkloadCase
from kledger.records.hardware import WorkloadCost, current

SIZES = {"float32": 4, "int64": 8, "bool": 1}


def test_no_imported_run_is_under_a_floor(shipped):
    floored = Counter()
    for entry in shipped.entries.values():
        roofline = shipped.rooflines.of(entry.run)
        if roofline and entry.run.source in ("kernelbench", "liger"):
            assert roofline.warning is None, entry.run.path
            floored[entry.run.source] += roofline.floor.ns > 0
    assert floored["kernelbench"] >= 990
    assert floored["liger"] >= 400


def test_the_only_peaks_under_their_tensors_are_retracted(shipped):
    under = [e for e in shipped.entries.values() if "PEAK_BELOW_TENSORS" in e.reasons]
    assert (len(under), len({entry.comparison for entry in under})) == (40, 20)
    assert all("RETRACTED" in entry.reasons for entry in under)
    assert "e49e3878986c" in {entry.run.short for entry in under}


def test_estimates_cover_nine_in_ten_published_baselines(shipped):
    covered = {"model": [], "roofline": []}
    for comparison in shipped.comparisons:
        run = comparison.baseline and shipped.rooflines.of(comparison.baseline.run)
        if run and run.cost.sized:
            estimate = predict(run.cost.sized, run.hardware)
            low, high = estimate.interval_ns
            covered[estimate.method].append(low <= run.latency_ns <= high)
    assert all(sum(runs) >= 0.9 * len(runs) > 20 for runs in covered.values())


def test_liger_s_forward_pass_has_a_formula_and_its_full_pass_only_a_floor(shipped):
    costs = {
        c.operation.expression: shipped.rooflines.cost(c.workload)
        for c in shipped.comparisons
        if c.workload.axes == {"h": 1024, "m": 2048}
    }
    forward, full, backward = (
        costs[f"Liger benchmark rms_norm, {mode} pass"] for mode in ("forward", "full", "backward")
    )
    assert forward.bytes == 2 * (2 * 2048 * 1024 + 1024)
    assert (full.bytes, full.compulsory_read, backward) == (None, forward.compulsory_read, None)


def test_counted_costs_agree_with_an_independent_count(shipped, shared_data):
    problems = json.loads((shared_data / "kernelbench" / "problems.json").read_text())
    expected = {f"sha256:{p['sha256']}": p for p in problems.values() if "flops" in p}
    registry, compared = shipped.registry, 0
    for cost in current(registry.all(WorkloadCost)):
        workload = registry.get(cost.workload_digest, WorkloadCase)
        reference = registry.get(workload.operation_digest, Operation).reference
        if problem := reference and expected.get(reference.digest):
            tensors = [t for t in problem["inputs"] + problem["outputs"] if "shape" in t]
            moved = sum(prod(t["shape"]) * SIZES[t["dtype"]] for t in tensors)
            assert (cost.flops, cost.total_bytes) == (
                problem["flops"],
                moved + problem["parameterBytes"],
            )
            assert cost.compulsory_read + cost.compulsory_written <= cost.total_bytes
            compared += 1
    assert compared >= 240
