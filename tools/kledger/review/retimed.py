"""A claim beside a runner's re-time of it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from kledger.formatting import plural
from kledger.grouping import grouped
from kledger.present.boards import agreement_words, outcome_words, recheck_words
from kledger.ranking.comparisons import Entry
from kledger.ranking.evidence import Remeasurement
from kledger.ranking.spot_checks import Agreement, SpotChecks, times_compare
from kledger.ranking.standings import Standings, rank
from kledger.records.boards import Submission
from kledger.records.definitions import Environment, Protocol
from kledger.records.outcomes import Outcome, read_outcomes
from kledger.records.registry import Registry
from kledger.records.runs import Run
from kledger.review.movements import movements
from kledger.review.report import Report, Statement
from kledger.review.sentences import claim, result_words, setting_words

_WORST_FIRST = ("wrong", "differs", "failed", "confirmed")
RecheckedSample = tuple[str, Protocol, Environment, Outcome]
"""A submission's digest, and how, where and with what outcome a sample of it ran again."""


def retimed_report(
    registry: Registry,
    runs: Iterable[Run],
    left_out: Iterable[str] = (),
    samples: Sequence[RecheckedSample] = (),
) -> Report:
    """For `runs` that a runner has just made. They are in `registry`, and need no signature."""
    fresh = dict.fromkeys(run.digest for run in runs)
    before, after = rank(registry.without(fresh)), rank(registry, to_be_signed=fresh)
    claims = defaultdict(list)
    for entry in before.entries.values():
        if not entry.comparison.environment.runner_fingerprint and entry.run.passed:
            claims[entry.run.implementation_digest, entry.run.workload_digest].append(entry)
    entries = [after.entries[digest] for digest in fresh]
    pairs = [
        (claimed, after.signed_runs.compare(claimed.run, entry.run))
        for entry in entries
        for claimed in claims[entry.run.implementation_digest, entry.run.workload_digest]
        if not after.notices.retractions_of(claimed.run.digest)
    ]
    outcomes = Counter(retime.outcome for _, retime in pairs)
    tally = ", ".join(
        f"{count:,} {'differing' if outcome == 'differs' else outcome}"
        for outcome, count in sorted(outcomes.items())
    )
    summary = f"A runner made {plural(len(fresh), 'run')}."
    summary += f" Of the claims that they check: {tally}." if tally else ""
    summary += f" It checked {plural(len(samples), 'sample')} of submissions." if samples else ""
    summary += " They are unsigned, so they verify nothing yet." if fresh or samples else ""
    return Report(
        "retime",
        summary,
        claims=[Statement(entry.run.digest, _measured(entry, after)) for entry in entries],
        retimes=_statements(pairs, after),
        comparisons=movements(before, after),
        skipped=list(left_out),
        submissions=list(_spot_checks(samples, after)),
    )


def _spot_checks(samples: Sequence[RecheckedSample], standings: Standings) -> Iterator[Statement]:
    for digest, alike in grouped(samples, lambda one: one[0]).items():
        submission = standings.registry.get(digest, Submission)
        claims = {one.key: one for one in read_outcomes(submission, standings.registry.sources)}
        checks = SpotChecks([])
        for _, protocol, environment, found in alike:
            compare = times_compare(submission, protocol, environment, standings)
            checks.add([claims[found.key]], [found], compare)
        yield Statement(digest, f"{submission.title}: {agreement_words(checks)}.")
        for key, again in checks.samples.items():
            if again.agreement is Agreement.refuted:
                claimed = f"{key[0]} #{key[1]}: claimed {outcome_words(claims[key])}"
                yield Statement(digest, f"{claimed}. {recheck_words(again)}")


def beside_claims(added: Iterable[Entry], standings: Standings) -> list[Statement]:
    """For each pair of an unsigned run and its re-time of which either is in `added`."""
    return _statements(_pairs({entry.run for entry in added}, standings), standings)


def _pairs(added: set[Run], standings: Standings) -> Iterator[tuple[Entry, Remeasurement]]:
    signed_runs = standings.signed_runs
    concerned = {(run.implementation_digest, run.workload_digest) for run in added}
    for entry in standings.entries.values():
        run = entry.run
        is_claim = entry.comparison.environment.runner_fingerprint is None
        if is_claim and (run.implementation_digest, run.workload_digest) in concerned:
            yield from (
                (entry, r) for r in signed_runs.retimes(run) if run in added or r.run in added
            )


def _measured(entry: Entry, standings: Standings) -> str:
    why = f" {entry.run.description}" if not entry.run.passed else ""
    return claim(entry, standings) + why.rstrip()


def _statements(
    pairs: Iterable[tuple[Entry, Remeasurement]], standings: Standings
) -> list[Statement]:
    def severity(pair: tuple[Entry, Remeasurement]) -> int:
        return (*_WORST_FIRST, pair[1].outcome).index(pair[1].outcome)

    statements = []
    for claimed, retime in sorted(pairs, key=severity):
        found = standings.entries[retime.run.digest]
        device = standings.device(found.comparison.environment)
        text = (
            f"{claimed.implementation.title} for {setting_words(claimed.comparison, standings)}: "
            f"claimed {result_words(claimed)}; re-timed on {device}: {result_words(found)} "
            f"({retime})."
        )
        statements.append(Statement(claimed.run.digest, text))
    return statements
