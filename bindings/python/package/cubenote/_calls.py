"""From Python's values to the command layer's, and back."""

from __future__ import annotations

import json
import keyword
import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, Callable

from . import _native


class _Message:
    """What cubenote has to say. Its place is in the input, counted from 1, if it has one."""

    kind: str
    message: str
    hint: str | None
    line: int | None
    column: int | None

    def _take(self, said: Mapping[str, Any]) -> None:
        for key in ("kind", "message", "hint", "line", "column"):
            setattr(self, key, said[key])


class Error(_Message, ValueError):
    """Unreadable moves, or an option's value that cubenote refuses (of the kind `usage`)."""


class Note(_Message, UserWarning):
    """A choice between two readings, or an error that has no place among the results."""


class Outcome(dict[str, Any]):
    """What a command line has printed. Each key is an attribute too."""

    @property
    def stdout(self) -> Any:
        """Text, or the bytes of a PNG."""
        return self["stdout"]

    @property
    def stderr(self) -> str:
        return str(self["stderr"])

    @property
    def status(self) -> int:
        return int(self["status"])


def run(args: Iterable[str | os.PathLike[str]], input: str | bytes = "") -> Outcome:
    """Runs any command line, such as ["count", "-m", "stm"], with `input` as standard input."""
    if isinstance(args, (str, bytes)) or not isinstance(args, Iterable):
        raise TypeError('`args` is a list of words, as in ["count", "R U"]')
    if not isinstance(input, (str, bytes)):
        raise TypeError(f"`input` is text or bytes, not {type(input).__name__}")
    words = [_word("args", word) for word in args]
    out, stderr, status = _native.run(words, input.encode() if isinstance(input, str) else input)
    return Outcome(stdout=out if out[:1] == b"\x89" else out.decode(), stderr=stderr, status=status)


def _words(said: Mapping[str, Any]) -> str:
    place = f"{said['line']}:{said['column']}: " if said["line"] else ""
    return f"{place}{said['message']}" + (f"; {said['hint']}" if said["hint"] else "")


def _word(name: str, value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, (int, float)) and not isinstance(value, bool):
        return str(value)
    raise TypeError(f"`{name}` cannot be {type(value).__name__}")


def _option(name: str, value: object) -> bool | str | list[str]:
    if isinstance(value, (bool, str)):
        return value
    if isinstance(value, Mapping):
        return [f"{_word(name, key)}={_word(name, item)}" for key, item in value.items()]
    if isinstance(value, (list, tuple)):
        return [_word(name, item) for item in value]
    return _word(name, value)


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        # With no key at all, `{}` would read as an empty group of moves.
        return json.dumps(dict(value) or {"sequence": None}, ensure_ascii=False, default=str)
    raise TypeError(f"the input is text, a record or a list of them, not {type(value).__name__}")


def _input(value: object) -> str | list[str]:
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes, Mapping)):
        return [_text(item) for item in value]
    return _text(value)


def python_name(name: str) -> str:
    """The keyword for an option."""
    name = name.replace("-", "_")
    return f"{name}_" if keyword.iskeyword(name) else name


_decode = json.JSONDecoder().raw_decode


def _function(command: Mapping[str, Any]) -> Callable[..., Any]:
    name, before_input = command["name"], len(command["arguments"])
    takes_input = command["takes_input"]

    def function(*arguments: object, **options: object) -> Any:
        texts = None
        if takes_input and len(arguments) == before_input + 1:
            last = arguments[-1]
            texts, arguments = last if type(last) is str else _input(last), arguments[:-1]
        words = (
            [_word("an argument", it) for it in arguments if it is not None] if arguments else []
        )
        given = (
            [(key, _option(key, value)) for key, value in options.items() if value is not None]
            if options
            else []
        )
        text, notes, is_error = _native.call(name, words, given, texts)
        value = _decode(text)[0]
        if is_error:
            error = Error(_words(value))
            error._take(value)
            raise error
        for said in json.loads(notes) if notes else ():
            note = Note(_words(said))
            note._take(said)
            warnings.warn(note, stacklevel=2)
        return value

    function.__name__ = function.__qualname__ = name
    function.__module__ = "cubenote"
    options = (f"{python_name(it['name'])}: {it['help']}" for it in command["options"])
    function.__doc__ = "\n".join([f"{command['about']}.", "", *options])
    return function


COMMANDS: list[dict[str, Any]] = json.loads(_native.describe())
FUNCTIONS = {python_name(command["name"]): _function(command) for command in COMMANDS}
