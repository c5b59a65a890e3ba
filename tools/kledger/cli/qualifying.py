"""A host's checks and its probes, as `qualify`, `runner check` and `retime` print them."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from kledger.evaluation.qualification.outcome import ProbeResults
from kledger.present.qualification import probe_words, tally
from kledger.records.signatures import ProbeResult

if TYPE_CHECKING:
    from kledger.runner.inspection import HostCheck, Inspection

_OUTCOMES = {"held": "held", "failed": "FAILED", "not_applicable": "n/a"}


def _line(name: str, outcome: str, detail: str) -> str:
    return f"{name:<8} {outcome:<8} {detail}"


def check_line(check: "HostCheck") -> str:
    return _line(check.name, check.outcome, check.detail)


def probe_lines(found: ProbeResults, shown: Iterable[ProbeResult]) -> Iterator[str]:
    for one in shown:
        yield _line(one.group, _OUTCOMES[one.outcome], f"{one.name}: {probe_words(one)}")
    if found.machine.caveat:
        yield found.machine.caveat
    where = f"{found.machine.product}, {'in' if found.sandbox else 'without'} the sandbox"
    verdict = "qualified" if found.passed else "did not qualify"
    yield f"The harness {verdict} on {where}: {tally(found.probes)}, in {found.seconds:.0f} s."
    yield from (f"Next: {step}" for step in dict.fromkeys(one.advice for one in found.failures))


def fault_lines(inspection: "Inspection") -> Iterator[str]:
    """Only what went wrong, and the verdict."""
    yield from (check_line(one) for one in inspection.checks if one.outcome != "ok")
    if found := inspection.probes:
        yield from probe_lines(found, found.failures)
