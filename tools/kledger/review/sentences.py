"""Records in words, so that a reviewer need not open them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from kledger.formatting import plural, short
from kledger.present import wording
from kledger.present.qualification import tally
from kledger.present.wording import acceptance_words
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.pairs import pair
from kledger.ranking.standings import Standings
from kledger.records.boards import ProblemSet
from kledger.records.definitions import Argument, Implementation, Operation, WorkloadSuite
from kledger.records.notices import Acceptance, Attestation, Retraction
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.signatures import Qualification

_VERDICTS = {"reproduced": "reproduced", "not_reproduced": "could not reproduce"}


def setting_words(comparison: Comparison, standings: Standings) -> str:
    operation, workload = comparison.operation.title, wording.workload_words(comparison)
    return f"{operation} ({workload}) on {standings.device(comparison.environment)}"


def distinct_titles(entries: Iterable[Entry]) -> dict[Entry, str]:
    """Each implementation's title, with its digest where two revisions share that title."""
    kernels = {entry: entry.implementation for entry in entries}
    uses = Counter(kernel.title for kernel in set(kernels.values()))
    return {
        entry: f"{kernel.title} ({kernel.short})" if uses[kernel.title] > 1 else kernel.title
        for entry, kernel in kernels.items()
    }


def result_words(entry: Entry) -> str:
    if not entry.run.passed or entry.primary is None:
        return entry.run.status.words
    return wording.value_words(entry.primary)


def run_words(entry: Entry, standings: Standings) -> str:
    setting = setting_words(entry.comparison, standings)
    return f"{entry.implementation.title}, {result_words(entry)} for {setting}"


def claim(entry: Entry, standings: Standings) -> str:
    run, primary, comparison = entry.run, entry.primary, entry.comparison
    name, setting = entry.implementation.title, setting_words(comparison, standings)
    if not run.passed or primary is None:
        return f"{name} did not pass {setting}: {result_words(entry)}. Evidence: {entry.evidence}."
    statistic = wording.statistic_words(primary)
    statistic += "" if primary.metric == "latency" else f" {primary.metric.replace('_', ' ')}"
    spread = ", ".join(filter(None, [statistic, wording.interval_words(primary)]))
    standing = wording.rank_words(entry)
    if (baseline := comparison.baseline) and baseline is not entry and entry.speedup:
        found, other = pair(entry, baseline), f"the baseline ({baseline.implementation.title})"
        margin = wording.margin_words(found)
        if not found.winner:
            relation = "no verdict against" if found.too_noisy_run else "level with"
            standing += f"; {relation} {other}: {wording.grounds_words(found)}"
        else:
            standing += (
                f", {margin} than {other}" if found.winner is entry else f"; {other} is {margin}"
            )
    origin = f"timed with {comparison.protocol.title}"
    origin += f", from {run.source}" if run.source else ""
    origin += f", by {', '.join(map(str, run.authors))}" if run.authors else ""
    return (
        f"{name} {comparison.direction.verb} {result_words(entry)} ({spread}) for {setting}: "
        f"{standing}. Evidence: {entry.evidence}; {origin} on {run.observed_at.date()}."
    )


def notice(record: Retraction | Attestation, before: Standings, after: Standings) -> str:
    if isinstance(record, Attestation):
        verdict = _VERDICTS.get(record.verdict, "remarks on")
        run = run_words(after.entries[record.run_digest], after)
        said = "".join(
            f" {text}" for text in (record.note and f"“{record.note}”", record.url) if text
        )
        return f"{record.author} {verdict} {run}. Ranks and evidence are unchanged.{said}"
    reason = f"Reason: “{record.reason}”"
    target = after.registry.get(record.target_digest, Record)
    if target.digest not in after.entries:
        effect = ""
        if isinstance(target, Retraction) and (entry := after.entries.get(target.target_digest)):
            effect = f" {run_words(entry, after)} is now {wording.rank_words(entry)}."
        return f"Withdraws the {target.kind} {target.name}.{effect} {reason}"
    entry, was = after.entries[target.digest], before.entries.get(target.digest)
    words = f"Withdraws {run_words(entry, after)}"
    words += f", which was {wording.rank_words(was)}." if was else "."
    if successor := after.entries.get(record.successor_digest or ""):
        words += f" It is superseded by {run_words(successor, after)}."
    return f"{words} Now: {wording.answer(entry.comparison)} {reason}"


def definition(record: Record, registry: Registry) -> str:
    if isinstance(record, Operation):
        inputs, outputs = (
            ", ".join(map(_argument, side)) for side in (record.inputs, record.outputs)
        )
        details = [f"{inputs} → {outputs}", record.expression]
        details += [f"reference {record.reference.uri}" if record.reference else None]
    elif isinstance(record, Implementation):
        origin = record.repository and f"from {record.repository} {record.commit or ''}".strip()
        kept = "is" if registry.sources.files_of(record) else "is not"
        details = [
            f"{record.language} for {registry.get(record.operation_digest, Operation).title}",
            record.project_name and f"project {record.project_name}",
            f"licence {record.license or 'not stated'}",
            origin,
            f"its source {kept} in the registry",
            *(f"installed by {i['command']}" for i in record.installs if "command" in i),
        ]
    elif isinstance(record, Acceptance):
        details = [acceptance_words(record, registry)]
    elif isinstance(record, Qualification):
        details = [tally(record.probes)]
    elif isinstance(record, ProblemSet):
        problems = record.problems.values()
        held = sum(problem.digest in registry.sources for problem in problems)
        details = [plural(len(problems), "problem"), f"the registry keeps the files of {held:,}"]
    elif isinstance(record, WorkloadSuite):
        details = [plural(len(record.cases), "case"), f"checked by {record.comparator}"]
    else:
        details = [
            f"{key} {_named(value, registry)}" for key, value in flattened(record.spec).items()
        ]
    details += [f"by {author}" for author in record.authors]
    return f"{record.kind} {record.title}: {'; '.join(filter(None, details))}"


def flattened(fields: Mapping[str, Any]) -> dict[str, str]:
    """Each leaf as text, by its dotted name."""
    return dict(_leaves(fields, ""))


def _leaves(value: Any, name: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _leaves(item, f"{name}.{key}" if name else key)
    else:
        yield name, _value_words(value)


def _value_words(value: Any) -> str:
    if isinstance(value, dict):
        return " ".join(f"{key}: {_value_words(item)}" for key, item in sorted(value.items()))
    if isinstance(value, list):
        return f"[{', '.join(map(_value_words, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _named(value: str, registry: Registry) -> str:
    record = registry.find(value, Record)
    return f"{record.name} ({short(value)})" if record else value


def _argument(argument: Argument) -> str:
    return f"{argument.name} [{wording.shape_words(argument.shape)}] {argument.dtype}"
