import json
import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import factories
from kledger.records.findings import Finding
from kledger.review import annotations, markdown, text
from kledger.review.report import Edit, KernelDiff, Movement, RankRow, Report, Statement

PIECES = [*"@#<>&|`*_[]()!\\~$:%,=+- \n\r\t\x1b\u202e\ud800é1a.", "```", "::error::", "##[error]"]
PIECES += ["<script>", "</details>", "https://a.example", "www.a.example", "GH-1", "&#64;", "1. "]
hostile = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def report_of(words, count=1):
    said, row = [Statement(words, words)] * count, RankRow(*[words] * 6, "new")
    return Report(
        "check",
        words,
        findings=[Finding(level, "code", words, 1, words) for level in ("error", "warning")]
        * count,
        edits=[Edit(*[words] * 5, credit) for credit in (True, False)] * count,
        claims=said,
        retimes=said,
        notices=said,
        comparisons=[Movement(words, words, words, [row] * count, 0)] * count,
        definitions=said,
        diffs=[KernelDiff(words, words, [words] * count, 0)] * count,
        skipped=[words] * count,
    )


def structure(source):
    """The markup that a reader gets, and the text outside code."""
    tokens = [t for block in PARSER.parse(source) for t in (block, *(block.children or ()))]
    markup = [(t.type, t.content if "html" in t.type else "") for t in tokens]
    prose = "\n".join(t.content for t in tokens if t.type == "text")
    return [piece for piece in markup if piece[0] != "text"], prose


def commands_in(log):
    return [line for line in log.splitlines() if line.lstrip().startswith("::") or "##[" in line]


@given(hostile.filter(str.strip))
@example("1. a")
@example("---")
@example("a\\")
@example("@all #1 <b> [a](https://a.example) ```")
def test_a_strangers_text_stays_text(words):
    shown = markdown.render(report_of(words))
    markup, prose = structure(shown)
    assert markup == structure(markdown.render(report_of("plain")))[0]
    assert not re.search(r"@\w|#\d|://|www\.|GH-\d", prose)
    assert commands_in(shown) == commands_in(text.render(report_of(words))) == []
    assert all(line.isprintable() for line in shown.replace("\u200b", "").split("\n"))


@given(st.text(st.characters(min_codepoint=33, max_codepoint=126), min_size=1))
def test_escaping_loses_nothing(words):
    assert structure(markdown.escaped(words))[1].replace("\u200b", "") == words


@given(hostile)
def test_each_finding_is_one_annotation(words):
    *commands, _ = annotations.render(report_of(words)).splitlines()
    assert len(commands) == 2
    for command in commands:
        assert re.fullmatch(r"::(error|warning) file=[^:,]*,line=1,title=code::.*", command)
        assert not re.search("%(?!25|3A|2C)", command)


@pytest.mark.parametrize("limit", [65_536, 2**20])
@pytest.mark.parametrize("words", ["<" * 1600, "🥇" * 1600], ids=["escapes", "wide"])
def test_the_largest_report_fits(limit, words):
    shown = markdown.render(report_of(words, 40), is_summary=limit > 65_536)
    assert len(shown.encode()) <= limit and "more" in shown


def test_a_rare_warning_is_not_crowded_out():
    many = [Finding("warning", "common", f"a{n}", 1, "common") for n in range(500)]
    report = Report("check", "", [*many, Finding("warning", "rare", "z", 1, "the rare one")])
    for render in (markdown.render, text.render, annotations.render):
        assert "the rare one" in render(report)
    assert "481 more (481 common)" in markdown.render(report)


def test_json_reads_back_and_refuses_other_shapes():
    report = report_of("a")
    document = json.loads(json.dumps(report.to_json()))
    assert Report.from_json(document | {"later": 1}) == report
    for wrong in (
        {"summary": 1},
        {"version": 2},
        {"claims": [[]]},
        {"findings": [{}]},
        {"subject": []},
    ):
        with pytest.raises(ValueError):
            Report.from_json(document | wrong)


def test_a_pull_request_of_5000_records_stays_within_githubs_limits(repo, tmp_path):
    scene = repo.scene
    kernels = [factories.implementation(scene.operation, name) for name in "bc"]
    for size in range(1, 1001):
        case = factories.workload(scene.operation, rows=size, hidden_size=7)
        for number, kernel in enumerate([f"a{size}", *kernels]):
            scene.run(kernel, 1_000 * 20**number, case=case)
    summary, artifact = tmp_path / "summary.md", tmp_path / "report.json"
    done = repo.check("--format", "github", "--summary", summary, "--report", artifact)
    assert done.code == 0
    assert len(commands_in(done.out)) == 10 and "991 more warnings" in done.out
    assert summary.stat().st_size <= 2**20
    report = Report.from_json(json.loads(artifact.read_text()))
    assert report.summary.startswith("Adds 5,002 records")
    assert (len(report.claims), len(report.comparisons)) == (3000, 1000)
    assert len(markdown.render(report)) <= 65_536
    assert "2,980 more" in text.render(report)
