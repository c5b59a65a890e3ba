"""kledger evaluate"""

from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from kledger.cli.entrant_options import EntrantOption, SettingOption, settings_of
from kledger.cli.import_options import LicenseOption
from kledger.cli.options import INTERRUPTED, Format, FormatOption, RootOption, shard_of
from kledger.cli.output import tell
from kledger.cli.runner_options import TIMING_MODULES, TimerChoice, TimerOption
from kledger.cli.timing_options import (
    AtolOption,
    EnvOption,
    EvalModeOption,
    MemoryOption,
    Precision,
    PrecisionOption,
    RtolOption,
    ThreadsOption,
    TimeoutOption,
    device_option,
    text_option,
)
from kledger.errors import LedgerError, require_extra

if TYPE_CHECKING:
    from collections.abc import Sequence

    from kledger.evaluation.batch.jobs import Device
    from kledger.timing.job import Settings

DEFAULT_RESULTS = "kledger_results.jsonl"


def command(
    samples: Annotated[
        Path, typer.Argument(help="A KernelBench run folder, or a folder of PROBLEM/SAMPLE.py.")
    ],
    problems: Annotated[
        str,
        text_option(
            "SET", "A KernelBench checkout, a folder of PROBLEM.py, or a problem set's name."
        ),
    ],
    out: Annotated[
        Path | None, text_option("FILE", f"The results; by default SAMPLES/{DEFAULT_RESULTS}.")
    ] = None,
    device: Annotated[
        str, device_option("cpu, cuda for every GPU, or cuda:N. auto takes the GPUs if any.")
    ] = "auto",
    cap: Annotated[
        int | None, text_option("N", "Cap sizes at 64, 128, 256, ...: another problem set.")
    ] = None,
    check_only: Annotated[bool, typer.Option("--check-only", help="Skip the timing.")] = False,
    shard: Annotated[
        str | None, text_option("I/N", "Judge only this part of the problems.")
    ] = None,
    ray: Annotated[
        str | None, text_option("ADDRESS", "Use the devices of this Ray cluster.")
    ] = None,
    trust: Annotated[
        bool, typer.Option("--trust", help="Run the samples with your rights, in no sandbox.")
    ] = False,
    eval_mode: EvalModeOption = False,
    dtype: Annotated[str | None, text_option("TYPE", "Such as fp32, fp16 or bf16.")] = None,
    precision: PrecisionOption = Precision.strict,
    atol: AtolOption = None,
    rtol: RtolOption = None,
    timer: TimerOption = TimerChoice.auto,
    timeout: TimeoutOption = 120,
    memory: MemoryOption = None,
    threads: ThreadsOption = 1,
    env: EnvOption = None,
    checkout: Annotated[
        list[Path] | None, text_option("DIR", "A clone with the files of a named problem set.")
    ] = None,
    record: Annotated[
        bool, typer.Option("--record", help="File the samples and their outcomes for a board.")
    ] = False,
    entrant: EntrantOption = None,
    setting: SettingOption = None,
    license: LicenseOption = None,
    root: RootOption = None,
    output: FormatOption = Format.text,
) -> None:
    """Check, time and score a folder of generated kernels."""
    require_extra("timing", *TIMING_MODULES)
    from kledger.cli.evaluating import judge_pending, print_summary
    from kledger.cli.submitting import Recorder, named_set
    from kledger.contribute.detection import author
    from kledger.evaluation import arguments
    from kledger.evaluation.batch import caps, summary
    from kledger.evaluation.batch.problem_sets import read_problem_set
    from kledger.evaluation.batch.run import Batch
    from kledger.evaluation.batch.samples import read_samples
    from kledger.records.submitting import Entrant
    from kledger.timing.job import EVAL_MODE, Settings, WorkloadSpec

    if ray and ":" in device:
        raise typer.BadParameter("Ray chooses the GPUs; with --ray, --device takes cpu or cuda")
    if cap is not None and not caps.is_cap(cap):
        raise typer.BadParameter(f"--cap takes a power of two from {caps.SMALLEST_CAP}, not {cap}")
    if not record and (entrant or setting or license):
        raise typer.BadParameter("--entrant, --setting and --license go with --record")
    if record and (shard is not None or atol is not None or rtol is not None):
        raise typer.BadParameter(
            "a submission is of a whole set, by the default check; "
            "--record takes no --shard, --atol or --rtol"
        )
    part = shard_of(shard) if shard is not None else None
    try:
        named = arguments.dtype_named(dtype) if dtype else None
        axes = {EVAL_MODE: True} if eval_mode else {}
        workload = WorkloadSpec(axes, named, arguments.tolerance(atol, rtol))
        variables = arguments.variables(env or ())
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    settings = Settings(
        device,
        precision.value,
        threads,
        limits=arguments.limits(timeout, 0, memory),
        sandbox=not trust,
        audit_seconds=arguments.QUICK_AUDIT_SECONDS,
        check_only=check_only,
        variables=variables,
        timer=timer.value,
        quick=True,
    )
    found = read_samples(samples, tell)
    with ExitStack() as cleanup:
        if Path(problems).exists() or "/" in problems:
            names, chosen = (one.problem for one in found), None
            problem_set = read_problem_set(Path(problems), names, workload)
        else:
            scratch = Path(cleanup.enter_context(TemporaryDirectory(prefix="kledger-")))
            chosen, problem_set = named_set(problems, root, checkout or (), workload, scratch)
        problem_set.require_problems_of(found)
        problem_set = problem_set.capped(cap) if cap else problem_set
        problem_set = problem_set.shard(*part) if part else problem_set
        out = out or samples / DEFAULT_RESULTS
        settings, devices = _devices(settings, ray, cleanup)
        found_no_gpu = device == "auto" and settings.device == "cpu"
        batch = Batch(problem_set, found, settings, out, found_no_gpu)
        recorder = None
        if record:
            name = entrant or samples.resolve().name[:100]
            who = Entrant(name, settings_of(setting), license, author(root or Path()))
            recorder = Recorder(root, who, batch, samples, chosen)
        if batch.pending and not trust:
            _require_isolation([samples, out], here=not ray)
        try:
            judge_pending(batch, devices)
        except KeyboardInterrupt:
            tell(f"Interrupted, with {batch.pending:,} left. The same command goes on from here.")
            raise typer.Exit(INTERRUPTED) from None
    print_summary(batch, output, partial(recorder.store, workload) if recorder else None)
    is_all_refused = problem_set.problems and not batch.scores().problems
    raise typer.Exit(int(bool(summary.not_judged(batch) or is_all_refused)))


def _devices(
    settings: "Settings", address: str | None, cleanup: ExitStack
) -> tuple["Settings", "Sequence[Device]"]:
    """With the settings, whose device is now cpu or cuda."""
    if address:
        require_extra("ray", "ray")
        from kledger.evaluation.batch.ray_devices import cluster

        return cleanup.enter_context(cluster(address, settings))
    from kledger.evaluation.batch.local_devices import local_devices

    devices = local_devices(settings)
    return replace(settings, device=devices[0].name.partition(":")[0]), devices


def _require_isolation(private: list[Path], here: bool) -> None:
    from kledger.timing.processes.sandbox import exposes, require_sandbox

    for path in filter(exposes, private):
        raise LedgerError(
            f"{path} lies among the system's or Python's files, which samples can read in the "
            "sandbox; move it elsewhere"
        )
    try:
        if here:
            require_sandbox()
    except LedgerError as fault:
        raise LedgerError(
            f"samples run in the sandbox, but {fault}\n"
            "Or give --trust to run them with your rights, as in a container that you can lose."
        ) from None
