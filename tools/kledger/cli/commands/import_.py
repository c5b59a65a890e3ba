from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kledger.cli.entrant_options import EntrantOption, SettingOption, settings_of
from kledger.cli.import_options import (
    ColumnOption,
    DateOption,
    DecimalOption,
    IgnoreOption,
    LicenseOption,
    UnitOption,
    stated_columns,
)
from kledger.cli.importing import own_file_command, source_command
from kledger.errors import require_extra

if TYPE_CHECKING:
    from kledger.importers.batch import Batch
    from kledger.importers.own_results import OwnResults

app = typer.Typer(
    help="Bring in results from another source. Importing again applies what you corrected.",
    no_args_is_help=True,
)


@app.command("csv")
@own_file_command("csv")
def csv(
    results: "OwnResults",
    column: ColumnOption = None,
    unit: UnitOption = None,
    decimal: DecimalOption = None,
    ignore: IgnoreOption = None,
) -> None:
    """Import your own spreadsheet of timings. Columns of sizes, such as M and N, become axes."""
    from kledger.importers.spreadsheet import read_spreadsheet

    stated = stated_columns(column, ignore=ignore)
    read_spreadsheet(results, unit, decimal.sign if decimal else None, stated)


@app.command("triton")
@own_file_command("own-triton")
def triton(
    results: "OwnResults",
    column: ColumnOption = None,
    unit: UnitOption = None,
    axis: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN", help="Short for --column COLUMN=axis.")
    ] = None,
    decimal: DecimalOption = None,
    ignore: IgnoreOption = None,
) -> None:
    """Import a table of Triton's perf_report or of tritonbench: a column for each kernel."""
    from kledger.importers.harnesses.triton import read_triton

    stated = stated_columns(column, axis=axis, ignore=ignore)
    read_triton(results, unit, decimal.sign if decimal else None, stated)


@app.command("nvbench")
@own_file_command("own-nvbench")
def nvbench(results: "OwnResults", column: ColumnOption = None) -> None:
    """Import what NVBench's --json or --csv wrote: the cold GPU means, with their noise."""
    from kledger.importers.harnesses.nvbench import read_nvbench

    read_nvbench(results, stated_columns(column))


@app.command("google-benchmark")
@own_file_command("own-google-benchmark")
def google_benchmark(results: "OwnResults") -> None:
    """Import the JSON that Google Benchmark's --benchmark_out wrote."""
    from kledger.importers.harnesses.google_benchmark import read_google_benchmark

    read_google_benchmark(results)


@app.command("pytest-benchmark")
@own_file_command("own-pytest-benchmark")
def pytest_benchmark(results: "OwnResults") -> None:
    """Import what pytest's --benchmark-json wrote."""
    from kledger.importers.harnesses.pytest_benchmark import read_pytest_benchmark

    read_pytest_benchmark(results)


@app.command("cutlass")
@own_file_command("own-cutlass")
def cutlass(results: "OwnResults", column: ColumnOption = None) -> None:
    """Import the CSV that the CUTLASS profiler's --output wrote."""
    from kledger.importers.harnesses.cutlass import read_cutlass

    read_cutlass(results, stated_columns(column))


@app.command("trace")
@source_command
def trace(
    paths: Annotated[
        list[Path],
        typer.Argument(help="Folders or files of definitions, solutions, workloads and traces."),
    ],
    license: LicenseOption = None,
    credit: Annotated[str | None, typer.Option(help="Whose results these are.")] = None,
) -> "Batch":
    """Import FlashInfer-Bench or SOL-ExecBench traces with their sources. Nothing is executed."""
    from kledger.importers.trace.folder import read_traces

    labels = {key: text for key, text in (("credit", credit), ("license", license)) if text}
    return read_traces(paths, labels)


class InputPrecision(StrEnum):
    fp32 = "fp32"
    fp16 = "fp16"
    bf16 = "bf16"


@app.command("kernelbench")
@source_command
def kernelbench(
    path: Annotated[
        list[Path],
        typer.Argument(help="A full clone of KernelBench, or runs' folders: one for each level."),
    ],
    entrant: EntrantOption = None,
    setting: SettingOption = None,
    baseline: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The same host's eager timings, for a run's speed-ups."),
    ] = None,
    checkout: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The clone that a run used, if the run is outside it."),
    ] = None,
    level: Annotated[
        int | None, typer.Option(min=1, help="A run's level, if its folder holds several.")
    ] = None,
    gpu: Annotated[str | None, typer.Option(help="For a run's results that name no GPU.")] = None,
    precision: Annotated[
        InputPrecision | None, typer.Option(help="What a run cast its inputs to, if it did.")
    ] = None,
    date: DateOption = None,
    license: LicenseOption = None,
) -> "Batch":
    """Import KernelBench's baseline timings, or your runs as submissions. Nothing is executed."""
    from kledger.contribute.detection import author
    from kledger.importers.kernelbench.baselines import read_baselines
    from kledger.importers.kernelbench.evaluations import RESULTS, RunOptions, read_evaluations

    results = [one / RESULTS if one.is_dir() else one for one in path]
    cast, settings = precision.value if precision else None, settings_of(setting)
    stated = RunOptions(checkout, level, date, gpu, cast, license, baseline, entrant, settings)
    if path[1:] or results[0].exists() or not path[0].exists():
        return read_evaluations(results, stated, author(Path()))
    if stated != RunOptions():
        raise typer.BadParameter(f"these options describe a run, and {path[0]} holds no {RESULTS}")
    return read_baselines(path[0])


@app.command("liger")
@source_command
def liger(
    path: Annotated[
        Path, typer.Argument(help="all_benchmark_data.csv, its folder, or a Liger-Kernel checkout.")
    ],
) -> "Batch":
    """Import Liger Kernel's table of speed and memory benchmarks."""
    from kledger.importers.liger import read_liger

    return read_liger(path)


class TimedOperation(StrEnum):
    gemm = "gemm"
    prefill = "prefill"
    decode = "decode"


@app.command("aiconfigurator")
@source_command
def aiconfigurator(
    checkout: Annotated[Path, typer.Argument(help="A full clone of ai-dynamo/aiconfigurator.")],
    gpu: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Such as h100. By default, all.")
    ] = None,
    version: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ENGINE==VERSION",
            help="Such as vllm==0.19.0, sglang (its latest) or all. By default, latest.",
        ),
    ] = None,
    shape: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SIZES",
            help='Such as "m=1,16 n=4096 k=4096", or all. By default, those of well-known models.',
        ),
    ] = None,
    operation: Annotated[
        list[TimedOperation] | None, typer.Option(case_sensitive=False, help="By default, all.")
    ] = None,
    dtype: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="bf16, fp16, fp8, fp8-block or nvfp4. By default, all."),
    ] = None,
) -> "Batch":
    """Import GEMM and attention times of vLLM, SGLang and TensorRT-LLM. Options may repeat."""
    require_extra("parquet", "pyarrow")
    from kledger.importers.aiconfigurator.operations import Kind
    from kledger.importers.aiconfigurator.reading import read_aiconfigurator
    from kledger.importers.aiconfigurator.selection import RowSelection

    kinds = [Kind(name) for name in operation or ()]
    selection = RowSelection(gpu or (), version or (), shape or (), kinds, dtype or ())
    return read_aiconfigurator(checkout, selection)


@app.command("tileops")
@source_command
def tileops(
    path: Annotated[
        Path, typer.Argument(help="A full clone of tile-ai/TileOPs, or a night's results folder.")
    ],
    checkout: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The clone, if the results are outside it.")
    ] = None,
    trust_changed: Annotated[
        bool,
        typer.Option(
            "--trust-changed", help="Also take benchmarks that are newer than the importer."
        ),
    ] = False,
) -> "Batch":
    """Import TileOPs' nightly run, which times other libraries beside it. Nothing is executed."""
    from kledger.importers.tileops.reading import read_tileops

    return read_tileops(path, checkout, trust_changed=trust_changed)


@app.command("kernelindex")
@source_command
def kernelindex(
    file: Annotated[Path, typer.Argument(help="An export: .jsonl or .jsonl.zst.")],
) -> "Batch":
    """Import a KernelIndex export, digest for digest."""
    from kledger.importers.kernelindex import read_export

    return read_export(file)


class Statistic(StrEnum):
    median = "median"
    mean = "mean"


@app.command("runtime-dataset")
@source_command
def runtime_dataset(
    file: Annotated[Path, typer.Argument(help="A .csv, .csv.gz or .parquet file.")],
    harness: Annotated[str | None, typer.Option(help="What measured the rows.")] = None,
    timer: Annotated[str | None, typer.Option(help="Its clock, such as cuda_events.")] = None,
    statistic: Annotated[Statistic | None, typer.Option(help="What runtime_ms is.")] = None,
    observed_at: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="When they were measured."),
    ] = None,
) -> "Batch":
    """Import a ten-column runtime dataset. Its rows are ranked only if you state their origin."""
    from kledger.importers.runtime_dataset import Provenance, read_dataset

    provenance = None
    if harness and timer and statistic and observed_at:
        provenance = Provenance(harness, timer, statistic.value, observed_at.replace(tzinfo=UTC))
    elif harness or timer or statistic or observed_at:
        raise typer.BadParameter("give all of --harness, --timer, --statistic and --observed-at")
    return read_dataset(file, provenance)
