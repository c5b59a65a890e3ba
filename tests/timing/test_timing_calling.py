"""The ways in which real kernels are called: weights, outputs, scratch and gradients."""

TWO_LAYERS = """
    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.a, self.b = torch.nn.Linear(32, 32), torch.nn.Linear(32, 32)
            self.norm = torch.nn.LayerNorm(32)
        def forward(self, x): return self.norm(self.b(self.a(x)))
    def get_inputs(): return [torch.randn(16, 32)]
    def get_init_inputs(): return []
"""


def model(init, forward):
    return f"""
    from torch.nn import LayerNorm, Linear, Parameter
    from torch.nn.functional import layer_norm, linear
    class ModelNew(torch.nn.Module):
        def __init__(self):
            super().__init__()
            {init}
        def forward(self, x): return {forward}
    """


def test_weights_are_matched_by_name_and_moved_from_their_initial_values(race):
    other_order = "self.norm, self.b, self.a = LayerNorm(32), Linear(32, 32), Linear(32, 32)"
    fold = (
        "; self.register_buffer('w', self.b.weight.detach() @ self.a.weight.detach())"
        "; self.register_buffer('c', self.b(self.a.bias).detach())"
    )
    layers = "self.a, self.b = Linear(32, 32), Linear(32, 32)"
    own_names = "; self.gain, self.shift = Parameter(torch.ones(32)), Parameter(torch.zeros(32))"
    hidden = "self.b(self.a(x)), (32,)"
    field = race(
        TWO_LAYERS,
        {
            "other_order": model(other_order, "self.norm(self.b(self.a(x)))"),
            "folded": model(other_order + fold, "self.norm(linear(x, self.w, self.c))"),
            "renamed": model(layers + own_names, f"layer_norm({hidden}, self.gain, self.shift)"),
            "no_affine": model(layers, f"layer_norm({hidden})"),
            "no_bias": model(other_order, f"layer_norm({hidden}, self.norm.weight)"),
        },
    )
    field.assert_passed("other_order", "folded", "renamed")
    field.assert_failed("no_affine", "incorrect_numerical", "named norm.weight and norm.bias")
    field.assert_failed("no_bias", "incorrect_numerical")


def test_an_output_may_be_an_argument_in_any_place(race):
    field = race(
        "def get_inputs(): return list(torch.randn(2, 8, 64))\ndef run(a, b): return a * b + a",
        {
            "last": "def run(a, b, out): torch.addcmul(a, a, b, out=out)",
            "first": "def run(y, a, b): torch.addcmul(a, a, b, out=y)",
            "keyword": "def run(a, b, *, out): return torch.addcmul(a, a, b, out=out)",
            "partly": "def run(a, b, out): out[1:] = (a * b + a)[1:]",
            "adds_to_it": "def run(a, b, out): out += a * b + a",
        },
    )
    field.assert_passed("last", "first", "keyword")
    field.assert_failed("partly", "incorrect_numerical", "64 of 512 elements")
    field.assert_failed("adds_to_it", "incorrect_numerical", "its outputs, full of NaN, as out")


def test_only_an_input_that_is_declared_scratch_may_be_overwritten(race):
    reference = """
        def get_inputs(): return [torch.randn(16, 64), torch.randint(64, (16,))]
        def run(logits, target): return torch.nn.functional.cross_entropy(logits, target)
        KLEDGER_CHECK = {"scratch": ["logits"]}
    """
    kernel = """
        def run(logits, target):
            loss = torch.nn.functional.cross_entropy(logits, target)
            {}.zero_()
            return loss
    """
    field = race(reference, {name: kernel.format(name) for name in ("logits", "target")})
    field.assert_passed("logits")
    field.assert_failed("target", "policy_violation", '{"scratch": ["target"]}')


def test_a_backward_pass_is_written_by_hand_or_with_autograd(race):
    field = race(
        """
        def get_inputs(): return [torch.randn(8, 64, requires_grad=True), torch.randn(8, 64)]
        def run(x, g): return torch.autograd.grad(torch.nn.functional.silu(x), x, g)
        KLEDGER_CHECK = {"scratch": ["g"]}
        """,
        {
            "by_hand": "def run(x, g): return g * (s := x.sigmoid()) * (1 + x * (1 - s))",
            "autograd": "def run(x, g): (x * x.sigmoid()).backward(g); return x.grad",
            "overwrites": "def run(x, g): return torch.autograd.grad("
            "x * x.sigmoid() / 2, x, g.mul_(2))",
            "one_term": "def run(x, g): return g * x.sigmoid()",
        },
    )
    field.assert_passed("by_hand", "autograd", "overwrites")
    field.assert_failed("one_term", "incorrect_numerical")


def test_a_backward_pass_alone_is_given_what_the_forward_pass_saved(race):
    field = race(
        """
        def get_inputs(): return list(torch.randn(2, 8, 64))
        def run(x, g, y): return g * (1 - y * y)
        KLEDGER_CHECK = {"saved": lambda x, g: x.tanh()}
        """,
        {
            "saved": "def run(x, g, y): return g.addcmul(g * y, y, value=-1)",
            "recomputed": "def run(x, g, y): return g * (1 - x.tanh() ** 2)",
            "wrong": "def run(x, g, y): return g * (1 - y)",
        },
    )
    field.assert_passed("saved", "recomputed")
    field.assert_failed("wrong", "incorrect_numerical")


def test_a_sampler_is_judged_by_its_distribution(race):
    sampler = "def run(p): return ({} / torch.empty_like(p).exponential_()).argmax(1, True)"
    field = race(
        """
        def get_inputs(): return [(torch.randn(512, 32) * 2).softmax(1)]
        def run(p): return torch.multinomial(p, 1)
        KLEDGER_CHECK = {"compare": {"output": {"samples_from": "p"}}}
        """,
        {"race": sampler.format("p"), "cooler": sampler.format("p**1.3")},
    )
    field.assert_passed("race")
    field.assert_failed("cooler", "incorrect_numerical", "samples fall on the likeliest values")
