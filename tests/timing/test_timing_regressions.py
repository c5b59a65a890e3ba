"""`kledger bench --against`, in a library's own repository."""

import _ctypes
import json
import random
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from textwrap import dedent

import pytest
import yaml

from kledger.errors import LedgerError
from kledger.regression import report as regression_report
from kledger.regression.kernel_list import read_kernel_list
from kledger.regression.outcomes import Change, RegressionCase, RevisionResult, passes
from kledger.regression.revisions import OldCommit
from kledger.regression.shared_files import SharedFile, Sharing
from kledger.regression.trials import run_trials
from kledger.review import regression_summary
from kledger.review.outline import BREAK
from kledger.timing import job
from kledger.timing.results import KernelResult, Status
from kledger.timing.worker import own_modules

GUIDE = Path(__file__).parents[2] / "docs/manual/regressions.md"
LIST, WORKFLOW = re.findall(r"```yaml\n(.*?)```", GUIDE.read_text(), re.DOTALL)
REFERENCE = """import torch
def get_inputs(rows=8, hidden=16): return [torch.randn(rows, hidden)]
def run(x): return x * 2
"""
DOUBLE = "def run(x): return x + x\n"
QUICK = ("--device", "cpu", "--budget", 0, "--rounds", 3)


class Library:
    def __init__(self, folder, git):
        self.folder, self.git = folder, partial(git, folder)

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)

    def commit(self, files):
        self.write(files)
        self.git("add", "-A")
        self.git("commit", "-m", "A change")

    def old(self):
        return OldCommit(self.folder, "HEAD", self.folder.parent / "scratch")


@pytest.fixture
def library(tmp_path, monkeypatch, git, quick_commands):
    git(tmp_path, "init", "our library")
    monkeypatch.chdir(tmp_path / "our library")
    made = Library(tmp_path / "our library", git)
    made.commit({"reference.py": REFERENCE, "ops.py": DOUBLE})
    return made


def test_each_revision_runs_its_own_modules_and_the_repository_is_left_alone(library, kledger):
    kernel = "from lib.far import A\nfrom ..near import B\nprint('uses', A, B)\n" + DOUBLE
    library.commit(
        {
            ".gitignore": "_version.py\n",
            "src/lib/_version.py": "",
            "src/lib/__init__.py": "from . import _version\n",
            "src/lib/far.py": "A = 'old'\n",
            "src/lib/near.py": "B = 'old'\n",
            "src/lib/ops/before.py": kernel,
        }
    )
    library.git("mv", "src/lib/ops/before.py", "src/lib/ops/after.py")
    library.write({"src/lib/far.py": "A = 'new'\n", "src/lib/near.py": "B = 'new'\n"})
    before = library.git("status", "--porcelain", "--ignored")
    arguments = "reference.py", "src/lib/ops/after.py", "--against", "main", *QUICK
    found = json.loads(kledger("bench", *arguments, "--format", "json").out)
    [trial] = found["trials"]
    for side in ("old", "new"):
        assert trial[side]["status"] == "passed"
        assert set(trial[side]["log"].splitlines()) == {f"uses {side} {side}"}
    assert found["against"] == library.git("rev-parse", "main")
    assert trial["changeInterval"][0] <= trial["change"] <= trial["changeInterval"][1]
    assert library.git("status", "--porcelain", "--ignored") == before


INSTALLS = {
    "none": "",
    "a path file": "sys.path.append(f'{tree}/src')",
    "a copy": "sys.path.append(f'{tree}/.venv/site-packages')",
    "a finder": """
        class Editable:
            def find_spec(name, path, target=None):
                if name == "lib":
                    return spec_from_file_location(name, f"{tree}/src/lib/__init__.py")
        sys.meta_path.insert(0, Editable)
        """,
}


@pytest.mark.parametrize("install", INSTALLS)
def test_a_package_comes_from_the_revision_however_it_is_installed(library, install):
    library.commit({"src/lib/__init__.py": "", "src/lib/a.py": "V = 'old'", "src/lib/gone.py": ""})
    library.git("rm", "src/lib/gone.py")
    library.write({"src/lib/a.py": "V = 'new'", "src/lib/added.py": ""})
    shutil.copytree("src", ".venv/site-packages")
    script = [
        "import runpy, sys",
        "from importlib.util import find_spec, spec_from_file_location",
        "from pathlib import Path",
        "file, tree, folder, kernel = map(Path, sys.argv[1:])",
        dedent(INSTALLS[install]),
        "runpy.run_path(str(file))['OwnModules'](tree, folder, kernel).install()",
        "from lib.a import V",
        "print(V, bool(find_spec('lib.gone')), bool(find_spec('lib.added')))",
    ]
    pair = library.old().pair("ops.py", Path())
    for side, seen in ((pair.old, "old True False\n"), (pair.new, "new False True\n")):
        places = own_modules.__file__, side.revision.working_tree, side.revision.folder, side.path
        command = [sys.executable, "-IS", "-c", "\n".join(script), *places]
        assert subprocess.check_output(command, text=True) == seen


def test_an_empty_shape_passes_on_its_check_alone(library, kledger):
    reference = "import torch\ndef get_inputs(n=4): return [torch.randn(n)]\nrun = lambda x: x * 2"
    library.commit({"sized.py": reference, "mine.py": "def run(x): return x + x"})
    library.write({"mine.py": "def run(x): return 2 * x"})
    arguments = "sized.py", "mine.py", "--against", "main", "--axis", "n=0", *QUICK
    done = kledger("bench", *arguments, "--format", "json")
    assert (done.code, json.loads(done.out)["trials"][0]["verdict"]) == (0, "ok")


def test_a_namespace_package_comes_from_the_revision_and_not_from_a_copy(library):
    library.commit({"src/space/a.py": "print('old')"})
    library.write({"src/space/a.py": "print('new')"})
    shutil.copytree("src", ".venv/site-packages")
    script = """
        import pathlib, runpy, sys
        file, tree, folder, kernel = map(pathlib.Path, sys.argv[1:])
        sys.path.append(f"{tree}/.venv/site-packages")
        runpy.run_path(str(file))["OwnModules"](tree, folder, kernel).install()
        import space.a
        """
    old = library.old().pair("ops.py", Path()).old
    places = own_modules.__file__, library.folder, old.revision.folder, old.path
    command = [sys.executable, "-IS", "-c", dedent(script), *places]
    assert subprocess.check_output(command, text=True) == "old\n"


def test_the_manuals_workflow_fails_a_slower_kernel_in_a_shallow_clone(
    library, kledger, git, tmp_path, monkeypatch
):
    library.commit({"kernels.yaml": "- {reference: reference.py, kernel: ops.py}\n"})
    library.git("switch", "-c", "proposed")
    library.commit({"ops.py": "import time\ndef run(x):\n    time.sleep(0.01)\n    return x + x\n"})
    library.git("switch", "main")
    library.commit({"README.md": "Later"})
    library.git("merge", "--no-ff", "--no-edit", "proposed")
    checkout, _, last = yaml.safe_load(WORKFLOW)["jobs"]["kernels"]["steps"]
    summary = tmp_path / "summary.md"
    summary.write_text("Earlier\n")
    command = shlex.split(last["run"].replace("$GITHUB_STEP_SUMMARY", str(summary)))[1:]

    def run_at(depth):
        git(tmp_path, "clone", f"--depth={depth}", library.folder.as_uri(), f"depth{depth}")
        monkeypatch.chdir(tmp_path / f"depth{depth}")
        return kledger(*command, "--device", "cpu", "--rounds", 3, "--budget", 600)

    assert "this clone is shallow" in run_at(1).err
    done = run_at(checkout["with"]["fetch-depth"])
    assert (done.code, done.out.splitlines()[-1]) == (1, "Fails: 1 slower.")
    assert summary.read_text().startswith("Earlier\n## ❌ Fails: 1 slower, on ")
    assert "CPU" in summary.read_text().splitlines()[1] and "--device cuda" in last["run"]


@pytest.mark.parametrize("linter", [["actionlint"], ["zizmor", "--offline"]], ids=lambda c: c[0])
def test_the_manuals_workflow_passes_the_linters(linter, tmp_path):
    if not shutil.which(linter[0]):
        pytest.skip(f"{linter[0]} is not installed")
    (tmp_path / "kernels.yml").write_text(WORKFLOW)
    subprocess.run([*linter, tmp_path / "kernels.yml"], check=True)


def test_a_wrong_kernel_fails_and_a_new_or_fixed_one_does_not(library, kledger):
    library.commit({"fixed.py": "def run(x): return x\n"})
    wrong = "def run(x): return x\ndef added(x): return x + x\n"
    library.write({"ops.py": wrong, "fixed.py": DOUBLE, "fresh.py": DOUBLE})
    kernels = "ops.py", "ops.py::added", "fresh.py", "fixed.py"
    done = kledger("bench", "reference.py", *kernels, "--against", "HEAD", *QUICK)
    lines = done.out.splitlines()
    assert [line.split()[-1] for line in lines[2:6]] == ["failed", "new", "new", "inconclusive"]
    assert (done.code, lines[-1]) == (1, "Fails: 1 failed, 1 inconclusive, 2 new.")
    assert "It is right now, but the old revision fails: output: " in done.out


def test_a_moved_folder_and_a_submodule_are_as_the_commit_had_them(library, git, tmp_path):
    git(tmp_path, "init", "inner")
    Library(tmp_path / "inner", git).commit({"tile.py": "old"})
    library.git("-c", "protocol.file.allow=always", "submodule", "add", tmp_path / "inner")
    library.commit({"before/ops/rms.py": "def go(x): return 2 * x\n"})
    Library(library.folder / "inner", git).commit({"tile.py": "new"})
    library.git("mv", "before", "after")
    old = library.old().pair("after::ops/rms.py::go", Path()).old
    assert (old.tree.name, list(old.files), old.symbol) == ("before", ["ops/rms.py"], "go")
    assert (old.revision.folder / "inner/tile.py").read_text() == "old"


def test_a_file_of_todays_that_the_old_revision_reads_is_named(library, harness):
    imports = "import ctypes\nfrom pathlib import Path\n"
    data = f"open({str(library.folder / 'tile.json')!r}).close()\n"
    binary = "ctypes.CDLL(str(Path(__file__).with_name('_C.so')))\n"
    if not (some_binary := getattr(_ctypes, "__file__", None)):
        pytest.skip("this Python has no compiled module to copy")
    library.commit(
        {
            ".gitignore": "_*\n",
            "Makefile": "-O3",
            "tile.json": "1",
            "data.py": data + DOUBLE,
            "native.py": imports + binary + DOUBLE,
            "generated.py": "import _gen\n" + DOUBLE,
        }
    )
    shutil.copy(some_binary, "_C.so")
    library.write({"Makefile": "-O0", "tile.json": "6", "_gen.py": ""})
    commit, kernels = library.old(), ["data.py", "native.py", "generated.py", "ops.py"]
    watched = [
        RegressionCase("reference.py", kernel, [job.WorkloadSpec()], 0.05) for kernel in kernels
    ]
    settings = job.Settings("cpu", budget_seconds=0, rounds=2)
    assert [trial.shared for trial in run_trials(watched, commit, harness, settings)] == [
        (SharedFile(Sharing.itself, "tile.json", ("tile.json",)),),
        (SharedFile(Sharing.built, "_C.so", ("Makefile", "tile.json")),),
        (SharedFile(Sharing.built, "_gen.py", ("Makefile", "tile.json")),),
        (),
    ]


SITE = ".venv/site-packages"


@pytest.mark.parametrize(
    ("changed", "read", "how"),
    [
        ("sub/src/lib/tune.py", f"{SITE}/lib/tune.py", Sharing.copy),
        ("sub/src/lib/tune.py", "../elsewhere/tune.py", Sharing.copy),
        ("sub/src/lib/tune.py", f"{SITE}/other/lib/tune.py", None),
        ("sub/src/lib/tune.py", "build/_gen.py", Sharing.built),
        ("sub/src/lib/tune.py", "build/_C.so", None),
        ("setup.py", "build/_C.so", Sharing.built),
        ("setup.py", f"{SITE}/lib_cuda.so", Sharing.built),
        ("setup.py", "build/_version.py", None),
        ("setup.py", "ops.py", None),
        ("README.md", "build/_C.so", None),
        ("tests/cases.json", "build/_C.so", None),
    ],
)
def test_which_files_may_hide_a_change(library, monkeypatch, changed, read, how):
    library.commit({".gitignore": ".venv\nbuild\n", "sub/src/lib/__init__.py": "", changed: "old"})
    origin = json.dumps({"url": library.folder.as_uri()})
    library.write(
        {
            changed: "new",
            read: DOUBLE if read == "ops.py" else "new" if "elsewhere" in read else "another",
            "untracked.log": "",
            f"{SITE}/lib-1.dist-info/direct_url.json": origin,
            f"{SITE}/lib-1.dist-info/RECORD": "lib_cuda.so,,\n",
        }
    )
    monkeypatch.syspath_prepend(library.folder / SITE)
    found = library.old().shared_files.among({Path(read).resolve()}, ())
    assert [(one.how, one.changed) for one in found] == ([(how, (changed,))] if how else [])


def test_a_changed_helper_of_the_reference_is_named_and_a_new_function_is_new(
    library, kledger, monkeypatch
):
    uses = "from scale import S\ndef run(x): return x * S\n"
    library.commit({"scale.py": "S = 2", "reference.py": REFERENCE + uses, "ops.py": uses})
    library.write({"scale.py": "S = 3", "ops.py": uses + "added = run\n", "fresh.py": uses})
    monkeypatch.syspath_prepend(library.folder)
    kernels = "ops::run", "ops::added", "fresh::run"
    done = kledger("bench", "reference.py", *kernels, "--against", "HEAD", *QUICK)
    assert (done.code, done.out.splitlines()[-1]) == (3, "Fails: 1 inconclusive, 2 new.")
    assert "Old and new outputs differ. The reference uses scale.py" in done.out
    assert "Traceback" not in done.out


def stalled(draws, every=None):
    """Eight rounds on a machine that holds up one call in twenty."""

    def call(number):
        work = 40 if every and number % every == 0 else 1
        return int(1e6 * (work * draws.gauss(1, 0.01) + 8 * (draws.random() < 0.05)))

    rounds = tuple(tuple(map(call, range(30))) for _ in range(8))
    return KernelResult(job.Kernel("", Path()), Status.passed, samples=rounds)


def test_a_few_long_calls_fail_a_kernel_unless_they_are_the_machines():
    def verdicts(every):
        pairs = (
            (stalled(draws, every), stalled(draws)) for draws in map(random.Random, range(200))
        )
        return [Change.between(*pair).outcome(0.05) for pair in pairs]

    assert set(verdicts(5)) == {"slower"}
    unchanged = verdicts(None)
    assert "slower" not in unchanged and unchanged.count("ok") >= 180


def timed(name, factors, noise=0.0, draws=random):
    rounds = (tuple(int(1e6 * f * draws.gauss(1, noise)) for _ in range(9)) for f in factors)
    return KernelResult(job.Kernel(name, Path()), Status.passed, samples=tuple(rounds))


@pytest.mark.parametrize(
    ("factor", "verdict"),
    [(0.8, "faster"), (1, "ok"), (1.03, "ok"), (1.07, "slower"), (100, "slower")],
)
def test_a_verdict_holds_the_whole_interval_to_the_threshold(factor, verdict):
    for draws in map(random.Random, range(20)):
        new, old = timed("new", [factor] * 8, 0.01, draws), timed("old", [1] * 8, 0.01, draws)
        assert Change.between(new, old).outcome(0.05) == verdict


def test_it_says_when_it_cannot_tell_and_a_name_stays_text(library, harness):
    commit, settings = library.old(), job.Settings("cpu", budget_seconds=0, rounds=2)
    real = harness.measure(library.folder / "reference.py", [], job.WorkloadSpec(), settings)

    def trial(factors, kernel="ops.py", **more):
        results = timed("new", factors), timed("old", [1] * 3)
        return RevisionResult(
            RegressionCase("r.py", kernel, [], 0.05, fails_inconclusive=False),
            replace(real, results=results),
            **more,
        )

    steady, noisy = trial([1, 1, 1]), trial([0.9, 1.2, 1.5], "a|<b>@c.py")
    shared = trial([1, 1, 1], shared=(SharedFile(Sharing.built, "_C.so", ("op.cu",)),))
    assert [one.outcome for one in (steady, noisy, shared)] == ["ok", *["inconclusive"] * 2]
    assert passes([noisy, shared])
    assert "_C.so, which is not built again" in next(regression_report.explanation(shared))
    summary = regression_summary.render([steady, noisy], commit)
    assert summary.startswith("## ❔ Cannot tell: 1 inconclusive, 1 ok, on ")
    assert "Run again with --budget" in summary and f"| a\\|&lt;b&gt;@{BREAK}c.py |" in summary


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        ("reference.py ops.py --against nowhere", 1, 'no commit by the ref "nowhere"'),
        ("reference.py absent.py --against HEAD", 1, "absent.py: no such file"),
        ("absent.py ops.py --against HEAD", 1, "absent.py: no such file"),
        ("reference.py ops.py --against HEAD --summary no/file", 1, "no/file: No such file"),
        ("reference.py --against HEAD", 2, "needs a kernel"),
        ("reference.py ops.py --against HEAD --threshold 0.05", 2, "such as 5%"),
        ("reference.py ops.py --against HEAD --record", 2, "--record cannot go with"),
        ("reference.py ops.py --threshold 5", 2, "--threshold needs --against"),
        ("reference.py ops.py --fail-inconclusive", 2, "needs --against"),
        ("kernels.yaml --against HEAD --axis rows=1", 2, "belongs in kernels.yaml"),
    ],
)
def test_a_wrong_request_is_refused(library, kledger, arguments, code, words):
    done = kledger("bench", *arguments.split())
    assert (done.code, done.out) == (code, "") and words in done.err


@pytest.mark.parametrize("saved", [LIST, "\ufeff" + LIST.replace("\n", "\r\n")], ids=["lf", "crlf"])
def test_the_manuals_list_gives_every_shape_in_every_dtype(saved, tmp_path):
    (tmp_path / "kernels.yaml").write_bytes(saved.encode())
    [one] = read_kernel_list(tmp_path / "kernels.yaml", 0.05)
    assert (one.kernel, one.threshold, one.base) == ("ops.py::silu", 0.1, tmp_path)
    shapes = {"rows": 1, "hidden": 4096}, {"rows": 64}, {"rows": 512}
    assert one.workloads == [
        job.WorkloadSpec(s, d) for d in ("float32", "bfloat16") for s in shapes
    ]


@pytest.mark.parametrize(
    ("field", "words"),
    [
        ("shaps: []", ':3: unknown field "shaps"; did you mean "shapes"'),
        ("shapes: [M=1,N=2]", ':3: shapes: "M=1" is not a shape'),
        ("shapes: {M: 1.5}", ':3: shapes: "M" takes whole numbers'),
        ("shapes: {M: [1,024]}", ':3: "024" starts with a zero'),
        ("dtype: fp17", ":3: dtypes: 'fp17' is not a dtype"),
        ("threshold: 0.05", ":3: threshold: give a percentage"),
        ("atol: -1", ':3: atol: "-1" is not a number'),
        ("kernels: b.py", ":3: kernel is given twice"),
        (f"shapes: {{M: {[*range(40)]}, N: {[*range(40)]}}}", ":3: shapes: that is over 1,000"),
    ],
    ids=lambda text: text[:12],
)
def test_a_fault_in_a_list_is_given_its_line(field, words, tmp_path):
    (tmp_path / "k.yaml").write_text(f"- reference: r.py\n  kernel: a.py\n  {field}\n")
    with pytest.raises(LedgerError, match=re.escape(f"k.yaml{words}")):
        read_kernel_list(tmp_path / "k.yaml", 0.05)


SLOW = "import time\ndef {}(x):\n    time.sleep({})\n    return x + x\n".format
LISTED = "- {{reference: reference.py, kernel: '{}', {}}}\n".format
CHANGES = {
    "a looser threshold": (
        {"k.yaml": LISTED("ops.py", "threshold: 999%"), "ops.py": SLOW("run", 0.02)},
        "slower",
    ),
    "a looser tolerance": (
        {"k.yaml": LISTED("ops.py", "rtol: 0.01"), "ops.py": "def run(x): return x * 2.01"},
        "failed",
    ),
    "a dropped shape": (
        {
            "k.yaml": LISTED("ops.py", "shapes: {rows: 4}"),
            "ops.py": SLOW("run", "0.02 * (len(x) > 4)"),
        },
        "slower",
    ),
    "a reference that draws less": (
        {
            "reference.py": REFERENCE.replace("=8", "=4"),
            "ops.py": SLOW("run", "0.02 * (len(x) > 4)"),
        },
        "slower",
    ),
    "another reference": (
        {
            "k.yaml": LISTED("ops.py", "").replace("reference.py", "other.py"),
            "other.py": REFERENCE.replace("randn", "rand"),
            "ops.py": "def run(x): return 2 * x.abs()",
        },
        "failed",
    ),
    "a renamed function": (
        {"k.yaml": LISTED("ops.py::fast", ""), "ops.py": SLOW("fast", 0.02)},
        "gone",
    ),
    "a rewritten file": (
        {"k.yaml": LISTED("fast.py", ""), "fast.py": SLOW("run", 0.02), "ops.py": None},
        "gone",
    ),
}


def gate(kledger, *arguments):
    done = kledger("bench", *arguments, "--against", "HEAD", *QUICK, "--format", "json")
    return done.code, json.loads(done.out)["trials"]


@pytest.fixture
def steady(monkeypatch):
    """Times are rounded up to 15 ms steps, so that only a sleep of 20 ms shows, on any machine."""
    between = Change.between

    def coarse(*results):
        return between(*(one and replace(one, samples=rounded(one)) for one in results))

    def rounded(result):
        steps = 1 + (min(map(min, result.samples), default=0) > 15e6)
        return tuple((steps * 15_000_001,) * len(times) for times in result.samples)

    monkeypatch.setattr(Change, "between", coarse)


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_cannot_loosen_what_it_is_held_to(library, kledger, steady, change):
    library.commit({"k.yaml": LISTED("ops.py", "")})
    files, verdict = CHANGES[change]
    library.write({name: text for name, text in files.items() if text})
    for name in (name for name, text in files.items() if not text):
        library.git("rm", name)
    code, trials = gate(kledger, "k.yaml")
    assert (code, trials[-1]["verdict"]) == (1, verdict)


def test_a_list_may_be_loosened_moved_or_cut_while_the_kernels_keep_to_the_old_one(
    library, kledger, steady
):
    rough = "def run(x): return x * 2.01"
    entries = LISTED("ops.py", "") + LISTED("absent.py", "") + LISTED("ops.py::run", "")
    library.commit({"k.yaml": entries, "rough.py": rough})
    library.git("mv", "ops.py", "moved.py")
    loose = "threshold: 50%, rtol: 0.01"
    library.write({"k.yaml": LISTED("./moved.py", loose) + LISTED("rough.py", loose)})
    library.write({"ops.py": "from moved import run"})
    code, trials = gate(kledger, "k.yaml")
    assert (code, {one["threshold"] for one in trials}) == (0, {0.05})


def test_a_new_list_cannot_loosen_the_defaults(library, kledger, steady):
    loose = LISTED("ops.py", "threshold: 999%, rtol: 0.01")
    library.write({"k.yaml": loose, "ops.py": SLOW("run", 0.02).replace("x + x", "x * 2.01")})
    code, trials = gate(kledger, "k.yaml")
    assert (code, [one["verdict"] for one in trials]) == (1, ["slower", "failed"])


@pytest.mark.parametrize(
    ("files", "kernel", "words"),
    [
        ({"ops.py": SLOW("fast", 0.02)}, "ops.py::fast", "had run, which may be the same kernel"),
        (
            {"reference.py": REFERENCE.replace("* 2", "* 3"), "ops.py": "def run(x): return 3 * x"},
            "ops.py",
            "the old revision fails",
        ),
        (
            {
                "reference.py": REFERENCE.replace("=8", "=4"),
                "ops.py": "def run(x): return x[:4] * 2",
            },
            "ops.py",
            "the old one refuses it",
        ),
    ],
    ids=["renamed", "another answer", "an easier question"],
)
def test_what_is_not_shown_has_its_own_exit_code(library, kledger, steady, files, kernel, words):
    library.write(files)
    code, [trial] = gate(kledger, "reference.py", kernel)
    assert (code, trial["verdict"]) == (3, "inconclusive") and words in trial["reason"]
    assert gate(kledger, "reference.py", kernel, "--allow-inconclusive")[0] == 0


@pytest.mark.parametrize("place", ["build/op.so", "../elsewhere/op.so"])
def test_a_prebuilt_binary_is_not_green_when_its_source_has_changed(library, kledger, place):
    if not (some_binary := getattr(_ctypes, "__file__", None)):
        pytest.skip("this Python has no compiled module to copy")
    (binary := Path(place).resolve()).parent.mkdir()
    shutil.copy(some_binary, binary)
    loads = f"import ctypes\nctypes.CDLL({str(binary)!r})\n"
    library.commit({".gitignore": "build\n", "op.cpp": "// fast", "ops.py": loads + DOUBLE})
    library.write({"op.cpp": "// slow"})
    code, [trial] = gate(kledger, "reference.py", "ops.py")
    assert code == 3 and "op.so, which is not built again" in trial["reason"]


@pytest.mark.parametrize(
    ("changed", "is_unchanged"),
    [
        ("README.md", True),
        ("other.py", True),
        ("helper.py", False),
        ("tile.json", False),
        ("op.cuh", False),
    ],
)
def test_a_kernel_whose_files_are_unchanged_passes_at_once(
    library, kledger, monkeypatch, changed, is_unchanged
):
    monkeypatch.setattr(Change, "between", lambda *_: Change(0.0, (-0.5, 1.0)))
    kernel = "import helper\nopen(__file__.replace('ops.py', 'tile.json')).close()\n" + DOUBLE
    library.commit({"ops.py": kernel, "helper.py": "", "tile.json": "", changed: ""})
    library.write({changed: "# a comment"})
    code, [trial] = gate(kledger, "reference.py", "ops.py")
    assert (code, trial["unchanged"]) == (0 if is_unchanged else 3, is_unchanged)


PREBUILT = """import ctypes, pathlib
wait = ctypes.CDLL(str(pathlib.Path(__file__).with_name("wait.so"))).pause_a_while
def run(x):
    wait()
    return x + x
"""


@pytest.mark.skipif(not shutil.which("cc"), reason="no compiler")
@pytest.mark.parametrize("microseconds, verdict", [(100_000, "slower"), (0, "faster")])
def test_each_revision_is_built_with_the_librarys_command(library, kledger, microseconds, verdict):
    source = "#include <unistd.h>\nvoid pause_a_while(void) {{ usleep({}); }}\n"
    listed = (
        "- {reference: reference.py, kernel: ops.py, build: cc -shared -fPIC -o wait.so wait.c}\n"
    )
    files = {".gitignore": "*.so\n", "ops.py": PREBUILT, "kernels.yaml": listed}
    library.commit(files | {"wait.c": source.format(20_000)})
    library.write({"wait.c": source.format(microseconds), "wait.so": "stale"})
    done = kledger(
        "bench", "kernels.yaml", "--against", "HEAD", *QUICK, "--budget", 60, "--format", "json"
    )
    [trial] = json.loads(done.out)["trials"]
    assert trial["verdict"] == verdict, trial["reason"]


def test_todays_revision_is_built_clean_and_the_working_tree_is_left_alone(library, kledger):
    """The build is incremental, and what it left in the working tree is stale."""
    kernel = "from made import FACTOR\ndef run(x): return x * FACTOR\n"
    build = "test -e made.py || cp factor.h made.py"
    listed = f"- {{reference: reference.py, kernel: ops.py, build: {build}}}\n"
    files = {
        ".gitignore": "made.py\n",
        "ops.py": kernel,
        "k.yaml": listed,
        "factor.h": "FACTOR = 2",
    }
    library.commit(files)
    library.write({"factor.h": "FACTOR = 3", "made.py": "FACTOR = 2"})
    done = kledger("bench", "k.yaml", "--against", "HEAD", *QUICK, "--format", "json")
    [trial] = json.loads(done.out)["trials"]
    assert (trial["verdict"], trial["old"]["status"]) == ("failed", "passed")
    assert (library.folder / "made.py").read_text() == "FACTOR = 2"
    library.write({"factor.h": "FACTOR = 2", "made.py": "FACTOR = 3"})
    done = kledger("bench", "k.yaml", "--against", "HEAD", *QUICK, "--format", "json")
    assert done.code == 0 and json.loads(done.out)["trials"][0]["unchanged"]


def test_a_build_that_fails_shows_its_output(library, kledger):
    listed = "- {reference: reference.py, kernel: ops.py, build: echo no compiler; false}\n"
    library.write({"kernels.yaml": listed})
    done = kledger("bench", "kernels.yaml", "--against", "HEAD", *QUICK)
    assert done.code == 1 and "| no compiler" in done.err


def test_a_list_under_a_new_name_is_held_to_the_one_that_it_replaces(library, kledger):
    entry = "- {{reference: reference.py, kernel: {}}}\n"
    library.commit({"more.py": DOUBLE, "k.yaml": entry.format("more.py")})
    library.git("rm", "k.yaml", "more.py")
    library.write({"other.yaml": entry.format("ops.py")})
    done = kledger("bench", "other.yaml", "--against", "HEAD", *QUICK, "--format", "json")
    assert [one["verdict"] == "gone" for one in json.loads(done.out)["trials"]] == [False, True]


def test_a_build_file_counts_as_a_binarys_source_and_a_licence_does_not(library):
    library.write(dict.fromkeys(["tools/build.sh", "CMakeLists.txt", "LICENSE", "logo.png"], ""))
    library.git("add", "-A")
    commit = library.old()
    assert (
        commit.changed_sources
        == sorted(commit.changed_data)
        == ["CMakeLists.txt", "tools/build.sh"]
    )
