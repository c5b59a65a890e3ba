"""pytest-benchmark's JSON: an entry for each test and choice of parameters."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator

from kledger.importers.fields import Field
from kledger.importers.harnesses.cases import add_case, date_in, read_json
from kledger.importers.own_results import OwnResults
from kledger.importers.results import ImportedResult, Setting, TimingMethod

_HARNESS = TimingMethod("pytest-benchmark", "wall_clock", "median")
# What JSON cannot hold is written as its repr.
_REPR = re.compile(r"UNSERIALIZABLE\[(?:<function ([\w.]+) at 0x\w+>|(.*))\]", re.DOTALL)


def _text(value: str) -> str:
    return found[1] or found[2] if (found := _REPR.fullmatch(value)) else value


def _own_id(name: str, test_id: str, parameters: Field) -> str:
    """One parameter's part of a test's id: `config0`, or what the others leave of the id."""
    if numbered := re.search(rf"(?<![^-]){re.escape(name)}\d+(?![^-])", test_id):
        return numbered[0]
    rest = test_id
    for other, value in parameters.items():
        written = re.escape(_text(str(value.value))[:200])
        part = rf"(?<![^-_])({written}|{re.escape(other)}\d+)(?![^-_])"
        rest = re.sub(part, "", rest, count=1)
    return re.sub("-+", "-", rest).strip("-_") or test_id


def _settings(name: str, entry: Field, ids: dict[str, str]) -> Iterator[Setting]:
    """`ids` has the name under which each object first appeared."""
    value = entry["params"][name]
    match value.value:
        case list() as sizes if sizes and all(type(size) is int for size in sizes):
            yield from ((f"{name}{at}", size.integer()) for at, size in enumerate(value.elements()))
        # An address differs from one session to the next, and an id does not.
        case other if " at 0x" in (text := _text(str(other))):
            test_id = entry["fullname"].text().partition("[")[2].removesuffix("]")
            yield name, ids.setdefault(text, _own_id(name, test_id, entry["params"]))
        case str() as text:
            yield name, _text(text)
        case other if type(other) in (int, float) and value.figure() is not None:
            yield name, other
        case other:
            yield name, json.dumps(other, sort_keys=True)


def _commit(about: Field) -> str:
    commit = about["id"].maybe(Field.text) or ""
    if not re.fullmatch("[0-9a-f]{40}", commit):
        return ""
    return f"{commit[:7]}-dirty" if about["dirty"].maybe(Field.flag) else commit


def read_pytest_benchmark(results: OwnResults) -> None:
    document = read_json(results, "machine_info", "pytest's --benchmark-json")
    date, commit = date_in(results, document["datetime"]), _commit(document["commit_info"])
    results.require("gpu", *(() if date else ["date"]))
    ids: dict[str, dict[str, str]] = defaultdict(dict)
    for entry in document["benchmarks"].elements():
        with results.batch.at(entry):
            test = entry["fullname"].text().partition("[")[0]
            statistics = entry["stats"].required()
            result = ImportedResult(
                operation=entry["group"].maybe(Field.text) or test,
                kernel=test,
                short_name=test.rpartition("::")[2],
                harness=_HARNESS,
                settings=[
                    setting
                    for name, _ in entry["params"].items()
                    for setting in _settings(name, entry, ids[name])
                ],
                date=date,
                commit=commit,
                value=statistics["median"].number(),
                unit="s",
                samples=statistics["rounds"].integer(1),
            )
            add_case(results, result)
