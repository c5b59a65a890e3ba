from pathlib import Path
from typing import Annotated

import typer

from kledger.cli.options import REF_HELP, DryRunOption, Format, FormatOption, RootOption
from kledger.cli.output import print_json, say, tell
from kledger.cli.reports import added_json, findings_as, print_added
from kledger.errors import LedgerError, require_extra
from kledger.formatting import plural


def command(
    references: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WORKLOAD]...",
            help=f"{REF_HELP} By default, each that has a reference and no WorkloadCost.",
        ),
    ] = None,
    checkout: Annotated[
        Path | None,
        typer.Option("--from", metavar="DIR", help="A checkout that holds the references."),
    ] = None,
    timeout: Annotated[
        float, typer.Option(min=0.1, max=86400, help="Seconds for each reference.")
    ] = 300,
    trust: Annotated[
        bool, typer.Option("--trust", help="Run the references without the sandbox.")
    ] = False,
    root: RootOption = None,
    dry_run: DryRunOption = False,
    output: FormatOption = Format.text,
) -> None:
    """Count workloads' FLOPs and bytes, and file them as WorkloadCost records.

    It runs each operation's reference in the sandbox, under --dry-run too. It needs no GPU.
    """
    require_extra("timing", "torch", "numpy")
    from kledger.estimate.references import count_costs, uncounted
    from kledger.evaluation.staging.checkouts import Checkout
    from kledger.records.definitions import WorkloadCase
    from kledger.records.loading import open_registry
    from kledger.records.store import store

    if checkout and not checkout.is_dir():
        raise LedgerError(f"{checkout}: no such folder; give a checkout of the references")
    read_outside = Checkout(checkout).read if checkout else None
    with findings_as(output):
        registry = open_registry(root)
        named = (registry.resolve(reference, [WorkloadCase.kind]) for reference in references or ())
        workloads = [registry.get(r.digest, WorkloadCase) for r in named] or uncounted(registry)
        if workloads:
            tell(f"Executing the references of {plural(len(workloads), 'workload')}.")
        results = list(count_costs(registry, workloads, read_outside, timeout, trust))
        costs = [cost for _, cost in results if not isinstance(cost, str)]
        added = store(registry.root, costs, dry_run=dry_run)
    left_out = [(workload, reason) for workload, reason in results if isinstance(reason, str)]
    if output is Format.json:
        reasons = [{"workload": workload.digest, "reason": reason} for workload, reason in left_out]
        print_json(added_json(added, dry_run) | {"leftOut": reasons})
    else:
        print_added(added, dry_run)
        for reason in dict.fromkeys(reason for _, reason in left_out):
            alike = [workload for workload, why in left_out if why == reason]
            first = f"{alike[0].name}, {alike[0].short}"
            say(f"Left out {plural(len(alike), 'workload')}: {reason} (first: {first}).")
    if references and left_out:
        raise typer.Exit(1)
