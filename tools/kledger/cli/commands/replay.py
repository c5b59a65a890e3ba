"""kledger replay"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from kledger.cli.options import RootOption
from kledger.cli.output import say
from kledger.cli.runner_options import TIMING_MODULES
from kledger.cli.timing_options import (
    AtolOption,
    DeviceOption,
    EnvOption,
    Precision,
    PrecisionOption,
    RtolOption,
    ThreadsOption,
)
from kledger.errors import LedgerError, require_extra


def command(
    reference: Annotated[str, typer.Argument(help="A reference file, or a registry's operation.")],
    kernel: Annotated[str, typer.Argument(help="A kernel, as bench takes it.")],
    call: Annotated[str, typer.Option(metavar="ID", help="The call, as bench printed it.")],
    shape: Annotated[str | None, typer.Option(metavar="NAME=N,NAME=N", help="Its shape.")] = None,
    dtype: Annotated[str | None, typer.Option(metavar="TYPE", help="Such as bf16.")] = None,
    device: DeviceOption = "auto",
    precision: PrecisionOption = Precision.strict,
    atol: AtolOption = None,
    rtol: RtolOption = None,
    threads: ThreadsOption = 1,
    env: EnvOption = None,
    guards: Annotated[
        bool,
        typer.Option(help="Put guard bands around tensors. They hide faults from a sanitizer."),
    ] = True,
    trust: Annotated[
        bool, typer.Option("--trust", help="Run a registry's reference with your rights.")
    ] = False,
    root: RootOption = None,
) -> None:
    """Run one call of a kernel again, in this process and with no sandbox, for a debugger."""
    require_extra("timing", *TIMING_MODULES)
    from kledger.evaluation import arguments
    from kledger.evaluation.kernels import candidates
    from kledger.evaluation.problems import Problems
    from kledger.timing.job import Settings
    from kledger.timing.results import CallId, Failure, Status

    try:
        which, tolerance = CallId.parse(call), arguments.tolerance(atol, rtol)
        [asked] = arguments.workloads(
            (), [arguments.dtype_named(dtype)] if dtype else (), tolerance, [shape] if shape else ()
        )
        os.environ.update(arguments.variables(env or ()))
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    if not guards:  # or torch would carve tensors from large blocks, which a sanitizer takes as one
        os.environ["PYTORCH_NO_CUDA_MEMORY_CACHING"] = "1"
    from kledger.timing.worker.replay import replay

    with TemporaryDirectory(prefix="kledger-") as folder:
        scratch, settings = Path(folder), Settings(device, precision.value, threads)
        problem = Problems(reference, root, scratch, trust).with_shape(asked, say)[0]
        if problem.confined:
            raise LedgerError(f"a replay has no sandbox; read {reference}'s code, and give --trust")
        [chosen] = candidates([kernel], scratch)
        try:
            replay(problem.reference, chosen, problem.workload, settings, which, scratch, guards)
        except Failure as failure:
            if failure.status is Status.invalid_reference:
                raise LedgerError(f"{reference}: {failure.reason}") from None
            say(f"{failure.status}: {failure.reason}")
            raise typer.Exit(1) from None
    say("This call is right. A fault that needs the calls before it does not show here.")
