"""The short cut for plain YAML reads what the strict reader reads, or gives up."""

import random

from factories import Scene
from kledger.records.parsers.plain_yaml import PlainReader
from kledger.records.parsers.strict_yaml import parse_any_yaml, plain_scalar
from kledger.records.yaml_writer import record_yaml

read = PlainReader(plain_scalar).read
PIECES = [
    *"ab1 :#-'\"[]{},&*!|>%@`?\\.\t\r\n\x00\x7f\x85\xa0é\u2028\ufeff😀",
    *[
        "- ",
        ": ",
        " #",
        "  ",
        "\n  ",
        "\n- ",
        "''",
        "null",
        "true",
        "1e999",
        "0x1f",
        "---",
        "[1, a]",
    ],
]


def written():
    scene = Scene()
    measurements = [{"metric": m, "unit": "ns", "statistic": "p20", "value": 0.5} for m in "ab"]
    scene.run("kernel", 1000, (900, 1100), title="A: b, é #1", measurements=measurements)
    return [record_yaml(record) for record in scene.records]


def test_a_run_as_it_is_written_takes_the_short_cut_and_shares_no_list():
    text = next(text for text in written() if "confidence95" in text)
    one, other = read(text), read(text)
    assert [one] == parse_any_yaml(text)
    one["spec"]["timing"]["latencyNs"]["confidence95"].clear()
    assert [other] == parse_any_yaml(text)


def test_whatever_it_reads_the_strict_reader_reads_alike():
    dice, taken = random.Random(0), 0
    texts = [text for text in written() if read(text)] + ["a:\n- b:\n  - 'n': -1\n  d: {}\n"] * 3
    for _ in range(8000):
        lines = dice.choice(texts).splitlines(keepends=True)
        for _ in range(dice.randint(1, 2)):
            line = lines[at := dice.randrange(len(lines))]
            cut = dice.choice([0, len(line) - 1, line.find(":") + 2, dice.randrange(len(line) + 1)])
            changed = line[:cut] + dice.choice(PIECES) + line[cut + dice.randint(0, 2) :]
            lines[at] = dice.choice([changed, changed, line[2:], "", dice.choice(lines) + line])
        if document := read(text := "".join(lines)):
            taken += 1
            assert repr([document]) == repr(parse_any_yaml(text)), text
    assert taken > 1000


def test_it_leaves_deep_nesting_to_the_strict_reader():
    assert (
        read("".join(f"{'  ' * depth}a:\n" for depth in range(40)) + "  " * 40 + "a: 1\n") is None
    )
