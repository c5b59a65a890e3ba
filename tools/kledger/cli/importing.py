"""What all import commands share: their options, storing what was read, and accounting for it."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kledger.cli import import_options as shared
from kledger.cli.options import DryRunOption, Format, FormatOption, RootOption
from kledger.cli.output import print_json, say
from kledger.cli.reports import added_json, findings_as, print_added
from kledger.formatting import plural, quantity

if TYPE_CHECKING:
    from kledger.importers.batch import Batch
    from kledger.importers.corrections import Corrections
    from kledger.records.runs import Run

_MOST_CORRECTED = 5
Command = Callable[..., None]


def _say_corrections(corrections: "Corrections", dry_run: bool) -> None:
    def result(run: "Run") -> str:
        value = run.primary
        return quantity(value.value, value.unit) if value and run.passed else run.status

    if superseded := list(corrections.superseded.items()):
        verb = "Would supersede" if dry_run else "Superseded"
        say(f"{verb} {plural(len(superseded), 'run')} of the same kernel, case and date:")
    for old, new in superseded[:_MOST_CORRECTED]:
        same = result(old) == result(new)
        change = (
            "the same figure, with other details" if same else f"{result(old)} is now {result(new)}"
        )
        say(f"  {old.short} by {new.short}  {new.title}: {change}")
    if len(superseded) > _MOST_CORRECTED:
        say("  ... --format json lists them all.")
    if restored := corrections.restored:
        verb = "Would restore" if dry_run else "Restored"
        say(f"{verb} {plural(len(restored), 'run')} that an earlier import had superseded.")


def _store_and_report(batch: "Batch", root: Path, dry_run: bool, output: Format) -> None:
    """Store what an importer read, and account for every row."""
    added, corrections = batch.store(root, dry_run=dry_run)
    if output is Format.json:
        left_out = [
            {"reason": reason, "rows": rows, "first": batch.first_left_out[reason]}
            for reason, rows in batch.left_out.items()
        ]
        account = {
            "leftOut": left_out,
            "notes": batch.notes,
            "superseded": [
                {"digest": old.digest, "by": new.digest}
                for old, new in corrections.superseded.items()
            ],
            "restored": [run.digest for run in corrections.restored],
        }
        print_json(added_json(added, dry_run) | account)
        return
    print_added(added, dry_run)
    _say_corrections(corrections, dry_run)
    for reason, rows in batch.left_out.items():
        say(f"Left out {plural(rows, 'row')}: {reason} (first at {batch.first_left_out[reason]}).")
    for note in batch.notes:
        say(note)


def own_file_command(source: str) -> Callable[[Command], Command]:
    """Decorates a function of an `OwnResults`, and of any options that its format adds."""

    def decorate(read: Command) -> Command:
        def command(
            file: Annotated[Path, typer.Argument(help="The file of results.")],
            *,
            operation: shared.OperationOption = None,
            gpu: shared.GpuOption = None,
            date: shared.DateOption = None,
            dtype: shared.DtypeOption = None,
            commit: shared.CommitOption = None,
            project: shared.ProjectOption = None,
            baseline: shared.BaselineOption = None,
            root: RootOption = None,
            dry_run: DryRunOption = False,
            output: FormatOption = Format.text,
            **own: Any,
        ) -> None:
            from kledger.importers.own_results import OwnResults
            from kledger.importers.results import ImportOptions
            from kledger.index.answers import whole_registry
            from kledger.records.listing import find_root

            stated = ImportOptions(operation, gpu, date, dtype, commit, project, baseline)
            root = find_root(root)
            with findings_as(output):
                results = OwnResults(file, source, stated, whole_registry(root))
                read(results, **own)
                _store_and_report(results.finish(), root, dry_run, output)

        return _with_options_of(read, command, skipped=1)

    return decorate


def source_command(read: Callable[..., "Batch"]) -> Command:
    """Decorates a function that reads a published source."""

    def command(
        *,
        root: RootOption = None,
        dry_run: DryRunOption = False,
        output: FormatOption = Format.text,
        **own: Any,
    ) -> None:
        from kledger.records.listing import find_root

        root = find_root(root)
        with findings_as(output):
            _store_and_report(read(**own), root, dry_run, output)

    return _with_options_of(read, command)


def _with_options_of(read: Callable[..., object], command: Command, skipped: int = 0) -> Command:
    """typer reads a signature, so `command` gets the parameters of `read` in place of `**own`."""
    *common, _ = inspect.signature(command).parameters.values()
    added = list(inspect.signature(read).parameters.values())[skipped:]
    in_order = sorted([*common, *added], key=lambda parameter: parameter.kind)
    command.__signature__ = inspect.Signature(in_order)  # type: ignore[attr-defined]
    command.__annotations__ |= {option.name: option.annotation for option in added}
    command.__doc__ = read.__doc__
    return command
