"""What every hook needs from Datasette, with types."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import datasette

if TYPE_CHECKING:
    from datasette.app import Datasette
else:
    Datasette = Any  # plugins are loaded while datasette.app is still being imported

__all__ = ["Datasette", "hookimpl", "last_hookimpl", "wrapping_hookimpl"]

F = TypeVar("F", bound=Callable[..., Any])


def hookimpl(function: F) -> F:
    """Mark a function as a Datasette hook, keeping its type."""
    datasette.hookimpl(function)
    return function


def last_hookimpl(function: F) -> F:
    """Mark a function as a hook that runs after Datasette's own."""
    datasette.hookimpl(function, trylast=True)
    return function


def wrapping_hookimpl(function: F) -> F:
    """Mark a generator as a hook that wraps all other implementations.

    It is sent their results, and returns the results that Datasette should use.
    """
    datasette.hookimpl(function, wrapper=True)
    return function
