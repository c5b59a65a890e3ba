"""Records as YAML that reads the same under the 1.1 and the 1.2 rules."""

import re
from typing import Any

import yaml

from kledger.records.definitions import Environment, Protocol
from kledger.records.parsers.strict_yaml import OLD_LINE_BREAKS
from kledger.records.record import Record
from kledger.records.schema import Schema, child_schema, schema_of

# PyYAML quotes what 1.1 would misread, except y and n. The rest is what only 1.2 reads as numbers.
_MISREAD = re.compile(r"[ynYN]|[-+]?\.?[0-9][0-9.]*([eE][-+]?[0-9]+)?|0o[0-7]+")


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    style = '"' if OLD_LINE_BREAKS.search(text) else "'" if _MISREAD.fullmatch(text) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: _Dumper, items: list[Any]) -> yaml.SequenceNode:
    flat = not any(isinstance(item, dict | list) for item in items)
    flat &= not any(str(item).startswith("sha256:") for item in items)  # One digest to a line.
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=flat)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)


def _in_schema_order(value: Any, schema: Schema, sort_maps: bool) -> Any:
    if isinstance(value, list):
        return [_in_schema_order(item, schema.get("items", {}), sort_maps) for item in value]
    if not isinstance(value, dict):
        return value
    keys = schema.get("properties") or (sorted(value) if sort_maps else value)
    return {
        key: _in_schema_order(value[key], child_schema(schema, key), sort_maps)
        for key in keys
        if key in value
    }


def dump_yaml(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)


def record_yaml(record: Record, sort_maps: bool = False) -> str:
    """Fields in the schema's order. Axes keep their author's order; shared records are sorted."""
    sort_maps |= isinstance(record, Protocol | Environment)
    return dump_yaml(_in_schema_order(record.manifest, schema_of(record.kind), sort_maps))
