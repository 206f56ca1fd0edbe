"""Estimates what a session could have saved. `ledger.py` gives each dollar to at most one cause."""
