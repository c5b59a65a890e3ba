"""kledger sign"""

from pathlib import Path
from typing import Annotated

import typer

from kledger.cli.options import DryRunOption, Format, FormatOption, RootOption
from kledger.cli.output import tell
from kledger.cli.reports import findings_as, print_added
from kledger.cli.runner_options import (
    DEFAULT_PLAN,
    DEFAULT_RESULTS,
    ResultsArgument,
    TrustedPlanOption,
)
from kledger.errors import LedgerError


def command(
    results: ResultsArgument = None,
    plan_file: TrustedPlanOption = None,
    key: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="The private key. By default $KLEDGER_SIGNING_KEY, or where runner new put it.",
        ),
    ] = None,
    root: RootOption = None,
    dry_run: DryRunOption = False,
    output: FormatOption = Format.text,
) -> None:
    """Sign what retime measured, and file it in the registry, all or nothing.

    It runs no submitted code, and refuses any result that the plan did not ask for.
    """
    from kledger.records.loading import open_registry
    from kledger.runner import keys
    from kledger.runner.baselines import with_baselines
    from kledger.runner.plan import read_plan
    from kledger.runner.results import read_results
    from kledger.runner.signing import sign
    from kledger.runner.spot_results import read_samples, spot_check_records
    from kledger.runner.wording import left_out_lines

    with findings_as(output):
        registry = open_registry(root)
        plan = read_plan(plan_file or registry.root / DEFAULT_PLAN)
        registry = with_baselines(registry, plan)
        runner = keys.active_runner(registry, plan.runner)
        private = keys.load_key(runner, key, registry.root)
        folder = results or registry.root / DEFAULT_RESULTS
        found, noisy = read_results(folder, registry, plan, runner)
        for line in left_out_lines(noisy, registry, "Not signed"):
            tell(line)
        samples = read_samples(folder, plan, runner)
        if not (found or samples):
            what = "no other result" if noisy else "no result of kledger retime"
            raise LedgerError(f"nothing was signed: {folder} holds {what}")
        checks = spot_check_records(samples, plan, registry)
        print_added(sign(registry, found, runner, private, dry_run, checks), dry_run, output)
