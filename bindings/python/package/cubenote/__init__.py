"""Read, count, normalise and execute twisty-puzzle notation.

Each command of `cubenote` is a function here. Its options are keywords, and it returns what the
command prints with --json.
"""

from . import _calls, _native
from ._calls import Error, Note, Outcome, run

__version__ = _native.VERSION
__all__ = ["Error", "Note", "Outcome", "run", *_calls.FUNCTIONS]

globals().update(_calls.FUNCTIONS)
