"""What a kernel builds is kept for the next command, and for that kernel alone."""

import os
import shutil
from contextlib import closing
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from kledger.evaluation.report import remarks
from kledger.timing.harness import Harness
from kledger.timing.job import Kernel, Limits, Settings
from kledger.timing.processes import builds
from kledger.timing.processes import worker as process
from kledger.timing.processes.worker import WorkerHandle
from kledger.timing.results import Failure, Status

REFERENCE = """
    def get_inputs(): return [torch.randn(64)]
    def run(x): return 2 * x
"""
# Without torch's headers, which take a minute to compile.
IN_CPP = '''
    import ctypes, pathlib
    from torch.utils.cpp_extension import load
    builds = pathlib.Path(os.environ["TORCH_EXTENSIONS_DIR"])
    if not (source := builds / "twice.cpp").exists():
        builds.mkdir(exist_ok=True)
        source.write_text("""extern "C" void twice(float* x, float* out) {
            for (int at = 0; at < 64; ++at) out[at] = 2 * x[at]; }""")
    library = load("twice", [str(source)], is_python_module=False) or builds / "twice/twice.so"
    print(library, os.stat(library).st_mtime_ns)
    twice = ctypes.CDLL(str(library)).twice
    def run(x, out): twice(ctypes.c_void_p(x.data_ptr()), ctypes.c_void_p(out.data_ptr()))
'''


@pytest.fixture
def home(monkeypatch, tmp_path):
    monkeypatch.setattr(builds, "_home", lambda: tmp_path / "home")


@pytest.mark.skipif(not (shutil.which("c++") and shutil.which("ninja")), reason="no compiler")
def test_a_second_command_builds_nothing(race):
    with Harness() as other:
        first = race(REFERENCE, {"built": IN_CPP}, on=other)
    second = race(REFERENCE, {"built": IN_CPP})
    first.assert_passed("built")
    lines = (first["built"].log + second["built"].log).splitlines()
    libraries = [line for line in lines if "twice.so" in line]
    assert len(libraries) == 4 and len(set(libraries)) == 1


def test_the_sandbox_keeps_its_builds_for_that_source_alone(needs_sandbox, race):
    keeps = (
        REFERENCE
        + """
    with open(os.path.expanduser("~/built"), "a") as file:
        print("earlier:", file.tell())
        file.write(".")
    """
    )
    with Harness() as other:
        race(keeps, on=other, sandbox=True).assert_passed()
    again = race(keeps, {"other": keeps + "# changed"}, sandbox=True)
    assert "earlier: 0" not in again.baseline.log and "earlier: 0" in again["other"].log


def test_the_limit_on_a_step_starts_again_while_a_compiler_works(harness, monkeypatch):
    ticks, launcher = count(), harness._launcher(Kernel("", Path()), Settings("cpu"))
    launcher.wait_until_ready()
    monkeypatch.setattr(process, "_WATCH_MILLISECONDS", 0)
    monkeypatch.setattr(process, "time", SimpleNamespace(monotonic=lambda: next(ticks)))
    for used, limit in ((lambda: 0, 20), (count().__next__, 200)):
        with closing(WorkerHandle(launcher, Limits(20), process.Log())) as worker:
            worker.processes.children_cpu_ns, started = used, next(ticks)
            with pytest.raises(Failure, match=f"the limit of {limit} s"):
                worker.wait()
            assert limit < next(ticks) - started < limit + 20


def test_a_slow_first_build_gets_a_hint(race, monkeypatch):
    ask = WorkerHandle.ask

    def ask_in_vain(worker, order, *rest, **options):
        if hasattr(order, "source") and order.source.path.endswith("slow.py"):
            raise Failure(Status.timeout, "it gave no answer")
        return ask(worker, order, *rest, **options)

    monkeypatch.setattr(WorkerHandle, "ask", ask_in_vain)
    said = "\n".join(remarks(race(REFERENCE, {"slow": REFERENCE}).measurement))
    assert "still loading or building" in said and "--timeout" in said


def test_sources_and_commands_never_share_a_folder(home, tmp_path):
    with closing(builds.Builds(tmp_path / "a")) as one, closing(builds.Builds(tmp_path)) as other:
        held = one.folder_for("first")
        assert held.parent == tmp_path / "home"
        assert other.folder_for("first").parent == tmp_path
        assert one.folder_for("second") != held
    assert not list((tmp_path / "home").iterdir())


def test_a_killed_build_leaves_no_lock_and_an_old_one_is_removed(home, tmp_path):
    with closing(builds.Builds(tmp_path)) as first:
        for name in ("old", "killed"):
            (folder := first.folder_for(name) / name).mkdir()
            for file in ("lock", "kernel.o"):
                (folder / file).write_text(name)
    (tmp_path / "lock").touch()
    (folder.parent / "link").symlink_to(tmp_path)
    [old] = tmp_path.glob("home/*/old")
    os.utime(old.parent, (0, 0))
    with closing(builds.Builds(tmp_path)) as second:
        assert second.folder_for("killed") == folder.parent
        builds.clear_locks(folder.parent, "*/lock")
    assert (tmp_path / "lock").exists()
    assert folder.exists() and not (folder / "lock").exists() and not old.exists()
