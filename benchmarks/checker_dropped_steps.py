"""How many kernels that leave out a step pass, on KernelBench's level 2, beside two other rules.

A kernel counts only if it is proved wrong without the checker: in float64, on some input and
some weights, its output is over 1% away from the reference's.
"""

import argparse
import math
import random
from collections import Counter
from pathlib import Path

import torch
from kernelbench_problems import label, problems, scaled_axes

from kledger.timing.checking.audit import StepSkipper, steps_of, unseen_steps
from kledger.timing.checking.checker import Checker
from kledger.timing.checking.shortcuts import reject_trivial_workload
from kledger.timing.job import Tolerance, WorkloadSpec
from kledger.timing.processes.messages import KernelLocation
from kledger.timing.results import Failure
from kledger.timing.worker.reference import Reference

PROOF = 0.01
KERNELBENCH = {"float32": Tolerance(1e-4, 1e-4), "bfloat16": Tolerance(1e-2, 1e-2)}


def rules_for(dtype: str) -> dict[str, dict]:
    return {
        "default": {},
        "scaled_by_dtype": {"comparator": "scaled_by_dtype"},
        "KernelBench": {"tolerance": KERNELBENCH[dtype]},
    }


def load(problem: Path, seed: int, dtype: str, **policy) -> tuple[Reference, WorkloadSpec]:
    workload = WorkloadSpec(scaled_axes(problem), dtype, **policy)
    source = KernelLocation(str(problem), str(problem.parent), "")
    return Reference(source, workload, seed, torch.device("cpu")), workload


def proved_wrong(problem: Path, steps: list, seed: int) -> list:
    reference, _ = load(problem, seed, "float64", comparator="scaled_by_dtype")
    doubtful = list(steps)
    for spread in (0, 1, 4):
        for weight in reference.model.parameters() if spread else ():
            weight.normal_(0, spread / math.sqrt(weight[0].numel() if weight.dim() > 1 else 1))
        for scale in (1, 0.01, 10, 1000) if doubtful else ():
            inputs = [scale * torch.randn_like(one) for one in reference.draw(seed)]
            [right] = reference.solve(inputs)
            for step in list(doubtful):
                [found] = reference.solve(inputs, StepSkipper(reference.path, step))
                if (found - right).norm() > PROOF * right.norm() + 1e-9:
                    doubtful.remove(step)
    return [step for step in steps if step not in doubtful]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="of ScalingIntelligence/KernelBench")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", type=int, nargs="*", help="problems' numbers")
    options = parser.parse_args()
    torch.set_grad_enabled(False)
    torch.set_num_threads(1)
    totals: Counter[tuple[str, str]] = Counter()
    for number, problem in enumerate(problems(options.checkout, 2), 1):
        seeds, wrong = random.Random(1000 * options.seed + number), None
        for dtype in KERNELBENCH if number in (options.only or [number]) else ():
            for rule, policy in rules_for(dtype).items():
                try:
                    loaded = load(problem, seeds.getrandbits(32), dtype, **policy)
                    checker = Checker(*loaded, "strict")
                    if rule == "default":
                        reject_trivial_workload(checker)
                except (Failure, RuntimeError) as refusal:
                    print(f"{label(problem)} {dtype}: left out: {str(refusal)[:70]}")
                    break
                if rule == "default":
                    if wrong is None:
                        wrong = proved_wrong(problem, steps_of(checker), seeds.getrandbits(32))
                    totals[dtype, "proved wrong"] += len(wrong)
                passing, _ = unseen_steps(checker, wrong, seeds, math.inf)
                totals[dtype, f"pass {rule}"] += len(passing)
                for step in passing if rule == "default" else ():
                    print(f"{label(problem)} {dtype}: passes without {step}", flush=True)
    for (dtype, what), count in sorted(totals.items()):
        print(f"{dtype:9} {what:22} {count:4}")


if __name__ == "__main__":
    main()
