"""The options of a search, checked in one place for the terminal, the web, MCP and Python."""

from dataclasses import dataclass, fields
from typing import Literal, get_args

from sessionette_ingest.errors import UsageError

Sort = Literal["relevance", "newest"]
Depth = Literal["auto", "summary", "full"]
Stage = Literal["auto", "1", "2"]
Mode = Literal["auto", "text", "vector", "hybrid"]

CHOICES: dict[str, tuple[str, ...]] = {
    "sort": get_args(Sort),
    "depth": get_args(Depth),
    "stage": get_args(Stage),
    "mode": get_args(Mode),
}


@dataclass(frozen=True)
class SearchOptions:
    """How a query is matched, which of its results to give, and how much of each."""

    limit: int | None = 10  # None or 0 for all
    offset: int = 0
    sort: Sort = "relevance"
    depth: Depth = "auto"
    context: int | None = 2  # lines around a match; None for one short run of text
    stage: Stage = "auto"
    mode: Mode = "auto"
    exact: bool = False
    case_sensitive: bool = False
    all_words: bool = False
    exclude_thinking: bool = False
    exclude_tool_results: bool = False
    only_cut: bool = False  # list the sessions that the search leaves out, in place of the others
    # The front end sets these, by what it will show.
    hits: int = 3
    facets: bool = True

    def __post_init__(self) -> None:
        for name, unset in (("limit", None), ("offset", 0), ("context", None)):
            value = getattr(self, name)
            if value != unset and not (isinstance(value, int) and value >= 0):
                raise UsageError(f"`{name}` must be a whole number of 0 or more, not `{value}`.")
        object.__setattr__(self, "limit", self.limit or None)
        object.__setattr__(self, "stage", str(self.stage))  # JSON gives it as a number
        for name, choices in CHOICES.items():
            if (value := getattr(self, name)) not in choices:
                raise UsageError(f"`{name}` cannot be `{value}`. Use one of: {', '.join(choices)}.")


# The options that a user may give.
NAMES = tuple(field.name for field in fields(SearchOptions) if field.name not in ("hits", "facets"))
FLAGS = tuple(name for name in NAMES if getattr(SearchOptions, name) is False)
