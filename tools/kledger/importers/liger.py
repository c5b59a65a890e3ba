"""The benchmark table of linkedin/Liger-Kernel: one row for a provider, size and metric."""

import json
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

from kledger import git
from kledger.formatting import NANOSECONDS, token
from kledger.grouping import grouped
from kledger.hardware.dtypes import UNSPECIFIED, canonical_dtype
from kledger.importers import liger_names as names
from kledger.importers.batch import Batch
from kledger.importers.dates import DateColumn
from kledger.importers.specs import (
    LIGER,
    Spec,
    case_spec,
    environment_on,
    kernel_spec,
    semantics,
    unshaped,
    variable_axes,
)
from kledger.records.building import build, build_protocol
from kledger.records.definitions import (
    UNKNOWN_CODE,
    Implementation,
    Operation,
    Protocol,
    WorkloadCase,
)
from kledger.records.parsers.durations import to_nanoseconds
from kledger.records.parsers.strict_json import json_object
from kledger.records.parsers.tables import Row, Table

SOURCE = "liger"
FILE_NAME = "all_benchmark_data.csv"
_TABLE = Path("benchmark", "data", FILE_NAME)
_REPOSITORY = "https://github.com/linkedin/Liger-Kernel"
_CREDIT = {"credit": "Liger Kernel (linkedin/Liger-Kernel)", "license": "BSD-2-Clause"}
_ABOUT_CODE = (
    "The code that was timed is not known. Liger's table names only the release that was "
    "installed, and many rows were made on later commits, with kernels that the release lacks."
)
# In a sweep of these sizes, Liger's helper adds the largest shape that fits to every row's config.
_CEILINGS = {"t": {"seq_len"}, "b": {"bsz", "seq_len"}, "bt": {"bsz", "seq_len"}}
_CONFIG = "extra_benchmark_config_str"
_FIGURES = {"median": "y_value_50", "p20": "y_value_20", "p80": "y_value_80"}
_NAMES = "kernel_name", "kernel_provider", "metric_name", "metric_unit", "x_name", "gpu_name"
_COLUMNS = (
    *(*_NAMES, "kernel_operation_mode", "x_value", *_FIGURES.values()),
    *(_CONFIG, "timestamp", "liger_version"),
)


@dataclass
class _Settings:
    """A row's size and extra config, sorted by where a record keeps each."""

    dtype: str = UNSPECIFIED
    axes: dict[str, int] = field(default_factory=dict)
    scalars: Spec = field(default_factory=dict)
    words: Spec = field(default_factory=dict)

    @classmethod
    def read(cls, row: Row) -> "_Settings":
        if (config := json_object(row.text(_CONFIG))) is None:
            raise row.fault(f'{_CONFIG} is not a JSON object, such as {{"B": 8}}')
        varied = token(row.text("x_name"))
        settings, seen = cls(axes={varied: row.integer("x_value")}), set()
        for given, value in sorted(config.items()):
            if (name := token(given)) in seen:
                raise row.fault(f"two names in {_CONFIG} differ only in case or punctuation")
            seen.add(name)
            if value is None or name == "sweep_dim":  # It repeats x_name.
                continue
            if name == "dtype" and isinstance(value, str):
                settings.dtype = canonical_dtype(value)
            elif type(value) is int:
                settings.axes[f"config_{name}" if name == varied else name] = value
            elif isinstance(value, bool | float):
                dtype = "bool" if isinstance(value, bool) else UNSPECIFIED
                settings.scalars[name] = {"dtype": dtype, "value": float(value)}
            else:
                settings.words[name] = value
        return settings

    @property
    def sizes(self) -> dict[str, int]:
        """The axes, without those that describe the sweep and not the row."""
        has_ceiling = self.axes.keys() >= {"bsz", "seq_len"}
        ceiling = _CEILINGS.get(next(iter(self.axes)), ()) if has_ceiling else ()
        return {name: size for name, size in self.axes.items() if name not in ceiling}


def _operation(row: Row, settings: _Settings) -> Operation:
    kernel, mode = row.name("kernel_name").lower(), row.name("kernel_operation_mode").lower()
    varied, label = next(iter(settings.axes)), row.name("x_label")
    axes = variable_axes([*settings.axes, UNSPECIFIED])
    if (long_name := names.LONG_AXES.get(label.lower())) and long_name not in axes:
        axes[long_name] = {"role": "derived", "type": "integer", "expression": varied}
    # cost_tables/liger.yaml finds its operations by these words.
    expression = f"Liger benchmark {kernel}, {mode or UNSPECIFIED} pass"
    if settings.words:
        expression += f", with config {json.dumps(settings.words, sort_keys=True)}"
    spec = {
        "family": names.family_of(kernel),
        "axes": axes,
        "inputs": [unshaped("input", settings.dtype)],
        "outputs": [unshaped("output")],
        "semantics": semantics(expression),
    }
    dtype = settings.dtype if settings.dtype != UNSPECIFIED else None
    title = ", ".join(
        filter(None, [names.kernel_title(kernel), names.PASSES.get(mode, mode), dtype])
    )
    about = f"Liger's benchmark {kernel}, which gives sizes but no tensors."
    if label:
        about += f' It labels the axis {varied} "{label}".'
    if spec["family"] == "loss" and mode != "full":
        about += " Some Liger losses compute gradients in the forward pass; see the full pass too."
    return build(
        Operation,
        f"{kernel} {mode} {dtype or ''} liger",
        spec,
        title=f"{title} (Liger)",
        description=about,
        labels=_CREDIT | names.axis_labels(names.family_of(kernel), axes),
    )


def _implementation(batch: Batch, row: Row, operation: Operation) -> Implementation:
    symbol, version = row.name("kernel_provider").lower(), row.text("liger_version")
    provider = names.provider_named(symbol, version)
    spec = kernel_spec(operation, callable={"language": "python", "symbol": symbol})
    if provider.project is LIGER:
        spec["projectRevision"] = {"repository": _REPOSITORY, "version": version or None}
        spec["licensing"] = {"declared": _CREDIT["license"]}
        # Where the kernel ships. UNKNOWN_CODE keeps pages from offering it as what was timed.
        install = {"kind": "pip", "package": "liger-kernel"}
        spec["buildVariants"] = [{"name": "pip", "install": install}]
    labels = batch.add_project(provider.project)
    return build(
        Implementation,
        f"{symbol} {operation.name}",
        spec,
        title=provider.title,
        description=_ABOUT_CODE,
        labels=labels | UNKNOWN_CODE | ({"baseline": SOURCE} if provider.is_baseline else {}),
    )


def _protocol(timer: str, notes: str) -> Protocol:
    notes += (
        " The 20th and 80th percentiles show spread, and are no confidence interval."
        " Rows made with different versions of Liger are never ranked together."
        " Timestamps have no zone, and are taken as UTC."
    )
    return build_protocol(
        {
            "harness": {"name": "Liger Kernel benchmarks", "repository": _REPOSITORY},
            "measurement": {"timer": timer, "primaryStatistic": "median"},
            "comparability": {"family": "liger_benchmarks", "notes": notes},
        }
    )


_SPEED = _protocol(UNSPECIFIED, "The table does not say which timer or how many trials made a row.")
_MEMORY = _protocol(
    "peak_allocated_memory", "The peak of PyTorch's allocator. The source's MB is 2^20 bytes."
)


def _measured(figures: dict[str, Fraction], unit: str) -> Spec:
    if unit not in NANOSECONDS:
        return {
            "measurements": [
                {"metric": "peak_memory", "unit": "mib", "statistic": name, "value": float(value)}
                for name, value in figures.items()
            ],
        }
    times = {name: to_nanoseconds(value, unit) for name, value in figures.items()}
    return {
        "timing": {"primaryStatistic": "median", "latencyNs": {"median": times.pop("median")}},
        "measurements": [
            {"metric": "latency", "unit": "ns", "statistic": name, "value": value}
            for name, value in times.items()
        ]
        or None,
    }


def _why_left_out(row: Row) -> str | None:
    metric, unit = row.text("metric_name").lower(), row.text("metric_unit").lower()
    if not (metric == "speed" and unit in NANOSECONDS) and (metric, unit) != ("memory", "mb"):
        return "a metric that is neither speed in a unit of time nor memory in MB"
    if row.lacks("y_value_50") or row.number("y_value_50") <= 0:
        return "no median above zero"
    if row.text("x_value")[:1].isalpha():
        return "its x_value is a name, not a size"
    kernel, mode = row.name("kernel_name").lower(), row.name("kernel_operation_mode").lower()
    if kernel.startswith("megatron_") and (metric, mode) == ("speed", "backward"):
        return "a Megatron benchmark's backward timing, which includes the forward pass"
    # Each of these scripts is known by the size that it swept. Later ones sweep other sizes.
    script = (kernel, row.text("x_name")) if metric == "memory" else None
    if script == ("group_norm", "C") and mode != "full":
        return "group_norm's memory for one pass, which was measured over both"
    if script in (("softmax", "N"), ("relu_squared", "N")):
        return "memory that was measured on a vector of N elements, and not on the M by N input"
    # 12,240 MiB at the first size: the timing sweep's weights and gradients were still allocated.
    if script == ("embedding", "V") and row.text("liger_version") == "0.2.1":
        return "embedding's memory, which includes tensors left over from earlier benchmarks"
    return None


def _add_run(batch: Batch, row: Row, dates: DateColumn, url: str | None) -> Operation:
    settings, version = _Settings.read(row), row.text("liger_version")
    operation = batch.add(_operation(row, settings))
    varied, size = next(iter(settings.axes.items()))
    case = case_spec(operation, settings.sizes, scalars=settings.scalars)
    workload = build(WorkloadCase, f"{varied}{size} {operation.name}", case)
    software = {"libraries": {"liger_kernel": version}} if version else {}
    environment = environment_on(row.name("gpu_name"), software)
    implementation = _implementation(batch, row, operation)
    metric, unit = row.text("metric_name").lower(), row.text("metric_unit").lower()
    figures = {
        statistic: row.number(column)
        for statistic, column in _FIGURES.items()
        if not row.lacks(column)
    }
    kernel, mode = row.name("kernel_name").lower(), row.name("kernel_operation_mode").lower()
    native = {
        "source": SOURCE,
        "benchmark": kernel,
        "externalId": f"{kernel}/{implementation.symbol}/{mode}/{metric}/{varied}={size}",
        "metrics": {f"{_FIGURES[name]}_{unit}": float(v) for name, v in figures.items()},
    }
    batch.add_run(
        f"{implementation.symbol} {metric} {workload.name}",
        (implementation, workload, _SPEED if metric == "speed" else _MEMORY, environment),
        dates.read(row),
        _measured(figures, unit) | {"sourceNative": native},
        title=f"{implementation.title}: {operation.title}, {metric} at {varied}={size}",
        labels=_CREDIT,
        sourceRefs=[{"url": url}] if url else None,
    )
    return operation


def _tell_apart(operations: dict[Operation, str]) -> None:
    """One kernel may be benchmarked over different sets of axes, and so be several operations."""
    for title, group in grouped(operations, lambda operation: operation.title).items():
        for operation in group if len(group) > 1 else ():
            sweep = operations[operation]
            operation.metadata["title"] = f"{title.removesuffix(')')[:150]}, by {sweep[:40]})"
            operation.metadata["name"] = f"{operation.name[:150]}-{token(sweep)[:40]}"


def _pinned_url(table: Path) -> str | None:
    """Only a checkout that holds the table unedited can say which commit it is from."""
    checkout = table.parent.parent.parent
    if table != checkout / _TABLE or not (checkout / "src" / "liger_kernel").is_dir():
        return None
    if not (checkout / ".git").exists() or not git.clean_commit(table.parent):
        return None
    commit = git.last_commit(checkout, _TABLE.as_posix())
    return f"{_REPOSITORY}/blob/{commit.sha}/{_TABLE.as_posix()}" if commit else None


def read_liger(path: Path) -> Batch:
    """`path` is the table, its folder, or a checkout."""
    if path.is_dir():
        path = path / _TABLE if (path / _TABLE).exists() else path / FILE_NAME
    batch, operations, versions = Batch(), dict[Operation, str](), set()
    table = Table(path, _COLUMNS)
    dates, url = DateColumn(table, "timestamp"), _pinned_url(path.resolve())
    for row in table:
        with batch.row(path, row.line):
            row.require(*_NAMES)
            if reason := _why_left_out(row):
                batch.leave_out(reason)
            else:
                operations.setdefault(
                    _add_run(batch, row, dates, url), row.name("x_label") or row.text("x_name")
                )
                versions.add(row.text("liger_version"))
    batch.require_rows(path)
    _tell_apart(operations)
    if len(versions) > 1:
        batch.notes.append(
            f"The rows were made with {len(versions)} versions of Liger. Each run's environment "
            "names its version, and runs of different versions are not ranked together."
        )
    return batch
