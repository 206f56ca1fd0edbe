"""Describes the shape of an answer, whatever its values."""

import csv


def json_keys(subject, value, path=""):
    """Yield a line for each path to a key, such as `.results[].title`."""
    if isinstance(value, list):
        for item in value:
            yield from json_keys(subject, item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            if key.replace("-", "_").replace(" ", "_").isidentifier():  # and so not a file's path
                yield f"{subject}: key {path}.{key}"
                yield from json_keys(subject, item, f"{path}.{key}")


def csv_columns(subject, text):
    """Yield a line for each column of the header."""
    for column in next(csv.reader(text.splitlines())):
        yield f"{subject}: column {column}"
