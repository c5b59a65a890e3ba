"""Importing again after an edit: the notices that make the registry say what the file now says."""

from datetime import UTC, datetime, timedelta

from kledger.importers.observations import Candidates, Observations, result_of
from kledger.ranking.notices import Notices
from kledger.records.building import build
from kledger.records.checks import supersession_fault
from kledger.records.notices import Retraction
from kledger.records.parsers.durations import instant
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.runs import Run

# An import knows its own notices by these words, and undoes no others. They never change.
_CORRECTED = "A later import gave other values for this observation."
_RESTORED = "A later import gave these values again."


class Corrections:
    def __init__(self, filed: Registry, given: Registry) -> None:
        self.filed, self.given = filed, given
        self.notices: list[Retraction] = []
        self.superseded: dict[Run, Run] = {}
        """Each filed run, and the given one that takes its place."""
        self.restored: list[Run] = []
        self.withheld: dict[Run, Retraction] = {}
        """Given runs that a person has retracted, each with the notice that keeps it out."""
        self._both = both = Registry([*filed, *given])
        self._before, own = Notices(both), Notices(given)
        self._issued = {notice.digest for notice in both.all(Retraction)}
        sources = {run.source for run in given.all(Run)}
        self.observations = Observations(both, (r for r in both.all(Run) if r.source in sources))
        self.claimed = [
            run
            for run in given
            if isinstance(run, Run)
            and run in self.observations.of
            and not own.retractions_of(run.digest)
        ]
        seen = self.observations
        self._retracted = Candidates(seen, filter(self.manual_retraction, seen.of))
        left = (run for run in seen.of if run.digest not in given and self.stands(run))
        self._left_behind = Candidates(seen, left)
        # Where a file has several rows of one observation, an edited one is the likely successor.
        for run in sorted(self.claimed, key=self.stands):
            if self.stands(run) or not self._withhold(run):
                self._put_in_place(run)

    def stands(self, run: Run) -> bool:
        """Whether it was in the registry, and not retracted, before this import."""
        return run.digest in self.filed and not self._before.retractions_of(run.digest)

    def manual_retraction(self, run: Run) -> Retraction | None:
        return next(
            (n for n in self._before.retractions_of(run.digest) if n.reason != _CORRECTED), None
        )

    def _withhold(self, run: Run) -> bool:
        """A retracted result stays out, also where a new licence or note gives it a new digest."""
        retracted = self._retracted.same_as(run)
        alike = (other for other in retracted if result_of(other) == result_of(run))
        if notice := self.manual_retraction(run):
            self.withheld[run] = notice
        elif notice := next(filter(None, map(self.manual_retraction, alike)), None):
            self.withheld[run] = self._retract(run, notice.reason, notice.successor_digest)
        return run in self.withheld

    def _put_in_place(self, run: Run) -> None:
        if notices := self._before.retractions_of(run.digest):
            self.restored.append(run)
            for notice in notices:
                self._retract(notice, _RESTORED)
        for old in self._left_behind.same_as(run):
            self._left_behind.discard(old)
            self.superseded[old] = run
            self._retract(old, _CORRECTED, run.digest)

    def _retract(self, target: Record, reason: str, successor: str | None = None) -> Retraction:
        if supersession_fault(self._both, target.digest, successor):
            successor = (
                None  # A new dtype or axis makes another operation, and no notice links those.
            )
        spec = {"targetDigest": target.digest, "reason": reason, "supersededByDigest": successor}
        moment = datetime.now(UTC).replace(microsecond=0)
        # Within one second, the same words would be the very notice that has been withdrawn.
        while True:
            notice = build(
                Retraction, f"retract-{target.name}", spec | {"issuedAt": instant(moment)}
            )
            if notice.digest not in self._issued:
                self.notices.append(notice)
                return notice
            moment += timedelta(seconds=1)
