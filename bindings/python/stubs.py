"""Prints package/cubenote/__init__.pyi, from the commands of the installed package."""

from __future__ import annotations

from typing import Any

from cubenote._calls import COMMANDS, python_name

HEAD = """\
# Written by stubs.py. Do not edit.
from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any

from ._calls import Error as Error
from ._calls import Note as Note
from ._calls import Outcome as Outcome
from ._calls import run as run

__version__: str

_Word = str | float | PathLike[str]
_Value = _Word | list[Any] | tuple[_Word, ...] | Mapping[str, str] | None
_Input = str | Mapping[str, Any] | Iterable[str | Mapping[str, Any]]
"""
TAKES = {
    "flag": "bool = ...",
    "flag_or_value": "bool | str = ...",
    "value": "_Value = ...",
    "values": "_Value = ...",
}
# The input and the options decide between one result, none and a list.
GIVES = {"results": "Any", "list": "list[dict[str, Any]]", "text": "str"}


def stub(command: dict[str, Any]) -> str:
    parameters = [
        f"{python_name(argument['name'])}: _Word{'' if argument['is_required'] else ' = ...'}"
        for argument in command["arguments"]
    ]
    parameters += ["input: _Input = ..."] * command["takes_input"]
    parameters += ["/"] * bool(parameters) + ["*"] * bool(command["options"])
    parameters += [f"{python_name(it['name'])}: {TAKES[it['takes']]}" for it in command["options"]]
    lines = "".join(f"\n    {parameter}," for parameter in parameters) + "\n" * bool(parameters)
    name, gives = python_name(command["name"]), GIVES[command["gives"]]
    return f'def {name}({lines}) -> {gives}:\n    """{command["about"]}."""\n'


if __name__ == "__main__":
    print("\n".join([HEAD, *map(stub, COMMANDS)]), end="")
