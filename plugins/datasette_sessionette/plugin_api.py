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
    datasette.hookimpl(function)
    return function


def last_hookimpl(function: F) -> F:
    """Runs after Datasette's own."""
    datasette.hookimpl(function, trylast=True)
    return function


def wrapping_hookimpl(function: F) -> F:
    """A generator that is sent the results of all the others, and returns those that count."""
    datasette.hookimpl(function, wrapper=True)
    return function
