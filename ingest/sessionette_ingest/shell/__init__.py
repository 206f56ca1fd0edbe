"""Reads a command line as the simple commands that it runs. Nothing is ever run."""

from sessionette_ingest.shell.calls import folder_of, steps_of
from sessionette_ingest.shell.outcome import Outcome
from sessionette_ingest.shell.steps import UNKNOWN, Step, is_known, split_options

__all__ = ["UNKNOWN", "Outcome", "Step", "folder_of", "is_known", "split_options", "steps_of"]
