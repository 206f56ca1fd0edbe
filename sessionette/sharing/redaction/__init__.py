"""Takes secrets and identities out of text, in two passes.

First the detectors read the whole archive and name values: `vendors` knows providers' keys,
`named`, `requests` and `commands` what is secret by its setting, and `identities` who and where.
Then the `redactor` replaces each value wherever it occurs, also where no detector would know it.
"""
