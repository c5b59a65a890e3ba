import os
import shutil
import subprocess
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import settings

from kledger.cli.main import main
from kledger.errors import LedgerError
from kledger.ranking.pairing import MAX_HALF_WIDTH
from kledger.ranking.standings import rank
from kledger.records.loading import open_registry
from kledger.timing import rounds

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

PROJECT = Path(__file__).parents[1]
SLOW_FOLDERS = ("timing", "runner", "product", "batch", "site")


def pytest_collection_modifyitems(items):
    """The slow files first, so that neither process is left with one at the end."""
    items.sort(key=lambda item: item.path.parent.name not in SLOW_FOLDERS)


@pytest.fixture(scope="session")
def shipped():
    """The standings of the project's own registry."""
    return rank(open_registry(PROJECT))


@pytest.fixture(scope="session")
def shared_data():
    folder = PROJECT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the published results in ../shared/data are absent")
    return folder


@pytest.fixture(scope="session")
def needs_sandbox():
    """Skips where bubblewrap is absent, or may not make user namespaces."""
    from kledger.timing.processes.sandbox import require_sandbox

    try:
        require_sandbox()
    except LedgerError as error:
        if os.environ.get("KLEDGER_TEST_ALL"):
            raise
        pytest.skip(str(error).replace("\n", "; "))


@pytest.fixture(scope="session")
def needs_nvcc():
    if not shutil.which("nvcc"):
        pytest.skip("nvcc is absent")


@pytest.fixture(scope="session")
def needs_triton():
    """Variables that let a process import it. .ci/run puts it where other tests do not see it."""
    beside = PROJECT / ".tools" / "python"
    if not (find_spec("triton") or (beside / "triton").is_dir()):
        pytest.skip("triton is absent")
    paths = filter(None, [os.environ.get("PYTHONPATH"), str(beside)])
    return {"PYTHONPATH": os.pathsep.join(paths)}


@pytest.fixture(scope="session", autouse=True)
def _no_builds_at_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("kledger.timing.processes.builds._home", lambda: builds)
        builds = tmp_path_factory.mktemp("builds")
        yield


@pytest.fixture(scope="session", autouse=True)
def _any_noise_is_kept():
    """Or whether a test's times are recorded would depend on the machine's load."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("kledger.evaluation.noise.HIGHEST_FLOOR", float("inf"))
        yield


@pytest.fixture(scope="session", autouse=True)
def warm_up_seconds():
    """Gives the real limit, and cuts it to the one call that a slow machine would get."""
    with pytest.MonkeyPatch.context() as patch:
        real = rounds._LONGEST_WARM_UP_SECONDS
        patch.setattr(rounds, "_LONGEST_WARM_UP_SECONDS", 0.001)
        yield real


@pytest.fixture
def noise_limit(monkeypatch):
    monkeypatch.setattr("kledger.evaluation.noise.HIGHEST_FLOOR", MAX_HALF_WIDTH)


@pytest.fixture
def root(tmp_path):
    """A folder that holds an empty registry."""
    (tmp_path / "ledger" / "registry").mkdir(parents=True)
    return tmp_path / "ledger"


@dataclass
class Outcome:
    code: int
    out: str
    err: str


@pytest.fixture
def kledger(capsys):
    """Run the command line in this process: `kledger("validate", "--root", root)`."""

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Outcome(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def git(monkeypatch):
    """Run git with an identity of its own and none of the user's settings."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", "/dev/null")
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "test")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "test@example.org")

    def run(folder, *arguments):
        command = ["git", "-c", "init.defaultBranch=main", "-C", folder, *arguments]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()

    return run
