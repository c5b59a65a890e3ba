"""What an operation's page tells someone who wants to compete in it."""

from dataclasses import dataclass

from kledger.formatting import listing
from kledger.grouping import grouped
from kledger.hardware.dtypes import dtypes_of
from kledger.present.installing import install_command
from kledger.present.wording import shape_name
from kledger.ranking.standings import Standings
from kledger.records.definitions import Implementation, Operation, WorkloadCase
from kledger.roofline.formulas import Cost
from kledger.standard.replacements import is_replaced, with_full_check
from kledger.standard.twins import twin_of


@dataclass(frozen=True)
class ChallengeShape:
    name: str | None
    axes: dict[str, int]
    dtype: str
    cost: Cost | None
    is_timed: bool


@dataclass(frozen=True)
class Untimed:
    kernel: Implementation
    runs_on: str
    install: str | None


@dataclass(frozen=True)
class ChallengeSection:
    command: str | None
    """None where the registry does not keep the reference."""
    twin: Operation | None
    twin_command: str | None
    shapes: list[ChallengeShape]
    untimed: list[Untimed]


class Challenges:
    def __init__(self, standings: Standings) -> None:
        self._standings, self._registry = standings, standings.registry
        self._workloads = grouped(self._registry.all(WorkloadCase), lambda w: w.operation_digest)
        self._kernels = grouped(self._registry.all(Implementation), lambda k: k.operation_digest)
        self._tried = {
            digest
            for entry in standings.entries.values()
            for digest in (entry.run.workload_digest, entry.implementation.digest)
        }

    def of(self, operation: Operation) -> ChallengeSection:
        twin = twin_of(self._registry, operation)
        shapes = [
            ChallengeShape(
                shape_name(workload, operation),
                workload.axes,
                "/".join(dtypes_of(operation, workload)),
                self._standings.rooflines.cost(workload),
                workload.digest in self._tried,
            )
            for workload in self._workloads.get(operation.digest, ())
            if (newer := with_full_check(workload)) is workload
            or newer.digest not in self._registry
        ]
        shapes.sort(key=lambda shape: (shape.cost and shape.cost.flops) or 0)
        untimed = [
            Untimed(kernel, listing(kernel.architectures or ["any"]), install_command(kernel))
            for kernel in self._kernels.get(operation.digest, ())
            if kernel.digest not in self._tried and not is_replaced(kernel)
        ]
        untimed.sort(key=lambda one: (bool(one.install), one.kernel.title.casefold()))
        twin_command = self._command(twin) if twin else None
        return ChallengeSection(self._command(operation), twin, twin_command, shapes, untimed)

    def _command(self, operation: Operation) -> str | None:
        if not (operation.reference and operation.reference.digest in self._registry.sources):
            return None
        is_unique = len(self._registry.matching(operation.name, [Operation.kind])) == 1
        return f"kledger bench {operation.name if is_unique else operation.short} mine.py"
