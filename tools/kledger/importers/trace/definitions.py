"""A definition as an operation, and its workloads as cases."""

import hashlib
import re
from dataclasses import dataclass

from kledger.formatting import slug, token
from kledger.hardware.dtypes import canonical_dtype
from kledger.importers.fields import Field
from kledger.importers.specs import Spec, argument, semantics
from kledger.records.building import build
from kledger.records.definitions import Argument, Operation, WorkloadCase
from kledger.records.findings import quoted
from kledger.records.parsers.expressions import axis_names
from kledger.records.sources import SourceFile

_ROLES = {"var": "variable", "const": "constant", "expr": "derived"}
# SOL-ExecBench's names and documented defaults.
_TOLERANCE = {
    "maxAbsoluteError": ("max_atol", 0.01),
    "maxRelativeError": ("max_rtol", 0.01),
    "requiredMatchedRatio": ("required_matched_ratio", 0.99),
}


@dataclass(frozen=True)
class Definition:
    operation: Operation
    reference: SourceFile


def _by_token(mapping: Field) -> dict[str, Field]:
    fields: dict[str, Field] = {}
    for name, field in mapping.items():
        if fields.setdefault(token(name), field) is not field:
            raise field.fault("differs from another name only in case or punctuation; rename one")
    return fields


def _expression(field: Field) -> str:
    """In the records' arithmetic, which has no powers and no plus sign before a value."""
    text = re.sub(r"\b[A-Za-z_]\w*", lambda name: token(name[0]), field.text()[:201])
    text = re.sub(r"(^|[-+*/%(])\s*\+", r"\1", text)
    text = re.sub(
        r"(\w+)\s*\*\*\s*([1-9])(?!\d|\s*\*\*)",
        lambda p: f"({' * '.join([p[1]] * int(p[2]))})",
        text,
    )
    try:
        axis_names(text)
    except ValueError as fault:
        raise field.fault(f"{fault}; use integers, axes, + - * / // % and brackets") from None
    return text


def _axis(field: Field) -> Spec:
    role = _ROLES.get(field["type"].text())
    if role is None:
        raise field["type"].fault(f"must be one of {', '.join(_ROLES)}")
    return {
        "role": role,
        "type": "integer",
        "value": field["value"].integer(0) if role == "constant" else None,
        "expression": _expression(field["expression"]) if role == "derived" else None,
    }


def _dimension(field: Field, axes: Spec) -> int | str:
    if not isinstance(field.value, str):
        return field.integer(0)
    if re.fullmatch("[0-9]{1,15}", field.value):
        return int(field.value)
    if token(field.value) not in axes:
        raise field.fault(f"is {quoted(field.value)}, which is no axis of this definition")
    return token(field.value)


def _arguments(side: Field, axes: Spec) -> list[Spec]:
    if not (named := _by_token(side)):
        raise side.fault("must name at least one tensor or scalar")
    return [
        argument(
            name,
            [_dimension(size, axes) for size in field["shape"].elements()],
            canonical_dtype(field["dtype"].text()),
        )
        for name, field in named.items()
    ]


def read_definition(document: Field) -> Definition:
    name = document["name"].text()
    reference = SourceFile("reference.py", document["reference"].text().encode())
    axes = {axis: _axis(field) for axis, field in _by_token(document["axes"].required()).items()}
    constraints = [rule.text() for rule in document["constraints"].elements()]
    spec = {
        "family": slug(document["op_type"].maybe(Field.text) or "other"),
        "axes": axes,
        "inputs": _arguments(document["inputs"], axes),
        "outputs": _arguments(document["outputs"], axes),
        "semantics": semantics("; ".join([name, *constraints])[:2000]),
        "reference": {"language": "python", "artifact": reference.artifact},
    }
    description = document["description"].maybe(Field.text)
    return Definition(build(Operation, name, spec, title=name, description=description), reference)


def _data(given: Field) -> Spec | None:
    if not given:
        return None
    generator = token(given["type"].text())
    if generator != "safetensors":
        return {"generator": generator}
    # Equal sizes with other indices are another workload, and the file itself may be absent.
    address = f"{given['path'].text()}#{given['tensor_key'].text()}"
    number = int(hashlib.sha256(address.encode()).hexdigest()[:12], 16)
    return {"generator": generator, "parameters": {"address_hash": number}}


def _tensor(declared: Argument, sizes: dict[str, int], given: Field, workload: Field) -> Spec:
    shape = declared.shape or ()
    if unknown := [size for size in shape if isinstance(size, str) and size not in sizes]:
        raise workload["axes"].fault(
            f"gives no value for {unknown[0]}, which {declared.name} needs"
        )
    return {
        "shape": [sizes[size] if isinstance(size, str) else size for size in shape],
        "dtype": declared.dtype,
        "data": _data(given),
    }


def _correctness(tolerance: Field, defaults_apply: bool) -> Spec:
    if not tolerance and not defaults_apply:
        return {"comparator": "harness_default"}
    # A record has no field for these two, and they do make another workload.
    cap = tolerance["max_error_cap"].maybe(Field.number)
    comparator = "allclose" + (f" capped at {cap}" if cap is not None else "")
    if tolerance["allow_negative_inf"].maybe(Field.flag):
        comparator += " with negative infinity"
    bounds = {
        field: tolerance[name].number(0) if tolerance[name] else default
        for field, (name, default) in _TOLERANCE.items()
    }
    return {"comparator": token(comparator), **bounds}


def read_workload(workload: Field, operation: Operation, *, bare: bool = False) -> WorkloadCase:
    """A `bare` workload stands outside any trace, as only SOL-ExecBench's do."""
    declared, axes = {axis.name: axis for axis in operation.axes}, {}
    for name, field in _by_token(workload["axes"].required()).items():
        if name not in declared:
            raise field.fault(f"is no axis of the definition {quoted(operation.title)}")
        if declared[name].role == "variable":
            axes[name] = field.integer(0)
        elif declared[name].value not in (None, field.integer(0)):
            raise field.fault(f"must be {declared[name].value}, as its definition fixes it")
    sizes, inputs = operation.axis_values(axes), _by_token(workload["inputs"])
    if unknown := sorted(inputs.keys() - {one.name for one in operation.inputs}):
        raise inputs[unknown[0]].fault(f"is no input of the definition {quoted(operation.title)}")
    tensors, scalars = {}, {}
    for one in operation.inputs:
        given = inputs.get(one.name) or workload["inputs"][one.name]
        if given and given["type"].text() == "scalar":
            value = given["value"]
            number = int(value.value) if isinstance(value.value, bool) else value.number()
            scalars[one.name] = {"dtype": one.dtype, "value": number}
        elif one.shape:
            tensors[one.name] = _tensor(one, sizes, given, workload)
    spec = {
        "operationSpecDigest": operation.digest,
        "axes": axes,
        "tensors": tensors,
        "scalars": scalars or None,
        "correctness": _correctness(workload["tolerance"], bare),
    }
    name = " ".join([*(f"{axis}{size}" for axis, size in axes.items()), operation.name])
    return build(WorkloadCase, name, spec)
