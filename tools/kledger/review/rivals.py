"""What a pull request does to other people's results. Each warning names who loses."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from kledger.formatting import listing, percent, plural, quantity, ratio
from kledger.grouping import grouped
from kledger.present.wording import rank_words, value_words
from kledger.ranking.backing import Backing
from kledger.ranking.comparisons import CLAIM, REPEAT, Comparison, Entry
from kledger.ranking.pairs import NARROW_LEAD, Basis, pair
from kledger.ranking.source_tables import is_named_for
from kledger.ranking.standings import Standings
from kledger.records.boards import Evaluation
from kledger.records.definitions import Implementation
from kledger.records.findings import FieldFault
from kledger.records.notices import Acceptance, Notice, Retraction
from kledger.records.record import Record
from kledger.records.runs import Run
from kledger.review.ownership import Ownership
from kledger.review.sentences import setting_words
from kledger.review.warnings import RecordWarning, warning

_KERNEL, _TARGET = ("spec", "implementationDigest"), ("spec", "targetDigest")
_BY_INTERVAL = Basis.intervals, Basis.turns, Basis.reference


class RivalWarnings:
    def __init__(self, before: Standings, after: Standings, ownership: Ownership) -> None:
        self._before, self._after, self._ownership = before, after, ownership

    def warnings(
        self, added: Sequence[Record], edited: Sequence[Record]
    ) -> Iterator[RecordWarning]:
        runs = [self._after.entries[record.digest] for record in added if isinstance(record, Run)]
        retractions = [record for record in added if isinstance(record, Retraction)]
        for entry in runs:
            yield from ((entry.run, fault) for fault in self._others_kernel(entry))
        for retraction in retractions:
            yield from ((retraction, fault) for fault in self._others_record(retraction))
        yield from _under_a_source(runs, self._after)
        if changed := [*added, *edited]:
            causes = self._causes(changed)
            for now in self._after.comparisons:
                if was := self._earlier.get(now.key):
                    faults = [
                        *self._baseline(was, now),
                        *self._source(was, now),
                        *_lost_to_noise(was, now),
                    ]
                    faults += self._restored(was, now) if retractions else ()
                    yield from ((causes.get(now, changed[0]), fault) for fault in faults)
            yield from self._unchecked(causes, changed[0])
            yield from self._replaced(causes, changed[0])

    @cached_property
    def _earlier(self) -> dict[str, Comparison]:
        return {comparison.key: comparison for comparison in self._before.comparisons}

    @cached_property
    def _ranked_before(self) -> dict[tuple[str, Implementation], Entry]:
        ranked = (entry for comparison in self._before.comparisons for entry in comparison.ranked)
        return {(entry.comparison.key, entry.implementation): entry for entry in ranked}

    def _causes(self, changed: Sequence[Record]) -> dict[Comparison, Record]:
        """For each table, the first changed record that bears on it."""
        tables = defaultdict(list)
        for entry in self._after.entries.values():
            tables[entry.run.digest].append(entry.comparison)
            tables[entry.implementation.digest].append(entry.comparison)
        return {
            comparison: record
            for record in reversed(changed)
            for comparison in tables[self._withdrawn_by(record)[-1].digest]
        }

    def _withdrawn_by(self, record: Record) -> list[Record]:
        """`record`, what it withdraws, what that withdraws, and so on."""
        chain = [record]
        while isinstance(last := chain[-1], Retraction):
            chain.append(self._after.registry.get(last.target_digest, Record))
        return chain

    def _others_kernel(self, entry: Entry) -> Iterator[FieldFault]:
        run, ownership = entry.run, self._ownership
        kernel = self._before.registry.find(run.implementation_digest, Implementation)
        if kernel is None or self._after.signed_runs.signer(run):
            return
        old = self._ranked_before.get((entry.comparison.key, kernel)) if entry.rank else None
        if old and _is_lowered(old, self._after.entries[old.run.digest], entry):
            if not ownership.is_proven(old.run):
                advice = "ask them, or have a runner time it"
                if ownership.is_own(old.run, run):
                    advice = (
                        "the names match, but only a GitHub login proves that it is your own "
                        "(git config github.user LOGIN, and check --author LOGIN)"
                    )
                message = (
                    f"{kernel.title} loses: this run ({value_words(entry.primary)}, "
                    f"{rank_words(entry)}) takes the place of one by {ownership.owner(old.run)} "
                    f"({value_words(old.primary)}, {rank_words(old)}); {advice}"
                )
                yield warning("runs-others-kernel", _KERNEL, message)
        elif not (run.published_by or _is_from_the_reference(entry)):
            theirs = old.run if old else kernel
            if not ownership.is_own(theirs, run):
                replaces = f", and takes the place of theirs ({rank_words(old)})" if old else ""
                message = (
                    f"this is a run of somebody else's kernel: {kernel.title} is by "
                    f"{ownership.owner(theirs)}. It is {rank_words(entry)}{replaces}; check that "
                    "it was timed fairly"
                )
                yield warning("runs-others-kernel", _KERNEL, message)

    def _others_record(self, retraction: Retraction) -> Iterator[FieldFault]:
        chain = self._withdrawn_by(retraction)
        # Every second step of the chain is withdrawn, and those between are restored.
        for record in chain[1::2]:
            merged = self._before.registry.find(record.digest, Record)
            if merged and not self._ownership.is_own(merged, retraction):
                noun = "notice" if isinstance(merged, Notice) else "run"
                what = "record" if isinstance(merged, Evaluation) else noun
                was, loses = self._before.entries.get(merged.digest), ""
                if was and was.rank:
                    loses = f". {was.implementation.title} loses its place ({rank_words(was)})"
                message = (
                    f"this retracts somebody else's {what}: {merged.name} is by "
                    f"{self._ownership.owner(merged)}{loses}; ask them, or give the evidence in "
                    "the pull request"
                )
                yield warning(f"retracts-others-{noun}", _TARGET, message)
                return

    def _unchecked(
        self, causes: dict[Comparison, Record], first: Record
    ) -> Iterator[RecordWarning]:
        """One warning, since a withdrawal may do it to all of a source's tables."""
        lost = {
            now: was
            for now in self._after.comparisons
            if (was := self._earlier.get(now.key)) and was.is_backed and was.is_contested
            if now.ranked and not now.is_backed
        }
        for now in list(lost)[:1]:
            winners = {was.winner.implementation: was.winner for was in lost.values() if was.winner}
            message = (
                f"this takes {plural(len(lost), 'checked table')} out of badges and summaries, "
                f"such as {setting_words(now, self._after)}"
                f"{_losing(winners.values(), 'checked wins')}; a table counts "
                "again when a maintainer accepts all its ranked runs"
            )
            yield causes.get(now, first), warning("unchecks-table", ("spec",), message)

    def _replaced(self, causes: dict[Comparison, Record], first: Record) -> Iterator[RecordWarning]:
        """One warning, since a release replaces the last in all of a source's tables."""
        older = (entry for now in self._after.comparisons for entry in now.older_releases)
        lost = [e for e in older if (e.comparison.key, e.implementation) in self._ranked_before]
        if lost:
            kernels = {entry.implementation: entry for entry in lost}
            tables = plural(len({entry.comparison for entry in lost}), "table")
            message = (
                f"this puts a newer release into {tables}"
                f"{_losing(kernels.values(), 'a rank')}; check its version against the source"
            )
            yield (
                causes.get(lost[0].comparison, first),
                warning("replaces-release", ("spec",), message),
            )

    def _restored(self, was: Comparison, now: Comparison) -> Iterator[FieldFault]:
        for old in was.excluded:
            entry = self._after.entries[old.run.digest]
            if not {REPEAT, CLAIM}.issuperset(old.reasons) and {REPEAT}.issuperset(entry.reasons):
                passed = (e for e in now.ranked if entry.rank and e.order > entry.order)
                message = (
                    f"this brings back an excluded run of {entry.implementation.title}, as "
                    f"{rank_words(entry)}{_losing(passed, 'a place')}; check that the reason for "
                    "its exclusion is gone"
                )
                yield warning("restores-run", ("spec",), message)

    def _baseline(self, was: Comparison, now: Comparison) -> Iterator[FieldFault]:
        old, new = was.baseline, now.baseline
        kept = [(e, self._after.entries[e.run.digest]) for e in was.ranked if e is not old]
        factors = {b: b.speedup / a.speedup for a, b in kept if a.speedup and b.speedup}
        moved = {e: f for e, f in factors.items() if max(f, 1 / f) > 1 + NARROW_LEAD}
        if kept and (moved or (old and old.implementation) != (new and new.implementation)):
            effect = _losing((e for e, factor in moved.items() if factor < 1), "in speed-up")
            if not effect and moved:
                effect = f". Speed-ups grow by {ratio(max(moved.values()))}"
            message = (
                f"the baseline of {setting_words(now, self._after)} goes from {_named(old)} to "
                f"{_named(new)}{effect}; check that the new one is the true baseline"
            )
            yield warning("changes-baseline", ("spec",), message)

    def _source(self, was: Comparison, now: Comparison) -> Iterator[FieldFault]:
        if was.ranked and was.source != now.source:
            theirs = [self._after.entries[entry.run.digest] for entry in was.ranked]
            claims = (entry for entry in theirs if CLAIM in entry.reasons)
            old, new = (f"{c.source}'s" if c.source else "open to all" for c in (was, now))
            message = (
                f"the table of {setting_words(now, self._after)} was {old}, and becomes {new}"
                f"{_losing(claims, 'a rank')}"
            )
            is_new = any(e.run.digest not in self._before.entries for e in now.entries)
            is_held = any({CLAIM, REPEAT}.issuperset(entry.reasons) for entry in theirs)
            if is_held and is_new and not is_named_for(now.protocol, now.source):
                # Only a date decides it, and anyone can write a date.
                advice = "give the new runs a protocol or an environment of their own"
                yield FieldFault("takes-over-table", ("spec",), f"{message}; {advice}")
            else:
                yield warning("changes-source", ("spec",), f"{message}; check the runs' sources")


def _lost_to_noise(was: Comparison, now: Comparison) -> Iterator[FieldFault]:
    """A first place that goes to nobody, because of how wide an interval is."""
    held = {entry.implementation for entry in ([was.winner] if was.winner else was.level)}
    losers = [entry for entry in now.ranked if entry.implementation in held]
    advice = "time it for longer, or on a quieter machine"
    if losers and (noisy := now.too_noisy_run):
        whose = "its own run" if losers == [noisy] else f"the run of {noisy.implementation.title}"
        lost = _loss(losers, "its win" if was.winner else "a shared first place")
        yield warning("too-noisy", ("spec",), f"{lost}: {whose} is too noisy to place; {advice}")
    elif was.winner and losers == now.level[:1]:
        for found in (pair(now.best, entry) for entry in now.level[1:]):
            if found.basis in _BY_INTERVAL and found.behind.score > found.ahead.tie_limit:
                message = (
                    f"{_loss(losers, 'its win')}: {found.behind.implementation.title} is "
                    f"{percent(found.lead - 1)} behind, and is level with it only because its own "
                    f"interval is so wide; {advice}"
                )
                yield warning("wide-interval", ("spec",), message)
                return


def _is_from_the_reference(entry: Entry) -> bool:
    """Eager or compiled, it is nobody's kernel, and `bench` times it for everyone."""
    return entry.implementation.is_reference_of(entry.comparison.operation)


def _is_lowered(old: Entry, as_it_is_now: Entry, new: Entry) -> bool:
    if (
        _is_from_the_reference(new)
        and (new.paired or new.is_paired_baseline)
        and as_it_is_now.score
    ):
        return pair(as_it_is_now, new).winner is as_it_is_now
    previous = as_it_is_now if as_it_is_now.score else old
    # A wider interval around the same value can cost a kernel its win.
    return new.score > previous.score or new.spread[1] > previous.spread[1]


def _under_a_source(runs: Iterable[Entry], after: Standings) -> Iterator[RecordWarning]:
    unchecked = (e.run for e in runs if e.run.source and e.backing is not Backing.checked)
    for source, found in grouped(unchecked, lambda run: run.source).items():
        count, accept = plural(len(found), "run"), f"kledger accept {source}"
        effect = f"They count in no badge until a maintainer runs {accept}"
        if not after.registry.all(Acceptance):
            effect = f"Badges may count them as unchecked, until a maintainer runs {accept}"
        code = "own-file"
        message = f"this adds {count} from the submitter's own file, which nobody can check"
        if found[0].published_by:
            code = "runs-under-source"
            message = (
                f"this adds {count} under the name of the source {source}, which anyone can "
                "write; a maintainer should import from the source and compare"
            )
        yield found[0], warning(code, ("spec", "sourceNative"), f"{message}. {effect}")


def _named(baseline: Entry | None) -> str:
    if baseline is None or baseline.primary is None:
        return "none"
    value = quantity(baseline.ranked_value, baseline.primary.unit)
    return f"{baseline.implementation.title} ({value})"


def _losing(entries: Iterable[Entry], what: str) -> str:
    return f". {loss}" if (loss := _loss(entries, what)) else ""


def _loss(entries: Iterable[Entry], what: str) -> str:
    names = [entry.implementation.title for entry in entries]
    return f"{listing(names, most=5)} {'lose' if names[1:] else 'loses'} {what}" if names else ""
