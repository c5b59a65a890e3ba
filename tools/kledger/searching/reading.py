"""What the bare words of a query mean in one registry. The site's reading.js does the same."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache

from kledger.hardware.axes import dimensions, size_of
from kledger.hardware.dtypes import SPELLINGS
from kledger.ranking.evidence import Evidence
from kledger.searching.query import Term, gpu_words, span_of, squash, stated_term, tidied, tokens_of
from kledger.searching.vocabulary import Vocabulary

_LONGEST_NAME = 6
_AGAINST = "vs", "versus", "against", "than"
_QUALIFIER = re.compile(r"(torch\.)?(nn\.)?(functional\.|f\.)?")
_BETWEEN_WORDS = r"(?!(?<=[0-9])\.[0-9])[\W_]+|(?<=[a-z]{4})(?=[0-9.]+$)"


@dataclass(frozen=True)
class Contents:
    """What a registry has that a word could mean."""

    text: str
    names: str
    """`text` without captions, in which "for a CPU" names no operation or kernel."""
    kernels: str
    """Only what tells one kernel of a table from another."""
    devices: list[set[str]]
    """The words for each."""
    axes: set[str]
    sizes: set[int]


@dataclass
class Reading:
    terms: list[Term] = field(default_factory=list)
    corrections: dict[str, str] = field(default_factory=dict)
    unknown: list[str] = field(default_factory=list)
    """Words that nothing in the registry has. They are left out."""

    @property
    def words(self) -> list[Term]:
        return [term for term in self.terms if term.field == "word"]

    @property
    def notes(self) -> list[str]:
        corrected = [f"{better}, not {typed}" for typed, better in self.corrections.items()]
        return corrected + [f"nothing has {word}" for word in self.unknown]


@lru_cache(maxsize=256)
def pattern_of(choices: tuple[str, ...]) -> re.Pattern[str]:
    """Whole words of a card's text, however they are spaced. A choice may end in `*`."""
    longest_first = sorted(choices, key=len, reverse=True)
    spaced = (" ?".join(choice).replace(" ?*", "[^ |]*") for choice in longest_first)
    return re.compile(f"(?<![^ |])(?:{'|'.join(spaced)})(?:s|d|ed|ing)?(?![^ |])")


def _within_edits(one: str, other: str, most: int) -> bool:
    """Whether `most` letters added, dropped, changed or swapped make one of the other."""
    while one and one[0] == other[:1]:
        one, other = one[1:], other[1:]
    if one == other or not most or abs(len(one) - len(other)) > most:
        return one == other
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    rests += [(one[2:], other[2:])] if one[:2] == other[1::-1] else []
    return any(_within_edits(*rest, most - 1) for rest in rests)


def _correct_spelling(word: str, spellings: Iterable[str]) -> str | None:
    """One letter turns a short name into another, so there only the same letters will do."""
    alike = [s for s in spellings if s[0] == word[0] and (len(word) > 5 or set(s) == set(word))]
    limits = (1, 2) if len(word) > 8 else (1,)
    return next((s for most in limits for s in alike if _within_edits(word, s, most)), None)


def _cleaned(query: str) -> str:
    """Without what comes along from code and from questions."""
    query = re.sub(r"[][(){}?!;]|aten::|['’]s\b", " ", query)
    query = re.sub(r"\b(half|single|double)[ -]precision", lambda m: SPELLINGS[m[1]], query)
    query = re.sub(r" (of|from) (?=[0-9])", " ", query)
    query = re.sub(r"\b([a-z])=([a-z])=([a-z])=([0-9]+k?)", r"\1=\4 \2=\4 \3=\4", query)
    return re.sub("([0-9]k?) ?[x×*] ?(?=[0-9])", r"\1x", re.sub("([0-9]) gb\\b", r"\1gb", query))


class Reader:
    def __init__(self, vocabulary: Vocabulary, contents: Contents) -> None:
        self._vocabulary, self._contents = vocabulary, contents

    def read(self, query: str) -> Reading:
        reading = Reading()
        tokens = [
            part for token in tokens_of(_cleaned(tidied(query))) for part in self._parts(token)
        ]
        tokens = [self._corrected(token, reading) for token in tokens]
        terms, joint = reading.terms, ""
        while tokens:
            found, taken = self._next(tokens)
            for term in found:
                if term.field == "word" and not (term.spans or self._has(*term.choices)):
                    reading.unknown.append(term.typed)
                elif alternative := _alternative_to(terms, term, joint in ("or", *_AGAINST)):
                    terms[terms.index(alternative)] = _either(alternative, term, joint in _AGAINST)
                else:
                    terms.append(term)
            joint, tokens = squash(tokens[0]), tokens[taken:]
        terms += [pair for word in reading.words if (pair := self._pair(word.sides))][:1]
        # Alone, `verified` is a question about the word.
        if len(terms) == 1 and terms[0].typed in Evidence.__members__:
            reading.unknown.append(terms.pop().typed)
        return reading

    def _pair(self, sides: tuple[Term, ...]) -> Term | None:
        """`fa3 vs flashinfer` asks for one table with both. `relu vs gelu` does not."""
        are_kernels = all(pattern_of(s.choices).search(self._contents.kernels) for s in sides)
        if not are_kernels or all(side.topic for side in sides):
            return None
        return Term("pair", " vs ".join(side.typed for side in sides), (), sides=sides)

    def _has(self, *choices: str) -> bool:
        return bool(pattern_of(choices).search(self._contents.text))

    def _architecture(self, token: str) -> str:
        models = self._vocabulary.models.items()
        words = " ".join(gpu_words(token))
        return next((a for a, names in models if re.search(rf"\b({names})\b", words)), "")

    def _is_model(self, token: str) -> bool:
        """A GPU's name, though the registry may have no run on it."""
        is_one_name = re.fullmatch("[a-z]{1,4}-?[0-9]+[a-z]?", token)
        return token == "rtx" or bool(is_one_name and self._architecture(token))

    def _is_device(self, token: str) -> bool:
        words = set(gpu_words(token))
        return bool(words) and any(words <= device for device in self._contents.devices)

    def _is_understood(self, token: str) -> bool:
        word = squash(token)
        return bool(
            stated_term(token)
            or not word
            or word in self._vocabulary.words
            or word in self._contents.axes
            or word in self._vocabulary.axes
            or token.removeprefix("torch.") in self._vocabulary.dtypes
            or token in Evidence.__members__
            or _sizes(token)
            or span_of(token)
            or self._is_device(token)
            or self._is_model(token)
            or self._has(word)
        )

    def _parts(self, token: str) -> list[str]:
        """`torch.nn.Conv2d` is `conv 2d`, and an unknown `rmsnorm_fwd` is two words."""
        if stated_term(token):
            return [token]
        if not self._is_understood(token):
            token = _QUALIFIER.sub("", token, count=1)
        if ranked := re.fullmatch("([a-z_]{3,}?)_?([1-3]d)", token):
            return self._parts(ranked[1]) + ([] if ranked[1].endswith("norm") else [ranked[2]])
        joined = re.fullmatch("([a-z_]{2,}?)_?([0-9]+k?)", token)  # As in `bs16`.
        if joined and squash(joined[1]) in self._vocabulary.axes and not self._is_understood(token):
            return list(joined.groups())
        parts = re.split(_BETWEEN_WORDS, token)
        if len(parts) == 1 or self._is_understood(token):
            return [token] if squash(token) else []
        return [piece for part in parts for piece in self._parts(part)]

    def _corrected(self, token: str, reading: Reading) -> str:
        if self._is_understood(token):
            return token
        for singular in (token.removesuffix("s"), token.removesuffix("es")):
            if len(singular) > 2 and self._is_understood(singular):
                return singular
        if len(token) > 3 and self._has(f"{token}*"):
            return token
        if token.isalpha() and (better := _correct_spelling(token, self._vocabulary.spellings)):
            reading.corrections[token] = better
            return better
        return token

    def _next(self, tokens: list[str]) -> tuple[list[Term], int]:
        """The terms that `tokens` start with, and how many of them those take."""
        token = tokens[0]
        if term := stated_term(token):
            if term.field == "axis":
                term = replace(term, choices=self._axis_names(term.choices[0]))
            elif term.field == "gpu":
                term = replace(term, architecture=self._architecture(term.choices[0]))
            return [term], 1
        for taken in range(min(len(tokens), _LONGEST_NAME), 1, -1):
            if term := self._phrase(tokens[:taken]):
                return [term], taken
        if squash(token) in self._vocabulary.fillers:
            return [], 1
        if dtype := self._vocabulary.dtypes.get(token.removeprefix("torch.")):
            named = [self._word(token)] if token in self._vocabulary.topics else []
            return [*named, Term("dtype", token, tuple(dtype.split()))], 1
        if token in Evidence.__members__:
            return [Term("evidence", token, (token,))], 1
        if self._is_gpu(token):
            return [self._gpu(token)], 1
        is_version = re.match("[0-9] [0-9]+b\\b", " ".join(tokens))  # As in `llama 2 70b`.
        if taken := self._size_before_name(tokens):
            names_meant = self._axis_names("".join(tokens[1:taken]))
            return [Term("axis", " ".join(tokens[:taken]), names_meant, span_of(token))], taken
        if (sizes := _sizes(token)) and not is_version:
            names = [("m",), ("n",), ("k",)] if len(sizes) == 3 else [()] * len(sizes)
            pairs = zip(names, sizes, strict=True)
            return [Term("axis", str(s), n, ((s, s),), any_axis=True) for n, s in pairs], 1
        if not sizes and not token.endswith("m") and (span := span_of(token)):
            return [Term("axis", token, (), span, any_axis=True)], 1
        return [self._word(token)], 1

    def _size_before_name(self, tokens: list[str]) -> int:
        """How many tokens `8k context` takes. In `4096 batch 16`, the name has a size already."""
        for taken in range(min(len(tokens), 4), 1, -1) if span_of(tokens[0]) else ():
            name, rest = tokens[1:taken], tokens[taken:]
            if self._is_axis("".join(name)) and not any(map(stated_term, name)):
                is_free = not (rest and span_of(rest[0])) or self._size_before_name(rest)
                return taken if is_free else 0
        return 0

    def _is_axis(self, name: str) -> bool:
        return not self._contents.axes.isdisjoint(self._axis_names(name))

    def _phrase(self, tokens: list[str]) -> Term | None:
        """Several tokens that are one thing: `rtx 4090`, `hidden size 4096` or `layer norm`."""
        if any(map(stated_term, tokens)):
            return None
        typed, size = " ".join(tokens), size_of(tokens[-1])
        if self._is_gpu(tokens[0]) and self._is_device(typed):
            return self._gpu(typed)
        if len(tokens) == 2 and tokens[0] == "rtx" and size:
            return self._gpu(typed)
        joined = squash(typed)
        if joined in self._vocabulary.meanings:
            return self._word(typed)
        if not (span := span_of(tokens[-1])):
            is_one_word = re.search(f"[ |]{joined}[ |]", self._contents.text)
            is_needed = is_one_word and not all(self._has(squash(token)) for token in tokens)
            return self._word(typed) if is_needed else None
        if self._is_axis(name := "".join(tokens[:-1])):
            return Term("axis", typed, self._axis_names(name), span)
        # As in `llama 4` or `resnet 101`.
        return self._word(typed) if len(tokens[-1]) < 4 and self._has(joined) else None

    def _axis_names(self, name: str) -> tuple[str, ...]:
        return tuple(self._vocabulary.axes.get(squash(name), [squash(name)]))

    def _is_gpu(self, token: str) -> bool:
        if (size := size_of(token)) is not None:
            is_model = self._is_device(token) or self._architecture(f"rtx {token}")
            return bool(is_model) and size > 999 and size not in self._contents.sizes
        is_name = pattern_of((squash(token),)).search(self._contents.names)
        return self._is_model(token) or (self._is_device(token) and not is_name)

    def _gpu(self, typed: str) -> Term:
        architecture = self._architecture(typed) or self._architecture(f"rtx {typed}")
        return Term("gpu", typed, (typed,), architecture=architecture)

    def _word(self, typed: str) -> Term:
        word = squash(typed)
        is_whole = word in self._vocabulary.words or len(word) < 4 or self._has(word)
        choices = self._vocabulary.meanings.get(word, [word if is_whole else f"{word}*"])
        tokens, topic = self._vocabulary.phases.get(word, ()), self._vocabulary.topics.get(word, "")
        return Term("word", typed, tuple(choices), tokens, topic=topic)


def _sizes(token: str) -> list[int]:
    """A bare `125m` is part of a model's name."""
    return [] if token.endswith("m") else dimensions(token)


def _alternative_to(terms: list[Term], term: Term, is_alternative: bool) -> Term | None:
    """A table has one GPU, so of two bare ones either will do, as of `vllm vs sglang`."""
    if term.field == "gpu" and ":" not in term.typed:
        return next((t for t in terms if t.field == "gpu" and ":" not in t.typed), None)
    is_alike = terms and terms[-1].field == term.field != "axis"
    return terms[-1] if is_alternative and is_alike else None


def _either(one: Term, other: Term, is_against: bool) -> Term:
    return replace(
        one,
        typed=f"{one.typed} or {other.typed}",
        choices=one.choices + other.choices,
        spans=one.spans + other.spans,
        sides=(*(one.sides or [one]), other) if is_against or one.sides else (),
    )
