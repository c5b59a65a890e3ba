"""Writing acceptances. Saying the same thing twice writes nothing more."""

from collections.abc import Container, Sequence
from datetime import UTC, datetime, timedelta

from kledger.errors import LedgerError
from kledger.formatting import listing
from kledger.ranking.backing import accepted, name_holders
from kledger.records.building import build
from kledger.records.definitions import Environment, Implementation, Protocol
from kledger.records.findings import quoted
from kledger.records.notices import Acceptance
from kledger.records.parsers.durations import instant
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.runs import Run

# Keeps a record well under its size limit.
_MOST_DIGESTS = 10_000


def source_of(run: Run, registry: Registry) -> str | None:
    """The one that it names, or `bench` if our harness timed it and no runner did."""
    is_benched = (
        run.kept_samples
        and registry.get(run.protocol_digest, Protocol).is_ours
        and not registry.get(run.environment_digest, Environment).runner_fingerprint
    )
    return "bench" if is_benched and not run.source else run.source


def runs_of(registry: Registry, source: str, paths: Container[str] | None = None) -> list[Run]:
    """Those of `source`, and in `paths` if given."""
    sources = {run: source_of(run, registry) for run in registry.all(Run)}
    if not (runs := [run for run in sources if sources[run] == source]):
        known = sorted(set(filter(None, sources.values())))
        advice = f"the sources are {listing(known[:20])}" if known else "import some results first"
        raise LedgerError(f"no run names the source {quoted(source)}; {advice}")
    if not (chosen := [run for run in runs if paths is None or run.path in paths]):
        raise LedgerError(f"those commits added no run of {source}; check --added-in")
    return chosen


def projects_of(registry: Registry, runs: Sequence[Run]) -> list[Record]:
    kernels = {registry.get(run.implementation_digest, Implementation) for run in runs}
    names = {kernel.project_name for kernel in kernels}
    return [project for name, project in name_holders(registry).items() if name in names]


def acceptances(
    registry: Registry, name: str, records: Sequence[Record], withdraw: bool = False
) -> list[Acceptance]:
    since, holders = accepted(registry), set(name_holders(registry).values())
    # An accepted project may have lost its name to one that was accepted later.
    stand = {r for r in records if r.digest in since and (isinstance(r, Run) or r in holders)}
    chosen = (r for r in records if (r.digest in since if withdraw else r not in stand))
    digests = sorted({record.digest for record in chosen})
    # The latest applies, so it must come after the others, whatever their writers' clocks said.
    now = datetime.now(UTC).replace(microsecond=0)
    after = (one.issued_at + timedelta(seconds=1) for one in registry.all(Acceptance))
    spec = {"withdrawn": withdraw or None, "issuedAt": instant(max([now, *after]))}
    name = f"{'withdraw' if withdraw else 'accept'}-{name}"
    return [
        build(Acceptance, name, {"records": digests[start : start + _MOST_DIGESTS], **spec})
        for start in range(0, len(digests), _MOST_DIGESTS)
    ]
