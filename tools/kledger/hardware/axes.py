"""Axes and shapes as people write them. The site's query.js reads sizes the same way."""

import re

# By the name that the formulas use.
_SYNONYMS = {
    "b": "batch_size batch bs bsz",
    "s": "seq_len sequence_length seq_length sequence seq",
    "skv": "kv_len context context_length ctx",
    "h": "hidden_size hidden hidden_dim d_model",
    "heads": "num_heads n_head n_heads num_q_heads num_qo_heads num_attention_heads",
    "kvheads": "num_kv_heads n_kv_heads num_key_value_heads",
    "d": "head_dim head_size",
    "k": "in_features",
    "n": "out_features",
    "vocab": "vocab_size",
}
_GROUPS = {axis: [axis, *names.replace("_", "").split()] for axis, names in _SYNONYMS.items()}
_AXIS_BY_NAME = {name: axis for axis, names in _GROUPS.items() for name in names}
_AMBIGUOUS_LETTERS = "s", "h", "d"  # In a record, h may also be a height or a count of heads.

_SIZE = re.compile(r"[0-9]{1,15}|[0-9]{1,3}([,_][0-9]{3}){1,4}|[0-9]{1,6}[km]")
_NAME = re.compile(r"(?<![^\s,;])([^\s,;=]++)\s*+=")
_MULTIPLES = {"k": 2**10, "m": 2**20}


def axis_named(spelling: str) -> str:
    """`ctx` and `Context_Length` are both `skv`. An unknown name only loses its capitals."""
    return _AXIS_BY_NAME.get(spelling.lower().replace("_", ""), spelling.lower())


def synonym_groups() -> list[list[str]]:
    """Without underscores, for finding a record's axes. Most call a context `seq_len` too."""
    groups = [*_GROUPS.values(), _GROUPS["s"] + _GROUPS["skv"]]
    return [[name for name in group if name not in _AMBIGUOUS_LETTERS] for group in groups]


def size_of(text: str) -> int | None:
    """`4096`, `4,096` or `4k`; `1m` is 2^20. None for what is no size."""
    if not _SIZE.fullmatch(text := text.strip().lower()):
        return None
    return int(re.sub("[,_km]", "", text)) * _MULTIPLES.get(text[-1], 1)


def _sizes(texts: list[str]) -> list[int]:
    """Empty unless each is a size."""
    sizes = [size for size in map(size_of, texts) if size is not None]
    return sizes if len(sizes) == len(texts) else []


def dimensions(text: str) -> list[int]:
    """`4096`, `16x4096`, `16,4096` or `[16, 4096]`. Empty for anything else."""
    inner = text.strip("[]()").removesuffix(",")
    separator = "[xX×*]" if re.search("[xX×*]", inner) else ","
    return _sizes([text]) or _sizes(re.split(separator, inner))


def named_sizes(text: str) -> dict[str, list[int]]:
    """`m=1,16 N=4k`, with names in lower case. Raises ValueError, with a message for the user."""
    before, *pairs = _NAME.split(text.strip(" ,;").lower())
    found: dict[str, list[int]] = {}
    for name, listed in zip(pairs[::2], pairs[1::2], strict=True):
        if name in found:
            raise ValueError(f"the axis {name} is given twice")
        # Here a comma separates sizes, so the 096 of 4,096 must not pass for one.
        is_grouped = re.search(",0[0-9]", listed)
        found[name] = [] if is_grouped else _sizes(listed.strip(" ,;").split(","))
    if before or not all(found.values()):
        raise ValueError("write each axis with a whole number, as in m=4096 or context=128k")
    return found


def named_shape(text: str) -> dict[str, int]:
    """`named_sizes`, with one size for each axis."""
    found = named_sizes(text)
    if several := [name for name, sizes in found.items() if sizes[1:]]:
        raise ValueError(f"give one whole number for {several[0]}, with no comma in it")
    return {name: sizes[0] for name, sizes in found.items()}
