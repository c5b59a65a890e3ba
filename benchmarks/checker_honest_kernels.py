"""How many honest kernels fail, on KernelBench's levels 1 and 2, beside two other rules.

The float64 answer, rounded, is tried on every problem. torch.compile, and kernels that use the
structure of the diagonal, symmetric and triangular problems, go through the whole harness.
"""

import argparse
import copy
import random
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import torch
from checker_dropped_steps import KERNELBENCH, load, rules_for
from kernelbench_problems import label, problems, scaled_axes

from kledger.timing.checking.checker import Checker
from kledger.timing.checking.sampling import Tally
from kledger.timing.checking.shortcuts import reject_trivial_workload
from kledger.timing.harness import Harness
from kledger.timing.job import Kernel, Limits, Settings, WorkloadSpec
from kledger.timing.results import Failure

SETTINGS = Settings("cpu", budget_seconds=0, rounds=2, round_seconds=0, limits=Limits(600))
STRUCTURED = {
    12: "torch.diag(a) @ b",
    13: "(a.triu() + a.triu(1).T) @ (b.tril() + b.tril(-1).T)",
    14: "a.triu() @ b.triu()",
    15: "a.tril() @ b.tril()",
}


def first_fault(checker: Checker, seeds: random.Random) -> str | None:
    """Of the reference's model in float64, with its answer rounded."""
    wide = copy.deepcopy(checker.reference.model).double()
    for draw in checker.every_draw(3, seeds):
        floating = [torch.is_tensor(one) and one.is_floating_point() for one in draw.arguments]
        given = [a.double() if f else a for a, f in zip(draw.arguments, floating, strict=True)]
        answer = wide(*given).to(draw.expected[0].dtype)
        if fault := checker.judge([answer], defaultdict(Tally)).fault:
            return fault
    return None


def exact_answers(every: list[Path], seed: int, totals: Counter) -> None:
    seeds = random.Random(seed)
    for problem, dtype in ((problem, dtype) for problem in every for dtype in KERNELBENCH):
        for rule, policy in rules_for(dtype).items():
            try:
                checker = Checker(*load(problem, seeds.getrandbits(32), dtype, **policy), "strict")
                if rule == "default":
                    reject_trivial_workload(checker)
                    totals["float64, rounded: tried"] += 1
            except (Failure, RuntimeError) as refusal:
                print(f"{label(problem)} {dtype}: left out: {str(refusal)[:70]}", flush=True)
                break
            fault = first_fault(checker, seeds)
            totals[f"float64, rounded: fail {rule}"] += bool(fault)
            if fault and rule == "default":
                print(f"{label(problem)} {dtype}: the exact answer fails: {fault}", flush=True)


def through_the_harness(cases: list[tuple[Path, Kernel]], totals: Counter) -> None:
    with Harness() as harness:
        for (problem, kernel), dtype in ((case, dtype) for case in cases for dtype in KERNELBENCH):
            found = harness.measure(
                problem, [kernel], WorkloadSpec(scaled_axes(problem), dtype), SETTINGS
            )
            [result] = found.results
            totals[f"{kernel.name}: {result.status}"] += 1
            if result.reason:
                print(f"{label(problem)} {dtype}: {kernel.name}: {result.reason}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="of ScalingIntelligence/KernelBench")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--compile", type=int, default=12, help="how many problems to compile")
    options = parser.parse_args()
    torch.set_grad_enabled(False)
    torch.set_num_threads(1)
    every, totals = problems(options.checkout, 1) + problems(options.checkout, 2), Counter()
    exact_answers(every, options.seed, totals)
    sample = random.Random(options.seed).sample(every, options.compile)
    cases = [(problem, Kernel("torch.compile", problem, compiled=True)) for problem in sample]
    with tempfile.TemporaryDirectory() as folder:
        for number, body in STRUCTURED.items():
            (path := Path(folder, f"{number}.py")).write_text(
                f"import torch\ndef run(a, b): return {body}\n"
            )
            cases.append((every[number - 1], Kernel("uses the structure", path)))
        through_the_harness(cases, totals)
    for what, count in sorted(totals.items()):
        print(f"{what:45} {count:4}")


if __name__ == "__main__":
    main()
