"""PyTorch eager, for an operation that has a reference and no record of it as a kernel.

Without its row, a runner's table would call a kernel fastest that loses to the reference.
"""

from pathlib import PurePosixPath
from urllib.parse import unquote

from kledger.records.building import build
from kledger.records.definitions import EAGER, Implementation, Operation, Workload
from kledger.records.registry import Registry
from kledger.runner.plan import Plan


def eager_of(operation: Operation) -> Implementation | None:
    """It follows from the operation alone, so `sign` makes the same record as the planner."""
    if operation.reference is None:
        return None
    name = PurePosixPath(unquote(operation.reference.uri)).name
    is_usable = name.endswith(".py") and len(name) <= 100
    spec = {
        "projectRevision": {},
        "operation": {"specDigest": operation.digest},
        "callable": {"language": "python", "interface": EAGER},
        "support": {"hardwareArchitectures": [], "dtypes": []},
        "source": {
            "contentDigest": operation.reference.digest,
            "fileName": name if is_usable else "reference.py",
        },
        "licensing": {},
    }
    return build(Implementation, f"{operation.name}-eager", spec, title="PyTorch eager")


def with_baselines(registry: Registry, plan: Plan) -> Registry:
    """With those that the plan names. They have no path until `sign` files them."""
    lacking = [t for t in plan.tasks if any(k.implementation not in registry for k in t.kernels)]
    workloads = (registry.get(task.workload, Workload) for task in lacking)
    made = (eager_of(registry.get(one.operation_digest, Operation)) for one in workloads)
    return Registry([*registry, *filter(None, made)], registry.sources, registry.root)
