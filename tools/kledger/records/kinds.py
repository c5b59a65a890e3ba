"""The kinds of record, in an order in which each refers only to itself or to earlier ones."""

from kledger.records.boards import ProblemSet, SpotCheck, Submission
from kledger.records.definitions import (
    Environment,
    Implementation,
    Operation,
    Project,
    Protocol,
    WorkloadCase,
    WorkloadSuite,
)
from kledger.records.hardware import Hardware, WorkloadCost
from kledger.records.notices import Acceptance, Amendment, Attestation, Retraction
from kledger.records.record import Record
from kledger.records.runs import Run
from kledger.records.signatures import Qualification, Runner, Verification

KINDS: dict[str, type[Record]] = {
    record_type.kind: record_type
    for record_type in (
        Project,
        Protocol,
        Environment,
        Hardware,
        Runner,
        Qualification,
        Operation,
        WorkloadCase,
        WorkloadSuite,
        WorkloadCost,
        Implementation,
        Run,
        ProblemSet,
        Submission,
        SpotCheck,
        Verification,
        Attestation,
        Retraction,
        Amendment,
        Acceptance,
    )
}
KIND_ORDER = {kind: position for position, kind in enumerate(KINDS)}
# These can exclude other people's runs, or change what their pages say.
MAINTAINER_KINDS = (Runner, Hardware, WorkloadCost, Amendment, Acceptance)
