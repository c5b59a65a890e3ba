"""Each kernel's unsigned runs (`reported`), and the runner's own runs of it (`attempts`)."""

from collections import defaultdict
from typing import TypeVar

from kledger.ranking.comparisons import Comparison
from kledger.ranking.standings import Standings
from kledger.records.definitions import Environment, Implementation, Operation, Protocol, Workload
from kledger.records.protocol_family import Precision
from kledger.records.runs import Run
from kledger.records.signatures import Runner

Pair = tuple[Workload, Implementation]
Member = TypeVar("Member", Workload, Implementation)


class History:
    """Lists of runs are newest first, and leave out what is retracted."""

    def __init__(self, standings: Standings, runner: Runner | None) -> None:
        """With no `runner`, every runner's work counts."""
        self.standings, self.registry, self.runner = standings, standings.registry, runner
        self.reported: dict[Pair, list[Run]] = {}
        self.attempts: dict[Pair, list[Run]] = {}
        self.comparisons: dict[Workload, list[Comparison]] = defaultdict(list)
        self._latest_reported: dict[Implementation, Run] = {}
        self._workloads = self._by_operation(Workload)
        self._kernels = self._by_operation(Implementation)
        for comparison in standings.comparisons:
            self.comparisons[comparison.workload].append(comparison)
        for entry in sorted(standings.entries.values(), key=lambda e: e.observed_at, reverse=True):
            run, pair = entry.run, (entry.comparison.workload, entry.implementation)
            if standings.notices.retractions_of(run.digest):
                continue
            if entry.comparison.environment.runner_fingerprint is None:
                self.reported.setdefault(pair, []).append(run)
                self._latest_reported.setdefault(entry.implementation, run)
            elif (signer := standings.signed_runs.signer(run)) and (
                runner is None or signer.fingerprint == runner.fingerprint
            ):
                self.attempts.setdefault(pair, []).append(run)

    def _by_operation(self, member_type: type[Member]) -> dict[str, list[Member]]:
        index: dict[str, list[Member]] = defaultdict(list)
        for member in self.registry.all(member_type):
            index[member.operation_digest].append(member)
        return index

    def pairs_of(self, record: object) -> list[Pair]:
        """Every workload and kernel that a change to `record` affects."""
        if isinstance(record, Run):
            entry = self.standings.entries[record.digest]
            return [(entry.comparison.workload, entry.implementation)]
        if isinstance(record, Workload):
            return [(record, kernel) for kernel in self._kernels[record.operation_digest]]
        if isinstance(record, Implementation):
            return [(workload, record) for workload in self._workloads[record.operation_digest]]
        if isinstance(record, Operation):
            return [pair for one in self._workloads[record.digest] for pair in self.pairs_of(one)]
        return []

    def precision(self, pair: Pair) -> Precision:
        """The precision policy of its latest unsigned run, so that both are timed alike."""
        run = next(iter(self.reported.get(pair, ())), self._latest_reported.get(pair[1]))
        return (self._stated(run) if run else None) or "strict"

    def states_strict(self, pair: Pair) -> bool:
        """Whether any unsigned run of this pair states strict float32."""
        return any(self._stated(run) == "strict" for run in self.reported.get(pair, ()))

    def needs_variables(self, pair: Pair) -> bool:
        """Whether all its unsigned runs had variables from `--env`, which a runner never sets."""
        runs = self.reported.get(pair, ())
        environments = (self.registry.get(run.environment_digest, Environment) for run in runs)
        stated = (one.at("settings", "environmentVariables") or () for one in environments)
        return bool(runs) and all(set(names) - {"OMP_NUM_THREADS"} for names in stated)

    def _stated(self, run: Run) -> Precision | None:
        return self.registry.get(run.protocol_digest, Protocol).precision
