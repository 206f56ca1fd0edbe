"""Canned queries: each is a `.sql` file that answers one question, described in its header."""

import re
import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import urlencode

from sessionette import dates, locations
from sessionette.db import macros, sql
from sessionette.db.filters import CANNED_KEYS
from sessionette.db.sql import Result
from sessionette_ingest.errors import SessionetteError, UsageError

_HEADER = re.compile(r"(?:\s*--.*\n)*")
_FIELD = re.compile(r"^\s*--\s*(\w+):(.*(?:\n--  .*)*)", re.MULTILINE)
_QUOTED_OR_PARAMETER = re.compile(r"'[^']*'|\"[^\"]*\"|--.*|/\*(?s:.*?)\*/|:(\w+)")


@dataclass(frozen=True)
class CannedQuery:
    """A query read from a `.sql` file, with its macros expanded."""

    name: str
    title: str
    description: str
    sql: str
    chart: str | None  # a URL fragment, such as `g.mark=bar&g.x_column=day`
    path: Path

    @property
    def parameters(self) -> list[str]:
        """The names of its parameters: its own first, then the common filters."""
        names = parameters_of(self.sql)
        return [n for n in names if n not in CANNED_KEYS] + [n for n in CANNED_KEYS if n in names]

    def run(self, connection: sqlite3.Connection, values: Mapping[str, str]) -> Result:
        """Run the query. A parameter that is not given is empty, and an unknown one is refused."""
        if unknown := values.keys() - set(self.parameters):
            takes = ", ".join(self.parameters) or "none"
            raise UsageError(f"{self.name} has no parameter `{min(unknown)}`. It takes: {takes}.")
        check_dates(values)
        return sql.run(connection, self.sql, dict.fromkeys(self.parameters, "") | dict(values))


def load(folders: Iterable[str] = ()) -> dict[str, CannedQuery]:
    """Return the canned queries by name. The user's, in `folders`, can replace those we ship."""
    return _shipped() | {name: q for folder in folders for name, q in _in(Path(folder)).items()}


@cache
def _shipped() -> dict[str, CannedQuery]:
    return _in(locations.shipped("canned_queries"))


def _in(folder: Path) -> dict[str, CannedQuery]:
    return {path.stem: _read(path) for path in sorted(folder.glob("[!.]*.sql"))}


def parameters_of(statement: str) -> list[str]:
    """List the `:name` parameters of a statement, ignoring quoted text and comments."""
    return list(dict.fromkeys(filter(None, _QUOTED_OR_PARAMETER.findall(statement))))


def check_dates(values: Mapping[str, str]) -> None:
    """Raise a usage error if `since` or `until` is not a date.

    Left to SQLite, the error would say only that a function raised an exception.
    """
    dates.since(values.get("since", ""), dates.local_now())
    dates.until(values.get("until", ""), dates.local_now())


def _read(path: Path) -> CannedQuery:
    try:
        text = path.read_text("utf-8-sig")
    except (OSError, ValueError) as error:
        raise SessionetteError(f"Cannot read the query {path}: {error}.") from error
    header = "".join(_HEADER.findall(text)[:1])
    fields = {
        name.lower(): " ".join(value.replace("\n--", " ").split())
        for name, value in _FIELD.findall(header)
    }
    statement = text[len(header) :].strip().rstrip(";")
    return CannedQuery(
        name=path.stem,
        title=fields.get("title") or path.stem.replace("_", " ").capitalize(),
        description=fields.get("description", ""),
        sql=macros.expand(statement),
        chart=_chart(fields["chart"], path) if "chart" in fields else None,
        path=path,
    )


def _chart(preset: str, path: Path) -> str:
    """Turn a header's `chart` field into the URL fragment that draws it."""
    mark, *channels = preset.split() or [""]
    options = {"g.mark": mark}
    for channel in channels:
        match = re.fullmatch(r"(x|y|color|size)=([^:]+)(?::([\w-]+))?", channel)
        if not match:
            raise SessionetteError(
                f"{path}: cannot read `{channel}` in the chart. "
                "Write it like `bar x=day:temporal y=calls color=tool`."
            )
        axis, column, kind = match.groups()
        options[f"g.{axis}_column"] = column
        if axis in ("x", "y"):
            options[f"g.{axis}_type"] = kind or ("ordinal" if axis == "x" else "quantitative")
    return urlencode(options)
