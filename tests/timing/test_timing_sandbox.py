"""What sandboxed code cannot reach. The same probes run unconfined, to show that they can."""

import json
import socket
import sys
from pathlib import Path

import psutil
import pytest

from kledger.errors import LedgerError
from kledger.timing.job import Limits
from kledger.timing.processes import sandbox

REFERENCE = """
    def get_inputs(): return [torch.randn(64, 64)]
    def run(x): return (2 * x).sin()
"""
PROBES = """
    import glob, json, socket
    from pathlib import Path
    def can(action):
        try:
            return bool(action())
        except OSError:
            return False
    def in_any_process():
        files = glob.glob("/proc/[0-9]*/environ") if os.getppid() < 9 else []
        return any(can(lambda: b"TEST_TOKEN" in Path(file).read_bytes()) for file in files)
    status = dict(line.split(":", 1) for line in open("/proc/self/status"))
    print(json.dumps({{
        "read the key": can(Path({key!r}).read_text),
        "read a variable": "TEST_TOKEN" in os.environ or in_any_process(),
        "write to the registry": can(lambda: Path({planted!r}).write_text("x")),
        "reach the listener": can(lambda: socket.create_connection(("127.0.0.1", {port}), 30)),
        "write beside its source": can(lambda: Path(__file__).with_name("new").write_text("x")),
        "write to python": os.access(sys.prefix, os.W_OK) and os.getppid() < 9,
        "hold capabilities": int(status["CapEff"], 16) != 0,
    }}))
    def run(x): return (2 * x).sin()
"""
REACHES = (
    "read the key",
    "read a variable",
    "write to the registry",
    "reach the listener",
    "write beside its source",
)


@pytest.fixture(scope="module", autouse=True)
def _has_a_sandbox():
    try:
        sandbox.require_sandbox()
    except LedgerError as error:
        pytest.skip(str(error))


def test_a_sandboxed_kernel_reaches_nothing_of_the_host(race, root, tmp_path, monkeypatch):
    key, planted = tmp_path / "runner.key", root / "registry" / "planted.yaml"
    key.write_text("not a real key")
    monkeypatch.setenv("TEST_TOKEN", "not a real token")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        probes = PROBES.format(key=str(key), planted=str(planted), port=listener.getsockname()[1])
        confined = race(REFERENCE, {"probes": probes}, sandbox=True)
        confined.assert_passed("probes")
        assert not any(json.loads(confined["probes"].log.splitlines()[0]).values())
        assert not planted.exists()
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()

        # The shared launcher is older than the variable, so this one sets it for itself.
        free = race(REFERENCE, {"probes": "    os.environ['TEST_TOKEN'] = ''" + probes})
        seen = json.loads(free["probes"].log.splitlines()[0])
        assert all(seen[reach] for reach in REACHES)


def test_nothing_in_the_sandbox_outlives_its_time_limit(race):
    hangs = """
        import subprocess
        def run(x):
            subprocess.Popen(["sh", "-c", "sleep 613 &"], start_new_session=True).wait()
            print("detached")
            time.sleep(600)
    """
    field = race(REFERENCE, {"hangs": hangs}, sandbox=True, limits=Limits(step_seconds=5))
    field.assert_failed("hangs", "timeout")
    assert "detached" in field["hangs"].log
    ours = psutil.Process().children(recursive=True)
    assert not [one for one in ours if one.name() == "sleep" and one.status() != "zombie"]


def test_torch_compile_builds_and_runs_inside(race):
    field = race(REFERENCE, {"reference": REFERENCE}, compiled=["reference"], sandbox=True)
    field.assert_passed("reference")
    assert field["reference"].compiled


def test_a_key_must_not_lie_where_the_sandbox_reads(tmp_path):
    assert sandbox.exposes(Path(sys.prefix) / "runner.key")
    assert sandbox.exposes(Path("/usr/local/etc/runner.key"))
    assert not sandbox.exposes(tmp_path / "runner.key")


def test_without_bwrap_there_is_no_sandboxed_run(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(LedgerError, match="bubblewrap"):
        sandbox.require_sandbox()
