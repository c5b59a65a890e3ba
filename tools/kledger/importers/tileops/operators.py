"""The benchmarks of PyTorch's own operators: convolutions, pooling, reductions, activations."""

from collections.abc import Iterator
from dataclasses import replace

from kledger.importers.tileops.libraries import Rivals, flaggems, pytorch
from kledger.importers.tileops.templates import Call, Template

_F = "torch.nn.functional"
_SIDES = {1: ["length"], 2: ["height", "width"], 3: ["depth", "height", "width"]}
_IMAGE = "batch channels height width"
_WIDENED = {"torch": "PyTorch is made to copy its input to fp32 first, in a kernel of its own"}


def _convolution(rank: int) -> Template:
    sides = _SIDES[rank]
    outputs = [f"out_{side}" for side in sides]
    window = {
        key: " ".join([key] * rank) for key in ("stride", "padding", "dilation")
    }  # The same along each side.
    return Template(
        source=f"Conv{rank}dFwdOp",
        title=f"Convolution, {rank}D",
        family="convolution",
        computes=f"conv{rank}d, channels first",
        inputs=f"input[batch channels {' '.join(sides)}]"
        f" weight[filters group_channels{' kernel' * rank}] bias?[filters]",
        outputs=f"output[batch filters {' '.join(outputs)}]",
        read={"c_out": "filters", **dict.fromkeys(("kd", "kh", "kw"), "kernel")}
        | window
        | {"groups": "groups"},
        defaults={"stride": 1, "padding": 0, "dilation": 1, "groups": 1},
        derived={"group_channels": "channels // groups"}
        | {
            f"out_{side}": f"({side} + 2 * padding - dilation * (kernel - 1) - 1) // stride + 1"
            for side in sides
        },
        rivals=pytorch(f"{_F}.conv{rank}d") | flaggems(f"conv{rank}d"),
        note="TileOPs is autotuned. The benchmark does not turn on cuDNN's own search."
        + " TileOPs may keep its repacked weights between calls." * (rank == 1),
    )


def _pooling(kind: str, rank: int, indices: bool = False) -> Template:
    sides = _SIDES[rank]
    shape = f"batch channels {' '.join(f'out_{side}' for side in sides)}"
    rivals = pytorch(f"{_F}.{kind}_pool{rank}d", "torch-ref")
    rivals["cudnn"] = Call("cudnn", "the backend API's resample operation")
    if kind == "avg" or indices:
        rivals |= flaggems("max_pool2d_with_indices" if indices else "avg_pool2d")
    else:
        rivals["flaggems"] = "FlagGems' max pooling also writes the indices"
    dilation = {"dilation": "dilation"} if (kind, rank) == ("max", 1) else {}
    reach = "dilation * " * bool(dilation)
    keys = {"kernel_size": "kernel", "stride": "stride", "padding": "padding"}
    return Template(
        source=f"{kind.title()}Pool{rank}d{'Indices' * indices}FwdOp",
        title=f"{'Max' if kind == 'max' else 'Average'} pooling, {rank}D"
        + ", with indices" * indices,
        family="pooling",
        computes=f"{kind}_pool{rank}d, channels first",
        inputs=f"input[batch channels {' '.join(sides)}]",
        outputs=f"output[{shape}]" + f" indices:int64[{shape}]" * indices,
        read={key: " ".join(f"{axis}_{side[0]}" for side in sides) for key, axis in keys.items()}
        | dilation
        | {"ceil_mode": "ceil"},
        defaults={"ceil_mode": 0} | dict.fromkeys(dilation, 1),
        derived={
            f"out_{side}": f"({side} + 2 * padding_{s} - {reach}(kernel_{s} - 1) - 1"
            f" + ceil * (stride_{s} - 1)) // stride_{s} + 1"
            for side, s in ((side, side[0]) for side in sides)
        },
        flops="0",
        rivals=rivals,
    )


def _adaptive_pooling(kind: str, indices: bool = False) -> Template:
    shape = "batch channels out_height out_width"
    return Template(
        source=f"Adaptive{kind.title()}Pool2d{'Indices' * indices}FwdOp",
        title=f"Adaptive {'max' if kind == 'max' else 'average'} pooling, 2D"
        + ", with indices" * indices,
        family="pooling",
        computes=f"adaptive_{kind}_pool2d, channels first",
        inputs=f"input[{_IMAGE}]",
        outputs=f"output[{shape}]" + f" indices:int64[{shape}]" * indices,
        read={"output_size": "out_height out_width"},
        flops="0",
        rivals=pytorch(f"{_F}.adaptive_{kind}_pool2d", "torch-ref"),
    )


def _image_norm(kind: str, read: dict[str, str]) -> Template:
    return Template(
        source=f"{kind.title()}NormFwdOp",
        title=f"{kind.title()}Norm",
        family="norm",
        computes=f"{kind}_norm, channels first",
        inputs=f"x[{_IMAGE}] weight?[channels] bias?[channels]",
        outputs=f"y[{_IMAGE}]",
        read=read,
        rivals=pytorch(f"{_F}.{kind}_norm") | flaggems("group_norm"),
    )


def _reductions(source: str, title: str, rivals: Rivals, results: str = "y") -> Iterator[Template]:
    """One for each choice of axes to reduce."""
    forms: list[tuple[str, object, str, str]] = [
        ("each row", -1, "rows columns", "rows"),
        ("each row", -1, "batch rows columns", "batch rows"),
        ("each column", 0, "rows columns", "columns"),
        ("the batch", 0, "batch rows columns", "rows columns"),
        ("each row of all batches", [0, 2], "batch rows columns", "rows"),
    ]
    for what, dim, before, after in forms:
        details = f", over {what}" if dim != -1 else ", batched" * ("batch" in before)
        yield Template(
            source=f"{source}FwdOp",
            title=f"{title}{details}",
            family="reduction",
            computes=f"{title.lower()} over {what}",
            inputs=f"x[{before}]",
            outputs=" ".join(f"{result}[{after}]" for result in results.split()),
            defaults={"dim": -1},
            when={"dim": dim},
            flops=None if source == "Sum" else "0",  # The roofline would take each for a sum.
            rivals=rivals,
        )


def _widened(symbol: str, in_flaggems: str) -> Rivals:
    """torch.compile fuses the copy away."""
    return pytorch(f"torch.{symbol}") | _WIDENED | flaggems(in_flaggems)


_NORM = "linalg.vector_norm", "vector_norm"
_REDUCTIONS = [
    *_reductions("Sum", "Sum", _widened("sum", "sum_dim")),
    *_reductions("Mean", "Mean", _widened("mean", "mean_dim")),
    *_reductions("Prod", "Product", _widened("prod", "prod_dim")),
    *_reductions("Std", "Standard deviation", _widened("std", "std")),
    *_reductions("Var", "Variance", _widened("var", "var_dim")),
    *_reductions(
        "VarMean", "Variance and mean", _widened("var, torch.mean", "var_mean"), "variance mean"
    ),
    *_reductions("L1Norm", "L1 norm", _widened(*_NORM)),
    *_reductions("L2Norm", "L2 norm", _widened(*_NORM)),
    *_reductions("InfNorm", "Infinity norm", _widened(*_NORM)),
    *_reductions("Amax", "Maximum", pytorch("torch.amax") | flaggems("amax")),
    *_reductions("Amin", "Minimum", pytorch("torch.amin")),
    *_reductions("Argmax", "Argmax", pytorch("torch.argmax") | flaggems("argmax"), "y:int64"),
    *_reductions("Argmin", "Argmin", pytorch("torch.argmin") | flaggems("argmin"), "y:int64"),
    *_reductions("Any", "Any", pytorch("torch.any") | flaggems("any_dims")),
    *_reductions("All", "All", pytorch("torch.all") | flaggems("all_dims")),
    *_reductions("CountNonzero", "Count of nonzeros", pytorch("torch.count_nonzero"), "y:int64"),
    *_reductions("LogSumExp", "LogSumExp", pytorch("torch.logsumexp")),
]


def _same_shape(
    source: str, title: str, family: str, rivals: Rivals, *forms: str
) -> list[Template]:
    """The first form is the plain one."""
    name = "x" if family in ("softmax", "scan") else "input"
    return [
        Template(
            source=f"{source}FwdOp",
            title=title + ", batched" * bool(number),
            name=f"{title} forward{' batched' * bool(number)}",
            family=family,
            computes=title.lower() + " along each row" * (name == "x"),
            inputs=f"{name}[{form}]",
            outputs=f"y[{form}]",
            rivals=rivals,
        )
        for number, form in enumerate(forms)
    ]


def _activation(source: str, title: str, symbol: str, form: str = "rows columns") -> Template:
    return _same_shape(source, title, "activation", pytorch(symbol), form)[0]


def _softmax(source: str, title: str, name: str) -> list[Template]:
    rivals = pytorch(f"{_F}.{name}") | flaggems(name)
    forms = _same_shape(source, title, "softmax", rivals, "rows columns", "batch rows columns")
    return [replace(form, flops=None if name == "softmax" else "0") for form in forms]


def _binary(name: str, title: str) -> list[Template]:
    plain = _same_shape(
        name.title(), title, "elementwise", pytorch(f"torch.{name}"), "rows columns"
    )
    return [
        replace(plain[0], computes=name, inputs="input[rows columns] other[rows columns]"),
        replace(
            plain[0],
            title=f"{title}, by channel",
            name="",
            inputs=f"input[{_IMAGE}] other[channels 1 1]",
            outputs=f"y[{_IMAGE}]",
        ),
    ]


TEMPLATES = [
    *map(_convolution, _SIDES),
    *(_pooling("avg", rank) for rank in _SIDES),
    *(_pooling("max", rank, indices) for rank in _SIDES for indices in (False, True)),
    _adaptive_pooling("avg"),
    _adaptive_pooling("max"),
    _adaptive_pooling("max", indices=True),
    _image_norm("group", {"num_groups": "groups"}),
    # The benchmark passes no running statistics, whatever a row says.
    _image_norm("instance", {"running_mean_shape": "_", "running_var_shape": "_"}),
    *_REDUCTIONS,
    *_softmax("Softmax", "Softmax", "softmax"),
    *_softmax("LogSoftmax", "Log softmax", "log_softmax"),
    *_same_shape("Cumsum", "Cumulative sum", "scan", _widened("cumsum", "cumsum"), "rows columns"),
    *_same_shape(
        "Cumprod", "Cumulative product", "scan", pytorch("torch.cumprod") | _WIDENED, "rows columns"
    ),
    replace(
        _activation("Dropout", "Dropout", f"{_F}.dropout"),
        family="elementwise",
        computes="dropout with p = 0.5",
        when={"p": 0.5, "training": True},
        note="PyTorch also writes the mask that its backward pass needs.",
    ),
    _activation("Relu", "ReLU", f"{_F}.relu"),
    _activation("Gelu", "GELU", f"{_F}.gelu"),
    _activation("Silu", "SiLU", f"{_F}.silu"),
    _activation("Elu", "ELU", f"{_F}.elu"),
    _activation("Selu", "SELU", f"{_F}.selu"),
    _activation("Softplus", "Softplus", f"{_F}.softplus"),
    _activation("Sigmoid", "Sigmoid", "torch.sigmoid"),
    _activation("Tanh", "Tanh", "torch.tanh"),
    _activation("Hardswish", "Hardswish", f"{_F}.hardswish", _IMAGE),
    _activation("Hardsigmoid", "Hardsigmoid", f"{_F}.hardsigmoid", _IMAGE),
    _activation("Mish", "Mish", f"{_F}.mish", _IMAGE),
    _activation("LeakyRelu", "Leaky ReLU", f"{_F}.leaky_relu", _IMAGE),
    replace(
        _activation("Prelu", "PReLU", f"{_F}.prelu", _IMAGE),
        inputs=f"input[{_IMAGE}] weight[channels]",
    ),
    *_binary("add", "Addition"),
    *_binary("mul", "Multiplication"),
]
