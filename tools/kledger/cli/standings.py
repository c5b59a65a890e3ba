"""Comparisons as the reading commands print them."""

from collections.abc import Sequence
from datetime import UTC, datetime

from kledger.cli.output import print_table, say
from kledger.formatting import age, ratio
from kledger.present.qualification import crash_words, qualification_words
from kledger.present.ranges import range_answer
from kledger.present.wording import (
    answer,
    caveat_words,
    dtype_words,
    interval_words,
    metric_words,
    rank_remark,
    rank_words,
    reasons_words,
    release_words,
    speedup_words,
    statistic_words,
    value_words,
    workload_words,
)
from kledger.ranking.comparisons import OLDER_RELEASE, Comparison, Entry
from kledger.ranking.evidence import is_stale
from kledger.ranking.ranges import RangeVerdict
from kledger.ranking.standings import Standings


def print_heading(comparison: Comparison, standings: Standings) -> None:
    say(f"{comparison.operation.title} on {standings.device(comparison.environment)}")
    say(f"  {workload_words(comparison)}")


def _setting_words(comparison: Comparison) -> str:
    setting = metric_words(comparison), comparison.protocol.title, comparison.environment.title
    return " · ".join(setting)


def print_ranges(verdicts: list[RangeVerdict], standings: Standings) -> None:
    """They are of one setting."""
    first = verdicts[0].comparisons[0]
    say(f"{first.operation.title} on {standings.device(first.environment)}, by range of sizes")
    say(f"  {' · '.join(filter(None, [dtype_words(first), _setting_words(first)]))}")
    for verdict in verdicts:
        say(f"  {range_answer(verdict)}")


def print_comparison(
    comparison: Comparison, standings: Standings, failed: Sequence[Comparison] = ()
) -> None:
    print_heading(comparison, standings)
    say(f"  {_setting_words(comparison)}")
    say(f"  {answer(comparison)}")
    now = datetime.now(UTC)
    paired = comparison.is_paired
    rows = [
        (
            entry.rank if comparison.is_contested else "-",
            entry.implementation.title,
            value_words(entry.primary),
            speedup_words(entry) if paired else interval_words(entry.primary),
            ratio(entry.ratio_to_first),
            entry.evidence,
            age(entry.observed_at, now),
            entry.run.short,
            ", ".join(filter(None, [rank_remark(entry), caveat_words(entry)])),
        )
        for entry in comparison.ranked
    ]
    if rows:
        interval = "speed-up (99% interval)" if paired else "95% interval"
        header = "#", "implementation", "value", interval, "to first", "evidence", "age", "run", ""
        print_table(header, rows, right={"#", "value", "to first"})
    crashing = {e.implementation: crash_words(e) for e in comparison.entries if crash_words(e)}
    for kernel, words in crashing.items():
        say(f"  {kernel.title} {words}.")
    for entry in (entry for one in (comparison, *failed) for entry in one.excluded):
        if OLDER_RELEASE in entry.reasons:
            say(f"  older release ({entry.run.short}): {release_words(entry)}")
        else:
            who = f"{entry.implementation.title} ({entry.run.short})"
            say(f"  not ranked: {who}: {reasons_words(entry.reasons)}")


def print_run(entry: Entry, standings: Standings) -> None:
    run, comparison, primary = entry.run, entry.comparison, entry.primary
    facts = [("status", run.status.value)]
    if primary:
        interval = f" (95%: {interval_words(primary)})" if primary.interval else ""
        facts.append(
            (primary.metric, f"{value_words(primary)}, {statistic_words(primary)}{interval}")
        )
    stale = "; not re-observed recently" if is_stale(run, datetime.now(UTC)) else ""
    facts += [
        ("rank", rank_words(entry)),
        ("evidence", f"{entry.evidence}. {entry.evidence_reason}"),
        ("observed", f"{entry.observed_at.date()}{stale}"),
        ("kernel", entry.implementation.title),
        ("operation", comparison.operation.title),
        ("workload", workload_words(comparison)),
        ("device", standings.device(comparison.environment)),
        ("comparison", comparison.key),
    ]
    facts += [
        ("withdrawn", notice.reason) for notice in standings.notices.retractions_of(run.digest)
    ]
    if qualification := standings.signed_runs.qualification(run):
        facts.append(("qualified", qualification_words(qualification)))
    if crashed := crash_words(entry):
        facts.append(("warning", f"its kernel {crashed}"))
    if wrong := entry.wrong_revision:
        facts.append(("warning", f"a runner found a revision wrong, in run {wrong.short}"))
    facts += [("re-time", f"{r.run.short}: {r}") for r in standings.signed_runs.retimes(run)]
    for note in standings.notices.attestations_of(run.digest):
        facts.append(
            ("note", f"{note.author}, {note.verdict.replace('_', ' ')}: {note.note or ''}")
        )
    for name, words in facts:
        say(f"  {name:<11} {words}")
