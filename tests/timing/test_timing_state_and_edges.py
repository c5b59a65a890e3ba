"""The check compares updated buffers, and tries zeros, empty shapes and a reference's own edges."""

import pytest
import torch
from checking_trial import checker_for, faults

from kledger.timing.job import EVAL_MODE, WorkloadSpec
from kledger.timing.results import Failure, Stop

NORM = """
class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bn = torch.nn.BatchNorm1d(8)
    def forward(self, x): return self.bn(x)
def get_init_inputs(): return []
def get_inputs(): return [torch.randn(64, 8) * 2 + 3]
"""
UPDATING = """
class ModelNew(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bn = torch.nn.BatchNorm1d(8)
    def forward(self, x):
        bn, (var, mean) = self.bn, torch.var_mean(x, 0, correction=0)
        for _ in range({}):
            bn.running_mean.lerp_(mean, 0.1)
            bn.running_var = bn.running_var.lerp(x.var(0), 0.1)
        return (x - mean) * torch.rsqrt(var + 1e-5) * bn.weight + bn.bias
"""
LENGTHS = """import torch
def get_inputs(): return [torch.randn(4, 2048, 4), torch.randint(2, 2049, (4,))]
def run(x, lengths):
    keep = torch.arange(x.shape[1]) < lengths[:, None]
    return (x * keep[..., None]).sum(1) / lengths.clamp(min=1)[:, None]
"""


def test_running_statistics_are_compared_unless_they_are_scratch(race):
    kernels = {f"updates_{times}": UPDATING.format(times) for times in (0, 1, 4)}
    found = race(NORM, kernels)
    found.assert_passed("updates_1")
    for name in ("updates_0", "updates_4"):
        found.assert_failed(name, "incorrect_numerical", "bn.running_mean")
        assert '{"scratch": ["bn.running_mean"]}' in found[name].reason
    declared = 'KLEDGER_CHECK = {"scratch": ["bn.running_mean", "bn.running_var"]}'
    found = race(NORM + declared, {"never": UPDATING.format(0)}, check_only=True)
    assert found["never"].status == "passed"


@pytest.mark.parametrize("seed", range(8))
def test_a_running_maximum_is_state_and_a_table_filled_once_is_not(tmp_path, as_in_a_worker, seed):
    reference = """import torch
class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        for name, value in dict(most=0.0, least=-9.0, table=[0.0] * 8).items():
            self.register_buffer(name, torch.tensor(value))
    def forward(self, x):
        self.most.clamp_(min=x.amax()), self.least.clamp_(max=x.amin())
        return x * self.table.copy_(torch.arange(8))
def get_inputs(): return [torch.rand(4, 8) + 1]
"""
    signature = checker_for(tmp_path, reference, seed=seed).reference.signature
    assert signature.state == ("most", "least")


def test_an_exception_names_its_edge(race):
    edge = 'KLEDGER_CHECK = {"edges": {"a length of 0": lambda x, lengths: lengths.zero_()}}'
    kernel = """def run(x, lengths):
        return torch.stack([row[:n].sum(0) * (1 / n) for row, n in zip(x, lengths.tolist())])"""
    found = race(LENGTHS + edge, {"divides": kernel}, check_only=True)
    found.assert_failed("divides", "runtime_error", "zero. The draw had the reference's edge \"a")


def test_dropout_is_named_and_passes_in_evaluation_mode(race):
    reference = NORM.replace("BatchNorm1d(8)", "Sequential(torch.nn.Dropout(), torch.nn.Tanh())")
    kernel = """
        class ModelNew(torch.nn.Module):
            def forward(self, x): return torch.nn.functional.dropout(x, 0.5, self.training).tanh()
    """
    refused = race(reference, {"same": kernel}, check_only=True).baseline
    assert refused.status == "invalid_reference" and "--eval-mode" in refused.reason
    found = race(reference, {"same": kernel}, WorkloadSpec({EVAL_MODE: True}), check_only=True)
    assert found["same"].status == "passed"
    assert found.measurement.axes == {EVAL_MODE: True}


def test_rows_of_zeros_are_drawn_and_an_empty_shape_is_checked_but_not_timed(race):
    reference = """
        def get_inputs(tokens=16): return [torch.randn(tokens, 32)]
        def run(x): return x / x.abs().amax(-1, keepdim=True).clamp(min=1e-10)
    """
    kernels = {
        "guarded": "def run(x): return x / (x.abs().amax(-1, keepdim=True).clamp(min=1e-10))",
        "unguarded": "def run(x): return x / x.abs().amax(-1, keepdim=True)",
        "by_rows": "def run(x): return x.view(-1, x.numel() // len(x))",
    }
    found = race(reference, kernels, check_only=True)
    assert found["guarded"].status == "passed"
    found.assert_failed("unguarded", "incorrect_numerical", "only rows 3, 11 and 15 are NaN")
    assert "x set to zero" in found["unguarded"].reason
    empty = race(reference, kernels, WorkloadSpec({"tokens": 0}))
    assert empty.measurement.stop is Stop.empty
    assert (empty["guarded"].status, empty["guarded"].samples) == ("passed", ())
    empty.assert_failed("by_rows", "runtime_error", "by_rows.py:3: ZeroDivisionError")


@pytest.mark.parametrize(
    "edge", ["lambda x, lengths: lengths[1:2].zero_()", "lambda x, lengths: [x, lengths * 0]"]
)
def test_a_reference_adds_edges_of_its_own(tmp_path, as_in_a_worker, edge):
    def mean_of(divide):
        return lambda x, lengths: torch.stack(
            [row[:n].sum(0) / divide(n) for row, n in zip(x, lengths.tolist(), strict=True)]
        )

    kernels = {"guarded": mean_of(lambda n: max(n, 1)), "unguarded": mean_of(int)}
    assert not faults(checker_for(tmp_path, LENGTHS), kernels)
    declared = f'KLEDGER_CHECK = {{"edges": {{"a length of 0": {edge}}}}}'
    found = faults(checker_for(tmp_path, LENGTHS + declared), kernels)
    assert list(found) == ["unguarded"] and 'edge "a length of 0"' in found["unguarded"]


@pytest.mark.parametrize(
    ("edges", "words"),
    [
        ("[print]", "must give a function"),
        ("{'e': lambda x: x}", "every input"),
        ("{'e': lambda x, n: [x[:1], n]}", "in the shape that get_inputs gives"),
        ("{'e': lambda x, n: x.fill_(float('nan'))}", "NaN"),
    ],
)
def test_a_faulty_edge_is_the_references_fault(tmp_path, as_in_a_worker, edges, words):
    with pytest.raises(Failure, match=words) as raised:
        checker = checker_for(tmp_path, f"{LENGTHS}KLEDGER_CHECK = {{'edges': {edges}}}")
        checker.draw_stressed(len(checker.stresses) - 1)
    assert raised.value.status == "invalid_reference"


def test_every_check_makes_the_same_stress_draws(tmp_path, as_in_a_worker):
    def stressed(seed):
        checker = checker_for(tmp_path, LENGTHS, seed=seed)
        numbers = range(len(checker.stresses))
        return [checker.draw.arguments[0].clone() for n in numbers if checker.draw_stressed(n)]

    one, other = stressed(1), stressed(2)
    assert len(one) == len(other) > 10 and all(map(torch.equal, one, other))


def test_a_small_factor_on_every_element_fails_at_once(tmp_path, as_in_a_worker):
    reference = """import torch
def get_inputs(): return [torch.randn(4, 1000, dtype=torch.bfloat16)]
def run(x): return x * torch.rsqrt(x.float().square().mean(-1, keepdim=True)).to(x.dtype)
"""

    def dividing_by(size):
        return lambda x: (x * (x.float().square().sum(-1, keepdim=True) / size).rsqrt()).to(x.dtype)

    kernels = {"exact": dividing_by(1000), "padded": dividing_by(1024)}
    for seed in range(3):
        found = faults(checker_for(tmp_path, reference), kernels, seed)
        assert list(found) == ["padded"]
        assert "every element is 1.2% too large" in found["padded"]
        assert "the reference's own" in found["padded"]
