"""Prepares sessions to leave this machine: chooses them, and copies them without their secrets."""

from sessionette.sharing.choosing import choose
from sessionette.sharing.leaks import credentials
from sessionette.sharing.redacting import redaction
from sessionette.sharing.subset import Subset, passing_copy

__all__ = ["Subset", "choose", "credentials", "passing_copy", "redaction"]
