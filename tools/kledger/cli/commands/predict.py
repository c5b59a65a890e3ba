from pathlib import Path
from typing import Annotated

import typer

from kledger.cli.options import Format, FormatOption, RootOption, shape_of
from kledger.cli.output import print_json, tell


def command(
    axes: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="AXIS=N...",
            help="b m k n for bmm and linear; tokens hidden (or b h) for operations on rows; "
            "b c h w f r for conv2d; "
            "b heads s d for attention and prefill; b heads context d for decode. "
            "b is 1 unless given.",
        ),
    ] = None,
    op: Annotated[
        str | None,
        typer.Option(
            help="gemm, prefill, decode, bmm, gelu, softmax, ..., or an operation's name."
        ),
    ] = None,
    gpu: Annotated[
        list[str] | None, typer.Option(help="A GPU's name; repeat it for several. By default, all.")
    ] = None,
    dtype: Annotated[
        str | None,
        typer.Option(
            help="bf16, fp8, fp8_block, ... By default fp32, and bf16 for prefill and decode."
        ),
    ] = None,
    batch: Annotated[
        Path | None,
        typer.Option(metavar="FILE.csv", help="Many questions: columns op, gpu and the axes."),
    ] = None,
    model: Annotated[
        Path | None, typer.Option(metavar="FILE.json", help="A model from `kledger train`.")
    ] = None,
    root: RootOption = None,
    output: FormatOption = Format.text,
) -> None:
    """Estimate how long a kernel takes, with a 90% interval and the floor."""
    names = [name for name in gpu or () if name.lower() != "all"]
    if batch and (op or axes or len(gpu or ()) > min(1, len(names))):
        raise typer.BadParameter("with --batch, give no --op, no axes, and one --gpu at most")
    if not batch and not op:
        raise typer.BadParameter("give --op and its axes, or --batch FILE.csv")
    sizes = shape_of(axes)

    from kledger.estimate.questions import Predictor

    predictor = Predictor(root, model)
    if batch:
        replies = predictor.for_file(batch, dtype, *names, warn=tell)
    else:
        sized = predictor.question(op or "", dtype, sizes)
        replies = predictor.on_gpus(sized, names, every=names != gpu or not names)
    if output is Format.json:
        print_json({"predictions": [reply.to_json() for reply in replies]})
    else:
        from kledger.cli.estimates import print_batch, print_one, print_side_by_side

        (print_batch if batch else print_one if len(replies) == 1 else print_side_by_side)(replies)
