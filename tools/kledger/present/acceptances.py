"""An acceptance in words, since nobody can read its digests."""

from collections import defaultdict

from kledger.formatting import listing, plural
from kledger.records.acceptances import Acceptance
from kledger.records.definitions import Project, Workload
from kledger.records.registry import Registry
from kledger.records.runs import Run


def acceptance_words(acceptance: Acceptance, registry: Registry) -> str:
    by_source: dict[str | None, list[Run]] = defaultdict(list)
    projects = []
    for digest in acceptance.records:
        if run := registry.find(digest, Run):
            by_source[run.source].append(run)
        elif project := registry.find(digest, Project):
            projects.append(f"{project.name} ({project.short})")
    parts = []
    for source, runs in by_source.items():
        operations = {registry.get(r.workload_digest, Workload).operation_digest for r in runs}
        counts = plural(len(runs), "run"), plural(len(operations), "operation")
        parts.append(f"{counts[0]} of {counts[1]} from {source or 'no source'}")
    if projects:
        parts.append(f"the project{'s' * bool(projects[1:])} {listing(sorted(projects))}")
    verb = "no longer accepts" if acceptance.is_withdrawal else "accepts"
    return f"{verb} {', and '.join(parts) or 'no known record'}"
