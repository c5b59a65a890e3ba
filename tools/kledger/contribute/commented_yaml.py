"""A draft as YAML, each field with its schema's description. None is a blank to fill in."""

from collections.abc import Iterator
from typing import Any

import yaml

from kledger.records.drafts import AUTO
from kledger.records.schema import Schema, child_schema, schema_of
from kledger.records.yaml_writer import dump_yaml

_COMMENT_COLUMN = 44
# `add` works these out from the files that the draft names.
_FILLED_BY_ADD = {"digest", "contentDigest", "sizeBytes"}
_EXAMPLES = {"axes": "{rows: {role: variable, type: integer}}", "shape": "[8, 4096]"}


def commented(manifest: dict[str, Any]) -> str:
    lines = (
        f"{code:<{_COMMENT_COLUMN}}  # {comment}" if comment else code
        for code, comment in _mapping(manifest, schema_of(manifest["kind"]), is_top=True)
    )
    return "\n".join(lines) + "\n"


def _mapping(
    fields: dict[str, Any], schema: Schema, is_top: bool = False
) -> Iterator[tuple[str, str]]:
    for key, value in fields.items():
        child, name = child_schema(schema, key), _inline(key)
        comment = "" if is_top else _comment(child)
        if is_top and key == "metadata" and value["name"].startswith(AUTO):
            yield "metadata:", ""
            yield f"  name: {value['name']}", "kledger add names it after its spec."
        elif value is None:
            example = f" Such as: {_EXAMPLES[key]}" if key in _EXAMPLES else ""
            yield f"{name}:", f"FILL IN. {comment}{example}"
        elif isinstance(value, dict) and value:
            yield f"{name}:", comment
            yield from ((f"  {code}", said) for code, said in _mapping(value, child))
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            yield f"{name}:", comment
            for item in value:
                for number, (code, said) in enumerate(_mapping(item, child["items"])):
                    yield f"{'    ' if number else '  - '}{code}", said
        else:
            yield f"{name}: {_inline(value)}", comment
    for key, child in schema.get("properties", {}).items():
        if key not in fields and key not in _FILLED_BY_ADD:
            yield f"# {key}:", _comment(child)


def _comment(schema: Schema) -> str:
    words = str(schema.get("description", ""))
    if "enum" in schema:
        return f"{words} One of: {', '.join(schema['enum'])}."
    if schema.get("x-duration"):
        return f"{words} Such as: 41.2 us"
    return f"{words} A name will do." if "x-refers-to" in schema else words


def _inline(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, str) and not value.isprintable():
        return yaml.safe_dump(value, default_style='"', width=2**30).strip()
    if value == {}:
        return "{}"
    return dump_yaml([value]).strip()[1:-1]
