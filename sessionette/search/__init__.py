"""Search, for every front end: text becomes a plan, the plan SQL, and its rows ranked sessions.

`language` makes the plan. `matching` finds the rows that hold its terms, and `filters` the
sessions that it allows. `ranking` scores and cuts, and `meaning` adds what vectors find. `excerpts`
and `facets` fill in the result.
"""
