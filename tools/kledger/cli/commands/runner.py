"""kledger runner"""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from kledger.cli.options import REF_HELP, Format, FormatOption, RootOption
from kledger.cli.output import print_json, print_table, say
from kledger.cli.runner_options import (
    DEFAULT_PLAN,
    DEFAULT_RESULTS,
    TIMING_MODULES,
    DeviceOption,
    JsonOption,
    KeysFromOption,
    ResultsArgument,
    TrustedPlanOption,
    seconds,
)
from kledger.errors import require_extra

app = typer.Typer(help="Register, check and revoke runners.", no_args_is_help=True)


def _not_blank(text: str) -> str:
    if not text.strip():
        raise typer.BadParameter("it must not be empty")
    return text


@app.command()
def new(
    name: Annotated[str, typer.Argument(help="The runner's name.", callback=_not_blank)],
    operator: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            callback=_not_blank,
            help="Who controls it. Replication takes two operators.",
        ),
    ],
    key: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="For the private key; or ~/.config/kledger/NAME.pem."),
    ] = None,
    root: RootOption = None,
) -> None:
    """Make a signing key, outside any repository, and its Runner record."""
    from kledger.cli.reports import print_added
    from kledger.records.loading import open_registry
    from kledger.runner import keys

    path, added = keys.register(open_registry(root), name, operator, key)
    print_added(added)
    say(f"The private key is {path}. Keep it secret, and merge the record on its own.")


@app.command()
def revoke(
    runner: Annotated[str, typer.Argument(metavar="REF", help=REF_HELP)],
    reason: Annotated[str, typer.Option(metavar="TEXT", callback=_not_blank, help="Why.")],
    root: RootOption = None,
) -> None:
    """Revoke a key for good. Its runs leave the ranks, and its verdicts no longer count."""
    from kledger.cli.reports import print_added
    from kledger.records.loading import open_registry
    from kledger.runner import keys

    print_added(keys.revoke(open_registry(root), runner, reason))


@app.command("list")
def list_(root: RootOption = None, output: FormatOption = Format.text) -> None:
    """List the runners, and how many runs each has signed."""
    from collections import Counter

    from kledger.formatting import short
    from kledger.records.loading import open_registry
    from kledger.records.signatures import Runner, Verification
    from kledger.runner import keys

    registry = open_registry(root)
    standing = keys.active_runners(registry)
    signed = Counter(one.runner_digest for one in registry.all(Verification))
    runners = sorted((r for r in registry.all(Runner) if not r.revocation_reason), key=repr)
    if output is Format.json:
        listed = [
            {key: getattr(r, key) for key in ("digest", "name", "operator", "fingerprint")}
            | {"signed": signed[r.digest], "revoked": r not in standing}
            for r in runners
        ]
        print_json({"runners": listed})
    elif runners:
        rows = [
            (
                r.name,
                r.operator,
                short(r.fingerprint),
                signed[r.digest],
                "" if r in standing else "revoked",
            )
            for r in runners
        ]
        print_table(("runner", "operator", "key", "signed", ""), rows, right={"signed"})
    else:
        say("No runner is registered; see kledger runner new.")


@app.command()
def check(
    device: DeviceOption = "auto",
    sampling: Annotated[float, seconds("Time for measuring the noise.")] = 10,
    output: FormatOption = Format.text,
    as_json: JsonOption = False,
) -> None:
    """Qualify this host: the sandbox, the GPU, noise, then known cheats and honest kernels.

    It takes a few minutes, and needs no registry.
    """
    require_extra("timing", *TIMING_MODULES)
    from kledger.cli.qualifying import check_line, probe_lines
    from kledger.progress import progress
    from kledger.runner.inspection import inspect_host
    from kledger.timing.harness import Harness
    from kledger.timing.job import Settings

    settings = Settings(device, budget_seconds=sampling)
    with Harness() as harness, progress("Qualifying") as advance:
        found = inspect_host(harness, settings, lambda stage: advance(0, f"Qualifying: {stage}"))
    probes = found.probes
    if as_json or output is Format.json:
        checks = [asdict(one) for one in found.checks]
        print_json(
            {"passed": found.passed, "checks": checks, "qualification": probes and probes.to_json()}
        )
    else:
        stopped = ["This host did not qualify, and no probe was run. Fix what failed above."]
        rest = probe_lines(probes, probes.probes) if probes else stopped
        for line in (*map(check_line, found.checks), *rest):
            say(line)
    if not found.passed:
        raise typer.Exit(1)


@app.command()
def report(
    results: ResultsArgument = None,
    plan_file: TrustedPlanOption = None,
    root: RootOption = None,
    keys_from: KeysFromOption = None,
    output: FormatOption = Format.text,
) -> None:
    """Show each claim beside its unsigned re-time. kledger comment takes the JSON."""
    from kledger.review import text
    from kledger.review.retimed import retimed_report
    from kledger.runner import keys, wording
    from kledger.runner.baselines import with_baselines
    from kledger.runner.plan import read_plan
    from kledger.runner.results import missing_results, read_results, with_results
    from kledger.runner.spot_results import read_samples

    registry = keys.open_with_keys(root, keys_from)
    plan = read_plan(plan_file or registry.root / DEFAULT_PLAN)
    runner = keys.active_runner(registry, plan.runner)
    registry, folder = with_baselines(registry, plan), results or registry.root / DEFAULT_RESULTS
    found, noisy = read_results(folder, registry, plan, runner)
    samples = read_samples(folder, plan, runner)
    missing = missing_results(plan, found, noisy)
    left_out = wording.left_out_lines([*plan.left_out, *missing], registry)
    checked = [(one.submission, one.protocol, one.environment, one.outcome) for one in samples]
    runs = [one.run for one in found]
    made = retimed_report(with_results(registry, found), runs, left_out, checked)
    if output is Format.json:
        print_json(made.to_json())
    else:
        print(text.render(made))
    if not (found or samples):
        raise typer.Exit(1)
