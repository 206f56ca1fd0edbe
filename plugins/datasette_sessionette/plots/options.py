"""What to draw. Options are named as in datasette-vega, so that its `#g.mark=…` links work."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from datasette_sessionette.plots import values
from sessionette import SessionetteError

MARKS = {"bar": "Bars", "line": "Line", "circle": "Scatter"}
TYPES = {
    "ordinal": "Label",
    "quantitative": "Number",
    "quantitative-bin": "Number, in ranges",
    "temporal": "Date or time",
}
_SYNONYMS = {"nominal": "ordinal", "temporal-bin": "temporal"}


class Options(NamedTuple):
    """A mark and the columns that place it. An axis without a column counts rows."""

    mark: str
    x_column: str
    x_type: str
    y_column: str
    y_type: str = "quantitative"
    color_column: str = ""
    size_column: str = ""

    @property
    def columns(self) -> tuple[str, str, str, str]:
        return self.x_column, self.y_column, self.color_column, self.size_column


def read(fragment: str, columns: Sequence[str], sample: Sequence[Sequence[Any]]) -> Options:
    """Read a URL fragment. What it leaves out is chosen to suit the sample rows."""
    given = {key.removeprefix("g."): value for key, value in parse_qsl(fragment)}
    types = {name: values.type_of([row[n] for row in sample]) for n, name in enumerate(columns)}
    named = {
        channel: _column(given.get(f"{channel}_column", ""), columns)
        for channel in ("x", "y", "color", "size")
    }
    if not (named["x"] or named["y"]):
        named["x"], named["y"] = _first_choice(types)

    def type_for(axis: str) -> str:
        if not named[axis]:
            return "quantitative"
        name = given.get(f"{axis}_type") or types[named[axis]]
        return _one_of(_SYNONYMS.get(name, name), TYPES)

    mark = _one_of(given.get("mark", "bar"), MARKS)
    x, y, color, size = named.values()
    return Options(mark, x, type_for("x"), y, type_for("y"), color, size)


def _column(name: str, columns: Sequence[str]) -> str:
    # datasette-vega adds `.label` to the name of a foreign key.
    for candidate in (name, name.removesuffix(".label")):
        if not candidate or candidate in columns:
            return candidate
    raise SessionetteError(f"These rows have no column `{name}` to chart.")


def _one_of(name: str, choices: Mapping[str, str]) -> str:
    if name not in choices:
        raise SessionetteError(f"A chart cannot use `{name}`. Use one of: {', '.join(choices)}.")
    return name


def _first_choice(types: Mapping[str, str]) -> tuple[str, str]:
    """Choose a query's first column and last number, or else count a table's rows over time."""
    first, *others = types
    times = [name for name in types if types[name] == "temporal"]
    numbers = [name for name in others if types[name] == "quantitative"]
    if times and first in ("id", "rowid", "number"):
        return times[0], "cost_usd" if "cost_usd" in numbers else ""
    return first, numbers[-1] if numbers else ""
