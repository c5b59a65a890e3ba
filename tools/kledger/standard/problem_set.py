"""The standard set as a board's problems: each operation at one of its models' shapes."""

from kledger.records.boards import ProblemSet, SetProblem
from kledger.records.parsers.expressions import evaluate
from kledger.records.submitting import build_problem_set
from kledger.standard.catalog import Standard, standards
from kledger.standard.operation_records import operation_record


def _problem(standard: Standard) -> SetProblem:
    operation = operation_record(standard)

    def work(axes: dict[str, int]) -> int:
        return evaluate(standard.flops, operation.axis_values(axes)) or 0

    shapes = sorted(standard.shapes.values(), key=work)
    reference, middle = standard.source(), shapes[len(shapes) // 2]
    return SetProblem(standard.name, reference.name, reference.digest, middle, standard.dtype)


def standard_problem_set() -> ProblemSet:
    return build_problem_set(
        "standard",
        map(_problem, standards()),
        title="The standard set",
        description="The operations of language models, each at the middle one of its shapes.",
    )
