"""The whole set as records, and filing it in a registry."""

from functools import cache
from pathlib import Path

from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.sources import SourceFile, Sources
from kledger.records.store import Added, store
from kledger.standard.catalog import libraries, standards
from kledger.standard.contender_records import contender_records, project_record
from kledger.standard.operation_records import operation_record, workload_records
from kledger.standard.problem_set import standard_problem_set


def standard_records() -> list[Record]:
    records: list[Record] = [project_record(distribution) for distribution in libraries()]
    for standard in standards():
        operation = operation_record(standard)
        records.append(operation)
        records += workload_records(standard, operation)
        records += contender_records(standard, operation)
    return [*records, standard_problem_set()]


def standard_sources() -> list[SourceFile]:
    return [one.source(stem) for one in standards() for stem in ("reference", *one.contenders)]


@cache
def standard_registry() -> Registry:
    """The set in memory."""
    return Registry(standard_records(), Sources(unfiled=standard_sources()))


def add_standard_set(root: Path) -> Added:
    return store(root, standard_records(), standard_sources())
