"""Whether the starter kernels pass at their GPU shapes, with fewer rows, beside the older policy.

Triton's kernels run in its interpreter where triton is installed. That has no bfloat16.
"""

import os
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

from kledger.timing.harness import Harness
from kledger.timing.job import Kernel, Limits, Settings, WorkloadSpec

EXAMPLES = Path(__file__).parents[1] / "examples"
SETTINGS = Settings("cpu", budget_seconds=0, rounds=2, round_seconds=0, limits=Limits(600))
# Those of examples/record.sh. Every axis that is summed over is kept whole.
SHAPES = {
    "rmsnorm": [{"rows": 128, "hidden": size} for size in (4096, 8192)],
    "softmax": [{"rows": 32, "columns": size} for size in (1024, 8192, 32768)],
    "layernorm": [{"rows": 64, "hidden": size} for size in (768, 4096, 8192)],
    "gemm-scale-batchnorm": [
        {"batch": size, "features": 4096, "outputs": 16} for size in (1024, 8192)
    ],
    "conv-transpose3d": [{"channels": 64, "filters": 2, "side": size} for size in (16, 32)],
    "attention": [{"heads": 1, "sequence": size} for size in (512, 1024, 4096)],
}


def kernels_of(operation: str, axes: dict[str, int], dtype: str) -> list[Kernel]:
    is_interpreted = find_spec("triton") and dtype != "bfloat16" and axes.get("sequence", 0) < 4096
    return [
        Kernel(path.stem, path)
        for path in sorted((EXAMPLES / operation).glob("*.py"))
        if not path.stem.startswith(("reference", "cuda"))
        and (is_interpreted or not path.stem.startswith("triton"))
    ]


def main() -> None:
    os.environ["TRITON_INTERPRET"] = "1"
    totals = Counter()
    with Harness() as harness:
        for operation, shapes in SHAPES.items():
            for axes, dtype in ((a, d) for a in shapes for d in ("float32", "float16", "bfloat16")):
                reference = EXAMPLES / operation / "reference.py"
                kernels = kernels_of(operation, axes, dtype)
                found = harness.measure(reference, kernels, WorkloadSpec(axes, dtype), SETTINGS)
                for result in found.results:
                    totals[str(result.status)] += 1
                    name, said = result.implementation.name, result.reason or result.status
                    print(
                        f"{operation} {name} {axes} {dtype} {found.seconds:.0f}s: {said}",
                        flush=True,
                    )
    print(dict(totals))


if __name__ == "__main__":
    main()
