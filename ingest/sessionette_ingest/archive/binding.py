"""The one way to give SQL a list: as a single parameter that holds a JSON array."""

from collections.abc import Iterable

import msgspec


def among(parameter: str = "?") -> str:
    """Return the SQL that tests a value against the list which is bound to `parameter`."""
    return f"in (select value from json_each({parameter}))"


AMONG = among()


def json_list(values: Iterable[object]) -> str:
    """Encode values as the parameter that `among` reads."""
    return msgspec.json.encode(list(values)).decode()
