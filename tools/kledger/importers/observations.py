"""When two imported runs are one observation, whatever values they give it."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from datetime import datetime
from functools import cache
from typing import NamedTuple

from kledger.grouping import grouped
from kledger.hardware.dtypes import UNSPECIFIED
from kledger.importers.results import NO_HARNESS
from kledger.records.canonical import json_digest
from kledger.records.definitions import Implementation
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.runs import Run


class Observation(NamedTuple):
    """A run that differs in any of these is another measurement, and corrects nothing."""

    source: tuple[str | None, str | None]
    date: datetime
    kernel: str
    workload: str
    environment: str
    protocol: str


def result_of(run: Run) -> Hashable:
    return run.status, run.primary and (run.primary.value, run.primary.unit)


def _naming(kernel: Implementation) -> dict[str, object]:
    """Which code ran. A licence, a language or a way to install it only describe that."""
    return {
        "project": kernel.project_name,
        "symbol": _own_name(kernel),
        "revision": kernel.spec["projectRevision"],
        "code": [kernel.entry_path, kernel.interface, kernel.source_digest],
    }


def _own_name(kernel: Implementation) -> str:
    return (kernel.symbol or "").removeprefix(f"{kernel.project_name}::")


def _facts(value: object, path: str = "") -> Iterator[tuple[str, object]]:
    """Each value that is stated, with its place. A digest only repeats another record's."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _facts(item, f"{path}.{key}")
    elif value not in (None, UNSPECIFIED, NO_HARNESS) and not path.endswith("SpecDigest"):
        yield path, value


class Observations:
    """The imported runs among some records. A run that lacks its kernel is left to the checks."""

    def __init__(self, records: Registry, runs: Iterable[Run]) -> None:
        code_of = cache(lambda kernel: json_digest(_naming(kernel)))
        self._records = records
        self.kernels: dict[Run, Implementation] = {}
        self.of: dict[Run, Observation] = {}
        for run in runs:
            if run.source and (kernel := records.find(run.implementation_digest, Implementation)):
                self.kernels[run] = kernel
                self.of[run] = Observation(
                    (run.source, run.external_id),
                    run.observed_at,
                    code_of(kernel),
                    run.workload_digest,
                    run.environment_digest,
                    run.protocol_digest,
                )

    def figure_key(self, run: Run) -> Hashable:
        seen = self.of[run]
        # A failure has no unit to show whether it is that of a time or of a throughput.
        result = result_of(run), None if run.primary else seen.protocol
        return seen.source, seen.date, _own_name(self.kernels[run]), result

    def stated(self, run: Run) -> list[dict[str, object]]:
        """What each of its records says, by field."""
        kernel, seen = self.kernels[run], self.of[run]
        digests = kernel.operation_digest, seen.workload, seen.environment, seen.protocol
        records = ((digest, self._records.find(digest, Record)) for digest in digests)
        specs = (record.spec if record else digest for digest, record in records)
        return [dict(_facts(part)) for part in (_naming(kernel), *specs)]


_Fields = tuple[frozenset[str], ...]


class Candidates:
    """Some runs, indexed so that many with one figure are not all compared with each other."""

    def __init__(self, observations: Observations, runs: Iterable[Run]) -> None:
        self._seen = observations
        self._runs: dict[Observation, dict[Run, None]] = defaultdict(dict)
        self._alike: dict[Hashable, list[Run]] = defaultdict(list)
        self._by_fields = cache(self._group)
        self._by_values = cache(self._index)
        for run in runs:
            self._runs[observations.of[run]][run] = None
            self._alike[observations.figure_key(run)].append(run)

    def discard(self, run: Run) -> None:
        del self._runs[self._seen.of[run]][run]

    def same_as(self, run: Run) -> list[Run]:
        """The other runs of its observation, and those with its very figure that say more or less.

        One name in two stated languages is two kernels, unless the figure is the same.
        """
        seen, figure_key = self._seen, self._seen.figure_key(run)
        same = [
            other
            for other in self._runs.get(seen.of[run], ())
            if len({seen.kernels[one].language for one in (run, other)} - {UNSPECIFIED}) < 2
        ]
        stated = seen.stated(run) if figure_key in self._alike else []
        for theirs in self._by_fields(figure_key) if stated else ():
            pairs = list(zip(map(frozenset, stated), theirs, strict=True))
            if all(a <= b or b <= a for a, b in pairs):
                shared = tuple(a & b for a, b in pairs)
                same += self._by_values(figure_key, theirs, shared).get(_values(stated, shared), ())
        return [o for o in dict.fromkeys(same) if o != run and o in self._runs[seen.of[o]]]

    def _group(self, figure_key: Hashable) -> dict[_Fields, list[Run]]:
        return grouped(
            self._alike[figure_key], lambda r: tuple(map(frozenset, self._seen.stated(r)))
        )

    def _index(
        self, figure_key: Hashable, fields: _Fields, by: _Fields
    ) -> dict[Hashable, list[Run]]:
        runs = self._by_fields(figure_key)[fields]
        return grouped(runs, lambda run: _values(self._seen.stated(run), by))


def _values(stated: list[dict[str, object]], fields: _Fields) -> Hashable:
    parts = zip(stated, fields, strict=True)
    return tuple(facts[name] for facts, names in parts for name in sorted(names))
