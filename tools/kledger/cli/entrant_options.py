"""Options that say who wrote a submission's samples."""

from typing import Annotated

import typer

from kledger.formatting import token

_MOST_SETTINGS, _LONGEST_NAME, _LONGEST_VALUE = 30, 100, 200


def _name(text: str | None) -> str | None:
    if text is not None and not 0 < len(text := " ".join(text.split())) <= _LONGEST_NAME:
        raise typer.BadParameter(f"give a name of 1 to {_LONGEST_NAME} characters")
    return text


EntrantOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", callback=_name, help="The model or agent, as its board names it."),
]
SettingOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=VALUE", help="The entrant's, such as temperature=0.7; repeatable."),
]


def settings_of(pairs: list[str] | None) -> dict[str, str]:
    found: dict[str, str] = {}
    for pair in pairs or ():
        name, _, value = map(str.strip, pair.partition("="))
        is_sound = name and 0 < len(value) <= _LONGEST_VALUE and len(found) < _MOST_SETTINGS
        if not is_sound or found.setdefault(token(name), value) != value:
            raise typer.BadParameter(
                f'"{pair[:80]}": give NAME=VALUE, each name once, for at most {_MOST_SETTINGS} '
                f"settings of {_LONGEST_VALUE} characters",
                param_hint="--setting",
            )
    return found
