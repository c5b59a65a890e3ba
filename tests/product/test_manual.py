"""Every `sh` and `python` block of the manual, run word for word."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from kledger.cli.main import COMMANDS

PROJECT = Path(__file__).parents[2]
MANUAL = PROJECT / "docs/manual"
GUIDES = sorted(
    page.name for page in MANUAL.glob("*.md") if re.search("```(sh|python)\n", page.read_text())
)
# What the guides look up. The whole registry would make each command take seconds.
OPERATIONS = "norm/*rms*"
ANY_NOISE = """import sys
if {"bench", "retime", "sign"} & set(sys.orig_argv):
    import kledger.evaluation.noise, kledger.timing.rounds
    kledger.timing.rounds._LONGEST_WARM_UP_SECONDS = 0.001
    kledger.timing.rounds.Rounds._is_tight = lambda _: True
    kledger.evaluation.noise.HIGHEST_FLOOR = float("inf")
"""


def script_of(page):
    blocks = re.findall(r"^```(sh|python)\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL)
    return "\n".join(
        code if kind == "sh" else f"python - <<'END'\n{code}END" for kind, code in blocks
    )


@pytest.mark.parametrize("guide", GUIDES)
def test_a_guides_commands_run_as_written(guide, tmp_path, git, request):
    if "Evaluator(" in script_of(MANUAL / guide):
        request.getfixturevalue("needs_sandbox")
    registry = PROJECT / "registry"
    shared = [registry / name for name in ("protocols", "environments", "projects", "hardware")]
    for folder in (*shared, *registry.glob(f"operations/{OPERATIONS}")):
        shutil.copytree(folder, tmp_path / folder.relative_to(PROJECT))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    # Whether times are recorded, and how long that takes, must not depend on this machine's load.
    (hooks := tmp_path / ".hooks").mkdir()
    (hooks / "sitecustomize.py").write_text(ANY_NOISE)
    imports = os.pathsep.join(filter(None, [str(hooks), os.environ.get("PYTHONPATH")]))
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script_of(MANUAL / guide)],
        cwd=tmp_path,
        env=os.environ | {"PATH": path, "PYTHONPATH": imports},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "No exact match" not in done.stdout


def test_the_manual_lists_every_command_and_the_navigation_every_page():
    listed = (MANUAL / "commands.md").read_text()
    assert [name for name in COMMANDS if f"`{name}" not in listed] == []
    in_navigation = set(re.findall(r"manual/(\S+\.md)", (PROJECT / "mkdocs.yml").read_text()))
    assert in_navigation == {page.name for page in MANUAL.glob("*.md")}
