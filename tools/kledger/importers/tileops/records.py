"""The records of one case. Their specs enter digests, so they never change."""

import re

from kledger.formatting import listing
from kledger.hardware.dtypes import BITS, precision_of
from kledger.importers.fields import Field
from kledger.importers.specs import (
    argument,
    case_spec,
    environment_on,
    kernel_spec,
    semantics,
    variable_axes,
)
from kledger.importers.tileops.libraries import LIBRARIES, REFERENCE, REPOSITORY, SOURCE
from kledger.importers.tileops.templates import Call, Sizes, Template
from kledger.records.building import build, build_protocol
from kledger.records.definitions import (
    EAGER,
    Argument,
    Environment,
    Implementation,
    Operation,
    WorkloadCase,
)
from kledger.records.hardware import WorkloadCost
from kledger.records.parsers.expressions import evaluate, product

CREDIT = {"credit": "TileOPs (tile-ai/TileOPs)", "license": "MIT"}
PROTOCOL = build_protocol(
    {
        "harness": {"name": "TileOPs nightly", "repository": REPOSITORY},
        "measurement": {"timer": "cupti", "primaryStatistic": "median"},
        "comparability": {"family": "tileops_device_busy_cold_l2"},
    }
)
_ABOUT = (
    "TileOPs timed its own kernel beside the others, and wrote every call. A time counts only"
    " running kernels, not the gaps between them, and starts from a cold L2 cache."
    " Most of its benchmarks do not compare outputs."
)
_NO_LIBRARY = "No other library's kernel is here, only a reference program in PyTorch."


def operation_of(template: Template, sizes: Sizes, dtype: str) -> Operation:
    def arguments(side: str) -> list[dict[str, object]]:
        tensors = template.tensors(side, dtype, sizes.optional_inputs)
        return [argument(tensor.name, tensor.shape, tensor.dtype) for tensor in tensors]

    settings = [f"{key}={value}" for key, value in sizes.settings.items()]
    derived = {
        name: {"role": "derived", "type": "integer", "expression": expression}
        for name, expression in template.derived.items()
    }
    spec = {
        "family": template.family,
        "axes": variable_axes(sizes.axes) | derived,
        "inputs": arguments(template.inputs),
        "outputs": arguments(template.outputs),
        "semantics": semantics("; ".join([template.computes, *settings])),
    }
    optional = [f"with {listing(sizes.optional_inputs)}"] if sizes.optional_inputs else []
    details = [*optional, *settings, precision_of(dtype) or dtype]
    calls = [call for call in template.rivals.values() if isinstance(call, Call)]
    notes = [_ABOUT, _NO_LIBRARY * all(call.symbol == REFERENCE for call in calls), template.note]
    return build(
        Operation,
        " ".join([template.name or template.title, *details, SOURCE]),
        spec,
        title=f"{', '.join([template.title, *details])} (TileOPs)",
        description=" ".join(filter(None, notes)),
        labels=CREDIT,
    )


def workload_of(operation: Operation, sizes: Sizes, label: str) -> WorkloadCase:
    name = f"{'x'.join(map(str, sizes.axes.values()))} {operation.name}"
    return build(WorkloadCase, name, case_spec(operation, sizes.axes), description=label)


def cost_of(flops: str, operation: Operation, workload: WorkloadCase) -> WorkloadCost:
    axes = operation.axis_values(workload.axes)

    def size(tensors: list[Argument]) -> int:
        return sum(
            product(axes[d] if isinstance(d, str) else d for d in t.shape or ())
            * BITS[t.dtype]
            // 8
            for t in tensors
        )

    read, written = size(operation.inputs), size(operation.outputs)
    spec = {
        "workloadDigest": workload.digest,
        "flops": evaluate(flops, axes),
        "bytes": read + written,
        "compulsoryBytes": {"read": read, "written": written},
        "dtype": operation.inputs[0].dtype,
        "method": "the sizes of its tensors" + f", and {flops} FLOPs" * (flops != "0"),
    }
    return build(WorkloadCost, f"{workload.name} cost", spec)


def implementation_of(
    call: Call, operation: Operation, meta: Field, timed_at: str
) -> Implementation:
    """`timed_at` is the address of the lines that time it."""
    library = LIBRARIES[call.library]
    project, stated = library.project, meta["packages"][library.package].required()
    if not (
        found := re.fullmatch(r"([0-9][\w.]{0,40})(?:\+g?([\w.]{1,40}))?", stated.text(), re.A)
    ):
        raise stated.fault("is no version")
    version, local = found.groups()
    commit = meta["commit"].text() if call.library == SOURCE else None
    if library.from_git:
        clone = f"git clone {project.repository} && cd {project.display_name}"
        command = (
            f"{clone} && git checkout {commit or local or f'v{version}'} && {library.from_git}"
        )
        install = {"kind": "git", "repository": project.repository, "command": command}
    else:
        install = {"kind": "pip", "package": library.package, "version": version}
    spec = kernel_spec(
        operation,
        projectRevision={"repository": project.repository, "version": version, "commit": commit},
        callable={"language": "python", "symbol": call.symbol, "interface": call.interface},
        buildVariants=[{"name": install["kind"], "install": install}],
        licensing={"declared": library.license},
    )
    title = f"{project.title} {commit[:7] if commit else version}" + f" ({call.how})" * bool(
        call.how
    )
    return build(
        Implementation,
        f"{title} {operation.name}",
        spec,
        title=title,
        labels={"project": project.name, "baseline": SOURCE if call.interface == EAGER else None},
        sourceRefs=[{"url": timed_at}],
    )


def environment_of(meta: Field) -> Environment:
    host = meta["environment"].required()
    software = {
        "driver": host["driver"].maybe(Field.text),
        "cudaToolkit": host["cuda"].maybe(Field.text),
        "framework": {"name": "pytorch", "version": host["torch"].required().text()},
        "libraries": {
            name: meta["packages"][name].maybe(Field.text) for name in ("tilelang", "triton")
        },
    }
    return environment_on(host["gpu"].required().text(), software)
