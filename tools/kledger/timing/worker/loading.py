"""Loads a kernel's file, and builds what is to be called."""

import ast
import inspect
import os
import random
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
import torch

from kledger.timing.file_axes import integer_constants, takes_axes
from kledger.timing.job import EVAL_MODE
from kledger.timing.processes.messages import KernelLocation
from kledger.timing.results import Cause, Failure, Status
from kledger.timing.worker.journal import keep_journal
from kledger.timing.worker.own_modules import OwnModules

_MODULE_NAME, _PACKAGE = "kledger_kernel", "kledger_package"


def seed_everything(seed: int) -> None:
    # torch.manual_seed would also queue a call for each absent device, with a stack trace.
    torch.default_generator.manual_seed(seed)
    if torch.cuda.is_initialized():  # type: ignore[no-untyped-call]
        torch.cuda.manual_seed(seed)
    random.seed(seed)
    np.random.seed(seed % 2**32)


def spelling(name: str, known: Sequence[str]) -> str | None:
    """Records hold axis names in lower case, so case is ignored unless that is ambiguous."""
    alike = [other for other in known if other.lower() == name.lower()]
    return name if name in alike else alike[0] if len(alike) == 1 else None


def load(source: KernelLocation, axes: Mapping[str, object]) -> tuple[ModuleType, dict[str, int]]:
    """The module, and its constants that are axes, with `axes` put in place of their values."""
    path = source.path
    tree = ast.parse(Path(path).read_bytes(), path)
    constants = {} if takes_axes(tree) else integer_constants(tree)
    is_edited = False
    for name, value in axes.items():
        literals = constants.get(spelling(name, list(constants)) or "")
        if literals and type(value) is int and literals[-1].value != value:
            is_edited = True
            for literal in literals:  # a name may be assigned more than once
                literal.value = value
    os.environ["TORCH_EXTENSIONS_DIR"] = source.builds
    sys.dont_write_bytecode = True
    sys.path += [source.folder, str(Path(path).parent)]
    if source.journal:
        keep_journal(source.journal, source.path)
    package = _enter_revision(source)
    if package and not is_edited:  # Its package may import it too, and it must run only once.
        module = import_module(f"{package}.{Path(path).stem}".removesuffix(".__init__"))
    else:
        module = _execute(tree, source, package)
    values = {name: literals[-1].value for name, literals in constants.items()}
    return module, {name: value for name, value in values.items() if isinstance(value, int)}


def _enter_revision(source: KernelLocation) -> str | None:
    """The name of the kernel's package there, if it has one."""
    if not source.revision:
        return None
    working_tree, folder = map(Path, source.revision)
    modules = OwnModules(working_tree, folder, Path(source.path))
    modules.install()
    return modules.package()


def _execute(tree: ast.Module, source: KernelLocation, package: str | None) -> ModuleType:
    spec = spec_from_loader(_MODULE_NAME, SourceFileLoader(_MODULE_NAME, source.path))
    assert spec
    module = sys.modules[_MODULE_NAME] = module_from_spec(spec)
    if package:
        vars(module).update(__spec__=None, __package__=package)
    elif any(isinstance(node, ast.ImportFrom) and node.level for node in ast.walk(tree)):
        _place_in_package(module, Path(source.path), Path(source.folder))
    exec(compile(tree, source.path, "exec"), vars(module))
    return module


def _place_in_package(module: ModuleType, path: Path, folder: Path) -> None:
    """The kernel's folder becomes a package, whatever it is called."""
    vars(module).update(
        __spec__=None, __package__=".".join([_PACKAGE, *path.parent.relative_to(folder).parts])
    )
    start = folder / "__init__.py"
    package = sys.modules[_PACKAGE] = module if path == start else ModuleType(_PACKAGE)
    vars(package).update(__path__=[str(folder)], __package__=_PACKAGE)
    if package is not module and start.is_file():
        package.__file__ = str(start)
        exec(compile(start.read_bytes(), start, "exec"), vars(package))


def parameters(function: Callable[..., object]) -> dict[str, Any]:
    """The parameters that have names, each with its default."""
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:  # one of torch's own functions
        return {}
    starred = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    return {one.name: one.default for one in found if one.kind not in starred}


def call_with(function: Callable[..., Any], given: Mapping[str, object]) -> Any:
    """Call `function` with as much of `given` as it takes."""
    return function(**{name: given[name] for name in parameters(function) if name in given})


def find(module: ModuleType, symbols: Sequence[str]) -> str:
    for symbol in symbols:
        if callable(getattr(module, symbol, None)):
            return symbol
    reason = f"the file defines no {' or '.join(symbols)}"
    raise Failure(Status.compile_error, reason, Cause.missing_symbol)


def entry_point(module: ModuleType, given: str | None, compiled: bool) -> str:
    """`Model` is not a default: many files repeat the reference's `Model` above their kernel."""
    try:
        return find(module, [given] if given else ["ModelNew", "run", *["Model"] * compiled])
    except Failure as failure:
        if given or not hasattr(module, "Model"):
            raise
        advice = "Name your kernel ModelNew. If Model is the kernel, give it as FILE::Model"
        raise Failure(failure.status, f"{failure.reason}. {advice}", failure.cause) from None


def construct(target: Any, init: Sequence[object], seed: int) -> Any:
    """A function as it is, or a model with the weights that this seed gives."""
    if inspect.isclass(target):
        seed_everything(seed)
        return target(*init)
    return target


def placed(
    built: Any, device: torch.device, dtype: str | None, choices: Mapping[str, object] = {}
) -> Callable[..., object]:
    if isinstance(built, torch.nn.Module):
        built = built.to(device=device, dtype=getattr(torch, dtype) if dtype else None)
        if choices.get(EVAL_MODE):
            built.eval()
    function: Callable[..., object] = built
    return function
