"""The one way to give SQL a list: as a single parameter that holds a JSON array."""

from collections.abc import Iterable

import msgspec


def values_of(parameter: str = "?") -> str:
    """Return a query for the values of the list that is bound to `parameter`."""
    return f"select value from json_each({parameter})"


def among(parameter: str = "?") -> str:
    """Return the SQL that tests a value against the list that is bound to `parameter`."""
    return f"in ({values_of(parameter)})"


AMONG = among()


def json_list(values: Iterable[object]) -> str:
    """Encode values as the parameter that `among` reads."""
    return msgspec.json.encode(list(values)).decode()
