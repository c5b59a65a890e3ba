from pull_requests import message

from board_scenes import Contest, outcome, reference
from factories import Signer, workload
from kledger import read_records
from kledger.bundled import BUNDLED
from kledger.records.boards import SetProblem
from kledger.records.building import build
from kledger.records.definitions import Operation
from kledger.records.sources import SourceFile
from kledger.records.submitting import build_problem_set
from kledger.review import markdown
from kledger.review.report import Report


def rows(report):
    [board] = report["boards"]
    return [
        tuple(r[k] for k in ("implementation", "before", "after", "mark")) for r in board["rows"]
    ]


def test_the_comment_has_scores_places_and_what_looks_wrong(repo):
    repo.scene = contest = Contest(12)
    contest.enter("old", [2.0] + [0.5] * 10 + ["invalid_reference"])
    repo.merge()
    contest.files.append(SourceFile("p3.py", reference(3)))
    contest.add(contest.set)
    repo.merge()
    code = {
        "p1": b'"""Mine."""\nwho  =  \'old\', (\'p1\', 0)  # all mine\n',
        "p2": reference(2).replace(b"Model", b"ModelNew"),
        "p3": b"# fast\nclass ModelNew:\n    n = 3\n",
    }
    results = [30.0, *[2.0] * 8, outcome("p9", 2.0, own_code=False), None, 2.0]
    contest.enter("@new <b>", results, lambda o: code.get(o.problem, b"own"), license=None)
    report = repo.report()
    assert rows(report) == [("@new <b>", "", "1", "new first place"), ("old", "1", "2", "moved")]
    assert "surely faster 92%, fast_1 92%, pass@1 92%" in report["submissions"][0]["text"]
    for name, words in {
        "lead-too-good": "p0 #0 at 30.0×",
        "copies-entrant": "a sample of old: p1 #0",
        "copies-reference": "2 right samples",
        "only-pytorch": "p9 #0",
        "missing-problems": "counted as failed: p10",
        "changes-problems": "old could not run p11",
        "missing-license": "--license",
    }.items():
        assert words in message(report, name)
    assert len(report["findings"]) == 7
    comment = markdown.render(Report.from_json(report))
    assert "| Entrant |" in comment and "<b>" not in comment and "@new" not in comment


def test_a_time_under_the_floor_is_pointed_out(repo):
    repo.scene = contest = Contest(1)
    file = SourceFile("p.py", reference(0))
    spec = contest.operation.spec | {"reference": {"language": "python", "artifact": file.artifact}}
    contest.files.append(file)
    contest.add(workload(contest.add(build(Operation, "big", spec)), rows=2**17))
    contest.records += read_records(BUNDLED.glob("registry/hardware/*h100*"))
    problem = SetProblem("p0", "p.py", file.digest, {"rows": 2**17})
    contest.set = contest.add(build_problem_set("big", [problem]))
    repo.merge()
    contest.enter("a", [[outcome("p0", 2.0, ns=2_000_000), outcome("p0", 3.0, 1, ns=90_000)]])
    assert "1 right sample of a is under the physical floor: p0 #1" in message(
        repo.report(), "below-physical-floor"
    )


def test_a_spot_check_and_a_retraction_show_who_moves(repo):
    repo.scene = contest = Contest(10)
    signer, first = Signer("lab"), contest.enter("a", [2.0] * 10)
    second = contest.enter("b", [0.5] * 10)
    contest.add(signer.runner)
    repo.merge()
    contest.check(signer, first, ["incorrect_shape"])
    assert rows(repo.report()) == [
        ("b", "2", "1", "moved"),
        ("a", "1", "failed its spot check", "moved"),
    ]
    repo.merge()
    assert repo.kledger("retract", second.short, "--reason", "a mistake").code == 0
    assert ("b", "1", "retracted", "moved") in rows(repo.report())
    contest.enter("b", [0.6] * 10)
    contest.add(build_problem_set("drills", list(contest.set.problems.values())[:2]))
    assert "takes-others-name" in repo.codes()


def test_a_failed_spot_check_is_not_wiped_out_unseen(repo):
    repo.scene = contest = Contest(4)
    liar = contest.enter("a", [3.0] * 4)
    check = contest.check(Signer("lab"), liar, [1.0, 1.0, 3.0])
    repo.merge()
    contest.enter("a", [3.0, 1.0, 3.0, "invalid_reference"], settings={"v": "2"})
    contest.enter("b", [3.0] * 4)
    report = repo.report()
    said = message(report, "retime-disagrees")
    assert said.startswith("1 right sample of a (v=2)") and "p0 #0 at 3.00×" in said
    assert "run on 1 problem, counted as failed: p3" in message(report, "unjudged-problems")
    assert "missing-problems" not in {one["code"] for one in report["findings"]}
    repo.merge()
    assert repo.kledger("retract", check.short, "--reason", "noise").code == 0
    assert "a rank again" in message(repo.report(), "restores-run")
