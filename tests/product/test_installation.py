"""The wheel, in a clean environment outside the checkout. It fetches the dependencies."""

import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from factories import Scene

PROJECT = Path(__file__).parents[2]


def run(*command, folder=None):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def succeed(*command, folder=None):
    code, output = run(*command, folder=folder)
    assert code == 0, output
    return output


@pytest.mark.skipif(
    not os.environ.get("KLEDGER_TEST_ALL"), reason="needs a package index; .ci/run runs it"
)
def test_the_wheel_works_without_torch_and_names_each_missing_extra(tmp_path):
    succeed(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, PROJECT)
    [wheel] = tmp_path.glob("*.whl")
    succeed(sys.executable, "-m", "venv", tmp_path / "env")
    python, kledger, root = (
        tmp_path / "env/bin/python",
        tmp_path / "env/bin/kledger",
        tmp_path / "mine",
    )
    succeed(python, "-m", "pip", "install", "--no-compile", wheel)

    scene = Scene()
    page = f"site/runs/{scene.run('mine', 50_000).digest[7:]}/index.html"
    (tmp_path / "records.json").write_text(
        json.dumps([record.manifest for record in scene.records])
    )
    (tmp_path / "double.py").write_text(
        "import torch\ndef get_inputs(): return [torch.randn(64, 64)]\ndef run(x): return x * 2\n"
    )
    bench = kledger, "bench", tmp_path / "double.py", tmp_path / "double.py", "--device", "cpu"
    succeed(kledger, "init", root)
    succeed(kledger, "add", tmp_path / "records.json", folder=root)
    assert "0 errors" in succeed(kledger, "validate", folder=root)
    succeed(
        kledger,
        "predict",
        "--op",
        "softmax",
        "--gpu",
        "T4",
        "--dtype",
        "fp32",
        "b=64",
        "h=64",
        folder=tmp_path,
    )
    for command, extra in (((kledger, "site"), "[site]"), (bench, "[timing]")):
        code, output = run(*command, folder=root)
        assert code == 1 and extra in output and "Traceback" not in output

    succeed(python, "-m", "pip", "install", "--no-compile", f"{wheel}[site]")
    assert run(python, "-c", "import torch")[0] == 1
    succeed(kledger, "site", folder=root)
    assert (root / page).exists() and (root / "site/manual/method/index.html").exists()

    # This environment's torch stands in for the user's own; its editable kledger stays hidden.
    [packages] = tmp_path.glob("env/lib/*/site-packages")
    (packages / "torch.pth").write_text(sysconfig.get_path("purelib"))
    assert str(packages) in succeed(
        python, "-c", "import kledger; print(kledger.__file__)", folder=root
    )
    assert "passed" in succeed(*bench, "--format", "json", folder=root)


@pytest.mark.skipif(
    not os.environ.get("KLEDGER_TEST_ALL"), reason="needs a package index; .ci/run runs it"
)
def test_make_volunteer_installs_beside_the_hosts_torch_and_asks_for_a_gpu(tmp_path, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    options = f"PYTHON={sys.executable}", f"GPU_VENV={tmp_path}", "GPU_TORCH=--never"
    code, output = run("make", "volunteer", *options, folder=PROJECT)
    assert code and "finds no GPU" in output and "volunteer-report.txt" in output, output
