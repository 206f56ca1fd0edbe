"""Indexes, tallies and totals: all that is computed from the stored rows. See `registry`."""
