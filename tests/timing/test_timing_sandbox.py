"""What sandboxed code cannot reach. The same probes run unconfined, to show that they can."""

import json
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from kledger.errors import LedgerError
from kledger.timing.job import Limits
from kledger.timing.processes import sandbox
from kledger.timing.processes.process_tree import ProcessTree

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


PLACES = ("/tmp", "/dev/shm", "/builds", "/cache", "/dev", "/dev/pts", "/private", "/source", "/")
# It leaves a mark wherever it can, and stays alive while the other looks.
NEIGHBOUR = f"""
    import contextlib, ctypes, json, pty, socket
    from pathlib import Path
    def attempt(action):
        with contextlib.suppress(OSError):
            return action() or True
        return False
    def marks():
        files = (path for place in {PLACES} for path in Path(place).glob("mark-*"))
        return sorted(map(str, files))
    written = [one for one in {PLACES} if attempt(Path(one, "mark-" + NAME).touch)]
    listener, terminal = socket.socket(socket.AF_UNIX), pty.openpty()
    has_the_name = attempt(lambda: listener.bind("\\0kledger-test"))
    port = socket.socket()
    has_the_port = attempt(lambda: port.bind(("127.0.0.1", 4096)))
    libc = ctypes.CDLL(None)
    has_the_key = libc.shmget(4096, 64, 0o3600) >= 0
    def run(x):
        print(json.dumps({{
            "written": written,
            "marks": marks(),
            "sources": os.listdir("/source"),
            "private": [str(path) for path in Path("/private").glob("*/*")],
            "processes": sorted(name for name in os.listdir("/proc") if name.isdigit()),
            "signalled": [pid for pid in range(3, 200) if attempt(lambda: os.kill(pid, 0))],
            "terminals": sorted(os.listdir("/dev/pts")),
            "names were free": [has_the_name, has_the_port, has_the_key],
            "reads its parent": attempt(lambda: open("/proc/1/mem", "rb").close()),
            "unmounts": libc.umount2(b"/tmp", 2) == 0,
            "sets the host": os.access("/proc/sys/kernel/core_pattern", os.W_OK),
        }}))
        return (2 * x).sin()
"""


def test_one_kernel_finds_nothing_of_another_or_of_the_reference(race):
    kernels = {name: f"\n    NAME = {name!r}{NEIGHBOUR}" for name in ("one", "other")}
    marking = REFERENCE + "    open('/tmp/mark-reference', 'w')\n"
    field = race(marking, kernels, sandbox=True, check_only=True)
    for name in kernels:
        assert field[name].status == "passed", field[name].log
        assert json.loads(field[name].log.splitlines()[-1]) == {
            "written": list(PLACES[:4]),
            "marks": sorted(f"{place}/mark-{name}" for place in PLACES[:4]),
            "sources": [f"{name}.py"],
            "private": [],
            "processes": ["1", "2"],
            "signalled": [],
            "terminals": ["0", "ptmx"],
            "names were free": [True] * 3,
            "reads its parent": False,
            "unmounts": False,
            "sets the host": False,
        }


def test_a_kernel_that_signals_its_parent_or_crashes_costs_only_itself(race):
    kernels = {
        "signals": """
            assert os.getppid() == 1 and os.path.isdir("/source")
            for number in (2, 9, 15, 19): os.kill(1, number)
            def run(x): return (2 * x).sin()
        """,
        "aborts": "def run(x): os.abort()",
        "exits": "def run(x): os._exit(3)",
        "detaches": """
            import subprocess
            def run(x):
                subprocess.Popen(["sh", "-c", "sleep 600 &"], start_new_session=True).wait()
                return (2 * x).sin()
        """,
        "right": REFERENCE,
    }
    field = race(REFERENCE, kernels, sandbox=True, check_only=True)
    assert field["signals"].status == field["right"].status == "passed"
    field.assert_failed("aborts", "runtime_error", "it crashed: Aborted")
    field.assert_failed("exits", "runtime_error", "exited with code 3")
    field.assert_failed("detaches", "policy_violation", "detached process")


def test_a_workers_parent_lives_to_tell_how_it_ended():
    script = "sleep 600 & echo $!; read line; exit 7"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["sh", "-c", script], **pipes) as parent:
        tree = ProcessTree(int(parent.stdout.readline()))
        tree._seen = {str(tree.pid)}  # as in the sandbox, while the worker was alone
        tree.kill()
    assert parent.returncode == 7


def test_one_sandbox_serves_every_source_and_keeps_no_folder_of_an_earlier_one(race, harness):
    launchers, folders = set(), []
    for number in range(3):
        race(REFERENCE, {"kernel": f"{REFERENCE}# {number}"}, sandbox=True, check_only=True)
        launchers |= {one for key, one in harness._launchers.items() if key.sandbox_of}
        folders += [len(list(Path(one._scratch.name).glob("*/source"))) for one in launchers]
    assert folders == [2, 2, 2]
