"""What `retime` prints: a plan, or results as they come."""

import shlex
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from kledger.cli.options import Format
from kledger.cli.output import print_json, say, tell
from kledger.cli.qualifying import fault_lines
from kledger.errors import LedgerError
from kledger.formatting import plural
from kledger.progress import progress
from kledger.records.registry import Registry
from kledger.runner import wording
from kledger.runner.plan import LeftOut, Plan, left_out_json
from kledger.runner.results import FinishedRun

if TYPE_CHECKING:
    from kledger.runner.inspection import Inspection
    from kledger.runner.retiming import Finished, Retiming

_ALL_LEFT_OUT = "every kernel that is due was left out"
_NONE_DUE = "no kernel is due. --stale takes what this runner has not timed, and --all everything"


def print_plan(plan: Plan, registry: Registry, shards: int, output: Format) -> None:
    if output is Format.json:
        print_json(plan.to_json() | {"shards": plan.shards(shards)})
        return
    for line in wording.plan_lines(plan, registry):
        say(line)
    if shards > 1 and (plan.tasks or plan.draws):
        say(f"Shards with work: {', '.join(plan.shards(shards))}.")
    for line in wording.left_out_lines(plan.left_out, registry):
        say(line)


def sign_command(results: Path | None, plan: Path | None) -> str:
    line = ["kledger", "sign", *([results] if results else ()), *(["--plan", plan] if plan else ())]
    return shlex.join(map(str, line))


def _announce(inspection: "Inspection | None") -> None:
    starting = "This device has not passed with this version of the harness. Qualifying it first."
    for line in fault_lines(inspection) if inspection else [starting]:
        tell(line)


def time_and_print(
    work: "Retiming", plan: Plan, done: list["Finished"], next_step: str, output: Format
) -> None:
    registry, slots = work.history.registry, {*plan.slots(), *plan.samples}
    results = [result for result in done if result.slot in slots]
    left_out = list(plan.left_out)
    if results:
        tell(f"Resuming: {len(results):,} of {plural(len(slots), 'run')} done.")
    is_interrupted = True
    with suppress(KeyboardInterrupt), progress("Timing", len(slots) - len(results)) as advance:
        work.report = lambda stage: advance(0, f"Timing: {stage}")
        work.announce = _announce
        for outcome in work.work(plan, {result.slot for result in results}):
            if isinstance(outcome, LeftOut):
                left_out.append(outcome)
                advance(len(outcome.implementations))
                continue
            results.append(outcome)
            advance()
            # A kernel words its own failure, and Actions reads "##[" anywhere as a command.
            line = wording.result_line(outcome, registry).replace("##[", "# #[")
            (say if output is Format.text else tell)(line)
            sys.stdout.flush()
        is_interrupted = False
    if output is Format.json:
        listed = [
            {
                "run": one.run.digest,
                "workload": one.run.workload_digest,
                "implementation": one.run.implementation_digest,
                "status": one.run.status.value,
                "medianNs": one.run.latency.get("median"),
                "path": str(one.path),
            }
            for one in results
            if isinstance(one, FinishedRun)
        ]
        samples = [
            {"submission": one.submission, **msgspec.to_builtins(one.outcome)}
            for one in results
            if not isinstance(one, FinishedRun)
        ]
        skipped = [left_out_json(one) for one in left_out]
        print_json({"results": listed, "samples": samples, "leftOut": skipped})
    else:
        for line in wording.left_out_lines(left_out, registry):
            say(line)
        if results:
            say(f"{plural(len(results), 'unsigned result')} in {work.folder}. Next: {next_step}")
    if is_interrupted:
        tell("Interrupted. Run the same command to resume.")
        raise KeyboardInterrupt
    if not results:
        raise LedgerError(f"Nothing was timed: {_ALL_LEFT_OUT if left_out else _NONE_DUE}.")
