"""Judges runs of tests, builds, linters and type checkers, and names the cause of any error."""
