"""Takes secrets and identities out of text, in two passes.

First the detectors read the whole archive and collect values. `vendors` knows providers' keys by
their form; `named`, `requests` and `commands` know secrets by the text around them; and
`identities` finds people and machines. Then the `redactor` replaces each value wherever it occurs,
even where no detector would recognise it.
"""
