"""Records and specs that several importers write. They enter digests, so they never change."""

from collections.abc import Iterable, Sequence
from typing import Any

from kledger.formatting import slug
from kledger.hardware.devices import hardware_named
from kledger.hardware.dtypes import UNSPECIFIED
from kledger.records.building import build, build_environment, build_library
from kledger.records.definitions import Environment, Operation, Project
from kledger.records.sources import SourceFile

Spec = dict[str, Any]
PYTORCH = build_library("PyTorch", "pytorch/pytorch", "torch")
LIGER = build_library("Liger Kernel", "linkedin/Liger-Kernel", "liger-kernel")
MEGATRON = build_library("Megatron-LM", "NVIDIA/Megatron-LM", "megatron-core")


def variable_axes(names: Iterable[str]) -> Spec:
    return {name: {"role": "variable", "type": "integer"} for name in names}


def argument(name: str, shape: Sequence[int | str] | None, dtype: str) -> Spec:
    """An operation's input or output. Without dimensions it is a scalar."""
    if not shape:
        return {"name": name, "scalar": {"dtype": dtype}}
    return {"name": name, "tensor": {"shape": list(shape), "dtype": dtype}}


def unshaped(name: str, dtype: str = UNSPECIFIED) -> Spec:
    """An argument whose shape the source does not give. It needs the axis `unspecified`."""
    return argument(name, [UNSPECIFIED], dtype)


def semantics(expression: str, mutation: str = "none") -> Spec:
    return {"expression": expression, "mutation": mutation, "determinism": UNSPECIFIED}


def case_spec(
    operation: Operation,
    axes: dict[str, int],
    tensors: Spec | None = None,
    scalars: Spec | None = None,
) -> Spec:
    """A workload whose source does not say how outputs were checked."""
    return {
        "operationSpecDigest": operation.digest,
        "axes": axes,
        "tensors": tensors or {},
        "scalars": scalars or None,
        "correctness": {"comparator": "not_asserted"},
    }


def kernel_spec(operation: Operation, **fields: object) -> Spec:
    """An implementation with `fields`. It makes no claim in the required ones that they lack."""
    return {
        "projectRevision": {},
        "operation": {"specDigest": operation.digest},
        "support": {"hardwareArchitectures": [], "dtypes": []},
        "licensing": {},
        **fields,
    }


def source_of(file: SourceFile) -> Spec:
    size = len(file.content) or None
    return {"contentDigest": file.digest, "fileName": file.name, "sizeBytes": size}


def environment_on(gpu: str, software: Spec | None = None) -> Environment:
    return build_environment({"hardware": hardware_named(gpu), "software": software or {}})


def project_named(name: str) -> Project | None:
    """A project of which only the name is known."""
    for known in (PYTORCH, LIGER, MEGATRON):
        if known.name == slug(name):
            return known
    return build(Project, name, {"name": name[:200]}, title=name) if name else None
