"""Where a kernel's code is, and how to install it."""

import re
import shlex

from kledger.records.definitions import Implementation, Operation
from kledger.records.registry import Registry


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


def call_line(implementation: Implementation) -> str | None:
    """What was timed: an import, or a comment that names it in its file."""
    symbol, file = implementation.symbol, implementation.entry_path or implementation.file_name
    if symbol and file:
        return f"# Call {' '.join(symbol.split())} in {' '.join(file.split())}"
    if symbol and re.fullmatch(r"[a-z_]\w*(\.\w+)+", symbol, re.ASCII):
        return "# In Python: from {} import {}".format(*symbol.rsplit(".", 1))
    return None


def install_words(implementation: Implementation, registry: Registry) -> str:
    if command := install_command(implementation):
        return command
    if registry.sources.files_of(implementation):
        return "copy its source from the registry"
    return "copy the linked source" if code_url(implementation, registry) else "not stated"
