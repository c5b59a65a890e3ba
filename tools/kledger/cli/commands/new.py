import os
import re
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kledger.cli.options import RootOption, shape_of
from kledger.cli.output import say, tell

if TYPE_CHECKING:
    from kledger.contribute.drafting import Draft
    from kledger.records.definitions import Operation

app = typer.Typer(
    help="Write a commented draft of a record, for kledger add.", no_args_is_help=True
)


def _name(given: str) -> str:
    from kledger.formatting import slug
    from kledger.records.drafts import AUTO

    is_valid = re.fullmatch("[a-z0-9][a-z0-9._-]{0,99}", given) and not given.startswith(AUTO)
    return given if is_valid else slug(given)


def _duration(given: str | None) -> str | None:
    from kledger.records.parsers.durations import parse_duration

    try:
        if given is not None:
            parse_duration(given := given.strip().lower())
    except ValueError as fault:
        raise typer.BadParameter(f"{given!r} {fault}") from None
    return given


Name = Annotated[str, typer.Argument(callback=_name, help="The record's name.")]
Out = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="By default, in drafts/NAME/, which git ignores."),
]
OperationRef = Annotated[str, typer.Option(metavar="REF", help="The operation.")]
Source = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The kernel. It is copied beside the draft.")
]
Licence = Annotated[
    str | None,
    typer.Option("--license", metavar="SPDX", help="By default, from the kernel's SPDX line."),
]
ProjectName = Annotated[str | None, typer.Option(help="The project that the kernel belongs to.")]
Duration = Annotated[
    str | None, typer.Option(metavar="TIME", callback=_duration, help="Such as 41.2us.")
]
Ref = Annotated[str | None, typer.Option(metavar="REF", help="One that is in the registry.")]


def _begin(root: Path | None) -> "Draft":
    from kledger.contribute.drafting import Draft
    from kledger.index.answers import whole_registry

    return Draft(whole_registry(root))


def _operation(draft: "Draft", reference: str) -> "Operation":
    from kledger.records.definitions import Operation

    return draft.registry.get(draft.registry.resolve(reference, [Operation.kind]).digest, Operation)


def _finish(draft: "Draft", out: Path | None, name: str, noun: str) -> None:
    from kledger.contribute.drafting import DRAFTS

    path = out or Path(os.path.relpath(draft.registry.root / DRAFTS / name / f"{noun}.yaml"))
    draft.write(path)
    say(str(path))
    for blank in draft.blanks:
        tell(f"Fill in: {blank}")
    tell(f"{'Then' if draft.blanks else 'Read it, then'} run: kledger add {shlex.quote(str(path))}")


@app.command()
def operation(
    name: Name,
    family: Annotated[str | None, typer.Option(help="By default, the name.")] = None,
    inputs: Annotated[
        list[str] | None,
        typer.Option("--input", help="Such as x[rows,hidden]:bf16, or eps:fp32. May be repeated."),
    ] = None,
    outputs: Annotated[list[str] | None, typer.Option("--output", help="Like --input.")] = None,
    expression: Annotated[str | None, typer.Option(help="What it computes.")] = None,
    reference: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Its reference, in Python.")
    ] = None,
    out: Out = None,
    root: RootOption = None,
) -> None:
    """What is computed."""
    from kledger.contribute.drafting import draft_operation

    draft = _begin(root)
    draft_operation(draft, name, family, inputs or (), outputs or (), expression, reference)
    _finish(draft, out, name, "operation")


@app.command()
def workload(
    name: Name,
    operation: OperationRef,
    axes: Annotated[
        list[str] | None, typer.Option("--axis", metavar="AXIS=N", help="May be repeated.")
    ] = None,
    dtype: Annotated[str | None, typer.Option(help="Where the operation leaves it open.")] = None,
    out: Out = None,
    root: RootOption = None,
) -> None:
    """One concrete input of an operation."""
    from kledger.contribute.drafting import draft_workload

    values = shape_of(axes)
    draft = _begin(root)
    draft_workload(draft, name, _operation(draft, operation), values, dtype)
    _finish(draft, out, name, "workload")


@app.command()
def implementation(
    name: Name,
    operation: OperationRef,
    source: Source = None,
    licence: Licence = None,
    project: ProjectName = None,
    out: Out = None,
    root: RootOption = None,
) -> None:
    """One version of one kernel."""
    from kledger.contribute.drafting import draft_implementation

    draft = _begin(root)
    draft_implementation(draft, name, _operation(draft, operation), source, licence, project)
    _finish(draft, out, name, "implementation")


@app.command()
def run(
    name: Name,
    like: Annotated[
        str | None,
        typer.Option(metavar="RUN", help="Take this run's workload, protocol and environment."),
    ] = None,
    workload: Ref = None,
    implementation: Ref = None,
    source: Source = None,
    licence: Licence = None,
    project: ProjectName = None,
    protocol: Ref = None,
    harness: Annotated[str | None, typer.Option(help="For a new protocol: what timed it.")] = None,
    timer: Annotated[str | None, typer.Option(help="For a new protocol: cuda_events, say.")] = None,
    environment: Ref = None,
    gpu: Annotated[
        str | None, typer.Option(help="For a new environment. By default, this machine's.")
    ] = None,
    median: Duration = None,
    mean: Duration = None,
    samples: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Raw samples, which give every statistic.")
    ] = None,
    out: Out = None,
    root: RootOption = None,
) -> None:
    """One measured time, with its kernel, protocol and environment where those are new."""
    from kledger.contribute.run_drafts import RunRequest, draft_run

    for clash, options in (
        (implementation and (source or licence or project), "--implementation, or a new kernel"),
        (protocol and (harness or timer), "--protocol, or --harness and --timer"),
        (environment and gpu, "--environment, or --gpu"),
        (samples and (median or mean), "--samples, or --median and --mean"),
    ):
        if clash:
            raise typer.BadParameter(f"give {options}, but not both")
    if (licence or project) and not source:
        raise typer.BadParameter("--license and --project describe the kernel given by --source")
    request = RunRequest(
        name=name,
        like=like,
        workload=workload,
        implementation=implementation,
        source=source,
        licence=licence,
        project=project,
        protocol=protocol,
        harness=harness,
        timer=timer,
        environment=environment,
        gpu=gpu,
        median=median,
        mean=mean,
        samples=samples,
    )
    draft = _begin(root)
    draft_run(draft, request)
    _finish(draft, out, name, "run")
