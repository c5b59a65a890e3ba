"""What a person or a workflow asks `retime` for, and the plan that follows."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from kledger.evaluation.staging.checkouts import SourceFinder
from kledger.evaluation.staging.hosts import Host
from kledger.ranking.evidence import STALE_AFTER
from kledger.runner import triggers
from kledger.runner.history import History
from kledger.runner.plan import Plan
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

    @property
    def is_empty(self) -> bool:
        return not (self.references or self.base or self.stale or self.everything)

    def plan(self, history: History, finder: SourceFinder, now: datetime) -> Plan:
        age = timedelta(self.age_days) if self.age_days else STALE_AFTER
        due = triggers.named(history, self.references)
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
        return Planner(history, finder, hosts).plan(due, now, cap)
