"""Takes secrets and identities out of text, in two passes.

First the detectors read the whole archive and collect values. `vendors` knows providers' keys by
their form. `named`, `settings`, `requests`, `commands`, `programs`, `prose`, `tables` and `nearby`
know secrets by the text around them, `outputs` by the other half of a call, and `fragments` when
they are in pieces or encoded. `identities`, `people` and `personal_numbers` find people and
machines. `spreading` weighs their findings against all the text. Then the `redactor` replaces each
likely value wherever it occurs, and each doubtful one where it was found.
"""
