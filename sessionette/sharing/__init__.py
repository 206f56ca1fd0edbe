"""Prepares sessions to leave this machine: chooses them, and copies them without their secrets."""

from sessionette.sharing.leaks import credentials
from sessionette.sharing.redaction_setup import prepare_redaction
from sessionette.sharing.selection import choose
from sessionette.sharing.subset import Subset, passing_copy

__all__ = ["Subset", "choose", "credentials", "passing_copy", "prepare_redaction"]
