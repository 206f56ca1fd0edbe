"""Reads a cell as a label, a number or a local time, and words it."""

import math
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sessionette import formatting

_YEAR_OR_MONTH = re.compile(r"(\d{4})(-\d\d)?")
_LEAST_MILLISECONDS = 1e11  # as seconds, this would be in the year 5138


class Measure(NamedTuple):
    """A column of amounts, whose name tells its unit."""

    name: str

    @property
    def is_rate(self) -> bool:
        """Whether it holds percentages, which cannot be added up."""
        return "percent" in self.name

    def combine(self, amounts: Sequence[float]) -> float:
        return math.fsum(amounts) / (len(amounts) if self.is_rate else 1)

    def text(self, amount: float) -> str:
        if "_usd" in self.name:
            return "-" * (amount < 0) + formatting.dollars(abs(amount))
        if self.name == "tokens" and amount > 0:
            return formatting.compact(amount)
        return number_text(amount) + "%" * self.is_rate

    def short_text(self, amount: float) -> str:
        """Word a round amount, for an axis."""
        digits = formatting.compact(abs(amount))
        if float(f"{amount:.3g}") != round(amount, 10):
            digits = number_text(abs(amount))
        return "-" * (amount < 0) + "$" * ("_usd" in self.name) + digits + "%" * self.is_rate


def number_text(amount: float) -> str:
    if 0 < abs(amount) < 1:
        return f"{amount:.3g}"
    return f"{amount:,.2f}".rstrip("0").removesuffix(".")


def label(cell: Any) -> str:
    return "unknown" if cell in (None, "") else str(cell)


def number(cell: Any) -> float | None:
    """Return a cell as a finite number, or None if it is none."""
    try:
        return float(cell) if math.isfinite(float(cell)) else None
    except (TypeError, ValueError):
        return None


def moment(cell: Any) -> datetime | None:
    """Return a cell as a local time, or None. A date or time without a zone is local already."""
    try:
        if match := _YEAR_OR_MONTH.fullmatch(str(cell)):
            cell = f"{match[1]}{match[2] or '-01'}-01"
        if isinstance(cell, int | float):
            time = datetime.fromtimestamp(cell / (1000 if cell >= _LEAST_MILLISECONDS else 1), UTC)
        else:
            time = datetime.fromisoformat(cell)
        return time.astimezone().replace(tzinfo=None) if time.tzinfo else time
    except (TypeError, ValueError, OverflowError, OSError):
        return None


def type_of(cells: Sequence[Any]) -> str:
    """Guess a column's type from some of its cells."""
    known = [cell for cell in cells if cell is not None]
    if known and all(isinstance(cell, int | float) for cell in known):
        return "quantitative"
    return "temporal" if known and all(map(moment, known)) else "ordinal"


READERS = {"ordinal": label, "quantitative": number, "quantitative-bin": number, "temporal": moment}
