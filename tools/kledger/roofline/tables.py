"""Costs of operations that state axes and no shapes, from the files in `cost_tables/`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from kledger.errors import LedgerError
from kledger.hardware.dtypes import precision_of
from kledger.records.definitions import Operation, Workload
from kledger.records.parsers.expressions import evaluate
from kledger.records.parsers.strict_yaml import parse_yaml
from kledger.roofline.formulas import Cost, Work, cost_of_work, parse_problem

_FOLDER = Path(__file__).parents[1] / "cost_tables"


@dataclass(frozen=True)
class CostRule:
    """Either one of `FORMULAS` with its axes, or its own `work`. Values are axis expressions."""

    kernel: str
    floor_only: str | None
    operation: str | None = None
    axes: Mapping[str, str] = field(default_factory=dict)
    work: Mapping[str, str | int] = field(default_factory=dict)
    otherwise: Mapping[str, str] = field(default_factory=dict)

    def cost(self, precision: str, given: Mapping[str, int]) -> Cost | None:
        sizes = {a: given[b] for a, b in self.otherwise.items() if b in given} | dict(given)
        figures = {}
        for name, expression in (self.axes or self.work).items():
            if (figure := evaluate(str(expression), sizes)) is None:
                return None
            figures[name] = figure
        if not self.operation:
            cost = cost_of_work(Work(**figures), precision, f"the formula for {self.kernel}")
        else:
            try:
                cost = parse_problem(self.operation, precision, figures).cost
            except LedgerError:
                return None
        if self.floor_only:
            return replace(cost, flops=None, bytes=None, sized=None, method=self.floor_only)
        return cost


@cache
def rows() -> dict[str, CostRule]:
    """By how an operation's `semantics.expression` begins."""
    found = {}
    for path in sorted(_FOLDER.glob("*.yaml")):
        [table] = parse_yaml(path.read_text("utf-8"))
        for entry in table["costs"]:
            for kernel in entry.pop("kernels"):
                for variant in table["variants"]:
                    start = variant["expression"].format(kernel=kernel)
                    found[start] = CostRule(kernel, variant.get("floorOnly"), **entry)
    return found


def cost_from_tables(operation: Operation, workload: Workload) -> Cost | None:
    expression = operation.expression or ""
    row = next((row for start, row in rows().items() if expression.startswith(start)), None)
    precision = precision_of(operation.inputs[0].dtype) if row and operation.inputs else None
    return row.cost(precision, workload.axes) if row and precision else None
