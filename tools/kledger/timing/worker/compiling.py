"""torch.compile in a kernel's process: wrapping a kernel, and seeing whether compiled code ran."""

import cProfile
import sys
from collections.abc import Callable
from typing import Any

import torch


def compiled(function: Any) -> Any:
    wrapped = torch.compile(function, backend="inductor")
    # Otherwise torch silently falls back to eager after an error or too many recompiles.
    config = torch._dynamo.config
    config.suppress_errors = False
    if hasattr(config, "fail_on_recompile_limit_hit"):
        config.fail_on_recompile_limit_hit = True
    return wrapped


def uses_compiler() -> bool:
    """Whether torch.compile has been given a function in this process."""
    counters = getattr(sys.modules.get("torch._dynamo.utils"), "counters", {})
    return any(counters.get(kind) for kind in ("frames", "stats", "unimplemented"))


class CompilerWatch:
    def __init__(self, call: Callable[[list[Any]], object]) -> None:
        self._call, self._profile = call, cProfile.Profile()

    def __call__(self, arguments: list[Any]) -> object:
        return self._profile.runcall(self._call, arguments)

    def findings(self) -> dict[str, Any]:
        called = (getattr(entry.code, "co_qualname", "") for entry in self._profile.getstats())
        return {"ran_compiled": "CompiledFxGraph.__call__" in called}
