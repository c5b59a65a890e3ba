"""Made-up problem sets, submissions and spot checks."""

import msgspec

from factories import Scene, environment
from kledger.ranking.boards import boards_of
from kledger.ranking.standings import rank
from kledger.records.boards import SetProblem, SpotCheck
from kledger.records.building import build
from kledger.records.canonical import content_digest
from kledger.records.outcomes import Outcome, outcomes_file
from kledger.records.registry import Registry
from kledger.records.sources import Sources
from kledger.records.status import Status
from kledger.records.submitting import Entrant, Setup, build_problem_set, build_submission

AT = "2026-06-01T00:00:00Z"


def reference(number):
    return f"class Model:\n    n = {number}\n\ndef get_inputs():\n    return []\n".encode()


def outcome(problem, result, sample=0, spread=1.02, **more):
    """`result` is a speed-up or a status."""
    if isinstance(result, str):
        return Outcome(problem, sample, Status(result), **more)
    interval = result / spread, result * spread
    return Outcome(problem, sample, Status.passed, result, interval, interval[0] > 1, **more)


def outcomes(results):
    """A result for each problem in turn: None for no sample, or a list for several."""
    return [
        one if isinstance(one, Outcome) else outcome(f"p{at}", one, sample)
        for at, some in enumerate(results)
        for sample, one in enumerate(some if isinstance(some, list) else [some])
        if one is not None
    ]


class Contest(Scene):
    def __init__(self, count=20, name="drills"):
        super().__init__()
        self.comparator = "allclose"
        problems = [
            SetProblem(f"p{n}", f"p{n}.py", content_digest(reference(n)), {}) for n in range(count)
        ]
        self.set = self.add(build_problem_set(name, problems, title=name.title()))

    def enter(self, name, results, code=None, on=None, settings=(), license="MIT", at=AT):
        """`code` gives a sample's source, from its outcome."""
        code = code or (lambda one: f"who = {name!r}, {one.key}\n".encode())
        sources, listed = {}, []
        for one in outcomes(results):
            sources[digest := content_digest(code(one))] = code(one)
            listed.append(msgspec.structs.replace(one, source=digest))
        setup = Setup(self.protocol, self.add(on or self.environment), at, self.comparator)
        entrant = Entrant(name, dict(settings), license)
        record, files = build_submission(entrant, self.set, setup, listed, sources)
        self.files += files
        return self.add(record)

    def check(self, signer, submission, results, at=AT, **machine):
        self.files.append(file := outcomes_file(outcomes(results)))
        spec = {
            "submissionDigest": submission.digest,
            "protocolDigest": self.protocol.digest,
            "environmentDigest": self.add(environment(runner=signer.runner, **machine)).digest,
            "observedAt": at,
            "outcomes": file.artifact,
        }
        self.records += [
            signer.runner,
            check := build(SpotCheck, "check", spec),
            signer.sign(check),
        ]
        return check

    def standings(self):
        return rank(Registry(self.records, Sources(unfiled=self.files)))

    def boards(self):
        return boards_of(self.set, self.standings())

    def ranks(self):
        [board] = self.boards()
        return {entry.title: entry.rank for entry in board.entries}
