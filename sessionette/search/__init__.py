"""Search, for every front end: text becomes a plan, the plan SQL, and its rows ranked sessions.

`language` makes the plan. `choosing` picks the rows that hold its terms, and `matching` scores them
by the terms' `weights`. `scope` has the sessions that its `filters` allow. `ranking` scores and
cuts those, and `meaning` adds what vectors find. `excerpts` and `facets` fill in the result.
"""
