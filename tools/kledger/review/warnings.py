"""Claims that are allowed, but that a reviewer should look at twice."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from kledger.formatting import percent, plural, ratio
from kledger.present.wording import grounds_words, margin_words, value_words
from kledger.ranking.comparisons import CLAIM, Comparison, Entry
from kledger.ranking.pairs import Basis, pair
from kledger.ranking.revisions import Revisions
from kledger.ranking.standings import Standings
from kledger.records.definitions import Implementation, Operation
from kledger.records.findings import FieldFault, FieldPath
from kledger.records.record import Record
from kledger.review.sentences import distinct_titles, setting_words

RecordWarning = tuple[Record, FieldFault]
TOO_GOOD = 10
SLOW_REFERENCE = 1.5
_NO_LICENCE = {"", "noassertion", "none", "unknown", "unspecified"}
_TIMING = ("spec", "timing", "latencyNs")


def warning(code: str, field: FieldPath, message: str) -> FieldFault:
    return FieldFault(code, field, message, "warning")


def warnings_about(
    added: Sequence[Record], before: Standings, after: Standings
) -> Iterator[RecordWarning]:
    """One cause, such as an import or a kernel timed on many workloads, gives one warning."""
    entries = [after.entries[record.digest] for record in added if record.digest in after.entries]
    sources = {entry.implementation: entry.run.source for entry in entries}
    earlier = {comparison.key: comparison for comparison in before.comparisons}
    by_cause: dict[tuple[str, Record | str], list[RecordWarning]] = defaultdict(list)
    for entry in sorted(entries, key=_lead_of, reverse=True):
        was = earlier.get(entry.comparison.key)
        yield from (
            (entry.run, fault) for fault in (*_floor(entry, after), *_retimes(entry, after))
        )
        faults = [*_imported(entry, was), *_slow_reference(entry, was)]
        faults += _lead(entry, was) if entry.rank and entry is entry.comparison.best else ()
        for fault in faults:
            by_cause[fault.code, entry.run.source or entry.implementation].append(
                (entry.run, fault)
            )
    for old, new, is_back in _regressions(entries, before, after):
        fault = _slower_revision(old, new, is_back, after)
        by_cause[fault.code, new.run.published_by or new.implementation].append((new.run, fault))
    for kernel in added:
        if isinstance(kernel, Implementation):
            for fault in _licence(kernel, before):
                by_cause[fault.code, sources.get(kernel) or kernel].append((kernel, fault))
    yield from (_as_one(alike, cause) for (_, cause), alike in by_cause.items())


def _lead_of(entry: Entry) -> float:
    """Of warnings with one cause, the one with the largest lead is shown."""
    runners_up = entry.comparison.ranked[1:2] if entry.rank else []
    return max((other.score / entry.score for other in runners_up), default=0)


def _as_one(alike: list[RecordWarning], cause: Record | str) -> RecordWarning:
    (record, fault), *others = alike
    if others:
        noun = "more kernel" if isinstance(record, Implementation) else "more run"
        whose = f"from {cause}" if isinstance(cause, str) else "of this kernel"
        more = f"The same goes for {plural(len(others), noun)} {whose}"
        fault = warning(fault.code, fault.field, f"{fault.message}. {more}")
    return record, fault


def _regressions(
    entries: list[Entry], before: Standings, after: Standings
) -> list[tuple[Entry, Entry, bool]]:
    """Each revision that comes, or comes back, to a table and loses to the last; worst first."""
    had = {(e.comparison.key, e.implementation) for e in before.entries.values() if e.rank}
    new = {entry for entry in entries if (entry.comparison.key, entry.implementation) not in had}
    proposed = {e.implementation.digest for e in new} - {kernel.digest for _, kernel in had}
    revisions = Revisions(after, proposed)
    steps, added = [], set(entries)
    for comparison in dict.fromkeys(entry.comparison for entry in entries):
        for history in revisions.histories(comparison):
            steps += [
                (old, entry, False) for old, entry in revisions.steps(history) if entry in new
            ]
            back = revisions.revert(history)
            if back and new.isdisjoint((back.left, back.entry)) and added.issuperset(back.runs):
                steps.append((back.left, back.runs[0], True))
    lost = [
        (old, entry, is_back) for old, entry, is_back in steps if pair(old, entry).winner is old
    ]
    return sorted(lost, key=lambda step: pair(*step[:2]).lead, reverse=True)


def _slower_revision(old: Entry, new: Entry, is_back: bool, standings: Standings) -> FieldFault:
    titles, found = distinct_titles([old, new]), pair(old, new)
    loses = (
        "is timed again, as if it were back in use, and loses to the revision timed before it"
        if is_back
        else "loses to its previous revision"
    )
    message = (
        f"{titles[new]} {loses} on "
        f"{setting_words(new.comparison, standings)}: {titles[old]} is "
        f"{margin_words(found)} ({value_words(old.primary)} against "
        f"{value_words(new.primary)}; {grounds_words(found)}). Say why, or time the two side by "
        "side with kledger bench"
    )
    return warning("slower-revision", ("spec", "implementationDigest"), message)


def _licence(kernel: Implementation, before: Standings) -> Iterator[FieldFault]:
    stated = kernel.at("licensing", "declared"), kernel.license
    merged = before.registry.find(kernel.operation_digest, Operation)
    # A merged operation's reference is not the submitter's to license.
    is_theirs = merged and kernel.is_reference_of(merged)
    if not is_theirs and all((name or "").strip().lower() in _NO_LICENCE for name in stated):
        message = (
            f"{kernel.title} names no licence, so nobody may reuse it; "
            "set spec.licensing.declared, such as MIT or Apache-2.0"
        )
        yield warning("missing-license", ("spec", "licensing"), message)


def _lead(best: Entry, was: Comparison | None) -> Iterator[FieldFault]:
    second = next(iter(best.comparison.ranked[1:2]), None)
    # The standing leader counts too, or two wild claims in one pull request would hide each other.
    rivals = list(filter(None, [second, was.best if was and was.ranked else None]))
    leads = {rival: _lead_over(best, rival) for rival in rivals}
    rival = max(rivals, key=leads.__getitem__, default=None)
    titles = distinct_titles([best, *rivals])
    if rival and leads[rival] > TOO_GOOD:
        message = (
            f"{titles[best]} leads {titles[rival]} by {ratio(leads[rival])} "
            f"({value_words(best.primary)} against {value_words(rival.primary)}), which may be too "
            "good; check the unit, the synchronisation, and that all the work is done"
        )
        yield warning("lead-too-good", _TIMING, message)
    if second and not (found := pair(best, second)).winner:
        advice = "time the two side by side with kledger bench"
        if found.basis is Basis.turns:
            advice = "it is no first place"
        message = (
            f"{titles[best]} leads {titles[second]} by {percent(found.lead - 1)}, which is within "
            f"noise ({grounds_words(found)}); {advice}"
        )
        yield warning("lead-within-noise", _TIMING, message)


def _lead_over(best: Entry, rival: Entry) -> float:
    """`rival` may be of the table as it was, whose reference had another time."""
    now = next((e for e in best.comparison.entries if e.run == rival.run and e.score), rival)
    return now.score / best.score


def _slow_reference(entry: Entry, was: Comparison | None) -> Iterator[FieldFault]:
    if entry.paired and was and was.baseline:
        slowdown = entry.own_score * entry.paired.speedup.value / was.baseline.own_score
        if slowdown > SLOW_REFERENCE:
            message = (
                f"{entry.implementation.title} is ranked by its speed-up, and the reference took "
                f"{ratio(slowdown)} as long beside it as in this table; check that the machine "
                "was idle"
            )
            yield warning("slow-reference", _TIMING, message)


def _floor(entry: Entry, standings: Standings) -> Iterator[FieldFault]:
    roofline = standings.rooflines.of(entry.run)
    if roofline and roofline.warning:
        code = "below-physical-floor" if roofline.under_byte_floor else "below-flop-floor"
        effect = " It is not ranked." if roofline.under_byte_floor else ""
        yield warning(code, _TIMING, f"{entry.implementation.title}: {roofline.warning}{effect}")


def _imported(entry: Entry, was: Comparison | None) -> Iterator[FieldFault]:
    source, advice = entry.comparison.source, ""
    if CLAIM in entry.reasons and entry.run.source == source:
        advice = "it is shown there as a claim, and is not ranked, until a maintainer accepts it"
    elif CLAIM in entry.reasons:
        advice = (
            "it is shown there as a claim, and is not ranked. To be ranked, time it beside its "
            "rivals with kledger bench"
        )
    elif source and was and was.source == source:
        advice = "it says that it is from there too, so check it against the source"
    if advice:
        message = (
            f"this run of {entry.implementation.title} joins a comparison imported from "
            f"{source}; {advice}"
        )
        yield warning("joins-imported-comparison", ("spec", "environmentDigest"), message)


def _retimes(entry: Entry, standings: Standings) -> Iterator[FieldFault]:
    if standings.signed_runs.signer(entry.run):
        return
    retimes = standings.signed_runs.retimes(entry.run)
    if wrong := entry.wrong_revision:
        message = (
            f"{entry.implementation.title} is a revision of code that a runner found wrong "
            f"({standings.entries[wrong.digest].implementation.title}, run {wrong.short}: "
            f"{wrong.status.words}). Its tables say so until a runner passes it"
        )
        yield warning("source-found-wrong", ("spec", "implementationDigest"), message)
    for retime in retimes[:1]:
        if retime.outcome in ("differs", "wrong"):
            message = f"a runner has timed {entry.implementation.title} on this workload ({retime})"
            yield warning("retime-disagrees", _TIMING, f"{message}; say why yours should stand")
