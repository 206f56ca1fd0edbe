"""Finds a session and reads it: its entries, diffs, chain, and how to go on with it."""
