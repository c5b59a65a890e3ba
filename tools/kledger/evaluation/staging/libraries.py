"""The libraries that a kernel calls. They are part of it, so its record pins each one.

A pin is `==VERSION` for a release, `commit SHA` for a clean checkout, and otherwise the digest of
the library's files, which nobody else can install.
"""

import ast
import json
import re
import shlex
import sys
from collections.abc import Iterable, Mapping
from functools import cache
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from kledger import git
from kledger.formatting import token
from kledger.records.canonical import content_digest
from kledger.records.definitions import Implementation
from kledger.standard.requirements import unmet

# The harness brings these, and a table's environment states torch's and Triton's versions.
_OF_THE_HARNESS = {"torch", "triton", "numpy", "kledger"}
_RELEASE, _COMMIT = "==", "commit "
_DEFINITIONS = ast.FunctionDef | ast.ClassDef | ast.Lambda


def pins_of(sources: Iterable[bytes]) -> dict[str, str]:
    """For what the files import. Files that define nothing are the library's function itself."""
    nodes = [node for source in sources for node in ast.walk(_parsed(source))]
    modules = {alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names}
    modules |= {n.module or "" for n in nodes if isinstance(n, ast.ImportFrom) and not n.level}
    packages = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names
    if any(isinstance(node, _DEFINITIONS) for node in nodes):
        packages -= _OF_THE_HARNESS
    places = {package: _place(package) for package in sorted(packages)}
    return dict(_pin(package, place) for package, place in places.items() if place)


def build_variants(pins: Mapping[str, str]) -> list[dict[str, Any]]:
    return [
        {"name": name, "install": _install(name, pin), "requirements": {token(name): pin}}
        for name, pin in pins.items()
    ]


def lacking(kernel: Implementation) -> str | None:
    """Why this machine's libraries are not those that the kernel is pinned to."""
    besides = unmet(kernel)
    for name, pin in kernel.libraries.items():
        if (found := _installed(name, pin)) != pin:
            has = f"this has {found.removeprefix(_RELEASE)}" if found else "it is not installed"
            command = pin.startswith(_RELEASE) and _install_line(kernel, name, pin)
            wanted = f"{name} {pin.removeprefix(_RELEASE)}"
            also = f" ({besides})" if besides else ""
            return f"it needs {wanted}, and {has}{also}" + (f": {command}" if command else "")
    return besides


def _install_line(kernel: Implementation, name: str, pin: str) -> str:
    """The record's command only if it just adds flags, since the user is told to run it."""
    plain = str(_install(name, pin)["command"])
    stated = (install.get("command", "") for install in kernel.installs)
    return next(
        (one for one in stated if re.fullmatch(f"{re.escape(plain)}( --[a-z-]+)*", one)), plain
    )


def _install(name: str, pin: str) -> dict[str, str | None]:
    if pin.startswith(_RELEASE):
        version = pin.removeprefix(_RELEASE)
        command = shlex.join(["pip", "install", f"{name}=={version}"])
        return {"kind": "pip", "package": name, "version": version, "command": command}
    if pin.startswith(_COMMIT):
        commit, repository = pin.removeprefix(_COMMIT), _repository(name)
        return {"kind": "git", "package": name, "commit": commit, "repository": repository}
    return {"kind": "source", "package": name}


def _repository(package: str) -> str | None:
    for origin in map(_origin, _providers(package)):
        if "vcs_info" in origin:
            return git.public_address(origin["url"])
    place = _place(package)
    return git.origin(place if place.is_dir() else place.parent) if place else None


def _installed(name: str, pin: str) -> str | None:
    if not pin.startswith(_RELEASE):
        return _pin(name, place)[1] if name.isidentifier() and (place := _place(name)) else None
    try:
        return _release(metadata.distribution(name))
    except (metadata.PackageNotFoundError, ValueError):
        return None


def _parsed(source: bytes) -> ast.AST:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError):  # then the kernel cannot have imported it
        return ast.Module([], [])


def _place(package: str) -> Path | None:
    """Its folder or its one file. Nothing is imported."""
    try:
        spec = find_spec(package)
    except ValueError:
        return None
    places = [*(spec.submodule_search_locations or ()), spec.origin] if spec else []
    return Path(places[0]).resolve() if places and places[0] else None


@cache
def _distributions() -> Mapping[str, list[str]]:
    return metadata.packages_distributions()


def _providers(package: str) -> list[metadata.Distribution]:
    return [metadata.distribution(name) for name in _distributions().get(package, ())]


def _origin(found: metadata.Distribution) -> Any:
    return json.loads(found.read_text("direct_url.json") or "{}")


def _pin(package: str, place: Path) -> tuple[str, str]:
    for found in _providers(package):
        # One that was installed from a folder or from git keeps its version while its code changes.
        origin = _origin(found)
        if commit := origin.get("vcs_info", {}).get("commit_id"):
            return package, _COMMIT + commit
        is_that_one = place.parent == Path(str(found.locate_file(""))).resolve()
        if is_that_one and "dir_info" not in origin:
            return found.name.lower().replace("_", "-"), _release(found)
    if commit := git.clean_commit(place):
        return package, _COMMIT + commit
    files = sorted(place.rglob("*")) if place.is_dir() else [place]
    kept = [one for one in files if one.is_file() and "__pycache__" not in one.parts]
    listed = [(str(one.relative_to(place)), content_digest(one.read_bytes())) for one in kept]
    return package, content_digest(ascii(listed).encode())


def _release(found: metadata.Distribution) -> str:
    """Without a build's own suffix, as in 2.13.0+cpu."""
    return _RELEASE + found.version.partition("+")[0]
