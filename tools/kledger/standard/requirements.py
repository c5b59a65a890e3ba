"""What a pinned library needs besides itself, in order to run the one kernel that its pin means."""

import os
from importlib import metadata

from kledger.records.definitions import Implementation
from kledger.standard.catalog import libraries, standards


def unmet(kernel: Implementation) -> str | None:
    from packaging.requirements import Requirement  # of the timing extra

    for name, pin in kernel.libraries.items():
        if not (library := libraries().get(name)):
            continue
        if chosen := [one for one in sorted(os.environ) if one.startswith(library.switches)]:
            return f"{chosen[0]} is set, which makes {name} run another kernel; unset it"
        needs = (*library.needs, *_own_needs(kernel)) if pin == f"=={library.version}" else ()
        for need in map(Requirement, needs):
            found = next((one.version for one in metadata.distributions(name=need.name)), None)
            if not (found and need.specifier.contains(found, prereleases=True)):
                has = f"this has {found}" if found else "it is not installed"
                return f"{name} {library.version} needs {need}, and {has}"
    return None


def _own_needs(kernel: Implementation) -> list[str]:
    return [
        need
        for standard in standards()
        for stem, contender in standard.contenders.items()
        for need in contender.needs
        if standard.source(stem).digest == kernel.source_digest
    ]
