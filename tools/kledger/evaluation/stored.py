"""From a registry's records to what the harness takes."""

from collections.abc import Iterable, Mapping

from kledger.errors import LedgerError
from kledger.formatting import token
from kledger.hardware.dtypes import canonical_dtype, is_floating, torch_name
from kledger.records import definitions
from kledger.records.registry import Registry
from kledger.timing.job import WORD_AXIS, Tolerance, WorkloadSpec
from kledger.timing.results import Measurement
from kledger.timing.signature import Signature


def workload_of(case: definitions.Workload) -> WorkloadSpec:
    """The reference may still draw other tensors than the record states."""
    dtypes = [torch_name(tensor.dtype) or "" for tensor in case.tensors]
    stated = case.at("correctness")
    tolerance = None
    if "maxAbsoluteError" in stated or "maxRelativeError" in stated:
        tolerance = Tolerance(
            stated.get("maxAbsoluteError", 0.0),
            stated.get("maxRelativeError", 0.0),
            stated.get("requiredMatchedRatio", 1.0),
        )
    dtype = next((name for name in dtypes if is_floating(name)), None)
    is_older = case.comparator in (definitions.SCALED_BY_DTYPE, definitions.WIDE_TRUTH)
    comparator = case.comparator if is_older else definitions.FULL_CHECK
    return WorkloadSpec(case.axes, dtype, tolerance, comparator)


def recorded_axes(axes: Mapping[str, int | bool | str]) -> dict[str, int]:
    """As a record holds them: integers, under names in lower case."""
    found = {}
    for name, value in axes.items():
        if not isinstance(value, str):
            found[token(name)] = int(value)
        else:
            found[token(f"{name}{WORD_AXIS}{value}")] = 1
    return found


def require_recordable(asked: Iterable[WorkloadSpec]) -> None:
    for name, word in (setting for workload in asked for setting in workload.axes.items()):
        if isinstance(word, str) and token(word) != word:
            raise LedgerError(
                f"a record cannot hold {name}={word}: its words are of lower-case letters, digits "
                f"and underscores. Let the reference take {token(word)}"
            )


def case_of(
    measurement: Measurement, operation: definitions.Operation, registry: Registry
) -> definitions.WorkloadCase | None:
    """The record that states just what was timed and how it was checked, whoever wrote it."""
    signature, asked = measurement.signature, measurement.workload
    assert signature
    axes = recorded_axes({**signature.axes, **signature.choices})
    changed = recorded_axes(signature.choices).keys() | {
        token(name) for name in asked.axes if token(name) in recorded_axes(signature.axes)
    }
    derived = {axis.name for axis in operation.axes} - axes.keys()

    def is_it(case: definitions.WorkloadCase) -> bool:
        stated = workload_of(case)
        return (
            changed <= case.axes.keys()
            and all(axes.get(name) == n or name in derived for name, n in case.axes.items())
            and (bool(case.tensors) or not (asked.dtype or derived & case.axes.keys()))
            and describes(case, signature)
            and (stated.tolerance, stated.comparator) == (asked.tolerance, asked.comparator)
        )

    cases = registry.all(definitions.WorkloadCase)
    return next((c for c in cases if c.operation_digest == operation.digest and is_it(c)), None)


def describes(case: definitions.Workload, signature: Signature) -> bool:
    """Whether every input that the reference drew is one of the record's tensors."""
    listed = [(tensor.shape, canonical_dtype(tensor.dtype)) for tensor in case.tensors]
    drawn = [(slot.shape, canonical_dtype(slot.dtype)) for slot in signature.inputs if slot.shape]
    return not listed or all(drawn.count(tensor) <= listed.count(tensor) for tensor in drawn)
