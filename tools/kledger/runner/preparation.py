"""All that `retime` needs before it times anything: the runner, the sources and the plan."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from kledger.evaluation.staging.checkouts import SourceFinder
from kledger.ranking.standings import rank
from kledger.records.registry import Registry
from kledger.runner import keys
from kledger.runner.baselines import with_baselines
from kledger.runner.history import History
from kledger.runner.plan import Plan, read_plan
from kledger.runner.selection import Selection


@dataclass(frozen=True)
class PreparedPlan:
    history: History
    finder: SourceFinder
    plan: Plan


def prepare(
    registry: Registry,
    what: Selection | Path,
    runner: str | None,
    checkouts: Sequence[Path],
    *,
    only_to_print: bool,
) -> PreparedPlan:
    """`what` is planned now, or is a saved plan, which names its own runner."""
    asked = read_plan(what) if isinstance(what, Path) else what
    runner = asked.runner if isinstance(asked, Plan) else runner
    anyone = only_to_print and not runner
    signer = keys.only_active_runner(registry) if anyone else keys.active_runner(registry, runner)
    history, finder = History(rank(registry), signer), SourceFinder(registry.sources, checkouts)
    if isinstance(asked, Selection):
        asked = asked.plan(history, finder, datetime.now(UTC).replace(microsecond=0))
    history.registry = with_baselines(history.registry, asked)
    return PreparedPlan(history, finder, asked)


def append_matrix(github_output: Path, plan: Plan, shards: int) -> None:
    """Tell a workflow which shards have work."""
    with github_output.open("a") as file:
        print(f"shards={json.dumps(plan.shards(shards))}", file=file)
