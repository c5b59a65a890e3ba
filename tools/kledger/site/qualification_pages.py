"""A page for each qualification that a runner has signed. Its runs link to it."""

from kledger.grouping import grouped
from kledger.present.qualification import HEADINGS
from kledger.records.definitions import Environment
from kledger.records.runs import Run
from kledger.site import addresses
from kledger.site.facts import facts_of
from kledger.site.publisher import Publisher


def write_qualification_pages(publisher: Publisher) -> None:
    standings, registry = publisher.standings, publisher.registry
    for record in filter(None, set(map(standings.witnesses.qualification, registry.all(Run)))):
        environment = registry.get(record.environment_digest, Environment)
        facts = facts_of(environment.spec)
        publisher.lean_page(
            addresses.qualification(record),
            "qualification",
            f"Qualification on {standings.device(environment)}",
            record=record,
            groups=grouped(record.probes, lambda probe: probe.group),
            headings=HEADINGS,
            environment=publisher.render("shared", record=environment, facts=facts),
        )
