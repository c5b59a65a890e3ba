"""What KernelBench's scripts and saved settings say of a timing. They are read, never run."""

import re
from collections.abc import Iterator
from pathlib import Path

from kledger.hardware.dtypes import UNSPECIFIED
from kledger.records.findings import invalid, quoted
from kledger.records.parsers.reading import read_text

BASELINE_SCRIPT = "scripts/generate_baseline_time.py"
MODAL_SCRIPT = "scripts/generate_baseline_time_modal.py"
TIMER_MODULES = "src/kernelbench/timing.py", "src/timing.py", "src/eval.py"
"""Where the timer has lived, newest first."""
GENERATION_CONFIG = "generation_config.yaml"
_PRECISIONS = "fp32", "fp16", "bf16"
_SETTINGS = "model_name", "temperature", "max_tokens", "backend", "prompt_option"


def _code(script: str) -> str:
    return re.sub("#.*", "", script)


def script_of(timing_file: str) -> str:
    """The one that writes it."""
    return MODAL_SCRIPT if "modal" in Path(timing_file).parent.name.lower() else BASELINE_SCRIPT


def baseline_precision(script: str) -> str | None:
    """What the script casts models and inputs to: in its calls, or else by its own setting."""
    value = r"""precision\s*=\s*["'](\w+)["']"""
    calls = re.findall(rf"\brecord_baseline_times\((?:[^()]|\([^()]*\))*?\b{value}", _code(script))
    stated = set(calls or re.findall(rf"self\.{value}", _code(script)))
    if not stated:
        return None
    return stated.pop() if len(stated) == 1 and stated <= set(_PRECISIONS) else UNSPECIFIED


def flushes_l2(modules: str) -> bool | None:
    """Whether the timer with CUDA events does, if `modules` define it."""
    timer = re.search(r"(?ms)^def time_execution_with_cuda_event\(.*?(?=^def |\Z)", modules)
    return "clear_l2_cache(" in _code(timer[0]) if timer else None


def _generation_config(run: Path) -> Iterator[tuple[int, str, str]]:
    """Line by line: the file is a dump of Python objects, which records' YAML refuses."""
    path = run / GENERATION_CONFIG
    for number, line in enumerate(read_text(path).splitlines() if path.exists() else (), 1):
        if found := re.match(r"""["']?(\w+)["']?\s*:([^#]*)""", line):
            yield number, found[1], found[2].strip().strip("\"'")


def generated_precision(run: Path) -> str | None:
    for number, name, value in _generation_config(run):
        if name == "precision":
            if value.lower() in _PRECISIONS:
                return value.lower()
            message = f"precision is {quoted(value)}, not fp32, fp16 or bf16; give --precision"
            raise invalid("bad-row", run / GENERATION_CONFIG, number, message)
    return None


def generation_settings(run: Path) -> dict[str, str]:
    """Those that describe the entrant. The others may hold the user's paths."""
    stated = ((name, value) for _, name, value in _generation_config(run) if name in _SETTINGS)
    return {name: value for name, value in stated if value not in ("", "null", "None")}
