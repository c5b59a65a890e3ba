"""Where a kernel's code is, and how to install it."""

import re
import shlex

from kledger.records.definitions import AS_WRITTEN, EAGER, Implementation, Operation
from kledger.records.registry import Registry
from kledger.records.runs import Run

_ONLY_A_CLONE = re.compile(r"git clone \S+( \S+ && git -C \S+ checkout \S+)?")


def code_url(implementation: Implementation, registry: Registry) -> str | None:
    """The most exact outside address that the records give."""
    if implementation.code_is_unknown:
        return None
    operation = registry.find(implementation.operation_digest, Operation)
    reference = operation and implementation.is_reference_of(operation) and operation.reference
    if reference and is_web(reference.uri):
        return reference.uri
    return next(iter(implementation.source_urls), implementation.repository)


def is_web(uri: str) -> bool:
    return uri.startswith("https://")


def install_command(implementation: Implementation) -> str | None:
    """A line for the reader to look over and run. Only `command` is the submitter's own line."""
    if implementation.code_is_unknown:
        return None
    if amended := implementation.labels.get("install"):
        return amended
    for install in implementation.installs:
        if install.get("command"):
            return install["command"]
        package, version = install.get("package"), install.get("version")
        if package and install["kind"] == "pip":
            return f"pip install {_operand(f'{package}=={version}' if version else package)}"
        if package and install["kind"] == "container":
            return f"docker pull {_operand(f'{package}:{version}' if version else package)}"
        if "repository" in install:
            return _clone(install["repository"], install.get("commit"))
    if implementation.repository:
        return _clone(implementation.repository, implementation.commit)
    return None


def _operand(word: str) -> str:
    return ("-- " if word.startswith("-") else "") + shlex.quote(word)


def _clone(repository: str, commit: str | None) -> str:
    clone = f"git clone {shlex.quote(repository)}"
    return f"{clone} kernel && git -C kernel checkout {commit}" if commit else clone


def usage_lines(implementation: Implementation) -> list[str]:
    """How to install it and call it, as far as its record vouches for that."""
    lines = [command] if (command := install_command(implementation)) else []
    if command and _ONLY_A_CLONE.fullmatch(command):
        lines.append("# That fetches the source. Build it as its README says.")
    symbol, file = implementation.symbol, implementation.entry_path or implementation.file_name
    if symbol and file:
        lines.append(f"# Call {' '.join(symbol.split())} in {' '.join(file.split())}")
    elif _is_import(implementation) and not dispatcher_of(implementation):
        lines.append("# In Python: from {} import {}".format(*str(symbol).rsplit(".", 1)))
    return lines


def _is_import(implementation: Implementation) -> bool:
    is_in_file = implementation.entry_path or implementation.file_name
    dotted = re.fullmatch(r"[a-z_]\w*(\.\w+)+", implementation.symbol or "", re.ASCII)
    return bool(dotted) and not is_in_file


def dispatcher_of(implementation: Implementation) -> str | None:
    """What was called, where settings chose the kernel behind it and an import would not."""
    is_plain = implementation.interface in (None, EAGER, AS_WRITTEN)
    return implementation.symbol if _is_import(implementation) and not is_plain else None


def script_url(implementation: Implementation, run: Run) -> str | None:
    """The lines that timed it in this run, or failing that the harness at its commit."""
    repository, commit = (run.at("evidence", "harness", key) for key in ("repository", "commit"))
    if implementation.code_is_unknown or not (run.source and repository and commit):
        return None
    pinned = (url for url in implementation.source_urls if f"/{commit}/" in url)
    return next(pinned, f"{repository}/tree/{commit}")


def install_words(implementation: Implementation, registry: Registry) -> str:
    if command := install_command(implementation):
        return command
    if registry.sources.files_of(implementation):
        return "copy its source from the registry"
    return "copy the linked source" if code_url(implementation, registry) else "not stated"
