"""kledger bench"""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from kledger.cli.options import Format, FormatOption, RootOption
from kledger.cli.output import tell
from kledger.cli.runner_options import TIMING_MODULES, TimerChoice, TimerOption
from kledger.cli.timing_options import (
    AtolOption,
    DeviceOption,
    EnvOption,
    EvalModeOption,
    MemoryOption,
    Precision,
    PrecisionOption,
    RtolOption,
    ThreadsOption,
    TimeoutOption,
    bounded,
    text_option,
)
from kledger.errors import require_extra


def _refuse(why: str, given: Mapping[str, object]) -> None:
    for name, value in given.items():
        if value:
            raise typer.BadParameter(f"{name} {why}")


def command(
    reference: Annotated[
        str,
        typer.Argument(
            help="A reference file, a registry's operation, or a list of kernels for --against."
        ),
    ],
    candidates: Annotated[
        list[str] | None,
        typer.Argument(
            help="Kernels: FILE.py, FOLDER or FOLDER::FILE.py, each with an optional "
            "::SYMBOL; or MODULE::FUNCTION."
        ),
    ] = None,
    device: DeviceOption = "auto",
    timer: TimerOption = TimerChoice.auto,
    axis: Annotated[
        list[str] | None,
        text_option("NAME=N,...", "Sizes, flags or words; repeat for every combination."),
    ] = None,
    shape: Annotated[
        list[str] | None, text_option("NAME=N,NAME=N", "One shape; repeat for a list of them.")
    ] = None,
    dtype: Annotated[
        list[str] | None, text_option("TYPE,...", "Such as fp32, fp16 or bf16.")
    ] = None,
    compile_: Annotated[
        bool, typer.Option("--compile", help="Time the reference under torch.compile too.")
    ] = False,
    precision: PrecisionOption = Precision.strict,
    atol: AtolOption = None,
    rtol: RtolOption = None,
    eval_mode: EvalModeOption = False,
    profile: Annotated[
        bool, typer.Option("--profile", help="List each kernel's launches and peak memory.")
    ] = False,
    audit: Annotated[
        bool, typer.Option("--audit", help="Try leaving out every step, however long it takes.")
    ] = False,
    against: Annotated[
        str | None,
        text_option("GITREF", "Fail if a kernel is wrong, or slower than at that revision."),
    ] = None,
    threshold: Annotated[
        str | None,
        text_option("PERCENT", "With --against: how much longer it may take; 5 by default."),
    ] = None,
    summary: Annotated[
        Path | None, text_option("FILE", "With --against: also append a summary, in Markdown.")
    ] = None,
    fail_inconclusive: Annotated[
        bool | None,
        typer.Option(
            "--fail-inconclusive/--allow-inconclusive",
            help="With --against: if it cannot tell, exit 3 (the default) or 0.",
            show_default=False,
        ),
    ] = None,
    budget: Annotated[
        float | None,
        bounded("budget", "SECONDS", "Time for a workload's rounds: 10, or 600 with --against."),
    ] = None,
    rounds: Annotated[int, bounded("rounds", "N", "The fewest fresh processes a kernel.")] = 5,
    timeout: TimeoutOption = 120,
    memory: MemoryOption = None,
    threads: ThreadsOption = 1,
    env: EnvOption = None,
    sandbox: Annotated[
        bool, typer.Option("--sandbox", help="Confine the kernels, as a runner does.")
    ] = False,
    leaders: Annotated[
        bool, typer.Option(help="Time a recorded operation's best kernels beside yours.")
    ] = True,
    trust: Annotated[
        bool, typer.Option("--trust", help="Run the registry's code without the sandbox.")
    ] = False,
    record: Annotated[
        bool, typer.Option("--record", help="Write what passed into the registry.")
    ] = False,
    name: Annotated[
        str | None, text_option("NAME", "With --record: a new operation's name.")
    ] = None,
    family: Annotated[
        str | None, text_option("NAME", "With --record: its family, as norm.")
    ] = None,
    project: Annotated[
        str | None, text_option("NAME", "With --record: the kernels' project.")
    ] = None,
    license_: Annotated[
        str | None, typer.Option("--license", metavar="SPDX", help="With --record: the licence.")
    ] = None,
    root: RootOption = None,
    output: FormatOption = Format.text,
) -> None:
    """Check and time kernels side by side."""
    require_extra("timing", *TIMING_MODULES)
    from kledger.contribute.detection import author
    from kledger.evaluation import arguments
    from kledger.evaluation.filing import Credits
    from kledger.records.parsers.reading import RECORD_SUFFIXES
    from kledger.regression.outcomes import DEFAULT_BUDGET_SECONDS, RegressionCase
    from kledger.timing.job import EVAL_MODE, Settings

    axis = [*(axis or ()), *[f"{EVAL_MODE}=true"] * eval_mode]
    is_list = reference.lower().endswith(RECORD_SUFFIXES)
    if against is None:
        _refuse(
            "needs --against",
            {
                "--threshold": threshold,
                "--summary": summary,
                "--fail-inconclusive": fail_inconclusive,
                "--allow-inconclusive": fail_inconclusive is False,
                "a list of kernels": is_list,
            },
        )
    else:
        _refuse(
            "cannot go with --against",
            {"--record": record, "--compile": compile_, "--sandbox": sandbox, "--profile": profile},
        )
    credited = {"--name": name, "--family": family, "--project": project, "--license": license_}
    for option in filter(credited.get, () if record else credited):
        tell(f"{option} does nothing without --record.")
    if record and env:
        tell("The variables of --env are recorded with their values, and so published.")
    if budget is None:
        budget = Settings().budget_seconds if against is None else DEFAULT_BUDGET_SECONDS
    try:
        allowed = arguments.threshold("5" if threshold is None else threshold)
        tolerance = arguments.tolerance(atol, rtol)
        asked = arguments.workloads(axis, dtype or (), tolerance, shape or ())
        variables = arguments.variables(env or ())
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    settings = Settings(
        device,
        precision.value,
        threads,
        budget,
        rounds,
        limits=arguments.limits(timeout, budget, memory),
        sandbox=sandbox,
        profile=profile,
        timer=timer.value,
        variables=variables,
        audit_seconds=arguments.WHOLE_AUDIT_SECONDS if audit else arguments.QUICK_AUDIT_SECONDS,
    )
    if against is not None:
        from kledger.cli.regressions import compare_revisions
        from kledger.regression.kernel_list import read_kernel_list

        if is_list:
            given = {
                "a kernel": candidates,
                "a shape": axis or shape,
                "a dtype": dtype,
                "a tolerance": tolerance,
            }
            _refuse(f"belongs in {reference}", given)
            cases = read_kernel_list(Path(reference), allowed)
        else:
            _refuse("needs a kernel after the reference", {"--against": not candidates})
            cases = [
                RegressionCase(reference, kernel, asked, allowed) for kernel in candidates or ()
            ]
        cases = [
            replace(
                one, fails_inconclusive=fail_inconclusive is not False, root=root, trusted=trust
            )
            for one in cases
        ]
        settings = settings if audit else replace(settings, audit_seconds=0)
        raise typer.Exit(compare_revisions(cases, against, allowed, settings, summary, output))
    from kledger.cli.benching import run_bench
    from kledger.evaluation.bench import BenchOptions

    credits = (
        Credits(name or "", family, project, license_, author(root or Path())) if record else None
    )
    options = BenchOptions(
        reference, candidates or (), asked, settings, root, compile_, leaders, trust, credits
    )
    raise typer.Exit(run_bench(options, output))
