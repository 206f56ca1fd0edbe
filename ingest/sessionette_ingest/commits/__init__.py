"""The commits that a session made, by its transcript alone."""

from sessionette_ingest.commits.session import Made, Run, made_by

__all__ = ["Made", "Run", "made_by"]
