"""What the tool offers today, as lines. The .txt files hold those that a release's manual shows."""

import dataclasses
import inspect
import io
import json
import re
import shutil
from contextlib import redirect_stdout, suppress
from pathlib import Path

import typer

import kledger
from kledger import git
from kledger.cli.main import build_app, main

HERE = Path(__file__).parent
PROJECT = HERE.parents[1]
_FREE_FORM = {"manifest", "axes", "retractions", "attestations"}
KERNEL = "import torch\ndef get_inputs(): return [torch.randn(64, 64)]\ndef run(x): return x * 2\n"


def flags(command=None, name="kledger"):
    command = command or typer.main.get_command(build_app())
    yield name
    for parameter in command.params:
        for spelling in parameter.opts + parameter.secondary_opts:
            if spelling.startswith("-"):
                yield f"{name} {spelling}{'' if parameter.required else ' (optional)'}"
    for member, subcommand in getattr(command, "commands", {}).items():
        yield from flags(subcommand, f"{name} {member}")


def python_names():
    """Functions with their parameters, and the attributes of types that the manual lists."""
    documented = set(re.findall(r"`(\w+)", (PROJECT / "docs/manual/python.md").read_text()))
    for name in kledger.__all__:
        offered = getattr(kledger, name)
        yield name
        if inspect.isclass(offered):
            fields = dataclasses.fields(offered) if dataclasses.is_dataclass(offered) else ()
            members = {*dir(offered), *(field.name for field in fields)}
            yield from (f"{name}.{member}" for member in members & documented)
            continue
        for position, parameter in enumerate(inspect.signature(offered).parameters.values()):
            place = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else position
            optional = "" if parameter.default is parameter.empty else ", optional"
            yield f"{name}({parameter.name}: {place}{optional})"


def _fields(value, path):
    if isinstance(value, list):
        for item in value:
            yield from _fields(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from () if key in _FREE_FORM else _fields(item, f"{path}.{key}")


def _printed(*arguments):
    with redirect_stdout(io.StringIO()) as output, suppress(SystemExit):
        main([str(argument) for argument in arguments])
    return output.getvalue()


def json_fields_and_addresses(work):
    root, fresh = work / "frozen", work / "fresh"
    shutil.copytree(HERE / "first", root)
    (fresh / "registry").mkdir(parents=True)
    identity = "-c", "user.name=test", "-c", "user.email=test@example.org"
    git.run(root, "init", "--initial-branch", "main")
    (root / "kernel.py").write_text(KERNEL)
    git.run(root, "add", "kernel.py", "registry/hardware", "registry/runners", "registry/costs")
    git.run(root, *identity, "commit", "--message", "Begin")
    (work / "kernel.py").write_text(KERNEL)
    [project] = root.glob("registry/projects/*")
    _printed("export", "kernelindex", work / "all.jsonl", "--root", root)
    commands = {
        "validate": [],
        "rank": [],
        "show": ["fused-run"],
        "search": ["rmsnorm"],
        "compare": ["fused-run", "timed-out-run"],
        "add": [project],
        "check": ["--base", "main"],
        "retime": ["--all", "--dry-run", "--runner", "one-runner"],
        "predict": ["--op", "rmsnorm", "--gpu", "H100 PCIe", "b=8", "h=4096"],
    }
    lines = {name: [name, *rest, "--root", root] for name, rest in commands.items()}
    lines["digest"] = ["digest", project]
    lines["import"] = ["import", "kernelindex", work / "all.jsonl", "--root", fresh]
    lines["bench"] = [
        "bench",
        work / "kernel.py",
        work / "kernel.py",
        "--device",
        "cpu",
        "--budget",
        0,
    ]
    against = ["--against", "main", "--device", "cpu", "--budget", 0, "--rounds", 3]
    lines["bench --against"] = ["bench", root / "kernel.py", root / "kernel.py", *against]
    for name, line in lines.items():
        yield from _fields(json.loads(_printed(*line, "--format", "json")), f"{name} ")

    _printed("export", "csv", work / "runs.csv", "--root", root)
    columns = (work / "runs.csv").read_text("utf-8-sig").splitlines()[0].split(",")
    yield from (f"export csv {column}" for column in columns)
    _printed("site", "--root", root)
    for path in (root / "site").rglob("*.*"):
        address = path.relative_to(root / "site").as_posix().removesuffix("index.html")
        if not address.startswith(("assets/", "search/index/", ".")):
            yield f"site /{address}"
        if address.startswith("api/"):
            kind = re.sub("[0-9a-f]{64}", "*", address)
            yield from _fields(json.loads(path.read_text()), f"{kind} ")


def surfaces(work):
    return {"flags": flags(), "python": python_names(), "output": json_fields_and_addresses(work)}
