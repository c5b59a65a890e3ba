"""What a reference file may be, and which ones are refused."""

import pytest

from kledger.errors import LedgerError
from kledger.timing.job import Tolerance, WorkloadSpec

HONEST = {"copy": "def run(x): return x.relu()"}
PROBLEM = """
    class Model(torch.nn.Module):
        def __init__(self, features, scale_shape):
            super().__init__()
            assert type(scale_shape) is tuple
            self.linear = torch.nn.Linear(features, scale_shape[0])
            self.scale = torch.nn.Parameter(torch.randn(scale_shape))
        def forward(self, x): return self.linear(x) * self.scale
    batch_size = 4 * 1024
    K, N = 8192, 8192
    scale_shape = (N,)
    def get_inputs(): return [torch.rand(batch_size, K)]
    def get_init_inputs(): return [K, scale_shape]
"""
SOLUTION = """
    class ModelNew(torch.nn.Module):
        def __init__(self, features, scale_shape):
            super().__init__()
            self.inner = torch.nn.Linear(features, scale_shape[0])
            self.factor = torch.nn.Parameter(torch.randn(scale_shape))
        def forward(self, x):
            return torch.addmm(self.inner.bias, x, self.inner.weight.T).mul_(self.factor)
"""


@pytest.mark.parametrize(
    ("inputs", "body", "why"),
    [
        ("torch.randn(999)", "x.double().float()", "returns its input x"),
        ("torch.randn(999)", "x.relu().neg().relu()", "returns zeros"),
        ("torch.randn(99, 9)", "x.softmax(1).sum(1)", "returns the constant 1"),
        ("torch.randn(999)", "torch.arange(999) + 1e-6 * x.tanh()", "the output for other inputs"),
        ("torch.randn(999, generator=torch.manual_seed(0))", "x.exp()", "for other inputs"),
        ("torch.randn(999)", "x.log()", "holds NaN"),
        ("torch.randn(999)", "torch.dropout(x, 0.5, True)", "different outputs"),
        ("torch.randn(int(torch.randint(1, 9999, ())))", "x.exp()", "other shapes"),
        ("torch.randn(9)", "x @ x.view(3, 3)", "reference.py:4: RuntimeError"),
        ("torch.randn(9)", "None", "returns no tensor"),
        ("[torch.randn(9)]", "x[0].exp()", "inside a list"),
        ("torch.randn(9)", "(", "SyntaxError"),
    ],
)
def test_a_reference_that_cannot_judge_is_refused_with_the_reason(race, inputs, body, why):
    field = race(f"def get_inputs(): return [{inputs}]\ndef run(x): return {body}", HONEST)
    assert field.baseline.status == "invalid_reference"
    field.assert_failed("copy", "invalid_reference", why)


def test_relu_on_positive_inputs_is_saved_by_the_stress_draws_and_says_so(race):
    reference = "def get_inputs(): return [torch.rand(999)]\ndef run(x): return x.clamp(min=0)"
    field = race(reference, HONEST | {"idle": "def run(x): return x.clone()"})
    field.assert_passed("copy")
    field.assert_failed("idle", "incorrect_numerical", "The draw had x ")
    assert "its input x would pass" in field.measurement.notes[0]
    old = race(reference, HONEST, WorkloadSpec(comparator="scaled_by_dtype"))
    old.assert_failed("copy", "invalid_reference", "returns its input x")


def test_a_stated_tolerance_that_zeros_meet_is_refused(race):
    reference = "def get_inputs(): return [torch.rand(9999)]\ndef run(x): return x.softmax(0)"
    field = race(reference, HONEST, WorkloadSpec(tolerance=Tolerance(1e-2, 1e-2)))
    field.assert_failed("copy", "invalid_reference", "returns zeros")


@pytest.mark.parametrize("dtype", [None, "bfloat16"])
def test_kernelbench_files_run_as_they_are_with_their_constants_as_axes(race, dtype):
    other_weights = SOLUTION.replace("super().__init__()", "super().__init__(); torch.rand(1)")
    workload = WorkloadSpec({"batch_size": 8, "k": 16, "N": 32}, dtype)
    field = race(
        PROBLEM,
        {"new": SOLUTION, "itself": PROBLEM + "\n    ModelNew = Model", "other": other_weights},
        workload,
    )
    field.assert_passed("new", "itself")
    field.assert_failed("other", "incorrect_numerical")
    signature = field.measurement.signature
    assert signature.axes == {"batch_size": 8, "K": 16, "N": 32}
    assert (signature.outputs[0].shape, signature.dtype) == ((8, 32), dtype or "float32")
    assert (field["new"].symbol, field.baseline.symbol) == ("ModelNew", "Model")


def test_a_dtype_is_given_as_its_default_is_spelt(race):
    reference = """
        def get_inputs(dtype="float32"): return [torch.randn(99, dtype=getattr(torch, dtype))]
        def run(x): return x.relu()
    """
    field = race(reference, HONEST, WorkloadSpec(dtype="float64"))
    field.assert_passed("copy")
    assert field.measurement.signature.dtype == "float64"


def test_an_unknown_axis_is_the_requests_fault(race):
    with pytest.raises(LedgerError, match="no axis M; its axes are batch_size, K and N"):
        race(PROBLEM, workload=WorkloadSpec({"M": 1}))


def test_layouts_scalars_integers_and_several_outputs(race):
    field = race(
        """
        import random
        def get_inputs(rows=6, dtype=torch.float16):
            x = torch.randn(8, rows, dtype=dtype).t()
            return [x, torch.randint(0, 8, (3,)), torch.rand(()), random.random(), "sum", (0, 1)]
        def run(x, index, factor, offset, mode, dims):
            assert x.stride() == (1, 6) and mode == "sum" and dims == (0, 1)
            return x * factor + offset, {"picked": x[:, index] > 0, "total": x.sum(dims)}, x[::2]
        """,
        {
            "row_major": """
            def run(x, index, factor, offset, mode, dims):
                x = x.contiguous()
                return [x * factor + offset, x[:, index] > 0, x.sum(), x[::2].clone()]
            """,
            "one_off": """
            def run(x, index, factor, offset, mode, dims):
                first = x.contiguous() * factor + offset
                first[4, 1] += 1
                return first, x[:, index] > 0, x.sum(), x[::2]
            """,
            "too_few": "def run(x, *rest): return x",
        },
    )
    field.assert_passed("row_major")
    field.assert_failed("one_off", "incorrect_numerical", "output0: 1 of 48 elements")
    assert "the worst, at [4, 1]" in field["one_off"].reason
    field.assert_failed("too_few", "incorrect_shape", "returns 1 value, and the reference 4")
