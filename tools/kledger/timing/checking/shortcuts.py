"""Rejects a workload whose check is useless: its output is random, or can be guessed."""

import random
from collections import defaultdict
from collections.abc import Callable

import torch

from kledger.formatting import listing
from kledger.timing.checking import declarations, rows
from kledger.timing.checking.checker import Checker, Tallies
from kledger.timing.checking.comparators import Comparator, Fixed
from kledger.timing.checking.draws import Draw
from kledger.timing.checking.sampling import Tally
from kledger.timing.results import Failure, Status

_CONSTANT_SAMPLE = 2**16
_SEED = 2  # fixed, so that a workload is always refused or never
_PLAIN_DRAWS, _PLAIN_DRAWS_FOR_FEW, _PLAIN_DRAWS_ALONE = 2, 4, 12
Guess = Callable[[Draw], torch.Tensor]


def reject_trivial_workload(checker: Checker) -> list[str]:
    """Raises `Failure` for such a workload. Otherwise returns notes on weaknesses of its check.

    An empty shape has a trivial answer by its nature, so it is marked and not refused.
    """
    seeds = random.Random(_SEED)
    checker.draw_plain(seeds.getrandbits(62))
    _refuse_if_random(checker)
    surviving = [_guesses(checker, at) for at in range(len(checker.comparators))]
    tallies: dict[str, Tallies] = defaultdict(lambda: defaultdict(Tally))
    plain = _PLAIN_DRAWS_FOR_FEW if checker.has_tiny_output else _PLAIN_DRAWS
    notes: list[str] = []
    for draw in checker.every_draw(plain if checker.stresses else _PLAIN_DRAWS_ALONE, seeds):
        if draw.stressed and not notes:
            notes.append(
                f"on the reference's own draws, which are the timed ones, {_answers(surviving)} "
                "would pass; only the stress draws refuse that"
            )
        for at, guesses in enumerate(surviving):
            for name, guess in list(guesses.items()):
                if checker.judge_one(at, guess(draw), tallies[name]).fault:
                    del guesses[name]
        if not all(surviving):
            break
    else:
        if checker.draw.signature.has_an_empty_tensor:
            checker.is_empty = True
            return []
        raise Failure(
            Status.invalid_reference,
            f"a kernel that returns {_answers(surviving)} would pass, as it did on every trial "
            "draw; make get_inputs draw values that the output depends on",
        )
    if checker.why_no_truth:
        why = checker.why_no_truth
        notes.append(f"it does not run in a wider type ({why}), so its own output is the truth")
    return notes


def _answers(surviving: list[dict[str, Guess]]) -> str:
    return listing(next(iter(guesses)) for guesses in surviving)


def _guesses(checker: Checker, at: int) -> dict[str, Guess]:
    first, slot = checker.draw.expected[at].clone(), checker.draw.slots[at]
    constant = _best_constant(first)
    guesses: dict[str, Guess] = {
        "zeros": lambda _: first.new_zeros(()).expand_as(first),
        f"the constant {constant.item():.6g}": lambda _: constant.expand_as(first),
        "the output for other inputs": lambda _: first,
    }
    for given in checker.reference.signature.inputs:
        if (given.shape, given.dtype) == (slot.shape, slot.dtype):
            guesses[f"its input {given.name}"] = _argument(given.position or 0)
    return guesses


def _argument(position: int) -> Guess:
    return lambda draw: draw.arguments[position]


def _best_constant(expected: torch.Tensor) -> torch.Tensor:
    """The element nearest the mean."""
    sample = expected.reshape(-1)[:: max(1, expected.numel() // _CONSTANT_SAMPLE)]
    if not len(sample):
        return expected.new_zeros(())
    values = rows.numbers(sample)
    return sample[int((values - values.mean()).abs().nan_to_num(torch.inf).argmin())].clone()


def _refuse_if_random(checker: Checker) -> None:
    """Uses a tolerance and not equality, since the order of a sum may vary between calls."""
    draw = checker.draw
    for at, again in enumerate(checker.reference.solve(draw.arguments)):
        comparator, name = checker.comparators[at], draw.slots[at].name
        if type(comparator) not in (Comparator, Fixed):
            if fault := checker.judge_one(at, again, defaultdict(Tally)).fault:
                raise declarations.fault_in(
                    f'["compare"]["{name}"]', f"refuses the reference: {fault}"
                )
            continue
        if not rows.is_identical(again, draw.expected[at]):
            checker.tolerances[at].learn_scale(draw.expected[at])
            if checker.tolerances[at].judge(again, draw.expected[at]).fault:
                declared = f'{{"compare": {{"{name}": {{"samples_from": "INPUT"}}}}}}'
                advice = f"A sampler declares {declarations.NAME} = {declared}"
                if again.is_floating_point():
                    advice = "Make its random numbers an input"
                    if checker.reference.is_training:
                        advice = "Dropout does so in training mode: give --eval-mode"
                reason = f"it gives different outputs for the same inputs ({name}). {advice}"
                raise Failure(Status.invalid_reference, reason)
