"""Reads the docs of the release that is being listed."""

import re
from pathlib import Path

import sessionette


def page(name):
    return (Path(sessionette.__file__).parents[1] / "docs" / name).read_text("utf-8")


def code_spans(text):
    """List what stands between single backticks."""
    return re.findall(r"(?<!`)`([^`\n]+)`", text)
