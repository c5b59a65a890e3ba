"""What a person or a workflow asks `retime` for, and the plan that follows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from kledger.evaluation.staging.checkouts import SourceFinder
from kledger.evaluation.staging.hosts import Host
from kledger.ranking.evidence import STALE_AFTER
from kledger.records.boards import Submission
from kledger.records.canonical import content_digest
from kledger.records.record import Record
from kledger.runner import triggers
from kledger.runner.history import History
from kledger.runner.plan import Draw, LeftOut, Plan
from kledger.runner.planning import STALE_CAP, Planner, known_hosts


@dataclass(frozen=True)
class Selection:
    references: Sequence[str] = ()
    base: str | None = None
    stale: bool = False
    everything: bool = False
    cap: int | None = None
    gpu: str | None = None
    age_days: int | None = None
    every_sample: bool = False

    @property
    def is_empty(self) -> bool:
        return not (self.references or self.base or self.stale or self.everything)

    def plan(self, history: History, finder: SourceFinder, now: datetime) -> Plan:
        age = timedelta(self.age_days) if self.age_days else STALE_AFTER
        records = triggers.resolved(history, self.references)
        due = triggers.named(history, records)
        for more in (
            triggers.changed(history, self.base) if self.base else {},
            triggers.stale(history, now, age) if self.stale else {},
            triggers.everything(history) if self.everything else {},
        ):
            due |= {pair: why for pair, why in more.items() if pair not in due}
        if self.gpu:
            hosts = [Host.like(history.standings.catalog.with_shipped().resolve(self.gpu))]
        else:  # what the runner cannot time must not take up the cap
            hosts = list(known_hosts(history)) if self.stale else []
        cap = self.cap or (STALE_CAP if self.stale else None)
        planner = Planner(history, finder, hosts)
        plan, found = planner.plan(due, now, cap), self._draws(planner, records, now)
        draws = tuple(one for one in found if isinstance(one, Draw))
        left_out = (one for one in found if isinstance(one, LeftOut))
        return replace(plan, draws=draws, left_out=(*plan.left_out, *left_out))

    def _draws(self, planner: Planner, named: list[Record], now: datetime) -> list[Draw | LeftOut]:
        history = planner.history
        due = [record for record in named if isinstance(record, Submission)]
        due += triggers.unchecked_submissions(history, self.base) if self.base else ()
        due += triggers.submissions(history) if self.everything else ()
        found = list(planner.draws(dict.fromkeys(due), self.every_sample))
        missed = [one for one in triggers.unchecked_submissions(history) if one not in due]
        # One at a time, in a new order each day, so that none that a host cannot run blocks others.
        missed.sort(key=lambda one: content_digest(f"{now.date()} {one.digest}".encode()))
        for one in planner.draws(missed if self.stale else (), self.every_sample):
            found.append(one)
            if isinstance(one, Draw):
                break
        return found
