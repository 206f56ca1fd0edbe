"""Search, for every front end: text becomes a plan, the plan SQL, and its rows ranked sessions.

`language` makes the plan, and `engine` carries it out. `term_lookup` finds the rows that hold each
term, `row_groups` sorts them by the terms they hold, and `row_scoring` scores them by the terms'
`weights`. `scope` has the sessions that the filters allow. `ranking` scores those and cuts the weak
ones, and `meaning` adds what vectors find. `references` finds what is behind a commit, a pull
request or a line, which goes first. `hits` and `facets` fill in the result. Before all that,
`readings` decides whether the input is a query at all, or text that `pasted_text` finds as typed.
"""
