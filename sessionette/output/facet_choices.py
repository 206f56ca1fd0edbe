"""Which of a facet's values to offer beside search results."""

from collections.abc import Sequence
from typing import NamedTuple

from sessionette.search.results import SearchResults


class Choice(NamedTuple):
    """A facet's value, with its number of sessions and whether the search filters by it."""

    value: str
    sessions: int
    is_selected: bool


def of(results: SearchResults, facet: str, in_filter: Sequence[str]) -> list[Choice]:
    """Return the values to offer for a facet.

    A second value would widen the search, so a facet in use offers only what is selected.
    Dates are the exception, since a shorter period narrows it.
    """
    counts = {found.value: found.count for found in results.facets[facet]}
    # The `is` filter has other values than the one that this facet sets.
    selected = [value for value in in_filter if facet != "errors" or value == "error"]
    choices = [Choice(value, counts.get(value, results.total), True) for value in selected]
    if selected and facet != "date":
        return choices
    if facet == "host" and list(counts.values()) == [results.total]:
        return []  # most archives have one machine
    return choices + [Choice(v, count, False) for v, count in counts.items() if v not in selected]
