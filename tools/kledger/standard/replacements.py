"""Released records cannot change, so newer ones take their place."""

from functools import cache

from kledger.records.building import build
from kledger.records.definitions import FULL_CHECK, WIDE_TRUTH, Implementation, WorkloadCase
from kledger.standard.adding import standard_registry


def with_full_check(case: WorkloadCase) -> WorkloadCase:
    """The same shape under today's default check, if it states the earlier default."""
    if case.comparator != WIDE_TRUTH:
        return case
    spec = case.spec | {"correctness": case.spec["correctness"] | {"comparator": FULL_CHECK}}
    return build(WorkloadCase, case.name, spec, title=case.metadata.get("title"))


def is_replaced(kernel: Implementation) -> bool:
    """Whether it is an earlier form of one of the set's contenders."""
    return _contenders().get((kernel.operation_digest, kernel.name), kernel.digest) != kernel.digest


@cache
def _contenders() -> dict[tuple[str, str], str]:
    kernels = standard_registry().all(Implementation)
    return {(one.operation_digest, one.name): one.digest for one in kernels}
