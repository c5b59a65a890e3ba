"""The public Python API. `kledger` offers each of these names, and keeps them working."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from kledger.contribute.scaffolding import Particulars, create_registry
from kledger.contribute.tool_source import installed_source
from kledger.errors import LedgerError
from kledger.evaluation.evaluator import Evaluator, evaluate
from kledger.evaluation.result import Result
from kledger.present.compare import Verdict, compare
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.evidence import Evidence
from kledger.ranking.history import Reign, first_place_history
from kledger.ranking.standings import Standings, rank
from kledger.records.definitions import (
    Environment,
    Implementation,
    Operation,
    Project,
    Protocol,
    Workload,
)
from kledger.records.drafts import add_files as add
from kledger.records.drafts import read_records
from kledger.records.findings import Finding, InvalidRecords
from kledger.records.listing import find_root
from kledger.records.loading import inspect, inspect_files, open_registry
from kledger.records.manifests import record_from
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.runs import Run
from kledger.records.store import Added
from kledger.searching.cards import cards_of
from kledger.searching.finder import Finder, Hit
from kledger.topics.catalog import read_topics

__all__ = [
    "Added",
    "Comparison",
    "Entry",
    "Environment",
    "Evaluator",
    "Evidence",
    "Finding",
    "Hit",
    "Implementation",
    "InvalidRecords",
    "LedgerError",
    "Operation",
    "Project",
    "Protocol",
    "Record",
    "Registry",
    "Reign",
    "Result",
    "Run",
    "Standings",
    "Verdict",
    "Workload",
    "add",
    "compare",
    "digest",
    "evaluate",
    "first_place_history",
    "init",
    "open_registry",
    "rank",
    "read_records",
    "search",
    "validate",
]


def init(root: Path | str, name: str = "Kernel Ledger") -> None:
    """Create an empty registry in `root`, with its site and workflows. Nothing is overwritten."""
    create_registry(Path(root), Particulars(name, installed_source(), (), None, None))


def digest(manifest: Mapping[str, Any]) -> str:
    """The digest of a manifest. Raises InvalidRecords if it breaks its schema."""
    return record_from(dict(manifest)).digest


def validate(root: Path | str | None = None, paths: Iterable[Path | str] = ()) -> list[Finding]:
    """Every finding in the registry, or in `paths` and what they refer to. Errors come first."""
    root, files = find_root(root), [Path(path) for path in paths]
    return (inspect_files(root, files) if files else inspect(root))[1]


def search(standings: Standings, query: str) -> list[Hit]:
    """The exact matches of `query` or, with none, the nearest ones with what differs."""
    found = Finder(cards_of(standings), read_topics(standings.registry.root)).search(query)
    return found.hits(found.matches, standings)
