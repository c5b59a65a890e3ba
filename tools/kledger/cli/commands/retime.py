"""kledger retime"""

from pathlib import Path
from typing import Annotated, Any

import typer

from kledger.cli.options import MOST_SHARDS, Format, FormatOption, RootOption, shard_of
from kledger.cli.runner_options import (
    DEFAULT_PLAN,
    DEFAULT_RESULTS,
    TIMING_MODULES,
    DeviceOption,
    KeysFromOption,
    seconds,
)
from kledger.errors import require_extra


def _option(metavar: str, text: str, *names: str, **limits: Any) -> Any:
    return typer.Option(*names, metavar=metavar, help=text, **limits)


def command(
    references: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[REF]...", help="Runs, kernels, workloads, operations or submissions."
        ),
    ] = None,
    base: Annotated[str | None, _option("GITREF", "Time what is new since this commit.")] = None,
    stale: Annotated[
        bool, typer.Option("--stale", help="Time what this runner has not timed in 90 days.")
    ] = False,
    age: Annotated[
        int | None, _option("DAYS", "With --stale, in place of 90 days.", min=1, max=36500)
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Time all that can be.")] = False,
    every_sample: Annotated[
        bool, typer.Option("--every-sample", help="Of a submission, in place of a random draw.")
    ] = False,
    cap: Annotated[int | None, _option("N", "The most runs; with --stale, 50.", min=1)] = None,
    runner: Annotated[str | None, _option("REF", "Which runner, if there are several.")] = None,
    checkout: Annotated[
        list[Path] | None,
        _option("DIR", "A clone with source that the registry lacks.", envvar="KLEDGER_CHECKOUT"),
    ] = None,
    gpu: Annotated[str | None, _option("NAME", "Leave out what this GPU cannot run.")] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Print the plan, and time nothing. Needs no torch.")
    ] = False,
    save_plan: Annotated[Path | None, _option("FILE", "Like --dry-run, and save the plan.")] = None,
    shards: Annotated[
        int, _option("N", "List which of N shards have work.", min=1, max=MOST_SHARDS)
    ] = 1,
    github_output: Annotated[
        Path | None, _option("FILE", "Append that list as shards=JSON, for a matrix.")
    ] = None,
    plan_file: Annotated[Path | None, _option("FILE", "Follow a saved plan.", "--plan")] = None,
    shard: Annotated[str, _option("I/N", "Take one share of the plan.")] = "1/1",
    out: Annotated[Path | None, _option("DIR", f"For results; or {DEFAULT_RESULTS}.")] = None,
    budget: Annotated[float | None, seconds("Start no comparison after this long.")] = None,
    device: DeviceOption = "auto",
    rounds: Annotated[int, _option("N", "The fewest processes a kernel.", min=3, max=200)] = 5,
    sampling: Annotated[float, seconds("Time for each comparison's rounds.")] = 10,
    timeout: Annotated[float, seconds("Limit on a build or a call.", 0.1)] = 300,
    root: RootOption = None,
    keys_from: KeysFromOption = None,
    output: FormatOption = Format.text,
) -> None:
    """Time kernels again on a runner, in the sandbox, for kledger sign to verify.

    Each kernel is timed beside its baseline and leaders. Run the command again to resume.
    """
    from kledger.cli import retiming
    from kledger.runner.keys import open_with_keys
    from kledger.runner.preparation import append_matrix, prepare
    from kledger.runner.selection import Selection

    share = shard_of(shard)
    selection = Selection(
        tuple(references or ()), base, stale, everything, cap, gpu, age, every_sample
    )
    if age and not stale:
        raise typer.BadParameter("it goes with --stale", param_hint="--age")
    if plan_file and (selection != Selection() or runner):
        raise typer.BadParameter("a saved plan says what to time, and by whom; give --plan alone")
    if not plan_file and selection.is_empty:
        raise typer.BadParameter("say what to time: --base GITREF, --stale, --all, or a REF")
    if not (dry_run or save_plan):
        require_extra("timing", *TIMING_MODULES)

    registry = open_with_keys(root, keys_from)
    only_to_print = dry_run and not save_plan
    what = plan_file or selection
    prepared = prepare(registry, what, runner, checkout or (), only_to_print=only_to_print)
    plan, registry = prepared.plan, prepared.history.registry
    if dry_run or save_plan:
        if save_plan and not dry_run:
            plan.shard(*share).save(save_plan)
        if github_output:
            append_matrix(github_output, plan, shards)
        retiming.print_plan(plan.shard(*share), registry, shards, output)
        return

    from kledger.runner.retiming import Retiming, runner_settings

    settings = runner_settings(device, rounds, sampling, timeout)
    work = Retiming.of(prepared, settings, out or registry.root / DEFAULT_RESULTS, budget)
    plan, done = work.resume(plan, None if plan_file else registry.root / DEFAULT_PLAN)
    next_step = retiming.sign_command(out, plan_file)
    retiming.time_and_print(work, plan.shard(*share), done, next_step, output)
