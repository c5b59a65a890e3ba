"""Standings as JSON, for `--format json` and the site's API. Fields are added, never removed."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from kledger.present.compare import Verdict
from kledger.present.ranges import range_answer, range_name
from kledger.present.wording import answer
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.ranges import RangeVerdict
from kledger.ranking.standings import Standings
from kledger.records.record import Record


def record_json(record: Record) -> dict[str, Any]:
    return {
        "digest": record.digest,
        "kind": record.kind,
        "name": record.name,
        "path": record.path,
        "manifest": record.manifest,
    }


def ranked_json(entry: Entry) -> dict[str, Any]:
    assert entry.primary is not None
    return {
        "run": entry.run.digest,
        "rank": entry.rank,
        "value": entry.value,
        "unit": entry.primary.unit,
        "evidence": entry.evidence.name,
        "interval": entry.interval,
        "ratioToFirst": entry.ratio_to_first,
        "speedup": entry.speedup,
        "speedupInterval": entry.paired.speedup.interval if entry.paired else None,
        "tooNoisy": entry.is_too_noisy,
        "implementation": entry.implementation.digest,
        "implementationTitle": entry.implementation.title,
        "observedAt": entry.run.spec["observedAt"],
        "onlyPyTorch": entry.run.ran_only_pytorch,
        "crashes": entry.crashes,
        "wrongRevision": entry.wrong_revision and entry.wrong_revision.digest,
    }


def comparison_json(comparison: Comparison) -> dict[str, Any]:
    return {
        "key": comparison.key,
        "operation": comparison.operation.digest,
        "workload": comparison.workload.digest,
        "protocol": comparison.protocol.digest,
        "environment": comparison.environment.digest,
        "metric": comparison.metric,
        "source": comparison.source,
        "backed": comparison.is_backed,
        "baseline": comparison.baseline.run.digest if comparison.baseline else None,
        "answer": answer(comparison),
        "winner": comparison.winner.run.digest if comparison.winner else None,
        "level": [entry.run.digest for entry in comparison.level],
        "ranked": [ranked_json(entry) for entry in comparison.ranked],
        "excluded": [{"run": e.run.digest, "reasons": e.reasons} for e in comparison.excluded],
    }


def range_json(verdict: RangeVerdict) -> dict[str, Any]:
    return {
        "operation": verdict.comparisons[0].operation.digest,
        "name": range_name(verdict.sizes) or "all sizes",
        "comparisons": [comparison.key for comparison in verdict.comparisons],
        "answer": range_answer(verdict),
        "ahead": [kernel.digest for kernel in verdict.ahead],
        "behind": [kernel.digest for kernel in verdict.behind],
        "leads": [
            {
                "ahead": lead.ahead.digest,
                "behind": lead.behind.digest,
                "speedup": lead.speedup,
                "sizes": lead.sizes,
            }
            for lead in verdict.leads
        ],
    }


def ranges_json(comparisons: Iterable[Comparison], standings: Standings) -> list[dict[str, Any]]:
    return [range_json(one) for setting in standings.ranges_of(comparisons) for one in setting]


def run_json(entry: Entry, standings: Standings) -> dict[str, Any]:
    run, notices = entry.run, standings.notices
    qualification = standings.signed_runs.qualification(run)
    return {
        "digest": run.digest,
        "manifest": run.manifest,
        "comparisonKey": entry.comparison.key,
        "operation": entry.comparison.operation.digest,
        "rank": entry.rank,
        "reasons": entry.reasons,
        "value": entry.primary.value if entry.primary else None,
        "unit": entry.primary.unit if entry.primary else None,
        "evidence": entry.evidence.name,
        "evidenceReason": entry.evidence_reason,
        "qualification": qualification and qualification.digest,
        "crashes": entry.crashes,
        "wrongRevision": entry.wrong_revision and entry.wrong_revision.digest,
        "retractions": [notice.manifest for notice in notices.retractions_of(run.digest)],
        "attestations": [notice.manifest for notice in notices.attestations_of(run.digest)],
        "retimes": [
            {"run": retime.run.digest, "outcome": retime.outcome, "change": retime.change}
            for retime in standings.signed_runs.retimes(run)
        ],
    }


def verdict_json(a: Entry, b: Entry, verdict: Verdict) -> dict[str, Any]:
    return {
        "a": a.run.digest,
        "b": b.run.digest,
        "comparable": not verdict.differences,
        "winner": verdict.winner.run.digest if verdict.winner else None,
        "ratio": verdict.ratio,
        "ratioInterval": verdict.interval,
        "basis": verdict.basis,
        "beyondNoise": verdict.beyond_noise,
        "verdict": verdict.sentence,
        "differences": [asdict(difference) for difference in verdict.differences],
    }
